"""Tell attacks in the words of their weapons, counting like hits and leaving out most misses."""

import re

from ....model.scene.events import Event
from .draft import Draft
from .phrasebook import blows

_MISSES = ("miss", "blocked", "blind miss", "answered")


class AttackTeller:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._landed: tuple[str, str | None] | None = None
        """Who has just hit whom."""
        self._armed: dict[tuple[str, str], int] = {}
        """The round in which each group's weapon was named."""
        self._shown: set[tuple[str, str]] = set()
        """Whose own weapon has been named."""

    def tell(self, event: Event) -> None:
        draft = self._draft
        event = event._replace(cause=event.cause or _outcome(draft, event))
        phrase, words = draft.book.phrase(event), draft.words(event)
        weapon, beast = str(words.get("weapon") or ""), draft.scene.specs[event.who].profile.bestial
        words["weapon"] = re.sub(r"^(an?|the|its|his|her|their) ", "", weapon)
        kind, arms = (event.cause, weapon), (draft.cast.group(event.who), weapon)
        named = False
        if "{hits}" in phrase:
            named = self._armed.setdefault(arms, event.round) < event.round or (event.who, weapon) in self._shown
            self._shown.add((event.who, weapon))
        # With no weapon after the target's name, what the blow came to can follow in the same sentence.
        for slot, blow in blows(weapon, beast, named or draft.fells(event)).items():
            phrase = phrase.replace(slot, blow)
        missed, last = event.cause in _MISSES, draft.last(event)
        self._landed = (event.who, event.target) if event.cause in ("hit", "critical") else None
        same = last and "missed" in last.words and (last.who, last.target) == ([event.who], event.target)
        if last and same:
            # Of one turn's blows at one target, a miss adds nothing and like hits are counted.
            if missed or last.words["blow"] == kind:
                last.times += not missed
                last.events.append(draft.index)
                return
            if last.words["missed"]:
                draft.clauses.pop()
        # One more miss is no news, unless it ends a sentence or is answered by a blow.
        led_up = last and last.who == [event.who]
        if not missed or draft.first_time(event, "miss", event.target) or led_up or event.cause == "answered":
            draft.say(event, phrase, words | {"missed": missed, "blow": kind})

    def covers(self, hit: Event) -> bool:
        """The damage of a blow that is already told needs no words of its own, and joins that blow's clause."""
        draft, landed, self._landed = self._draft, self._landed, None
        if not draft.clauses or landed != (hit.who, hit.target):
            return False
        draft.clauses[-1].events.append(draft.index)
        return True


def _outcome(draft: Draft, attack: Event) -> str:
    """In some games an attack is recorded first, and how it went only once its target has answered."""
    for event in draft.aftermath():
        if event.did in ("hit", "miss"):
            return "blocked" if event.did == "miss" else "hit" if event.who == attack.who else "answered"
    return ""
