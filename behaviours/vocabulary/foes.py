"""Targets among those on other sides. Each gives None when there is no such creature."""

from typing import Any, Final, TypeVar

from ...model.engine.creature import Creature
from ...model.engine.drives.hunting import is_edible
from ...model.engine.movement import approach
from ...model.engine.movement.height import can_get_at
from ..tree.words import Vocabulary

C = TypeVar("C", bound=Creature)
words = Vocabulary()

_OUT_OF_REACH: Final = 1e6
"""Puts a foe that is too high or too deep after every other."""


def closest(me: Creature, others: list[C]) -> C | None:
    """It keeps to the foe that it is fighting while that is as good as any, and so does not dither."""
    lines, best, least = me.encounter.layout.lines[me.place], None, 1e18
    for other in others:
        distance = lines[other.place].distance - (1.5 if other is me.combat.opponent else 0.0)
        if other.height and not (me.shoots or can_get_at(me, other)):
            distance += _OUT_OF_REACH
        if distance < least:
            best, least = other, distance
    return best


def if_in_reach(me: Creature, foe: C | None) -> C | None:
    return foe if foe and me.line_to(foe).touch <= me.reach else None


def nearest_sign(me: Creature, lost: list[C]) -> C | None:
    """The one whose last known place is closest."""
    best, least = None, 0
    for other in lost:
        gap = me.place.gap(me.senses.known[other])
        if best is None or gap < least:
            best, least = other, gap
    return best


@words.target
def nearest_foe(me: Creature) -> Creature | None:
    """The closest foe that it has located."""
    return me.senses.nearest


@words.target
def fair_game(me: Creature) -> Any:
    """The closest foe that it would go for unprovoked."""
    foes = me.senses.foes
    return closest(me, [foe for foe in foes if me.will_attack(foe)]) if foes else None


@words.target
def prey(me: Creature) -> Any:
    """The closest fair game that is at most one size larger, or two for a pack hunter."""
    largest = me.profile.bulk + 1 + ("pack" in me.profile.instincts)
    return closest(me, [foe for foe in me.senses.foes if foe.profile.bulk <= largest and me.will_attack(foe)])


@words.target
def unwary_prey(me: Creature) -> Any:
    """Prey that is more than a move away, and is not watching it."""
    quarry = prey(me)
    return quarry if quarry and me not in quarry.senses.foes and me.line_to(quarry).distance > me.pace else None


@words.target
def assailant(me: Creature) -> Creature | None:
    """Whoever last attacked it, if it can tell where they are."""
    foe = me.combat.assailant
    return foe if foe and foe.up and me.senses.locates(foe) else None


@words.target
def pursuer(me: Creature) -> Creature | None:
    """Whoever last attacked it, located or not, unless it has seen them fall or go."""
    foe = me.combat.assailant
    return foe if foe in me.senses.known and foe not in me.senses.fallen else None


@words.target
def opponent(me: Creature) -> Creature | None:
    """The foe that it has been fighting, unless that is running away."""
    foe = me.combat.opponent
    return foe if foe in me.senses.foes and foe and foe.up and not foe.morale.running else None


@words.target
def foe_in_reach(me: Creature) -> Creature | None:
    """A foe that it could strike from where it stands."""
    return if_in_reach(me, closest(me, me.senses.foes))


@words.target
def fair_game_in_reach(me: Creature) -> Creature | None:
    """A foe in reach that is fair game, or has attacked it."""
    foe = foe_in_reach(me)
    return foe if foe and (me.will_attack(foe) or foe is me.combat.assailant) else None


@words.target
def friends_foe(me: Creature) -> Any:
    """The closest fair game, or attacker in reach, that is trading blows with one of its own side."""
    side, recently = me.side, me.encounter.round - 1
    fighting = [
        foe
        for foe in me.senses.foes
        if (foe.combat.fought_round >= recently and foe.combat.opponent and foe.combat.opponent.side == side)
        or (foe.combat.struck_round >= recently and foe.combat.assailant and foe.combat.assailant.side == side)
    ]
    if not fighting:
        return None
    upon_it = if_in_reach(me, me.combat.assailant)
    return closest(me, [foe for foe in fighting if foe is upon_it or me.will_attack(foe)])


@words.target
def unnatural_foe(me: Creature) -> Creature | None:
    """A foe that it shies from, and has not yet given warning of."""
    return next((foe for foe in me.senses.foes if not me.will_attack(foe) and foe not in me.watch.warned), None)


@words.target
def unannounced_foe(me: Creature) -> Creature | None:
    """A foe that it has located, or has growled at and still senses, and has not yet given warning of."""
    sensed = me.senses.foes + [other for other in me.senses.suspected if other in me.watch.growled]
    return next((foe for foe in sensed if foe not in me.watch.warned), None)


@words.target
def suspect(me: Creature) -> Creature | None:
    """A foe that it has only heard or smelt, and has not yet growled at."""
    suspected = [other for other in me.senses.suspected if other in me.nearby.enemies]
    return next((other for other in suspected if other not in me.watch.growled and other not in me.watch.warned), None)


@words.target
def lingerer(me: Creature) -> Creature | None:
    """A foe that it has growled at and still senses, and of whom it has not yet given warning."""
    senses = me.senses
    return next(
        (
            foe
            for foe in me.watch.growled
            if foe not in me.watch.warned and (foe in senses.suspected or foe in senses.foes)
        ),
        None,
    )


@words.target
def stranger_too_close(me: Creature) -> Creature | None:
    """A person of another side who is within 15 ft, and of whom it has not yet given warning."""
    people = [each for each in me.senses.located if each.up and each.kin is not me.kin and not each.spec.beast]
    near = [each for each in people if me.line_to(each).distance * me.encounter.feet <= 15]
    return closest(me, [each for each in near if each not in me.watch.warned])


@words.target
def prowler(me: Creature) -> Creature | None:
    """A foe that is sneaking about, or is near while its people sleep, and of whom it has not yet given warning."""
    foe = unannounced_foe(me)
    return foe if foe and (_friends_asleep(me) or (foe.hiding and not me.encounter.combat)) else None


@words.condition()
def alarm_wanted(me: Creature) -> bool:
    """No fight has begun, or one of its side is still asleep."""
    return not me.encounter.combat or _friends_asleep(me)


def _friends_asleep(me: Creature) -> bool:
    return any(friend.asleep for friend in me.encounter.sides[me.side])


@words.target
def kill(me: Creature) -> Creature | None:
    """The living prey that it has brought down."""
    prey = me.combat.opponent
    if prey and "surrendered" in prey.conditions:
        return None
    return prey if prey and prey in me.senses.fallen and not prey.gone and is_edible(prey) else None


@words.target
def lead(me: Creature) -> Any:
    """The foe whose last known place is closest, of those that it has lost sight of and might get at."""
    senses = me.senses
    return nearest_sign(me, [foe for foe in me.nearby.enemies if senses.has_lost(foe) and _is_worth_seeking(me, foe)])


def _is_worth_seeking(me: Creature, foe: Creature) -> bool:
    """One that it last sensed up a tree, or deep in water, is not."""
    return not foe.height or me.shoots or me.senses.known[foe] is not foe.place or can_get_at(me, foe)


@words.target
def chosen_foe(me: Creature) -> Any:
    """The foe that its `targets` picks. Whoever is at its throat comes before a choice that is out of reach."""
    senses, choice = me.senses, me.spec.targets
    foe = me.combat.opponent
    if choice == "nearest":
        return foe if foe and foe in senses.foes and me.line_to(foe).touch <= me.reach else senses.nearest
    pressing = assailant(me) if me.fighting else None
    pressing = pressing if pressing and me.line_to(pressing).touch <= me.reach else None
    if choice == "helpless":
        fallen = [each for each in me.nearby.enemies if each in senses.fallen and not _is_spared(each)]
        return pressing or closest(me, fallen) or closest(me, senses.foes)
    if choice == "weakest":
        least = min((each.hp for each in senses.foes), default=0)
        wanted = closest(me, [each for each in senses.foes if each.hp == least])
    else:
        wanted = closest(me, [each for each in senses.foes if (each.spec.beast if choice == "animal" else each.beasts)])
    if wanted and (not pressing or me.line_to(wanted).touch <= me.reach):
        return wanted
    return pressing or closest(me, senses.foes)


def _is_spared(foe: Creature) -> bool:
    return "dead" in foe.conditions or "surrendered" in foe.conditions


@words.target
def reachable_foe(me: Creature) -> Creature | None:
    """The closest of a few foes that it can get any nearer to."""
    return approach.closest_approachable(me, [foe for foe in me.senses.foes if can_get_at(me, foe)])


@words.target
def danger(me: Creature) -> Any:
    """What it fears, or else its assailant or the nearest foe."""
    if me.morale.dread:
        return me.morale.dread
    return (me.fighting and me.senses.known.get(me.combat.assailant)) or me.senses.nearest
