"""Command an Animal, from the ground or the saddle, and Sustaining a summoned one (PF2-24 to PF2-35, PF2-58)."""

from typing import TYPE_CHECKING, Any, NamedTuple

from ...engine.actions import orders
from ...scene.tasks import Task
from ...space.routes import Route
from . import panic
from .degrees import CRITICAL_FAILURE, SUCCESS, degree_of, save_bonus

if TYPE_CHECKING:
    from .creature import Pf2Creature


class Command(NamedTuple):
    """One action that has been bought for the animal's next turn."""

    word: str
    target: Any
    giver: Any

    @property
    def task(self) -> Task:
        return Task(self.word, self.target)


class Obedience(NamedTuple):
    obeys: bool
    rule: str
    cause: str
    figures: dict[str, int] | None = None


def command(giver: "Pf2Creature", beast: "Pf2Creature", task: Task, route: Route | None) -> None:
    own_minion = beast.minion and beast.handler is giver
    sustained = own_minion and beast.bond == "summoned"
    if own_minion and beast.commanded:
        return orders.ignore(beast, task, giver, "PF2-35", "once a turn")
    if route and giver.spare > 1:
        giver.travel(route, "ambling")
    if not (giver.up and (sustained or giver.pay(1))):
        return orders.ignore(beast, task, giver, "PF2-24", "no time")
    answer = _answer(giver, beast, task)
    if not answer.obeys:
        return orders.ignore(beast, task, giver, answer.rule, answer.cause, answer.figures)
    orders.accept(beast, task, giver, answer.rule, answer.cause, answer.figures)
    cries = own_minion and beast.bond == "companion" and "companion's cry" in giver.traits
    bought = 1 if not own_minion else 3 if cries and giver.spare > 0 and giver.pay(1) else 2
    earlier = tuple([each for each in beast.commands if each.giver is giver])
    beast.commands = earlier + (Command(task.word, task.target, giver),) * bought
    if task.word == "support":
        beast.act_at_once()
    return None


def _answer(giver: "Pf2Creature", beast: "Pf2Creature", task: Task) -> Obedience:
    signal = orders.hail(giver, beast)
    if not signal.reaches:
        return Obedience(False, signal.rule, signal.cause)
    if not beast.up:
        return Obedience(False, "PF2-11", "beast down")
    if giver.fleeing or not (giver.effects.speaks and beast.effects.hears):
        return Obedience(False, "PF2-33", "handler fleeing" if giver.fleeing else "unheard")
    if not beast.understands(task):
        return Obedience(False, "PF2-51" if beast.bond == "familiar" else "PF2-28", "unknown")
    if beast.minion and beast.handler is giver:
        beast.commanded = True
        return Obedience(True, "PF2-42" if beast.bond == "companion" else "PF2-35", "minion")
    if beast.minion:
        return Obedience(False, "PF2-35", "not its master")
    attitude = attitude_of(beast, giver)
    if giver.mount is beast and panic.bucks_off(beast, giver, attitude not in ("friendly", "helpful")):
        return Obedience(False, "PF2-68", "thrown")
    beast.commanded = True
    answer = _check(giver, beast, task.word, attitude)
    if answer.obeys and beast.fleeing:
        panic.hold(beast)
        beast.record("calm", None, "PF2-64", "held")
    return answer


def _check(giver: "Pf2Creature", beast: "Pf2Creature", word: str, attitude: str) -> Obedience:
    if attitude in ("hostile", "unfriendly"):
        return Obedience(False, "PF2-26", attitude)
    if giver.mount is beast and "ride" in giver.traits and word != "attack":
        return Obedience(True, "PF2-60", "no check")
    if word in beast.profile.drilled and beast.handler is giver:
        return Obedience(True, "PF2-70", "no check")
    die = giver.own_roll(giver.dice.roll(20))
    bonus = giver.profile.nature + giver.effects.checks
    dc = 10 + save_bonus(beast, "will") - beast.encounter.options["command_easing"]
    helpful = attitude == "helpful"
    degree = degree_of(die, bonus, dc, int(helpful))
    beast.astray = beast.astray or degree == CRITICAL_FAILURE
    if helpful:
        beast.record("apply", None, "PF2-26")
    cause = "passed" if degree >= SUCCESS else "fumbled" if degree == CRITICAL_FAILURE else "failed"
    return Obedience(degree >= SUCCESS, "PF2-24", cause, {"roll": die, "bonus": bonus, "dc": dc})


def attitude_of(beast: "Pf2Creature", giver: "Pf2Creature") -> str:
    if beast.combat.assailant is giver:
        return "hostile"
    if beast.handler is giver:
        return str(beast.profile.attitude)
    return "indifferent" if beast.spec.tameness == "tame" else "unfriendly"


def open_turn(me: "Pf2Creature") -> None:
    """A caster Sustains what it has summoned, and a rider tries once to hold a mount that is bolting."""
    for beast in me.beasts:
        if beast.bond == "summoned" and beast.up and not me.fleeing:
            me.turn.actions = max(0, me.turn.actions - (3 if beast.spec.offstage and not beast.idle_turns else 1))
            me.record("sustain", beast, "PF2-54")
    if mount := me.mount:
        mount.refresh(0)
        mount.guided = not mount.fleeing
        told = any(cue.verb == "tells" and cue.target is mount for cue in me.cues)
        if mount.fleeing and not (told or mount.minion) and me.encounter.options["auto_orders"] and me.pay(1):
            _rein(me, mount)


def urge(rider: "Pf2Creature", mount: "Pf2Creature", strides: int) -> None:
    """Command a mount until it has so many Strides to take, or the rider's actions run out."""
    while mount.turn.actions < strides and rider.mount is mount and not (mount.minion and mount.commanded):
        if rider.spare <= 0 or not rider.pay(1):
            return
        if _rein(rider, mount):
            mount.turn.actions += 2 if mount.minion else 1


def _rein(rider: "Pf2Creature", mount: "Pf2Creature") -> bool:
    bolting = mount.fleeing
    answer = _answer(rider, mount, Task("go"))
    if answer.cause != "thrown":
        cause = "failed" if not answer.obeys else "passed" if answer.figures else "unrolled"
        cause = ("held" if answer.obeys else "not held") if bolting else cause
        rider.record("rein", mount, "PF2-66" if bolting else "PF2-58", cause, answer.figures)
    return answer.obeys
