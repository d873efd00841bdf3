"""What to call creatures and things aloud: "Mara", "the thief", "the second raider", "both raiders"."""

import re
from collections import defaultdict
from collections.abc import Sequence

from ....model.core.names import listed
from ....model.core.nouns import plural
from ....model.scene.scene import Scene
from ....model.schema.archetypes import ARCHETYPES
from ....model.schema.profile import Profile
from ....model.schema.species_files import species_names
from .grammar import PRONOUNS, WORDS, Pronoun, number

_COMMON = {*WORDS["roles"], *(kind for each in ARCHETYPES.values() for kind in each.kinds)}


class Cast:
    def __init__(self, scene: Scene) -> None:
        self._specs = scene.specs
        self._called = {prop.name: _with_article(prop.name) for prop in scene.props}
        self._called |= {door.name: _door(door.name) for door in scene.board.doors}
        numbered: dict[str, dict[str, int]] = defaultdict(dict)
        for name, spec in scene.specs.items():
            noun = name.lower()
            common = noun in _COMMON or any(f" {kind}".endswith(f" {noun}") for kind in _kinds(spec.profile))
            self._called[name] = f"the {noun}" if common and noun not in WORDS["names"] else name
            if found := re.fullmatch(r"([^\W\d]+(?: [^\W\d]+)*) ([1-9]\d{0,5})", noun):
                numbered[found[1]][name] = int(found[2])
        self._sizes = {noun: len(members) for noun, members in numbered.items() if len(members) > 1}
        self._members = {noun: tuple(numbered[noun]) for noun in self._sizes}
        self._groups = {name: noun for noun in self._sizes for name in numbered[noun]}
        self._crowds = {f"the {plural(noun)}" for noun in self._sizes}
        for name, noun in self._groups.items():
            if (rank := numbered[noun][name]) <= len(WORDS["ordinals"]):
                self._called[name] = f"the {WORDS['ordinals'][rank - 1]} {noun}"

    def __contains__(self, name: object) -> bool:
        return name in self._called

    def name(self, name: str) -> str:
        return self._called.get(name, name)

    def group(self, name: str) -> str:
        """The noun that numbered creatures share, or else the name itself."""
        return self._groups.get(name, name)

    def fellows(self, name: str) -> tuple[str, ...]:
        """A creature's whole group, or else only itself."""
        return self._members.get(self.group(name), (name,))

    def names(self, names: Sequence[str]) -> str:
        groups: dict[str, list[str]] = defaultdict(list)
        for name in names:
            groups[self.group(name)].append(name)
        ordered = sorted(groups.items(), key=lambda group: group[0] in self._sizes)
        return listed(self._several(noun, len(each)) if each[1:] else self.name(each[0]) for noun, each in ordered)

    def at_large(self, name: str) -> str:
        """A creature's whole group, where it does not matter which of them is meant."""
        return f"the {plural(self._groups[name])}" if name in self._groups else name

    def _several(self, noun: str, count: int) -> str:
        if count < self._sizes.get(noun, 0):
            return f"{number(count)} of the {plural(noun)}"
        return f"both {plural(noun)}" if count == 2 else f"all {number(count)} {plural(noun)}"

    def pronoun(self, *names: str) -> Pronoun:
        if len(names) > 1:
            return PRONOUNS["they"]
        spec = self._specs.get(names[0])
        if spec is None:
            return PRONOUNS["they" if names[0] in self._crowds or re.search(r"[^su]s$", names[0]) else "it"]
        person = not (spec.profile.bestial or spec.profile.mindless)
        return PRONOUNS[spec.form.pronoun or ("they" if person else "it")]


def _kinds(profile: Profile) -> list[str]:
    """A person's calling goes by several words, and a game's bestiary has only one of them."""
    species = () if profile.bestial else (names for names in species_names().values() if profile.kind in names)
    return [profile.kind, *(name for names in species for name in names)]


def _with_article(name: str) -> str:
    return name if re.match(r"(the|an?|some) |[^a-z]|\w+'s ", name) else f"the {name}"


def _door(name: str) -> str:
    """A door that has no name is known by its number or its cell."""
    return "the door" if re.search(r"\d", name) else _with_article(name)
