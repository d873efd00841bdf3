"""Conditions on how things stand now, which mean the same under any rules."""

from ...model.engine.actions.scouting import is_under_fire
from ...model.engine.creature import Creature
from ...model.engine.drives.morale import FRIGHTENED, PANICKED
from ...model.engine.movement import approach
from ...model.engine.movement.height import can_get_at
from ...model.space.places import Place
from ..tree.nodes import Aim
from ..tree.words import Vocabulary

words = Vocabulary()


@words.condition()
def after_something(me: Creature) -> object:
    """It has a goal that it has neither reached nor given up."""
    return me.goal


@words.condition()
def holding_the_loot(me: Creature) -> bool:
    """It has what it came to steal."""
    return me.goal is not None and me.goal.target in me.carrying


@words.condition()
def discovered(me: Creature) -> bool:
    """The alarm has been raised against it, it has been attacked, or it sees somebody coming for it."""
    return (
        me.watch.discovered
        or me.combat.assailant is not None
        or any(me in foe.senses.foes for foe in me.senses.foes if not foe.spec.beast)
    )


@words.condition()
def jumpy(me: Creature) -> bool:
    """It is about to bark at nothing."""
    return me.watch.jumpy


@words.condition()
def on_a_rope(me: Creature) -> object:
    """It is still tied or led."""
    return me.anchor


@words.condition("target")
def has(aim: Aim, me: Creature) -> bool:
    """There is such a target."""
    return aim(me) is not None


@words.condition("target")
def senses(aim: Aim, me: Creature) -> bool:
    """It knows just where this creature is now."""
    return me.senses.locates(aim(me))


@words.condition("target")
def beside(aim: Aim, me: Creature) -> bool:
    """It is next to this target, or to where it believes that to be."""
    target = aim(me)
    return target is not None and me.line_to(me.senses.known.get(target, target.place)).touch <= 1


@words.condition("target")
def could_reach(aim: Aim, me: Creature) -> bool:
    """There is a way to this target, were nobody in it."""
    target = aim(me)
    if isinstance(target, Creature) and not can_get_at(me, target):
        return False
    return target is not None and approach.reachable(me, me.senses.known.get(target, target.place), me.reach)


@words.condition("target")
def announced(aim: Aim, me: Creature) -> bool:
    """It has already given warning of this creature."""
    return aim(me) in me.watch.warned


@words.condition("word")
def cue_is(verb: str, me: Creature) -> bool:
    """Its next script line this turn is tells, attacks, goes, throws, casts or controls."""
    return me.cues[0].verb == verb


@words.condition()
def cued(me: Creature) -> object:
    """It has a script line left this turn."""
    return me.cues


@words.condition()
def under_orders(me: Creature) -> object:
    """It has a task."""
    return me.task


@words.condition("task")
def task_is(word: str, me: Creature) -> bool:
    """This is its task."""
    return me.task is not None and me.task.word == word


@words.condition("number")
def task_older_than(rounds: int, me: Creature) -> bool:
    """It has had its task for more than so many rounds."""
    return me.encounter.round - me.orders.task_round > rounds


@words.condition()
def newly_ordered(me: Creature) -> object:
    """It has taken an order since its last turn."""
    return me.orders.newly_ordered and me.task


@words.condition()
def quarry_named(me: Creature) -> bool:
    """Its task has an object."""
    return me.task is not None and me.task.target is not None


@words.condition()
def guarding_a_spot(me: Creature) -> bool:
    """Its task concerns a place, and not a creature or a thing."""
    return me.task is not None and (me.task.target is None or isinstance(me.task.target, Place))


@words.condition()
def quarry_beaten(me: Creature) -> bool:
    """It has seen the object of its task fall."""
    return me.task is not None and me.task.target in me.senses.fallen


@words.condition()
def carrying_its_errand(me: Creature) -> bool:
    """It holds what it was sent for."""
    return me.task is not None and (me.task.target in me.carrying or (me.task.target is None and bool(me.carrying)))


@words.condition()
def kept(me: Creature) -> object:
    """It has a handler."""
    return me.handler


@words.condition()
def wild(me: Creature) -> bool:
    """It has no handler."""
    return me.handler is None


@words.condition()
def in_contact(me: Creature) -> object:
    """Its handler could get an order to it."""
    return me.tie.get("in_contact")


@words.condition()
def with_its_handler(me: Creature) -> bool:
    """It can see its handler, no more than six cells off."""
    return me.handler is not None and me.senses.locates(me.handler) and me.line_to(me.handler).gap <= 6


@words.condition()
def handler_fallen(me: Creature) -> bool:
    """It knows that its handler is down."""
    return me.handler in me.senses.fallen


@words.condition()
def unsure(me: Creature) -> object:
    """It senses a foe, or has lost contact with its handler."""
    return me.senses.foes or me.senses.suspected or (me.handler and not me.tie["in_contact"])


@words.condition()
def foes_about(me: Creature) -> object:
    """It has located a foe."""
    return me.senses.foes


@words.condition("feet")
def foe_within(cells: float, me: Creature) -> bool:
    """A foe that it has located is within so many feet."""
    return me.senses.nearest_distance <= cells


@words.condition()
def in_combat(me: Creature) -> bool:
    """A fight has begun."""
    return me.encounter.combat


@words.condition()
def attacked(me: Creature) -> bool:
    """It was attacked this round or last. A scout counts only an attacker who is beside it."""
    struck = me.combat.struck_round >= me.encounter.round - 1 and me.combat.assailant is not None
    return struck and not is_under_fire(me)


@words.condition()
def hidden(me: Creature) -> bool:
    """It is sneaking, and has not yet struck or been struck."""
    return me.hiding


@words.condition()
def afraid(me: Creature) -> object:
    """It is running from something, or keeping away from it."""
    return me.morale.dread


@words.condition()
def badly_hurt(me: Creature) -> bool:
    """Its wounds have broken its will to fight."""
    return me.morale.broken


@words.condition()
def frightened(me: Creature) -> bool:
    """Its nerve has failed."""
    return me.morale.fear >= FRIGHTENED


@words.condition()
def panicked(me: Creature) -> bool:
    """Its nerve has failed twice over."""
    return me.morale.fear == PANICKED


@words.condition()
def danger_near(me: Creature) -> bool:
    """What it fears is within its flight distance, which a wall between cuts to a quarter."""
    line = me.line_to(me.danger if me.morale.dread is None else me.morale.dread)
    near = line.distance * (4 if line.barrier else 1) <= me.encounter.cells["flight_feet"]
    return near and bool(me.morale.dread or me.senses.nearest)


@words.condition()
def in_fire(me: Creature) -> bool:
    """It is standing in fire."""
    return me.encounter.is_alight(me.place)


@words.condition()
def guided(me: Creature) -> bool:
    """Its rider has it in hand."""
    return me.guided


@words.condition()
def rider_helpless(me: Creature) -> bool:
    """Its rider is senseless, but still in the saddle."""
    return me.rider is not None and not me.rider.up
