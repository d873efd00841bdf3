"""A behaviour tree to look at: a rule system's, as house rules leave it, or one animal's own."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import wrap
from typing import Any

from ...behaviours.tree.branches import Branch
from ...behaviours.tree.prune import own_tree
from ...behaviours.tree.tree_set import TreeSet
from ...model.core.defaults import DEFAULT_RULES
from ...model.core.errors import InputError, choose, pick
from ...model.importers.house_files import KEY, read_house
from ...model.schema.catalogue import HOUSE, Catalogue, Rule
from ..forecast.unused import trees_in
from ..scenarios.load import Scenario, Source, load
from ..scenarios.registry import find_system
from .house_rules import housed

_WIDTH = 44


@dataclass(frozen=True, repr=False)
class Tree:
    title: str
    root: Branch
    catalogue: Catalogue
    notes: list[str] = field(default_factory=list)

    def __repr__(self) -> str:
        return self.as_text()

    @property
    def house_rules(self) -> list[Rule]:
        return [rule for rule in self.catalogue.rules.values() if rule.origin == HOUSE]

    def origin(self, branch: Branch) -> str:
        return self.catalogue.rules[branch.rule].origin if branch.rule else ""

    def as_dict(self) -> dict[str, Any]:
        rules = [{"id": rule.id, "text": rule.text} for rule in self.house_rules]
        return self._outline(self.root) | {"title": self.title, "house_rules": rules, "notes": self.notes}

    def _outline(self, branch: Branch) -> dict[str, Any]:
        rule = self.catalogue.rules.get(branch.reason.rule if branch.reason else branch.rule)
        outline = {"name": branch.name, "if": list(branch.guards), "rule": rule and rule.id}
        outline["origin"] = rule and rule.origin
        if reason := branch.reason:
            return outline | {"do": reason.verb, "target": branch.target, "why": reason.behaviour.why}
        return outline | {"first": [self._outline(child) for child in branch.children]}

    def as_text(self, depth: int | None = None) -> str:
        lines = ("  " * level + "  ".join(self._label(each)) for _, _, level, each in self._walk(depth))
        return "\n".join(lines)

    def as_dot(self, depth: int | None = None) -> str:
        """For Graphviz. Each arrow is numbered in the order in which it is tried."""
        lines = [
            "digraph tree {",
            f'  graph [rankdir=LR, ordering=out, labelloc=t, fontname=Helvetica, label="{_for_dot(self.title)}"];',
            "  node [shape=box, fontname=Helvetica, fontsize=11];",
            "  edge [fontname=Helvetica, fontsize=9];",
        ]
        for number, (parent, order, level, branch) in enumerate(self._walk(depth)):
            label = "".join(f"{_for_dot(line)}\\l" for line in self._wrapped(branch))
            styles = ",".join(["filled", *["rounded"] * bool(branch.reason)])
            colour = "#f6d5ec" if self.origin(branch) == HOUSE else "#ffffff"
            lines.append(f'  n{number} [label="{label}", style="{styles}", fillcolor="{colour}"];')
            lines += [f'  n{parent} -> n{number} [label="{order}"];'] * bool(level)
        return "\n".join([*lines, "}"])

    def as_mermaid(self, depth: int | None = None) -> str:
        lines = ["flowchart LR", "  classDef house fill:#f6d5ec,stroke:#b0558a,color:#000"]
        for number, (parent, order, level, branch) in enumerate(self._walk(depth)):
            label = "<br>".join(map(_for_mermaid, self._wrapped(branch)))
            shape = f'("{label}")' if branch.reason else f'["{label}"]'
            lines.append(f"  n{number}{shape}{':::house' * (self.origin(branch) == HOUSE)}")
            lines += [f"  n{parent} -->|{order}| n{number}"] * bool(level)
        return "\n".join(lines)

    def _walk(self, depth: int | None) -> Iterator[tuple[int, int, int, Branch]]:
        """Each branch, after its parent's number, its place among its siblings and its level."""
        waiting, number = [(0, 0, 0, self.root)], 0
        while waiting:
            yield (step := waiting.pop())
            _, _, level, branch = step
            if level != depth:
                waiting += reversed([(number, n, level + 1, each) for n, each in enumerate(branch.children, 1)])
            number += 1

    def _label(self, branch: Branch) -> list[str]:
        guards, cited = f"if {', '.join(branch.guards)}", f"{branch.rule} {self.origin(branch)}"
        return [part for part in (branch.name, branch.guards and guards, does(branch), cited.strip()) if part]

    def _wrapped(self, branch: Branch) -> list[str]:
        return [line for part in self._label(branch) for line in wrap(part, _WIDTH)]


def does(branch: Branch) -> str:
    if not branch.reason:
        return ""
    return f"→ {branch.reason.verb.replace('_', ' ')}{f' {branch.target}' * (branch.target != 'itself')}"


def _for_dot(text: str) -> str:
    """Graphviz reads entities in a label, as well as escapes."""
    return text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")


def _for_mermaid(text: str) -> str:
    """A label may hold HTML, Markdown and icons, so all punctuation that could start one goes as its code."""
    parted = text.replace("$", "$\N{WORD JOINER}")  # $$ starts maths even when it is written in codes
    return "".join(each if each.isalnum() or each in " ,'→" else f"#{ord(each)};" for each in parted)


def tree(
    scenario: Source | None = None,
    animal: str | None = None,
    *,
    rules: str | None = None,
    house_rules: Any = None,
    name: str = "animal",
    settings: Mapping[str, Any] | None = None,
) -> Tree:
    """The tree of a creature in a scenario, or else the tree or subtree `name` of a rule system.

    `house_rules` is a file, the name of a bundled one, or a mapping.
    """
    house = read_house(house_rules, Path())
    if scenario is not None:
        changes = {part: value for part, value in {KEY: house, "rules": rules}.items() if value is not None}
        return tree_in(load(scenario, {**changes, **(settings or {})}), animal)
    if animal or settings:
        raise InputError("An animal, or a setting, belongs to a scenario. Name that first.")
    if house is None:
        trees = find_system(rules or DEFAULT_RULES).trees
        return tree_of(trees, trees.catalogue.title, name)
    checked, trees = housed(house, rules)
    return tree_of(trees, f"{trees.catalogue.title}, with {checked.form.title}", name)


def tree_of(trees: TreeSet, title: str, name: str = "animal") -> Tree:
    return Tree(title, trees.tree(choose(name, trees.subtrees, "a tree")), trees.catalogue)


def tree_in(scenario: Scenario, name: str | None) -> Tree:
    """It leaves out what the creature could never do. With no name, it is that of the first animal with a handler."""
    minds = trees_in(scenario)
    usual = min(minds, key=lambda each: (not minds[each][0].spec.beast, not minds[each][0].spec.handler))
    me, root = pick(name or usual, minds, "a creature in this scene")
    title = f"{me.name} ({me.profile.kind}), in {scenario.title}"
    return Tree(title, own_tree(root, scenario.trees.vocabulary, me)[0], scenario.catalogue, scenario.notes)
