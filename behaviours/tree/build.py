"""Turn a creature's pruned tree into the nodes that are ticked."""

from typing import Any

from ...model.core.cache import Cache
from ...model.core.errors import pick
from ...model.engine.creature import Creature, Mind
from .branches import Branch
from .guards import Guards
from .nodes import Guard, Leaf, Node, Selector
from .prune import Pruned, Pruner
from .words import Vocabulary


class TreeBuilder:
    """A tree remembers nothing, so like creatures can share one, in any encounter that its guards serve."""

    def __init__(self, words: Vocabulary, encounter: Any) -> None:
        self._words, self.guards = words, Guards(words, encounter)
        self._minds = Cache[Pruned, Mind](lambda own: Selector(self._nodes(own.tree)).tick, most=64)

    def mind(self, pruner: Pruner, me: Creature) -> Mind:
        return self._minds[pruner.prune(lambda phrase: self.guards.verdict(phrase, me))]

    def _nodes(self, branch: Branch) -> list[Node]:
        """What a branch adds to its parent's selector."""
        words, guards = self._words, self.guards
        nodes = [node for child in branch.children for node in self._nodes(child)]
        if reason := branch.reason:
            aim, action = pick(branch.target, words.targets, "a target"), pick(reason.verb, words.actions, "an action")
            nodes = [Leaf(aim, action, reason)]
        elif branch.guards and len(nodes) > 1:
            nodes = [Selector(nodes)]
        for node in nodes:
            for phrase in reversed(branch.guards):
                node.guard = Guard(guards[phrase].test, guards[phrase].negated, node.guard)
        return nodes
