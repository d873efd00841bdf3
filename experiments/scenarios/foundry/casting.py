"""Turn a Foundry scene's tokens into a scenario's creatures, with an account of each."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from math import dist
from typing import Any

from ....model.core.errors import InputError, blame, pick, unknown
from ....model.core.names import plain
from ....model.core.origins import Argument
from ....model.importers.foundry.documents import dig
from ....model.importers.foundry.maps import FoundryMap
from ....model.importers.foundry.scene import FRIENDLY, NEUTRAL, FoundryToken
from ....model.importers.foundry.tokens import NOBODY, THING, KindMatcher, hit_points, without_number
from ....model.rules.system import RuleSystem
from ....model.schema.bestiary import Bestiary
from ....model.schema.forms import Name, read
from ....model.space.walls import Point

_SIDES = {FRIENDLY: "party", NEUTRAL: "neutral"}
_SETTLED = ("kind", "side", "handler")


@dataclass(eq=False)
class TokenRole:
    """What is made of one token."""

    token: FoundryToken
    name: str
    middle: Point
    side: str
    kind: str = NOBODY
    handler: str = NOBODY
    profile: Any = None
    """None unless it is a creature."""
    at: tuple[int, int] = (0, 0)
    rides: str = ""
    settled: dict[str, str] = field(default_factory=dict)
    doubts: list[str] = field(default_factory=list)

    def as_dict(self) -> dict[str, Any]:
        told = {name: getattr(self, name) for name in ("name", *_SETTLED, "doubts")}
        return told | {
            "group": without_number(self.name),
            "at": self.at,
            "creature": bool(self.profile),
            "beast": bool(self.profile and self.profile.bestial),
        }

    def __str__(self) -> str:
        what = {NOBODY: "left out", THING: "a thing"}.get(self.kind) or f"{self.kind}, {self.side}"
        doubts = f" ({'; '.join(self.doubts)})" if self.doubts else ""
        return f"{self.name}: {what}{doubts}"

    def entry(self, drawn: FoundryMap, system: RuleSystem) -> dict[str, Any]:
        """Its line among a scenario's creatures, or its things."""
        if self.kind == THING:
            return {"name": self.name, "at": list(self.at)}
        entry: dict[str, Any] = {"name": self.name, "kind": self.kind}
        entry |= {"side": self.side} if self.handler == NOBODY else {"handler": self.handler}
        entry |= {"rides": self.rides} if self.rides else {"at": list(self.at)}
        now: dict[str, Any] = {}
        if (hp := hit_points(self.token)) and 0 < hp < self.profile.hp:
            now["hp"] = hp
        if self.profile.fly and self.token.elevation > 0 and not self.rides:
            now["height"] = min(1000, round(drawn.cells(self.token.elevation))) * system.measure.cell
        return entry | ({"now": now} if now else {})


def cast(drawn: FoundryMap, bestiary: Bestiary[Any], settled: Mapping[str, str]) -> list[TokenRole]:
    """`settled` has the user's own answers, such as `{"Ash": "wolf", "Ash.handler": "Mara"}`."""
    tokens, half = drawn.scene.tokens, drawn.scene.grid / 2
    roles = [
        TokenRole(token, name, drawn.point(token.x + token.width * half, token.y + token.height * half), _side(token))
        for token, name in zip(tokens, _unique([_name(token) for token in tokens]), strict=True)
    ]
    _hand_out(settled, roles)
    matcher = KindMatcher(bestiary)
    profiles: dict[str, Any] = {NOBODY: None, THING: None}
    for role in roles:
        role.side = plain(role.settled.get("side", role.side))
        if "kind" in role.settled:
            role.kind = _chosen(role, bestiary)
        else:
            _guess_kind(role, matcher, drawn)
        if role.kind not in profiles:
            profiles[role.kind] = bestiary.profile(role.kind)
        role.profile = profiles[role.kind]
        if role.profile and "kind" not in role.settled:
            _check_fit(role, drawn)
    people = [role for role in roles if role.profile and not role.profile.bestial]
    for role in roles:
        if role.profile and role.profile.bestial:
            _find_handler(role, people)
    return roles


def _name(token: FoundryToken) -> str:
    name = " ".join((token.name or str(dig(token.changes, "name") or ""))[:150].split())
    return read(Name, name) if any(letter.isalnum() for letter in name) else "Token"


def _unique(names: list[str]) -> list[str]:
    """Namesakes are numbered."""
    counts, numbers = Counter(map(plain, names)), {plain(name): count(1) for name in names}
    unique = []
    for name in names:
        numbered = (f"{name} {number}" for number in numbers[plain(name)])
        unique.append(name if counts[plain(name)] == 1 else next(new for new in numbered if plain(new) not in counts))
    return unique


def _side(token: FoundryToken) -> str:
    return _SIDES.get(token.disposition, "foes")


def _hand_out(settled: Mapping[str, str], roles: list[TokenRole]) -> None:
    """An answer for `Goblin` is for each goblin, unless one has an answer of its own."""
    named: dict[str, list[TokenRole]] = {}
    for role in roles:
        for name in {plain(role.name), without_number(role.name)}:
            named.setdefault(name, []).append(role)
    for path, answer in sorted(settled.items(), key=lambda pair: -len(named.get(plain(_split(pair[0])[0]), ()))):
        name, what = _split(path)
        if plain(name) not in named:
            problem = unknown(name, "a token of this scene", [role.name for role in roles])
            raise InputError(problem.message, where=Argument("tokens", path, answer))
        for role in named[plain(name)]:
            role.settled[what] = read(Name, answer, (what,))


def _split(path: str) -> tuple[str, str]:
    name, _, what = path.rpartition(".")
    return (name, plain(what)) if name and plain(what) in _SETTLED else (path, "kind")


def _chosen(role: TokenRole, bestiary: Bestiary[Any]) -> str:
    kind = role.settled["kind"]
    with blame(Argument("tokens", role.name, kind)):
        return plain(kind) if plain(kind) in (NOBODY, THING) else str(bestiary.profile(kind).kind)


def _guess_kind(role: TokenRole, matcher: KindMatcher, drawn: FoundryMap) -> None:
    if 0 <= role.middle[0] <= drawn.width and 0 <= role.middle[1] <= drawn.height:
        role.kind, doubt = matcher.match(role.token, role.name)
    else:
        role.kind, doubt = NOBODY, "it stands in the padding, off the map"
    role.doubts += [doubt] if doubt else []


def _check_fit(role: TokenRole, drawn: FoundryMap) -> None:
    # A token on a grid of wide squares is commonly left one square across, whatever it is.
    across = max(1, round(min(role.token.width, role.token.height) * min(1, drawn.scale)))
    if drawn.scale <= 1 and across != role.profile.footprint and not dig(role.token.flags, "offleash"):
        role.doubts.append(f"the token is {across} across, and this kind is {role.profile.footprint}")
    if role.token.hidden:
        role.doubts.append("it is hidden in Foundry, and is played as present")


def _find_handler(role: TokenRole, people: list[TokenRole]) -> None:
    """An animal of the party's, or a tame one among the foes, is taken to belong to the nearest person of its side."""
    if chosen := role.settled.get("handler"):
        if plain(chosen) != NOBODY:
            with blame(Argument("tokens", f"{role.name}.handler", chosen)):
                handler = pick(chosen, {each.name: each for each in people}, "a person in this scene")
            role.handler, role.side = handler.name, handler.side
    elif role.side == "party" or (role.side != "neutral" and role.profile.domestic):
        friends = [each for each in people if each.side == role.side and each.profile.person]
        if friends:
            role.handler = min(friends, key=lambda each: dist(each.middle, role.middle)).name
            role.doubts += [f"its handler is taken to be {role.handler}, who is nearest"] * (len(friends) > 1)
