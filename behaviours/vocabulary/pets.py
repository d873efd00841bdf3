"""The words that only the pets tree uses."""

from typing import Any

from ...model.engine.movement import approach
from ...model.scene.intents import Intent, Reason
from ...model.space.places import Place
from ...model.space.routes import HERE
from ...model.systems.pets.creature import PetsCreature
from ...model.systems.pets.errands import HOME
from ...model.systems.pets.orders import way_home
from ...model.systems.pets.patience import threats
from ...model.systems.pets.schema import FRIENDLY
from ...model.systems.pets.shelter import bold, is_menaced, way_to_shelter
from ..tree.words import Vocabulary
from . import foes
from .actions import at_arms_length, at_once

words = Vocabulary(
    actions={
        **dict.fromkeys(("make noise", "settle", "turn for home"), at_once),
        **dict.fromkeys(("haul", "heave"), at_arms_length),
    }
)


@words.condition(fixed=True)
def a_pet(me: PetsCreature) -> bool:
    """It has an owner, and is no mount or pack animal."""
    return me.pet


@words.condition(fixed=True)
def stowed(me: PetsCreature) -> bool:
    """It is in a bag or on a lead."""
    return me.stowed


@words.condition(fixed=True)
def trained(me: PetsCreature) -> bool:
    """It knows at least one command."""
    return bool(me.spec.knows)


@words.condition(fixed=True)
def the_ally(me: PetsCreature) -> bool:
    """It is the one pet of its owner's that takes part in a fight."""
    return me.ally


@words.condition()
def hostile(me: PetsCreature) -> bool:
    """Its Standing is Hostile."""
    return me.hostile


@words.condition()
def fond(me: PetsCreature) -> bool:
    """Its Standing is Friendly or Loved."""
    return bool(me.tie.get("strength", 0) >= FRIENDLY)


@words.condition()
def smarting(me: PetsCreature) -> bool:
    """It has been hurt, and given no order since."""
    return me.smarting


@words.condition()
def in_danger(me: PetsCreature) -> bool:
    """It has been attacked, or a foe is within warning_feet, or within alarm_feet once a fight has begun."""
    encounter = me.encounter
    near = encounter.cells["alarm_feet" if encounter.combat else "warning_feet"]
    return me.fighting or any(me.line_to(foe).distance <= near for foe in threats(me))


words.condition()(is_menaced)
words.condition()(bold)


@words.condition()
def home_beset(me: PetsCreature) -> bool:
    """A foe that it has located is within warning_feet of its home."""
    home, near = me.spec.home, me.encounter.cells["warning_feet"]
    return home is not None and any(foe.line_to(home).sight <= near for foe in threats(me))


@words.condition()
def homeward_bound(me: PetsCreature) -> bool:
    """It has given up a search, and is not yet home."""
    return me.haunt is HOME


@words.condition()
def needs_a_hand(me: PetsCreature) -> bool:
    """What it was told to push is too much for it alone, and its owner stands by to push too."""
    thing, owner = me.task and me.task.target, me.handler
    return bool(thing and owner and owner.up and not me.can_bear(thing) and owner.line_to(thing).touch <= 1)


@words.condition()
def sent_home(me: PetsCreature) -> bool:
    """Its task names home, or names nothing."""
    return me.task is not None and me.task.target in (None, me.spec.home)


@words.target
def haunt(me: PetsCreature) -> Any:
    """What it was last sent to, for as long as it keeps to that."""
    return me.haunt if isinstance(me.haunt, Place) or me.haunt in me.senses.known else None


@words.target
def anchor(me: PetsCreature) -> Any:
    """What it keeps near: its haunt, or else its owner, or else where it stands."""
    return (me.haunt and haunt(me)) or (me.handler if me.handler in me.senses.known else me.place)


@words.target
def addressee(me: PetsCreature) -> Any:
    """Whom or where its load is for, if it has an idea where that is."""
    target = (me.task and me.task.to) or me.handler
    return target if isinstance(target, Place) or target in me.senses.known else None


@words.target
def unseen_addressee(me: PetsCreature) -> Any:
    """The person whom its load is for, while it only has an idea where they are."""
    target = addressee(me)
    return None if isinstance(target, Place) or me.senses.locates(target) else target


@words.target
def search_ground(me: PetsCreature) -> Any:
    """The middle of the area that it was told to search."""
    task = me.task
    return task and (task.to or me.senses.known.get(task.target, task.target) or me.orders.post)


@words.target
def door(me: PetsCreature) -> Place | None:
    """Where it has to stand to open the door that it was sent to, while that is shut."""
    return me.doorway.near_side if me.doorway and me.doorway.door in me.encounter.layout.shut else None


@words.target
def strayed_pet(me: PetsCreature) -> PetsCreature | None:
    """One of its pets that is in contact with no order, and is hurt, after food or far off."""
    for pet in me.beasts:
        idle = (
            pet.pet
            and pet.task is None
            and pet.haunt is None
            and pet.tie["in_contact"]
            and pet not in me.orders.ordered
        )
        if idle and (
            pet.smarting or pet.drives.temptation or me.line_to(pet).distance > me.encounter.cells["warning_feet"]
        ):
            return pet
    return None


@words.target
def worthy_foe(me: PetsCreature) -> Any:
    """The foe that its `targets` picks. A pet is worth a blow only if it is in reach, and no other foe is."""
    foe = foes.chosen_foe(me)
    if foe is None or not foe.pet or _hunts_pets(me):
        return foe
    other = foes.closest(me, threats(me))
    return foe if me.line_to(foe).touch <= me.reach and not (other and me.line_to(other).touch <= me.reach) else other


@words.target
def worthy_reachable_foe(me: PetsCreature) -> PetsCreature | None:
    """The closest of a few foes, pets aside, that it can get any nearer to."""
    return approach.closest_approachable(me, threats(me))


@words.target
def worthy_lead(me: PetsCreature) -> Any:
    """The closest foe that it has lost sight of, unless that is only a pet and no sound of it is to be heard."""
    foe = foes.lead(me)
    if foe is None or not foe.pet or _hunts_pets(me):
        return foe
    senses = me.senses
    lost = [each for each in me.nearby.enemies if senses.has_lost(each)]
    leads = [each for each in lost if not each.pet] or [each for each in lost if each in senses.suspected]
    return foes.nearest_sign(me, leads)


def _hunts_pets(me: PetsCreature) -> bool:
    return me.spec.targets in ("animal", "weakest")


@words.action
def shelter(me: PetsCreature, target: Any, reason: Reason) -> Intent | None:
    """Get as near to the target as it can while keeping clear of foes. It fails once there."""
    route = way_to_shelter(me, target)
    return Intent(reason, target, route) if route and route.steps else None


@words.action
def go_home(me: PetsCreature, target: Any, reason: Reason) -> Intent | None:
    """Make for home. It fails if there is no way."""
    route = way_home(me)
    return Intent(reason, me.spec.home, route) if route else None


@words.action
def search(me: PetsCreature, target: Place, reason: Reason) -> Intent | None:
    """Get close to a place, and search the area round it."""
    route = approach.approach(me, target, 2)
    return Intent(reason, target, route) if route else None


@words.action
def open_(me: PetsCreature, target: Place, reason: Reason) -> Intent | None:
    """Go to a place, and open the door beside it."""
    route = approach.approach(me, target, 0)
    return Intent(reason, target, route) if route and (route is HERE or route.steps[-1] is target) else None
