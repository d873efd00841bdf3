"""A person approaches an animal: the walk up to it, the game's own check, and what comes of that (AN-300 to AN-310)."""

from typing import TYPE_CHECKING, Any, Final

from ...scene import approaches as a
from ...scene.approaches import Attempt, Response
from ...scene.intents import Intent, Resolver, by_verb
from ...space.places import Place
from ...space.routes import HERE
from ..carts.driving import unhitch
from ..drives.appraisal import appraise, young_of
from ..drives.aversions import boldness_of, logistic
from ..drives.might import might, with_backing
from ..drives.nature import WATCH
from ..drives.rapport import attitude_toward, ease_of, is_hurt, is_trapped, sway
from ..drives.temper import stakes_of, temper_toward
from ..senses import sleep
from ..senses.detection import BATTLE, TALK
from ..senses.nose import appeals
from ..things import Thing
from .ladder import break_off

if TYPE_CHECKING:
    from ..creature import Creature

_RANGE_FEET: Final = {a.CALMS: 30, a.COAXES: 30, a.OFFERS: 30, a.SCARES: 60}
_RULES: Final = {
    a.CALMS: "AN-303",
    a.COAXES: "AN-304",
    a.OFFERS: "AN-305",
    a.SCARES: "AN-306",
    a.LEADS: "AN-307",
    a.BLINDFOLDS: "AN-324",
    a.FREES: "AN-308",
}
_SOOTHED: Final = -1.5
_PROVOKED: Final = 0.8
_SET_FREE: Final = -8.0
"""An anger so low that it wants only to be gone."""
_SETTLED_ROUNDS: Final = 2
_TOGETHER: Final = 3
"""Animals within so many cells of the one that is spoken to hear it as well."""
_BINDINGS: Final = (a.TRAPPED, a.BLINDFOLDED, "entangled", "webbed", "restrained")


def range_of(verb: str, beast: "Creature") -> int:
    """In cells. Food has to be brought to an animal that cannot come for it."""
    held = beast.anchor is not None or beast.rider is not None or a.TRAPPED in beast.conditions
    if verb in a.BY_HAND or (verb == a.OFFERS and held):
        return 1
    return int(_RANGE_FEET[verb] / beast.encounter.feet)


def approach(me: "Creature", intent: Intent) -> bool:
    """Walk up at one move a turn, and try as soon as it is near enough. The task holds the verb, and any food."""
    beast, rapport, task = intent.target, me.rapport, intent.task
    if task is None:
        return False
    verb, food = task.word, task.to
    rapport.trying, rapport.trying_on, rapport.offering = verb, beast, food
    me.encounter.stirred = True
    others = _named_with(me, beast, verb)
    group = [beast, *others]
    me.cues = [cue for cue in me.cues if cue.verb != verb or cue.target not in group]
    me.travel(intent.route or HERE, "ambling")
    if not me.up or me.line_to(beast).touch > range_of(verb, beast) or not me.act():
        return False
    rapport.stop_trying()
    if verb in a.BY_HAND:
        try_approach(me, beast, verb)
        if waiting := [other for other in others if other.lot > beast.lot]:
            rapport.trying, rapport.trying_on = verb, waiting[0]
        return False
    hearers = [] if food else [other for other in others if _is_in_earshot(me, other, beast, verb)]
    for each in (beast, *hearers):
        try_approach(me, each, verb, food)
    return False


def _named_with(me: "Creature", beast: "Creature", verb: str) -> list[Any]:
    """The rest of the group, if the script's latest line for this approach names one."""
    cues = [cue for round, lines in me.script.items() for cue in lines if round <= me.encounter.round]
    own = [cue for cue in cues if cue.verb == verb and cue.target is beast]
    if not own:
        return []
    line = max(own, key=lambda cue: cue.round).at
    others = [cue.target for cue in cues if cue.at == line and cue.target is not beast and cue.target.up]
    return sorted(others, key=lambda other: other.lot)


def _is_in_earshot(me: "Creature", other: "Creature", beast: "Creature", verb: str) -> bool:
    return me.line_to(other).touch <= range_of(verb, other) or beast.line_to(other).touch <= _TOGETHER


def try_approach(me: "Creature", beast: "Creature", verb: str, food: Thing | None = None) -> bool:
    """Make an approach that has been paid for, and say whether it worked."""
    me.hiding, me.noise = False, BATTLE if verb == a.SCARES else TALK
    me.record("approach", beast, _RULES[verb], verb, {"food": food.name} if food else None)
    sleep.wake(beast, me, "sound")
    if me not in beast.senses.located and me.kin is not beast.kin:
        beast.senses.perceive(rolling=False)
    return _scare(me, beast) if verb == a.SCARES else _win_over(me, beast, verb, food)


def _win_over(me: "Creature", beast: "Creature", verb: str, food: Thing | None) -> bool:
    attitude, balking = attitude_toward(beast, me), verb == a.COAXES and bool(beast.aversions.facing())
    attempt = Attempt(me, beast, verb, attitude, ease_of(beast, food is not None), balking)
    response = _without_a_roll(attempt, food) or me.encounter.scene.system.approach_rules.check(attempt)
    _tell(me, beast, "urges" if balking else verb, response)
    if response.steps > 0:
        _succeed(attempt, response.steps, food)
    else:
        _fail(attempt, response, food)
    if verb == a.FREES:
        _release(me, beast)
    return response.steps > 0


def _tell(me: "Creature", beast: "Creature", verb: str, response: Response) -> None:
    figures: dict[str, Any] = {"chance": response.chance}
    if response.check:
        figures |= {"check": response.check, "roll": response.roll}
    beast.record("give_in" if response.steps > 0 else "rebuff", me, response.rule, response.refusal or verb, figures)


def _without_a_roll(attempt: Attempt, food: Thing | None) -> Response | None:
    beast, verb = attempt.beast, attempt.verb
    if beast.nature.motive == "rabid" or beast.reckless:
        return Response(0, "AN-300", refusal="maddened")
    if beast.morale.gripped and verb not in a.BY_HAND:
        return Response(0, "AN-470", refusal="terrified")
    if food and not appeals(food, beast):
        return Response(0, "AN-305", refusal="wrong food")
    uneasy = beast.morale.dread or (verb in a.BY_HAND and (is_hurt(beast) or is_trapped(beast)))
    needs = a.INDIFFERENT if verb in (a.OFFERS, a.LEADS, a.FREES) and beast.nature.tame else a.FRIENDLY
    willing = attempt.attitude >= needs and not (uneasy or attempt.balking)
    return Response(1, "AN-300", chance=1.0) if willing else None


def _succeed(attempt: Attempt, steps: int, food: Thing | None) -> None:
    me, beast, verb = attempt.person, attempt.beast, attempt.verb
    rapport, nature = beast.rapport, beast.nature
    attitude = attempt.attitude + (steps if attempt.attitude < a.FRIENDLY and not attempt.balking else 0)
    if verb in (a.LEADS, a.BLINDFOLDS):
        attitude = max(attitude, a.INDIFFERENT)
    sway(beast, me, attitude, won=True)
    if beast.morale.dread and not beast.morale.gripped:
        me.encounter.scene.system.approach_rules.settle(beast)
        beast.morale.broken = beast.morale.broken and bool(beast.senses.foes) and me.kin is beast.kin
    if nature.quarry is not None and nature.quarry.kin is me.kin:
        break_off(beast)
    nature.anger += _SOOTHED
    nature.rung, rapport.snaps_at = min(nature.rung, WATCH), None
    if verb == a.CALMS:
        rapport.settled_until = me.encounter.round + _SETTLED_ROUNDS
    elif attempt.balking:
        beast.aversions.coaxed, beast.aversions.recoiling = True, False
        rapport.drawn_to = None if beast.anchor or beast.rider or beast.task else me
    elif verb == a.COAXES and rapport.tolerant:
        rapport.drawn_to = me
    elif food and beast.aversions.facing():
        beast.aversions.lured, beast.aversions.recoiling = True, False
    elif food:
        rapport.drawn_to = me
        _accept(beast, food)
    elif verb in (a.LEADS, a.BLINDFOLDS):
        _take_in_hand(me, beast, verb)


def _take_in_hand(me: "Creature", beast: "Creature", verb: str) -> None:
    if verb == a.BLINDFOLDS:
        beast.conditions.add(a.BLINDFOLDED)
        beast.aversions.recoiling = False
    if beast.rider is None and beast.anchor is not me:
        me.encounter.control.unrope(beast)
        me.encounter.control.rope(me, beast)


def _fail(attempt: Attempt, response: Response, food: Thing | None) -> None:
    me, beast = attempt.person, attempt.beast
    beast.rapport.refused += (attempt.verb,)
    if response.refusal == "wrong food":
        return
    if response.steps < 0 and attempt.balking:
        beast.aversions.recoiling = bool(beast.aversions.refusing)
    elif response.steps < 0 and beast.handler is not me:
        sway(beast, me, attempt.attitude - 1, won=False)
        beast.nature.anger += _PROVOKED
    if food and response.refusal not in ("maddened", "terrified"):
        _toss(me, beast, food)
    elif not attempt.balking and beast.armed and beast.rider is not me and me.line_to(beast).touch <= beast.reach:
        chance = _chance_to_snap(beast, attempt.attitude)
        snaps = beast.luck() < chance
        beast.rapport.snaps_at = me if snaps else None
        beast.record("turn_on" if snaps else "forbear", me, "AN-309", "", {"chance": chance})


def _chance_to_snap(beast: "Creature", attitude: int) -> float:
    nature = beast.nature
    if nature.motive == "rabid":
        return 1.0
    distress = 1.2 * is_hurt(beast) + 0.8 * is_trapped(beast) + 0.4 * (beast.morale.dread is not None)
    return logistic(boldness_of(beast) + 0.4 * nature.fierceness + distress + 0.2 - 0.9 * attitude)


def _toss(me: "Creature", beast: "Creature", food: Thing) -> None:
    """What it will not take from the hand, it may take from the ground. A hungry one does."""
    me.put_down(food, me.encounter.board.resized(beast.place, 1, beast.leaning))
    food.thrown = True
    me.record("toss", food, "AN-305")
    if beast.nature.motive in ("hungry", "starving"):
        beast.senses.known[food] = food.place
        _accept(beast, food)


def _accept(beast: "Creature", food: Thing) -> None:
    beast.rapport.morsel, beast.drives.mouthfuls, beast.drives.tried[food] = food, 0, True


def _release(me: "Creature", beast: "Creature") -> None:
    if beast.cart and beast in beast.cart.team:
        unhitch(me, beast)
        return
    bound = [name for name in _BINDINGS if name in beast.conditions and not beast.holders]
    roped = beast.anchor is not None and (isinstance(beast.anchor, Place) or a.BLINDFOLDED not in bound)
    for name in bound:
        beast.conditions.remove(name)
    if roped:
        me.encounter.control.unrope(beast)
    if (bound or roped) and not beast.nature.tame and attitude_toward(beast, me) < a.HELPFUL:
        beast.rapport.tolerant, beast.nature.anger = False, _SET_FREE
    cause = "blindfold" if bound == [a.BLINDFOLDED] and not roped else "trap" if bound else "rope" if roped else "loose"
    me.record("set_free", beast, "AN-308", cause)


def _scare(me: "Creature", beast: "Creature") -> bool:
    """No game has a check for this. The animal weighs the person up, as it would any threat."""
    nature, found = beast.nature, appraise(beast)
    odds = might(beast) / with_backing(beast, me, beast.senses.located, emboldened=True)
    stakes = stakes_of(beast, me, found.kin, bool(young_of(beast, found.kin)), False)
    firmness = temper_toward(beast, me, odds, stakes, False) + nature.hungry + 2 * nature.starving
    firmness += 1.5 * (beast.handler is not None and beast.handler is not me) + beast.rapport.refused.count(a.SCARES)
    heedless = beast.spec.fearless or beast.reckless or nature.motive == "rabid"
    chance = 0.0 if heedless else logistic(round(1.0 - firmness + nature.boldness - boldness_of(beast), 3))
    scared = beast.luck() < chance
    _tell(me, beast, a.SCARES, Response(int(scared), "AN-306", chance=chance))
    rapport = beast.rapport
    sway(beast, me, min(attitude_toward(beast, me), a.INDIFFERENT), won=False)
    rapport.drawn_to, rapport.morsel, rapport.settled_until = None, None, 0
    rapport.scared_by = me if scared else None
    if scared:
        break_off(beast)
        nature.heeded = None
        if not beast.morale.dread:
            beast.morale.frighten(me.place)
    else:
        rapport.refused += (a.SCARES,)
        nature.anger += _PROVOKED
    return scared


def drop_approach(me: "Creature", intent: Intent) -> bool:
    me.rapport.stop_trying()
    return True


APPROACHING: Final[dict[str, Resolver]] = by_verb(approach, drop_approach)
