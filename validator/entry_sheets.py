"""A spreadsheet with one player a row and the whole list in one cell, as a web form exports it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from validator.decklist import DecklistError, TooLargeError
from validator.reading.decoding import clean, decode
from validator.reading.headings import section_named
from validator.reading.sheets import DELIMITERS, MAX_ROWS, Row, csv_rows, workbook_sheets

_CARD_LINE = re.compile(r"(?m)^\W{0,3}\d{1,3} ?[x×]?(?: +[^\W\d]|《)|[^\W\d] ?(?: [x×]\d{1,2}|\d{1,2}枚)$")
_LIST_TITLE = re.compile(r"deck ?list|\blist\b|main ?(?:deck|board)|^deck$|デッキリスト|リスト", re.IGNORECASE)
_PLAYER_TITLES = [
    re.compile(words, re.IGNORECASE)
    for words in (
        r"(?:first|last|given|family|sur|fore) ?name",
        r"player|participant|プレイヤー|氏名|名前|spieler|joueur",
        r"\bname\b|\bnom\b|nombre|nick|user|handle",
    )
]
_CONTACT_TITLE = re.compile(r"mail|phone|mobile|contact|discord|メール|電話|連絡", re.IGNORECASE)
_NOT_THE_PLAYER = re.compile(r"deck|card|event|デッキ|\bid\b|number", re.IGNORECASE)
_SAMPLE = 40


@dataclass(frozen=True)
class SheetEntry:
    place: str
    decklist: str
    player: str | None
    contact: str | None


def entries_in_csv(data: bytes) -> list[SheetEntry] | None:
    """None if this is not a sheet of entries."""
    if b'"' not in data and not re.search(rb"(?i)deck ?list", data[:2000]):
        return None
    try:
        text = clean(decode(data))
        if re.match(r"\s*(?:[<{]|format_version)", text):
            return None
        samples = [(each, list(islice(csv_rows(text, each), _SAMPLE))) for each in DELIMITERS if each in text]
    except DecklistError:
        return None  # Reading it as one list will name the cause.
    layouts = [(layout, delimiter) for delimiter, rows in samples if (layout := _Layout.of(rows))]
    if not layouts:
        return None
    layout, delimiter = max(layouts, key=lambda pair: pair[0].fit)
    rows = list(islice(csv_rows(text, delimiter), MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise TooLargeError(f"The sheet has more than {MAX_ROWS:,} rows.")
    return _some(list(layout.entries(rows, "")))


def entries_in_workbook(data: bytes) -> list[SheetEntry] | None:
    sheets = [(sheet, layout) for sheet in workbook_sheets(data) if (layout := _Layout.of(sheet.rows[:_SAMPLE]))]
    entries = [
        entry
        for sheet, layout in sheets
        for entry in layout.entries(sheet.rows, f"{sheet.title}, " * (len(sheets) > 1))
    ]
    return _some(entries) if sheets else None


def _some(entries: list[SheetEntry]) -> list[SheetEntry]:
    if not entries:
        raise DecklistError("The sheet has a header, but no entries.")
    return entries


def _holds_list(cell: str) -> bool:
    return len(_CARD_LINE.findall(cell[:2000])) > 1 or cell.count("\n") > 20


@dataclass(frozen=True)
class _Layout:
    header_row: int
    titles: list[str]
    main: int
    fit: int

    @classmethod
    def of(cls, rows: list[Row]) -> "_Layout | None":
        rows = [(number, cells) for number, cells in rows if any(cells)]
        held = [at for _, cells in rows for at, cell in enumerate(cells) if _holds_list(cell)]
        first = next((number for number, cells in rows if any(map(_holds_list, cells))), None)
        headers = [(n, cells) for n, cells in rows if (first is None or n < first) and _is_header(cells)]
        number, titles = headers[0] if headers else (0, [])
        named = [at for at, title in enumerate(titles) if _LIST_TITLE.search(title) and not _is_other_section(title)]
        if held:
            candidates = [at for at in held if not (at < len(titles) and _is_other_section(titles[at]))] or held
            main = max(sorted(set(candidates)), key=lambda at: (at in named, candidates.count(at)))
        elif named and re.search(r"list|リスト", titles[named[0]], re.IGNORECASE) and _player_columns(titles, named[0]):
            main = named[0]
        else:
            return None
        if max(sum(map(bool, cells)) for _, cells in rows) < 2 and len(held) < 2:
            return None
        return cls(number, titles, main, len(held) * 100 + len(titles))

    def entries(self, rows: list[Row], prefix: str) -> Iterator[SheetEntry]:
        players = _player_columns(self.titles, self.main)
        contacts = [at for at, title in enumerate(self.titles) if _CONTACT_TITLE.search(title) and at != self.main]
        others = [at for at, title in enumerate(self.titles) if at != self.main and _is_other_section(title)]
        for number, row in rows:
            if number <= self.header_row or not any(row) or row == self.titles:
                continue
            cells = row + [""] * (max(len(self.titles), self.main + 1) - len(row))
            if not self.titles and not cells[self.main] and sum(map(bool, cells)) < 2:
                continue  # A title above a sheet that has no header.
            # A form may ask for the sideboard or the commander in a field of its own.
            parts = [cells[self.main], *(f"{_first_word(self.titles[at])}\n{cells[at]}" for at in others if cells[at])]
            player = " ".join(filter(None, (cells[at] for at in players)))
            if not players:
                player = next((c for at, c in enumerate(cells) if at != self.main and re.search(r"[^\W\d]", c)), "")
            contact = ", ".join(filter(None, (cells[at] for at in contacts)))
            yield SheetEntry(f"{prefix}row {number}", "\n\n".join(parts), player[:200] or None, contact[:200] or None)


def _first_word(title: str) -> str:
    return title if section_named(title) else next(iter(re.findall(r"\w+", title)), "")


def _is_other_section(title: str) -> bool:
    return section_named(_first_word(title)) not in (None, "main")


def _is_header(cells: list[str]) -> bool:
    titles = (_LIST_TITLE, _CONTACT_TITLE, *_PLAYER_TITLES)
    return sum(map(bool, cells)) > 1 and any(each.search(cell) for cell in cells for each in titles)


def _player_columns(titles: list[str], main: int) -> list[int]:
    usable = [(at, t) for at, t in enumerate(titles) if at != main and not _NOT_THE_PLAYER.search(t)]
    for pattern in _PLAYER_TITLES:
        if found := [at for at, title in usable if pattern.search(title) and not _CONTACT_TITLE.search(title)]:
            return found if pattern is _PLAYER_TITLES[0] else found[:1]
    return []
