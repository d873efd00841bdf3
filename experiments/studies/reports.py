"""A report: one HTML file that needs no network, or the chart alone."""

from base64 import b64encode
from io import BytesIO
from logging import getLogger
from pathlib import Path

import yaml

from ...model.core.templates import render
from .canvas import styled
from .charts import chart
from .fonts import fonts_for
from .pages import Page, Section, ranged, subtitle
from .sheets import StudyRows

_ROWS = 2_000


def report(sheet: StudyRows, page: Page, ending: str) -> bytes:
    return _html(sheet, page).encode(errors="replace") if ending == ".html" else _picture(sheet, ending[1:])


def _picture(sheet: StudyRows, format: str) -> bytes:
    unstamped = {"Software": None} if format == "png" else {"Date": None, "Creator": None}
    if format == "png" and (letters := fonts_for(sheet).missing):
        getLogger(__name__).warning(
            "No installed font has %s, so the chart shows boxes. Save it as .svg.", letters[:10]
        )
    with styled(sheet):
        chart(sheet).savefig(out := BytesIO(), format=format, metadata=unstamped, dpi=110 if format == "png" else 200)
    return out.getvalue()


def _html(sheet: StudyRows, page: Page) -> str:
    about = sheet.about
    return render(
        Path(__file__).with_name("report.html"),
        about=about,
        page=page,
        subtitle=subtitle(sheet),
        picture=b64encode(_picture(sheet, "svg")).decode(),
        every_row=_every_row(sheet),
        scenario=yaml.safe_dump(
            about.scenario, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
        ),
    )


def _every_row(sheet: StudyRows) -> Section:
    about, measures = sheet.about, {measure.name: measure for measure in sheet.about.measures}
    rows = [
        [
            *about.points[row.point].labels,
            row.measure,
            ranged(row.estimate, measures[row.measure], bool(about.between)),
            f"{row.runs:,}",
            str(row.example or ""),
        ]
        for row in sheet.rows[:_ROWS]
    ]
    columns = [*about.columns, "measure", "value", "runs", "first seen in run"]
    remark = f"These are the first {_ROWS:,} of {len(sheet.rows):,}." * (len(sheet.rows) > _ROWS)
    return Section("", rows, columns, tuple(range(len(columns)))[-3:], remark)
