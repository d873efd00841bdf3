"""Print the ranking of orders and tricks."""

from collections.abc import Iterator
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from ...experiments.advice.verdicts import Advice, RankedOption
from ...experiments.advice.wording import points
from ...experiments.stats.odds import percent
from ...experiments.studies.factors import written
from ...model.core.names import listed
from .terminal import grid, heading, indented, noted, say

_SHOWN, _NAMED = 8, 3


def show(advice: Advice, everything: bool) -> None:
    say(*_parts(advice, everything))


def _parts(advice: Advice, everything: bool) -> Iterator[RenderableType]:
    def some(names: list[str]) -> str:
        return "; ".join(names if everything or len(names) <= _NAMED else [*names[:2], f"{len(names) - 2} more"])

    yield Text(advice.title, style="bold underline")
    yield Text(f"{advice.rules}, {advice.played:,} runs, seed {advice.seed}. Ranges are 95% intervals.", style="dim")
    yield from noted(advice.notes)
    yield Text(f"\nGoal: {advice.goal}{f' (taken to mean: {advice.meaning})' * bool(advice.meaning)}")
    yield from (Text(f"\n{sentence}", style="bold cyan") for sentence in advice.verdict)
    if advice.stand_ins:
        yield Text(f"\nThese odds rest on our stand-ins for {listed(advice.stand_ins)}.", style="yellow")
    for title, taught in (("Orders", False), ("With one more trick", True)):
        options = [option for option in advice.ranking if bool(option.trick) == taught]
        shown = options if everything else options[: _SHOWN // (1 + taught)]
        if options:
            yield heading(f"{title}, in the runs that chose among them")
            rows: list[list[Any]] = [[*_cells(option), Text(some(option.alike), style="dim")] for option in shown]
            titles = (
                "",
                "takes hold",
                "gain in points",
                "runs",
                "plays the same as" * any(each.alike for each in shown),
            )
            yield indented(grid(rows, right=(1, 3), headings=titles))
        if len(shown) < len(options):
            yield indented(Text(f"and {len(options) - len(shown)} more that did no better. Add --all.", style="dim"))
    if advice.standing.alike or advice.refused:
        yield heading("Not ranked")
        unranked = {"changes nothing": advice.standing.alike} | advice.refused
        yield indented(grid([why, some(names)] for why, names in unranked.items() if names))
    for title, option in (("the order", advice.best), ("the trick", advice.lesson)):
        if option:
            yield heading(f"To put {title} into the scene")
            for path, value in option.settings.items():
                own = f"{advice.animal}.{path.rpartition('.')[2]}: {written(value)}"
                yield indented(Text(_script_line(advice, option, written(value[-1])) if path == "script" else own))
    yield Text(f"\nIt leans on {len(advice.assumptions)} of our assumptions, which --json lists.", style="dim")


def _script_line(advice: Advice, option: RankedOption, line: str) -> str:
    when = "still to come" if option.obeyed is None else "in that round"
    return f"script: {line}, in place of any order to {advice.animal} {when}"


def _cells(option: RankedOption) -> list[str]:
    obeyed = "" if option.obeyed is None else percent(option.obeyed)
    return [option.label, obeyed, points(option.gain), f"{option.runs:,}"]
