"""What a scenario says of a pet: its Standing, its training and its part in a fight."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from ...forms import Listed, one_of
from ...scenario.now import NowForm
from ...scenario.schema import CreatureForm
from ...scene import Role
from ..system import RuleSystem
from .commands import COMBAT_COMMANDS, ORDERS

STANDINGS = ("hostile", "disliked", "neutral", "friendly", "loved")
"""A Standing's place in this list is the strength of the owner's edge in the control graph."""
HOSTILE, DISLIKED, NEUTRAL, FRIENDLY, LOVED = range(5)

Refusal = tuple[str, str]
"""A rule and a cause."""


class PetNow(NowForm):
    standing: Annotated[str, one_of(STANDINGS, "a Standing")] = "friendly"
    bonded: bool = True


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
