"""Time whole commands, and scenes of unusual size: python benchmarks/commands.py

Commands are set against a process that only imports Mesa, and scenes against the eight-creature fight.
"""

import random
import subprocess
import sys
from statistics import median
from time import perf_counter, process_time

import offleash
from speed import FIGHT

COMMANDS = (
    *("--help", "examples", "rules", "run druid-down", "forecast druid-down", "forecast the-raven"),
    "ask wolf --knows attack,defend --task guard --handler unconscious --foe zombie",
    "ask horse --mounted --foe orc",
    "card druid-down --json",
)
TARGETS = {"ask": 2.0}
"""In seconds, for the whole process."""


def seconds(*arguments: str) -> float:
    times = []
    for _ in range(5):
        began = perf_counter()
        subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True)
        times.append(perf_counter() - began)
    return median(times)


def microseconds_a_turn(scenario: object, runs: int) -> float:
    began = process_time()
    turns = offleash.forecast(scenario, runs=runs, workers=1).turns
    return 1e6 * (process_time() - began) / turns


def crowd(name: str, kind: str, count: int, at: list[int], side: str = "") -> dict:
    return {"name": name, "kind": kind, "count": count, "at": at, "side": side or name}


def large_scenes() -> dict[str, tuple[dict, int]]:
    dice = random.Random(1)
    corners = [(dice.uniform(3, 47), dice.uniform(3, 47)) for _ in range(400)]
    walls = [[[x, y], [x + dice.uniform(-1, 1), y + dice.uniform(-1, 1)]] for x, y in corners]
    skirmish = [crowd("Guard", "guard", 4, [1, 25]), crowd("Orc", "orc", 4, [49, 25])]
    stampede = [crowd("Bison", "bison", 500, [100, 100]), crowd("Wolf", "wolf", 4, [60, 100])]
    battle = [crowd("Orc", "orc", 100, [40, 50]), crowd("Wolf", "wolf", 100, [60, 50])]
    return {
        "400 walls, 50 by 50": (
            {"combat": True, "map": {"size": [50, 50], "walls": walls}, "creatures": skirmish},
            1000,
        ),
        "500 bison, 200 by 200": ({"map": {"size": [200, 200]}, "creatures": stampede}, 10),
        "100 against 100": ({"map": {"size": [100, 100]}, "creatures": battle}, 10),
    }


def main() -> None:
    mesa = seconds("-c", "import mesa")
    print(f"{'import mesa':<32}{mesa:>6.2f} s")
    for command in COMMANDS:
        took = seconds("-m", "offleash", *command.split())
        missed = took > TARGETS.get(command.split()[0], took)
        print(f"{f'offleash {command}'[:31]:<32}{took:>6.2f} s {took / mesa:>6.2f} times{'  missed' * missed}")
    offleash.forecast(FIGHT, runs=1)
    small = microseconds_a_turn(FIGHT, 1000)
    print(f"{'eight creatures':<32}{small:>6.0f} µs a turn")
    for name, (scenario, runs) in large_scenes().items():
        took = microseconds_a_turn(scenario, runs)
        print(f"{name:<32}{took:>6.0f} µs a turn {took / small:>6.1f} times")


if __name__ == "__main__":
    main()
