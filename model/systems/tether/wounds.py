"""Wounds, falling and getting up again, and a Companion's flight (TE-40, TE-46, TE-47, TE-56, TE-67, TE-69)."""

from typing import TYPE_CHECKING

from ...engine import condition_hooks
from ...engine.movement.arrivals import rise
from .sphere import update_sphere
from .states import ACTIVE, BY_CONDITION, CONDITIONS, DOWNED, OUT_OF_ACTION, STUNNED

if TYPE_CHECKING:
    from .creature import TetherCreature

MOST_AFFLICTIONS = 3
_EVENTS = {DOWNED: "downed", STUNNED: "stunned", OUT_OF_ACTION: "out_of_action"}


def wound(me: "TetherCreature", hits: int, source: "TetherCreature | None", rule: str, cause: str) -> None:
    """The hits land together, so they take a fallen fighter down one step however many they are."""
    if not hits or me.gone or me.state == OUT_OF_ACTION:
        return
    if me.state:
        me.record_harm(hits, source, rule, "fallen")
        knock(me, me.state + 1, "TE-67")
    else:
        me.hp -= hits
        me.record_harm(hits, source, rule, cause)
        settle(me)


def settle(me: "TetherCreature") -> None:
    """Put a creature in the state that its Wounds call for."""
    if me.hp > 0:
        me.update_attributes()
    elif me.spec.beast:
        rout(me, "wounds")
    else:
        knock(me, STUNNED if me.hp else DOWNED, "TE-67")


def knock(me: "TetherCreature", state: int, rule: str, cause: str = "") -> None:
    if state <= me.state:
        return
    _set_state(me, state)
    me.actions = 0
    me.record(_EVENTS[state], None, rule, cause)
    if state > DOWNED:
        me.fall(rule, "stunned" if state == STUNNED else "out of action")
        for beast in me.beasts:
            rout(beast, "handler down")


def knock_down(me: "TetherCreature", condition: str) -> None:
    """A Companion does not fall, but flees."""
    if me.spec.beast:
        rout(me, "felled")
    else:
        knock(me, BY_CONDITION[condition], "AN-50", condition)


def come_round(me: "TetherCreature", condition: str) -> None:
    if me.state:
        mend(me, 1)
    else:
        condition_hooks.come_round(me, condition)


def rout(beast: "TetherCreature", cause: str) -> None:
    if beast.up:
        beast.respond(cause)


def part(beast: "TetherCreature", rule: str, cause: str) -> None:
    """Cut the tether of a Companion that is out of the battle."""
    if handler := beast.handler:
        handler.record("lose_control", beast, rule, cause)
        beast.encounter.control.release(beast)
        update_sphere(handler)


def afflict(me: "TetherCreature", tokens: int) -> None:
    if tokens and me.afflictions < MOST_AFFLICTIONS and not me.gone and me.state != OUT_OF_ACTION:
        me.afflictions = min(MOST_AFFLICTIONS, me.afflictions + tokens)
        me.record("afflicted", None, "TE-14", "", {"tokens": me.afflictions})
        me.update_attributes()


def recover(me: "TetherCreature") -> None:
    die = me.dice.roll(6)
    me.record("recover", None, "TE-56", ("worse", "no change", "no change", "up", "up", "up")[die - 1], {"roll": die})
    if die == 1:
        knock(me, STUNNED, "TE-56")
    elif die >= 4:
        _raise(me, ACTIVE)
        me.actions += die == 6


def help_up(me: "TetherCreature", friend: "TetherCreature") -> None:
    die = me.dice.roll(6)
    outcome = "worse" if die == 1 else "up" if die == 6 else "better" if die >= 4 and friend.state == STUNNED else ""
    me.record("help", friend, "TE-56", outcome or "no change", {"roll": die})
    if die == 1:
        knock(friend, OUT_OF_ACTION, "TE-56")
    elif outcome:
        _raise(friend, ACTIVE if die == 6 else DOWNED)


def mend(me: "TetherCreature", amount: int) -> None:
    """A fallen fighter stands with the Wounds that it is given. Nothing brings back one that is Out of Action."""
    if me.state == OUT_OF_ACTION or not amount:
        return
    healed = min(me.most_hp, max(0, me.hp) + amount)
    me.record("heal", None, "AN-50", "", {"amount": amount, "hp": healed})
    if me.state:
        _raise(me, ACTIVE)
    me.hp = healed
    me.update_attributes()


def _raise(me: "TetherCreature", state: int) -> None:
    _set_state(me, state)
    if state == ACTIVE:
        me.hp = 1
        me.update_attributes()
    rise(me, "TE-56")


def _set_state(me: "TetherCreature", state: int) -> None:
    if me.state == STUNNED:
        me.fight.stunned.remove(me)
    elif state == STUNNED:
        me.fight.stunned.append(me)
    hold_state(me, state)


def hold_state(me: "TetherCreature", state: int) -> None:
    """Give it the one condition that the state is."""
    me.state = state
    for level, condition in CONDITIONS.items():
        me.conditions.switch(condition, level == state)
