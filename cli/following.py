"""`offleash run --until`: save a moment of a run as a scenario."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ..model.core.errors import InputError
from ..model.core.origins import Argument, setting_path
from .flags import changes_in

if TYPE_CHECKING:
    from ..experiments.running.runs import Run

Until = Annotated[
    str | None,
    Option(
        metavar="ROUND[:NAME]",
        help="Stop just before this round, or NAME's turn in it, and give the scene as it stands: as --out FILE.yaml, "
        "or printed.",
    ),
]
Corrections = Annotated[
    list[str] | None,
    Option("--correct", metavar="PATH=VALUE", help="With --until, change the moment, such as Ash.now.hp=4."),
]


def save_moment(
    run: "Run",
    until: str | None,
    corrections: list[str],
    out: Path | None,
    why: bool,
    draw: bool,
    overwrite: bool,
    as_json: bool,
) -> None:
    from ..experiments.scenarios.load import load
    from ..model.core.files import YAML, write_text
    from .printing import terminal

    if until is None:
        story = "" if corrections else " For the story, give the file a name that ends in .md or .html."
        problem = f"Say which moment, as in --until 3 or --until 3:Ash.{story}"
        raise InputError(problem, where="--correct" if corrections else "--out")
    if why or draw:
        raise InputError("It goes with a story, and --until gives a scenario.", where="--why" if why else "--map")
    moment = run.moment(until)
    try:
        moment = load(moment, changes_in(corrections))
    except InputError as error:
        path = setting_path(error.origin)
        raise InputError(error.message, error.at, Argument("corrections", path) if path else error.origin) from None
    text = f"# Run {run.number} of seed {run.seed}, at {moment.scene.moment}.\n{moment.as_yaml()}"
    if out:
        write_text(out, text, YAML, overwrite)
        aside = sys.stderr if as_json else sys.stdout
        go_on = shlex.join(["offleash", "forecast", str(out)])
        print(f"Wrote {out}, which starts at {moment.scene.moment}. To go on from there: {go_on}", file=aside)
    print(*(f"Note: {note}\n" for note in moment.notes), sep="", end="", file=sys.stderr)
    if as_json:
        turn = moment.scene.moment
        at = {"round": moment.scene.first_round, "turn": turn and turn.turn}
        terminal.print_json({"seed": run.seed, "run": run.number, **at, "notes": moment.notes, "scenario": text})
    elif not out:
        print(text, end="")
