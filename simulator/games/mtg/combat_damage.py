"""Assigning and dealing combat damage (CR 510)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from simulator.game import Decision, Move
from simulator.games.mtg.board import Board
from simulator.games.mtg.combat import attackers, blockers, blockers_of
from simulator.games.mtg.events import Damage, Event
from simulator.games.mtg.objects import Ref
from simulator.games.mtg.prevention_shields import deal_at_once
from simulator.phrases import Phrase, label, prompt

_MOST_LISTED = 30  # Of the amounts for one blocker. Others are accepted.


def first_strikers(board: Board) -> frozenset[int]:
    fighters = [*attackers(board), *blockers(board)]
    return frozenset(card for card in fighters if not board.words(card).isdisjoint(("first strike", "double strike")))


def _blow(board: Board, card: int, victim: Ref, amount: int) -> list[Event]:
    can_deal = amount > 0 and card in board.pieces and "no_combat_damage" not in board.words(card)
    if not (can_deal and board.can_be_damaged(victim)):
        return []
    return [Damage("damaged", board.seen(victim).seat, victim, board.refs[card], amount, tags=("combat",))]


def strike(board: Board, cards: Iterable[int]) -> None:
    """These creatures deal their combat damage, all at once."""
    blows, dividing = [], []
    for card in cards:
        status, power = board.status(card), board.characteristics(card).power
        if status.blocking and board.status(status.blocking.thing).attacking:
            blows += _blow(board, card, status.blocking, power)
        elif status.attacking and not status.blocked:
            blows += _blow(board, card, status.attacking, power)
        elif status.attacking:
            dividing.append(card)
    _divide(board, tuple(dividing), tuple(blows))


def _divide(board: Board, cards: tuple[int, ...], blows: tuple[Event, ...]) -> None:
    if not cards:
        deal_at_once(board, blows)
        return
    order = sorted(blockers_of(board, cards[0]), key=lambda each: lethal_damage(board, cards[0], each))
    board.schedule(
        AssignDamage(board.active, cards, blows, tuple(order), max(0, board.characteristics(cards[0]).power))
    )


def lethal_damage(board: Board, attacker: int, blocker: int) -> int:
    left = max(0, board.characteristics(blocker).toughness - board.status(blocker).damage)
    return min(1, left) if "deathtouch" in board.words(attacker) else left


@dataclass(frozen=True)
class AssignDamage(Decision[Board]):
    """The first attacker's damage to its next blocker. `all` gives each lethal damage in turn, weakest first."""

    attackers: tuple[int, ...]
    blows: tuple[Event, ...]
    blockers: tuple[int, ...]
    left: int
    all_lethal: bool = True
    """Trample lets damage through only while this holds (CR 702.19b)."""

    def _amounts(self, game: Board) -> tuple[int, range]:
        """The likely amount, and all that are allowed."""
        lethal = min(self.left, lethal_damage(game, self.attackers[0], self.blockers[0]))
        if len(self.blockers) > 1:
            return lethal, range(self.left + 1)
        least = lethal if self.all_lethal and "trample" in game.words(self.attackers[0]) else self.left
        return least, range(least, self.left + 1)

    def options(self, game: Board) -> Iterator[Move]:
        yield {"type": "all"}
        is_untouched = len(self.blockers) == len(blockers_of(game, self.attackers[0]))
        if is_untouched and "ignores_blockers" in game.words(self.attackers[0]):
            yield {"type": "unblocked"}
        if self.blockers and len(amounts := self._amounts(game)[1]) > 1:
            others = [each for each in amounts[:_MOST_LISTED] if len(self.blockers) > 1 or each != amounts[0]]
            yield from ({"type": "assign", "amount": each} for each in others)

    def accepts(self, game: Board, move: Move) -> bool:
        is_assignment = move.keys() == {"type", "amount"} and move["type"] == "assign" and type(move["amount"]) is int
        return is_assignment and bool(self.blockers) and move["amount"] in self._amounts(game)[1]

    def _giving(self, game: Board, amount: int) -> "AssignDamage":
        card, blocker = self.attackers[0], self.blockers[0]
        blows = (*self.blows, *_blow(game, card, game.refs[blocker], amount))
        all_lethal = self.all_lethal and amount >= lethal_damage(game, card, blocker)
        return AssignDamage(self.seat, self.attackers, blows, self.blockers[1:], self.left - amount, all_lethal)

    def take(self, game: Board, move: Move) -> None:
        if "amount" in move:
            game.schedule(self._giving(game, move["amount"]))
            return
        rest, card = self, self.attackers[0]
        if move["type"] == "unblocked" and (attacked := game.status(card).attacking):
            _divide(game, self.attackers[1:], (*self.blows, *_blow(game, card, attacked, self.left)))
            return
        while rest.blockers:
            rest = rest._giving(game, rest._amounts(game)[0])
        defender = game.status(card).attacking if "trample" in game.words(card) else None
        _divide(game, self.attackers[1:], (*rest.blows, *(_blow(game, card, defender, rest.left) if defender else ())))

    def prompt(self, game: Board) -> Phrase:
        if not self.blockers:
            return prompt("assign_unopposed", card=game.name(self.attackers[0]))
        return prompt("assign", card=game.name(self.attackers[0]), amount=self.left, target=game.name(self.blockers[0]))

    def describe(self, game: Board, move: Move) -> Phrase:
        return label("assign_lethal") if move["type"] == "all" else game.describe(move)
