"""How the cost of a turn grows with the cast, the map and the job: python benchmarks/scaling.py

All times are CPU seconds, the median of three.
"""

import random
import tracemalloc
from collections.abc import Callable
from itertools import product
from operator import truediv
from statistics import median
from time import process_time

import offleash
from speed import FIGHT, forget_routes


def timed(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return process_time() - began


def microseconds_a_turn(scenario: object, runs: int, seed: int = 1) -> float:
    began = process_time()
    turns = offleash.forecast(scenario, runs=runs, seed=seed, workers=1).turns
    return 1e6 * (process_time() - began) / turns


def cold(scenario: object, runs: int) -> float:
    forget_routes()
    return microseconds_a_turn(scenario, runs)


def crowd(name: str, kind: str, count: int, at: list[int]) -> dict:
    return {"name": name, "kind": kind, "count": count, "at": at, "side": name}


def crowds() -> None:
    stampede = [crowd("Bison", "bison", 500, [100, 100]), crowd("Wolf", "wolf", 4, [60, 100])]
    battle = [crowd("Orc", "orc", 100, [40, 50]), crowd("Wolf", "wolf", 100, [60, 50])]
    scenes = {
        "eight creatures, 30 by 30": (FIGHT, 1000),
        "500 bison, 200 by 200": ({"map": {"size": [200, 200]}, "creatures": stampede}, 10),
        "100 against 100": ({"map": {"size": [100, 100]}, "creatures": battle}, 10),
    }
    costs = {name: median(cold(*scene) for _ in range(3)) for name, scene in scenes.items()}
    for name, cost in costs.items():
        print(f"{name:<34}{cost:>7.1f} µs a turn{cost / next(iter(costs.values())):>7.1f} times the first")


def dungeon(doors: float) -> dict:
    """Twenty-five rooms with rough walls, 50 by 50 in all. So many of the doorways have a door."""
    dice, board = random.Random(1), {"size": [50, 50], "walls": [], "doors": []}
    for line, start, upright in product(range(10, 50, 10), range(0, 50, 10), (False, True)):
        gap = start + dice.randint(2, 6)
        for ends in (range(2 * start, 2 * gap + 1), range(2 * gap + 4, 2 * start + 21)):
            wall = [[half / 2, line + dice.uniform(-0.2, 0.2) * (half not in (ends[0], ends[-1]))] for half in ends]
            board["walls"].append([point[::-1] if upright else point for point in wall])
        if dice.random() < doors:
            one, other = ([line, along] if upright else [along, line] for along in (gap, gap + 2))
            board["doors"].append({"from": one, "to": other})
    return board


def battle_map(board: dict, scattered: bool = False) -> None:
    """Scattered creatures open doors in another order in each run, so that few runs can share their routes."""
    bands = [crowd("Guard", "guard", 4, [5, 15]), crowd("Orc", "orc", 4, [35, 35])]
    if scattered:
        bands = [band | {"at": {"from": [0, 0], "to": [49, 49]}} for band in bands]
    scene = {"combat": True, "rounds": 15, "map": board, "creatures": bands}
    first, again = zip(*[(cold(scene, 1000), microseconds_a_turn(scene, 1000, seed=2)) for _ in range(3)], strict=True)
    name = (
        f"{sum(len(wall) - 1 for wall in board['walls'])} walls, {len(board['doors'])} doors{', scattered' * scattered}"
    )
    print(f"{name:<34}{median(first):>7.1f} µs a turn cold, {median(map(truediv, first, again)):.2f} times warm")


def tenfold() -> None:
    def endless(rounds: int) -> object:
        tough = {
            f"{name}.stats.hp": 50_000 for name in ("Mara", "Odo", "Houndmaster", "Bandit", "Ash", "Birch", "Fang")
        }
        return offleash.forecast(offleash.load(FIGHT, tough | {"rounds": rounds}), runs=100, workers=1)

    jobs = {
        "rounds": (endless, 50),
        "runs": (lambda runs: offleash.forecast(FIGHT, runs=runs, workers=1), 1000),
        "sweep points": (lambda n: offleash.sweep(FIGHT, {"Ash.stats.hp": f"1..{n}"}, runs=100, workers=1), 10),
    }
    for name, (job, size) in jobs.items():
        job(size)
        ratio = median(timed(lambda: job(10 * size)) / timed(lambda: job(size)) for _ in range(3))  # noqa: B023
        small, large = (peak_megabytes(job, each) for each in (size, 10 * size))
        print(f"{f'ten times the {name}':<34}{ratio:>7.1f} times the time; peak {small:.1f} MB, then {large:.1f} MB")


def peak_megabytes(job: Callable[[int], object], size: int) -> float:
    tracemalloc.start()
    job(size)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    offleash.forecast(FIGHT, runs=1)  # imports
    crowds()
    battle_map(dungeon(doors=0))
    battle_map(dungeon(doors=0.6))
    battle_map(dungeon(doors=0.6), scattered=True)
    tenfold()


if __name__ == "__main__":
    main()
