"""A scout goes, looks, comes back, and tells as much as its wits and its bond allow (AN-360 to AN-362)."""

from collections import Counter
from typing import TYPE_CHECKING, Any, Final

from ...core.names import listed
from ...core.nouns import counted
from ...scene.intents import Intent
from ...scene.scene import WORDS
from ...space.places import Place

if TYPE_CHECKING:
    from ..creature import Creature

DANGER: Final = "danger"
_A_FEW: Final = 4


class Mission:
    def __init__(
        self,
        old_news: frozenset[Any] = frozenset(),
        finding: str = "",
        turned_at: Place | None = None,
        found: tuple[Any, ...] = (),
    ) -> None:
        self.old_news = old_news
        """Those that both it and its handler had noticed before it was sent."""
        self.finding = finding
        """Once it has turned back: danger, strangers, nothing or no way."""
        self.turned_at = turned_at
        self.found = found


def set_out(me: "Creature", intent: Intent) -> bool:
    begin(me)
    return True


def begin(me: "Creature") -> None:
    sender = me.orders.master or me.handler
    me.orders.mission = Mission(frozenset(sender.senses.noticed & me.senses.noticed if sender else ()))


def sensed_foes(me: "Creature") -> list[Any]:
    return me.senses.foes + [other for other in me.senses.suspected if other in me.nearby.enemies]


def has_news(me: "Creature") -> bool:
    """Whether it senses a foe that is new, or that is close."""
    mission = me.orders.mission
    close = me.senses.nearest_distance <= me.encounter.cells["warning_feet"]
    return close or any(mission is None or foe not in mission.old_news for foe in sensed_foes(me))


def is_under_fire(me: "Creature") -> bool:
    """Whether it is a scout, and was lately attacked from a distance. That is news to bring back, and no fight."""
    foe = me.combat.assailant
    if me.task is None or me.task.word != "scout" or foe is None or me.combat.struck_round < me.encounter.round - 1:
        return False
    return not (foe.up and me.senses.locates(foe) and me.line_to(foe.place).touch <= 1)


def turn_back(me: "Creature", intent: Intent) -> bool:
    mission, finding = me.orders.mission, intent.reason.manner
    if mission:
        near = me.encounter.cells["warning_feet"]
        others = [
            each for each in me.nearby.strangers if each in me.senses.company and me.line_to(each).distance <= near
        ]
        mission.found = tuple(sensed_foes(me) if finding == DANGER else others)
        mission.finding, mission.turned_at = "strangers" if others and finding == "nothing" else finding, me.place
        if finding == DANGER and me.spec.shares and me.handler and me.handler.up and not is_heard_afar(me):
            me.record("share_feeling", me.handler, "AN-362", DANGER)
    return me.ready


def is_heard_afar(me: "Creature") -> bool:
    """Whether it could tell its handler from where it is."""
    return me.handler is not None and me.line_to(me.handler).distance <= me.spec.telepathy


def report(me: "Creature", intent: Intent) -> bool:
    listener, mission, shares = intent.target, me.orders.mission, me.spec.shares
    if mission is None:
        return False
    if mission.found and shares == WORDS:
        me.record("report", listener, "AN-362", WORDS, {"found": _in_words(mission.found)})
        for other in mission.found:
            if other in me.senses.known:
                listener.senses.learn(other, me.senses.known[other], "battle")
    elif mission.found and shares and mission.finding == DANGER:
        count = len(mission.found)
        many = "one foe" if count == 1 else "a few foes" if count <= _A_FEW else "many foes"
        me.record("report", listener, "AN-362", "signs", {"found": many})
    else:
        me.record("report", listener, "AN-361", mission.finding)
    mission.turned_at = (me.task and me.task.target) or mission.turned_at
    me.end_task("done", "AN-360")
    listener.hear_report(me, mission)
    return False


def _in_words(found: tuple[Any, ...]) -> str:
    kinds = Counter([each.profile.kind for each in found])
    return listed([counted(count, kind) for kind, count in sorted(kinds.items())])
