"""Find a behaviour tree, and print it."""

from collections.abc import Sequence
from os.path import isfile

from rich.text import Text
from rich.tree import Tree

from ...behaviours.tree.branches import Branch
from ...experiments.scenarios.examples import EXAMPLES
from ...experiments.scenarios.registry import SYSTEMS, find_system
from ...experiments.trees import outlines
from ...model.core.defaults import DEFAULT_RULES
from ...model.core.errors import unknown
from ...model.core.home import SCENE, kept_files
from ...model.core.names import plain
from ...model.importers.house_files import KEY
from ..flags import changes_in
from .houses import house_rules
from .terminal import cited, noted, say


def find_tree(
    name: str, animal: str | None, rules: str | None, house: str | None, settings: Sequence[str]
) -> outlines.Tree:
    """`name` is a rule system, one of its trees, or a scenario."""
    changes = changes_in(settings)
    if plain(name) in SYSTEMS:
        name, rules, animal = animal or "animal", name, None
    trees = find_system(rules or DEFAULT_RULES).trees.subtrees
    if plain(name) in map(plain, trees):
        given = changes.pop(KEY, house)
        return outlines.tree(None, animal, rules=rules, house_rules=given, name=name, settings=changes)
    scenes = [*EXAMPLES, *kept_files(SCENE)]
    if not isfile(name) and plain(name) not in map(plain, scenes):  # noqa: PTH113 - it never raises
        raise unknown(name, "a tree, a rule system or a scenario", [*trees, *SYSTEMS, *scenes])
    return outlines.tree(name, animal, rules=rules, house_rules=house, settings=changes)


def show_tree(tree: outlines.Tree, depth: int | None) -> None:
    say(
        Text(tree.title, "bold underline"),
        Text("Each turn, the first branch whose conditions hold and that has something to do is taken.\n", "dim"),
        _drawn(tree.root, tree, depth or 99),
        *house_rules(tree.house_rules),
        *noted(tree.notes),
    )


def _drawn(branch: Branch, whole: outlines.Tree, depth: int, under: str = "") -> Tree:
    label = Text.assemble((branch.name, "cyan" if branch.reason else "bold"))
    if branch.guards:
        label.append(f"  if {', '.join(branch.guards)}", style="italic")
    if branch.reason:
        label.append(f"  {outlines.does(branch)}", style="dim")
    if branch.rule not in ("", under):
        label.append("  ").append(cited(branch.rule, whole.origin(branch)))
    tree = Tree(label, guide_style="dim")
    tree.children = [_drawn(child, whole, depth - 1, branch.rule) for child in branch.children] if depth else []
    return tree
