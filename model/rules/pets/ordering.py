"""Commands, as a ruling or a card gives them. None needs a check (PT-68)."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from ...events import Event
from ...scene import Role, Scene
from ..ordering import Check, Ordering, unrolled
from .keeping import is_pet

_ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom")


class PetOrdering(Ordering):
    monster = "zombie"
    twists: ClassVar[Mapping[str, str]] = {
        "unease.breaks": "it does not feel safe",
        "end_task.hurt": "the pain drives out its order",
    }

    def check(self, outcome: Event, before: Sequence[Event], role: Role, scene: Scene) -> Check:
        return unrolled(outcome, "no action")

    def lasting(self, role: Role, scene: Scene) -> dict[str, Any]:
        return {"standing": role.form.now.standing, "bonded": role.form.now.bonded} if is_pet(role) else {}

    def figures(self, role: Role) -> dict[str, str]:
        block = role.profile
        return {name: each for name, each in block.summary().items() if name not in ("type", "kept as")} | {
            "abilities": ", ".join(f"{name[:3].title()} {getattr(block, name)}" for name in _ABILITIES),
            "Perception": f"{block.perception:+}",
            "carries": f"{block.carry_pounds:g} lb",
        }
