"""Put a scenario's tasks and tricks into the nearest words that other rules have."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from ...model.core.document import Document
from ...model.core.errors import InputError, KeyPath
from ...model.core.names import plain
from ...model.loading.settings import own_key
from ...model.rules.system import RuleSystem
from ...model.schema.forms import comma_items
from .parts import Data, entries, entry_named, get, load_of, was_set

_NEAREST = {
    **dict.fromkeys(("retrieve", "carry", "steal"), ("fetch",)),
    **dict.fromkeys(("wait", "sit", "dodge"), ("stay",)),
    **dict.fromkeys(("aid", "distract", "flank", "grapple", "help", "subdue", "support", "trip"), ("attack",)),
    **dict.fromkeys(("feint", "withhold venom"), ("attack",)),
    "detect": ("seek", "scout", "go"),
    "entertain": ("perform",),
    "attack anything": ("attack",),
    "find": ("fetch", "seek", "track"),
    "menace": ("bay",),
    "move": ("go", "heel"),
    "push": ("work",),
    "rescue": ("defend",),
    "scout": ("seek", "go"),
    "seek": ("scout", "go"),
    "sneak": ("go",),
    "stop": ("down",),
    "trail": ("track",),
    "watch": ("guard",),
}


def reword(document: Document, system: RuleSystem) -> list[str]:
    """Changes the document in place. A word with nothing near it is left for the rules to refuse."""
    changes: dict[tuple[str, str], None] = {}

    def nearest(word: Any, fits: Callable[[str], bool]) -> Any:
        if other := next(filter(fits, _NEAREST.get(plain(str(word)), ())), None):
            changes[plain(str(word)), other] = None
        return other or word

    def trick(word: Any) -> Any:
        return word if _is_trick(system, str(word)) else nearest(word, partial(_is_trick, system))

    def task(word: Any, target: Any = None) -> Any:
        known = system.word(plain(str(word))) in system.tasks
        return word if known else nearest(word, partial(_takes, system, _kind_of_object(target, document.data)))

    for holder, at in _places(document.data):
        if (given := holder.get(name := own_key(holder, str(at[-1])))) is None or was_set(document, at):
            continue
        if at[-1] == "habit":
            holder[name] = trick(given)
        elif at[-1] == "knows":
            words = comma_items(given) if isinstance(given, str) else given
            if isinstance(words, list) and (tricks := [trick(word) for word in words]) != words:
                holder[name] = list(dict.fromkeys(tricks))
        elif isinstance(given, dict):
            holder[name] = {task(word, target): target for word, target in given.items()}
        else:
            holder[name] = task(given)
    return [f"{old!r} is played as {new!r}, the nearest that {system.name} has." for old, new in changes]


def _places(data: Data) -> Iterator[tuple[Data, KeyPath]]:
    """The tasks of a journey are the same under any rules."""
    names = ("knows", "habit") if get(data, "afield") is not None else ("knows", "habit", "task")
    for number, entry in enumerate(entries(data, "creatures")):
        yield from ((entry, ("creatures", number, name)) for name in names)
    for number, line in enumerate(entries(data, "script")):
        if get(line, "tells") is not None:
            yield line, ("script", number, "to")


def _is_trick(system: RuleSystem, word: str) -> bool:
    with suppress(InputError):
        return bool(system.trick(word, ()))
    return False


def _takes(system: RuleSystem, kind_of_object: str, word: str) -> bool:
    form = system.tasks.get(system.word(word))
    return form is not None and kind_of_object in form.takes


def _kind_of_object(target: Any, data: Data) -> str:
    if target is None or isinstance(target, list):
        return "nothing" if target is None else "place"
    carried = (plain(name) for entry in entries(data, "creatures") for name in load_of(entry))
    return "thing" if entry_named(entries(data, "things"), target) or plain(str(target)) in carried else "creature"
