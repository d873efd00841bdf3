"""How a creature gets about."""

from dataclasses import dataclass
from functools import cache

from .terrain import Rises, Terrain


@dataclass(frozen=True, slots=True, eq=False)
class Gait:
    """All that decides which routes are open to a creature. Equal gaits are one object, and share their routes."""

    size: int
    costs: tuple[float, ...]
    flies: bool
    opens_doors: bool
    rises: Rises | None
    """None if ledges are nothing to it."""
    full_size: int
    """More than `size` in the gait of a big creature that is squeezing."""

    def resized(self, size: int, full_size: int) -> "Gait":
        return shared_gait(size, self.costs, self.flies, self.opens_doors, self.rises, full_size)

    def swimming(self, cost: float) -> "Gait":
        """The same, but for what a cell of deep water uses up."""
        costs = tuple(
            [cost if terrain is Terrain.WATER else old for terrain, old in zip(Terrain, self.costs, strict=True)]
        )
        return shared_gait(self.size, costs, self.flies, self.opens_doors, self.rises, self.full_size)

    @property
    def squeezed(self) -> "Gait":
        """The same creature at half its width (AN-210)."""
        return self.resized((self.full_size + 1) // 2, self.full_size)

    @property
    def unsqueezed(self) -> "Gait":
        return self.resized(self.full_size, self.full_size)


@cache
def shared_gait(
    size: int, costs: tuple[float, ...], flies: bool, opens_doors: bool, rises: Rises | None, full_size: int
) -> Gait:
    return Gait(size, costs, flies, opens_doors, rises, full_size)
