"""The error that bad input raises, and the one for work that could not be finished."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from .names import plain, printable, suggest
from .origins import Message, Origin, Spelling, in_python, worded

KeyPath = tuple[str | int, ...]
T = TypeVar("T")
ONLY_FILES_NAME_FILES = (
    "Only a scenario's own file may name other files. Open it by its path, as in offleash dashboard scene.yaml, "
    "or drop the map or the creatures on the dashboard."
)


class InputError(ValueError):
    """Says what is wrong and how to mend it. `at` is the path of keys, which a document turns into an origin.

    `problem`, `where` and the error as text are worded for Python. Any other interface calls `told`.
    """

    def __init__(self, problem: Message, at: KeyPath = (), where: Origin = "") -> None:
        super().__init__(problem, at, where)
        self.message = problem
        self.at = at
        self.origin = where

    @property
    def problem(self) -> str:
        return worded(self.message, in_python)

    @property
    def where(self) -> str:
        return worded(self.origin, in_python)

    def __str__(self) -> str:
        return self.told(in_python)

    def told(self, spell: Spelling) -> str:
        """The origin and the message, less any control codes that a file's keys brought in."""
        where, problem = worded(self.origin, spell), worded(self.message, spell)
        return printable(f"{where}: {problem}" if where else problem)


class Stopped(RuntimeError):
    """The input was sound, but the work could not be finished: a run raised, the disk filled up or a worker died."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return self.told(in_python)

    def told(self, spell: Spelling) -> str:
        return worded(self.message, spell)


@contextmanager
def blame(where: Origin) -> Iterator[None]:
    """Give an `InputError` that is raised inside this origin, in place of its own origin and path."""
    try:
        yield
    except InputError as error:
        raise InputError(error.message, where=where) from None


@contextmanager
def blame_data_file(name: str) -> Iterator[None]:
    """For a rule system's own YAML, whose lines are not kept: name the file and the path of keys in it."""
    try:
        yield
    except InputError as error:
        raise InputError(error.problem, where=f"{name}, {' > '.join(map(str, error.at))}") from None


def unknown(word: str, what: str, choices: Iterable[str], at: KeyPath = (), more: str = "") -> InputError:
    """`more` says where to look, when the choices are too many to list."""
    return InputError(" ".join(filter(None, [f"{word[:80]!r} is not {what}.", suggest(word, choices), more])), at)


def pick(word: str, choices: Mapping[str, T], what: str, at: KeyPath = (), more: str = "") -> T:
    """Look a word up however it was typed."""
    if word in choices:
        return choices[word]
    typed = plain(word)
    for name, choice in choices.items():
        if plain(name) == typed:
            return choice
    raise unknown(word, what, choices, at, more)


def choose(word: str, choices: Iterable[str], what: str, at: KeyPath = (), more: str = "") -> str:
    return pick(word, {choice: choice for choice in choices}, what, at, more)
