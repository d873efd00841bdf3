"""What comes of each intent. A deed is one action, or two that belong together, such as a Charge and its blow."""

from typing import TYPE_CHECKING

from ...engine.actions.actions import RESOLVERS
from ...scene.intents import Intent, Resolver, by_verb
from ...space.routes import HERE
from . import wounds
from .closing import assault, stride

if TYPE_CHECKING:
    from .creature import TetherCreature


def hold(me: "TetherCreature", intent: Intent) -> bool:
    me.actions = 0
    return False


def attack(me: "TetherCreature", intent: Intent) -> bool:
    assault(me, intent.target, intent.route, insisting=intent.reason.manner == "scripted")
    return False


def advance(me: "TetherCreature", intent: Intent) -> bool:
    """A Companion's own move, which keeps inside its tether."""
    me.perches.append(me.place)
    if not me.tie["in_contact"]:
        me.orders.bound_for = None  # it was sent further than its tether lets it stay
    stride(me, intent.route or HERE, "tethered")
    return False


def aim(me: "TetherCreature", intent: Intent) -> bool:
    if me.act():
        me.aimed = True
        me.record("aim", intent.target, "TE-56")
        me.attack(intent.target, None)
    return False


def brace(me: "TetherCreature", intent: Intent) -> bool:
    me.conditions.add("braced")
    me.actions = 0
    me.record("brace", None, "TE-56")
    return False


def hide(me: "TetherCreature", intent: Intent) -> bool:
    if me.act():
        me.conditions.add("hidden")
        me.record("hide", None, "TE-57")
    return False


def recover(me: "TetherCreature", intent: Intent) -> bool:
    if me.act():
        wounds.recover(me)
    return False


def help_up(me: "TetherCreature", intent: Intent) -> bool:
    friend = intent.target
    if me.travel(intent.route or HERE, "") and not me.state and me.line_to(friend).touch <= 1 and me.act():
        wounds.help_up(me, friend)
    return False


def stand_by(me: "TetherCreature", intent: Intent) -> bool:
    me.record("pass", None, intent.reason.rule)
    return False


def quit_the_table(me: "TetherCreature", intent: Intent) -> bool:
    rule, cause = intent.reason.rule, intent.reason.manner
    me.record("flee", None, rule, cause)
    for thing in me.carrying:
        me.put_down(thing)
    me.leave(rule, "fled")
    wounds.part(me, rule, cause)
    return False


def order(me: "TetherCreature", intent: Intent) -> bool:
    """Words cost nothing, and do nothing."""
    return RESOLVERS["order"](me, intent) and me.ready


def skip(me: "TetherCreature", intent: Intent) -> bool:
    return me.ready


ACTIONS: dict[str, Resolver] = RESOLVERS | by_verb(
    advance, aim, attack, brace, help_up, hide, hold, order, quit_the_table, recover, skip, stand_by
)
