"""A tree once it has been read and checked."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..model.intents import Reason


@dataclass(frozen=True, slots=True)
class Branch:
    """A branch with its subtrees written out. A leaf has a reason, and any other has children."""

    name: str
    guards: tuple[str, ...]
    rule: str
    children: tuple["Branch", ...] = ()
    reason: Reason | None = None
    target: str = ""

    def leaves(self) -> Iterator[Reason]:
        if self.reason:
            yield self.reason
        for child in self.children:
            yield from child.leaves()
