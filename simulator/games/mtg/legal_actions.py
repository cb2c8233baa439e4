"""The list of the actions that a player may take now. Making it is much of what a move costs."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from card_data.abilities.mtg.abilities import Activated, Cost, Effect, Mode
from card_data.abilities.mtg.continuous import Forbid, Tax
from card_data.abilities.mtg.effects import Cast, Sacrifice
from card_data.abilities.mtg.flow import Either, May
from simulator.games.mtg import casting
from simulator.games.mtg.actions import (
    FEWEST_LISTED_USES,
    Action,
    conceivable,
    has_only_plain_mana,
    is_death_watched,
    may_list_plain_mana,
)
from simulator.games.mtg.announcement import total_bill
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import FACE_DOWN
from simulator.games.mtg.costs import lacking
from simulator.games.mtg.mana_abilities import is_automatic
from simulator.games.mtg.objects import COMMAND, EXILE, SIDEBOARD
from simulator.games.mtg.offers import Situation, offers_in_hand, offers_on_battlefield
from simulator.games.mtg.permissions import Way, permitted
from simulator.zones import DISCARD, HAND, PLAY

_USUAL = Way(0)


def _cards_in_reach(board: Board, seat: int, others: Collection[int]) -> list[int]:
    """The cards that the player may be able to use. `others` are those that effects let them play."""
    layers = board.layers()
    cards, traits = board.piles[seat, HAND] + board.piles[seat, COMMAND], layers.traits
    for card in board.piles[seat, PLAY]:
        abilities = traits[card].abilities
        if abilities.usable or abilities.mana or board.pieces[card].face == FACE_DOWN:
            cards.append(card)
    for zone in (DISCARD, EXILE, SIDEBOARD) if board.acts_from_afar or layers.elsewhere or others else ():
        for card in board.piles[seat, zone]:
            faces = board.faces[card]
            if zone in faces.acts_from:
                cards.append(card)
            elif layers.elsewhere or (others and zone in faces.usable_from):
                cards += [card] * (layers.may_reach(card) or card in others or "any" in faces.acts_from)
    if board.anyone_may:
        cards += [
            card for card in board.piles[1 - seat, PLAY] if any(each.anyone for each in traits[card].abilities.usable)
        ]
    return list(dict.fromkeys([*cards, *others])) if others else cards


def actions(board: Board, seat: int) -> list[Action]:
    """The legal actions that are listed."""
    if (found := board.memo.get(key := ("actions", seat, casting.too_slow(board, seat)))) is None:
        found = board.memo[key] = list(_listed(board, seat))
    return found


def listed_already(board: Board, seat: int) -> list[Action]:
    """The `actions` if they have been worked out in this state, and otherwise none."""
    found: list[Action] = board.memo.get(("actions", seat, casting.too_slow(board, seat)), [])
    return found


def can_respond(board: Board, seat: int) -> bool:
    """Whether the player could do more than make mana, at once or with the mana of a listed ability."""
    if (able := board.memo.get(key := ("able", seat, casting.too_slow(board, seat)))) is None:
        makers = 0
        for each in _listed(board, seat):
            if able := each.move["type"] != "mana" or _is_a_watched_sacrifice(board, each):
                break
            makers += 1
        able = board.memo[key] = able or (makers > 0 and _lacks_only_mana(board, seat))
    return bool(able) or _can_go_on_unlisted(board, seat)


def _can_go_on_unlisted(board: Board, seat: int) -> bool:
    """Whether a person could use something that has been used too often to be listed."""
    if max(board.uses.values(), default=0) < FEWEST_LISTED_USES or board.is_bot(seat):
        return False
    return any(each.move["type"] != "mana" for each in unlisted_actions(board, seat))


def _is_a_watched_sacrifice(board: Board, action: Action) -> bool:
    how = action.how
    return isinstance(how, Activated) and any(how.cost.find(Sacrifice)) and is_death_watched(board, action.card)


def _lacks_only_mana(board: Board, seat: int) -> bool:
    cards = _cards_in_reach(board, seat, permitted(board, seat))
    tries = (each for card in cards for each in conceivable(board, seat, card, automatic=False))
    timely = (each for each in tries if each.move["type"] in ("cast", "use") and not each.untimely(board))
    return any(lacking(board, total_bill(board, each.proposal(board))) == "mana" for each in timely)


def should_make_mana(board: Board, seat: int) -> bool:
    """Whether the top of the stack may ask the player for mana, and they have a source that no payment would use."""
    item = board.stack[-1]
    askers = [each for part in item.parts for each in _asking_for_mana(part.mode)]
    if askers and not any(tax.mana or (isinstance(tax.amount, int) and tax.amount > 0) for tax, _ in board.rules(Tax)):
        askers = [each for each in askers if not (isinstance(each, Cast) and each.free)]
    if not (askers and any(each.who or item.cause.seat == seat for each in askers)):
        return False
    abilities = (each.how for each in actions(board, seat) if each.move["type"] == "mana")
    return any(isinstance(each, Activated) and not is_automatic(each) for each in abilities)


@lru_cache(4096)
def _asking_for_mana(mode: Mode) -> list[Effect]:
    return [each for effect in mode.do for each in effect.find(Effect) if _asks_for_mana(each)]


def _asks_for_mana(effect: Effect) -> bool:
    if isinstance(effect, Cast):
        return True
    costs = effect.find(Cost) if isinstance(effect, May | Either) else ()
    return any(cost.mana or cost.generic or cost.mana_cost_of for cost in costs)


def _listed(board: Board, seat: int) -> Iterator[Action]:
    """Most cards are judged by their `offers`, and those in the hand are sifted first. Any other goes the long way."""
    layers, others, now = board.layers(), permitted(board, seat), Situation(board, seat)
    lists_mana, has_drop = may_list_plain_mana(board), None
    for card in _cards_in_reach(board, seat, others):
        faces, (holder, zone), offers = board.faces[card], board.places[card], None
        if zone == PLAY:
            if not lists_mana and has_only_plain_mana(layers.traits[card].abilities) and not board.pieces[card].face:
                continue
            offers = offers_on_battlefield(board, card) if holder == seat else None
        elif zone == HAND and not (
            card in others or card in board.aside or (layers.elsewhere and layers.may_reach(card))
        ):
            if now.is_late and faces.is_slow:
                continue
            if faces.is_only_a_land:
                if has_drop is None or board.has_rules((Forbid, "land_played")):
                    has_drop = not casting.rule_against_land(board, seat, card)
                if has_drop and (action := Action({"type": "play", "card": card}, seat, card, _USUAL)).is_listed(board):
                    yield action
                continue
            if faces.least_mana and now.lacks(faces.least_mana):
                continue
            offers = offers_in_hand(board, card)
        if offers is None:
            yield from _listed_the_long_way(board, seat, card)
            continue
        for offer in offers:
            if offer.is_open(board, now):
                yield offer.action


def _listed_the_long_way(board: Board, seat: int, card: int) -> Iterator[Action]:
    tries = conceivable(board, seat, card, automatic=False)
    return (each for each in tries if each.is_legal(board) and each.is_listed(board))


def unlisted_actions(board: Board, seat: int) -> Iterator[Action]:
    for card in dict.fromkeys([*board.piles[seat, PLAY], *_cards_in_reach(board, seat, permitted(board, seat))]):
        yield from (
            each for each in conceivable(board, seat, card) if not each.is_listed(board) and each.is_legal(board)
        )
