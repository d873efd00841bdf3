"""Print a digest of every example's forecast, and of generated runs, so that two installs can be compared."""

import json
import sys
from hashlib import sha256
from pathlib import Path

import offleash
from offleash.experiments.registry import SYSTEMS

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from generated import generate


def show(name: str, result: offleash.Forecast | offleash.Run) -> None:
    print(name, sha256(json.dumps(result.as_dict(), sort_keys=True).encode()).hexdigest())


for example in offleash.examples():
    show(example.name, offleash.forecast(example.name, runs=50))
for rules in SYSTEMS:
    for seed in range(100):
        show(f"{rules}/{seed}", offleash.run(generate(rules, seed)))
