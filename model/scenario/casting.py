"""Turn a scenario's `creatures` into roles."""

from typing import Any

from .. import limits
from ..errors import InputError, choose
from ..forms import read
from ..names import plain
from ..rules.bestiary import Bestiary
from ..rules.system import GOALS, RuleSystem
from ..scene import Role
from .roster import Roster
from .tasking import read_task, read_words

_FOR_BEASTS = ("knows", "habit", "personality", "task", "treatment", "home")


def cast(entries: list[dict[str, Any]], system: RuleSystem, roster: Roster, bestiary: Bestiary[Any]) -> None:
    for number, entry in enumerate(entries):
        at = ("creatures", number)
        form = read(system.form, entry, at)
        species = bestiary.profile(form.kind, (*at, "kind"))
        profile = species.with_stats(form.stats, (*at, "stats"))
        names = [f"{form.name} {n}" for n in range(1, form.count + 1)] if form.count else [form.name]
        roster.spend(len(names), limits.CREATURES, "creatures", at)
        if form.count:
            roster.claim(form.name, (*at, "name"), names)
        for name in names:
            roster.claim(name, (*at, "name"))
            roster.roles[name] = Role(name, at, form, profile, species)
    for role in roster.roles.values():
        _find_handler(role, roster)
    for role in roster.roles.values():
        _take_side(role, roster)
    for role in roster.roles.values():
        if role.form.rides and not system.mounts:
            raise InputError(f"The {system.name} rules have no riding.", (*role.at, "rides"))
        _mount(role, roster)


def brief(role: Role, system: RuleSystem, roster: Roster, options: dict[str, Any], afield: bool) -> None:
    """Fill in what the creature knows and how it stands, once every name is known."""
    form, at = role.form, role.at
    if misplaced := next((name for name in _FOR_BEASTS if name in form.model_fields_set and not role.beast), None):
        raise InputError(
            f"{role.name} follows a tactic, so {misplaced!r} would do nothing. Leave it out.", (*at, misplaced)
        )
    if role.beast and form.whistle:
        raise InputError(f"A whistle is for a handler, and not for {role.name}.", (*at, "whistle"))
    if role.beast and "targets" in form.model_fields_set:
        raise InputError(
            f"{role.name} goes by instinct, so 'targets' would do nothing. Leave it out.", (*at, "targets")
        )
    usual = role.profile.knows if role.handler else ()
    known = enumerate(usual if form.knows is None else form.knows)
    role.knows = frozenset(system.trick(word, (*at, "knows", number)) for number, word in known)
    if form.habit is not None and plain(form.habit) != "none":
        role.habit = system.trick(form.habit, (*at, "habit"))
    if form.task is not None and form.task != "none" and not afield:
        role.task = read_task(form.task, system, roster, (*at, "task"))
        if role.task.target == role.name:
            raise InputError(f"{role.name} cannot be the object of its own task.", (*at, "task"))
    role.conditions = tuple(
        choose(word, system.conditions, f"a condition in {system.name}", (*at, "now", "conditions", number))
        for number, word in enumerate(form.now.conditions)
    )
    if form.home is not None:
        role.home = roster.place(form.home, (*at, "home"))
    _set_states(role, system, roster)
    system.complete(role, roster.roles, options)
    if role.habit and role.habit not in role.knows:
        raise InputError(
            f"A habit is a trick that it knows, and {role.name} does not know {role.habit}.", (*at, "habit")
        )
    body = role.profile
    role.pace = (body.fly or body.speed or body.swim) / system.measure.cell
    role.hp = role.profile.hp if form.now.hp is None else form.now.hp
    if role.hp > (form.now.most_hp or role.profile.hp):
        problem = f"{role.name} has at most {role.profile.hp} hit points. To raise that, use stats: {{hp: {role.hp}}}."
        raise InputError(problem, (*at, "now", "hp"))


def _set_states(role: Role, system: RuleSystem, roster: Roster) -> None:
    form, at = role.form, role.at
    if form.wants is not None:
        if role.handler:
            raise InputError(f"{role.name} has a handler, so give it a 'task' in place of 'wants'.", (*at, "wants"))
        role.goal = read_words(form.wants, system.goals, {}, f"a goal in {system.name}", roster, (*at, "wants"))
        if role.goal.target == role.name:
            raise InputError(f"{role.name} cannot be the object of its own goal.", (*at, "wants"))
        if form.tactic in ("idle", "flee") and role.goal.word in GOALS:
            role.notes += (f"{role.name}'s 'wants' has no effect: its tactic is {form.tactic}.",)
    for name in ("tied", "led_by"):
        if getattr(form, name) is not None and (role.anchor or not role.beast or role.rider):
            raise InputError("Only an animal with no rider is tied or led, and not both at once.", (*at, name))
        if name == "tied" and form.tied:
            role.anchor = roster.place(form.tied, (*at, name))
        elif name == "led_by" and form.led_by:
            role.anchor = roster.creature(form.led_by, (*at, name)).name
    if isinstance(role.anchor, str) and (role.anchor == role.name or roster.roles[role.anchor].side != role.side):
        raise InputError(f"{role.name} can be led only by another of its own side.", (*at, "led_by"))
    if "asleep" in role.conditions:
        raise InputError("Write this as now: {asleep: true}.", (*at, "now", "conditions"))


def _find_handler(role: Role, roster: Roster) -> None:
    if role.form.handler is None:
        return
    at = (*role.at, "handler")
    handler = roster.creature(role.form.handler, at)
    if handler is role or handler.form.handler is not None:
        raise InputError(f"{handler.name} has a handler, and so cannot be one.", at)
    if not role.profile.bestial:
        raise InputError(f"{role.name} ({role.profile.kind}) is not a beast, and cannot have a handler.", at)
    if role.form.tactic:
        raise InputError(
            f"{role.name} has a handler, and goes by its training. Leave out 'tactic'.", (*role.at, "tactic")
        )
    role.handler = handler.name


def _take_side(role: Role, roster: Roster) -> None:
    leader = roster.roles[role.handler] if role.handler else role
    if leader.form.side is None:
        raise InputError(f"{leader.name} needs a side, such as party, foes or neutral.", leader.at)
    role.side = plain(leader.form.side)
    if role.form.side and plain(role.form.side) != role.side:
        problem = f"{role.name} is on the side of its handler, {leader.form.side}. Leave 'side' out."
        raise InputError(problem, (*role.at, "side"))


def _mount(role: Role, roster: Roster) -> None:
    if role.form.rides is None:
        return
    at = (*role.at, "rides")
    mount = roster.creature(role.form.rides, at)
    if mount.rider or mount.form.rides is not None:
        raise InputError(f"{mount.name} already has a rider, or is one.", at)
    if not mount.beast or mount.side != role.side:
        raise InputError(f"A mount is a beast on its rider's side, and {mount.name} is not.", at)
    if mount.profile.bulk <= role.profile.bulk:
        raise InputError(f"{mount.name} is {mount.profile.size}, which is too small to carry {role.name}.", at)
    role.rides, mount.rider = mount.name, role.name
