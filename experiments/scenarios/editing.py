"""Edit a scenario's file as the dashboard would, keeping its comments and the files that it names."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from ...model.core.document import file_text, read_text
from ...model.core.errors import InputError
from ...model.core.files import YAML, write_text
from ...model.core.home import SCENE
from ...model.core.origins import Argument
from . import renaming, switching
from .examples import EXAMPLES
from .faults import fault_in
from .merge import merge
from .parts import Edit, get
from .rewrite import rewrite
from .sources import A_SCENE, find_source, read_source


@dataclass(frozen=True)
class Edited:
    text: str
    effects: list[str]
    """What else changed, and any fault that is left to mend."""

    def save(self, file: str | PathLike[str], overwrite: bool = False) -> None:
        write_text(Path(file), self.text, YAML, overwrite)


def edit(
    scenario: str | PathLike[str],
    *,
    rename: Mapping[str, str] | None = None,
    remove: Iterable[str] = (),
    rules: str | None = None,
    on_map: bool | None = None,
) -> Edited:
    """The text of a file, a kept scene or an example, after these changes in this order. The original is left alone.

    `rename` and `remove` take creatures, things and questions.
    """
    file, _ = find_source(scenario, EXAMPLES, A_SCENE, SCENE)
    before = read_source(scenario, EXAMPLES, A_SCENE, SCENE).data
    if not isinstance(get(before, "creatures"), list):
        raise InputError("It holds no scenario.", where=str(scenario))
    edits = [Edit(before, [])]
    for old, new in (rename or {}).items():
        edits.append(renaming.rename(edits[-1].data, renaming.locate(edits[-1].data, old), new))
    for name in [remove] if isinstance(remove, str) else remove:
        edits.append(renaming.remove(edits[-1].data, renaming.locate(edits[-1].data, name)))
    if rules is not None:
        edits.append(switching.convert(edits[-1].data, rules))
    if on_map is not None:
        edits.append((switching.to_map if on_map else switching.to_travel)(edits[-1].data))
    if len(edits) == 1:
        raise InputError(("Say what to change, as in ", Argument("remove", value="Chief"), "."))
    after, text = edits[-1].data, file_text(file)
    effects = [effect for each in edits for effect in each.effects]
    if fault := fault_in(after):
        effects.append(f"Left to mend: {fault.problem}")
    return Edited(rewrite(text, merge(before, after, read_text(text, str(file)).data)), effects)
