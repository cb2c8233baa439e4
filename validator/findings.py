"""What a check finds, as data. `validator.wording` turns it into sentences."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Literal, NamedTuple

from validator.wording import word

_SETTLED_BY_A_SYNC = (
    "maybe_new_card",
    "needs_sync",
    "past_known_bans",
    "printings_partial",
    "rarity_cap_unsure",
    "sets_lacking",
    "starter_pool",
)


class Severity(Enum):
    VIOLATION = "violation"
    UNVERIFIED = "unverified"
    WARNING = "warning"


class ChosenPrinting(NamedTuple):
    """The printing that a line of a list names, if any."""

    set: str | None = None
    number: str | None = None
    foil: bool = False


@dataclass(frozen=True)
class Edit:
    """One change to a deck. `to` is the new section for a move, and the new name for a rename.

    With `printing`, it concerns only the copies of that printing. `tag` and `untag` change whole lines.
    """

    action: Literal["add", "remove", "move", "rename", "reprint", "tag", "untag"]
    card: str
    count: int
    section: str
    to: str | None = None
    printing: ChosenPrinting | None = None
    new_printing: ChosenPrinting | None = None
    tags: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        edit = {"action": self.action, "card": self.card, "count": self.count, "section": self.section}
        return edit if self.to is None else edit | {"to": self.to}


@dataclass
class Finding:
    """One thing that a check found.

    `rule` is public and stable; `code` picks the sentence, and `parameters` fill it in.
    """

    severity: Severity
    rule: str
    code: str
    cards: tuple[str, ...] = ()
    lines: list[int] = field(default_factory=list)
    parameters: dict[str, Any] = field(default_factory=dict)
    edits: tuple[Edit, ...] = ()
    suggestions: tuple[str, ...] = ()
    language: str = "en"

    @property
    def message(self) -> str:
        return word(self.language, self.code, "message", self._values()) or ""

    @property
    def fix(self) -> str | None:
        return word(self.language, self.code, "fix", self._values())

    @property
    def wants_sync(self) -> bool:
        """Whether newer or fuller card data could settle it."""
        return self.code.startswith(_SETTLED_BY_A_SYNC)

    def to_json(self) -> dict[str, Any]:
        """The finding in the shape of `FindingSchema`."""
        fields = {
            "rule": self.rule,
            "cards": list(self.cards),
            "lines": list(self.lines),
            "message": self.message,
            "fix": self.fix,
            "suggestions": list(self.suggestions) if self.rule == "unknown_card" else None,
            "edits": [edit.to_json() for edit in self.edits],
            "wants_sync": self.wants_sync,
        }
        return {key: value for key, value in fields.items() if value is not None}

    def _values(self) -> dict[str, Any]:
        return {"cards": self.cards, "lines": self.lines, "suggestions": self.suggestions} | self.parameters


def ambiguity(code: str, lines: Iterable[int], **parameters: Any) -> Finding:
    """A doubt about how to read a list, on which its verdict hangs."""
    return Finding(Severity.UNVERIFIED, "ambiguous_list", code, lines=sorted(set(lines)), parameters=parameters)


def assumption(code: str, lines: Iterable[int], **parameters: Any) -> Finding:
    """A note on how an ambiguous list was read."""
    return Finding(Severity.WARNING, "assumption", code, lines=sorted(set(lines)), parameters=parameters)
