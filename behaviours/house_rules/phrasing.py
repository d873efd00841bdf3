"""Read the conditions and targets of house rules, and add those that name somebody to the scene's vocabulary."""

import re
from collections.abc import Iterable
from functools import partial

from ...model.core import limits
from ...model.core.errors import InputError, KeyPath, choose, unknown
from ...model.core.names import plain
from ...model.engine.drives.nature import RUNGS
from ...model.engine.drives.temper import STAKES
from ...model.formats.scenario import TREATMENTS
from ...model.loading.house_rules import House
from ...model.scene.motives import MOTIVES
from ...model.scene.personality import PERSONALITIES
from ...model.scene.scene import Scene
from ...model.schema.archetypes import ARCHETYPES
from ...model.schema.profile import INSTINCTS, TEMPERAMENTS
from ..tree.words import Argument, Condition, Vocabulary
from . import others
from .glossary import CONDITIONS, KNOWN, LOCATED, NAMING, OF_CREATURES, SORTS, TARGETS, TESTING

_MOST_NESTED = 3
_LOOK_UP = " For every word, try: offleash words"


class Phrasebook:
    """With no scene, the phrases are only checked."""

    def __init__(self, words: Vocabulary, house: House, scene: Scene | None) -> None:
        self.words, self._house, self._scene = words | others.words, house, scene
        self.minded: list[others.Who] = []
        """Whom an animal has to keep track of, for the phrases read since this was last emptied."""
        self.absent: list[str] = []
        """Likewise, the names that fit nothing in the scene."""
        options = house.system.catalogue.options
        self._switches = [name for name, option in options.items() if isinstance(option.default, bool)]
        self._numbers = [name for name, option in options.items() if type(option.default) in (int, float)]
        self._choices = {
            "personality is": PERSONALITIES,
            "temperament is": (*TEMPERAMENTS, *house.temperaments),
            "instinct": INSTINCTS,
            "treated": TREATMENTS,
            "archetype is": tuple(ARCHETYPES),
            "motive is": tuple(MOTIVES),
            "rung is": RUNGS,
            "at stake": tuple(STAKES),
            "option": self._switches,
        }

    def condition(self, given: str, at: KeyPath) -> str:
        """The phrase as a tree spells it."""
        negated = plain(given).startswith("not ")
        phrase = _tail(given, "not") if negated else given
        return "not " * negated + self._condition(phrase, at)

    def _condition(self, given: str, at: KeyPath) -> str:
        typed, known = plain(given), [name for name in CONDITIONS if name in self.words.conditions]
        for name in sorted(known, key=len, reverse=True):
            takes = self.words.conditions[name].takes
            if typed == name and takes:
                raise InputError(f"{name!r} needs a {'number' if takes == 'feet' else takes} after it.", at)
            if typed == name:
                return name
            if takes and typed.startswith(f"{name} "):
                return f"{name} {self._argument(name, takes, _tail(given, name), at)}"
        if typed.startswith("is "):
            return self.among([_tail(given, "is")])
        if typed.startswith("carrying "):
            name = _tail(given, "carrying")
            return self._add_condition(
                f"carrying {name}", Condition(partial(others.carrying, self._things(name)), "", False)
            )
        if found := re.match(r"within ([0-9]{1,6})(?: feet| ft)? of(?= )", typed):
            target = self.target(_tail(given, found[0]), at)[0]
            test = partial(others.within, int(found[1]), self.words.targets[target])
            return self._add_condition(f"within {found[1]} of {target}", Condition(test, "", False))
        if typed in TARGETS or typed.startswith(("nearest ", "fallen ")):
            raise InputError(f"{given!r} is a target, and not a condition. Write 'has {given}'.", at)
        problem = unknown(given, f"a condition for house rules under {self._house.system.name}", [*known, *TESTING])
        raise InputError(problem.problem + _LOOK_UP, at)

    def _argument(self, name: str, takes: Argument, given: str, at: KeyPath) -> str:
        system = self._house.system
        if takes == "target":
            target, sort = self.target(given, at)
            if name in OF_CREATURES and sort not in (LOCATED, KNOWN):
                raise InputError(f"{name!r} takes a creature, and {target!r} is {SORTS[sort]}.", at)
            return target
        if takes == "task":
            return choose(given, [*system.tasks, *system.tricks, *system.synonyms], f"a task in {system.name}", at)
        if takes == "word":
            return choose(given, self._choices[name], f"a word that goes after {name!r}", at)
        if found := re.fullmatch(r"([0-9]{1,6}) ?(%|feet|ft|rounds?)?", given.strip().lower()):
            return str(min(int(found[1]), limits.FIGURE))
        if re.match(r"[-+.\d]", given.strip()):
            raise InputError(f"{name!r} takes a whole number from 0 to {limits.FIGURE:,}, and not {given!r}.", at)
        return choose(given, self._numbers, "a whole number or an option that is a number", at)

    def among(self, whom: Iterable[str]) -> str:
        """A condition that holds for those with any of these names or kinds."""
        whom = [" ".join(who.split()) for who in whom]
        names = frozenset().union(*map(self._creatures, whom))
        return self._add_condition(f"is {' or '.join(whom)}", Condition(partial(others.is_, names), "", True))

    def _add_condition(self, phrase: str, condition: Condition) -> str:
        self.words.conditions[phrase] = condition
        return phrase

    def target(self, given: str, at: KeyPath, depth: int = 0) -> tuple[str, str]:
        """The phrase as a tree spells it, and the sort of target that it is."""
        typed = plain(given).replace("'", "").replace("\N{RIGHT SINGLE QUOTATION MARK}", "")
        if typed in TARGETS:
            return typed, TARGETS[typed]
        for form, (aim, sort) in NAMING.items():
            opening, _, slot = form.rpartition(" ")
            if not typed.startswith(f"{opening} "):
                continue
            rest, meant = _tail(given, opening), object()
            if slot == "TARGET":
                if depth >= _MOST_NESTED:
                    raise InputError(f"A target may hold others only {_MOST_NESTED} deep.", at)
                rest = self.target(rest, at, depth + 1)[0]
                meant = self.words.targets[rest]
            elif slot == "NAME":
                meant = self._things(rest)
            else:
                self.minded.append(meant := plain(rest) if plain(rest) in others.TIES else self._creatures(rest))
            self.words.targets.setdefault(phrase := f"{opening} {rest}", partial(aim, meant))
            return phrase, sort
        problem = unknown(given, "a target for house rules", [*TARGETS, *NAMING]).problem
        raise InputError(f"{problem} To aim at a creature by name or kind, write 'nearest {given[:40]}'.", at)

    def _creatures(self, who: str) -> frozenset[str]:
        return self._noted(who, self._house.called(who))

    def _things(self, name: str) -> frozenset[str]:
        props = self._scene.props if self._scene else ()
        return self._noted(name, frozenset(prop.name for prop in props if plain(prop.name) == plain(name)))

    def _noted(self, given: str, names: frozenset[str]) -> frozenset[str]:
        if not names:
            self.absent.append(given)
        return names


def _tail(phrase: str, opening: str) -> str:
    """What follows some words, spelt as it was typed if that can be told."""
    rest, words = plain(phrase).removeprefix(opening).strip(), phrase.split()
    tails = (" ".join(words[number:]) for number in range(1, len(words)))
    return next((tail for tail in tails if plain(tail) == rest), rest)
