"""Read a decklist of any dialect, which is detected from its content.

A new dialect gets a module here and a test in `_read_text`. If it is only a new mark on a line of text, it goes in
`card_line`.
"""

import re

from validator.decklist import (
    MAX_BYTES,
    MAX_CARDS,
    MAX_JSON_BYTES,
    MAX_LINES,
    TOO_MANY_BYTES,
    TOO_MANY_JSON_BYTES,
    TOO_MANY_LINES,
    Decklist,
    DecklistError,
    Knows,
    TooLargeError,
)
from validator.readers.encodings import clean, decode, refuse_binary
from validator.readers.links import advice_for_link
from validator.readers.share_links import without_tokens
from validator.readers.text import read_text

_MOST_CELLS = 200_000
_PLAIN_START = re.compile(
    r"(?:(?:#|//)[^\n,;\t|]*+\n++)*+(?:(?:Deck|Commander|Companion)\n)?"
    r"\d+x? [^\n,;\t|]*(?:, [^\n\d,;\t|]*)*\n\d+x? [A-Za-z]"
)
_ABOVE_JSON = re.compile(r'(?:\s*+(?://|#).*+)*+\s*+(?=\{\s*+")')
_NATIVE = re.compile(
    r"""\A\s*+(?:\{\s*+["'}]|\[\s*+[\[{]\s*+["'\[{])|^[{ ]*+["']?format_version["']? *:"""
    r"|^cards: *+(?:\[|\n *+- +\{?\w+:)|^\w+: *+&\w",
    re.MULTILINE,
)


def read_decklist(source: str | bytes, knows: Knows, *, may_be_empty: bool = False) -> Decklist:
    if len(source) > MAX_BYTES:
        return _checked(_read_large_json(source, knows), may_be_empty)
    if may_be_empty and not source.strip():
        return Decklist("text", text="")
    if isinstance(source, bytes) and source.startswith(b"PK"):
        decklist = _read_packed(source, knows)
    else:
        decklist = _read_text(source if isinstance(source, str) else decode(source, knows), knows)
    return _checked(decklist, may_be_empty)


def _read_large_json(source: str | bytes, knows: Knows) -> Decklist:
    """Read a file that is over the limit for a list, which only an app's JSON may be."""
    from validator.readers.json_decks import read_json

    start = source[:100] if isinstance(source, str) else source[:100].decode(errors="replace")
    if not start.lstrip("\ufeff \t\r\n").startswith("{"):
        raise TooLargeError(TOO_MANY_BYTES)
    if len(source) > MAX_JSON_BYTES:
        raise TooLargeError(TOO_MANY_JSON_BYTES)
    text = source if isinstance(source, str) else decode(source)
    if not (decklist := read_json(without_tokens(clean(text)), knows)):
        raise TooLargeError(TOO_MANY_BYTES)
    return decklist


def _checked(decklist: Decklist, may_be_empty: bool) -> Decklist:
    if not (decklist.lines or decklist.unread or may_be_empty):
        raise DecklistError("list_holds_no_cards")
    if len(decklist.lines) + len(decklist.unread) > MAX_LINES:
        raise TooLargeError(TOO_MANY_LINES)
    if sum(line.count for line in decklist.lines) > MAX_CARDS:
        raise TooLargeError("list_too_many_cards", most=MAX_CARDS)
    return decklist


def _read_packed(data: bytes, knows: Knows) -> Decklist:
    from validator.readers import archives, spreadsheet_decks, workbooks

    if not archives.is_zip(data):
        return _read_text(decode(data, knows), knows)
    archive = archives.open_zip(data)
    if not archives.is_workbook(archive):
        archives.refuse_documents(archive)
        raise DecklistError("list_is_a_zip")
    found = workbooks.read_worksheets(data, _MOST_CELLS)
    if sum(any(cells) for worksheet in found for _, cells in worksheet.rows) > MAX_LINES:
        raise TooLargeError(TOO_MANY_LINES)
    return spreadsheet_decks.read_workbook(found, knows)


def _read_text(text: str, knows: Knows) -> Decklist:
    """Detect the dialect of a text, and read it.

    A reader is imported only when needed, which keeps a cold start short.
    """
    text = without_tokens(clean(text))
    refuse_binary(text)
    if not text or text.isspace():
        raise DecklistError("list_empty")
    if above := _ABOVE_JSON.match(text):  # Before the lines are counted: an app's JSON spends dozens on each card.
        from validator.readers.json_decks import read_json

        if decklist := read_json("\n" * above[0].count("\n") + text[above.end() :], knows):
            return decklist
    if text.rstrip().count("\n") >= MAX_LINES:
        raise TooLargeError(TOO_MANY_LINES)
    if _PLAIN_START.match(text):
        return _read_lines(text, knows)
    if re.match(r"\s*<[?!A-Za-z]", text) and re.search(r"</|/>|<[?!]", text):
        from validator.readers.xml_decks import read_xml

        return read_xml(text)
    if _NATIVE.search(text):
        from validator.readers.native import read_native

        return read_native(text)
    if advice := advice_for_link(text):
        raise DecklistError(advice)
    from validator.readers.pixelborn import read_pixelborn
    from validator.readers.spreadsheet_decks import read_csv

    return read_pixelborn(text) or read_csv(text, knows) or _read_lines(text, knows)


def _read_lines(text: str, knows: Knows) -> Decklist:
    decklist = read_text(text, knows)
    decklist.text = text
    return decklist
