"""Repeating a process, ending the turn, piles, and taking over a spell."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from card_data.abilities.mtg import flow, spellcraft
from card_data.abilities.mtg.selectors import Things
from simulator.game import Move
from simulator.games.mtg import turns
from simulator.games.mtg.board import Board
from simulator.games.mtg.effects.choices import InAnEffect
from simulator.games.mtg.objects import EXILE, SPELL, STACK, Cause, Ref, Refs
from simulator.games.mtg.picks import ANY_NUMBER, Pick
from simulator.games.mtg.queries import holds
from simulator.games.mtg.resolution import cause_for, handles, steps_for
from simulator.games.mtg.zone_changes import moving
from simulator.phrases import Phrase, label, prompt

_MOST_REPEATS = 300
_ANY_CARDS = Things(count=ANY_NUMBER, up_to=True)


@handles(spellcraft.Repeat)
def _repeat(board: Board, effect: spellcraft.Repeat, cause: Cause, _: Refs) -> None:
    board.schedule(*steps_for(effect.do, cause.seat), partial(_again, effect=effect, seat=cause.seat))


def _again(board: Board, effect: spellcraft.Repeat, seat: int) -> None:
    cause = cause_for(board, seat)
    board.use(key := ("repeated", cause.source, effect))
    if not holds(board, effect.if_, cause):
        del board.uses[key]
    elif board.uses[key] < max(_MOST_REPEATS, len(board.cards) - len(board.tokens)):
        board.schedule(*steps_for([flow.May(do=(effect,)) if effect.optional else effect], seat))
    elif not effect.optional:  # CR 104.4b
        board.finish(None, "loop", cards=[board.name(cause.card)])


@handles(spellcraft.EndTurn)
def _end_turn(board: Board, effect: spellcraft.EndTurn, cause: Cause, _: Refs) -> None:
    board.triggered, board.stack = [], [item for item in board.stack if item.kind == SPELL]
    board.schedule(turns.skip_to_cleanup)
    board.propose([moving(board, card, EXILE) for seat in (0, 1) for card in board.piles[seat, STACK]])


@handles(spellcraft.Piles)
def _piles(board: Board, effect: spellcraft.Piles, cause: Cause, refs: Refs) -> None:
    board.schedule(SplitPiles(1 - cause.seat, _ANY_CARDS, cause, (), effect, refs))


@dataclass(frozen=True)
class SplitPiles(Pick):
    effect: spellcraft.Piles
    refs: Refs

    def pool(self, game: Board) -> list[Ref]:
        return list(filter(game.is_there, self.refs))

    def shows(self, game: Board) -> Iterable[int]:
        return [each.thing for each in self.pool(game)]

    def finish(self, game: Board, refs: Refs) -> None:
        rest = tuple(each for each in self.refs if each not in refs)
        game.schedule(ChoosePile(self.cause.seat, self.effect, self.cause, (refs, rest)))

    def prompt(self, game: Board) -> Phrase:
        return prompt("split_piles", card=game.name(self.cause.card))


@dataclass(frozen=True)
class ChoosePile(InAnEffect[spellcraft.Piles]):
    piles: tuple[Refs, Refs]

    def options(self, game: Board) -> Iterable[Move]:
        return [{"type": "pile", "pile": n} for n in sorted((0, 1), key=lambda n: -len(self.piles[n]))]

    def take(self, game: Board, move: Move) -> None:
        places = ((self.piles[move["pile"]], self.effect.chosen), (self.piles[1 - move["pile"]], self.effect.other))
        game.propose(
            [
                moving(game, ref.thing, into, cause=self.cause)
                for pile, into in places
                for ref in filter(game.is_there, pile)
            ]
        )

    def prompt(self, game: Board) -> Phrase:
        return self.about(game, "choose_pile", zone=self.effect.chosen)

    def describe(self, game: Board, move: Move) -> Phrase:
        names = [game.name(each.thing) for each in self.piles[move["pile"]]]
        return label("pile" if names else "empty_pile", cards=names)


@handles(spellcraft.ControlSpell)
def _control_spell(board: Board, effect: spellcraft.ControlSpell, cause: Cause, refs: Refs) -> None:
    for item in filter(None, map(board.item, refs)):
        card, taken = item.ref.thing, item._replace(cause=item.cause._replace(seat=cause.seat))
        board.piles[board.places[card]].remove(card)
        board.piles[cause.seat, STACK].append(card)
        board.places[card], board.edit(card).item = (cause.seat, STACK), taken
        if (cast := board.status(card).cast).taken_from is None:
            board.edit(card).cast = cast._replace(taken_from=item.cause.seat)
        board.stack = [taken if each is item else each for each in board.stack]
        board.tell(cause.seat, "took_spell", card=item.name)
