"""Which branches of a tree one creature could ever take, and what bars it from the rest."""

from collections import deque
from collections.abc import Callable, Container
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from .branches import Branch
from .guards import Guards
from .words import Vocabulary

_REMEMBERED = 32

Verdict = Callable[[str], bool | None]
"""Whether a guard always passes or always fails, or None if it has to be tested in play."""


class Barred(NamedTuple):
    path: tuple[str, ...]
    branch: Branch
    why: str


@dataclass(frozen=True, eq=False)
class Pruned:
    tree: Branch
    shaped_by: dict[str, bool]
    """The verdicts that pruning asked for, in order. Whoever gives the same ones has the same tree."""


class Pruner:
    """Prunes one tree, and remembers the latest results, since the variants of a scene have much the same cast."""

    def __init__(self, tree: Branch) -> None:
        self._tree = tree
        self._latest: deque[Pruned] = deque(maxlen=_REMEMBERED)

    def prune(self, verdict: Verdict) -> Pruned:
        verdicts: dict[str, bool | None] = {}

        def once(phrase: str) -> bool | None:
            if phrase not in verdicts:
                verdicts[phrase] = verdict(phrase)
            return verdicts[phrase]

        for known in tuple(self._latest):  # a copy, since another thread may add to it
            if all(once(phrase) == held for phrase, held in known.shaped_by.items()):
                return known
        tree, _ = prune(self._tree, once)
        pruned = Pruned(tree, {phrase: held for phrase, held in verdicts.items() if held is not None})
        self._latest.appendleft(pruned)
        return pruned


def own_tree(tree: Branch, words: Vocabulary, me: Any) -> tuple[Branch, list[Barred]]:
    """Prune a tree by the conditions that are fixed for this creature."""
    guards = Guards(words, me.encounter)
    return prune(tree, lambda phrase: guards.verdict(phrase, me))


def prune(tree: Branch, verdict: Verdict, absent: Container[str] = ()) -> tuple[Branch, list[Barred]]:
    """The tree without the guards that always pass or the branches that are never taken, and then those branches.

    `absent` names targets that the creature never has.
    """
    barred: list[Barred] = []
    return _pruned(tree, (), verdict, absent, barred) or replace(tree, children=(), reason=None), barred


def _pruned(
    branch: Branch, above: tuple[str, ...], verdict: Verdict, absent: Container[str], barred: list[Barred]
) -> Branch | None:
    path, guards = (*above, branch.name), []
    for guard in branch.guards:
        if (passes := verdict(guard)) is None:
            guards.append(guard)
        elif not passes:
            why = f"barred by: {guard.removeprefix('not ')}" if guard.startswith("not ") else f"needs: {guard}"
            barred.append(Barred(path, branch, why))
            return None
    if branch.target in absent:
        barred.append(Barred(path, branch, f"needs: {branch.target}"))
        return None
    if (narrow := branch.narrow) and narrow.guess is branch.reason and verdict(narrow.when):
        branch = replace(branch, rule=narrow.book.rule, reason=narrow.book)
    children: list[Branch] = []
    before = len(barred)
    for child in branch.children:
        if children and _is_sure(children[-1]):
            barred.append(Barred((*path, child.name), child, f"{children[-1].name!r} always comes first"))
        elif own := _pruned(child, path, verdict, absent, barred):
            children.append(own)
    if branch.reason and len(guards) == len(branch.guards):
        return branch
    if children or branch.reason:
        return replace(branch, guards=tuple(guards), children=tuple(children))
    if whys := list(dict.fromkeys(each.why for each in barred[before:])):
        barred[before:] = [Barred(path, branch, whys[0] + ", or the like" * (len(whys) > 1))]
    return None


def _is_sure(branch: Branch) -> bool:
    """Whether it always has something to do."""
    if branch.guards:
        return False
    if branch.reason:
        return branch.reason.verb in ("hold", "perform", "brace", "cower") and branch.target == "itself"
    return any(map(_is_sure, branch.children))
