"""Lists of text: Arena, Magic Online, Moxfield, Archidekt, Forge, XMage, Dreamborn and the like, and lists as typed.

They differ in their marks and not in their build, so one reader takes them all. It assigns the sections that a list
names. What a blank line means depends on the format, so it only numbers the blocks; `arranging` does the rest.
"""

import re
import unicodedata
from itertools import pairwise

from validator.decklist import (
    COMMANDER,
    COMPANION,
    MAIN,
    MAYBEBOARD,
    SIDEBOARD,
    SIGNATURE_SPELL,
    STARTING_BASE,
    Decklist,
    Knows,
    Line,
    UnreadLine,
)
from validator.findings import assumption
from validator.reading import card_line
from validator.reading.headings import GROUP, TOTAL, Heading, heading, misspelt_section

_LONGEST_LINE = 400
_SHORT_SECTIONS = (COMMANDER, COMPANION, SIGNATURE_SPELL, STARTING_BASE)
_PLAIN = re.compile(r"([1-9][0-9]{0,2})x? (.+)")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff®™"))
_ORDINAL = re.compile(r"(\d{1,4})[.)]\s+(?=\S)")
_RULED_LINE = re.compile(r"[-=_*~—–─━#/,;.`\s]+|```\w+")
_NEXT_CARD = re.compile(r"\s*[,;]\s*(?=\d{1,3}x?\s+[^\W\d])")
_METADATA = re.compile(
    r"(?://\s*|#\s*)?(name|deck ?name|deck|title|デッキ名|format|player|author|creator|event|date|description|archetype"
    r"|game|tags|deck type)\s*[:=]\s*(.*)|#?\s*(name) (.+)|LAYOUT \w+:.*|https?://\S+",
    re.IGNORECASE,
)
_NAME_KEYS = ("name", "deckname", "deck name", "deck", "title", "デッキ名")
_OWN_HEADING = re.compile(
    r"[^\d(\[]{2,40}\s?[(\[](\d{1,3})[)\]]:?|[^\d]{2,40}:|\[[^\]]{2,40}\]|[=*-]{2,}[^\d]{2,40}[=*-]{2,}"
)


def read_text(text: str, knows: Knows, dialect: str = "text") -> Decklist:
    rows = [(number, _tidy(row)) for number, row in enumerate(text.split("\n"), 1)]
    return _Reader(_without_ordinals(_single_spaced(rows)), knows, dialect).read()


def _tidy(row: str) -> str:
    return (
        row.strip()
        if row.isascii()
        else unicodedata.normalize("NFKC", row.translate(_INVISIBLE).replace("´", "'")).strip()
    )


def _single_spaced(rows: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Where mail has put a blank line after every line, only the wider gaps are meant."""
    if len(rows) < 12 or any(first[1] and second[1] for first, second in pairwise(rows)):
        return rows
    return [rows[0]] + [row for before, row in pairwise(rows) if row[1] or not before[1]]


def _without_ordinals(rows: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """`1.`, `2.`, `3.` in sequence number the lines; they are not counts."""
    numbers = [int(found[1]) for _, row in rows if (found := _ORDINAL.match(row))]
    if numbers[:3] != [1, 2, 3] or any(after not in (1, before + 1) for before, after in pairwise(numbers)):
        return rows
    return [(number, row[found.end() :] if (found := _ORDINAL.match(row)) else row) for number, row in rows]


class _Reader:
    def __init__(self, rows: list[tuple[int, str]], knows: Knows, dialect: str) -> None:
        self.rows, self.knows = rows, knows
        self.list = Decklist(dialect)
        self.section = MAIN
        self.block = 0
        self.in_section = 0  # Card lines since the section's heading.
        self.after_gap = True
        self.in_metadata = False
        self.grouped = False  # Whether the main deck has had a group's heading.
        self.sideboard_heading: Heading | None = None

    def read(self) -> Decklist:
        for place, (number, row) in enumerate(self.rows):
            if not row:
                self.gap()
            elif (plain := _PLAIN.fullmatch(row)) and self.knows(plain[2]):
                self.card(Line(number, int(plain[1]), plain[2], self.section), row)
            else:
                self.other(place, number, row)
        self.finish()
        return self.list

    def gap(self) -> None:
        self.block += not self.after_gap
        self.after_gap, self.in_metadata = True, False
        if self.in_section and (self.section in _SHORT_SECTIONS or not self.has_main()):
            self.section = MAIN

    def has_main(self) -> bool:
        return self.section == MAIN or any(line.section == MAIN for line in self.list.lines)

    def card(self, line: Line, row: str) -> None:
        line.block = self.block
        self.list.add(line, row)
        self.in_section += 1
        self.after_gap = self.in_metadata = False

    def other(self, place: int, number: int, row: str) -> None:
        if _RULED_LINE.fullmatch(row) and not self.knows(row):
            self.gap()
        elif row.lower() in ("[metadata]", "about"):
            self.in_metadata = True
        elif named := heading(row):
            self.heading(named, is_comment=row.startswith(("//", "#")))
        elif self.metadata(number, row):
            pass
        elif row.startswith(("//", "#")):
            self.comment(number, row)
        elif len(pieces := _NEXT_CARD.split(row)) > 1 and self.several_cards(number, pieces):
            pass
        elif len(row) > _LONGEST_LINE or not any(character.isalpha() or character == "_" for character in row):
            self.list.unread.append(UnreadLine(number, row, "unreadable_line", self.section))
        else:
            self.card_or_label(place, card_line.parse(row, number, self.section, self.knows), row)

    def heading(self, named: Heading, *, is_comment: bool = False) -> None:
        self.in_metadata = False
        if named.kind == TOTAL:
            return
        if named.kind == GROUP:
            # Apps that sort groups by name put Ramp and Sorcery after Maybeboard and Sideboard.
            sorted_in = self.after_gap and self.in_section and self.grouped and not is_comment
            if self.section in _SHORT_SECTIONS or sorted_in:
                self.section = MAIN
            self.grouped |= self.section == MAIN
            self.in_section = 0
        else:
            self.section, self.in_section = named.kind, 0
            self.sideboard_heading = named if named.kind == SIDEBOARD else self.sideboard_heading
        self.block += 1
        self.list.headed_blocks.add(self.block)
        self.after_gap = True
        if named.kind == GROUP and self.section != MAIN:
            self.grouped = False  # These groups are the section's own.

    def metadata(self, number: int, row: str) -> bool:
        found = _METADATA.fullmatch(row)
        if not found or (found[3] and not (self.in_metadata or row.startswith("#"))):
            return self.in_metadata and "=" in row
        key, value = (found[1] or found[3] or "").lower(), found[2] or found[4]
        if key == "deck" and _PLAIN.fullmatch(value or ""):
            return False
        if key in _NAME_KEYS and value and not self.list.name:
            self.list.name = value
        elif not row.startswith("LAYOUT"):
            self.list.comments.append(row.lstrip("/# "))
        return True

    def comment(self, number: int, row: str) -> None:
        text = row.lstrip("/# ")
        self.list.comments.append(text)
        if (plain := _PLAIN.fullmatch(text)) and self.knows(plain[2]):
            self.list.notes.append(assumption("commented_out", [number], text=text))
        elif self.in_section and self.section in _SHORT_SECTIONS:
            self.heading(Heading(GROUP), is_comment=True)
        elif self.after_gap and self.section == MAIN:
            self.list.headed_blocks.add(self.block)

    def several_cards(self, number: int, pieces: list[str]) -> bool:
        """A whole list on one line, as a one-line form field gives it."""
        if max(map(len, pieces)) > _LONGEST_LINE or "#" in pieces[0]:
            return False
        lines = [card_line.parse(piece, number, self.section, self.knows) for piece in pieces]
        if not all(line.counted for line in lines) or not any(self.knows(line.name) for line in lines):
            return False
        for line, piece in zip(lines, pieces, strict=True):
            self.card(line, piece)
        return True

    def card_or_label(self, place: int, line: Line, row: str) -> None:
        """A line without a count may be a card, the deck's title, or a heading of the player's own."""
        below = next((text for _, text in self.rows[place + 1 : place + 4] if text), "")
        heads_cards = bool(_PLAIN.fullmatch(below))
        own = _OWN_HEADING.fullmatch(row)
        if self.knows(line.name) and not (own and own[1] and heads_cards and self.adds_up(place, int(own[1]))):
            self.card(line, row)
        elif not line.counted and (section := misspelt_section(row)):
            self.list.notes.append(assumption("misspelt_heading", [line.number], text=row, section=section))
            self.heading(Heading(section))
        elif own and heads_cards and (not own[1] or self.adds_up(place, int(own[1]))):
            self.list.notes.append(assumption("own_heading", [line.number], text=row))
            self.heading(Heading(GROUP))
        else:
            self.card(line, row)

    def adds_up(self, place: int, total: int) -> bool:
        """Whether the lines under a heading hold as many cards, or as many names, as it says."""
        counts: list[int] = []
        for _, row in self.rows[place + 1 : place + 300]:
            if plain := _PLAIN.fullmatch(row):
                counts.append(int(plain[1]))
            elif row or counts:
                break
        return total in (sum(counts), len(counts))

    def finish(self) -> None:
        lines = self.list.lines
        if self.sideboard_heading and not any(line.section == SIDEBOARD for line in lines):
            # Japanese coverage puts each heading, with its total, under its cards.
            last = [line for line in lines if line.block == lines[-1].block]
            if self.sideboard_heading.total == sum(line.count for line in last) and len(last) < len(lines):
                for line in last:
                    line.section = SIDEBOARD
            self.list.says_no_sideboard = True
        if not all(line.counted for line in lines):
            self.mark_titles()

    def mark_titles(self) -> None:
        lines = self.list.lines
        uncounted = [line for line in lines if not line.counted and line.section != MAYBEBOARD]
        later = {line.name.casefold() for line in lines if line.counted}
        for line in lines[:3]:
            if line.counted or line.section != MAIN or line is lines[-1]:
                break
            # A card's name can be a title too, as it is of Living End. Then the card comes again, with a count.
            repeated = len(uncounted) == 1 and line.name.casefold() in later
            line.may_be_title = repeated or not self.knows(line.name)
            if not line.may_be_title:
                break
