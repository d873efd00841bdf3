"""House rules on their own, with no scene: check them, and list the words that they may use."""

from collections import defaultdict
from typing import Any

from ...behaviours.house_rules.edits import HouseTreeSet
from ...behaviours.house_rules.glossary import Word, glossary
from ...model.core.defaults import DEFAULT_RULES
from ...model.core.document import Document
from ...model.importers.house_files import KEY, fold_in
from ...model.loading.house_rules import House
from ...model.schema.forms import read
from ...model.schema.house_rules import HouseForm
from ..scenarios.registry import SYSTEMS, find_system


def housed(given: Any, rules: str | None = None) -> tuple[House, HouseTreeSet]:
    """Under `rules`, or else the system that they name, or else the usual one."""
    document = Document("house rules", {KEY: given})
    fold_in(document)
    entry = find_system(rules) if rules else None
    with document.blamed():
        entry = entry or find_system(read(HouseForm, given, (KEY,)).rules or DEFAULT_RULES, (KEY, "rules"))
        house = House(given, entry.system)
        return house, HouseTreeSet(entry.trees, house)


def words(rules: str | None = None) -> dict[Word, list[str]]:
    """Each word, and the rule systems in which it has that meaning."""
    homes: dict[Word, list[str]] = defaultdict(list)
    for entry in [find_system(rules)] if rules else SYSTEMS.values():
        for word in glossary(entry.trees.vocabulary):
            homes[word].append(entry.name)
    parts = ("condition", "target", "action")
    return dict(sorted(homes.items(), key=lambda pair: (parts.index(pair[0].part), pair[0].phrase)))
