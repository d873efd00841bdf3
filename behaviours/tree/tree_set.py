"""Trees as data: read them, check them, and hand each creature its own."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import Field

from ...model.core.cache import Cache
from ...model.core.errors import InputError, KeyPath, blame_data_file, pick, unknown
from ...model.core.names import key
from ...model.core.package_data import read_data
from ...model.engine.creature import Mind
from ...model.scene.intents import Behaviour, Reason
from ...model.schema.catalogue import Catalogue
from ...model.schema.forms import Count, Form, Name, Words, read
from .branches import Branch, NarrowRule, citing
from .build import TreeBuilder
from .prune import Pruner
from .words import Argument, Vocabulary

SHARED_TREES = sorted((Path(__file__).parents[1] / "trees" / "shared").glob("*.yaml"))
DEEPEST = 20


class BranchForm(Form):
    """Guards, and then one of: `first` (of these branches), `use` (a named subtree) or `do` (an action)."""

    name: Name | None = None
    guards: Words = Field(default=(), alias="if")
    rule: str | None = None
    first: list[dict[str, Any]] | None = None
    use: str | None = None
    do: str | None = None
    target: str = "itself"
    within: Count = 1
    manner: str = ""
    why: str = ""
    locked: bool = False


class TreeSet:
    """A rule system's trees: `animal`, `person` and the subtrees that they use, its own hiding shared ones."""

    _latest_builder: TreeBuilder | None = None

    def __init__(self, subtrees: Mapping[str, Any], vocabulary: Vocabulary, catalogue: Catalogue) -> None:
        self.subtrees, self.vocabulary, self.catalogue = subtrees, vocabulary, catalogue
        self.animal, self.person = self.tree("animal"), self.tree("person")

    @classmethod
    def read(cls, files: Mapping[str, Path], vocabulary: Vocabulary, catalogue: Catalogue) -> "TreeSet":
        """The files are by system, with its own last. A subtree that one hides is still there as `SYSTEM NAME`."""
        subtrees = {name: tree for each in SHARED_TREES for name, tree in read_data(each).items()}
        owners: dict[str, str] = {}
        for system, file in files.items():
            own = read_data(file)
            subtrees |= {f"{owners[name]} {name}": subtrees[name] for name in own if name in owners} | own
            owners |= dict.fromkeys(own, system)
        with blame_data_file(file.name):
            return cls(subtrees, vocabulary, catalogue)

    def tree(self, name: str) -> Branch:
        return self._expand({"use": name}, (), ())

    def minds(self, afield: bool = False) -> Callable[[Any], Mind]:
        """A function that gives each creature its own pruned tree."""
        animal, person = self._pruners["afield" if afield else "animal"], self._pruners["person"]
        return lambda me: self._builder_for(me.encounter).mind(animal if me.spec.beast else person, me)

    def _builder_for(self, encounter: Any) -> TreeBuilder:
        builder = self._latest_builder
        if builder is None or not builder.guards.serve(encounter):
            builder = self._latest_builder = TreeBuilder(self.vocabulary, encounter)
        return builder

    @cached_property
    def _pruners(self) -> Cache[str, Pruner]:
        return Cache(lambda name: Pruner({"animal": self.animal, "person": self.person}.get(name) or self.tree(name)))

    def _expand(self, given: Any, path: tuple[str, ...], written: tuple[str, ...]) -> Branch:
        """`written` holds the rules named above this branch, before the system replaces any."""
        form = read(BranchForm, given, path)
        name, guards, rule = form.name or form.use or "", form.guards, form.rule
        for _ in range(DEEPEST):
            if form.use is None:
                break
            form = read(BranchForm, pick(form.use, self.subtrees, "a subtree", path), (*path, name))
            guards, rule = guards + form.guards, rule or form.rule
        path = (*path, name)
        if len(path) > DEEPEST or form.use:
            raise InputError(f"A tree is at most {DEEPEST} deep. Does a subtree use itself?", path[:3])
        if not name or (form.first is None) == (form.do is None):
            raise InputError("A branch needs a name, and one of 'first', 'use' or 'do'.", path)
        for guard in guards:
            _, condition, argument = self.vocabulary.parse(guard, path)
            self._check_argument(condition.takes, argument, path)
        shown = pick(self.catalogue.cite(rule), self.catalogue.rules, "a rule in the catalogue", path) if rule else None
        if rule and shown:
            written = (*written, rule if rule in self.catalogue.replaces else shown.id)
        if form.do is None:
            children = tuple(self._expand(child, path, written) for child in form.first or ())
            branch = Branch(name, guards, shown.id if shown else "", children, locked=form.locked)
            if shown and shown.partial and all(leaf.rule != shown.id for leaf in branch.leaves()):
                return replace(branch, rule=self.catalogue.guess_among(written))
            return branch
        pick(form.do, self.vocabulary.actions, "an action", path)
        pick(form.target, self.vocabulary.targets, "a target", path)
        if not form.why or not (written or path[0] not in ("animal", "person")):
            raise InputError("An action has to explain itself, with 'why' and a 'rule' on or above it.", path)
        # A subtree shown on its own may take its rule from whatever uses it.
        rules = tuple(map(self.catalogue.cite, written)) or ("",)
        behaviour = Behaviour(name, form.why, rules[-1])
        reason = Reason(path, behaviour, rules[-1], rules, key(form.do), form.manner, form.within)
        leaf = Branch(name, guards, shown.id if shown else "", reason=reason, target=form.target, locked=form.locked)
        return self._cited_honestly(leaf, reason, written)

    def _cited_honestly(self, leaf: Branch, reason: Reason, written: tuple[str, ...]) -> Branch:
        """A decision that its rule leaves open, or makes only for other animals, cites our own guess."""
        rule = self.catalogue.rules.get(reason.rule)
        if rule is None or (rule.settles(leaf.name) and not rule.when):
            return leaf
        ours = self.catalogue.guess_among(written)
        guess = citing(reason, ours)
        narrow = NarrowRule(rule.when, guess, reason) if rule.settles(leaf.name) else None
        return replace(leaf, rule=ours, reason=guess, narrow=narrow)

    def _check_argument(self, takes: Argument, argument: str, at: KeyPath) -> None:
        if takes == "target":
            pick(argument, self.vocabulary.targets, "a target", at)
        elif takes in ("feet", "number") and not argument.isdecimal() and argument not in self.catalogue.options:
            raise unknown(argument, "a whole number or an option", self.catalogue.options, at)
