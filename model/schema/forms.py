"""The base of everything that is read from a file, with errors in a game master's words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, Self, TypeVar, overload
from unicodedata import normalize

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    TypeAdapter,
    ValidationError,
)
from pydantic import model_validator as validator

from ..core import limits
from ..core.dice import Dice
from ..core.errors import InputError, KeyPath, choose, unknown
from ..core.names import key, keyed, printable
from ..core.typed_yaml import missing_space

T = TypeVar("T")


class Form(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        str_strip_whitespace=True,
        defer_build=True,
    )

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        """A form never changes, so one that is a default need not be copied for each creature."""
        return self

    @classmethod
    def keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @classmethod
    def stray_key(cls, name: str) -> InputError:
        return unknown(name, "a key that belongs here", cls.keys(), (name,))

    @validator(mode="before")
    @classmethod
    def _tidy_keys(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        known = cls.keys()
        for name, value in given.items():
            if key(name) not in known:
                stray = cls.stray_key(str(name))
                if value is None:
                    raise InputError(f"{stray.problem} Inside braces, a list needs brackets: [a, b].", stray.at)
                raise stray
        return keyed(given)


@dataclass(frozen=True)
class Choice:
    """A check for one word of several, which a page can also read to draw a menu."""

    known: tuple[str, ...]
    what: str

    def __call__(self, word: Any) -> str:
        return choose(str(word), self.known, self.what)


def one_of(choices: Iterable[str], what: str) -> BeforeValidator:
    return BeforeValidator(Choice(tuple(choices), what))


def comma_items(text: str) -> list[str]:
    """A list that was typed as `a, b`."""
    return [item.strip() for item in text.split(",") if item.strip()]


def _split(given: Any) -> Any:
    if not isinstance(given, str):
        return given
    return [] if key(given) == "none" else comma_items(given)


def _pair(given: Any) -> Any:
    given = _split(given)
    if not isinstance(given, list | tuple) or len(given) != 2:
        raise ValueError("Write two numbers, as [x, y].")
    return given


def _name(given: Any) -> Any:
    """A Mac may save ë as two characters. A name seeds its creature's dice, so it has to have one spelling."""
    if not isinstance(given, str):
        return given
    name = given.strip() if given.strip().isprintable() else " ".join(printable(given).split())
    return name if len(name) > 1000 else normalize("NFC", name)  # a longer one is refused, and slow to compose


Listed = BeforeValidator(_split)
"""A list may also be typed as `a, b` or `none`, which is handy on the command line."""
Name = Annotated[str, Field(min_length=1, max_length=200), BeforeValidator(_name)]
Words = Annotated[tuple[Name, ...], Field(max_length=limits.CREATURES), Listed]
Cell = Annotated[tuple[int, int], BeforeValidator(_pair)]
Point = Annotated[tuple[float, float], BeforeValidator(_pair)]
Roll = Annotated[Dice, PlainValidator(Dice.parse), PlainSerializer(str)]
Modifier = Annotated[int, Field(ge=-limits.FIGURE, le=limits.FIGURE)]
Count = Annotated[int, Field(ge=0, le=limits.FIGURE)]
Round = Annotated[int, Field(ge=1, le=limits.ROUNDS)]
Amount = Annotated[float, Field(ge=0, le=limits.FIGURE)]
Chance = Annotated[float, Field(ge=0, le=1)]

_WANTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string_type": "a word or a name",
    "list": "a list, such as [a, b]",
    "tuple": "a list, such as [a, b]",
    "dict": "a mapping, such as {key: value}",
    "model": "a mapping, such as {key: value}",
}


@overload
def read(form: type[T], given: Any, at: KeyPath = ()) -> T: ...
@overload
def read(form: object, given: Any, at: KeyPath = ()) -> Any: ...
def read(form: Any, given: Any, at: KeyPath = ()) -> Any:
    """Fill in a form, or any other type, raising the first fault as an `InputError`."""
    try:
        if isinstance(form, type) and issubclass(form, BaseModel):
            return form.model_validate(given)
        return _adapter(form).validate_python(given)
    except ValidationError as errors:
        fault = errors.errors()[0]
    at = (*at, *fault["loc"])
    cause = fault.get("ctx", {}).get("error")
    if isinstance(cause, InputError):
        raise InputError(cause.message, (*at, *cause.at))
    label = next((part for part in reversed(at) if isinstance(part, str)), "The scenario")
    if fault["type"] == "missing":
        raise InputError(f"{label!r} is missing.", at)
    if cause:
        raise InputError(f"{label}: {cause}", at)
    if fault["type"] in ("too_short", "too_long"):
        bound = fault["ctx"].get("min_length") or fault["ctx"]["max_length"]
        most = "needs at least" if fault["type"] == "too_short" else "takes at most"
        raise InputError(f"{label} {most} {bound:,} {'entry' if bound == 1 else 'entries'}.", at)
    if fault["type"].startswith(("dict", "model")) and (advice := missing_space(str(fault["input"]))):
        raise InputError(advice, at)
    wanted = next((words for kind, words in _WANTED.items() if fault["type"].startswith(kind)), None)
    problem = f"should be {wanted}" if wanted else fault["msg"].partition(" ")[2]
    raise InputError(f"{label} {problem}, not {_shown(fault['input'])}.", at)


@lru_cache(maxsize=256)
def _adapter(form: Any) -> TypeAdapter[Any]:
    return TypeAdapter(form)


def _shown(given: Any) -> str:
    if isinstance(given, Mapping | list | tuple):
        return "a mapping" if isinstance(given, Mapping) else "a list"
    return "empty" if given is None else repr(given)[:60]
