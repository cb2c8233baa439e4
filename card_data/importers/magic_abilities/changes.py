"""What permanents get, gain, lose or become, as the fields of a `pump`."""

import re
from typing import Any

from card_data.importers.magic_abilities.amounts import amount, scaled, times
from card_data.importers.magic_abilities.grammar import Data, Grammar, Reading, given, listed, require
from card_data.importers.magic_abilities.keywords import is_plain_keyword, keywords_in
from card_data.importers.magic_abilities.kinds import type_word
from card_data.importers.magic_abilities.phrases import counted, granted
from card_data.magic_types import COLORS, CREATURE_TYPES, OTHER_SUBTYPES, SUPERTYPES

change: Grammar[Data] = Grammar()

_RESTRICTIONS = {
    r"can't block": ["cannot_block"],
    r"can't attack": ["cannot_attack"],
    r"can't attack or block": ["cannot_attack", "cannot_block"],
    r"can't be blocked": ["unblockable"],
    r"can block only creatures with flying": ["blocks_only_flyers"],
    r"attacks?(?: each combat)? if able": ["must_attack"],
    r"(?:doesn't|don't) untap during (?:your|its controller's|their controllers') untap steps?": ["cannot_untap"],
    r"(?:its|their) activated abilities can't be activated": ["cannot_activate"],
    r"can attack as though (?:it|they) didn't have defender": ["ignores_defender"],
    r"(?:is|are) every creature type": ["changeling"],
}
_LAND_TYPES = {"Plains", "Island", "Swamp", "Mountain", "Forest"}
_STILL = (
    r"( that's still an? \w+| that are still lands| in addition to (?:its|their|his"
    r"|her) other (?:creature |land |colors and )?types)?"
)

change.fixed({pattern: {"keywords": words} for pattern, words in _RESTRICTIONS.items()})
change.fixed(
    {
        r"loses? all (?:other )?abilities": {"lose_abilities": True},
        r"(?:is|are|becomes?) all colors": {"colors": list(COLORS.values())},
        r"(?:is|are|becomes?) colorless": {"colors": []},
        r"(?:is|are|becomes?) the chosen color": {"colors": ["named"]},
        r"(?:is|are|becomes?) the chosen type": {"only_types": ["named"]},
        r"(?:is|are) the chosen type in addition to (?:its|their) other types": {"types": ["named"]},
        r"isn't legendary|(?:is|are) not legendary|aren't legendary": {"lose_types": ["Legendary"]},
        r"(?:is|are) legendary": {"types": ["Legendary"]},
        r"isn't a creature": {"lose_types": ["Creature"]},
    }
)


@change.rule(r"gets? (?:an additional )?([+-])(\d+|x)/([+-])(\d+|x)(?: for each (.+))?")
def _gets(reading: Reading, *words: Any) -> Data:
    targets = reading.targets
    power, toughness = (
        times(scaled(reading, size, words[4]), int(f"{sign}1")) for sign, size in (words[:2], words[2:4])
    )
    require(reading.targets == targets)
    return given(power=power, toughness=toughness)


@change.rule(r"(?:has|have) base power and toughness (\d\d?|x)/(\d\d?|x)")
def _base_size(reading: Reading, power: str, toughness: str) -> Data:
    return {"base_power": amount(reading, power), "base_toughness": amount(reading, toughness)}


@change.rule(r"(?:has|have) base (power|toughness) (\d\d?)")
def _base_stat(reading: Reading, stat: str, size: str) -> Data:
    return {f"base_{stat}": int(size)}


@change.rule(r"(?:gains?|has|have) (.+)")
def gains(reading: Reading, text: str) -> Data:
    quotes = re.findall(r"«(\d+)»", text)
    words = re.sub(r"(?:,? and |, )?«\d+»", "", text).replace("all creature types", "changeling")
    words = words.replace("protection from the chosen color", "protection from named")  # The giver chose it.
    words = words.removeprefix(" and ").removeprefix(", ")
    abilities = [ability for number in quotes for ability in granted(reading, reading.quotes[int(number)])]
    plain, others = keywords_in(reading, words) if words else ([], [])
    return given(keywords=plain, abilities=others + abilities)


@change.rule(r"loses? (.+)")
def _loses(reading: Reading, text: str) -> Data:
    require(all(map(is_plain_keyword, listed(text))))
    return {"lose_keywords": listed(text)}


def type_line(text: str) -> list[str]:
    types = [type_word(word) for words in listed(text) for word in words.split() if word != "colorless"]
    require(all(not word.islower() or word in COLORS.values() for word in types))
    return types


@change.rule(
    rf"(?:becomes?|is|are) (?:an? )?(legendary )?(?:(\d\d?|x)/(\d\d?|x) ?)?([a-z -]*?)(?: with (.+?))?{_STILL}"
)
def _becomes(reading: Reading, legendary: str, power: str, toughness: str, kind: str, extras: str, still: str) -> Data:
    types = ["Legendary"] * bool(legendary) + (type_line(kind) if kind else [])
    colors, others = [word for word in types if word.islower()], [word for word in types if not word.islower()]
    result = _base_size(reading, power, toughness) if power else {}
    if extras and (found := re.fullmatch(r"base power and toughness (\w+)/(\w+)(?:,? and (.+)|, (.+))?", extras)):
        result, extras = _base_size(reading, found[1], found[2]), found[3] or found[4]
    elif extras and (found := re.fullmatch(r"power and toughness each equal to (.+)", extras)):
        require("its " not in found[1])
        result, extras = dict.fromkeys(("base_power", "base_toughness"), counted(reading, found[1])), ""
    result |= gains(reading, extras) if extras else {}
    require(result or types or "colorless" in kind)
    if still and "colors" in still:
        return result | given(types=types)
    result |= {"colors": colors} if colors or "colorless" in kind else {}
    if still or {"Artifact", "Creature"} <= set(others):  # CR 205.1b
        only = [word for word in others if not still and word in CREATURE_TYPES]
        return result | given(types=[word for word in others if word not in only], only_types=only)
    require(not set(others) & (OTHER_SUBTYPES - _LAND_TYPES))
    added = [word for word in others if word in SUPERTYPES]
    return result | given(only_types=[word for word in others if word not in added], types=added)


def combined(changes: list[Data]) -> Data:
    """Several changes as one `pump`."""
    result: Data = {}
    for each in changes:
        require(each.keys() & result.keys() <= {"keywords", "abilities", "types"})
        result |= {key: result[key] + value if key in result else value for key, value in each.items()}
    return result
