"""Giving an order with Handle Animal."""

from typing import TYPE_CHECKING

from ...engine.actions import orders
from ...engine.movement import approach
from ...engine.things import Thing
from ...scene.tasks import Task
from ...space.routes import Route
from .loads import loads_of

if TYPE_CHECKING:
    from .creature import D20Creature

HANDLE_DC, PUSH_DC = 10, 25
WOUNDED, NON_ANIMAL, LINK = 2, 5, 4


def handle(handler: "D20Creature", beast: "D20Creature", task: Task, route: Route | None) -> None:
    linked = beast.is_bonded_to(handler)
    push = not beast.understands(task)
    actions = (2 if push else 1) - linked
    if handler.orders.ordered.count(beast) > 1:
        return orders.ignore(beast, task, handler, "D20-12", "once a round")
    if handler.actions < actions:
        return orders.ignore(beast, task, handler, "D20-06" if push else "D20-05", "no time")
    if route and (handler.mount or handler.actions > actions):
        handler.travel(route, "ambling")
    handler.actions -= actions
    signal = orders.hail(handler, beast)
    if not signal.reaches:
        return orders.ignore(beast, task, handler, signal.rule, signal.cause)
    if refusal := _refusal(handler, beast, task, linked):
        return orders.ignore(beast, task, handler, *refusal)
    if linked and beast.spec.shares:
        return _tell_familiar(handler, beast, task)
    return _check(handler, beast, task, linked, push)


def _tell_familiar(master: "D20Creature", familiar: "D20Creature", task: Task) -> None:
    dropped = familiar.task
    orders.accept(familiar, task, master, "D20-262", "familiar")
    familiar.leave_load(dropped)


def _refusal(handler: "D20Creature", beast: "D20Creature", task: Task, linked: bool) -> tuple[str, str] | None:
    """The rule and cause for which no check is even made."""
    tame = beast.profile.domestic or linked
    if not beast.up:
        return "D20-144", "beast down"
    if refusal := beast.refuses(handler, task):
        return refusal
    if handler.profile.handle_animal_ranks == 0 and not tame:
        return "D20-17", "no ranks"
    if not beast.spec.knows and not (linked or (tame and beast.encounter.options["push_untrained"])):
        return "D20-04", "untrained"
    if beast.raging:
        return "D20-167", "raging"
    if task.word not in beast.heard_in_a_fight and beast.at_grips:
        return "D20-80" if task.word == "stay" else "D20-53" if task.word == "come" else "D20-91", "fighting"
    if task.word == "stay" and beast.morale.dread:
        return "D20-80", "afraid"
    if task.word == "track" and not beast.senses.scent:
        return "D20-81", "no scent"
    if task.word in ("fetch", "work") and isinstance(task.target, Thing):
        loads = loads_of(beast.profile)
        if task.target.weight > (loads.lift if task.word == "fetch" else loads.drag):
            return "D20-19", "too heavy"
    return None


def _check(handler: "D20Creature", beast: "D20Creature", task: Task, linked: bool, push: bool) -> None:
    options = beast.encounter.options
    risky = task.word == "come" and approach.skirt(beast, handler.place, 1) is None
    wounded, monster = beast.hp < beast.most_hp, beast.profile.type != "animal"
    takes_ten = options["take_ten"] and not handler.encounter.combat
    dc = (PUSH_DC if push else HANDLE_DC) + WOUNDED * wounded + NON_ANIMAL * monster + options["risky_come_dc"] * risky
    bonus = beast.skill_of(handler) + LINK * linked + handler.effects.checks
    die = 10 if takes_ten else handler.dice.roll(20)
    die = handler.own_roll(die)
    untrained = not beast.spec.knows and not linked
    bearing = {
        "D20-12": True,
        "D20-10": wounded,
        "D20-14": monster,
        "D20-52": risky,
        "D20-105": linked,
        "D20-172": untrained,
    }
    for rule, applies in bearing.items():
        if applies:
            beast.record("apply", None, rule)
    rule = "D20-05" if not push else "D20-44" if task.word in beast.spec.knows else "D20-06"
    figures = {"roll": die, "bonus": bonus, "dc": dc}
    if die + bonus < dc:
        return orders.ignore(beast, task, handler, rule, "failed push" if push else "failed", figures)
    if task.word == "down":
        beast.combat.opponent = beast.combat.assailant = None
    dropped = beast.task
    orders.accept(beast, task, handler, rule, "pushed" if push else "handled", figures)
    beast.leave_load(dropped)
    if beast.morale.dread:
        beast.record("put_off", handler, "D20-91")
    return None
