"""Names as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

_GAPS = re.compile(r"[\s_-]+")
_LONG_RUN = re.compile(r"[^\x00-\u02ff]{100}")
_JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling in Persian, the Indic scripts and emoji."""


def composed(text: str) -> str:
    """Unicode's form NFKC. That sorts a letter's accents in quadratic time, so a long run is broken with a joiner."""
    return unicodedata.normalize("NFKC", _LONG_RUN.sub("\\g<0>\N{COMBINING GRAPHEME JOINER}", text))


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Make case, spaces, hyphens and underscores alike."""
    return _GAPS.sub(" ", composed(text).casefold()).strip()


def printable(text: str) -> str:
    """Put a space for each control code."""
    return "".join(letter if letter.isprintable() or letter in _JOINERS else " " for letter in text)


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def key(text: object) -> str:
    """The spelling of a key in our own files."""
    return plain(str(text)).replace(" ", "_")


def keyed(mapping: Mapping[str, Any]) -> dict[str, Any]:
    """With its keys in our own spelling, and less those that were left empty."""
    return {key(name): value for name, value in mapping.items() if value is not None}


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that helps with a word that is not among the choices."""
    spellings = {plain(choice): choice for choice in choices}
    typed = plain(word)[:80]
    close = get_close_matches(typed, spellings, n=1, cutoff=0.65)
    close = close or [known for known in spellings if typed in known.split()][:4]
    if close:
        return f"Did you mean {listed([repr(spellings[known]) for known in close], 'or')}?"
    if not spellings:
        return "There are none to choose from."
    return f"Choose from {listed(spellings.values(), 'or')}." if len(spellings) <= 24 else ""


def listed(words: Iterable[str], joint: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last
