"""Check a scenario that has `afield` in place of a map."""

from collections.abc import Mapping

from ..afield.outing import SYNONYMS, TASKS, WATCHES, Outing
from ..errors import InputError
from ..scene import Role
from .now import NowForm
from .roster import Roster
from .schema import ScenarioForm
from .tasking import read_words

_NEED_A_MAP = ("map", "rounds", "combat", "turn_order", "script", "now")
_CREATURES_NEED_A_MAP = (
    "at",
    "rides",
    "tied",
    "led_by",
    "home",
    "trail",
    "wants",
    "tactic",
    "targets",
    "hp",
    "conditions",
    "asleep",
)


def refuse_the_map(form: ScenarioForm, roster: Roster) -> None:
    for part in _NEED_A_MAP:
        if part in form.model_fields_set:
            hint = " Give its length as afield: {hours: 24}." if part == "rounds" else ""
            raise InputError(f"A scene that is afield has no {part!r}.{hint}", (part,))
    for role in roster.roles.values():
        given = role.form.model_fields_set | role.form.now.model_fields_set
        if name := next((name for name in _CREATURES_NEED_A_MAP if name in given), None):
            raise InputError(
                f"A scene that is afield has no map and no fight, so leave out {name!r}.",
                (*role.at, "now" if name in NowForm.model_fields else name),
            )


def send_out(outing: Outing, roster: Roster, weights: Mapping[str, float]) -> None:
    """Give each animal its long task."""
    for role in roster.roles.values():
        role.place = roster.board.places[0, 0, 1]
        if role.beast:
            _read_task(role, outing, roster, weights)
    if not any(role.task for role in roster.roles.values()):
        raise InputError("A scene that is afield needs an animal with a task.", ("afield",))


def _read_task(role: Role, outing: Outing, roster: Roster, weights: Mapping[str, float]) -> None:
    at = (*role.at, "task")
    if role.form.task is None:
        raise InputError(f"{role.name} needs a task, such as home, track or guard.", role.at)
    role.task = task = read_words(role.form.task, TASKS, SYNONYMS, "a task for a scene that is afield", roster, at)
    if task.word not in WATCHES and outing.miles is None:
        raise InputError(f"Say how far {role.name} has to go, as in afield: {{miles: 12}}.", ("afield",))
    if task.word == "deliver" and task.target not in map(roster.spelling, role.form.carries):
        raise InputError(f"{role.name} has to carry {task.target} to deliver it. Add carries: [{task.target}].", at)
    body = role.profile
    most = max(1, 100 * 4.0**body.bulk / (3 if body.fly else 1))
    load = sum(weights[str(roster.spelling(name))] for name in role.form.carries)
    if load + (weights[task.target] if task.word == "fetch" and task.target else 0) > most:
        raise InputError(f"{role.name} cannot carry more than {most:.0f} lb over miles (AN-100).", at)
    if task.word == "track" and "scent" not in role.profile.senses:
        raise InputError(f"{role.name} has no nose for a trail.", at)
