"""Set each run going as the scene describes."""

from typing import TYPE_CHECKING, Any, Protocol

from ..scene.events import Entry
from .drives.hunting import starts_hidden
from .movement.arrivals import wait_offstage
from .movement.ropes import picket
from .movement.walking import occupy
from .senses.nearby import CROWD
from .senses.senses import Beliefs
from .senses.sleep import lie_down

if TYPE_CHECKING:
    from .creature import Creature
    from .encounter import Encounter

Look = tuple[bool, dict[Any, Beliefs], dict[Any, dict[str | None, Entry]]]
"""Whether it starts a fight, what each creature believes, and the event of each one that it notices."""


class Resumable(Protocol):
    """A saved moment, which `model/snapshots/` puts back in place."""

    def resume(self) -> None: ...

    def play_on(self) -> None:
        """Play the rest of the round in which it was saved."""


def first_look(creature: "Creature") -> None:
    if creature.up and not creature.asleep:
        creature.senses.perceive(rolling=False)
        if creature.encounter.scene.combat:
            for foe in creature.nearby.enemies:
                if foe.up and not foe.hiding and foe not in creature.senses.known:
                    creature.senses.learn(foe, foe.place, "battle")


class Opening:
    """The start of a run. Who needs each step is worked out once, since most creatures need none."""

    def __init__(self, encounter: "Encounter[Any]") -> None:
        self.encounter, creatures = encounter, encounter.creatures
        self._standing = [each for each in creatures if not each.spec.rides]
        self._trailed = [each for each in creatures if each.spec.marks]
        hidden = [each for each in creatures if "hidden" in each.spec.conditions]
        self._hidden = [each for each in hidden if each.conditions.table.rows["hidden"].onset == "hide"]
        self._ambushers = [each for each in creatures if each.nature.hungry and not encounter.scene.combat]
        self._offstage = [each for each in creatures if each.spec.offstage]
        self._roped = [(each, encounter.find(each.spec.anchor)) for each in creatures if each.spec.anchor]
        self._sleepers = [each for each in creatures if each.spec.form.now.asleep]
        self._stated = [each for each in creatures if each.spec.conditions or each.spec.hp < each.spec.profile.hp]
        self._first_look: Look | None = None
        self._holders = {prop.name: encounter.named[prop.holder] for prop in encounter.scene.props if prop.holder}

    def take_places(self) -> None:
        encounter = self.encounter
        for creature in self._standing:
            occupy(creature, creature.place)
        encounter.placing.draw()
        for creature in self._trailed:
            creature.trail = encounter.board.trail(creature.spec.marks, creature.place, creature.leaning)
        for thing in encounter.things:
            thing.reset()
            if holder := self._holders.get(thing.name):
                thing.place = encounter.board.resized(holder.place, 1, holder.leaning)
                holder.take_up(thing)
        for creature in self._hidden:
            creature.hiding = True
        for creature in self._ambushers:
            creature.hiding = creature.hiding or starts_hidden(creature)
            if creature.hiding and creature.swims and not creature.height:
                creature.height = -min(1.0, encounter.board.relief.depth(creature.place))
        for creature in self._offstage:
            wait_offstage(creature)
        for creature, anchor in self._roped:
            encounter.control.rope(anchor, creature)
            picket(creature)
        for creature in self._sleepers:
            lie_down(creature, "AN-50")

    def look_about(self) -> None:
        """Nothing is rolled, so with fixed places every run's first look is the same, and is only taken once."""
        encounter = self.encounter
        if encounter.placing.drawn or len(encounter.creatures) > CROWD:
            for creature in encounter.creatures:
                first_look(creature)
            return
        self._first_look = self._first_look or self._look()
        encounter.combat, beliefs, notices = self._first_look
        for creature in encounter.creatures:
            creature.senses.restore(beliefs[creature])
            if own := notices[creature]:
                encounter.log += [own[each.name] for each in creature.enemies + creature.strangers if each.name in own]

    def _look(self) -> Look:
        encounter, notices = self.encounter, {}
        log, before = encounter.log, len(encounter.log)
        for creature in encounter.creatures:
            first_look(creature)
            notices[creature] = {entry[3]: entry for entry in log[before:]}
            del log[before:]
        return encounter.combat, {each: each.senses.beliefs() for each in encounter.creatures}, notices

    def apply_states(self) -> None:
        for creature in self._stated:
            for condition in creature.spec.conditions:
                creature.become(condition)
            if creature.hp < creature.most_hp:
                self.encounter.open_wounded(creature)
