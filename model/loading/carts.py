"""Read a scenario's carts: each one's team, riders and load, and where they all start."""

from collections.abc import Sequence
from math import hypot

from ..core.errors import InputError, KeyPath
from ..core.names import plain
from ..formats.scenario import ThingForm
from ..scene.roster import Roster
from ..scene.specs import CartSpec, CreatureSpec
from ..space.leanings import LEANINGS
from ..space.places import Place

CART_POUNDS = 200
MOST_IN_A_TEAM = 8
_FOR_CARTS = ("driver", "carries", "now")


def with_loads(things: Sequence[ThingForm]) -> list[ThingForm]:
    """The things, with each cart's usual weight, and its load in its place. A load need not be listed."""
    carts = {plain(name): cart for cart in things if cart.hitched is not None for name in cart.carries}
    listed = {plain(thing.name) for thing in things}
    unlisted = {plain(name): name for cart in carts.values() for name in cart.carries if plain(name) not in listed}
    filled = []
    for thing in (*things, *(ThingForm(name=name) for name in unlisted.values())):
        if thing.hitched is not None and "weight" not in thing.model_fields_set:
            thing = thing.model_copy(update={"weight": CART_POUNDS})
        cart = carts.get(plain(thing.name))
        filled.append(thing.model_copy(update={"at": cart.at}) if cart and thing.hitched is None else thing)
    return filled


def read_carts(things: Sequence[ThingForm], roster: Roster, holders: dict[str, str]) -> tuple[CartSpec, ...]:
    carts: list[CartSpec] = []
    for number, thing in enumerate(things):
        at = ("things", number)
        if thing.hitched is not None:
            carts.append(_read_cart(thing, at, roster, holders, carts))
        elif stray := next((key for key in _FOR_CARTS if key in thing.model_fields_set), None):
            raise InputError(f"{stray!r} is for a cart. Give {thing.name} a team, as in hitched: [Mule].", (*at, stray))
    return tuple(carts)


def _read_cart(
    form: ThingForm, at: KeyPath, roster: Roster, holders: dict[str, str], others: list[CartSpec]
) -> CartSpec:
    if not isinstance(form.at, tuple):
        raise InputError(f"{form.name} needs a cell, such as at: [3, 4]. Its team and its riders then need none.", at)
    if form.name in holders:
        raise InputError(f"{holders[form.name]} cannot carry a cart. Hitch an animal to it.", at)
    named = enumerate(form.hitched or ())
    team = list(dict.fromkeys(name for n, each in named for name in roster.members(each, (*at, "hitched", n))))
    if len(team) > MOST_IN_A_TEAM:
        raise InputError(f"A team is up to {MOST_IN_A_TEAM} animals.", (*at, "hitched"))
    for spec in map(roster.specs.__getitem__, team):
        problem = _unfit(spec, roster.specs[team[0]], form)
        if problem:
            raise InputError(f"{spec.name} cannot be hitched, since {problem}.", (*at, "hitched"))
        spec.cart = form.name
    riders = [spec for spec in roster.specs.values() if plain(spec.form.rides or "") == plain(form.name)]
    riders = [spec for spec in riders if not spec.form.now.unseated]
    for spec in riders:
        if form.now.overturned or spec.anchor or spec.rider:
            why = "is overturned" if form.now.overturned else "takes no animal that is tied, led or ridden"
            raise InputError(f"{spec.name} cannot ride on {form.name}, which {why}.", (*spec.at, "rides"))
        spec.cart = form.name
    driver = form.driver and roster.creature(form.driver, (*at, "driver"))
    if driver and (driver.beast or plain(driver.form.rides or "") != plain(form.name)):
        problem = f"A driver is a person on the cart. Give {driver.name} rides: {form.name}, or name somebody else."
        raise InputError(problem, (*at, "driver"))
    load = [roster.thing(name, (*at, "carries", n)) for n, name in enumerate(form.carries)]
    for name in load:
        if name in holders or plain(name) in roster.carts or any(name in other.load for other in others):
            raise InputError(f"{name} is a cart, or is carried by another already.", (*at, "carries"))
    size = max([roster.specs[name].profile.footprint for name in team], default=1)
    length = (size if roster.board.measure.footprints else 1) * ((len(team) + 1) // 2) + 1
    names = tuple(spec.name for spec in riders)
    place = roster.place(form.at, (*at, "at"))
    return CartSpec(
        form.name, at, place, tuple(team), names, driver.name if driver else None, tuple(load), length, form.now
    )


def _unfit(spec: CreatureSpec, first: CreatureSpec, cart: ThingForm) -> str:
    if not spec.beast or not spec.profile.speed:
        return "it is not an animal that walks"
    if spec.cart:
        return f"it is already with {spec.cart}"
    if spec.rider or spec.form.rides:
        return "it has a rider, or is one"
    return f"it is not on the side of {first.name}" if spec.side != first.side else ""


def place_cart(cart: CartSpec, roster: Roster, taken: dict[int, CreatureSpec]) -> list[CreatureSpec]:
    """Seat the riders, stand in front of the cart those of its team that have no place, and return all of them."""
    board, place, placed = roster.board, cart.place, []
    for spec in map(roster.specs.__getitem__, cart.riders):
        if isinstance(spec.form.at, tuple) and roster.place(spec.form.at, (*spec.at, "at")).gap(place) > 1:
            raise InputError(f"{spec.name} rides {cart.name}, which is at {place}. Leave 'at' out.", (*spec.at, "at"))
        spec.place = board.resized(place, spec.gait.size, LEANINGS[0])
        placed.append(spec)
        if spec.form.at is None:  # in a saved moment, others may stand by a rider who has fallen or gone
            taken.update(dict.fromkeys(spec.place.cells, spec))
    x, y = _facing(cart, roster)
    unplaced = [spec for spec in map(roster.specs.__getitem__, cart.team) if spec.form.at is None]
    for number, spec in enumerate(unplaced):
        size, paths = spec.gait.size, board.first_layout.paths[spec.gait]
        ahead, aside = (number // 2 + 0.5) * size + 0.5, (number % 2 - 0.5) * size * (len(unplaced) > 1)
        across, down = place.centre[0] + ahead * x - aside * y, place.centre[1] + ahead * y + aside * x
        ring = board.first_layout.rings[place, cart.length, size]
        free = [each for each in ring if each.gap(place) and paths.rests[each.index]]
        free = [each for each in free if taken.keys().isdisjoint(each.cells)]
        if not free:
            raise InputError(f"There is no room for {spec.name} in front of {cart.name}.", (*cart.at, "at"))
        spec.place = min(free, key=lambda each: (hypot(each.centre[0] - across, each.centre[1] - down), each.index))
        placed.append(spec)
        taken.update(dict.fromkeys(spec.place.cells, spec))
    return placed


def _facing(cart: CartSpec, roster: Roster) -> tuple[int, int]:
    """Along the row or the column, toward where somebody wants it to go, or else toward the middle of the map."""
    specs = [roster.specs[name] for name in (*cart.riders, *cart.team)]
    aims = [each.target for spec in specs for each in (spec.goal, spec.task) if each and isinstance(each.target, Place)]
    x, y = aims[0].centre if aims else (roster.board.width / 2, roster.board.height / 2)
    across, down = x - cart.place.centre[0], y - cart.place.centre[1]
    return (1 if across >= 0 else -1, 0) if abs(across) >= abs(down) else (0, 1 if down > 0 else -1)


def check_harness(cart: CartSpec, roster: Roster, under_way: bool) -> None:
    """In a scene that is under way, one that is too far off breaks loose on its team's next turn."""
    for spec in map(roster.specs.__getitem__, cart.team):
        if spec.region or (spec.place.gap(cart.place) > cart.length + 1 and not under_way):
            problem = f"{spec.name} is too far from {cart.name} to be hitched to it. Leave its 'at' out."
            raise InputError(problem, (*spec.at, "at"))
