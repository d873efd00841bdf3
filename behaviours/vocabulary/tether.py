"""The words that only the tether tree uses."""

from collections.abc import Callable
from itertools import islice
from math import inf
from typing import Any

from ...model.engine.movement.height import can_get_at
from ...model.engine.movement.walking import has_room
from ...model.scene.intents import Intent, Reason
from ...model.space.places import Place
from ...model.space.routes import HERE, Route
from ...model.systems.tether import shooting, tether
from ...model.systems.tether.attacks import allies_engaging
from ...model.systems.tether.creature import TetherCreature
from ...model.systems.tether.movement import move_length, plan, way_to
from ...model.systems.tether.states import ACTIVE, DOWNED, OUT_OF_ACTION
from ..tree.words import Vocabulary
from .actions import at_once
from .foes import chosen_foe, closest, lead

words = Vocabulary(actions=dict.fromkeys(("aim", "brace", "hide", "quit the table", "recover", "stand by"), at_once))

_PLACES_WEIGHED = 600
"""How many of the nearest places a Companion considers when it looks for somewhere to be."""


@words.condition(fixed=True)
def companion(me: TetherCreature) -> bool:
    """It starts on a Handler's tether."""
    return me.spec.handler is not None


@words.condition("word", fixed=True)
def ability(name: str, me: TetherCreature) -> bool:
    """Its profile has this ability."""
    return name in me.abilities


@words.condition(fixed=True)
def fights_in_melee(me: TetherCreature) -> bool:
    """It has a melee attack."""
    return me.armed


@words.condition(fixed=True)
def shoots(me: TetherCreature) -> bool:
    """It has a ranged attack."""
    return me.shoots


@words.condition(fixed=True)
def handler_shoots(me: TetherCreature) -> bool:
    """Its Handler has a ranged attack."""
    return me.spec.handler is not None and bool(me.encounter.named[me.spec.handler].shoots)


@words.condition()
def prompted(me: TetherCreature) -> object:
    """It is being asked out of turn."""
    return me.prompt


@words.condition("word")
def prompt_is(prompt: str, me: TetherCreature) -> bool:
    """What it is being asked about is handler down, wounds, felled or pass."""
    return me.prompt == prompt


@words.condition()
def downed(me: TetherCreature) -> bool:
    """It is Downed."""
    return me.state == DOWNED


@words.condition()
def engaged(me: TetherCreature) -> object:
    """An Active foe is within an inch."""
    return me.engaged


@words.condition()
def free_to_move(me: TetherCreature) -> bool:
    """Its Handler is Downed, and it has not yet taken the move that this allows."""
    return me.free_move


@words.condition()
def sole_witness(me: TetherCreature) -> bool:
    """It has located a foe that a wall hides from its Handler."""
    return me.handler is not None and any(foe.line_to(me.handler).barrier for foe in me.senses.foes)


@words.condition()
def able_to_hide(me: TetherCreature) -> bool:
    """It may Hide where it stands, and is not Hidden already."""
    return shooting.may_hide(me)


@words.condition()
def under_distant_fire(me: TetherCreature) -> bool:
    """It is answering a shot from so far off that Hiding would stop the next."""
    return (
        me.reacting
        and me.combat.assailant is not None
        and me.line_to(me.combat.assailant).distance > shooting.HIDDEN_BEYOND
    )


@words.condition()
def facing_a_charge(me: TetherCreature) -> bool:
    """It has one action left, no Companion to bring up, and a foe in range to Charge it who is free to do so."""
    foe = me.senses.nearest
    if me.actions != 1 or me.beasts or me.reacting or foe is None or me.senses.nearest_distance > foe.pace + 1:
        return False
    return foe.armed and not (foe.state or foe.shoots or foe.idle or foe.handler or foe.morale.dread or foe.pinned_by())


@words.target
def foe_at_grips(me: TetherCreature) -> Any:
    """The Active foe within an inch that its `targets` picks, or else the one that it is already fighting."""
    picked = me.combat.opponent if me.spec.targets == "nearest" else chosen_foe(me)
    return picked if picked in me.engaged else me.engaged[0] if me.engaged else None


def _fallen(me: TetherCreature) -> list[TetherCreature]:
    stunned = [foe for foe in me.fight.stunned if foe in me.senses.fallen and foe in me.enemies]
    return [foe for foe in me.senses.foes if foe.state] + stunned


@words.target
def fallen_foe(me: TetherCreature) -> Any:
    """The closest foe that it knows to be Downed or Stunned."""
    return closest(me, _fallen(me))


@words.target
def foe_at_its_mercy(me: TetherCreature) -> Any:
    """A Downed or Stunned foe within an inch. The Downed come first, since they would bar a Mercy Kill on another."""
    if me.senses.nearest_distance > 1 and not me.fight.stunned:
        return None
    return next((foe for foe in _fallen(me) if me.line_to(foe).touch <= 1), None)


@words.target
def standing_foe(me: TetherCreature) -> Any:
    """The foe that its `targets` picks, which is by default the closest that is Active."""
    nearest, choice = me.senses.nearest, me.spec.targets
    if choice == "helpless":
        return fallen_foe(me) or nearest
    if choice != "nearest":
        return chosen_foe(me)
    return closest(me, [foe for foe in me.senses.foes if not foe.state]) if nearest and nearest.state else nearest


def _is_clean(me: TetherCreature, foe: TetherCreature) -> bool:
    return bool(me.encounter.options["shoot_into_melee"]) or not allies_engaging(me, foe)


@words.target
def mark(me: TetherCreature) -> Any:
    """The foe to shoot, Active ones first. Scout's Eye adds those that only its Companion sees."""
    marks = [foe for foe in (*me.senses.foes, *me.spotted) if foe.up and me.can_shoot(foe) and _is_clean(me, foe)]
    if me.spec.targets != "nearest" and (picked := standing_foe(me)) in marks:
        return picked
    return closest(me, [foe for foe in marks if foe.state == ACTIVE] or marks)


@words.target
def wary_mark(me: TetherCreature) -> Any:
    """Its mark, if there is time to Aim and every shot would give that foe a free action."""
    foe = mark(me) if me.actions > 1 else None
    return foe if foe and shooting.would_react(foe, me) else None


@words.target
def stunned_friend(me: TetherCreature) -> Any:
    """The closest Stunned friend in sight. While foes stand, it has to be within a move and they have to be farther."""
    if not me.fight.stunned:
        return None
    threat = min((me.line_to(foe).distance for foe in me.senses.foes if not foe.state), default=inf)
    if threat <= me.pace + 1:
        return None
    reach, vision = me.pace + 1 if threat < inf else inf, me.senses.vision
    friends = [each for each in me.fight.stunned if each.side == me.side and not me.line_to(each).barrier]
    return closest(me, [each for each in friends if me.line_to(each).distance <= min(reach, vision[each.place.index])])


def _is_open(me: TetherCreature, route: Route | None) -> bool:
    """Whether it could make a start along a route."""
    return route is not None and plan(me, route, me.pace, not me.engaged, me.tie.get("in_contact", True))[0] > 0


def _by_urgency(me: TetherCreature) -> list[TetherCreature]:
    """Active foes first, and of those whoever is at its Handler's throat."""
    foes = me.senses.foes + [foe for foe in _fallen(me) if not foe.up] if me.fight.stunned else me.senses.foes
    if me.handler is None or not foes:
        return []
    lines, reach = me.encounter.layout.lines[me.handler.place], me.tether + (me.ranged.farthest if me.ranged else 1.5)
    near = [foe for foe in foes if lines[foe.place].distance <= reach]
    if len(near) <= 1:
        return near
    return sorted(near, key=lambda foe: (foe.state, lines[foe.place].touch > 1, me.line_to(foe).distance))


@words.target
def way_to_a_foe(me: TetherCreature) -> Any:
    """A foe that it could engage without leaving its tether, and the way there."""
    for foe in _by_urgency(me):
        if _is_open(me, route := tether.way_inside(me, foe.place, 1, True)):
            return foe, route
    return None


@words.target
def way_to_a_shot(me: TetherCreature) -> Any:
    """A foe that it could get within range of without leaving its tether, and the way there."""
    reach = me.ranged.farthest if me.ranged else 0
    for foe in _by_urgency(me):
        if foe.up and _is_clean(me, foe) and _is_open(me, route := tether.way_inside(me, foe.place, reach, False)):
            return foe, route
    return None


@words.target
def way_to_an_object(me: TetherCreature) -> Any:
    """The closest scenario object that its tether lets it get to, and the way there."""
    return next(((thing, route) for thing, route in tether.objectives(me) if _is_open(me, route)), None)


@words.target
def way_to_its_handler(me: TetherCreature) -> Any:
    """Its Handler, and a move that gets it back inside its tether or nearer to it."""
    way = tether.way_back(me, me.handler) if me.handler else None
    return way and (me.handler, me.paths.along(me.place, way[0].steps[: way[1][0]]))


def _way_to_a_place(me: TetherCreature, suits: Callable[[Place], object]) -> Any:
    """The nearest free place inside its tether that suits it, and the way there."""
    for place in islice(me.paths.outward(me.place), _PLACES_WEIGHED):
        free = me.tethered_at(place) and has_room(me, place) and not me.foes_at(place)
        if free and suits(place) and _is_open(me, route := way_to(me, place, 0)):
            return place, route
    return None


@words.target
def way_to_cover(me: TetherCreature) -> Any:
    """The nearest place inside its tether at which it could Hide from a foe who shoots, and the way there."""
    if "hidden" in me.conditions or not me.can_hide or not any(foe.shoots for foe in me.senses.foes):
        return None
    scenery = me.fight.scenery[me.encounter.layout]
    return _way_to_a_place(me, lambda place: scenery[place])


@words.target
def way_to_a_view(me: TetherCreature) -> Any:
    """A place inside its tether that overlooks its last sign of a foe, or else ground that it has not yet seen."""
    lines, lost = me.encounter.layout.lines, lead(me)
    if lost and lines[where := me.senses.known[lost]][me.place].barrier:
        return _way_to_a_place(me, lambda place: not lines[where][place].barrier)
    seen_from = [lines[place] for place in (me.place, *me.perches)]
    return _way_to_a_place(me, lambda place: all(each[place].barrier for each in seen_from))


@words.target
def object_at_hand(me: TetherCreature) -> Any:
    """A scenario object within an inch."""
    return next((thing for thing in me.encounter.things if thing.loose and me.line_to(thing).touch <= 1), None)


@words.action
def advance(me: TetherCreature, way: tuple[Any, Route], reason: Reason) -> Intent:
    """Take a way that keeps inside its tether."""
    return Intent(reason, *way)


@words.action
def attack(me: TetherCreature, target: TetherCreature, reason: Reason) -> Intent | None:
    """Strike the target if it is within an inch, shoot if there is a shot, and otherwise close with it."""
    if me.state or target.gone or target.state == OUT_OF_ACTION:
        return None
    armed = me.armed and can_get_at(me, target)
    if armed and me.line_to(target.place).touch <= 1:
        return Intent(reason, target, HERE)
    if me.shoots and me.can_shoot(target) and (reason.manner == "scripted" or _is_clean(me, target)):
        return Intent(reason, target)
    route = way_to(me, target.place, 1 if armed else 3) if armed or me.shoots else None
    if route is None or not route.steps:
        return None
    if me.engaged and (pinned := me.pinned_by()) and not plan(me, route, move_length(me), engaging=False)[0]:
        # No Retreat along that way could end clear of foes, so it has to deal with the one that it is engaged with.
        return Intent(reason, pinned[0], HERE) if me.armed and reason.manner != "scripted" else None
    return Intent(reason, target, route)


@words.action
def help_up(me: TetherCreature, friend: TetherCreature, reason: Reason) -> Intent | None:
    """Go to a fallen friend, and Help them."""
    route = way_to(me, friend.place, 1)
    return Intent(reason, friend, route) if route else None
