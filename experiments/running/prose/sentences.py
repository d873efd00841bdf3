"""Join clauses into sentences: like actions by several creatures, and several actions by one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Any

from ....model.core.names import capital, listed
from .cast import Cast
from .grammar import fitted, number

SUBJECT = "{who} "
_LONGEST = 3
"""The most clauses in a sentence."""
_CLOSED = re.compile(r"[.:;]|(?<!\{)\b(?:because|but|who|which|so|as|while|dying)\b|\{task\}|\{carrying\}")
"""Nothing more can be joined after a clause with one of these."""


@dataclass(frozen=True)
class Sentence:
    text: str
    events: tuple[int, ...]
    """The events that it tells, as indexes into the run's `events`."""


@dataclass
class Clause:
    who: list[str]
    phrase: str
    """It can be joined to others if it starts with `{who} `. A full stop keeps any from being joined after it."""
    target: str | None
    events: list[int]
    words: dict[str, Any] = field(default_factory=dict)
    times: int = 1
    others: list[str] = field(default_factory=list)
    """Further targets of the same deed."""
    follows: bool = False
    """It tells what a blow came to, and so can end the sentence of that blow."""
    leads: bool = False
    """It is body language, which belongs with the deed that comes next."""
    names: list[str] = field(default_factory=list)
    """Whom its words mention, besides its subject and its target."""

    @property
    def joins(self) -> bool:
        return self.phrase.startswith(SUBJECT) and not self.phrase.startswith(f"{SUBJECT}and ")

    @property
    def is_plain_blow(self) -> bool:
        """A hit or a miss, which no blow answers."""
        return "blow" in self.words and self.words["blow"][0] != "answered"

    @property
    def action(self) -> tuple[str, ...]:
        """What two clauses share when they tell the same deed."""
        words = self.words | {"target": self.target}
        return self.phrase, *(str(words.get(name)) for name in re.findall(r"\{(\w+)", self.phrase))


def sentences(clauses: Sequence[Clause], cast: Cast) -> list[Sentence]:
    before: list[Clause] = []
    told: list[Sentence] = []
    for run in _by_subject(_like_actions_joined(_targets_joined(clauses))):
        events, name = {index for clause in run for index in clause.events}, cast.name(run[0].who[0])
        outcome = before and all(each.follows for each in run) and run[0].who == [before[-1].target]
        if outcome and told[-1].text.endswith(f" {name}.") and not _CLOSED.search(before[-1].phrase):
            last = told.pop()
            relative = "which" if name != run[0].who[0] and cast.pronoun(*run[0].who).subject == "it" else "who"
            text, before = f"{last.text[:-1]}, {relative} {_predicate(run, cast)}.", []
            events.update(last.events)
        else:
            text, before = _text(run, before, cast), run
        told.append(Sentence(text, tuple(sorted(events))))
    return told


def _targets_joined(clauses: Sequence[Clause]) -> list[Clause]:
    """One deed done to several in a row, such as an order, is told once. Blows and moves are each told apart."""
    joined: list[Clause] = []
    for clause in clauses:
        last = joined[-1] if joined else clause
        alike = last is not clause and (last.who, last.phrase) == (clause.who, clause.phrase)
        shared = "{target} " in f"{clause.phrase} " and not clause.words.keys() & {"blow", "gait"}
        if alike and shared and clause.target and last.action == replace(clause, target=last.target).action:
            last.others += [clause.target] * (clause.target not in (last.target, *last.others))
            last.events += clause.events
        else:
            joined.append(clause)
    return joined


def _like_actions_joined(clauses: Sequence[Clause]) -> list[Clause]:
    """A clause joins an earlier one only if nothing told between them is about its subject, or done by its target."""
    joined: list[Clause] = []
    latest: dict[tuple[object, ...], int] = {}
    mentioned: dict[str | None, int] = {}
    acted: dict[str | None, int] = {}
    for clause, after in zip_longest(clauses, clauses[1:]):
        [who], action = clause.who, (*clause.action, clause.times, *clause.others)
        if clause.leads and after and after.who == clause.who:
            action += after.action
        target = clause.target if "{target}" in clause.phrase else None
        at = latest.get(action, -1) if clause.joins else -1
        if after and after.follows and after.who == [target] and at < len(joined) - 1:
            at = -1  # a blow stays beside what it came to
        if at > max(mentioned.get(who, -1), acted.get(target, -1)):
            joined[at].who.append(who)
            joined[at].events += clause.events
        elif clause.leads and any(each.phrase == clause.phrase for each in joined):
            continue
        else:
            at = latest[action] = len(joined)
            joined.append(clause)
        mentioned[who] = acted[who] = at
        mentioned[target] = max(at, mentioned.get(target, -1))
    return joined


def _by_subject(clauses: Sequence[Clause]) -> list[list[Clause]]:
    runs: list[list[Clause]] = []
    for clause in clauses:
        last = runs[-1][-1] if runs else None
        same = last and last.joins and clause.joins and last.who == clause.who and not _CLOSED.search(last.phrase)
        room = same and len(runs[-1]) + clause.leads < _LONGEST and not clause.leads * runs[-1][-1].follows
        if room and sum(", " in each.phrase for each in (*runs[-1], clause)) < 2:
            runs[-1].append(clause)
        else:
            runs.append([clause])
    return runs


def _text(run: Sequence[Clause], before: Sequence[Clause], cast: Cast) -> str:
    who, predicate = run[0].who, _predicate(run, cast)
    if not run[0].joins:
        return _sentence(predicate, not _is_proper(run[0], cast))
    subject = cast.pronoun(*who).subject if before and _is_clear(run, before, cast) else cast.names(who)
    if re.match(r"(will not|cannot|do not) ", predicate):
        subject = re.sub(r"^(both|all \w+) ", "the ", subject)
    return _sentence(f"{subject} {predicate}", not subject.startswith(tuple(who)))


def _predicate(run: Sequence[Clause], cast: Cast) -> str:
    who, pronoun = run[0].who, cast.pronoun(*run[0].who)
    parts, named = [], None
    for clause in run:
        phrase = clause.phrase.removeprefix(SUBJECT) if clause.joins else clause.phrase
        phrase = phrase.removesuffix(".")
        target = cast.names([clause.target or "", *clause.others])
        if "{target}" in phrase and clause.target:
            again, named = target == named and "{target}'s" not in phrase, target
            target = cast.pronoun(clause.target, *clause.others).object if again else target
        words = clause.words | {"who": cast.names(who), "target": target}
        times = {1: "", 2: " twice"}.get(clause.times, f" {number(clause.times)} times")
        deed, join, weapon = phrase.partition(" with ")
        parts.append(fitted(deed + times + join + weapon, pronoun, len(who) > 1).format_map(words))
    for verb in ("is ", "are "):
        if all(part.startswith(verb) and " and " not in part for part in parts):
            parts[1:] = [part.removeprefix(verb) for part in parts[1:]]
    *first, last = parts
    if last.startswith("but "):
        return f"{listed(first)}, {last}" if first else last.removeprefix("but ")
    twofold = bool(first) and " and " in last.partition(", because")[0]
    if any(" and " in part for part in first) or (twofold and not run[-2].leads):
        return f"{', '.join(first)}, then {last}".replace(", and ", " and ")
    return ", ".join(parts).replace(", and ", " and ") if twofold else listed(parts)


def _is_proper(clause: Clause, cast: Cast) -> bool:
    """Whether the clause opens with a name as the user wrote it."""
    name = clause.who[0] if clause.phrase.startswith("{who}") else clause.target or ""
    return cast.name(name) == name


def _is_clear(run: Sequence[Clause], before: Sequence[Clause], cast: Cast) -> bool:
    """Whether a pronoun could only mean the subject of `run`, given the sentence before."""
    who, pronoun = run[0].who, cast.pronoun(*run[0].who)
    named = [before[0].who, *_objects(before)]
    if not before[0].joins or (pronoun.subject == "they" and len(who) == 1):
        return False
    rivals = [names for names in named if names != who and cast.pronoun(*names) == pronoun]
    if set(who) == set(named[0]):
        # A subject carries on, and a rival that this sentence names too cannot be meant.
        return len(who) > 1 or all(names in _objects(run) for names in rivals)
    return who in named and pronoun.subject in ("she", "he") and not rivals and not any(each.names for each in before)


def _objects(run: Sequence[Clause]) -> list[list[str]]:
    targets = [[each.target, *each.others] for each in run if each.target and "{target}" in each.phrase]
    return [*targets, *([name] for each in run for name in each.names)]


def _sentence(text: str, with_capital: bool) -> str:
    return f"{capital(text) if with_capital else text}."
