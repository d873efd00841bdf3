"""Conditions that hold or fail for a whole scene, and so are settled when a tree is handed to its creature."""

from ...model.engine.creature import Creature
from ...model.scene.specs import NEUTRAL
from ..tree.words import Vocabulary

words = Vocabulary()


@words.condition("word", fixed=True)
def temperament_is(temperament: str, me: Creature) -> bool:
    """It is timid, ordinary or aggressive, or has a temperament that house rules add."""
    temper = me.encounter.scene.system.catalogue.tempers.get(me.name)
    return temperament in (me.profile.temperament, temper and temper.name)


@words.condition("word", fixed=True)
def kind_is(kinds: str, me: Creature) -> bool:
    """Its kind's name ends so, as a light warhorse's does in horse. Part several with `or`."""
    return str(me.profile.kind).endswith(tuple(kinds.split(" or ")))


@words.condition("word", fixed=True)
def instinct(name: str, me: Creature) -> bool:
    """Its kind has this instinct: herd, pack, predator or territorial."""
    return name in me.profile.instincts


@words.condition("task", fixed=True)
def knows(trick: str, me: Creature) -> bool:
    """It has learnt this trick."""
    return trick in me.spec.knows


@words.condition("task", fixed=True)
def habit_is(trick: str, me: Creature) -> bool:
    """This is the trick that it has practised most."""
    return me.spec.habit == trick


@words.condition("word", fixed=True)
def treated(treatment: str, me: Creature) -> bool:
    """Its handler has it well treated, neglected or abused."""
    return bool(me.spec.form.treatment == treatment)


@words.condition("word", fixed=True)
def tactic_is(tactic: str, me: Creature) -> bool:
    """This is its tactic: fight, hold, flee, sneak, walk, stand, back away, play dead or idle."""
    return (me.spec.form.tactic or "fight") == tactic


@words.condition("word", fixed=True)
def option(name: str, me: Creature) -> bool:
    """This option is on."""
    return bool(me.encounter.options.get(name))


@words.condition(fixed=True)
def war_trained(me: Creature) -> bool:
    """It is used to battle."""
    return bool(me.profile.war_trained)


@words.condition(fixed=True)
def neutral(me: Creature) -> bool:
    """It starts on nobody's side."""
    return me.spec.side == NEUTRAL


@words.condition(fixed=True)
def scripted(me: Creature) -> bool:
    """The script has actions for it."""
    return bool(me.script)


@words.condition(fixed=True)
def left_to_give_orders(me: Creature) -> bool:
    """It starts with a trained beast, it has no scripted orders, and auto_orders is on."""
    encounter = me.encounter
    told = any(cue.verb == "tells" for cues in me.script.values() for cue in cues)
    handles = any(spec.knows for spec in encounter.scene.beasts_of(me.name))
    return handles and not told and bool(encounter.options["auto_orders"])


@words.condition("task", fixed=True)
def a_beast_knows(trick: str, me: Creature) -> bool:
    """One of the beasts that it starts with has learnt this trick."""
    return any(trick in spec.knows for spec in me.encounter.scene.beasts_of(me.name))


@words.condition(fixed=True)
def fire_about(me: Creature) -> bool:
    """The map has fire on it, which this creature cannot fly over."""
    return me.encounter.board.burning and not me.flies


@words.condition(fixed=True)
def food_about(me: Creature) -> bool:
    """The scene has food in it."""
    return bool(me.encounter.foods)


@words.condition(fixed=True)
def saddled(me: Creature) -> bool:
    """It starts the scene with a rider, or the script has somebody mount it."""
    return me.spec.rider is not None or me.name in me.encounter.scene.mounts


@words.condition("word", fixed=True)
def wants_to(goal: str, me: Creature) -> bool:
    """It starts the scene wanting to steal, reach or hunt."""
    return me.spec.goal is not None and me.spec.goal.word == goal


@words.condition(fixed=True)
def roped(me: Creature) -> bool:
    """It starts the scene tied or led, or may be put on a lead."""
    return me.spec.anchor is not None or me in me.encounter.led


@words.condition(fixed=True)
def watchdog(me: Creature) -> bool:
    """It is a kept pack animal that is domestic and aggressive, or is in a scene where somebody sleeps or sneaks."""
    scene = me.encounter.scene
    surly = me.profile.domestic and me.profile.temperament == "aggressive"
    needed = surly or scene.sleepers or "sneak" in scene.given["tactic"]
    return bool(needed and me.spec.handler and "pack" in me.profile.instincts)
