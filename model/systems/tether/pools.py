"""Checks, pools of dice and blocking (TE-53, TE-59, TE-61, TE-64 to TE-66)."""

from typing import Final

from ...core.streams import Stream

MOST_DICE: Final = 15
_SIX: Final = 5 / 6


def needed(attribute: int) -> int:
    """The lowest face of a d6 that passes a check."""
    return 6 if attribute <= 2 else 2 if attribute >= 6 else 8 - attribute


def passes(stream: Stream, dice: int, attribute: int) -> tuple[int, int]:
    """How many dice of a pool pass, and how many of those are sixes."""
    least = (needed(attribute) - 1) / 6
    passed = sixes = 0
    for _ in range(dice):
        if (draw := stream.draw()) >= least:
            passed += 1
            if draw >= _SIX:
                sixes += 1
    return passed, sixes


def capped(might: int, skill: int) -> tuple[int, int]:
    """A Strike Pool within its limit. The more plentiful kind gives way."""
    while might + skill > MOST_DICE:
        might, skill = (might - 1, skill) if might > skill else (might, skill - 1)
    return might, skill


def unblocked(might_hits: int, skill_hits: int, might_saves: int, skill_saves: int) -> int:
    might, skill = might_hits - might_saves, skill_hits - skill_saves
    return _landing(might_hits, might, -skill) + _landing(skill_hits, skill, -might)


def _landing(hits: int, lead: int, spare: int) -> int:
    """The hits of one kind that land, given their lead over their own saves and the other kind's spare saves."""
    if lead < 0 or not hits:
        return 0
    left = (lead or 1) - (spare // 2 if spare > 0 else 0)
    return left if left > 0 else 0
