"""A tree's guards, bound to the options and names of one encounter."""

from types import MethodType
from typing import Any, NamedTuple

from ...model.core.errors import pick
from .nodes import Test
from .words import Argument, Vocabulary


class BoundGuard(NamedTuple):
    test: Test
    negated: bool
    fixed: bool

    def passes(self, me: Any) -> bool:
        return bool(self.test(me)) != self.negated


class Guards(dict[str, BoundGuard]):
    """By phrase, such as `not task is stay`. Each is parsed when it is first asked for."""

    def __init__(self, words: Vocabulary, encounter: Any) -> None:
        self._words, self._options, self._feet = words, dict(encounter.options), encounter.feet
        self._system = encounter.scene.system

    def serve(self, encounter: Any) -> bool:
        """Whether they would be just the same for another encounter."""
        same_measures = (encounter.options, encounter.feet) == (self._options, self._feet)
        return same_measures and encounter.scene.system is self._system

    def __missing__(self, phrase: str) -> BoundGuard:
        negated, condition, argument = self._words.parse(phrase, ())
        # A method is quicker to call than a partial.
        test = MethodType(condition.test, self._value_of(condition.takes, argument)) if argument else condition.test
        self[phrase] = BoundGuard(test, negated, condition.fixed)
        return self[phrase]

    def verdict(self, phrase: str, me: Any) -> bool | None:
        """Whether a guard passes for this creature, or None if that can change during the scene."""
        guard = self[phrase]
        return guard.passes(me) if guard.fixed else None

    def _value_of(self, takes: Argument, argument: str) -> Any:
        if takes == "target":
            return pick(argument, self._words.targets, "a target")
        if takes in ("feet", "number"):
            number = int(argument) if argument.isdecimal() else self._options[argument]
            return number / self._feet if takes == "feet" else number
        return self._system.word(argument) if takes == "task" else argument
