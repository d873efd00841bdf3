"""Write the tables of docs/rules/ from the catalogues and the vocabulary: python docs/make_rule_pages.py [--check]"""

import sys
from itertools import groupby
from pathlib import Path

from offleash.experiments.scenarios.registry import SYSTEMS
from offleash.experiments.trees.house_rules import words
from offleash.model.core.names import listed
from offleash.model.schema.catalogue import COMMON, Catalogue, read_catalogue

PAGES = Path(__file__).parent / "rules"
MARK = "<!-- Below this line, docs/make_rule_pages.py writes the page from the catalogue. -->\n"
STATUSES = {
    "simulated": "",
    "referee": "*The referee's call:*",
}


def tables(catalogue: Catalogue, common: bool) -> str:
    def own(id: str) -> bool:
        return id.startswith("AN-") == common

    lines = [] if common else ["", "## Source", "", catalogue.source]
    for section, rules in groupby(
        (rule for rule in catalogue.rules.values() if own(rule.id)), lambda rule: rule.section
    ):
        lines += ["", f"## {section}", "", "| Rule | Origin | Text |", "|---|---|---|"]
        for rule in rules:
            notes = [
                rule.text,
                "*A stand-in for what the source left out.*" * rule.stand_in,
                STATUSES[rule.status],
                rule.reason,
            ]
            lines.append(f"| {rule.id} | {rule.origin} | {' '.join(filter(None, notes))} |")
    usual = read_catalogue(COMMON).options
    options = [
        each
        for each in catalogue.options.values()
        if common or each.name not in usual or each.default != usual[each.name].default
    ]
    lines += ["", "## Options", "", "| Option | Default | Rule | Meaning |", "|---|---|---|---|"]
    for option in options:
        choices = f" One of: {', '.join(option.choices)}." if option.choices else ""
        lines.append(f"| `{option.name}` | `{str(option.default).lower()}` | {option.rule} | {option.text}{choices} |")
    if not common:
        unused = [
            id for id in read_catalogue(COMMON).rules if id not in catalogue.rules and id not in catalogue.replaces
        ]
        replaced = ", ".join(f"{id} by {other}" for id, other in sorted(catalogue.replaces.items()))
        lines += [
            "",
            "## Common rules",
            "",
            f"The [common rules](common.md) apply too. These are replaced: {replaced}.",
        ]
        lines += ["", f"These never apply: {', '.join(unused)}."] if unused else []
    return "\n".join(lines) + "\n"


def glossary() -> str:
    lines, every = [], words()
    for part, group in groupby(every, lambda word: word.part):
        sorts = {"condition": "", "target": " It is |", "action": " It takes |"}[part]
        lines += ["", f"## {part.capitalize()}s", "", f"| Word | Meaning |{sorts} Systems |"]
        lines.append("|---" * (3 + bool(sorts)) + "|")
        for word in group:
            systems = "all" if len(every[word]) == len(SYSTEMS) else ", ".join(every[word])
            cells = (f"`{word.phrase}`", word.text, listed(word.sorts, "or"), systems)
            lines.append(f"| {' | '.join(filter(None, cells))} |")
    return "\n".join(lines) + "\n"


def main() -> int:
    stale = []
    for name, text in {
        "common": tables(read_catalogue(COMMON), common=True),
        **{name: tables(each.catalogue, common=False) for name, each in SYSTEMS.items()},
        "words": glossary(),
    }.items():
        page = PAGES / f"{name}.md"
        before = page.read_text(encoding="utf-8")
        after = before.partition(MARK)[0] + MARK + text
        if after != before:
            stale.append(page.name)
            if "--check" not in sys.argv:
                page.write_text(after, encoding="utf-8")
    print(f"{'Out of date' if '--check' in sys.argv else 'Rewritten'}: {', '.join(stale) or 'none'}")
    return int(bool(stale) and "--check" in sys.argv)


if __name__ == "__main__":
    sys.exit(main())
