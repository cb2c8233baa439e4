"""Who controls each permanent: layer 2 (CR 613.1b), which moves a card between the players' piles."""

from card_data.abilities.mtg.continuous import Pump
from simulator.games.mtg.board import Board
from simulator.games.mtg.queries import seats_of, select

_LONGEST_CHAIN = 9


def settle_control(board: Board) -> bool:
    """Hand over what is due, and say whether anything was. A stolen Aura takes along what it steals (CR 613.8)."""
    if not (board.has_changed_hands or board.has_rules(Pump)):
        return False
    passes = 0
    while passes < _LONGEST_CHAIN and (due := _misplaced(board)):
        passes += 1
        for card, seat in due.items():
            board.hand_over(card, seat)
            board.tell(seat, "took_control", card=board.name(card))
    return passes > 0


def _misplaced(board: Board) -> dict[int, int]:
    """The permanents that are with the wrong player, each with the seat that the latest effect gives it to."""
    controllers = {card: status.controller for card, status in board.pieces.items()}
    for effect, lasting in sorted(board.rules(Pump), key=lambda each: each[1].stamp):
        refs = select(board, effect.to, lasting.cause) if lasting.refs is None else lasting.refs
        for seat in seats_of(board, effect.control, lasting.cause)[:1] if effect.control else ():
            controllers |= {each.thing: seat for each in refs if board.in_play(each)}
    return {card: seat for card, seat in controllers.items() if board.places[card][0] != seat}
