"""Keep Python's garbage collector from going through the same routes and creatures again and again."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_THRESHOLDS = 200_000, 3, 0
"""The first is the new objects between collections, which by default is a few hundred. The others are lower than
usual to make up for it, so that a big job still frees what the last one left."""


@contextmanager
def seldom_collected() -> Iterator[None]:
    usual = gc.get_threshold()
    raising = 0 < usual[0] < _THRESHOLDS[0]  # at 0 the collector is off
    if raising:
        gc.set_threshold(*_THRESHOLDS)
    try:
        yield
    finally:
        if raising:
            gc.set_threshold(*usual)
