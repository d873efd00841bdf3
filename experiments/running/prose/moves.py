"""Tell a move by whom or what it goes toward, and a turn's moves as one."""

from bisect import bisect_left
from itertools import pairwise

from ....model.scene.events import Event
from ....model.space.places import Place
from ....model.space.terrain import Terrain
from ..story import GOING_AWAY
from .draft import Draft
from .places import bearing, gap
from .sentences import SUBJECT


def tell_move(draft: Draft, event: Event, in_a_crowd: bool) -> None:
    thread, gait, index = draft.threads[event.who], draft.book.gait(event), draft.index
    decision = thread.decision if thread.decision and thread.decision.round == event.round else None
    start, end = draft.landmarks.find(event.who, index), event.detail[-1]
    if start and (feat := "crosses the bridge" if _crosses(draft, event, start) else _reaches(draft, event)):
        draft.say(event._replace(target=None), SUBJECT + feat)
        return
    if not gait or start is None or start.centre == end.centre or (decision and thread.covered):
        return
    action, aim = (decision.cause, decision.target) if decision else ("", None)
    goal = draft.landmarks.find(aim, index) if aim in draft.cast and aim != event.who else None
    sidestep = gait == "steps" or (gait == "moves" and goal and gap(end, goal) >= gap(start, goal))
    if action == "bluff" or (sidestep and action == "attack"):
        return
    if f"move.{event.cause}" in draft.book.once:
        phrase, aim = gait, None
    elif goal and action not in GOING_AWAY and gap(end, goal) < gap(start, goal):
        phrase = f"{gait} {'up to' if gap(end, goal) <= 1 and gait != 'retreats' else 'toward'} {{target}}"
        aim = draft.cast.at_large(aim) if aim and action in draft.book.at_large else aim
        if gait == "charges" or (gait == "moves" and action == "attack"):
            phrase = "charges {target}" if gait == "charges" else "closes on {target}"
            if in_a_crowd and gait == "moves":
                phrase, aim = "closes in", None
    else:
        company = _company(draft, event)
        aim = "" if action in GOING_AWAY else draft.landmarks.near(end, event.who, index, company)
        if aim and aim != draft.landmarks.near(start, event.who, index, company):
            phrase = f"{gait} toward {{target}}"
        elif action != "attack" and draft.first_time(event, "move", gait, action):
            phrase, aim = f"{gait} {bearing(start, end)}", None
        else:
            return
    if gait == "moves" and (element := _through(draft, event.who, end)):
        phrase, gait = phrase.replace(gait, element), element
    if draft.first_time(event, "move", phrase, aim):
        _say_move(draft, event._replace(target=aim), phrase, gait)


def _crosses(draft: Draft, move: Event, start: Place) -> bool:
    """Whether it steps off a bridge, away from the bank where it stepped on."""
    thread, crossed = draft.threads[move.who], False
    for here, there in pairwise([start, *move.detail]):
        if draft.scene.board.has(there, Terrain.BRIDGE) and not thread.flying:
            thread.bank = thread.bank or (None if draft.scene.board.has(here, Terrain.BRIDGE) else here)
        elif thread.bank:
            crossed, thread.bank = gap(there, thread.bank) > max(gap(here, thread.bank), 2), None
    return crossed


def _reaches(draft: Draft, move: Event) -> str:
    """The end of a walk of several rounds, if it ends beside a thing."""
    decision, end = draft.threads[move.who].decision, move.detail[-1]
    if not decision or decision.detail.behaviour.name != "goes on" or decision.target != f"[{end.x}, {end.y}]":
        return ""
    places = draft.landmarks.log.places(draft.index)
    things = [each.name for each in draft.scene.props if each.name in places and gap(end, places[each.name]) <= 1]
    return f"reaches {draft.cast.name(things[0])}" if things else ""


def _through(draft: Draft, who: str, end: Place) -> str:
    """The verb for a move that ends in the air or in deep water."""
    if draft.threads[who].flying:
        return "flies"
    return "swims" if draft.scene.board.relief.depth(end) and not draft.scene.specs[who].profile.fly else ""


def _company(draft: Draft, move: Event) -> set[str]:
    """Its own group, and friends on the move, are no landmarks, since they are most likely going the same way."""
    specs, log = draft.scene.specs, draft.landmarks.log
    moves = log.numbers_of("move")
    first, last = (bisect_left(moves, log.end_of(round) or 0) for round in (move.round - 1, move.round))
    movers = (draft.events[index].who for index in moves[first:last])
    return {*(who for who in movers if specs[who].side == specs[move.who].side), *draft.cast.fellows(move.who)}


def _say_move(draft: Draft, event: Event, phrase: str, gait: str) -> None:
    """A turn's moves are told as one, and so is a move with the decision that it carries out."""
    last = draft.last(event)
    if last and last.who == [event.who] and draft.events[last.events[0]].did == "take_off" and draft.clauses[1:]:
        # It takes wing between the decision and the move, which are then told together after that.
        before = draft.clauses[-2]
        if before.who == last.who and before.phrase.removeprefix(SUBJECT) in draft.book.with_a_move:
            draft.clauses[-2:], last = [last, before], before
    if last and last.who == [event.who]:
        merged = draft.book.with_a_move.get(last.phrase.removeprefix(SUBJECT))
        if "gait" in last.words and last.target and not event.target and gait != "flees":
            return last.events.append(draft.index)
        if merged and phrase.startswith(f"{gait} ") and gait != "charges":
            phrase, gait = merged.replace("{way}", phrase.removeprefix(f"{gait} ").removeprefix("up ")), merged
        if gait == merged or ("gait" in last.words and (gait == "flees" or last.target in (None, event.target))):
            draft.clauses.pop()
            draft.say(event, SUBJECT + phrase, {"gait": gait})
            draft.clauses[-1].events[:0] = last.events
            return None
    return draft.say(event, SUBJECT + phrase, {"gait": gait})
