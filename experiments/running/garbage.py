"""Keep Python's garbage collector from going through the same routes and creatures again and again."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_THRESHOLD = 200_000
"""New objects between collections. By default it is a few hundred, and a big battle spends a third of its time so."""


@contextmanager
def seldom_collected() -> Iterator[None]:
    usual = gc.get_threshold()[0]
    raising = 0 < usual < _THRESHOLD  # at 0 the collector is off
    if raising:
        gc.set_threshold(_THRESHOLD)
    try:
        yield
    finally:
        if raising:
            gc.set_threshold(usual)
