"""Keep a story to its leads, who are the animals and their handlers. In a crowd, still less is told of the rest."""

from ....model.scene.events import Event
from .books import among
from .draft import Draft

_CROWD = 9
"""Creatures."""


class Crowd:
    def __init__(self, draft: Draft) -> None:
        self._draft, specs = draft, draft.scene.specs
        handlers = {spec.handler for spec in specs.values()}
        self._people = {name for name, spec in specs.items() if not spec.beast}
        self._extras = self._people - handlers
        self._untold: Event | None = None
        """The last blow of this turn, if it was between two people who handle no animal."""
        self.crowded = len(specs) >= _CROWD and len(self._extras) < len(specs)

    def is_lost(self, name: str) -> bool:
        """Whether it is one of the many people in a crowd who handle no animal."""
        return self.crowded and name in self._extras

    def feller(self, event: Event) -> str | None:
        """Whose untold blow the event is the outcome of."""
        blow = self._untold
        return blow.who if blow and (blow.target, blow.round) == (event.who, event.round) else None

    def hides(self, event: Event) -> bool:
        draft, extra = self._draft, event.who in self._extras
        if extra and among(event, draft.book.of_the_leads):
            return True
        if not self.crowded:
            return False
        if event.did == "turn":
            self._untold = None
        if among(event, draft.book.lost_in_a_crowd):
            return not (event.did == "attack" and draft.scene.specs[event.who].beast)
        if event.did in ("attack", "hit"):
            self._untold = event if extra and event.target in self._extras else None
            return event.target in self._extras and (extra or (event.who in self._people and not draft.fells(event)))
        decision = draft.threads[event.who].decision
        foe = decision.target if decision and decision.cause == "attack" else None
        return extra and (event.did == "break" or (event.did == "move" and foe in self._extras))
