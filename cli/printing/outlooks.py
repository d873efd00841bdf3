"""Print what a forecast says of one animal."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice

from rich.console import RenderableType
from rich.text import Text

from ...experiments.forecast.afterwards import Afterwards
from ...experiments.forecast.outlook import DOINGS, Hold, Outlook
from ...experiments.stats.odds import Odds
from ...model.core.names import listed
from ...model.scene.outing import STEPS_IN_AN_HOUR
from ...model.scene.scene import Scene
from ...model.schema.catalogue import Rule
from .terminal import bar, cited, grid

_REASONS, _ROUNDS = 5, 12


def outlook(animal: Outlook, scene: Scene) -> Iterator[RenderableType]:
    rules = scene.system.catalogue.rules
    replays = {fate: f"see {_runs(runs)}" for fate, runs in animal.bad_runs.items()}
    yield Text("How it ends", style="underline")
    yield bars(animal.fates, replays | {next(iter(animal.fates)): f"typical: run {animal.typical_run}"})
    if animal.shows_its_nature:
        yield Text(f"\nHow it meets others (motive: {animal.motive})", style="underline")
        yield bars({DOINGS[did]: odds for did, odds in animal.ladder.items()}, {})
    if scene.system.contested or animal.control.broken_by:
        yield Text("\nControl", style="underline")
        yield grid(_control(animal.control, rules))
    if animal.afterwards:
        yield Text(
            f"\nAfterwards, in the {animal.afterwards.runs:,} runs that it ends fled or without its handler",
            style="underline",
        )
        yield grid(_afterwards(animal.afterwards))
    if not scene.afield and (animal.tasks or animal.orders or animal.cut_off.p):
        yield Text("\nOrders and tasks", style="underline")
        rows: list[list[str | Text]] = [["out of contact at some point", str(animal.cut_off), ""]] * bool(
            animal.cut_off.p
        )
        for order in sorted(animal.orders, key=lambda order: (order.task, not order.taken)):
            outcome = "taken" if order.taken else f"lost ({order.cause})"
            rows.append(
                [f"order to {order.task}: {outcome}", str(order.odds), cited(order.rule, rules[order.rule].origin)]
            )
        for task in sorted(animal.tasks, key=lambda task: task.task):
            rows.append([f"task to {task.task}: {task.outcome}", str(task.odds), ""])
        yield grid(rows, right=(1,))
    if animal.rounds:
        yield Text("\nHour by hour" if scene.afield else "\nRound by round", style="underline")
        yield grid(_rounds(animal, scene), right=(0,))
        yield Text("\nIts commonest reasons", style="underline")
        reasons = animal.reasons[:_REASONS]
        yield grid(
            [str(each.odds), f"{each.does}, because {each.why}", cited(each.rule, rules[each.rule].origin)]
            for each in reasons
        )


def bars(odds: Mapping[str, Odds], notes: Mapping[str, str]) -> RenderableType:
    rows: list[list[str | Text]] = [
        [name, bar(each.p), str(each), Text(notes.get(name, ""), style="dim")] for name, each in odds.items()
    ]
    return grid(rows, right=(2,))


def _control(hold: Hold, rules: Mapping[str, Rule]) -> Iterator[list[str | Text]]:
    for holder in hold.holders:
        yield [f"{holder.name or 'nobody'} holds it at the end", str(holder.odds), ""]
    if hold.unbroken.p:
        yield ["once taken, the hold never breaks", str(hold.unbroken), ""]
    for cause, rule, odds in hold.broken_by:
        yield [f"the hold breaks: {cause}", str(odds), cited(rule, rules[rule].origin) if rule else ""]
    if hold.lasts:
        yield ["rounds until it breaks", str(hold.lasts), ""]


def _afterwards(after: Afterwards) -> Iterator[list[str]]:
    for does, hours, odds in after.outcomes:
        yield [does, f"{odds}, {'for' if does == 'keeps vigil' else 'after'} {hours.usual} hours"]
    if flight := after.flight:
        ways = ", ".join(f"{heading} {odds}" for heading, odds in islice(flight.headings.items(), 3))
        yield ["if it fled, it ran", f"{flight.miles.usual} miles: {ways}"]
        yield ["and it comes back", str(flight.comes_back)]
        if flight.gear:
            yield ["taking", ", ".join(f"{thing} {odds}" for thing, odds in flight.gear.items())]
        trail = f"DC {flight.scent_dc} by scent, +{flight.scent_dc_per_hour} an hour; DC {flight.sight_dc} by sight"
        yield ["to track it", trail if flight.scent_dc else "a flier leaves no trail"]
        yield [
            "to call it in",
            f"it stops within earshot in {flight.in_earshot} of flights; otherwise get closer first",
        ]


def _rounds(animal: Outlook, scene: Scene) -> Iterator[list[str]]:
    """Rounds with the same odds share a row, and a long scene is sampled."""
    told = {
        round: ", ".join(
            f"{does} {odds}" for n, (does, odds) in enumerate(doings.items()) if not n or (n < 3 and odds.p >= 0.05)
        )
        for round, doings in animal.rounds.items()
    }
    if outing := scene.afield:
        hourly = [round for round in told if round % STEPS_IN_AN_HOUR == 1]
        yield from ([outing.clock(round), told[round]] for round in hourly[:: len(hourly) // _ROUNDS + 1])
        return
    rows = [(list(rounds), text) for text, rounds in groupby(told, key=told.__getitem__)]
    later = rows[_ROUNDS:]
    for rounds, text in rows[:_ROUNDS] + later[:: -(len(later) // 4 + 1)][::-1]:
        yield [f"{rounds[0]}–{rounds[-1]}" if len(rounds) > 1 else str(rounds[0]), text]


def _runs(numbers: Sequence[int]) -> str:
    return f"run{'s' * (len(numbers) > 1)} {listed(map(str, numbers))}"
