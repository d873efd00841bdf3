"""Ways to choose among places that are equally good, so that no point of the compass is favoured."""

from typing import Final

from mypy_extensions import i64

from .places import Place

_AHEAD: Final = 1 << 16
"""One cell ahead counts for more than any map's width to the side."""


class Leaning:
    """A preference for what lies ahead in one direction, and then for the left or the right of it.

    There are eight, one for each way to turn or mirror a map. A creature draws one for each run.
    """

    def __init__(self, number: int) -> None:
        self.number, self.hand = number, number // 4
        ahead_x, ahead_y = ((1, 0), (0, 1), (-1, 0), (0, -1))[number % 4]
        side = 1 if self.hand else -1
        self.per_column: i64 = side * ahead_y - _AHEAD * ahead_x
        self.per_row: i64 = -side * ahead_x - _AHEAD * ahead_y
        """What a step across and a step down add to a rank."""

    def rank(self, place: Place) -> int:
        """A key to sort by. No two places of one size have the same."""
        return (place.x + place.x2) * self.per_column + (place.y + place.y2) * self.per_row

    def prefers(self, place: Place, other: Place) -> bool:
        return self.rank(place) < self.rank(other)

    def facing(self, start: Place, goal: Place) -> "Leaning":
        """The leaning to the same hand that looks from one place most nearly toward another."""
        across, down = start.x + start.x2 - goal.x - goal.x2, start.y + start.y2 - goal.y - goal.y2
        best, most = self, i64(0)
        for other in _BY_HAND[self.hand]:
            gain = across * other.per_column + down * other.per_row
            if gain > most:
                best, most = other, gain
        return best

    def corner(self, place: Place, size: int) -> tuple[int, int]:
        """The top left cell of a square of another size that shares the preferred corner of a place."""
        x = place.x if self.per_column > 0 else place.x2 - size + 1
        y = place.y if self.per_row > 0 else place.y2 - size + 1
        return x, y


LEANINGS: Final = tuple([Leaning(number) for number in range(8)])
_BY_HAND: Final = [LEANINGS[:4], LEANINGS[4:]]
