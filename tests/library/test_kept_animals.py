"""A kept animal comes back as it was."""

import offleash
import pytest
from offleash import Library


def with_handler(**keys):
    mara = {"name": "Mara", "kind": "person", "side": "party", "at": [1, 1], **keys}
    return offleash.load({"creatures": [mara, {"saved": "Ash", "handler": "Mara"}]})


def test_a_companion_keeps_the_figures_that_its_master_gave_it():
    scene = offleash.load("druid-down", {"Mara.stats.level": 6})
    offleash.animal(source=scene).keep()
    assert scene.scene.specs["Ash"].hp == with_handler().scene.specs["Ash"].hp == 39
    assert offleash.ask("Ash", runs=5).moment.spec.hp == 39
    assert offleash.animal(source="Ash", personality="bold").as_dict()["handler"] == {"stats": {"level": 6}}
    novice = with_handler(stats={"level": 1})
    assert novice.scene.specs["Ash"].hp == 13
    assert "Ash was saved with a handler whose level is 6. Here it is 1, so its figures differ." in novice.notes


def test_keeping_it_again_brings_it_up_to_date_and_keeps_its_comments(says):
    says("animal wolf --name Ash --knows attack --keep")
    file = Library().find("Ash").path
    file.write_text(f"# Born in spring.\n{file.read_text()}")
    says("animal wolf --name Ash --knows attack,down --keep")
    assert [entry.path for entry in Library().entries()] == [file]
    assert file.read_text().startswith("# Born in spring.")
    assert with_handler().scene.specs["Ash"].knows == {"attack", "down"}


def test_a_namesake_is_not_replaced_unasked(says):
    says("animal wolf --name Ash --keep")
    assert "--overwrite" in says("animal dog --name Ash --keep", status=2)
    assert with_handler().scene.specs["Ash"].profile.kind == "wolf"


def test_its_habit_lasts_as_long_as_it_knows_that_trick(says):
    says("animal wolf --name Ash --knows attack,guard,down --habit guard --keep")
    assert offleash.ask("Ash", knows="guard,come", runs=5).moment.spec.habit == "guard"
    assert offleash.ask("Ash", knows="come", runs=5).moment.spec.habit is None
    assert "habit" not in says("animal --from Ash --knows come --json")["animal"]
    # Brutus has his habit from his purpose, which fewer tricks no longer fill.
    assert says("animal --from guard-dog --knows guard,down --json")["animal"]["habit"] == "guard"


def test_a_pet_may_be_named_after_a_kind(says):
    says("animal dog --name Wolf --keep")
    pet, kind = offleash.ask("Wolf", foe="bandit", runs=5), offleash.ask("wolf", runs=5)
    assert (pet.moment.spec.profile.kind, kind.moment.spec.profile.kind) == ("dog", "wolf")
    assert "the wolf" not in says("ask Wolf --foe bandit --runs 5").lower()
    assert says("card Wolf --runs 2 --json")["name"] == "Wolf"


def test_it_stays_used_to_what_it_has_met():
    scene = offleash.load("druid-down", {"Ash.used_to": ["water", "bridge"]})
    offleash.animal(source=scene).keep()
    assert with_handler().scene.specs["Ash"].form.used_to == ("water", "bridge")
    assert offleash.ask("Ash", rules="pf2", runs=5).moment.spec.form.used_to == ("water", "bridge")
    plan = {"animal": {"saved": "Ash"}, "goals": ["rest"]}
    assert offleash.downtime(plan, runs=2).animal["used_to"] == ["water", "bridge"]


@pytest.mark.parametrize("command", ["ask Ash", "start handler-down Ash", "card Ash"])
def test_its_file_is_not_blamed_for_a_slip_in_the_flags(says, command):
    offleash.animal("wolf", name="Ash").keep()
    assert says(f"{command} --rules nope", status=2).startswith("offleash: --rules: 'nope' is not a rule system.")
