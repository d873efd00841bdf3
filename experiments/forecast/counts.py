"""Count the runs in which something holds, while they are being read."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Final

from ...model.core.cache import Cache
from ...model.scene.intents import Reason

Fact = tuple[Any, ...]
"""Something true of a run. It starts with its topic and then, for most, a creature's name."""
REPLAYS: Final = 3


class Count:
    """It goes up once in a run, however often it is marked. So do the counts that it implies."""

    def __init__(self, implies: "tuple[Count, ...]" = ()) -> None:
        self.runs, self._latest, self._implies = 0, -1, implies
        self.first_runs: tuple[int, ...] = ()

    def mark(self, run: int) -> None:
        if run != self._latest:
            self._latest = run
            self.runs += 1
            if self.runs <= REPLAYS:
                self.first_runs += (run,)
            for other in self._implies:
                other.mark(run)


class Counts:
    def __init__(self, leans_on: Mapping[str, Sequence[str]]) -> None:
        """`leans_on` gives the rules that count as used whenever another is cited."""
        self.facts: Cache[Fact, Count] = Cache(lambda _: Count())
        self.rules: Cache[str, Count] = Cache(lambda _: Count())
        self.citing: Cache[str | Reason, Count] = Cache(partial(_citing, self.rules, leans_on))
        """For a rule or a reason, a count that implies those of all the rules that it uses."""


def _citing(counts: Cache[str, Count], leans_on: Mapping[str, Sequence[str]], cited: str | Reason) -> Count:
    """Not a method, since the cycle would keep each batch's counts until the next collection of garbage."""
    rules = [cited] if isinstance(cited, str) else cited.rules
    return Count(tuple([counts[used] for rule in rules for used in [rule, *leans_on.get(rule, ())]]))
