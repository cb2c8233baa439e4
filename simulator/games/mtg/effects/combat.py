"""Putting a creature into combat as it enters (CR 508.4)."""

from collections.abc import Iterable
from dataclasses import dataclass

from card_data.abilities.mtg.combat import JoinAttack
from simulator.game import Decision, Move
from simulator.games.mtg.board import Board
from simulator.games.mtg.combat import defenders
from simulator.games.mtg.objects import Cause, Ref, Refs
from simulator.games.mtg.picks import describe_thing, move_for, ref_in
from simulator.games.mtg.queries import fits, select
from simulator.games.mtg.resolution import handles
from simulator.phrases import Phrase, prompt


@handles(JoinAttack)
def _join_attack(board: Board, effect: JoinAttack, cause: Cause, refs: Refs) -> None:
    for ref in refs:
        if not (board.in_play(ref) and board.seat_of(ref.thing) == board.active):
            continue
        if effect.like is None:
            board.schedule(ChooseDefender(board.active, ref, effect, cause))
        for model in select(board, effect.like, cause, last_known=True)[:1] if effect.like else ():
            defender = model if model.is_player else board.seen(model).status.attacking
            board.edit(ref.thing, slight=True).attacking = defender if defender in defenders(board) else None


@dataclass(frozen=True)
class ChooseDefender(Decision[Board]):
    attacker: Ref
    effect: JoinAttack
    cause: Cause

    def options(self, game: Board) -> Iterable[Move]:
        at = self.effect.at
        allowed = (each for each in defenders(game) if at is None or fits(game, each, at, self.cause))
        return [move_for("choose", each) for each in allowed if game.in_play(self.attacker)]

    def take(self, game: Board, move: Move) -> None:
        game.edit(self.attacker.thing, slight=True).attacking = ref_in(game, move)

    def prompt(self, game: Board) -> Phrase:
        return prompt("choose_defender", card=game.name(self.attacker.thing))

    def describe(self, game: Board, move: Move) -> Phrase:
        return describe_thing(game, move)
