"""Gather the commands, and turn an error into a message.

Each command imports what it needs as it runs, so that the quick ones stay quick.
"""

import atexit
import errno
import gc
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import Annotated, Any

import typer
from typer import Option
from typer.core import TyperGroup

from ..model.core.errors import InputError, Stopped
from . import advising, foundry, house_rules, imports, reference, rulings, scenes, studies
from .dashboard import dashboard
from .downtime import downtime
from .flags import as_flag
from .library import library
from .patterns import patterns
from .starting import start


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


_HEADINGS: dict[str, tuple[Callable[..., None], ...]] = {
    "At the table": (dashboard, rulings.ask, rulings.card, advising.advise),
    "Play a scene": (start, scenes.examples, scenes.forecast, scenes.run, scenes.edit),
    "Your own animals and rules": (
        house_rules.animal,
        house_rules.house,
        house_rules.words,
        imports.import_file,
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
    "Look up": (reference.rules, reference.bestiary, reference.sheet, house_rules.tree, reference.schema),
}
for heading, commands in _HEADINGS.items():
    for command in commands:
        app.command("import" if command is imports.import_file else None, rich_help_panel=heading)(command)
app.add_typer(library, name="library", rich_help_panel="Keep your work")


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
