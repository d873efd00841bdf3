"""Time whole commands: python benchmarks/commands.py

They are set against a process that only imports Mesa.
"""

import subprocess
import sys
from statistics import median
from time import perf_counter

COMMANDS = (
    *("--help", "examples", "rules", "run druid-down", "forecast druid-down", "forecast the-raven"),
    *("compare druid-down --vary Raider.count=1,2", "advise druid-down --goal runs", "downtime wait-and-find", "tree"),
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


def main() -> None:
    mesa = seconds("-c", "import mesa")
    print(f"{'import mesa':<32}{mesa:>6.2f} s")
    for command in COMMANDS:
        took = seconds("-m", "offleash", *command.split())
        missed = took > TARGETS.get(command.split()[0], took)
        print(f"{f'offleash {command}'[:31]:<32}{took:>6.2f} s {took / mesa:>6.2f} times{'  missed' * missed}")


if __name__ == "__main__":
    main()
