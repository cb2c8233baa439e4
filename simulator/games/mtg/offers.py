"""A card's actions, with all that does not depend on the state of the game worked out once.

A card lies in a hand or on the battlefield for many moves, and is judged at each. These are shortcuts only: an offer is
open just when its action `is_legal` and `is_listed`. A card that they cannot speak for has no offers, but None.
"""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from card_data.abilities.mtg.abilities import Ability, Activated, Cost
from card_data.abilities.mtg.continuous import Forbid, Tax
from simulator.games.mtg import casting
from simulator.games.mtg.actions import Action, conceivable
from simulator.games.mtg.announcement import Proposal, can_finish
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import FACE_DOWN, Faces, Traits
from simulator.games.mtg.costs import mana_of, needs_only_the_source, purpose_of
from simulator.games.mtg.mana_payment import Purpose, can_pay, most_mana
from simulator.games.mtg.objects import Ref, Seen
from simulator.games.mtg.permissions import Way
from simulator.games.mtg.splice import splices
from simulator.games.mtg.targets import can_complete, is_never_short_of_targets
from simulator.mana.costs import ManaCost, parse_cost
from simulator.zones import PLAY

_HINDRANCES = frozenset((Tax, (Forbid, "cast"), (Forbid, "activates"), (Forbid, "targeted")))


class Situation:
    """What all of one player's offers are judged by, as the game stands."""

    def __init__(self, board: Board, seat: int) -> None:
        self._board, self._seat, rules = board, seat, board.index().rules
        self._most_mana: int | None = None
        self.is_late = bool(casting.too_slow(board, seat))
        self.is_taxed = Tax in rules
        self.is_hindered = not _HINDRANCES.isdisjoint(rules) or bool(board.stack and casting.is_split_second(board))
        """Whether any effect may bear on casting, activating or targeting."""

    def lacks(self, least_mana: int) -> bool:
        """Whether this much mana is sure to be more than the player can pay."""
        if self._most_mana is None:
            self._most_mana = most_mana(self._board, self._seat)
        return least_mana > self._most_mana and not self.is_taxed


@dataclass(slots=True)
class AbilityOffer:
    action: Action
    ability: Activated
    proposal: Proposal
    least_mana: int
    price: tuple[ManaCost, Purpose] | None
    """The mana, if there is no choice to make and the rest of the cost is only life and the permanent itself."""
    is_unconditional: bool
    """Whether it can be activated at any time, as long as no effect hinders it and its permanent can pay."""

    def is_open(self, board: Board, now: Situation) -> bool:
        action, ability = self.action, self.ability
        if (ability.cost.tap and board.status(action.card).exerted) or (self.least_mana and now.lacks(self.least_mana)):
            return False
        if not action.is_listed(board):
            return False
        if (now.is_hindered or not self.is_unconditional) and casting.cannot_use(
            board, action.seat, action.card, ability
        ):
            return False
        if self.price is None or now.is_taxed:
            return can_finish(board, self.proposal)
        mana, purpose = self.price
        return (not purpose.life or purpose.life <= board.scores[action.seat, "life"]) and can_pay(board, mana, purpose)


@dataclass(slots=True)
class SpellOffer:
    action: Action
    way: Way
    proposal: Proposal
    spell: Seen
    least_mana: int
    price: tuple[ManaCost, Purpose] | None
    """The whole cost, if that is fixed mana and nothing but one mode is chosen before the targets."""
    is_slow: bool = field(init=False)
    is_unconditional: bool = field(init=False)
    has_targets_to_find: bool = field(init=False)

    def __post_init__(self) -> None:
        self.is_slow = casting.is_slow(self.way, self.spell)
        self.is_unconditional = casting.is_unconditional(self.way, self.spell)
        ability = self.proposal.item.ability
        self.has_targets_to_find = not any(map(is_never_short_of_targets, ability.modes or (ability,)))

    def is_open(self, board: Board, now: Situation) -> bool:
        action = self.action
        if (self.is_slow and now.is_late) or (self.least_mana and now.lacks(self.least_mana)):
            return False
        if (now.is_hindered or not self.is_unconditional) and casting.rule_against_casting(
            board, action.seat, action.card, self.way, self.spell
        ):
            return False
        if not action.is_listed(board):
            return False
        if self.price is None or now.is_hindered:
            return can_finish(board, self.proposal)
        return can_pay(board, *self.price) and (not self.has_targets_to_find or self._has_targets(board))

    def _has_targets(self, board: Board) -> bool:
        item = self.proposal.item
        with board.pretending(item.cause.source, self.spell):
            return any(can_complete(board, item, mode) for mode in item.ability.modes or (item.ability,))


@dataclass(slots=True)
class LandOffer:
    action: Action

    def is_open(self, board: Board, now: Situation) -> bool:
        return self.action.is_legal(board) and self.action.is_listed(board)


Offer = AbilityOffer | SpellOffer | LandOffer


@lru_cache(4096)
def _shelf(printed: object, seat: int, ref: Ref) -> list[list[Offer]]:
    """Where the offers of one object are kept. It is empty at first, since making them takes a game."""
    return []


def offers_in_hand(board: Board, card: int) -> list[Offer] | None:
    """For a card that no effect changes, or lets anyone play in another way."""
    faces = board.faces[card]
    if board.has_splice and splices(board, board.seat_of(card), card, faces.whole):
        return None
    return _offers(board, card, faces) if _is_steady(faces) else None


def offers_on_battlefield(board: Board, card: int) -> list[Offer] | None:
    """For the permanent's controller."""
    traits = board.layers().traits[card]
    if board.pieces[card].face == FACE_DOWN:
        return None
    return _offers(board, card, (traits.abilities, traits.words, traits.land_mana))


def _offers(board: Board, card: int, printed: object) -> list[Offer]:
    seat = board.places[card][0]
    if not (shelf := _shelf(printed, seat, board.refs[card])):
        has_own_mana = bool(board.characteristics(card).abilities.mana)
        shelf.append([_offer(board, each) for each in conceivable(board, seat, card, automatic=has_own_mana)])
    return shelf[0]


@lru_cache(4096)
def _is_steady(faces: Faces) -> bool:
    """Whether the card makes the same spells in any state: with no size to count, and no cost on a condition."""
    return not any(
        face.abilities.sizes
        or "Arcane" in face.words - faces.whole.words
        or any(each.if_ for each in face.abilities["additional"])
        for face in faces.each
    )


def _offer(board: Board, action: Action) -> Offer:
    if action.move["type"] == "play":
        return LandOffer(action)
    how, proposal = action.how, action.proposal(board)
    action = action._replace(ready=proposal)
    if isinstance(how, Activated):
        return _ability_offer(board, action, how)
    bill = proposal.bill
    assert bill
    assert bill.spell
    is_only_mana = all(map(_is_fixed_mana, bill.costs))
    if _may_cost_less(bill.spell.traits):
        return SpellOffer(action, how, proposal, bill.spell, 0, None)
    least = bill.base.fewest + sum(map(_fewest, bill.costs))
    least += min((_fewest(each.cost) for each in proposal.kickers), default=0)
    if not (is_only_mana and _has_no_costly_modes(proposal.item.ability)) or proposal.kickers or bill.base.xs:
        return SpellOffer(action, how, proposal, bill.spell, least, None)
    mana = mana_of(board, bill)
    price = None if mana.is_phyrexian else (mana, purpose_of(board, bill))
    return SpellOffer(action, how, proposal, bill.spell, least, price)


def _ability_offer(board: Board, action: Action, ability: Activated) -> AbilityOffer:
    proposal, cost, price = action.proposal(board), ability.cost, None
    assert proposal.bill
    if action.card in board.pieces and _is_plain(ability):
        price = parse_cost(cost.mana or ""), purpose_of(board, proposal.bill)
    is_unconditional = action.card in board.pieces and _is_unconditional(ability, board.words(action.card))
    return AbilityOffer(action, ability, proposal, 0 if cost.less else _fewest(cost), price, is_unconditional)


def _is_unconditional(ability: Activated, words: frozenset[str]) -> bool:
    """Whether `casting.cannot_use` can object only to a tapped permanent, or because of another effect."""
    is_limited = ability.if_ or ability.while_ or ability.once or ability.once_ever or ability.zone not in (None, PLAY)
    is_timed = ability.sorcery or ability.label == "suspend" or ability.cost.loyalty is not None
    may_be_sick = ability.cost.tap and "Creature" in words
    return not (is_limited or is_timed or may_be_sick or ability.cost.untap or "cannot_activate" in words)


@lru_cache(4096)
def _is_plain(ability: Activated) -> bool:
    """Whether it takes no choice, and costs no more than fixed mana, fixed life and the permanent that has it."""
    cost = ability.cost
    if ability.targets or ability.modes or cost.has_x or parse_cost(cost.mana or "").is_phyrexian:
        return False
    rest = replace(cost, mana=None, tap=False, life=0, do=())
    return rest.is_free and isinstance(cost.life, int) and needs_only_the_source(cost)


def _is_fixed_mana(cost: Cost) -> bool:
    return cost.without_mana is None and not (cost.generic or cost.mana_cost_of or cost.has_x)


def _has_no_costly_modes(ability: Ability) -> bool:
    """Whether it has no modes, or any one of them may be chosen at no cost."""
    takes_one = ability.choose == 1 and ability.least is None and not ability.fresh
    return not ability.modes or (takes_one and all(each.cost.is_free for each in ability.modes))


def _fewest(cost: Cost) -> int:
    return parse_cost(cost.mana).fewest if cost.mana else 0


@lru_cache(4096)
def _may_cost_less(spell: Traits) -> bool:
    """Whether it has a discount, or cards may pay a part of it."""
    costs = (cost for ability in spell.abilities.all for cost in ability.find(Cost))
    is_helped = not spell.words.isdisjoint(("convoke", "delve", "improvise"))
    return bool(is_helped or spell.abilities["discount"]) or any(cost.less or cost.waterbend for cost in costs)
