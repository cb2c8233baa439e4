"""Keywords and keyword actions. Those that card_data/abilities/mtg/keywords/ defines are read by their parameters."""

import re
from functools import cache

from card_data.abilities.mtg.definitions import definitions
from card_data.abilities.mtg.words import KEYWORDS, PROTECTION
from card_data.importers.magic_abilities.amounts import amount
from card_data.importers.magic_abilities.costs import cost_of
from card_data.importers.magic_abilities.grammar import (
    THIS,
    Data,
    Reading,
    UnreadError,
    attempt,
    given,
    listed,
    require,
    whole,
)
from card_data.importers.magic_abilities.kinds import kind_of, type_word
from card_data.importers.magic_abilities.nouns import by, doer
from card_data.importers.magic_abilities.phrases import clause, counted, granted, keyword, line, things
from card_data.magic_types import COLORS

_FIRST_KEYWORDS = frozenset(KEYWORDS) - {"improvise", "infect", "wither", "split second"}
"""Version 1 of the rules knows these. Any other is an ability by itself, so that version 1 keeps these beside it."""
_MAKE_A_CREATURE = ("manifest", "manifest dread", "cloak", "amass", "populate", "incubate")
_PARAMETERS = {
    "word": r" (?:(?:for|from|onto|with) )?(?:an? )?(?P<word>[\w'-]+)",
    "to": r" (?:(?:for|from|onto|with) )?(?:an? )?(?P<to>[^{—]+?)",
    "amount": r" (?P<amount>\d\d?|\{\d\d?\})",
    "cost": r"(?: |—| — )(?P<cost>.+?)\.?",
    "abilities": r" ?— ?(?P<abilities>.+)",
}
_AT_MAX_SPEED: Data = {"cards": {"pick": "you"}, "mark": "Speed", "at_least": 4}


@cache
def parameters(section: str, name: str) -> frozenset[str]:
    return frozenset(re.findall(r"\$([a-z]+)", repr(definitions(section)[name])))


def is_plain_keyword(word: str) -> bool:
    return word in KEYWORDS or (word in definitions("keywords") and not parameters("keywords", word))


def keywords_in(reading: Reading, text: str) -> tuple[list[str], list[Data]]:
    """A list of keywords, as the words of a `keywords` list and the abilities that need more than a word."""
    words: list[str] = []
    abilities: list[Data] = []
    for each in [text] if "—" in text and "," not in text.partition("—")[0] else _items(text):
        if (word := attempt(reading, _word, each)) and word not in words:
            words.append(word)
        elif found := re.fullmatch(r"protection from (.+)", each):
            abilities.append({"when": "protection", "subject": _protected_from(reading, found[1])})
        else:
            abilities += keyword(reading, each)
    return words, abilities


def _items(text: str) -> list[str]:
    items: list[str] = []
    for each in listed(text.replace("; ", ", ")):
        items.append(f"{items[-1].partition(' ')[0]} {each}" if each.startswith("from ") and items else each)
    return items


def printed_keywords(reading: Reading, text: str) -> list[Data]:
    words, abilities = keywords_in(reading, text)
    first = [word for word in words if word in _FIRST_KEYWORDS or word.startswith((PROTECTION, "ward "))]
    later = [
        {"when": "always", "keywords": [word]} if word in KEYWORDS else {"when": "keyword", "keyword": word}
        for word in words
        if word not in first
    ]
    return [{"when": "always", "keywords": first}] * bool(first) + later + abilities


def _word(reading: Reading, text: str) -> str:
    if found := re.fullmatch(r"protection from (\w+)", text):
        return PROTECTION + (found[1] if found[1] in ("everything", "named") else type_word(found[1]))
    if found := re.fullmatch(r"ward \{(\d\d?)\}", text):
        return f"ward {found[1]}"
    require(is_plain_keyword(text))
    return text


def _protected_from(reading: Reading, text: str) -> Data:
    if text in ("all colors", "each color"):
        return {"any_types": list(COLORS.values())}
    if text in ("the chosen color", "the chosen type"):
        return {"types": ["named"]}
    kind = kind_of(reading, text)
    require(kind.keys() <= {"types", "any_types", "not_types"})
    return kind


@cache
def _keyword_patterns() -> list[tuple[str, re.Pattern[str]]]:
    return [
        (name, re.compile(re.escape(name) + "".join(part for key, part in _PARAMETERS.items() if key in wanted)))
        for name in sorted(definitions("keywords"), key=len, reverse=True)
        for wanted in [parameters("keywords", name)]
    ]


def defined_keyword(reading: Reading, text: str) -> list[Data]:
    for name, pattern in _keyword_patterns():
        found = text.startswith(name) and pattern.fullmatch(text)
        if found and (values := attempt(reading, _values, found.groupdict())) is not None:
            if name == "max speed" and all(each["when"] == "always" and "zone" in each for each in values["abilities"]):
                # Outside the battlefield, only a printed static ability works.
                return [each | {"if": [*each.get("if", ()), _AT_MAX_SPEED]} for each in values["abilities"]]
            return [{"when": "keyword", "keyword": name, **values}]
    raise UnreadError


def _values(reading: Reading, words: dict[str, str]) -> Data:
    values: Data = {}
    if "word" in words:
        values["word"] = type_word(words["word"])
    if "to" in words:
        values["to"] = kind_of(reading, words["to"])
    if "amount" in words:
        values["amount"] = whole(words["amount"].strip("{}"))
    if "cost" in words:
        values["cost"] = cost_of(reading, words["cost"])
    if "abilities" in words:
        text = re.sub(r"«(\d+)»", lambda quote: f"'{reading.quotes[int(quote[1])]}'", words["abilities"])
        values["abilities"] = granted(reading, text)
    return values


@cache
def _action_patterns() -> list[tuple[str, str, re.Pattern[str]]]:
    patterns = []
    for name in sorted(definitions("actions"), key=len, reverse=True):
        verb, space, rest = name.partition(" ")
        wanted = parameters("actions", name)
        word = r" (?:an? )?(?P<word>[\w'-]+)" * ("word" in wanted)
        to = r"(?: (?P<to>.+?))??" * ("to" in wanted)
        times = r"(?: (?P<amount>\d\d?|x|twice|\w+ times|that many times))?"
        pattern = rf"(?:(?P<subject>.+?) )?{re.escape(verb)}(?P<s>e?s)?{re.escape(space + rest)}{word}{to}{times}"
        patterns.append((name, verb, re.compile(pattern)))
    return patterns


@clause.rule(r"(.+)")
def _keyword_action(reading: Reading, text: str) -> list[Data]:
    """Such as "amass Orcs 1", "goad target creature" or "it explores"."""
    for name, verb, pattern in _action_patterns():
        found = verb in text and pattern.fullmatch(text)
        if found and (effects := attempt(reading, _action, name, found.groupdict())):
            return effects
    raise UnreadError


def _action(reading: Reading, name: str, words: dict[str, str]) -> list[Data]:
    require(name != "investigate" or words["amount"] or words["subject"])  # Version 1 knows it only as a Clue.
    require(reading.is_paying or name not in ("collect evidence", "behold"))
    wanted, subject, size = parameters("actions", name), words["subject"], words["amount"]
    effect: Data = {"effect": "keyword", "keyword": name} | given(word=words.get("word") and type_word(words["word"]))
    if "to" in wanted and subject and not words["to"] and (cards := attempt(reading, things, subject)):
        is_the_exiled_card = name == "become plotted" and cards == THIS and subject == "it"
        effect["to"] = reading.known_as.get("exiled", cards) if is_the_exiled_card else cards
    else:
        effect |= by(doer(reading, subject, words["s"]))
        if words.get("to"):
            effect["to"] = things(reading, words["to"])
        elif implied := definitions("implied_targets").get(name):
            effect["to"] = reading.name(reading.target(implied), *map(str.lower, implied["types"]))
    require(effect.get("to", THIS)["pick"] != "chosen")
    if name in _MAKE_A_CREATURE:
        reading.forget()
        reading.known_as = {}
    elif "to" not in effect and reading.it != THIS:
        reading.forget()  # A pronoun could mean what the action found.
    if name in ("manifest", "cloak") and effect["to"]["pick"] == "top" and "count" in effect["to"]:
        require(not size and "of" in effect["to"])  # The cards enter one at a time (CR 701.40e).
        one = {key: value for key, value in effect["to"].items() if key not in ("count", "as")}
        return [{"effect": "for_each", "amount": effect["to"]["count"], "do": [effect | {"to": one}]}]
    if not size:
        return [effect]
    number = 2 if size == "twice" else amount(reading, size.removesuffix(" times"))
    if "amount" in wanted and not size.endswith(("twice", "times")):
        return [effect | {"amount": number}]
    require(size.endswith(("twice", "times")))
    return [{"effect": "for_each", "amount": number, "do": [effect]}]


@line.rule(r"(?:~ has )?([a-z]+) x, where x is (.+?)\.?")
def _of_a_counted_size(reading: Reading, name: str, meaning: str) -> list[Data]:
    require(name in ("annihilator", "bushido", "firebending", "mobilize"))  # These count it as they resolve.
    reading.name(THIS)
    return [{"when": "keyword", "keyword": name, "amount": counted(reading, meaning)}]
