"""Check the `now` of a scene that is under way, and of its creatures."""

from collections.abc import Iterator
from typing import Annotated, Any

from ..core.errors import InputError, pick
from ..core.references import NAME, Refers
from ..formats.scenario import ScenarioForm
from ..rules.system import RuleSystem
from ..scene.moment import Fetch, Moment, Past
from ..scene.roster import Roster
from ..scene.specs import CreatureSpec
from ..schema.forms import Count, Form, Name, read
from ..snapshots.kinds import THING, doors_by_name, many
from ..snapshots.now import MomentForm
from ..snapshots.saved import Restorer, saved_keys
from ..snapshots.tracks import read_track
from .creatures import check_mount

_AT = ("now",)
_IN_A_CAUSE = Refers(before=r"\b(?:near|holding|of|or) ", after=" or |$", or_kind=True)
"""As in `within 2 of Mara or Odo`, for a question that came true."""


class PastForm(Form):
    round: Count
    who: Annotated[Name, NAME]
    did: Name
    target: Annotated[Name | None, NAME] = None
    cause: Annotated[str, _IN_A_CAUSE] = ""
    to: Annotated[Name | None, NAME] = None


def prepare_moment(form: ScenarioForm, system: RuleSystem, roster: Roster) -> MomentForm | None:
    """What has to be done before anybody is placed."""
    groups: dict[str, list[CreatureSpec]] = {}
    for spec in roster.specs.values():
        if spec.form.group:
            groups.setdefault(spec.form.group, []).append(spec)
        given = spec.form.now.model_fields_set
        stray = next((key for key in saved_keys(spec.form.now.__class__) if key in given), None)
        if stray and form.now is None:
            problem = f"{stray!r} belongs to a scene that is under way. Give the scenario a now: {{round: 1}}."
            raise InputError(problem, (*spec.at, "now", stray))
    for group, members in groups.items():
        roster.claim(group, (*members[0].at, "group"), [spec.name for spec in members])
    if form.now is None:
        return None
    now, board = read(system.snapshotter.form, form.now, _AT), roster.board
    if now.round > form.rounds:
        raise InputError(f"The scene ends with round {form.rounds}. Raise 'rounds'.", (*_AT, "round"))
    doors = doors_by_name(board)
    opened = {pick(name, doors, "a door on this map", (*_AT, "opened", n)) for n, name in enumerate(now.opened)}
    board.first_layout = board.layouts[board.first_layout.shut - opened]
    for spec in roster.specs.values():
        if spec.form.now.unseated:
            spec.rides = spec.shoulder = None
    for spec in roster.specs.values():
        if spec.form.now.riding:
            _seat(spec, system, roster)
    return now


def _seat(spec: CreatureSpec, system: RuleSystem, roster: Roster) -> None:
    """It has got on a mount since the scene opened."""
    at = (*spec.at, "now", "riding")
    if "mounts" not in system.script_verbs:
        raise InputError(f"Nobody mounts in the middle of a scene under the {system.name} rules.", at)
    mount = roster.creature(spec.form.now.riding, at)
    check_mount(spec, mount, at)
    if mount.rides or any(each.rides in (mount.name, spec.name) for each in roster.specs.values() if each is not spec):
        raise InputError(f"{mount.name} already has a rider, or one of the two is both rider and mount.", at)
    spec.rides = mount.name


def read_moment(now: MomentForm, form: ScenarioForm, system: RuleSystem, roster: Roster) -> Moment:
    def creatures(key: str) -> list[str]:
        named = enumerate(getattr(now, key) or ())
        return list(dict.fromkeys(name for n, each in named for name in roster.members(each, (*_AT, key, n))))

    def things(key: str) -> frozenset[str]:
        return frozenset(roster.thing(name, (*_AT, key, n)) for n, name in enumerate(getattr(now, key)))

    turn, order = now.turn and roster.creature(now.turn, (*_AT, "turn")).name, creatures("order")
    if turn is None and now.acted:
        raise InputError("Nobody has acted before a round begins. Say whose 'turn' it is.", (*_AT, "acted"))
    acted = order[: order.index(turn)] if now.acted is None and turn in order else creatures("acted")
    specs = roster.specs.values()
    return Moment(
        form=now,
        round=now.round,
        turn=turn,
        order=tuple(order),
        acted=frozenset(acted) - {turn},
        combat=now.combat,
        quiet=now.quiet,
        eaten=things("eaten"),
        thrown=things("thrown"),
        laid={each.name: roster.place(each.at, ("things", n, "at")) for n, each in enumerate(form.things) if each.at},
        history=_history(now, system, roster),
        restore_scene=Restorer(now, roster, _AT).restore,
        restore_creature={spec.name: Restorer(spec.form.now, roster, (*spec.at, "now")).restore for spec in specs},
        tracks={spec.name: _track(spec, roster) for spec in specs if spec.form.now.track},
        holders={spec.name: holder for spec in specs if (holder := _holder(spec, roster))},
        fetches={(spec.name, key): fetch for spec in specs for key, fetch in _fetches(spec, roster)},
    )


def _fetches(spec: CreatureSpec, roster: Roster) -> Iterator[tuple[str, Fetch]]:
    now = spec.form.now
    yield "carries", many(THING).read(spec.form.carries, roster, (*spec.at, "carries"))
    for key, mark in saved_keys(now.__class__).items():
        if mark.attribute is None and key in now.model_fields_set:
            yield key, mark.kind.read(getattr(now, key), roster, (*spec.at, "now", key))


def _holder(spec: CreatureSpec, roster: Roster) -> str | None:
    now, at = spec.form.now, (*spec.at, "now", "held_by")
    if now.held_by is None:
        return None if now.released else spec.handler
    holder = roster.creature(now.held_by, at)
    if holder.beast or not spec.beast:
        raise InputError(f"A beast is held by a person, so {holder.name} cannot hold {spec.name}.", at)
    return holder.name


def _track(spec: CreatureSpec, roster: Roster) -> tuple[Any, ...]:
    track = read_track(spec.form.now.track, spec.gait.full_size, roster, (*spec.at, "now", "track"))
    spec.trail = track[: spec.form.now.old_steps + 1]
    return track


def _history(now: MomentForm, system: RuleSystem, roster: Roster) -> tuple[Past, ...]:
    history = []
    for number, entry in enumerate(now.happened):
        at = (*_AT, "happened", number)
        past = read(PastForm, entry, at)
        if past.round > now.round:
            raise InputError(f"Round {past.round} is still to come. Put this in the script.", (*at, "round"))
        who = roster.creature(past.who, (*at, "who")).name
        target, to = (name and (roster.spelling(name) or name) for name in (past.target, past.to))
        history.append(Past(past.round, who, past.did, target, past.cause, to))
    history = _reconciled(history, system, roster, now.round - (now.turn is None))
    return tuple(sorted(history, key=lambda past: past.round))


def _reconciled(history: list[Past], system: RuleSystem, roster: Roster, round: int) -> list[Past]:
    """How a creature stands has the last word on whether it has fallen, died or left, since that may be corrected."""
    done, undone, added = {(past.who, past.did) for past in history}, set(), []
    for name, spec in roster.specs.items():
        down, left = system.snapshotter.stays_down(spec), spec.form.now.gone and not spec.form.now.plunged
        for did, true in {"fall": down, "die": down and "dead" in spec.conditions, "escape": left}.items():
            if true and (name, did) not in done:
                added.append(Past(round, name, did))
            elif not true and (did != "fall" or (name, "rise") not in done):
                undone.add((name, did))
    return [past for past in history if (past.who, past.did) not in undone] + added
