"""What a scenario says of a pet: its Standing, its training and its part in a fight."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from ...forms import Count, Form, Listed, Name, Round, one_of
from ...moments.kept import Kept
from ...moments.kinds import DOOR, PLACE, ROUND, TARGET, many, record
from ...scenario.now import APART, Flag, NowForm, Spot, Tally
from ...scenario.schema import CreatureForm
from ...scene import Role
from ..system import RuleSystem
from .commands import COMBAT_COMMANDS, ORDERS
from .doors import Doorway

STANDINGS = ("hostile", "disliked", "neutral", "friendly", "loved")
"""A Standing's place in this list is the strength of the owner's edge in the control graph."""
HOSTILE, DISLIKED, NEUTRAL, FRIENDLY, LOVED = range(5)

Refusal = tuple[str, str]
"""A rule and a cause."""


class DoorwayForm(Form):
    door: Name
    near_side: Spot


def _ridden(me: Any) -> bool:
    """Whether its rider has had first call on this round's budget."""
    return bool(me.ridden_round == me.encounter.round)


def _is_ally(me: Any) -> bool:
    """A pet that turns Hostile is still the one ally, though the scenario now says that it could not be."""
    roles = me.encounter.scene.roles
    named = next((role for role in roles.values() if role.handler == me.role.handler and role.form.now.ally), None)
    return bool(me.pet) and (named or ally_of(me.role.handler, roles)) is me.role


_DOORWAY = record(Doorway, door=("door", DOOR), near_side=("near_side", PLACE))


class PetNow(NowForm):
    standing: Annotated[str, one_of(STANDINGS, "a Standing")] = "friendly"
    bonded: bool = True
    ally: Annotated[bool | None, Kept(usual=lambda me: _is_ally(me) and not me.hostile)] = None
    reaction: Annotated[bool, Kept()] = True
    saves: Tally = 0
    failures: Tally = 0
    ridden_in: Annotated[Round | None, Kept("ridden_round", ROUND, matters=_ridden)] = None
    movement: Annotated[float, Kept(matters=_ridden)] = 0
    action: Annotated[bool, Kept(matters=_ridden)] = False
    disengaged: Annotated[bool, Kept(matters=_ridden)] = False
    smarting: Flag = False
    went_home: Flag = False
    turns_held: Tally = 0
    turns_held_in_combat: Tally = 0
    haunt: Annotated[Any, Kept(None, TARGET)] = None
    homing: Annotated[bool, APART] = False
    haunt_until: Annotated[Count | None, APART] = None
    found: Annotated[tuple[Any, ...], Listed, Kept(kind=many(TARGET))] = ()
    doorway: Annotated[DoorwayForm | None, Kept(kind=_DOORWAY)] = None


class PetForm(CreatureForm):
    now: PetNow = PetNow.model_construct()
    stowed: bool = False
    recognises: Annotated[tuple[Any, ...], Listed, Field(max_length=50)] = ()
    """The names and cells that it has learnt besides home."""


def is_pet(role: Role) -> bool:
    return role.handler is not None and not role.profile.working


def wait_lessons(role: Role, system: RuleSystem) -> int:
    return max(1, [system.trick(word, ()) for word in role.form.knows or ()].count("wait"))


def may_be_ally(role: Role) -> bool:
    willing = is_pet(role) and not role.form.stowed and role.form.now.standing != "hostile"
    return willing and not role.knows.isdisjoint(COMBAT_COMMANDS)


def ally_of(owner: str | None, roles: Mapping[str, Role]) -> Role | None:
    return next((role for role in roles.values() if role.handler == owner and may_be_ally(role)), None)


def never_takes(role: Role, word: str, hostile: bool) -> Refusal | None:
    """Why a beast would not take such an order, wherever it was and whatever was going on."""
    command = ORDERS[word].command
    if not is_pet(role):
        return ("PT-04", "mount") if role.profile.working else ("PT-08", "wild")
    if role.form.stowed:
        return "PT-71", "stowed"
    if hostile:
        return "PT-69", "hostile"
    if not role.knows:
        return "PT-08", "untrained"
    if command is None:
        return "PT-77", "no such command"
    return None if command in role.knows else ("PT-68", "not learnt")
