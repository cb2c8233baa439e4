"""Bans and restrictions on a day: the newest fact on or before it wins, whether ours or a synced source's."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, Self

from marshmallow import fields, validate

from card_data.card import Card
from card_data.fields import Day, Words
from card_data.index import CardIndex
from validator.deck import Entry, Pile, moves
from validator.decklist import COMMANDER, MAIN, SIDEBOARD
from validator.findings import Finding
from validator.rules.base import LOOK_AHEAD_DAYS, Case, Rule, doubt, key_of, records, rule, violation, warning

_STATUS_AFTER = {
    "unban": "legal",
    "restrict": "restricted",
    "ban_as_commander": "banned_as_commander",
    "ban_as_companion": "banned_as_companion",
    "ban": "banned",
}
# A source can lag on the day of a ban, so what it says overrules an announcement only after this long.
_SOURCE_LAG = timedelta(days=2)


class Ruling(NamedTuple):
    """A card's status from a day on, and where that comes from.

    `cause` is `announced`, `undated`, `earlier` (in force when the history begins) or `synced`.
    """

    status: str
    since: date = date.min
    cause: str = "undated"
    source: str | None = None


_LEGAL = Ruling("legal")


@rule(
    "banned",
    cards=Words(),
    changes=records(
        date=Day(),
        source=fields.String(),
        already_in_force=fields.Boolean(),
        **{verb: Words() for verb in _STATUS_AFTER},
    ),
    source=fields.String(),
    known_from=Day(),
    known_to=Day(),
    synced_as=fields.String(),
    restricted_means=fields.String(validate=validate.OneOf(["restricted", "banned_as_commander", "commander_only"])),
)
@dataclass(frozen=True, eq=False)
class Banned(Rule):
    """A format's ban list, with its history.

    A format that extends another lays its entries over the inherited ones, and no sync overrules those.
    """

    stacks = True
    dated = True

    cards: tuple[str, ...] = ()
    changes: tuple[dict[str, Any], ...] = ()
    source: str | None = None
    known_from: date | None = None
    known_to: date | None = None
    synced_as: str | None = None
    restricted_means: str = "restricted"
    inherited: Banned | None = None

    def added_to(self, inherited: list[Self]) -> list[Self]:
        return [replace(self, inherited=inherited[0] if inherited else None)]

    def named_cards(self) -> Iterable[str]:
        house = () if self.synced_as else (name for name, _ in self.entries)
        return (*house, *(self.inherited.named_cards() if self.inherited else ()))

    @cached_property
    def entries(self) -> list[tuple[str, Ruling]]:
        entries = [(name, Ruling("banned", source=self.source)) for name in self.cards]
        for change in sorted(self.changes, key=lambda each: each.get("date", date.min)):
            cause = "earlier" if change.get("already_in_force") else "announced" if "date" in change else "undated"
            for verb, status in _STATUS_AFTER.items():
                ruling = Ruling(status, change.get("date", date.min), cause, change.get("source", self.source))
                entries += [(name, ruling) for name in change.get(verb, ())]
        return entries

    @cached_property
    def layers(self) -> tuple[Banned, ...]:
        return (self, *(self.inherited.layers if self.inherited else ()))

    @cached_property
    def begins(self) -> date:
        return max(layer.known_from or date.min for layer in self.layers)

    @cached_property
    def ends(self) -> date | None:
        """The last day on which this layer is known to be right. Recording an announcement moves it on."""
        return self.known_to and max([self.known_to, *(ruling.since for _, ruling in self.entries)])

    def turning_days(self, key: object, card: Card | None, cards: CardIndex) -> set[date]:
        days = {ruling.since for layer in self.layers for ruling in _history(layer, cards).get(key, ())}
        return days.union(day for said in card.statements for day in (said.since, said.until)) if card else days

    def ruling(self, key: object, card: Card | None, day: date, cards: CardIndex) -> Ruling:
        own = next((each for each in reversed(_history(self, cards).get(key, ())) if each.since <= day), None)
        if self.synced_as and card and card.statements and (said := card.statement(self.synced_as, day)):
            status = said.statuses[self.synced_as]
            status = self.restricted_means if status == "restricted" else status
            ours = own.status if own else "legal"
            # Sources have no word for a ban as a companion, and they call such a card legal.
            differs = status not in ("not_legal", ours) and (status, ours) != ("legal", "banned_as_companion")
            if differs and (own is None or said.dated(day) > own.since + _SOURCE_LAG):
                return Ruling(status, said.since, "synced")
        return own or (self.inherited.ruling(key, card, day, cards) if self.inherited else _LEGAL)

    def check(self, case: Case) -> Iterator[Finding]:
        horizon = case.day + timedelta(LOOK_AHEAD_DAYS)
        listed = listed_cards(self, case.cards)
        for pile in case.played:
            if pile.key not in listed and not (pile.card and pile.card.statements):
                continue
            ruling = self.ruling(pile.key, pile.card, case.day, case.cards)
            if at := _breaking(pile, ruling.status):
                yield _violation(pile, at, ruling)
                continue
            for day in sorted(self.turning_days(pile.key, pile.card, case.cards)):
                if case.day < day <= horizon:
                    later = self.ruling(pile.key, pile.card, day, case.cards)
                    if at := _breaking(pile, later.status):
                        code = "later_listed" if later.cause == "synced" else "upcoming_ban"
                        yield warning("upcoming_ban", code, at, date=day, status=later.status)
                        break
        if (known := self.known_until(case)) and known < case.day:
            yield (doubt if case.strict else warning)(
                "ban_list_date", "past_known_bans", date=known, game=case.cards.game
            )

    def known_until(self, case: Case) -> date | None:
        """The last day on which the legality of every card in the deck is known."""
        days = []
        for layer in self.layers:
            if layer.ends and layer.ends >= case.day:
                continue
            said = [card.statement(layer.synced_as or "", case.day) for _, card in case.known]
            synced = min((each.until for each in said if each), default=None) if all(said) else None
            if known := max(filter(None, (layer.ends, synced)), default=None):
                days.append(known)
        return min(days, default=None)


@lru_cache(128)
def _history(bans: Banned, cards: CardIndex) -> dict[object, list[Ruling]]:
    history: dict[object, list[Ruling]] = {}
    for name, ruling in bans.entries:
        history.setdefault(key_of(name, cards), []).append(ruling)
    return history


@lru_cache(128)
def listed_cards(bans: Banned, cards: CardIndex) -> frozenset[object]:
    """The key of every card that has an entry."""
    return frozenset(key for layer in bans.layers for key in _history(layer, cards))


def _breaking(pile: Pile, status: str) -> list[Entry]:
    """The entries that a card of this status may not have."""
    if status == "banned" or (status == "restricted" and pile.count > 1):
        return pile.entries
    if status == "banned_as_companion":
        return [entry for entry in pile.entries if entry.companion]
    if status in ("banned_as_commander", "commander_only"):
        return [entry for entry in pile.entries if (entry.section == COMMANDER) == (status == "banned_as_commander")]
    return []


def _violation(pile: Pile, at: list[Entry], ruling: Ruling) -> Finding:
    if ruling.status == "commander_only":
        return violation("not_in_format", "commander_only", at, pile.removal())
    removals = {"banned": pile.removal(), "restricted": pile.removal(pile.count - 1)}
    edits = removals.get(ruling.status) or moves(at, SIDEBOARD if ruling.status == "banned_as_companion" else MAIN)
    since = None if ruling.cause == "undated" else ruling.since
    code = f"{'restricted' if ruling.status == 'restricted' else 'banned'}_{ruling.cause}"
    facts = {"status": ruling.status, "date": since, "source": ruling.source}
    return violation(ruling.status, code, at, edits, count=pile.count, extra=pile.count - 1, **facts)
