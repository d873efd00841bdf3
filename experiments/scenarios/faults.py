"""Find the fault in a scenario's data, and drop the parts that an edit has made faulty."""

from contextlib import suppress
from copy import deepcopy

from ...model.core.document import Document
from ...model.core.errors import InputError
from .convert import drop_refused
from .load import Scenario
from .parts import Data, Edit


def fault_in(data: Data) -> InputError | None:
    try:
        Scenario(Document("scene", deepcopy(data)))
    except InputError as error:
        return error
    return None


def mended(before: Data, edit: Edit) -> Edit:
    """An edit of a sound scenario, less whatever it leaves with no footing, such as a bond with nobody."""
    if fault_in(edit.data) is None or fault_in(before) is not None:
        return edit
    return Edit(edit.data, [*edit.effects, *drop_faulty(edit.data, "is removed too")])


def drop_faulty(scene: Data, fate: str = "does not carry over") -> list[str]:
    """Drop what the rules refuse. A fault that cannot be dropped is left for the user to mend."""
    document, effects = Document("scene", scene), list[str]()
    with suppress(InputError):
        drop_refused(document, lambda: Scenario(document), effects, fate)
    return effects
