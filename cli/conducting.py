"""Carry out what the commands in studies.py ask for. It is slow to import, so they do that only as they run."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from rich.text import Text

from ..experiments.studies import tables
from ..experiments.studies.comparisons import compare
from ..experiments.studies.factors import split_factor
from ..experiments.studies.plans import kind_of
from ..experiments.studies.results import Results, read_results
from ..experiments.studies.sensitivities import sensitivity
from ..experiments.studies.sweeps import sweep
from ..model.core import files
from ..model.core.errors import InputError
from ..model.core.names import listed, plain
from ..model.core.origins import Argument
from .flags import changes_in
from .printing import findings, progress, telling
from .printing.terminal import print_json, say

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
        findings.show(results, as_json)
    if not as_json:
        findings.show_next_steps(out, reports)


def reopen(saved: Path, reports: Sequence[Path], overwrite: bool, as_json: bool) -> None:
    results = read_results(saved)
    for file in dict.fromkeys(reports):
        results.report(file, overwrite)
    if reports and not as_json:
        say(Text(f"Wrote {listed(map(str, reports))}."))
    else:
        findings.show(results, as_json)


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


def _paths(argument: str, texts: Sequence[str] | None) -> dict[str, str]:
    given: dict[str, str] = {}
    for path, values in (split_factor(argument, text) for text in texts or ()):
        if plain(path) in map(plain, given):
            raise InputError("It is given twice. Put all its values in one list.", where=Argument(argument, path))
        given[path] = values
    return given
