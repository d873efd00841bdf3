"""What a saved moment keeps under the tether rules, where the sides take turns and there is no one order."""

from collections.abc import Set
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from ...core.names import plain
from ...schema.forms import Amount, Count, Modifier, Words
from ...snapshots.kinds import PLACE, WHO, many
from ...snapshots.now import APART, Flag, MomentForm, NowForm, Spot, Tally
from ...snapshots.saved import Saved
from ...snapshots.snapshotter import Snapshotter
from . import wounds
from .states import ACTIVE, BY_CONDITION, DOWNED, STUNNED
from .tether import measure

if TYPE_CHECKING:
    from ...scene.specs import CreatureSpec

_FIGHTERS = many(WHO, list)


def _up(me: Any) -> bool:
    return bool(me.up)


def _bolted(me: Any) -> bool:
    """It runs on at the pace that it had from its Handler."""
    return bool(me.gone and me.spec.handler)


class TetherNow(NowForm):
    afflictions: Annotated[int, Field(ge=0, le=wounds.MOST_AFFLICTIONS)] = 0
    pace: Annotated[Amount | None, Saved(usual=lambda me: me.spec.pace, matters=_bolted)] = None
    aimed: Flag = False
    has_fired: Flag = False
    hexed: Annotated[bool, APART] = False
    sphere: Tally = 0
    actions: Annotated[Modifier, Saved(matters=_up)] = 0
    free_move: Flag = False
    charged: Annotated[Words, Saved(kind=_FIGHTERS, matters=_up)] = ()
    engaged: Annotated[Words, Saved(kind=_FIGHTERS, matters=_up)] = ()
    spotted: Annotated[Words, Saved(kind=_FIGHTERS, matters=_up)] = ()
    perches: Annotated[list[Spot], Saved(kind=many(PLACE, list), matters=lambda me: me.up and me.scouts)] = Field(
        default=[]
    )


def _stunned(battle: Any) -> list[Any]:
    return [fighter for fighter in battle.creatures if fighter.state == STUNNED]


class TetherMoment(MomentForm):
    sides: Annotated[Words, APART] = ()
    passes: Annotated[dict[str, Count], APART] = Field(default={})
    stunned: Annotated[Words, Saved(kind=_FIGHTERS, usual=_stunned)] = ()


class TetherSnapshotter(Snapshotter):
    form = TetherMoment
    answers_out_of_turn = True
    one_order = False

    def save(self, me: Any) -> dict[str, Any]:
        return {"afflictions": me.afflictions or None}

    def save_scene(self, encounter: Any, midway: bool) -> dict[str, Any]:
        passes = {side: count for side, count in encounter.passes.items() if count} if midway else {}
        return {"sides": list(encounter.precedence) or None, "passes": passes or None}

    def acted(self, encounter: Any, stepped: Set[Any]) -> Set[Any]:
        done: Set[Any] = encounter.done
        return done

    def stays_down(self, spec: "CreatureSpec") -> bool:
        return bool(spec.form.now.down) and spec.felled

    def restore(self, me: Any) -> None:
        wounds.hold_state(me, max((BY_CONDITION.get(each, ACTIVE) for each in me.conditions.held), default=ACTIVE))
        me.conditions.remove("unconscious")

    def restore_scene(self, encounter: Any) -> None:
        now, stunned = encounter.scene.moment.form, _stunned(encounter)
        encounter.stunned = [each for each in dict.fromkeys([*encounter.stunned, *stunned]) if each in stunned]
        for me in sorted(encounter.creatures, key=lambda each: each.handler is not None):
            if not me.spec.form.now.gone:
                me.update_attributes()
        encounter.finish_opening()  # a side that the moment does not place comes after those that it does
        sides = encounter.precedence
        encounter.precedence = [side for side in dict.fromkeys([*map(plain, now.sides), *sides]) if side in sides]

    def settle(self, me: Any) -> None:
        if me.state != DOWNED:
            super().settle(me)
        if me.beasts:
            measure(me)

    def play_on(self, encounter: Any, first: Any, acted: Set[Any]) -> None:
        passes = {plain(side): count for side, count in encounter.scene.moment.form.passes.items()}
        encounter.done, encounter.passes = set(acted), {side: passes.get(side, 0) for side in encounter.precedence}
        leader = first.handler or first
        encounter.done.add(leader)
        if first.up and first not in acted:
            encounter.done.add(first)
            first.step()
        encounter.activate_beasts(leader)
        encounter.play_after(leader)
