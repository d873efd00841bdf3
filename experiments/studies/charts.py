"""Draw a study: dots for a comparison, a tornado for a sensitivity."""

from math import ceil, isnan

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .canvas import BLUE, INK, MUTED, ORANGE, PANELS, RED, clipped, panels, scale, styled
from .curves import sweep_chart
from .pages import figure, is_clear, ranged
from .ranking import Swing, option_name, swings
from .records import Row, SavedMeasure
from .sheets import StudyRows
from .verdicts import short_name

_BARS, _TORNADOES = 10, 3


def chart(sheet: StudyRows) -> Figure:
    with styled(sheet):
        return {"compare": _comparison, "sweep": sweep_chart, "sensitivity": _tornadoes}[sheet.about.study](sheet)


def _comparison(sheet: StudyRows) -> Figure:
    measures = ([measure for measure in sheet.measures if not measure.animal] or sheet.measures)[:PANELS]
    columns = min(2, len(measures))
    key = "The figures on the right are changes from the first variant, in bold where they are clear."
    drawn = len(sheet.measures) if len(measures) < PANELS else PANELS
    whole, axes = panels(sheet, ceil(len(measures) / columns), columns, 0.85 + 0.3 * len(sheet.points), drawn, key)
    for number, (ax, measure) in enumerate(zip(axes, measures, strict=False)):
        _dots(ax, sheet, measure)
        ax.tick_params(labelleft=number % columns == 0)
    for ax in axes[len(measures) :]:
        ax.remove()
    return whole


def _dots(ax: Axes, sheet: StudyRows, measure: SavedMeasure) -> None:
    rows = [sheet.at(point, measure) for point in sheet.points]
    most = max((row.high for row in rows if row.runs), default=1) or 1 if measure.number else 1
    for row in rows:
        clear = is_clear(row.difference)
        colour = (BLUE if row.change > 0 else ORANGE) if clear else MUTED
        if not row.runs:
            ax.text(0.01 * most, row.point, "no such run", color=MUTED, va="center", style="italic")
            continue
        ax.barh(row.point, row.value, 0.66, color=colour, alpha=0.3 if row.point else 0.45, linewidth=0)
        ax.plot([row.low, row.high], [row.point] * 2, color=colour, linewidth=2, solid_capstyle="butt")
        ax.plot(row.value, row.point, "o", color=colour, markersize=5, clip_on=False)
        inside = (row.low > 0.2 * most and rows[0].value > 0.14 * most) or row.high > 0.85 * most
        spot = (0 if inside else max(row.high, rows[0].value * (rows[0].value < row.high + 0.14 * most)), row.point)
        ax.annotate(figure(row.value, measure), spot, (6, 0), textcoords="offset points", va="center_baseline")
        change = "same runs" if sheet.alike([0, row.point]) else _change(row, measure)
        if row.point:
            weight = "bold" if clear else "normal"
            ax.text(
                1.03, row.point, change, transform=ax.get_yaxis_transform(), color=colour, weight=weight, va="center"
            )
    ax.axvline(rows[0].value, color=MUTED, linewidth=0.8, linestyle=":")
    ax.set_yticks(sheet.points, [clipped(short_name(sheet, point), 32) for point in sheet.points], color=INK)
    ax.set(title=clipped(measure.name), xlim=(0, most), ylim=(len(rows) - 0.4, -0.6))
    scale(ax.xaxis, measure)


def _change(row: Row, measure: SavedMeasure) -> str:
    told = ranged(row.difference, measure, signed=True)
    return "" if isnan(row.change) else told.replace(" points", "").replace("(give or take", "±").rstrip(")")


def _tornadoes(sheet: StudyRows) -> Figure:
    ranked = {measure: swings(sheet, measure) for measure in sheet.measures}
    measures = sorted(ranked, key=lambda measure: not any(each.overturning for each in ranked[measure]))[:_TORNADOES]
    shown = [[swing for swing in ranked[measure] if swing.size][:_BARS] for measure in measures]
    heights = [1 + 0.29 * max(1, len(each)) for each in shown]
    key = "Each bar runs to the answer at the value beside it. Red ones overturn it, and pale ones are not clear."
    key += " Answers are gains from {} to {}.".format(*sheet.about.between) if sheet.about.between else ""
    whole, axes = panels(sheet, len(measures), 1, sum(heights) / len(heights), len(measures), key)
    if layout := axes[0].get_gridspec():
        layout.set_height_ratios([height - 0.7 for height in heights])
    for ax, measure, each in zip(axes, measures, shown, strict=True):
        _tornado(ax, sheet, measure, each)
    return whole


def _tornado(ax: Axes, sheet: StudyRows, measure: SavedMeasure, ranked: list[Swing]) -> None:
    base, threshold, signed = sheet.at(0, measure), sheet.threshold(measure), bool(sheet.about.between)
    ax.set_title(f"{clipped(measure.name)}: {ranged(base.estimate, measure, signed)} as things stand")
    if not ranked:
        ax.text(0, 0.5, "No assumption tried makes a clear difference.", color=MUTED, va="center")
        ax.set_axis_off()
        return
    for height, swing in enumerate(ranked):
        for side in (-1, 1):
            row = max(swing.rows, key=lambda row: side * row.change)
            if side * row.change > 0:
                colour = RED if row in swing.overturning else BLUE
                alpha = 0.85 if is_clear(row.difference) else 0.35
                ax.barh(height, row.change, 0.62, left=base.value, color=colour, alpha=alpha, linewidth=0)
                ends = [base.value + row.change_low, base.value + row.change_high]
                ends = [end if measure.number or signed else min(1, max(0, end)) for end in ends]
                ax.plot(ends, [height] * 2, color=INK, linewidth=0.9, alpha=alpha)
                words, edge = clipped(sheet.label(row.point, 1), 14), (ends[side > 0], height)
                align = "left" if side > 0 else "right"
                ax.annotate(words, edge, (5 * side, 0), textcoords="offset points", ha=align, va="center", size=8.5)
    ax.axvline(base.value, color=INK, linewidth=1)
    low, high = ax.dataLim.intervalx
    room = max(0.17 * (high - low), 0 if measure.number else 0.04)
    low, high = low - room, high + room
    if threshold is not None and low < threshold < high:
        ax.axvline(threshold, color=RED, linewidth=1, linestyle="--")
    ax.set_yticks(range(len(ranked)), [clipped(option_name(swing.path), 44) for swing in ranked], color=INK)
    scale(ax.xaxis, measure, signed)
    ax.set_xticks([tick for tick in ax.get_xticks() if measure.number or signed or -1e-9 < tick < 1 + 1e-9])
    ax.set(xlim=(low, high), ylim=(len(ranked) - 0.4, -0.6), xlabel="points" * (signed and not measure.number))
