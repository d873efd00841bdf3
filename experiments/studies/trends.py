"""Tell a sweep in plain words."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple, TypeVar

from ...model.core.names import listed
from .pages import Aside, Cell, Page, Section, assumptions_section, bar, figure, quoted, ranged
from .records import Row, SavedMeasure
from .sheets import StudyRows
from .variants import described

T = TypeVar("T")

_ROWS, _COLUMNS, _CROSSINGS, _BANDS, _FINDINGS = 25, 12, 8, 5, 6
_NONE = "nothing tried will do"


class Effect(NamedTuple):
    """How a measure goes with one factor, averaged over the others."""

    column: int
    bands: list[list[Row]]
    """The rows, grouped by the factor's value and in its order."""
    means: list[float]

    @property
    def size(self) -> float:
        return max(self.means) - min(self.means)


def sweep_page(sheet: StudyRows) -> Page:
    idle = {column: why for column in sheet.varied if (why := sheet.idle(column))}
    moving = [] if len(idle) == len(sheet.varied) else sheet.measures[:_FINDINGS]
    findings = [*idle.values(), *(_trend(sheet, measure) for measure in moving)]
    table = _effects if sheet.about.sampled or len(sheet.varied) > 2 else _matrix if len(sheet.varied) == 2 else _list
    tables = [table(sheet, measure) for measure in sheet.measures if sheet.counted(measure)]
    return Page(findings, tables + assumptions_section(sheet))


def effects(sheet: StudyRows, measure: SavedMeasure) -> list[Effect]:
    """Strongest first."""
    found = []
    for column in sheet.varied:
        levels = sheet.levels(column)
        pooled = sheet.about.sampled and sheet.numeric(column) and len(levels) > 2 * _BANDS
        band_of = {label: n * _BANDS // len(levels) if pooled else n for n, label in enumerate(levels)}
        grouped: dict[int, list[Row]] = defaultdict(list)
        for row in sheet.counted(measure):
            grouped[band_of[sheet.label(row.point, column)]].append(row)
        bands = [grouped[band] for band in sorted(grouped)]
        found.append(Effect(column, bands, [fmean(row.value for row in band) for band in bands]))
    return sorted((effect for effect in found if effect.bands), key=lambda effect: -effect.size)


def lines(sheet: StudyRows, measure: SavedMeasure, along: int, by: int | None = None) -> dict[str, list[Row]]:
    """The rows in order along one factor, for each value of another."""
    order = {label: number for number, label in enumerate(sheet.levels(along))}
    found: dict[str, list[Row]] = {label: [] for label in ([""] if by is None else sheet.levels(by))}
    for point in sorted(sheet.points, key=lambda point: order[sheet.label(point, along)]):
        found["" if by is None else sheet.label(point, by)].append(sheet.at(point, measure))
    return found


def thinned(items: Sequence[T], most: int) -> list[T]:
    """Evenly spaced, with both ends."""
    count = min(most, len(items))
    return [items[round(number * (len(items) - 1) / max(1, count - 1))] for number in range(count)]


def _trend(sheet: StudyRows, measure: SavedMeasure) -> str:
    rows, name = sheet.counted(measure), quoted(measure)
    if not rows:
        return f"No run counted for {name}."
    least, most = min(rows, key=lambda row: row.value), max(rows, key=lambda row: row.value)
    if figure(least.value, measure) == figure(most.value, measure):
        return f"{name} is {figure(least.value, measure)} throughout."
    if least.high >= most.low:
        span = f"{figure(least.value, measure)} to {figure(most.value, measure)}"
        return f"{name} shows no clear trend: it goes from {span}, and the intervals overlap."

    def at(row: Row) -> str:
        labels = [sheet.label(row.point, column) for column in sheet.varied]
        return f"{figure(row.value, measure)} at {described([sheet.about.columns[c] for c in sheet.varied], labels)}"

    if len(sheet.varied) > 2 or (sheet.about.sampled and len(sheet.varied) > 1):
        chief = [sheet.about.columns[each.column] for each in effects(sheet, measure) if _is_clear(sheet, each)][:2]
        span = f"{name} ranges from {figure(least.value, measure)} to {figure(most.value, measure)}"
        return f"{span}, and depends most on {listed(chief)}." if chief else f"{span}, with no one factor to blame."
    told = f"{name} ranges from {at(least)} to {at(most)}."
    if len(sheet.varied) == 1 and sheet.numeric(sheet.varied[0]):
        ordered = [row for row in lines(sheet, measure, sheet.varied[0])[""] if row.runs]
        first, last = ordered[0], ordered[-1]
        low, high = sorted((first, last), key=lambda row: row.value)
        if low.low <= least.high and high.high >= most.low and low.high < high.low:
            end = f"{figure(last.value, measure)} at {sheet.label(last.point, sheet.varied[0])}"
            told = f"{name} {'rises' if high is last else 'falls'} from {at(first)} to {end}."
    return told + _crossings(sheet, measure)


def _crossings(sheet: StudyRows, measure: SavedMeasure) -> str:
    """Where along the first factor the answer becomes a yes."""
    threshold, (along, *others) = sheet.threshold(measure), sheet.varied
    if threshold is None or len(others) > (not sheet.about.sampled) or not sheet.numeric(along):
        return ""
    found = lines(sheet, measure, along, *others)
    passed = [row.value >= threshold for row in sheet.counted(measure)]
    if len(found) > _CROSSINGS or all(passed) or not any(passed):
        return ""
    spans: dict[str, list[str]] = defaultdict(list)
    for label, rows in found.items():
        span = _span(sheet, [row for row in rows if row.runs], along, threshold)
        if span is None:
            return ""
        spans[span].append(label)
    columns = sheet.about.columns
    told: list[str] = []
    for span in sorted(spans, key=lambda span: span == _NONE):
        by = f" when {'it' if told else columns[others[0]]} is {listed(spans[span], 'or')}" if others else ""
        told.append(span + by)
    return f" For {figure(threshold, measure)} or more, {columns[along]} must be {'; '.join(told)}."


def _span(sheet: StudyRows, rows: Sequence[Row], along: int, threshold: float) -> str | None:
    """None if the curve crosses more than once."""
    passes = [row.value >= threshold for row in rows]
    labels = [sheet.label(row.point, along) for row, passed in zip(rows, passes, strict=True) if passed]
    if not labels or all(passes):
        return "anything tried" if labels else _NONE
    if passes == sorted(passes):
        return f"at least {labels[0]}"
    return f"at most {labels[-1]}" if passes == sorted(passes, reverse=True) else None


def _list(sheet: StudyRows, measure: SavedMeasure) -> Section:
    (column,) = sheet.varied
    every, most = lines(sheet, measure, column)[""], max(row.value for row in sheet.counted(measure))
    rows: list[list[Cell]] = [
        [
            sheet.label(row.point, column),
            bar(row.value, measure, most),
            ranged(row.estimate, measure),
            Aside(f"of {row.runs:,} runs" * (0 < row.runs < sheet.about.runs)),
        ]
        for row in thinned(every, _ROWS)
    ]
    remark = f"This is {_ROWS} of the {len(every):,} points." * (len(every) > _ROWS)
    heading = f"{measure.name}, by {sheet.about.columns[column]}"
    return Section(heading, rows, right=(0, 2) if sheet.numeric(column) else (2,), remark=remark)


def _matrix(sheet: StudyRows, measure: SavedMeasure) -> Section:
    down, across = sheet.varied
    found, labels = lines(sheet, measure, across, down), thinned(sheet.levels(across), _COLUMNS)
    rows = [
        [label, *(figure(row.value, measure) for row in thinned(found[label], _COLUMNS))]
        for label in thinned(list(found), _ROWS)
    ]
    widest = max(max(row.high - row.value, row.value - row.low) for row in sheet.counted(measure))
    remark = f"Each is good to within {figure(widest, measure, True).lstrip('+')}."
    shown, columns = len(rows) * len(labels), sheet.about.columns
    remark += f" This is {shown} of the {len(sheet.points):,} points." * (shown < len(sheet.points))
    heading = f"{measure.name}, by {columns[down]} (down) and {columns[across]} (across)"
    return Section(heading, rows, ["", *labels], tuple(range(1, len(labels) + 1)), remark)


def _effects(sheet: StudyRows, measure: SavedMeasure) -> Section:
    def end(effect: Effect, mean: float) -> str:
        labels = {sheet.label(row.point, effect.column) for row in effect.bands[effect.means.index(mean)]}
        ordered = [label for label in sheet.levels(effect.column) if label in labels]
        return f"{figure(mean, measure)} at {' to '.join(thinned(ordered, 2))}"

    found = effects(sheet, measure)
    rows: list[list[Cell]] = []
    for effect in found:
        told: Cell = f"from {end(effect, min(effect.means))}, up to {end(effect, max(effect.means))}"
        if sheet.idle(effect.column):
            told = Aside("no part in it")
        elif not _is_clear(sheet, effect):
            told = Aside("no clear effect")
        size = "" if isinstance(told, Aside) else bar(effect.size, measure, found[0].size)
        rows.append([sheet.about.columns[effect.column], size, told])
    return Section(f"{measure.name}, by what moves it most", rows, remark="Each is averaged over the other factors.")


def _is_clear(sheet: StudyRows, effect: Effect) -> bool:
    """Clear of the dice and, in a sample, of the other factors falling unevenly among the bands."""
    from scipy.stats import f_oneway  # slow to import

    if effect.size <= fmean(row.high - row.low for band in effect.bands for row in band) / 2:
        return False
    values = [[row.value for row in band] for band in effect.bands]
    if not sheet.about.sampled or len(sheet.varied) == 1:
        return True
    if all(len(set(band)) == 1 for band in values):
        return len(values) < sum(map(len, values))
    return bool(f_oneway(*values).pvalue < 0.05)
