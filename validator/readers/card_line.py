"""Take one line of a text list apart: its count, its name, and the marks that apps put around the name.

Marks come off one at a time, and only until what is left is a card's name. So `Hazmat Suit (Used)` keeps its
brackets, and `99 Puppies` its number.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from validator.decklist import COMMANDER, MAYBEBOARD, TOKENS, Knows, Line
from validator.readers.headings import section_named

ARENA_SET_CODES = {"DAR": "DOM", "CONF": "CON"}
LONGEST_LINE = 400

_BULLET = re.compile(r"(?:[-*+>–—]\s+|[•·・●○◦▪■□◆‣⁃☐✓]\s*|[-*](?=[^\W\d]))(?:\[[ xX]\]\s+)?")
_SECTION_PREFIX = re.compile(r"([^\W\d][\w ]{1,18})(?::| [-–—] )\s*(?=\S)")
_QUOTED_LINE = re.compile(r'"(\d.*[^"])"[,;]*')
_LEADING_COUNT = re.compile(
    r"(?:[x×]\s?(?P<a>\d+)\s+|\((?P<b>\d+)x?\)\s*|(?P<c>-?\d+)(?:\.0+)?"
    r"(?:\s?[x×*]\s+|\s?×|x(?=(?-i:[A-Z]))|枚\s*|\s*[-–—:.)]\s+|:(?=\D)|\s*[,;|]\s*(?!\d{3}\b)|\s+|(?=[^\x00-\x7f]|(?-i:[A-Z][a-z]))))"
    r"(?P<rest>\S.*)",
    re.IGNORECASE,
)
_UNMARKED = re.compile(r"(?:\d+x? )?[A-Za-z][A-Za-z ,'-]*[A-Za-z]")
_JAPANESE_AND_ENGLISH = re.compile(r"(.*[^\x00-\u024f][^/\u0250-\U0010ffff]*?)\s*/\s*([\x00-\u024f’]+)")
_JAPANESE_BRACKETS = re.compile(r"[《『「]([^》』」]+)[》』」]")

Peeler = Callable[[Line, re.Match[str]], object]
_PEELERS: list[tuple[re.Pattern[str], Peeler, bool]] = []


def _peels(pattern: str, *, surely: bool = True) -> Callable[[Peeler], Peeler]:
    """Register a function that takes one kind of mark off a line.

    Unless it is `surely` a mark, it comes off only if a card's name is then left.
    """

    def register(peeler: Peeler) -> Peeler:
        _PEELERS.append((re.compile(pattern), peeler, surely))
        return peeler

    return register


def _set_printing(line: Line, code: str | None, number: str | None = None) -> None:
    if code:
        line.set_code = ARENA_SET_CODES.get(code.upper(), code.upper())
        line.collector_number = number or None


def _set_section(line: Line, word: str) -> bool:
    section = section_named(word)
    if section and section != TOKENS:  # As a category, "Tokens" holds the real cards that make them.
        line.section = section
    return section is not None and section != TOKENS


@_peels(r'^"(.+)"$|^\[\[(.+)\]\]$|^\*\*(.+)\*\*$')
def _wrapping(line: Line, found: re.Match[str]) -> None:
    line.name = next(filter(None, found.groups())).replace('""', '"')


@_peels(r"(\+?)\|(\w{0,8})(?:\|\[?([^|\]]*)\]?)?(?:\|.*)?$")
def _forge_printing(line: Line, found: re.Match[str]) -> None:
    line.foil |= bool(found[1])
    _set_printing(line, found[2], found[3] if "|[" in found[0] else None)  # A bare number picks only the art.


@_peels(r"\s\^[^^]*\^$|\s[$€£]\s?\d[\d.,]*$|\s<[^<>]*>$|\s//\s?(?:[a-z].*|[A-Z][a-z]+ [a-z]{4}[^A-Z]*)$|[,;]+$")
def _label_price_or_comment(line: Line, found: re.Match[str]) -> None:
    """Drop a label, a price or a comment. None of them bears on the deck."""


@_peels(
    r"\s?\((\w{1,6})(?:-([A-Za-z]\w{0,3})-|-|\s?#\s?|(?<=[A-Z0-9]) )(\d{1,4}[A-Za-z★]?)(?:[-/]([A-Za-z]\w{0,3}))?\)$"
)
def _set_and_number(line: Line, found: re.Match[str]) -> None:
    """Take a Lorcana printing: `(1-128)`, the promo `(3-P1-27)`, or `(TFC #128)`.

    The card data writes that promo `27/P1`.
    """
    promo = found[2] or found[4]
    _set_printing(line, found[1], f"{found[3]}/{promo.upper()}" if promo else found[3])


@_peels(r"\s#(?![0-9a-fA-F]{6}\^)(.*)$")
def _tags(line: Line, found: re.Match[str]) -> None:
    for tag in (each.strip() for each in found[1].split("#")):
        if not (tag.startswith("!") and tag[1:].lower() in ("commander", "companion") and _set_section(line, tag[1:])):
            line.tags += (tag,) if tag else ()


@_peels(r"\s\*([A-Za-z][\w:-]{0,15})\*$|\s\((F|E|[Ff]oil)\)$|\s?\*$")
def _star(line: Line, found: re.Match[str]) -> None:
    mark = (found[1] or found[2] or "").upper()
    line.foil |= mark in ("F", "E", "FOIL")
    _set_section(line, mark)


@_peels(r"^\[([\w ]{0,12})(?:[:#]([^\]]*))?\]\s*|\s*[\[{](?!SB\])([A-Z0-9_]{2,6})(?:[:#]([^\]]*))?[\]}](?: (\d\w*))?$")
def _set_in_brackets(line: Line, found: re.Match[str]) -> None:
    _set_printing(line, found[1] or found[3], found[2] or found[4] or found[5])


@_peels(r"\s\[([^\[\]]*)\]$")
def _categories(line: Line, found: re.Match[str]) -> None:
    names = [re.sub(r"\{\w*\}", "", each).strip() for each in found[1].split(",")]
    if "{nodeck}" in found[1].lower():
        line.section = MAYBEBOARD
    elif not _set_section(line, names[0]) and "commander{top}" in found[1].lower():
        line.section = COMMANDER
    line.tags += tuple(name for name in names if name and section_named(name) in (None, TOKENS))


def _trailing_count(line: Line, found: re.Match[str]) -> bool:
    if line.counted:
        return False
    line.count, line.counted = _number(next(filter(None, found.groups()))), True
    return True


_peels(r"(?:\s[xX*]|\s?×|(?<=[^\x00-\x7f])[xX*])\s?(\d+)枚?$|\s(\d+)[xX]$|\s?(\d+)\s?枚$|\s\([xX](\d+)\)$|\t+(\d+)$")(
    _trailing_count
)
_peels(r"\s*\((\d+)\)$|(?:\s*[,;:=|]\s*|\s[-–—]\s|\s+)(\d+)$", surely=False)(_trailing_count)


@_peels(r"\s?\((\w{0,6})(?::(\w+))?\)(?:\s+([\w★†*/-]*[\d★][\w★†*/-]*))?$")
def _set_in_parentheses(line: Line, found: re.Match[str]) -> bool:
    if not line.counted and found[1].isdigit() and not found[3]:
        return False  # Perhaps a count, after a misspelt name.
    if not _set_section(line, found[1]):
        _set_printing(line, found[1], found[2] or found[3])
    return True


@_peels(r"\s\(([^()]*)\)$", surely=False)
def _remark(line: Line, found: re.Match[str]) -> bool:
    return _set_section(line, found[1]) or not any(character.isdigit() for character in found[1][:2])


def _number(digits: str) -> int:
    return int(digits[:15])


def parse(text: str, number: int, section: str, knows: Knows) -> Line:
    """The reading of `text` that names a known card, or else the likeliest one."""
    is_one_word = text.isascii() and text.isalpha()  # Such as a heading. It has no count and no marks.
    if is_one_word or len(text) > LONGEST_LINE:
        return Line(number, 1, text, section, counted=False)
    if quoted := _QUOTED_LINE.fullmatch(text):
        text = quoted[1].replace('""', '"')
    if (bullet := _BULLET.match(text)) and bullet.end() < len(text):
        text = text[bullet.end() :]
    if (prefix := _SECTION_PREFIX.match(text)) and (named := section_named(prefix[1])) and not knows(text):
        text, section = text[prefix.end() :], named
    readings = [Line(number, 1, text, section, counted=False)]
    if found := _LEADING_COUNT.fullmatch(text):
        readings.insert(0, Line(number, _number(found["a"] or found["b"] or found["c"]), found["rest"], section))
    readings = [_peeled(each, knows) for each in readings]
    return next((each for each in readings if knows(each.name)), readings[0])


def _peeled(line: Line, knows: Knows) -> Line:
    for _ in range(12):
        if knows(line.name) or (peeled := _peel_one(line, knows)) is None:
            break
        line = peeled
    if not line.name.isascii() and not knows(line.name):
        line.name = _from_japanese_style(line.name, knows)
    return line


def _peel_one(line: Line, knows: Knows) -> Line | None:
    for pattern, peeler, surely in () if _UNMARKED.fullmatch(line.name) else _PEELERS:
        if found := pattern.search(line.name):
            rest = replace(line, name=(line.name[: found.start()] + line.name[found.end() :]).strip())
            if peeler(rest, found) is not False and rest.name and (surely or knows(_peeled(rest, knows).name)):
                return rest
    return None


def _from_japanese_style(text: str, knows: Knows) -> str:
    """Take the name out of Japanese brackets, trying the English one first.

    The forms are `《稲妻/Lightning Bolt》`, `《火+氷/Fire+Ice》` and `《火/Fire》+《氷/Ice》`.
    """
    parts = _JAPANESE_BRACKETS.findall(text)
    if re.search(r"\w", _JAPANESE_BRACKETS.sub("", text)) and parts:
        return text
    pairs = [_JAPANESE_AND_ENGLISH.fullmatch(part) for part in parts or [text]]
    names = [" // ".join(parts or [text])]
    if all(pairs):
        names = [" // ".join(pair[side] for pair in pairs if pair) for side in (2, 1)]
    spellings = [each for name in names for each in (name, name.replace("+", " // "), re.sub(r"\(\w+\)$", "", name))]
    return next(filter(knows, spellings), names[0])
