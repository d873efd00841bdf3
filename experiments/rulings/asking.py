"""What does it do next? Put the question, with no scenario to write."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

from ...model.core.errors import InputError
from ...model.core.names import key, plain
from ...model.core.origins import setting
from ...model.schema.archetypes import TAME
from ..running.batches import read_arguments
from ..scenarios.load import Source, load
from .answers import answers_of
from .moments import TableMoment
from .rulings import Ruling
from .situations import situation_of
from .subjects import HANDLER, Subject, scene_subject, split_settings, subject_of
from .turns import count_turns


def ask(
    animal: str | PathLike[str] | Mapping[str, Any],
    *,
    scene: Source | None = None,
    rules: str | None = None,
    house_rules: str | PathLike[str] | Mapping[str, Any] | None = None,
    knows: str | Sequence[str] | None = None,
    habit: str | None = None,
    personality: str | Sequence[str] | None = None,
    bond: str | None = None,
    age: str | None = None,
    tameness: str | None = None,
    motive: str | None = None,
    skill: int | None = None,
    level: int | None = None,
    task: str | None = None,
    order: str | None = None,
    handler: str | None = None,
    loyalty: str | None = None,
    shape: str | None = None,
    foe: str | Sequence[str] | None = None,
    foe_is: str | None = None,
    distance: float | None = None,
    hp: int | None = None,
    hurt: int | None = None,
    mounted: bool = False,
    tied: bool = False,
    asleep: bool = False,
    height: float | None = None,
    trapped: bool = False,
    hitched: bool = False,
    fire: bool = False,
    near: str | None = None,
    attempt: str | None = None,
    used_to: str | Sequence[str] | None = None,
    settings: Mapping[str, Any] | None = None,
    runs: int = 1000,
    seed: int = 1,
    workers: int | None = None,
) -> Ruling:
    """What an animal does with its next turn. It is a kind, a saved animal, or the name of one in `scene`."""
    chosen, settings = split_settings(settings)
    rules, house_rules = str(chosen["rules"]) if "rules" in chosen else rules, chosen.get("house_rules", house_rules)
    if scene is None:
        subject = subject_of(animal, rules)
    else:
        subject = scene_subject(load(scene, {"rules": rules} if rules else None), str(animal))
    training = {"knows": knows, "habit": habit, "personality": personality, "bond": bond}
    training |= {"age": age, "tameness": tameness, "used_to": used_to}
    flags = {"task": task, "order": order, "handler": handler, "foe": foe, "foe_is": foe_is, "distance": distance}
    flags |= {"hp": hp, "hurt": hurt, "mounted": mounted, "tied": tied, "asleep": asleep, "motive": motive}
    flags |= {"height": height, "trapped": trapped, "near": near, "attempt": attempt}
    flags |= {"hitched": hitched, "fire": fire}
    flags |= {"loyalty": loyalty, "shape": shape}
    subject = subject.under(house_rules).changed(**training, skill=skill, level=level)
    return rule_on(subject, flags, settings, runs, seed, workers, ["rules"] * bool(rules or scene))


def rule_on(
    subject: Subject,
    flags: Mapping[str, Any],
    settings: Mapping[str, Any],
    runs: int,
    seed: int,
    workers: int | None,
    given: Sequence[str] = (),
) -> Ruling:
    runs, seed, workers = read_arguments(runs, seed, workers)
    now = situation_of(flags, subject.system, subject.wild or _sounds_wild(subject, flags))
    moment = TableMoment(subject, now, settings)
    if moment.name not in moment.scenario.scene.specs or moment.scenario.scene.afield:
        raise InputError("A ruling keeps its animal's name, and its map.", where=setting())
    turns = count_turns(moment, runs, seed, workers)
    stated = {
        "house_rules",
        *given,
        *subject.animal,
        *(flag for flag, value in flags.items() if value not in (None, False, [])),
    }
    stated |= {"tameness"} & set(map(key, subject.animal.get("stats") or ()))
    stated |= {"skill"} if subject.system.order_rules.skill in map(key, subject.handler.get("stats") or ()) else set()
    return Ruling(moment, runs, seed, turns.counts.total(), answers_of(moment, turns), stated)


def _sounds_wild(subject: Subject, flags: Mapping[str, Any]) -> bool:
    """A bare kind that is given a motive, is said not to be tame, or is a wild kind that is approached or trapped, has
    no handler unless a flag speaks of one.
    """
    stats = subject.animal.get("stats")
    untamed = isinstance(stats, Mapping) and plain(str(stats.get("tameness", TAME))) != TAME
    approached, kind = bool(flags.get("attempt") or flags.get("trapped")), str(subject.animal.get("kind"))
    untamed |= approached and kind in subject.bestiary and subject.bestiary.profile(kind).tameness != TAME
    own_handler = subject.handler["name"] != HANDLER["name"] if approached else subject.handler != HANDLER
    kept = own_handler or not subject.animal.keys().isdisjoint(("name", "knows", "habit", "bond"))
    of_a_handler = ("task", "order", "mounted", "near", "loyalty", "shape")
    handled = any(map(flags.get, of_a_handler)) or "handler" in str(flags.get("foe_is"))
    return (untamed or bool(flags.get("motive"))) and not (kept or handled)
