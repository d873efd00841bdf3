"""Each answer on the page of common questions is what its command gives."""

import json
import re
import shlex
from pathlib import Path

import pytest
from offleash.cli.app import app
from typer.testing import CliRunner

PAGE = (Path(__file__).parents[2] / "docs/questions.md").read_text(encoding="utf-8")
SECTIONS = {
    heading: (command, " ".join(answer.split()))
    for heading, command, answer in re.findall(r"^## (.*)\n\n```sh\n(.*)\n```\n([^#]*)", PAGE, re.MULTILINE)
}


def odds(question):
    return lambda said: said["questions"][question]["p"]


def when(luck):
    return lambda said: sum(each["p"] for each in said["answers"] if each["when"] == luck)


def does(words, luck=""):
    return lambda said: (
        all(each["does"].endswith(words) for each in said["answers"] if each["when"] == luck) and bool(when(luck)(said))
    )


def tries(order, *words):
    def test(said):
        [row] = [row for row in said["tries"] if order in row["orders"]]
        return all(word in f"{row['how']} {row['cost']} {row['rule']} {row['chance']}" for word in words)

    return test


def hinge(fact, deed):
    return lambda said: any(each["fact"] == fact and each["does"].endswith(deed) for each in said["hinges"])


CLAIMS = {
    "The rider is knocked out in the saddle": {
        "stays on about 50%": when("the rider stays in the saddle"),
        "carries them out of the fight": does("carries its rider clear", "the rider stays in the saddle"),
        "a warhorse defends them": lambda said: (
            {each["rule"] for each in said["answers"] if "falls off" in each["when"]} == {"D20-55", "D20-56"}
        ),
    },
    "The druid is unconscious, and her wolf's target falls": {
        "it stands ready beside her": does("leaves its fallen foe, then stands ready beside its handler"),
        "Without the defend trick it only keeps vigil": hinge("without the defend trick", "keeps vigil"),
    },
    'Does "attack" need repeating?': {
        "brings the poacher down, in 100%": odds("brings the poacher down"),
        "goes on to the lookout in 0%": odds("goes on to the lookout"),
    },
    "Calling off a dog that never learnt Down": {
        "a push: DC 25 and a full-round action (D20-06)": tries("down", "Push", "+9 against DC 25", "full-round"),
        "25% at +9": when("the order is taken"),
        "Otherwise the dog fights on": does("attacks the orc", "the order fails"),
        "a fighting animal does not heed that": tries("come", "it is fighting", "D20-53", " 0%"),
    },
    "A dog is ordered at the undead": {
        "a push at DC 25 (D20-44)": tries("attack", "Push", "+9 against DC 25", "D20-44"),
        "25% at +9": when("the order is taken"),
        "growls and hangs back": does("growls and hangs back", "the order fails"),
        "does fight a skeleton that attacks it": hinge("with the skeleton attacking it", "attacks the skeleton"),
    },
    "An untrained horse near a fight": {
        "a move action on a DC 20 Ride check": tries("keep it in hand", "Ride +2 against DC 20", "move action"),
        "At +2 that fails 85%": when("the Ride check fails"),
        "the horse bolts": does("bolts", "the Ride check fails"),
        "With no rider it shies from the fight": hinge("with no rider", "shies from the fight"),
    },
    "Mules are left outside the dungeon, and wolves come": {
        "tears loose in about 35%": odds("a mule breaks loose"),
        "falls in about 25%": odds("a mule falls"),
        "driven off in about 99%": odds("a wolf falls or runs"),
    },
    "Scent against a hiding rogue": {
        "smells him in about 100%": odds("smells him"),
        "gives warning in 100%": odds("gives warning"),
        "attacks him in 0%": odds("attacks him"),
    },
    "A silenced handler": {
        "the usual DC 10 check": tries("attack", "+4 against DC 10"),
        "75% at +4": when("the order is taken"),
    },
    "Can the druid calm a wild wolf?": {
        "55% at +5": when("it works"),
        "It then lets them be": does("lets them be", "it works"),
        "otherwise it makes off": does("makes off", "it fails"),
    },
    "Will the mule go into the river?": {
        "balks in about 70%": lambda said: sum(each["p"] for each in said["answers"] if each["did"] == "balk"),
        "a DC 10 check": tries("coax", "against DC 10", "D20-05"),
    },
    "The stable is on fire": {
        "awake by round 4 in 100%": odds("Tam wakes by round 4"),
        "leave its stall in about 90%": odds("a horse will not leave"),
        "one is lost in about 35%": odds("a horse is lost"),
    },
    "Can the dog hold him until I get there?": {
        "stands still in about 95%": odds("he stands still"),
        "bitten for moving in about 35%": odds("he is bitten"),
        "gets away in about 10%": odds("he gets away"),
    },
    "Wolves go for the wagon's team": {
        "bolts in about 75%": odds("the team bolts"),
        "overturns in about 20%": odds("the wagon overturns"),
    },
    "A friend strikes the ranger": {
        "pushes in between and warns them off": does("pushes in between them, then warns a friend off"),
    },
    "Will the wolf let a stranger heal its fallen master?": {
        "bars the way in 100%": odds("it bars the way"),
        "gets to her in about 99%": odds("he gets to her"),
        "he is bitten in 0%": odds("he is bitten"),
    },
    "What can a scout tell?": {
        "reports in about 60%": odds("it reports"),
        "feels its alarm before that in about 60%": odds("he feels its alarm"),
    },
    "Whom does a summoned animal attack?": {
        "goes for the zombie in about 100%": odds("it goes for the zombie"),
        "get to the necromancer in about 15%": odds("it gets to the necromancer"),
    },
    "Two shamans after one beast": {
        "takes it first in about 60%": odds("Korg takes it first"),
        "holds it at the end in about 40%": odds("Uma holds it at the end"),
        "rest on our stand-ins": lambda said: bool(said["stand_ins"]["Korg takes it first"]),
    },
}


def test_every_question_on_the_page_is_pinned():
    assert list(CLAIMS) == list(SECTIONS) == re.findall(r"^## (.*)", PAGE, re.MULTILINE)


@pytest.mark.parametrize("heading", CLAIMS)
def test_the_answer_is_what_the_command_gives(heading):
    (command, answer), claims = SECTIONS[heading], CLAIMS[heading]
    printed = CliRunner().invoke(app, [*shlex.split(command)[1:], "--json"], catch_exceptions=False).stdout
    said = json.loads(printed)
    for words, found in claims.items():
        assert words in answer
        if stated := re.search(r"(\d+)%", words):
            assert found(said) == pytest.approx(int(stated[1]) / 100, abs=0.05 if "about" in words else 1e-9), words
        else:
            assert found(said) is True, words
    assert answer.count("%") == "".join(claims).count("%")
    for rule in re.findall(r"\b[A-Z0-9]{2,3}-\d+", answer):
        assert re.search(rf"{rule}\b", printed), rule
