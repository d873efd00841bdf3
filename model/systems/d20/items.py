"""Magic items that an animal wears (D20-135 to D20-141)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ...core.errors import KeyPath
from .profile import D20Profile
from .scores import restat


class Item(NamedTuple):
    slot: str
    """Blank for what no animal can use."""
    gives: dict[str, int] = {}  # noqa: RUF012 - a tuple's default, and never changed


AMULET = "amulet of natural armor"
ITEMS = {
    "eyes of the eagle": Item("eyes", {"spot": 5}),
    AMULET: Item("neck", {"ac": 1}),
    "amulet of health": Item("neck", {"constitution": 2}),
    "periapt of wisdom": Item("neck", {"wisdom": 2}),
    "belt of giant strength": Item("waist", {"strength": 4}),
    "cloak of resistance": Item("shoulders", {"fortitude": 1, "reflex": 1, "will": 1}),
    "bracers of armor": Item("arms", {"ac": 1}),
    "gloves of dexterity": Item("hands", {"dexterity": 2}),
    "boots of striding and springing": Item("feet", {"speed": 10}),
    "ring of protection": Item("ring", {"ac": 1}),
    **dict.fromkeys(("wand", "scroll", "staff", "weapon"), Item("")),
}
_PLACES = {
    "quadruped": {"hands": "forefeet", "arms": "forelegs", "feet": "hind feet", "ring": "toes"},
    "bird": {"hands": "feet", "arms": "legs", "feet": "wings", "ring": "toes"},
}
_LIMBS = ("shoulders", "arms", "hands", "feet", "ring")
_SCORES = ("strength", "dexterity", "constitution", "wisdom")


def shape_of(body: D20Profile) -> str:
    return "snake" if not body.legs else "quadruped" if body.legs > 2 else "bird" if body.fly else "biped"


def slots_of(body: D20Profile) -> dict[str, str]:
    """Each slot that this body has, and where on it that is."""
    shape, slots = shape_of(body), ("head", "eyes", "neck", "torso", "body", "waist", *_LIMBS)
    return {slot: _PLACES.get(shape, {}).get(slot, slot) for slot in slots if shape != "snake" or slot not in _LIMBS}


def hindrances(body: D20Profile, worn: Sequence[str]) -> Iterator[str]:
    """For each item, why it does nothing, or a blank if it works."""
    slots, filled = slots_of(body), Counter[str]()
    for number, name in enumerate(worn):
        slot = ITEMS[name].slot
        filled[slot] += 1
        if not slot:
            yield "an animal cannot use one (D20-136)" if body.bestial else "only what is worn counts (D20-138)"
        elif slot not in slots:
            yield "with no limbs, it wears things only on its head and body (D20-141)"
        elif filled[slot] > (2 if slot == "ring" else 1):
            yield f"there is no room for more on its {slots[slot]} (D20-138)"
        else:
            yield "two of a kind do not add up (D20-188)" if name in worn[:number] else ""


def working(body: D20Profile, worn: Sequence[str]) -> list[str]:
    return [name for name, hindrance in zip(worn, hindrances(body, worn), strict=True) if not hindrance]


def wear(body: D20Profile, worn: Sequence[str]) -> D20Profile:
    for name in working(body, worn):
        gives = ITEMS[name].gives.items()
        figures = {figure: getattr(body, figure) + gain for figure, gain in gives if getattr(body, figure) is not None}
        body = restat(body, figures) if figures.keys() <= set(_SCORES) else body.model_copy(update=figures)
    return body


def with_stats_and_items(kind: D20Profile, form: Any, at: KeyPath = ()) -> D20Profile:
    """A kind's figures, once a creature's entry has added its `stats` and then what it `wears`."""
    return wear(restat(kind, form.stats, at), form.wears)
