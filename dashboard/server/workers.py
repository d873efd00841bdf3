"""Worker processes. All playing is done in them, so that the server is always free to answer."""

import json
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from time import monotonic
from typing import Any

from ...model.core.errors import InputError, Stopped
from ...model.core.origins import FileLine, in_words, worded

_READY, _MOST = 3, 12
_GRACE = 1.0
"""Seconds that a cancelled job has to stop, before its worker is killed."""
_STOP = "stop"
_PRELOAD = f"{__package__}.preload"
_DIED = json.dumps({"problem": "The worker stopped, perhaps for want of memory. Try a smaller scene.", "at": []})


class _Cancelled(BaseException):
    pass


class WorkerPool:
    def __init__(self) -> None:
        self._idle: list[_Worker] = []
        self._workers: set[_Worker] = set()
        self._lock, self._places = threading.Lock(), threading.Semaphore(_MOST)
        self._closed = False

    def start(self) -> None:
        for worker in [self._start_worker() for _ in range(_READY)]:
            self._idle.append(worker)

    def do(self, job: str, request: Any, reply: Callable[[str], None], cancelled: threading.Event) -> None:
        """Pass on each of a job's answers, as JSON, until it is done or cancelled."""
        with self._places:
            if cancelled.is_set() or self._closed:
                return
            with self._lock:
                spare = self._idle.pop() if self._idle else None
            worker, sound = spare or self._start_worker(), False
            try:
                sound = worker.do(job, request, reply, cancelled)
            except (EOFError, OSError):
                if not (cancelled.is_set() or self._closed):
                    reply(_DIED)
            finally:
                if sound:
                    self._idle.append(worker)
                else:
                    self._kill(worker)

    def close(self) -> None:
        self._closed = True
        for worker in list(self._workers):
            self._kill(worker)

    def _start_worker(self) -> "_Worker":
        worker = _Worker()
        self._workers.add(worker)
        return worker

    def _kill(self, worker: "_Worker") -> None:
        self._workers.discard(worker)
        worker.process.kill()


class _Worker:
    def __init__(self) -> None:
        # Where there is a fork server, the engine is imported once and a new worker is ready at once.
        forks = "forkserver" in multiprocessing.get_all_start_methods()
        context: Any = multiprocessing.get_context("forkserver" if forks else "spawn")
        if forks:
            context.set_forkserver_preload([_PRELOAD])
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs,))
        self.process.start()
        theirs.close()

    def do(self, job: str, request: Any, reply: Callable[[str], None], cancelled: threading.Event) -> bool:
        """Whether it is fit for another job."""
        self._pipe.send((job, request))
        deadline = None
        while deadline is None or monotonic() < deadline:
            if deadline is None and cancelled.is_set():
                self._pipe.send(_STOP)
                deadline = monotonic() + _GRACE
            if self._pipe.poll(0.03):
                answer = self._pipe.recv()
                if answer is None:
                    return True
                if not cancelled.is_set():
                    reply(answer)
        return False


def _work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer
    # A sweep's own workers are tidied up after this one is killed, and that is no news to the user.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    threading.Thread(target=_follow_the_server, daemon=True).start()
    import_module(_PRELOAD)
    from ..jobs.routes import JOBS  # not at the top, since the server itself has no use for the engine

    def tell(answer: dict[str, Any]) -> None:
        if pipe.poll():
            raise _Cancelled
        pipe.send(json.dumps(answer, allow_nan=False, separators=(",", ":")))

    with suppress(EOFError, OSError):
        while True:
            if (order := pipe.recv()) != _STOP:
                route, request = order
                with suppress(_Cancelled):
                    if route in JOBS:
                        _attempt(JOBS[route], request, tell)
                pipe.send(None)


def _attempt(job: Callable[..., None], request: Any, tell: Callable[[dict[str, Any]], None]) -> None:
    try:
        job(request, tell)
    except InputError as error:
        line = error.origin.number if isinstance(error.origin, FileLine) else None
        problem, where = worded(error.message, in_words), worded(error.origin, in_words)
        tell({"problem": problem, "at": error.at, "where": where, "line": line})
    except Stopped as error:
        tell({"problem": error.told(in_words), "at": []})
    except Exception as error:
        traceback.print_exc()
        problem = f"Offleash failed here, which is a bug: {error!r}. The terminal has the details."
        tell({"problem": problem, "at": [], "bug": True})


def _follow_the_server() -> None:
    """A server that is killed cannot stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


POOL = WorkerPool()
