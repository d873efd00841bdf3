"""What no game master would believe of a creature, found in a run's events."""

from collections import Counter, defaultdict
from itertools import groupby, pairwise

from offleash.model.space.light import BRIGHT
from offleash.model.space.terrain import Terrain

PURPOSEFUL = ("go", "flee", "attack", "pick_up", "deliver", "leave", "advance", "withdraw", "shelter", "go_safely")
IDLE = ("decide", "turn", "notice", "apply", "refresh", "tie", "lose_contact", "regain_contact", "end")
BOUND_TO = ("AN-54", "AN-308", "TE-36")
"""The rules that keep a creature still, whatever befalls it."""
BLOWS = ("attack", "hit", "suffer")
WARNINGS = ("threaten", "bluff")
"""One course, though an animal takes them by turns."""
FAILED_COMMAND = "PF2-25"
"""Whether the animal obeys in a round is its handler's roll, and no choice of its own."""
OPPOSITES = (
    ("take_off", "land"),
    ("dive", "surface"),
    ("hold", "let_go"),
    ("take_fright", "calm"),
    ("stalk", "give_up"),
    ("threaten", "withdraw"),
    ("watch", "withdraw"),
    ("balk", "brave"),
)


class Turn:
    def __init__(self, round, who, places):
        self.round, self.who, self.start, self.end = round, who, places[who], places[who]
        self.decisions, self.deeds, self.foes = [], [], []
        self.balking = False
        """Whether it, or the animal that it rides or leads, stands at something that it has balked at."""
        self.waiting = False
        """Whether the animal that it rides or leads is busy fighting."""
        self.carried = False
        """Whether its mount moved it, on a turn of its own, between this turn and its next."""
        self.following = False
        """Whether it went after somebody who had moved since its last turn."""
        self.struck = False
        """Whether it was attacked between this turn and its next."""

    @property
    def behaviour(self):
        return self.decisions[-1].detail.behaviour.name if self.decisions else ""

    @property
    def moved(self):
        return any(deed.did == "move" for deed in self.deeds)

    @property
    def fights(self):
        return any(deed.did == "attack" for deed in self.deeds)

    @property
    def only_moves(self):
        return all(deed.did in ("move", "hurry") for deed in self.deeds)


def silliness(run):
    """Each as (kind, who, round, what it meant to do)."""
    board = run.scenario.scene.board
    for who, turns in _turns(run).items():
        for kind, found in KINDS.items():
            if turn := next(found(turns, board), None):
                yield kind, who, turn.round, turn.behaviour


def _turns(run):
    scene = run.scenario.scene
    places, turns, turn = dict(scene.start), defaultdict(list), None
    standing, noticed = set(scene.specs), defaultdict(set)
    balked_at, moved_since, blind, turncoats = {}, defaultdict(set), set(), set()
    for event in run.events:
        if event.did == "turn":
            turns[event.who].append(turn := Turn(event.round, event.who, places))
            in_hand = [name for name, spec in scene.specs.items() if event.who in (name, spec.rider, spec.anchor)]
            turn.balking = any(name in balked_at and places[name].gap(balked_at[name]) <= 2 for name in in_hand)
            turn.waiting = any(turns[name][-1].fights for name in in_hand if name != event.who and turns.get(name))
            seen = () if event.who in blind | turncoats else (noticed[event.who] & standing) - turncoats
            turn.foes = [places[name] for name in seen if _is_foe(scene.specs[event.who], scene.specs[name])]
            movers = moved_since.pop(event.who, set())
        elif event.did == "become" and event.cause == "blinded":
            blind.add(event.who)
        elif event.did == "change_side" or (event.did == "become" and event.cause in ("charmed", "dominated")):
            turncoats.add(event.who)
        elif (event.did, event.cause) == ("take_control", "dominated"):
            turncoats.add(event.target)
        elif event.did == "balk" or (event.did, event.cause) == ("blocked", "balk"):
            balked_at[event.who] = places[event.who]
        elif event.did == "brave":
            balked_at.pop(event.who, None)
        elif event.did == "notice":
            noticed[event.who].add(event.target)
        elif event.did in ("fall", "escape", "offstage"):
            standing.discard(event.who)
        elif event.did in ("move", "placed"):
            places[event.who] = event.detail[-1]
            for name in turns:
                moved_since[name].add(event.who)
            if event.cause == "carried" and turns.get(event.who):
                turns[event.who][-1].carried = True
        elif event.did == "attack" and turns.get(event.target):
            turns[event.target][-1].struck = True
        if turn and (event.who, event.round) == (turn.who, turn.round):
            turn.end = places[turn.who]
            if event.did == "decide":
                turn.decisions.append(event)
                turn.following |= event.cause == "go" and event.target in movers
            elif event.did not in IDLE:
                turn.deeds.append(event)
    return turns


def _is_foe(me, other):
    """A neutral animal has no foes but those who are bigger than it is."""
    return other.side not in ("neutral", me.side) and (me.side != "neutral" or other.profile.bulk > me.profile.bulk)


def _pacing(turns, board):
    """To and fro twice over, with nothing else done. Following somebody who does so is their fault."""
    for four in zip(turns, turns[1:], turns[2:], turns[3:], strict=False):
        ways = [(turn.start, turn.end) for turn in four]
        there, back = ways[0], ways[0][::-1]
        if there != back and ways == [there, back, there, back] and all(turn.only_moves for turn in four):
            yield four[-1]


def _burning(turns, board):
    """It chooses to end two turns running where it is, in fire, though it is free to move."""
    for one, two in pairwise(turns):
        held = any(deed.did in ("strain", "stand", "recover", "fall") for deed in (*one.deeds, *two.deeds))
        burnt = any(deed.did == "suffer" and deed.cause == "fire" for deed in two.deeds)
        chose = (
            one.decisions and two.decisions and all(each.rule not in BOUND_TO for each in one.decisions + two.decisions)
        )
        if chose and burnt and not held and one.start is two.end and board.has(two.end, Terrain.FIRE):
            yield two


def _stuck(turns, board):
    """Four turns running, it sets out to do something and nothing comes of it. A stubborn mule is believable."""

    def in_vain(turn):
        meant = bool(turn.decisions) and turn.decisions[-1].cause in PURPOSEFUL
        return meant and not (turn.deeds or turn.carried or turn.balking or turn.waiting)

    for stuck, spell in groupby(turns, in_vain):
        if stuck and len(spell := list(spell)) >= 4:
            yield spell[3]


def _rash(turns, board):
    """Its flight from a foe that it knows of ends next to that foe, and in plain sight of where it began."""
    lines = board.first_layout.lines
    for turn in turns if board.lighting.ambient.min() == BRIGHT else ():
        fled = Counter(deed.did for deed in turn.deeds if deed.did != "move" or deed.cause == "fleeing")
        met = any(lines[turn.end][foe].touch <= 1 and 3 <= lines[turn.start][foe].sight < 20 for foe in turn.foes)
        surrounded = sum(lines[turn.start][foe].touch <= 1 for foe in turn.foes) > 1
        if met and fled["move"] and not (fled["escape"] or fled["fall"] or surrounded):
            yield turn


def _dithering(turns, board):
    """It swaps between the same two courses for six turns, with no blow struck, and ends where it began."""
    for six in zip(*(turns[n:] for n in range(6)), strict=False):
        courses = [turn.behaviour for turn in six]
        peace = not any(turn.struck or any(deed.did in BLOWS for deed in turn.deeds) for turn in six)
        swaps = all(courses) and courses[0] != courses[1] and courses == courses[:2] * 3
        keeps_up = all(turn.following for turn in six[1:] if turn.deeds)
        watched = {each.target for turn in six for each in turn.decisions} - {None}
        looks_about = len(watched) > 1 and not any(turn.moved for turn in six)
        gets_nowhere = six[0].start.gap(six[-1].end) <= 1 and any(turn.deeds for turn in six[2:])
        warns = all(turn.decisions and turn.decisions[-1].cause in WARNINGS for turn in six)
        dice = any(each.rule == FAILED_COMMAND for turn in six for each in turn.decisions)
        if swaps and peace and gets_nowhere and not (keeps_up or looks_about or warns or dice):
            yield six[-1]


def _undoing(turns, board):
    """It does a thing and undoes it three times over, on account of the same creature and with no blow struck."""
    for pair in OPPOSITES:
        changes = []
        for turn in turns:
            if turn.struck or any(deed.did in BLOWS for deed in turn.deeds):
                changes = []
            changes += [deed for deed in turn.deeds if deed.did in pair]
            about = next((deed.target for deed in reversed(changes) if deed.target), None)
            if len(list(groupby(deed.did for deed in changes if deed.target in (about, None)))) >= 6:
                yield turn


def _turning_back(turns, board):
    """Two turns running, it sets off and comes straight back, with nothing else done."""
    for two in pairwise(turns):
        if all(turn.start is turn.end and turn.only_moves and turn.moved for turn in two):
            yield two[-1]


def _scorching(turns, board):
    """In no fright, and with no script to send it, it walks into fire and stops there."""
    for turn in turns:
        walks = [deed for deed in turn.deeds if deed.did == "move" and deed.cause not in ("fleeing", "carried")]
        burnt = any(deed.did == "suffer" and deed.cause == "fire" for deed in turn.deeds)
        into = board.has(turn.end, Terrain.FIRE) and not board.has(turn.start, Terrain.FIRE)
        scripted = any(each.rule == "AN-50" for each in turn.decisions)
        if walks and not scripted and burnt and into and not any(deed.did == "fall" for deed in turn.deeds):
            yield turn


KINDS = {
    "paces": _pacing,
    "burns": _burning,
    "is stuck": _stuck,
    "runs at a foe": _rash,
    "dithers": _dithering,
    "undoes its work": _undoing,
    "turns back": _turning_back,
    "walks into fire": _scorching,
}
