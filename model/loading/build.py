"""Check a scenario against a rule system, and set the scene."""

from ..core import limits
from ..core.errors import InputError
from ..core.names import key, plain, printable
from ..formats.scenario import ScenarioForm, ThingForm
from ..rules.system import RuleSystem
from ..scene.roster import Roster
from ..scene.scene import Scene
from ..scene.specs import Prop
from ..space.places import Place
from ..space.terrain import Terrain
from .board import build_board, shared_board
from .carts import read_carts, with_loads
from .creatures import complete_creature, read_creature_entries
from .house_rules import House
from .moment import prepare_moment, read_moment
from .motives import settle_natures
from .options import read_options
from .placement import place_all
from .questions import QuestionReader
from .relations import Relations
from .script import read_script
from .travel import refuse_the_map, send_out


def stage(form: ScenarioForm, system: RuleSystem, untitled: str, house: House | None = None) -> Scene:
    system, entries = house.system if house else system, form.creatures
    options = read_options(form.options, system.catalogue)
    overruled = set(map(key, form.options))
    if house:
        options |= {name: value for name, value in house.options.items() if name not in overruled}
        entries = [house.admit(entry, number) for number, entry in enumerate(entries)]
    board_of = shared_board if form.now is None else build_board  # a scene under way opens doors on its own
    roster = Roster(board_of(form.map, system.measure))
    roster.carts = {plain(thing.name) for thing in form.things if thing.hitched is not None}
    read_creature_entries(entries, system, roster, system.bestiary_for(options).extended(form.bestiary, ("bestiary",)))
    if house:
        house.settle(roster.specs, overruled)
    if outing := form.afield:
        refuse_the_map(form, roster)
    things = with_loads([*form.things, *_unlisted(form, roster)])
    roster.spend(len(things), limits.CREATURES, "things, with those that are carried", ("things",))
    for number, thing in enumerate(things):
        roster.claim(thing.name, ("things", number, "name"))
        roster.things.append(thing.name)
    holders = _holders(roster)
    for spec in roster.specs.values():
        complete_creature(spec, system, roster, options, afield=bool(outing))
    settle_natures(roster)
    now = prepare_moment(form, system, roster)
    carts = read_carts(things, roster, holders)
    if outing and carts:
        raise InputError("A cart needs a map. Leave out 'hitched'.", (*carts[0].at, "hitched"))
    if outing:
        send_out(outing, roster, {thing.name: thing.weight for thing in things})
    else:
        relations = Relations(roster, things, holders)
        place_all(roster, relations, carts, under_way=bool(now))
        things = [relations.laid_down(thing) for thing in things]
        form = form.model_copy(update={"things": things[: len(form.things)]})
        _check_ropes(roster, options["rope_feet"] / system.measure.feet)
    rounds = outing.steps if outing else form.rounds
    at = ("afield",) if outing else ("rounds",)
    roster.spend(len(roster.specs) * rounds, limits.TURNS, "turns, which is its creatures times its rounds", at)
    moment = read_moment(now, form, system, roster) if now else None
    question_reader = QuestionReader(system, roster, rounds, afield=bool(outing), moment=moment)
    questions = question_reader.read_all(form.questions)
    first = [roster.members(name, ("turn_order", number)) for number, name in enumerate(form.turn_order)]
    return Scene(
        title=form.title or printable(untitled),
        system=system,
        rounds=rounds,
        combat=form.combat,
        turn_order={name: rank for rank, names in reversed(list(enumerate(first))) for name in names},
        board=roster.board,
        specs=roster.specs,
        props=tuple(_prop(thing, number, holders, roster, bool(outing)) for number, thing in enumerate(things)),
        script=read_script(form.script, system, roster, question_reader),
        options=options,
        questions=questions,
        afield=outing,
        moment=moment,
        fire_spreads=form.map.fire_spreads,
        carts=carts,
    )


def _check_ropes(roster: Roster, length: float) -> None:
    for spec in roster.specs.values():
        if spec.form.count and spec.near:
            continue  # a group is picketed in a line
        if isinstance(spec.anchor, Place) and (spec.region or spec.place.gap(spec.anchor) > length):
            problem = f"{spec.name} is not within {length:.0f} cells of where it is tied. Move it, or raise rope_feet."
            raise InputError(problem, (*spec.at, "tied"))


def _unlisted(form: ScenarioForm, roster: Roster) -> list[ThingForm]:
    """What is carried need not be listed under `things`."""
    listed = {plain(thing.name) for thing in form.things}
    carried = {plain(name): name for spec in roster.specs.values() for name in spec.form.carries}
    return [ThingForm(name=name) for spelling, name in carried.items() if spelling not in listed]


def _holders(roster: Roster) -> dict[str, str]:
    holders: dict[str, str] = {}
    for spec in roster.specs.values():
        for number, name in enumerate(spec.form.carries):
            at = (*spec.at, "carries", number)
            thing = roster.thing(name, at)
            if thing in holders:
                raise InputError(f"{holders[thing]} already carries {thing}.", at)
            holders[thing] = spec.name
    return holders


def _prop(thing: ThingForm, number: int, holders: dict[str, str], roster: Roster, afield: bool) -> Prop:
    at, holder = ("things", number, "at"), holders.get(thing.name)
    if holder:
        corner = roster.specs[holder].place
        return Prop(thing.name, roster.board.places[corner.x, corner.y, 1], thing.weight, thing.food, holder)
    if thing.at is None and not afield:
        raise InputError(f"{thing.name} needs a place, such as at: [3, 4], or somebody who carries it.", at)
    place = roster.place(thing.at or (0, 0), at)
    if roster.board.has(place, Terrain.WALL):
        raise InputError(f"{thing.name} is in a wall at {place}.", at)
    return Prop(thing.name, place, thing.weight, thing.food, None)
