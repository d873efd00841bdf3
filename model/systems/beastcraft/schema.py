"""What a scenario may say of a creature under these rules."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from ...core.errors import choose
from ...core.package_data import read_data
from ...formats.scenario import CreatureForm
from ...schema.forms import Chance, Count, Form, Listed, Name, one_of
from ...snapshots.kinds import PLACE, PLAIN, many
from ...snapshots.now import APART, Flag, NowForm, Spot, Tally
from ...snapshots.saved import Saved
from ...snapshots.tracks import WAY

Partner = Annotated[str, one_of(("companion", "handler"), "one of the two partners")]


class TraitForm(Form):
    """A Class trait: a bonus to one check, so many times in a scene."""

    name: Name
    when: Annotated[str, one_of(("attack", "response"), "a check that a trait helps")]
    names: Partner = Field(default="companion", alias="for")
    advantage: bool = False
    successes: Count = 0
    uses: Count = 1
    boost: Count = 0
    """The Boost that the check has to carry."""
    cost: Count = 0
    paid_by: Partner = "handler"

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if not (self.advantage or self.successes):
            raise ValueError(f"{self.name} gives nothing. Add advantage: true, or successes: 1.")
        if self.names == "handler" and self.paid_by == "companion":
            raise ValueError(f"{self.name} is for the handler, so the companion cannot pay for it. Leave out paid_by.")
        return self


def _written_out(given: Any) -> Any:
    if not isinstance(given, str):
        return given
    stock = read_data(Path(__file__).with_name("traits.yaml"))
    name = choose(given, stock, "a Class trait")
    return {"name": name, **stock[name]}


def _order_may_change(me: Any) -> bool:
    return any(each.bonded and not each.in_fight and each.up for each in me.encounter.creatures)


class DiceNow(NowForm):
    used: Count = 0
    lot: Annotated[Chance | None, Saved("order_lot", matters=_order_may_change)] = None
    in_fight: Flag = False
    apart: Flag = False
    harried: Flag = False
    failures: Tally = 0
    uses_left: Annotated[
        tuple[Count, ...],
        Listed,
        Saved(kind=many(PLAIN, list), usual=lambda me: [each.uses for each in me.class_traits]),
    ] = ()
    tip: Annotated[Spot | None, Saved(kind=PLACE)] = None
    urged: Annotated[Name | None, APART] = None
    steered: Annotated[str | None, Saved(None, WAY)] = None
    steered_as: Annotated[str, APART] = ""


class BeastcraftForm(CreatureForm):
    now: DiceNow = DiceNow.model_construct()
    bond: Annotated[str, one_of(("companion", "trained"), "a kind of bond")] | None = None
    class_traits: Annotated[tuple[Annotated[TraitForm, BeforeValidator(_written_out)], ...], Listed] = ()
    reserve: Count | None = None
    """The dice that it keeps back for responses, if not as many as the option says."""
    responds: Annotated[str, one_of(("clash", "guard", "never"), "a way to respond")] | None = None
    overwhelming: bool = False
