"""Hand a creature its tree, less the branches that it could never take."""

from types import MethodType
from typing import Any

from ..model.creature import Creature, Mind
from ..model.errors import pick
from .branches import Branch
from .nodes import Guard, Leaf, Node, Selector
from .vocabulary import Argument, Vocabulary


def wire(tree: Branch, words: Vocabulary, me: Creature) -> Mind:
    return Selector(_nodes(tree, words, me)).tick


def _nodes(branch: Branch, words: Vocabulary, me: Creature) -> list[Node]:
    """What a branch adds to its parent's selector."""
    tests = []
    for guard in branch.guards:
        negated, condition, argument = words.parse(guard, ())
        test = condition.test
        if argument:
            test = MethodType(test, value_of(condition.takes, argument, words, me))  # quicker to call than a partial
        if not condition.fixed:
            tests.append((test, negated))
        elif bool(test(me)) == negated:
            return []
    nodes = [node for child in branch.children for node in _nodes(child, words, me)]
    if reason := branch.reason:
        aim, action = pick(branch.target, words.targets, "a target"), pick(reason.verb, words.actions, "an action")
        nodes = [Leaf(aim, action, reason)]
    elif tests and len(nodes) > 1:
        nodes = [Selector(nodes)]
    for node in nodes:
        for test, negated in reversed(tests):
            node.guard = Guard(test, negated, node.guard)
    return nodes


def value_of(takes: Argument, argument: str, words: Vocabulary, me: Creature) -> Any:
    encounter = me.encounter
    if takes == "target":
        return pick(argument, words.targets, "a target")
    if takes in ("feet", "number"):
        number = int(argument) if argument.isdecimal() else encounter.options[argument]
        return number / encounter.feet if takes == "feet" else number
    return encounter.scene.system.word(argument) if takes == "task" else argument
