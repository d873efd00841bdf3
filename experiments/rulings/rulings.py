"""A ruling on one animal's next turn."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...model.core.files import YAML, write_text
from ...model.core.names import capital
from ...model.loading.saved_animals import saved_text
from ...model.schema.catalogue import ORIGINS
from ..forecast.summary.assumptions import DecidingAssumption
from ..scenarios.load import Scenario
from ..stats.odds import percent
from .answers import BOOK, FIELD, GIVEN, GUESS, HOUSE, Answer, called, words
from .approaches import approach_of, approaches_of
from .assumptions import assumptions_of
from .deciding_facts import DecidingFact, hinges_of
from .describing import Fact, facts_of, notes_of
from .moments import TableMoment
from .tries import Try, no_tries, tries_of

if TYPE_CHECKING:
    import pandas as pd

VERDICTS = {
    FIELD: "As field studies suggest",
    BOOK: "By the book",
    GUESS: "Our guess",
    HOUSE: "Your house rule",
    GIVEN: "As you gave it",
}
_FEW, _MOST_TOLD = 100, 3


@dataclass(frozen=True, repr=False)
class Ruling:
    moment: TableMoment
    runs: int
    seed: int
    counted: int
    """The runs that fit the situation."""
    answers: list[Answer]
    """Each thing that it may do with its next turn, the likeliest first."""
    given: Collection[str]

    def __repr__(self) -> str:
        told = [f"{label}: {text}" for label, text in self.lines().items()]
        return "\n".join([self.headline, *told, *(f"Our assumption: {each}" for each in self.assumptions)])

    def lines(self) -> dict[str, str]:
        """What follows the headline on the first screen, by its label."""
        lines = {
            "The try": self.attempt,
            "Or else": self.otherwise,
            "Read aloud": f'"{self.answers[0].aloud}"',
            "What would change it": str(self.hinges[0]) if self.hinges else "None of the facts that we tried.",
            "Source": self.authority,
        }
        return {label: text for label, text in lines.items() if text}

    @property
    def scenario(self) -> Scenario:
        """The situation as an ordinary scenario, whose forecast has the same runs."""
        return self.moment.scenario

    @property
    def headline(self) -> str:
        first, who = self.answers[0], called(self.moment, self.moment.name)
        odds = f"Most likely ({percent(first.odds.p)}), " if len(self.answers) > 1 else ""
        return capital(f"{odds}{f'{first.when}: ' * bool(first.when)}{who} {first.does}.")

    @property
    def otherwise(self) -> str:
        """The next likeliest answers."""
        return " ".join(f"{each.told} ({percent(each.odds.p)})." for each in self.answers[1:_MOST_TOLD])

    @property
    def authority(self) -> str:
        """Whether the ruling is the book's or our guess."""
        first = self.answers[0]
        rule = self.scenario.catalogue.rules[first.rule]
        return f"{VERDICTS[first.source]} ({rule.id}: {rule.about or ORIGINS[rule.origin]})."

    @property
    def caveat(self) -> str:
        """The rules that a ruling by the book leans on, and that are not in the book."""
        first, rules = self.answers[0], self.scenario.catalogue.rules
        others = "; ".join(f"{rules[id].about} ({id})" for id in first.leans_on)
        return f"Not from the book: {others}." if others and first.source == BOOK else ""

    @cached_property
    def tries(self) -> list[Try]:
        """What the handler, or somebody who has come upon the animal, could try instead."""
        return [*approaches_of(self.moment, self.seed), *tries_of(self.moment, self.runs, self.seed)]

    @cached_property
    def attempt(self) -> str:
        """The odds of the approach that was asked about, if any was."""
        if not self.moment.now.attempt:
            return ""
        if (tried := approach_of(self.moment, self.seed)) is None:
            return "It cannot be made within this turn."
        return capital(f"{tried.chance} that {words()['attempts'][tried.orders[0]]}: {tried.how} ({tried.rule}).")

    @property
    def no_tries(self) -> str:
        return no_tries(self.moment)

    @cached_property
    def hinges(self) -> list[DecidingFact]:
        """Single facts that would change the answer, the most telling first."""
        return hinges_of(self.moment, self.answers[0], self.seed)

    @cached_property
    def assumptions(self) -> list[DecidingAssumption]:
        """Those of ours that would change the answer if their figures were otherwise, the most important first."""
        return assumptions_of(self.moment, self.answers, self.seed)

    @property
    def facts(self) -> list[Fact]:
        return facts_of(self.moment, self.given)

    @cached_property
    def notes(self) -> list[str]:
        few = f"That attack is so hard to come through that only {self.counted} runs fit. For surer odds, play more."
        return [*notes_of(self.moment), *[few] * (self.counted < min(self.runs, _FEW))]

    def gist(self) -> dict[str, str]:
        """What is needed first, which takes no more runs."""
        told = {"ruling": self.headline, "aloud": self.answers[0].aloud, "source": self.answers[0].source}
        told["attempt"] = self.attempt
        return told | {"authority": self.authority, "caveat": self.caveat, "otherwise": self.otherwise}

    def as_dict(self) -> dict[str, Any]:
        """Plain data, as `--json` prints it."""
        rules = self.scenario.catalogue.rules
        cited = sorted({id for answer in self.answers for id in (answer.rule, *answer.leans_on)})
        return {
            "animal": self.moment.name,
            "rules": self.scenario.rules,
            "runs": self.runs,
            "counted": self.counted,
            "seed": self.seed,
            **self.gist(),
            "answers": [answer.as_dict() for answer in self.answers],
            "tries": [each.as_dict() for each in self.tries],
            "no_tries": self.no_tries,
            "hinges": [hinge.as_dict() for hinge in self.hinges],
            "assumptions": [each.as_dict() for each in self.assumptions],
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
        return saved_text(self.scenario.document.data)

    def save(self, file: str | PathLike[str], overwrite: bool = False) -> None:
        write_text(Path(file), self.yaml(), YAML, overwrite)
