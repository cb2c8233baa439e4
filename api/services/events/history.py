"""The versions of an entry's list, each with its text and with what it changed."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from api.services.events.verdicts import Verdicts
from api.services.storage.event_records import Version
from validator import Report
from validator.batches.limits import lines_of
from validator.readers import archives
from validator.readers.encodings import clean, decode
from validator.statistics.comparison import Change, CopyKey, changes_in, copies_of
from validator.writers import write_text

MAX_HISTORY_LINES = 25_000
_UNKNOWN_LINE = 4  # What an unknown line costs beyond a known one.
_BYTES_A_LINE = 200


@dataclass(frozen=True)
class _Reading:
    text: str
    copies: Counter[CopyKey] | None = None
    cost: int = 0
    """In lines."""


def history(verdicts: Verdicts, number: int, versions: list[Version], latest: Report | str) -> list[dict[str, Any]]:
    """An entry's versions, newest first. `latest` is the result of the newest.

    They are read until they hold `MAX_HISTORY_LINES` together. Older ones come as they were sent, with no changes.
    """
    known, newest_first = _readings(verdicts.basis, number), versions[::-1]
    readings: list[_Reading] = []
    spent = 0
    for source in (each.source for each in newest_first):
        if spent > MAX_HISTORY_LINES and len(readings) > 1:
            reading = _Reading(_as_sent(source))
            known.pop(source, None)
        else:
            reading = known.get(source) or _read(
                source, verdicts.result(source, suggests=False) if readings else latest
            )
            known[source] = reading
        readings.append(reading)
        spent += reading.cost
    return [
        vars(version) | {"decklist": own.text, "changes": _changes(before, own)}
        for version, own, before in zip(newest_first, readings, [*readings[1:], _Reading("")], strict=True)
    ]


@lru_cache(16)
def _readings(basis: object, number: int) -> dict[bytes, _Reading]:
    """What was read of the entries that were opened last, by each list's bytes."""
    return {}


def _read(source: bytes, result: Report | str) -> _Reading:
    """The text is the list as it was sent, or plain text if it came as a spreadsheet or an app's own file."""
    cost = archives.unpacked_size(source) // _BYTES_A_LINE
    if not isinstance(result, Report):
        return _Reading(_as_sent(source), None, cost)
    deck, (lines, unknown) = result.deck, lines_of(result)
    text = clean(decode(source, result.index.knows)) if deck.decklist.dialect == "text" else write_text(deck)
    return _Reading(text, copies_of(deck), max(cost, lines + _UNKNOWN_LINE * unknown))


def _as_sent(source: bytes) -> str:
    return "" if archives.is_zip(source) else clean(decode(source))


def _changes(before: _Reading, after: _Reading) -> list[Change]:
    return [] if before.copies is None or after.copies is None else changes_in(before.copies, after.copies)
