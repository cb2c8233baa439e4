"""Read a deck from a spreadsheet with one card a row: CSV or xlsx, columns in any order, with a header or without."""

import re
from collections import Counter
from itertools import dropwhile, islice

from card_data.names import LONGEST_NAME, loose_key, name_key, normalized
from validator.decklist import (
    COMMANDER,
    COMPANION,
    MAIN,
    MAYBEBOARD,
    SIDEBOARD,
    TOKENS,
    Decklist,
    DecklistError,
    Knows,
    Line,
    UnreadLine,
)
from validator.findings import ambiguity, assumption
from validator.readers import card_line
from validator.readers.headings import GROUP, TOTAL, heading, section_named
from validator.readers.spreadsheet_files import DELIMITERS, HEADER_WITHIN, MAX_COLUMNS, Row, csv_rows, top_of
from validator.readers.text import read_numbered
from validator.readers.workbooks import Worksheet

_COLUMN_WORDS = {
    "name": "cardname card name fullname cardtitle englishname カード名 カード 名前 nom carte karte nombre carta"
    " kartenname nome productname title",
    "count": "quantity qty count amount copies quantityx number# cnt 枚数 数量 anzahl quantite cantidad quantita"
    " quantidade menge stuck qte totalqty totalquantity",
    "normal": "normal regular nonfoil regqty normalqty regularqty normalcount normalquantity",
    "foil_count": "foilqty foilcount foilquantity foils",
    "etched": "etched etchedqty etchedcount etchedquantity etchedfoil",
    "section": "section board zone location deck part セクション 区分",
    "category": "category categories",
    "set": "setcode setid editioncode set edition printing",
    "number": "collectornumber collector cardnumber number cn no",
    "version": "version subtitle",
    "foil": "foil finish premium",
    "tags": "tags",
    MAIN: "main maindeck mainboard mainqty maincount mdqty md",
    SIDEBOARD: "sideboard sideboarded side sb issideboard sbqty sideqty sideboardqty sideboardcount sideboardquantity",
    COMMANDER: "commander iscommander",
    COMPANION: "companion",
    MAYBEBOARD: "maybeboard maybe",
}
_PASSED_OVER = frozenset(
    "price foilprice usd eur tix usdprice usdfoilprice eurprice tixprice purchaseprice cost cmc mv "  # noqa: SIM905
    "manavalue manacost power toughness rarity color colour colors ink typeline artist condition language lang setname "
    "multiverseid mtgoid scryfallid".split()
)
"""Titles of columns that hold neither names nor counts."""
_TITLES = _PASSED_OVER | {word for words in _COLUMN_WORDS.values() for word in words.split()}
_COUNT_COLUMNS = {"count", "normal", MAIN}
_NO = {"", "false", "no", "n", "0", "-", "normal", "nonfoil", "regular"}
_COUNT = re.compile(r"[x×]?\s?(-?[0-9]{1,15})(?:[.,]0{1,2})?\s?[x×枚]?", re.IGNORECASE)

Columns = dict[str, int]


class _UnknownColumnsError(DecklistError):
    """A spreadsheet's header does not tell which column has the names and which the counts."""

    has_cards = False


def read_csv(text: str, knows: Knows) -> Decklist | None:
    """Read a deck from CSV text. None if `text` is not CSV."""
    top = top_of(text)
    for delimiter in (each for each in DELIMITERS if each in top):
        start = list(csv_rows(top, delimiter))
        filled = [cells for _, cells in start if any(cells)]
        bare = sum(_is_bare_card_row(cells, knows) for cells in filled)
        headers = (cells for cells in filled if len(cells) > 1)
        if any(card_columns(cells) or _sections_across(cells) for cells in headers) or bare * 2 > len(filled):
            return _read_rows(list(csv_rows(text, delimiter)), knows, "csv", MAIN)
        if _is_other_spreadsheet(filled, knows):
            return _read_rows(list(csv_rows(text, delimiter)), knows, "csv", MAIN)
    return None


def _is_other_spreadsheet(rows: list[list[str]], knows: Knows) -> bool:
    """Whether the rows look like a spreadsheet under a header, though not each has a count and a known card."""
    rows = list(dropwhile(lambda cells: len(cells) == 1 and not cells[0][:1].isdigit(), rows))  # Titles above it.
    if len(rows) < 2 or not _is_all_words(rows[0]) or _TITLES.isdisjoint(map(_title_key, rows[0])):
        return False
    return all(len(cells) == len(rows[0]) and (_counts(cells) or any(map(knows, cells[:20]))) for cells in rows[1:])


def read_workbook(worksheets: list[Worksheet], knows: Knows) -> Decklist:
    """Read a deck from the first worksheet that has cards.

    Worksheets named as a section, such as Sideboard, add to it.
    """
    decklist, has_main = Decklist("xlsx"), False
    for worksheet in worksheets:
        section = section_named(worksheet.title) or MAIN
        try:
            part = _read_rows(worksheet.rows, knows, "xlsx", section)
            has_cards = any(knows(line.name) for line in part.lines)
        except _UnknownColumnsError as error:
            part, has_cards = Decklist("xlsx"), error.has_cards
            if section != MAIN or len(worksheets) == 1 or (has_cards and not has_main):
                raise
        if section == MAIN and not has_cards and len(worksheets) > 1:
            decklist.notes.append(assumption("sheet_skipped", [], text=worksheet.title))
        elif section == MAIN and has_main:
            decklist.notes.append(ambiguity("second_sheet", [], text=worksheet.title))
        else:
            has_main |= section == MAIN
            decklist.extend(part)
    return decklist


def card_columns(cells: list[str]) -> Columns | None:
    """The columns that a header row names. None if it is not a header."""
    keys = list(map(_title_key, cells[:MAX_COLUMNS]))
    columns: Columns = {}
    for column, words in _COLUMN_WORDS.items():
        if places := [keys.index(word) for word in words.split() if word in keys]:
            columns[column] = places[0]
    if "count" not in columns and "number" in keys and "set" not in columns:
        columns["count"] = columns.pop("number")
    if "count" in columns:
        columns.pop("normal", None)
    return columns if "name" in columns and (len(columns) > 1 or not _PASSED_OVER.isdisjoint(keys)) else None


def _without_row_numbers(columns: Columns | None, header: list[str], rows: list[Row]) -> Columns | None:
    """Drop a column such as `#` from the counts if it only numbers the rows: 1, 2, 3 and so on."""
    if not columns or (at := columns.get("count")) is None or _title_key(header[at]) not in ("number#", "number"):
        return columns
    filled = [cells for _, cells in rows if len(cells) > at and any(cells)]
    if len(filled) > 1 and all(_count(cells[at]) == place for place, cells in enumerate(filled, 1)):
        return {column: place for column, place in columns.items() if column != "count"}
    return columns


def _title_key(cell: str) -> str:
    return "number#" if cell == "#" else loose_key(name_key(cell))


def _count(cell: str) -> int | None:
    found = _COUNT.fullmatch(normalized("NFKC", cell))
    return int(found[1]) if found else None


def _is_nothing(cell: str) -> bool:
    return cell.lower() in _NO or _count(cell) == 0


def _counts(cells: list[str]) -> list[int]:
    """The columns in which this row has a whole number."""
    return [at for at, cell in enumerate(cells) if _count(cell) is not None]


def _is_all_words(cells: list[str]) -> bool:
    return sum(map(bool, cells)) > 1 and not _counts(cells)


def _is_bare_card_row(cells: list[str], knows: Knows) -> bool:
    return any(_count(cell) is not None for cell in cells) and any(knows(cell) for cell in cells[:20] if cell)


def _read_rows(rows: list[Row], knows: Knows, dialect: str, section: str, *, may_split: bool = True) -> Decklist:
    for place, (_, cells) in enumerate(islice(rows, HEADER_WITHIN)):
        columns = _without_row_numbers(card_columns(cells), cells, rows[place + 1 :])
        if may_split and not columns and (starts := _sections_across(cells)):
            return _read_side_by_side(rows[place + 1 :], starts, knows, dialect)
        if columns and (_COUNT_COLUMNS & columns.keys() or not _may_hide_counts(cells, rows[place + 1 :], columns)):
            if [name_key(cell) for cell in cells].count(name_key(cells[columns["name"]])) > 1:
                return _read_without_header(rows, knows, dialect, section)  # Two lists side by side.
            columns = _section_column(rows[place + 1 :], columns) | columns
            return _RowReader(columns, cells, knows, dialect, section).read(rows[:place], rows[place + 1 :])
    if (header := _unknown_header(rows, knows)) is not None:
        return _read_under_unknown_header(rows, header, knows, dialect, section)
    return _read_without_header(rows, knows, dialect, section)


def _unknown_header(rows: list[Row], knows: Knows) -> int | None:
    """Find the header row of a spreadsheet whose titles are not all known."""
    first = next((place for place, (_, cells) in enumerate(rows) if _is_bare_card_row(cells, knows)), None)
    body = rows[first][1] if first is not None else []
    above = [(place, cells) for place, (_, cells) in enumerate(rows[:first][:100]) if _is_all_words(cells)]
    for place, cells in reversed(above) if body else above[:1]:
        words = [cell for cell in cells if cell]
        cards = [cell for cell in words if knows(cell) and _title_key(cell) not in _TITLES]
        if cards and (
            any(map(section_named, words))
            or any(cell in cards and knows(below) for cell, below in zip(cells, body, strict=False))
        ):
            continue  # A card without a count, such as `Commander, Krenko`.
        has_title = any(_title_key(cell) in _TITLES and not section_named(cell) for cell in words)
        spans = bool(body) and all(at < len(cells) and cells[at] for at, cell in enumerate(body) if cell)
        if spans or (has_title and (len(words) > 2 or not body)):
            return place
    return None


def _read_under_unknown_header(rows: list[Row], place: int, knows: Knows, dialect: str, section: str) -> Decklist:
    """Read the rows if they leave no doubt about the names and the counts. Refuse them otherwise."""
    (number, header), body = rows[place], [(n, cells) for n, cells in rows[place + 1 :] if any(cells)]
    names = _name_column(body, knows)
    titles = dict(enumerate(header[:MAX_COLUMNS]))
    columns = card_columns(["name" if at == names else title for at, title in titles.items()])
    columns = _without_row_numbers(columns, header, body) or {}
    used = {at for _, cells in body for at, cell in enumerate(cells[: len(titles)]) if cell}
    counts = {at for _, cells in body for at in _counts(cells)} & used - {*columns.values(), names}
    if len(used) == 2 and len(counts) == 1 and _title_key(titles[min(counts)]) not in _PASSED_OVER:
        columns = {"count": min(counts)} | columns
    if names is None or names not in titles or not _COUNT_COLUMNS & columns.keys():
        seen = ", ".join(f"“{' '.join(title[:30].split())}”" for title in header[:20] if title)
        error = _UnknownColumnsError("deck_columns_unknown", row=number, titles=seen)
        error.has_cards = names is not None
        raise error
    columns["name"] = names
    reader = _RowReader(_section_column(body, columns) | columns, header, knows, dialect, section)
    count = columns[min(_COUNT_COLUMNS & columns.keys())]
    reader.list.notes.append(
        assumption("columns_assumed", [number], names=header[names][:30], counts=header[count][:30])
    )
    return reader.read(rows[:place], rows[place + 1 :])


def _name_column(rows: list[Row], knows: Knows) -> int | None:
    """The column with the most different cards. A finish or a set may be a card's name too, as Foil and Conflux are."""
    cells = {(at, cell) for _, row in rows[:200] for at, cell in enumerate(row[:20]) if cell}
    votes = Counter(at for at, cell in cells if _title_key(cell) not in _TITLES and knows(cell))
    return max(sorted(votes), key=votes.__getitem__, default=None)


def _sections_across(cells: list[str]) -> dict[int, str]:
    """The column at which each section starts, if this row heads sections that stand side by side."""
    named = {at: heading(cell) for at, cell in enumerate(cells[:MAX_COLUMNS]) if cell}
    starts = {at: each.kind for at, each in named.items() if each and each.kind not in (GROUP, TOTAL)}
    return starts if len(set(starts.values())) == len(named) > 1 else {}


def _read_side_by_side(rows: list[Row], starts: dict[int, str], knows: Knows, dialect: str) -> Decklist:
    decklist = Decklist(dialect, headings=set(starts.values()))
    edges = [0, *list(starts)[1:], None]
    for section, start, end in zip(starts.values(), edges, edges[1:], strict=False):
        part = [(number, cells[start:end]) for number, cells in rows]
        decklist.extend(_read_rows(part, knows, dialect, section, may_split=False))
    return decklist


def _section_column(rows: list[Row], columns: Columns) -> Columns:
    """Find the column of sections. One that holds `Sideboard` or `Commander` is taken for it, whatever its title."""
    for _, cells in rows:
        for at, cell in enumerate(cells if sum(map(bool, cells)) > 2 else ()):
            if at not in columns.values() and section_named(cell) in (SIDEBOARD, COMMANDER, MAYBEBOARD):
                return {"section": at}
    return {}


def _may_hide_counts(header: list[str], rows: list[Row], columns: Columns) -> bool:
    """Whether a column with a title that we do not know may hold the counts."""
    known = {at for at, title in enumerate(header) if _title_key(title) in _PASSED_OVER} | {*columns.values()}
    known -= {columns.get("foil"), columns.get("foil_count")}
    others = ([cell for at, cell in enumerate(cells) if at not in known] for _, cells in rows[:200])
    return any((_count(cell) or 0) > 1 for cells in others for cell in cells)


def _read_without_header(rows: list[Row], knows: Knows, dialect: str, section: str) -> Decklist:
    """Read rows that have no header. Each becomes a line of text, so that headings and gaps mean what they do there."""
    lines, unread = [], []
    column = _name_column(rows, knows)
    for number, cells in rows:
        filled = [" ".join(cell.split()) for cell in cells if cell]
        counts = [count for cell in filled if (count := _count(cell)) is not None]
        words = [cell for cell in filled if _count(cell) is None]
        usual = " ".join(cells[column].split()) if column is not None and column < len(cells) else ""
        names = _names_in_row(words, usual, knows)
        if len(filled) < 2 or (len(words) == 1 and heading(words[0]) and not knows(words[0])):
            lines.append(" ".join(words or filled))
        elif len(names) > 1 or len(counts) > 1:
            unread.append(UnreadLine(number, ", ".join(filled), "unclear_row", section))
            lines.append("Total")  # Keeps the row's place, and is neither a card nor a gap.
        else:
            named = next(filter(None, map(section_named, words)), None)
            lines.append(f"{named + ': ' if named else ''}{counts[0] if counts else ''} {names[0]}".strip())
    decklist = read_numbered(zip((number for number, _ in rows), lines, strict=True), knows, dialect)
    decklist.unread += unread
    for line in decklist.lines:
        line.section = section if line.section == MAIN else line.section
    return decklist


def _names_in_row(words: list[str], usual: str, knows: Knows) -> list[str]:
    """Find the cells of a row that may name its card.

    `usual` is the cell in the column of names, which counts even if it is misspelt.
    """
    known = [cell for cell in words if knows(cell)]
    if not known or (len(words) > 1 and knows(", ".join(words))):
        return [", ".join(words)]
    others = [cell for cell in known if cell != usual and _title_key(cell) not in _TITLES]
    if usual in words and not section_named(usual):
        return [usual, *others]
    return others or [", ".join(words)]


class _RowReader:
    def __init__(self, columns: Columns, header: list[str], knows: Knows, dialect: str, section: str) -> None:
        self.columns, self.header, self.knows, self.section = columns, header, knows, section
        self.list = Decklist(dialect)
        self.block = 0
        self.counts_sideboard = False

    def read(self, above: list[Row], rows: list[Row]) -> Decklist:
        self.counts_sideboard = self.has_counts_in(SIDEBOARD, rows)
        if "count" in self.columns and self.has_counts_in("foil_count", rows):
            titles = {key: self.header[self.columns[key]][:30] for key in ("count", "foil_count")}
            self.list.notes.append(ambiguity("foils_within_or_beside", [], **titles))
        for number, cells in above:
            if _is_bare_card_row(cells, self.knows):
                self.list.unread.append(UnreadLine(number, ", ".join(cells), "unclear_row"))
            elif any(cells) and not self.is_heading(cells) and not cells[0].startswith("sep="):
                self.list.comments.append(" ".join(filter(None, cells)))
        for number, cells in rows:
            if not any(cells):
                self.block += 1
                self.list.labelled_blocks.add(self.block)
            elif not card_columns(cells) and not self.is_heading(cells):
                self.row(number, cells)
        if not _COUNT_COLUMNS & self.columns.keys() and all(line.count == 1 for line in self.list.lines):
            self.list.notes.append(assumption("no_count_column", []))
        return self.list

    def has_counts_in(self, column: str, rows: list[Row]) -> bool:
        """Whether a column holds numbers of copies. Under a title such as `Sideboard`, 1 and 0 are only yes and no."""
        if (at := self.columns.get(column)) is None:
            return False
        least = 1 if _title_key(self.header[at]).endswith(("qty", "count", "quantity", "foils")) else 2
        return any((_count(cells[at]) or 0) >= least for _, cells in rows if at < len(cells))

    def is_heading(self, cells: list[str]) -> bool:
        words = [cell for cell in cells if cell and _count(cell) is None]
        if len(words) != 1 or self.knows(words[0]):
            return False
        if words[0].startswith(("#", "//")) and not heading(words[0]):
            self.list.comments.append(words[0].lstrip("#/ "))
            return True
        named = heading(words[0])
        if named and named.kind not in (GROUP, TOTAL):
            self.section = named.kind
        return named is not None

    def row(self, number: int, cells: list[str]) -> None:
        text, at = ", ".join(filter(None, cells)), self.columns["name"]
        if (extra := len(cells) - len(self.header)) > 0 and self.knows(", ".join(cells[at : at + extra + 1])):
            cells = [*cells[:at], ", ".join(cells[at : at + extra + 1]), *cells[at + extra + 1 :]]  # Not quoted.
        value = {column: cells[at] if at < len(cells) else "" for column, at in self.columns.items()}
        name = re.sub(r"^'(?=[=+@-])", "", " ".join(value["name"].split()))
        if value.get("version") and not self.knows(name):
            name = f"{name} - {value['version']}"
        if "normal" in value:  # One column of counts for each finish.
            foil = value.pop("foil_count", None) or value.get("foil", "")
            marked = (value["normal"], ""), (foil, "foil"), (value.get("etched", ""), "foil")
            finishes = [(cell, mark) for cell, mark in marked if not _is_nothing(cell)]
            for cell, mark in finishes or [("0", "")]:
                self.add(number, text, name, {self.section_of(value): _count(cell)}, value | {"foil": mark})
            return
        if "count" in value and self.counts_sideboard:
            value[MAIN] = value.pop("count")
        if not _COUNT_COLUMNS & value.keys() and not self.knows(name):  # The count may be in the name's cell.
            typed = card_line.parse(name, number, MAIN, self.knows)
            name, value["count"] = (typed.name, str(typed.count)) if typed.counted else (name, "1")
        if "count" in value or MAIN not in value:
            counts = {self.section_of(value): _count(value["count"]) if "count" in value else 1}
        else:  # One column of counts for each section.
            counts = {each: _count(value[each]) for each in (MAIN, SIDEBOARD) if not _is_nothing(value.get(each, ""))}
        self.add(number, text, name, counts, value)

    def add(
        self, number: int, text: str, name: str, counts: dict[str | None, int | None], value: dict[str, str]
    ) -> None:
        is_name = 0 < len(name) <= LONGEST_NAME
        for section, count in (counts or {MAIN: 0}).items():
            if not is_name or section is None or count is None:
                code = "unreadable_line" if not is_name else "bad_count" if section else "bad_section"
                self.list.unread.append(UnreadLine(number, text, code, section or MAIN))
            else:
                self.list.add(self.line(Line(number, count, name, section), value), text)

    def section_of(self, value: dict[str, str]) -> str | None:
        for marked in (COMMANDER, COMPANION, MAYBEBOARD, SIDEBOARD):
            if value.get(marked, "").lower() not in _NO:
                return marked
        if board := value.get("section"):
            named = heading(board)
            if named is None and self.title_of("section") in ("section", "board", "zone"):
                return None
            if named and named.kind not in (GROUP, TOTAL):
                return named.kind
            if named and self.title_of("section") == "section":
                return MAIN  # Scryfall splits a Commander deck into lands and nonlands.
        category = section_named(value.get("category", "").partition(",")[0])
        return category if category and category != TOKENS else self.section

    def title_of(self, column: str) -> str:
        at = self.columns[column]
        return name_key(self.header[at]) if at < len(self.header) else ""

    def line(self, line: Line, value: dict[str, str]) -> Line:
        if not self.knows(line.name):
            marked = card_line.parse(f"1 {line.name}", line.number, line.section, self.knows)
            if self.knows(marked.name):
                marked.count, line = line.count, marked
        if re.fullmatch(r"\w{1,6}", value.get("set", "")):
            line.set_code = re.sub(r"^0+(?=[1-9]\d*$)", "", value["set"].upper())  # Dreamborn writes set 1 as 001.
            line.collector_number = next(iter(value.get("number", "").split()), None)
        line.block = self.block
        line.foil |= value.get("foil", "").lower() not in _NO
        line.tags += tuple(filter(None, (tag.strip() for tag in value.get("tags", "").lstrip("'").split(";"))))
        return line
