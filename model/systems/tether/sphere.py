"""The Sphere of Influence, and the Will and Sanity that it adds to (TE-05, TE-06, TE-27 to TE-30, TE-79)."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .creature import TetherCreature

RADIUS = 6
STRENGTHENS = {"mortal": "sanity", "nature": "sanity", "arcane": "will"}
TRIALS = {"haunted": "sanity", "hexed": "will"}
"""The conditions that a check can shake off, and the attribute that each tests."""


def update_sphere(handler: "TetherCreature") -> None:
    """Bring a Handler's bonus up to date."""
    if not handler.fight.spheres:
        return
    near = {
        each.profile.kind for each in handler.beasts if each.has_sphere and each.line_to(handler).distance <= RADIUS
    }
    attribute = STRENGTHENS.get(handler.profile.domain)
    if attribute and len(near) != handler.sphere:
        cause = "gained" if len(near) > handler.sphere else "lost"
        handler.sphere = len(near)
        if handler.up:
            handler.record("sphere", None, "TE-27", cause, {"bonus": len(near), "attribute": attribute.title()})


def strength_of_mind(me: "TetherCreature", attribute: str) -> int:
    """Will or Sanity as it stands."""
    own: int = getattr(me.profile, attribute)
    return own + (me.sphere if STRENGTHENS.get(me.profile.domain) == attribute else 0)


def try_mind(me: "TetherCreature", trial: str) -> None:
    attribute = TRIALS[trial]
    if not me.up or me.check(strength_of_mind(me, attribute), f"{attribute}_check", None, "TE-79"):
        return
    if trial == "haunted":
        me.become("frightened")
    else:
        me.conditions.add(trial)
