"""Everything that decides a game before its first move."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from card_data.card import Card
from card_data.errors import DeckwrightError

GOLDFISH, BOT, HOTSEAT = OPPONENTS = ("goldfish", "bot", "hotseat")
MAX_DECK_CARDS = 1_000


class SetupError(DeckwrightError):
    """No game can start from what was given."""


@dataclass(frozen=True)
class Copies:
    name: str
    count: int
    section: str


@dataclass(frozen=True)
class PlayedDeck:
    cards: list[Copies]
    name: str | None = None
    verdict: str = "legal"
    problems: list[str] = field(default_factory=list)
    translations: dict[str, list[str]] = field(default_factory=dict)
    """The problems in the other languages, since a replay's reader may not share the player's."""

    def names(self, section: str) -> list[str]:
        """A name for each card of the section."""
        return [each.name for each in self.cards if each.section == section for _ in range(each.count)]


@dataclass(frozen=True)
class Placed:
    """One card of a position."""

    name: str
    exerted: bool = False
    damage: int = 0
    counters: Mapping[str, int] = field(default_factory=dict)
    face: int = 0


@dataclass(frozen=True)
class Side:
    """One player's part of a position. A deck lists its top card first."""

    totals: Mapping[str, int] = field(default_factory=dict)
    zones: Mapping[str, list[Placed]] = field(default_factory=dict)
    stops: list[str] = field(default_factory=list)


Position = tuple[Side, Side]


@dataclass(frozen=True)
class Setup:
    """The game, seed, decks and settings that a game starts from.

    It holds its own copy of the card facts, so a saved game plays the same after the card data changes.
    """

    game: str
    rules_version: int
    seed: int
    opponent: str
    first: int | None = None
    format: str | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    decks: list[PlayedDeck] = field(default_factory=list)
    facts: list[dict[str, Any]] = field(default_factory=list)
    content: Mapping[str, Any] = field(default_factory=dict)
    """The components of a game that has no decks."""
    position: Position | None = None
    """How the cards lie at the start, if they are not dealt. `decks` then lists the cards of each side."""

    @cached_property
    def cards(self) -> dict[str, Card]:
        """The cards of the decks, by name. A card that the data did not know is a `blank`."""
        known = {record["name"]: Card(record, {}) for record in self.facts}
        names = dict.fromkeys(each.name for deck in self.decks for each in deck.cards)
        return {name: known.get(name) or blank(name) for name in names} | known


def blank(name: str) -> Card:
    """A card of which only the name is known. Its `types` is None."""
    return Card({"name": name, "manual": True}, {})
