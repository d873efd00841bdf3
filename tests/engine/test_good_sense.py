"""Generated scenes in which a careless creature would look silly."""

import offleash
import pytest
from generated import generate
from scenes import ash, foe, mara, scene
from silliness import silliness

TRAPS = {
    "a fugitive with no way out stays in its corner": [("beastcraft", 30), ("d20", 117), ("pets", 25)],
    "so does one that flies, or has panicked": [("willpower", 30249), ("d20", 34512), ("d20", 30414)],
    "a burning fighter does not make for a place that a foe denies it": [("tether", 32062), ("tether", 36161)],
    "nobody makes for a shut door that a friend is standing at": [("beastcraft", 33159)],
    "friends make way at the edge of the map": [("pets", 33438), ("beastcraft", 36598)],
    "a fugitive does not run from three foes into a fourth": [("willpower", 307)],
    "an animal on a rope does not set out for what it cannot reach": [("pets", 68), ("pets", 987), ("tether", 593)],
    "a slow walker goes round a friend": [("beastcraft", 508), ("d20", 38)],
    "a fugitive whose way is filled by a friend is cornered": [("pets", 495)],
    "a walker remembers whom it walked into": [("willpower", 21041), ("willpower", 21602), ("d20", 34925)],
    "a thief does not make for a way out that a foe is standing in": [("d20", 20703)],
    "a dog that is told to stay does not turn its back on its attacker": [("d20", 158)],
}


@pytest.mark.parametrize("trap", TRAPS)
def test_it_shows_good_sense(trap):
    assert [found for each in TRAPS[trap] for found in silliness(offleash.run(generate(*each)))] == []


def test_pacing_is_found_where_the_script_calls_for_it():
    script = [{"round": round, "who": "Mara", "goes": [2 + 4 * (round % 2), 2]} for round in range(1, 6)]
    run = offleash.run(scene(mara(at=[2, 2]), ash(task="stay"), foe(), script=script, rounds=5))
    assert list(silliness(run)) == [("paces", "Mara", 4, "sets off")]
