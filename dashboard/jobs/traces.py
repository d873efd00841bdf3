"""A behaviour tree for the page, and why each branch before a decision was passed over."""

from collections.abc import Iterator, Mapping
from typing import Any

from ...behaviours.tree.branches import Branch
from ...behaviours.tree.guards import Guards
from ...behaviours.tree.tree_set import TreeSet
from ...model.scene.intents import Reason
from . import Json


class Tracer:
    """Numbers a tree's branches in the order in which they are tried, and traces one model's decisions through them."""

    def __init__(self, trees: TreeSet, root: Branch, options: Mapping[str, Any]) -> None:
        self._trees, self._options = trees, options
        self._guards: Guards | None = None
        self._branches: list[Branch] = []
        self._after: list[int] = []
        """For each branch, the number of the first that is not under it."""
        self.drawn = self._draw(root)

    def _draw(self, branch: Branch) -> Json:
        number = len(self._branches)
        self._branches.append(branch)
        self._after.append(0)
        children = [self._draw(child) for child in branch.children]
        self._after[number] = len(self._branches)
        guards = [self._in_words(guard) for guard in branch.guards]
        node = {"id": number, "end": self._after[number], "name": branch.name, "guards": guards}
        if reason := branch.reason:
            node["does"] = f"{reason.verb.replace('_', ' ')} {branch.target}".removesuffix(" itself")
        return node | {"rule": branch.rule, "children": children}

    def _in_words(self, guard: str) -> str:
        return self._trees.vocabulary.in_words(guard, self._options)

    def trace(self, me: Any, reason: Reason) -> Json:
        """The branch taken, and the guard that failed on each branch before it. Call this as the decision is made."""
        leaves = [(number, branch.reason) for number, branch in enumerate(self._branches) if branch.reason]
        alike = [(own is not reason, number) for number, own in leaves if own.path == reason.path]
        taken = min(alike)[1]
        return {"taken": taken, "failed": dict(self._failures(me, taken))}

    def _failures(self, me: Any, taken: int) -> Iterator[tuple[int, str]]:
        if self._guards is None:
            self._guards = Guards(self._trees.vocabulary, me.encounter)
        number = 0
        while number < taken:
            passed_over = self._after[number] <= taken
            if passed_over and (guard := _failing(self._branches[number], self._guards, me)):
                yield number, self._in_words(guard)
                number = self._after[number]
            else:
                number += 1


def _failing(branch: Branch, guards: Guards, me: Any) -> str | None:
    # As in the tree itself, those that are fixed for the scene are settled first.
    in_order = sorted(branch.guards, key=lambda phrase: not guards[phrase].fixed)
    return next((phrase for phrase in in_order if not guards[phrase].passes(me)), None)
