"""One game's cards, looked up in its compiled index."""

from __future__ import annotations

import json
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property, lru_cache
from itertools import chain, filterfalse
from typing import Any, NamedTuple

from card_data.card import Card, CardSet
from card_data.errors import NotFoundError
from card_data.localization import problem
from card_data.names import Match, loose_key, name_key
from card_data.search.search_index import SearchIndex, open_search_index
from card_data.sqlite_files import SqliteFile

SEARCH_SUFFIX = ".search"
_LIKELY = 72  # Of 100. Below this, a near name is more often noise than help.
_MOST_NAME_PARTS = 6
_SHORT_NAME, _LONG_NAME = 5, 20
_MANY_MISSES = 200


class Found(NamedTuple):
    card: Card
    match: Match


class CardIndex:
    """A snapshot of a game's cards. It is safe to share between threads."""

    def __init__(self, file: SqliteFile) -> None:
        self._file, self.rows = file, file.rows
        self._cards: dict[int, Card] = {}
        self._misses = 0
        about = file.json("SELECT json FROM about")
        self.game: str = about["game"]
        self.title: str = about["title"]
        self.starter: bool = about["starter"]
        self.synced: bool = about["synced"]
        """Whether a sync or an import has brought cards, and with them rules text and printings."""
        self.complete_pools: list[str] = about["complete_pools"]
        """The card pools for which the data is complete: a card whose `pools` lacks one is proved to be out of it."""
        self.size: int = about["cards"]
        self.sources: list[dict[str, Any]] = about["sources"]
        self.as_of = date.fromisoformat(about["as_of"]) if about["as_of"] else None
        self.sets = {each["code"]: CardSet.of(each) for each in about["sets"]}
        self.empty_sets = [self.sets[code] for code in about["empty_sets"]]
        self.lookup = lru_cache(15_000)(self._lookup)
        self.suggest = lru_cache(5_000)(self._suggest)
        self.suggest_closely = lru_cache(5_000)(self._suggest_closely)

    def __iter__(self) -> Iterator[Card]:
        return (self.by_id(number) for (number,) in self.rows("SELECT id FROM cards"))

    def by_id(self, number: int) -> Card:
        if number not in self._cards:
            record = self._file.json("SELECT json FROM cards WHERE id = ?", [number])
            self._cards.setdefault(number, Card(record, self.sets))
        return self._cards[number]

    def card(self, name: str) -> Card:
        """The card with this name in any language, or an error with the nearest names."""
        if found := self.lookup(name):
            return found.card
        hint = problem("did_you_mean_card", names=near) if (near := self.suggest(name)) else ""
        raise NotFoundError("no_such_card", title=self.title, name=name[:100], hint=hint)

    def english_name(self, name: str) -> str | None:
        """The name of the card that `lookup` finds. It seldom loads the card, so it suits a whole collection."""
        query = "SELECT DISTINCT name FROM names JOIN cards ON id = card WHERE key = ? AND match < ?"
        if len(rows := self.rows(query, [_key(name), Match.BACK])) == 1:
            return str(rows[0][0])
        return found.card.name if (found := self.lookup(name)) else None

    def names_containing(self, text: str) -> list[str]:
        """The English names of the cards that have this text in a name of any language."""
        query = "SELECT name FROM cards WHERE id IN (SELECT card FROM names WHERE instr(key, ?))"
        return [name for (name,) in self.rows(query, [_key(text)])]

    def knows(self, name: str) -> bool:
        """Whether a deck card, and not just a token, has this name."""
        found = self.lookup(name)
        return found is not None and not found.card.deck_rules.not_a_card

    def sets_since(self, day: date) -> list[CardSet]:
        """The sets that came out after the card data did and by `day`, oldest first."""
        after = self.as_of or date.max
        newer = (each for each in self.sets.values() if each.legal_from and after < each.legal_from <= day)
        return sorted(newer, key=lambda each: (each.legal_from, each.code))

    def printed_as(self, set_code: str, number: str) -> Card | None:
        rows = self.rows("SELECT card FROM printings WHERE set_code = ? AND number = ?", [set_code, number])
        return self.by_id(rows[0][0]) if len(rows) == 1 else None

    def number_of(self, card: Card) -> int:
        query = "SELECT card FROM names WHERE key = ? ORDER BY match"
        return int(next(number for (number,) in self.rows(query, [name_key(card.name)]) if self.by_id(number) is card))

    @cached_property
    def search_index(self) -> SearchIndex:
        """The search index. It is compiled on first use, since a check does not need it."""
        return open_search_index(self._file.path.with_suffix(SEARCH_SUFFIX), self._records, self.sets)

    def prepare_search(self) -> SearchIndex:
        """Compile the search index now, so that the first search need not wait for it. Mend both indexes too."""
        self._file.mend()
        return self.search_index

    def _records(self) -> Iterator[dict[str, Any]]:
        self._file.mend()  # Damage must not be compiled into the search index.
        yield from (json.loads(card) for (card,) in self.rows("SELECT json FROM cards ORDER BY id"))

    @cached_property
    def benders(self) -> list[Card]:
        """The cards that bend a deck rule."""
        return [self.by_id(number) for (number,) in self.rows("SELECT id FROM cards WHERE bends")]

    def _lookup(self, name: str) -> Found | None:
        key, loose = _keys(name)
        if self._misses >= _MANY_MISSES and not self._may_have(loose):
            return self._named_twice(key)
        if rows := self.rows("SELECT match, card FROM names WHERE key = ?", [key]):
            return self._best(rows)
        self._misses += 1
        if found := self._named_twice(key):
            return found
        if loose and (found := self._best(self._loosely(loose))):
            return Found(found.card, Match.LOOSE)
        return None

    def _may_have(self, loose: str) -> bool:
        """Rule out a name without a query. In a busy server, each query costs a switch between threads."""
        hashes, wanted = self._loose_hashes, hash(loose)
        place = bisect_left(hashes, wanted)
        return place < len(hashes) and hashes[place] == wanted

    @cached_property
    def _loose_hashes(self) -> array[int]:
        """The hashes of all loose keys, in order. Loading them pays only once many names have been missed."""
        return array("q", sorted(map(hash, self._column("SELECT DISTINCT loose AS word FROM names"))))

    def _column(self, query: str, parameters: Sequence[Any] = ()) -> list[str]:
        """The keys that a query selects as `word`. As one text, they come twice as fast as row by row."""
        ((joined,),) = self.rows(f"SELECT group_concat(word, char(10)) FROM ({query})", parameters)
        return [] if joined is None else str(joined).split("\n")

    def _named_twice(self, key: str) -> Found | None:
        """The card in `X // X`, as a reversible printing has it, or in `Other name // Real name`."""
        parts = key.split("/")
        for cut in range(1, len(parts)) if len(parts) <= _MOST_NAME_PARTS else ():
            first, second = (self.lookup("/".join(half)) for half in (parts[:cut], parts[cut:]))
            if first and second and first.card is second.card:
                return min(first, second, key=lambda each: each.match)
        return None

    def _loosely(self, loose: str) -> list[tuple[int, int]]:
        return self.rows("SELECT match, card FROM names WHERE loose = ? AND match < ?", [loose, Match.BACK])

    def _best(self, rows: list[tuple[int, int]]) -> Found | None:
        """The card that a name matches best, among rows of (match, card).

        A tie gives None, unless only one is a tournament card.
        """
        if not rows:
            return None
        match = min(rows)[0]
        cards = [self.by_id(number) for number in {number for how, number in rows if how == match}]
        if match == Match.NOT_A_CARD:  # A token's name can also be a face of others. None of them can be in a deck.
            cards = [min(cards, key=lambda card: (len(card.name), card.name))]
        elif len(cards) > 1:
            cards = [card for card in cards if not card.only_for_casual_play]
        return Found(cards[0], Match(match)) if len(cards) == 1 else None

    @cached_property
    def _spellings(self) -> tuple[list[str], list[str]]:
        """The keys to suggest from: those in ASCII, and the others."""
        keys = self._column("SELECT DISTINCT key AS word FROM names WHERE match < ? ORDER BY key", [Match.NOT_A_CARD])
        return list(filter(str.isascii, keys)), list(filterfalse(str.isascii, keys))

    def _suggest_closely(self, name: str) -> tuple[str, ...]:
        """The cards of which `name` is surely a misspelling, even if it could be a card that the data lacks.

        That is one slip of the finger, two in a long name, or a name cut off at its comma.
        """
        from rapidfuzz import process
        from rapidfuzz.distance import OSA, Indel

        key = _key(name)[:150]
        slips = 0 if len(key) < _SHORT_NAME else 1 if len(key) < _LONG_NAME else 2
        choices = self._spellings[not key.isascii()]
        # A slip is at most one deletion and one insertion, and those are far quicker to count.
        roughly = process.extract(key, choices, scorer=Indel.distance, score_cutoff=2 * slips, limit=None)
        near = process.extract(key, sorted(each for each, _, _ in roughly), scorer=OSA.distance, score_cutoff=slips)
        query = "SELECT key FROM names WHERE key > ? AND key < ? AND match < ? LIMIT 30"
        keys = [each for (each,) in self.rows(query, [key + ", ", key + ",!", Match.BACK])]
        keys = keys or [each for each, distance, _ in near if distance == near[0][1]]
        return _names(sorted(chain(*map(self._cards_spelt, keys)), key=lambda card: -card.times_printed))

    def _suggest(self, name: str, least: int = _LIKELY) -> tuple[str, ...]:
        """Up to three cards whose names are near `name` or begin with it, the likeliest first."""
        from rapidfuzz import fuzz, process

        key = _key(name)[:150]
        choices = self._spellings[not key.isascii()]
        cutoff = least if key.isascii() else min(least, 60)  # Japanese names are a few characters long.
        near = process.extract(key, choices, scorer=fuzz.ratio, limit=8, score_cutoff=cutoff)
        keys = [each for each, score, _ in near if score >= near[0][1] - 8]
        if least <= _LIKELY and len(key) > 2:
            query = "SELECT key FROM names WHERE key > ? AND key < ? AND match < ? LIMIT 3"
            longer = [each for (each,) in self.rows(query, [key + " ", key + ".", Match.BACK])]
            keys = keys + longer if near and near[0][1] >= 85 else longer + keys
        closest = self.suggest_closely(name) if keys else ()
        return tuple(dict.fromkeys([*closest, *_names(chain(*map(self._cards_spelt, keys)))]))[:3]

    def _cards_spelt(self, key: str) -> list[Card]:
        rows = self.rows("SELECT card FROM names WHERE key = ? AND match < ? ORDER BY match", [key, Match.NOT_A_CARD])
        return [self.by_id(number) for (number,) in rows]


def _names(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(card.name for card in cards))[:3]


@lru_cache(4)
def _keys(name: str) -> tuple[str, str]:
    """A name's key and its loose key. An unknown name is looked for in every game in turn."""
    key = _key(name)
    return key, loose_key(key)


def _key(name: str) -> str:
    return name_key(name).encode(errors="replace").decode()  # JSON can bring half a surrogate pair; SQLite cannot.
