"""Read the deck JSON of Scryfall, Moxfield, Archidekt, Deckstats and MTGJSON. Its keys tell which app wrote it."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from validator.decklist import (
    COMMANDER,
    COMPANION,
    MAIN,
    MAYBEBOARD,
    SIDEBOARD,
    TOKENS,
    Decklist,
    DecklistError,
    Knows,
    Line,
    UnreadLine,
)
from validator.readers import card_line
from validator.readers.format_names import stated_format
from validator.readers.headings import GROUP, heading, section_named
from validator.readers.json_values import Object, as_list, as_object, as_text, lines_of_names
from validator.readers.tabletop_simulator import read_saved_object

_APP_KEYS = re.compile(r'"(?:ObjectStates|card_digest|oracleCard|boards|main[bB]oard)"\s*+:')
_ARCHIDEKT_FORMATS = dict(
    enumerate(
        "Standard|Modern|Commander|Legacy|Vintage|Pauper|Custom|Frontier|Future Standard|Penny Dreadful"  # noqa: SIM905
        "|1v1 Commander|Duel Commander|Standard Brawl|Oathbreaker|Pioneer|Historic|Pauper EDH|Alchemy|Explorer|Brawl"
        "|Gladiator|Premodern|PreDH|Timeless|Canadian Highlander|Competitive Brawl|Tiny Leaders Reborn".split("|"),
        1,
    )
)
_DECKSTATS_FORMATS = {
    2: "Vintage",
    3: "Legacy",
    4: "Modern",
    6: "Standard",
    9: "Pauper",
    10: "Commander",
    15: "Penny Dreadful",
    17: "Oathbreaker",
    18: "Pioneer",
    19: "Historic",
    21: "Duel Commander",
    22: "Explorer",
}


@dataclass(frozen=True)
class _Card:
    """One entry of a deck, with its values as the app wrote them. `section` is None if its name is not known."""

    section: str | None
    count: object
    name: object
    set_code: object = None
    number: object = None
    foil: bool = False
    scryfall_id: object = None
    mtgo_id: object = None
    tags: tuple[str, ...] = ()


def read_json(text: str, knows: Knows) -> Decklist | None:
    """The deck in another app's JSON. None if `text` is not that, as with Deckwright's own deck file."""
    try:
        deck = as_object(json.loads(text, strict=False))
    except (ValueError, RecursionError) as error:
        if isinstance(error, json.JSONDecodeError) and _APP_KEYS.search(text):
            raise DecklistError("deck_json_broken", line=error.lineno, cause=error.msg.removesuffix(" at")) from None
        return None
    if "format_version" in deck:
        return None
    if "ObjectStates" in deck or "ContainedObjects" in deck:
        return read_saved_object(deck, lines_of_names(text), knows)
    deck = as_object(deck.get("data")) or deck  # MTGJSON wraps each file.
    format = as_text(deck.get("format"))
    if isinstance(deck.get("entries"), dict):
        dialect, cards = "scryfall", _scryfall(deck, knows)
    elif "mainBoard" in deck:
        dialect, cards = "mtgjson", _mtgjson(deck)
        format = "Commander" if deck.get("type") == "Commander Deck" else ""  # The other types are products.
    elif "boards" in deck or "mainboard" in deck:
        dialect, cards = "moxfield", _moxfield(deck)
        format = "Standard Brawl" if format == "brawl" else format  # Moxfield calls the larger one historicBrawl.
    elif any("oracleCard" in as_object(as_object(each).get("card")) for each in as_list(deck.get("cards"))):
        dialect, cards, format = "archidekt", _archidekt(deck), _numbered(deck.get("deckFormat"), _ARCHIDEKT_FORMATS)
    elif any("cards" in as_object(each) for each in as_list(deck.get("sections"))):
        dialect, cards, format = "deckstats", _deckstats(deck), _numbered(deck.get("format_id"), _DECKSTATS_FORMATS)
    else:
        return None
    decklist = Decklist(dialect, name=as_text(deck.get("name")) or None, format=stated_format(format))
    lines = lines_of_names(text)
    for card in cards:
        _add(decklist, card, lines.get(as_text(card.name), 1))
    return decklist


def _numbered(value: object, names: dict[int, str]) -> str:
    text = as_text(value)
    return names.get(int(text), f"number {text}") if re.fullmatch(r"[1-9][0-9]{0,8}", text) else text


def _add(decklist: Decklist, card: _Card, number: int) -> None:
    name, count = " ".join(as_text(card.name).split()), re.fullmatch(r"-?[0-9]{1,15}", as_text(card.count))
    text = f"{as_text(card.count)} {name or '?'}".strip()
    if not name or not count or card.section is None:
        code = "unreadable_line" if not name else "bad_section" if count else "bad_count"
        decklist.unread.append(UnreadLine(number, text, code, card.section or MAIN))
        return
    line = Line(number, int(count[0]), name, card.section, foil=card.foil, tags=card.tags)
    if re.fullmatch(r"\w{1,8}", code := as_text(card.set_code)):
        line.set_code, line.collector_number = code.upper(), next(iter(as_text(card.number)[:20].split()), None)
    line.keep_ids(as_text(card.mtgo_id), as_text(card.scryfall_id))
    decklist.add(line, text)


def _section(key: str) -> str | None:
    """The section for a key such as `signatureSpells`. Groups such as `nonlands` are parts of the main deck."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key[:60])
    return MAIN if (named := heading(words)) and named.kind == GROUP else section_named(words)


def _is_foil(finish: object) -> bool:
    return as_text(finish).lower() in ("foil", "etched")


def _scryfall(deck: Object, knows: Knows) -> Iterator[_Card]:
    """The cards of a Scryfall deck.

    A row that Scryfall did not match has only its typed text, and one without that is blank.
    """
    for key, entries in deck["entries"].items():
        for entry in map(as_object, as_list(entries)):
            if card := as_object(entry.get("card_digest")):
                printing = card if entry.get("printing_specified", True) else {}
                foil = _is_foil(entry.get("finish")) or entry.get("foil") is True
                code, number = printing.get("set"), printing.get("collector_number")
                yield _Card(_section(key), entry.get("count"), card.get("name"), code, number, foil, printing.get("id"))
            elif typed := as_text(entry.get("raw_text")):
                line = card_line.parse(typed[: card_line.LONGEST_LINE], 0, MAIN, knows)
                yield _Card(_section(key), line.count if line.counted else entry.get("count"), line.name)


def _moxfield(deck: Object) -> Iterator[_Card]:
    """The cards of a Moxfield deck.

    Version 3 of its API keeps the boards under `boards`; version 2 keeps them at the top, keyed by the cards' names.
    """
    boards = {key: as_object(board).get("cards") for key, board in as_object(deck.get("boards")).items()}
    for key, entries in (boards or {key: value for key, value in deck.items() if _is_v2_board(key)}).items():
        if _section(key) == TOKENS:
            continue  # Moxfield adds the tokens that the cards make by itself.
        named = entries.items() if isinstance(entries, dict) else (("", each) for each in as_list(entries))
        for label, entry in ((label, as_object(each)) for label, each in named):
            card = as_object(entry.get("card")) or entry
            name, count = card.get("name") or (not boards and label), entry.get("quantity", entry.get("count"))
            foil = _is_foil(entry.get("finish")) or entry.get("isFoil") is True
            ids = card.get("scryfall_id"), card.get("mtgo_id")
            yield _Card(_section(key), count, name, card.get("set"), card.get("cn"), foil, *ids)


def _is_v2_board(key: str) -> bool:
    """Whether a top-level key is a board. `main` is not: it is the card whose picture stands for the deck."""
    return key in ("mainboard", "sideboard", "maybeboard", "commanders", "companions", "signatureSpells")


def _archidekt(deck: Object) -> Iterator[_Card]:
    categories = {as_text(each.get("name")): each for each in map(as_object, as_list(deck.get("categories")))}
    for entry in map(as_object, as_list(deck.get("cards"))):
        if entry.get("deletedAt"):
            continue
        card, names = as_object(entry.get("card")), list(filter(None, map(as_text, as_list(entry.get("categories")))))
        oracle, code = as_object(card.get("oracleCard")), as_object(card.get("edition")).get("editioncode")
        section = _archidekt_section(names, categories)
        if oracle.get("layout") in ("token", "double_faced_token", "emblem"):
            section = TOKENS
        elif entry.get("companion") is True and section != MAYBEBOARD:
            section = COMPANION
        printing = code, card.get("collectorNumber"), _is_foil(entry.get("modifier")), card.get("uid")
        tags = tuple(name for name in names if section_named(name) in (None, TOKENS))
        yield _Card(section, entry.get("quantity"), oracle.get("name"), *printing, tags=tags)


def _archidekt_section(names: list[str], categories: dict[str, Object]) -> str:
    """The section that a card's first category puts it in.

    A sideboard counts even where the owner leaves it out of the deck's total.
    """
    first = section_named(names[0]) if names else None
    if first in (SIDEBOARD, COMPANION):
        return first
    if names and categories.get(names[0], {}).get("includedInDeck") is False:
        return MAYBEBOARD
    if first not in (None, MAIN, TOKENS):
        return first
    leads = any(name == "Commander" or categories.get(name, {}).get("isPremier") is True for name in names)
    return COMMANDER if leads else MAIN


def _deckstats(deck: Object) -> Iterator[_Card]:
    boards = [(MAIN, as_object(each).get("cards")) for each in as_list(deck["sections"])]
    for section, entries in [*boards, (SIDEBOARD, deck.get("sideboard")), (MAYBEBOARD, deck.get("maybeboard"))]:
        for entry in map(as_object, as_list(entries)):
            leads = entry.get("isCommander") and section != MAYBEBOARD
            yield _Card(COMMANDER if leads else section, entry.get("amount"), entry.get("name"))


def _mtgjson(deck: Object) -> Iterator[_Card]:
    """The cards of an MTGJSON deck.

    It has a record for each face, and names a meld card together with what it melds into.
    """
    for section, key in ((COMMANDER, "commander"), (MAIN, "mainBoard"), (SIDEBOARD, "sideBoard")):
        cards = list(map(as_object, as_list(deck.get(key))))
        fronts = {as_text(card.get("name")) for card in cards if card.get("side") == "a"}
        for card in cards:
            if card.get("side", "a") != "a" and as_text(card.get("name")) in fronts:
                continue
            name = card.get("faceName") if card.get("layout") == "meld" else None
            ids = as_object(card.get("identifiers"))
            printing = card.get("setCode"), card.get("number"), card.get("isFoil") is True, ids.get("scryfallId")
            yield _Card(section, card.get("count"), name or card.get("name"), *printing, ids.get("mtgoId"))
