"""Every system's runs can be read aloud."""

import re
from string import Formatter

import offleash
import pytest
from generated import generate
from offleash.experiments.running.prose.books import book_of
from offleash.experiments.running.prose.phrasebook import ProseBook
from offleash.experiments.scenarios.registry import SYSTEMS
from offleash.model.scene.events import Event

pytestmark = pytest.mark.parametrize("rules", SYSTEMS)
UNSPOKEN = re.compile(r"\d+, ?\d+|[\[\]{}]|\bscript\b|\btactic\b|\bhp\b|\bNone\b|  | [,.]")
SUPPLIED = {"who", "target", "cause", "it", "him", "s", "body", "time", "far", "carrying", "place"}
SUPPLIED |= {"hits", "hits hard", "tries"}


def test_no_sentence_has_a_coordinate_and_each_leads_to_its_events(rules):
    examples = [offleash.load(example.name) for example in offleash.examples() if example.rules == rules]
    scenarios = [*(each for each in examples if not each.downtime), *(generate(rules, seed) for seed in range(25))]
    for run in map(offleash.run, scenarios):
        for paragraph in run.paragraphs():
            for sentence in paragraph.sentences:
                assert not UNSPOKEN.search(sentence.text), sentence.text
                rounds = {run.events[index].round for index in sentence.events}
                assert paragraph.first_round <= min(rounds) <= max(rounds) <= paragraph.round
                if paragraph.first_round < paragraph.round:
                    assert paragraph.heading.startswith(f"Rounds {paragraph.first_round} ")


def test_every_phrase_can_be_filled_in(rules):
    """This covers the events that few runs reach. A move lends only its verb."""
    system = SYSTEMS[rules].system
    book = ProseBook(system)
    for key in book_of(system, "phrases.yaml")["say"] | book_of(system, "prose.yaml")["say"]:
        did, _, cause = key.partition(".")
        if did in system.events and did != "move":
            phrase = book.phrase(Event(1, "Ash", did, None, "", cause, None))
            words = {word for _, word, _, _ in Formatter().parse(phrase) if word}
            assert words <= SUPPLIED | set(system.events[did].fields), key
