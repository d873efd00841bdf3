"""Rename or remove a creature, a thing or a question, and keep all that refers to it in step."""

from collections.abc import Iterable, Iterator, Set
from copy import deepcopy
from typing import Any

from ...model.core import limits
from ...model.core.document import Document
from ...model.core.errors import InputError, KeyPath, pick
from ...model.core.names import key, listed, plain
from ...model.formats.relations import ANCHOR
from ...model.rules.system import RuleSystem
from ...model.schema.forms import Name, read
from .faults import fault_in, mended
from .kinds import kinds_of
from .load import Scenario
from .mentions import Mention, mentions
from .parts import Data, Edit, as_subject, entries, entry_named, get, label, load_of, name_of, pop, put, system_of
from .registry import find_system
from .set_aside import MAP, TRAVEL, partial_scenarios

_LISTS = ("creatures", "things")
_MOST_NAMED = 8


def locate(data: Data, name: str) -> KeyPath:
    """The path of the creature, the thing or else the question that has a name."""
    paths: dict[str, KeyPath] = {}
    for section in _LISTS:
        for number, entry in enumerate(entries(data, section)):
            paths.setdefault(name_of(entry), (section, number))
    for question in _questions(data):
        paths.setdefault(question, ("questions", question))
    return pick(name, paths, "a creature, a thing or a question of this scene")


def rename(data: Data, at: KeyPath, name: str) -> Edit:
    """`at` is the path of a creature, a thing or a question."""
    if not plain(name):
        raise InputError("It needs a name.", at)
    data, name = deepcopy(data), read(Name, name, ("name",))
    if at[0] == "questions":
        return _rename_question(data, str(at[1]), name)
    entry = _entry(data, at)
    old, others = name_of(entry), _names_apart_from(data, entry)
    names = dict(zip(_names(entry, old), _names(entry, name), strict=True))
    taken = (others | _carried(data) | _sides_in_use(data)) - set(map(plain, names))
    if clash := next((new for new in names.values() if plain(new) in taken and old), None):
        raise InputError(f"Something in this scene is called {clash!r} already. Choose another name.", (*at, "name"))
    put(entry, "name", name)
    if not old or plain(old) in others:  # what names it may mean its twin
        return Edit(data, [])
    spellings = {plain(each): new for each, new in names.items()}
    changed = []
    for scene, system in _versions(data):
        found = _meant(mentions(scene, system, set(names)), data)
        for mention in reversed(found):
            _respell(scene, mention, spellings[plain(mention.name)])
        if scene is data:
            changed = _labels(data, (mention.at for mention in found))
        elif twin := entry_named(entries(scene, *_LISTS), old):
            put(twin, "name", name)
    return Edit(data, [f"{old} is now {name} in {_some(changed)} too."] if changed else [])


def remove(data: Data, at: KeyPath) -> Edit:
    """`at` is the path of a creature, a thing or a question."""
    before, data = data, deepcopy(data)
    entry, effects = _entry(data, at), list[str]()
    names: set[str] = set()
    questions = {str(at[1])} if at[0] == "questions" else set()
    if not questions:
        had = _names_apart_from(data, None) | _sides(data)
        effects += _keep_places(data, entry)
        effects += _provide_for_others(data, entry)
        del get(data, at[0])[at[1]]
        names = had - _names_apart_from(data, None) - _sides(data)
        effects += _pass_the_turn(data, names)
    for scene, system in _versions(data):
        for section in _LISTS if scene is not data else ():
            if own := entries(scene, section):
                put(scene, section, [each for each in own if plain(name_of(each)) not in names])
        dropped = _drop_mentions(scene, system, names, questions, data)
        effects += dropped if scene is data else []
    return mended(before, Edit(data, effects))


def _entry(data: Data, at: KeyPath) -> Any:
    entry = get(data, *at) if len(at) == 2 and at[0] in (*_LISTS, "questions") else None
    if entry is None or not (isinstance(entry, dict) or at[0] == "questions"):
        raise InputError("There is no creature, thing or question there.", at)
    return entry


def _rename_question(data: Data, old: str, name: str) -> Edit:
    questions = _questions(data)
    if any(plain(each) == plain(name) for each in questions if each != old):
        raise InputError(f"Another question is called {name!r}. Choose another name.", ("questions", old))
    changed = []
    for scene, system in _versions(data):
        found = mentions(scene, system, set(), {old})
        changed += _labels(scene, (mention.at for mention in found)) if scene is data else []
        for mention in found:
            _respell(scene, mention, name)
        if old in _questions(scene) and name not in _questions(scene):
            _rekey(_questions(scene), old, name)
    return Edit(data, [f"The question has its new name in {_some(changed)} too."] if changed else [])


def _versions(data: Data) -> Iterator[tuple[Data, RuleSystem]]:
    """The scenario and all that it has set aside, each with the rules that it is written for."""
    yield data, system_of(data)
    for name, scene in partial_scenarios(data):
        yield scene, system_of(data) if name in (MAP, TRAVEL) else find_system(name).system


def _questions(data: Data) -> Data:
    return questions if isinstance(questions := get(data, "questions"), dict) else {}


def _names(entry: Data, name: str) -> list[str]:
    """Its own, and those of its members if it is a group."""
    count = str(get(entry, "count"))
    members = min(int(count[:9]), limits.CREATURES) if count.isdecimal() else 0
    return [name, *(f"{name} {number}" for number in range(1, members + 1))]


def _names_apart_from(data: Data, entry: Data | None) -> set[str]:
    others = [each for each in entries(data, *_LISTS) if each is not entry]
    groups = (str(group) for each in entries(data, "creatures") if (group := get(each, "group")))
    return set(map(plain, (*(name for each in others for name in _names(each, name_of(each))), *groups)))


def _carried(data: Data) -> set[str]:
    return {plain(name) for entry in entries(data, "creatures") for name in load_of(entry)}


def _sides(data: Data) -> set[str]:
    return {plain(str(side)) for entry in entries(data, "creatures") if (side := get(entry, "side"))}


def _sides_in_use(data: Data) -> set[str]:
    """The sides that something names. A creature of that name would be meant instead."""
    found = mentions(deepcopy(data), system_of(data), _sides(data))
    return {plain(mention.name) for mention in found}


def _meant(found: list[Mention], data: Data) -> list[Mention]:
    """Less those that name a kind, as `for: [wolf]` does though a wolf is called Wolf."""
    kinds = kinds_of(data) if any(mention.mark.or_kind for mention in found) else ()
    return [mention for mention in found if not (mention.mark.or_kind and mention.name in kinds)]


def _respell(data: Data, mention: Mention, name: str) -> None:
    holder, last, (start, end) = get(data, *mention.at[:-1]), mention.at[-1], mention.span
    text = str(last if mention.in_key else holder[last])
    text = f"{text[:start]}{name}{text[end:]}"
    if mention.in_key:
        _rekey(holder, str(last), text)
    else:
        holder[last] = text


def _rekey(mapping: Data, old: str, new: str) -> None:
    """It keeps its place in the order."""
    items = [(new if name == old else name, value) for name, value in mapping.items()]
    mapping.clear()
    mapping.update(items)


def _keep_places(data: Data, entry: Data) -> list[str]:
    """Whatever was placed from the entry stays where it is."""
    found = mentions(data, system_of(data), set(_names(entry, name_of(entry))))
    paths = [mention.at[:2] for mention in found if mention.mark is ANCHOR and get(data, *mention.at[:2]) is not entry]
    if not paths or fault_in(data):
        return []
    scene, effects = Scenario(Document("scene", deepcopy(data))).scene, []
    places = {spec.form.name: spec.place for spec in reversed(list(scene.specs.values()))}
    places |= {prop.name: prop.place for prop in scene.props}
    for other in (get(data, *path) for path in paths):
        place = pick(name_of(other), places, "placed")
        put(other, "at", [place.x, place.y])
        effects.append(f"{name_of(other)} was placed from {name_of(entry)}, and stays at {place}.")
    return effects


def _provide_for_others(data: Data, entry: Data) -> Iterator[str]:
    """Whoever took their side or their place from the creature keeps it, and what it carried is put down."""
    creatures, names = entries(data, "creatures"), set(map(plain, _names(entry, name_of(entry))))
    mount, handler = (entry_named(creatures, get(entry, tie)) for tie in ("rides", "handler"))
    place, side = get(entry, "at"), get(entry, "side") or get(handler, "side")
    cell = place or get(mount, "at") or get(handler, "at")
    team = get(entry, "hitched")
    team = [team] if isinstance(team, str) else team
    for other in creatures:
        handled, rider = (plain(str(get(other, tie))) in names for tie in ("handler", "rides"))
        if handled and side and not get(other, "side"):
            put(other, "side", side)
        if (handled or rider) and cell and not get(other, "at") and not get(other, "rides" if handled else "at"):
            put(other, "at", deepcopy(place) if place and rider and team is None else _around(cell))
        elif cell and plain(name_of(other)) in map(plain, map(str, team or ())) and not get(other, "at"):
            put(other, "at", _around(cell))
    for name in load_of(entry):
        thing = entry_named(entries(data, "things"), name)
        if thing is None:
            put(data, "things", [*(get(data, "things") or ()), thing := {"name": name}])
        if cell and not get(thing, "at"):
            put(thing, "at", deepcopy(get(cell, "from") or cell))
        yield f"What {name_of(entry)} carried is left there: {name}."


def _around(cell: Any) -> Any:
    """A region beside a cell, so that several can start there."""
    if not isinstance(cell, list) or not all(str(each).isdecimal() for each in cell):
        return deepcopy(cell)
    return {"from": [max(0, int(each) - 2) for each in cell], "to": [int(each) for each in cell]}


def _pass_the_turn(data: Data, names: Set[str]) -> Iterator[str]:
    now = get(data, "now")
    if not isinstance(now, dict) or (turn := plain(str(get(now, "turn")))) not in names:
        return
    order = get(now, "order") or [name_of(entry) for entry in entries(data, "creatures")]
    plains = [plain(str(name)) for name in order]
    done = {*names, *(plain(str(name)) for name in get(now, "acted") or ())}
    later = order[plains.index(turn) + 1 :] if turn in plains and get(now, "acted") is None else order
    if following := next((name for name in later if plain(str(name)) not in done), None):
        put(now, "turn", following)
        yield f"It is now {following}'s turn."
    else:
        put(now, "round", round := int(get(now, "round") or 1) + 1)
        pop(now, "turn")
        pop(now, "acted")
        yield f"Round {round} is about to begin."


def _drop_mentions(scene: Data, system: RuleSystem, names: Set[str], questions: Set[str], data: Data) -> list[str]:
    """A question that goes takes with it whatever named that in turn."""
    effects: list[str] = []
    for name in questions:
        _questions(scene).pop(name, None)
    while names or questions:
        found = _meant(mentions(scene, system, names, questions), data)
        absent = _labels(scene, (mention.at for mention in found if mention.mark.may_be_absent))
        parts = list(dict.fromkeys(mention.part for mention in found if not mention.mark.may_be_absent))
        effects += [f"{as_subject(each)} is removed too." for each in _labels(scene, parts, remembered=False)]
        effects += [f"{as_subject(each)} stays, though it names somebody who is gone." for each in absent]
        for *path, last in sorted(
            parts, key=lambda part: [(isinstance(each, str), each) for each in part], reverse=True
        ):
            del get(scene, *path)[last]
        names, questions = set(), {str(part[1]) for part in parts if key(part[0]) == "questions" and len(part) == 2}
    return effects


def _labels(data: Data, paths: Iterable[KeyPath], remembered: bool = True) -> list[str]:
    """All that a moment remembers counts as one part, or as none."""

    def told(at: KeyPath) -> str:
        if "now" in map(key, at[:3:2]):
            return "what is remembered of the fight" if remembered else ""
        if key(at[0]) == "turn_order":
            return "the turn order" if remembered else f"{get(data, *at)}'s place in the turn order"
        if not remembered and at[-2:-1] == ("who",):
            return f"{get(data, *at)}'s place in {label(data, at)}"
        return label(data, at[:3] if remembered and key(at[0]) in _LISTS else at)

    return list(filter(None, dict.fromkeys(map(told, paths))))


def _some(labels: list[str]) -> str:
    more = len(labels) - _MOST_NAMED
    return listed([*labels[:_MOST_NAMED], f"{more} other places"] if more > 1 else labels)
