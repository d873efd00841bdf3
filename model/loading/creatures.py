"""Turn a scenario's `creatures` into the scene's specs."""

from typing import Any

from ..core import limits
from ..core.errors import InputError, KeyPath, choose
from ..core.names import plain
from ..core.origins import setting
from ..rules.system import RuleSystem
from ..scene.roster import Roster
from ..scene.rulebook import GOALS
from ..scene.specs import CreatureSpec
from ..schema.bestiary import Bestiary
from ..schema.forms import read
from .loyalty import settle_bond
from .tasks import read_task, read_words

_FOR_BEASTS = ("knows", "habit", "personality", "task", "treatment", "home", "motive", "age")


def read_creature_entries(
    entries: list[dict[str, Any]], system: RuleSystem, roster: Roster, bestiary: Bestiary[Any]
) -> None:
    roster.bestiary = bestiary
    for number, entry in enumerate(entries):
        at = ("creatures", number)
        form = read(system.form, entry, at)
        species = (bestiary.handled if form.handler else bestiary.profile)(form.kind, (*at, "kind"))
        grown = species.when_young() if form.age == "young" else species
        profile = grown.with_stats(form.stats, (*at, "stats"))
        names = [f"{form.name} {n}" for n in range(1, form.count + 1)] if form.count else [form.name]
        roster.spend(len(names), limits.CREATURES, "creatures", at)
        if form.count:
            roster.claim(form.name, (*at, "name"), names)
        for name in names:
            roster.claim(name, (*at, "name"))
            roster.specs[name] = CreatureSpec(name, at, form, profile, species)
    for spec in roster.specs.values():
        _find_handler(spec, roster)
    for spec in roster.specs.values():
        _take_side(spec, roster)
    for spec in roster.specs.values():
        if plain(spec.form.rides or "") in roster.carts:
            continue
        if spec.form.rides and not (system.mounts or spec.tiny):
            raise InputError(f"The {system.name} rules have no riding.", (*spec.at, "rides"))
        _mount(spec, roster)


def complete_creature(
    spec: CreatureSpec, system: RuleSystem, roster: Roster, options: dict[str, Any], afield: bool
) -> None:
    """Fill in what the creature knows and how it stands, once every name is known."""
    form, at = spec.form, spec.at
    if misplaced := next((name for name in _FOR_BEASTS if name in form.model_fields_set and not spec.beast), None):
        raise InputError(
            f"{spec.name} follows a tactic, so {misplaced!r} would do nothing. Leave it out.", (*at, misplaced)
        )
    if spec.beast and form.whistle:
        raise InputError(f"A whistle is for a handler, and not for {spec.name}.", (*at, "whistle"))
    if spec.beast and "targets" in form.model_fields_set:
        raise InputError(
            f"{spec.name} goes by instinct, so 'targets' would do nothing. Leave it out.", (*at, "targets")
        )
    usual = spec.profile.knows if spec.handler else ()
    known = enumerate(usual if form.knows is None else form.knows)
    spec.knows = frozenset(system.trick(word, (*at, "knows", number)) for number, word in known)
    if form.habit is not None and plain(form.habit) != "none":
        spec.habit = system.trick(form.habit, (*at, "habit"))
    if form.task is not None and form.task != "none" and not afield:
        spec.task = read_task(form.task, system, roster, (*at, "task"))
        if spec.task.target == spec.name:
            raise InputError(f"{spec.name} cannot be the object of its own task.", (*at, "task"))
    _read_conditions(spec, system)
    if form.home is not None:
        spec.home = roster.place(form.home, (*at, "home"))
    _set_states(spec, system, roster)
    system.complete(spec, roster.specs, options)
    settle_bond(spec, system, roster)
    if spec.habit and spec.habit not in spec.knows:
        raise InputError(
            f"A habit is a trick that it knows, and {spec.name} does not know {spec.habit}.", (*at, "habit")
        )
    body = spec.profile
    spec.pace = (body.fly or body.speed or body.swim) / system.measure.cell
    spec.hp = spec.profile.hp if form.now.hp is None else form.now.hp
    if spec.hp > (form.now.most_hp or spec.profile.hp):
        problem = f"{spec.name} has at most {spec.profile.hp} hit points. To raise that, use "
        raise InputError((problem, setting(f"{spec.form.name}.stats.hp", spec.hp), "."), (*at, "now", "hp"))


def _set_states(spec: CreatureSpec, system: RuleSystem, roster: Roster) -> None:
    form, at = spec.form, spec.at
    if form.wants is not None:
        if spec.handler:
            raise InputError(f"{spec.name} has a handler, so give it a 'task' in place of 'wants'.", (*at, "wants"))
        spec.goal = read_words(form.wants, system.goals, {}, f"a goal in {system.name}", roster, (*at, "wants"))
        if spec.goal.target == spec.name:
            raise InputError(f"{spec.name} cannot be the object of its own goal.", (*at, "wants"))
        walks_there = form.tactic == "walk" and spec.goal.word == "reach"
        if (spec.peaceable or form.tactic == "hold") and spec.goal.word in GOALS and not walks_there:
            spec.notes += (f"{spec.name}'s 'wants' has no effect: its tactic is {form.tactic}.",)
    for name in ("tied", "led_by"):
        if getattr(form, name) is not None and (spec.anchor or not spec.beast or spec.rider):
            raise InputError("Only an animal with no rider is tied or led, and not both at once.", (*at, name))
        if name == "tied" and form.tied:
            spec.anchor = roster.place(form.tied, (*at, name))
        elif name == "led_by" and form.led_by:
            spec.anchor = roster.creature(form.led_by, (*at, name)).name
    leader = roster.specs[spec.anchor] if isinstance(spec.anchor, str) else None
    if leader and (leader is spec or (leader.side != spec.side and not form.now.regards)):  # unless it was won over
        raise InputError(f"{spec.name} can be led only by another of its own side.", (*at, "led_by"))


def _read_conditions(spec: CreatureSpec, system: RuleSystem) -> None:
    now, at, rows = spec.form.now, (*spec.at, "now"), system.condition_table.rows
    names, what = [name for name, row in rows.items() if row.scripted or row.listed], f"a condition in {system.name}"
    spec.conditions = tuple(choose(word, names, what, (*at, "conditions", n)) for n, word in enumerate(now.conditions))
    spec.felled = any(rows[name].fells for name in spec.conditions)
    if "asleep" in spec.conditions:
        raise InputError("Write this as now: {asleep: true}.", (*at, "conditions"))
    for name in now.condition_terms:
        choose(name, rows, what, (*at, "condition_terms", name))


def _find_handler(spec: CreatureSpec, roster: Roster) -> None:
    if spec.form.handler is None:
        return
    at = (*spec.at, "handler")
    handler = roster.creature(spec.form.handler, at)
    if handler is spec or handler.form.handler is not None:
        raise InputError(f"{handler.name} has a handler, and so cannot be one.", at)
    if not spec.profile.bestial:
        raise InputError(f"{spec.name} ({spec.profile.kind}) is not a beast, and cannot have a handler.", at)
    if spec.form.tactic:
        raise InputError(
            f"{spec.name} has a handler, and goes by its training. Leave out 'tactic'.", (*spec.at, "tactic")
        )
    spec.handler = handler.name


def _take_side(spec: CreatureSpec, roster: Roster) -> None:
    leader = roster.specs[spec.handler] if spec.handler else spec
    if leader.form.side is None:
        raise InputError(f"{leader.name} needs a side, such as party, foes or neutral.", leader.at)
    spec.side = plain(leader.form.side)
    if spec.form.side and plain(spec.form.side) != spec.side:
        problem = f"{spec.name} is on the side of its handler, {leader.form.side}. Leave 'side' out."
        raise InputError(problem, (*spec.at, "side"))


def _mount(spec: CreatureSpec, roster: Roster) -> None:
    if spec.form.rides is None:
        return
    at = (*spec.at, "rides")
    mount = roster.creature(spec.form.rides, at)
    if spec.tiny:
        fit_size = spec.profile.bulk < mount.profile.bulk <= 0
        if mount.beast or mount.side != spec.side or mount.form.rides or not fit_size:
            problem = f"{spec.name} can ride on the shoulder of a friend of a person's size who is on foot."
            raise InputError(f"{problem} {mount.name} is not one.", at)
        spec.shoulder = mount.name
        return
    if mount.rider or mount.form.rides is not None:
        raise InputError(f"{mount.name} already has a rider, or is one.", at)
    check_mount(spec, mount, at)
    spec.rides, mount.rider = mount.name, spec.name


def check_mount(spec: CreatureSpec, mount: CreatureSpec, at: KeyPath) -> None:
    if not mount.beast or mount.side != spec.side:
        raise InputError(f"A mount is a beast on its rider's side, and {mount.name} is not.", at)
    if mount.profile.bulk <= spec.profile.bulk:
        raise InputError(f"{mount.name} is {mount.profile.size}, which is too small to carry {spec.name}.", at)
