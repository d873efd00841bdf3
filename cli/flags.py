"""The arguments and flags that several commands share, how --set is read, and how a message spells one."""

import shlex
from collections.abc import Sequence
from typing import Annotated, Any

from typer import Argument, Option

from ..model.core import origins

ScenarioName = Annotated[str, Argument(metavar="SCENARIO", help="A scenario file, a kept scene or a bundled example.")]
Seed = Annotated[int, Option(help="The same seed gives the same luck.")]
Json = Annotated[bool, Option("--json", help="Print one JSON document and nothing else.")]
Full = Annotated[bool, Option("--full", help="Give every table, and not just the answer.")]
Settings = Annotated[
    list[str] | None, Option("--set", metavar="PATH=VALUE", help="Change a value, such as Ash.knows=attack,down.")
]
Rules = Annotated[str, Option(metavar="SYSTEM", help="The rule system.")]
Runs = Annotated[int, Option(help="How many runs to play.")]
System = Annotated[str | None, Option("--rules", metavar="SYSTEM", help="The rule system: d20, or the animal's own.")]
Workers = Annotated[int | None, Option(help="Processes to use. By default a long job uses every core.")]
Keep = Annotated[bool, Option("--keep", help="Keep it in the library, to be found by name from any folder.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace files that are already there.")]

_SPELT = {
    "attempt": "--try",
    "settings": "--set",
    "corrections": "--correct",
    "tries": "--try",
    "tokens": "--token",
    "kind": "KIND",
}


def changes_in(settings: Sequence[str] | None) -> dict[str, Any]:
    """What was typed as PATH=VALUE."""
    from ..model.loading.settings import parse_setting

    return dict(map(parse_setting, settings or ()))


def as_flag(argument: origins.Argument) -> str:
    flag = _SPELT.get(argument.name) or f"--{argument.name.replace('_', '-')}"
    if argument.value is None or argument.value is True:
        return f"{flag} {argument.key}".rstrip()
    return f"{flag} {shlex.quote(f'{argument.key}={argument.value}' if argument.key else str(argument.value))}"
