"""Words for divided loyalty: quarrels among friends, charm, domination, and a healer who has to get past."""

from typing import Any

from ...model.engine.creature import Creature
from ...model.engine.loyalty import healers
from ...model.engine.loyalty.quarrels import in_quarrel
from ...model.engine.loyalty.state import BITING, CHARMED, DOMINATED, TORN, sees, source_of
from ...model.engine.movement import approach
from ...model.scene.intents import Intent, Reason
from ...model.scene.tasks import Task
from ...model.space.places import Place
from ..tree.words import Vocabulary
from .actions import at_once
from .duties import spot_between
from .foes import closest

words = Vocabulary()
words.actions.update(dict.fromkeys(("warn off", "fret"), at_once))


@words.condition(fixed=True)
def loyalties_divided(me: Creature) -> bool:
    """The scene has friends who come to blows, a change of sides, a charm, a wild shape or a healer."""
    return me.encounter.divided


@words.condition()
def dominated(me: Creature) -> bool:
    """A spell has it in somebody's power."""
    return DOMINATED in me.conditions


@words.condition()
def driven_on(me: Creature) -> bool:
    """Whoever dominates it has no scripted orders for it, and auto_orders is on."""
    master, encounter = source_of(me, DOMINATED), me.encounter
    told = master is None or any(cue.verb == "tells" and cue.who == master.name for cue in encounter.scene.script)
    return not told and bool(encounter.options.get("auto_orders", True))


@words.condition()
def free_to_take_sides(me: Creature) -> bool:
    """It is neither afraid nor ridden nor at grips with a foe."""
    foe = me.senses.nearest
    at_grips = foe is not None and me.fighting and me.line_to(foe).touch <= max(me.reach, foe.reach)
    return not (at_grips or me.morale.dread or me.rider)


@words.condition()
def called_off(me: Creature) -> bool:
    """It has taken an order since its handler and a friend came to blows."""
    return me.task is not None and me.orders.master is not None and me.orders.task_round >= me.loyalty.quarrel_began


@words.condition()
def torn(me: Creature) -> bool:
    """It will take neither part between its handler and a friend."""
    return me.loyalty.stance == TORN or me.loyalty.quarrel is source_of(me, CHARMED)


@words.condition()
def blows_falling(me: Creature) -> bool:
    """Its handler and a friend came to blows this round or last."""
    return me.loyalty.last_blow >= me.encounter.round - 1


@words.condition()
def quarrel_comes_first(me: Creature) -> bool:
    """Its handler and a friend are still at blows, or there is no foe to think of."""
    return blows_falling(me) or not me.senses.foes


@words.condition()
def past_warning(me: Creature) -> bool:
    """The friend has struck its handler again after its warning, or has struck them down."""
    return me.loyalty.stance == BITING or me.handler in me.senses.fallen


@words.target
def quarreller(me: Creature) -> Any:
    """The friend that its handler has lately come to blows with, if it can see them."""
    friend = in_quarrel(me)
    return friend if friend and me.handler and friend not in me.enemies and sees(me, friend) else None


@words.target
def spot_in_the_quarrel(me: Creature) -> Place | None:
    """The free cell beside its handler that is closest to that friend, if that is better than where it stands."""
    return _spot_shielding_handler(me, quarreller(me))


def _spot_shielding_handler(me: Creature, other: Creature | None) -> Place | None:
    return spot_between(me, me.handler, other) if other and me.handler in me.senses.known else None


@words.target
def charmer(me: Creature) -> Any:
    """Whoever has it charmed, if it can see them."""
    friend = source_of(me, CHARMED)
    return friend if friend and friend.up and sees(me, friend) else None


@words.condition()
def charmer_in_quarrel(me: Creature) -> bool:
    """It is its charmer that its handler has come to blows with."""
    return me.loyalty.quarrel is source_of(me, CHARMED)


@words.target
def beast_on_its_charmer(me: Creature) -> Any:
    """One of its beasts that is going for whoever has it charmed."""
    friend = source_of(me, CHARMED)
    for beast in me.beasts if friend else ():
        set_on = beast.task is not None and beast.task.word == "attack" and beast.task.target is friend
        going = set_on or (beast.fighting and beast.combat.opponent is friend)
        if going and beast.up and beast not in me.orders.ordered:
            return beast
    return None


@words.condition()
def estranged(me: Creature) -> bool:
    """It does not know its handler in the shape that they are in."""
    return me.loyalty.estranged


@words.target
def unwelcome_helper(me: Creature) -> Any:
    """The closest of those that it will not let near its fallen handler, once they are close."""
    ward = me.handler
    if ward is None or ward.up:
        return None
    near = [each for each in healers.unwelcome(me) if each.line_to(ward).touch <= healers.BERTH and sees(me, each)]
    return closest(me, near)


@words.target
def pushy_helper(me: Creature) -> Any:
    """One that it has warned off its fallen handler, and who is beside them all the same."""
    other = unwelcome_helper(me)
    return other if other in me.loyalty.warned_off and other.line_to(me.handler).touch <= 1 else None


@words.target
def spot_before_the_helper(me: Creature) -> Place | None:
    """The free cell beside its fallen handler that is closest to one that it will not let near."""
    return _spot_shielding_handler(me, unwelcome_helper(me))


@words.target
def patient(me: Creature) -> Any:
    """Whom the script has sent it to heal, until it has."""
    return me.loyalty.patient


@words.action
def tend(me: Creature, target: Creature, reason: Reason) -> Intent:
    """Go to the target and heal them, if no animal bars the way."""
    task = Task("tend", target, me.cues[0].damage) if reason.manner == "scripted" else None
    return Intent(reason, target, approach.approach(me, target.place, 1, True), task)
