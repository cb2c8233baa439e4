"""The start of a game (CR 103): companions, mulligans and opening hands, or else a position."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from card_data.abilities.mtg.abilities import Ability, Keyword
from card_data.abilities.mtg.continuous import Pump
from card_data.localization import problem
from simulator.game import Decision, Move
from simulator.games.mtg import wording
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import DOORS
from simulator.games.mtg.objects import COMMAND, SIDEBOARD, Lasting
from simulator.games.mtg.queries import holds
from simulator.games.mtg.resolution import resolution
from simulator.games.mtg.turns import HAND_SIZE, start_turn
from simulator.games.mtg.zone_changes import choice_of_host, hosts_for, moving
from simulator.phrases import Phrase, label, prompt
from simulator.position import fault_at
from simulator.zones import DECK, HAND, PLAY
from validator.rules.companions import is_met

_COMMAND_SECTIONS = ("commander", "signature_spell")
_SMALLEST_DECK, _SMALLEST_LIMITED_DECK = 60, 40


def deal(board: Board) -> None:
    board.lay_decks()
    for seat, deck in enumerate(board.setup.decks):
        for name in [name for section in _COMMAND_SECTIONS for name in deck.names(section)]:
            board.commanders[board.add_card(board.setup.cards[name], seat, COMMAND)] = 0
        sideboard = deck.names(SIDEBOARD)
        board.chances[-1].shuffle(sideboard)  # A card's number must not tell what it is.
        board.add_pile([board.setup.cards[name] for name in sideboard], seat, SIDEBOARD)
    board.active = board.went_first = board.pick_first()
    board.tell(board.active, "goes_first")
    seats = [seat for seat in board.in_turn_order() if not board.is_goldfish(seat)]
    board.schedule(
        *map(RevealCompanion, seats), _draw_hands, *map(Mulligan, seats), *map(OpeningHand, seats), start_turn
    )


def _draw_hands(board: Board) -> None:
    for seat in board.in_turn_order():
        if not board.is_goldfish(seat):
            board.draw(seat, HAND_SIZE)


def lay_out(board: Board) -> None:
    for card, placed in board.lay_position().items():
        if board.zone_of(card) == COMMAND:
            board.commanders[card] = 0
        elif status := board.pieces.get(card):
            status.face, status.summoning_sick, status.turn = placed.face, False, -1
            if board.printed(card).room:
                status.marks = {DOORS[placed.face]: 1}
            for each in board.printed(card).abilities.written:
                if isinstance(each, Keyword) and each.keyword == "siege" and isinstance(each.amount, int):
                    status.counters = {"defense": each.amount, **status.counters}
            if (loyalty := board.printed(card).loyalty) and "loyalty" not in placed.counters:
                status.counters = {**status.counters, "loyalty": loyalty}
    for seat, side in enumerate(board.setup.position or ()):
        board.stops |= {(seat, stop): True for stop in side.stops}
        for card in RevealCompanion(seat).cards(board)[:1]:
            board.set_mark(board.refs[card], "companion", 1)
    board.changed()
    start_turn(board, "main")
    _attach_auras(board)
    for card in board.battlefield():
        _catch_up_chapters(board, card)


def _catch_up_chapters(board: Board, card: int) -> None:
    """A Saga has what its past chapters gave it for good, as Urza's Saga has its mana ability."""
    lore, chapters = board.pieces[card].counters.get("lore", 0), board.printed(card).abilities["chapter"]
    past = (effect for each in chapters if isinstance(each.amount, int) and each.amount <= lore for effect in each.do)
    for effect in past:
        if isinstance(effect, Pump) and effect.to.pick == "this" and effect.until == "it_leaves":
            board.start_effect(Lasting(effect, board.cause(card), board.tick(), refs=(board.refs[card],)))


def _attach_auras(board: Board) -> None:
    """A position does not say what an Aura enchants, so its controller is asked unless only one thing fits."""
    for seat in (0, 1):
        for number, card in enumerate(board.piles[seat, PLAY], 1):
            if choice_of_host(board, card) and not hosts_for(board, card, board.pieces[card].face, seat):
                raise fault_at(problem("position_no_host", card=board.name(card)), seat, "zones", PLAY, number)
    board.schedule(*(step for card in board.battlefield() for step in choice_of_host(board, card)))


@dataclass(frozen=True)
class RevealCompanion(Decision[Board]):
    """A companion whose condition the deck meets is always revealed, since that costs nothing."""

    def cards(self, game: Board) -> list[int]:
        spare = {game.cards[card]: card for card in game.piles[self.seat, SIDEBOARD]}
        if not (conditions := {card: rule for facts, card in spare.items() if (rule := facts.deck_rules.companion)}):
            return []
        own = [card for card, owner in enumerate(game.owners) if owner == self.seat]
        deck = Counter(game.cards[card] for card in own if game.zone_of(card) != SIDEBOARD)
        least = _SMALLEST_LIMITED_DECK if game.setup.format == "limited" else _SMALLEST_DECK
        if game.commanders:  # The deck has an exact size (CR 903.5a).
            least = deck.total()
        return [card for card, condition in conditions.items() if is_met(condition, deck, least)]

    def options(self, game: Board) -> Iterable[Move]:
        return [{"type": "choose", "card": card} for card in self.cards(game)]

    def take(self, game: Board, move: Move) -> None:
        game.set_mark(game.refs[move["card"]], "companion", 1)
        game.tell(self.seat, "companion", card=game.name(move["card"]))

    def prompt(self, game: Board) -> Phrase:
        return prompt("companion")


@dataclass(frozen=True)
class Mulligan(Decision[Board]):
    taken: int = 0
    is_settled: bool = False
    """The cards that this hand owes are on the bottom already."""

    def owed(self, game: Board) -> int:
        """How many cards fewer than seven this hand is to have."""
        return max(0, self.taken - int(game.setup.settings["free_mulligans"]))

    def options(self, game: Board) -> Iterable[Move]:
        if self.owed(game) >= HAND_SIZE:
            return [{"type": "keep"}]
        usable = {
            game.name(card): card for card in game.piles[self.seat, HAND] if game.printed(card).abilities["mulligan"]
        }
        return [{"type": "keep"}, {"type": "mulligan"}, *({"type": "choose", "card": card} for card in usable.values())]

    def take(self, game: Board, move: Move) -> None:
        london = game.setup.settings["mulligan"] == "london"
        owed = self.owed(game) if london and not self.is_settled else 0
        bottoms = [Bottom(self.seat, left, move.get("card")) for left in range(owed, 0, -1)]
        if move["type"] == "keep":
            game.tell(self.seat, "kept", count=HAND_SIZE - self.owed(game))
            game.schedule(*bottoms)
            return
        if (card := move.get("card")) is not None:  # CR 103.5b
            steps = resolution(game.printed(card).abilities["mulligan"][0].do, game.cause(card))
            game.schedule(*bottoms, *steps, replace(self, is_settled=True))
            return
        again = Mulligan(self.seat, self.taken + 1)
        game.tell(self.seat, "mulliganed")
        for card in list(game.piles[self.seat, HAND]):
            game.put(card, DECK)
        game.shuffle(self.seat)
        game.draw(self.seat, HAND_SIZE if london else HAND_SIZE - again.owed(game))
        game.schedule(again)

    def prompt(self, game: Board) -> Phrase:
        return prompt("mulligan", count=HAND_SIZE - self.owed(game))

    def describe(self, game: Board, move: Move) -> Phrase:
        if "card" in move:
            ability = game.printed(move["card"]).abilities["mulligan"][0]
            return label("stack", card=game.name(move["card"]), effects=wording.body(ability))
        hand = self if move["type"] == "keep" else replace(self, taken=self.taken + 1)
        return label(move["type"], count=HAND_SIZE - hand.owed(game))


@dataclass(frozen=True)
class Bottom(Decision[Board]):
    left: int
    spared: int | None = None

    def options(self, game: Board) -> Iterable[Move]:
        return [{"type": "bottom", "card": card} for card in game.piles[self.seat, HAND] if card != self.spared]

    def take(self, game: Board, move: Move) -> None:
        game.commit([moving(game, move["card"], "deck_bottom")])

    def prompt(self, game: Board) -> Phrase:
        return prompt("bottom", count=self.left)


@dataclass(frozen=True)
class OpeningHand(Decision[Board]):
    used: tuple[int, ...] = ()

    def _ability(self, game: Board, card: int) -> Ability | None:
        return next(
            (each for each in game.printed(card).abilities["opening"] if holds(game, each.if_, game.cause(card))), None
        )

    def options(self, game: Board) -> Iterable[Move]:
        cards = [card for card in game.piles[self.seat, HAND] if card not in self.used and self._ability(game, card)]
        return [*({"type": "choose", "card": card} for card in cards), {"type": "done"}]

    def take(self, game: Board, move: Move) -> None:
        if "card" in move and (ability := self._ability(game, move["card"])):
            game.tell(self.seat, "revealed", cards=[game.name(move["card"])])
            game.schedule(
                *resolution(ability.do, game.cause(move["card"])), replace(self, used=(*self.used, move["card"]))
            )

    def prompt(self, game: Board) -> Phrase:
        return prompt("opening_hand")

    def describe(self, game: Board, move: Move) -> Phrase:
        ability = self._ability(game, move["card"]) if "card" in move else None
        return (
            label("stack", card=game.name(move["card"]), effects=wording.body(ability))
            if ability
            else game.describe(move)
        )
