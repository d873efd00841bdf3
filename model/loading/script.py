"""Read a scenario's `script`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from ..core import limits
from ..core.errors import InputError, KeyPath, choose
from ..core.names import listed, plain
from ..engine.script import CHANGES
from ..rules.system import RuleSystem
from ..scene.approaches import APPROACHES
from ..scene.moment import Moment
from ..scene.roster import Roster
from ..scene.rulebook import SCRIPT_VERBS
from ..scene.specs import Cue
from ..scene.tasks import Task
from ..schema.script import CueForm
from .approaches import mark_gentle, read_approach
from .creatures import check_mount
from .loyalty import read_beguiler, read_healer, read_shape, read_side
from .questions import QuestionReader
from .rolls import read_rolls
from .tasks import read_object, read_task

ALL_VERBS = (*SCRIPT_VERBS, "controls", "casts", "mounts", "dismounts")
_TERMS = ("by", "lasts", "value")
NOTHING = "nothing"
"""What a handler `tells` a beast in order to say no more than the script has them say."""


def read_script(
    lines: Sequence[CueForm], system: RuleSystem, roster: Roster, question_reader: QuestionReader
) -> tuple[Cue, ...]:
    cues = []
    for number, line in enumerate(lines):
        at = ("script", number)
        if (line.round is None) == (line.when is None):
            raise InputError("A script line takes either 'round' or 'when'.", at)
        when = None if line.when is None else question_reader.question(line.when, (*at, "when"))
        own = list(islice(_read_line(line, system, roster, at), limits.SCRIPT_LINES + 1))
        roster.spend(len(own), limits.SCRIPT_LINES, "script lines, counting one for each of a group", at)
        rolled = read_rolls(line, system, roster.specs[own[0].who], at)
        if rolled and len(own) > 1:
            raise InputError("A roll is one creature's, for one deed. Give each a line of its own.", (*at, "rolled"))
        if line.due and (when is None or line.done or own[0].verb in CHANGES):
            raise InputError("Only an action with a 'when', which is not done, can be 'due'.", (*at, "due"))
        cues += [replace(cue, when=when, rolled=rolled, due=line.due) for cue in own]
    _hold_back(cues, roster)
    mark_gentle(cues, roster)
    for cue in cues:
        if question_reader.moment and (why := _missed(cue, question_reader.moment)):
            roster.specs[cue.who].notes += (f"{cue.who}'s script line for round {cue.round} has no effect: {why}.",)
    return tuple(cues)


def _missed(cue: Cue, moment: Moment) -> str:
    if cue.done or cue.when:
        return ""
    if cue.round < moment.round:
        return f"the scene is in round {moment.round} already"
    spent = cue.round == moment.round and cue.verb not in CHANGES and cue.who in moment.acted
    return f"that turn is over, so give it round {cue.round + 1}" if spent else ""


def _read_line(form: CueForm, system: RuleSystem, roster: Roster, at: KeyPath) -> Iterator[Cue]:
    verbs = [verb for verb in ALL_VERBS if getattr(form, verb) is not None]
    if len(verbs) != 1:
        raise InputError(f"A script line takes exactly one of {listed(ALL_VERBS, 'or')}.", at)
    [verb] = verbs
    if verb != "casts" and (verb in ("tells", "throws", "offers")) != (form.to is not None):
        raise InputError("'to' goes with 'tells', 'throws' and 'offers', as in tells: Ash, to: stay.", at)
    if verb not in system.script_verbs:
        raise InputError(f"The {system.name} rules have no {verb!r}.", (*at, verb))
    strays = [key for key in _TERMS if getattr(form, key) and (verb, key) != ("heals", "by")]
    if verb != "becomes" and (stray := next(iter(strays), None)):
        raise InputError(f"{stray!r} goes with 'becomes', as in becomes: blinded, by: Hag, lasts: 3.", (*at, stray))
    given, here = getattr(form, verb), (*at, verb)
    for who in roster.members(form.who, (*at, "who")):
        cue = Cue(form.round or 0, who, verb, at, done=form.done)
        if verb in ("takes", "heals"):
            if given.number * given.sides + given.plus < 0:
                raise InputError("An amount cannot be less than 0. Use 'takes' to harm, and 'heals' to heal.", here)
            cue = replace(cue, damage=given)
            yield read_healer(cue, form.by, roster) if form.by else cue
        elif verb == "joins":
            yield replace(cue, target=read_side(given, roster, here))
        elif verb == "shape":
            yield replace(cue, target=read_shape(given, roster.specs[who], system, roster, here))
        elif verb == "becomes":
            yield _condition(cue, form, system, roster)
        elif verb == "tells":
            yield from _orders(cue, form, system, roster, at)
        elif verb in APPROACHES:
            yield from read_approach(cue, form, roster)
        elif verb == "casts":
            named = who if form.to is None else form.to
            aim = read_object(named, ("place", "creature"), roster, (*at, "to"), "to: %s", "what it is cast on")
            yield replace(cue, target=aim, spell=system.casting(given, roster.specs[who], aim, here))
        elif verb == "mounts":
            mount = roster.creature(given, here)
            check_mount(roster.specs[who], mount, here)
            yield replace(cue, target=mount.name)
        elif verb == "dismounts":
            if not given:
                raise InputError("Write dismounts: true, or leave the line out.", here)
            yield cue
        elif verb == "throws":
            aim = read_object(form.to, ("place", "creature"), roster, (*at, "to"), "to: %s", "where it is thrown")
            yield replace(cue, target=roster.thing(given, here), task=Task("throw", roster.thing(given, here), aim))
        else:
            yield replace(cue, target=_target(cue, given, roster, here))


def _condition(cue: Cue, form: CueForm, system: RuleSystem, roster: Roster) -> Cue:
    name = choose(str(form.becomes), system.conditions, f"a condition in {system.name}", (*cue.at, "becomes"))
    row = system.condition_table.rows[name]
    if form.lasts and not row.can_expire:
        raise InputError(f"Being {name} does not wear off. Leave out 'lasts'.", (*cue.at, "lasts"))
    if form.value and not row.valued:
        raise InputError(f"Being {name} has no value in {system.name}. Leave it out.", (*cue.at, "value"))
    by = form.by and roster.creature(form.by, (*cue.at, "by")).name
    read_beguiler(name, cue, by, roster)
    return replace(cue, target=name, by=by, lasts=form.lasts or 0, value=form.value or 1)


def _target(cue: Cue, given: Any, roster: Roster, at: KeyPath) -> Any:
    if cue.verb == "arrives" and str(given).lower() in ("true", "yes"):
        return None
    if cue.verb == "arrives" and isinstance(given, str | bool) and "," not in str(given):
        raise InputError("Write arrives: true, or arrives: [x, y].", at)
    if cue.verb in ("goes", "arrives"):
        return roster.place(given, at)
    if (target := roster.creature(given, at).name) == cue.who:
        raise InputError(f"{cue.who} cannot do that to itself.", at)
    return target


def _orders(cue: Cue, form: CueForm, system: RuleSystem, roster: Roster, at: KeyPath) -> Iterator[Cue]:
    silent = isinstance(form.to, str) and plain(form.to) == NOTHING
    task = Task(NOTHING) if silent else read_task(form.to, system, roster, (*at, "to"))
    for beast in roster.members(str(form.tells), (*at, "tells")):
        if not roster.specs[beast].beast or roster.specs[cue.who].beast:
            raise InputError(f"Orders go from a person to a beast, not from {cue.who} to {beast}.", (*at, "tells"))
        if task.target == beast:
            raise InputError(f"{beast} cannot be the object of its own task.", (*at, "to"))
        yield replace(cue, target=beast, task=task, done=cue.done or silent)


def _hold_back(cues: Sequence[Cue], roster: Roster) -> None:
    """Whoever arrives starts off the map, and so do their mount, their rider and their beasts."""
    late = {cue.who for cue in cues if cue.verb == "arrives"}
    late_riders = {spec.rider for name, spec in roster.specs.items() if name in late}
    for name, spec in roster.specs.items():
        follows = {spec.handler, spec.rider, spec.rides} & (late | late_riders) - {None}
        spec.offstage = "" if spec.form.now.arrived else "cued" if name in late else "led" if follows else ""
