"""A creature of the d20 family, which leaves to its game's policies whatever differs between games."""

from typing import Any, ClassVar, Final, Self, cast

from mypy_extensions import mypyc_attr

from ...engine.creature import Creature
from ...engine.encounter import Encounter
from ...engine.movement.squeezing import squeeze_into
from ...engine.movement.walking import walk
from ...engine.state import P
from ...engine.turn import mark_turn
from ...scene.intents import Resolver, by_verb
from ...scene.links import ATTACH, HOLD, SWALLOW
from ...scene.specs import CreatureSpec
from ...space.places import Place
from ...space.routes import Route
from . import blows, breath, charges, fright, holds, mounting, swarms, venom
from .abilities import Ability
from .attacks import Blow, blows_of
from .policies import BudgetPolicy, CheckPolicy, DyingPolicy, ManoeuvrePolicy
from .reactions import ReactionPolicy

_TYPE_BY_CAUSE: Final = {"fire": "fire", "fall": "bludgeoning", "poison": "poison", "venom": "poison"}
"""The type of harm that is not an attack's own."""
_VERBS: Final[dict[str, Resolver]] = by_verb(
    holds.drag, holds.keep_hold, holds.release, holds.struggle, mounting.mount, mounting.dismount
)


@mypyc_attr(allow_interpreted_subclasses=True)
class FamilyCreature(Creature[P]):
    bodily: ClassVar[tuple[str, ...]] = ("speed", "ac", "attacks", "abilities")

    ac: int
    melee: tuple[Blow, ...]
    ranged: tuple[Blow, ...]
    long_melee: tuple[Blow, ...]
    """The blows that reach farther than the profile's `reach`, if any do."""
    watchful: bool
    """Whether it ever makes an attack of opportunity."""
    abilities: dict[str, Ability]
    """By name. Of two with one name this has the last, and a hit brings both into play."""
    regenerates: int
    immunities: frozenset[str]
    """The conditions, and any types of damage, that have no effect on it."""

    def __init__(self, encounter: Encounter[Any], spec: CreatureSpec) -> None:
        Creature.__init__(self, encounter, spec)
        self.resolver_for |= _VERBS
        system = cast(Any, encounter.scene.system)
        self.budget: BudgetPolicy[Any] = system.budget
        self.check: CheckPolicy[Any] = system.check
        self.dying_rules: DyingPolicy[Any] = system.dying
        self.manoeuvres: ManoeuvrePolicy[Any] = system.manoeuvres
        self.reactions: ReactionPolicy[Any] = system.reactions
        self.take_profile(spec.profile)

    def take_profile(self, profile: Any) -> None:
        """Copy out the figures that a turn reads."""
        self.profile, self.ac, self.reach = profile, profile.ac, max(1, profile.reach // 5)
        self.melee, self.ranged = blows_of(profile.attacks, ranged=False), blows_of(profile.attacks, ranged=True)
        self.long_melee = ()
        self.abilities = {each.name: each for each in profile.abilities}
        self.regenerates = self.abilities["regeneration"].hp if "regeneration" in self.abilities else 0
        self.immunities = profile.immune_to
        swarm = self.abilities.get("swarm")
        if swarm and swarm.damage:
            self.melee = (blows.blow_of(self, "swarm", 0, swarm.damage),)
        self.armed = bool(self.melee)
        self.watchful = self.armed and not self.spec.peaceable and not (swarm and swarm.damage)
        self.prefers_shooting = bool(self.ranged and profile.attacks[0].range)

    def blows_at(self, target: Self, blows: tuple[Blow, ...]) -> tuple[Blow, ...]:
        """Those of the blows that reach the target, for a creature with `long_melee`."""
        feet = self.line_to(target).touch * 5
        profile: Any = self.profile
        if feet <= max(5, profile.reach):
            return blows
        return tuple([blow for blow in self.long_melee if feet <= blow.attack.reach])[: len(blows)]

    def take_body(self, profile: Any) -> None:
        self.take_profile(profile)
        self.shoots = bool(self.ranged)

    def reset(self, seed: int, run: int) -> None:
        if self.profile is not self.spec.profile:
            self.take_profile(self.spec.profile)
        Creature.reset(self, seed, run)
        self.reaction = True
        self.ridden_round = 0
        """The last round in which its rider had first call on its actions."""
        self.warding = False
        """It is in the middle of a strike in defence."""
        self.doses: tuple[venom.Dose, ...] = ()
        self.drained: dict[str, int] = {}
        """Its ability damage, by score. Its profile has it taken off already."""
        self.spent: dict[str, int] = {}
        """How much it has used of each ability that runs out, and has cut of a gullet."""
        self.trampled_round = 0

    def step(self) -> None:
        if not (self.doses or self.holders or self.regenerates):
            Creature.step(self)
        else:
            encounter = self.encounter
            before = len(encounter.log)
            Creature.step(self)
            marked = len(encounter.log) > before
            self._end_turn()
            if not marked:
                mark_turn(self, before)

    def _end_turn(self) -> None:
        if self.regenerates and self.hp < self.most_hp and not self.gone and "dead" not in self.conditions:
            self.record("use", None, "AN-462", "regeneration")
            self.heal(self.regenerates)
        if self.doses and not self.gone:
            venom.take_doses(self)
        if self.swallower and "dead" not in self.conditions:
            holds.turn_inside(self, self.swallower)
        for holder in self.holders:
            if "attached" in holder.conditions and holder.held is self:
                holds.bring_along(self, holder)

    def play_turn(self) -> None:
        if self.held or self.holders:
            holds.review(self)
        if self.spent and "recharge" in self.spent:
            recharge = self.abilities.get("recharge")
            if recharge is None or self.dice.roll(6) >= recharge.dc:
                del self.spent["recharge"]
        Creature.play_turn(self)

    def is_busy(self) -> bool:
        if (self.doses or self.holders) and not self.gone and "dead" not in self.conditions:
            last = self.encounter.scene.rounds
            if self.holders or any(dose.due <= last for dose in self.doses):
                return True
        return super().is_busy()

    def begin_turn(self) -> bool:
        return self.budget.begin_turn(self)

    @property
    def ready(self) -> bool:
        return self.budget.ready(self)

    def act(self) -> bool:
        return self.budget.act(self)

    def spend_move(self, cells: float) -> bool:
        return self.budget.spend_move(self, cells)

    def travel(self, route: Route, manner: str) -> bool:
        if not route.steps:
            return True
        body = self.body
        if body is None or not body.effects.speed:
            return False
        if self.held or body.held:
            holds.let_go(self, "AN-249")
            holds.let_go(body, "AN-249")
        if route.start is not None and route.start.size < body.place.size:
            squeeze_into(body, route.start)
        if self.abilities and manner == "fleeing" and body is self:
            return charges.flee(self, route)
        return self.budget.travel(self, body, route, manner)

    def is_barred_by(self, other: Self) -> bool:
        if not Creature.is_barred_by(self, other):
            return False
        if not (self.abilities or other.abilities):
            return True
        return not ("swarm" in self.abilities or "swarm" in other.abilities or charges.overruns(self, other))

    def walk(self, steps: tuple[Place, ...], manner: str) -> None:
        """Take steps that have been paid for."""
        walk(self, steps, manner)

    def attack(self, target: Self, route: Route | None) -> bool:
        if not self.effects.attacks:
            self.record("skip", target, "AN-241" if self.holders else "AN-254", "unable")
            return False
        if self.abilities and fright.PRESENCE in self.abilities:
            fright.unsettle(self, self.abilities[fright.PRESENCE])
        if self.held and target in holds.victims(self) and not self.warding:
            holds.press(self, target)
            return False
        if self.held and (self.warding or not holds.has_a_free_limb(self)):
            holds.let_go(self, "AN-249")
        if route and "swarm" in self.abilities and self.spec.swarms:
            route = swarms.onto(self, target, route)
        if route is None and "recharge" in self.abilities:
            self.spent["recharge"] = 1
        if self.abilities and route and not self.warding and self._attacks_by_ability(target):
            return False
        return self.budget.attack(self, target, route)

    def _attacks_by_ability(self, target: Self) -> bool:
        web, trample = self.abilities.get("web"), self.abilities.get("trample")
        if breath.BREATH in self.abilities and breath.breathes(self, target, self.abilities[breath.BREATH]):
            return True
        if web and holds.throws_web(self, target, web):
            return True
        return trample is not None and charges.tramples(self, target, trample)

    def lash_out(self, target: Self, route: Route | None) -> bool:
        self.warding = True
        again = self.attack(target, route)
        self.warding = False
        if self.up and "roar" in self.abilities:
            fright.roar(self, target, self.abilities["roar"])
        return again

    def strike_in_melee(self, target: Self, full: bool, charging: bool, rule: str = "") -> int:
        """Make one attack or a full one, which its budget has paid for, and give the number of blows."""
        swarm = self.abilities.get("swarm") if self.abilities else None
        if swarm and swarm.damage:
            swarms.engulf(self, target, swarm)
            return 1
        routine = blows.routine(self, target, charging)
        return len(blows.strike_all(self, target, routine if full else routine[:1], "charge" * charging, rule))

    def maul(self, target: Self) -> None:
        """Make its usual attacks on the one that it holds, and swallow them on a hit if it can."""
        if any(blows.strike_all(self, target, blows.routine(self, target, False))) and holds.can_swallow(self, target):
            holds.swallow(self, target)

    def adjust_damage(self, target: Self, blow: Blow, damage: int, manner: str, critical: bool) -> int:
        damage += blows.extra_damage(self, target, blow, critical)
        if manner == "charge":
            damage += blows.charge_damage(self, target, blow, critical)
        return self.manoeuvres.harm_to_swarm(target, blow, damage) if "swarm" in target.abilities else damage

    def follow_hit(self, target: Self, blow: Blow, manner: str) -> None:
        """Bring into play the abilities that come with a hit in melee."""
        profile: Any = self.profile
        for ability in profile.abilities:
            if not target.up or not ability.comes_with(blow.name) or blow.name == "rake":
                continue
            if ability.name in venom.AFFLICTIONS:
                if ability.name != "venom" or not self.withholds_venom:
                    venom.expose(self, target, ability)
            elif ability.name == "trip" and (profile.war_trained or not ability.if_war_trained):
                blows.knock_down(self, target, ability)
            elif ability.name in ("grab", "attach") and not self.warding:
                holds.grab(self, target, ability)
        if manner == "charge" and target.up:
            blows.bowl_over(self, target, blow)

    @property
    def can_be_floored(self) -> bool:
        return not (self.effects.prone or self.mount or "swarm" in self.abilities or "prone" in self.immunities)

    @property
    def withholds_venom(self) -> bool:
        return False

    def is_envenomed_by(self, other: Self) -> bool:
        return any(dose.source is other and dose.name == "venom" for dose in self.doses)

    def become(self, condition: str, source: Self | None = None, until: int = 0, value: int = 1) -> None:
        """To become grappled by somebody is to be in their hold."""
        if condition in self.immunities:
            self.record("unaffected", source, "AN-50", condition)
        elif condition != "grappled" or source is None or source is self or not (self.up and source.up):
            Creature.become(self, condition, source, until, value)
        elif source not in self.holders:
            if not holds.has_a_free_limb(source):
                holds.let_go(source, "AN-50")
            source.record("grab", self, "AN-50")
            source.engage(self)
            holds.take_hold(source, self, until)

    def fall(self, rule: str, cause: str) -> None:
        Creature.fall(self, rule, cause)
        if self.held or self.holders:
            holds.part_from_all(self)

    def escape(self, rule: str) -> None:
        holds.part_from_all(self)
        Creature.escape(self, rule)

    # A saved moment restores these by assignment.

    @property
    def also_holding(self) -> Any:
        return tuple(holds.victims(self)[:-1])

    @also_holding.setter
    def also_holding(self, others: Any) -> None:
        for victim in others:
            self.encounter.control.grip(self, victim, HOLD)

    @property
    def holding(self) -> Any:
        return self.held

    @holding.setter
    def holding(self, victim: Any) -> None:
        self.encounter.control.grip(self, victim, ATTACH if "attached" in self.conditions else HOLD)

    @property
    def swallower(self) -> Any:
        return self.holders[0] if self.holders and "swallowed" in self.conditions else None

    @swallower.setter
    def swallower(self, holder: Any) -> None:
        self.encounter.control.grip(holder, self, SWALLOW)

    @property
    def ability_damage(self) -> dict[str, int]:
        return self.drained

    @ability_damage.setter
    def ability_damage(self, damage: dict[str, int]) -> None:
        self.drained = dict(damage)
        for score, amount in damage.items():
            self.manoeuvres.weaken(self, score, amount)

    def can_shoot(self, target: Self) -> bool:
        return "recharge" not in self.spent and self.line_to(target).sight <= self.ranged[0].farthest

    def suffer(self, damage: int, source: Self | None, rule: str, cause: str = "") -> None:
        if "dead" in self.conditions:
            return
        if cause and damage > 0 and cause in _TYPE_BY_CAUSE:
            damage = self.after_defences(damage, _TYPE_BY_CAUSE[cause])
            if not damage:
                return
        if self.abilities and damage >= self.hp > 0:
            self._suffer_worst(damage, source, rule, cause)
        else:
            self.dying_rules.wound(self, damage, source, rule, cause)

    def after_defences(self, damage: int, deals: str) -> int:
        """What is left of damage of this type."""
        if deals not in self.immunities:
            return damage
        self.record("unaffected", None, "AN-463", "energy", {"type": deals})
        return 0

    def after_evasion(self, source: Self, saved: bool, damage: int) -> int:
        """What is left of the damage that it would take after a Reflex save for half."""
        return damage

    def _suffer_worst(self, damage: int, source: Self | None, rule: str, cause: str) -> None:
        """Take a blow that would leave it with no hit points."""
        relentless = self.abilities.get("relentless")
        if relentless and damage <= relentless.hp and "relentless" not in self.spent:
            self.spent["relentless"] = 1
            self.hp = 1
            self.record_harm(damage, source, rule, cause)
            self.record("use", None, "AN-247", "relentless")
        elif "swarm" in self.abilities:
            self.hp = 0
            self.record_harm(damage, source, rule, cause)
            self.fall("AN-254", "dead")
            self.die("AN-254", "scattered")
        else:
            self.dying_rules.wound(self, damage, source, rule, cause)

    def dying_turn(self) -> None:
        self.dying_rules.dying_turn(self)

    def heal(self, amount: int) -> None:
        Creature.heal(self, amount)
        self.dying_rules.healed(self)
