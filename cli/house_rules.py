"""The commands for a table's own animals and rules."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ..model.core.defaults import DEFAULT_RULES
from .flags import Json, Keep, Overwrite, Settings, changes_in

AnyRules = Annotated[str | None, Option(metavar="SYSTEM", help=f"The rule system.  [default: {DEFAULT_RULES}]")]


class Format(StrEnum):
    TEXT, DOT, MERMAID = "text", "dot", "mermaid"


def animal(
    kind: Annotated[list[str] | None, Argument(metavar="[KIND]", help="Its kind, such as wolf.")] = None,
    name: Annotated[str | None, Option("--name", metavar="NAME", help="Its name, or which one of a scene's.")] = None,
    knows: Annotated[str | None, Option(metavar="A,B", help="Its tricks, or none. By default, its kind's.")] = None,
    habit: Annotated[str | None, Option(metavar="TRICK", help="The trick that it has practised most.")] = None,
    personality: Annotated[str | None, Option(metavar="A,B", help="Any of bold, greedy and clingy, or none.")] = None,
    source: Annotated[
        str | None, Option("--from", metavar="FILE", help="Take it from a scenario, an example or a saved animal.")
    ] = None,
    rules: AnyRules = None,
    settings: Settings = None,
    out: Annotated[Path | None, Option(metavar="FILE.yaml", help="Write it here.")] = None,
    keep: Keep = False,
    overwrite: Overwrite = False,
    as_json: Json = False,
) -> None:
    """Save an animal with its name, training and personality, to use in any scene."""
    from ..experiments.library import animals
    from .printing.terminal import print_json

    keys: dict[str, Any] = {"knows": knows, "habit": habit, "personality": personality}
    changes = changes_in(settings)
    result = animals.animal(
        " ".join(kind or ()) or None, name=name, rules=rules, source=source, settings=changes, **keys
    )
    if out:
        result.save(out, overwrite)
    kept = result.keep(overwrite) if keep else None
    if as_json:
        print_json(result.as_dict() | {"notes": result.notes} | ({"kept": kept.as_dict()} if kept else {}))
    elif kept:
        print(f"Kept {kept.name} in the library. In any scenario: {{saved: {kept.name}, handler: NAME}}")
    elif out:
        print(f"Saved {result.name} to {out}. In a scenario beside it: {{saved: {out.name}, handler: NAME}}")
    else:
        print(result.as_yaml(), end="")
    for note in result.notes:
        print(note, file=sys.stderr)


def tree(
    name: Annotated[
        str, Argument(metavar="[NAME]", help="A scenario, a rule system, or animal, person or a subtree.")
    ] = "animal",
    creature: Annotated[str | None, Argument(metavar="[ANIMAL]", help="Whose tree, in that scenario.")] = None,
    rules: AnyRules = None,
    house_rules: Annotated[str | None, Option(metavar="FILE", help="Show it as these house rules leave it.")] = None,
    form: Annotated[Format, Option("--format", help="Text, or a diagram for Graphviz or Mermaid.")] = Format.TEXT,
    depth: Annotated[int | None, Option(min=1, help="Show only so many levels.")] = None,
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """Show the behaviour tree that decides what a creature does."""
    from .printing import trees
    from .printing.terminal import print_json

    found = trees.find_tree(name, creature, rules, house_rules, settings or [])
    if as_json:
        print_json(found.as_dict())
    elif form is Format.TEXT:
        trees.show_tree(found, depth)
    else:
        print(found.as_dot(depth) if form is Format.DOT else found.as_mermaid(depth))


def house(
    file: Annotated[str, Argument(metavar="[FILE]", help="House rules, or the bundled ones' name.")] = "loyal-beasts",
    source: Annotated[bool, Option("--print", help="Print the bundled ones, to start from.")] = False,
    rules: AnyRules = None,
    as_json: Json = False,
) -> None:
    """Check a file of house rules, and list what it changes."""
    from ..model.core.errors import pick
    from ..model.importers.house_files import BUNDLED
    from .printing import houses

    if source:
        return print(pick(file, BUNDLED, "a bundled set of house rules").read_text(encoding="utf-8"), end="")
    return houses.show_house(file, rules, as_json)


def words(
    wanted: Annotated[list[str] | None, Argument(metavar="[WORDS]", help="Keep to those that mention these.")] = None,
    rules: Annotated[str | None, Option(metavar="SYSTEM", help="Keep to one rule system.")] = None,
    as_json: Json = False,
) -> None:
    """Look up the conditions, targets and actions that house rules may use."""
    from .printing import houses

    houses.show_words(wanted or [], rules, as_json)
