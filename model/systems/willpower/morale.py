"""Morale tests, and when the table calls for one."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ...engine.movement import approach
from ...scene.events import Entry
from ...scene.personality import BOLD
from ...scene.tasks import Task
from ...space.places import Place
from ...space.terrain import Terrain
from .allegiance import lose_willpower
from .pools import successes
from .triggers import BATTLE, DAMAGE, DANGER, INSTINCT, Hazard, Trigger

if TYPE_CHECKING:
    from .creature import WillpowerCreature
    from .encounter import WillpowerEncounter


def face(beast: "WillpowerCreature", trigger: Trigger, times: int = 1) -> None:
    """Make a morale test, if the beast is under control and the row has a difficulty."""
    difficulty = trigger.difficulty * times
    if not (beast.handler and difficulty):
        return
    left = beast.willpower
    dice = left if beast.encounter.options["morale_dice"] == "willpower" else difficulty
    beast.draw_on("morale")
    morale = beast.morale_target
    if BOLD in beast.spec.form.personality and trigger.cause in (BATTLE, DAMAGE, DANGER):
        morale = max(1, morale - beast.encounter.options["bold_morale"])
        beast.record("apply", None, "WP-58")
    passed = successes(beast.dice, dice, morale)
    lost = min(left, max(0, difficulty - passed))
    figures = {"difficulty": difficulty, "dice": dice, "morale": morale, "successes": passed}
    figures |= {"lost": lost, "willpower": left - lost}
    beast.record("apply", None, trigger.rule)
    beast.record("fail_morale" if lost else "pass_morale", None, "WP-36", trigger.cause, figures)
    if lost:
        lose_willpower(beast, lost, trigger.cause, trigger.rule)


def hardest_trigger(beast: "WillpowerCreature", task: Task, controller: "WillpowerCreature") -> Trigger | None:
    """The one test that an order calls for, if any."""
    hardest = max(_triggers_of(beast, task, controller), default=None)
    return hardest if hardest and hardest.difficulty else None


def _triggers_of(beast: "WillpowerCreature", task: Task, controller: "WillpowerCreature") -> Iterator[Trigger]:
    encounter = beast.encounter
    table = beast.fight.triggers
    if task.word == "attack" and not beast.sent_to_battle:
        yield table.book[BATTLE]
    if beast.drives.temptation or (task.word != "attack" and _in_pursuit(beast)):
        yield table.book[INSTINCT]
    if task.word in table.orders:
        yield table.orders[task.word]
    unnamed = {"follow": controller, "defend": controller, "attack": beast.senses.nearest}.get(task.word) or beast
    goal = (task.target or unnamed).place
    yield from [hazard.trigger for hazard in table.dangers if _is_near(hazard, goal, beast)]
    if encounter.burning and task.word in ("go", "follow"):
        route = approach.approach(beast, goal, 1, daring=True)
        if route and route.risky:
            yield next(hazard.trigger for hazard in table.dangers if hazard.ground is Terrain.FIRE)


def _in_pursuit(beast: "WillpowerCreature") -> bool:
    """Any beast hates to give up a foe that is running, and a predator any foe at all."""
    task = beast.task
    quarry = (task and task.word == "attack" and task.target) or (beast.fighting and beast.combat.opponent)
    return bool(quarry and quarry.up and (quarry.morale.running or "predator" in beast.profile.instincts))


def _is_near(hazard: Hazard, place: Place, beast: "WillpowerCreature") -> bool:
    encounter = beast.encounter
    within, lines = encounter.options["danger_inches"], encounter.layout.lines[place]
    if hazard.ground is not None:
        if not encounter.board.rough or (hazard.ground is Terrain.DROP and beast.flies):
            return False
        cell = encounter.board.nearest(hazard.ground, place, within, beast.leaning)
        return cell is not None and not lines[cell].barrier
    others = [encounter.named[name] for name in hazard.names if name != beast.name]
    tame = beast.side if hazard.trigger.cause == DANGER else None
    return any(other.up and other.side != tame and lines[other.place].touch <= within for other in others)


def keep_watch(encounter: "WillpowerEncounter", news: Sequence[Entry]) -> None:
    """Make the tests that a scenario's own rows call for, given what has just happened."""
    table = encounter.triggers
    for _, who, did, target, _, _, _ in news:
        for trigger, whose, passive in table.watches.get(did, ()):
            subject = encounter.named[target if passive and target else who]
            for beast in encounter.creatures:
                if beast.handler and _witnesses(beast, subject, whose):
                    face(beast, trigger)
    for hazard in table.near:
        for beast in encounter.creatures:
            if beast.handler and hazard not in beast.faced and _is_near(hazard, beast.place, beast):
                beast.faced += (hazard,)
                face(beast, hazard.trigger)


def _witnesses(beast: "WillpowerCreature", subject: "WillpowerCreature", whose: str) -> bool:
    if subject is beast:
        return not whose
    if subject is beast.handler:
        stands_as = "controller"
    elif beast.side in (subject.side, subject.frenzied and subject.last_side):
        stands_as = "fellow"
    else:
        stands_as = "foe" if subject in beast.enemies else "stranger"
    line = beast.line_to(subject)
    return whose == stands_as and (line.touch <= 1 or line.sight <= beast.senses.vision[subject.place.index])
