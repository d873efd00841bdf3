"""Draw a run's map in the terminal."""

from itertools import chain, count, cycle
from typing import NamedTuple

from rich.text import Text

from ...experiments.running.runs import Run
from ...model.core.cache import Cache
from ...model.scene.event_log import EventLog
from ...model.scene.events import Event
from ...model.space.layout import Layout
from ...model.space.light import DARK
from ...model.space.lines import DOOR, WALL
from ...model.space.terrain import SYMBOLS, Terrain

_WIDEST, _MARGIN = 38, 3
_SIDE_STYLES = ("bold cyan", "bold red", "bold yellow", "bold magenta", "bold green")
_GROUND_STYLES = {Terrain.WATER: "blue", Terrain.FIRE: "bold red", Terrain.DIFFICULT: "green", Terrain.WALL: "none"}


class _Cell(NamedTuple):
    number: int
    ground: str
    style: str
    below: str
    right: str


class Sketch:
    """Three characters to a cell: two for what is there, and one for a wall on its right. `_` is a wall below."""

    def __init__(self, run: Run) -> None:
        self.run, self.scene = run, run.scenario.scene
        self.board = self.scene.board
        self._log, self._empty_maps = EventLog(run.events, self.scene.start), Cache(self._empty_map)
        sides = dict(zip(dict.fromkeys(spec.side for spec in self.scene.specs.values()), cycle(_SIDE_STYLES)))
        self.styles = {name: sides[spec.side] for name, spec in self.scene.specs.items()}
        self.tokens: dict[str, str] = {}
        for name in (*(prop.name for prop in self.scene.props), *self.scene.specs):
            self.tokens[name] = self._token(name)
        visited = [*run.places(0).values(), *(event.detail[-1] for event in run.events if event.did == "move")]
        self.xs = _window([x for place in visited for x in (place.x, place.x2)], self.board.width)
        self.ys = _window([y for place in visited for y in (place.y, place.y2)], self.board.height)

    def legend(self) -> Text:
        names = [Text.assemble((token, self.styles.get(name, "")), f" {name}") for name, token in self.tokens.items()]
        return Text("   ").join([*names[:30], Text("(lower case: fallen)", style="dim")])

    def after(self, round: int) -> Text:
        end = self._log.end_of(round) or 0
        last = {event.who: event.did for event in self._events(end, "fall", "rise")}
        fallen = {who for who, did in last.items() if did == "fall"}
        opened = {event.target for event in self._events(end, "open")}
        layout = self.board.layouts[frozenset(door for door in self.board.first_layout.shut if door.name not in opened)]
        places = self._log.places(end)
        standing: dict[int, tuple[str, str]] = {}
        for name in sorted(places, key=lambda name: (name in self.styles, name not in fallen, bool(self._rides(name)))):
            mark = (
                (self.tokens[name].lower(), "dim") if name in fallen else (self.tokens[name], self.styles.get(name, ""))
            )
            standing.update(dict.fromkeys(places[name].cells[: 1 if self._rides(name) else None], mark))

        ruler = "".join(f"{x:<3}" if x % 5 == 0 else "   " for x in self.xs)
        drawn = Text.assemble((f"    {ruler}", "dim"), no_wrap=True, overflow="ellipsis")
        for y, row in zip(self.ys, self._empty_maps[layout], strict=True):
            drawn.append(f"\n{y:>3} ", style="dim")
            for cell in row:
                token, style = standing.get(cell.number, (cell.ground, cell.style))
                fill = "#" if token == "#" else cell.below
                drawn.append(token.ljust(2, fill), style=style)
                drawn.append(cell.right or fill)
        return drawn

    def _events(self, end: int, *kinds: str) -> list[Event]:
        numbers = sorted(number for kind in kinds for number in self._log.numbers_of(kind) if number < end)
        return [self.run.events[number] for number in numbers]

    def _empty_map(self, layout: Layout) -> list[list[_Cell]]:
        doors = {door.fills: "+" if door in layout.shut else "/" for door in self.board.doors}
        return [[self._cell(x, y, layout, doors) for x in self.xs] for y in self.ys]

    def _cell(self, x: int, y: int, layout: Layout, doors: dict[tuple[int, int] | None, str]) -> _Cell:
        right, below = (
            layout.barrier((x + 0.5, y + 0.5), (x + dx + 0.5, y + dy + 0.5))
            or WALL * self.board.barred[dy, y, x]  # a window
            if self._open(x, y, doors) and self._open(x + dx, y + dy, doors)
            else 0
            for dx, dy in ((1, 0), (0, 1))
        )
        index = y * self.board.width + x
        return _Cell(
            index,
            ground=doors.get((x, y)) or self._ground(x, y, dark=layout.light[False][index] == DARK),
            style=_GROUND_STYLES.get(Terrain(self.board.ground[index]), "dim"),
            below=" " if not below else "+" if below == DOOR else "_",
            right="" if not right else "+" if right == DOOR else "|",
        )

    def _rides(self, name: str) -> str | None:
        spec = self.scene.specs.get(name)
        return spec.rides if spec else None

    def _open(self, x: int, y: int, doors: dict[tuple[int, int] | None, str]) -> bool:
        return self.board.holds(x, y) and self.board.terrain[y, x] != Terrain.WALL and (x, y) not in doors

    def _ground(self, x: int, y: int, dark: bool) -> str:
        terrain = int(self.board.terrain[y, x])
        inland = 0 < x < self.board.width - 1 and 0 < y < self.board.height - 1
        if terrain != Terrain.FLOOR:
            return SYMBOLS[terrain]
        return ">" if inland and self.board.exits[y, x] else " " if dark and (x + y) % 2 else "."

    def _token(self, name: str) -> str:
        letters = "".join(letter for letter in name if letter.isascii() and letter.isalnum()) or "X"
        first = letters[0].upper() if name in self.scene.specs else "*"
        seconds = chain([letters[-1]] if letters[-1].isdigit() else [], letters[first != "*" :], map(str, count(1)))
        taken = {token.lower() for token in self.tokens.values()}
        return next(token for second in seconds if (token := first + second).lower() not in taken or len(token) > 2)[:2]


def _window(visited: list[int], cells: int) -> range:
    """All of a small map, and of a large one the part where things happen."""
    if cells <= 16:
        return range(cells)
    first = max(0, min(visited) - _MARGIN)
    return range(first, min(cells, max(visited) + _MARGIN + 1, first + _WIDEST))
