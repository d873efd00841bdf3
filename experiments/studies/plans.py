"""A study as it was asked for: in flags, in Python or in an experiment file."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from os.path import isfile
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from ...model.core import limits as scenario_limits
from ...model.core.document import Document, read_file
from ...model.core.errors import InputError, pick
from ...model.core.names import key, plain
from ...model.core.origins import Argument, Origin
from ...model.importers.house_files import KEY, read_house
from ...model.importers.paths import beside
from ...model.loading.settings import own_key
from ...model.schema.forms import Form, Name, one_of, read
from ..downtime.plans import from_document, load_either
from ..scenarios.load import Scenario, Source, load
from ..scenarios.sources import with_files
from ..scenarios.values import as_written
from . import limits
from .factors import VARIANT, Factor, Level, read_factor

WORKED = {file.stem: file for file in sorted((Path(__file__).parents[1] / "worked").glob("*.yaml"))}
_ONLY_FOR = {"sample": ["sweep"], "try": ["sensitivity"], "threshold": ["sweep", "sensitivity"]}


class StudyFigures(Form):
    runs: Annotated[int, Field(ge=1, le=scenario_limits.RUNS)] = 1000
    seed: int = 1
    sample: Annotated[int, Field(ge=2)] | None = None
    threshold: float | None = None
    measures: list[Name] = Field(default=[], max_length=200)


class ExperimentForm(StudyFigures):
    title: Name | None = None
    study: Annotated[str, one_of(("compare", "sweep", "sensitivity"), "a kind of study")] = "sweep"
    scenario: Any
    settings: dict[str, Any] = Field(default={}, alias="set")
    vary: dict[str, Any] = Field(default={})
    variants: dict[Name, dict[str, Any] | None] = Field(default={})
    tries: dict[str, Any] = Field(default={}, alias="try")


@dataclass(frozen=True)
class StudyPlan:
    title: str
    base: Scenario
    factors: list[Factor]
    tries: list[Factor]
    figures: StudyFigures


def plan(
    study: str,
    source: Source,
    vary: Mapping[str, Any] | None,
    variants: Mapping[str, Mapping[str, Any] | None] | None,
    settings: Mapping[str, Any] | None,
    tries: Mapping[str, Any] | None = None,
    **figures: Any,
) -> StudyPlan:
    """`source` is a scenario, or an experiment file. What is given beside a file overrides it."""
    vary, variants = read(dict[str, Any], vary or {}, ("vary",)), variants or {}
    if isinstance(figures.get("measures"), str):
        figures["measures"] = [figures["measures"]]
    settings = _as_written(settings or {})
    if both := [path for path in vary if plain(path) in map(plain, settings)]:
        raise InputError("It is both set and varied. Keep one.", where=Argument("vary", both[0]))
    factors = [read_factor(path, values, Argument("vary", path)) for path, values in vary.items()]
    factors = [*_variants(read(dict[Name, dict[str, Any] | None], variants, ("variants",)), "variants"), *factors]
    tried = [read_factor(path, values, Argument("tries", path)) for path, values in (tries or {}).items()]
    figures = {name: value for name, value in figures.items() if value is not None}
    title = None
    if file := experiment_file(source):
        with file.blamed():
            form = read(ExperimentForm, file.data)
            _check_keys(file, study)
            source = _scenario_of(file, form, source)
        kept = [*_variants(form.variants, file.where(("variants",))), *_listed(file, "vary", form.vary)]
        factors = _overridden(kept, factors)
        factors = [factor for factor in factors if plain(factor.path) not in map(plain, settings)]
        tried = tried or _listed(file, "try", form.tries)
        title, figures = form.title, form.model_dump(include=set(StudyFigures.model_fields)) | figures
    if len(factors) > limits.FACTORS:
        raise InputError(f"A study varies at most {limits.FACTORS} things, and this one has {len(factors)}.")
    base = load_either(source, settings)
    return StudyPlan(title or base.title, base, factors, tried, read(StudyFigures, figures))


def experiment_file(source: Source) -> Document | None:
    """An experiment is told from a scenario by its `scenario` key."""
    if not isinstance(source, str | PathLike):
        return None
    if isfile(source):  # noqa: PTH113 - unlike Path.is_file, it never raises
        file = read_file(Path(source))
        return file if isinstance(file.data, dict) and "scenario" in map(key, file.data) else None
    return read_file(WORKED[str(source)], str(source)) if str(source) in WORKED else None


def kind_of(source: str | PathLike[str]) -> str:
    """Which study an experiment file asks for."""
    file = experiment_file(source)
    if not file and isfile(source):  # noqa: PTH113
        problem = "It is not an experiment file, which names its `scenario`. For one to start from, try: offleash study"
        raise InputError(problem, where=str(source))
    file = file or read_file(pick(str(source), WORKED, "an experiment file or a worked study"))
    with file.blamed():
        return read(ExperimentForm, file.data).study


def _check_keys(file: Document, study: str) -> None:
    for name in file.data:
        if study not in _ONLY_FOR.get(key(name), [study]):
            raise InputError(f"{name!r} has no effect in a {study}. Remove it.", (name,))


def _scenario_of(file: Document, form: ExperimentForm, source: Any) -> Scenario:
    if isinstance(form.scenario, dict):
        origins = {at[1:]: line for at, line in file.origins.items() if at[:1] == ("scenario",)}
        data = {own_key(form.scenario, "title"): form.title} | form.scenario
        scenario = from_document(with_files(Document(file.name, data, origins).copy(), Path(source).parent))
    elif isinstance(form.scenario, str):
        own = beside(Path(source).parent, form.scenario)
        try:
            scenario = load_either(own if isfile(own) else form.scenario)  # noqa: PTH113
        except InputError as error:
            raise InputError(error.message, ("scenario",), error.origin) from None
    else:
        raise InputError("scenario should be a file, a bundled example, or a scenario written out.", ("scenario",))
    try:
        return load(scenario, form.settings)
    except InputError as error:
        raise InputError(error.message, ("set",)) from None


def _variants(variants: Mapping[str, Mapping[str, Any] | None], where: Origin) -> list[Factor]:
    levels = [Level(name, _as_written(settings or {})) for name, settings in variants.items()]
    return [Factor(VARIANT, levels, where)] if levels else []


def _as_written(settings: Mapping[str, Any]) -> dict[str, Any]:
    """A file of house rules is read once, here, so that no worker needs it."""
    return {
        path: as_written(read_house(value) if key(path) == KEY and isinstance(value, PathLike) else value)
        for path, value in settings.items()
    }


def _listed(file: Document, section: str, given: Mapping[str, Any]) -> list[Factor]:
    return [read_factor(path, values, file.where((section, path))) for path, values in given.items()]


def _overridden(kept: Iterable[Factor], given: Iterable[Factor]) -> list[Factor]:
    return list({plain(factor.path): factor for group in (kept, given) for factor in group}.values())
