"""The YAML that ships with a package: catalogues, bestiaries, trees and phrases."""

import marshal
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import yaml

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def read_data(file: Path) -> Any:
    """The result is shared, so leave it unchanged.

    Parsing is slow, so setup.py leaves NAME.parsed beside each file, with its text and its data. That is used only
    while the text is the same. Like bytecode it is trusted, so never read a user's file with this.
    """
    text = file.read_bytes()
    with suppress(OSError, EOFError, TypeError, ValueError):
        parsed_from, data = marshal.loads(file.with_suffix(".parsed").read_bytes())
        if parsed_from == text:
            return data
    return yaml.load(text, Loader)
