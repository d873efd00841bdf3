"""What the beastcraft rules ask of a scenario."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any

from ...acting.rolls import Rolling
from ...errors import InputError, KeyPath
from ...names import key, plain
from ...scene import Role, Scene
from ...space.places import Measure
from ..system import RuleSystem
from .bonds import check_bond, companion_of
from .downtime import BeastcraftDowntime
from .fight import Fight
from .form import BeastcraftForm
from .moments import BeastcraftKeeper
from .ordering import BeastcraftOrdering
from .profile import CARRIES_A_RIDER, TRACKS, Entry
from .tasks import SYNONYMS, TASKS, TRICKS, as_given

_IDLE_STATS = {
    "survival": "a trail is followed with the tracking Skill",
    "tameness": "it bears only on bonding",
}


class Beastcraft(RuleSystem):
    name = "beastcraft"
    folder = Path(__file__).parent
    measure = Measure("m", 2, "straight", feet=6.56)
    downtime = BeastcraftDowntime
    ordering = BeastcraftOrdering()
    encounter = Fight
    profile = Entry
    form = BeastcraftForm
    tasks = TASKS
    tricks = TRICKS
    synonyms = SYNONYMS
    hit_points = "Vitality"
    mounts = True
    keeper = BeastcraftKeeper()
    rolling = MappingProxyType(
        {
            "tells": Rolling(6, lambda entry: entry.beastcraft + 1),
            "attacks": Rolling(
                6, lambda entry: max(entry.melee, entry.ranged) + 1, "An exchange always does one Wound."
            ),
        }
    )
    askable = (
        *("assist", "convey", "enter_alone", "hurry", "open_fight", "recover"),
        *("report", "respond", "resume", "track", "trait", "wound"),
    )

    def trick(self, word: str, at: KeyPath) -> str:
        return "guard" if plain(word) == "defend" else super().trick(word, at)

    def taught(self, role: Role, trick: str, scene: Scene) -> dict[str, Any] | None:
        """No practice gives it a nose (BC-99)."""
        return None if trick == "trail" and TRACKS not in role.profile.traits else super().taught(role, trick, scene)

    def premises(self, scene: Scene) -> set[str]:
        unplaced = [name for name, role in scene.roles.items() if not role.handler and name not in scene.turn_order]
        return super().premises(scene) | ({"BC-37"} if len(unplaced) > 1 else set())

    def complete(self, role: Role, roles: Mapping[str, Role], options: Mapping[str, Any]) -> None:
        form, at = role.form, role.at
        check_bond(role, roles)
        if role.rides and CARRIES_A_RIDER not in roles[role.rides].profile.traits:
            mend = f"To allow it, give {role.rides} stats: {{traits: [{CARRIES_A_RIDER}]}}."
            raise InputError(f"Only a beast that Carries a Rider can be ridden (BC-72). {mend}", (*at, "rides"))
        if form.class_traits and role.profile.bestial:
            problem = "An animal has no Class traits of its own (BC-84). Give them to its handler."
            raise InputError(problem, (*at, "class_traits"))
        unwounded = role.profile.hp if form.now.hp is None else max(0, form.now.hp)
        if form.now.used > unwounded:
            problem = f"{role.name} has {unwounded} dice that are not Wounded, so no more than that can be Used."
            raise InputError(problem, (*at, "now", "used"))
        if role.task and role.task.word == "trail" and TRACKS not in role.profile.traits:
            role.notes += (f"{role.name} cannot follow a scent (BC-71), so it starts with no task.",)
            role.task = None
        role.task = role.task and as_given(role.task, role.handler)
        role.notes += tuple(f"{role.name}'s {what} has no effect: {why}." for what, why in _idle_keys(role, roles))
        role.habit = None


def _idle_keys(role: Role, roles: Mapping[str, Role]) -> Iterator[tuple[str, str]]:
    form = role.form
    if role.habit:
        yield "habit", "with no task, an animal waits or goes back to its handler (BC-52)"
    if form.treatment != "well":
        yield "treatment", "these rules take no account of it"
    yield from ((name, _IDLE_STATS[key(name)]) for name in form.stats if key(name) in _IDLE_STATS)
    if form.tactic == "idle" and form.responds in ("clash", "guard"):
        yield "way of responding", "the idle make No Response"
    for trait in form.class_traits:
        if form.tactic == "idle":
            yield f"trait {trait.name}", "the idle use no traits"
        elif trait.names == "companion" and not companion_of(role.name, roles):
            yield f"trait {trait.name}", "it is for a companion, and there is none"
        elif trait.names == "companion" and not role.profile.beastcraft:
            yield f"trait {trait.name}", "it takes Beastcraft 1 to use a trait through the bond (BC-101)"
