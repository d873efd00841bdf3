"""An animal's nature: its character in this run, its rung on the ladder, and how its hunt is going."""

from math import log
from typing import TYPE_CHECKING, Any, Final

from ...scene.motives import HUNGRY, PASSING, RABID, STARVING
from ...schema.archetypes import ARCHETYPES, TAME, USED_TO_PEOPLE, WILD
from ...space.places import Place

if TYPE_CHECKING:
    from ..creature import Creature

RUNGS: Final = ("ignore", "watch", "withdraw", "threaten", "bluff", "strike")
IGNORE: Final = 0
WATCH: Final = 1
WITHDRAW: Final = 2
THREATEN: Final = 3
BLUFF: Final = 4
STRIKE: Final = 5

_SIZE_STEP: Final = 2.5
"""How many times as dangerous a creature is as one a size smaller."""
_MOST_SHUNNED: Final = 3
_SPREAD: Final = 0.6
"""The scale of the logistic curve from which boldness is drawn."""
_TEMPERAMENTS: Final = {"timid": -0.4, "ordinary": 0.0, "aggressive": 0.4}
_BOLD: Final = 1.5
_FIERCE: Final = -1.0
"""A kind that is fiercer than this is dangerous prey."""
_WAR_TRAINED: Final = 1.5
_FEAR_KEPT: Final = {WILD: 1.0, USED_TO_PEOPLE: 0.5, TAME: 0.0}
"""The power to which its archetype's fear of people is raised."""


class Nature:
    """People have one too, since animals read their might from it. Distances are in cells."""

    boldness: float
    """Drawn once a run. It shortens its distances, raises its temper and makes it dare more as a hunter."""
    stamina: int
    """Drawn once a run: the rounds for which it can run flat out from a hunter."""
    rounds_run: int

    rung: int
    heeded: "Creature | None"
    """The threat that it last reacted to."""
    heeded_at: Place | None
    """Where that stood at the time."""
    anger: float
    """What the meeting so far adds to its temper."""
    rounds_watched: int
    false_scares: int
    """Times that it has run from something that then left it alone."""
    aloft_until: int
    """The round from which a flier that was put up will trust the ground again."""

    quarry: "Creature | None"
    rounds_stalked: int
    rounds_chased: int
    rests_until: int
    """The round from which it will hunt again, after giving up."""

    def __init__(self, me: "Creature") -> None:
        spec, profile, feet = me.spec, me.profile, float(me.encounter.feet)
        self.beast: bool = spec.beast
        self.archetype: str = profile.kind_of_animal
        kind = ARCHETYPES[self.archetype or "troop"]  # a person has no archetype, and borrows one
        self.motive: str = spec.motive.word
        self.young: bool = spec.form.age == "young"
        self.tame: bool = spec.tameness == TAME
        self.tameness: str = spec.tameness
        self.bulk: int = profile.bulk
        self.might: float = _SIZE_STEP**self.bulk * (kind.might if self.archetype else 1.0)
        natural = profile.type in ("animal", "beast")  # a monster has never learnt to fear people
        kept = _FEAR_KEPT[spec.tameness] / max(1, self.bulk)  # the fear fades in what is huge or bigger
        self.fear_of_people: float = kind.fear_of_people**kept if natural else 1.0
        wariness = float(me.encounter.options["wariness"])
        watch, leave, defend = kind.distances
        self.watches_at: float = watch * wariness / feet
        self.leaves_at: float = leave * wariness / feet
        self.defends_at: float = max(1.0, defend / feet)
        self.fierceness: float = kind.fierceness + float(me.encounter.options["fierceness"])
        self.bluffs: bool = kind.bluffs
        self.herds: bool = kind.herds
        self.flocks: bool = kind.flocks
        self.hides_young: bool = kind.hides_young
        self.faces_hunters: bool = kind.faces_hunters
        self.dangerous: bool = not self.archetype or kind.hunts is not None or kind.fierceness > _FIERCE
        """Whether it would hurt a hunter, and stand by its kin."""
        hunting = kind.hunts if self.archetype and not self.young else None
        self.hunts: str = hunting.by if hunting else ""
        self.largest_prey: int = self.bulk + (hunting.prey if hunting else 0)
        self.rushes_at: float = max(1.0, hunting.rush / feet) if hunting else 0.0
        self.chase_rounds: int = hunting.rounds if hunting else 0
        self.starving: bool = self.motive == STARVING and bool(hunting)
        self.wants_a_fight: bool = self.starving or self.motive == RABID
        self.hungry: bool = self.starving or (self.motive == HUNGRY and bool(hunting))
        self.has_a_stake: bool = self.motive not in (PASSING, HUNGRY, STARVING, RABID)
        self.keeps_a_place: bool = self.motive in ("den", "food")
        self._usual_boldness: float = (
            _TEMPERAMENTS[profile.temperament]
            + _BOLD * ("bold" in spec.form.personality)
            + _WAR_TRAINED * bool(profile.war_trained)
        )
        self._usual_stamina = float(me.encounter.options["stamina_rounds"] * 5 ** max(0, self.bulk))
        self._me = me
        self.appraisal: Any = None
        """The latest `Appraisal`, which holds until something happens."""

    def reset(self) -> None:
        self.boldness, self.stamina = 0.0, 0
        if self.beast:
            draw = 0.001 + 0.998 * self._me.luck()
            self.boldness = self._usual_boldness + _SPREAD * log(draw / (1 - draw))
            self.stamina = int(2 * self._usual_stamina * self._me.luck())
        self.rung, self.anger = IGNORE, 0.0
        self.heeded = self.quarry = None
        self.shunned: tuple[Creature, ...] = ()
        """The last few threats that it has withdrawn from."""
        self.heeded_at = self.appraisal = None
        self.false_scares = self.aloft_until = 0
        self.rounds_run = self.rounds_watched = self.rounds_stalked = self.rounds_chased = self.rests_until = 0

    @property
    def pursued(self) -> bool:
        """Whether it can see a hunter that is after it or its herd."""
        return any(other.nature.is_after(self._me) for other in self._me.senses.located)

    def is_after(self, other: "Creature") -> bool:
        """Whether it is hunting another, or one of that one's kin."""
        return self.quarry is not None and self.quarry.kin is other.kin

    @property
    def flagging(self) -> bool:
        """Whether it has been seen to tire, in running from a hunter."""
        return self.rounds_run > self.stamina

    def catch_breath(self) -> None:
        if self.rounds_run and not self.pursued:
            self.rounds_run -= 1

    def heed(self, threat: "Creature", rung: int) -> bool:
        """Take a rung toward a threat, and say whether that is news."""
        before = self.heeded
        news = rung != self.rung or before is None or before.kin is not threat.kin
        self.rung, self.heeded, self.heeded_at = rung, threat, threat.place
        if rung == WITHDRAW and self.beast and threat not in self.shunned:
            self.shunned = (*self.shunned[1 - _MOST_SHUNNED :], threat)
        return news

    def closing(self, threat: "Creature") -> float:
        """How much nearer a threat has come since this animal last reacted to it."""
        if threat is not self.heeded or self.heeded_at is None:
            return 0.0
        return self._me.line_to(self.heeded_at).distance - self._me.line_to(threat.place).distance
