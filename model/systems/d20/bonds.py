"""Familiars and summoned animals, as a scenario sets them up (D20-260 to D20-265)."""

from collections.abc import Mapping

from ...core.errors import InputError
from ...scene.scene import FEELINGS, WORDS
from ...scene.specs import CreatureSpec
from ..d20_family.profile import modifier
from .profile import D20Profile
from .scores import aim

BONDS = ("trained", "companion", "familiar", "summoned")
SPEAKS_FROM = 5
ROUNDS_WITH_NO_LEVEL = 10
_OWN_SAVES = {"fortitude": ("constitution", 2), "reflex": ("dexterity", 2), "will": ("wisdom", 0)}


def master_of(spec: CreatureSpec, specs: Mapping[str, CreatureSpec]) -> CreatureSpec:
    if spec.handler is None:
        what = "a familiar" if spec.form.bond == "familiar" else "summoned"
        raise InputError(f"{spec.name} is {what}, so it needs a handler.", (*spec.at, "bond"))
    return specs[spec.handler]


def bind_familiar(spec: CreatureSpec, kind: D20Profile, specs: Mapping[str, CreatureSpec]) -> D20Profile:
    """Give its figures, which come partly from its master's, and settle what it can tell them."""
    master = master_of(spec, specs)
    first = next(other for other in specs.values() if other.handler == master.name and other.form.bond == "familiar")
    if first is not spec:
        problem = f"{master.name} already has a familiar, {first.name}, and may have only one (D20-260)."
        raise InputError(problem, (*spec.at, "bond"))
    level = master.profile.caster_level or 1
    spec.shares = WORDS if level >= SPEAKS_FROM or kind.kind == "raven" else FEELINGS
    return _familiar(kind, master.profile, level)


def _familiar(kind: D20Profile, master: D20Profile, level: int) -> D20Profile:
    tier = (min(level, 20) + 1) // 2
    to_hit = master.base_attack + max(aim(kind, attack) for attack in kind.attacks) if kind.attacks else 0
    to_hit = max(to_hit, master.base_attack + modifier(kind.dexterity)) + kind.size_modifier
    saves = {
        save: max(own, getattr(master, save) - modifier(getattr(master, score))) + modifier(getattr(kind, score))
        for save, (score, own) in _OWN_SAVES.items()
    }
    figures = {
        "hp": max(1, master.hp // 2),
        "hit_dice": max(kind.hit_dice, level),
        "base_attack": master.base_attack,
        "natural_armor": kind.natural_armor + tier,
        "ac": kind.ac + tier,
        "intelligence": 5 + tier,
        "attacks": tuple(each.model_copy(update={"bonus": to_hit - 5 * each.secondary}) for each in kind.attacks),
    }
    still_a_beast = {"type": "animal"} if kind.bestial else {}  # a hippogriff was one only by its Intelligence
    return kind.model_copy(update=figures | saves | still_a_beast)


def bind_summoned(spec: CreatureSpec, specs: Mapping[str, CreatureSpec]) -> None:
    """It knows no tricks and no fear, and lasts a round for each of its caster's levels."""
    level = master_of(spec, specs).profile.caster_level
    spec.lasts = spec.form.lasts or level or ROUNDS_WITH_NO_LEVEL
    spec.fearless = spec.form.fearless is not False
    if spec.form.knows is None and not spec.form.purpose:
        spec.knows, spec.habit = frozenset(), None
