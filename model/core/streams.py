"""The numbers behind every roll. A seed, a run number and the stream's owner fix them all."""

from hashlib import blake2b
from typing import Final

from mypy_extensions import i64, mypyc_attr

# L'Ecuyer's combined generator (1988). No product here passes 63 bits, so compiled and uncompiled runs agree.
_FIRST_MODULUS: Final = 2_147_483_563
_SECOND_MODULUS: Final = 2_147_483_399
_WORD: Final = 0xFFFFFFFF


def seed_for(seed: int, purpose: str) -> int:
    """A 64-bit seed that is unrelated to that of any other purpose."""
    return int.from_bytes(blake2b(f"{seed}/{purpose}".encode(), digest_size=8).digest())


@mypyc_attr(allow_interpreted_subclasses=True)
class Stream:
    """One owner's dice. Starting a run takes a few multiplications, where seeding `random.Random` fills 624 words."""

    def __init__(self, owner: str) -> None:
        self._owner = owner
        self._seed: int | None = None
        self._first_key: i64 = 0
        self._second_key: i64 = 0
        self._first: i64 = 1
        self._second: i64 = 1

    def start(self, seed: int, run: int) -> None:
        if self._seed is None or seed != self._seed:
            key = seed_for(seed, self._owner)
            self._seed, self._first_key, self._second_key = seed, key >> 32, key & _WORD
        first = _scramble(self._first_key ^ (run & _WORD))
        second = _scramble(self._second_key ^ first ^ (run >> 32 & _WORD))
        self._first, self._second = first % (_FIRST_MODULUS - 1) + 1, second % (_SECOND_MODULUS - 1) + 1

    def draw(self) -> float:
        """A number that is at least 0 and less than 1."""
        first = self._first = self._first * 40_014 % _FIRST_MODULUS
        second = self._second = self._second * 40_692 % _SECOND_MODULUS
        return float((first - second + _FIRST_MODULUS) % _FIRST_MODULUS) / 2_147_483_563.0

    def roll(self, sides: int) -> int:
        return int(self.draw() * sides) + 1

    def successes(self, dice: int, sides: int, least: int) -> int:
        """How many of a pool of dice show at least this face."""
        count, below = 0, (least - 1) / sides
        for _ in range(dice):
            count += self.draw() >= below
        return count

    def getstate(self) -> tuple[int, int]:
        return self._first, self._second

    def setstate(self, state: tuple[int, int]) -> None:
        self._first, self._second = state


def _scramble(word: i64) -> i64:
    """Map 32 bits to 32 bits, one to one, so that neighbouring run numbers start from unrelated states."""
    word = (word ^ word >> 16) * 0x21F0AAAD & _WORD
    word = (word ^ word >> 15) * 0x735A2D97 & _WORD
    return word ^ word >> 15
