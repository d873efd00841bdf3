"""Print the bestiary and the behaviour trees."""

from typing import Any

import yaml
from rich.text import Text
from rich.tree import Tree

from ..behaviours.branches import Branch
from ..experiments.registry import SYSTEMS, find_system
from ..model.errors import choose
from ..model.names import plain
from ..model.rules.catalogue import Catalogue
from .terminal import cited, grid, print_json, say


def show_bestiary(name: str, rules: str, as_json: bool) -> None:
    if plain(name) in SYSTEMS:
        name, rules = "", name
    bestiary = find_system(rules).system.bestiary
    matches = [each for each in bestiary if plain(name) in plain(" ".join((each.kind, each.type, *each.aka)))]
    if name in bestiary or not matches:
        figures = bestiary.profile(name).model_dump(mode="json", exclude_defaults=not as_json)
        if as_json:
            print_json(figures)
        else:
            print(yaml.safe_dump(figures, sort_keys=False, default_flow_style=None, width=116), end="")
    elif as_json:
        print_json([each.model_dump(mode="json") for each in matches])
    else:
        rows = [{"kind": each.kind, **each.summary()} for each in matches]
        say(grid((row.values() for row in rows), headings=rows[0]))


def show_tree(name: str, rules: str, depth: int | None, as_json: bool) -> None:
    if plain(name) in SYSTEMS:
        name, rules = "animal", name
    forest = find_system(rules).forest
    root = forest.tree(choose(name, forest.subtrees, "a tree"))
    if as_json:
        return print_json(_outline(root))
    say(Text("Each turn, the first branch whose conditions hold and that has something to do is taken.\n", "dim"))
    return say(_drawn(root, forest.catalogue, depth or 99))


def _drawn(branch: Branch, catalogue: Catalogue, depth: int) -> Tree:
    label = Text.assemble((branch.name, "cyan" if branch.reason else "bold"))
    if branch.guards:
        label.append(f"  if {', '.join(branch.guards)}", style="italic")
    if reason := branch.reason:
        label.append(f"  → {reason.verb}{f' {branch.target}' * (branch.target != 'itself')}", style="dim")
    if branch.rule:
        label.append("  ").append(cited(branch.rule, catalogue.rules[branch.rule].origin))
    tree = Tree(label, guide_style="dim")
    tree.children = [_drawn(child, catalogue, depth - 1) for child in branch.children] if depth else []
    return tree


def _outline(branch: Branch) -> dict[str, Any]:
    outline = {"name": branch.name, "if": list(branch.guards), "rule": branch.rule or None}
    if reason := branch.reason:
        return outline | {"rule": reason.rule, "do": reason.verb, "target": branch.target, "why": reason.motive.why}
    return outline | {"first": [_outline(child) for child in branch.children]}
