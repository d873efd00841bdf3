"""Share work among processes. This one is the first of them, so it does not sit idle while the others start."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from functools import cache
from multiprocessing import current_process
from multiprocessing.connection import Connection, Pipe
from typing import TypeVar

from ...model.core.errors import Stopped

T = TypeVar("T")

_QUEUED = 2
"""Tasks that a worker has at a time, so that it never waits for its next."""
_MOST_WAITING = 1000
"""Results that may pile up behind a slow one."""
_IDLE_SECONDS = 300


def processes_for(workers: int | None) -> int:
    """As many as were asked for, or else one for each core. A daemon may start no others."""
    from loky import cpu_count  # slow to import, and short jobs never need it

    return 1 if current_process().daemon else workers or cpu_count()


def shared_out(tasks: Iterator[Callable[[], T]], processes: int, done_here: Callable[[T], None]) -> Iterator[T]:
    """Yield the tasks' results in order.

    `done_here` is called with each result that this process works out, without waiting for earlier ones. So the caller
    can size its next tasks while the workers are still starting.
    """
    from loky import get_reusable_executor

    pool = get_reusable_executor(
        processes - 1,
        timeout=_IDLE_SECONDS,
        initializer=_start_worker,
        initargs=_lifeline()[:1],
        env={"OPENBLAS_NUM_THREADS": "1"},  # or each would start a thread for every core, and use none
    )
    waiting: deque[Future[T]] = deque()
    sent: list[Future[T]] = []
    try:
        for task in tasks:
            sent = [future for future in sent if not future.done()]
            if len(sent) < _QUEUED * (processes - 1):
                sent.append(pool.submit(task))
                waiting.append(sent[-1])
            else:
                waiting.append(_do_here(task, done_here))
            while waiting and (waiting[0].done() or len(waiting) > _MOST_WAITING):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenExecutor as error:
        raise Stopped("A worker process was killed, perhaps for want of memory. Try fewer workers.") from error
    finally:
        if not all(future.done() for future in sent):
            pool.shutdown(kill_workers=True)


def _do_here(task: Callable[[], T], done: Callable[[T], None]) -> Future[T]:
    """An error waits for its turn, as a worker's would."""
    future: Future[T] = Future()
    try:
        future.set_result(task())
    except Exception as error:
        future.set_exception(error)
    else:
        done(future.result())
    return future


@cache
def _lifeline() -> tuple[Connection, Connection]:
    """A pipe that is never written to. Workers read it, and it closes when this process dies, on any platform.

    `multiprocessing.parent_process()` cannot serve, since loky gives its workers no way to wait on it under POSIX.
    """
    return Pipe(duplex=False)


def _start_worker(lifeline: Connection) -> None:
    """Ctrl-C reaches every process of a terminal. Only the parent should answer it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow, args=(lifeline,), daemon=True).start()


def _follow(lifeline: Connection) -> None:
    """A parent that is killed cannot dismiss its workers, and may be gone before they have even started."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(1)
