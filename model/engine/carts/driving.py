"""Panic in a team, the driver's hold on it, and the resolvers for both (AN-400 to AN-405)."""

from typing import TYPE_CHECKING, Any, Final

from ...scene.approaches import CALMS, COAXES, INDIFFERENT, UNFRIENDLY, Attempt
from ...scene.intents import Intent, Resolver, by_verb
from ...space.places import Place
from ...space.routes import HERE
from ..hazards.ways import is_in_danger
from ..movement.ropes import pull_at_rope
from .cart import Cart
from .hauling import BOLT, TROT, WALK, haul, leave_map

if TYPE_CHECKING:
    from ..creature import Creature

_FOLLOWING: Final = ("come", "follow", "heel")
_GIVEN_ITS_HEAD: Final = 2
"""The rounds after scaring a team for which its driver lets it run."""
_HEAVES_FREE: Final = 0.25
"""The chance with no driver's check."""


def before_turn(me: "Creature", cart: Cart) -> None:
    """As the lead animal's turn begins, find how the whole team feels, and whether the driver can hold it."""
    cart.review()
    if cart.lead is not me or cart.moved_round == me.encounter.round:
        return
    team = [each for each in cart.team if each.up]
    for each in team:
        _test_nerve(each)
    first = next((each for each in team if each.morale.dread), None)
    for each in team:
        if first and first.morale.dread and not each.morale.dread:
            each.morale.test_once("flight", first, first.morale.dread)
    afraid = [each for each in team if each.morale.dread]
    if 2 * len(afraid) < len(team):
        cart.bolting = False
    elif _holds_team(cart, afraid[0]):
        cart.bolting = False
        for each in afraid:
            me.encounter.scene.system.approach_rules.settle(each)
    else:
        cart.bolting = True
        for each in team:
            if not each.morale.dread and (dread := afraid[0].morale.dread):
                each.morale.scare(dread)


def _test_nerve(me: "Creature") -> None:
    """It cannot shy away as a loose animal would, so a fight close by or a blow tests its nerve (AN-401)."""
    encounter, morale = me.encounter, me.morale
    me.senses.perceive(rolling=False)
    morale.assess()
    foe, assailant = me.senses.nearest, me.combat.assailant
    if morale.dread:
        return
    if assailant and me.combat.struck_round >= encounter.round - 1:
        morale.test_once("blow", assailant, assailant.place)
    elif foe and not me.profile.war_trained and (foe.fighting or (foe.profile.bestial and foe.profile.diet == "meat")):
        if me.senses.nearest_distance > encounter.cells["alarm_feet"]:
            return
        morale.test_once("foe", foe, foe.place)


def _holds_team(cart: Cart, beast: "Creature") -> bool:
    leader = beast.anchor or (cart.lead and cart.lead.anchor)
    holder = cart.driver or (None if isinstance(leader, Place) else leader)
    if not holder or not holder.up or lets_it_run(holder, cart):
        return False
    hard = cart.bolting or cart.encounter.combat
    return _check(holder, cart, beast, CALMS, UNFRIENDLY if hard else INDIFFERENT, "hold_team", "AN-402")


def lets_it_run(me: "Creature", cart: Cart) -> bool:
    """Whether they have just scared the team on purpose."""
    since = me.encounter.round - _GIVEN_ITS_HEAD
    return any(each.rapport.scared_by is me and each.rapport.swayed_round >= since for each in cart.team)


def _check(driver: "Creature", cart: Cart, beast: "Creature", verb: str, attitude: int, did: str, rule: str) -> bool:
    """The game's own check for handling an animal. It is easier with a team that knows the driver."""
    attempt = Attempt(driver, beast, verb, attitude, int(beast.handler is driver), False)
    response = driver.encounter.scene.system.approach_rules.check(attempt)
    passed, figures = response.steps > 0, {"check": response.check, "roll": response.roll, "chance": response.chance}
    cause = "failed" if not passed else "stopped" if cart.bolting and did == "hold_team" else "passed"
    driver.record(did, cart.thing, rule, cause, figures if response.check else None)
    return passed


def goal_of(cart: Cart) -> Any:
    """A place, somebody to follow or, for a driver whose tactic is to flee, the foe to get away from."""
    driver, lead = cart.driver, cart.lead
    if driver:
        if driver.orders.bound_for:
            return driver.orders.bound_for
        if driver.goal and driver.goal.word == "reach":
            return driver.goal.target
        if driver.senses.nearest and (driver.spec.form.tactic == "flee" or driver.resolve.broken_by):
            return driver.senses.nearest
    if lead and lead.anchor and not isinstance(lead.anchor, Place):
        return lead.anchor
    for each in cart.team:
        task = each.task
        if each.orders.bound_for:
            return each.orders.bound_for
        if task and task.word == "go":
            return task.target
        if task and task.word in _FOLLOWING and (master := task.target or each.handler) and master.cart is not cart:
            return master if master.up else None
    return None


def drive(me: "Creature", intent: Intent) -> bool:
    me.orders.bound_for = intent.target
    return me.spec.beast


def draw(me: "Creature", intent: Intent) -> bool:
    cart, goal, route = me.cart, intent.target, intent.route
    if cart is None:
        return False
    driver, fire, start = cart.driver, me.encounter.fire, me.place
    cart.moved_round = me.encounter.round
    if route and route.steps:
        hurried = driver and ((me.encounter.combat and driver.senses.foes) or (fire and is_in_danger(driver, fire)))
        haul(cart, me, route, TROT if hurried else WALK)
    cart.halted = me.place is start
    if not (me.up and cart.can_roll):
        return False
    if driver and goal is driver.senses.nearest:
        if route and route.leaves and me.paths.exit[me.place.index]:
            leave_map(cart)
    elif me.place.gap(goal.place) <= (1 if isinstance(goal, Place) else 2):
        _arrive(cart, me, goal)
    elif route is None:
        me.record("blocked", cart.thing, "AN-400", "cart")
    return False


def _arrive(cart: Cart, lead: "Creature", goal: Any) -> None:
    driver = cart.driver
    if driver and driver.orders.bound_for is goal:
        driver.orders.bound_for = None
    elif driver and driver.goal and driver.goal.target is goal:
        if isinstance(goal, Place) and lead.encounter.board.exits[goal.y, goal.x]:
            return leave_map(cart)
        driver.goal = None
        driver.record("arrive", goal, "AN-57", "reached")
    for each in cart.team:
        each.orders.bound_for = None
        if each.task and each.task.word in ("go", "come"):
            each.end_task("arrived", "AN-82")
    return None


def bolt(me: "Creature", intent: Intent) -> bool:
    cart, route = me.cart, intent.route or HERE
    if cart is None:
        return False
    cart.moved_round = me.encounter.round
    for each in cart.team:
        if each.anchor:
            me.encounter.control.unrope(each)
            each.record("break_loose", None, "AN-46", "pulled")
        if not each.morale.running:
            each.morale.running = True
            each.record("flee", None, intent.reason.rule, "team")
    me.record("bolt", cart.thing, intent.reason.rule)
    if route.steps:
        haul(cart, me, route, BOLT)
    if me.up and cart.can_roll and me.cart is cart and route.leaves and me.paths.exit[me.place.index]:
        leave_map(cart)
    return False


def heave(me: "Creature", intent: Intent) -> bool:
    """Strain at a cart that will not move. In a panic, it is the harness that may give."""
    cart, encounter = me.cart, me.encounter
    if cart is None:
        return False
    cart.moved_round, encounter.stirred = encounter.round, True
    if cart.stuck and cart.pace:
        if cart.driver and not cart.bolting:
            cart.stuck = not _check(cart.driver, cart, me, COAXES, INDIFFERENT, "free_cart", "AN-403")
        else:
            cart.stuck = me.luck() >= _HEAVES_FREE
            cause = "failed" if cart.stuck else "passed"
            me.record("free_cart", cart.thing, "AN-403", f"{cause} alone", {"chance": _HEAVES_FREE})
    elif any(isinstance(each.anchor, Place) for each in cart.team):
        for each in cart.team:
            if each.up and isinstance(each.anchor, Place):
                pull_at_rope(each)
    elif not cart.can_roll:
        for each in cart.team:
            chance = min(1.0, encounter.options["break_loose"] * 2.0**each.profile.bulk)
            if each.up and each.luck() < chance:
                encounter.control.leave_cart(each)
                each.record("break_loose", cart.thing, "AN-404", "harness", {"chance": chance})
            elif each.up:
                each.record("strain", cart.thing, "AN-404", "harness", {"chance": chance})
    return False


def cut_loose(me: "Creature", intent: Intent) -> bool:
    """One who is aboard can reach the harness from there."""
    beast = intent.target
    cart = beast.cart
    near = me.cart is cart or (me.travel(intent.route or HERE, "") and me.up and me.line_to(beast).touch <= 1)
    if near and me.act():
        unhitch(me, beast)
    return False


def unhitch(me: "Creature", beast: "Creature") -> None:
    me.encounter.control.leave_cart(beast)
    me.encounter.stirred = True
    me.record("cut_loose", beast, "AN-405")


DRIVING: Final[dict[str, Resolver]] = by_verb(drive, draw, bolt, heave, cut_loose)
