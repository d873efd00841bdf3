"""An animal's tree as a short list of questions, less the branches that it could never take."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from ...behaviours.tree.branches import Branch
from ...behaviours.tree.guards import Guards
from ...behaviours.tree.prune import prune
from ...behaviours.tree.words import Vocabulary
from ...model.core.names import capital
from ...model.core.package_data import read_data
from ..scenarios.load import Scenario
from .answers import HOUSE, credited, source_of
from .moments import TableMoment

_WORDS = Path(__file__).with_name("priorities.yaml")


class Priority(NamedTuple):
    asks: str
    """Empty for the last, which is what it does when nothing else applies."""
    does: str
    rule: str
    source: str


def priorities_of(moment: TableMoment) -> list[Priority]:
    """The moment has a monster in it, but no fire, food or rope, so the branches for those drop out too."""
    scenario, trees = moment.scenario, moment.scenario.trees
    encounter: Any = scenario.assemble()
    tree = _own_tree(trees.animal, trees.vocabulary, encounter.named[moment.name])
    steps = []
    for branch in _steps(tree):
        steps.append(_priority(branch, scenario))
        if _never_fails(branch):
            break
    asked = [next(alike) for asks, alike in groupby(steps, key=lambda step: step.asks) if asks]
    return [*asked, *[step for step in steps if not step.asks][:1]]


def _own_tree(tree: Branch, vocabulary: Vocabulary, me: Any) -> Branch:
    """A card also takes it as settled whether the animal has a handler, and whether it shuns any foe."""
    words, guards = read_data(_WORDS), Guards(vocabulary, me.encounter)
    never = [] if me.handler else list(words["need a handler"])
    never += words["need a foe that it shuns"] if all(map(me.will_attack, me.enemies)) else []

    def verdict(phrase: str) -> bool | None:
        if phrase in words["left out"]:
            return False
        if guards[phrase].fixed or phrase.removeprefix("not ") in ("kept", "wild"):
            return guards[phrase].passes(me)
        return False if phrase in never else None

    return prune(tree, verdict, absent=never)[0]


def _steps(branch: Branch) -> Iterator[Branch]:
    words = read_data(_WORDS)
    if branch.reason or branch.name in words["closed"] or (branch.guards and branch.name not in words["opened"]):
        yield branch
    else:
        for child in branch.children:
            yield from _steps(replace(child, guards=(*branch.guards, *child.guards)))


def _priority(branch: Branch, scenario: Scenario) -> Priority:
    words, leaves = read_data(_WORDS), list(branch.leaves())
    house = [leaf for leaf in leaves if source_of(scenario.catalogue.rules[leaf.rule]) == HOUSE]
    if house == leaves:
        asks, does, rule = f"{_if(branch, scenario)}?", branch.name, leaves[0].rule
    else:
        asks, *summary = words["branches"].get(branch.name) or [f"{_if(branch, scenario)}?"]
        asks = "" if branch.name in words["idle"] else asks
        does, rule = (summary[0], branch.rule) if summary else (leaves[0].behaviour.name, leaves[0].rule)
        if not summary and branch.children and (first := branch.children[0]).name in words["openings"]:
            does, rule = words["openings"][first.name], first.rule
        does += "".join(f"; but {leaf.behaviour.name} if {leaf.behaviour.why}" for leaf in house)
    rule = rule and credited(rule, scenario)
    source = source_of(scenario.catalogue.rules[rule]) if rule else ""
    return Priority("" if _never_fails(branch) else capital(asks), capital(does), rule, source)


def _if(branch: Branch, scenario: Scenario) -> str:
    """A branch with no wording of ours, such as a house rule's, is asked in its own conditions."""
    guards = [scenario.trees.vocabulary.in_words(guard, scenario.scene.options) for guard in branch.guards]
    guards = guards or ([f"has {branch.target}"] if branch.target != "itself" else [branch.name])
    return ", and ".join(re.sub("^not has ", "no ", re.sub("^has ", "any ", guard)) for guard in guards)


def _never_fails(branch: Branch) -> bool:
    if branch.guards:
        return False
    return branch.reason.verb == "hold" if branch.reason else any(map(_never_fails, branch.children))
