"""Rank assumptions by how far they swing an answer, and tell of it in plain words."""

from collections import defaultdict
from typing import NamedTuple

from ...model.core.names import listed
from .pages import Cell, Page, Section, bar, figure, is_clear, quoted, ranged
from .records import Row, SavedMeasure
from .sheets import StudyRows
from .variants import described

_LISTED, _NAMED = 12, 3


class Swing(NamedTuple):
    path: str
    rows: list[Row]
    size: float
    """From the lowest answer to the highest, counting the one as things stand."""
    overturning: list[Row]

    @property
    def clear(self) -> bool:
        return any(is_clear(row.difference) for row in self.rows)


def swings(sheet: StudyRows, measure: SavedMeasure) -> list[Swing]:
    """Those that overturn the answer first, then the widest. An assumption that changed no run is left out."""
    base, found = sheet.at(0, measure), []
    for path, points in _tried(sheet).items():
        rows = [row for point in points if (row := sheet.at(point, measure)).runs]
        if rows and base.runs and not sheet.alike([0, *points]):
            values = [base.value, *(row.value for row in rows)]
            overturning = [row for row in rows if _overturns(row, base, sheet.threshold(measure))]
            found.append(Swing(path, rows, max(values) - min(values), overturning))
    return sorted(found, key=lambda swing: (not swing.overturning, not swing.clear, -swing.size))


def sensitivity_page(sheet: StudyRows) -> Page:
    ranked = {measure: swings(sheet, measure) for measure in sheet.measures}
    order = sorted(ranked, key=lambda measure: not any(swing.overturning for swing in ranked[measure]))
    findings = [_finding(sheet, measure, ranked[measure]) for measure in order]
    if sheet.about.between:
        findings.append("Each figure is the gain from {} to {}.".format(*sheet.about.between))
    sections = [_section(sheet, measure, ranked[measure]) for measure in order]
    moving = dict.fromkeys(swing.path for measure in order for swing in ranked[measure][:_LISTED] if swing.clear)
    if meanings := [[option_name(path), meaning] for path in moving if (meaning := sheet.about.assumptions.get(path))]:
        sections.append(Section("What they are", meanings))
    tried = _tried(sheet)
    idle = [path for path in sheet.about.assumptions if sheet.alike([0, *tried.get(path, ())])]
    rest = {
        "Not simulated": [option_name(path) for path in idle if sheet.is_ignored(path)],
        "Never came into play in this scene": [option_name(path) for path in idle if not sheet.is_ignored(path)],
        "Leaned on, but with no option to vary": [
            f"{sheet.about.leaned_on.get(id)} ({id})" for id in sheet.about.fixed
        ],
    }
    sections += [Section(heading, remark=f"{'; '.join(names)}.") for heading, names in rest.items() if names]
    return Page(findings, sections)


def option_name(path: str) -> str:
    return path.removeprefix("options.")


def _tried(sheet: StudyRows) -> dict[str, list[int]]:
    tried = defaultdict(list)
    for point in sheet.points[1:]:
        tried[sheet.label(point, 0)].append(point)
    return tried


def _overturns(row: Row, base: Row, threshold: float | None) -> bool:
    """It has to clear the line by more than the dice could explain."""
    if threshold is None or not is_clear(row.difference):
        return False
    return (row.high < threshold <= base.value) or (row.low > threshold >= base.value)


def _finding(sheet: StudyRows, measure: SavedMeasure, ranked: list[Swing]) -> str:
    base, threshold, signed = sheet.at(0, measure), sheet.threshold(measure), bool(sheet.about.between)
    if not base.runs:
        return f"No run counted for {quoted(measure)}."

    def told(rows: list[Row]) -> str:
        settings = [described([option_name(sheet.label(row.point, 0))], [sheet.label(row.point, 1)]) for row in rows]
        return listed(
            f"{figure(row.value, measure, signed)} with {each}" for row, each in zip(rows, settings, strict=True)
        )

    def furthest(rows: list[Row]) -> Row:
        return max(rows, key=lambda row: abs(row.change))

    stands = f"{quoted(measure)} {'changes by' if signed else 'is'} {ranged(base.estimate, measure, signed)}"
    line = "" if threshold is None else "nought" if signed and not threshold else figure(threshold, measure, signed)
    close = threshold is not None and base.low <= threshold <= base.high
    if overturning := [furthest(swing.overturning) for swing in ranked if swing.overturning]:
        more = f" So do {len(overturning) - _NAMED} more." * (len(overturning) > _NAMED)
        opening = "An assumption decides the answer" if close else "An assumption overturns the answer"
        return f"{opening}: {stands} as things stand, but {told(overturning[:_NAMED])}.{more}"
    if not ranked or not ranked[0].clear:
        return f"{stands}{f', too near {line} to call' * close}, and no assumption tried makes a clear difference."
    verdict = (
        f", too near {line} to call" if close else f", and no assumption takes it clearly past {line}" * bool(line)
    )
    moved = furthest([row for swing in ranked for row in swing.rows if is_clear(row.difference)])
    return f"{stands}{verdict}. The furthest it moves is to {told([moved])}."


def _section(sheet: StudyRows, measure: SavedMeasure, ranked: list[Swing]) -> Section:
    signed, clear = bool(sheet.about.between), [swing for swing in ranked if swing.clear]
    widest = max((swing.size for swing in clear), default=1)
    rows: list[list[Cell]] = [
        [
            option_name(swing.path),
            bar(swing.size, measure, widest),
            ", ".join(f"{figure(row.value, measure, signed)} at {sheet.label(row.point, 1)}" for row in swing.rows),
            "overturns it" * bool(swing.overturning),
        ]
        for swing in clear[:_LISTED]
    ]
    remark = f"{len(clear) - _LISTED} more move it less. " * (len(clear) > _LISTED)
    if unclear := [option_name(swing.path) for swing in ranked if not swing.clear]:
        remark += f"No clear difference: {', '.join(unclear)}."
    heading = f"{measure.name}: {ranged(sheet.at(0, measure).estimate, measure, signed)} as things stand"
    return Section(heading, rows, remark=remark.strip())
