"""`offleash advise`."""

from typing import Annotated

import typer

from .flags import Json, ScenarioName, Seed, Settings, Workers, changes_in


def advise(
    scenario: ScenarioName,
    goal: Annotated[
        str,
        typer.Option(
            metavar="WORDS", help='A question of the scene, "not" and one, or words such as "the dog survives".'
        ),
    ],
    animal: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whom to advise on. By default, the first with a handler.")
    ] = None,
    runs: Annotated[
        int, typer.Option(help="Fresh runs that confirm the winner. The ranking takes shares of it.")
    ] = 500,
    seed: Seed = 1,
    workers: Workers = None,
    settings: Settings = None,
    everything: Annotated[bool, typer.Option("--all", help="List every choice that was tried.")] = False,
    as_json: Json = False,
) -> None:
    """Rank the orders, and the next tricks, by what they gain toward a goal."""
    from ..experiments.advice import racing
    from ..experiments.scenarios.load import load
    from .printing import advice, terminal

    loaded = load(scenario, changes_in(settings))
    with terminal.console(stderr=True).status("Trying each order") as status:
        result = racing.advise(
            loaded,
            goal,
            animal=animal,
            runs=runs,
            seed=seed,
            workers=workers,
            progress=lambda played: status.update(f"Trying each order: {played:,} runs so far"),
        )
    if as_json:
        terminal.print_json(result.as_dict())
    else:
        advice.show(result, everything)
