"""A progress bar for long work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from time import monotonic

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from .terminal import console

_PATIENCE = 0.7
"""Seconds before a bar is worth showing."""
_LOG_SECONDS = 20


@contextmanager
def shown(total: int = 0) -> Iterator[Callable[..., None]]:
    """The bar goes to standard error. If that is not a terminal, it gets a line now and then."""
    errors = console(stderr=True)
    columns = "Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "left"
    bar = Progress(*columns, console=errors, transient=True)
    task, began = bar.add_task("", total=total), monotonic()
    state, logged = bar.tasks[0], began

    def report(done: int, total: int | None = None) -> None:
        nonlocal logged
        if done and total and not state.total:  # it has resumed, and the earlier runs say nothing of its speed
            errors.print(f"Going on from run {done:,} of {total:,}.")
            bar.reset(task, completed=done)
        bar.update(task, completed=done, total=total)
        if errors.is_terminal and monotonic() - began > _PATIENCE:
            bar.start()
        elif monotonic() - logged > _LOG_SECONDS and state.time_remaining:
            logged = monotonic()
            errors.print(f"{done:,} of {state.total:,} runs, {timedelta(seconds=state.time_remaining)} left")

    try:
        yield report
    except KeyboardInterrupt as stop:
        played = f"Stopped after {state.completed:,.0f} of {state.total:,} runs." if state.total else "Stopped."
        errors.print(played, *getattr(stop, "__notes__", ()))
        raise
    finally:
        if bar.live.is_started:
            bar.stop()
