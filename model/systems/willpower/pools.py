"""Pools of d10s."""

from typing import Final

from ...core.streams import Stream

SUCCESS: Final = 7


def successes(stream: Stream, dice: int, target: int) -> int:
    return stream.successes(dice, 10, target)


def roll_stat(stream: Stream, stat: int) -> int:
    """The lower of two dice succeeds only if both do."""
    return successes(stream, stat, SUCCESS) if stat else successes(stream, 2, SUCCESS) // 2
