"""Changing sides, charm and domination: who is whose foe, and who may give an order."""

from typing import TYPE_CHECKING, Any

from ...scene.links import DOMINATION
from ...scene.tasks import Task
from ..actions import orders
from .state import CHARMED, DOMINATED, Loyalty, firmness, is_friend, source_of

if TYPE_CHECKING:
    from ..creature import Creature
    from ..encounter import Encounter


def forget_loyalties(encounter: "Encounter[Any]") -> None:
    """Make ready for a new run."""
    for me in encounter.creatures:
        if me.loyalty.shape:
            me.loyalty.shape = ""
        me.loyalty = Loyalty(me)


def keep_peace(encounter: "Encounter[Any]") -> None:
    """Once foes have been worked out by side, leave out those who are at peace all the same."""
    for me in encounter.creatures:
        for other in me.loyalty.spares:
            _spare(me, other)
        if me.handler and me.handler.side != me.side:
            _spare(me, me.handler)
            _spare(me.handler, me)
        if charmer := source_of(me, CHARMED):
            with_allies = me.spec.beast and encounter.options.get("friendship_spares_allies")
            for other in charmer.kin if with_allies else [charmer]:
                _spare(me, other)
                if me.spec.beast:
                    other.enemies = [foe for foe in other.enemies if foe is not me]


def _spare(me: "Creature", other: "Creature") -> None:
    me.enemies = [each for each in me.enemies if each is not other]
    me.strangers = [each for each in me.strangers if each is not other]


def settle(encounter: "Encounter[Any]") -> None:
    """Who is whose foe has changed. Old foes forget their blows, and old friends are no news to each other."""
    before = {me: (set(me.enemies), me.kin) for me in encounter.creatures}
    encounter.realign()
    encounter.stirred = True
    for me, (old_foes, old_kin) in before.items():
        for other in old_foes.difference(me.enemies):
            orders.make_peace(me, other, "AN-346")
        me.senses.noticed.update([other for other in me.enemies if other in me.senses.known])
        me.senses.noticed.update([other for other in old_kin if other.side != me.side])
        orders.mind_friends(me)
    for me in encounter.creatures:
        if me.up and not me.asleep:
            me.senses.perceive(rolling=False)


# Changing sides.


def join(me: "Creature", side: str) -> None:
    """Its animals go with it or stay behind, by how firmly each is held (AN-343)."""
    if DOMINATED in me.conditions:
        me.loyalty.own_side, me.loyalty.old_master = side, None
        return
    if side == me.side:
        return
    old_friends = [each for each in me.kin if each is not me]
    me.record("change_side", None, "AN-343", "", {"side": side})
    me.side = side
    if me.spec.beast:
        _part(me, me.handler)
    going = [beast for beast in me.beasts if _goes_over(beast, me, old_friends)]
    for beast in going:
        beast.side = side
    for beast in going:
        for friend in old_friends:
            if friend.side != side:
                _befriend(beast, friend)
    settle(me.encounter)


def _goes_over(beast: "Creature", master: "Creature", old_friends: list[Any]) -> bool:
    if beast.gone or "dead" in beast.conditions:
        return True
    company = any(each.up and not each.spec.beast for each in old_friends)
    carried = beast.rider is master or beast.bearer is master or beast.anchor is master
    chance = firmness(beast) if company and not carried else 1.0
    goes = beast.luck() < chance
    beast.record("go_over" if goes else "stay_behind", master, "AN-343", "", {"chance": chance})
    if not goes:
        _part(beast, master)
    return goes


def _part(beast: "Creature", master: "Creature | None") -> None:
    """It is nobody's now, but bears its old master no ill will."""
    if beast.rider:
        beast.rider.unseat_fallen(beast.rider, beast)
    if master:
        beast.end_task("lapsed", "AN-343")
        beast.encounter.control.release(beast)
        beast.orders.master = None
        _befriend(beast, master)


def _befriend(one: "Creature", other: "Creature") -> None:
    for me, friend in ((one, other), (other, one)):
        if friend not in me.loyalty.spares:
            me.loyalty.spares += (friend,)


def break_peace(one: "Creature", other: "Creature") -> None:
    """Two of different sides who have come to blows are foes from now on."""
    if other in one.loyalty.spares or one in other.loyalty.spares:
        for me, friend in ((one, other), (other, one)):
            me.loyalty.spares = tuple([each for each in me.loyalty.spares if each is not friend])
        settle(one.encounter)


# Charm.


def charm(me: "Creature", charmer: "Creature", until: int = 0, rule: str = "AN-345") -> None:
    """It takes the charmer for a friend. Their allies leave a charmed animal alone, so as not to spoil that."""
    if CHARMED in me.conditions:
        me.conditions.end(CHARMED)
    me.record("become", charmer, rule, CHARMED)
    me.record("befriend", charmer, rule)
    me.conditions.add(CHARMED, charmer, until)
    if me.spec.beast:
        me.morale.calm()
        for ally in charmer.kin:
            if ally is not charmer and me in ally.enemies:
                ally.loyalty.spares += (me,)
    settle(me.encounter)


def end_charm(me: "Creature", name: str) -> None:
    charmer = source_of(me, name)
    me.record("condition_ends", None, me.conditions.table.rows[name].rule, name)
    me.conditions.remove(name)
    for ally in charmer.kin if charmer else []:
        if ally not in me.loyalty.spares:
            ally.loyalty.spares = tuple([each for each in ally.loyalty.spares if each is not me])
    settle(me.encounter)


# Domination.


def dominate(me: "Creature", master: "Creature", until: int = 0) -> None:
    """It is on the other's side for now. An animal changes hands, and a person's animals stay as they were."""
    if DOMINATED in me.conditions:
        me.conditions.end(DOMINATED)
    control, loyalty = me.encounter.control, me.loyalty
    loyalty.own_side, loyalty.old_master = me.side, me.handler
    if me.spec.beast:
        if me.rider:
            me.rider.unseat_fallen(me.rider, me)
        strength = me.tie.get("strength", 1)
        control.release(me)
        master.record("take_control", me, "AN-347", DOMINATED)
        control.tie(master, me, DOMINATION, strength)
        me.task, me.orders.master, me.senses.known[master] = None, None, master.place
    else:
        me.record("become", master, "AN-348", DOMINATED)
    for friend in me.kin:
        if friend is not me and not friend.spec.beast and me not in friend.loyalty.spares:
            friend.loyalty.spares += (me,)
    me.conditions.add(DOMINATED, master, until)
    me.side = master.side
    me.morale.calm()
    settle(me.encounter)


def end_domination(me: "Creature", name: str) -> None:
    """It goes back to its own side, and an animal to its own handler."""
    encounter, loyalty = me.encounter, me.loyalty
    never_free = me.handler is not None and me.handler.name == me.spec.handler
    side, old_master = loyalty.own_side or ("wild" if never_free else me.spec.side), loyalty.old_master
    loyalty.own_side, loyalty.old_master = "", None
    me.conditions.remove(name)
    if not me.spec.beast:
        me.record("condition_ends", None, "AN-348", name)
        for beast in me.beasts:
            if beast.task and beast.task.word == "attack" and is_friend(beast, beast.task.target):
                beast.end_task("lapsed", "AN-349")
    elif master := me.handler:
        if me.rider:
            me.rider.unseat_fallen(me.rider, me)
        strength = me.tie["strength"]
        master.record("lose_control", me, "AN-349", DOMINATED)
        encounter.control.release(me)
        me.task, me.orders.master = None, None
        if old_master:
            encounter.control.tie(old_master, me, encounter.hold_on(me)[0], strength)
            me.senses.known[old_master] = old_master.place
    else:
        return  # the rules have broken every hold on it, and have settled its side
    me.side = side
    settle(encounter)


def check_domination(me: "Creature", name: str) -> None:
    """It lasts no longer than whoever dominates it is on their feet (AN-349)."""
    master = source_of(me, name)
    if master and "down" in master.conditions:
        me.conditions.end(name)
    elif master and me.spec.beast and me.handler is not master:
        me.conditions.remove(name)


def beguile(me: "Creature", name: str, source: "Creature", until: int) -> None:
    """Become charmed or dominated, as a scenario means it."""
    if me.up and not me.open_to_charm:
        me.record("shrug_off", source, "AN-345", name)
    elif me.up and source is not me:
        if name == CHARMED:
            charm(me, source, until)
        else:
            dominate(me, source, until)


# Orders.


def settles_order(giver: "Creature", beast: "Creature", task: Task) -> bool:
    """Take or refuse an order on which loyalty leaves nothing to the game's own check, and say whether it did."""
    if not beast.up:
        return False
    charmer, target = source_of(beast, CHARMED), task.target
    if DOMINATED in beast.conditions:
        if beast.handler is giver:
            orders.accept(beast, task, giver, "AN-347", DOMINATED)
        else:
            orders.ignore(beast, task, giver, "AN-347", DOMINATED)
    elif task.word == "attack" and target is not None and target is charmer:
        orders.ignore(beast, task, giver, "AN-346", CHARMED)
    elif task.word == "attack" and giver is charmer and beast.handler is not giver and is_friend(beast, target):
        orders.ignore(beast, task, giver, "AN-346", "own people")
    elif beast.loyalty.estranged and beast.handler is giver:
        orders.ignore(beast, task, giver, "AN-351", "strange shape")
    else:
        return False
    return True
