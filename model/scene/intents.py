"""What a tree hands to the rules: what the creature means to do, and why."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from ..space.routes import Route
    from .tasks import Task


class Behaviour(NamedTuple):
    """What a creature did and why, wherever in its tree that came from."""

    name: str
    why: str
    rule: str


@dataclass(frozen=True, slots=True, eq=False)
class Reason:
    """The branch of a tree that made a decision."""

    path: tuple[str, ...]
    behaviour: Behaviour
    rule: str
    rules: tuple[str, ...]
    """Every rule cited on the way down from the root."""
    verb: str
    manner: str = ""
    within: int = 1


class Intent:
    """Its target is a creature, a thing or a place."""

    def __init__(
        self, reason: Reason, target: Any = None, route: "Route | None" = None, task: "Task | None" = None
    ) -> None:
        self.reason, self.target, self.route, self.task = reason, target, route, task


Resolver = Callable[[Any, Intent], bool]
"""Carries out a creature's intent, and says whether its turn goes on."""


def by_verb(*resolvers: Resolver) -> dict[str, Resolver]:
    """A resolver's name is its verb."""
    return {resolver.__name__: resolver for resolver in resolvers}
