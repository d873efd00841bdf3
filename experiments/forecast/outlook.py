"""What a forecast says about one animal."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from ...model.engine.fates import (
    ALONE,
    ARRIVED,
    AT_POST,
    BAD_FATES,
    FALLEN,
    FIGHTING,
    FLED,
    MOVED_OFF,
    TURNED,
    TURNED_BACK,
)
from ...model.engine.movement.arrivals import VANISHED
from ...model.scene.outing import STEPS_IN_AN_HOUR, WATCHES
from ...model.scene.scene import Scene
from ...model.scene.specs import CreatureSpec
from ..stats.odds import Odds, Spread
from .afterwards import Afterwards, afterwards_of
from .counts import Fact
from .deeds import told_deeds
from .reading import BROKE_FREE, LADDER, OUT_OF_CONTACT
from .tally import Tally

K = TypeVar("K", bound=Hashable)
_ENDINGS = {
    MOVED_OFF: "has moved off",
    VANISHED: "has vanished",
    FLED: "has fled",
    FALLEN: "has fallen",
    TURNED: "has turned on its own side",
    FIGHTING: "is still fighting",
    ARRIVED: "has arrived",
    TURNED_BACK: "has given up",
}

DOINGS = {
    "watch": "watches",
    "withdraw": "withdraws",
    "threaten": "threatens",
    "bluff": "makes a bluff charge",
    "stalk": "starts a hunt",
    "give_up": "gives up a hunt",
    "attack": "attacks",
}
"""How each key of an outlook's `ladder` is told."""


class FirstDeeds(NamedTuple):
    """The first one or two things that it does."""

    when: str
    """What left it uncommanded, as the start of a sentence."""
    does: list[str]
    run: int
    """A run in which it does so."""
    odds: Odds


class TaskOutcome(NamedTuple):
    task: str
    outcome: str
    """finished, given up, replaced or unfinished. With several tasks of one kind in a run, that of the last."""
    odds: Odds


class OrderOutcome(NamedTuple):
    task: str
    taken: bool
    cause: str
    rule: str
    odds: Odds


class Cause(NamedTuple):
    does: str
    why: str
    rule: str
    odds: Odds


class Holder(NamedTuple):
    name: str | None
    """None if nobody holds it."""
    odds: Odds


class Break(NamedTuple):
    cause: str
    rule: str
    odds: Odds


class Hold(NamedTuple):
    """Who controls a beast."""

    holders: list[Holder]
    """At the end."""
    lasts: Spread | None
    """Rounds until control of it first broke, in the runs where it did."""
    unbroken: Odds
    """That it was held, and that this never broke."""
    broken_by: list[Break]


@dataclass(frozen=True)
class Outlook:
    """Every probability is the share of runs in which the thing happened at least once."""

    name: str
    headline: str
    fates: dict[str, Odds]
    cut_off: Odds
    """That it was ever out of contact with its handler."""
    control: Hold
    tasks: list[TaskOutcome]
    orders: list[OrderOutcome]
    rounds: dict[int, dict[str, Odds]]
    """The last thing that it decided in each round."""
    reasons: list[Cause]
    hours: Spread | None
    """With no map: how long its errand took, or how long it kept a watch that it gave up."""
    afterwards: Afterwards | None
    typical_run: int
    bad_runs: dict[str, list[int]]
    motive: str
    ladder: dict[str, Odds]
    """Which of the rungs from watching to attacking, and of the steps of a hunt, it takes at all."""
    openings: list[FirstDeeds]
    """The likeliest first. Each run is in just one."""
    fights_with: str | None = None
    """For a hostile wild animal that seldom attacks, a motive with which it would."""

    @property
    def attacks(self) -> float:
        return self.ladder["attack"].p if "attack" in self.ladder else 0.0

    @property
    def shows_its_nature(self) -> bool:
        """Whether its ladder says more than that it attacked."""
        return bool(self.ladder.keys() - {"attack"})


def by_creature(tally: Tally) -> dict[str, dict[str, dict[Fact, int]]]:
    """Facts by name and topic, the commonest first."""
    facts: dict[str, dict[str, dict[Fact, int]]] = defaultdict(lambda: defaultdict(dict))
    for (topic, name, *rest), count in sorted(tally.counts.items(), key=lambda fact: (-fact[1], repr(fact[0]))):
        facts[name][topic][tuple(rest)] = count
    return facts


def outlook_of(spec: CreatureSpec, facts: Mapping[str, Mapping[Fact, int]], tally: Tally, scene: Scene) -> Outlook:
    def odds(count: int) -> Odds:
        return Odds.of(count, tally.runs)

    fates = {fate: odds(count) for (fate,), count in facts["fate"].items()}
    rounds: dict[int, dict[str, Odds]] = defaultdict(dict)
    for (number, does), count in facts["round"].items():
        rounds[number][does] = odds(count)
    spells = {rounds: count for (rounds, broke), count in facts["held"].items() if broke}
    watching = spec.task is not None and spec.task.word in WATCHES
    took = {round(steps / STEPS_IN_AN_HOUR, 2): n for (steps, done), n in facts["took"].items() if done or watching}
    hours = Spread.of(took) if took else None
    courses = _courses(spec, facts["course"], tally, scene.system.cut_off)
    typical = next(course for course in facts["course"] if course[-1] == next(iter(fates)))
    return Outlook(
        name=spec.name,
        headline=_news(spec, fates, hours) if scene.afield else f"{_opening(spec, courses[0])} {_ending(spec, fates)}",
        fates=fates,
        cut_off=odds(sum(facts["cut off"].values())),
        control=Hold(
            [Holder(name, odds(count)) for (name,), count in facts["holder"].items()],
            Spread.of(spells) if spells else None,
            odds(sum(count for (_, broke), count in facts["held"].items() if not broke)),
            [Break(cause, rule, odds(count)) for (cause, rule), count in facts["broken"].items()],
        ),
        tasks=[TaskOutcome(task, outcome, odds(count)) for (task, outcome), count in facts["task"].items()],
        orders=[OrderOutcome._make((*order, odds(count))) for order, count in facts["order"].items()],
        rounds=dict(sorted(rounds.items())),
        reasons=[Cause._make((*behaviour, odds(count))) for (behaviour,), count in facts["behaviour"].items()],
        hours=hours,
        afterwards=afterwards_of(spec, facts),
        typical_run=tally.replays[("course", spec.name, *typical)][0],
        bad_runs={fate: tally.replays["fate", spec.name, fate] for fate in fates if fate in BAD_FATES},
        motive=spec.motive.word,
        ladder={did: odds(facts["ladder"][(did,)]) for did in LADDER if (did,) in facts["ladder"]},
        openings=courses,
    )


def _courses(spec: CreatureSpec, counts: Mapping[Fact, int], tally: Tally, cut_off_words: str) -> list[FirstDeeds]:
    """The likeliest first deed is told with its usual next one, if the two together are still the likeliest."""
    firsts: Counter[Any] = Counter()
    pairs: Counter[Any] = Counter()
    for (_, course, _), count in counts.items():
        firsts[course[:1]] += count
        pairs[course] += count
    first, most = firsts.most_common(1)[0]
    rival = max([count for each, count in firsts.items() if each != first], default=0)
    longer = [each for each, count in pairs.items() if each[:1] == first and 2 * count > most and count > rival]
    likeliest = longer[0] if longer else first
    groups: dict[tuple[str, ...], list[Fact]] = {likeliest: []}
    for fact in counts:
        groups.setdefault(fact[1][: len(likeliest) if fact[1][:1] == first else 1], []).append(fact)
    settings: Counter[Any] = Counter()
    for fact in groups[likeliest]:
        settings[fact[0]] += counts[fact]
    usual = settings.most_common(1)[0][0]
    told = {
        BROKE_FREE: "Once it breaks free, ",
        OUT_OF_CONTACT: f"{cut_off_words.format(spec.handler or 'its handler')}, ",
    }
    courses = [
        FirstDeeds(
            told.get(usual, "") if does == likeliest else "",
            list(does),
            tally.replays[("course", spec.name, *next((each for each in facts if each[0] == usual), facts[0]))][0],
            Odds.of(sum(counts[each] for each in facts), tally.runs),
        )
        for does, facts in groups.items()
    ]
    return [courses[0], *sorted(courses[1:], key=lambda course: -course.odds.p)]


def _opening(spec: CreatureSpec, course: FirstDeeds) -> str:
    often = "" if course.odds.p >= 0.995 or not course.does else "most often "
    return f"{course.when}{spec.name} {often}{told_deeds(spec, course.does)}: {course.odds}."


def _news(spec: CreatureSpec, fates: Mapping[str, Odds], hours: Spread | None) -> str:
    watching = spec.task is not None and spec.task.word in WATCHES
    hoped, does = (AT_POST, "keeps its post to the end") if watching else (ARRIVED, "gets there")
    odds = f"{does} in {fates[hoped]} of runs" if hoped in fates else f"never {does}"
    return f"{spec.name} {odds}.{f' {time_taken(spec, hours)}' if hours else ''}"


def time_taken(spec: CreatureSpec, hours: Spread) -> str:
    when = "When it quits, that is after" if spec.task is not None and spec.task.word in WATCHES else "It takes"
    return f"{when} {hours.usual} hours, and {hours.mean:.1f} on average."


def ending_of(spec: CreatureSpec, fate: str) -> str:
    # "On its own" means without its handler, which would mislead about a wild animal in its pack or herd.
    return "is still there" if fate == ALONE and not spec.handler else _ENDINGS.get(fate, f"is {fate}")


def _ending(spec: CreatureSpec, fates: Mapping[str, Odds]) -> str:
    likeliest = [f"{ending_of(spec, fate)} in {odds}" for fate, odds in fates.items() if odds.p >= 0.1][:2]
    return f"By the end it {' of runs, and '.join(likeliest)}{' of runs' * (len(likeliest) == 1)}."
