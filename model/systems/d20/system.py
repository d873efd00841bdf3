"""What the d20 rules ask of a scenario."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Any

from ...core.errors import InputError, KeyPath
from ...core.names import key, listed, plain
from ...core.origins import setting
from ...engine.actions.rolls import Rolling
from ...formats.scenario import CreatureForm
from ...importers.creatures import Blocks
from ...scene.personality import breaking_point
from ...scene.scene import Scene
from ...scene.specs import CreatureSpec
from ...schema.forms import Listed, Round, one_of
from ...space.places import Measure
from ..d20_family.system import FamilySystem
from . import companions, items
from .attacks import Modifiers
from .bonds import BONDS, bind_familiar, bind_summoned
from .budget import StandardAndMove
from .downtime import D20Downtime
from .encounter import D20Encounter
from .manoeuvres import OpposedChecks
from .order_rules import D20OrderRules
from .profile import D20Profile, Purpose
from .reactions import ThreatenedSquares
from .riding import STAYS_ON
from .scores import ROOTS
from .sheets import sheet_of
from .snapshots import D20Now, D20Snapshotter
from .spellbook import SPELLS, Casting, read_casting
from .tricks import ATTACK_ANYTHING, SYNONYMS, TASKS, TRICKS, Syllabus
from .wounds import NegativeHp

_SAVED_AGAINST = {
    "fortitude": ("venom", "disease", "paralysis", "swarm", "constrict"),
    "reflex": ("breath weapon", "trample", "stampede", "stomp", "web"),
    "will": ("roar", "frightful presence"),
}


class D20Form(CreatureForm):
    now: D20Now = D20Now.model_construct()
    bond: Annotated[str, one_of(BONDS, "a kind of bond")] = "trained"
    lasts: Round | None = None
    """The rounds for which it is summoned."""
    purpose: Purpose | None = None
    saddle: Annotated[str, one_of(STAYS_ON, "a kind of saddle")] | None = None
    wears: Annotated[tuple[Annotated[str, one_of(items.ITEMS, "an item that is simulated")], ...], Listed] = ()


class D20(FamilySystem):
    name = "d20"
    folder = Path(__file__).parent
    measure = Measure("ft", 5, "alternate", footprints=True)
    downtime = D20Downtime
    order_rules = D20OrderRules()
    encounter = D20Encounter
    profile = D20Profile
    form = D20Form
    tasks = TASKS
    tricks = TRICKS
    bonds = BONDS
    synonyms = SYNONYMS
    syllabus = Syllabus()
    budget = StandardAndMove()
    check = Modifiers()
    dying = NegativeHp()
    manoeuvres = OpposedChecks()
    reactions = ThreatenedSquares("D20-169")
    snapshotter = D20Snapshotter()
    rolling = MappingProxyType({"tells": Rolling(20), "attacks": Rolling(20)})
    script_verbs = (*FamilySystem.script_verbs, "casts")
    spells = tuple(SPELLS)
    beguiling = ("charm animal",)

    def casting(self, given: Any, caster: CreatureSpec, target: Any, at: KeyPath) -> Casting:
        return read_casting(given, caster, target, at)

    def taught(self, spec: CreatureSpec, trick: str, scene: Scene) -> dict[str, Any] | None:
        """It takes ranks (D20-17) and a tame animal (D20-39), and to attack anything comes after attack (D20-43)."""
        form, teacher = spec.form, scene.specs[str(spec.handler)].profile
        tame = spec.profile.domestic or spec.knows or form.bond == "companion"
        if teacher.handle_animal_ranks == 0 or not tame or (trick == ATTACK_ANYTHING and "attack" not in spec.knows):
            return None
        usual = spec.profile.purpose if form.knows is None and not form.purpose else None
        return {"knows": [*sorted(spec.knows), trick]} | ({"purpose": usual} if usual else {})

    def sheet(self, kind: Any, level: int, options: Mapping[str, Any]) -> dict[str, str]:
        listing = self.catalogue.cite("D20-97")
        if kind.companion_from is None:
            raise InputError(
                f"No list of companions has the {kind.kind} ({listing}). For those that do: offleash bestiary"
            )
        if (own := level - kind.companion_from + 1) < 1:
            raise InputError(f"The {kind.kind} needs a master of level {kind.companion_from} or more ({listing}).")
        return sheet_of(self.advance(kind, own, options), own)

    def advance(self, kind: Any, level: int, options: Mapping[str, Any]) -> Any:
        """A companion's profile at a level of advancement. At 0 it is an ordinary animal."""
        return companions.advance(kind, level, options["weapon_focus"])

    def review(self, scene: Scene) -> Iterator[str]:
        yield from super().review(scene)
        spells = any(cue.spell for cue in scene.script)
        abilities = {each.name for spec in scene.specs.values() for each in spec.profile.abilities if each.dc}
        called = {save for save, names in _SAVED_AGAINST.items() if not abilities.isdisjoint(names)}
        called |= {"reflex", "will"} if spells else set()
        called |= {"fortitude"} if scene.board.burning else set()
        for spec in scene.specs.values():
            given = [save for save in ("fortitude", "reflex", "will") if save in map(key, spec.form.stats)]
            if saves := [save for save in given if save not in called]:
                yield f"Nothing here calls for that saving throw, so {spec.name}'s {listed(saves)} will not matter."

    def stat_blocks(self, text: str, name: str) -> Blocks:
        from .importing import stat_blocks

        return stat_blocks(text)

    def premises(self, scene: Scene) -> set[str]:
        companions = [spec for spec in scene.specs.values() if spec.form.bond == "companion"]
        advanced = any(spec.profile.hit_dice > spec.species.hit_dice for spec in companions)
        rescored = any(not ROOTS.isdisjoint(map(key, spec.form.stats)) for spec in scene.specs.values())
        familiars = any(spec.form.bond == "familiar" for spec in scene.specs.values())
        applying = {"D20-110": advanced, "D20-179": rescored, "D20-260": familiars}
        return super().premises(scene) | {rule for rule, applies in applying.items() if applies}

    def complete(self, spec: CreatureSpec, specs: Mapping[str, CreatureSpec], options: Mapping[str, Any]) -> None:
        self.hand_to_rider(spec, specs)
        kind = spec.species if spec.form.stats else spec.profile
        bonus_tricks = 0
        if spec.form.bond == "companion":
            level = _companion_level(spec, specs, self.catalogue.cite("D20-97"))
            kind = self.advance(kind, level, options)
            bonus_tricks = companions.bonus_tricks(level)
        elif spec.form.bond == "familiar":
            kind = bind_familiar(spec, kind, specs)
        spec.profile = items.with_stats_and_items(kind, spec.form, (*spec.at, "stats"))
        _train(spec, self.syllabus)
        if spec.form.bond == "summoned":
            bind_summoned(spec, specs)
        _check_tricks(spec, bonus_tricks, self.syllabus.obstacle(spec.knows, spec.profile, options))
        spec.notes += tuple(_notes(spec, specs))
        lost = spec.profile.hp - (spec.form.now.hp or spec.profile.hp)
        if (
            spec.beast
            and not spec.saved
            and lost >= breaking_point(spec, options, self.catalogue).own * spec.profile.hp
        ):
            hurt = f"{spec.form.now.hp} of its {spec.profile.hp} hit points"
            spec.notes += (f"{spec.name} starts with {hurt}, few enough to break its will to fight (D20-66).",)


def _notes(spec: CreatureSpec, specs: Mapping[str, CreatureSpec]) -> Iterator[str]:
    form, given = spec.form, set(map(key, spec.form.stats))
    beasts = (each for each in specs.values() if each.handler == spec.name)
    for item, hindrance in zip(form.wears, items.hindrances(spec.profile, form.wears), strict=True):
        if hindrance:
            yield f"{spec.name}'s {item} has no effect: {hindrance}."
    if "level" in given and spec.profile.classes:
        yield f"{spec.name}'s level has no effect: it is worked out from its classes (D20-94)."
    if "handle_animal" in given and spec.profile.bestial:
        yield f"{spec.name}'s handle_animal has no effect: it is a handler's skill."
    strays = (each for each in specs.values() if each.beast and each.handler != spec.name)  # D20-134
    if "level" in given and not any(strays) and not any(beast.form.bond != "trained" for beast in beasts):
        yield f"{spec.name}'s level has no effect: it only bears on a companion, a familiar or a summoned animal."
    if form.lasts and form.bond != "summoned":
        yield f"{spec.name}'s 'lasts' has no effect: it is for an animal with bond: summoned."
    if "feats" in given and form.bond != "companion":
        yield f"{spec.name}'s feats leave its attacks as they are printed. To change those, give stats: attacks."
    if form.saddle and not (spec.rides or any(each.rides == spec.name for each in specs.values())):
        yield f"{spec.name}'s saddle has no effect, since it neither rides nor is ridden."
    if form.bond == "companion" and spec.profile.aquatic:
        yield f"The {spec.profile.kind} is a companion only in an aquatic setting (D20-97), which this is taken to be."


def _companion_level(spec: CreatureSpec, specs: Mapping[str, CreatureSpec], listing: str) -> int:
    at, kind = (*spec.at, "bond"), spec.profile
    if spec.handler is None:
        raise InputError(f"{spec.name} is a companion, so it needs a handler.", at)
    first = next(other for other in specs.values() if other.handler == spec.handler and other.form.bond == "companion")
    if first is not spec:
        raise InputError(f"{spec.handler} already has a companion, {first.name}, and may have only one (D20-127).", at)
    if kind.companion_from is None:
        problem = f"No list of companions has the {kind.kind} ({listing}). To allow it, use "
        raise InputError((problem, setting(f"{spec.form.name}.stats.companion_from", 1), "."), at)
    master = specs[spec.handler].profile
    if (level := companions.advancement_level(kind, master)) < 1:
        problem = f"The {kind.kind} needs a master of level {kind.companion_from}"
        problem += f", and {spec.handler} is {master.effective_level} ({listing}). Raise it with "
        raise InputError((problem, setting(f"{spec.handler}.stats.level", "N"), "."), at)
    return level


def _train(spec: CreatureSpec, syllabus: Syllabus) -> None:
    """Add what its purpose brings. The kind's usual purpose counts only when the scenario says nothing of training."""
    form, profile = spec.form, spec.profile
    purpose = form.purpose or (profile.purpose if spec.handler and form.knows is None else None)
    if form.purpose and form.knows is None:
        spec.knows = frozenset()
    spec.knows |= {*syllabus.course(purpose).tricks, *(["attack"] if ATTACK_ANYTHING in spec.knows else [])}
    if form.habit is None:
        spec.habit = syllabus.course(purpose).habit
    elif plain(form.habit) == ATTACK_ANYTHING:
        spec.habit = "attack"
    if purpose == syllabus.for_war and not profile.war_trained:
        spec.profile = profile.model_copy(update={"traits": (*profile.traits, "war trained")})


def _check_tricks(spec: CreatureSpec, bonus_tricks: int, obstacle: str) -> None:
    at, profile = (*spec.at, "purpose" if spec.form.knows is None else "knows"), spec.profile
    intelligence = profile.intelligence or 0
    most = profile.most_tricks + bonus_tricks
    if len(spec.knows) > most:
        bonus = f", and {bonus_tricks} more as a companion" if bonus_tricks else ""
        twice = f" To {ATTACK_ANYTHING} counts as two (D20-43)." if ATTACK_ANYTHING in spec.knows else ""
        raise InputError(
            f"{spec.name} knows {len(spec.knows)} tricks, but can learn {most}: three for each point of its "
            f"Intelligence of {intelligence}{bonus} (D20-23).{twice} Drop {len(spec.knows) - most}.",
            at,
        )
    if obstacle:
        raise InputError(f"{spec.name} {obstacle}", at)
