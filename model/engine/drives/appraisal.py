"""What an animal makes of those that it senses: which is its prey, which is its threat, and how pressing that is.

An appraisal rolls nothing and changes nothing, so a tree may ask for one as often as it likes.
"""

from typing import TYPE_CHECKING, Final

from .hunting import WORTH_A_RUSH, choose_prey
from .might import backers, kin_near, might, nearest_few, pooled, stands_firm, with_backing
from .nature import WATCH
from .rapport import tolerates
from .temper import FACES_A_HUNTER, STANDS, stakes_of, temper_toward
from .threats import is_hunter_of, is_rival, leaving_distance, menace

if TYPE_CHECKING:
    from ..creature import Creature

_KIN_FEET: Final = 60
_THROUGH_A_WALL: Final = 4
"""How many times as far off a threat seems, with a wall between."""
_NO_FIGHT: Final = -9.0
"""A temper so low that it will only leave."""
WARNS_AT: Final = 2
"""How many times the distance at which it defends itself."""


class Appraisal:
    def __init__(self, events: int) -> None:
        self.events = events
        """How long the log was when it was made."""
        self.kin: list[Creature] = []
        self.prey: Creature | None = None
        self.worth = 0.0
        self.threat: Creature | None = None
        self.rival = False
        self.too_near = False
        """The threat is inside the distance at which it leaves."""
        self.warning_range = False
        self.striking_range = False
        self.rushed = False
        """The threat is coming at it fast, is hunting it, or is a hunter and well inside its distance."""
        self.odds = 1.0
        self.temper = 0.0
        self.stakes: list[str] = []
        self.facing = False
        """Its threat is a hunter, which it means to face."""
        self.stays = False
        """It has a reason not to leave."""


def appraise(me: "Creature") -> Appraisal:
    nature, senses, events = me.nature, me.senses, len(me.encounter.log)
    latest: Appraisal | None = nature.appraisal
    if latest is not None and latest.events == events:
        return latest
    nature.appraisal = found = Appraisal(events)
    others = [
        each
        for each in senses.located + senses.suspected
        if each.up and (each.kin is not me.kin or each is me.combat.assailant)
    ]
    if me.rapport.tolerant:
        others = [each for each in others if not tolerates(me, each)]
    if others:
        others = nearest_few(me, others)
        found.kin = kin_near(me, int(_KIN_FEET / me.encounter.feet))
        if _would_hunt(me):
            found.prey, found.worth = choose_prey(me, others, found.kin)
        _find_threat(me, others, found)
    if found.threat is None and nature.rung > WATCH and nature.heeded in senses.fallen and not me.handler:
        _leave_victim(me, found)
    return found


def _would_hunt(me: "Creature") -> bool:
    nature = me.nature
    if nature.starving:
        return True
    fed = nature.has_a_stake or (nature.quarry is not None and nature.quarry in me.senses.fallen)
    return bool(nature.hunts) and not fed and me.encounter.round >= nature.rests_until and nature.rung <= WATCH


def young_of(me: "Creature", kin: list["Creature"]) -> list["Creature"]:
    """The one that its motive names, and any young of its own kind that are near."""
    if me.nature.young:
        return []
    named = me.spec.motive.target if me.nature.motive == "young" else None
    return [each for each in kin if each.name == named or (each.nature.young and each.profile.kind == me.profile.kind)]


def _find_threat(me: "Creature", others: list["Creature"], found: Appraisal) -> None:
    nature, young, prey = me.nature, young_of(me, found.kin), found.prey
    threat, its_menace, distance, most_urgent = None, 0.0, 0.0, 0.0
    for other in others:
        line = me.line_to(other)
        gap = line.distance
        for each in young:
            gap = min(gap, each.line_to(other).distance)
        gap *= _THROUGH_A_WALL if line.barrier else 1
        hunted = prey is not None and other.kin is prey.kin
        if hunted and (found.worth >= WORTH_A_RUSH or (gap > nature.defends_at and other is not me.combat.assailant)):
            continue
        weight = menace(me, other, bool(young))
        if weight and gap <= max(nature.watches_at * weight, WARNS_AT * nature.defends_at):
            # Whoever is upon it comes first. It keeps to the one that it heeds while that is about as pressing as any.
            urgency = (1.0 if gap <= nature.defends_at else weight) / (gap + 1) * (1.3 if other is nature.heeded else 1)
            urgency *= 100 if _is_attacker(me, other) else 1
            if urgency > most_urgent:
                threat, its_menace, distance, most_urgent = other, weight, gap, urgency
    if threat is not None:
        found.threat = threat
        found.rival = is_rival(me, threat)
        _judge_nearness(me, threat, its_menace, distance, bool(young), found)
        found.odds = _odds_against(me, threat, others, found.kin)
        _judge_stand(me, threat, bool(young), found)


def _is_attacker(me: "Creature", threat: "Creature") -> bool:
    return threat is me.combat.assailant and me.fighting


def _is_hunter(me: "Creature", threat: "Creature") -> bool:
    return is_hunter_of(me, threat) and not me.nature.hunts


def _judge_nearness(
    me: "Creature", threat: "Creature", weight: float, distance: float, with_young: bool, found: Appraisal
) -> None:
    """Fill in which of its distances the threat is inside, and whether it feels rushed."""
    nature, attacker = me.nature, _is_attacker(me, threat)
    defends_at = max(nature.defends_at * (2 if attacker else 1), float(me.reach))
    found.striking_range = distance <= defends_at or me.line_to(threat).touch <= me.reach
    found.warning_range = found.striking_range or distance <= WARNS_AT * defends_at
    closing = nature.closing(threat)
    rushed = attacker or threat.nature.is_after(me) or closing > 1.2 * threat.pace
    leaves_at = leaving_distance(me, weight, found.kin, rushed, with_young, found.prey is not None)
    found.too_near = distance <= leaves_at or found.striking_range
    found.rushed = rushed or (distance <= leaves_at / 2 and _is_hunter(me, threat))


def _odds_against(me: "Creature", threat: "Creature", others: list["Creature"], kin: list["Creature"]) -> float:
    helpers = [might(each) for each in kin if stands_firm(each)] if me.nature.faces_hunters or me.nature.hunts else []
    if _is_attacker(me, threat):  # once it comes to blows, people are rated as they are
        against = pooled(might(threat), [might(each) for each in backers(me, threat, others)])
    else:
        against = with_backing(me, threat, others, emboldened=True)
    return pooled(might(me), helpers) / against


def _judge_stand(me: "Creature", threat: "Creature", with_young: bool, found: Appraisal) -> None:
    """Fill in what it has at stake, its temper, and whether it has a reason to stay."""
    nature, kin = me.nature, found.kin
    found.stakes = stakes_of(me, threat, kin, with_young, found.striking_range)
    found.temper = _NO_FIGHT if nature.young else temper_toward(me, threat, found.odds, found.stakes, found.rival)
    lies_up = "wounds" in found.stakes and not _is_attacker(me, threat)
    anchored = (
        "den" in found.stakes or "food" in found.stakes or found.rival or lies_up or (with_young and nature.hides_young)
    )
    loyal = not nature.herds and _is_with_its_people(me, kin)
    bold = nature.faces_hunters and nature.fierceness + nature.boldness >= FACES_A_HUNTER
    found.facing = bold and _is_hunter(me, threat)
    guarded = (
        nature.flocks and not found.warning_range and any(each.nature.dangerous and stands_firm(each) for each in kin)
    )
    found.stays = loyal or guarded or found.facing or (anchored and found.temper >= STANDS)


def _is_with_its_people(me: "Creature", kin: list["Creature"]) -> bool:
    if me.handler:
        return me.senses.locates(me.handler)
    return me.spec.with_people and any(not each.nature.archetype and stands_firm(each) for each in kin)


def _leave_victim(me: "Creature", found: Appraisal) -> None:
    """Defence stops once the threat is down, and an animal with nothing to keep it there moves off."""
    nature, victim = me.nature, me.nature.heeded
    if victim and not nature.keeps_a_place:
        found.threat, found.temper = victim, _NO_FIGHT
        found.too_near = me.line_to(victim).distance <= max(nature.leaves_at / 2, 3.0)
