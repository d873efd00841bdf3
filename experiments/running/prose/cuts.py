"""Cut from a whole story what, with hindsight, led to nothing."""

from collections import defaultdict
from dataclasses import replace
from itertools import groupby, pairwise

from ....model.engine.fates import MOVED_OFF
from .books import among
from .draft import Draft
from .sentences import SUBJECT, Clause


def cut(draft: Draft) -> list[Clause]:
    own: dict[str, list[Clause]] = defaultdict(list)
    for clause in draft.clauses:
        own[clause.who[0]].append(clause)
    needless = {id(one) for each in own.values() for one, after in pairwise(each) if _is_outdone(draft, one, after)}
    misses = _telling_misses(draft)
    for before, clause in pairwise(draft.clauses):
        # What first brings a creature into the story stays.
        if clause is not own[clause.who[0]][0] and _is_idle(draft, before, clause, misses):
            needless.add(id(clause))
    kept: list[Clause] = []
    for clause in (each for each in draft.clauses if id(each) not in needless):
        if kept and clause.is_plain_blow and kept[-1].is_plain_blow and _carries_on(draft, kept[-1], clause):
            kept[-1:] = blows_counted([kept[-1], clause]) if kept[-1].target == clause.target else [kept[-1], clause]
        else:
            kept.append(clause)
    fates = {event.cause for event in draft.events if event.did == "end" and draft.scene.specs[event.who].beast}
    while fates == {MOVED_OFF} and kept and "blow" in kept[-1].words and not draft.has_a_beast(kept[-1]):
        kept.pop()
    return _gathered(draft, kept)


def _is_outdone(draft: Draft, clause: Clause, after: Clause) -> bool:
    """Whether what its creature does next says enough."""
    if clause.words.get("gait") in draft.book.walks and "blow" in after.words and clause.target in draft.scene.specs:
        return after.target != clause.target and _carries_on(draft, clause, after)
    said = clause.words.get("gait") or clause.phrase.removeprefix(SUBJECT)
    return among(draft.events[after.events[-1]], draft.book.outdone.get(said, ()))


def _telling_misses(draft: Draft) -> set[int]:
    """The id of each first blow at a foe that is news even as a miss: an animal's, or a person's who never hits."""
    blows: dict[tuple[str, str | None], list[Clause]] = defaultdict(list)
    for clause in draft.clauses:
        if "blow" in clause.words:
            blows[clause.who[0], clause.target].append(clause)
    return {
        id(each[0])
        for (who, _), each in blows.items()
        if draft.scene.specs[who].beast or all(blow.words["missed"] for blow in each)
    }


def _is_idle(draft: Draft, before: Clause, clause: Clause, telling_misses: set[int]) -> bool:
    """A walk, a miss or a lull that tells nothing new."""
    beast, carries_on = draft.scene.specs[clause.who[0]].beast, _carries_on(draft, before, clause)
    if clause.words.get("gait") in draft.book.walks and " up to " not in clause.phrase:
        if any(draft.events[index].cause == "scripted" for index in clause.events):
            return False
        if clause.target not in draft.cast:
            return not (beast and carries_on)
        # What a person does on getting to somebody says where they went.
        return not (beast or (carries_on and before.target in (None, clause.target)))
    if clause.words.get("missed") and clause.is_plain_blow:
        return id(clause) not in telling_misses and not (beast and carries_on)
    ordered = before.target == clause.who[0] and among(draft.events[before.events[-1]], ("accept", "ignore"))
    return clause.phrase.removeprefix(SUBJECT) in draft.book.lulls and not ordered


def _carries_on(draft: Draft, before: Clause, clause: Clause) -> bool:
    return before.who == clause.who and draft.round_of(before) == draft.round_of(clause)


def _gathered(draft: Draft, clauses: list[Clause]) -> list[Clause]:
    """What spreads through a group in one round is told where the last of them does it."""
    told: list[Clause] = []
    for _, of_a_round in groupby(clauses, key=draft.round_of):
        kept: list[Clause] = []
        for clause in of_a_round:
            if among(draft.events[clause.events[-1]], draft.book.gathered):
                latest = {each.who[0]: each for each in kept}
                alike = {id(each): each for each in latest.values() if each.phrase == clause.phrase}
                kept = [*(each for each in kept if id(each) not in alike), *alike.values()]
            kept.append(clause)
        told += kept
    return told


def blows_counted(clauses: list[Clause]) -> list[Clause]:
    """A string of blows, as one: like hits are counted, and a miss is told only if nothing lands."""
    tally: dict[tuple[object, ...], Clause] = {}
    for clause in [each for each in clauses if not each.words["missed"]] or clauses:
        key = *clause.who, clause.target, clause.words["blow"]
        if first := tally.get(key):
            first.times += clause.times * (not clause.words["missed"])
            first.events += clause.events
        else:
            tally[key] = replace(clause, events=list(clause.events))
    return list(tally.values())
