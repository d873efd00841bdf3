"""The command that checks the animals against field studies."""

from typing import Annotated

from typer import Argument, Option

from .flags import Json, Seed, Workers


def patterns(
    ids: Annotated[
        list[str] | None, Argument(metavar="[ID]...", help="Such as FD-02, or just 2. By default, all of them.")
    ] = None,
    runs: Annotated[int | None, Option(help="Runs of each scene. By default each pattern has its own number.")] = None,
    tuning: Annotated[bool, Option("--tuning", help="Leave out the patterns that are set aside from tuning.")] = False,
    source: Annotated[bool, Option("--print", help="Print their scenes, to run or change, and play nothing.")] = False,
    markdown: Annotated[bool, Option("--markdown", help="Print a Markdown table.")] = False,
    seed: Seed = 1,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Play scenes from field studies, and set the results beside what real animals did."""
    from ..experiments.patterns import validation
    from .printing import progress
    from .printing.patterns import show
    from .printing.terminal import print_json

    if source:
        chosen = validation.select(ids or (), tuning)
        scenes = (form.scenario(variant).as_yaml() for form in chosen.values() for variant in form.variants)
        return print(*scenes, sep="---\n", end="")
    with progress.shown() as report:
        result = validation.patterns(ids or (), runs=runs, seed=seed, tuning=tuning, workers=workers, progress=report)
    if as_json:
        return print_json(result.as_dict())
    if markdown:
        return print(result.markdown(), end="")
    return show(result)
