"""The look that all the charts share."""

from collections.abc import Iterator
from contextlib import contextmanager
from logging import LogRecord, getLogger
from textwrap import fill, shorten
from typing import Any
from warnings import catch_warnings, filterwarnings

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from ...model.core.names import printable
from .fonts import fonts_for
from .pages import subtitle
from .records import SavedMeasure
from .sheets import StudyRows

INK, MUTED, FAINT = "#1f2933", "#66727f", "#e6e9ed"
BLUE, ORANGE, RED = "#1d6a96", "#d9822b", "#b3261e"
SERIES = (BLUE, ORANGE, "#2a9d8f", "#9b4f96", "#c2453d", "#7a8b2e")
PANELS = 6
WIDTH = 10.0

_STYLE: dict[Any, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": MUTED,
    "axes.labelcolor": MUTED,
    "axes.spines.left": False,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlepad": 9,
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "font.size": 9.5,
    "grid.color": FAINT,
    "legend.frameon": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "offleash",
    "text.color": INK,
    "text.parse_math": False,  # or a creature called $pot$ would be read as a formula
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "ytick.major.pad": 7,
    "ytick.major.size": 0,
}


@contextmanager
def styled(sheet: StudyRows) -> Iterator[None]:
    fonts: dict[Any, Any] = {"font.family": ["sans-serif", *fonts_for(sheet).families]}
    with rc_context(_STYLE | fonts), catch_warnings():
        filterwarnings("ignore", "Glyph .* missing")
        getLogger("matplotlib.font_manager").addFilter(_not_about_weight)
        yield


def _not_about_weight(record: LogRecord) -> bool:
    """A font that is borrowed for a few letters may have no bold, which is not worth a warning."""
    return "font weight" not in record.getMessage()


def panels(
    sheet: StudyRows, rows: int, columns: int, height: float, drawn: int, key: str = ""
) -> tuple[Figure, list[Axes]]:
    """A titled figure. `height` is each row's, in inches, and `drawn` is how many measures it will show."""
    title = fill(clipped(sheet.about.title, 160), 76)
    left_out = f"The first {drawn} of {len(sheet.measures)} measures." * (drawn < len(sheet.measures))
    below = fill(" ".join(filter(None, [subtitle(sheet), key, left_out])), 138)
    above = 0.4 + 0.25 * len(title.splitlines())
    top = above + 0.17 * len(below.splitlines())
    tall = top + rows * height
    figure = Figure((WIDTH, tall), dpi=110, layout="constrained")
    engine: Any = figure.get_layout_engine()
    engine.set(rect=(0.01, 0.05 / tall, 0.98, 1 - (top + 0.05) / tall), h_pad=0.08, w_pad=0.1)
    figure.text(0.02, 1 - 0.2 / tall, title, size=14, weight="bold", va="top")
    figure.text(0.02, 1 - (above - 0.12) / tall, below, size=9, color=MUTED, va="top")
    return figure, list(figure.subplots(rows, columns, squeeze=False).flat)


def scale(axis: Axis, measure: SavedMeasure, signed: bool = False) -> None:
    axis.set_major_locator(MaxNLocator(6, steps=[1, 2, 2.5, 5, 10] if measure.number else [1, 2, 5, 10]))
    if not measure.number:
        shape = "{:+.3g}" if signed else "{:.3g}%"
        axis.set_major_formatter(FuncFormatter(lambda value, _: shape.format(round(100 * value, 6) + 0)))
    axis.grid(True)


def clipped(text: str, most: int = 40) -> str:
    text = printable(text)
    words = shorten(text, most, placeholder="…")
    return words if len(words) > most // 2 or len(text) <= most else f"{text[: most - 1]}…"
