"""Put an animal's possible turns into words, each with its odds, its reason and its place on a d20."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from ...model.core.errors import InputError
from ...model.core.names import capital, listed
from ...model.core.origins import Argument
from ...model.core.package_data import read_data
from ...model.schema.catalogue import Rule
from ..scenarios.load import Scenario
from ..stats.odds import Odds, percent
from .moments import TableMoment
from .rolls import FACES, Faces, faces_for
from .subjects import HANDLER
from .turns import Step, Turn, Turns

BOOK, FIELD, GUESS, HOUSE, GIVEN = "book", "field", "guess", "house", "given"
_SOURCES = {
    "rule": BOOK,
    "advice": BOOK,
    "outside": BOOK,
    FIELD: FIELD,
    "assumed": GUESS,
    "scenario": GIVEN,
    HOUSE: HOUSE,
}
_FREE = ("warn", "finish")


class Answer(NamedTuple):
    did: str
    """As a question would put it, such as `attack`, `flee` or `move`, or else `wait`."""
    does: str
    odds: Odds
    why: str
    rule: str
    source: str
    """`book`, `guess` or `house`: whose the rule is. Or `given`, if the situation itself settles it."""
    when: str
    """The luck that leads to it, such as `the order fails`."""
    faces: Faces | None
    aloud: str
    branch: str
    """The branch of its tree that settled the turn, as a forecast names it."""
    leans_on: tuple[str, ...]
    """The other rules of ours that it passed through."""
    run: int
    """A run of the scenario in which it happens."""

    @property
    def told(self) -> str:
        return capital(f"{self.when}: it {self.does}" if self.when else f"it {self.does}")

    @property
    def die(self) -> str:
        return str(self.faces or "–")

    def as_dict(self) -> dict[str, Any]:
        plain = self._asdict() | self.odds._asdict() | {"faces": self.faces and list(self.faces)}
        plain |= {"told": self.told, "chance": percent(self.odds.p), "die": self.die}
        return {name: value for name, value in plain.items() if name != "odds"} | {"leans_on": list(self.leans_on)}


def words() -> Any:
    return read_data(Path(__file__).with_name("words.yaml"))


def called(moment: TableMoment, name: str | None) -> str:
    """A creature as a sentence names it."""
    if name == moment.handler:
        return "its handler" if moment.subject.handler["name"] == HANDLER["name"] else name
    return name if name and name == moment.subject.own_name else f"the {str(name).lower()}"


def answers_of(moment: TableMoment, turns: Turns) -> list[Answer]:
    """The likeliest first. Turns that read alike are one answer."""
    if not turns.counts:
        raise InputError(
            "In no run did that attack leave things as they were given. Give its outcome instead.",
            where=Argument("foe_is"),
        )
    alike: dict[tuple[str, str, str, bool | None], list[Turn]] = {}
    for turn in sorted(turns.counts, key=lambda turn: (-turns.counts[turn], turns.first[turn])):
        alike.setdefault((turn.did, does(moment, turn), listed(turn.twists), turn.passed), []).append(turn)
    odds = {gist: turns.odds(group) for gist, group in alike.items()}
    # A failed check takes the low faces, so that on a d20 the table and the check are one roll.
    dealt = sorted(alike, key=lambda gist: (gist[3] is not False, -odds[gist].p))
    catalogue, answers = moment.scenario.catalogue, []
    for gist, faces in zip(dealt, faces_for([odds[gist].p for gist in dealt]), strict=True):
        (did, deed, when, _), turn = gist, alike[gist][0]
        branch, why, cited = _main(turn).behaviour if turn.steps else ("", words()["states"][turn.state[0]][1], "")
        why = words()["because"].get(branch, why)
        rule = catalogue.rules[credited(cited or turn.state[1] or catalogue.cite("AN-50"), moment.scenario)]
        passed = {credited(each, moment.scenario) for turn in alike[gist] for each in turns.rules[turn] if each}
        ours = tuple(sorted(each for each in passed - {rule.id} if source_of(catalogue.rules[each]) in (GUESS, HOUSE)))
        aloud, run = _aloud(moment, turn), turns.first[turn]
        answers.append(
            Answer(did, deed, odds[gist], why, rule.id, source_of(rule), when, faces, aloud, branch, ours, run)
        )
    return sorted(answers, key=lambda answer: -answer.odds.p)


def in_die_order(answers: Iterable[Answer]) -> list[Answer]:
    """Those that are too rare for a face come last."""
    return sorted(answers, key=lambda answer: answer.faces or (FACES + 1,))


def credited(id: str, scenario: Scenario) -> str:
    """A rule or, where the table has set its figure or made its choice, the house rule that does so."""
    return scenario.house.credit(id) if scenario.house else id


def source_of(rule: Rule) -> str:
    return _SOURCES[rule.origin]


def does(moment: TableMoment, turn: Turn) -> str:
    if not turn.steps:
        return str(words()["states"][turn.state[0]][0])
    *before, last = _shown(turn)
    deed, target = _plainly(moment, last), called(moment, turn.target or last.target)
    if turn.did == "attack":
        deed = f"attacks {target}"
    elif last.verb == "attack":
        deed = f"goes for {target}, but gets in no attack this turn"
    elif turn.did == "strain":
        deed = "tries to run, but its rope holds"
    return ", then ".join([*(_plainly(moment, step) for step in before), deed])


def _plainly(moment: TableMoment, step: Step) -> str:
    name = step.behaviour.name
    line: str = words()["plainly"].get(name, "")
    return line.format(handler=called(moment, moment.handler)) or name


def _shown(turn: Turn) -> list[Step]:
    """Any free steps, such as a warning, and then the deed itself, less the standing about that may follow it."""
    steps: list[Step] = []
    for step in turn.steps:
        busy = any(each.verb not in _FREE for each in steps)
        if (
            steps
            and step.verb in ("hold", "finish")
            and (busy or steps[-1].behaviour.name.endswith(step.behaviour.name))
        ):
            if turn.did != "attack":
                break
        elif not (step.verb == "hold" and len(steps) > 1 and steps[-1].verb == "finish"):
            steps.append(step)
    return steps[-3:]


def _main(turn: Turn) -> Step:
    return _shown(turn)[-1]


def _aloud(moment: TableMoment, turn: Turn) -> str:
    book, clauses = words(), []
    for step in _shown(turn) if turn.steps else ():
        action = "close" if step.verb == "attack" else step.verb
        settled = step is _main(turn) and turn.did in ("attack", "strain")
        line = book["branches"].get(step.behaviour.name) or book["actions"].get(action)
        if action == "threaten":
            line = book["displays"].get(moment.spec.profile.kind_of_animal, line)
        line = book["actions"][turn.did] if settled else line
        if settled and turn.did == "attack":
            line = book["strikes"].get(moment.spec.profile.kind_of_animal, line)
        names = {"handler": called(moment, moment.handler), "target": called(moment, turn.target or step.target)}
        clauses.append(line.format_map(names) if line else _plainly(moment, step))
    told = ", then ".join(clauses) or book["states"][turn.state[0]][2]
    return f"{capital(called(moment, moment.name))} {told}."
