"""Ties. A creature chooses by what it cares about, and only then by its own dice: never by a list or the compass.

Each creature draws a `lot` and a `leaning` as a run begins, so a tree can settle a tie without rolling. The lots put
every list of creatures in order, and the leaning puts in order all that `me.paths` gives. So it is fair to take the
first of equals from any of these. Places from elsewhere need `me.leaning.rank` as their last key.
"""

from typing import Final, TypeVar

from .senses.nearby import CROWD

T = TypeVar("T")
_FINE: Final = 1 << 16
"""Scales a lot up, to use digits that have no bearing on its owner's place in a list."""


def in_own_order(others: list[T], lot: float) -> list[T]:
    """A shared list as one creature goes through it: from a point of its own, forward or back.

    So two creatures that face the same tie do not settle it alike, and it costs no more than a copy.
    """
    count = len(others)
    if not 2 <= count <= CROWD:  # a crowd is gone through nearest first
        return others
    way = int(lot * _FINE * count) % (2 * count)
    start = way // 2
    ordered = [others[(start + number) % count] for number in range(count)]
    if way % 2:
        ordered.reverse()
    return ordered
