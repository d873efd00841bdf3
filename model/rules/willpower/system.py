"""What the willpower rules ask of a scenario."""

from collections.abc import Iterator, Mapping
from copy import copy
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Any

from ...acting.rolls import Rolling
from ...errors import InputError
from ...forms import one_of
from ...names import listed
from ...scenario.schema import CreatureForm
from ...scene import Role, Scene
from ...space.places import Measure
from ...tasks import TaskForm
from ..system import GOALS, RuleSystem
from .budget import beasts_of, fund, opening_willpower, stated
from .contest import Contest
from .downtime import NoDowntime
from .moments import WillpowerKeeper, WillpowerNow
from .ordering import WillpowerOrdering
from .profile import SPEECHES, Stats
from .tasks import SYNONYMS, TASKS
from .triggers import Triggers

STRATEGIES = ("drain", "wait", "top up")
_NO_TRAINING = ("knows", "habit", "treatment", "home")
_IDLE_IN_A_BEAST = ("dark", "primal", "power", "speech")
_IDLE_IN_OTHERS = ("dark", "willpower", "morale", "answers_to")


class WillpowerForm(CreatureForm):
    now: WillpowerNow = WillpowerNow.model_construct()
    strategy: Annotated[str, one_of(STRATEGIES, "a strategy")] = "drain"


class Willpower(RuleSystem):
    name = "willpower"
    folder = Path(__file__).parent
    measure = Measure("in", 1, "straight")
    downtime = NoDowntime
    ordering = WillpowerOrdering()
    encounter = Contest
    profile = Stats
    form = WillpowerForm
    tasks = TASKS
    tricks = tuple(TASKS)
    synonyms = SYNONYMS
    script_verbs = (*RuleSystem.script_verbs, "controls")
    goals = MappingProxyType({**GOALS, "control": TaskForm(("creature",))})
    keeper = WillpowerKeeper()
    rolling = MappingProxyType(
        {
            "attacks": Rolling(10, lambda stats: stats.fierce or 1),
            "controls": Rolling(10, lambda stats: stats.primal or 1),
        }
    )
    hit_points = "Health"
    contested = True
    askable = ("use_power", "drain", "restore", "resist", "pass_morale", "fail_morale", "resent")

    def premises(self, scene: Scene) -> set[str]:
        held = [role for role in scene.roles.values() if role.handler]
        shared_out = any(role.form.now.willpower is None for role in held)
        return super().premises(scene) | {"WP-08"} | ({"WP-46"} if shared_out else set())

    def review(self, scene: Scene) -> Iterator[str]:
        _check_budgets(scene)
        for cue in scene.script:
            if cue.verb == "controls" and not scene.roles[cue.target].beast:
                raise InputError(f"{cue.target} follows a tactic, and only a beast can be controlled.", cue.at)
        for row in Triggers(scene.options["morale_triggers"], self, scene.roles).idle_rows():
            yield f"The morale trigger {row!r} has no effect, with no such creature in the scene."

    def introduce(self, role: Role, scene: Scene) -> str:
        own = f"willpower {opening_willpower(scene.roles)[role.name]}" if role.beast else f"power {role.profile.power}"
        return f"{super().introduce(role, scene)}, {own}"

    def complete(self, role: Role, roles: Mapping[str, Role], options: Mapping[str, Any]) -> None:
        beasts = beasts_of(role, roles)
        for each in (role, *beasts):
            _check_willpower(each)
        _check_aims(role, roles)
        fund(role, [_as_funded(beast) for beast in beasts])
        role.notes += tuple(_notes(role, roles))
        role.knows, role.habit = frozenset(), None
        if not (role.handler or role.form.now.held_by):
            role.task = None


def _as_funded(beast: Role) -> Role:
    """A beast that its first handler has lost takes nothing from their power."""
    now = beast.form.now
    if not (now.held_by or now.released):
        return beast
    lost = copy(beast)
    lost.form = beast.form.model_copy(update={"now": now.model_copy(update={"willpower": 0})})
    return lost


def _check_budgets(scene: Scene) -> None:
    """Of those who hold a beast that they did not start with."""
    points, holders = opening_willpower(scene.roles), scene.moment.holders if scene.moment else {}
    for role in scene.roles.values():
        if role.form.now.held_by:
            holder = scene.roles[holders[role.name]]
            needed = sum(points[beast] for beast, name in holders.items() if name == holder.name)
            if needed > holder.profile.power:
                problem = f"{holder.name}'s power is level {holder.profile.power}, which cannot put {needed} willpower"
                raise InputError(f"{problem} into beasts (WP-27). Give them less.", (*role.at, "now", "willpower"))


def _check_willpower(role: Role) -> None:
    given, most, at = role.form.now.willpower, role.profile.willpower, (*role.at, "now", "willpower")
    if given is not None and not role.beast:
        raise InputError(f"{role.name} follows a tactic, and only a beast's willpower changes. Leave it out.", at)
    if given is not None and given > most:
        problem = f"{role.name} has at most {most} willpower (WP-26). To raise that, use stats: {{willpower: {given}}}."
        raise InputError(problem, at)


def _aims(role: Role) -> list[str]:
    """The keys by which the scenario sets it after a beast."""
    wants = role.goal is not None and role.goal.word == "control"
    return ["wants"] * wants + ["strategy"] * ("strategy" in role.form.model_fields_set)


def _check_aims(role: Role, roles: Mapping[str, Role]) -> None:
    wanted = roles[role.goal.target] if role.goal and role.goal.word == "control" else None
    if wanted and not wanted.beast:
        problem = f"{wanted.name} follows a tactic, and only a beast can be controlled. Name a beast."
        raise InputError(problem, (*role.at, "wants"))
    for name in _aims(role):
        if role.profile.bestial:
            raise InputError(f"{role.name} has no control power, so leave out {name!r}.", (*role.at, name))
    for beast in (*beasts_of(role, roles), *([wanted] if wanted else [])):
        if (speech := beast.profile.answers_to) not in role.profile.speech:
            problem = f"{beast.name} answers only to {SPEECHES[speech]} (WP-14). Add {speech} to {role.name}'s speech."
            raise InputError(problem, (*role.at, "stats", "speech"))


def _notes(role: Role, roles: Mapping[str, Role]) -> Iterator[str]:
    form, given = role.form, role.form.model_fields_set

    def idle(names: list[str], why: str) -> Iterator[str]:
        if names:
            yield f"{role.name}'s {listed(map(repr, names))} {'has' if len(names) == 1 else 'have'} no effect: {why}."

    yield from idle([name for name in _NO_TRAINING if name in given], "a beast is held by willpower alone (WP-46)")
    unread = _IDLE_IN_A_BEAST if role.beast else _IDLE_IN_OTHERS
    yield from idle([name for name in unread if name in stated(role)], "no roll of its own calls for that")
    if role.task and not (role.handler or form.now.held_by):
        yield from idle(["task"], "only a controlled beast takes orders (WP-24)")
    aims = _aims(role)
    if form.tactic in ("idle", "flee"):
        yield from idle(aims, f"its tactic is {form.tactic}")
    elif not role.profile.power:
        yield from idle(aims, "its power is level 0")
    elif aims == ["strategy"] and not beasts_of(role, roles):
        yield from idle(aims, "it has no beast and wants none, unless the script wins it one")
