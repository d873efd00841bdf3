"""Compile the engine with mypyc. With no C compiler, or with OFFLEASH_COMPILE=no, the same source runs as it is."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

# What a turn runs. mypyc cannot compile a pydantic form, and gains nothing on what is only read once.
ENGINE = {
    "model": """aftermath alarm comings contact control creature deeds detection dice duty encounter errands fates
        flight intents memo nerve nose opening playable record ropes senses sleep state tasks things walking ways""",
    "model/space": "board escapes layout lines paths places routes steps walls",
    "model/rules/beastcraft": "danger exchanges fight fighter movement pool scouting signals traits wounds",
    "model/rules/d20": "assault attacks combatant fight handling movement wounds",
    "model/rules/pets": "actor attacks fray movement patience shelter wounds",
    "model/rules/tether": """actions arms attacks battle closing fighter movement pools scenery shooting sphere
        tether wounds""",
    "model/rules/willpower": "allegiance contest fighter frenzy morale orders pools power",
    "behaviours": "actions beastcraft conditions d20 duties foes nodes pets tether willpower",
    "experiments": "reading tally",
}
# mypyc is shown no library, so that no new release of one can break a build. It has only to know Mesa's base classes.
MESA = """
from typing import Any
class Agent:
    def __init__(self, model: Any) -> None: ...
class Model:
    def __init__(self, rng: int) -> None: ...
"""


class OnEveryCore(build_ext):
    """setuptools compiles the files of one extension in turn, and nearly all of ours are in one."""

    def build_extensions(self) -> None:
        compile_files = self.compiler.compile

        def side_by_side(files: list[str], **settings: object) -> list[str]:
            return [made for [made] in pool.map(lambda file: compile_files([file], **settings), files)]

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            self.compiler.compile = side_by_side
            super().build_extensions()


class CompileEngine(build_ext):
    def run(self) -> None:
        if self.editable_mode or os.environ.get("OFFLEASH_COMPILE") == "no":
            self.extensions = []  # a compiled module would hide any edit to its source
            return
        try:
            self._compile()
        except (Exception, SystemExit) as error:
            self.warn(f"The engine was not compiled, and will run at about half the speed: {error}")

    def _compile(self) -> None:
        from mypyc.build import mypycify

        package, work = Path(self.build_lib).resolve(), Path(self.build_temp).resolve()
        shutil.copytree(package / "offleash", work / "offleash", dirs_exist_ok=True)
        (work / "mesa.py").write_text(MESA)
        sources = [f"offleash/{folder}/{name}.py" for folder, names in ENGINE.items() for name in names.split()]
        with chdir(work):
            flags = ["--config-file=", "--no-site-packages", "--ignore-missing-imports", "--follow-imports=silent"]
            modules = mypycify(
                [*flags, *sources],
                opt_level=os.environ.get("O", "2"),
                debug_level="0",
                group_name="offleash",
                multi_file=True,
            )
            commands = {"build_ext": OnEveryCore}
            setup(
                ext_modules=modules, packages=[], cmdclass=commands, script_args=["-q", "build_ext", "--build-lib=made"]
            )
        shutil.copytree(work / "made", package, dirs_exist_ok=True)


setup(ext_modules=[Extension("offleash__mypyc", [])], cmdclass={"build_ext": CompileEngine})
