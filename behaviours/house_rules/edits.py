"""A rule system's trees as house rules leave them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from ...model.core.errors import InputError, KeyPath, unknown
from ...model.core.names import listed, plain
from ...model.engine.creature import Creature, Mind
from ...model.importers.house_files import KEY
from ...model.loading.house_rules import House
from ...model.scene.scene import Scene
from ...model.schema.forms import read
from ...model.schema.house_rules import ChangeForm, HouseBranchForm
from ..tree.branches import Branch, citing
from ..tree.tree_set import TreeSet
from .new_branches import BranchBuilder
from .others import FRIEND, Watchful, Who
from .phrasing import Phrasebook

Spot = tuple[int, ...]
"""Where a branch is: its number among its siblings, and so on down from the root."""
_SAFETY = "out of the fire"
"""What a branch with no place of its own comes straight after."""


class HouseTreeSet(TreeSet):
    """One tree serves every animal: a change that is only for some is guarded by their names."""

    def __init__(self, book: TreeSet, house: House, scene: Scene | None = None) -> None:
        self._house, self._phrases = house, Phrasebook(book.vocabulary, house, scene)
        self.subtrees, self.vocabulary, self.catalogue = book.subtrees, self._phrases.words, house.system.catalogue
        self.animal, self.person = book.animal, book.person
        self.notes: list[str] = []
        """Whatever in the house rules can have no effect on the scene."""
        self._builder = BranchBuilder(house, self._phrases)
        self._minded: list[tuple[frozenset[str], Who]] = []
        """Some animals, and whom they have to keep track of."""
        for number, (change, rule) in enumerate(zip(house.form.branches, house.branch_rules, strict=True)):
            self._phrases.minded, self._phrases.absent = [], []
            self._apply(change, rule, (KEY, "branches", number))
            bound = house.bound_by(change)
            self._minded += [(bound, who) for who in dict.fromkeys(self._phrases.minded)]
            self.notes += self._notes_on(change, rule, scene) if scene else ()
        # A subtree is checked even if no change uses it.
        checker = BranchBuilder(house, Phrasebook(book.vocabulary, house, None))
        for name, given in house.form.subtrees.items():
            at = (KEY, "subtrees", name)
            checker.build(read(HouseBranchForm, given, at), name, (), "", at)

    def tree(self, name: str) -> Branch:
        return self.animal if name == "animal" else super().tree(name)

    def minds(self, afield: bool = False) -> Callable[[Any], Mind]:
        mind_for = super().minds(afield)
        return mind_for if afield else lambda me: self._watchful(mind_for(me), me)

    def _watchful(self, mind: Mind, me: Creature) -> Mind:
        whom = {who for bound, who in self._minded if me.name in bound}
        named = {name for who in whom if not isinstance(who, str) for name in who}
        wards = [each for each in me.encounter.creatures if FRIEND in whom or each.name in named] if whom else []
        return Watchful(mind, wards) if wards else mind

    def _apply(self, change: ChangeForm, rule: str, at: KeyPath) -> None:
        change.check(at)
        only = (self._phrases.among(change.only),) if change.only else ()
        if change.insert:
            for spot in reversed(self._places(change, at)):
                branch = self._builder.build(change, change.insert, self._path(spot[:-1]), rule, at)
                self._put(spot, replace(branch, guards=only + branch.guards))
        elif change.remove:
            for spot in reversed(self._find(change.remove, (*at, "remove"))):
                self._take(spot, only, (*at, "remove"))
        else:
            self._move(change, only, rule, at)

    def _move(self, change: ChangeForm, only: tuple[str, ...], rule: str, at: KeyPath) -> None:
        """Only among its siblings, since a branch may count on the conditions above it."""
        spots, places = self._find(str(change.move), (*at, "move")), self._places(change, at)
        goals = {place[:-1]: place for place in places}
        movers = {spot[:-1]: spot for spot in reversed(spots) if spot[:-1] in goals}
        if not movers:
            siblings = [each.name for each in self._at(spots[0][:-1]).children if not each.locked]
            problem = f"A branch moves only among its siblings. Those of {change.move!r} are {listed(siblings)}."
            raise InputError(problem, (*at, "before" if change.before else "after" if change.after else "move"))
        for parent in sorted(movers, reverse=True):
            alike = [spot for spot in spots if spot[:-1] == parent]
            branches, place = [self._at(spot) for spot in alike], goals[parent][-1]
            for spot in reversed(alike):
                place -= self._take(spot, only, (*at, "move")) and spot[-1] < place
            for branch in reversed(branches):
                self._builder.count(sum(1 for _ in _spots(branch, ())) + 1 if only else 0, at)
                self._put((*parent, place), replace(_credited(branch, rule), guards=only + branch.guards, rule=rule))

    def _places(self, change: ChangeForm, at: KeyPath) -> list[Spot]:
        if change.before or change.after:
            side = "before" if change.before else "after"
            found = self._find(str(change.before or change.after), (*at, side), beside=True)
            ends = {spot[:-1]: spot[-1] + (side == "after") for spot in (reversed(found) if change.before else found)}
            places = sorted((*parent, number) for parent, number in ends.items())
            for place in places:
                if locked := [each for each in self._at(place[:-1]).children[place[-1] :] if each.locked]:
                    raise InputError(f"Nothing may come ahead of {locked[-1].name!r}. Put it after that.", (*at, side))
            return places
        spots = self._find(change.move, (*at, "move")) if change.move else []
        spots = spots or [spot for spot, branch in _spots(self.animal, ()) if branch.name == _SAFETY] or [(0,)]
        return [(*parent, self._front(parent)) for parent in dict.fromkeys(spot[:-1] for spot in spots)]

    def _front(self, parent: Spot) -> int:
        """The first open place under a branch. House rules keep the order in which they are written."""
        children = self._at(parent).children
        ahead = [n for n, each in enumerate(children) if each.locked or each.name == _SAFETY]
        front = max(ahead, default=-1) + 1
        while front < len(children) and children[front].rule in self._house.branch_rules:
            front += 1
        return front

    def _find(self, given: str, at: KeyPath, beside: bool = False) -> list[Spot]:
        """Each branch whose path ends in a name, or in several such as `pet > hurt`."""
        wanted = [plain(name) for name in given.split(">")]
        paths = {spot: self._path(spot) for spot, _ in _spots(self.animal, ())}
        found = [spot for spot, path in paths.items() if [plain(name) for name in path[-len(wanted) :]] == wanted]
        found = [spot for spot in found if not any(spot[:depth] in found for depth in range(len(spot)))]
        if not found:
            names = dict.fromkeys(" > ".join(path[-len(wanted) :]) for path in paths.values())
            problem = unknown(given, f"a branch of the {self._house.system.name} tree", names).problem
            raise InputError(f"{problem} To see them all, try: offleash tree {self._house.system.name}", at)
        for spot in found:
            above = [self._at(spot[:depth]) for depth in range(1, len(spot) + (not beside))]
            if locked := next((each for each in above if each.locked), None):
                raise InputError(f"House rules cannot change {locked.name!r}: the scene would not play without it.", at)
        return found

    def _take(self, spot: Spot, only: tuple[str, ...], at: KeyPath) -> bool:
        """Take a branch from some animals or from all, and say whether it has gone."""
        branch = self._at(spot)
        if locked := next((each for _, each in _spots(branch, ()) if each.locked), None):
            raise InputError(f"House rules cannot change {branch.name!r}, which holds {locked.name!r}.", at)
        left = (replace(branch, guards=(f"not {only[0]}", *branch.guards)),) if only else ()
        self.animal = _spliced(self.animal, spot, 1, left)
        return not left

    def _put(self, spot: Spot, branch: Branch) -> None:
        self.animal = _spliced(self.animal, spot, 0, (branch,))

    def _at(self, spot: Spot) -> Branch:
        branch = self.animal
        for number in spot:
            branch = branch.children[number]
        return branch

    def _path(self, spot: Spot) -> tuple[str, ...]:
        return tuple(self._at(spot[:depth]).name for depth in range(len(spot) + 1))

    def _notes_on(self, change: ChangeForm, rule: str, scene: Scene) -> Iterator[str]:
        if scene.afield:
            yield f"{rule} has no effect: house rules change the tree for a map, and this scene is afield."
        elif not self._house.bound_by(change):
            yield f"{rule} has no effect: it is for {listed(change.only or ['animals'])}, and no such animal is here."
        elif absent := [repr(name) for name in dict.fromkeys(self._phrases.absent) if name not in change.only]:
            yield f"{rule} speaks of {listed(absent)}, and nothing in this scene has such a name or kind."


def _spots(branch: Branch, spot: Spot) -> Iterator[tuple[Spot, Branch]]:
    """Everything under a branch, in the order in which it is tried."""
    for number, child in enumerate(branch.children):
        yield (*spot, number), child
        yield from _spots(child, (*spot, number))


def _spliced(branch: Branch, spot: Spot, out: int, new: tuple[Branch, ...]) -> Branch:
    children, number = branch.children, spot[0]
    if spot[1:]:
        out, new = 1, (_spliced(children[number], spot[1:], out, new),)
    return replace(branch, children=(*children[:number], *new, *children[number + out :]))


def _credited(branch: Branch, rule: str) -> Branch:
    """What a moved branch does there and then is the house's doing, and no longer only the book's."""
    reason = branch.reason and citing(branch.reason, rule)
    return replace(branch, reason=reason, children=tuple(_credited(child, rule) for child in branch.children))
