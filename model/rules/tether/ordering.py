"""What a ruling or a card needs of a game with a tether, and no orders."""

from ...scene import Role, Scene
from ..ordering import Ordering


class TetherOrdering(Ordering):
    monster = "ghoul"
    no_orders = "TE-44"

    def reach(self, role: Role, scene: Scene) -> float:
        return float(role.profile.tether)

    def figures(self, role: Role) -> dict[str, str]:
        return {name: each for name, each in role.profile.summary().items() if name != "M"}
