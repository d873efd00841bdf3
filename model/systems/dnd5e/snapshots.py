"""What a saved moment keeps under fifth edition."""

from typing import Annotated, Any

from ...snapshots.now import Flag, Tally
from ...snapshots.saved import Saved
from ...snapshots.snapshotter import Snapshotter
from ..d20_family.snapshots import FamilyNow, ridden


class TurnNow(FamilyNow):
    reaction: Annotated[bool, Saved()] = True
    saves: Tally = 0
    failures: Tally = 0
    movement: Annotated[float, Saved(matters=ridden)] = 0
    action: Annotated[bool, Saved(matters=ridden)] = False
    bonus_action: Annotated[bool, Saved(matters=lambda me: ridden(me) and "nimble escape" in me.traits)] = False
    disengaged: Annotated[bool, Saved(matters=ridden)] = False


class Dnd5eNow(TurnNow):
    provoked: Flag = False
    unmoved: Flag = False
    jolted: Flag = False


class Dnd5eSnapshotter(Snapshotter):
    def hold_on(self, beast: Any) -> tuple[str, int]:
        return "handler" if beast.bond.morale else "bond", 1
