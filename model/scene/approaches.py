"""The words for approaching an animal, and the check that a rule system makes for it."""

from typing import Any, ClassVar, Final, NamedTuple

from ..core.chances import d20_odds

CALMS: Final = "calms"
COAXES: Final = "coaxes"
OFFERS: Final = "offers"
SCARES: Final = "scares"
LEADS: Final = "leads"
BLINDFOLDS: Final = "blindfolds"
FREES: Final = "frees"
APPROACHES: Final = (CALMS, COAXES, OFFERS, SCARES, LEADS, BLINDFOLDS, FREES)
"""Verbs of the script."""
BY_HAND: Final = (LEADS, BLINDFOLDS, FREES)
TRAPPED: Final = "trapped"
BLINDFOLDED: Final = "blindfolded"

ATTITUDES: Final = ("hostile", "unfriendly", "indifferent", "friendly", "helpful")
HOSTILE: Final = 0
UNFRIENDLY: Final = 1
INDIFFERENT: Final = 2
FRIENDLY: Final = 3
HELPFUL: Final = 4


class Attempt(NamedTuple):
    """One person's try at one animal."""

    person: Any
    beast: Any
    verb: str
    attitude: int
    ease: int
    """From -2 to 2, how far circumstances help."""
    balking: bool
    """It is being coaxed toward something that it would balk at."""


class Response(NamedTuple):
    steps: int
    """1 for a success and 2 for a great one, 0 for a failure and -1 for one that makes things worse."""
    rule: str
    check: str = ""
    """The roll in words, such as `Nature +4 against DC 15`."""
    roll: int = 0
    chance: float = 0.0
    """The exact odds of a success."""
    refusal: str = ""
    """Why no roll was made."""


class ApproachRules:
    """A game's own check. By default it is a plain d20 (AN-302)."""

    sides: ClassVar[int] = 20
    counts_successes: ClassVar[bool] = False

    def most_dice(self, profile: Any) -> int:
        """Where successes are counted, the biggest pool that somebody with this profile could roll."""
        return 0

    def check(self, attempt: Attempt) -> Response:
        dc = (20, 15, 10, 5, 5)[attempt.attitude]
        return d20_check(attempt.person, "AN-302", "a plain check", 2 * attempt.ease, dc)

    def most_tries(self, person: Any) -> int:
        """How often somebody who is left to themselves tries to coax an animal."""
        return 3

    def settle(self, beast: Any) -> None:
        """End its fright."""
        beast.morale.calm()

    def may_balk(self, beast: Any) -> bool:
        """False while the game's own rules say where it goes."""
        return True


def d20_check(
    person: Any, rule: str, skill: str, bonus: int, dc: int, great: int | None = None, worse: int | None = None
) -> Response:
    """A total of `great` is worth two steps, and one under `worse` loses a step. By default both are 10 from the DC."""
    die = person.dice.roll(20)
    die = person.own_roll(die)
    bonus += person.effects.checks
    total = die + bonus
    steps = (total >= dc) + (total >= (dc + 10 if great is None else great))
    steps -= total < (dc - 9 if worse is None else worse)
    return Response(steps, rule, f"{skill} {bonus:+} against DC {dc}", die, d20_odds(bonus, dc))
