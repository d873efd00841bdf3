"""What comes of the intents that only a pet has. Each says whether to ask the tree again."""

from math import inf
from typing import TYPE_CHECKING, Any

from ...engine.actions import actions
from ...engine.movement.walking import swing_open
from ...engine.senses.detection import BATTLE
from ...engine.things import Thing
from ...scene.intents import Intent, Resolver, by_verb
from ...space.routes import HERE
from ..d20_family.profile import modifier
from ..dnd5e.attacks import check
from .orders import is_up_to_a_door
from .patience import leave_off, let_go

if TYPE_CHECKING:
    from .creature import PetsCreature


def finish(me: "PetsCreature", intent: Intent) -> bool:
    leave_off(me, intent.reason.manner, intent.reason.rule)
    return True


def settle(me: "PetsCreature", intent: Intent) -> bool:
    """It has got where it was sent, and keeps to that for good or for as long as it would sit."""
    for_good = intent.reason.manner == "for good"
    me.haunt = intent.target
    me.haunt_until = inf if for_good else me.encounter.round + me.encounter.options["sit_rounds"]
    me.end_task("arrived", intent.reason.rule)
    return False


def turn_for_home(me: "PetsCreature", intent: Intent) -> bool:
    """It keeps hold of anything that it was to deliver."""
    me.end_task("lost", intent.reason.rule)
    me.haunt, me.haunt_until = HOME, inf
    return True


def go_home(me: "PetsCreature", intent: Intent) -> bool:
    route, rule = intent.route or HERE, intent.reason.rule
    if me.smarting and not me.morale.running:
        me.morale.running = True
        me.record("flee", me.senses.nearest, rule, "wounds")
    if not me.travel(route, intent.reason.manner) or not me.up:
        return False
    home = me.spec.home
    if home is None or me.line_to(home).touch <= 1:
        me.record("reach_home", None, rule, "" if home else "off the map")
        me.end_task("arrived", rule)
        me.haunt, me.haunt_until, me.went_home = home, inf, True
        me.morale.calm()
        if home is None:
            me.escape(rule)
    return False


def make_noise(me: "PetsCreature", intent: Intent) -> bool:
    if me.profile.call and me.effects.speaks:
        me.noise = BATTLE
        me.record("make_noise", None, intent.reason.rule, "", {"call": me.profile.call})
    me.end_task("done" if me.noise == BATTLE else "impossible", intent.reason.rule)
    return False


def haul(me: "PetsCreature", intent: Intent) -> bool:
    """Drag its load along, and leave it at the end."""
    if me.travel(intent.route or HERE, "hauling") and me.task:
        me.record("deliver", me.task.target, intent.reason.rule, "hauled", {"to": intent.target.name})
        let_go(me)
        me.end_task("done", intent.reason.rule)
    return False


def heave(me: "PetsCreature", intent: Intent) -> bool:
    """Lend its weight to its owner's Strength check, which shifts the thing by a cell."""
    thing, owner, task = intent.target, me.handler, me.task
    if not (owner and task and me.travel(intent.route or HERE, "") and me.act()):
        return False
    options, paths = me.encounter.options, me.paths
    lent = options["tiny_push" if me.profile.bulk < -1 else "small_push" if me.profile.bulk < 0 else "medium_push"]
    die, bonus, dc = check(owner), modifier(owner.profile.strength) + lent, options["push_dc"]
    route = paths.routes[thing.place, task.to or owner.place]
    shifts = die + bonus >= dc and route is not None
    figures = {"owner": owner.name, "roll": die, "bonus": bonus, "dc": dc}
    me.record("heave", thing, "PT-63", "shifts" if shifts else "sticks", figures)
    if shifts and route and route.steps:
        thing.place = route.steps[0]
        me.record("let_go", thing, "", "", (thing.place,))
    me.end_task("done" if shifts else "failed", intent.reason.rule)
    return False


def open_up(me: "PetsCreature", intent: Intent) -> bool:
    doorway = me.doorway
    if doorway and me.travel(intent.route or HERE, "") and me.place is doorway.near_side and me.act():
        gives = not doorway.door.locked and is_up_to_a_door(me)
        if gives and doorway.door in me.encounter.layout.shut:
            swing_open(me, doorway.door)
        me.end_task("done" if gives else "impossible", intent.reason.rule)
    return False


def search(me: "PetsCreature", intent: Intent) -> bool:
    """One check for the whole area, once it is there."""
    owner, task, options = me.handler, me.task, me.encounter.options
    if not (owner and task and me.travel(intent.route or HERE, "") and me.up and me.act()):
        return False
    sought, profile = _sought(me, task.target, intent.target), me.profile
    bonus = max(profile.perception, profile.survival, modifier(profile.wisdom)) + owner.profile.proficiency
    die, dc = check(me, keen=True), options["find_dc"]
    figures = {"roll": die, "bonus": bonus, "dc": dc}
    me.record("apply", None, "PT-101")
    if sought is None or die + bonus < dc:
        me.record("search", None, "PT-66", "", figures)
        me.end_task("failed", "PT-66")
        return False
    me.found += (sought,)
    me.senses.known[sought] = sought.place
    me.record("find", sought, "PT-66", "" if sought is task.target else "fancy", figures)
    me.end_task("found", "PT-66")
    me.haunt, me.haunt_until = sought, me.encounter.round + options["sit_rounds"]
    return False


def _sought(me: "PetsCreature", sample: Any, area: Any) -> Any:
    """What there is to find in the area. With no sample, that is whatever food takes its fancy."""
    encounter, diet = me.encounter, me.profile.diet
    if sample is None or sample is sample.place:
        there = [food for food in encounter.foods if "anything" in (diet, food.food) or food.food == diet]
    else:
        there = [sample]
    for each in there:
        present = each.loose if isinstance(each, Thing) else not each.gone
        if present and encounter.layout.carries(area, each.place, encounter.cells["search_feet"]):
            return each
    return None


HOME = "home"
"""A pet's haunt while it is still on the way there."""
RESOLVERS: dict[str, Resolver] = {
    **actions.RESOLVERS,
    "shelter": actions.go,
    "open": open_up,
    **by_verb(finish, go_home, haul, heave, make_noise, search, settle, turn_for_home),
}
