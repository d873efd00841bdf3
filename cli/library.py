"""The commands for the library."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option, Typer

from .flags import Json, Overwrite

if TYPE_CHECKING:
    from ..experiments.library.store import Entry, Library

Kind = Annotated[str | None, Option("--kind", metavar="KIND", help="scene, animal, plan, house rules or bestiary.")]
Kept = Annotated[str, Argument(metavar="NAME", help="Its name in the library.")]

library = Typer(add_completion=False, rich_markup_mode=None)


def _opened() -> "Library":
    from ..experiments.library.store import Library

    return Library()


def _tell(verb: str, entry: "Entry", as_json: bool, more: str = "") -> None:
    from .printing.terminal import print_json

    if as_json:
        print_json(entry.as_dict())
    else:
        print(f"{verb} the {entry.kind} {entry.name!r}.{more}")


@library.callback(invoke_without_command=True)
def _list(
    context: Context,
    kind: Kind = None,
    search: Annotated[str, Option(metavar="WORDS", help="Keep to those that hold these words.")] = "",
    deleted: Annotated[bool, Option("--deleted", help="List what can be restored.")] = False,
    as_json: Json = False,
) -> None:
    """List the kept scenes, animals, plans, house rules and bestiaries."""
    if context.invoked_subcommand:
        return
    from ..model.core.names import printable
    from .printing.terminal import print_json

    kept = _opened()
    entries = (kept.deleted if deleted else kept.entries)(kind, search)
    if as_json:
        print_json([entry.as_dict() for entry in entries])
        return
    for entry in entries:
        print(f"{entry.kind:<13}{printable(entry.name)}")
    print(f"\nThe library is in {kept.folder}" if entries else f"Nothing is listed in the library, in {kept.folder}")


@library.command()
def keep(
    file: Annotated[Path, Argument(metavar="FILE", help="A scene, an animal, a plan, house rules or a bestiary.")],
    name: Annotated[str | None, Option("--name", metavar="NAME", help="By default, its title.")] = None,
    overwrite: Overwrite = False,
    as_json: Json = False,
) -> None:
    """Keep a copy of a file."""
    from ..experiments.library.keeping import keep_file

    _tell("Kept", keep_file(_opened(), file, name, overwrite), as_json)


@library.command()
def rename(name: Kept, new: Annotated[str, Argument(metavar="NEW")], kind: Kind = None, as_json: Json = False) -> None:
    """Give something another name."""
    _tell("It is now", _opened().rename(name, new, kind), as_json)


@library.command()
def copy(
    name: Kept, new: Annotated[str | None, Argument(metavar="[NEW]")] = None, kind: Kind = None, as_json: Json = False
) -> None:
    """Make a copy of something."""
    _tell("Made", _opened().copy(name, new, kind), as_json)


@library.command()
def delete(name: Kept, kind: Kind = None, as_json: Json = False) -> None:
    """Delete something, in a way that can be undone."""
    _tell("Deleted", _opened().delete(name, kind), as_json, " To bring it back, use: offleash library restore")


@library.command()
def restore(name: Kept, kind: Kind = None, as_json: Json = False) -> None:
    """Bring back what was deleted or replaced."""
    _tell("Restored", _opened().restore(name, kind), as_json)
