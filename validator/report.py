"""The result of a check."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from card_data.index import CardIndex
from validator.deck import Deck, pile_key
from validator.decklist import MAYBEBOARD, SECTIONS
from validator.findings import Finding, Severity
from validator.rules.base import Format

Verdict = Literal["legal", "illegal", "unverified"]

_REMARKS = ("game_changers", "lowest_bracket", "points", "legal_in", "unverified_in")


@dataclass
class Report:
    rules: Format = field(repr=False)
    date: date
    deck: Deck
    findings: list[Finding]
    index: CardIndex = field(repr=False)
    remarks: dict[str, Any] = field(default_factory=dict)
    by_default: bool = False
    """Whether the format is Casual only because neither the caller nor the file named one."""

    @property
    def game(self) -> str:
        return self.rules.game

    @property
    def format(self) -> str:
        return self.rules.id

    @property
    def verdict(self) -> Verdict:
        return "illegal" if self.violations else "unverified" if self.unverified else "legal"

    @property
    def violations(self) -> list[Finding]:
        return self._of(Severity.VIOLATION)

    @property
    def unverified(self) -> list[Finding]:
        return self._of(Severity.UNVERIFIED)

    @property
    def warnings(self) -> list[Finding]:
        return self._of(Severity.WARNING)

    @property
    def counts(self) -> dict[str, int]:
        return self.deck.counts()

    @property
    def cards(self) -> list[dict[str, Any]]:
        """One item for each name in each section, however many lines and printings the list gave it."""
        sections: dict[str, dict[object, dict[str, Any]]] = {section: {} for section in SECTIONS}
        for entry in self.deck.entries:
            items, key = sections[entry.section], entry.card or pile_key(entry.name, None)
            if key in items:
                items[key]["count"] += entry.count
            else:
                items[key] = {"name": entry.name, "count": entry.count, "section": entry.section}
        del sections[MAYBEBOARD]
        return [item for items in sections.values() for item in items.values()]

    def to_json(self) -> dict[str, Any]:
        """The report as REST and `check --json` give it.

        It equals the dump of `ReportSchema`, which would take as long as the check itself.
        """
        index = self.index
        return {
            "game": self.game,
            "format": self.format,
            "date": self.date.isoformat(),
            "verdict": self.verdict,
            "name": self.deck.name,
            "counts": self.counts,
            "cards": self.cards,
            "violations": [each.to_json() for each in self.violations],
            "unverified": [each.to_json() for each in self.unverified],
            "warnings": [each.to_json() for each in self.warnings],
            "card_data": {
                "as_of": index.as_of and index.as_of.isoformat(),
                "cards": index.size,
                "starter_only": index.starter,
                "synced": index.synced,
            },
        } | {key: self.remarks[key] for key in _REMARKS if key in self.remarks}

    def _of(self, severity: Severity) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity is severity]
