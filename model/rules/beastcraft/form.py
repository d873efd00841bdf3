"""What a scenario may say of a creature under these rules."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from ...data import read_data
from ...errors import choose
from ...forms import Count, Form, Listed, Name, one_of
from ...scenario.now import NowForm
from ...scenario.schema import CreatureForm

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


class DiceNow(NowForm):
    used: Count = 0


class BeastcraftForm(CreatureForm):
    now: DiceNow = DiceNow.model_construct()
    bond: Annotated[str, one_of(("companion", "trained"), "a kind of bond")] | None = None
    class_traits: Annotated[tuple[Annotated[TraitForm, BeforeValidator(_written_out)], ...], Listed] = ()
    reserve: Count | None = None
    """The dice that it keeps back for responses, if not as many as the option says."""
    responds: Annotated[str, one_of(("clash", "guard", "never"), "a way to respond")] | None = None
    overwhelming: bool = False
