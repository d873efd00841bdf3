"""One browser tab's requests. Each route does one job at a time, and a new request cancels the route's last."""

import json
import threading
from collections.abc import Callable
from typing import Any

from .workers import WorkerPool


class Requests:
    def __init__(self, pool: WorkerPool, reply: Callable[[str, int, str | None], None]) -> None:
        """`reply` is given the route, the request's number and an answer, and then None once the job is over."""
        self._pool, self._reply = pool, reply
        self._busy: dict[str, threading.Event] = {}

    def receive(self, message: str) -> None:
        """With no request, it only cancels."""
        route, number, request = json.loads(message)
        if earlier := self._busy.pop(route, None):
            earlier.set()
        if request is not None:
            cancelled = self._busy[route] = threading.Event()
            threading.Thread(target=self._run, args=(route, number, request, cancelled), daemon=True).start()

    def close(self) -> None:
        for cancelled in list(self._busy.values()):
            cancelled.set()

    def _run(self, route: str, number: int, request: Any, cancelled: threading.Event) -> None:
        self._pool.do(route, request, lambda answer: self._reply(route, number, answer), cancelled)
        if not cancelled.is_set():
            self._reply(route, number, None)
