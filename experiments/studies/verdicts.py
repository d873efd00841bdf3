"""Tell a comparison in plain words."""

from ...model.core.names import listed
from .factors import VARIANT
from .pages import Aside, Cell, Page, Section, assumptions_section, bar, figure, is_clear, quoted, ranged, worded
from .records import Row, SavedMeasure
from .sheets import StudyRows

_NAMED = 3
"""Differences that a finding spells out."""


def comparison_page(sheet: StudyRows) -> Page:
    if sheet.alike(sheet.points):
        findings = [sheet.why_alike(sheet.points)]
    else:
        idle = [why for column in sheet.varied if (why := sheet.idle(column))]
        findings = [*idle, f"Against {_called(sheet, 0)}:", *(_verdict(sheet, point) for point in sheet.points[1:])]
    questions = [measure for measure in sheet.measures if not measure.animal]
    animals = dict.fromkeys(measure.animal for measure in sheet.measures if measure.animal and questions)
    sections = [_section(sheet, measure) for measure in questions or sheet.measures]
    return Page(findings, [*sections, *(_endings(sheet, animal) for animal in animals), *assumptions_section(sheet)])


def short_name(sheet: StudyRows, point: int) -> str:
    return ", ".join(sheet.label(point, column) for column in sheet.varied)


def _called(sheet: StudyRows, point: int) -> str:
    return f'"{sheet.name(point)}"' if sheet.about.columns == (VARIANT,) else sheet.name(point)


def _verdict(sheet: StudyRows, point: int) -> str:
    if sheet.alike([0, point]):
        return f"With {_called(sheet, point)}, {sheet.why_alike([0, point])}"
    if twin := next((other for other in range(1, point) if sheet.alike([other, point])), None):
        return f"With {_called(sheet, point)}, every run played out the same as with {short_name(sheet, twin)}."
    questions = [measure for measure in sheet.measures if not measure.animal]
    changes = {measure: sheet.at(point, measure).difference for measure in questions or sheet.measures}
    clear = [measure for measure, change in changes.items() if is_clear(change)]
    if not clear:
        return f"With {_called(sheet, point)}, there is no clear difference{' in any question' * bool(questions)}."
    clear = clear if questions else sorted(clear, key=lambda measure: -abs(changes[measure].value))
    told = [
        f"{quoted(measure)} {'is' if measure.number else 'happens'} {worded(changes[measure], measure)}"
        for measure in clear[:_NAMED]
    ]
    return f"With {_called(sheet, point)}, {'; '.join(told)}."


def _endings(sheet: StudyRows, animal: str) -> Section:
    def cell(row: Row, fate: SavedMeasure) -> str:
        change = figure(row.change, fate, signed=True).split()[0]
        return f"{figure(row.value, fate)}{f' ({change})' * is_clear(row.difference)}"

    fates = [measure for measure in sheet.measures if measure.animal == animal]
    rows = [[short_name(sheet, n), *(cell(sheet.at(n, fate), fate) for fate in fates)] for n in sheet.points]
    columns = ["", *(fate.name.removeprefix(f"{animal}: ") for fate in fates)]
    return Section(
        f"How {animal} ends", rows, columns, remark="Clear changes from the first are in brackets, in points."
    )


def _section(sheet: StudyRows, measure: SavedMeasure) -> Section:
    most = max((row.value for row in sheet.counted(measure)), default=0)
    rows: list[list[Cell]] = []
    for point in sheet.points:
        row = sheet.at(point, measure)
        change: Cell = worded(row.difference, measure)
        if not point or sheet.alike([0, point]):
            change = Aside("the very same runs" * bool(point))
        elif not is_clear(row.difference):
            change = Aside(str(change))
        rows.append([short_name(sheet, point), bar(row.value, measure, most), ranged(row.estimate, measure), change])
    counts = [f"{row.runs:,}" for row in sheet.counted(measure)]
    partial = any(row.runs < sheet.about.runs for row in sheet.counted(measure))
    return Section(measure.name, rows, right=(2,), remark=f"Of {listed(counts)} runs that count." * partial)
