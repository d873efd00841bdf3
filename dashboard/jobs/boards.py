"""A scene as the map draws it."""

from collections.abc import Iterable

from ...model.scene import NEUTRAL, Scene
from ...model.space.board import Board
from ...model.space.light import BRIGHT
from ...model.space.places import Place
from . import Json


def digits(cells: Iterable[int]) -> str:
    """A character to each cell, row by row."""
    return "".join(map(str, cells))


def cell(place: Place | None) -> list[int] | None:
    return [place.x, place.y] if place else None


def board_of(board: Board) -> Json:
    light = board.first_layout.light[False]
    edges = 2 * (board.width + board.height) - 4
    marked = board.exits[1:-1, 1:-1].any() or board.exits.sum() < edges
    return {
        "width": board.width,
        "height": board.height,
        "ground": digits(board.ground),
        "light": digits(light) if min(light) < BRIGHT else "",
        "exits": digits(board.exits.ravel().astype(int)) if marked else "",
        "walls": board.thin_walls,
        "doors": [
            {
                "segments": door.segments,
                "shut": door in board.first_layout.shut,
                "locked": door.locked,
                "fills": door.fills,
            }
            for door in board.doors
        ],
        "lamps": [[lamp.x, lamp.y] for lamp in board.lighting.lamps if not board.terrain[lamp.y, lamp.x]],
        "picture": board.picture,
        "wind": board.wind,
        "diagonals": board.measure.diagonals,
    }


def hues(sides: Iterable[str]) -> dict[str, int]:
    """A colour for each side. The party is always the first, and neutrals have none."""
    ordered = sorted(dict.fromkeys(sides), key=lambda side: side != "party")
    return {side: number for number, side in enumerate(side for side in ordered if side != NEUTRAL)} | {NEUTRAL: -1}


def marks(names: Iterable[str]) -> dict[str, str]:
    """Two letters to tell each token by, such as `As` or `R2`."""
    taken: dict[str, str] = {}
    used: set[str] = set()
    for name in names:
        words = "".join(letter if letter.isalnum() else " " for letter in name).split() or ["?"]
        first, letters = words[0][0].upper(), "".join(words)[1:]
        last = [words[-1] if words[-1].isdecimal() else words[-1][0].upper()] if len(words) > 1 else []
        options = [first + second[:3] for second in (*last, *letters)] or [first]
        taken[name] = next((mark for mark in options if mark not in used), options[0])
        used.add(taken[name])
    return taken


def cast_of(scene: Scene) -> list[Json]:
    colours, letters = hues(role.side for role in scene.roles.values()), marks(scene.roles)
    return [
        {
            "name": name,
            "entry": role.at[1],
            "mark": letters[name],
            "kind": role.profile.kind,
            "beast": role.beast,
            "side": role.side,
            "hue": colours[role.side],
            "about": scene.system.introduce(role, scene),
            "handler": role.handler,
            "rides": role.rides,
            "knows": sorted(role.knows),
            "task": str(role.task or role.goal or ""),
            "x": role.place.x,
            "y": role.place.y,
            "size": role.place.size,
            "hp": role.hp,
            "most": role.profile.hp,
            "asleep": role.form.now.asleep,
            "offstage": bool(role.offstage),
            "rope": cell(role.anchor) if isinstance(role.anchor, Place) else None,
            "home": cell(role.home),
        }
        for name, role in scene.roles.items()
    ]


def props_of(scene: Scene) -> list[Json]:
    return [
        {"name": prop.name, "x": prop.place.x, "y": prop.place.y, "food": bool(prop.food), "held": bool(prop.holder)}
        for prop in scene.props
    ]
