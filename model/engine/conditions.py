"""The conditions that one creature has: where each came from, how long it lasts, and how strong it is."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from ..scene.conditions import ConditionTable

if TYPE_CHECKING:
    from .creature import Creature
    from .encounter import Encounter

Hook = Callable[[Any, str], None]
"""A function that a row of the table names. It is given the creature and the condition's name."""


class Held(NamedTuple):
    source: Any = None
    """The creature that brought it on."""
    until: int = 0
    """It ends as this round opens or, with a source, as the source's turn in it begins. 0 is for good."""
    value: int = 1


PLAINLY: Final = Held()


class Conditions:
    def __init__(self, me: "Creature", table: ConditionTable) -> None:
        self.me, self.table = me, table
        self.held: dict[str, Held] = {}

    def __contains__(self, name: str) -> bool:
        return name in self.held

    def add(self, name: str, source: Any = None, until: int = 0, value: int = 1) -> None:
        """Gain a condition, and record nothing. One gained twice keeps the later end and the higher value."""
        if name in self.held:
            had = self.held[name]
            value = max(value, had.value)
            if until and (not had.until or had.until > until):
                source, until = had.source, had.until
        self.set_terms(name, Held(source, until, value) if source or until or value != 1 else PLAINLY)

    def set_terms(self, name: str, terms: Held) -> None:
        self.held[name] = terms
        if terms.until:
            self.me.encounter.timed = True
        self._add_up()

    def remove(self, name: str) -> None:
        """Lose a condition, if it is held, and record nothing."""
        if name in self.held:
            del self.held[name]
            for other in self.table.rows[name].leaves:
                self.held.setdefault(other, PLAINLY)
            self._add_up()

    def switch(self, name: str, on: bool) -> None:
        if not on:
            self.remove(name)
        elif name not in self.held:
            self.add(name)

    def impose(self, name: str, source: Any, until: int, value: int) -> None:
        """Take on a condition as a scenario means it: through its `onset`, if it has one."""
        rows = self.table.rows
        if not rows[name].onset:
            self.me.record("become", source, "AN-50", name, {"value": value} if rows[name].valued else None)
            self.add(name, source, until, value)
            return
        before = set(self.held)
        self._call(rows[name].onset, name)
        # An onset may give another condition than the one asked for, as when a second fright brings panic.
        for gained in [each for each in self.held if each not in before and rows[each].onset == rows[name].onset]:
            self.set_terms(gained, Held(source, until, value))

    def end(self, name: str) -> None:
        """Lose a condition that has run its course, and tell of it if a scenario could have given it."""
        row = self.table.rows[name]
        if row.ending:
            self._call(row.ending, name)
        elif row.scripted:
            self.me.record("condition_ends", None, row.rule, name)
        self.remove(name)

    def end_on(self, trigger: str) -> None:
        """Only an end by harm is worth telling of."""
        for name in self.table.ended_by[trigger]:
            if name in self.held:
                (self.end if trigger == "harm" else self.remove)(name)

    def begin_turn(self) -> bool:
        """Apply what happens as its turn begins, and say whether it can take that turn."""
        me, table = self.me, self.table
        self.end_on("turn")
        for name, hook in table.each_turn:
            if name in self.held and me.up:
                self._call(hook, name)
        if me.up and not me.effects.acts:
            name = next(name for name in self.held if not table.effects(((name, 1),)).acts)
            me.record("lose_turn", None, table.rows[name].rule, name)
        return me.up and me.effects.acts

    @property
    def terms(self) -> dict[str, Held]:
        """Those with a source, an end or a value."""
        return {name: held for name, held in self.held.items() if held != PLAINLY}

    @terms.setter
    def terms(self, terms: dict[str, Held]) -> None:
        for name, held in terms.items():
            if name in self.held:
                self.set_terms(name, held)

    @property
    def shown(self) -> list[str]:
        """Each by name, with its value if it has one. That it is down or asleep is shown apart."""
        rows = self.table.rows
        named = [f"{name} {held.value}" if rows[name].valued else name for name, held in self.held.items()]
        return sorted(name for name in named if name not in ("down", "asleep"))

    def _call(self, hook: str, name: str) -> None:
        type(self.me).condition_hooks[hook](self.me, name)

    def _add_up(self) -> None:
        me = self.me
        before = me.effects
        now = me.effects = self.table.effects(tuple([(name, held.value) for name, held in self.held.items()]))
        if now.sees != before.sees or now.hears != before.hears or now.checks != before.checks:
            me.senses.adjust()
        if now.speed != before.speed:
            me.bear_load()


def expire(encounter: "Encounter[Any]", turn_of: "Creature | None" = None) -> None:
    """End each condition whose time is up, as a round opens or a creature's turn begins."""
    encounter.timed = False
    me: Creature
    for me in encounter.creatures:
        for name, held in list(me.conditions.held.items()) if me.conditions.held else ():
            if held.until and encounter.round >= held.until + (held.source not in (None, turn_of)):
                me.conditions.end(name)
                encounter.stirred = True
            elif held.until:
                encounter.timed = True
