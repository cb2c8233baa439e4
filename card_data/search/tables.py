"""The search tables of an index: writing them as it is compiled, and reading them back."""

from __future__ import annotations

import json
import re
import sqlite3
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from card_data.card import LAND_COLORS
from card_data.database import Record
from card_data.merging import is_not_a_card
from card_data.names import name_key
from card_data.search.bitmaps import bitmap, members

if TYPE_CHECKING:
    from card_data.index import CardIndex

_PRINTING_FACTS = ("set", "rarity", "legal_from", "media", "tournament")


def search_key(name: str) -> str:
    """A name as words with one space between them, and no punctuation."""
    return " ".join(re.sub(r"[^\w\s]", "", re.sub(r"[-/・]", " ", name_key(name))).split())


def text_key(text: str) -> str:
    return " ".join(text.casefold().replace("’", "'").replace("−", "-").split())


class TableWriter:
    def __init__(self) -> None:
        self.facets: dict[tuple[str, str], array[int]] = defaultdict(lambda: array("I"))
        self.texts: dict[str, list[str]] = defaultdict(list)
        self.printings: dict[str, int] = {}
        self.statements: dict[str, int] = {}
        self.profiles: list[list[int]] = []

    def add(self, number: int, record: Record) -> None:
        faces = [record, *record.get("faces", ())]
        for facet in set(_facets(record, faces)):
            self.facets[facet].append(number)
        text = " | ".join(face["text"] for face in faces if "text" in face)
        self.texts["name"].append(
            "".join(f"|{search_key(n)}" for n in [record["name"], *record.get("aliases", ())]) + "|"
        )
        self.texts["foreign"].append("".join(f"|{search_key(n)}" for n in record.get("names", {}).values()) + "|")
        self.texts["text"].append(text_key(text))
        self.texts["mana"].append(record.get("mana_cost", "").casefold())
        # Cards with the same profile are legal in the same formats, but for those that a format names.
        rules = record.get("deck_rules", {})
        said = json.dumps([record.get("legalities"), record.get("partial_printings"), rules.get("casual_only")])
        kinds = {json.dumps({k: p[k] for k in _PRINTING_FACTS if k in p}) for p in record.get("printings", ())}
        profile = [self.printings.setdefault(kind, len(self.printings)) for kind in sorted(kinds)]
        self.profiles.append([self.statements.setdefault(said, len(self.statements)), *profile])

    def write(self, db: sqlite3.Connection) -> None:
        db.execute("CREATE TABLE facets (field TEXT, value TEXT, cards BLOB, PRIMARY KEY (field, value))")
        db.executemany("INSERT INTO facets VALUES (?, ?, ?)", ((*k, v.tobytes()) for k, v in self.facets.items()))
        db.execute("CREATE TABLE texts (field TEXT PRIMARY KEY, lines TEXT)")
        texts = {field: "\n".join(self.texts[field]) for field in ("name", "foreign", "text", "mana")}
        texts |= {"printings": f"[{','.join(self.printings)}]", "profiles": json.dumps(self.profiles)}
        db.executemany("INSERT INTO texts VALUES (?, ?)", texts.items())


def _facets(record: Record, faces: list[Record]) -> Iterator[tuple[str, str]]:
    if is_not_a_card(record):
        return
    yield "all", ""
    for face in faces:
        yield from (
            ("type", word.casefold()) for key in ("supertypes", "types", "subtypes") for word in face.get(key, ())
        )
        yield from ((f"stat:{name}", str(value)) for name, value in face.get("stats", {}).items())
    yield from (("card_type", word) for word in record.get("types", ()))
    colors = record.get("colors")
    lands = [LAND_COLORS[word] for word in record.get("subtypes", ()) if word in LAND_COLORS]
    for field, known in (
        ("color", colors),
        ("identity", record.get("identity", (colors and [*colors, *lands]) or lands)),
    ):
        if known is not None:
            yield field, " ".join(sorted(set(known)))
    if "cost" in record:
        yield "stat:cost", str(record["cost"])
    yield from (("keyword", word.casefold()) for word in record.get("keywords", ()))
    for printing in record.get("printings", ()):
        yield "set", printing["set"].casefold()
        yield "rarity", printing.get("rarity", "")
    yield "printings", str(len(record.get("printings", ())))
    if "inkable" in record:
        yield "is", "inkable" if record["inkable"] else "uninkable"
    if "layout" in record:
        yield "is", record["layout"].replace("modal_dfc", "mdfc")
    if record.get("layout") in ("transform", "modal_dfc"):
        yield "is", "dfc"
    rules = record.get("deck_rules", {})
    if "companion" in rules:
        yield "is", "companion"
    if "partner_groups" in rules or "partner_with" in rules:
        yield "is", "partner"


class Lines:
    """One line of text for each card, searched as a single string."""

    def __init__(self, text: str) -> None:
        self.text, self.lines = text, text.split("\n")
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.all_holding = lru_cache(500)(self._all_holding)

    def holding(self, part: str, among: int) -> int:
        """The cards of `among` whose line holds `part`. Where those are few, only their lines are read."""
        if among.bit_count() * 16 > len(self.lines):
            return self.all_holding(part) & among
        return bitmap((number for number in members(among) if part in self.lines[number]), len(self.lines))

    def numbers(self, part: str) -> Iterator[int]:
        at = self.text.find(part)
        while at >= 0:
            number = bisect_right(self.starts, at) - 1
            yield number
            at = self.text.find(part, self.starts[number + 1])

    def _all_holding(self, part: str) -> int:
        if len(part) < 3:  # Most lines hold it, and then one pass is quicker than a hop for each.
            return int("".join(["1" if part in line else "0" for line in reversed(self.lines)]), 2)
        return bitmap(self.numbers(part), len(self.lines))


class Tables:
    def __init__(self, index: CardIndex) -> None:
        self._rows = index.rows
        self.size: int = index.rows("SELECT count(*) FROM cards")[0][0]
        self.lines = lru_cache(None)(lambda field: Lines(self._text(field)))
        self.values = lru_cache(200)(self._values)
        self.cards = lru_cache(2000)(self._cards)
        self.all = self.cards("all", "")

    def _text(self, field: str) -> str:
        return str(self._rows("SELECT lines FROM texts WHERE field = ?", [field])[0][0])

    def _values(self, field: str) -> list[str]:
        return [value for (value,) in self._rows("SELECT value FROM facets WHERE field = ?", [field])]

    def _cards(self, field: str, value: str) -> int:
        rows = self._rows("SELECT cards FROM facets WHERE field = ? AND value = ?", [field, value])
        return bitmap(array("I", rows[0][0]), self.size) if rows else 0

    @cached_property
    def stats(self) -> list[str]:
        return [field[5:] for (field,) in self._rows("SELECT DISTINCT field FROM facets WHERE field LIKE 'stat:%'")]

    @cached_property
    def colors(self) -> list[str]:
        colors = {color for value in self.values("color") for color in value.split()}
        return sorted(colors, key=lambda color: ("WUBRG".find(color), color))

    @cached_property
    def common_types(self) -> list[str]:
        """The card types worth a filter of their own, the commonest first."""
        counts = {kind: self.cards("card_type", kind).bit_count() for kind in self.values("card_type")}
        return sorted((kind for kind in counts if counts[kind] * 150 > self.size), key=lambda kind: -counts[kind])

    @cached_property
    def printing_kinds(self) -> list[dict[str, Any]]:
        return list(json.loads(self._text("printings")))

    @cached_property
    def profiles(self) -> dict[tuple[int, ...], list[int]]:
        """The cards of each profile: a number for what sources said of them, then their kinds of printing."""
        profiles = defaultdict(list)
        for number, profile in enumerate(json.loads(self._text("profiles"))):
            profiles[tuple(profile)].append(number)
        return profiles
