"""Command an Animal, as a ruling or a card gives it."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from ...core.chances import d20_needs
from ...scene.events import Event
from ...scene.order_rules import Check, OrderRules, unrolled
from ...scene.scene import Scene
from ...scene.specs import CreatureSpec
from .degrees import passing_faces
from .profile import Pf2Profile

_BENEFITS = {
    "badger": "cannot Step",
    "bear": "takes slashing damage",
    "bird": "bleeds and is dazzled",
    "boar": "bleeds",
    "cat": "is off-guard",
    "crocodile": "is slower, if smaller",
    "horse": "takes 2 more per die after a ride of 10 ft",
    "snake": "cannot react",
    "wolf": "is slower for a minute",
}


class Pf2OrderRules(OrderRules):
    skill = "nature"
    monster = "zombie"
    twists: ClassVar[Mapping[str, str]] = {
        "rein.held": "the rider holds it",
        "rein.not held": "the rider cannot hold it",
        "take_fright.battle": "",
    }

    def check(self, outcome: Event, before: Sequence[Event], spec: CreatureSpec, scene: Scene) -> Check:
        if "dc" not in outcome.detail:
            return unrolled(outcome, "1 action, for 2 of its own" if outcome.cause == "minion" else "1 action")
        bonus, dc = outcome.detail["bonus"], outcome.detail["dc"]
        helpful = spec.profile.attitude == "helpful" and outcome.target == spec.handler
        faces = passing_faces(bonus, dc, int(helpful))
        roll = f"Nature {bonus:+} against Will DC {dc}{', one degree better' * helpful}"
        chance = None if spec.rider else faces / 20  # a mount may buck first
        return Check(roll, d20_needs(0, 21 - faces), "1 action, for 1 of its own", chance)

    def figures(self, spec: CreatureSpec) -> dict[str, str]:
        return figures_of(spec.profile, spec.form.bond == "companion")


def figures_of(block: Pf2Profile, companion: bool) -> dict[str, str]:
    figures = {name: each for name, each in block.summary().items() if name != "type"} | {
        "Perception": f"{block.perception:+}",
        "saves": f"Fort {block.fortitude:+}, Ref {block.reflex:+}, Will {block.will:+}",
        "skills": f"Acrobatics {block.acrobatics:+}, Athletics {block.athletics:+}, Stealth {block.stealth:+}",
    }
    if companion:
        figures |= {"stage": str(block.maturity), "Support": f"the master's foe {_BENEFITS[str(block.companion)]}"}
    return figures
