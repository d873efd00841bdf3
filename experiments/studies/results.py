"""What every study gives back."""

from collections.abc import Sequence
from functools import cached_property
from importlib.metadata import version
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...model.core import files
from ...model.core.document import Document
from ...model.core.errors import InputError
from ...model.core.origins import Argument
from ..downtime.plans import from_document
from ..running import runs
from ..scenarios.load import Scenario
from . import tables
from .measures import checksum
from .pages import Page, subtitle
from .ranking import sensitivity_page
from .records import About, Row
from .sheets import StudyRows
from .trends import sweep_page
from .variants import variant
from .verdicts import comparison_page

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

File = str | PathLike[str]
_PAGES = {"compare": comparison_page, "sweep": sweep_page, "sensitivity": sensitivity_page}


class Results:
    """A row for each point and measure, and a record of how they were made."""

    def __init__(self, about: About, rows: Sequence[Row]) -> None:
        self.about, self.rows = about, rows
        self.sheet = StudyRows(about, rows)

    def __repr__(self) -> str:
        return "\n".join([self.about.title, subtitle(self.sheet), *self.findings, *self.about.notes])

    @cached_property
    def page(self) -> Page:
        return _PAGES[self.about.study](self.sheet)

    @property
    def findings(self) -> list[str]:
        """The answer, in sentences."""
        return self.page.findings

    def frame(self) -> "pd.DataFrame":
        """The table that `save` writes."""
        return tables.frame(self.about, self.rows)

    def as_dict(self) -> dict[str, Any]:
        """Plain data, as `--json` prints it."""
        names = tables.headings(self.about)
        return self.about.model_dump(
            mode="json", include={"study", "title", "version", "seed", "runs", "notes", "leaned_on"}
        ) | {
            "varied": list(self.about.columns),
            "findings": self.findings,
            "rows": [dict(zip(names, line, strict=True)) for line in tables.cells(self.about, self.rows)],
        }

    def save(self, file: File, overwrite: bool = False) -> None:
        """Write the table as `.parquet`, or as `.csv` with its record alongside."""
        tables.save(self.about, self.rows, Path(file), overwrite)

    def chart(self) -> "Figure":
        """A Matplotlib figure."""
        from .charts import chart  # Matplotlib is slow to import

        return chart(self.sheet)

    def report(self, file: File, overwrite: bool = False) -> None:
        """Write an `.html` page that needs no network, or the chart alone as `.png` or `.svg`."""
        from .reports import report

        files.check_free(Path(file), files.REPORTS, overwrite)
        files.write({Path(file): report(self.sheet, self.page, Path(file).suffix.lower())})

    def scenario(self, row: int) -> Scenario:
        """What was played for a row of the frame."""
        about = self.about
        return variant(
            from_document(Document(about.source, about.scenario)), about.points[self._row(row).point].settings
        )

    def replay(self, row: int, run: int | None = None, *, afresh: bool = False) -> runs.Run:
        """One of a row's runs: by default the first in which its measure held.

        It is refused if it would not go as it did, unless `afresh` asks for a new run of the same scene.
        """
        chosen, scenario, about = self._row(row), self.scenario(row), self.about
        number = (chosen.example or 1) if run is None else run
        played = runs.run(scenario, run=number, seed=about.seed)
        if afresh or self._is_as_recorded(played, about.points[chosen.point].checksums):
            return played
        if about.version == version("offleash"):
            why = "The rules or trees have changed since these results were made"
        else:
            why = f"Offleash {about.version} made these results, and its runs may differ from this version's"
        problem = f"{why}, so run {number} cannot be told again. For a new run of the row, add "
        raise InputError((problem, Argument("afresh", value=True), "."))

    def _is_as_recorded(self, played: runs.Run, checksums: dict[int, str]) -> bool:
        """A run with no checksum of its own needs the same version, and a first run that still goes as it did."""
        if played.number not in checksums:
            if self.about.version != version("offleash") or 1 not in checksums:
                return False
            played = runs.run(played.scenario, run=1, seed=self.about.seed)
        return f"{checksum(played.events):016x}" == checksums[played.number]

    def _row(self, row: int) -> Row:
        if not 0 <= row < len(self.rows):
            raise InputError(f"There is no row {row}. They go from 0 to {len(self.rows) - 1}.")
        return self.rows[row]


def read_results(file: File) -> Results:
    """Open a table that this or any earlier release saved."""
    return Results(*tables.read(Path(file)))
