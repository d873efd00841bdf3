"""What a saved moment keeps under the willpower rules: who holds which beast, and what each beast has been through."""

from collections.abc import Set
from typing import Annotated, Any

from ...core.references import NEAR, Refers
from ...scene.specs import NEUTRAL
from ...schema.forms import Amount, Count, Name, Words
from ...snapshots.defaults import beast
from ...snapshots.kinds import WHO
from ...snapshots.now import APART, CREATURES, NowForm
from ...snapshots.saved import Saved
from ...snapshots.snapshotter import Snapshotter
from .allegiance import WILLPOWER, lose_willpower, side_of_one


def _coveted(me: Any) -> tuple[Any, ...]:
    goal, named = me.spec.goal, me.encounter.named
    wanted = [named[goal.target]] if goal and goal.word == "control" else []
    return tuple(dict.fromkeys([*wanted, *(each for each in me.encounter.creatures if each.spec.handler == me.name)]))


def _last_side(me: Any) -> str:
    return "" if me.spec.side == NEUTRAL else str(me.spec.side)


def _in_frenzy(me: Any) -> bool:
    return bool(me.spec.beast and me.up and not me.handler and not me.own_will)


class WillpowerNow(NowForm):
    willpower: Count | None = None
    frenzied: Annotated[bool | None, APART] = None
    firmest: Annotated[Count | None, Saved(usual=lambda me: me.willpower, matters=beast)] = None
    sent_to_battle: Annotated[bool | None, Saved(usual=lambda me: bool(me.task and me.task.word == "attack"))] = None
    grudge: Annotated[Name | None, Saved(kind=WHO)] = None
    former_masters: Annotated[Words, Saved(kind=CREATURES)] = ()
    last_side: Annotated[str | None, Saved(usual=_last_side), Refers(before="^Frenzied ")] = None
    faced: Annotated[Words, APART, NEAR] = ()
    covets: Annotated[Words, Saved("coveted", CREATURES, _coveted)] = ()
    initiative: Annotated[Amount | None, Saved()] = None


class WillpowerSnapshotter(Snapshotter):
    def save(self, me: Any) -> dict[str, Any]:
        return {
            "willpower": me.willpower if me.spec.beast else None,
            "frenzied": None if me.frenzied == _in_frenzy(me) else me.frenzied,
            "faced": [hazard.trigger.cause for hazard in me.faced] or None,
        }

    def goal(self, me: Any) -> Any:
        """A beast that it wants is one more that it covets."""
        goal = super().goal(me)
        return None if goal and goal.word == "control" else goal

    def side(self, me: Any) -> str:
        return side_of_one(me.name) if me.frenzied else super().side(me)

    def hold_on(self, beast: Any) -> tuple[str, int]:
        return WILLPOWER, beast.encounter.opening[beast.name]

    def restore(self, me: Any) -> None:
        now, encounter = me.spec.form.now, me.encounter
        me.own_will = 0 if me.handler else encounter.opening.get(me.name, 0)
        me.frenzied = not me.handler and (_in_frenzy(me) if now.frenzied is None else now.frenzied)
        me.set_breaking_point()
        me.faced = tuple(hazard for hazard in encounter.triggers.near if hazard.trigger.cause in now.faced)

    def restore_scene(self, encounter: Any) -> None:
        encounter.watch_from_here()

    def settle(self, me: Any) -> None:
        super().settle(me)
        if me.handler and not me.willpower:
            lose_willpower(me, 0, "no willpower", "WP-32")

    def play_on(self, encounter: Any, first: Any, acted: Set[Any]) -> None:
        for creature in acted:
            creature.turn_round = encounter.round
        order = encounter.order
        if next(each for each in order if each not in acted) is not first:
            first.turn_round = encounter.round
            first.step()
        encounter.play_turns()
