"""Where to find a file that another file names."""

from pathlib import Path


def beside(folder: Path, name: str) -> Path:
    """The name may have been written on Windows."""
    return folder / name.replace("\\", "/")
