"""The commands that list, play and edit scenes."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from . import following
from .flags import Full, Json, Overwrite, Runs, ScenarioName, Seed, Settings, Workers, changes_in

if TYPE_CHECKING:
    from ..experiments.scenarios.load import Scenario


def forecast(
    scenario: ScenarioName,
    runs: Runs = 1000,
    seed: Seed = 1,
    workers: Workers = None,
    full: Full = False,
    animal: Annotated[list[str] | None, Option(metavar="NAME", help="Give this animal in full detail.")] = None,
    unused: Annotated[bool, Option("--unused", help="List the branches that never fired.")] = False,
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """Give the odds of what each animal does, over many runs."""
    from ..experiments.forecast import forecasts
    from ..model.core.errors import choose
    from .printing import odds, progress, terminal

    loaded = _load(scenario, settings)
    beasts = [name for name, spec in loaded.scene.specs.items() if spec.beast]
    chosen = [choose(name, beasts, "an animal in this scene") for name in animal or ()]
    with progress.shown(runs) as report:
        result = forecasts.forecast(loaded, runs=runs, seed=seed, workers=workers, progress=report, unused=unused)
    if as_json:
        terminal.print_json(result.as_dict())
    else:
        odds.show(result, chosen, odds.replay_command(scenario, seed, settings or []), full or unused or bool(chosen))


def run(
    scenario: ScenarioName,
    number: Annotated[int, Option("--run", metavar="K", help="Tell run K of the forecast with this seed.")] = 1,
    why: Annotated[bool, Option("--why", help="Tell every step, with its reason, its rule and the dice.")] = False,
    draw: Annotated[bool, Option("--map", help="Draw the map after each round.")] = False,
    out: Annotated[
        Path | None,
        Option(metavar="FILE", help="Write the story to FILE.md, or a replay for the players to FILE.html."),
    ] = None,
    reveal: Annotated[
        bool, Option("--reveal", help="In FILE.html, also show whoever the players' side did not see.")
    ] = False,
    until: following.Until = None,
    corrections: following.Corrections = None,
    seed: Seed = 1,
    settings: Settings = None,
    overwrite: Overwrite = False,
    as_json: Json = False,
) -> None:
    """Tell one run, round by round, in words to read aloud."""
    from ..experiments.running import runs
    from ..model.core.files import YAML
    from .printing import telling, terminal

    result = runs.run(_load(scenario, settings), run=number, seed=seed)
    if until or corrections or (out and out.suffix.lower() in YAML):
        return following.save_moment(result, until, corrections or [], out, why, draw, overwrite, as_json)
    if out:
        telling.export(result, out, why, draw, reveal, overwrite)
    if as_json:
        terminal.print_json(result.as_dict())
    elif not out:
        telling.show(result, why, draw)
    return None


def examples(
    name: Annotated[str | None, Argument(metavar="[NAME]", help="Print this example, to start from.")] = None,
    as_json: Json = False,
) -> None:
    """List the bundled examples, or print one."""
    from .printing import reference

    reference.show_examples(name, as_json)


def edit(
    scenario: ScenarioName,
    names: Annotated[
        list[str] | None, Option("--rename", metavar="OLD=NEW", help="Rename a creature, a thing or a question.")
    ] = None,
    remove: Annotated[list[str] | None, Option(metavar="NAME", help="Remove one, and all that needs it.")] = None,
    rules: Annotated[str | None, Option(metavar="SYSTEM", help="Move it to another rule system.")] = None,
    on_map: Annotated[
        bool | None, Option("--on-map/--off-map", help="Play it on a map, or over miles and hours.", show_default=False)
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE.yaml", help="Write it here.")] = None,
    overwrite: Overwrite = False,
    as_json: Json = False,
) -> None:
    """Rename, remove or change the rules in a scenario, keeping its comments."""
    from ..experiments.scenarios import editing
    from ..model.core.errors import InputError
    from ..model.core.names import printable
    from .printing.terminal import print_json

    if slip := next((each for each in names or () if "=" not in each), None):
        raise InputError("Write it as OLD=NEW, such as Mara=Kay.", where=f"--rename {slip}")
    renames = {old.strip(): new for old, _, new in (each.partition("=") for each in names or ())}
    result = editing.edit(scenario, rename=renames, remove=remove or (), rules=rules, on_map=on_map)
    if out:
        result.save(out, overwrite)
    if as_json:
        print_json(vars(result))
        return
    if not out:
        print(result.text, end="", flush=True)
    for line in [*result.effects, *[f"Wrote {out}."] * bool(out)]:
        print(printable(line), file=sys.stderr)


def _load(scenario: str, settings: list[str] | None) -> "Scenario":
    from ..experiments.scenarios.load import load

    return load(scenario, changes_in(settings))
