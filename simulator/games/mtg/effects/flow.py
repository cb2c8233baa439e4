"""The effects that hold other effects, and those that work out a number."""

from functools import partial

from card_data.abilities.mtg import flow
from card_data.abilities.mtg.effects import Damage, Token
from simulator.games.mtg.board import Board
from simulator.games.mtg.events import Event
from simulator.games.mtg.objects import Cause, Refs
from simulator.games.mtg.prevention_shields import deal_at_once
from simulator.games.mtg.queries import amount_of, holds, select, size_of
from simulator.games.mtg.resolution import cause_for, events_of, handles, know, steps_for

_MOST_REPEATS = 200
_DONE_BY_PERMANENTS = ("explore", "connive", "endure")


def save(board: Board, name: str, number: int) -> None:
    know(
        board,
        done=number,
        **({"x": number} if name == "x" else {"numbers": {**board.frames[-1].numbers, name: number}}),
    )


@handles(flow.Check)
def _check(board: Board, effect: flow.Check, cause: Cause, _: Refs) -> None:
    know(board, done=cause.done)
    board.schedule(*steps_for(effect.do if holds(board, effect.if_, cause) else effect.otherwise, cause.seat))


@handles(flow.Flip)
def _flip(board: Board, effect: flow.Flip, cause: Cause, _: Refs) -> None:
    won = bool(board.chances[-1].below(2))
    results = ("flipped_tails", "flipped_heads") if effect.heads else ("lost_flip", "won_flip")
    board.tell(cause.seat, results[won])
    board.announce([Event("flips", cause.seat, tags=("won",) * (won and not effect.heads))])  # CR 705.2
    board.schedule(*steps_for(effect.do if won else effect.otherwise, cause.seat))


@handles(flow.ForEach)
def _for_each(board: Board, effect: flow.ForEach, cause: Cause, _: Refs) -> None:
    if effect.of:
        rounds = [(each,) for each in select(board, effect.of, cause, last_known=True)]
    else:
        rounds = [cause.each] * min(size_of(board, effect.amount, cause), _MOST_REPEATS)  # type: ignore[list-item]
    if len(effect.do) == 1 and isinstance(effect.do[0], Damage | Token) and not effect.do[0].as_:  # CR 608.2f
        events = list[Event]()
        for each in rounds:
            know(board, each=each)
            events += events_of(board, effect.do[0], cause_for(board, cause.seat))
        know(board, each=cause.each)
        deal_at_once(board, tuple(events))
        return
    steps = (step for each in rounds for step in (partial(know, each=each), *steps_for(effect.do, cause.seat)))
    board.schedule(*steps, partial(know, each=cause.each))


@handles(flow.AtOnce)
def _at_once(board: Board, effect: flow.AtOnce, cause: Cause, _: Refs) -> list[Event]:
    return [event for each in effect.do for event in events_of(board, each, cause)]


@handles(flow.Save)
def _save(board: Board, effect: flow.Save, cause: Cause, _: Refs) -> None:
    save(board, effect.as_, amount_of(board, effect.amount, cause))


@handles(flow.Action)
def _action(board: Board, effect: flow.Action, cause: Cause, _: Refs) -> None:
    subjects = select(board, effect.to, cause, last_known=True) or [cause.source] * (effect.to.pick != "target")
    subjects = subjects if effect.keyword in _DONE_BY_PERMANENTS else subjects[:1]
    events = [Event("keyword_action", cause.seat, each, cause.source, kind=effect.keyword) for each in subjects]
    board.schedule(*steps_for(effect.means, cause.seat), lambda game: game.announce(events))
