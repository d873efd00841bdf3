"""The commands that look things up."""

from typing import Annotated

from typer import Argument, Option

from ..model.core.defaults import DEFAULT_RULES
from .flags import Json, Rules, changes_in


def rules(
    words: Annotated[list[str] | None, Argument(metavar="[SYSTEM] [ID or WORDS]", show_default=False)] = None,
    system: Annotated[str | None, Option("--rules", metavar="SYSTEM", help="Keep to one rule system.")] = None,
    options: Annotated[bool, Option("--options", help="List the options that a scenario can set.")] = False,
    as_json: Json = False,
) -> None:
    """Look up rules by system, id or words."""
    from .printing import reference

    reference.show_rules(words or [], system, options, as_json)


def bestiary(
    kind: Annotated[list[str] | None, Argument(metavar="[KIND]", help="A kind, or a word to search for.")] = None,
    rules: Rules = DEFAULT_RULES,
    as_json: Json = False,
) -> None:
    """List the kinds of creature, or show one's figures."""
    from .printing import creatures

    creatures.show_bestiary(" ".join(kind or ()), rules, as_json)


def sheet(
    kind: Annotated[list[str], Argument(metavar="KIND", help="A kind of animal.")],
    level: Annotated[int, Option(min=1, max=20, help="Its master's effective level.")] = 1,
    rules: Rules = DEFAULT_RULES,
    options: Annotated[list[str] | None, Option("--set", metavar="options.NAME=VALUE", help="Set an option.")] = None,
    as_json: Json = False,
) -> None:
    """Print a companion's sheet at any level."""
    from ..experiments.scenarios.registry import find_system
    from ..model.loading.options import read_options
    from .printing.terminal import grid, indented, print_json, say

    system = find_system(rules).system
    profile = system.bestiary.profile(" ".join(kind))
    given = {path.removeprefix("options."): value for path, value in changes_in(options).items()}
    figures = system.sheet(profile, level, read_options(given, system.catalogue))
    if as_json:
        return print_json({"kind": profile.kind, "level": level, "figures": figures})
    return say(f"{profile.kind.capitalize()}, companion to a master of level {level}", indented(grid(figures.items())))


def schema(house: Annotated[bool, Option("--house-rules", help="That of a file of house rules.")] = False) -> None:
    """Print the JSON Schema with which editors complete and check scenario files."""
    from ..experiments.scenarios.json_schema import house_schema, scenario_schema
    from .printing.terminal import print_json

    print_json(house_schema() if house else scenario_schema())
