"""The words for threats, and for the ladder of answers to one."""

from typing import Any, Final

from ...model.engine.actions.vertical import is_crowded_below
from ...model.engine.creature import Creature
from ...model.engine.drives import temper
from ...model.engine.drives.appraisal import appraise, young_of
from ...model.engine.drives.nature import RUNGS, THREATEN, WITHDRAW
from ...model.engine.drives.threats import is_daunting
from ...model.engine.movement import approach, fleeing
from ...model.engine.movement.shunning import leads_back, returns_to_shunned
from ...model.scene.intents import Intent, Reason
from ...model.space.places import Place
from ...model.space.routes import Route
from ..tree.words import Vocabulary
from .actions import at_once
from .foes import closest

_CLEARLY_FARTHER: Final = 2

words = Vocabulary(actions={"watch": at_once, "threaten": at_once})


@words.target
def threat(me: Creature) -> Creature | None:
    """The most pressing creature, of any side, that it takes for a danger or a rival."""
    return appraise(me).threat


@words.target
def located_threat(me: Creature) -> Creature | None:
    """Its threat, if it knows just where that is."""
    other = appraise(me).threat
    return other if me.senses.locates(other) else None


@words.target
def threatening_beast(me: Creature) -> Creature | None:
    """Its threat, if that is an animal which nobody keeps."""
    other = appraise(me).threat
    return other if other and other.nature.archetype and not other.handler else None


@words.target
def rival(me: Creature) -> Creature | None:
    """Its threat, if that is a stranger of its own sort or another hunter."""
    return located_threat(me) if appraise(me).rival else None


@words.target
def foe_to_shy_from(me: Creature) -> Creature | None:
    """The closest foe that could do it harm, other than a beast that its kind would face."""
    faces, alarm = me.nature.faces_hunters, me.encounter.cells["alarm_feet"]
    if me.senses.nearest_distance > alarm or (me.nature.flocks and appraise(me).stays):
        return None
    foe = closest(
        me,
        [
            foe
            for foe in me.senses.foes
            if is_daunting(me, foe) and not _means_no_harm(foe) and not (faces and foe.spec.beast)
        ],
    )
    return foe if foe and me.line_to(foe).distance <= alarm else None


def _means_no_harm(foe: Creature) -> bool:
    lurking = foe.hiding and not foe.profile.bestial
    return (lurking or foe.spec.form.tactic in ("walk", "back away", "play dead")) and not foe.fighting


@words.target
def nearest_stranger(me: Creature) -> Creature | None:
    """The closest creature that it has located, of any side but its own."""
    return closest(me, [other for other in me.senses.located if other.up and other.kin is not me.kin])


@words.target
def parent(me: Creature) -> Creature | None:
    """The closest grown animal of its own that would defend it."""
    return closest(me, [other for other in me.kin if other.up and other.spec.beast and young_of(other, [me])])


@words.target
def stake(me: Creature) -> Place | None:
    """Its den, its food or its kill."""
    return temper.defended_spot(me)


@words.condition()
def threat_too_near(me: Creature) -> bool:
    """Its threat is inside the distance at which it would leave."""
    return appraise(me).too_near


@words.condition()
def threat_in_warning_range(me: Creature) -> bool:
    """Its threat is inside twice the distance at which it would defend itself."""
    return appraise(me).warning_range


@words.condition()
def threat_in_striking_range(me: Creature) -> bool:
    """Its threat is inside the distance at which it would defend itself."""
    return appraise(me).striking_range


@words.condition()
def crowded_by_a_threat(me: Creature) -> bool:
    """It has no handler, and a threat is near enough to warn off, or would be if it landed."""
    return me.handler is None and (appraise(me).warning_range or is_crowded_below(me))


@words.condition()
def rushed(me: Creature) -> bool:
    """Its threat is attacking it, hunting it or coming on fast."""
    return appraise(me).rushed


@words.condition()
def has_reason_to_stay(me: Creature) -> bool:
    """It would rather keep its den, food, herd or handler than get away from its threat."""
    return appraise(me).stays


@words.condition()
def has_the_upper_hand(me: Creature) -> bool:
    """It rates itself and its kin as at least a match for its threat."""
    return appraise(me).odds >= 0.8


@words.condition("word")
def at_stake(what: str, me: Creature) -> bool:
    """Its temper is raised by wounds, young, kin, den, food or surprise."""
    return what in appraise(me).stakes


@words.condition("word")
def rung_is(rung: str, me: Creature) -> bool:
    """Its last answer to a threat was to ignore, watch, withdraw, threaten, bluff or strike."""
    return RUNGS[me.nature.rung] == rung


@words.condition()
def roused(me: Creature) -> bool:
    """It has withdrawn from a threat or stood up to one."""
    return me.nature.rung >= WITHDRAW


@words.condition()
def ready_to_stand(me: Creature) -> bool:
    """Its temper is high enough to stand its ground."""
    found = appraise(me)
    return found.threat is not None and (found.facing or found.temper >= temper.STANDS)


@words.condition()
def ready_to_fight_back(me: Creature) -> bool:
    """Its temper is high enough to answer an attack in kind."""
    found = appraise(me)
    willing = found.facing or found.temper >= temper.FIGHTS_BACK
    return found.threat is me.combat.assailant and found.striking_range and willing


@words.condition()
def ready_to_bluff(me: Creature) -> bool:
    """Its kind makes bluff charges, its temper is high enough, and it has just threatened or has something at stake."""
    found, nature = appraise(me), me.nature
    due = nature.rung == THREATEN or (nature.rung < THREATEN and bool(found.stakes))
    return nature.bluffs and due and found.temper >= temper.BLUFFS + temper.HANDLING * nature.tame


@words.condition()
def ready_to_strike(me: Creature) -> bool:
    """Its temper is high enough to attack, and it has given warning or has something at stake."""
    return _would_strike(me, 0.0)


@words.condition()
def ready_to_strike_if_cornered(me: Creature) -> bool:
    """Its temper would be high enough to attack, were there no way out."""
    return _would_strike(me, temper.CORNERED)


def _would_strike(me: Creature, added: float) -> bool:
    found, nature = appraise(me), me.nature
    needed = temper.STRIKES + temper.HANDLING * nature.tame
    return found.striking_range and (nature.rung >= THREATEN or bool(found.stakes)) and found.temper + added >= needed


@words.action
def move_off(me: Creature, target: Any, reason: Reason) -> Intent | None:
    """Walk away from the target, in no panic. It fails when cornered, tied, ridden or between two threats."""
    route = None if me.anchor or me.rider else fleeing.retreat(me, fleeing.herded(me, target.place))
    if route is None or (_has_settled(me, target) and not _is_worth_a_move(me, route, target)):
        return None
    move = fleeing.shortened(me, route, 1)
    if returns_to_shunned(me, move, target) and not (route.leaves or appraise(me).warning_range):
        return None
    return Intent(reason, target, move)


def _has_settled(me: Creature, threat: Creature) -> bool:
    """Whether it has stopped to face a threat, which has come no nearer since."""
    nature = me.nature
    stopped = nature.rung != WITHDRAW and me.encounter.round < nature.rests_until
    return stopped and threat is nature.heeded and nature.closing(threat) <= 0


def _is_worth_a_move(me: Creature, route: Route, threat: Creature) -> bool:
    """Whether a way leads off the map, or well clear. One that first leads nearer would be given up half way."""
    now, gaps = me.place.gap(threat.place), [step.gap(threat.place) for step in route.steps]
    return route.leaves or (gaps[-1] >= now + _CLEARLY_FARTHER and min(gaps) >= now)


@words.action
def bluff(me: Creature, target: Creature, reason: Reason) -> Intent | None:
    """Rush at the target, and pull up short."""
    route = approach.approach(me, target.place, me.reach + 2)
    return Intent(reason, target, fleeing.shortened(me, route, 1)) if route else None


@words.action
def face(me: Creature, target: Creature, reason: Reason) -> Intent | None:
    """Walk up to the target, watching it. It fails once it is near enough to threaten, or has given way to it."""
    if target in me.nature.shunned:
        return None
    route = approach.approach(me, target.place, int(me.nature.defends_at))
    if route is None or not route.steps or returns_to_shunned(me, route, target):
        return None
    return Intent(reason, target, route)


@words.action
def bunch(me: Creature, target: Creature, reason: Reason) -> Intent | None:
    """Close up with its herd, watching the target. It fails once it is among them."""
    herd = [other for other in appraise(me).kin if other.spec.beast]
    if not (herd and me.nature.herds) or sum([me.place.gap(other.place) <= 1 for other in herd]) >= min(2, len(herd)):
        return None
    middle = min(herd, key=lambda one: sum([one.place.gap(other.place) for other in herd]))
    route = approach.approach(me, middle.place, 1)
    return Intent(reason, target, route) if route and route.steps and not leads_back(me, route, None) else None
