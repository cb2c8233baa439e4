"""Get the rows of a spreadsheet of players out of CSV text, and find the row of titles among them."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain

from validator.batches.cell_values import holds_list, kind_of
from validator.batches.column_titles import LIKELY, PLAIN, UNRELATED, roles_of
from validator.decklist import DecklistError, TooLargeError
from validator.readers.encodings import clean, decode
from validator.readers.spreadsheet_files import HEADER_WITHIN, MAX_COLUMNS, MAX_ROWS, Row, lines_from

_MOST_LINES = 100 * MAX_ROWS
_MOST_STRAY_QUOTES = 20
_EXCELS_LAST_ROW = 1_048_576
_VALUE_KINDS = ("email", "time", "link", "phone", "code")
_TELLING_ROLES = ("name", "given_name", "family_name", "main", "id", "contact", "time", "table")
# Both patterns are for text that was read as Windows-1252. The first matches what Polish, Czech, Hungarian and their
# neighbours turn into, such as `Dvoøák` and `Kamiñski`. The second matches what only western names have.
_MISREAD_CENTRAL = re.compile(
    r"[a-z][³¹¿¾º]|[£¯¥¼ªŒ³¿][a-zó]|œ(?![ui])|ñ(?![aeiouáéíóú])|[iy][æè]\b|\bÈ[a-záí]|ì[a-zøšž]|ù[a-zšž]"
    r"|[øØ][iáíìe]|[áí][øè]|è[aiíkoá]|èek|õ(?!e)|ê[bdgkp]|[\x8d\x8f\x9dŸ]"
)
_WESTERN = re.compile(r"[àåÅï]|ão|õe|ñ[aeo]|ø[rn]|è[lnrsv]|æ[a-z]")
_CYRILLIC_NAME = re.compile(rb"[\xc0-\xdf][\xe0-\xff]{4}")
_OTHER_SCRIPT = re.compile("[\u0400-\u04ff]{3}|(?<![A-Za-z])[\u3040-\u9fff\uac00-\ud7af]{2}")


def text_of(data: bytes) -> str:
    """Decode a file that holds players' names.

    A file in a Windows code page does not say which one it is in. The names show it: under the wrong code page,
    they have runs of letters that no language has.
    """
    if data.count(b"\n") > _MOST_LINES or data.count(b"\r") > _MOST_LINES:
        raise TooLargeError("spreadsheet_too_many_rows", most=MAX_ROWS)
    text = decode(data)
    is_legacy = not text.isascii() and b"\0" not in data and text.encode(errors="replace") != data
    if is_legacy and not _OTHER_SCRIPT.search(text):
        western = data.decode("latin-1").translate({0x8C: "Œ", 0x9C: "œ", 0x9F: "Ÿ", 0x9A: "š", 0x9E: "ž"})
        with suppress(UnicodeDecodeError):
            if _CYRILLIC_NAME.search(data):
                text = data.decode("cp1251")
            elif len(_MISREAD_CENTRAL.findall(western)) > len(_WESTERN.findall(western)):
                text = data.decode("cp1250")
    return clean(text)


def csv_records(text: str, delimiter: str, *, unclosed: list[int]) -> Iterator[Row]:
    """The rows of CSV text. A quote that is never closed ends with its line, and its row is noted in `unclosed`."""
    lines: list[str] = []  # Those of the row that is being read.

    def noted_lines(start: int) -> Iterator[str]:
        for line in chain(lines_from(text, start), [""] * (text[-1:] in "\n")):
            lines.append(line if line.endswith("\n") else f"{line}\n")
            yield lines[-1]

    start = number = 0
    while start <= len(text):
        reader = csv.reader(noted_lines(start), delimiter=delimiter, skipinitialspace=delimiter != "\t")
        try:
            for cells in reader:
                number += 1
                if is_broken := len(lines) > 1 and not _is_well_quoted(lines, delimiter):
                    unclosed.append(number)
                    del lines[1:]
                    cells = lines[0].replace('"', "").split(delimiter)
                yield number, list(map(str.strip, cells[:MAX_COLUMNS]))
                start += sum(map(len, lines))
                lines.clear()
                if is_broken:
                    break
        except csv.Error:  # Only a cell of several megabytes gets here.
            raise DecklistError("spreadsheet_quote_unclosed", row=number + 1) from None
        if len(unclosed) > _MOST_STRAY_QUOTES:
            raise DecklistError("spreadsheet_quote_unclosed", row=unclosed[0])


def _is_well_quoted(lines: list[str], delimiter: str) -> bool:
    unpadded = (re.sub(rf'" +(?=[{delimiter}\n])', '"', line) for line in lines)
    try:
        list(csv.reader(unpadded, delimiter=delimiter, skipinitialspace=delimiter != "\t", strict=True))
    except csv.Error:
        return False
    return True


def all_rows(rows: Iterator[Row]) -> list[Row]:
    """The rows that hold anything, within the limit on a spreadsheet's length."""
    filled = []
    for row in rows:
        if any(row[1]):
            filled.append(row)
        if len(filled) > MAX_ROWS or row[0] > _EXCELS_LAST_ROW:
            raise TooLargeError("spreadsheet_too_many_rows", most=MAX_ROWS)
    return filled


def known_titles(cells: Sequence[str]) -> float:
    """How much a row looks like a header: 1 for each plain title and less for a vague one. 0 if it holds values."""
    filled = [cell for cell in cells if cell]
    kinds = [(kind_of(cell), cell) for cell in filled]
    is_value = [kind in _VALUE_KINDS or (kind == "number" and len(cell) > 4) for kind, cell in kinds]
    known = [roles for roles in map(roles_of, filled) if roles and UNRELATED not in roles]
    plain = sum(any(roles.get(role, 0) >= LIKELY for role in _TELLING_ROLES) for roles in known)
    return 0 if sum(is_value) * 2 > plain else plain + 0.3 * (len(known) - plain)


def find_header(rows: Sequence[Row]) -> int | None:
    """The place of the row with the most known titles, among the first rows that have two cells or more."""
    best, most = None, 0.0
    for place, (_, cells) in enumerate(rows[:HEADER_WITHIN]):
        known, filled = known_titles(cells), [cell for cell in cells if cell]
        # A question may show an example of a list, but only below a first line that asks for one.
        lists = [roles_of(cell) for cell in filled if holds_list(cell)]
        if lists and (known < 2 or any(each.keys().isdisjoint({"main", "sideboard"}) for each in lists)):
            break
        if len(filled) > 1 and known > most and (known >= 2 or _is_header_despite_few_titles(filled, rows[:place])):
            best, most = place, known
    return best


def _is_header_despite_few_titles(cells: list[str], above: Sequence[Row]) -> bool:
    """Whether a row is a header, and not a player whose deck or remark happens to read like a title."""
    for _, row in above:
        filled = [cell for cell in row if cell]
        is_caption = filled[0].endswith(":") or roles_of(filled[0]).keys() & {UNRELATED, "time"}
        if (len(filled) >= len(cells) and not is_caption) or filled == ["Name"]:
            return False
    titles = [roles_of(cell) for cell in cells if not re.fullmatch(r"(?i)(?:player|プレイヤー) ?(?:\w|one|two)", cell)]
    if any(each.keys() & {"name", "given_name", "family_name"} for each in titles):
        return True
    roles = ("main", "time", "table") if above else _TELLING_ROLES
    return any(each.get(role, 0) >= PLAIN for each in titles for role in roles)


def below_header(rows: Sequence[Row], header: int | None) -> tuple[list[str], list[Row]]:
    """Split rows into the titles and the rows below them, leaving out a header that is repeated further down."""
    if header is None:
        return [], list(rows)
    titles = rows[header][1]
    return titles, [row for row in rows[header + 1 :] if row[1] != titles]
