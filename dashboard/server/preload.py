"""Importing this readies a process for its first job. Where there is a fork server, it does so for every worker."""

import gc


def _warm_up() -> None:
    """The first scene and the first form are slow: they build the trees, the bestiary and pydantic's schemas."""
    from ...model.core.defaults import DEFAULT_RULES
    from ..jobs.routes import JOBS

    JOBS["open"]({"example": "druid-down"}, lambda _: None)
    JOBS["system"]({"rules": DEFAULT_RULES}, lambda _: None)


# What this makes will last. Frozen, it is never searched for garbage, and workers go on sharing its memory.
gc.disable()
_warm_up()
gc.freeze()
gc.enable()
