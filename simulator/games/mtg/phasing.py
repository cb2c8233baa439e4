"""Phasing (CR 702.26). A phased-out permanent waits in a pile of its own, where no rule finds it.

It does not change zones, so it comes back as the same object with the same status.
"""

from collections.abc import Iterable

from simulator.games.mtg.board import Board
from simulator.games.mtg.objects import PHASED_OUT, Ref
from simulator.zones import PLAY


def phase_out(board: Board, cards: Iterable[int]) -> None:
    """What is attached to the permanents goes too, and returns with them whoever controls it."""
    chosen = {board.refs[card]: board.seat_of(card) for card in cards}
    leaving = {ref: seat for ref, seat in chosen.items() if board.pieces[ref.thing].attached_to not in chosen}
    while attached := {
        board.refs[card]: leaving[status.attached_to]
        for card, status in board.pieces.items()
        if status.attached_to in leaving and status.attached_to and board.refs[card] not in leaving
    }:
        leaving |= attached
    board.remember(leaving)
    for ref, seat in leaving.items():
        card = ref.thing
        board.tell(board.seat_of(card), "phased_out", card=board.name(card))
        status = board.aside[card] = board.pieces.pop(card).clone()
        status.leave_combat()
        status.damage, status.shields, status.no_regeneration = 0, 0, False  # They wear off before it is back.
        status.marks = {word: n for word, n in status.marks.items() if (ref, word) not in board.fleeting_marks}
        _shift(board, Ref(card, ref.moves + 1), PHASED_OUT)
        board.phased[ref] = seat


def before_untapping(board: Board) -> None:
    """The active player's permanents phase in, while those with phasing phase out (CR 502.1)."""
    returning = [ref for ref, seat in board.phased.items() if seat == board.active]
    if leaving := board.permanents(board.active, "phasing"):
        phase_out(board, leaving)
    for ref in returning:
        del board.phased[ref]
        if board.zone_of(card := ref.thing) == PHASED_OUT:  # A table move may have taken it away.
            board.pieces[card] = board.aside.pop(card)
            _shift(board, ref, PLAY)
            board.tell(board.seat_of(card), "phased_in", card=board.name(card))


def _shift(board: Board, ref: Ref, pile: str) -> None:
    card, seat = ref.thing, board.seat_of(ref.thing)
    board.piles[board.places[card]].remove(card)
    board.piles[seat, pile].append(card)
    board.places[card], board.refs[card] = (seat, pile), ref
    board.changed()
