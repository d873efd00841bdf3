"""Print how the field patterns fared."""

from rich.console import RenderableType
from rich.text import Text

from ...experiments.patterns.validation import Pattern, Validation
from .terminal import grid, heading, indented, say


def show(result: Validation) -> None:
    told = [part for pattern in result.patterns.values() for part in _told(pattern)]
    say(*told, heading(result.summary), "The bands are our own (model-labelled). † marks an unconfirmed source.")


def _told(pattern: Pattern) -> list[RenderableType]:
    def verdict(holds: bool) -> Text:
        return Text("holds", style="green") if holds else Text("fails", style="red")

    title = heading(f"{pattern.id} {pattern.situation}{' (set aside)' * pattern.set_aside}: ") + verdict(pattern.holds)
    rows = [(check.what, check.band, check.simulated, verdict(check.holds)) for check in pattern.checks]
    return [
        title,
        indented(f"Observed: {pattern.observed} ({pattern.source})."),
        indented(grid(rows, headings=("Check", "Band", "Simulated", ""))),
    ]
