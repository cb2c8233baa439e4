"""The state of a game played with decks: its cards, their zones, and who may see them."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar

from card_data.card import Card
from simulator.game import Game, Move
from simulator.setup import GOLDFISH, Placed, Setup, blank
from simulator.zones import DECK, HAND, PLAY, Look, Piece, Zone
from validator.decklist import MAIN

_UNSEEN = blank("?")


P = TypeVar("P", bound=Piece)


class CardState(Game, Generic[P]):
    """The cards of a game, and the basic ways to move them. Engines subclass `CardGame`, which builds on this.

    A card is identified by a number, given out after the first shuffle so that it reveals nothing. The top card of a
    zone is the last in its list.
    """

    zones: ClassVar[Mapping[str, Zone]]
    """The game's zones by name. Every game has `deck`, `hand`, `play` and `discard`, whatever its own terms."""
    totals: ClassVar[tuple[str, ...]]
    """The names of the numbers that each player tracks, such as life or lore."""
    token_kind: ClassVar[tuple[str, tuple[str, ...]]]
    """The type and the stats of a token made by hand."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.cards: list[Card] = []
        self.owners: list[int] = []
        self.tokens: set[int] = set()
        self.places: dict[int, tuple[int, str]] = {}
        self.piles: dict[tuple[int, str], list[int]] = {(s, zone): [] for s in range(self.seats) for zone in self.zones}
        self.pieces: dict[int, P] = {}
        self.scores = {(seat, total): 0 for seat in range(self.seats) for total in self.totals}
        self.look: Look | None = None

    def new_piece(self, card: int, zone: str) -> P:
        raise NotImplementedError

    def copy(self) -> Self:
        game = super().copy()
        game.piles = {place: pile.copy() for place, pile in self.piles.items()}
        game.pieces = {card: copy.copy(piece) for card, piece in self.pieces.items()}
        return game

    def as_known_to(self, seat: int) -> Self:
        game, shown = super().as_known_to(seat), self.shown(seat)
        for card in self.places:
            if not self.lies_open_to(seat, card) and card not in shown:
                game.cards[card] = _UNSEEN
        return game

    def census(self) -> list[Any]:
        return sorted(card for pile in self.piles.values() for card in pile if card not in self.tokens)

    def is_goldfish(self, seat: int) -> bool:
        return seat == 1 and self.setup.opponent == GOLDFISH

    def pick_first(self) -> int:
        """Choose the first player: as the setup says, or else seat 0 against the goldfish, or else at random."""
        if self.setup.first is not None:
            return self.setup.first
        return 0 if self.setup.opponent == GOLDFISH else self.chances[-1].below(self.seats)

    def lay_decks(self) -> None:
        for seat, deck in enumerate(self.setup.decks):
            names = deck.names(MAIN)
            self.chances[seat].shuffle(names)
            self.add_pile([self.setup.cards[name] for name in names], seat, DECK)

    def add_pile(self, cards: list[Card], seat: int, zone: str) -> None:
        """Add the cards that a seat begins with in a zone that is not laid out."""
        for facts in cards:
            self.add_card(facts, seat, zone)

    def lay_position(self) -> dict[int, Placed]:
        """Lay out the setup's position, with seat 0 to play. Nothing is triggered. Returns each card's entry."""
        laid = {}
        for seat, side in enumerate(self.setup.position or ()):
            self.scores |= {(seat, total): amount for total, amount in side.totals.items()}
            for zone in self.zones:
                for placed in side.zones.get(zone, [])[:: -1 if zone == DECK else 1]:
                    card = self.add_card(self.setup.cards[placed.name], seat, zone)
                    laid[card] = placed
                    if piece := self.pieces.get(card):
                        piece.exerted, piece.damage = placed.exerted, placed.damage
                        piece.counters = {kind: n for kind, n in {**piece.counters, **placed.counters}.items() if n}
        self.active = 0
        return laid

    def add_card(self, facts: Card, seat: int, zone: str, *, token: bool = False) -> int:
        card = len(self.cards)
        self.cards.append(facts)
        self.owners.append(seat)
        if token:
            self.tokens.add(card)
        self.put(card, zone)
        return card

    def put(self, card: int, zone: str, seat: int | None = None, *, bottom: bool = False) -> None:
        """Move a card to a zone of `seat`, or of its owner.

        The card loses its state, and a token that goes to a zone which is not laid out ceases to exist.
        """
        if place := self.places.pop(card, None):
            self.piles[place].remove(card)
            self.pieces.pop(card, None)
        laid_out = self.zones[zone].laid_out
        if card in self.tokens and not laid_out:
            return
        place = self.places[card] = self.owners[card] if seat is None else seat, zone
        self.piles[place].insert(0 if bottom else len(self.piles[place]), card)
        if laid_out:
            self.pieces[card] = self.new_piece(card, zone)

    def put_by_hand(self, card: int, zone: str, seat: int, move: Move) -> None:
        """Move a card by a free table move.

        A game overrides this to give the move's `at` a meaning: an area, or a card to go on or under.
        """
        self.put(card, zone, seat if self.zones[zone].laid_out else None, bottom=move.get("bottom", False))

    def token_by_hand(self, facts: Card, seat: int, move: Move) -> None:
        self.add_card(facts, seat, PLAY, token=True)

    def zone_of(self, card: object) -> str | None:
        """The zone that a card is in. Any other value gives None, so a move's values need no checking first."""
        return self.places[card][1] if type(card) is int and card in self.places else None

    def seat_of(self, card: int) -> int:
        """The seat that controls the card."""
        return self.places[card][0]

    def name(self, card: int) -> str:
        return self.cards[card].name

    def top(self, seat: int, count: int) -> list[int]:
        """The top cards of a deck, the topmost first."""
        return self.piles[seat, DECK][: -count - 1 : -1]

    def draw(self, seat: int, count: int = 1) -> int:
        """Draw up to `count` cards, and return how many were drawn."""
        drawn = self.top(seat, count)
        for card in drawn:
            self.put(card, HAND)
        if drawn:
            self.tell(seat, "drew", secretly={"cards": [self.name(card) for card in drawn]}, count=len(drawn))
        return len(drawn)

    def shuffle(self, seat: int) -> None:
        self.chances[seat].shuffle(self.piles[seat, DECK])

    def lies_open_to(self, seat: int, card: int) -> bool:
        holder, zone = self.places[card]
        seen_by = self.zones[zone].seen_by
        return seen_by == "all" or (seen_by == "owner" and holder == seat)

    def shown(self, seat: int) -> list[int]:
        """The hidden cards that `seat` sees for the moment."""
        decision, look = self.decision, self.look
        deciding = decision.shows(self) if decision and decision.seat == seat else ()
        looking = (
            [card for card in look.cards if self.places.get(card) == look.place] if look and look.seat == seat else []
        )
        return list(dict.fromkeys([*deciding, *looking]))

    def sees(self, seat: int, card: int) -> bool:
        return self.lies_open_to(seat, card) or card in self.shown(seat)
