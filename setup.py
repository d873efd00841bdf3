"""Compile the engine with mypyc. With no C compiler, or with OFFLEASH_COMPILE=no, the same source runs as it is."""

import marshal
import os
import shutil
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from pathlib import Path

import yaml
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

TOOL = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["tool"]
PACKAGES = [
    ".".join([package, *file.parent.relative_to(folder).parts])
    for package, folder in TOOL["setuptools"]["package-dir"].items()
    for file in sorted(Path(folder).rglob("__init__.py"))
]
ENGINE = [
    file
    for pattern in TOOL["offleash"]["compiled"]["include"]
    for file in sorted(Path().glob(pattern))
    if not any(map(file.match, TOOL["offleash"]["compiled"]["exclude"]))
]
# mypyc is shown no library, so that no new release of one can break a build. It has only to know Mesa's base classes.
FLAGS = ["--config-file=", "--no-site-packages", "--ignore-missing-imports", "--follow-imports=silent"]
MESA = """
class Agent:
    def __init__(self, model: object) -> None: ...
class Model:
    def __init__(self, rng: int) -> None: ...
"""


class ParseData(build_py):
    """Parse the bundled YAML once, for `read_data` in model/core/package_data.py."""

    def run(self) -> None:
        super().run()
        for file in Path(self.build_lib).rglob("*.yaml"):
            text = file.read_bytes()
            file.with_suffix(".parsed").write_bytes(marshal.dumps((text, yaml.safe_load(text))))


class CompileEngine(build_ext):
    def run(self) -> None:
        self.extensions = []
        package = Path(self.build_lib).resolve()
        for stale in [file for ending in ("so", "pyd") for file in package.rglob(f"*.{ending}")]:
            stale.unlink()
        # In an editable install, a compiled module would hide any edit to its source.
        if not self.editable_mode and os.environ.get("OFFLEASH_COMPILE") != "no":
            try:
                _compile(package, Path(self.build_temp).resolve())
            except (Exception, SystemExit) as error:
                self.warn(f"The engine was not compiled, and will be slower: {error}")


def _compile(package: Path, work: Path) -> None:
    """Nothing reaches the package unless all of it compiled."""
    from mypyc.build import mypycify

    for folder in ("offleash", "made"):
        shutil.rmtree(work / folder, ignore_errors=True)
    shutil.copytree(package / "offleash", work / "offleash")
    (work / "mesa.py").write_text(MESA)
    sources = [f"offleash/{file.as_posix()}" for file in ENGINE]
    with chdir(work):
        modules = mypycify([*FLAGS, *sources], opt_level="2", debug_level="0", multi_file=True, group_name="offleash")
        command = ["--quiet", "build_ext", "--build-lib=made"]
        setup(ext_modules=modules, packages=[], cmdclass={"build_ext": OnEveryCore}, script_args=command)
    shutil.copytree(work / "made", package, dirs_exist_ok=True)


class OnEveryCore(build_ext):
    """setuptools compiles the files of one extension in turn, and nearly all of ours are in one."""

    def build_extensions(self) -> None:
        compile_files = self.compiler.compile

        def side_by_side(files: list[str], **settings: object) -> list[str]:
            return [made for [made] in pool.map(lambda file: compile_files([file], **settings), files)]

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            self.compiler.compile = side_by_side
            super().build_extensions()


setup(
    packages=PACKAGES,
    ext_modules=[Extension("offleash__mypyc", [])],
    cmdclass={"build_py": ParseData, "build_ext": CompileEngine},
)
