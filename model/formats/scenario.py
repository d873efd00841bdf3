"""The scenario format."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from ..core import limits
from ..core.defaults import DEFAULT_RULES
from ..core.errors import InputError
from ..core.names import key
from ..core.references import NAME, OBJECTS, QUESTION, ROWS, Holds
from ..scene.aversions import AVERSIONS
from ..scene.outing import Outing
from ..scene.personality import PERSONALITIES
from ..schema.forms import Amount, Cell, Count, Form, Listed, Name, Point, Round, Words, one_of, read
from ..schema.script import CueForm
from ..snapshots.now import NowForm
from ..snapshots.saved import Saved
from ..space.light import LEVEL_NAMES
from ..space.terrain import Terrain
from .relations import ANCHOR, COMPASS, compass_point, in_words, read_relation

WINDS = COMPASS
TACTICS = ("fight", "hold", "flee", "sneak", "walk", "stand", "back away", "play dead", "idle")
TARGETS = ("nearest", "animal", "handler", "weakest", "helpless")
TREATMENTS = ("well", "neglected", "abused")

Light = Annotated[str, one_of(LEVEL_NAMES, "a level of light")]
Polyline = Annotated[list[Point], Field(min_length=2)]
LINES = ("walls", "windows", "curtains")
"""The keys of a map that hold polylines."""


class AreaForm(Form):
    start: Cell = Field(alias="from")
    to: Cell | None = None
    terrain: Annotated[str, one_of([terrain.name.lower() for terrain in Terrain], "a terrain")] | None = None
    light: Light | None = None
    height: Amount | None = None
    depth: Amount | None = None


class Region(Form):
    """A rectangle of cells, from which a starting place is drawn afresh in each run."""

    start: Cell = Field(alias="from")
    to: Cell


def _cell_or_words(given: Any) -> Any:
    return read_relation(given) if in_words(given) else None if given is None else read(Cell, given)


def _start(given: Any) -> Any:
    return read(Region, given) if isinstance(given, Mapping) else _cell_or_words(given)


def _embedded(picture: str) -> str:
    if not re.fullmatch(r"data:image/(png|jpeg|webp);base64,[A-Za-z0-9+/=]+", picture):
        raise InputError("This holds a picture itself, as the dashboard saves it. To name one, use map: {file: ...}.")
    return picture


class DoorForm(Form):
    start: Point = Field(alias="from")
    to: Point
    open: bool = False
    locked: bool = False


class LampForm(Form):
    at: Cell
    radius: Annotated[float, Field(gt=0, le=30)] = 4


class MapForm(Form):
    size: Cell | None = None
    grid: str | None = None
    file: str | None = None
    pixels_per_cell: Annotated[float, Field(ge=1)] | None = None
    picture: Annotated[str, AfterValidator(_embedded)] | None = None
    walls: list[Polyline] = Field(default=[])
    windows: list[Polyline] = Field(default=[])
    curtains: list[Polyline] = Field(default=[])
    doors: list[DoorForm] = Field(default=[], max_length=limits.DOORS)
    areas: list[AreaForm] = Field(default=[], max_length=limits.WALLS)
    exits: list[Cell] | None = None
    ceiling: Annotated[float, Field(gt=0, le=limits.FIGURE)] | None = None
    fire_spreads: bool = False
    light: Light = "bright"
    lights: list[LampForm] = Field(default=[], max_length=limits.LIGHTS)
    wind: Annotated[
        str, one_of([*WINDS, "none"], "a direction for the wind to come from"), BeforeValidator(compass_point)
    ] = "none"
    noise: Annotated[str, one_of(("quiet", "loud", "deafening"), "a level of noise")] = "quiet"


class CreatureForm(Form):
    """A rule system may add to it."""

    @classmethod
    def stray_key(cls, name: str) -> InputError:
        if key(name) in ("hp", "ac", "speed", "level", "handle_animal", "temperament", "archetype", "tameness"):
            return InputError(f"{name!r} goes under stats, as in stats: {{{name}: ...}} or Ash.stats.{name}.", (name,))
        if key(name) == "saved":
            return InputError("Only a scenario that is read from a file can name one. Write the animal out.", (name,))
        return super().stray_key(name)

    name: Name
    kind: Name
    side: Name | None = None
    at: Annotated[Any, AfterValidator(_start), ANCHOR] = None
    count: Annotated[int, Field(ge=1, le=limits.CREATURES)] | None = None
    group: Annotated[Name | None, NAME] = None
    stats: dict[str, Any] = Field(default={})
    now: NowForm = NowForm.model_construct()
    handler: Annotated[Name | None, NAME] = None
    rides: Annotated[Name | None, NAME] = None
    knows: Words | None = None
    habit: Name | None = None
    motive: Annotated[Any, OBJECTS] = None
    pronoun: Annotated[str, one_of(("she", "he", "they", "it"), "a pronoun")] | None = None
    age: Annotated[str, one_of(("adult", "young"), "an age")] = "adult"
    personality: Annotated[tuple[Annotated[str, one_of(PERSONALITIES, "a personality")], ...], Listed] = ()
    used_to: Annotated[tuple[Annotated[str, one_of(AVERSIONS, "something to balk at")], ...], Listed] = ()
    task: Annotated[Any, OBJECTS] = None
    treatment: Annotated[str, one_of(TREATMENTS, "a way to treat an animal")] = "well"
    tactic: Annotated[str, one_of(TACTICS, "a tactic")] | None = None
    fearless: bool | None = None
    targets: Annotated[str, one_of(TARGETS, "a choice of target")] = "nearest"
    whistle: bool = False
    carries: Annotated[Words, NAME] = ()
    home: Cell | None = None
    tied: Cell | None = None
    led_by: Annotated[Name | None, NAME] = None
    wants: Annotated[Any, OBJECTS] = None
    trail: list[Cell] = Field(default=[], max_length=200)
    trail_hours: Count = 0


class CartNow(Form):
    stuck: bool = False
    overturned: bool = False
    bolting: bool = False
    halted: Annotated[bool, Saved(None)] = False
    moved_in: Annotated[Count, Saved(None)] = 0
    gone: Annotated[bool, Saved(None)] = False


class ThingForm(Form):
    name: Name
    at: Annotated[Any, AfterValidator(_cell_or_words), ANCHOR] = None
    weight: Amount = 1
    food: Annotated[str, one_of(("meat", "plants", "anything"), "a kind of food")] | None = None
    hitched: Annotated[Words | None, NAME] = None
    driver: Annotated[Name | None, NAME] = None
    carries: Annotated[Words, NAME] = ()
    now: CartNow = CartNow.model_construct()


class ScenarioForm(Form):
    title: Name | None = None
    rules: Name = DEFAULT_RULES
    rounds: Round = 10
    combat: bool | None = None
    turn_order: Annotated[Words, NAME] = ()
    now: Annotated[Any, Holds("moment")] = None
    afield: Outing | None = None
    map: MapForm = MapForm.model_construct()
    bestiary: Any = None
    house_rules: Annotated[Any, Holds("house rules")] = None
    creatures: Annotated[list[dict[str, Any]], Holds("creature")] = Field(min_length=1, max_length=limits.CREATURES)
    things: list[ThingForm] = Field(default=[], max_length=limits.CREATURES)
    script: list[CueForm] = Field(default=[], max_length=limits.SCRIPT_LINES)
    options: Annotated[dict[str, Any], ROWS] = Field(default={})
    questions: Annotated[dict[Name, Any], QUESTION] = Field(default={}, max_length=limits.QUESTIONS)
    set_aside: dict[str, Any] = Field(default={})
    """What a change of rules or of setting had no place for. It has no effect until the change is reversed."""
