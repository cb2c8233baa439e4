"""Which cards a format holds on a day, by their printings, the set calendar and what a sync has said."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from marshmallow import fields

from card_data.card import Card, CardSet, Printing, Span, read_spans
from card_data.fields import Day, SetCodes, Words
from card_data.filters import CardFilter, Maybe, matches_any
from card_data.index import CardIndex
from validator.deck import Pile
from validator.decklist import COMMANDER
from validator.findings import Finding
from validator.rules.base import (
    LOOK_AHEAD_DAYS,
    Case,
    Rule,
    card_filters,
    doubt,
    key_of,
    records,
    rule,
    sets_since,
    violation,
    warning,
)

# Sources catch up with a set between its prerelease and its release, so they overrule the calendar only after that.
SOURCE_LAG = timedelta(days=8)
_FOR_WANT_OF_A_PRINTING = ("rotated", "never_in_pool", "not_in_pool_yet")


class Membership(NamedTuple):
    held: Maybe
    code: str = ""
    day: date | None = None


@rule(
    "card_pool",
    sets=SetCodes(),
    kinds=Words(),
    not_kinds=Words(),
    released_from=Day(),
    rarities=Words(),
    media=Words(),
    uncertain_before=fields.Dict(fields.String(), Day()),
    rotations=records(date=Day(required=True), out=SetCodes(required=True)),
    cards=Words(),
    exempt=card_filters(),
    days_as=fields.String(),
    synced_as=fields.String(),
    synced_only=fields.Boolean(),
    except_commanders=fields.Boolean(),
)
@dataclass(frozen=True, eq=False)
class CardPool(Rule):
    """A card is in the pool while any one of its printings is, and on the days that it lists under `days_as`."""

    stacks = True
    dated = True

    sets: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    not_kinds: tuple[str, ...] = ()
    released_from: date | None = None
    rarities: tuple[str, ...] = ()
    media: tuple[str, ...] = ()
    uncertain_before: dict[str, date] = field(default_factory=dict)
    rotations: tuple[dict[str, Any], ...] = ()
    cards: tuple[str, ...] = ()
    exempt: tuple[CardFilter, ...] = ()
    days_as: str = ""
    synced_as: str | None = None
    synced_only: bool = False
    except_commanders: bool = False

    def named_cards(self) -> Iterable[str]:
        return self.cards

    def check(self, case: Case) -> Iterator[Finding]:
        unsure: dict[str, list[Pile]] = {}
        leaving: dict[date, list[Pile]] = {}
        horizon = case.day + timedelta(LOOK_AHEAD_DAYS)
        unprinted, settled = False, _settling_days(self, case.cards)
        for pile, card in case.known:
            if card not in settled:
                settled[card] = _settled_since(self, card)
            if settled[card] <= case.day or card.deck_rules.not_a_card:
                continue  # What is not a card is reported in every format.
            held, code, day = self.membership(card, case.day, case.cards)
            if not held and self.except_commanders and _only_commander(pile):
                held, code, day = self.for_commanders.membership(card, case.day, case.cards)
            if held is None:
                unsure.setdefault(code, []).append(pile)
            elif not held:
                reprint_would_help = code in _FOR_WANT_OF_A_PRINTING and bool(self.lacking(case))
                unprinted |= reprint_would_help
                find = doubt if reprint_would_help and case.strict else violation
                code = "never_at_rarity" if code == "never_in_pool" and self.rarities else code
                facts = {"date": day, "rarities": self.rarities, "kind": card.deck_rules.casual_only}
                yield find("not_in_format", code, [pile], pile.removal(), **facts)
            elif day and day <= horizon:
                leaving.setdefault(day, []).append(pile)
        yield from (doubt("not_in_format", code, piles, game=case.cards.game) for code, piles in unsure.items())
        yield from (
            warning("upcoming_rotation", "upcoming_rotation", piles, date=day) for day, piles in leaving.items()
        )
        if unprinted:
            yield warning("old_card_data", "sets_lacking", sets=self.lacking(case), game=case.cards.game)

    @cached_property
    def for_commanders(self) -> "CardPool":
        """The wider pool against which `except_commanders` checks the commander: any card printed for tournaments."""
        return CardPool(media=self.media, days_as=self.days_as if self.synced_only else "")

    def lacking(self, case: Case) -> list[str]:
        """The sets of this pool that came out after the card data did."""
        return _lacking(self, case.cards, case.day)

    def membership(self, card: Card, day: date, cards: CardIndex) -> Membership:
        """Whether a card is in the pool on `day`.

        The result's `day` is when it will leave if it is in, and the day of the cause if it is out.
        """
        if (self.cards and card in _listed(self, cards)) or (self.exempt and matches_any(self.exempt, card)):
            return Membership(True)
        if card.deck_rules.casual_only:
            return Membership(False, "casual_only")
        if self.cards and not (self.sets or self.kinds or self.rarities or self.released_from):
            return Membership(False, "not_on_list")
        spans = () if self.synced_only else spans_of(self, card)
        inside = next((span for span in spans if span.start <= day < span.end), None)
        leaves = inside.end if inside and inside.end < date.max else None
        if self.synced_as and card.statements and (said := card.statement(self.synced_as, day)):
            listed = said.statuses[self.synced_as] != "not_legal"
            changed = max((edge for span in spans for edge in span if edge <= day), default=date.min)
            if listed and (inside or said.dated(day) > changed + SOURCE_LAG):
                return Membership(True, day=leaves)
            if not listed and inside and said.dated(day) > changed + SOURCE_LAG:
                return Membership(False, "said_not_legal", said.dated(day))
            if not listed and not inside and (self.synced_only or card.partial_printings):
                return Membership(False, "said_not_legal", said.dated(day))
        if inside:
            return Membership(True, day=leaves) if inside.sure <= day else Membership(None, "entry_day_unknown")
        if card.only_for_casual_play and (card.pools is not None or not card.partial_printings):
            return Membership(False, "not_for_tournaments")
        if self.synced_only:
            return Membership(None, "needs_earlier_sync" if card.statements else "needs_sync")
        has_every_day = card.pools is not None and self.days_as in cards.complete_pools
        if not has_every_day and (card.partial_printings or not card.printings):
            return Membership(None, "printings_partial")
        if ended := [span.end for span in spans if span.end <= day]:
            return Membership(False, "rotated", ended[-1])
        if spans:
            return Membership(False, "not_in_pool_yet", spans[0].sure)
        return Membership(False, "never_in_pool")

    def takes(self, card_set: CardSet) -> bool:
        if card_set.code in self.sets:
            return True
        if (self.sets and not self.kinds and not self.released_from) or card_set.kind in self.not_kinds:
            return False
        recent = self.released_from is None or (card_set.released or date.min) >= self.released_from
        return recent and (not self.kinds or card_set.kind in self.kinds)

    @cached_property
    def leaving_days(self) -> dict[str, date]:
        return {code: rotation["date"] for rotation in self.rotations for code in rotation["out"]}

    def span(self, printing: Printing) -> Span | None:
        if self.rarities and printing.rarity is not None and printing.rarity not in self.rarities:
            return None
        if not (printing.tournament and self.takes(printing.set)):
            return None
        if not (media := [each for each in printing.media if not self.media or each in self.media]):
            return None
        start = sure = printing.legal_from or date.min
        if self.uncertain_before:
            sure = max(start, min(self.uncertain_before.get(each, date.min) for each in media))
        end = self.leaving_days.get(printing.set.code) or printing.set.rotates.get(self.synced_as or "", date.max)
        if self.rarities and printing.rarity is None:
            sure = date.max
        return Span(min(start, printing.set.uncertain_from or start), sure, end) if start < end else None


@lru_cache(100_000)
def spans_of(pool: CardPool, card: Card) -> tuple[Span, ...]:
    """The card's stays in the pool, in order, with overlapping ones joined."""
    joined: list[Span] = []
    listed = read_spans(card.pools[pool.days_as]) if card.pools and pool.days_as in card.pools else []
    for span in sorted([*listed, *filter(None, map(pool.span, card.printings))]):
        if joined and span.start <= joined[-1].end:
            joined[-1] = Span(joined[-1].start, min(joined[-1].sure, span.sure), max(joined[-1].end, span.end))
        else:
            joined.append(span)
    return tuple(joined)


@lru_cache(64)
def _settling_days(pool: CardPool, cards: CardIndex) -> dict[Card, date]:
    """`_settled_since` of the cards that have been checked so far."""
    return {}


def _settled_since(pool: CardPool, card: Card) -> date:
    """The day from which a card is in the pool for good, or `date.max` if there is none.

    It lets the check skip most cards.
    """
    if pool.synced_only or pool.cards or card.deck_rules.casual_only:
        return date.max
    if any(said.statuses.get(pool.synced_as or "") == "not_legal" for said in card.statements):
        return date.max
    spans = spans_of(pool, card)
    return spans[-1].sure if spans and spans[-1].end == date.max else date.max


@lru_cache(64)
def _lacking(pool: CardPool, cards: CardIndex, day: date) -> list[str]:
    return [each.name for each in sets_since(cards, day) if each in cards.empty_sets and pool.takes(each)]


@lru_cache(64)
def _listed(pool: CardPool, cards: CardIndex) -> frozenset[object]:
    return frozenset(key_of(name, cards) for name in pool.cards)


def _only_commander(pile: Pile) -> bool:
    return all(entry.section == COMMANDER for entry in pile.entries)
