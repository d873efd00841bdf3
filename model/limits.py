"""Input past these limits is refused. docs/scenarios.md states them."""

FILE_BYTES = 2_000_000
NESTING = 40
VALUES = 200_000  # counted with YAML aliases expanded
MAP_SIDE = 500
WALLS = 10_000
DOORS = 200
LIGHTS = 200
CREATURES = 2_000
ROUNDS = 10_000
RUNS = 10_000_000
WORKERS = 256
DICE = 1_000
FIGURE = 100_000
KINDS = 1_000  # in one scenario's own bestiary, or one file of stat blocks
STAT_BLOCK_BYTES = 5_000_000
MAP_FILE_BYTES = 64_000_000
PIXELS = 100_000_000
KEPT_PICTURE_BYTES = 600_000
HOUSE_RULES = 100  # of each sort: changes to branches, species, temperaments and subtrees
HOUSE_BRANCHES = 500  # that house rules add to a tree, with every subtree and copy written out
HOUSE_DEPTH = 8
HOUSE_CONDITIONS = 20  # on one branch
