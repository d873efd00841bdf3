"""Dice, as a rulebook writes them."""

import re
from typing import NamedTuple

from . import limits
from .streams import Stream

_DICE = re.compile(r"(?:(\d{0,6})d(\d{1,6}))?([+-]?\d{1,6})?")


class Dice(NamedTuple):
    number: int
    sides: int
    plus: int = 0

    @classmethod
    def parse(cls, text: object) -> "Dice":
        """Read `2d6+1`, `d8` or a flat `3`."""
        if isinstance(text, Dice):
            return text
        typed = "".join(str(text).lower().replace("–", "-").replace("\N{MINUS SIGN}", "-").split())
        found = _DICE.fullmatch(typed)
        if not typed or not found:
            raise ValueError(f"{str(text)[:40]!r} is not a roll. Write a number, or dice such as 2d6+1.")
        number, sides, plus = found.groups()
        dice = cls(int(number or 1) if sides else 0, int(sides or 1), int(plus or 0))
        if dice.number > limits.DICE or dice.sides < 1:
            raise ValueError(f"A roll takes up to {limits.DICE:,} dice, each with at least one side.")
        return dice

    @property
    def mean(self) -> float:
        return self.number * (self.sides + 1) / 2 + self.plus

    def roll(self, stream: Stream, times: int = 1) -> int:
        total = self.plus * times
        for _ in range(self.number * times):
            total += stream.roll(self.sides)
        return total

    def __str__(self) -> str:
        if not self.number:
            return str(self.plus)
        return f"{self.number}d{self.sides}{f'{self.plus:+}' if self.plus else ''}"
