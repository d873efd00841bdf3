"""What the d20 rules ask of a scenario."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Any

from ...acting.rolls import Rolling
from ...errors import InputError, KeyPath
from ...forms import Listed, one_of
from ...imports.creatures import Blocks
from ...names import key, listed, plain
from ...personality import breaking_point
from ...scenario.schema import CreatureForm
from ...scene import Role, Scene
from ...space.places import Measure
from ..system import CONDITIONS, SCRIPT_VERBS, RuleSystem
from . import companions, items
from .downtime import D20Downtime
from .fight import Fight
from .moments import D20Keeper, D20Now
from .ordering import D20Ordering
from .profile import Purpose, StatBlock
from .riding import STAYS_ON
from .scores import ROOTS, restat
from .sheets import sheet_of
from .spellbook import SPELLS, Casting, read_casting
from .tricks import ATTACK_ANYTHING, HABITS, PURPOSES, SYNONYMS, TASKS, TRICKS, TRICKS_PER_INTELLIGENCE


class D20Form(CreatureForm):
    now: D20Now = D20Now.model_construct()
    bond: Annotated[str, one_of(("trained", "companion"), "a kind of bond")] = "trained"
    purpose: Purpose | None = None
    saddle: Annotated[str, one_of(STAYS_ON, "a kind of saddle")] | None = None
    wears: Annotated[tuple[Annotated[str, one_of(items.ITEMS, "an item that is simulated")], ...], Listed] = ()


class D20(RuleSystem):
    name = "d20"
    folder = Path(__file__).parent
    measure = Measure("ft", 5, "alternate", footprints=True)
    downtime = D20Downtime
    ordering = D20Ordering()
    encounter = Fight
    profile = StatBlock
    form = D20Form
    tasks = TASKS
    tricks = TRICKS
    synonyms = SYNONYMS
    conditions = (*CONDITIONS, "shaken", "panicked", "prone", "hidden")
    mounts = True
    keeper = D20Keeper()
    rolling = MappingProxyType({"tells": Rolling(20), "attacks": Rolling(20)})
    script_verbs = (*SCRIPT_VERBS, "casts")
    spells = tuple(SPELLS)
    askable = (
        *("trip", "rage", "stay_on", "rein", "surprised", "track", "suffer", "drop"),
        *("cast", "save", "succumb", "evade", "share", "spell_ends"),
    )

    def casting(self, given: Any, caster: Role, target: Any, at: KeyPath) -> Casting:
        return read_casting(given, caster, target, at)

    def taught(self, role: Role, trick: str, scene: Scene) -> dict[str, Any] | None:
        """It takes ranks (D20-17) and a tame animal (D20-39), and to attack anything comes after attack (D20-43)."""
        form, teacher = role.form, scene.roles[str(role.handler)].profile
        tame = role.profile.domestic or role.knows or form.bond == "companion"
        if teacher.handle_animal_ranks == 0 or not tame or (trick == ATTACK_ANYTHING and "attack" not in role.knows):
            return None
        usual = role.profile.purpose if form.knows is None and not form.purpose else None
        return {"knows": [*sorted(role.knows), trick]} | ({"purpose": usual} if usual else {})

    def sheet(self, kind: Any, level: int, options: Mapping[str, Any]) -> dict[str, str]:
        return sheet_of(kind, level, options["weapon_focus"])

    def review(self, scene: Scene) -> Iterator[str]:
        spells = any(cue.spell for cue in scene.script)
        for role in scene.roles.values():
            called = ("reflex", "will") if spells else ()
            given = [save for save in ("fortitude", "reflex", "will") if save in map(key, role.form.stats)]
            if saves := [save for save in given if save not in called]:
                yield f"Nothing here calls for that saving throw, so {role.name}'s {listed(saves)} will not matter."

    def stat_blocks(self, text: str, name: str) -> Blocks:
        from .importing import stat_blocks

        return stat_blocks(text)

    def premises(self, scene: Scene) -> set[str]:
        companions = [role for role in scene.roles.values() if role.form.bond == "companion"]
        advanced = any(role.profile.hit_dice > role.species.hit_dice for role in companions)
        rescored = any(not ROOTS.isdisjoint(map(key, role.form.stats)) for role in scene.roles.values())
        applying = {"D20-110": advanced, "D20-179": rescored}
        return super().premises(scene) | {rule for rule, applies in applying.items() if applies}

    def complete(self, role: Role, roles: Mapping[str, Role], options: Mapping[str, Any]) -> None:
        _hand_to_rider(role, roles)
        kind = role.species if role.form.stats else role.profile
        bonus_tricks = 0
        if role.form.bond == "companion":
            level = _companion_level(role, roles)
            kind = companions.advance(kind, level, options["weapon_focus"])
            bonus_tricks = companions.bonus_tricks(level)
        role.profile = items.wear(restat(kind, role.form.stats, (*role.at, "stats")), role.form.wears)
        _train(role)
        _check_tricks(role, bonus_tricks)
        role.notes += tuple(_notes(role, roles))
        lost = role.profile.hp - (role.form.now.hp or role.profile.hp)
        if (
            role.beast
            and not role.saved
            and lost >= breaking_point(role, options, self.catalogue).own * role.profile.hp
        ):
            hurt = f"{role.form.now.hp} of its {role.profile.hp} hit points"
            role.notes += (f"{role.name} starts with {hurt}, few enough to break its will to fight (D20-66).",)


def _hand_to_rider(role: Role, roles: Mapping[str, Role]) -> None:
    """A mount with no handler of its own is its rider's, and not a wild animal."""
    if role.beast and role.handler is None:
        role.handler = next((each.name for each in roles.values() if each.rides == role.name and not each.beast), None)
        if role.handler and role.form.knows is None:
            role.knows = frozenset(role.profile.knows)


def _notes(role: Role, roles: Mapping[str, Role]) -> Iterator[str]:
    form, given = role.form, set(map(key, role.form.stats))
    beasts = (each for each in roles.values() if each.handler == role.name)
    for item, hindrance in zip(form.wears, items.hindrances(role.profile, form.wears), strict=True):
        if hindrance:
            yield f"{role.name}'s {item} has no effect: {hindrance}."
    if "level" in given and role.profile.classes:
        yield f"{role.name}'s level has no effect: it is worked out from its classes (D20-94)."
    if "handle_animal" in given and role.profile.bestial:
        yield f"{role.name}'s handle_animal has no effect: it is a handler's skill."
    if "level" in given and not any(beast.form.bond == "companion" for beast in beasts):
        yield f"{role.name}'s level has no effect: it only advances an animal with bond: companion."
    if "feats" in given and form.bond != "companion":
        yield f"{role.name}'s feats leave its attacks as they are printed. To change those, give stats: attacks."
    if form.saddle and not (role.rides or any(each.rides == role.name for each in roles.values())):
        yield f"{role.name}'s saddle has no effect, since it neither rides nor is ridden."
    if form.bond == "companion" and role.profile.aquatic:
        yield f"The {role.profile.kind} is a companion only in an aquatic setting (D20-97), which this is taken to be."


def _companion_level(role: Role, roles: Mapping[str, Role]) -> int:
    at, kind = (*role.at, "bond"), role.profile
    if role.handler is None:
        raise InputError(f"{role.name} is a companion, so it needs a handler.", at)
    first = next(other for other in roles.values() if other.handler == role.handler and other.form.bond == "companion")
    if first is not role:
        raise InputError(f"{role.handler} already has a companion, {first.name}, and may have only one (D20-127).", at)
    if kind.companion_from is None:
        problem = f"No list of companions has the {kind.kind} (D20-97). To allow it, add stats: {{companion_from: 1}}."
        raise InputError(problem, at)
    master = roles[role.handler].profile
    if (level := companions.advancement_level(kind, master)) < 1:
        problem = f"The {kind.kind} needs a master of level {kind.companion_from}"
        raise InputError(f"{problem}, and {role.handler} is {master.effective_level} (D20-97).", at)
    return level


def _train(role: Role) -> None:
    """Add what its purpose brings. The kind's usual purpose counts only when the scenario says nothing of training."""
    form, profile = role.form, role.profile
    purpose = form.purpose or (profile.purpose if role.handler and form.knows is None else None)
    if form.purpose and form.knows is None:
        role.knows = frozenset()
    role.knows |= {*PURPOSES.get(purpose or "", ()), *(["attack"] if ATTACK_ANYTHING in role.knows else [])}
    if form.habit is None:
        role.habit = HABITS.get(purpose or "")
    elif plain(form.habit) == ATTACK_ANYTHING:
        role.habit = "attack"
    if purpose == "combat riding" and not profile.war_trained:
        role.profile = profile.model_copy(update={"traits": (*profile.traits, "war trained")})


def _check_tricks(role: Role, bonus_tricks: int) -> None:
    at, profile = (*role.at, "purpose" if role.form.knows is None else "knows"), role.profile
    intelligence = profile.intelligence or 0
    most = TRICKS_PER_INTELLIGENCE * intelligence + bonus_tricks
    if len(role.knows) > most:
        bonus = f", and {bonus_tricks} more as a companion" if bonus_tricks else ""
        twice = f" To {ATTACK_ANYTHING} counts as two (D20-43)." if ATTACK_ANYTHING in role.knows else ""
        raise InputError(
            f"{role.name} knows {len(role.knows)} tricks, but can learn {most}: three for each point of its "
            f"Intelligence of {intelligence}{bonus} (D20-23).{twice} Drop {len(role.knows) - most}.",
            at,
        )
    if "track" in role.knows and "scent" not in profile.senses:
        raise InputError(f"{role.name} has no scent ability, so it cannot learn track (D20-81).", at)
