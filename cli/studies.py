"""The commands that run studies."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from .flags import Json, Overwrite, Settings, Workers

Subject = Annotated[str, Argument(metavar="SCENARIO", help="A scenario or experiment file, or a bundled one's name.")]
Saved = Annotated[Path, Argument(metavar="RESULTS", help="A .csv or .parquet file that a study saved.")]
Vary = Annotated[
    list[str] | None,
    Option(metavar="PATH=VALUES", help="Values to try: A,B or 0..10 or '0..1 by 0.25' or rules=all. May be repeated."),
]
Measures = Annotated[
    list[str] | None, Option("--measure", metavar="NAME", help="Keep to this question, or a fate such as 'Ash: fled'.")
]
Runs = Annotated[int | None, Option(help="How many runs to play of each variant.  [default: 1000]")]
Seed = Annotated[int | None, Option(help="The same seed gives the same luck.  [default: 1]")]
Threshold = Annotated[float | None, Option(help="The line between a yes and a no.  [default: 0.5 for a chance]")]
Cluster = Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")]
Out = Annotated[Path | None, Option(metavar="FILE", help="Save the table as .csv or .parquet.")]
Reports = Annotated[
    list[Path] | None, Option("--report", metavar="FILE", help="Write a report as .html, or a chart as .png or .svg.")
]


def compare(
    scenario: Subject,
    vary: Vary = None,
    measures: Measures = None,
    runs: Runs = None,
    seed: Seed = None,
    settings: Settings = None,
    out: Out = None,
    reports: Reports = None,
    overwrite: Overwrite = False,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: Json = False,
) -> None:
    """Set variants side by side, on the same luck.

    With no --vary, it plays a scenario without its house rules and with them.
    """
    _conduct("compare", **locals())


def sweep(
    scenario: Subject,
    vary: Vary = None,
    sample: Annotated[int | None, Option(metavar="N", help="Play a Latin hypercube of N points, not the grid.")] = None,
    measures: Measures = None,
    threshold: Threshold = None,
    runs: Runs = None,
    seed: Seed = None,
    settings: Settings = None,
    out: Out = None,
    reports: Reports = None,
    overwrite: Overwrite = False,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: Json = False,
) -> None:
    """Play a grid or a sample of values.

    With --out it saves as it goes, and the same command goes on from where it stopped.
    """
    _conduct("sweep", **locals())


def sensitivity(
    scenario: Subject,
    tries: Annotated[
        list[str] | None, Option("--try", metavar="PATH=VALUES", help="Try only this, over your own values.")
    ] = None,
    vary: Annotated[list[str] | None, Option(metavar="PATH=A,B", help="Test the difference between these two.")] = None,
    measures: Measures = None,
    threshold: Threshold = None,
    runs: Runs = None,
    seed: Seed = None,
    settings: Settings = None,
    out: Out = None,
    reports: Reports = None,
    overwrite: Overwrite = False,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: Json = False,
) -> None:
    """Find which assumptions an answer depends on."""
    _conduct("sensitivity", **locals())


def study(
    scenario: Annotated[str | None, Argument(metavar="[NAME or FILE]", help="A worked study or your own file.")] = None,
    source: Annotated[bool, Option("--print", help="Print the experiment file, to start from.")] = False,
    runs: Runs = None,
    seed: Seed = None,
    settings: Settings = None,
    out: Out = None,
    reports: Reports = None,
    overwrite: Overwrite = False,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: Json = False,
) -> None:
    """Run an experiment file, or list the worked studies."""
    flags = {name: value for name, value in locals().items() if name != "source"}
    from . import conducting
    from .printing import findings

    if scenario is None or source:
        findings.show_worked(scenario, as_json)
    else:
        conducting.conduct(None, **flags)


def report(
    results: Saved,
    out: Annotated[list[Path] | None, Option(metavar="FILE", help="Write it as .html, .png or .svg.")] = None,
    overwrite: Overwrite = False,
    as_json: Json = False,
) -> None:
    """Show saved results again, or draw them."""
    from . import conducting

    conducting.reopen(results, out or [], overwrite, as_json)


def replay(
    results: Saved,
    row: Annotated[int, Option(metavar="N", help="The row, counting from 1 below the headings.")],
    number: Annotated[int | None, Option("--run", metavar="K", help="By default, the row's example.")] = None,
    why: Annotated[bool, Option("--why", help="Add each decision's path, its rule and the dice.")] = False,
    draw: Annotated[bool, Option("--map", help="Draw the map after each round.")] = False,
    afresh: Annotated[bool, Option("--afresh", help="Play the row anew, if the recorded run cannot be told.")] = False,
    as_json: Json = False,
) -> None:
    """Tell a run from one row of saved results."""
    from . import conducting

    conducting.replay(results, row, number, why, draw, afresh, as_json)


def _conduct(kind: str, **flags: Any) -> None:
    from ..model.core.names import key
    from ..model.importers.house_files import KEY
    from ..model.loading.settings import parse_setting
    from . import conducting

    for text in list(flags["vary"] or ()) if kind != "sensitivity" else ():
        path, _, files = text.partition("=")
        if key(path) == KEY and "{" not in files and "variants" not in flags:
            flags["variants"] = {name.strip(): dict([parse_setting(f"{KEY}={name}")]) for name in files.split(",")}
            flags["vary"].remove(text)
    conducting.conduct(kind, **flags)
