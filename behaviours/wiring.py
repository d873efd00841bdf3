"""Hand a creature its tree, less the branches that it could never take."""

from types import MethodType
from typing import Any

from ..model.creature import Creature, Mind
from ..model.errors import pick
from .branches import Branch
from .nodes import Child, inverter, selector, sequence
from .vocabulary import Argument, Vocabulary


def wire(tree: Branch, words: Vocabulary, me: Creature) -> Mind:
    return selector(_children(tree, words, me))


def _children(branch: Branch, words: Vocabulary, me: Creature) -> list[Child]:
    """What a branch adds to its parent's selector."""
    tests = []
    for guard in branch.guards:
        negated, condition, argument = words.parse(guard, ())
        test = condition.test
        if argument:
            test = MethodType(test, value_of(condition.takes, argument, words, me))  # quicker to call than a partial
        if not condition.fixed:
            tests.append(inverter(test) if negated else test)
        elif bool(test(me)) == negated:
            return []
    if reason := branch.reason:
        aim = pick(branch.target, words.targets, "a target")
        return [Child(sequence(tests), aim, pick(reason.verb, words.actions, "an action"), reason)]
    children = [wired for child in branch.children for wired in _children(child, words, me)]
    if tests and len(children) > 1:
        return [Child(sequence(tests), selector(children))]
    return [child._replace(guard=sequence([*tests, child.guard])) for child in children]


def value_of(takes: Argument, argument: str, words: Vocabulary, me: Creature) -> Any:
    encounter = me.encounter
    if takes == "target":
        return pick(argument, words.targets, "a target")
    if takes in ("feet", "number"):
        number = int(argument) if argument.isdecimal() else encounter.options[argument]
        return number / encounter.feet if takes == "feet" else number
    return encounter.scene.system.word(argument) if takes == "task" else argument
