"""Read a file of stat blocks, and write it as a bestiary file that says how it was come by."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import yaml

from ..core import limits
from ..core.errors import InputError
from ..core.names import printable
from ..importers.creatures import Reader, Specimen, guess_nature
from ..rules.system import RuleSystem
from ..schema.bestiary import words_of
from ..schema.conversion import convert_kind
from ..schema.forms import Name, read
from ..schema.profile import Profile

_WIDTH = 116
_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


@dataclass
class Import:
    rules: str
    creatures: list[Specimen] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    """A sentence for each stat block that could not be read."""
    game: str = ""
    """The rules that the text was written for."""
    converted: bool = False

    def as_dict(self) -> dict[str, Any]:
        creatures = [
            {"name": each.name, "kind": each.kind, "hp": each.figures["hp"], "ac": each.figures.get("ac")}
            | {"figures": each.figures, "read": each.read, "guessed": each.guessed, "unsimulated": each.unsimulated}
            | {"doubts": each.doubts, "archetype": each.figures.get("archetype")}
            for each in self.creatures
        ]
        source = {"game": self.game, "converted": self.converted}
        return {"rules": self.rules, **source, "creatures": creatures, "refused": self.refused}

    def as_yaml(self) -> str:
        lines = [line for problem in self.refused for line in _remark(f"Left out: {problem}", "")]
        lines += [f"rules: {self.rules}", "kinds:"]
        for each in self.creatures:
            lines += ["", *_remark(f"Read: {', '.join(each.read) or 'nothing'}.")]
            lines += [line for guess in each.guessed for line in _remark(f"Guessed: {guess}.")]
            lines += [line for doubt in each.doubts for line in _remark(f"Check: {doubt}.")]
            lines += _remark(f"Not simulated: {', '.join(each.unsimulated)}.") if each.unsimulated else ()
            entry = {each.kind: each.figures}
            text = yaml.dump(
                entry,
                Dumper=_Dumper,
                sort_keys=False,
                allow_unicode=True,
                default_flow_style=None,
                width=_WIDTH,
            )
            lines += textwrap.indent(text, "  ").splitlines()
        return "\n".join(lines) + "\n"


def _remark(text: str, indent: str = "  ") -> Iterator[str]:
    yield from textwrap.wrap(printable(text), _WIDTH, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}#   ")


def read_creatures(text: str, name: str, system: RuleSystem) -> Import:
    result = Import(system.name)
    seen: set[frozenset[str]] = set()
    try:
        blocks = list(islice(system.stat_blocks(text, name), limits.KINDS + 1))
    except InputError as error:
        raise InputError(error.message, where=error.origin or name) from None
    if len(blocks) > limits.KINDS:
        raise InputError(f"It holds more than the limit of {limits.KINDS:,} stat blocks. Split it.", where=name)
    for number, (title, reader) in enumerate(blocks, start=1):
        try:
            specimen = _specimen(title, reader, system)
            if words_of(title) in seen:
                raise InputError("An earlier stat block has the same name. Rename one.")
        except InputError as error:
            result.refused.append(f"{title[:80] or f'Stat block {number}'}: {error.problem}")
        else:
            seen.add(words_of(title))
            result.creatures.append(specimen)
    if not result.creatures:
        raise InputError(" ".join(result.refused[:3]) or "It holds no stat blocks.", where=name)
    return result


def _specimen(title: str, reader: Reader, system: RuleSystem) -> Specimen:
    if not words_of(title):
        raise InputError("It has no name. Put one at its head.")
    specimen = Specimen(read(Name, title, ("name",)))
    reader(specimen)
    specimen.unsimulated = list(dict.fromkeys(phrase[:200] for phrase in specimen.unsimulated))
    if specimen.unsimulated:
        specimen.figures["unsimulated"] = specimen.unsimulated
    guess_nature(specimen, system.bestiary, _profile(specimen, system).bestial)
    return specimen


def _profile(specimen: Specimen, system: RuleSystem) -> Profile:
    return read(system.profile, {"kind": specimen.kind, **specimen.figures})


def converted(result: Import, source: RuleSystem, system: RuleSystem) -> Import:
    """The same creatures under the rules of another game (AN-460)."""
    if not (source.conversion and system.conversion):
        raise InputError(f"The text is for {source.name}, and cannot be converted to {system.name}.")
    creatures = []
    for old in result.creatures:
        profile = _profile(old, source)
        figures, lost = convert_kind(profile, source.conversion, system.conversion)
        new = Specimen(old.name, figures, doubts=old.doubts, unsimulated=[*old.unsimulated, *lost])
        figures |= {"unsimulated": new.unsimulated} if new.unsimulated else {}
        printed = ", ".join(f"{name} {figure}" for name, figure in profile.summary().items() if figure)
        new.guessed = [f"every figure: converted from those of {source.name}, which are {printed}"]
        new.guessed += [guess for guess in old.guessed if guess.startswith("archetype")]
        creatures.append(new)
    return Import(system.name, creatures, result.refused, source.name, converted=True)
