"""Events in the database. Whoever writes to an event first locks its row, so writers take turns on any database."""

import re
import secrets
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, fields, replace
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Engine, Row, Table, func, select

from api.services.storage import texts, tokens
from api.services.storage.event_records import Actor, Alias, DeckCheck, Entry, Event, Judge, LogLine, Person, Version
from api.services.storage.quota import require_room
from api.services.storage.sql_schema import (
    event_aliases,
    event_checks,
    event_entries,
    event_imported_rows,
    event_judges,
    event_lists,
    event_log,
    event_seats,
    events,
)
from api.services.storage.transactions import reading
from card_data.errors import DataError, DeckwrightError

FORMAT_VERSION = 1
_ID = re.compile(r"[\w-]{1,32}", re.ASCII)
_LIST_TEXTS = texts.of_rows(event_lists)
_WITHDRAWALS = {
    "judge_revoked",
    "merged",
    "organiser_link_issued",
    "player_removed",
    "tables_removed",
    "unchecked",
    "unpublished",
}
"""The actions that take something away. They add a line to the log, but go on when the quota is used up."""


class MissingError(DeckwrightError):
    code = "not_found"


def new_id() -> str:
    return secrets.token_hex(8)


def create_event(db: Connection, event: Event, token: str) -> "EventFile":
    own = {"format_version": FORMAT_VERSION, "token_hash": tokens.hashed(token), "last_number": 0}
    db.execute(events.insert().values(asdict(event) | own))
    require_room(db)
    return EventFile(db, db.execute(select(events).where(events.c.id == event.id)).one())


def all_events(engine: Engine) -> list[Event]:
    """Every event on the server, the latest first."""
    with reading(engine) as db:
        return list(map(_event, db.execute(select(events).order_by(events.c.date.desc(), events.c.name))))


def starts_of_lists(engine: Engine, event_id: str, number: int, token: str, *, most: int, length: int) -> list[bytes]:
    """The first `length` bytes of up to `most` versions of an entry, from which the cost of reading it can be told.

    The entry that `token` opens counts too, since after a merge a player's link names another number.
    """
    lists = event_lists.c
    own = select(event_entries.c.number).where(event_entries.c.event_id == event_id, _opened_by(token))
    is_read = (lists.number == number) | lists.number.in_(own)
    query = select(*_LIST_TEXTS).where(lists.event_id == event_id, is_read).limit(most)
    with reading(engine) as db:
        return [texts.start_of(each, length) for each in db.scalars(query)] if _ID.fullmatch(event_id) else []


def _opened_by(token: str) -> ColumnElement[bool]:
    hashed, entries = tokens.hashed(token), event_entries.c
    return (entries.token_hash == hashed) | (entries.second_token_hash == hashed)


@contextmanager
def open_event(engine: Engine, event_id: str, *, lock: bool = False) -> Iterator["EventFile"]:
    """Open an event for reading, or with `lock` for writing."""
    query = select(events).where(events.c.id == event_id)
    with engine.begin() if lock else reading(engine) as db:
        row = db.execute(query.with_for_update() if lock else query).first() if _ID.fullmatch(event_id) else None
        if row is None:
            raise MissingError("no_such_event")
        if row.format_version > FORMAT_VERSION:
            raise DataError("event_from_later_release")
        file = EventFile(db, row)
        yield file
        if file.needs_room:
            require_room(db)


def delete_events(db: Connection, which: ColumnElement[bool]) -> None:
    texts.delete_owners(db, events.c.id, event_lists.c.event_id, which)


class EventFile:
    """All that is stored of one event, within one transaction. What is written is put down to `actor`."""

    def __init__(self, db: Connection, row: Row[Any]) -> None:
        self.event, self.actor = _event(row), Actor("visitor")
        self.chosen_columns: dict[str, Any] = row.chosen_columns or {}
        """The organiser's choice of columns for each kind of import."""
        self._db, self._organiser_hash = db, row.token_hash
        self._merged_into: dict[int, int] = {}
        self._has_grown = self._withdraws = False

    @property
    def needs_room(self) -> bool:
        """Whether what was written counts toward the quota."""
        return self._has_grown and not self._withdraws

    def holder_of(self, token: str, number: int | None = None) -> Actor | None:
        """Whose token this is. A player's counts only for their entry `number`, which it follows through a merge."""
        hashed = tokens.hashed(token)
        if secrets.compare_digest(hashed, self._organiser_hash):
            return Actor("organiser")
        if judges := self._rows(event_judges, event_judges.c.token_hash == hashed):
            return Actor("judge", judges[0].name)
        if number is None or (own := self.number_opened_by(token)) is None:
            return None
        if own != number and self._rows(event_entries, event_entries.c.number == number):
            return None
        self._merged_into[number] = own
        return Actor("player")

    def number_opened_by(self, token: str) -> int | None:
        rows = self._rows(event_entries, _opened_by(token))
        return rows[0].number if rows else None

    def set_organiser_token(self, token: str) -> None:
        self._update_event(token_hash=tokens.hashed(token))

    def remember_columns(self, kind: str, choice: Mapping[str, Any]) -> None:
        self.chosen_columns = self.chosen_columns | {kind: dict(choice)}
        self._update_event(chosen_columns=self.chosen_columns)

    def change(self, event: Event) -> None:
        self._update_event(**asdict(event))
        self.event = event

    def delete(self) -> None:
        delete_events(self._db, events.c.id == self.event.id)

    def discard(self) -> None:
        """Undo all that was written. Nothing may be read or written afterwards."""
        self._db.rollback()
        self._has_grown = False

    def judges(self) -> list[Judge]:
        return sorted((Judge(row.id, row.name) for row in self._rows(event_judges)), key=lambda judge: judge.name)

    def add_judge(self, judge: Judge, token: str) -> None:
        self._insert(event_judges, **asdict(judge), token_hash=tokens.hashed(token))

    def remove_judge(self, judge: Judge) -> None:
        self._db.execute(event_judges.delete().where(self._own(event_judges), event_judges.c.id == judge.id))

    def entries(self) -> list[Entry]:
        return self._entries()

    def people(self) -> dict[int, Person]:
        """Each entry's player, by number. This is much quicker than `entries`."""
        entries = event_entries.c
        query = select(entries.number, entries.name, entries.player_id, entries.contact).where(self._own(event_entries))
        return {number: Person(*rest) for number, *rest in self._db.execute(query.order_by(entries.number))}

    def entry(self, number: int) -> Entry:
        if found := self._entries(self._merged_into.get(number, number)):
            return found[0]
        raise MissingError("no_such_player", number=number)

    def count_entries(self) -> int:
        return self._db.scalar(select(func.count()).where(self._own(event_entries))) or 0

    def add_entry(self, person: Person) -> Entry:
        entry = Entry(self.last_number() + 1, person)
        self.add_entries([entry])
        return entry

    def last_number(self) -> int:
        """A number is never given twice, even once its player is removed: it may be on a printed sheet."""
        return int(self._db.execute(select(events.c.last_number).where(events.c.id == self.event.id)).scalar_one())

    def add_entries(self, entries: list[Entry]) -> None:
        """Add players without lists. Their numbers go up, and follow `last_number`."""
        if entries:
            self._update_event(last_number=entries[-1].number)
            self._insert_all(event_entries, [{"number": e.number, "version": 0, **vars(e.person)} for e in entries])

    def remove_entry(self, entry: Entry) -> None:
        self._delete_lists(entry)
        self._delete(event_entries, event_entries.c.number == entry.number)

    def set_person(self, entry: Entry, person: Person) -> None:
        self._update(entry, **asdict(person))

    def set_claim(self, entry: Entry, *, id_hidden: bool, claimed_as: Person | None) -> None:
        self._update(entry, id_hidden=id_hidden, claimed_as=claimed_as and asdict(claimed_as))

    def set_public_names(self, number: int, name: str, deck_name: str | None) -> None:
        this = self._own(event_entries), event_entries.c.number == number
        self._db.execute(event_entries.update().where(*this), {"public_name": name, "public_deck_name": deck_name})

    def aliases(self) -> list[Alias]:
        rows = sorted(self._rows(event_aliases), key=lambda row: row.position)
        return [Alias(row.number, Person(row.name, row.player_id, row.contact)) for row in rows]

    def add_alias(self, number: int, person: Person) -> None:
        self._insert(event_aliases, position=self._next(event_aliases.c.position), number=number, **asdict(person))

    def imported_rows(self) -> dict[str, int | None]:
        """The entry that each imported row went to, by the row's key. None for a row that was left out by choice."""
        return {row.key: row.number for row in self._rows(event_imported_rows)}

    def remember_rows(self, rows: Mapping[str, int | None]) -> None:
        known = self.imported_rows()
        for key in [key for key in rows if key in known and known[key] != rows[key]]:
            self._delete(event_imported_rows, event_imported_rows.c.key == key)
            del known[key]
        self._insert_all(event_imported_rows, [{"key": k, "number": n} for k, n in rows.items() if k not in known])

    def rounds(self) -> list[int]:
        """The rounds that have tables. Round 0 holds those that came with the roster or the lists."""
        return sorted(self._db.scalars(select(event_seats.c.round).where(self._own(event_seats)).distinct()))

    def seats(self, round: int | None = None) -> dict[int, str]:
        """Each seated player's table, by entry number: in that round, or else in the latest."""
        which = max(self.rounds(), default=0) if round is None else round
        return {row.number: row.table_name for row in self._rows(event_seats, event_seats.c.round == which)}

    def set_seats(self, round: int, seats: Mapping[int, str]) -> None:
        self._delete(event_seats, event_seats.c.round == round)
        self._insert_all(event_seats, [{"round": round, "number": n, "table_name": t} for n, t in seats.items()])

    def move_place(self, source: Entry, target: Entry) -> None:
        """Give `target` the seats, aliases and imported rows of `source`. It keeps a seat that it has."""
        taken = [row.round for row in self._rows(event_seats, event_seats.c.number == target.number)]
        self._delete(event_seats, event_seats.c.number == source.number, event_seats.c.round.in_(taken))
        for table in (event_seats, event_aliases, event_imported_rows):
            moved = table.update().where(self._own(table), table.c.number == source.number)
            self._db.execute(moved.values(number=target.number))

    def move_link(self, source: Entry, target: Entry) -> None:
        (row,) = self._rows(event_entries, event_entries.c.number == source.number)
        self._update(target, token_hash=row.token_hash, second_token_hash=row.second_token_hash)

    def set_last_verdict(self, entry: Entry, verdict: str) -> None:
        self._update(entry, last_verdict=verdict)

    def add_check(self, entry: Entry, check: DeckCheck) -> None:
        values = asdict(check)
        self._insert(event_checks, number=entry.number, author=values.pop("by"), **values)

    def remove_checks(self, entry: Entry, ids: list[int]) -> None:
        self._delete(event_checks, event_checks.c.number == entry.number, event_checks.c.id.in_(ids))

    def set_token(self, entry: Entry, token: str | None) -> None:
        """Make this the only token that opens the entry."""
        self._update(entry, token_hash=token and tokens.hashed(token), second_token_hash=None)

    def set_second_token(self, entry: Entry, token: str) -> None:
        """Let one more token open the entry, for a sender who may never have got the first."""
        self._update(entry, second_token_hash=tokens.hashed(token))

    def versions(self, entry: Entry) -> list[Version]:
        """Oldest first."""
        query = select(event_lists, *_LIST_TEXTS).where(self._own(event_lists), event_lists.c.number == entry.number)
        return list(map(_version, self._db.execute(query.order_by(event_lists.c.version))))

    def add_version(self, entry: Entry, version: Version) -> None:
        values = {key: value for key, value in vars(version).items() if key not in ("by", "source")}
        values["source_digest"] = texts.store(self._db, version.source)
        self._insert(event_lists, number=entry.number, role=version.by.role, author=version.by.name, **values)
        self._update(entry, version=version.version, last_verdict=version.verdict)

    def clear_history(self, entry: Entry) -> None:
        """Delete an entry's versions and checks, so that a merge can write them again in their new order."""
        self._delete_lists(entry)
        self._delete(event_checks, event_checks.c.number == entry.number)

    def log(self) -> list[LogLine]:
        """Newest first."""
        rows = sorted(self._rows(event_log), key=lambda row: -row.position)
        return [LogLine(r.time, Actor(r.role, r.author), r.action, r.number, r.player, r.detail) for r in rows]

    def note(self, action: str, entry: Entry | None = None, detail: str = "") -> None:
        """Add a line to the log. It keeps the player's name, which outlasts the entry."""
        self._withdraws |= action in _WITHDRAWALS
        position = self._next(event_log.c.position)
        about = {"number": entry and entry.number, "player": entry.person.name if entry else "", "detail": detail}
        self._insert(event_log, position=position, time=datetime.now(UTC), action=action, **about, **self._signature)

    @property
    def _signature(self) -> dict[str, str]:
        return {"role": self.actor.role, "author": self.actor.name}

    def _own(self, table: Table) -> ColumnElement[bool]:
        return table.c.event_id == self.event.id

    def _rows(self, table: Table, *conditions: ColumnElement[bool]) -> list[Row[Any]]:
        return list(self._db.execute(select(table).where(self._own(table), *conditions)))

    def _insert(self, table: Table, **values: Any) -> None:
        self._insert_all(table, [values])

    def _insert_all(self, table: Table, rows: list[dict[str, Any]]) -> None:
        if rows:
            self._has_grown = True
            self._db.execute(table.insert(), [{"event_id": self.event.id, **row} for row in rows])

    def _delete(self, table: Table, *conditions: ColumnElement[bool]) -> None:
        self._db.execute(table.delete().where(self._own(table), *conditions))

    def _delete_lists(self, entry: Entry) -> None:
        texts.delete_rows(self._db, event_lists, self._own(event_lists), event_lists.c.number == entry.number)

    def _next(self, column: Column[int]) -> int:
        return (self._db.scalar(select(func.max(column)).where(self._own(column.table))) or 0) + 1

    def _update_event(self, **values: Any) -> None:
        self._db.execute(events.update().where(events.c.id == self.event.id).values(values))

    def _update(self, entry: Entry, **values: Any) -> None:
        this = self._own(event_entries), event_entries.c.number == entry.number
        self._db.execute(event_entries.update().where(*this), values)

    def _entries(self, number: int | None = None) -> list[Entry]:
        def wanted(table: Table) -> list[ColumnElement[bool]]:
            return [] if number is None else [table.c.number == number]

        checks: defaultdict[int, list[DeckCheck]] = defaultdict(list)
        for r in sorted(self._rows(event_checks, *wanted(event_checks)), key=lambda row: row.id):
            checks[r.number].append(DeckCheck(r.id, r.version, r.time, r.author, r.round, r.outcome, r.note))
        entries, lists = event_entries.c, event_lists.c
        latest = (lists.event_id == entries.event_id) & (lists.number == entries.number)
        joined = event_entries.outerjoin(event_lists, latest & (lists.version == entries.version))
        of_list = (each for each in lists if not each.primary_key)
        query = select(event_entries, *of_list, *_LIST_TEXTS).select_from(joined)
        rows = self._db.execute(query.where(self._own(event_entries), *wanted(event_entries)).order_by(entries.number))
        return [_entry(row, checks[row.number]) for row in rows]


def _event(row: Row[Any]) -> Event:
    stored = Event(**{field.name: getattr(row, field.name) for field in fields(Event)})
    return replace(stored, house_bans=tuple(stored.house_bans))


def _entry(row: Row[Any], checks: list[DeckCheck]) -> Entry:
    return Entry(
        row.number,
        Person(row.name, row.player_id, row.contact),
        row.token_hash is not None,
        _version(row) if row.version else None,
        row.last_verdict,
        tuple(checks),
        row.id_hidden,
        row.claimed_as and Person(**row.claimed_as),
        row.public_name,
        row.public_deck_name,
    )


def _version(row: Row[Any]) -> Version:
    sent = row.version, texts.read(row, event_lists.c.source_digest), row.verdict, row.submitted_at
    return Version(*sent, Actor(row.role, row.author), row.reason, row.deck_name, row.uploaded)
