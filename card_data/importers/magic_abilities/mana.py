"""Clauses that add mana, and the limits on spending it."""

import re
from itertools import combinations_with_replacement

from card_data.importers.magic_abilities.amounts import amount
from card_data.importers.magic_abilities.grammar import (
    Data,
    Effects,
    Grammar,
    Reading,
    does,
    given,
    listed,
    require,
    whole,
    without,
)
from card_data.importers.magic_abilities.kinds import anywhere, kind_of, narrowed
from card_data.importers.magic_abilities.nouns import by, doer
from card_data.importers.magic_abilities.phrases import clause

_mana: Grammar[Data] = Grammar()
_ANY_COLOR: Data = {"makes": list("WUBRG")}
_ANY_TYPE: Data = {"makes": list("WUBRGC")}
_mana.fixed(
    {
        r"one mana of any color in your commander's color identity": _ANY_COLOR | {"among": "identity"},
        r"one mana of (?:the chosen|that) color": _ANY_COLOR | {"among": "named"},
        r"one mana of any color that a land an opponent controls could produce": _ANY_COLOR
        | {"among": "opposing_lands"},
        r"one mana of any color that a land you control could produce": _ANY_COLOR | {"among": "own_lands"},
        r"one mana of any type that a land you control could produce": _ANY_TYPE | {"among": "own_lands"},
        r"one mana of any type that (?:land|permanent) produced": _ANY_TYPE | {"among": "that"},
        r"two mana in any combination of colors": {
            "makes": list(map("".join, combinations_with_replacement("WUBRG", 2)))
        },
    }
)


@clause.rule(r"<who>add(s)? (?:an additional )?(.+)")
def _add_mana(reading: Reading, who: str | None, s: str | None, mana: str) -> Effects:
    return does("add_mana", **by(doer(reading, who, s)), **_mana(reading, mana))


@_mana.rule(r"(one|two|three|four) mana of any (?:one )?color")
def _any_color(reading: Reading, count: str) -> Data:
    return {"makes": [color * whole(count) for color in "WUBRG"]}


@_mana.rule(r"((?:(?:\{[wubrgc]\}){1,10}(?:,? or |, )?)+)")
def _symbols(reading: Reading, options: str) -> Data:
    return {"makes": [re.sub(r"\W", "", each).upper() for each in listed(options, "or")]}


@_mana.rule(r"<n> (?:mana of any one color|(\{[wubrgc]\}))")
def _so_much(reading: Reading, count: str, symbol: str | None) -> Data:
    return (_symbols(reading, symbol) if symbol else _ANY_COLOR) | {"amount": amount(reading, count)}


@_mana.rule(r"<n> mana in any combination of (.+)")
def _combination(reading: Reading, count: str, colors: str) -> Data:
    kinds = _ANY_COLOR if colors == "colors" else _mana(reading, colors.replace("and/or", "or"))
    return kinds | {"amount": amount(reading, count), "any_combination": True}


@_mana.rule(r"one mana of any color among (.+)")
def _color_among(reading: Reading, kind: str) -> Data:
    return _ANY_COLOR | {"among": kind_of(reading, kind)}


def spending_limit(reading: Reading, text: str) -> Data:
    """What follows "spend this mana only to"."""
    if found := re.fullmatch(r"activate (?:abilities|an ability)(?: of (?:an? )?(.+?)( sources?)?)?", text):
        sources = anywhere(reading, found[1]) if found[1] else {}
        if found[1] and not found[2]:  # Without "source", it means permanents (CR 109.2).
            sources = narrowed(sources, {"types": ["on_battlefield"]})
        return {"only": sources, "abilities_only": True}
    require(text.startswith("cast "))
    text, uncounterable = re.subn(r", and that spell can't be countered$", "", re.sub(r"^cast (?:an? )?", "", text))
    kind, *users = re.split(r" or (?:to )?activate (?:abilities|an ability) of (?:an? )?", text)
    spells = kind_of(reading, kind)
    require("cast_from" not in spells)
    require(all(kind_of(reading, re.sub(" sources?", "", each)) == without(spells, "zone") for each in users))
    if users and " source" not in users[0]:
        spells = narrowed(spells, {"any_of": [{"any_types": ["spell", "on_battlefield"]}]})
    return given(only=spells, or_abilities=bool(users), uncounterable=bool(uncounterable))
