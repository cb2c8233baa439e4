"""Turn a roster's file into titles and rows, whether it is typed a name a line, CSV, xlsx or a printed report."""

import re
from itertools import chain, islice

from card_data.errors import DeckwrightError
from validator.batches.cell_values import kind_of
from validator.batches.column_titles import PLAIN, roles_of
from validator.batches.columns import NO_CHOICE, Chosen, title_key
from validator.batches.worksheets import all_rows, below_header, csv_records, find_header, known_titles, text_of
from validator.readers import archives
from validator.readers.encodings import clean, refuse_binary
from validator.readers.spreadsheet_files import DELIMITERS, HEADER_WITHIN, MAX_COLUMNS, Row, lines_from
from validator.readers.workbooks import read_worksheets

RosterRows = tuple[list[str], list[Row]]
"""The titles, of which there may be none, and the rows below them."""

_ROWS_TRIED = 50
_COLUMN_LETTER = re.compile("[A-Za-z]|A[A-Z]")
_RULE = re.compile(r"\s*[-=_]{5,}[-=_ ]*")
_REPORT_CAPTION = re.compile(r"\s*(?:EventLink\b|Report:|Event(?: Date| Information)?:|Round \d+\b)")
_MAY_BE_TITLE = re.compile(
    r"name|player|part[ie]cip|attend|nom|spieler|teilnehm|joueu|j[uo]gador|giocat|i[ns]+crit|名|者|選手|ヤー|ネーム",
    re.IGNORECASE,
)
_CAPTION = re.compile(
    r"[:：]|\d{4}|\d[/.]\d|^#|^sep=|大会|名簿|一覧|\b(?:roster|list|players|event|tournament|report|export\w*|round|"
    r"^(?:mon|tues|wednes|thurs|fri|satur|sun)day|fnm|modern|standard|legacy|pioneer|commander|draft|league|cup)\b",
    re.IGNORECASE,
)


def roster_worksheets(data: bytes | str, chosen: Chosen = NO_CHOICE, *, pairings: bool = False) -> list[RosterRows]:
    """Of a workbook, the worksheets that have a title for the names, or else the first. Of text, the only one."""
    wanted = {title_key(each) for each in chosen.values() if each and not _COLUMN_LETTER.fullmatch(each)}
    if isinstance(data, bytes) and archives.is_zip(data):
        if not archives.is_workbook(archives.open_zip(data)):
            raise DeckwrightError("roster_wrong_kind_of_file")
        found = [_worksheet(all_rows(iter(each.rows)), "", wanted) for each in read_worksheets(data)]
        named = [each for each in found if any(_asks_for_name(t) or title_key(t) in wanted for t in each[0])]
        return named or found[:1]
    text = text_of(data) if isinstance(data, bytes) else clean(data)
    refuse_binary(text)
    if report := _printed_report(text):
        return [report]
    delimiter = max(reversed(DELIMITERS), key=lambda each: _fit(text, each))
    rows = all_rows(csv_records(text, delimiter, unclosed=[]))
    if pairings and all(len(cells) == 1 for _, cells in rows):  # Typed as `1 Player A vs Player B`.
        rows = [
            (n, re.split(r"(?<=\d)[.:)]? +", re.sub(r"(?i)^table ", "", cells[0]), maxsplit=1)) for n, cells in rows
        ]
    titles, body = _worksheet(rows, "" if pairings else delimiter, wanted)
    _refuse_merged_names(titles, body)
    return [(titles, body)]


def _fit(text: str, delimiter: str) -> tuple[float, int]:
    """How well a delimiter suits the text: by the titles that it sets apart, then by the rows that it splits."""
    try:
        rows = all_rows(islice(csv_records(text[:200_000], delimiter, unclosed=[]), _ROWS_TRIED))
    except DeckwrightError:
        return -1, 0
    header = find_header(rows)
    return 0 if header is None else known_titles(rows[header][1]), sum(len(cells) > 1 for _, cells in rows)


def _asks_for_name(title: str) -> bool:
    return not roles_of(title).keys().isdisjoint({"name", "given_name", "family_name"})


def _worksheet(rows: list[Row], delimiter: str, wanted: set[str]) -> RosterRows:
    """The row with the most of the `wanted` titles is the header, even if none of its titles is known."""
    held = [len(wanted.intersection(map(title_key, cells))) for _, cells in rows[:HEADER_WITHIN]]
    header = find_header(rows)
    if any(held) and (header is None or not held[header]):
        header = held.index(max(held))
    if header is not None:
        return below_header(rows, header)
    title, rows = _without_lone_titles(rows)
    rows = _aligned(_joined_names(rows) if delimiter == "," else rows)
    is_one_column = len({at for _, cells in rows for at, cell in enumerate(cells) if cell}) == 1
    if title and is_one_column:
        return [title if cell else "" for cell in rows[0][1]], rows
    return [], rows


def _without_lone_titles(rows: list[Row]) -> tuple[str, list[Row]]:
    """Take out each line that only says `Name` or `Players`, and the event's caption above the first of them.

    Returns that first title and the remaining rows. A line above the title that does not look like a caption is a name.
    """
    lone = {number: filled[0] for number, cells in rows if len(filled := [each for each in cells if each]) == 1}
    titles = {
        number: text for number, text in lone.items() if len(text) < 60 and _is_name_title(text, number == rows[0][0])
    }
    first = min(titles, default=0)
    above = [(number, cells) for number, cells in rows[:HEADER_WITHIN] if number < first]
    captions = {number for number, cells in above if _CAPTION.search(" ".join(cells)) and number in lone}
    if len(above) == 1 and above[0][0] < first - 1:  # One line, set off by a blank one.
        captions.add(above[0][0])
    stands_apart = rows[1:] and (rows[1][0] > rows[0][0] + 1 or len(lone) == 1)
    if not titles and stands_apart and _CAPTION.search(lone.get(rows[0][0], "")):
        captions.add(rows[0][0])
    return titles.get(first, ""), [row for row in rows if row[0] not in titles and row[0] not in captions]


def _is_name_title(text: str, is_first_line: bool) -> bool:
    if not (is_first_line or _MAY_BE_TITLE.search(text)):
        return False
    is_question = is_first_line and re.search(r"(?i)\b(?:user|nick|sur)?name\b|名前|氏名|ネーム", text)
    return bool(is_question) or (roles_of(text).get("name", 0) >= PLAIN and not text[0].isdigit())


def _joined_names(rows: list[Row]) -> list[Row]:
    """Rejoin names written as `Family, Given`, unless what follows the comma is a column, such as a team or a deck."""
    places = {}
    for number, cells in rows:
        texts = [at for at, cell in enumerate(cells) if kind_of(cell) == "text"]
        if len(texts) == 2 and texts[0] + 1 == texts[1]:
            places[number] = texts[0]
    pairs = [cells[places[number] : places[number] + 2] for number, cells in rows if number in places]
    repeats = len(pairs) > 2 and len({second for _, second in pairs}) * 2 <= len(pairs)
    if repeats or (len(pairs) == len(rows) > 1 and all(" " in first for first, _ in pairs)):
        return rows
    return [
        (
            number,
            cells
            if (at := places.get(number)) is None
            else [*cells[:at], ", ".join(cells[at : at + 2]), *cells[at + 2 :]],
        )
        for number, cells in rows
    ]


def _aligned(rows: list[Row]) -> list[Row]:
    """Give names, IDs, addresses and phone numbers a column each, where typed lines have them in differing places."""
    order = ("text", "id", "email", "phone")
    kinds = [[_slot(cell) for cell in cells] for _, cells in rows]
    seen = {(at, kind) for row in kinds for at, kind in enumerate(row) if kind in order}
    if len(seen) == len({at for at, _ in seen}):
        return rows
    widths = {kind: min(max(row.count(kind) for row in kinds), 4) for kind in order}
    aligned = []
    for (number, cells), row in zip(rows, kinds, strict=True):
        by_kind = {kind: [cell for cell, its in zip(cells, row, strict=True) if its == kind] for kind in order}
        if not by_kind["text"] and by_kind["id"] and not by_kind["id"][0][0].isdigit():
            by_kind["text"].append(by_kind["id"].pop(0))  # A nickname such as `ace2000`.
        aligned.append((number, [cell for kind in order for cell in (by_kind[kind] + [""] * 4)[: widths[kind]]]))
    return aligned


def _slot(cell: str) -> str:
    kind = kind_of(cell)
    return "id" if kind in ("number", "code") and len(cell) > 4 else kind


def _refuse_merged_names(titles: list[str], body: list[Row]) -> None:
    """Refuse a name that runs over several lines, which is what two stray quotes make of the rows between them."""
    for number, cells in body:
        for at, cell in enumerate(cells):
            is_name = _asks_for_name(titles[at]) if at < len(titles) else not titles
            if (
                "\n" in cell
                and is_name
                and kind_of(cell) != "list"
                and (len(titles) < 2 or cell.count("\n") > 1 or re.search("[,;\t]", cell))
            ):
                raise DeckwrightError("spreadsheet_quote_unclosed", row=number)


def _printed_report(text: str) -> RosterRows | None:
    """Read a report as EventLink prints it: captions, titles over a rule of dashes, and columns set apart by spaces."""
    rest = (line.removesuffix("\n") for line in lines_from(text))
    lines = list(islice(rest, 2 * HEADER_WITHIN))
    rule = next((at for at, line in enumerate(lines) if at and _RULE.fullmatch(line)), None)
    if (
        rule is None
        or known_titles(titles := _spaced_cells(lines[rule - 1])) < 1
        or re.search("[,;|]", lines[rule - 1])
    ):
        return None
    starts_with_number = not _asks_for_name(titles[0])
    rows = []
    for number, line in enumerate(chain(lines[rule + 1 :], rest), rule + 2):
        cells = _spaced_cells(line)
        if line.strip() and cells != titles and not _RULE.fullmatch(line) and not _REPORT_CAPTION.match(line):
            has_no_table = starts_with_number and not cells[0][0].isdigit()  # As for a bye.
            rows.append((number, [""] * has_no_table + cells))
    return titles, all_rows(iter(rows))


def _spaced_cells(line: str) -> list[str]:
    return re.split(r"\s{2,}|\t", line.strip())[:MAX_COLUMNS]
