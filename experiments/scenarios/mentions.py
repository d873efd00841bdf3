"""Find where a scenario's data mentions some names, by the marks on its forms. The scenario may have faults."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import cache
from inspect import isclass
from typing import Any, NamedTuple, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from ...model.core.errors import KeyPath
from ...model.core.names import key, plain
from ...model.core.references import NAME, Holds, Refers
from ...model.formats.scenario import ScenarioForm
from ...model.loading.moment import PastForm
from ...model.loading.questions import QuestionForm
from ...model.rules.system import RuleSystem
from ...model.schema.forms import Listed, comma_items
from ...model.schema.house_rules import HouseBranchForm, HouseForm
from ...model.snapshots.saved import Saved
from .parts import get

_LONGEST_PHRASE = 1000


class Mention(NamedTuple):
    at: KeyPath
    """The path of the text, with its keys as the data spells them."""
    span: tuple[int, int]
    name: str
    part: KeyPath
    """What cannot stand without the name: an item of a list, a key, or a whole script line or question."""
    mark: Refers
    in_key: bool = False


class Marked(NamedTuple):
    """What a field's annotation says."""

    mark: Refers | Holds | None
    form: type[BaseModel] | None
    many: bool
    """Whether it is a list or a mapping of them."""
    commas: bool
    """Whether its list may be typed as `a, b`."""


def mentions(data: Any, system: RuleSystem, names: Set[str], questions: Set[str] = frozenset()) -> list[Mention]:
    """Of creatures and things, and of questions. A list typed as `a, b` that has one is split in place."""
    search = _Search(forms_of(system), set(map(plain, names)), set(map(plain, questions)))
    return list(search.form(data, ScenarioForm, (), None))


def forms_of(system: RuleSystem) -> dict[str, type[BaseModel]]:
    """The form that each `Holds` stands for."""
    return {
        "creature": system.form,
        "moment": system.snapshotter.form,
        "past event": PastForm,
        "question": QuestionForm,
        "house rules": HouseForm,
        "branch": HouseBranchForm,
    }


@cache
def marks_of(form: type[BaseModel]) -> dict[str, Marked]:
    return {field.alias or name: _marked(field) for name, field in form.model_fields.items()}


def annotation_parts(field: FieldInfo) -> list[Any]:
    """Every type and mark in a field's annotation, outermost first."""
    parts = [*field.metadata, field.annotation]
    for part in parts:
        parts += get_args(part)
    return parts


def _marked(field: FieldInfo) -> Marked:
    parts = annotation_parts(field)
    marks = [part.kind.refers if isinstance(part, Saved) else part for part in parts]
    origins: list[Any] = list(map(get_origin, parts))
    return Marked(
        next((mark for mark in marks if isinstance(mark, Refers | Holds)), None),
        next((part for part in parts if isclass(part) and issubclass(part, BaseModel)), None),
        any(origin in (list, tuple, dict) for origin in origins),
        any(part is Listed for part in parts),
    )


@dataclass
class _Search:
    """`whole` is the script line, question or other record that is being searched, which stands or falls as one."""

    forms: dict[str, type[BaseModel]]
    names: set[str]
    questions: set[str]

    def form(self, data: Any, form: type[BaseModel], at: KeyPath, whole: KeyPath | None) -> Iterator[Mention]:
        for name in list(data) if isinstance(data, dict) else ():
            if (field := marks_of(form).get(key(name))) is None:
                continue
            if isinstance(field.mark, Refers):
                if get(data, field.mark.unless) is not None and not isinstance(data[name], dict):
                    continue
                if field.commas and isinstance(data[name], str):
                    items = comma_items(data[name])
                    data[name] = items if any(self.field(items, field.mark, at, whole)) else data[name]
                yield from self.field(data[name], field.mark, (*at, name), whole)
            elif inner := self.forms[field.mark.form] if field.mark else field.form:
                search = self.question if inner is QuestionForm else self.form
                if not field.many:
                    yield from search(data[name], inner, (*at, name), whole)
                    continue
                records = key(name) not in ("creatures", "things")
                for place, item in _items(data[name]):
                    here = (*at, name, place)
                    yield from search(item, inner, here, whole or (here if records else None))

    def question(self, data: Any, form: type[BaseModel], at: KeyPath, whole: KeyPath | None) -> Iterator[Mention]:
        if isinstance(data, list):
            for number, each in enumerate(data):
                yield from self.question(each, form, (*at, number), whole)
        elif isinstance(data, dict):
            yield from self.form(data, form, at, whole)
        elif data is not None and plain(name := str(data)) in self.questions:
            yield Mention(at, (0, len(name)), name, whole or at, NAME)

    def field(self, value: Any, mark: Refers, at: KeyPath, whole: KeyPath | None) -> Iterator[Mention]:
        places = mark.within.split(" or ")
        if "value" in places and isinstance(value, list):
            found = [each for n, item in enumerate(value) for each in self.text(item, mark, (*at, n), (*at, n))]
            emptied = len({each.at for each in found}) == len(value)
            yield from (each._replace(part=whole) if whole and emptied else each for each in found)
        elif "value" in places:
            yield from self.text(value, mark, at, whole or at)
        for name, each in value.items() if isinstance(value, dict) else ():
            if "values" in places:
                yield from self.text(each, mark, (*at, name), whole or at)
            elif "keys" in places:
                yield from self.text(name, mark, (*at, name), (*at, name), in_key=True)
            elif "rows" in places and isinstance(each, dict):
                for row in each:
                    yield from self.text(row, mark, (*at, name, row), (*at, name, row), in_key=True)

    def text(self, value: Any, mark: Refers, at: KeyPath, part: KeyPath, in_key: bool = False) -> Iterator[Mention]:
        if not isinstance(value, str | int) or len(text := str(value)) > _LONGEST_PHRASE:
            return
        ends = [found.start() for found in re.finditer(mark.after, text, re.IGNORECASE)]
        taken = 0
        for start in (found.end() for found in re.finditer(mark.before, text, re.IGNORECASE)):
            fits = [end for end in ends if end > start >= taken and plain(text[start:end]) in self.names]
            if fits:
                taken = fits[-1]
                yield Mention(at, (start, taken), text[start:taken], part, mark, in_key)


def _items(value: Any) -> Iterator[tuple[str | int, Any]]:
    yield from value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
