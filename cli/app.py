"""The commands. Each imports what it needs as it runs, so that the quick ones stay quick."""

import atexit
import errno
import gc
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option
from typer.core import TyperGroup

from ..model.core.defaults import DEFAULT_RULES
from ..model.core.errors import InputError, Stopped
from . import advising, following, foundry, house_rules, imports, rulings, studies
from .dashboard import dashboard
from .downtime import downtime, sheet
from .flags import Full, Json, Overwrite, Rules, Runs, ScenarioName, Seed, Settings, Workers, as_flag, changes_in
from .library import edit, library
from .patterns import patterns
from .starting import start

if TYPE_CHECKING:
    from ..experiments.scenarios.load import Scenario


class _Headed(TyperGroup):
    """Typer gives commands their headings only through Rich, which is slow to import."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        widest = max(map(len, self.commands))
        for heading, named in groupby(self.commands.items(), lambda each: vars(each[1])["rich_help_panel"]):
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(widest), each.get_short_help_str(120)) for name, each in named])


app = typer.Typer(
    cls=_Headed,
    help="What does the animal do when nobody is commanding it? With no command, it opens the dashboard.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


@app.callback(invoke_without_command=True)
def _with_no_command(
    context: typer.Context,
    version: Annotated[
        bool, Option("--version", help="Print the version, and whether the engine is compiled.")
    ] = False,
) -> None:
    if version:
        from importlib.metadata import version as version_of

        from ..model.core import cache

        print(f"offleash {version_of('offleash')}, {'not ' * cache.__file__.endswith('.py')}compiled")
        raise typer.Exit
    if context.invoked_subcommand is None:
        dashboard()
    elif context.invoked_subcommand != "dashboard":
        _collect_garbage_seldom()


def _collect_garbage_seldom() -> None:
    """Imports make some 300,000 objects that last. A short command ends before they are first searched for garbage."""
    gc.set_threshold(600_000)
    gc.callbacks.append(lambda *_: gc.set_threshold(50_000))
    atexit.register(gc.freeze)


def forecast(
    scenario: ScenarioName,
    runs: Runs = 1000,
    seed: Seed = 1,
    workers: Workers = None,
    full: Full = False,
    animal: Annotated[list[str] | None, Option(metavar="NAME", help="Give this animal in full detail.")] = None,
    unused: Annotated[bool, Option("--unused", help="List the branches that never fired.")] = False,
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """Give the odds of what each animal does, over many runs."""
    from ..experiments.forecast import forecasts
    from ..model.core.errors import choose
    from .printing import odds, progress, terminal

    loaded = _load(scenario, settings)
    beasts = [name for name, spec in loaded.scene.specs.items() if spec.beast]
    chosen = [choose(name, beasts, "an animal in this scene") for name in animal or ()]
    with progress.shown(runs) as report:
        result = forecasts.forecast(loaded, runs=runs, seed=seed, workers=workers, progress=report, unused=unused)
    if as_json:
        terminal.print_json(result.as_dict())
    else:
        odds.show(result, chosen, odds.replay_command(scenario, seed, settings or []), full or unused or bool(chosen))


def run(
    scenario: ScenarioName,
    number: Annotated[int, Option("--run", metavar="K", help="Tell run K of the forecast with this seed.")] = 1,
    why: Annotated[bool, Option("--why", help="Tell every step, with its reason, its rule and the dice.")] = False,
    draw: Annotated[bool, Option("--map", help="Draw the map after each round.")] = False,
    out: Annotated[
        Path | None,
        Option(metavar="FILE", help="Write the story to FILE.md, or a replay for the players to FILE.html."),
    ] = None,
    reveal: Annotated[
        bool, Option("--reveal", help="In FILE.html, also show whoever the players' side did not see.")
    ] = False,
    until: following.Until = None,
    corrections: following.Corrections = None,
    seed: Seed = 1,
    settings: Settings = None,
    overwrite: Overwrite = False,
    as_json: Json = False,
) -> None:
    """Tell one run, round by round, in words to read aloud."""
    from ..experiments.running import runs
    from .printing import telling, terminal

    result = runs.run(_load(scenario, settings), run=number, seed=seed)
    if until or corrections or (out and out.suffix.lower() in following.ENDINGS):
        return following.save_moment(result, until, corrections or [], out, why, draw, overwrite, as_json)
    if out:
        telling.export(result, out, why, draw, reveal, overwrite)
    if as_json:
        terminal.print_json(result.as_dict())
    elif not out:
        telling.show(result, why, draw)
    return None


def examples(
    name: Annotated[str | None, Argument(metavar="[NAME]", help="Print this example, to start from.")] = None,
    as_json: Json = False,
) -> None:
    """List the bundled examples, or print one."""
    from .printing import reference

    reference.show_examples(name, as_json)


def rules(
    words: Annotated[list[str] | None, Argument(metavar="[SYSTEM] [ID or WORDS]", show_default=False)] = None,
    system: Annotated[str | None, Option("--rules", metavar="SYSTEM", help="Keep to one rule system.")] = None,
    options: Annotated[bool, Option("--options", help="List the options that a scenario can set.")] = False,
    as_json: Json = False,
) -> None:
    """Look up rules by system, id or words."""
    from .printing import reference

    reference.show_rules(words or [], system, options, as_json)


def bestiary(
    kind: Annotated[list[str] | None, Argument(metavar="[KIND]", help="A kind, or a word to search for.")] = None,
    rules: Rules = DEFAULT_RULES,
    as_json: Json = False,
) -> None:
    """List the kinds of creature, or show one's figures."""
    from .printing import creatures

    creatures.show_bestiary(" ".join(kind or ()), rules, as_json)


_HEADINGS: dict[str, tuple[Callable[..., None], ...]] = {
    "At the table": (dashboard, rulings.ask, rulings.card, advising.advise),
    "Play a scene": (start, examples, forecast, run, edit),
    "Your own animals and rules": (
        house_rules.animal,
        house_rules.house,
        house_rules.words,
        imports.bring,
        foundry.export,
        downtime,
    ),
    "Experiment": (
        studies.compare,
        studies.sweep,
        studies.sensitivity,
        studies.study,
        studies.report,
        studies.replay,
        patterns,
    ),
    "Look up": (rules, bestiary, sheet, house_rules.tree, imports.schema),
}
for heading, commands in _HEADINGS.items():
    for command in commands:
        app.command("import" if command is imports.bring else None, rich_help_panel=heading)(command)
app.add_typer(library, name="library", rich_help_panel="Keep your work")


def _load(scenario: str, settings: list[str] | None) -> "Scenario":
    from ..experiments.scenarios.load import load

    return load(scenario, changes_in(settings))


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Windows gives redirected output a code page that lacks our bars, and most names. A file is UTF-8.
        stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        with _output_flushed():
            app(prog_name="offleash")
    except (InputError, Stopped) as error:
        print(f"offleash: {error.told(as_flag)}", *getattr(error, "__notes__", ()), sep="\n", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)


@contextmanager
def _output_flushed() -> Iterator[None]:
    """Flush before Python does so on exit, when a failure could only be a traceback."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EPIPE):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or what is left would fail again on exit
        if error.errno == errno.EPIPE:  # the reader has had all that it wanted
            sys.exit(1)
        raise Stopped(f"The output could not be written: {error.strerror}.") from None
