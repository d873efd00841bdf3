"""Draw a sweep: curves with their intervals, heat maps for two factors, and each factor's part for more."""

from collections.abc import Sequence
from math import ceil
from statistics import fmean
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from .canvas import BLUE, INK, MUTED, ORANGE, PANELS, SERIES, clipped, panels, scale
from .pages import figure
from .records import Row, SavedMeasure
from .sheets import StudyRows
from .trends import Effect, effects, lines, thinned

_CURVES, _TICKS, _LETTERED, _FACTORS, _ROWS = 6, 12, 12, 3, 4
_HEAT = colormaps["YlGnBu"]


def sweep_chart(sheet: StudyRows) -> Figure:
    if len(sheet.varied) == 1:
        return _one_factor(sheet)
    return _many_factors(sheet) if sheet.about.sampled or len(sheet.varied) > 2 else _two_factors(sheet)


def _one_factor(sheet: StudyRows) -> Figure:
    measures, (along,) = sheet.measures[:PANELS], sheet.varied
    columns = 3 if len(measures) in (3, 5, 6) else min(2, len(measures))
    whole, axes = panels(sheet, ceil(len(measures) / columns), columns, 4.2 if columns == 1 else 3.1, len(measures))
    for ax, measure in zip(axes, measures, strict=False):
        _curve(ax, sheet, along, lines(sheet, measure, along)[""], BLUE)
        _finish_axes(ax, sheet, measure, along)
    for ax in axes[len(measures) :]:
        ax.remove()
    return whole


def _two_factors(sheet: StudyRows) -> Figure:
    measures = sheet.measures[:_ROWS]
    along, by = sorted(sheet.varied, key=lambda column: not sheet.numeric(column))
    whole, axes = panels(sheet, len(measures), 2, 3.5, len(measures))
    for left, right, measure in zip(axes[::2], axes[1::2], measures, strict=True):
        found = lines(sheet, measure, along, by)
        labels = thinned(list(found), _CURVES)
        colours = colormaps["viridis"](np.linspace(0.05, 0.85, len(labels))) if sheet.numeric(by) else SERIES
        for label, colour in zip(labels, colours, strict=False):
            _curve(left, sheet, along, found[label], colour)
        _finish_axes(left, sheet, measure, along)
        handles = [line for line in left.lines if line.get_marker() == "o"]
        names, title = [clipped(label, 18) for label in labels], clipped(sheet.about.columns[by].split(".")[-1], 14)
        left.legend(handles, names, title=title, loc="upper left", bbox_to_anchor=(1, 1), handlelength=1.2)
        _heat(right, sheet, measure, along, by)
    return whole


def _many_factors(sheet: StudyRows) -> Figure:
    measures, count = sheet.measures[:_ROWS], min(_FACTORS, len(sheet.varied))
    key = "Dots are points, and the line is their mean. The factors that matter most come first."
    whole, axes = panels(sheet, len(measures), count + 1, 2.9, len(measures), key)
    for number, measure in enumerate(measures):
        *row, last = axes[number * (count + 1) : (number + 1) * (count + 1)]
        found = effects(sheet, measure)
        for place, (ax, effect) in enumerate(zip(row, found, strict=False)):
            _scatter(ax, sheet, effect)
            _finish_axes(ax, sheet, measure, effect.column, narrow=True)
            if place:
                ax.set_title("")
                ax.tick_params(labelleft=False)
        if found:
            (_spots if sheet.about.sampled else _heat)(last, sheet, measure, found[0].column, found[1].column)
            _label_axes(last, sheet, found[0].column, found[1].column, 24)
    return whole


def _places(sheet: StudyRows, column: int, rows: Sequence[Row]) -> list[float]:
    labels = [sheet.label(row.point, column) for row in rows]
    if sheet.numeric(column):
        return [float(label) for label in labels]
    order = {label: number for number, label in enumerate(sheet.levels(column))}
    return [order[label] for label in labels]


def _curve(ax: Axes, sheet: StudyRows, along: int, rows: Sequence[Row], colour: Any) -> None:
    """Words have no order, so their dots are not joined."""
    places, (values, lows, highs) = _places(sheet, along, rows), zip(*(row.estimate for row in rows), strict=True)
    joined = sheet.numeric(along) and len(rows) > 1
    if joined:
        ax.fill_between(places, lows, highs, color=colour, alpha=0.18, linewidth=0)
    else:
        ax.vlines(places, lows, highs, color=colour, linewidth=2, alpha=0.6)
    size = 6 if not joined else 3.5 if len(rows) <= 30 else 0
    ax.plot(places, values, "o-" if joined else "o", color=colour, linewidth=1.8, markersize=size)


def _scatter(ax: Axes, sheet: StudyRows, effect: Effect) -> None:
    rows = [row for band in effect.bands for row in band]
    places, faded = _places(sheet, effect.column, rows), min(0.6, 6 / len(rows) ** 0.5)
    ax.vlines(places, [row.low for row in rows], [row.high for row in rows], BLUE, alpha=faded / 3, rasterized=True)
    ax.scatter(places, [row.value for row in rows], 9, BLUE, alpha=faded, linewidths=0, rasterized=True)
    middles = [fmean(_places(sheet, effect.column, band)) for band in effect.bands]
    ax.plot(middles, effect.means, "o-" if sheet.numeric(effect.column) else "D", color=ORANGE, lw=2.2, markersize=5)


def _finish_axes(ax: Axes, sheet: StudyRows, measure: SavedMeasure, along: int, narrow: bool = False) -> None:
    ax.set(title=clipped(measure.name, 34), xlabel=clipped(sheet.about.columns[along], 26 if narrow else 40))
    ax.set_ylim(0 if measure.number else -0.02, None if measure.number else 1.02)
    scale(ax.yaxis, measure)
    threshold = sheet.threshold(measure)
    if threshold is not None and threshold <= ax.get_ylim()[1]:
        ax.axhline(threshold, color=MUTED, linewidth=0.8, linestyle=":")
    levels = sheet.levels(along)
    if sheet.numeric(along):
        whole = not any("." in label for label in levels)
        ax.xaxis.set_major_locator(MaxNLocator("auto", integer=whole, steps=[1, 2, 5, 10]))
    else:
        _name_ticks(ax, levels)
        ax.set_xlim(-0.5, len(levels) - 0.5)


def _name_ticks(ax: Axes, levels: Sequence[str]) -> None:
    ticks = range(0, len(levels), ceil(len(levels) / _TICKS))
    names = [clipped(levels[tick], 22) for tick in ticks]
    slant: dict[str, Any] = {"rotation": 30, "ha": "right", "rotation_mode": "anchor"}
    ax.set_xticks(ticks, names, **(slant if len(names) * max(map(len, names)) > 30 else {}))


def _shades(sheet: StudyRows, measure: SavedMeasure) -> Normalize:
    return Normalize(0, (max((row.value for row in sheet.counted(measure)), default=1) or 1) if measure.number else 1)


def _heat(ax: Axes, sheet: StudyRows, measure: SavedMeasure, along: int, by: int) -> None:
    """Averaged over any other factors."""
    across, up = ({label: n for n, label in enumerate(sheet.levels(column))} for column in (along, by))
    sums, counts = np.zeros((2, len(up), len(across)))
    for row in sheet.counted(measure):
        cell = up[sheet.label(row.point, by)], across[sheet.label(row.point, along)]
        sums[cell] += row.value
        counts[cell] += 1
    means, shades = sums / np.where(counts, counts, np.nan), _shades(sheet, measure)
    image = ax.imshow(means, _HEAT, shades, aspect="auto", origin="lower", interpolation="nearest")
    if max(means.shape) <= _LETTERED and len(sheet.varied) == 2:
        for (y, x), mean in np.ndenumerate(means):
            colour, size = "white" if shades(mean) > 0.55 else INK, 8.5 if len(across) <= 8 else 6.5
            ax.text(x, y, figure(mean, measure), ha="center", va="center", color=colour, size=size)
    else:
        _key(ax, image, measure)
    _name_ticks(ax, list(across))
    ticks = range(0, len(up), ceil(len(up) / _TICKS))
    ax.set_yticks(ticks, [clipped(list(up)[tick], 18) for tick in ticks])
    _label_axes(ax, sheet, along, by)
    ax.spines["bottom"].set_visible(False)
    ax.tick_params(length=0)


def _spots(ax: Axes, sheet: StudyRows, measure: SavedMeasure, along: int, by: int) -> None:
    """A heat map of a sample."""
    rows = sheet.counted(measure)
    x, y, values = _places(sheet, along, rows), _places(sheet, by, rows), [row.value for row in rows]
    dots = ax.scatter(x, y, 30, values, cmap=_HEAT, norm=_shades(sheet, measure), ec=MUTED, lw=0.2, rasterized=True)
    _key(ax, dots, measure)
    ax.margins(*(0.06 if sheet.numeric(column) else 0.5 / len(sheet.levels(column)) for column in (along, by)))
    if not sheet.numeric(along):
        _name_ticks(ax, sheet.levels(along))
    if not sheet.numeric(by):
        ax.set_yticks(range(len(sheet.levels(by))), [clipped(label, 14) for label in sheet.levels(by)])


def _label_axes(ax: Axes, sheet: StudyRows, along: int, by: int, most: int = 40) -> None:
    ax.set(xlabel=clipped(sheet.about.columns[along], most), ylabel=clipped(sheet.about.columns[by], most))


def _key(ax: Axes, shaded: Any, measure: SavedMeasure) -> None:
    bar = ax.figure.colorbar(shaded, ax=ax, format=None if measure.number else PercentFormatter(1), aspect=28)
    bar.ax.spines[:].set_visible(False)
