"""Splice (CR 702.47): each card in a hand that can be spliced is an optional cost that adds its text to the spell."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice, permutations

from card_data.abilities.mtg.abilities import Ability, ExtraCost
from card_data.abilities.mtg.effects import Reveal
from card_data.abilities.mtg.selectors import Things
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import Traits
from simulator.zones import HAND

_MOST_ORDERS = 24  # Every order of four cards.


def splices(board: Board, seat: int, card: int, spell: Traits) -> tuple[ExtraCost, ...]:
    if "Arcane" not in spell.words:
        return ()
    others = (board.characteristics(each) for each in board.piles[seat, HAND] if each != card)
    return tuple(
        _as_extra_cost(each.name, splice, text)
        for each in others
        for splice in each.abilities["splice"]
        for text in each.abilities["spell"]
        if not each.manual
    )


def in_every_order(sets: Sequence[tuple[ExtraCost, ...]]) -> Iterator[tuple[ExtraCost, ...]]:
    """The sets of optional costs, and after them all each other order of their spliced cards (CR 702.47b)."""
    yield from sets
    seen = set(sets)
    for paid in sets:
        own, spliced = ([each for each in paid if (each.label == "splice") == wanted] for wanted in (False, True))
        for order in islice(permutations(spliced), 1, _MOST_ORDERS):
            if (other := (*own, *order)) not in seen:
                seen.add(other)
                yield other


@lru_cache(256)
def _as_extra_cost(name: str, splice: Ability, text: Ability) -> ExtraCost:
    reveal = Reveal(to=Things(pick="chosen", zone="hand", of="you", card_name=name))
    cost = replace(splice.cost, do=(reveal, *splice.cost.do))
    return ExtraCost(when="kicker", label="splice", cost=cost, targets=text.targets, do=text.do)
