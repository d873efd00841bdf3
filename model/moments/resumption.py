"""Take a run up from a moment. What was saved is put back quietly, and only then do the rules see to corrections."""

from typing import TYPE_CHECKING, Any

from ..acting import duty
from ..control import RIDER
from ..moving.comings import OFFSTAGE, OVER_THE_EDGE
from ..moving.walking import occupy, scatter, set_down
from ..names import plain
from ..opening import first_look
from . import usual
from .history import EARLIER, opening_log
from .moment import Moment

if TYPE_CHECKING:
    from ..encounter import Encounter


class Resumption:
    def __init__(self, encounter: "Encounter[Any]", moment: Moment) -> None:
        self.encounter, self.moment, self.keeper = encounter, moment, encounter.scene.system.keeper

    def resume(self) -> None:
        encounter, moment, keeper = self.encounter, self.moment, self.keeper
        creatures = encounter.creatures
        encounter.log += opening_log(moment.history)
        encounter.round = moment.round - (moment.turn is None)
        encounter.combat = encounter.combat or moment.combat
        fresh = [(me, self._take_place(me)) for me in creatures]
        for me in creatures:
            if me.role.region:
                scatter(me)
            elif me.role.form.now.down and keeper.holds_ground(me):
                set_down(me, me.place)  # it has been healed, and somebody may be standing over it
        self._lay_out_things()
        self._tie_up()
        moment.scene.restore(encounter, encounter)
        for me in creatures:
            self._restore(me)
        keeper.restore_scene(encounter)
        self._set_order()
        for me in creatures:
            self._catch_up(me)
        for me, conditions in fresh:
            for condition in conditions:
                me.become(condition)
            keeper.settle(me)
            if me.up:
                me.nerve.take_heart()
        encounter.round = moment.round - 1

    def play_on(self) -> None:
        encounter, moment = self.encounter, self.moment
        encounter.stirred = encounter.stirred or not moment.quiet
        named = encounter.named
        self.keeper.play_on(encounter, named[str(moment.turn)], {named[name] for name in moment.acted})

    def _take_place(self, me: Any) -> list[str]:
        """Give the conditions that the rules have yet to apply."""
        role, keeper, encounter = me.role, self.keeper, self.encounter
        now, down = role.form.now, keeper.stays_down(role)
        saved = (*keeper.lasting, *(keeper.felling if down else ()))
        me.conditions = frozenset(each for each in role.conditions if each in saved)
        for posture in keeper.postures:
            setattr(me, posture, posture in role.conditions)
        me.gone = bool(now.gone or now.plunged or role.offstage)
        me.up, me.asleep = not (down or me.gone), now.asleep
        me.anchor = encounter.find(role.anchor)
        me.trail = list(self.moment.tracks.get(me.name, role.trail))
        if role.offstage or now.plunged:
            me.conditions |= {OFFSTAGE if role.offstage else OVER_THE_EDGE}
        if me.gone:
            me.record("offstage", None, "", EARLIER)
        elif keeper.holds_ground(me) and not now.down:
            occupy(me, me.place)
        if "dead" in me.conditions:
            me.record("die", None, "", EARLIER)
        return [each for each in role.conditions if each not in (*saved, *keeper.postures)]

    def _lay_out_things(self) -> None:
        encounter, moment = self.encounter, self.moment
        for thing in encounter.things:
            thing.reset()
            thing.place = moment.laid.get(thing.name, thing.place)
            thing.eaten, thing.thrown = thing.name in moment.eaten, thing.name in moment.thrown
        for me in encounter.creatures:
            me.task = encounter.bind(me.role.task)
            for thing in self.keeper.given(me, "carries"):
                me.take_up(thing)
            if me.role.form.now.plunged:
                me.carrying = ()

    def _tie_up(self) -> None:
        encounter, keeper = self.encounter, self.keeper
        encounter.control.reset()
        for me in encounter.creatures:
            role, now = me.role, me.role.form.now
            if role.rides:
                encounter.control.tie(me, encounter.named[role.rides], RIDER)
            if holder := self.moment.holders.get(me.name):
                encounter.control.tie(encounter.named[holder], me, *keeper.hold_on(me), not now.out_of_contact)
        for me in encounter.creatures:
            held = dict.fromkeys([*(keeper.given(me, "beasts") or ()), *me.beasts])
            me.beasts = tuple(beast for beast in held if beast.handler is me)
            keeper.restore(me)
        for me in encounter.creatures:
            me.side = plain(me.role.form.now.side) if me.role.form.now.side else keeper.side(me)
        if any(me.side != me.role.side for me in encounter.creatures):
            encounter.realign()

    def _restore(self, me: Any) -> None:
        encounter, now, senses = self.encounter, me.role.form.now, me.senses
        me.goal = None if now.goal_ended else self.keeper.goal(me)
        self.moment.creatures[me.name].restore(me, encounter)
        me.dying = me.dying and not me.up and "dead" not in me.conditions
        if "nearest" in now.model_fields_set:
            senses.nearest = next(iter(self.keeper.given(me, "nearest")), None)
        else:
            senses.nearest = usual.nearest(me)
        senses.nearest_distance = usual.nearest_distance(me) if now.nearest_at is None else now.nearest_at
        senses.adjust()

    def _set_order(self) -> None:
        """Whoever the moment does not place acts straight after its rider or its handler, or else last."""
        encounter = self.encounter
        order = [encounter.named[name] for name in self.moment.order]
        if 0 < len(order) < len(encounter.creatures):
            for each in encounter.turn_order():
                if each not in order:
                    leader = encounter.leader_of(each)
                    order.insert(order.index(leader) + 1 if leader in order else len(order), each)
        encounter.order = order or encounter.turn_order()

    def _catch_up(self, me: Any) -> None:
        """A creature that is new to the scene has a first look, and a task that is new to it starts now."""
        if "remembers" not in me.role.form.now.model_fields_set and usual.present(me):
            if me.handler:
                me.senses.known[me.handler] = me.handler.place
            if me.goal:
                duty.set_goal(me, me.goal)
            first_look(me)
        if me.task and not me.role.keeps_task:
            duty.take_on(me, me.task)
            self.keeper.take_task(me)
