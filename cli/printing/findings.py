"""Print what a study found."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.console import RenderableType
from rich.text import Text

from ...experiments.studies.pages import Aside, Bar, Cell, subtitle
from ...experiments.studies.plans import WORKED
from ...experiments.studies.results import Results
from ...model.core.errors import pick
from ...model.core.names import listed
from ...model.core.package_data import read_data
from .terminal import bar, grid, heading, indented, noted, print_json, say


def show_worked(name: str | None, as_json: bool) -> None:
    if name:
        file = pick(name, WORKED, "a worked study")
        return print_json(read_data(file)) if as_json else print(file.read_text(encoding="utf-8"), end="")
    rows = [[name, read_data(file)["study"], read_data(file)["title"]] for name, file in WORKED.items()]
    if as_json:
        return print_json([dict(zip(("name", "study", "title"), row, strict=True)) for row in rows])
    return say(grid(rows), Text("\nTo run one: offleash study NAME --report NAME.html", style="dim"))


def show(results: Results, as_json: bool) -> None:
    if as_json:
        print_json(results.as_dict())
    else:
        say(*_parts(results))


def _parts(results: Results) -> Iterator[RenderableType]:
    yield Text(results.about.title, style="bold underline")
    yield Text(f"{subtitle(results.sheet)}\n", style="dim")
    yield from (Text(finding, style="bold cyan") for finding in results.findings)
    yield from noted(results.about.notes)
    for section in results.page.sections:
        yield heading(section.heading)
        if section.rows:
            yield indented(grid([map(_cell, row) for row in section.rows], section.right, section.columns))
        if section.remark:
            yield indented(Text(section.remark, style="dim"))


def _cell(cell: Cell) -> str | Text:
    if isinstance(cell, Bar):
        return bar(cell.share)
    return Text(cell.text, style="dim") if isinstance(cell, Aside) else cell


def show_next_steps(out: Path | None, reports: Sequence[Path]) -> None:
    say(*_next_steps(out, reports))


def _next_steps(out: Path | None, reports: Sequence[Path]) -> Iterator[Text]:
    written = [str(file) for file in (out, *reports) if file]
    yield Text(f"\nSaved in {listed(written)}." if written else "\nTo keep the table, add --out FILE.csv.", style="dim")
    if not reports:
        draw = f": offleash report {out} --out FILE.html" if out else ", add --report FILE.html or FILE.png."
        yield Text(f"For a chart{draw}", style="dim")
    if out:
        yield Text(f"To watch a run from row N: offleash replay {out} --row N", style="dim")
