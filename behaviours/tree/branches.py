"""A tree once it has been read and checked."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...model.scene.intents import Reason


class NarrowRule(NamedTuple):
    """A rule of the book that speaks only of some animals. For those, `book` takes the place of `guess`."""

    when: str
    guess: Reason
    book: Reason


@dataclass(frozen=True, slots=True)
class Branch:
    """A branch with its subtrees written out. A leaf has a reason, and any other has children."""

    name: str
    guards: tuple[str, ...]
    rule: str
    children: tuple["Branch", ...] = ()
    reason: Reason | None = None
    target: str = ""
    locked: bool = False
    """House rules may not change it, nor go ahead of it."""
    narrow: NarrowRule | None = None

    def leaves(self) -> Iterator[Reason]:
        if self.reason:
            yield self.reason
        for child in self.children:
            yield from child.leaves()


def citing(reason: Reason, rule: str) -> Reason:
    """The same reason, credited to another rule. The rules that it cited already stay on its list."""
    return replace(reason, behaviour=reason.behaviour._replace(rule=rule), rule=rule, rules=(*reason.rules, rule))
