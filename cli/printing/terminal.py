"""What every command prints with."""

import json
from collections.abc import Iterable
from typing import Any

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

_BAR = 20
ORIGIN_STYLES = {
    "rule": "green",
    "advice": "cyan",
    "outside": "blue",
    "assumed": "yellow",
    "field": "cyan",
    "scenario": "dim",
    "house": "magenta",
}


def console(stderr: bool = False) -> Console:
    """Markup is off, so a creature called `[red]` is just that."""
    out = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    out.width = min(out.width, 120) if out.is_terminal else 120
    return out


def say(*parts: RenderableType) -> None:
    """Output that is piped or saved has no padding at the ends of its lines."""
    out = console()
    if out.is_terminal:
        return out.print(Group(*parts))
    with out.capture() as capture:
        out.print(Group(*parts))
    return print(*(line.rstrip() for line in capture.get().splitlines()), sep="\n")


def print_json(document: Any) -> None:
    print(json.dumps(document, indent=2))


def indented(text: RenderableType, by: int = 2) -> Padding:
    return Padding.indent(text, by)


def heading(text: str) -> Text:
    return Text(f"\n{text}", style="bold")


def grid(rows: Iterable[Iterable[str | Text]], right: tuple[int, ...] = (), headings: Iterable[str] = ()) -> Table:
    """Aligned columns with no rules between them."""
    cells = [[Text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    titles = list(headings)
    table = Table(box=None, show_header=bool(titles), pad_edge=False, header_style="bold")
    for number in range(len(cells[0]) if cells else 0):
        justify: Any = "right" if number in right else "left"
        table.add_column(Text(titles[number] if titles else ""), justify=justify, overflow="fold")
    for row in cells:
        table.add_row(*row)
    return table


def bar(share: float) -> Text:
    filled = min(_BAR, round(share * _BAR)) if share > 0 else 0
    return Text.assemble(("█" * filled, "cyan"), ("·" * (_BAR - filled), "dim"))


def noted(notes: Iterable[str]) -> list[RenderableType]:
    lines = "\n".join(notes)
    return [heading("Take note"), indented(Text(lines, style="yellow"))] if lines else []


def cited(id: str, origin: str) -> Text:
    return Text(f"{id} {origin}", style=ORIGIN_STYLES[origin])
