"""What an animal does on its own turn, once somebody has approached it (AN-305, AN-309, AN-325)."""

from typing import TYPE_CHECKING, Final

from ...scene.intents import Intent, Resolver, by_verb
from ...space.routes import HERE
from ..movement.ropes import pull_at_rope
from .errands import eat
from .ladder import break_off, note_strike

if TYPE_CHECKING:
    from ..creature import Creature


def come_to_hand(me: "Creature", intent: Intent) -> bool:
    """Go to whoever has drawn it, warily if they are a stranger, and take any food that they hold out."""
    person, rapport = intent.target, me.rapport
    if me.travel(intent.route or HERE, "heeling" if person.kin is me.kin else "ambling") and not rapport.morsel:
        rapport.drawn_to = None  # it is as near as it can get
    if me.up and me.line_to(person).touch <= 1:
        rapport.drawn_to = None
        if (food := rapport.morsel) and food in person.carrying:
            person.put_down(food)
            me.senses.known[food] = food.place
            me.drives.mouthfuls, me.encounter.stirred = 1, True
            me.record("eat", food, "AN-305", "from the hand")
    return False


def snap(me: "Creature", intent: Intent) -> bool:
    me.rapport.snaps_at = None
    me.lash_out(intent.target, HERE)
    note_strike(me, intent.target)
    return False


def take_food(me: "Creature", intent: Intent) -> bool:
    eat(me, intent)
    if intent.target.eaten:
        me.rapport.morsel = None
        break_off(me)
    return False


def pull_back(me: "Creature", intent: Intent) -> bool:
    me.aversions.recoiling, me.encounter.stirred = False, True
    me.record("pull_back", None, "AN-325", "led" if me.anchor else "")
    if me.anchor is None or pull_at_rope(me):
        me.travel(intent.route or HERE, "ambling")
    return False


APPROACHED: Final[dict[str, Resolver]] = by_verb(come_to_hand, snap, take_food, pull_back)
