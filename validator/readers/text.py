"""Lists of text: Arena, Magic Online, Moxfield, Archidekt, Forge, XMage, Dreamborn and the like, and lists as typed.

They differ in their marks and not in their build, so one reader takes them all. It assigns the sections that a list
names. What a blank line means depends on the format, so it only numbers the blocks; `arrangement` does the rest.
"""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import islice, pairwise

from card_data.names import normalized
from validator.decklist import (
    COMMANDER,
    COMPANION,
    MAIN,
    SIDEBOARD,
    SIGNATURE_SPELL,
    STARTING_BASE,
    Decklist,
    Knows,
    Line,
    UnreadLine,
)
from validator.findings import assumption
from validator.readers import card_line
from validator.readers.format_names import stated_format
from validator.readers.headings import GROUP, TOTAL, Heading, heading, near_section

_SHORT_SECTIONS = (COMMANDER, COMPANION, SIGNATURE_SPELL, STARTING_BASE)
_PLAIN = re.compile(r"([1-9][0-9]{0,2})x? (.+)")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff®™"))
_ORDINAL = re.compile(r"(\d{1,4})[.)]\s+(?=\S)")
_RULED_LINE = re.compile(r"[-=_*~—–─━#/,;.`\s]+")
_NEXT_CARD = re.compile(r"[,;] ?(?=\d{1,3}x? [^\W\d])")
_ANOTHER_COUNT = re.compile(r"\s\d{1,2}x? [A-Z]")
_PARTNERS = re.compile(r" (?:/{1,2}|\+|&|and) |; ")
_METADATA = re.compile(
    r"(?://\s*|#\s*)?(name|deck ?name|deck|title|デッキ名|フォーマット|format|player|author|creator|event|date"
    r"|description|archetype|game|tags|deck type)\s*[:=]\s*(.*)|#?\s*(name) (.+)|LAYOUT \w+:.*|https?://\S+",
    re.IGNORECASE,
)
_NAME_KEYS = ("name", "deckname", "deck name", "deck", "title", "デッキ名")
_FORMAT_KEYS = ("format", "フォーマット")
_FORGE_GAME_TYPES = ("constructed", "commander", "sealed", "draft", "limited", "quest")
_OWN_HEADING = re.compile(
    r"[^\d(\[]{2,40}\s?[(\[](\d{1,3})[)\]]:?|[^\d]{2,40}:|\[[^\]]{2,40}\]|[=*-]{2,}[^\d]{2,40}[=*-]{2,}"
)


def read_text(text: str, knows: Knows, dialect: str = "text") -> Decklist:
    return read_numbered(enumerate(text.split("\n"), 1), knows, dialect)


def read_numbered(lines: Iterable[tuple[int, str]], knows: Knows, dialect: str) -> Decklist:
    rows = [(number, tidy(row)) for number, row in lines]
    return _Reader(_without_ordinals(_single_spaced(rows)), knows, dialect).read()


def tidy(row: str) -> str:
    if not row.isascii():
        row = normalized("NFKC", row.translate(_INVISIBLE).replace("´", "'"))
    return row.strip() if len(row) < card_line.LONGEST_LINE else " ".join(row.split())


def _single_spaced(rows: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Undo double spacing, where mail has put a blank line after every line. Only the wider gaps stay."""
    if len(rows) < 12 or any(first[1] and second[1] for first, second in pairwise(rows)):
        return rows
    return [rows[0]] + [row for before, row in pairwise(rows) if row[1] or not before[1]]


def _without_ordinals(rows: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Remove `1.`, `2.`, `3.` from lines that are numbered in sequence, so that they are not read as counts."""
    numbers = [int(found[1]) for _, row in rows if ("." in row or ")" in row) and (found := _ORDINAL.match(row))]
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
        self.groups: set[str] = set()  # The headings that the main deck's groups have had.
        self.prefixed = False  # Whether the last line named its own section, as `SB:` does.
        self.sideboard_heading: Heading | None = None

    def read(self) -> Decklist:
        for place, (number, row) in enumerate(self.rows):
            if not row:
                self.gap(place)
            elif (plain := _PLAIN.fullmatch(row)) and self.knows(name := plain[2]):
                self.card(Line(number, int(plain[1]), name, self.section), row)
            else:
                self.other(place, number, row)
        self.finish()
        return self.list

    def gap(self, place: int) -> None:
        """Handle a blank line.

        It ends a one-card section, and a sideboard that comes first or that marks each of its lines.
        """
        self.block += not self.after_gap
        self.after_gap, self.in_metadata = True, False
        if self.section == MAIN or not self.in_section or place < self.last_main_heading:
            return
        if (
            self.section in _SHORT_SECTIONS
            or self.prefixed
            or not any(each.section == MAIN for each in self.list.lines)
        ):
            self.section = MAIN

    @cached_property
    def last_main_heading(self) -> int:
        named = ((place, heading(row)) for place, (_, row) in enumerate(self.rows) if row and not row[0].isdigit())
        return max((place for place, each in named if each and each.kind == MAIN), default=-1)

    @cached_property
    def labels(self) -> set[int]:
        """Find the bare words that head groups of cards, where each group has one and every card has a count."""
        texts = ["", *(row for _, row in self.rows), ""]
        bare = [at for at, row in enumerate(texts) if row[:1].isalpha()]
        heading_at = {at: heading(texts[at]) for at in bare}
        above = [at for at in bare if not texts[at - 1] and _PLAIN.fullmatch(texts[at + 1])]
        own = {at for at in above if not heading_at[at]}
        usual = sum(bool(each and each.kind == GROUP) for each in heading_at.values())
        strays = [at for at in bare[1:] if at not in own and not heading_at[at]]
        return {at - 1 for at in own} if not strays and (usual or len(own) > 2) else set()

    def card(self, line: Line, row: str) -> None:
        line.block = self.block
        self.list.add(line, row)
        self.in_section += 1
        self.after_gap = self.in_metadata = False
        self.prefixed = row.startswith("SB:")

    def other(self, place: int, number: int, row: str) -> None:
        if _RULED_LINE.fullmatch(row) and not self.knows(row):
            self.gap(place)
        elif row.lower() in ("[metadata]", "[duel]", "[quest]", "[shop]", "about"):
            self.in_metadata = True
        elif self.is_forge_game_type(place) or self.is_forge_game_type(place + 1):
            self.in_metadata = False
            self.take_game_type(row)
        elif (named := heading(row)) and not self.is_card_named_like_heading(place, row):
            self.heading(named, row)
        elif self.is_linked_sideboard(place, row):
            self.list.unread.append(UnreadLine(number, row, "sideboard_is_a_link", self.section))
        elif self.metadata(number, row):
            pass
        elif row.startswith(("//", "#")):
            self.comment(number, row)
        elif len(pieces := _NEXT_CARD.split(row)) > 1 and self.several_cards(number, pieces):
            pass
        elif len(row) > card_line.LONGEST_LINE or not any(character.isalpha() or character == "_" for character in row):
            self.list.unread.append(UnreadLine(number, row, "unreadable_line", self.section))
        else:
            self.card_or_label(place, card_line.parse(row, number, self.section, self.knows), row)

    def is_linked_sideboard(self, place: int, row: str) -> bool:
        """Whether a link is all that stands under the Sideboard heading. Any other link is only a remark."""
        if self.section != SIDEBOARD or self.in_section or not row.startswith(("http://", "https://")):
            return False
        following = next((text for _, text in islice(self.rows, place + 1, None) if text), None)
        return following is None or bool(heading(following))

    def is_forge_game_type(self, place: int) -> bool:
        """Whether this row is the one word under an older Forge file's `[general]`, which is no commander's heading."""
        rows = [text.lower() for _, text in self.rows[max(place - 1, 0) : place + 1]]
        return len(rows) == 2 and rows[0] == "[general]" and rows[1] in _FORGE_GAME_TYPES

    def take_game_type(self, kind: str) -> None:
        """Take Forge's kind of game as the deck's format, if it is one of those that are formats too."""
        if kind.lower() in ("commander", "oathbreaker"):
            self.list.format = self.list.format or kind.lower()

    def is_card_named_like_heading(self, place: int, row: str) -> bool:
        """Whether a word such as Acquire is the card of that name.

        It is a heading only above a block of counted lines.
        """
        if row.startswith(("#", "//")) or not self.knows(card_line.parse(row, 0, MAIN, self.knows).name):
            return False
        return row[0].isdigit() or not (self.after_gap and _PLAIN.fullmatch(self.below(place)))

    def below(self, place: int) -> str:
        return next((text for _, text in self.rows[place + 1 : place + 4] if text), "")

    def heading(self, named: Heading, row: str, *, own: bool = False) -> None:
        self.in_metadata = False
        if named.kind == TOTAL:
            return
        if named.kind == GROUP:
            # Apps that sort groups by name put Ramp and Sorcery after Maybeboard and Sideboard.
            label = "".join(filter(str.isalpha, row.lower()))
            sorted_in = self.after_gap and self.in_section and self.groups and label not in self.groups
            if self.section in _SHORT_SECTIONS or (sorted_in and not row.startswith(("//", "#"))):
                self.section = MAIN
            self.groups = self.groups | {label} if self.section == MAIN else set()
        else:
            self.section = named.kind
            self.list.headings.add(named.kind)
            self.sideboard_heading = named if named.kind == SIDEBOARD else self.sideboard_heading
        self.block += 1
        (self.list.labelled_blocks if own else self.list.headed_blocks).add(self.block)
        self.in_section, self.after_gap = 0, True

    def metadata(self, number: int, row: str) -> bool:
        found = _METADATA.fullmatch(row)
        if not found or (found[3] and not (self.in_metadata or row.startswith("#"))):
            return self.in_metadata and "=" in row
        key, value = (found[1] or found[3] or "").lower(), found[2] or found[4]
        if key == "deck" and value and self.is_card_line(value):
            return False
        if key in _FORMAT_KEYS:
            self.list.format = stated_format((value or "").strip(",;")) or self.list.format
        elif key == "deck type":
            self.take_game_type(value or "")
        if key in _NAME_KEYS and value and not self.list.name:
            self.list.name = value
        elif not row.startswith("LAYOUT"):
            self.list.comments.append(row.lstrip("/# "))
        return True

    def is_card_line(self, text: str) -> bool:
        line = card_line.parse(text[: card_line.LONGEST_LINE], 0, MAIN, self.knows)
        return line.counted and self.knows(line.name)

    def comment(self, number: int, row: str) -> None:
        text = row.lstrip("/# ")
        self.list.comments.append(text)
        if text and self.is_card_line(text):
            self.list.notes.append(assumption("commented_out", [number], text=text))
        elif self.in_section and self.section in _SHORT_SECTIONS:
            self.heading(Heading(GROUP), row, own=True)
        elif self.after_gap and self.section == MAIN:
            self.list.labelled_blocks.add(self.block)

    def several_cards(self, number: int, pieces: list[str]) -> bool:
        """Split a line that holds a whole list, as a one-line form field gives it. Returns whether it was one."""
        if max(map(len, pieces)) > card_line.LONGEST_LINE or "#" in pieces[0]:
            return False
        lines = [card_line.parse(piece.strip(), number, self.section, self.knows) for piece in pieces]
        if not all(line.counted for line in lines) or not any(self.knows(line.name) for line in lines):
            return False
        for line, piece in zip(lines, pieces, strict=True):
            self.card(line, piece)
        return True

    def card_or_label(self, place: int, line: Line, row: str) -> None:
        """Decide what a line without a count is: a card, the deck's title, or a heading of the player's own."""
        heads_cards = bool(_PLAIN.fullmatch(self.below(place)))
        own = _OWN_HEADING.fullmatch(row)
        counts_below = bool(own and own[1] and heads_cards and self.adds_up(place, int(own[1])))
        is_label = counts_below or (not line.counted and line.section == self.section and place in self.labels)
        if self.knows(line.name) and not is_label:
            self.card(line, row)
        elif not line.counted and (section := near_section(row)):
            self.list.notes.append(assumption("misspelt_heading", [line.number], text=row, section=section))
            self.heading(Heading(section), row)
        elif is_label or (own and heads_cards and not own[1]):
            self.list.notes.append(assumption("own_heading", [line.number], text=row))
            self.heading(Heading(GROUP), row, own=True)
        elif line.section == COMMANDER and len(pair := _PARTNERS.split(line.name)) == 2 and all(map(self.knows, pair)):
            for name in pair:
                self.card(Line(line.number, 1, name, COMMANDER), row)
        elif _ANOTHER_COUNT.search(line.name):
            self.list.unread.append(UnreadLine(line.number, row, "several_cards", line.section))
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
