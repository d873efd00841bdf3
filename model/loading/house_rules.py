"""A table's house rules, and what they make of a rule system's options, kinds and catalogue."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..core.errors import InputError, KeyPath, choose
from ..core.names import key, listed, plain
from ..importers.house_files import KEY
from ..schema.bestiary import words_of
from ..schema.catalogue import HOUSE, Rule, Temper
from ..schema.forms import Name, read
from ..schema.house_rules import ChangeForm, HouseForm, TemperamentForm
from ..schema.profile import TEMPERAMENTS
from .options import read_options

if TYPE_CHECKING:
    from ..rules.system import RuleSystem
    from ..scene.specs import CreatureSpec


class House:
    """House rules, checked against a rule system. Their branches are checked as they are grafted on to its tree."""

    def __init__(self, given: Any, system: "RuleSystem") -> None:
        self.form = form = read(HouseForm, given, (KEY,))
        if form.rules and plain(form.rules) != system.name:
            problem = f"These house rules are for {form.rules}, and the scene is under {system.name}."
            raise InputError(f"{problem} Leave out 'rules' to use them under any.", (KEY, "rules"))
        self._rules: dict[str, Rule] = {}
        self.branch_rules = [
            self._add_rule(change.insert or change.told.rstrip("."), change.text or change.told)
            for change in form.branches
        ]
        self._temperaments = {
            plain(name): self._read_temperament(name, each) for name, each in form.temperaments.items()
        }
        self._kind_tempers: dict[str, Temper] = {}
        self._kind_rules: dict[str, str] = {}
        self._like_kinds: dict[str, tuple[str, ...]] = {}
        """For each of its species, the kinds that it is like."""
        self.system = copy(system)
        """The rule system as this house plays it."""
        for kind, figures in form.species.items():
            self._add_species(kind, {key(name): figure for name, figure in figures.items()}, (KEY, "species", kind))
        values = read_options(form.options, system.catalogue, (KEY, "options"))
        names = [choose(name, values, "an option") for name in form.options]
        self.options = {name: values[name] for name in names}
        settings = {name: f"{name} is {str(values[name]).lower()}" for name in names}
        self._option_rules = {
            name: self._add_rule(said.replace("_", " "), f"The option {said}.") for name, said in settings.items()
        }
        self.system.catalogue = replace(system.catalogue, rules={**system.catalogue.rules, **self._rules})
        self._entry_tempers: dict[int, Temper | None] = {}
        self._names_by_word: dict[object, list[str]] = {}
        self._beasts: frozenset[str] = frozenset()

    @property
    def rules(self) -> list[Rule]:
        return list(self._rules.values())

    @property
    def temperaments(self) -> list[str]:
        return list(self.form.temperaments)

    def _add_rule(self, about: str, text: str) -> str:
        id = f"HR-{len(self._rules) + 1}"
        self._rules[id] = Rule(id, self.form.title, HOUSE, text, about=about)
        return id

    def _read_temperament(self, name: str, form: TemperamentForm) -> Temper:
        if plain(name) in TEMPERAMENTS:
            problem = f"The rules already have {name!r}. To change it, set options such as {plain(name)}_wounds."
            raise InputError(problem, (KEY, "temperaments", name))
        ways = [f"is otherwise {form.like}"]
        if form.nerve is not None:
            ways.insert(0, f"keeps its nerve {form.nerve:.0%} of the time")
        if form.runs_at is not None:
            ways.insert(0, f"runs at {form.runs_at:.0%} of its hit points lost" if form.runs_at < 1 else "never runs")
        rule = self._add_rule(f"the temperament {name}", f"An animal that is {name} {listed(ways)}.")
        return Temper(name, form.like, form.runs_at, form.nerve, rule)

    def _add_species(self, kind: str, figures: dict[str, Any], at: KeyPath) -> None:
        bestiary, like = self.system.bestiary, figures.pop("like", None)
        changes = listed(name.replace("_", " ") for name in figures)
        text = f"The {kind} is a kind of the house's own."
        if like is not None:
            like = bestiary.profile(read(Name, like, (*at, "like")), (*at, "like")).kind
            self._like_kinds[kind] = (like, *self._like_kinds.get(like, ()))
            text = f"The {kind} is like the {like}{f', but for its {changes}' * bool(changes)}."
            inherited = self._kind_tempers.get(like)
            figures = bestiary.figures(like) | ({"temperament": inherited.name} if inherited else {}) | figures
        if temper := self._temper_in(figures, at):
            self._kind_tempers[kind], figures["temperament"] = temper, temper.like
        self.system.bestiary = bestiary.extended({kind: figures | {"source": HOUSE}}, at[:-1])
        self._kind_rules[kind] = self._add_rule(f"the {kind}", text)

    def _temper_in(self, figures: Mapping[str, Any], at: KeyPath) -> Temper | None:
        if figures.get("temperament") is None:
            return None
        known, at = [*TEMPERAMENTS, *self.temperaments], (*at, "temperament")
        return self._temperaments.get(plain(choose(str(figures["temperament"]), known, "a temperament", at)))

    def admit(self, entry: Mapping[str, Any], number: int) -> dict[str, Any]:
        """A creature's entry, with a temperament of the house's put in the rules' own terms."""
        name = next((name for name in entry if key(name) == "stats" and isinstance(entry[name], Mapping)), "")
        stats = {key(figure): value for figure, value in entry[name].items()} if name else {}
        if stats.get("temperament") is not None:
            temper = self._entry_tempers[number] = self._temper_in(stats, ("creatures", number, "stats"))
            if temper:
                return {**entry, name: stats | {"temperament": temper.like}}
        return dict(entry)

    def settle(self, specs: Mapping[str, "CreatureSpec"], overruled: set[str]) -> None:
        """Note who is who, who has which temperament, and which rules shape every run of the scene."""
        found = {
            name: self._entry_tempers.get(int(spec.at[1]), self._kind_tempers.get(spec.species.kind))
            for name, spec in specs.items()
        }
        tempers = {name: temper for name, temper in found.items() if temper}
        kinds = {spec.species.kind for spec in specs.values()}
        changes = zip(self.form.branches, self.branch_rules, strict=True)
        self._beasts = frozenset(name for name, spec in specs.items() if spec.beast)
        for name, spec in specs.items():
            lineage = map(words_of, (spec.species.kind, *self._like_kinds.get(spec.species.kind, ())))
            for word in (plain(name), plain(spec.form.name), *lineage):
                self._names_by_word.setdefault(word, []).append(name)
        standing = {
            *(rule for change, rule in changes if not change.insert and self.bound_by(change)),
            *(temper.rule for temper in tempers.values()),
            *(rule for kind, rule in self._kind_rules.items() if kind in kinds),
            *(rule for name, rule in self._option_rules.items() if name not in overruled),
        }
        self.system.catalogue = replace(self.system.catalogue, tempers=tempers, standing=frozenset(standing))

    def credit(self, rule: str) -> str:
        """The house rule that sets an option of this rule, unless the scene overrules it. Otherwise the rule itself."""
        catalogue = self.system.catalogue
        own = (id for name, id in self._option_rules.items() if catalogue.options[name].rule == rule)
        return next((id for id in own if id in catalogue.standing), rule)

    def called(self, who: str) -> frozenset[str]:
        """Those in the scene who have this name, are in this group, or are of this kind or of one that is like it."""
        kind = words_of(self.system.bestiary.kind_of(who))
        return frozenset((*self._names_by_word.get(plain(who), ()), *self._names_by_word.get(kind, ())))

    def bound_by(self, change: ChangeForm) -> frozenset[str]:
        """The animals in the scene that a change is for."""
        return self._beasts & frozenset().union(*map(self.called, change.only)) if change.only else self._beasts

    def idle_figures(self, options: Mapping[str, Any], overruled: set[str]) -> Iterator[str]:
        for name in self._option_rules.keys() & overruled:
            yield f"{self._option_rules[name]} has no effect: the scene sets options.{name} for itself."
        for temper in dict.fromkeys(self.system.catalogue.tempers.values()):
            for figure, option in (("runs_at", "ordinary_wounds"), ("nerve", "ordinary_nerve")):
                if getattr(temper, figure) is not None and option not in options:
                    yield f"The {figure} of {temper.name} ({temper.rule}) has no effect: these rules lack it."


def without_changes(form: HouseForm, system: "RuleSystem") -> dict[str, Any]:
    """House rules less all that they change. Only the new words stay, which a scene may need in order to be cast."""
    return {
        "title": form.title,
        "temperaments": {name: {"like": each.like} for name, each in form.temperaments.items()},
        "species": {kind: figures for kind, figures in form.species.items() if kind not in system.bestiary},
    }
