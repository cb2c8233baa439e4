"""Kinds of card, such as "nonblack creature you control with power 2 or less", as filters."""

import re

from card_data.importers.magic_abilities.grammar import (
    OPPONENT,
    YOU,
    Data,
    Grammar,
    Reading,
    at_some_joint,
    attempt,
    given,
    known,
    listed,
    matched,
    require,
    without,
)
from card_data.importers.magic_abilities.phrases import players
from card_data.magic_types import CARD_TYPES, COLORS, CREATURE_TYPES, OTHER_SUBTYPES, SUPERTYPES

_STATES = (
    "attacking", "blocking", "blocked", "tapped", "untapped", "token", "colorless", "monocolored", "multicolored",
    "permanent", "commander", "equipped", "enchanted", "modified", "historic", "outlaw",
)  # fmt: skip
_TYPES = CARD_TYPES | SUPERTYPES | CREATURE_TYPES | OTHER_SUBTYPES
_WORDS = {word.lower(): word for word in (*_TYPES, *COLORS.values(), *_STATES)} | {"face-down": "face_down"}
_PLURALS = (("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"), ("ice", "ouse"), ("men", "man"), ("i", "us"), ("en", ""))
_NOUNS = CARD_TYPES | CREATURE_TYPES | OTHER_SUBTYPES | {"permanent", "token", "commander", "outlaw"}
_QUALIFIER = (
    r" (?=(?:with|without|you|you've|an|your|target|that|that's|they|defending|enchanted|in|from|on|named|of|other"
    r"|attached|attacking|exiled|its|the|each|a|except|dealt|\w+ this way)\b)"
)
_CONTROLLED = r"(?!with|that (?!player))[\w' ]+ controls?"
_OF_THE_LAST_KIND_ONLY = (
    r"(.*(?:artifact|enchantment|land|planeswalker|battle)s?),? (?:or|and|and/or) (creatures?)( cards?)?"
    r"( with(?:out)? (?!mana value|counters|an? \S+ counter).+)"
)
"""In "artifact or creature with reach", it is only the creature that needs reach."""
_PLANESWALKERS = (
    "ajani", "angrath", "ashiok", "basri", "bolas", "chandra", "domri", "dovin", "elspeth", "garruk", "gideon",
    "huatli", "jace", "liliana", "nissa", "oko", "ral", "rowan", "sarkhan", "sorin", "teferi", "tezzeret", "ugin",
    "vivien", "vraska",
)  # fmt: skip
_ABILITIES: dict[str, Data] = {
    "activated ability": {"zone": "abilities", "types": ["activated"]},
    "triggered ability": {"zone": "abilities", "types": ["triggered"]},
    "activated or triggered ability": {"zone": "abilities"},
    "spell or ability": {"zones": ["stack", "abilities"]},
    "spell or permanent": {"zones": ["stack", "play"]},
}

qualifier: Grammar[Data] = Grammar()
"""Words that follow a noun and narrow it down."""


def type_word(word: str) -> str:
    singulars = (word.removesuffix(end) + start for end, start in _PLURALS if word.endswith(end))
    return known(_WORDS.get(word) or next(filter(None, map(_WORDS.get, singulars)), None))


def holder(player: Data) -> str | Data:
    """A player, as the `of` of a filter or the `whose` of an event."""
    return str(player["pick"]) if player in (YOU, OPPONENT) else player


def narrowed(kind: Data, more: Data) -> Data:
    lists = {key: kind[key] + more[key] for key in ("types", "not_types", "if") if key in kind and key in more}
    require(all(kind[key] == more[key] for key in kind.keys() & more.keys() - lists.keys()))
    return kind | more | lists


def kind_of(reading: Reading, text: str, **place: str | Data) -> Data:
    """A filter. A card must be somewhere: the text or `place` says where."""
    if " with" in text and (found := re.fullmatch(_OF_THE_LAST_KIND_ONLY, text)):
        return _with_last_kind_apart(reading, place, *found.groups())
    if (kind := attempt(reading, _described, text, "", place)) is not None:
        return kind
    return at_some_joint(reading, text, _QUALIFIER, lambda _, noun, rest: _described(reading, noun, rest, place))


def anywhere(reading: Reading, text: str) -> Data:
    """A filter for an event's card, or for one that is already known, whatever its zone."""
    kind = attempt(reading, kind_of, text)
    if kind is None:
        return narrowed(without(kind_of(reading, text, zone="discard"), "zone"), {"not_types": ["token"]})
    require(kind.get("zone", "stack") == "stack")
    return narrowed(kind, {"types": ["spell"]}) if "zone" in kind else kind


def _with_last_kind_apart(reading: Reading, place: Data, others: str, last: str, card: str | None, rest: str) -> Data:
    kinds = [{"types": [type_word(each)]} for each in listed(others)]
    whole = kind_of(reading, f"{last}{card or ''}{rest}", **place)
    shared = {key: whole[key] for key in ("zone", "of") if key in whole}
    return shared | {"any_of": [*kinds, without(whole, *shared)]}


def _described(reading: Reading, noun: str, qualifiers: str, place: Data) -> Data:
    another, noun = matched(r"((?:an)?other )?(.+)", noun)
    require(
        not (qualifiers.startswith("with") and re.search(r"(?:card|spell)s?,? (?:and/)?or |or an? ", noun))
    )  # It is the last one's.
    if another and (found := re.fullmatch(r"(\w+) or an? (\w+)", noun)):  # Only the first must be another.
        kinds = [described_by(found[1], None) | {"another": True}, described_by(found[2], None)]
        return narrowed(narrowed({"any_of": kinds}, place), _qualifiers(reading, qualifiers))
    words, sort = matched(r"(.*?) ?\b(card|spell|source)s?|(.*)", noun)[:2]
    kind = _ABILITIES.get(noun) or described_by(noun if words is None else words, sort)
    kind = narrowed(narrowed(kind, place), _qualifiers(reading, qualifiers)) | given(another=bool(another))
    if sort == "spell":
        origin = kind.get("zone", "stack")
        kind |= {"zone": "stack"} | given(cast_from=origin != "stack" and [origin]) | owner_of_origin(qualifiers)
    elif noun not in _ABILITIES:
        require("among" in kind or bool(kind.keys() & {"zone", "zones"}) == (sort == "card"))
    if not sort and "permanent" in kind.get("types", ()):
        kind = without(kind, "types") | given(types=[word for word in kind["types"] if word != "permanent"])
    return kind


def owner_of_origin(text: str) -> Data:
    """A spell that was cast from one of your zones is your own card, whoever controls it."""
    return given(owned_by=re.search(r"from your (?:graveyard|hand|library)", text) and YOU)


def _qualifiers(reading: Reading, text: str) -> Data:
    if not text:
        return {}
    if (one := attempt(reading, qualifier, text)) is not None:
        return one
    return at_some_joint(reading, text, _QUALIFIER, _two_qualifiers)


def _two_qualifiers(reading: Reading, first: str, rest: str) -> Data:
    kind = narrowed(qualifier(reading, first), _qualifiers(reading, rest))
    require(not (re.fullmatch(_CONTROLLED, first) and kind.keys() & {"zone", "zones"}))  # Nobody controls a card.
    return kind


def described_by(text: str, sort: str | None) -> Data:
    """The adjectives and nouns, which may hold a list of alternatives."""
    require(text or sort)
    require(not re.search(r"and/or an? ", text))  # That is one of each, and not one of either.
    if (found := re.fullmatch(r"([a-z]+) planeswalkers?", text)) and found[1] in _PLANESWALKERS:
        return {"types": [found[1].title(), "Planeswalker"]}
    text = re.sub(r"(non[\w-]+),(?= non| \w+$)", r"\1", text)
    parts = [part.split() for part in listed(re.sub(r"(?<=or )an? |(?<=, )an? ", "", text), "or|and/or|and")]
    if len(parts) == 1:
        return _all_of(parts[0])
    require(all(parts))
    if sort and any(part[-1].removesuffix("s") == sort for part in parts):
        require(all(part[-1].removesuffix("s") == sort for part in parts[:-1]))
        return _any_of([*(part[:-1] for part in parts[:-1]), parts[-1]])
    first, *middle, last = parts
    is_one_phrase = last[1:] == ["creature"] and {_WORDS.get(first[-1]), _WORDS.get(last[0])} <= CREATURE_TYPES
    if not (middle or is_one_phrase) and len(first) > 1 and len(last) > 1 and type_word(first[-1]) in _NOUNS:
        return _any_of(parts)
    require(all(len(part) == 1 for part in middle))
    before, choices, after = first[:-1], [first[-1], *(part[0] for part in parts[1:])], last[1:]
    if after and not before and type_word(first[0]) in CARD_TYPES:
        require(not all(_WORDS.get(word) in CARD_TYPES for word in last))
        return _any_of(parts)
    types = list(map(type_word, choices))
    of_one_sort = set(types) <= CARD_TYPES | {"Vehicle", "Spacecraft"} or set(types) <= CREATURE_TYPES
    require(before in ([], ["basic"]) or (of_one_sort and all(map(_is_adjective, before))))
    require(not after or not (CARD_TYPES | SUPERTYPES) & set(types))
    require(not after or len({word.islower() for word in types}) == 1)
    return {"any_types": types} | _all_of(before + after)


def _is_adjective(word: str) -> bool:
    return word.startswith("non") or type_word(word) not in _NOUNS | {"attacking", "blocking"}


def _all_of(words: list[str]) -> Data:
    words = [each for word in words for each in (("attacking", "nonblocked") if word == "unblocked" else (word,))]
    types = [type_word(word) for word in words if not word.startswith("non")]
    return given(types=types, not_types=[type_word(w[3:].lstrip("-")) for w in words if w.startswith("non")])


def _any_of(parts: list[list[str]]) -> Data:
    require(all(parts))
    if all(len(part) == 1 and not part[0].startswith("non") for part in parts):
        return {"any_types": [type_word(part[0]) for part in parts]}
    return {"any_of": list(map(_all_of, parts))}


def possessor(reading: Reading, whose: str) -> Data:
    """The player of "your", "their" or "target player's"."""
    return players(reading, {"your": "you", "their": "they"}.get(whose, whose.removesuffix("'s")))
