"""The words that only the pets tree uses."""

from typing import Any

from ...model.intents import Intent, Reason
from ...model.moving import ways
from ...model.rules.pets.actor import Actor
from ...model.rules.pets.errands import HOME
from ...model.rules.pets.keeping import FRIENDLY
from ...model.rules.pets.orders import way_home
from ...model.rules.pets.patience import threats
from ...model.rules.pets.shelter import bold, is_menaced, way_to_shelter
from ...model.space.places import Place
from ...model.space.routes import HERE
from ..vocabulary import Vocabulary
from . import foes
from .actions import at_arms_length, at_once

words = Vocabulary(
    actions={
        **dict.fromkeys(("make noise", "settle", "turn for home"), at_once),
        **dict.fromkeys(("haul", "heave"), at_arms_length),
    }
)


@words.condition(fixed=True)
def a_pet(me: Actor) -> bool:
    """It has an owner, and is no mount or pack animal."""
    return me.pet


@words.condition(fixed=True)
def stowed(me: Actor) -> bool:
    """It is in a bag or on a lead."""
    return me.stowed


@words.condition(fixed=True)
def trained(me: Actor) -> bool:
    """It knows at least one command."""
    return bool(me.role.knows)


@words.condition(fixed=True)
def the_ally(me: Actor) -> bool:
    """It is the one pet of its owner's that takes part in a fight."""
    return me.ally


@words.condition()
def hostile(me: Actor) -> bool:
    """Its Standing is Hostile."""
    return me.hostile


@words.condition()
def fond(me: Actor) -> bool:
    """Its Standing is Friendly or Loved."""
    return bool(me.tie["strength"] >= FRIENDLY)


@words.condition()
def smarting(me: Actor) -> bool:
    """It has been hurt, and given no order since."""
    return me.smarting


@words.condition()
def in_danger(me: Actor) -> bool:
    """It has been attacked, or a foe is within warning_feet, or within alarm_feet once a fight has begun."""
    encounter = me.encounter
    near = encounter.cells["alarm_feet" if encounter.combat else "warning_feet"]
    return me.fighting or any(me.line_to(foe).distance <= near for foe in threats(me))


words.condition()(is_menaced)
words.condition()(bold)


@words.condition()
def home_beset(me: Actor) -> bool:
    """A foe that it has located is within warning_feet of its home."""
    home, near = me.role.home, me.encounter.cells["warning_feet"]
    return home is not None and any(foe.line_to(home).sight <= near for foe in threats(me))


@words.condition()
def homeward_bound(me: Actor) -> bool:
    """It has given up a search, and is not yet home."""
    return me.haunt is HOME


@words.condition()
def needs_a_hand(me: Actor) -> bool:
    """What it was told to push is too much for it alone, and its owner stands by to push too."""
    thing, owner = me.task and me.task.target, me.handler
    return bool(thing and owner and owner.up and not me.can_bear(thing) and owner.line_to(thing).touch <= 1)


@words.condition()
def sent_home(me: Actor) -> bool:
    """Its task names home, or names nothing."""
    return me.task is not None and me.task.target in (None, me.role.home)


@words.target
def haunt(me: Actor) -> Any:
    """What it was last sent to, for as long as it keeps to that."""
    return me.haunt if isinstance(me.haunt, Place) or me.haunt in me.senses.known else None


@words.target
def anchor(me: Actor) -> Any:
    """What it keeps near: its haunt, or else its owner, or else where it stands."""
    return (me.haunt and haunt(me)) or (me.handler if me.handler in me.senses.known else me.place)


@words.target
def addressee(me: Actor) -> Any:
    """Whom or where its load is for, if it has an idea where that is."""
    target = (me.task and me.task.to) or me.handler
    return target if isinstance(target, Place) or target in me.senses.known else None


@words.target
def unseen_addressee(me: Actor) -> Any:
    """The person whom its load is for, while it only has an idea where they are."""
    target = addressee(me)
    return None if isinstance(target, Place) or me.senses.locates(target) else target


@words.target
def search_ground(me: Actor) -> Any:
    """The middle of the area that it was told to search."""
    task = me.task
    return task and (task.to or me.senses.known.get(task.target, task.target) or me.post)


@words.target
def door(me: Actor) -> Place | None:
    """Where it has to stand to open the door that it was sent to, while that is shut."""
    return me.doorway.near_side if me.doorway and me.doorway.door in me.encounter.layout.shut else None


@words.target
def strayed_pet(me: Actor) -> Actor | None:
    """One of its pets that is in contact with no order, and is hurt, after food or far off."""
    for pet in me.beasts:
        idle = pet.pet and pet.task is None and pet.haunt is None and pet.tie["in_contact"] and pet not in me.ordered
        if idle and (pet.smarting or pet.temptation or me.line_to(pet).distance > me.encounter.cells["warning_feet"]):
            return pet
    return None


@words.target
def worthy_foe(me: Actor) -> Any:
    """The foe that its `targets` picks. A pet is worth a blow only if it is in reach, and no other foe is."""
    foe = foes.chosen_foe(me)
    if foe is None or not foe.pet or _hunts_pets(me):
        return foe
    other = foes.closest(me, threats(me))
    return foe if me.line_to(foe).touch <= me.reach and not (other and me.line_to(other).touch <= me.reach) else other


@words.target
def worthy_reachable_foe(me: Actor) -> Actor | None:
    """The closest of a few foes, pets aside, that it can get any nearer to."""
    near = sorted(threats(me), key=lambda foe: me.line_to(foe).distance)[:4]
    return next((foe for foe in near if ways.approach(me, foe.place, me.reach)), None)


@words.target
def worthy_lead(me: Actor) -> Any:
    """The closest foe that it has lost sight of, unless that is only a pet and no sound of it is to be heard."""
    foe = foes.lead(me)
    if foe is None or not foe.pet or _hunts_pets(me):
        return foe
    senses = me.senses
    lost = [each for each in me.enemies if senses.has_lost(each)]
    leads = [each for each in lost if not each.pet] or [each for each in lost if each in senses.hunches]
    return foes.nearest_sign(me, leads)


def _hunts_pets(me: Actor) -> bool:
    return me.role.targets in ("animal", "weakest")


@words.action
def shelter(me: Actor, target: Any, reason: Reason) -> Intent | None:
    """Get as near to the target as it can while keeping clear of foes. It fails once there."""
    route = way_to_shelter(me, target)
    return Intent(reason, target, route) if route and route.steps else None


@words.action
def go_home(me: Actor, target: Any, reason: Reason) -> Intent | None:
    """Make for home. It fails if there is no way."""
    route = way_home(me)
    return Intent(reason, me.role.home, route) if route else None


@words.action
def search(me: Actor, target: Place, reason: Reason) -> Intent | None:
    """Get close to a place, and search the area round it."""
    route = ways.approach(me, target, 2)
    return Intent(reason, target, route) if route else None


@words.action
def open_(me: Actor, target: Place, reason: Reason) -> Intent | None:
    """Go to a place, and open the door beside it."""
    route = ways.approach(me, target, 0)
    return Intent(reason, target, route) if route and (route is HERE or route.steps[-1] is target) else None
