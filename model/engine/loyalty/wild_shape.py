"""A handler takes an animal's shape, and their own animals may fail to know them (AN-350, AN-351)."""

from typing import TYPE_CHECKING, Any

from ...core.nouns import counted
from .state import firmness, sees

if TYPE_CHECKING:
    from ..creature import Creature


def change_shape(me: "Creature", kind: str) -> None:
    """Take an animal's shape or, with no kind, its own."""
    if kind == me.loyalty.shape or not me.up:
        return
    me.loyalty.shape = kind
    speechless = bool(kind) and not me.speaks_in_shape
    me.conditions.switch("speechless", speechless)
    me.record(
        "shape",
        None,
        "AN-350",
        "speechless" if speechless else "" if kind else "own",
        {"kind": kind and counted(1, kind)},
    )
    me.encounter.stirred = True
    for beast in me.beasts:
        was_estranged, beast.loyalty.estranged = beast.loyalty.estranged, False
        if kind and beast.up:
            _meet_shape(beast, me, me.spec.shapes[kind])
        elif was_estranged and beast.up:
            beast.record("know_master", me, "AN-351", "again")


def _meet_shape(beast: "Creature", master: "Creature", shape: Any) -> None:
    chance = firmness(beast)
    knows, watching = beast.luck() < chance, sees(beast, master)
    beast.loyalty.estranged = not knows
    if watching:
        beast.record("know_master" if knows else "mistake_master", master, "AN-351", "", {"chance": chance})
    hunted = "predator" in shape.instincts and beast.profile.temperament == "timid"
    if watching and hunted and not knows:
        beast.record("take_fright", master, "AN-351", "", {"chance": 1 - chance})
        beast.morale.frighten(master.place)
