"""Check the `now` of a scene that is under way, and of its creatures."""

from collections.abc import Iterator
from typing import Any

from ..errors import InputError, pick
from ..forms import Count, Form, Name, read
from ..moments.history import Past
from ..moments.kept import Restorer, kept_keys
from ..moments.kinds import THING, Fetch, doors_by_name, many
from ..moments.moment import Moment
from ..moments.tracks import read_track
from ..rules.system import RuleSystem
from ..scene import Role
from .now import MomentForm
from .roster import Roster
from .schema import ScenarioForm

_AT = ("now",)


class PastForm(Form):
    round: Count
    who: Name
    did: Name
    target: Name | None = None
    cause: str = ""
    to: Name | None = None


def prepare_moment(form: ScenarioForm, system: RuleSystem, roster: Roster) -> MomentForm | None:
    """What has to be done before anybody is placed."""
    groups: dict[str, list[Role]] = {}
    for role in roster.roles.values():
        if role.form.group:
            groups.setdefault(role.form.group, []).append(role)
        stray = next((key for key in kept_keys(role.form.now.__class__) if key in role.form.now.model_fields_set), None)
        if stray and form.now is None:
            problem = f"{stray!r} belongs to a scene that is under way. Give the scenario a now: {{round: 1}}."
            raise InputError(problem, (*role.at, "now", stray))
    for group, members in groups.items():
        roster.claim(group, (*members[0].at, "group"), [role.name for role in members])
    if form.now is None:
        return None
    now, board = read(system.keeper.form, form.now, _AT), roster.board
    if now.round > form.rounds:
        raise InputError(f"The scene ends with round {form.rounds}. Raise 'rounds'.", (*_AT, "round"))
    doors = doors_by_name(board)
    opened = {pick(name, doors, "a door on this map", (*_AT, "opened", n)) for n, name in enumerate(now.opened)}
    board.first_layout = board.layouts[board.first_layout.shut - opened]
    for role in roster.roles.values():
        if role.form.now.unseated:
            role.rides = None
    return now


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
    roles = roster.roles.values()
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
        scene=Restorer(now, roster, _AT),
        creatures={role.name: Restorer(role.form.now, roster, (*role.at, "now")) for role in roles},
        tracks={role.name: _track(role, roster) for role in roles if role.form.now.track},
        holders={role.name: holder for role in roles if (holder := _holder(role, roster))},
        fetches={(role.name, key): fetch for role in roles for key, fetch in _fetches(role, roster)},
    )


def _fetches(role: Role, roster: Roster) -> Iterator[tuple[str, Fetch]]:
    now = role.form.now
    yield "carries", many(THING).read(role.form.carries, roster, (*role.at, "carries"))
    for key, kept in kept_keys(now.__class__).items():
        if kept.attribute is None and key in now.model_fields_set:
            yield key, kept.kind.read(getattr(now, key), roster, (*role.at, "now", key))


def _holder(role: Role, roster: Roster) -> str | None:
    now, at = role.form.now, (*role.at, "now", "held_by")
    if now.held_by is None:
        return None if now.released else role.handler
    holder = roster.creature(now.held_by, at)
    if holder.beast or not role.beast:
        raise InputError(f"A beast is held by a person, so {holder.name} cannot hold {role.name}.", at)
    return holder.name


def _track(role: Role, roster: Roster) -> tuple[Any, ...]:
    track = read_track(role.form.now.track, role.gait.size, roster, (*role.at, "now", "track"))
    role.trail = track[: role.form.now.old_steps + 1]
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
    history = _squared(history, system, roster, now.round - (now.turn is None))
    return tuple(sorted(history, key=lambda past: past.round))


def _squared(history: list[Past], system: RuleSystem, roster: Roster, round: int) -> list[Past]:
    """How a creature stands has the last word on whether it has fallen, died or left, since that may be corrected."""
    done, undone, added = {(past.who, past.did) for past in history}, set(), []
    for name, role in roster.roles.items():
        down, left = system.keeper.stays_down(role), role.form.now.gone and not role.form.now.plunged
        for did, true in {"fall": down, "die": down and "dead" in role.conditions, "escape": left}.items():
            if true and (name, did) not in done:
                added.append(Past(round, name, did))
            elif not true and (did != "fall" or (name, "rise") not in done):
                undone.add((name, did))
    return [past for past in history if (past.who, past.did) not in undone] + added
