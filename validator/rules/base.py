"""What a rule is, and what it sees of a deck."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Self, TypeVar

from marshmallow import Schema, fields, post_load

from card_data.card import Card, CardSet
from card_data.filters import CardFilter, FilterSchema
from card_data.index import CardIndex
from card_data.names import Match
from validator.deck import Deck, Entry, Pile, pile_key, piled
from validator.decklist import COMMANDER, MAIN, MAYBEBOARD, SIDEBOARD, SIGNATURE_SPELL, STARTING_BASE
from validator.findings import Edit, Finding, Severity

LOOK_AHEAD_DAYS = 90
RULES: dict[str, type[Rule]] = {}

R = TypeVar("R", bound="Rule")


class Rule:
    """A named test with parameters. Subclasses are frozen dataclasses, compared by identity."""

    name: ClassVar[str]
    parameters: ClassVar[dict[str, fields.Field[Any]]]
    stacks: ClassVar[bool] = False
    """Whether a format that names this rule again adds another one, rather than changing the inherited one."""
    dated: ClassVar[bool] = False
    """Whether it rests on the format's history, and so says nothing of a day before that begins."""

    def check(self, case: Case) -> Iterator[Finding]:
        raise NotImplementedError

    def remarks(self, case: Case) -> dict[str, Any]:
        """Fields that this rule adds to the report."""
        return {}

    def named_cards(self) -> Iterable[str]:
        """The card names in its parameters, so that a misspelt one can be pointed out."""
        return ()

    def added_to(self, inherited: list[Self]) -> list[Self]:
        """Combine this rule with the inherited ones of its name, for a rule that `stacks`.

        Returns those that the format ends up with.
        """
        return [*inherited, self]


def rule(name: str, **parameters: fields.Field[Any]) -> Callable[[type[R]], type[R]]:
    """Register a rule under the name that formats use, with a field for each of its parameters."""

    def register(cls: type[R]) -> type[R]:
        cls.name, cls.parameters = name, parameters
        RULES[name] = cls
        return cls

    return register


class _FilterSchema(FilterSchema):
    @post_load
    def _build(self, record: dict[str, Any], **_: Any) -> CardFilter:
        return CardFilter.of(record)


def card_filters(**options: Any) -> fields.List[Any]:
    return fields.List(fields.Nested(_FilterSchema), **options)


def records(required: bool = False, /, **parts: fields.Field[Any]) -> fields.List[Any]:
    return fields.List(fields.Nested(Schema.from_dict(parts)), required=required)


@dataclass(frozen=True, eq=False)
class Format:
    id: str
    game: str
    title: str
    rules: tuple[Rule, ...]
    shipped: bool
    play: Mapping[str, bool | int | str]
    """Settings for the game's rules engine, which checks them."""

    def find(self, kind: type[R]) -> R | None:
        found = self._first.get(kind.name)
        return found if isinstance(found, kind) else None

    def has(self, name: str) -> bool:
        return name in self._first

    @cached_property
    def _first(self) -> dict[str, Rule]:
        """The first rule of each name."""
        return {each.name: each for each in reversed(self.rules)}

    def has_section(self, section: str) -> bool:
        """Whether decks of this format have the section.

        All have a main deck and a maybeboard; any other comes with the rule that governs it.
        """
        return section in (MAIN, MAYBEBOARD) or self.has("sideboard_size" if section == SIDEBOARD else section)


@dataclass
class Case:
    """One deck, to be judged in one format on one day."""

    deck: Deck
    format: Format
    day: date
    cards: CardIndex
    strict: bool = False
    brief: bool = False
    suggests: bool = True

    @property
    def newer_sets(self) -> list[CardSet]:
        """The sets that came out after the card data did, and by the day of the check."""
        return sets_since(self.cards, self.day)

    @cached_property
    def starting_sections(self) -> tuple[str, ...]:
        """The sections that count toward the deck's size."""
        return (MAIN, COMMANDER, SIGNATURE_SPELL) + (() if self.format.has_section(STARTING_BASE) else (STARTING_BASE,))

    @cached_property
    def starting(self) -> list[Entry]:
        return self.deck.section(*self.starting_sections)

    @cached_property
    def played(self) -> list[Pile]:
        """Every card that the rules cover. Without a sideboard in the format, only its companion is among them."""
        sections = {MAIN, COMMANDER, SIGNATURE_SPELL, STARTING_BASE}
        sections.update([SIDEBOARD] if self.format.has_section(SIDEBOARD) else [])
        return piled([entry for entry in self.deck.entries if entry.section in sections or entry.companion])

    @cached_property
    def known(self) -> list[tuple[Pile, Card]]:
        """The played cards that the data knows. The others are reported once, as `unknown_card`."""
        return [(pile, pile.card) for pile in self.played if pile.card]

    @cached_property
    def unmodelled(self) -> list[Pile]:
        """The cards whose text changes the building of this deck in a way that is not modelled."""
        return [pile for pile, card in self.known if card.deck_rules.unmodelled and self._binds(pile, card)]

    def _binds(self, pile: Pile, card: Card) -> bool:
        leads = self.format.has("commander") and any(entry.section == COMMANDER for entry in pile.entries)
        return card.deck_rules.unmodelled == "deck" or (card.deck_rules.unmodelled == "commander" and leads)

    @cached_property
    def has_unknowns(self) -> bool:
        return len(self.known) < len(self.played) or bool(self.deck.decklist.unread)


@lru_cache(16)
def sets_since(cards: CardIndex, day: date) -> list[CardSet]:
    return cards.sets_since(day)


def key_of(name: str, cards: CardIndex) -> object:
    """The pile key for a card that a format names, by which it is compared with the deck's cards."""
    found = cards.lookup(name)
    return pile_key(name, found.card if found and found.match not in (Match.BACK, Match.NOT_A_CARD) else None)


def _finder(severity: Severity) -> Callable[..., Finding]:
    def find(
        rule: str, code: str, at: Sequence[Pile | Entry] = (), edits: Iterable[Edit] = (), **parameters: Any
    ) -> Finding:
        entries = [entry for each in at for entry in (each.entries if isinstance(each, Pile) else [each])]
        names = tuple(dict.fromkeys(each.name for each in at))
        return Finding(severity, rule, code, names, sorted({e.line.number for e in entries}), parameters, tuple(edits))

    return find


violation = _finder(Severity.VIOLATION)
doubt = _finder(Severity.UNVERIFIED)
warning = _finder(Severity.WARNING)
