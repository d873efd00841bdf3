"""The command that starts a scene from a situation."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .flags import Full, Json, Overwrite, Runs, Seed, Settings, System, Workers, changes_in


def start(
    situation: Annotated[
        str | None, Argument(metavar="[SITUATION]", help="handler-down, wild-animal, night-watch or crossing.")
    ] = None,
    kind: Annotated[str | None, Argument(metavar="[KIND]", help="A kind, or a kept or saved animal.")] = None,
    rules: System = None,
    foe: Annotated[str | None, Option(metavar="KIND", help="Who attacks, or creeps into the camp.")] = None,
    full: Full = False,
    source: Annotated[bool, Option("--print", help="Print the scene as a scenario, and nothing else.")] = False,
    save: Annotated[Path | None, Option(metavar="FILE", help="Save the scene, to change it or to run it.")] = None,
    overwrite: Overwrite = False,
    runs: Runs = 1000,
    seed: Seed = 1,
    workers: Workers = None,
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """Set up a common situation for your animal and game, and answer it."""
    from ..experiments.forecast.forecasts import forecast
    from ..experiments.rulings import starts
    from ..model.core.files import YAML, check_free, write_text
    from .printing import odds, progress, terminal

    if situation is None:
        return _list(as_json)
    if save:
        check_free(save, YAML, overwrite)
    scenario = starts.start(situation, kind, rules=rules, foe=foe, settings=changes_in(settings))
    if source:
        result = None
    else:
        with progress.shown(runs) as report:
            result = forecast(scenario, runs=runs, seed=seed, workers=workers, progress=report)
    if save:
        write_text(save, scenario.as_yaml(), YAML, overwrite)
    if as_json:
        terminal.print_json(result.as_dict() if result else scenario.document.data)
    elif result is None:
        print(scenario.as_yaml(), end="")
    else:
        replay = odds.replay_command(str(save or "scene.yaml"), seed, [])
        odds.show(result, [], replay if save else f"add --save scene.yaml, then {replay}", full)
        if save:
            print(f"The scene is saved in {shlex.quote(str(save))}.")
    return None


def _list(as_json: bool) -> None:
    from ..experiments.rulings.starts import starts
    from .printing import terminal

    found = {name.replace(" ", "-"): each for name, each in starts().items()}
    if as_json:
        terminal.print_json([{"name": name, "title": each.title, "about": each.about} for name, each in found.items()])
    else:
        rows = terminal.grid([name, each.about] for name, each in found.items())
        terminal.say(rows, "\nChoose one and an animal, as in: offleash start night-watch goose --rules dnd5e")
