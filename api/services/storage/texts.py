"""The long texts of decks, lists, replays and collections. Each is stored once, compressed, under its digest.

A row refers to a text by that digest, or by NULL to an empty one. A text is deleted with its last such row.
"""

import hashlib
import json
import zlib
from collections.abc import Iterable
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Label, Row, Table, exists, select
from sqlalchemy.dialects import postgresql, sqlite

from api.services.storage.errors import DamagedDatabaseError
from api.services.storage.sql_schema import metadata, texts
from api.services.storage.transactions import HAS_DELETED

_REFERENCES = [
    key.parent for table in metadata.sorted_tables for key in table.foreign_keys if key.column.table is texts
]
_DIGESTS_AT_A_TIME = 500


def encoded(text: str) -> bytes:
    return text.encode(errors="surrogatepass")  # JSON can bring half an emoji.


def decoded(data: bytes) -> str:
    return data.decode(errors="surrogatepass")


def as_json(value: Any) -> bytes:
    return encoded(json.dumps(value, ensure_ascii=False, separators=(",", ":")))


def store(db: Connection, data: bytes) -> bytes | None:
    """Store a text unless it is there already, and return the digest by which a row can refer to it."""
    if not data:
        return None
    digest = hashlib.sha256(data).digest()
    # On PostgreSQL, this lock keeps another transaction from deleting the text before our row refers to it.
    locked = select(texts.c.digest).where(texts.c.digest == digest).with_for_update(read=True, key_share=True)
    insert = sqlite.insert if db.dialect.name == "sqlite" else postgresql.insert
    while db.scalar(locked) is None:
        row = {"digest": digest, "compressed": zlib.compress(data)}
        if db.execute(insert(texts).on_conflict_do_nothing(), row).rowcount == 1:
            break
    return digest


def of_rows(table: Table) -> list[Label[Any]]:
    """The columns to add to a query of `table`, so that `read` finds each row's texts."""
    return [
        select(texts.c.compressed).where(texts.c.digest == each).scalar_subquery().label(f"{each.name}_text")
        for each in references_in(table)
    ]


def read(row: Row[Any], column: Column[bytes]) -> bytes:
    """The text that a row refers to in `column`."""
    return b"" if getattr(row, column.name) is None else decompressed(getattr(row, f"{column.name}_text"))


def start_of(compressed: bytes | None, length: int) -> bytes:
    """The first bytes of a text, unchecked. Damage is left for `read` to report."""
    try:
        return zlib.decompressobj().decompress(compressed or b"", length)
    except zlib.error:
        return b""


def decompressed(compressed: bytes) -> bytes:
    try:
        return zlib.decompress(compressed)
    except (zlib.error, TypeError):  # The text fails its checksum, or is missing.
        raise DamagedDatabaseError("database_damaged") from None


def used_by(db: Connection, table: Table, *conditions: ColumnElement[bool]) -> set[bytes]:
    """The digests of these rows' texts. Ask before deleting the rows, and give the answer to `release` afterwards."""
    rows = db.execute(select(*references_in(table)).where(*conditions))
    return {digest for row in rows for digest in row if digest}


def release(db: Connection, digests: Iterable[bytes]) -> None:
    """Delete those of the texts that no row refers to any more."""
    ordered = sorted(digests)
    db.info[HAS_DELETED] = True
    for start in range(0, len(ordered), _DIGESTS_AT_A_TIME):
        these = texts.c.digest.in_(ordered[start : start + _DIGESTS_AT_A_TIME])
        # Wait for whoever is storing or releasing one of them, so that the next statement sees what they did.
        db.execute(select(texts.c.digest).where(these).order_by(texts.c.digest).with_for_update()).all()
        db.execute(texts.delete().where(these, *(~exists().where(each == texts.c.digest) for each in _REFERENCES)))


def delete_rows(db: Connection, table: Table, *conditions: ColumnElement[bool]) -> None:
    """Delete rows, and the texts that only they refer to."""
    digests = used_by(db, table, *conditions)
    db.execute(table.delete().where(*conditions))
    release(db, digests)


def delete_owners(db: Connection, key: Column[Any], owner: Column[Any], which: ColumnElement[bool]) -> None:
    """Delete rows of `key`'s table, and the texts of the rows that go with them, which name them in `owner`.

    They are locked first, so that no row is added whose text would stay behind.
    """
    keys = select(key).where(which)
    db.execute(keys.with_for_update()).all()
    digests = used_by(db, owner.table, owner.in_(keys))
    db.execute(key.table.delete().where(which))
    release(db, digests)


def references_in(table: Table) -> list[Column[Any]]:
    return [each for each in _REFERENCES if each.table is table]
