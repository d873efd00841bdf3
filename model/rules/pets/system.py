"""What the pet rules ask of a scenario."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any

from ...acting.rolls import Rolling
from ...afield.outing import Terms
from ...errors import InputError, KeyPath, choose, pick
from ...forms import Cell, read
from ...imports.creatures import Blocks
from ...names import plain
from ...scene import Role
from ...space.places import Measure
from ..system import CONDITIONS, RuleSystem
from .commands import COMMANDS, ORDERS, SYNONYMS
from .downtime import PetDowntime
from .fray import Fray
from .keeping import PetForm, ally_of, is_pet, may_be_ally, never_takes, wait_lessons
from .moments import PetKeeper
from .ordering import PetOrdering
from .patience import WAIT_MINUTES
from .profile import StatBlock

_BECAUSE = {
    "mount": "a mount or pack animal takes no commands",
    "wild": "it is nobody's pet",
    "stowed": "it is stowed",
    "hostile": "it is Hostile",
    "untrained": "it is untrained",
    "no such command": "no command sets a pet to fight",
    "not learnt": "it has not learnt that command",
}


class Pets(RuleSystem):
    name = "pets"
    folder = Path(__file__).parent
    measure = Measure("ft", 5, "square", footprints=True)
    downtime = PetDowntime
    ordering = PetOrdering()
    encounter = Fray
    profile = StatBlock
    form = PetForm
    tasks = MappingProxyType({word: order.form for word, order in ORDERS.items()})
    tricks = COMMANDS
    synonyms = SYNONYMS
    conditions = (*CONDITIONS, "prone", "poisoned")
    mounts = True
    keeper = PetKeeper()
    rolling = MappingProxyType({"attacks": Rolling(20)})
    askable = ("find", "heave", "make_noise", "reach_home", "stabilise", "turn_hostile")

    def trick(self, word: str, at: KeyPath) -> str:
        """Either half of a command's name will do."""
        if (order := ORDERS.get(self.word(plain(word)))) and order.command is None:
            raise InputError(f"No command teaches a pet to {plain(word)} (PT-77). Leave it out.", at)
        learnt = [each for each in (*ORDERS, *SYNONYMS) if ORDERS[self.word(each)].command]
        return str(ORDERS[self.word(choose(word, learnt, "a command that a pet learns", at))].command)

    def terms_afield(self, role: Role, word: str) -> Terms:
        """Whatever goes farther than the owner can see needs Recognise, and no pet keeps a long watch."""
        orders = {"home": ["recognise"], "go": ["recognise"], "deliver": ["recognise", "deliver"]}.get(
            word, [self.word(word)]
        )
        for order in orders:
            if refusal := never_takes(role, order, role.form.now.standing == "hostile"):
                return Terms(refusal[0], taught=False, refused=True)
        if word == "stay":
            return Terms("PT-52", taught=True, lapses_after=WAIT_MINUTES * 2 ** (wait_lessons(role, self) - 1))
        return Terms(ORDERS[orders[-1]].rule, taught=True)

    def stat_blocks(self, text: str, name: str) -> Blocks:
        from .importing import stat_blocks

        return stat_blocks(text, name)

    def complete(self, role: Role, roles: Mapping[str, Role], options: Mapping[str, Any]) -> None:
        if is_pet(role):
            _check_size(role, options["large_pets"])
            _train(role, roles)
        else:
            _check_no_pet(role)
        hostile = role.form.now.standing == "hostile"
        if role.task and not role.keeps_task and (refusal := never_takes(role, role.task.word, hostile)):
            rule, cause = refusal
            role.notes += (f"{role.name}'s task ({role.task}) has no effect, since {_BECAUSE[cause]} ({rule}).",)
            role.task = None
        role.notes += tuple(_notes(role, roles))


def _check_size(role: Role, lenient: bool) -> None:
    if role.profile.bulk > 0 and not lenient:
        raise InputError(
            f"{role.name} ({role.profile.kind}) is {role.profile.size}, and a pet is at most medium (PT-01). "
            "Choose a smaller kind, or allow it with options: {large_pets: true}.",
            (*role.at, "kind"),
        )


def _check_no_pet(role: Role) -> None:
    form = role.form
    given = [(name,) for name in ("knows", "habit", "stowed", "recognises") if getattr(form, name)]
    given_now = [("now", name) for name in ("standing", "bonded") if name in form.now.model_fields_set]
    if at := next(iter([*given, *given_now]), None):
        problem = f"{role.name} is nobody's pet, so {at[-1]!r} would do nothing. Leave it out."
        if role.profile.working:
            problem = (
                f"{role.name} is a mount or pack animal, and not a pet (PT-04), so it has no bond, Standing or "
                "commands. Do without them, or choose another kind."
            )
        raise InputError(problem, (*role.at, *at))


def _train(role: Role, roles: Mapping[str, Role]) -> None:
    form = role.form
    if not form.now.bonded:
        if form.knows or form.recognises:
            raise InputError(
                f"{role.name} is not bonded, so it cannot have learnt a command (PT-34). Write knows: [].",
                (*role.at, "knows" if form.knows else "recognises"),
            )
        role.knows = frozenset()
    elif form.knows is None and (role.home or form.recognises):
        role.knows |= {"recognise"}
    if form.recognises and "recognise" not in role.knows:
        raise InputError(f"{role.name} has not learnt recognise (PT-56). Add it to 'knows'.", (*role.at, "recognises"))
    learnt = []
    for number, each in enumerate(form.recognises):
        at = (*role.at, "recognises", number)
        if isinstance(each, str):
            learnt.append(pick(each, roles, "a creature in this scene", at).name)
        else:
            learnt.append("[{}, {}]".format(*read(Cell, each, at)))
    if learnt:
        role.form = form.model_copy(update={"recognises": tuple(learnt)})


def _notes(role: Role, roles: Mapping[str, Role]) -> Iterator[str]:
    form, name = role.form, role.name
    if any(plain(figure) == "animal handling" for figure in form.stats):
        yield f"{name}'s animal_handling counts only in downtime, since an order needs no check (PT-68)."
    if role.home and "recognise" not in role.knows:
        yield f"{name}'s home has no effect, since it has not learnt recognise (PT-56)."
    if role.habit:
        yield f"{name}'s habit has no effect, since a pet with no order keeps near its owner (PT-79)."
    if is_pet(role) and "treatment" in form.model_fields_set:
        yield f"{name}'s treatment has no effect. For a pet, use now: {{standing: ...}}."
    if may_be_ally(role) and (ally := ally_of(role.handler, roles)) and ally is not role:
        yield f"{name} takes no orders in a fight, since {role.handler}'s one ally is {ally.name} (PT-74)."
