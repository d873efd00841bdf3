"""The command for what happens between adventures."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .flags import Json, Overwrite, Seed, Settings, Workers, changes_in


def downtime(
    plan: Annotated[str | None, Argument(metavar="[PLAN]", help="A plan file, or a bundled plan's name.")] = None,
    runs: Annotated[int, Option(help="How many attempts to play.")] = 1000,
    number: Annotated[int | None, Option("--run", metavar="K", help="Tell attempt K, and not a typical one.")] = None,
    save: Annotated[Path | None, Option(metavar="FILE", help="Save the animal, for a scenario to use.")] = None,
    overwrite: Overwrite = False,
    source: Annotated[bool, Option("--print", help="Print a bundled plan, to start from.")] = False,
    seed: Seed = 1,
    workers: Workers = None,
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """Forecast a plan of bonding and training, or list the bundled plans."""
    from ..experiments.downtime import prospects
    from ..experiments.downtime.plans import PLANS
    from ..model.core.errors import pick
    from ..model.core.package_data import read_data
    from .printing import progress
    from .printing.prospects import in_full
    from .printing.terminal import grid, print_json, say

    if plan is None:
        plans = [
            {"name": name, "rules": read_data(f)["rules"], "title": read_data(f)["title"]} for name, f in PLANS.items()
        ]
        return print_json(plans) if as_json else say(grid(each.values() for each in plans))
    if source:
        return print(pick(plan, PLANS, "a bundled plan").read_text(encoding="utf-8"), end="")
    changes = changes_in(settings)
    with progress.shown(runs) as report:
        result = prospects.downtime(
            plan, settings=changes, runs=runs, seed=seed, run=number, workers=workers, progress=report
        )
    if save:
        result.save(save, overwrite)
    if as_json:
        return print_json(result.as_dict())
    saved = [f"\nSaved to {save}. In a scenario beside it: {{saved: {save.name}, handler: NAME}}"] if save else []
    return say(*in_full(result, typical=number is None), *saved)
