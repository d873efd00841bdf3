"""Carry out a study, and print what it found."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from ...experiments.studies import tables
from ...experiments.studies.comparisons import compare
from ...experiments.studies.factors import split_factor
from ...experiments.studies.pages import Aside, Bar, Cell, strapline
from ...experiments.studies.plans import WORKED, kind_of
from ...experiments.studies.results import Results, read_results
from ...experiments.studies.sensitivities import sensitivity
from ...experiments.studies.sweeps import sweep
from ...model.core import files
from ...model.core.errors import InputError, pick
from ...model.core.names import listed, plain
from ...model.core.origins import Argument
from ...model.core.package_data import read_data
from ..flags import changes_in
from . import progress, telling
from .terminal import bar, grid, heading, indented, noted, print_json, say

_STUDIES: dict[str, Callable[..., Results]] = {"compare": compare, "sweep": sweep, "sensitivity": sensitivity}


def conduct(
    kind: str | None,
    scenario: str,
    settings: list[str] | None,
    out: Path | None,
    reports: list[Path] | None,
    overwrite: bool,
    as_json: bool,
    **given: Any,
) -> None:
    """With no `kind`, the experiment file says which. Every file's name is checked before any run is played."""
    kind, reports = kind or kind_of(scenario), list(dict.fromkeys(reports or ()))
    given["settings"] = changes_in(settings)
    given |= {name: _paths(name, given[name]) for name in ("vary", "tries") if name in given}
    for file in reports:
        files.check_free(file, files.REPORTS, overwrite)
    if kind == "sweep":
        given |= {"out": out, "overwrite": overwrite}
    elif out:
        tables.check_free(out, overwrite)
    with progress.shown() as report:
        results = _STUDIES[kind](scenario, progress=report, **given)
    try:
        if out and kind != "sweep":
            results.save(out, overwrite)
        for file in reports:
            results.report(file, overwrite)
    finally:  # a full disk should not cost the answer too
        _show(results, as_json)
    if not as_json:
        say(*_next_steps(out, reports))


def reopen(saved: Path, reports: Sequence[Path], overwrite: bool, as_json: bool) -> None:
    results = read_results(saved)
    for file in dict.fromkeys(reports):
        results.report(file, overwrite)
    if reports and not as_json:
        say(Text(f"Wrote {listed(map(str, reports))}."))
    else:
        _show(results, as_json)


def replay(saved: Path, row: int, number: int | None, why: bool, draw: bool, afresh: bool, as_json: bool) -> None:
    results = read_results(saved)
    if not 1 <= row <= len(results.rows):
        raise InputError(f"There is no row {row}. They go from 1 to {len(results.rows):,}.", where=str(saved))
    run, chosen = results.replay(row - 1, number, afresh=afresh), results.rows[row - 1]
    if as_json:
        return print_json(run.as_dict())
    heading = f"A new run of row {row}" if afresh else f"Row {row}: {chosen.measure}"
    say(Text(f"{heading}, with {results.sheet.name(chosen.point)}\n", style="dim"))
    return telling.show(run, why, draw)


def show_worked(name: str | None, as_json: bool) -> None:
    if name:
        file = pick(name, WORKED, "a worked study")
        return print_json(read_data(file)) if as_json else print(file.read_text(encoding="utf-8"), end="")
    rows = [[name, read_data(file)["study"], read_data(file)["title"]] for name, file in WORKED.items()]
    if as_json:
        return print_json([dict(zip(("name", "study", "title"), row, strict=True)) for row in rows])
    return say(grid(rows), Text("\nTo run one: offleash study NAME --report NAME.html", style="dim"))


def _paths(argument: str, texts: Sequence[str] | None) -> dict[str, str]:
    given: dict[str, str] = {}
    for path, values in (split_factor(argument, text) for text in texts or ()):
        if plain(path) in map(plain, given):
            raise InputError("It is given twice. Put all its values in one list.", where=Argument(argument, path))
        given[path] = values
    return given


def _show(results: Results, as_json: bool) -> None:
    if as_json:
        print_json(results.as_dict())
    else:
        say(*_parts(results))


def _parts(results: Results) -> Iterator[RenderableType]:
    yield Text(results.about.title, style="bold underline")
    yield Text(f"{strapline(results.sheet)}\n", style="dim")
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


def _next_steps(out: Path | None, reports: Sequence[Path]) -> Iterator[Text]:
    written = [str(file) for file in (out, *reports) if file]
    yield Text(f"\nSaved in {listed(written)}." if written else "\nTo keep the table, add --out FILE.csv.", style="dim")
    if not reports:
        draw = f": offleash report {out} --out FILE.html" if out else ", add --report FILE.html or FILE.png."
        yield Text(f"For a chart{draw}", style="dim")
    if out:
        yield Text(f"To watch a run from row N: offleash replay {out} --row N", style="dim")
