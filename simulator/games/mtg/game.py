"""A game of Magic in version 2 of the rules: the parts of the engine, put together."""

from collections.abc import Iterable
from functools import partial
from typing import Any, Self

from card_data.abilities.mtg.continuous import Peek
from card_data.abilities.mtg.selectors import YOU
from simulator.chance import Chance
from simulator.game import Move
from simulator.games.mtg import by_hand, effects, opening, outcomes, replacement, triggers, views  # noqa: F401
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import FACE_DOWN
from simulator.games.mtg.events import Event
from simulator.games.mtg.hidden_cards import resampled
from simulator.games.mtg.objects import PHASED_OUT
from simulator.games.mtg.permissions import permitted
from simulator.games.mtg.prevention_shields import deal_at_once
from simulator.games.mtg.priority import Priority
from simulator.games.mtg.queries import seats_of, select
from simulator.games.mtg.state_based_actions import settle
from simulator.phrases import IllegalMoveError, refusal
from simulator.zones import HAND, PLAY


class Magic(Board):
    free_moves = by_hand.MOVES
    most_steps = 100_000

    def begin(self) -> None:
        self.scores |= {(seat, "life"): self.setup.settings["life"] for seat in range(self.seats)}
        opening.lay_out(self) if self.setup.position else opening.deal(self)

    def propose(self, *batches: Iterable[Event]) -> None:
        for batch in reversed([*map(tuple, batches)]):
            if batch:
                self.agenda.append(partial(replacement.process, batch=replacement.Batch(batch)))

    deal_at_once = deal_at_once
    commit = outcomes.commit
    announce = triggers.announce

    @property
    def actor(self) -> int | None:
        """A player who controls the other makes that player's decisions (CR 723.5)."""
        if self.result or not self.agenda or callable(decision := self.agenda[-1]):
            return None
        return 1 - decision.seat if decision.seat == self.controlled else decision.seat

    def apply(self, move: Move) -> None:
        decision = None if self.controlled is None else self.decision
        if decision is None or decision.seat != self.controlled or move.get("type") == "concede":
            self._apply_paid(move)
            return
        actor = self.actor
        if move.get("seat", actor) != actor:
            raise IllegalMoveError(refusal("not_your_turn"))
        self._apply_paid({**move, "seat": decision.seat})
        self.moves[-1] = {**self.moves[-1], "seat": actor}

    def _apply_paid(self, move: Move) -> None:
        """A move may carry the payments that were made for it, as `paid`. Its record always does."""
        if "paid" in move:
            self.recorded = list(move["paid"]) if isinstance(move["paid"], list) else []
            move = {key: value for key, value in move.items() if key != "paid"}
        try:
            super().apply(move)
        finally:
            self.recorded = []
        if self.payments:
            self.moves[-1], self.payments = {**self.moves[-1], "paid": self.payments}, []

    def advance(self) -> None:
        """After a table move, the state is checked even though the player keeps priority."""
        if not self.result and not self.settled and type(self.agenda[-1]) is Priority:
            self.schedule(_settle_fully)
        super().advance()
        self.index()

    def table_move(self, seat: int, move: Move) -> None:
        self.pieces = {card: status.clone() for card, status in self.pieces.items()}  # The shared moves edit in place.
        super().table_move(seat, move)
        self.changed()

    def put_by_hand(self, card: int, zone: str, seat: int, move: Move) -> None:
        by_hand.put(self, card, zone, seat, move)

    def resample(self, seat: int, chance: Chance) -> Self:
        return resampled(self, seat, chance)

    def as_known_to(self, seat: int) -> Self:
        return self.resample(seat, Chance.seeded(len(self.moves)))

    def view(self, seat: int) -> dict[str, Any]:
        view = super().view(seat)
        if self.controlled is not None and self.decision:
            view["prompt"] = self.decision.prompt(self) if self.actor == seat else None
        return view

    def shown(self, seat: int) -> list[int]:
        if self.controlled != 1 - seat:
            return self._shown(seat)
        return list(dict.fromkeys([*self._shown(seat), *self._shown(1 - seat), *self.piles[1 - seat, HAND]]))

    def _shown(self, seat: int) -> list[int]:
        peeks = (
            select(self, effect.to, each.cause)
            for effect, each in self.rules(Peek)
            if seat in seats_of(self, effect.who or YOU, each.cause)
        )
        cards = [*(ref.thing for refs in peeks for ref in refs), *permitted(self, seat)]
        return list(
            dict.fromkeys([*super().shown(seat), *(card for card in cards if not self.lies_open_to(seat, card))])
        )

    def board(self, seat: int) -> dict[str, Any]:
        view = super().board(seat)
        for place, each in enumerate(view["players"]):
            each |= views.player(self, place)
            phased, in_play = each["zones"].pop(PHASED_OUT), each["zones"][PLAY]
            each["zones"][PLAY] = {key: in_play[key] + phased[key] for key in in_play}
        return view | views.table(self, seat)

    def card_view(self, seat: int, card: int) -> dict[str, Any]:
        view = super().card_view(seat, card) | views.card(self, seat, card)
        if self.status(card).face == FACE_DOWN and self.holder(card) not in (seat, self.controlled):
            del view["name"]
            view["types"] = ["Creature"]
        return view

    def piece_view(self, card: int) -> dict[str, Any]:
        return super().piece_view(card) | views.permanent(self, card) if card in self.pieces else {}


def _settle_fully(board: Board) -> None:
    board.schedule(_settle_fully)
    if not settle(board):
        board.agenda.pop()
