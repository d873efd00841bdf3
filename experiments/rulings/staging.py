"""Write a moment as an ordinary scenario, one round long, that ends with the animal's turn.

Foes go first, and do only what the situation says, so that nothing but the dice stands between it and the answer.
"""

from typing import TYPE_CHECKING, Any

from ...model.core.errors import InputError
from ...model.core.names import key
from ...model.core.origins import Argument
from ...model.scene.approaches import OFFERS, TRAPPED
from ...model.scene.aversions import is_undead
from ...model.schema.forms import read
from . import loyalties
from . import situations as at
from .grounds import OpenGround, lay_out
from .situations import aimed

if TYPE_CHECKING:
    from .moments import TableMoment

PACK, YOUNG, MEAL = "pack", "Its young", "its food"
TREAT = "food"
CART = "cart"
QUESTIONS = {"attacks": "attack", "flees": "flee", "moves": "move", "gives warning": "warn"}
_OF_THE_WILD = {
    "watches": "watch",
    "withdraws": "withdraw",
    "threatens": "threaten",
    "bluffs": "bluff",
    "stalks": "stalk",
}
_TACTICS = {
    at.FLEEING: "flee",
    at.HIDING: "sneak",
    at.SHOUTING: "stand",
    at.BACKING_AWAY: "back away",
    at.PLAYING_DEAD: "play dead",
}


def written(moment: "TableMoment") -> dict[str, Any]:
    now, subject = moment.now, moment.subject
    stats = read(dict[str, Any], subject.animal.get("stats") or {}, ("creatures", 0, "stats"))
    build = {name: figure for name, figure in stats.items() if key(name) in ("size", "speed", "fly", "swim")}
    body = moment.kind.with_stats(build, ("creatures", 0, "stats"))
    keeper = subject.bestiary.profile(str(subject.handler["kind"]))
    ground = lay_out(
        subject.system.measure, body, keeper, list(moment.foes.values()), moment.cells, now, moment.out_of_reach()
    )
    people = [] if now.handler == at.NOBODY else [_handler(moment, ground)]
    division = loyalties.DIVISIONS.get(now.loyalty or "")
    others = loyalties.bystanders(division, keeper.kind, ground.handler) if division else []
    options = dict(subject.setting.get("options") or {})
    if now.mounted and "auto_orders" in subject.system.catalogue.options:
        options["auto_orders"] = False
    tasks = [now.task, now.order, *(word for word in moment.attempts if word in subject.system.tasks)]
    objects = [aimed(typed, subject.system, "task")[1] for typed in tasks if typed]
    unseen = now.foe_is in (at.HIDING, *at.IN_PEACE) or now.asleep or now.handler == at.ASLEEP
    questions = QUESTIONS | (_OF_THE_WILD if now.handler == at.NOBODY else {})
    things: list[dict[str, Any]] = [{"name": PACK, "at": ground.spot}] * (PACK in objects)
    things += [{"name": MEAL, "at": ground.stake, "food": "anything", "weight": 50}] * (moment.motive == at.FOOD)
    things += [{"name": TREAT, "food": "anything"}] * (now.attempt == "offer")
    if now.hitched:
        things.append({"name": CART, "at": ground.ahead, "hitched": [moment.name]})
        questions |= {"bolts with the cart": "bolt"}
    questions |= {"balks": "balk"} if now.near or now.fire else {}
    questions |= {"the approach works": "give_in"} if now.attempt else {}
    creatures = [_animal(moment, ground), *people, *_foes(moment, ground), *_young(moment, ground)]
    creatures += _undead(moment, ground)
    if now.attempt == "offer":
        creatures[1]["carries"] = [TREAT]
    parts = {
        "title": f"What does {moment.name} do?"[:200],
        **subject.setting,
        "options": options,
        "rounds": 1,
        "combat": bool(moment.foes) and not unseen,
        "turn_order": [
            *moment.foes,
            *(each["name"] for each in others),
            *(each["name"] for each in people),
            *[moment.name] * (moment.motive == at.YOUNG and not people),
        ],
        "map": ground.map,
        "creatures": creatures + others,
        "things": things,
        "script": _script(moment, ground),
        "questions": {name: {"who": moment.name, "did": did} | _given(moment) for name, did in questions.items()},
    }
    return {name: part for name, part in parts.items() if part not in ([], {}, None)}


def _animal(moment: "TableMoment", ground: OpenGround) -> dict[str, Any]:
    now, own = moment.now, moment.subject.animal
    state = read(dict[str, Any], own.get("now") or {}, ("creatures", 0, "now"))
    state |= ({} if now.hp is None else {"hp": now.hp}) | ({"asleep": True} if now.asleep else {})
    state |= {"height": now.height} if now.height else {}
    state |= {"conditions": [TRAPPED]} if now.trapped else {}
    entry = {"name": moment.name, "kind": moment.kind.kind} | {k: v for k, v in own.items() if k not in ("name", "now")}
    entry |= {"side": "wild"} if now.handler == at.NOBODY else {"handler": moment.handler}
    entry |= {"at": ground.animal} | ({"now": state} if state else {})
    if motive := moment.motive:
        stakes = {at.YOUNG: YOUNG, at.FOOD: MEAL, at.DEN: ground.stake}
        entry["motive"] = {motive: stakes[motive]} if motive in stakes else motive
    entry |= {"task": _task(moment, now.task, ground)} if now.task else {}
    entry |= {"led_by": moment.handler} if now.near and now.handler == at.PRESENT and not now.mounted else {}
    return entry | ({"tied": list(ground.animal)} if now.tied else {})


def _young(moment: "TableMoment", ground: OpenGround) -> list[dict[str, Any]]:
    side = "wild" if moment.now.handler == at.NOBODY else "party"
    cub = {"name": YOUNG, "kind": moment.kind.kind, "age": "young", "side": side, "at": ground.stake}
    return [cub] if moment.motive == at.YOUNG else []


def _undead(moment: "TableMoment", ground: OpenGround) -> list[dict[str, Any]]:
    if moment.now.near != "undead":
        return []
    kinds = sorted((each for each in moment.subject.bestiary if is_undead(each)), key=lambda each: abs(each.bulk))
    if not kinds:
        raise InputError(f"The {moment.subject.system.name} bestiary has no undead.", where=Argument("near"))
    return [{"name": "The undead", "kind": kinds[0].kind, "side": "neutral", "at": ground.beyond, "tactic": "idle"}]


def _handler(moment: "TableMoment", ground: OpenGround) -> dict[str, Any]:
    """A handler on foot stays where they are put, and a rider is left to fight."""
    entry = {**moment.subject.handler, "name": moment.handler, "side": "party"}
    entry |= {"rides": moment.name} if moment.now.mounted else {"at": ground.handler, "tactic": "idle"}
    if moment.now.hitched and moment.now.handler not in (at.FAR, at.ABSENT):
        entry = {name: value for name, value in entry.items() if name != "at"} | {"rides": CART}
    return entry | ({"now": {"asleep": True}} if moment.now.handler == at.ASLEEP else {})


def _foes(moment: "TableMoment", ground: OpenGround) -> list[dict[str, Any]]:
    state = moment.now.foe_is
    first = {"tactic": _TACTICS.get(state, "idle")} | ({"side": "neutral"} if state in at.IN_PEACE else {})
    entries = [
        {"name": name, "kind": profile.kind, "side": "foes", "at": place, "tactic": "idle"}
        for (name, profile), place in zip(moment.foes.items(), ground.foes, strict=True)
    ]
    if entries:
        entries[0] |= first | ({"at": ground.approach} if _walks_up(moment) else {})
    if entries and moment.now.handler == at.NOBODY and (stats := moment.subject.handler.get("stats")):
        entries[0] |= {"stats": stats} if next(iter(moment.foes.values())).person else {}
    return entries


def _walks_up(moment: "TableMoment") -> bool:
    """One who only stood there would make no sound to wake a sleeper."""
    return moment.now.asleep and moment.now.foe_is in (at.HOSTILE, at.PEACEFUL)


def _script(moment: "TableMoment", ground: OpenGround) -> list[dict[str, Any]]:
    now, lines = moment.now, list[dict[str, Any]]()
    foe = next(iter(moment.foes), None)
    if now.handler not in (at.PRESENT, at.ASLEEP, at.FAR, at.ABSENT, at.NOBODY):
        lines.append({"who": moment.handler, "becomes": now.handler})
    if now.shape:
        lines.append({"who": moment.handler, "shape": now.shape})
    if now.loyalty:
        names = {loyalties.IT: moment.name, loyalties.HANDLER: moment.handler, loyalties.FOE: foe}
        lines += loyalties.lines_of(loyalties.DIVISIONS[now.loyalty], names)
    if now.hurt:
        lines.append({"who": moment.name, "takes": now.hurt})
    if foe and now.foe_is == at.FALLEN:
        lines.append({"who": foe, "becomes": "unconscious"})
    elif foe and now.foe_is in (at.HELD, at.HOLDING):
        victim, holder = (foe, moment.name) if now.foe_is == at.HELD else (moment.name, foe)
        lines.append({"who": victim, "becomes": "grappled", "by": holder})
    elif foe and now.foe_is in (at.AT_IT, at.AT_HANDLER):
        lines.append({"who": foe, "attacks": moment.name if now.foe_is == at.AT_IT else moment.handler})
    elif foe and (now.foe_is == at.HIDING or _walks_up(moment)):
        lines.append({"who": foe, "goes": list(ground.foes[0])})
    for word in filter(None, (now.order, *moment.attempts)):
        own_line = word in moment.subject.system.script_verbs
        deed = {word: moment.name} if own_line else {"tells": moment.name, "to": _task(moment, word, ground)}
        lines.append({"who": moment.handler, **deed})
    if now.attempt:
        if now.handler == at.NOBODY and not moment.foes[str(foe)].person:
            raise InputError("Only a person can approach an animal. Leave it out.", where=Argument("foe"))
        verb, who = at.ATTEMPTS[now.attempt], foe if now.handler == at.NOBODY else moment.handler
        lines.append({"who": who} | ({verb: TREAT, "to": moment.name} if verb == OFFERS else {verb: moment.name}))
    if now.near:
        lines.append({"who": moment.handler if now.mounted else moment.name, "goes": ground.ahead})
    return [{"round": 1, **line} for line in lines]


def _task(moment: "TableMoment", typed: str, ground: OpenGround) -> Any:
    word, named = aimed(typed, moment.subject.system, "task")
    objects = {"foe": next(iter(moment.foes), None), "handler": moment.handler, PACK: PACK, "spot": list(ground.spot)}
    return {word: objects[named]} if named else word


def _given(moment: "TableMoment") -> dict[str, Any]:
    """The flags say what the foe's attack has done, so runs in which it does more are not counted."""
    foe = next(iter(moment.foes), None)
    if moment.now.foe_is == at.AT_IT:
        return {"given": {"not": {"who": foe, "did": "hit", "target": moment.name}}}
    struck = moment.now.foe_is == at.AT_HANDLER or moment.now.loyalty == "friend strikes"
    if struck and moment.now.handler not in ("unconscious", "dead"):
        return {"given": {"not": {"who": moment.handler, "did": "fall"}}}
    return {}
