"""The twelve tricks, the purposes that bundle them, and what each takes to teach."""

from collections.abc import Collection, Mapping
from typing import Any, ClassVar, NamedTuple

from ...scene.tasks import FOLLOWING, TaskForm, common_tasks
from ..d20_family.profile import modifier

ATTACK_ANYTHING = "attack anything"
TASKS = common_tasks(
    {
        "heel": FOLLOWING,
        "perform": TaskForm(),
        "seek": TaskForm(("nothing", "place")),
        "work": TaskForm(("thing",), to=("nothing", "place")),
    }
)
TRICK_FOR = {"bay": "guard", "scout": "seek"}
"""The trick that covers each task which has none of its own."""
TRICKS = (*(word for word in TASKS if word not in ("go", *TRICK_FOR)), ATTACK_ANYTHING)
SYNONYMS = {"follow": "heel"}
TRICKS_PER_INTELLIGENCE = 3


class Course(NamedTuple):
    """Training for a purpose."""

    dc: int
    weeks: int
    tricks: tuple[str, ...]
    habit: str | None = None
    """What it has an animal practise most."""


PURPOSES = {
    "combat riding": Course(20, 6, ("attack", "come", "defend", "down", "guard", "heel")),
    "fighting": Course(20, 3, ("attack", "down", "stay"), "attack"),
    "guarding": Course(20, 4, ("attack", "defend", "down", "guard"), "guard"),
    "heavy labor": Course(15, 2, ("come", "work")),
    "hunting": Course(20, 6, ("attack", "down", "fetch", "heel", "seek", "track"), "attack"),
    "performance": Course(15, 5, ("come", "fetch", "heel", "perform", "stay"), "perform"),
    "riding": Course(15, 3, ("come", "heel", "stay")),
}
_NO_COURSE = Course(0, 0, ())


class Syllabus:
    """What can be taught. A game that extends d20 subclasses it."""

    purposes: ClassVar[Mapping[str, Course]] = PURPOSES
    for_war: ClassVar[str] = "combat riding"
    """The purpose that makes an animal war trained."""
    dcs: ClassVar[Mapping[str, int]] = dict.fromkeys(("attack", "defend", "guard", "track", ATTACK_ANYTHING), 20)
    """To teach any other trick is DC 15."""
    synergy: ClassVar[int] = 2
    """What 5 ranks in Handle Animal add to wild empathy."""

    def wild_empathy(self, person: Any) -> int:
        """The bonus of a druid or a ranger, before circumstances (D20-134)."""
        synergy = self.synergy * ((person.handle_animal_ranks or 0) >= 5)
        return int(person.caster_level + modifier(person.charisma) + synergy)

    def course(self, purpose: str | None) -> Course:
        return self.purposes[purpose] if purpose else _NO_COURSE

    def obstacle(self, tricks: Collection[str], body: Any, options: Mapping[str, Any]) -> str:
        """Why an animal cannot know all these tricks, in words that follow its name. Blank if it can."""
        scentless = "track" in tricks and "scent" not in body.senses
        return "has no scent ability, so it cannot learn track (D20-81)." if scentless else ""
