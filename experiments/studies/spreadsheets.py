"""Write a table as CSV for a spreadsheet, and read it back however the spreadsheet has saved it."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from ...model.core.errors import InputError
from ...model.core.names import plain
from ...model.core.origins import FileLine
from .factors import is_figure

_RISKY = ("=", "+", "-", "@", "\t", "\r", "\n", "'")
"""A spreadsheet takes a cell that starts so for a formula. An apostrophe keeps it as text, and is itself escaped."""
_GROUPED = re.compile(r"-?[1-9]\d{0,2}(?:[,.' \xa0\u202f]\d{3})+")
_HEADING_WITHIN = 20


class CsvRow:
    """One row's cells, by their headings in any case."""

    def __init__(self, cells: dict[str, str], line: FileLine, delimiter: str) -> None:
        self._cells, self.line, self._delimiter = cells, line, delimiter

    def text(self, heading: str) -> str:
        return self._cells.get(plain(heading), "")

    def whole(self, heading: str) -> int | None:
        """A whole number has no decimals, so any marks in it part the thousands."""
        text = self.text(heading)
        digits = re.sub(r"[^\d-]", "", text) if _GROUPED.fullmatch(text) else re.sub(r"[.,]0+$", "", text)
        try:
            return int(digits) if text else None
        except ValueError:
            raise InputError(f"{heading} should be a whole number, not {text[:40]!r}.", where=self.line) from None

    def figure(self, heading: str) -> float | None:
        text = self.text(heading)
        if self._delimiter == "," and re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text):
            raise InputError(
                f"{heading} is {text}, which may be read two ways. Write it with no comma.", where=self.line
            )
        typed = text.removesuffix("%").replace(",", ".").replace("\N{MINUS SIGN}", "-")
        try:
            return float(f"{typed.strip()}e-2" if text.endswith("%") else typed) if text else None
        except ValueError:
            raise InputError(f"{heading} should be a number, not {text[:40]!r}.", where=self.line) from None


def as_csv(lines: Iterable[Iterable[Any]]) -> bytes:
    """Without a byte-order mark, Excel would show é as two wrong letters."""
    csv.writer(text := io.StringIO()).writerows(map(_as_text, line) for line in lines)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def read_rows(text: str, name: str, needed: Collection[str]) -> Iterator[CsvRow]:
    """The rows below the one that has the `needed` headings, which also shows what parts the cells."""
    wanted = set(map(plain, needed))
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        lines = ([cell.strip().removeprefix("'") for cell in line] for line in reader)
        heads = ([plain(cell) for cell in line] for _, line in zip(range(_HEADING_WITHIN), lines, strict=False))
        if headings := next((line for line in heads if wanted <= set(line)), None):
            break
    else:
        raise InputError(f"It is damaged: no row has the headings {', '.join(needed)}.", where=name)
    width = max(number for number, heading in enumerate(headings, start=1) if heading)
    for line in filter(any, lines):
        where = FileLine(name, reader.line_num)
        if len(line) < width or any(line[len(headings) :]):
            raise InputError(
                f"It is damaged: this row has {len(line)} cells, and there are {width} headings.", (), where
            )
        yield CsvRow(dict(zip(headings, line, strict=False)), where, delimiter)


def _as_text(cell: Any) -> Any:
    risky = (
        isinstance(cell, str) and not is_figure(cell) and (cell.startswith(_RISKY) or cell.lstrip().startswith(_RISKY))
    )
    return f"'{cell}" if risky else cell
