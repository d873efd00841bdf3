"""Spells in play: saving throws, evasion and devotion, and what a companion shares (D20-106 to D20-120)."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from ...core.dice import Dice
from ...engine.drives.morale import FRIGHTENED, SHAKEN
from ...engine.loyalty import allegiance
from ...scene.intents import Intent
from ..d20_family.attacks import reaches
from ..d20_family.profile import modifier
from . import companions
from .attacks import NO_DEXTERITY
from .items import AMULET, working
from .spellbook import AREA, CLOSE, YOU, Casting

if TYPE_CHECKING:
    from .creature import D20Creature
    from .encounter import D20Encounter

DEVOTION, THREATENED, BLAST_CELLS, FEARLESS_HIT_DICE = 4, 5, 4, 6


@dataclass(slots=True, eq=False)
class SpellEffect:
    name: str
    bearer: "D20Creature"
    caster: "D20Creature"
    until: int
    amount: int = 0
    shared: bool = False


def cast(me: "D20Creature", intent: Intent) -> bool:
    assert intent.task
    casting: Casting = intent.task.to
    target, aim = intent.target, casting.spell.aim
    if intent.route and not _in_range(me, target, casting) and (me.mount or me.actions > 1):
        me.travel(intent.route, "ambling")
    if me.acted or me.actions < 1 or not me.up:
        return _miscast(me, target, casting, "D20-142", "no time")
    if not _in_range(me, target, casting):
        return _miscast(me, target, casting, "D20-183", "out of range")
    if aim == YOU and target is not me and not (target.is_bonded_to(me) and casting.source != "ability"):
        return _miscast(me, target, casting, "D20-120", "personal")
    me.acted, me.actions = True, me.actions - 1
    if casting.source != "wand":
        me.reactions.provoke(me, "D20-178", "casting")
    if not me.up:
        return False
    if casting.source == "spell" and me.effects.spell_chance < 1 and me.luck() >= me.effects.spell_chance:
        return _miscast(me, target, casting, "D20-190", "garbled" if me.effects.speaks else "silenced")
    rule = "D20-120" if aim == YOU and target is not me else "D20-135" if casting.source == "potion" else "D20-183"
    me.record("cast", target, rule, "self" if target is me else "", {"spell": casting.name})
    if aim == AREA:
        _blast(me, target.place, casting)
    elif aim == CLOSE:
        _beguile(me, target, casting)
    else:
        amount = _strength(me, casting)
        _give_benefit(me, target, casting, amount, shared=False)
        for beast in me.beasts if target is me and casting.share else ():
            if beast.is_bonded_to(me):
                _share(me, beast, casting, amount)
    return me.ready


def _miscast(me: "D20Creature", target: Any, casting: Casting, rule: str, cause: str) -> bool:
    me.record("miscast", target, rule, cause, {"spell": casting.name})
    return me.ready


def _in_range(me: "D20Creature", target: Any, casting: Casting) -> bool:
    if target is me:
        return True
    line, aim = me.line_to(target), casting.spell.aim
    if getattr(target, "gone", False) or line.barrier:
        return False
    cells = 80 + 8 * casting.level if aim == AREA else 5 + casting.level // 2 if aim == CLOSE else 0
    return line.distance <= cells or line.touch <= 1


def _beside(beast: "D20Creature", master: "D20Creature") -> bool:
    line = beast.line_to(master)
    return line.touch <= 1 and not line.barrier and beast.gone == master.gone


def _share(me: "D20Creature", beast: "D20Creature", casting: Casting, amount: int) -> None:
    figures = {"spell": casting.name}
    if casting.source in ("potion", "ability"):
        beast.record("unshared", me, "D20-116" if casting.source == "potion" else "D20-114", "no spell", figures)
    elif not _beside(beast, me):
        beast.record("unshared", me, "D20-117", "too far", figures)
    else:
        beast.record("share", me, "D20-113", "", figures)
        _give_benefit(me, beast, casting, amount, shared=True)


def _strength(me: "D20Creature", casting: Casting) -> int:
    level = casting.level
    if casting.name == "cure light wounds":
        return me.dice.roll(8) + min(5, level)
    fixed = {"barkskin": max(2, min(5, 1 + level // 3)), "protection from fire": min(120, 12 * level), "shield": 4}
    return fixed.get(casting.name, 1)


def _give_benefit(me: "D20Creature", target: "D20Creature", casting: Casting, amount: int, shared: bool) -> None:
    if casting.spell.rounds:
        until = me.encounter.round + casting.spell.rounds * casting.level
        me.fight.effects.append(SpellEffect(casting.name, target, me, until, amount, shared))
        update_figures(target)
    elif target.living and "dead" not in target.conditions:
        target.heal(amount)
        target.morale.rally()


def update_figures(me: "D20Creature") -> None:
    """Work out its figures afresh. Two castings of one spell do not add up, nor barkskin and an amulet."""
    me.take_profile(me.profile)
    best: dict[str, int] = {}
    for effect in me.fight.effects:
        if effect.bearer is me:
            best[effect.name] = max(effect.amount, best.get(effect.name, 0))
    if "barkskin" in best:
        me.ac += best["barkskin"] - (AMULET in working(me.profile, me.spec.form.wears))
    me.ac += best.get("shield", 0)
    if "magic fang" in best and me.profile.bestial and me.melee:
        first, *rest = me.melee
        me.melee = (
            replace(first, bonus=first.bonus + 1, damage=first.damage._replace(plus=first.damage.plus + 1)),
            *rest,
        )


def _saves(
    me: "D20Creature", caster: "D20Creature", casting: Casting, save: str, bonus: int = 0, rule: str = ""
) -> bool:
    die, bonus = me.dice.roll(20), getattr(me.profile, save) + bonus + me.effects.saves
    saved = reaches(die, bonus, casting.dc)
    figures = {"spell": casting.name, "save": save.title(), "roll": die, "bonus": bonus, "dc": casting.dc}
    me.record("save" if saved else "succumb", caster, rule or "D20-183", "", figures)
    return saved


def _gifts(me: "D20Creature") -> tuple[str, ...]:
    master = me.handler
    if master is None or not me.is_bonded_to(master):
        return ()
    if me.spec.form.bond == "familiar":
        return ("improved evasion",)
    return companions.gifts(companions.advancement_level(me.profile, master.profile))


def _blast(me: "D20Creature", centre: Any, casting: Casting) -> None:
    encounter, full = me.encounter, Dice(min(10, casting.level), 6).roll(me.dice)
    for each in encounter.creatures:
        line = each.line_to(centre)
        if each.gone or "dead" in each.conditions or line.barrier or line.distance > BLAST_CELLS:
            continue
        helpless = each.effects.helpless  # the blast wakes a sleeper, but too late
        if each.up and each.side != me.side:
            me.engage(each)
        penalty = NO_DEXTERITY - modifier(each.profile.dexterity) if helpless else 0
        saved = each.up and _saves(each, me, casting, "reflex", penalty)
        damage = full // 2 if saved else full
        if not helpless:
            damage = evade(each, me, saved, damage)
        if damage and (damage := each.after_defences(damage, "fire")):
            each.suffer(damage, me, "D20-183")


def evade(me: "D20Creature", source: "D20Creature", saved: bool, damage: int) -> int:
    gifts = _gifts(me)
    if "improved evasion" not in gifts and not (saved and "evasion" in gifts):
        return damage
    me.record("evade", source, "D20-106", "" if saved else "half")
    return 0 if saved else damage // 2


def unabsorbed(me: "D20Creature", damage: int) -> int:
    for effect in me.fight.effects:
        if effect.bearer is me and effect.name == "protection from fire" and (held := min(damage, effect.amount)):
            effect.amount -= held
            me.record("absorb", None, "D20-119" if effect.shared else "D20-183", "", {"amount": held})
            return damage - held
    return damage


def _beguile(me: "D20Creature", target: "D20Creature", casting: Casting) -> None:
    encounter, body, charm = me.encounter, target.profile, casting.name == "charm animal"
    minded = target.up and target.living and body.intelligence is not None
    if not minded or (body.type != "animal" if charm else body.hit_dice >= FEARLESS_HIT_DICE):
        target.record("immune", me, "D20-183", "", {"spell": casting.name})
    elif charm:
        devoted = "devotion" in _gifts(target)
        threatened = target.fighting and target.combat.assailant is not None and target.combat.assailant.side == me.side
        if not _saves(target, me, casting, "will", DEVOTION * devoted + THREATENED * threatened, "D20-107" * devoted):
            allegiance.charm(target, me, encounter.round + 600 * casting.level, "D20-183")
    else:
        saved = _saves(target, me, casting, "will")
        fear, before = SHAKEN if saved else FRIGHTENED, target.morale.fear
        target.morale.frighten(me.place, fear)
        target.record("become", None, "D20-145", "shaken" if saved else "frightened")
        until = encounter.round + (1 if saved else me.dice.roll(4))
        me.fight.effects.append(SpellEffect(casting.name, target, me, until, target.morale.fear - before))


def review(encounter: "D20Encounter", turn_of: "D20Creature | None" = None) -> None:
    """End what has been left behind or broken, and as its caster's turn begins, what has run out."""
    for effect in list(encounter.effects):
        bearer, caster = effect.bearer, effect.caster
        if effect.shared and not _beside(bearer, caster):
            rule, cause = "D20-118", "strayed"
        elif encounter.round >= effect.until + (turn_of is not caster):
            rule, cause = "D20-183", "expired"
        else:
            continue
        encounter.effects.remove(effect)
        bearer.record("spell_ends", caster, rule, cause, {"spell": effect.name})
        update_figures(bearer)
        if effect.name == "cause fear":
            bearer.morale.fear = max(0, bearer.morale.fear - effect.amount)
            if effect.amount and bearer.morale.fear < FRIGHTENED and not bearer.morale.broken:
                fear = bearer.morale.fear
                bearer.morale.calm()
                bearer.morale.fear = fear
