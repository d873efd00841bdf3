"""Creatures that come on late, get back on their feet, vanish, or go over an edge."""

from typing import TYPE_CHECKING

from ...space.places import Place
from ...space.terrain import Terrain
from .height import plummet
from .walking import has_room, occupy, set_down, vacate

if TYPE_CHECKING:
    from ..creature import Creature

OFFSTAGE, OVER_THE_EDGE, VANISHED = "offstage", "over the edge", "vanished"
_RUSH = 3
"""Steps after which a creature has too much way on to stop short."""


def wait_offstage(me: "Creature") -> None:
    vacate(me)
    me.up, me.gone = False, True
    me.conditions.add(OFFSTAGE)
    me.record("offstage")


def arrive(me: "Creature", place: Place | None) -> None:
    """Its mount, its rider and its beasts come with it. Those who come to a fight know where it is."""
    if OFFSTAGE not in me.conditions:
        return None
    if me.mount and OFFSTAGE in me.mount.conditions:
        return arrive(me.mount, place)
    me.up, me.gone = True, False
    me.conditions.remove(OFFSTAGE)
    me.encounter.stirred = True
    if me.mount:
        me.place = me.mount.place
        me.record("placed", None, "", "", (me.place,))
    else:
        set_down(me, place or me.place)
    me.orders.post, me.trail = me.place, [me.place]
    me.record("arrive", None, "AN-50", "scene")
    for foe in me.nearby.enemies if me.encounter.combat else ():
        if foe.up and not foe.hiding:
            me.senses.learn(foe, foe.place, "battle")
    for other in ([me.rider] if me.rider else []) + [beast for beast in me.beasts if beast.spec.offstage == "led"]:
        arrive(other, place)
    return None


def rise(me: "Creature", rule: str) -> None:
    """Come back into the fight."""
    if me.up or me.gone or "dead" in me.conditions or "surrendered" in me.conditions:
        return
    me.up, me.dying = True, False
    me.conditions.remove("unconscious")
    me.conditions.remove("down")
    if me.mount:
        me.mount.guided = True
    elif has_room(me, me.place):
        occupy(me, me.place)
    else:
        set_down(me, me.place)
    me.record("rise", None, rule)
    for other in me.encounter.creatures:
        other.senses.fallen.discard(me)


def vanish(me: "Creature", rule: str, cause: str) -> None:
    """A summoned creature ends, which counts as a fall and leaves no body."""
    if not me.gone:
        me.record("vanish", None, rule, cause)
        me.height = 0.0
        me.fall(rule, VANISHED)
        me.dying, me.gone = False, True
        me.conditions.add(VANISHED)


def knock_back(attacker: "Creature", target: "Creature") -> None:
    """A blow from something far bigger may carry a creature at the edge over it."""
    body, board = target.mount or target, target.encounter.board
    beyond = board.beyond(attacker.place, body.place)
    at_the_edge = any(board.ground[cell] == Terrain.DROP for cell in beyond) and not body.flies and not body.gone
    if at_the_edge and attacker.profile.bulk > body.profile.bulk and attacker.line_to(body).touch <= attacker.reach:
        chance = target.encounter.options["knock_over"]
        _risk(body, min(1, chance * (attacker.profile.bulk - body.profile.bulk)), attacker, "blow")
    elif board.relief.raised and attacker.profile.bulk > body.profile.bulk and not (body.flies or body.gone):
        _knock_off_ledge(attacker, body, beyond)


def _knock_off_ledge(attacker: "Creature", body: "Creature", beyond: list[int]) -> None:
    """Only a creature of one cell can lose its footing so (AN-205)."""
    board = body.encounter.board
    if body.place.size > 1 or len(beyond) != 1 or attacker.line_to(body).touch > attacker.reach:
        return
    below = body.paths.at[beyond[0]]
    cells = board.relief.level(body.place) - board.relief.level(below)
    if cells <= 1 or body.line_to(below).barrier or not (body.paths.fits(below) and has_room(body, below)):
        return
    chance = min(1.0, body.encounter.options["knock_over"] * (attacker.profile.bulk - body.profile.bulk))
    if body.luck() >= chance:
        body.record("teeter", attacker, "AN-45", "blow", {"chance": chance})
        return
    vacate(body)
    body.place = below
    if body.up:
        occupy(body, below)
    body.record("placed", None, "", "", (below,))
    for each in (body.rider,) if body.rider else body.passengers:
        vacate(each)
        each.place = below
        each.record("placed", None, "", "", (below,))
    plummet(body, cells)


def overshoot(body: "Creature", steps: tuple[Place, ...]) -> None:
    """A beast in a blind rush may fail to pull up at an edge that lies dead ahead."""
    board, (before, end) = body.encounter.board, steps[-2:] if len(steps) >= _RUSH else (body.place, body.place)
    x, y = 2 * end.x - before.x, 2 * end.y - before.y
    if before is not end and board.holds(x, y, end.size) and board.has(board.places[x, y, end.size], Terrain.DROP):
        _risk(body, body.encounter.options["overshoot"], None, "rush")


def _risk(body: "Creature", chance: float, source: "Creature | None", cause: str) -> None:
    if body.luck() >= chance:
        body.record("teeter", source, "AN-45", cause, {"chance": chance})
        return
    fallers = (body, body.rider) if body.rider else (body,)
    for me in fallers:
        me.record("plunge", source, "AN-45", cause, {"chance": chance})
    if body.rider:
        body.encounter.control.unseat(body.rider)
    vacate(body)
    for me in fallers:
        me.carrying = ()
        me.suffer(me.encounter.options["drop_damage"].roll(me.dice), None, "AN-45", "fall")
        me.fall("AN-45", OVER_THE_EDGE)
        me.gone = True
        me.conditions.add(OVER_THE_EDGE)
