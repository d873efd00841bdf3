"""The library is ordinary files, shared by the command line and Python."""

import json
import os
from pathlib import Path

import offleash
import pytest
from offleash import InputError, Library
from offleash.experiments.scenarios.examples import EXAMPLES

FORD = EXAMPLES["druid-down"].read_text(encoding="utf-8")


def names(kind=None, search=""):
    return [entry.name for entry in Library().entries(kind, search)]


def test_an_empty_library_is_listed_without_being_made(says, home):
    assert says("library --json") == []
    assert not home.exists()


def test_a_kept_scene_is_found_by_name_from_any_folder(says, home):
    Path("ford.yaml").write_text(FORD)
    says("library keep ford.yaml --name", "First evening")
    Path("ford.yaml").unlink()
    [entry] = says("library --json")
    assert entry == {"kind": "scene", "name": "First evening", "path": str(home / "scenes/First evening.yaml")}
    assert Path(entry["path"]).read_text() == FORD
    assert says("forecast first-evening --runs 5 --json")["title"] == "Druid down at the ford"
    assert "Did you mean 'First evening'?" in says("run", "frist evening", status=2)


def test_the_tree_of_a_kept_scene_is_shown(says):
    Library().keep("scene", "First evening", FORD)
    assert says("tree first-evening Ash --json") == says("tree druid-down Ash --json")
    assert "Did you mean 'First evening'?" in says("tree", "frist evening", status=2)


def test_rename_copy_delete_and_restore(says):
    Library().keep("scene", "Ford", FORD)
    says("library rename ford Mill")
    says("library copy Mill")
    assert Library().find("Mill copy").text() == FORD.replace("Druid down at the ford", "Mill copy")
    assert "already has" in says("library rename Mill", "mill copy", status=2)
    says("library delete Mill")
    assert (names(), [each["name"] for each in says("library --deleted --json")]) == (["Mill copy"], ["Mill"])
    Library().keep("scene", "Mill", "creatures: []\n")
    assert says("library restore Mill --json")["name"] == "Mill 2"
    assert (offleash.load("Mill 2").title, Library().deleted()) == ("Mill", [])


def test_what_is_overwritten_can_be_restored():
    Library().keep("scene", "Ford", FORD)
    with pytest.raises(InputError, match="already has"):
        Library().keep("scene", "ford", "creatures: []\n")
    Library().keep("scene", "ford", "creatures: []\n", overwrite=True)
    assert Library().restore("Ford").text() == FORD


def test_search_reads_names_and_text():
    Library().keep("scene", "Ford", FORD)
    Library().keep("scene", "Mill", "creatures: []\n")
    assert (names(search="CHIEF ford"), names(search="mil"), names(search="owlbear")) == (["Ford"], ["Mill"], [])


def test_one_name_for_two_kinds_needs_the_kind(says):
    Library().keep("scene", "Ash", FORD)
    says("animal wolf --name Ash --keep")
    assert "animal or scene" in says("library delete Ash", status=2)
    says("library delete Ash --kind scene")
    assert names() == ["Ash"]


@pytest.mark.parametrize(
    "name",
    ["../../out", "/etc/out", "..", ".hidden", "a\\b", "C:out", "CON", "nul.txt", "%2E%2E%2Fout", "狼" * 300, "a\0b"],
)
def test_no_name_leads_out_of_the_library(name, home):
    entry = Library().keep("scene", name, FORD)
    assert entry.path.parent == home / "scenes"
    assert Library().entries() == [entry]
    assert Library().copy(entry.name).path.parent == home / "scenes"
    Library().delete(entry.name)
    assert Library().restore(entry.name) == entry


@pytest.mark.parametrize("line", ["house_rules: {}", "bestiary: {}", "map: {{file: {}}}", "animal: {{saved: {}}}"])
def test_a_kept_scene_can_name_no_file(line, tmp_path):
    (tmp_path / "own.yaml").write_text("title: Own\n")
    Library().keep("scene", "Ford", line.format(json.dumps(str(tmp_path / "own.yaml"))) + "\ncreatures: []\n")
    with pytest.raises(InputError, match="Only a scenario's own file may name other files"):
        offleash.load("Ford")


def test_a_scene_names_kept_animals_house_rules_and_kinds(says):
    Path("house.yaml").write_text("title: Ours\noptions: {calm_rounds: 3}\n")
    says("library keep house.yaml")
    says("animal wolf --name Ash --knows attack,down --keep")
    grim = offleash.load("druid-down").scene.system.bestiary.figures("wolf") | {"hp": 31}
    Library().keep("bestiary", "Moor", json.dumps({"rules": "d20", "kinds": {"grim": grim}}))
    creatures = [
        {"name": "Mara", "kind": "person", "side": "party", "at": [1, 1]},
        {"saved": "Ash", "handler": "Mara"},
        {"name": "Grim", "kind": "grim", "side": "foes", "at": [9, 9]},
    ]
    scene = {"house_rules": "Ours", "bestiary": "Moor", "creatures": creatures}
    Path("tonight.yaml").write_text(json.dumps(scene))
    for loaded in (offleash.load(scene).scene, offleash.load("tonight.yaml").scene):
        found = loaded.specs["Ash"].knows, loaded.specs["Grim"].hp, loaded.options["calm_rounds"]
        assert found == ({"attack", "down"}, 31, 3)
    assert "calm_rounds" in says("house Ours")


def test_a_failed_write_is_reported_and_spoils_nothing(says, monkeypatch, home):
    says("animal wolf --name Ash --knows down --keep")
    before = {file: file.read_bytes() for file in home.rglob("*.*") if file.is_file()}

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "No space left on device" in says("animal --from Ash --knows come --keep", status=1)
    assert {file: file.read_bytes() for file in home.rglob("*.*") if file.is_file()} == before


def test_edit_keeps_comments_and_the_files_that_a_scene_names(says):
    says("animal wolf --name Ash --out ash.yaml")
    text = "# Tonight.\ncreatures:\n- {name: Mara, kind: druid, side: party, at: [1, 1]} # hers\n- {saved: ash.yaml, handler: mara}\n"  # noqa: E501
    Path("tonight.yaml").write_text(text)
    assert "Ash's 'handler'" in says("edit tonight.yaml --rename Mara=Kira --out tonight.yaml --overwrite")
    assert Path("tonight.yaml").read_text() == text.replace("Mara", "Kira").replace("mara", "Kira")
    says("edit druid-down --rules pets --off-map --out away.yaml")
    back = offleash.edit("away.yaml", on_map=True)
    back.save("back.yaml")
    assert says("edit back.yaml --rules d20 --json")["text"].startswith(FORD.splitlines()[0])
