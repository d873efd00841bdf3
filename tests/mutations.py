"""Spoil sound input at random, and give it to each reader. Anything but a result or an InputError is a fault."""

import json
from copy import deepcopy
from functools import cache

import brought
import foundry_files
import offleash
import pasted
from offleash.experiments.downtime.plans import PLANS
from offleash.experiments.library.animals import Animal
from offleash.experiments.scenarios.examples import EXAMPLES
from offleash.experiments.scenarios.foundry.importing import read_scene, scene_in
from offleash.experiments.scenarios.importing import read_stat_blocks
from offleash.experiments.scenarios.registry import SYSTEMS
from offleash.experiments.scenarios.saved_animals import fit
from offleash.experiments.scenarios.values import as_written
from offleash.experiments.studies.factors import written
from offleash.model.core.dice import Dice
from offleash.model.core.document import Document, read_file, read_text
from offleash.model.core.streams import Stream
from offleash.model.importers.house_files import BUNDLED
from offleash.model.importers.maps import read_map
from offleash.model.loading.saved_animals import read_saved
from offleash.model.loading.settings import parse_setting
from offleash.model.schema.forms import Roll, read

ODD = (
    *(None, "", " ", "0", "-1", "1", "2", "0.5", "1e-300", "1e400", "nan", "999", "100000", "-100000", "9" * 30),
    *(
        "9" * 5000,
        "true",
        "false",
        "none",
        "²",
        "٣",
        "a\x1b[2J",
        "\ud800",
        "{",
        "{0}",
        "%s",
        "a, b",
        "1,1",
        "0d0",
        "3d1-9",
    ),
    *(
        [],
        {},
        [[]],
        [None],
        [{}],
        {"": None},
        ["0", "0"],
        ["-1", "1"],
        ["1", "1", "0"],
        ["1", "1", "9"],
        ["9" * 30] * 2,
    ),
)
SCRAPS = (*"()[]{}<>|,:;/+-*#&!'\"\n\t 09d", "\x00", "\r", "²", "1/0", "9" * 30, "..", " or ", "<<: ", "&a ", "*a ")


def spots(data, at=()):
    """Each value's path, holder and key."""
    for name, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield (*at, name), data, name
        if isinstance(value, dict | list):
            yield from spots(value, (*at, name))


def shape(at):
    return tuple(part for part in at if isinstance(part, str))


def spoil(data, dice, others=()):
    """Change a value or two: to an odd one, to another of its own, or to what one of the `others` has thereabouts."""
    data = deepcopy(data)
    for _ in range(dice.choice((1, 1, 2, 3))):
        found = list(spots(data))
        if not found:
            break
        at, holder, name = dice.choice(found)
        lent = list(spots(dice.choice(others))) if others else found
        near = [(each, key) for path, each, key in lent if shape(path[:-1]) == shape(at[:-1])] or [(holder, name)]
        (lender, key), how = dice.choice(near), dice.random()
        if how < 0.1:
            del holder[name]
        elif how < 0.25:
            _, lender, key = dice.choice(found)
            holder[name] = deepcopy(lender[key])
        else:
            name = key if isinstance(holder, dict) and isinstance(key, str) and dice.random() < 0.6 else name
            holder[name] = deepcopy(dice.choice(ODD) if how < 0.65 else lender[key])
    return data


def garble(text, dice):
    for _ in range(dice.randint(1, 4)):
        start, other = dice.randrange(len(text) + 1), dice.randrange(len(text) + 1)
        put = dice.choice(("", dice.choice(SCRAPS), text[other : other + dice.randrange(60)]))
        text = text[:start] + put + text[start + dice.choice((0, 1, 2, 20)) :]
    return text


@cache
def scenes():
    return [read_file(file).data for file in EXAMPLES.values()]


@cache
def plans():
    return [read_file(file).data for file in PLANS.values()]


@cache
def moments():
    runs = (offleash.run(name) for name in EXAMPLES)
    return [as_written(run.moment(min(3, run.rounds)).document.data) for run in runs if not run.scenario.scene.afield]


def play(source, settings=None):
    scenario = offleash.load(source, settings)
    if scenario.scene.rounds <= 400 and len(scenario.scene.specs) <= 50:
        run = offleash.run(scenario)
        assert "\x1b" not in "".join([run.story(why=True), *scenario.notes, *scenario.unsimulated])
        return json.dumps(run.as_dict(), allow_nan=False)
    return None


def scenario(dice):
    return play(spoil(dice.choice(scenes()), dice, scenes()))


def scenario_text(dice):
    text = garble(dice.choice(list(EXAMPLES.values())).read_text(encoding="utf-8"), dice)
    return play(offleash.Scenario(read_text(text, "scene")))


def moment(dice):
    data = dice.choice(moments())
    return play(spoil(data, dice, [each for each in moments() if each["rules"] == data["rules"]]))


def rolled(dice):
    cast = [{"name": "Mara", "kind": "person", "side": "party", "at": [1, 1]}]
    cast += [
        {"name": "Ash", "kind": "dog", "handler": "Mara"},
        {"name": "Foe", "kind": "bandit", "side": "foes", "at": [2, 2]},
    ]
    deed = dice.choice(
        ({"attacks": "Foe"}, {"tells": "Ash", "to": "stay"}, {"controls": "Ash"}, {"who": "Ash", "attacks": "Foe"})
    )
    keys = dice.choice((["rolled"], ["rolled", "damage"]))
    rolls = {name: dice.choice((*ODD, *["1", "3", "20", ["6", "1"]] * 9)) for name in keys}
    script = [{"round": "1", "who": "Mara"} | deed | rolls]
    return play({"rules": dice.choice(list(SYSTEMS)), "rounds": 2, "creatures": cast, "script": script})


def figures(dice):
    """Any option of any system, or any figure of any creature."""
    name = dice.choice(list(EXAMPLES))
    scene = offleash.load(name).scene
    spec = dice.choice(list(scene.specs.values()))
    stats = [f"{spec.form.name}.stats.{figure}" for figure in spec.profile.keys()]  # noqa: SIM118 - a form
    path = dice.choice(dice.choice((stats, [f"options.{option}" for option in scene.options])))
    return play(name, {path: dice.choice(dice.choice((ODD, ("0", "1", "0.001", "100000", "-100000", "none"))))})


def roll(dice):
    parsed = read(Roll, garble(dice.choice(("2d6+1", "d8", "3", "10d10-4")), dice))
    assert Dice.parse(str(parsed)).roll(Stream("one")) == parsed.roll(Stream("one"))


def _bring(text, rules):
    kinds = read_text(read_stat_blocks(text.encode(errors="replace"), "file", rules).as_yaml(), "file")
    rules = kinds.data["rules"]
    cast = [{"name": "It", "kind": next(iter(kinds.data["kinds"])), "side": "wild", "at": [9, 9]}]
    cast.append({"name": "Foe", "kind": "bandit", "side": "foes", "at": [8, 8]})
    return play({"rules": rules, "rounds": 3, "bestiary": kinds.data["kinds"], "creatures": cast})


def stat_block(dice, texts=(brought.HOUND, brought.LURKER)):
    return _bring(garble(dice.choice(texts), dice), "d20")


def pasted_block(dice, texts=(*pasted.TEXTS, brought.LURKER)):
    return _bring(garble(dice.choice(texts), dice), dice.choice((None, None, None, *SYSTEMS)))


def stat_block_json(dice, blocks=(brought.STOAT | {"speed": {"walk": "30 ft."}},)):
    block = dice.choice(blocks)
    text = json.dumps(spoil(block, dice, blocks)) if dice.random() < 0.7 else garble(json.dumps(block), dice)
    return _bring(text, "pets")


def foundry_actor(dice, actors=()):
    actor = dice.choice(actors or foundry_files.ACTORS)
    text = json.dumps(spoil(actor, dice)) if dice.random() < 0.7 else garble(json.dumps(actor), dice)
    return _bring(text, dice.choice((None, None, None, None, *SYSTEMS)))


def foundry_scene(dice, documents=()):
    documents = documents or (foundry_files.barn(), offleash.export_scene("druid-down").data)
    content = json.dumps(spoil(dice.choice(documents), dice, documents)).encode()
    imported = read_scene(scene_in(content, "file", None), "file", dice.choice((None, *SYSTEMS)), None)
    return play(read_text(imported.as_yaml(), "file").data, {"rounds": 2})


def _on_map(content, name, size=None):
    cast = [{"name": "Ash", "kind": "dog", "side": "wild", "at": [0, 0]}]
    return play({"map": read_map(content, name, size).map, "rounds": 1, "creatures": cast})


def vtt_map(dice, exports=()):
    lit = brought.export(
        lights=[{"position": {"x": 12, "y": 22}, "range": 3}], environment={"ambient_light": "ff101010"}
    )
    return _on_map(json.dumps(spoil(dice.choice(exports or [json.loads(lit)]), dice)).encode(), "map.uvtt")


def picture(dice):
    content = bytearray(brought.picture(format=dice.choice(("PNG", "JPEG", "WEBP"))))
    for _ in range(dice.randint(0, 3)):
        content[dice.randrange(len(content))] = dice.randrange(256)
    return _on_map(bytes(content), "map.png", (8, 6))


def house_rules(dice, houses=()):
    houses = houses or [read_file(file).data for file in BUNDLED.values()]
    return play(dice.choice(scenes()) | {"house_rules": spoil(dice.choice(houses), dice, houses)})


def saved_animal(dice):
    kept = offleash.animal("wolf", knows=["attack", "down"], habit="down", personality=["bold"], stats={"hp": 9})
    data = spoil(as_written(kept.saved.model_dump()), dice, [{"animal": each["creatures"][-1]} for each in scenes()])
    return Animal(*fit(read_saved(Document("animal", data)), dice.choice(list(SYSTEMS)))).as_yaml()


def plan(dice):
    return offleash.downtime(spoil(dice.choice(plans()), dice, plans()), runs=2, workers=1).as_dict()


def _path(data, dice):
    at, holder, name = dice.choice(list(spots(data)))
    return ".".join(str(part + 1) if isinstance(part, int) else part for part in at), written(holder[name])


def setting(dice):
    path, value = _path(data := dice.choice(scenes()), dice)
    typed = (f"{garble(path, dice)}={value}", f"{path}={garble(value, dice)}", f"{path}={written(dice.choice(ODD))}")
    return play(data, dict([parse_setting(dice.choice(typed))]))


def varying(dice):
    path, value = _path(data := dice.choice(scenes()), dice)
    values = garble(dice.choice(("1..2", "0..1 by 0.5", f"{value},{value}")), dice)
    return offleash.sweep(data, {path: values}, runs=1, workers=1).frame()


READERS = (
    *(scenario, scenario_text, moment, rolled, figures, roll, stat_block, stat_block_json, vtt_map, picture),
    *(house_rules, saved_animal, plan, setting, varying, pasted_block, foundry_actor, foundry_scene),
)
