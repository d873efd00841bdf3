"""Make the branches that a house rule inserts."""

from dataclasses import replace

from ...model.core import limits
from ...model.core.errors import InputError, KeyPath, choose
from ...model.core.names import key, listed, plain
from ...model.importers.house_files import KEY
from ...model.loading.house_rules import House
from ...model.scene.intents import Behaviour, Reason
from ...model.schema.forms import read
from ...model.schema.house_rules import HouseBranchForm
from ..tree.branches import Branch
from ..tree.tree_set import DEEPEST
from .glossary import ACTIONS, SELF, SORTS
from .phrasing import Phrasebook

_CLOSING = ("go", "go safely")


class BranchBuilder:
    def __init__(self, house: House, phrases: Phrasebook) -> None:
        self._subtrees, self._phrases, self._rules = house.form.subtrees, phrases, house.system.name
        self._added = 0

    def count(self, branches: int, at: KeyPath) -> None:
        self._added += branches
        if self._added > limits.HOUSE_BRANCHES:
            problem = f"With their subtrees written out, house rules may add at most {limits.HOUSE_BRANCHES} branches."
            raise InputError(problem, at)

    def build(
        self, form: HouseBranchForm, name: str, above: tuple[str, ...], rule: str, at: KeyPath, depth: int = 1
    ) -> Branch:
        """`above` is the path to its parent. Every leaf cites the house rule, and no rule of the book's."""
        self.count(1, at)
        if depth > limits.HOUSE_DEPTH:
            raise InputError(f"A house rule is at most {limits.HOUSE_DEPTH} deep. Does a subtree use itself?", at)
        if len(above) >= DEEPEST:
            raise InputError(f"A tree is at most {DEEPEST} deep, house rules and all.", at)
        if [form.first, form.use, form.do].count(None) != 2:
            raise InputError("A branch needs just one of 'do', 'first' and 'use'.", at)
        if not name:
            raise InputError("A branch needs a name that reads after the animal's, such as 'stands guard'.", at)
        guards = tuple(self._phrases.condition(guard, (*at, "if", number)) for number, guard in enumerate(form.guards))
        path = (*above, name)
        if form.do:
            return self._leaf(form, guards, path, rule, at)
        if stray := next((each for each in ("target", "within", "why") if getattr(form, each) is not None), None):
            raise InputError(f"{stray!r} goes on a branch that has a 'do'.", (*at, stray))
        entries = [((*at, "first", number), given) for number, given in enumerate(form.first or ())]
        if form.use:
            used = choose(form.use, self._subtrees, "one of these house rules' subtrees", (*at, "use"))
            entries = [((KEY, "subtrees", used), self._subtrees[used])]
        children: dict[str, Branch] = {}
        for where, given in entries:
            child = read(HouseBranchForm, given, where)
            own = name if form.use else child.name or child.use or ""
            if plain(own) in children:
                raise InputError(f"Another branch here is called {own!r}. Give each a name of its own.", where)
            children[plain(own)] = self.build(child, own, above if form.use else path, rule, where, depth + 1)
        if form.use:
            [inner] = children.values()
            return replace(inner, guards=guards + inner.guards)
        return Branch(name, guards, rule, tuple(children.values()))

    def _leaf(
        self, form: HouseBranchForm, guards: tuple[str, ...], path: tuple[str, ...], rule: str, at: KeyPath
    ) -> Branch:
        known = [name for name in ACTIONS if name in self._phrases.words.actions]
        verb = choose(str(form.do), known, f"an action for house rules under {self._rules}", (*at, "do"))
        use, aimed = ACTIONS[verb], form.target is not None and plain(form.target) != SELF
        target, sort = self._phrases.target(str(form.target), (*at, "target")) if aimed else (SELF, SELF)
        if sort not in use.sorts:
            given = f"{target!r} is {SORTS[sort]}" if aimed else "it has no 'target'"
            problem = f"{verb!r} takes {listed([SORTS[each] for each in use.sorts], 'or')}, and {given}."
            raise InputError(problem, (*at, "target"))
        if form.within is not None and verb not in _CLOSING:
            raise InputError(f"'within' says how near to go, so it does nothing for {verb!r}.", (*at, "within"))
        why = (form.why or "a house rule says so").removeprefix("because ").rstrip(".")
        within = 1 if form.within is None else form.within
        reason = Reason(path, Behaviour(path[-1], why, rule), rule, (rule,), key(verb), use.manner, within)
        guards = tuple(dict.fromkeys([*guards, *(need.format(target) for need in use.needs)]))
        return Branch(path[-1], guards, rule, reason=reason, target=target)
