"""A companion's sheet."""

from . import companions
from .items import slots_of
from .loads import loads_of
from .profile import D20Profile


def sheet_of(grown: D20Profile, level: int) -> dict[str, str]:
    bonus = companions.bonus_tricks(level)
    places = (slot if slot == place else f"{slot} (on its {place})" for slot, place in slots_of(grown).items())
    return {
        "Advances as level": str(level),
        "Hit Dice": f"{grown.hit_dice:g}",
        "Hit points": str(grown.hp),
        "Str/Dex": f"{grown.strength}/{grown.dexterity}",
        "Natural armor": f"{grown.natural_armor:+}",
        "AC": str(grown.ac),
        "Initiative": f"{grown.initiative:+}",
        "Base attack": f"{grown.base_attack:+}",
        "Full attack": grown.summary()["attacks"],
        "Fort/Ref/Will": f"{grown.fortitude}/{grown.reflex}/{grown.will}",
        "Most tricks": str(grown.most_tricks + bonus),
        "Bonus tricks": str(bonus),
        "Special": ", ".join(companions.gifts(level)),
        "Loads (lb)": "/".join(f"{pounds:g}" for pounds in loads_of(grown)),
        "Item slots": ", ".join(places),
    }
