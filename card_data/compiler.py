"""Compile one game's YAML databases to a SQLite index."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from card_data.database import Database, Record
from card_data.errors import DataError
from card_data.files import replacing
from card_data.merging import is_not_a_card, merge_cards, merge_sets
from card_data.names import Match, loose_key, name_key, spellings
from card_data.search.tables import TableWriter

_TABLES = """
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
CREATE TABLE about (json TEXT);
CREATE TABLE cards (id INTEGER PRIMARY KEY, name TEXT, bends INTEGER, json TEXT);
CREATE TABLE names (key TEXT, match INTEGER, card INTEGER, loose TEXT, PRIMARY KEY (key, match, card)) WITHOUT ROWID;
CREATE TABLE printings (set_code TEXT, number TEXT, card INTEGER, PRIMARY KEY (set_code, number, card)) WITHOUT ROWID;
"""
_INDEXES = """
CREATE INDEX by_loose ON names (loose);
CREATE INDEX benders ON cards (bends) WHERE bends;
"""


def compile_index(game: str, databases: list[Database], path: Path) -> None:
    """Merge `databases`, later ones over earlier ones, and put the index at `path`."""
    cards = _merged(databases)
    with replacing(path) as scratch:
        try:
            with closing(sqlite3.connect(scratch)) as db:
                db.executescript(_TABLES)
                used_sets: set[str] = set()
                playable, search_tables = 0, TableWriter()
                for number, key in enumerate(sorted(cards)):
                    record = json.loads(cards.pop(key))
                    _insert(db, number, record)
                    search_tables.add(number, record)
                    used_sets.update(each["set"] for each in record.get("printings", ()))
                    playable += not is_not_a_card(record)
                about = _about(game, [each.header for each in databases], used_sets) | {"cards": playable}
                db.execute("INSERT INTO about VALUES (?)", [_dumps(about)])
                search_tables.write(db)
                db.commit()
                db.executescript(_INDEXES)
        except sqlite3.OperationalError as error:
            raise DataError(f"Cannot write in {path.parent}: {error}. Nothing was changed.") from None


def _dumps(value: Any) -> str:
    return json.dumps(value, default=str, separators=(",", ":"))


def _merged(databases: Iterable[Database]) -> dict[str, str]:
    """Cards by key, as JSON, which takes a fifth of the memory that the records would."""
    cards: dict[str, str] = {}
    partial: set[str] = set()
    for database in databases:
        added, printed = [], []
        for record in database:
            key = name_key(record["name"])
            if "printings" in record:
                printed.append(key)
            if key in cards:
                old = json.loads(cards[key])
                record = merge_cards(old, record) | {"name": old["name"]}
            else:
                added.append(key)
            cards[key] = _dumps(record)
        if database.header.get("printings") == "partial":
            partial.update(added)
        elif database.header.get("printings") == "complete":
            partial.difference_update(printed)
    for key in partial:
        cards[key] = _dumps(json.loads(cards[key]) | {"partial_printings": True})
    return cards


def _insert(db: sqlite3.Connection, number: int, record: Record) -> None:
    bends = bool(record.get("deck_rules")) and not is_not_a_card(record)
    db.execute("INSERT INTO cards VALUES (?, ?, ?, ?)", (number, record["name"], bends, _dumps(record)))
    keys = ((name_key(name), Match.NOT_A_CARD if is_not_a_card(record) else how) for name, how in spellings(record))
    db.executemany("INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?)", ((k, m, number, loose_key(k)) for k, m in keys))
    printings = ((each["set"], each.get("number", ""), number) for each in record.get("printings", ()))
    db.executemany("INSERT OR IGNORE INTO printings VALUES (?, ?, ?)", printings)


def _about(game: str, headers: list[Record], used_sets: set[str]) -> Record:
    settings: Record = {key: value for header in headers for key, value in header.items()}
    sets = merge_sets([{"code": code} for code in sorted(used_sets)], *(h.get("sets", []) for h in headers))
    complete = [h for h in headers if h.get("printings") == "complete"]
    dating = complete or [h for h in headers if h.get("starter")] or headers
    return {
        "game": game,
        "title": settings.get("title", game),
        "starter": any(h.get("starter") for h in headers) and not complete,
        "as_of": max((h["as_of"] for h in dating if "as_of" in h), default=None),
        "sources": [{"source": h["source"], "as_of": h.get("as_of")} for h in headers if "source" in h],
        "sets": list(_dated(sets, settings.get("prerelease"))),
        "empty_sets": [each["code"] for each in sets if each["code"] not in used_sets],
    }


def _dated(sets: list[Record], prerelease: Record | None) -> Iterator[Record]:
    """Give each set the day from which it counts. Sets that come out with a main set share its prerelease."""
    early: dict[date, date] = {}
    for each in sets:
        released = each.get("released")
        if not prerelease or not released or released < prerelease["since"]:
            continue
        if each.get("legal_from", date.max) <= released:
            early[released] = each["legal_from"]
        elif each.get("kind") in prerelease["kinds"]:
            early.setdefault(released, released - timedelta(prerelease["days"]))
    for each in sets:
        released = each.get("released")
        yield {"legal_from": released and early.get(released, released)} | each
