"""Rows of text, as CSV and xlsx files give them, and the reader of CSV."""

import csv
from collections.abc import Iterator
from itertools import islice

from validator.decklist import MAX_BYTES, DecklistError

DELIMITERS = ",;\t|"
HEADER_WITHIN = 15
MAX_ROWS = 50_000
MAX_COLUMNS = 256

Row = tuple[int, list[str]]
"""A row's number, as the user's program shows it, and its cells."""

csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_BYTES))


def lines_from(text: str, start: int = 0) -> Iterator[str]:
    """The lines with their ends, one at a time. `io.StringIO` would copy the text, at four bytes a character."""
    while start < len(text):
        end = text.find("\n", start) + 1 or len(text)
        yield text[start:end]
        start = end


def top_of(text: str) -> str:
    """The lines among which a header is looked for."""
    lines = list(islice(lines_from(text), HEADER_WITHIN))
    return "".join(lines).removesuffix("\n" if len(lines) == HEADER_WITHIN else "")


def csv_rows(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(lines_from(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    try:
        for number, cells in enumerate(reader, 1):
            yield number, list(map(str.strip, cells[:MAX_COLUMNS]))
    except csv.Error as error:
        raise DecklistError("csv_broken", line=reader.line_num, cause=error) from None
