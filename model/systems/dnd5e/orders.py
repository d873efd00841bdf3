"""Giving an order: what it costs a bonded beast's master, and the check that an ordinary animal may call for."""

from typing import TYPE_CHECKING, Final

from ...engine.actions import orders
from ...scene.tasks import Task
from ..d20_family.attacks import d20
from .attacks import EDGES, check_edge
from .figures import EXCEPTIONAL_TRAINING_FROM, ranger_level
from .tasks import ATTACKS, FIGHTING, FREE

if TYPE_CHECKING:
    from .bonded import BondedCreature

CALM_DC: Final = 10
COAX_DC: Final = 15
EXTRA_ATTACK_FROM: Final = 5
_DANGER: Final = 2
"""A place this many cells from a foe is a dangerous one to be sent to."""
_ATTITUDES: Final = {"well": 1, "neglected": 0, "abused": -1}


def give(giver: "BondedCreature", beast: "BondedCreature", task: Task) -> None:
    signal = orders.hail(giver, beast)
    if not signal.reaches:
        orders.ignore(beast, task, giver, signal.rule, signal.cause)
    elif refused := refusal(giver, beast, task):
        orders.ignore(beast, task, giver, refused[0], refused[1])
    elif is_hesitant(giver, beast, task):
        _coax(giver, beast, task)
    elif (cost := _pay(giver, beast, task)) is None:
        orders.ignore(beast, task, giver, beast.bond.rule, "no time")
    else:
        orders.accept(beast, task, giver, "5E-09" if beast.bond.morale else beast.bond.rule, cost)


def refusal(giver: "BondedCreature", beast: "BondedCreature", task: Task) -> tuple[str, str] | None:
    """The rule and the cause, for an order that no check or action would get obeyed."""
    bond, target = beast.bond, task.target
    if not beast.up:
        return "5E-61", "beast down"
    if not bond.morale and beast.handler is not giver:
        return bond.rule, "stranger"
    if task.word in ATTACKS and not bond.attacks:
        return "5E-24", "cannot attack"
    if task.word in FIGHTING and beast.rider and beast.guided:
        return "5E-14", "controlled"
    if bond.morale and target is not None:
        fire = beast.encounter.is_alight(target.place) and not beast.flies
        if fire or (task.word in ATTACKS and target is beast.handler):
            return "5E-09", "unwilling"
    return ("5E-07", "unmoved") if beast.unmoved and is_hesitant(giver, beast, task) else None


def is_hesitant(giver: "BondedCreature", beast: "BondedCreature", task: Task) -> bool:
    """An ordinary animal is, if it is afraid, or the giver is not its owner, or it is sent untrained into danger."""
    if not beast.bond.morale:
        return False
    if beast.morale.dread or beast.handler is not giver:
        return True
    if task.word in beast.spec.knows:
        return False
    foes, target = beast.senses.foes, task.target
    if task.word in FIGHTING:
        return task.word in ATTACKS or bool(foes)
    return target is not None and any(foe.line_to(target).gap <= _DANGER for foe in foes)


def _coax(giver: "BondedCreature", beast: "BondedCreature", task: Task) -> None:
    """Animal Handling, which takes an action (5E-06 to 5E-09)."""
    if not giver.act():
        return orders.ignore(beast, task, giver, "5E-09", "no time")
    if giver.revised:
        rule, dc, attitude = "5E-07", max(COAX_DC, beast.profile.intelligence), _attitude(giver, beast)
    else:
        calming = task.word == "down" or (task.word == "stay" and beast.morale.dread is not None)
        rule, dc, attitude = "5E-09", CALM_DC if calming else COAX_DC, int(beast.charmer is giver)
    if attitude:
        beast.record("apply", None, "5E-08" if giver.revised else "5E-56")
    edge = check_edge(giver, attitude > 0, attitude < 0)
    die, bonus = d20(giver, edge), giver.profile.animal_handling
    die = giver.own_roll(die)
    figures = {"roll": die, "bonus": bonus, "dc": dc, "edge": EDGES[edge]}
    if die + bonus < dc:
        beast.unmoved = giver.revised
        return orders.ignore(beast, task, giver, rule, "not coaxed", figures)
    beast.morale.calm()
    return orders.accept(beast, task, giver, rule, "coaxed", figures)


def _attitude(giver: "BondedCreature", beast: "BondedCreature") -> int:
    """1 if it is Friendly to the giver, and -1 if Hostile."""
    if beast.charmer is giver:
        return 1
    if beast.handler is giver:
        return _ATTITUDES[beast.spec.form.treatment]
    return -1 if giver in beast.enemies else 0


def _pay(master: "BondedCreature", beast: "BondedCreature", task: Task) -> str | None:
    """Spend what the order costs, and name it. Give None if that has been spent already."""
    cost = beast.bond.cost
    if not cost or task.word in FREE:
        return ""
    level = ranger_level(master.profile)
    quick = cost == "bonus action" or (task.word in ("dash", "help") and level >= EXCEPTIONAL_TRAINING_FROM)
    if quick and master.take_bonus_action():
        return "bonus action"
    if (cost == "bonus action" and task.word not in ATTACKS) or not master.act():
        return None
    master.spare_attack = task.word in ATTACKS and level >= EXTRA_ATTACK_FROM
    return "attack" if cost == "bonus action" else "action"
