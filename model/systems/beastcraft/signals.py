"""Giving an instruction: free if it is familiar, and otherwise by a Beastcraft check (BC-38 to BC-59)."""

from typing import TYPE_CHECKING

from ...engine.actions import orders
from ...engine.drives.morale import FRIGHTENED
from ...scene.tasks import Task
from ...space.routes import Route
from .danger import is_suicidal
from .pool import roll_check
from .tasks import as_given

if TYPE_CHECKING:
    from .creature import BeastcraftCreature


def instruct(handler: "BeastcraftCreature", beast: "BeastcraftCreature", task: Task, route: Route | None) -> None:
    task = as_given(task, handler)
    if route:
        handler.travel(route, "ambling")
    signal = orders.hail(handler, beast)
    if not signal.reaches:
        return orders.ignore(beast, task, handler, signal.rule, signal.cause)
    if refusal := _refusal(handler, beast, task):
        return orders.ignore(beast, task, handler, *refusal)
    if doubt := _doubt(handler, beast, task):
        return _check(handler, beast, task, doubt)
    return orders.accept(beast, task, handler, "BC-41", "familiar")


def _refusal(handler: "BeastcraftCreature", beast: "BeastcraftCreature", task: Task) -> tuple[str, str] | None:
    """The rule and cause for which no check would help."""
    target = task.target
    if not beast.up:
        return "BC-38", "beast down"
    if handler in beast.enemies:
        return "BC-42", "foe"
    if task.word == "attack" and target and not beast.can_pick_out(target):
        return "BC-65", "unknown target"
    if task.word == "trail" and not beast.tracks:
        return "BC-56", "no scent"
    if task.word == "fetch" and target and target not in beast.carrying and not beast.can_bear(target):
        return "BC-71", "too heavy"
    if is_suicidal(beast, task, handler):
        beast.lean_on("BC-60")
        return "BC-39", "suicidal"
    return None


def _doubt(handler: "BeastcraftCreature", beast: "BeastcraftCreature", task: Task) -> str:
    """Why its understanding or its willingness is in doubt, if either is (BC-111)."""
    if not beast.understands(task) or beast.handler is not handler:
        return "unfamiliar"
    friend = task.target is not None and task.word == "attack" and task.target.side == beast.side
    loath = friend or beast.morale.fear >= FRIGHTENED or (task.word == "attack" and beast.at_last_vitality)
    return "unwilling" if loath else ""


def _check(handler: "BeastcraftCreature", beast: "BeastcraftCreature", task: Task, doubt: str) -> None:
    level, pool = handler.profile.beastcraft, handler.pool
    dice = min(pool.ready, level + 1)
    if not dice or handler.checks > level:
        return orders.ignore(beast, task, handler, "BC-55", "no dice")
    dr = handler.encounter.options["instruction_dr"]
    handler.lean_on("BC-25", "BC-24", "BC-59", "BC-105", "BC-111")
    handler.checks += 1
    if dice <= dr:
        return orders.ignore(beast, task, handler, "BC-55", "hopeless", {"most": dice, "dr": dr})
    pool.spend(dice)
    figures = {"dice": dice, "successes": roll_check(handler, dice), "dr": dr}
    handler.record("convey", beast, "BC-55", doubt, figures | pool.counts())
    if figures["successes"] <= dr:
        return orders.ignore(beast, task, handler, "BC-57", doubt, figures)
    if doubt == "unwilling":
        beast.morale.calm()
    return orders.accept(beast, task, handler, "BC-56", doubt, figures)
