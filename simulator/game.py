"""The interface that every game shares: legal moves, applying one, what a seat may see, and the result.

A game runs on an agenda of steps. A step is a function of the game, or a `Decision` that waits for a move. Steps are
immutable, and work out their options only when they come up, so a game can be copied at any point.
"""

from __future__ import annotations

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeAlias, TypeVar

from card_data.localization import Phrase
from simulator.chance import Chance
from simulator.phrases import Event, IllegalMoveError, Seat, label, refusal
from simulator.setup import Setup

MAX_MOVES = 5_000

Move: TypeAlias = dict[str, Any]
"""A move is plain JSON: a `seat`, a `type`, and numbers or words. It never names a card that may be hidden."""

G = TypeVar("G", bound="Game")


@dataclass(frozen=True)
class Decision(ABC, Generic[G]):
    """One small choice that a seat must make.

    It is skipped if it has no options. A single option is taken automatically, unless it `asks_anyway`.
    """

    seat: int
    waits: ClassVar[bool] = False

    @abstractmethod
    def options(self, game: G) -> Iterable[Move]:
        """The legal moves, without their `seat`, in a fixed order."""

    @abstractmethod
    def take(self, game: G, move: Move) -> None:
        """Carry out one of the options. The decision has already been removed from the agenda."""

    @abstractmethod
    def prompt(self, game: G) -> Phrase: ...

    def asks_anyway(self, game: G) -> bool:
        """Whether to wait although there is a single option, as where other moves are accepted unlisted."""
        return self.waits

    def puts_off_listing(self, game: G) -> bool:
        """Whether to list the options only when someone asks for them. The decision must be sure to wait."""
        return False

    def describe(self, game: G, move: Move) -> Phrase:
        return game.describe(move)

    def why_not(self, game: G, move: Move) -> Phrase | None:
        """The refusal that explains why a move is not an option.

        The move's values are JSON scalars, but are otherwise unchecked.
        """
        return None

    def accepts(self, game: G, move: Move) -> bool:
        """Whether to accept a move that `options` does not list, such as an option with its payment spelt out."""
        return False

    def shows(self, game: G) -> Iterable[int]:
        """The hidden cards that the seat sees while it decides."""
        return ()


Step: TypeAlias = Decision[Any] | Callable[[Any], object]


class Result(NamedTuple):
    winner: int | None
    reason: Phrase


class Game(ABC):
    """The state of one game, and the loop that runs it.

    Callers treat a game as a value: `after` makes a copy, lets the steps change that, and returns it.

    A copy gets its own lists, dicts and sets, one level deep. A subclass with deeper mutable state extends `copy`.
    """

    seats: ClassVar[int] = 2
    most_steps: ClassVar[int] = 5_000
    """More steps than this between two moves means that abilities are in an endless loop."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.chances = [Chance.seeded(setup.seed, stream) for stream in range(self.seats + 1)]
        """The random generators: one for each seat, and a last one for what belongs to neither."""
        self.turn = 0
        self.active = 0
        self.result: Result | None = None
        self.moves: list[Move] = []
        self.log: list[Event] = []
        self.agenda: list[Step] = []
        self.by_hand = False
        self._options: list[Move] | None = []
        """The options of the decision. None while their listing is put off."""

    @classmethod
    def start(cls, setup: Setup) -> Self:
        game = cls(setup)
        game.begin()
        game.advance()
        return game

    @abstractmethod
    def begin(self) -> None:
        """Lay the game out, and schedule its first steps."""

    @abstractmethod
    def board(self, seat: int) -> dict[str, Any]:
        """What `seat` may see, as JSON in which a `Phrase` stands for any text."""

    @abstractmethod
    def census(self) -> list[Any]:
        """A sorted list of every card or die in every place. Tests use it to prove that no move loses or adds one."""

    @property
    def decision(self) -> Decision[Self] | None:
        step = self.agenda[-1] if self.agenda and not self.result else None
        return None if callable(step) else step

    @property
    def actor(self) -> int | None:
        decision = self.decision
        return decision.seat if decision else None

    def legal_moves(self) -> list[Move]:
        seat = self.actor
        return [{"seat": seat, **each} for each in self._listed()]

    def _listed(self) -> list[Move]:
        if self._options is None:
            self._options = list(self.decision.options(self)) if self.decision else []
        return self._options

    def after(self, move: Move) -> Self:
        game = self.copy()
        game.apply(move)
        return game

    def apply(self, move: Move) -> None:
        """Make a move in place, where `after` would copy. An illegal move raises and changes nothing."""
        decision = self.decision
        if decision is None:
            raise IllegalMoveError(refusal("game_over"))
        bare = dict(move)
        seat = bare.pop("seat", decision.seat)
        if bare == {"type": "concede"} and seat in range(self.seats):
            self.finish(1 - int(seat) if self.seats > 1 else None, "conceded", player=Seat(seat))
        elif seat != decision.seat:
            raise IllegalMoveError(refusal("not_your_turn"))
        elif bare.get("type") == "table":
            self._move_by_hand(decision.seat, bare)
        else:
            self._decide(decision, bare)
        self.moves.append({"seat": int(seat), **bare})
        self.advance()
        if len(self.moves) >= MAX_MOVES:
            self.finish(None, "move_limit", most=MAX_MOVES)

    def view(self, seat: int) -> dict[str, Any]:
        decision, result = self.decision, self.result
        return {
            "game": self.setup.game,
            "seat": seat,
            "turn": self.turn,
            "active": self.active,
            "actor": self.actor,
            "prompt": decision.prompt(self) if decision and decision.seat == seat else None,
            "result": result and {"winner": result.winner, "reason": result.reason.code, "text": result.reason},
            **self.board(seat),
        }

    def copy(self) -> Self:
        game = copy.copy(self)
        for name, value in vars(self).items():
            if type(value) in (list, dict, set):
                setattr(game, name, value.copy())
        game.chances = [Chance(each.state) for each in self.chances]
        return game

    def as_known_to(self, seat: int) -> Self:
        """A copy of the game without the information that is hidden from `seat`. Bots see only this."""
        game = self.copy()
        game.chances = [Chance.seeded(len(self.moves), stream) for stream in range(self.seats + 1)]
        return game

    def describe(self, move: Move) -> Phrase:
        return label(move["type"], **move)

    def schedule(self, *steps: Step) -> None:
        """Put steps on the agenda, to run next in the given order."""
        self.agenda += steps[::-1]

    def tell(self, seat: int | None, code: str, /, secretly: dict[str, Any] | None = None, **values: Any) -> None:
        """Log an event.

        If `secretly` is given, `seat` reads the template `CODE_seen` in its place, filled with those extra values.
        """
        if seat is not None:
            values["player"] = Seat(seat)
        secret = Phrase("events", f"{code}_seen", values | secretly) if secretly else None
        self.log.append(Event(self.turn, seat, Phrase("events", code, values), secret, self.by_hand))

    def finish(self, winner: int | None, reason: str, /, **values: Any) -> None:
        if self.result is None:
            named = values if winner is None else {"winner": Seat(winner), "loser": Seat(1 - winner), **values}
            self.result, self._options = Result(winner, Phrase("results", reason, named)), []
            self.log.append(Event(self.turn, None, self.result.reason, None, False))

    def check(self) -> None:  # noqa: B027
        """Apply state-based rules, such as winning. This runs before each step, and may schedule steps."""

    def table_move(self, seat: int, move: Move) -> None:
        """Make a free table move, or raise before changing anything."""
        raise IllegalMoveError(refusal("no_table_moves"))

    def advance(self) -> None:
        """Run steps until one needs a move."""
        has_checks = type(self).check is not Game.check
        for _ in range(self.most_steps):
            if has_checks:
                self.check()
            if self.result:
                return
            step = self.agenda.pop()
            if callable(step):  # Any other is a decision, which `isinstance` is slow to tell of an abstract class.
                step(self)
                continue
            self.agenda.append(step)
            if step.puts_off_listing(self):
                self._options = None
                return
            self._options = list(step.options(self))
            if len(self._options) > 1 or (self._options and step.asks_anyway(self)):
                return
            self.agenda.pop()
            if self._options:
                step.take(self, self._options[0])
        self.end_endless_loop()

    def end_endless_loop(self) -> None:
        """End the game in a draw, since steps have followed each other for too long. A game may name the cause."""
        self.finish(None, "endless")

    def _decide(self, decision: Decision[Self], move: Move) -> None:
        if move in (options := self._listed()):
            move.update(options[options.index(move)])  # To Python, true and 1.0 both equal 1.
        elif not decision.accepts(self, move):
            plain = all(type(value) in (int, str, bool) for value in move.values())
            reason = decision.why_not(self, move) if plain else None
            raise IllegalMoveError(reason or refusal("not_now", prompt=decision.prompt(self)))
        self.agenda.pop()
        decision.take(self, move)

    def _move_by_hand(self, seat: int, move: Move) -> None:
        self.by_hand = True
        try:
            self.table_move(seat, move)
        finally:
            self.by_hand = False
