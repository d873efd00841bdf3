"""Worker processes, started as Windows and macOS start them, from wherever a user may call."""

import multiprocessing
import os
import subprocess
import sys
import time
from functools import partial

import offleash
import pytest
from offleash.experiments.running.workers import shared_out

UNGUARDED = """\
import multiprocessing
multiprocessing.set_start_method("spawn", force=True)
import offleash
print("began")
print(offleash.forecast("druid-down", runs=30, workers=2).as_dict()["questions"])
print(offleash.downtime("wolf-cub", runs=30, workers=2).success)
"""
KILLED = """\
import os, signal
from offleash.experiments.running.workers import shared_out
def errands():
    yield from [int, int]
    print("dispatched", flush=True)
    os.kill(os.getpid(), signal.SIGKILL)
next(shared_out(errands(), 3, print))
"""
POOL = """\
import json, multiprocessing, sys, threading
multiprocessing.get_all_start_methods = lambda: ["spawn"]
from offleash.dashboard.server.workers import POOL
if __name__ == "__main__":
    hear = lambda answer: print(json.loads(answer)["data"]["title"])
    POOL.do("open", {"example": "druid-down"}, hear, threading.Event())
    print(*{type(worker.process).__name__ for worker in POOL._workers}, flush=True)
    sys.stdin.read()
"""


@pytest.fixture(scope="module")
def expected():
    questions = offleash.forecast("druid-down", runs=30, workers=1).as_dict()["questions"]
    return f"began\n{questions}\n{offleash.downtime('wolf-cub', runs=30, workers=1).success}\n"


def test_a_script_with_no_main_guard_runs_once(expected, tmp_path):
    (script := tmp_path / "script.py").write_text(UNGUARDED, encoding="utf-8")
    done = subprocess.run([sys.executable, "-X", "utf8", script], capture_output=True, encoding="utf-8", timeout=240)
    assert (done.stdout, done.stderr) == (expected, "")


def test_a_notebook_gets_the_same_answers(expected):
    from jupyter_client.manager import run_kernel

    printed = []
    with run_kernel() as kernel:
        reply = kernel.execute_interactive(
            UNGUARDED, timeout=240, output_hook=lambda message: printed.append(message["content"].get("text", ""))
        )
    assert (reply["content"]["status"], "".join(printed)) == ("ok", expected)


@pytest.mark.skipif(sys.platform == "win32", reason="It needs signals.")
def test_workers_that_are_still_starting_go_with_a_parent_that_is_killed():
    # Each worker holds the output open, so this returns only once they have all gone.
    assert subprocess.run([sys.executable, "-c", KILLED], capture_output=True, timeout=60).stdout == b"dispatched\n"


def test_this_process_takes_a_share_and_results_and_errors_keep_their_order():
    tasks = [partial(time.sleep, 0.3), os.getpid, os.getpid, partial(int, "x"), os.getpid]
    results = shared_out(iter(tasks), 2, lambda _: None)
    assert next(results) is None
    assert next(results) != os.getpid()
    assert next(results) == os.getpid()
    with pytest.raises(ValueError, match="'x'"):
        next(results)


def test_a_forecast_in_a_pool_of_the_users_own_starts_no_workers():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(eval, ["__import__('offleash').forecast('druid-down', runs=9, workers=2).runs"]) == 9


@pytest.mark.parametrize(
    "play",
    [
        lambda **how: offleash.forecast("druid-down", **how),
        lambda **how: offleash.downtime("wolf-cub", **how),
        lambda **how: offleash.sweep("druid-down", {"rounds": "2,3"}, **how),
    ],
    ids=["forecast", "downtime", "sweep"],
)
def test_a_worker_that_is_killed_stops_the_work_with_a_message(play):
    def kill_workers(*_):
        for worker in multiprocessing.active_children():
            if worker.name.startswith("LokyProcess"):
                worker.terminate()

    with pytest.raises(offleash.Stopped, match="Try fewer workers"):
        play(runs=1_000_000, workers=2, progress=kill_workers)


def test_the_dashboards_workers_can_be_spawned_and_go_with_the_server(tmp_path):
    (script := tmp_path / "server.py").write_text(POOL, encoding="utf-8")
    with subprocess.Popen([sys.executable, script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        said = [server.stdout.readline().strip() for _ in range(2)]
        server.kill()
        # A worker holds the server's output open, so this returns only once it has gone.
        assert server.communicate(timeout=60)[0] == ""
    assert said == [offleash.load("druid-down").title, "SpawnProcess"]
