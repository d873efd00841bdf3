"""Pools of d10s."""

from typing import TYPE_CHECKING, Final

from ...core.streams import Stream

if TYPE_CHECKING:
    from .creature import WillpowerCreature

SUCCESS: Final = 7


def successes(stream: Stream, dice: int, target: int) -> int:
    return stream.successes(dice, 10, target)


def roll_stat(stream: Stream, stat: int) -> int:
    """The lower of two dice succeeds only if both do."""
    return successes(stream, stat, SUCCESS) if stat else successes(stream, 2, SUCCESS) // 2


def roll_action(me: "WillpowerCreature", stat: int) -> int:
    """The successes of an action, for which the script may give the players' own roll."""
    scored = roll_stat(me.dice, stat)
    return me.rolls.successes(scored, SUCCESS) if me.rolls else scored
