"""Turn a creature's pruned tree into the nodes that are ticked."""

from ...model.core.errors import pick
from ...model.engine.creature import Creature, Mind
from .branches import Branch
from .guards import Guards
from .nodes import Guard, Leaf, Node, Selector
from .prune import Pruned, Pruner
from .words import Vocabulary


class TreeBuilder:
    """For one encounter. A tree remembers nothing, so creatures that are alike can share one."""

    def __init__(self, words: Vocabulary) -> None:
        self._words = words
        self._guards: Guards | None = None
        self._minds: dict[Pruned, Mind] = {}

    def mind(self, pruner: Pruner, me: Creature) -> Mind:
        guards = self._guards = self._guards or Guards(self._words, me.encounter)
        own = pruner.prune(lambda phrase: guards.verdict(phrase, me))
        if own not in self._minds:
            self._minds[own] = Selector(self._nodes(own.tree, guards)).tick
        return self._minds[own]

    def _nodes(self, branch: Branch, guards: Guards) -> list[Node]:
        """What a branch adds to its parent's selector."""
        words = self._words
        nodes = [node for child in branch.children for node in self._nodes(child, guards)]
        if reason := branch.reason:
            aim, action = pick(branch.target, words.targets, "a target"), pick(reason.verb, words.actions, "an action")
            nodes = [Leaf(aim, action, reason)]
        elif branch.guards and len(nodes) > 1:
            nodes = [Selector(nodes)]
        for node in nodes:
            for phrase in reversed(branch.guards):
                node.guard = Guard(guards[phrase].test, guards[phrase].negated, node.guard)
        return nodes
