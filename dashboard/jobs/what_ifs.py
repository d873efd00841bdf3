"""Changes that are one click away. Each is a script line, or a value and the path to put it at."""

from collections.abc import Iterator

from ...model.scene import Role, Scene
from ...model.space.terrain import Terrain
from . import Json

_MOST = 2
"""Handlers, and animals."""


def what_ifs(scene: Scene) -> list[Json]:
    if scene.afield:
        return [
            {"label": "The weather is foul", "path": ["afield", "weather"], "value": "foul"},
            {"label": "The country is perilous", "path": ["afield", "country"], "value": "perilous"},
        ]
    beasts = sorted((role for role in scene.roles.values() if role.beast), key=lambda role: role.handler is None)
    holders = [role.handler for role in beasts if role.handler]
    holders += [role.name for role in scene.roles.values() if role.goal and role.goal.word == "control"]
    holders = [name for name in holders if not scene.roles[name].form.now.down]
    lines = [line for name in list(dict.fromkeys(holders))[:_MOST] for line in _of_handler(scene.roles[name], scene)]
    groups = {role.form.name: role for role in beasts}
    for name, role in list(groups.items())[:_MOST]:
        if role.hp > 1:
            lines.append(
                {"label": f"{name} is hurt", "line": {"round": scene.first_round, "who": name, "takes": role.hp // 2}}
            )
    return lines


def _of_handler(role: Role, scene: Scene) -> Iterator[Json]:
    """An order in the first round is given before any of these happens."""
    first = scene.first_round
    orders = any(cue.who == role.name and cue.round == first and cue.verb == "tells" for cue in scene.script)
    later = orders or (scene.moment is not None and role.name in scene.moment.acted)
    line = {"round": min(scene.rounds, first + later), "who": role.name}
    yield {"label": f"{role.name} drops", "line": line | {"becomes": "unconscious"}}
    yield {"label": f"{role.name} is silenced", "line": line | {"becomes": "silenced"}}
    if away := _way_off(role, scene):
        yield {"label": f"{role.name} walks away", "line": line | {"goes": away}}


def _way_off(role: Role, scene: Scene) -> list[int] | None:
    """The open cell, of those that it can walk to, that is farthest from everybody."""
    board = scene.board
    mover = scene.roles[role.rides] if role.rides else role
    distance = board.first_layout.paths[mover.gait].fields[mover.place].distance
    step = max(1, max(board.width, board.height) // 30)
    others = [each.place for each in list(scene.roles.values())[:30]]
    places = [
        board.places[x, y, 1]
        for y in range(0, board.height, step)
        for x in range(0, board.width, step)
        if board.terrain[y, x] == Terrain.FLOOR and distance[y * board.width + x] < 1e6
    ]
    farthest = max(places, key=lambda place: min(map(place.gap, others)), default=None)
    return [farthest.x, farthest.y] if farthest else None
