"""Put an animal's possible turns into words, each with its odds, its reason and its place on a d20."""

from pathlib import Path
from typing import Any, NamedTuple

from ...model.data import read_data
from ...model.errors import InputError
from ...model.names import listed
from ...model.rules.catalogue import Rule
from ..odds import Odds
from .rolls import Faces, faces_for
from .staging import Moment
from .subjects import HANDLER, name_of
from .turns import Step, Turn, Turns

BOOK, GUESS, HOUSE = "book", "guess", "house"
_SOURCES = {"rule": BOOK, "advice": BOOK, "outside": BOOK, "assumed": GUESS, "scenario": BOOK}
_FREE = ("warn", "finish")


class Answer(NamedTuple):
    did: str
    """As a question would put it, such as `attack`, `flee` or `move`, or else `wait`."""
    does: str
    odds: Odds
    why: str
    rule: str
    source: str
    """`book`, `guess` or `house`: whose the rule is."""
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

    def as_dict(self) -> dict[str, Any]:
        plain = self._asdict() | self.odds._asdict() | {"faces": self.faces and list(self.faces), "told": self.told}
        return {name: value for name, value in plain.items() if name != "odds"} | {"leans_on": list(self.leans_on)}


def words() -> Any:
    return read_data(Path(__file__).with_name("words.yaml"))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def called(moment: Moment, name: str | None) -> str:
    """A creature as a sentence names it."""
    if name == moment.handler:
        return "its handler" if moment.subject.handler["name"] == HANDLER["name"] else name
    return name if name and name == name_of(moment.subject) else f"the {str(name).lower()}"


def answers_of(moment: Moment, turns: Turns) -> list[Answer]:
    """The likeliest first. Turns that read alike are one answer."""
    if not turns.counts:
        raise InputError("That attack hit in every run, so none shows a miss. Add more --runs.", where="--foe-is")
    alike: dict[tuple[str, str, str], list[Turn]] = {}
    for turn in sorted(turns.counts, key=lambda turn: (-turns.counts[turn], turns.first[turn])):
        alike.setdefault((turn.did, does(moment, turn), listed(turn.twists)), []).append(turn)
    counts = {gist: sum(turns.counts[turn] for turn in group) for gist, group in alike.items()}
    ranked = sorted(alike, key=lambda gist: -counts[gist])
    catalogue = moment.scenario.scene.system.catalogue
    answers = []
    for gist, faces in zip(ranked, faces_for([counts[gist] for gist in ranked]), strict=True):
        (did, deed, when), turn = gist, alike[gist][0]
        branch, why, cited = _main(turn).motive if turn.steps else ("", words()["states"][turn.state[0]][1], "")
        rule = catalogue.rules[cited or turn.state[1] or catalogue.cite("AN-50")]
        passed = {each for turn in alike[gist] for each in turns.rules[turn]} - {rule.id}
        ours = tuple(sorted(each for each in passed if each and source_of(catalogue.rules[each]) != BOOK))
        odds = Odds.of(counts[gist], turns.counts.total())
        aloud, run = _aloud(moment, turn), turns.first[turn]
        answers.append(Answer(did, deed, odds, why, rule.id, source_of(rule), when, faces, aloud, branch, ours, run))
    return answers


def source_of(rule: Rule) -> str:
    return _SOURCES.get(rule.origin, HOUSE)


def does(moment: Moment, turn: Turn) -> str:
    if not turn.steps:
        return str(words()["states"][turn.state[0]][0])
    *before, last = _shown(turn)
    deed, target = last.motive.name, called(moment, turn.target or last.target)
    if turn.did == "attack":
        deed = f"attacks {target}"
    elif last.verb == "attack":
        deed = f"goes for {target}, but gets in no attack this turn"
    elif turn.did == "strain":
        deed = "tries to run, but its rope holds"
    return ", then ".join([*(step.motive.name for step in before), deed])


def _shown(turn: Turn) -> list[Step]:
    """The step that settles the turn, after any two that lead up to it. Standing still after a move settles nothing."""
    steps = list(turn.steps)
    while len(steps) > 1 and steps[-1].verb == "hold" and (len(steps) > 2 or steps[0].verb not in _FREE):
        if all(step.verb in _FREE for step in steps[:-1]) and steps[-2].verb == "warn":
            break
        steps.pop()
    return steps[-3:]


def _main(turn: Turn) -> Step:
    return _shown(turn)[-1]


def _aloud(moment: Moment, turn: Turn) -> str:
    book, clauses = words(), []
    for step in _shown(turn) if turn.steps else ():
        action = "close" if step.verb == "attack" else step.verb
        settled = step is _main(turn) and turn.did in ("attack", "strain")
        line = book["branches"].get(step.motive.name) or book["actions"].get(action)
        line = book["actions"][turn.did] if settled else line
        names = {"handler": called(moment, moment.handler), "target": called(moment, turn.target or step.target)}
        clauses.append(line.format_map(names) if line else step.motive.name)
    told = ", then ".join(clauses) or book["states"][turn.state[0]][2]
    return f"{capital(called(moment, moment.name))} {told}."
