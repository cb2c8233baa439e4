"""The effects that give a status or a designation: face down, phased out, prepared, day and night, and the like."""

from collections.abc import Iterator

from card_data.abilities.mtg import designations as effects
from simulator.games.mtg import designations
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import FACE_DOWN
from simulator.games.mtg.dungeons import ChooseRoom
from simulator.games.mtg.effects.cards import cards_of
from simulator.games.mtg.events import Event
from simulator.games.mtg.faces import can_turn_face_up
from simulator.games.mtg.objects import Cause, Refs
from simulator.games.mtg.phasing import phase_out
from simulator.games.mtg.resolution import handles
from simulator.games.mtg.zone_changes import moving, warn_if_manual
from simulator.zones import PLAY


def _permanents(board: Board, refs: Refs) -> list[int]:
    return [each.thing for each in refs if board.in_play(each)]


@handles(effects.Manifest)
def _manifest(board: Board, effect: effects.Manifest, cause: Cause, refs: Refs) -> list[Event]:
    """Several cards are manifested one at a time (CR 701.40e)."""
    how = "cloak" if effect.cloak else "manifest"
    moves = (moving(board, card, PLAY, how, cause=cause, seat=cause.seat, face=FACE_DOWN) for card in cards_of(refs))
    board.propose(*([each] for each in moves))
    return []


@handles(effects.TurnFaceUp)
def _turn_face_up(board: Board, effect: effects.TurnFaceUp, cause: Cause, refs: Refs) -> Iterator[Event]:
    """The permanent's other abilities know an X in its morph cost (CR 702.37f)."""
    for card in _permanents(board, refs):
        if can_turn_face_up(board, card):
            stamp, status = board.tick(), board.edit(card)
            status.face, status.stamp = 0, stamp
            status.cast = status.cast._replace(x=cause.x or 0 if card == cause.card else 0)
            board.tell(board.seat_of(card), "turned_face_up", card=board.name(card))
            warn_if_manual(board, card)
            yield Event("turned_face_up", board.seat_of(card), board.refs[card])


@handles(effects.PhaseOut)
def _phase_out(board: Board, effect: effects.PhaseOut, cause: Cause, refs: Refs) -> None:
    phase_out(board, _permanents(board, refs))


@handles(effects.Prepare)
def _prepare(board: Board, effect: effects.Prepare, cause: Cause, refs: Refs) -> Iterator[Event]:
    for card in _permanents(board, refs):
        if designations.prepare(board, card):
            board.tell(board.seat_of(card), "prepared", card=board.name(card))
            yield Event("marked", board.seat_of(card), board.refs[card], cause.source, 1, "prepared")


@handles(effects.Unprepare)
def _unprepare(board: Board, effect: effects.Unprepare, cause: Cause, refs: Refs) -> None:
    for ref in refs:
        board.set_mark(ref, "prepared", 0)
    designations.keep_up(board)


@handles(effects.Earn)
def _earn(board: Board, effect: effects.Earn, cause: Cause, _: Refs) -> None:
    designations.earn(board, cause.seat, effect.word)


@handles(effects.Daytime)
def _daytime(board: Board, effect: effects.Daytime, cause: Cause, _: Refs) -> None:
    designations.set_daytime(board, effect.becomes)


@handles(effects.Venture)
def _venture(board: Board, effect: effects.Venture, cause: Cause, _: Refs) -> None:
    board.schedule(ChooseRoom(cause.seat, effect.undercity))


@handles(effects.ControlTurn)
def _control_turn(board: Board, effect: effects.ControlTurn, cause: Cause, refs: Refs) -> None:
    for seat in (each.seat for each in refs if each.is_player):
        extra_turns = board.to_be_controlled.get(seat, (False, 0))[1] + effect.extra_turn
        board.to_be_controlled[seat] = seat != cause.seat, extra_turns
