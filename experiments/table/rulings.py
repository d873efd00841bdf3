"""What does it do next? A ruling on one animal's next turn, with no scenario to write."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from ...model.errors import InputError
from ...model.forms import read
from ...model.names import key, listed
from ...model.rules.catalogue import ORIGINS
from ..forecasts import RunNumber, Workers
from ..odds import percent
from ..scenarios import Scenario, Source, load
from ..studies.files import YAML, write_text
from .answers import BOOK, GUESS, HOUSE, Answer, answers_of, called, capital
from .describing import Fact, facts_of, notes_of
from .hinges import Hinge, hinges_of
from .situations import situation_of
from .staging import Moment
from .subjects import Subject, scene_subject, subject_of
from .tries import Try, no_tries, tries_of
from .turns import count_turns

if TYPE_CHECKING:
    import pandas as pd

VERDICTS = {BOOK: "By the book", GUESS: "Our guess", HOUSE: "Your house rule"}


@dataclass(frozen=True, repr=False)
class Ruling:
    moment: Moment
    runs: int
    seed: int
    counted: int
    """The runs that fit the situation."""
    answers: list[Answer]
    """Each thing that it may do with its next turn, the likeliest first."""
    given: Collection[str]

    def __repr__(self) -> str:
        return f'{self.headline}\n"{self.answers[0].aloud}"\n{self.authority}'

    @property
    def scenario(self) -> Scenario:
        """The situation as an ordinary scenario, whose forecast has the same runs."""
        return self.moment.scenario

    @property
    def headline(self) -> str:
        first, who = self.answers[0], called(self.moment, self.moment.name)
        deed = f"{first.when}, and {who} {first.does}" if first.when else f"{who} {first.does}"
        odds = f"Most likely ({percent(first.odds.p)}), " if len(self.answers) > 1 else ""
        return capital(f"{odds}{deed}, because {first.why}.")

    @property
    def authority(self) -> str:
        """Whether the ruling is the book's or our guess."""
        first, rules = self.answers[0], self.scenario.scene.system.catalogue.rules
        whose = f"{VERDICTS[first.source]} ({first.rule}: {ORIGINS[rules[first.rule].origin]})"
        ours = listed([f"{rules[id].about or 'a house rule'} ({id})" for id in first.leans_on])
        if ours and first.source == BOOK:
            return f"{whose}. Our part in it: {ours}."
        return f"{whose}."

    @cached_property
    def tries(self) -> list[Try]:
        """What the handler could try instead."""
        return tries_of(self.moment, self.runs, self.seed)

    @property
    def no_tries(self) -> str:
        return no_tries(self.moment)

    @cached_property
    def hinges(self) -> list[Hinge]:
        """Single facts that would change the answer, the most telling first."""
        return hinges_of(self.moment, self.answers[0], self.seed)

    @property
    def facts(self) -> list[Fact]:
        return facts_of(self.moment, self.given)

    @cached_property
    def notes(self) -> list[str]:
        return notes_of(self.moment)

    def as_dict(self) -> dict[str, Any]:
        """Plain data, as `--json` prints it."""
        first, rules = self.answers[0], self.scenario.scene.system.catalogue.rules
        cited = sorted({id for answer in self.answers for id in (answer.rule, *answer.leans_on)})
        return {
            "animal": self.moment.name,
            "rules": self.scenario.rules,
            "runs": self.runs,
            "counted": self.counted,
            "seed": self.seed,
            "ruling": self.headline,
            "aloud": first.aloud,
            "source": first.source,
            "authority": self.authority,
            "answers": [answer.as_dict() for answer in self.answers],
            "tries": [each.as_dict() for each in self.tries],
            "no_tries": self.no_tries,
            "hinges": [hinge.as_dict() for hinge in self.hinges],
            "facts": [fact._asdict() for fact in self.facts],
            "cited": {id: {"origin": rules[id].origin, "text": rules[id].text} for id in cited},
            "notes": self.notes,
            "scenario": self.scenario.document.data,
        }

    def frame(self) -> "pd.DataFrame":
        """A row for each thing that it may do."""
        import pandas as pd

        return pd.DataFrame(answer.as_dict() for answer in self.answers)

    def yaml(self) -> str:
        """The scenario, as the text of a file."""
        data = self.scenario.document.data
        return yaml.safe_dump(data, sort_keys=False, default_flow_style=None, allow_unicode=True, width=118)

    def save(self, file: str | PathLike[str], overwrite: bool = False) -> None:
        write_text(Path(file), self.yaml(), YAML, overwrite)


def ask(
    animal: str | PathLike[str] | Mapping[str, Any],
    *,
    scene: Source | None = None,
    rules: str | None = None,
    house_rules: str | PathLike[str] | Mapping[str, Any] | None = None,
    knows: str | Sequence[str] | None = None,
    habit: str | None = None,
    personality: str | Sequence[str] | None = None,
    bond: str | None = None,
    skill: int | None = None,
    level: int | None = None,
    task: str | None = None,
    order: str | None = None,
    handler: str | None = None,
    foe: str | Sequence[str] | None = None,
    foe_is: str | None = None,
    distance: float | None = None,
    hp: int | None = None,
    hurt: int | None = None,
    mounted: bool = False,
    tied: bool = False,
    asleep: bool = False,
    settings: Mapping[str, Any] | None = None,
    runs: int = 1000,
    seed: int = 1,
    workers: int | None = None,
) -> Ruling:
    """What an animal does with its next turn. It is a kind, a saved animal, or the name of one in `scene`."""
    settings = dict(settings or {})
    rules = next((str(settings.pop(path)) for path in list(settings) if key(path) == "rules"), rules)
    if scene is None:
        subject = subject_of(animal, rules)
    else:
        subject = scene_subject(load(scene, {"rules": rules} if rules else None), str(animal))
    training = {"knows": knows, "habit": habit, "personality": personality, "bond": bond}
    flags = {"task": task, "order": order, "handler": handler, "foe": foe, "foe_is": foe_is, "distance": distance}
    flags |= {"hp": hp, "hurt": hurt, "mounted": mounted, "tied": tied, "asleep": asleep}
    subject = subject.under(house_rules).changed(**training, skill=skill, level=level)
    return rule_on(subject, flags, settings, runs, seed, workers, ["rules"] if rules else [])


def rule_on(
    subject: Subject,
    flags: Mapping[str, Any],
    settings: Mapping[str, Any],
    runs: int,
    seed: int,
    workers: int | None,
    given: Sequence[str] = (),
) -> Ruling:
    runs, seed, workers = checked(runs, seed, workers)
    now = situation_of(flags, subject.system, subject.wild)
    moment = Moment(subject, now, settings)
    if moment.name not in moment.scenario.scene.roles or moment.scenario.scene.afield:
        raise InputError("A ruling keeps its animal's name, and its map.", where="--set")
    turns = count_turns(moment, runs, seed, workers)
    stated = {*given, *subject.animal, *(flag for flag, value in flags.items() if value not in (None, False, []))}
    stated |= {"skill"} if subject.system.ordering.skill in map(key, subject.handler.get("stats") or ()) else set()
    return Ruling(moment, runs, seed, turns.counts.total(), answers_of(moment, turns), stated)


def checked(runs: object, seed: object, workers: object) -> tuple[int, int, int | None]:
    return read(RunNumber, runs, ("runs",)), read(int, seed, ("seed",)), read(Workers, workers, ("workers",))
