"""Find what a scenario's kinds and figures come to under other rules. See docs/species.md."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ...model.core.dice import Dice
from ...model.core.document import Document
from ...model.core.errors import InputError, KeyPath
from ...model.core.names import key, listed
from ...model.rules.system import RuleSystem
from ...model.schema.bestiary import Bestiary, words_of
from ...model.schema.conversion import Conversion, convert_kind
from ...model.schema.forms import Count, read
from ...model.schema.profile import DERIVED, SPEEDS, Profile
from .kinds import kinds_of
from .parts import Data, as_subject, entries, entry_named, get, label, name_of, pop, put, was_set


def _converted(kind: Profile, old: RuleSystem, new: RuleSystem) -> tuple[Data, list[str]] | None:
    return convert_kind(kind, old.conversion, new.conversion) if old.conversion and new.conversion else None


def _namesake(name: str, kind: Profile, among: Bestiary[Any]) -> str:
    """The first of a kind's names that these rules have. A beast has to stay a beast, to keep its handler."""
    names = (each for each in (name, kind.kind, *kind.aka) if each in among)
    return next((each for each in names if among.profile(each).bestial or not kind.bestial), "")


def _missile(kind: Profile, stats: Data, conversion: Conversion) -> str:
    """What it shoots with, if it can have these figures."""
    with suppress(InputError):
        return conversion.describe(kind.with_stats(stats, ())).missile
    return ""


class Counterparts:
    """Changes a document in place, and notes each change."""

    def __init__(self, document: Document, old: RuleSystem, new: RuleSystem) -> None:
        self.document, self.data, self.old, self.new = document, document.data, old, new
        self.notes: list[str] = []
        self._hp: dict[int, tuple[int, int]] = {}
        """For a creature's entry, by its id, its full hit points before and after."""

    def convert(self) -> list[str]:
        before = kinds_of(self.data, self.old)
        olds = [
            (number, entry, before.profile(name))
            for number, entry in enumerate(get(self.data, "creatures") or ())
            if (name := str(get(entry, "kind"))) in before
        ]
        for number, entry, kind in olds:
            self._keep_bow(entry, ("creatures", number), kind)
        self._convert_kinds(before, [(entry, kind) for _, entry, kind in olds])
        after = kinds_of(self.data, self.new)
        for number, entry, kind in olds:
            if (name := str(get(entry, "kind"))) in after:
                self._convert_figures(entry, ("creatures", number), kind, after.profile(name))
        self._convert_script()
        self._convert_charms()
        return list(dict.fromkeys(self.notes))

    def _convert_kinds(self, before: Bestiary[Any], cast: list[tuple[Data, Profile]]) -> None:
        given = None if was_set(self.document, ("bestiary",)) else pop(self.data, "bestiary")
        listed_here, rules = kinds_of(self.data, self.new), self.new.name
        own = [before.profile(name) for name in given or () if name in before]
        # A user's own figures are better than any that are derived from a species.
        wanted = {
            kind.kind: kind
            for kind in own
            if not (name := _namesake(kind.kind, kind, listed_here))
            or (listed_here.profile(name).source == DERIVED != kind.source)
        }
        for entry, kind in cast:
            name = str(get(entry, "kind"))
            if kind.kind in wanted or not (namesake := _namesake(name, kind, listed_here)):
                wanted[kind.kind] = kind
            elif listed_here.profile(namesake).source == DERIVED != kind.source:
                self.notes.append(f"The {rules} bestiary has no {name}, so its figures are derived (AN-460).")
            elif namesake != name or kind in own:
                self.notes.append(f"The {name} is played as the {listed_here.kind_of(namesake)} of {rules}.")
            if kind.kind not in wanted and namesake != name:
                put(entry, "kind", namesake)
        used = {kind.kind for _, kind in cast}
        kinds = {name: figures for name, kind in wanted.items() if (figures := self._entry(kind, name in used, cast))}
        if kinds:
            put(self.data, "bestiary", kinds | (get(self.data, "bestiary") or {}))

    def _entry(self, kind: Profile, used: bool, cast: list[tuple[Data, Profile]]) -> Data | None:
        """It keeps only the other names that the scene calls it by, so that it hides no kind of the new rules."""
        if (converted := _converted(kind, self.old, self.new)) is None:
            return None
        figures, lost = converted
        names = dict.fromkeys(str(get(entry, "kind")) for entry, each in cast if each.kind == kind.kind)
        aka = [name for name in names if words_of(name) != words_of(kind.kind)]
        if used:
            without = f" Its {listed(lost)} cannot carry over." if lost else ""
            self.notes.append(f"The {kind.kind} is converted from its {self.old.name} figures (AN-460).{without}")
        return {name: each for name, each in figures.items() if name != "aka"} | ({"aka": aka} if aka else {})

    def _keep_bow(self, entry: Data, at: KeyPath, was: Profile) -> None:
        """Where the figures that arm a person are the old game's own, their kind has to bring the bow."""
        old, new, stats = self.old.conversion, self.new.conversion, get(entry, "stats")
        if not (old and new and isinstance(stats, dict)) or was.bestial or was_set(self.document, (*at, "kind")):
            return
        bow = _missile(was, stats, old)
        if bow and not _missile(was, {}, old) and not _missile(self.new.bestiary.profile("person"), stats, new):
            put(entry, "kind", "archer")
            self.notes.append(f"{name_of(entry)} has a {bow}, and so is played as an archer.")

    def _convert_figures(self, entry: Data, at: KeyPath, was: Profile, now: Profile) -> None:
        old, new, stats = self.old.conversion, self.new.conversion, get(entry, "stats")
        if get(entry, "age") == "young":
            was, now = was.when_young(), now.when_young()
        hp = (was.hp, now.hp)
        for name, figure in self._numbers(stats, (*at, "stats")):
            if key(name) in SPEEDS and self.old.measure.unit != self.new.measure.unit and not (old and new):
                del stats[name]
                self.notes.append(f"{self._label((*at, 'stats', name))} does not carry over. The units differ.")
            elif old is None or new is None:
                continue
            elif key(name) == "hp":
                hp = (figure, new.hp_like(figure, was.hp, now.hp, old))
                self._change(stats, (*at, "stats", name), hp[1])
            elif key(name) in SPEEDS:
                self._change(stats, (*at, "stats", name), new.speed_like(figure, old))
            elif key(name) == old.handling.figure != new.handling.figure and new.handling.figure and not was.bestial:
                skill, told = new.handling.like(figure, old.handling), self._label((*at, "stats", name))
                del stats[name]
                stats.setdefault(new.handling.figure, skill)
                self.notes.append(f"{told} of {figure} is {new.handling.figure.replace('_', ' ')} {skill} here.")
        if was_set(self.document, (*at, "stats", "hp")):
            return
        self._hp[id(entry)] = hp
        for name, figure in self._numbers(get(entry, "now"), (*at, "now")):
            if key(name) in ("hp", "most_hp") and figure:
                self._change(get(entry, "now"), (*at, "now", name), max(1, round(figure * hp[1] / hp[0])))

    def _convert_script(self) -> None:
        """Harm and healing keep their share of a creature's hit points."""
        for number, line in enumerate(get(self.data, "script") or ()):
            old, new = self._hp.get(id(entry_named(entries(self.data, "creatures"), get(line, "who"))), (1, 1))
            for name in line if old != new and isinstance(line, dict) else ():
                if key(name) in ("takes", "heals") and not was_set(self.document, at := ("script", number, name)):
                    with suppress(ValueError):
                        amount = Dice.parse(line[name]).mean
                        share = round(amount * new / old)
                        self._change(line, at, min(share, new - 1) if amount < old else share)

    def _convert_charms(self) -> None:
        """One game's spell for charming an animal stands for another's."""
        if not (self.old.beguiling and self.new.beguiling) or (was := self.old.beguiling[0]) in self.new.beguiling:
            return
        for number, line in enumerate(get(self.data, "script") or ()):
            for name in line if isinstance(line, dict) else ():
                cast = key(name) == "casts" and key(line[name]) == key(was)
                if cast and not was_set(self.document, ("script", number, name)):
                    line[name] = self.new.beguiling[0]
                    self.notes.append(f"The spell {was} is {line[name]} here.")

    def _numbers(self, figures: Any, at: KeyPath) -> Iterator[tuple[str, int]]:
        for name, figure in list(figures.items()) if isinstance(figures, dict) else ():
            if not was_set(self.document, (*at, name)):
                with suppress(InputError):
                    yield name, read(Count, figure)

    def _change(self, holder: Data, at: KeyPath, figure: int) -> None:
        if str(was := holder[name := str(at[-1])]) != str(figure):
            told = self._label(at)
            holder[name] = figure
            self.notes.append(
                f"{told} has {figure} in place of {was}." if at[0] == "script" else f"{told} of {was} is {figure} here."
            )

    def _label(self, at: KeyPath) -> str:
        return as_subject(label(self.data, at))
