"""Open a scene or a plan, and write one as text. Nothing here takes a path from the page."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ...experiments.library.autosave import reopen
from ...experiments.library.keeping import self_contained
from ...experiments.library.store import Library
from ...experiments.scenarios.examples import EXAMPLES, example_file
from ...experiments.scenarios.load import Scenario, load
from ...experiments.scenarios.merge import alike, merge
from ...experiments.scenarios.parts import get, system_of
from ...experiments.scenarios.rewrite import data_in, rewrite
from ...experiments.scenarios.sources import A_SCENE, find_source, with_files
from ...experiments.scenarios.write import as_yaml
from ...model.core import limits
from ...model.core.document import Document, read_text
from ...model.core.errors import InputError, Stopped, pick
from ...model.core.home import PLAN, SCENE, name_of
from ...model.core.reading import check_size
from ...model.core.text import as_text
from . import Json, Tell
from .documents import content_of, scenario_of, tidied
from .plans import tidied_plan

_LISTS, _MAPPINGS = ("creatures", "things", "script"), ("map", "afield", "now", "options", "questions", "bestiary")


def held_scene(data: Any) -> Json:
    """A scenario's data as the page holds it. It may have any fault that the page's forms can show."""
    lists, mappings = [get(data, name) or [] for name in _LISTS], [get(data, name) or {} for name in _MAPPINGS]
    listed = all(isinstance(each, list) and all(isinstance(item, dict) for item in each) for each in lists)
    if not (isinstance(data, dict) and listed and all(isinstance(each, dict) for each in mappings)):
        Scenario(Document("scene", data))  # which names the place
        raise InputError("It holds no scenario.")
    scene = tidied(data, system_of(data).name)
    return scene | {"creatures": scene.get("creatures", [])}


_HELD: dict[str, Callable[[Any], Json]] = {SCENE: held_scene, PLAN: tidied_plan}


def text_of(kind: str, data: Json, source: str) -> str:
    """The text of its file. `source` is the text that it was opened from, whose comments and order are kept."""
    if not source:
        return as_yaml(data)
    opened = written = data_in(source)
    with suppress(InputError):
        opened = _HELD[kind](with_files(Document(kind, written).copy(), None).data)
    return rewrite(source, merge(opened, data, written))


def write_text(request: Json, tell: Tell) -> None:
    tell({"text": text_of(request.get("kind", SCENE), request["data"], request.get("source", ""))})


def checked_scene(text: str, name: str) -> Json:
    document = with_files(read_text(text, name), None)
    if not isinstance(document.data, dict):
        raise InputError("It holds no scenario.", where=name)
    return _titled(Scenario(document))


def _titled(scenario: Scenario) -> Json:
    return {"title": scenario.title} | held_scene(scenario.document.data)


def open_scene(request: Json, tell: Tell) -> None:
    """An `example`, a `scene`, some `text`, a file's `bytes`, or what is `kept` under a name."""
    name = str(request.get("name", "scene"))
    if "kept" in request:
        return tell(_reopened(request.get("kind", SCENE), str(request["kept"])))
    if "scene" in request:
        return tell({"data": _titled(scenario_of(request)), "source": ""})
    if "example" in request:
        text = example_file(name := str(request["example"])).read_text(encoding="utf-8")
        return tell({"data": checked_scene(text, name), "source": text, "example": name})
    scene = checked_scene(text := _text_sent(request, name), name)
    try:
        entry = Library().add(SCENE, scene["title"], text)
    except Stopped:  # the page will try to save it, and say why it cannot
        return tell({"data": scene, "source": text})
    answer = _reopened(SCENE, entry.name)
    return tell(answer | ({"data": scene} if "data" in answer else {}))


def read_plan(request: Json, tell: Tell) -> None:
    tell({"data": _plan_in(str(request["text"]), "plan")})


def open_plan(request: Json, tell: Tell) -> None:
    """A file's `bytes`, which are copied to the library."""
    name = str(request["name"])
    plan = {"title": name.rpartition(".")[0] or name} | _plan_in(text := _text_sent(request, name), name)
    try:
        entry = Library().add(PLAN, plan["title"], text)
    except Stopped:  # the page will try to save it, and say why it cannot
        return tell({"data": plan, "source": text})
    return tell(_reopened(PLAN, entry.name))


def _text_sent(request: Json, name: str) -> str:
    content = content_of(request)
    check_size(len(content), limits.FILE_BYTES, name)
    return as_text(content, name)


def _plan_in(text: str, name: str) -> Json:
    document = with_files(read_text(text, name), None)
    with document.blamed():
        return tidied_plan(document.data)


def opening_request(scenario: str) -> Json:
    """For a scenario that is named on the command line. A file is copied to the library, and is never written to."""
    file, folder = find_source(scenario, EXAMPLES, A_SCENE, SCENE)
    if folder is None:
        return {"example": file.stem} if file in EXAMPLES.values() else {"kept": name_of(file)}
    loaded = load(scenario)
    entry = Library().add(SCENE, loaded.title, self_contained(file))
    return {"kept": entry.name, "notes": loaded.document.notes}


def _reopened(kind: str, name: str) -> Json:
    """With `data` if the file now says something other than the `state` in which it was left."""
    hold, kept = pick(kind, _HELD, "something that can be edited"), reopen(Library(), kind, name)
    answer: Json = {"file": {"name": kept.name, "version": kept.version}, "state": kept.state}
    try:
        document = read_text(kept.text, kept.name)
        whole = with_files(document.copy(), None)
        if kept.in_step and alike(whole.data, document.data):
            return answer
        with whole.blamed():
            return answer | {"data": {"title": kept.name} | hold(whole.data), "source": kept.text}
    except InputError as error:
        return answer if kept.in_step else answer | {"unread": {"text": kept.text, "fault": str(error)}}
