"""Tables that work out what they lack."""

from collections.abc import Callable
from typing import Any, Final, Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")

_MISSING: Final[Any] = object()


class Cache(Generic[K, V]):
    """When full it starts afresh, so memory stays flat."""

    def __init__(self, work_out: Callable[[K], V], most: int = 1 << 60) -> None:
        self._known: dict[K, V] = {}
        self._work_out, self._most = work_out, most

    def __getitem__(self, key: K) -> V:
        value: V = self._known.get(key, _MISSING)
        if value is _MISSING:
            if len(self._known) >= self._most:
                self._known.clear()
            value = self._known.setdefault(key, self._work_out(key))  # two threads must come away with one value
        return value

    def items(self) -> list[tuple[K, V]]:
        return list(self._known.items())


class PairCache(Generic[K, V]):
    """A `Cache` by two keys. Two lookups are quicker than making, hashing and comparing one tuple."""

    def __init__(self, work_out: Callable[[K, K], V], most: int) -> None:
        self._rows: dict[K, dict[K, V]] = {}
        self._work_out, self._most, self._count = work_out, most, 0

    def __getitem__(self, keys: tuple[K, K]) -> V:
        first, second = keys
        value: Any = self.get(first, second, _MISSING)
        return self.keep(first, second, self._work_out(first, second)) if value is _MISSING else value

    def get(self, first: K, second: K, default: V | None = None) -> V | None:
        """Only what is known already."""
        row = self._rows.get(first)
        return default if row is None else row.get(second, default)

    def keep(self, first: K, second: K, value: V) -> V:
        self._count += 1
        if self._count > self._most:
            self._rows, self._count = {}, 1
        return self._rows.setdefault(first, {}).setdefault(second, value)
