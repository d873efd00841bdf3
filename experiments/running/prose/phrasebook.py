"""Find the phrase for an event: its prose if it has any, and else what its `phrases.yaml` says."""

import re

from ....model.scene.events import Event
from ....model.scene.intents import Behaviour
from ....model.scene.rulebook import Rulebook
from .books import book_of
from .grammar import WORDS, marked

_FIGURES = re.compile(r" \((?!\{task\})[^()]*\)")


class ProseBook:
    def __init__(self, system: Rulebook) -> None:
        prose, plain = book_of(system, "prose.yaml"), book_of(system, "phrases.yaml")
        self._prose, self._plain, self._asides = prose["say"], plain["say"], plain.get("asides", ())
        self._obvious = prose["obvious"]
        self.decisions, self.failures, self.endings = prose["decisions"], prose["failures"], prose["endings"]
        self.with_a_move, self.briefly, self.in_a_crowd = prose["with_a_move"], prose["briefly"], prose["in_a_crowd"]
        self.implied, self.overtakes, self.outdone = prose["implied"], prose["overtakes"], prose["outdone"]
        self.again, self.fails, self.once = prose["again"], prose["fails"], prose["once"]
        self.at_large, self.to_a_group, self.gathered = prose["at_large"], prose["to_a_group"], prose["gathered"]
        self.outcomes, self.on_arrival, self.openers = prose["outcomes"], prose["on_arrival"], prose["openers"]
        self.of_the_leads, self.of_animals = prose["of_the_leads"], prose["of_animals"]
        self.lost_in_a_crowd, self.walks, self.lulls = prose["lost_in_a_crowd"], prose["walks"], prose["lulls"]
        self.same_news = {each: alike[0] for alike in prose["same_news"] for each in alike}

    def phrase(self, event: Event) -> str:
        """With no figures in brackets. It is empty if the event goes untold."""
        opening = ".".join(filter(None, (event.did, event.cause, "at the start"))) if not event.round else ""
        for key in (opening, f"{event.did}.{event.cause}", event.did):
            if key in self._prose:
                return str(self._prose[key])
            if key in self._plain:
                phrase = "" if event.did in self._asides else _FIGURES.sub("", self._plain[key]).removesuffix(".")
                return marked(phrase) if event.did in ("accept", "ignore") else phrase
        return ""

    def plain_decision(self, behaviour: Behaviour, with_reason: bool) -> str:
        """A behaviour by its name in the tree, and its reason if that tells something."""
        telling = with_reason and not any(words in behaviour.why for words in self._obvious)
        name, why = (text.replace("{", "{{").replace("}", "}}") for text in (behaviour.name, behaviour.why))
        return f"{name}, because {marked(why)}" if telling else name

    def gait(self, move: Event) -> str:
        """The verb of a move's phrase, such as "creeps". It is empty if the move goes untold."""
        phrase = self.phrase(move)
        found = re.match(r"\{who\} ([\w ]+?),?(?: to \{| \{|$)", phrase)
        return found[1].lower() if found else phrase and "moves"


def blows(weapon: str, beast: bool, named: bool) -> dict[str, str]:
    """An attack in the words of its weapon: a bite bites, and a hoof kicks. Any other is left out once `named`."""
    return dict(zip(("{hits}", "{tries}", "{hits hard}"), _blows(weapon, beast, named), strict=True))


def _blows(weapon: str, beast: bool, named: bool) -> list[str]:
    hard = "lands a telling blow on {target}"
    for word in weapon.lower().split():
        if own := WORDS["blows"].get(word) or WORDS["blows"].get(word.removesuffix("s")):
            return [*own, hard][:3]
    if beast:
        return ["wounds {target}", "lunges at {target}", "tears into {target}"]
    armed = "" if named or not weapon or weapon.lower() in WORDS["no_weapon"] else " with its {weapon}"
    return [f"hits {{target}}{armed}{'{s}' * (bool(armed) and weapon[-1] != 's')}", "strikes at {target}", hard]
