"""Read the rows of a collection's file: the CSV that an app exports, an xlsx copy of it, or lines such as `4 Shock`.

Columns are found by their titles, so one reader serves Moxfield, ManaBox, Deckbox, Dragon Shield and Dreamborn.
"""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from card_data.names import LONGEST_NAME, loose_key, name_key, normalized
from validator.batches.worksheets import csv_records
from validator.decklist import MAIN, DecklistError, Knows, TooLargeError
from validator.readers import archives, card_line
from validator.readers.encodings import clean, decode, refuse_binary
from validator.readers.spreadsheet_decks import Columns, card_columns
from validator.readers.spreadsheet_files import DELIMITERS, top_of
from validator.readers.workbooks import read_worksheets

MAX_COLLECTION_BYTES = 30_000_000
MAX_COLLECTION_ROWS = 200_000

_MORE_TITLES = {"setnumber": "set", "setname": "set", "bindertype": "binder_type", "proxy": "proxy"}
_COUNT = re.compile(r"[x×]?\s?([0-9]{1,6})(?:[.,]0{1,2})?\s?[x×枚]?", re.IGNORECASE)
_LONGEST_QUOTE = 200


class OwnedRow(NamedTuple):
    """One row of a file. `fault` is the reason why it adds no card, if that is clear before its name is looked up."""

    number: int
    cells: list[str]
    copies: int = 0
    name: str = ""
    set: str = ""
    collector_number: str = ""
    fault: str | None = None

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))[:_LONGEST_QUOTE]


def collection_text(data: bytes, knows: Knows) -> str:
    """A file's bytes as text. A workbook becomes the CSV of its worksheets, one below the other."""
    if len(data) > MAX_COLLECTION_BYTES:
        raise TooLargeError("collection_too_large", megabytes=MAX_COLLECTION_BYTES // 1_000_000)
    text = clean(_workbook_as_csv(data) if archives.is_zip(data) else decode(data, knows))
    refuse_binary(text)
    if text.rstrip().count("\n") > MAX_COLLECTION_ROWS:
        raise TooLargeError("collection_too_many_rows", most=MAX_COLLECTION_ROWS)
    return text


def _workbook_as_csv(data: bytes) -> str:
    if not archives.is_workbook(archives.open_zip(data)):
        raise DecklistError("collection_not_csv")
    worksheets = read_worksheets(data)
    if sum(each.rows[-1][0] for each in worksheets) > MAX_COLLECTION_ROWS:
        raise TooLargeError("collection_too_many_rows", most=MAX_COLLECTION_ROWS)
    writer = csv.writer(text := io.StringIO())
    for worksheet in worksheets:
        filled = dict(worksheet.rows)
        writer.writerows(filled.get(number, ()) for number in range(1, max(filled) + 1))
    return text.getvalue()


def owned_rows(text: str, knows: Knows) -> Iterator[OwnedRow]:
    """The rows below the header, but for those that own no copy. Dreamborn lists every card that there is."""
    top = top_of(text)
    for delimiter in DELIMITERS:
        for number, cells in csv_records(top, delimiter, unclosed=[]):
            if columns := _columns(cells):
                rows = _rows_below(text, delimiter, number, cells, columns)
                return (row for row in rows if row.copies or row.fault)
    return _typed_lines(text, knows)


def _columns(header: list[str]) -> Columns | None:
    """The columns of a header that names counts, and either cards or their sets and numbers."""
    keys = [loose_key(name_key(cell)) for cell in header]
    columns = card_columns(header) or card_columns([*header, "name"]) or {}
    if columns.get("name") == len(header):
        del columns["name"]
    if "set" in columns and keys[columns["set"]] == "printing":  # Dragon Shield keeps the finish under this title.
        del columns["set"]
    columns = {column: keys.index(title) for title, column in _MORE_TITLES.items() if title in keys} | columns
    has_counts = "count" in columns or "normal" in columns
    return columns if has_counts and ("name" in columns or {"set", "number"} <= columns.keys()) else None


def _rows_below(text: str, delimiter: str, start: int, header: list[str], columns: Columns) -> Iterator[OwnedRow]:
    unclosed: list[int] = []
    for number, cells in islice(csv_records(text, delimiter, unclosed=unclosed), start, None):
        if not any(cells) or cells[0].startswith("sep="):
            continue
        row = _row(number, cells, columns)
        if row.fault == "bad_count" and (again := _columns(cells)):  # Exports were pasted one below the other.
            header, columns = cells, again
        elif number in unclosed or any(cells[len(header) :]):
            yield OwnedRow(number, cells, fault="unclear_row")
        else:
            yield row


def _row(number: int, cells: list[str], columns: Columns) -> OwnedRow:
    value = {column: cells[at] for column, at in columns.items() if at < len(cells)}
    if "normal" in columns:  # Each finish has a column of counts, in which a blank is none.
        counts = [value.get(each) or "0" for each in ("normal", "foil_count", "etched")]
        counts += [] if "foil_count" in columns else [value.get("foil") or "0"]
    else:
        counts = [value.get("count", "")]
    found = [_COUNT.fullmatch(each if each.isascii() else normalized("NFKC", each)) for each in counts]
    if not all(found):
        return OwnedRow(number, cells, fault="bad_count")
    if value.get("binder_type", "").lower() == "list":  # A list in ManaBox holds cards that its user only wants.
        return OwnedRow(number, cells, fault="wish_list")
    if value.get("proxy", "").lower() in ("true", "yes", "1", "proxy"):
        return OwnedRow(number, cells, fault="proxy")
    name = value.get("name", "")
    if (version := value.get("version")) and not name.endswith(version):
        name = f"{name} - {version}"
    copies = sum(int(each[1]) for each in found if each)
    return OwnedRow(number, cells, copies, name[:LONGEST_NAME], value.get("set", "")[:100], value.get("number", ""))


def _typed_lines(text: str, knows: Knows) -> Iterator[OwnedRow]:
    for number, typed in enumerate(text.split("\n"), 1):
        if typed := typed.strip()[:LONGEST_NAME]:
            line = card_line.parse(typed, number, MAIN, knows)
            if line.counted and line.count > 0:
                yield OwnedRow(number, [typed], line.count, line.name)
            else:
                yield OwnedRow(number, [typed], fault="bad_count")
