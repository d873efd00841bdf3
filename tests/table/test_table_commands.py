"""`ask` and `card` on the command line."""

import offleash
import pytest


def test_json_has_the_answers_whatever_the_workers(says):
    one, two = (says(f"ask horse --mounted --foe orc --runs 40 --json --workers {n}") for n in (1, 2))
    assert one == two
    assert (one["answers"][0]["did"], one["answers"][0]["p"]) == ("flee", 0.85)
    assert all(each["why"] and each["rule"] in one["cited"] for each in one["answers"])


def test_the_printed_scenario_loads(says, tmp_path):
    (tmp_path / "asked.yaml").write_text(
        says("ask wolf --task fetch --handler absent --house-rules loyal-beasts --runs 40 --print")
    )
    assert str(offleash.load(tmp_path / "asked.yaml").scene.specs["Wolf"].task) == "fetch pack"


@pytest.mark.parametrize(("line", "file"), [("ask dog --save a.yaml", "a.yaml"), ("card druid-down", "ash.html")])
def test_no_file_is_replaced_unasked(says, tmp_path, line, file):
    (tmp_path / file).write_text("mine")
    says(f"{line} --runs 40", status=2)
    assert (tmp_path / file).read_text() == "mine"
    says(f"{line} --runs 40 --overwrite")
    assert (tmp_path / file).read_text(encoding="utf-8") != "mine"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("ask wolv", "Did you mean 'wolf'?"),
        ("ask orc", "The orc is not an animal"),
        ("ask wolf --knows atack", "--knows: 'atack' is not"),
        ("ask wolf --handler busy", "--handler: 'busy' is not"),
        ("ask wolf --task 'fetch handler'", "--task: It cannot be told to fetch its handler"),
        ("ask wolf --hp 99", "--hp: Wolf has at most 13"),
        ("ask wolf --distance 9999", "--distance: It is at most 500 ft"),
        ("ask wolf --handler asleep --order come", "--order: Its handler is asleep"),
        ("ask wolf --mounted", "--mounted: Wolf is medium, which is too small"),
        ("ask horse --rules tether --mounted", "--mounted: The tether rules have no riding"),
        ("ask dog --rules tether --foe sphinx", "--foe: 'sphinx' is not in the tether bestiary. Take the nearest of"),
        ("ask 'dire wolf' --rules pets", "--set options.large_pets=true"),
        ("ask gone.yaml", "gone.yaml: There is no such file"),
        ("card pets-owner-down", "Bramble or Moss"),
        ("card druid-down Mara", "'Mara' is not an animal in this scene"),
        ("card druid-down --out ash.pdf", "should end in .html"),
    ],
)
def test_bad_input_names_its_flag(says, line, said):
    assert said in says(f"{line} --runs 40", status=2)


def test_a_card_is_made_for_a_kind_as_for_a_saved_animal_of_that_kind(says):
    says("animal mastiff --rules dnd5e --out dog.yaml")
    of_the_kind = says("card mastiff --rules 5e --runs 20 --json")
    assert of_the_kind["name"] == "Mastiff"
    assert of_the_kind == says("card dog.yaml --runs 20 --json")


def test_a_slip_in_what_a_card_is_for_gets_a_hint(says):
    assert "Did you mean 'wolf'?" in says("card wolff", status=2)
    assert "Did you mean 'druid-down'?" in says("card druid-dwon", status=2)
    assert "a kind of animal" in says("card bandit", status=2)
