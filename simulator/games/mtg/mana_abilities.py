"""What a player's sources of mana can make as things stand (CR 605)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

from card_data.abilities.mtg.abilities import Activated, OnThings
from card_data.abilities.mtg.continuous import AddsMana, ExtraMana, Forbid
from card_data.abilities.mtg.effects import AddMana, Counters, Name
from card_data.abilities.mtg.flow import May
from card_data.abilities.mtg.selectors import Things
from card_data.magic_types import COLORS
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import Abilities, Traits
from simulator.games.mtg.events import Event
from simulator.games.mtg.objects import Cause, Floating
from simulator.games.mtg.queries import amount_of, fits, holds, named_by, select, size_of, source_of
from simulator.mana.costs import MANA, parse_cost
from simulator.mana.paying import Tap
from simulator.phrases import Phrase, refusal
from simulator.zones import HAND, PLAY

MOST_MANA = 200
_MOST_COMBINED = 6  # Of more mana than this "in any combination", the rest is of one kind,
_MOST_MIXES = 500  # unless there are no more mixes than this.


class Outlet(NamedTuple):
    """One way to get mana: from a card by an ability or a keyword such as convoke, or from the pool."""

    tap: Tap
    card: int
    how: Activated | str | Floating

    @property
    def taps_card(self) -> bool:
        return self.how.cost.tap if isinstance(self.how, Activated) else self.how == "tap"

    @property
    def spends_card(self) -> bool:
        return spends_card(self.how) if isinstance(self.how, Activated) else self.how == "delve"


Supply = list[list[Outlet]]
"""Sources, each with its outlets. A payment takes at most one outlet of a source."""


def mana_choices(board: Board, effect: AddMana, cause: Cause) -> list[str]:
    """What an `add_mana` can make now, with whatever else tapping its source for mana adds."""
    choices = _own_choices(board, effect, cause)
    if cause.for_mana and board.has_rules(ExtraMana):
        choices = _with_extra(board, choices, cause)
    return list(dict.fromkeys(each if len(each) == 1 else _in_order(each) for each in choices))


def _in_order(mana: str) -> str:
    return "".join(sorted(mana, key=MANA.index))


def _own_choices(board: Board, effect: AddMana, cause: Cause) -> list[str]:
    choices = _kinds(board, effect, cause)
    if effect.amount != 1:
        times = min(size_of(board, effect.amount, cause), MOST_MANA)
        mixed = min(times, _MOST_COMBINED) if effect.any_combination else 0
        mixes = list(combinations_with_replacement(choices, mixed or 1))
        if 0 < mixed < times and comb(times + len(choices) - 1, times) <= _MOST_MIXES:
            mixes += combinations_with_replacement(choices, times)
        choices = ["".join(mix) + mix[0] * (times - len(mix)) for mix in mixes if times]
    return choices


def _with_extra(board: Board, choices: list[str], cause: Cause) -> list[str]:
    for extra, lasting in board.rules(ExtraMana):
        if fits(board, cause.source, extra.to, lasting.cause):
            choices = [own + more for own in choices for more in _kinds(board, extra, lasting.cause, own) or [""]]
    return choices


def _splits(board: Board, effect: AddMana, cause: Cause) -> list[tuple[str, str]]:
    """Each choice as the source's own mana and the extra mana, which takes on none of its terms (CR 106.6)."""
    if not (_has_terms(effect) and cause.for_mana and board.has_rules(ExtraMana)):
        return []
    choices = _own_choices(board, effect, cause)
    return [(own, each[len(own) :]) for own in choices for each in _with_extra(board, [own], cause) if each != own]


def _has_terms(effect: AddMana) -> bool:
    return bool(effect.only or effect.when_spent or effect.keep or effect.uncounterable)


def _kinds(board: Board, effect: AddsMana, cause: Cause, made: str = "") -> list[str]:
    if effect.among is None:
        return list(effect.makes)
    allowed = made if effect.among == "that" else _allowed(board, effect.among, cause)
    return [each for each in effect.makes if set(each) <= set(allowed)]


def _allowed(board: Board, among: str | Things, cause: Cause) -> str:
    if isinstance(among, Things):
        words = {word for ref in select(board, among, cause) for word in board.seen(ref).traits.words}
        return "".join(letter for letter, color in COLORS.items() if color in words)
    if among == "named":
        return "".join(letter for letter, color in COLORS.items() if color == named_by(board, cause))
    if among == "identity":
        own = (board.cards[card] for card in board.commanders if board.owners[card] == cause.seat)
        return "".join(letter for card in own for letter in card.identity or card.colors or ())
    return "".join(_lands_could_make(board, cause.seat if among == "own_lands" else 1 - cause.seat))


def _lands_could_make(board: Board, seat: int, *, looks_across: bool = True) -> Iterator[str]:
    """What the abilities of a player's lands would make if they resolved now. A loop adds nothing (CR 106.7)."""
    for land in board.permanents(seat, "Land"):
        cause, abilities = board.cause(land), board.characteristics(land).mana_abilities
        for ability in (each for each in abilities if holds(board, each.while_, cause)):
            for adds in ability.find(AddMana):
                if adds.among not in ("own_lands", "opposing_lands"):
                    yield from _would_make(board, ability, adds, cause)
                elif adds.among == "opposing_lands" and looks_across:
                    theirs = "".join(_lands_could_make(board, 1 - seat, looks_across=False))
                    yield from (each for each in adds.makes if each in theirs)


def _would_make(board: Board, ability: Activated, adds: AddMana, cause: Cause) -> Iterator[str]:
    """With any colour that it lets be chosen. An amount of 0 makes none, unless the cost or an effect may raise it."""
    first = ability.do[0]
    names_color = isinstance(first, Name) and first.a == "color"
    may_rise = ability.cost.do or ability.cost.has_x or not (first is adds or names_color)
    for each in [cause._replace(named=color) for color in COLORS.values()] if names_color else [cause]:
        if may_rise or size_of(board, adds.amount, each):
            yield from _kinds(board, adds, each)


def add_to_pool(board: Board, mana: str, effect: AddMana, cause: Cause, made: str = "") -> None:
    """Add the mana. If it is what a payment left over, `made` is all that the source made."""
    splits = _splits(board, effect, cause)
    extra = next((more for own, more in splits if _in_order(own + more) == (made or mana)), "")
    room = max(0, 5 * MOST_MANA - len(board.pools[cause.seat]))
    made_by, snow = (effect, cause) if _has_terms(effect) else None, "Snow" in source_of(board, cause).traits.words
    added = []
    for kind in mana[:room]:
        added.append(Floating(kind, None if kind in extra else made_by, snow))
        extra = extra.replace(kind, "", 1)
    board.pools[cause.seat] += tuple(added)
    board.touched()


@lru_cache(4096)
def spends_card(ability: Activated) -> bool:
    return any(not isinstance(each, Counters) for each in ability.cost.do)


@lru_cache(4096)
def is_automatic(ability: Activated) -> bool:
    """Whether a payment may use a mana ability unasked: it takes no choice, and can be used only once."""
    cost, first = ability.cost, ability.do[0]
    if not isinstance(first, AddMana) or first.who or cost.either or cost.has_x or cost.energy or cost.generic:
        return False
    asks = any(each.pick == "chosen" for each in ability.find(Things)) or any(ability.find(May))
    own = all(isinstance(each, OnThings) and each.to.pick == "this" for each in cost.do)
    return own and not asks and (cost.tap or ability.once or spends_card(ability))


def cannot_activate(board: Board, card: int, ability: Activated) -> Phrase | None:
    """The rules that hold for any activated ability, apart from timing, targets and the choices in its cost."""
    rule = next(_against_activating(board, card, ability), None)
    return refusal(rule, card=board.name(card)) if rule else None


def _against_activating(board: Board, card: int, ability: Activated) -> Iterator[str]:
    status, cost, ref = board.pieces.get(card), ability.cost, board.refs[card]
    if (ability.zone or PLAY) not in (board.zone_of(card), "any"):
        yield "wrong_zone"
    if cost.tap or cost.untap:
        if status is None or status.exerted == cost.tap:
            yield "tapped" if cost.tap else "cost"
        elif status.summoning_sick and board.is_sick(card) and "quick_abilities" not in board.words(card):
            yield "summoning_sickness"
    if status and ability.when != "special" and "cannot_activate" in board.words(card):
        yield "cannot_activate"
    if (ability.once and (ref, ability) in board.uses) or (ability.once_ever and (ref, ability) in board.ever_used):
        yield "once_a_turn" if ability.once else "only_once"
    if (ability.if_ or ability.while_) and not holds(board, ability.while_ + ability.if_, board.cause(card)):
        yield "condition"
    if (
        ability.when != "special"
        and board.has_rules((Forbid, "activates"))
        and board.forbids(activating(board, card, ability))
    ):
        yield "cannot_activate"


def activating(board: Board, card: int, ability: Activated) -> Event:
    tags = ("mana",) if ability.when == "mana" else () if ability.cost.loyalty is None else ("loyalty",)
    return Event("activates", board.holder(card), board.refs[card], kind=ability.label, tags=tags)


def sources(board: Board, seat: int) -> Supply:
    """The pool and the automatic mana abilities, whatever their mana may be spent on."""
    supply: Supply = []
    for place, mana in enumerate(board.pools[seat]):
        supply.append([Outlet(Tap(mana.kind, restricted=is_restricted(mana)), -1 - place, mana)])
    rules = board.index().rules
    is_usual = ExtraMana not in rules and (Forbid, "activates") not in rules
    for card in board.pile(seat, PLAY):
        traits = board.characteristics(card)
        plain = _plain_outlets(card, traits.abilities, traits.words, traits.land_mana) if is_usual else None
        if plain is None:
            supply += _source(board, card, traits)
        elif plain and not board.pieces[card].exerted:
            supply.append(plain)
    for card in board.piles[seat, HAND]:
        if board.faces[card].whole.abilities.mana_off_battlefield:
            supply += _source(board, card, board.characteristics(card))
    return supply


def _source(board: Board, card: int, traits: Traits) -> Supply:
    """The card as a source, if it can make mana now. It is two if it can be tapped and then be used in another way."""
    outlets = [each for ability in traits.mana_abilities for each in _outlets(board, card, ability)]
    if outlets and board.has_rules(ExtraMana):
        outlets += _extra_outlets(board, card, outlets)
    if len(traits.mana_abilities) > 1 and (others := [each for each in outlets if not each.taps_card]):
        tapping = [each for each in outlets if each.taps_card]
        if tapping and not any(each.spends_card for each in tapping):
            return [tapping, others]
    return [outlets] if outlets else []


def _extra_outlets(board: Board, card: int, outlets: list[Outlet]) -> list[Outlet]:
    """The ways to tap a source of restricted mana for the extra mana alone. Its own goes into the pool."""
    found: dict[tuple[Activated, str], Outlet] = {}
    for how, tap in {each.how: each.tap for each in outlets if each.tap.restricted}.items():
        if isinstance(how, Activated) and (effect := adding(how)) and not how.once:
            for own, extra in _splits(board, effect, board.cause(card)._replace(for_mana=how.cost.tap)):
                plain = tap._replace(mana=_in_order(extra), restricted=False)
                found.setdefault((how, plain.mana), Outlet(plain, card, _floating_its_own(how, own, plain.mana)))
    return list(found.values())


@lru_cache(1024)
def _floating_its_own(ability: Activated, own: str, extra: str) -> Activated:
    effect = adding(ability)
    assert effect
    kept = replace(effect, makes=(own,), amount=1, among=None, any_combination=False)
    return replace(ability, do=(AddMana(makes=(extra,)), kept, *ability.do[1:]))


def adding(how: Activated | str | Floating) -> AddMana | None:
    """The effect that makes an outlet's mana."""
    if isinstance(how, Activated):
        return how.do[0] if isinstance(how.do[0], AddMana) else None
    return how.made_by[0] if isinstance(how, Floating) and how.made_by else None


def is_restricted(how: Activated | Floating) -> bool:
    return bool((effect := adding(how)) and effect.only)


@lru_cache(8192)
def _plain_outlets(card: int, abilities: Abilities, words: frozenset[str], land_mana: bool) -> list[Outlet] | None:
    """The outlets of a permanent that needs only to be untapped. None if more than that matters."""
    outlets: list[Outlet] = []
    for ability in Traits("", words, abilities=abilities, land_mana=land_mana).mana_abilities:
        is_limited = ability.if_ or ability.while_ or ability.once or ability.once_ever or ability.zone
        taps = _fixed_taps(ability) if is_automatic(ability) and ability.cost.tap and not is_limited else None
        if taps is None or not words.isdisjoint(("Creature", "cannot_activate")):
            return None
        outlets += (Outlet(tap, card, ability) for tap in taps)
    return outlets


def _outlets(board: Board, card: int, ability: Activated) -> list[Outlet]:
    cost = ability.cost
    if (
        (cost.tap and board.status(card).exerted)
        or not is_automatic(ability)
        or any(_against_activating(board, card, ability))
    ):
        return []
    if (taps := _fixed_taps(ability)) is None or board.has_rules(ExtraMana):
        effect, cause = adding(ability), board.cause(card)._replace(for_mana=cost.tap)
        assert effect
        taken = (each for each in cost.do if isinstance(each, Counters))
        if any(board.status(card).counters.get(each.kind, 0) < -amount_of(board, each.amount, cause) for each in taken):
            return []
        taps = _taps(ability, mana_choices(board, effect, cause), size_of(board, cost.life, cause))
    return [Outlet(tap, card, ability) for tap in taps]


@lru_cache(4096)
def _fixed_taps(ability: Activated) -> list[Tap] | None:
    """The taps of an ability whose mana and cost depend on nothing."""
    effect, cost = adding(ability), ability.cost
    if not effect or effect.among or effect.amount != 1 or cost.do or not isinstance(cost.life, int):
        return None
    return _taps(ability, ["".join(sorted(each, key=MANA.index)) for each in dict.fromkeys(effect.makes)], cost.life)


def _taps(ability: Activated, choices: list[str], life: int) -> list[Tap]:
    price = parse_cost(ability.cost.mana) if ability.cost.mana else None
    return [Tap(mana, price, life, is_restricted(ability)) for mana in choices]
