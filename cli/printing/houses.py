"""Print house rules, and the words for writing them."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path

from rich.console import RenderableType
from rich.text import Text

from ...experiments.scenarios.registry import SYSTEMS
from ...experiments.trees.house_rules import housed, words
from ...model.core.errors import InputError
from ...model.core.names import listed, plain, suggest
from ...model.importers.house_files import read_house
from ...model.schema.catalogue import HOUSE, Rule
from ..flags import as_flag
from .terminal import ORIGIN_STYLES, grid, heading, indented, noted, print_json, say

_LEADS = {"condition": "Conditions, for `if`", "target": "Targets, for `target`", "action": "Actions, for `do`"}


def house_rules(rules: Iterable[Rule]) -> list[RenderableType]:
    rules = list(rules)
    rows: list[list[str | Text]] = [[Text(rule.id, style=ORIGIN_STYLES[HOUSE]), rule.text] for rule in rules]
    return [heading(f"{rules[0].section} (house rules, and not the book's)"), indented(grid(rows))] if rules else []


def show_house(file: str, rules: str | None, as_json: bool) -> None:
    given = read_house(file, Path())
    house, _ = housed(given, rules)
    faults = {}
    for other in () if rules or house.form.rules else SYSTEMS:
        try:
            housed(given, other)
        except InputError as error:
            faults[other] = error.told(as_flag)
    fits = [house.system.name] if rules or house.form.rules else [name for name in SYSTEMS if name not in faults]
    if as_json:
        told = [{"id": rule.id, "text": rule.text} for rule in house.rules]
        return print_json({"title": house.form.title, "rules": told, "fits": fits, "faults": faults})
    return say(
        Text(f"These house rules are sound under {listed(fits)}.{' They change nothing.' * (not house.rules)}"),
        *house_rules(house.rules),
        *noted(f"Under {name}: {fault}" for name, fault in faults.items()),
        Text(f"\nTo see what they change: offleash compare SCENARIO --set house_rules={file}", style="dim"),
    )


def show_words(wanted: Sequence[str], rules: str | None, as_json: bool) -> None:
    if wanted and plain(wanted[0]) in SYSTEMS:
        rules, wanted = wanted[0], wanted[1:]
    every, sought = words(rules), plain(" ".join(wanted))
    found = [word for word in every if all(each in plain(" ".join(word[:3])) for each in sought.split())]
    if not found:
        raise InputError(f"No word matches {sought!r}. {suggest(sought, (word.phrase for word in every))}".strip())
    if as_json:
        return print_json([word._asdict() | {"rules": every[word]} for word in found])
    for part, group in groupby(found, key=lambda word: word.part):
        rows: list[list[str | Text]] = []
        for word in group:
            sorts = f" {'Takes' if part == 'action' else 'It is'} {listed(word.sorts, 'or')}." * bool(word.sorts)
            only = f" Under {listed(every[word])}." * (not rules and len(every[word]) < len(SYSTEMS))
            rows.append([Text(word.phrase, style="cyan"), Text.assemble(word.text, (sorts + only, "dim"))])
        say(heading(_LEADS[part]), indented(grid(rows)))
    return say(Text("\nAny condition may start with `not`. WHO is a name, a kind, friend, foe or stranger.", "dim"))
