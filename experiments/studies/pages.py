"""What a study has to say, ready for a terminal or a report."""

from collections.abc import Sequence
from math import isnan
from typing import NamedTuple

from ..stats.odds import Odds, percent
from .measures import Estimate
from .records import SavedMeasure
from .sheets import StudyRows


class Bar(NamedTuple):
    share: float


class Aside(NamedTuple):
    """Words that matter less than their neighbours."""

    text: str


Cell = str | Bar | Aside


class Section(NamedTuple):
    heading: str
    rows: Sequence[Sequence[Cell]] = ()
    columns: Sequence[str] = ()
    right: tuple[int, ...] = ()
    """The columns that hold figures."""
    remark: str = ""


class Page(NamedTuple):
    findings: list[str]
    sections: list[Section]


def subtitle(sheet: StudyRows) -> str:
    about, count = sheet.about, len(sheet.points)
    played = {
        "compare": f"{count} variants on the same luck",
        "sweep": f"{'A Latin hypercube sample of ' * about.sampled}{count:,} point{'s' * (count > 1)}",
        "sensitivity": f"{len(about.assumptions)} assumption{'s' * (len(about.assumptions) != 1)} varied",
    }
    return f"{played[about.study]}, {about.runs:,} runs each, seed {about.seed}. Ranges are 95% intervals."


def assumptions_section(sheet: StudyRows) -> list[Section]:
    told = "; ".join(f"{words} ({id})" for id, words in sheet.about.leaned_on.items())
    remark = f"{told}. To see which of them matter, use `offleash sensitivity`."
    return [Section("Assumptions leaned on (ours, and not the book's)", remark=remark)] if told else []


def figure(value: float, measure: SavedMeasure, signed: bool = False) -> str:
    if isnan(value):
        return "–"
    if signed:
        if not value:
            return "0" if measure.number else "0 points"
        return f"{value:+.2f}" if measure.number else f"{100 * value:+.{0 if abs(value) >= 0.0095 else 1}f} points"
    return f"{value:.2f}" if measure.number else percent(value)


def ranged(estimate: Estimate, measure: SavedMeasure, signed: bool = False) -> str:
    value, low, high = estimate
    if isnan(value):
        return "no such run"
    if signed:
        return f"{figure(value, measure, True)} (give or take {_margin(estimate, measure)})"
    return f"{value:.2f} ({low:.2f}–{high:.2f})" if measure.number else str(Odds(*estimate))


def is_clear(change: Estimate) -> bool:
    return change.low > 0 or change.high < 0


def worded(change: Estimate, measure: SavedMeasure) -> str:
    """As in "18 points more often, give or take 3"."""
    if isnan(change.value):
        return "nothing to compare"
    if not is_clear(change):
        widest = _amount(max(-change.low, change.high), measure)
        return f"no clear difference (at most about {widest}{'' if measure.number else _points(widest)})"
    size, more = _amount(abs(change.value), measure), change.value > 0
    how = (
        f" {'higher' if more else 'lower'}" if measure.number else f"{_points(size)} {'more' if more else 'less'} often"
    )
    return f"{size}{how}, give or take {_margin(change, measure)}"


def bar(value: float, measure: SavedMeasure, most: float) -> Cell:
    return "" if isnan(value) else Bar(value / most if measure.number and most else value)


def quoted(measure: SavedMeasure) -> str:
    return f'"{measure.name}"'


def _points(amount: str) -> str:
    return " point" if amount == "1" else " points"


def _margin(change: Estimate, measure: SavedMeasure) -> str:
    return _amount(max(change.high - change.value, change.value - change.low), measure)


def _amount(size: float, measure: SavedMeasure) -> str:
    if measure.number:
        return f"{size:.2f}" if size >= 0.005 else f"{size:.1g}"
    return f"{100 * size:.0f}" if size >= 0.0095 else f"{100 * size:.1g}"
