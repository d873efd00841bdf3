"""The format of house rules."""

from typing import Annotated, Any

from pydantic import Field

from ..core import limits
from ..core.errors import InputError, KeyPath
from ..core.names import listed
from ..core.references import ROWS, Holds, Refers
from .forms import Chance, Form, Name, Words, one_of
from .profile import TEMPERAMENTS

_Branches = Annotated[list[dict[str, Any]], Field(min_length=1, max_length=limits.HOUSE_BRANCHES)]
_WHO = Refers(or_kind=True, may_be_absent=True)
_IN_A_PHRASE = Refers(
    before=r"^(?:not +)?is +|\b(?:carrying|thing) +|\b(?:nearest|fallen) +(?!(?:friend|foe|stranger)$)",
    or_kind=True,
    may_be_absent=True,
)
"""As in `is Ash`, `has thing key` or `within 10 feet of nearest Mara`."""


class TemperamentForm(Form):
    like: Annotated[str, one_of(TEMPERAMENTS, "a temperament of the rules")] = "ordinary"
    runs_at: Annotated[float, Field(ge=0.01, le=2)] | None = None
    nerve: Chance | None = None


class HouseBranchForm(Form):
    """Conditions, and then one of `first` (of these branches), `use` (a subtree) or `do` (an action)."""

    name: Name | None = None
    guards: Annotated[Words, Field(max_length=limits.HOUSE_CONDITIONS), _IN_A_PHRASE] = Field(default=(), alias="if")
    first: Annotated[_Branches | None, Holds("branch")] = None
    use: Name | None = None
    do: Name | None = None
    target: Annotated[Name | None, _IN_A_PHRASE] = None
    within: Annotated[int, Field(ge=0, le=100)] | None = None
    why: Name | None = None


class ChangeForm(HouseBranchForm):
    """One of `insert`, `remove` or `move`, with the name of a branch."""

    insert: Name | None = None
    remove: Name | None = None
    move: Name | None = None
    before: Name | None = None
    after: Name | None = None
    only: Annotated[Words, Field(max_length=limits.HOUSE_CONDITIONS), _WHO] = Field(default=(), alias="for")
    text: Name | None = None

    def check(self, at: KeyPath) -> None:
        if [self.insert, self.remove, self.move].count(None) != 2:
            raise InputError("A change needs just one of 'insert', 'remove' and 'move', with the name of a branch.", at)
        if self.before and self.after:
            raise InputError("Give 'before' or 'after', and not both.", (*at, "after"))
        verb = "insert" if self.insert else "remove" if self.remove else "move"
        idle = {
            "insert": ["name"],
            "move": [*HouseBranchForm.model_fields],
            "remove": [*HouseBranchForm.model_fields, "before", "after"],
        }
        for name in idle[verb]:
            if name in self.model_fields_set:
                spelt = ChangeForm.model_fields[name].alias or name
                raise InputError(f"{spelt!r} does nothing beside {verb!r}. Leave it out.", (*at, spelt))

    @property
    def told(self) -> str:
        whose = f"For {listed(self.only)}, the" if self.only else "The"
        place = f"before {self.before!r}" if self.before else f"after {self.after!r}" if self.after else "first"
        if self.remove:
            return f"{whose} branch {self.remove!r} is removed."
        return f"{whose} {'new ' * bool(self.insert)}branch {self.insert or self.move!r} comes {place}."


class HouseForm(Form):
    title: Name = "House rules"
    rules: Name | None = None
    options: Annotated[dict[str, Any], ROWS] = Field(default={})
    temperaments: dict[Name, TemperamentForm] = Field(default={}, max_length=limits.HOUSE_RULES)
    species: dict[Name, dict[str, Any]] = Field(default={}, max_length=limits.HOUSE_RULES)
    branches: list[ChangeForm] = Field(default=[], max_length=limits.HOUSE_RULES)
    subtrees: Annotated[dict[Name, dict[str, Any]], Holds("branch")] = Field(default={}, max_length=limits.HOUSE_RULES)
