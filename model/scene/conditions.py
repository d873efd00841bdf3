"""A rule system's table of conditions, and the effects that they add up to."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Final

from ..core.errors import blame_data_file, choose, unknown
from ..core.package_data import read_data
from ..schema.conditions import TRIGGERS, ConditionRow
from ..schema.forms import read

ROLLS: Final = "attack", "check", "attack from near", "attack from afar"
"""What can have advantage or disadvantage: a creature's own rolls, and attacks on it."""


@dataclass(frozen=True, slots=True)
class Effects:
    """What a creature's conditions do to it, all together. Rules read these, and not the conditions' names."""

    # Every system heeds these.
    acts: bool = True
    sees: bool = True
    hears: bool = True
    speaks: bool = True
    asleep: bool = False
    fear: int = 0
    speed: float = 1.0
    checks: int = 0
    """Added to skill and ability checks, of which the engine makes Listen, Spot, Hide and Survival."""

    # A system heeds those of these that its rules have.
    actions: int = 0
    reacts: bool = True
    attacks: bool = True
    helpless: bool = False
    prone: bool = False
    attack: int = 0
    melee_attack: int = 0
    ac: int = 0
    melee_ac: int = 0
    ranged_ac: int = 0
    dexterity_to_ac: bool = True
    saves: int = 0
    physical_checks: int = 0
    initiative: int = 0
    spell_chance: float = 1.0
    """The chance that a spoken spell comes off."""
    advantage: tuple[str, ...] = ()
    disadvantage: tuple[str, ...] = ()


NO_EFFECTS: Final = Effects()
_USUAL: Final[dict[str, Any]] = {field.name: getattr(NO_EFFECTS, field.name) for field in fields(Effects)}


class ConditionTable:
    def __init__(self, files: Sequence[Path], hooks: Collection[str], rules: Collection[str]) -> None:
        """A later file adds rows, and changes single keys of the rows before it."""
        entries: dict[str, dict[str, Any]] = {}
        origins: dict[str, Path] = {}
        for file in files:
            for name, entry in read_data(file).items():
                entries[name], origins[name] = entries.get(name, {}) | entry, file
        self.rows: dict[str, ConditionRow] = {}
        self._own_effects: dict[str, dict[str, Any]] = {}
        for name, entry in entries.items():
            with blame_data_file(str(origins[name])):
                row = self.rows[name] = self._read_row(name, entry)
                _check_names([row.rule], rules, "a rule in the catalogue", name)
                _check_names([*row.implies, *row.supersedes, *row.leaves], entries, "a condition", name)
                _check_names([row.onset, row.ending, row.each_turn], hooks, "one of the condition_hooks", name)
        # Plain copies of what a turn reads, since a form is slow to read.
        self.ended_by = {on: [name for name, row in self.rows.items() if on in row.ends_on] for on in TRIGGERS}
        self.each_turn: list[tuple[str, str]] = [
            (name, row.each_turn) for name, row in self.rows.items() if row.each_turn
        ]
        levels = {effects["fear"]: name for name, effects in self._own_effects.items() if effects.get("fear")}
        self.fears: list[str] = ["steady", *[levels[level] for level in sorted(levels)]]
        """The condition that each level of fear is."""
        self._sums: dict[tuple[tuple[str, int], ...], Effects] = {(): NO_EFFECTS}

    def _read_row(self, name: str, entry: Mapping[str, Any]) -> ConditionRow:
        for key in entry:
            choose(key, [*ConditionRow.model_fields, *_USUAL], "a key of a condition", (name, key))
        effects = self._own_effects[name] = {}
        for key, given in entry.items():
            if key in _USUAL and isinstance(_USUAL[key], tuple):
                effects[key] = tuple(choose(roll, ROLLS, "a kind of roll", (name, key)) for roll in given)
            elif key in _USUAL:
                effects[key] = read(type(_USUAL[key]), given, (name, key))
        return read(ConditionRow, {key: entry[key] for key in entry if key not in _USUAL}, (name,))

    def effects(self, held: tuple[tuple[str, int], ...]) -> Effects:
        """The effects of these conditions, each given with its value. A set is added up only once."""
        effects = self._sums.get(held)
        if effects is None:
            effects = self._sums[held] = self._add_up(held)
        return effects

    def _add_up(self, held: tuple[tuple[str, int], ...]) -> Effects:
        values = {other: 1 for name, _ in held for other in self._implied(name, ())} | dict(held)
        superseded = {other for name in values for other in self.rows[name].supersedes}
        total = dict(_USUAL)
        for name, value in values.items():
            if name not in superseded:
                for key, effect in self._own_effects[name].items():
                    total[key] = _combine(key, total[key], effect, value)
        return Effects(**total)

    def _implied(self, name: str, through: tuple[str, ...]) -> Iterator[str]:
        for other in self.rows[name].implies:
            if other not in through:
                yield other
                yield from self._implied(other, (*through, name))


def _check_names(names: Sequence[str], known: Collection[str], what: str, row: str) -> None:
    for name in names:
        if name and name not in known:
            raise unknown(name, what, known, (row,))


def _combine(key: str, total: Any, effect: Any, value: int) -> Any:
    """Modifiers add up, factors multiply, the worst fear counts, and one condition is enough to turn a switch."""
    usual = _USUAL[key]
    if isinstance(usual, bool):
        return total if effect == usual else effect
    if isinstance(usual, float):
        return total * effect
    if key == "fear":
        return max(total, effect)
    return total + effect * value
