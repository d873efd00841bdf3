"""Start a scene from a common situation, with the animal and the game of one's choice."""

from collections.abc import Mapping
from copy import deepcopy
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from ...model.core.document import Document, normal_path
from ...model.core.errors import InputError, KeyPath, pick
from ...model.core.names import plain
from ...model.core.origins import Argument, Origin
from ...model.core.package_data import read_data
from ...model.schema.profile import Profile
from ..scenarios.convert import drop_refused
from ..scenarios.load import Scenario, scenario_from
from ..scenarios.parts import Data, entry_named
from ..scenarios.renaming import locate, rename
from ..scenarios.values import as_written
from .subjects import HANDLER, Subject, split_settings, subject_of

_ANIMAL, _FOE = "Animal", "Foe"
_OF_A_KEPT_ANIMAL = ("knows", "habit", "bond", "purpose", "treatment")
"""Keys that mean nothing once it has no handler."""


class Start(NamedTuple):
    name: str
    title: str
    about: str
    animal: str
    scene: Data
    foe: str | None = None


def starts() -> dict[str, Start]:
    """The situations that a scene can start from."""
    return {name: Start(name, **each) for name, each in read_data(Path(__file__).with_name("starts.yaml")).items()}


def start(
    situation: str,
    animal: str | PathLike[str] | Mapping[str, Any] | None = None,
    *,
    rules: str | None = None,
    foe: str | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Scenario:
    """A whole scene, with its questions, for `forecast` or `run`.

    `animal` is a kind, a kept animal's name, or a saved animal's file.
    """
    chosen = pick(situation, starts(), "a situation to start from")
    game, settings = split_settings(settings)
    subject = subject_of(animal or chosen.animal, str(game["rules"]) if "rules" in game else rules)
    return scene_for(chosen, subject.under(game.get("house_rules")), foe, settings)


def scene_for(chosen: Start, subject: Subject, foe: str | None, settings: Mapping[str, Any]) -> Scenario:
    if foe and not chosen.foe:
        raise InputError("There is no foe in this situation. Leave it out.", where=Argument("foe"))
    setting = {name: value for name, value in subject.setting.items() if value}
    data = {"title": chosen.title, **setting, **deepcopy(chosen.scene)}
    origins: dict[KeyPath, Origin] = {at: where for at, where in subject.origins.items() if at[0] != "creatures"}
    kind = subject.bestiary.handled(_kind(subject, str(subject.animal.get("kind")), "kind").kind)
    if not kind.bestial:
        raise InputError(f"The {kind.kind} is not an animal.", where=Argument("kind"))
    _fill_in_animal(data, subject, kind)
    names = {_ANIMAL: subject.own_name or kind.kind.capitalize()}
    if entry := entry_named(data["creatures"], _FOE):
        entry["kind"] = _kind(subject, foe or str(chosen.foe), "foe").kind
        names[_FOE] = (foe or str(chosen.foe)).strip().capitalize()
    if entry := entry_named(data["creatures"], HANDLER["name"]):
        entry |= {name: value for name, value in subject.handler.items() if name != "name" and value}
        names[HANDLER["name"]] = str(subject.handler["name"])
    for old, new in names.items():
        others = {plain(each["name"]) for each in (*data["creatures"], *data.get("things", ())) if each["name"] != old}
        data = rename(data, locate(data, old), f"Other {new.lower()}" if plain(new) in others else new).data
    data["title"] = f"{chosen.title}: {subject.own_name or kind.kind}"[:200]
    data["creatures"] = [{"name": each["name"], "kind": each["kind"]} | each for each in data["creatures"]]
    document = Document(chosen.name, as_written(data), origins, notes=list(subject.notes))
    return drop_refused(document, lambda: _loaded(document, settings), document.notes, "is left out")


def _loaded(document: Document, settings: Mapping[str, Any]) -> Scenario:
    """Settings may mend a fault, as an option that allows a large pet does."""
    try:
        return scenario_from(document, settings)
    except InputError as error:
        if isinstance(error.origin, Argument) or normal_path(error.at)[:1] == ("house_rules",):
            raise InputError(error.message, where=error.origin) from None  # with no path, so that it is not dropped
        raise


def _kind(subject: Subject, kind: str, argument: str) -> Profile:
    try:
        profile: Profile = subject.bestiary.profile(kind)
    except InputError as error:
        raise InputError(error.message, where=error.origin or Argument(argument)) from None
    if profile.only_swims:
        raise InputError(f"The {profile.kind} can only swim, and this situation is on land.", where=Argument(argument))
    return profile


def _fill_in_animal(data: Data, subject: Subject, kind: Profile) -> None:
    entry = entry_named(data["creatures"], _ANIMAL) or {}
    left_out = ("name", *(() if "handler" in entry else _OF_A_KEPT_ANIMAL))
    entry |= {name: value for name, value in subject.animal.items() if name not in left_out} | {"kind": kind.kind}
