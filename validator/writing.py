"""Write a deck in the dialect of a deck app."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from html import escape
from typing import Any

from card_data.errors import NotFoundError
from card_data.names import FACE_JOINT, front_face
from card_data.yaml_files import FORMAT_VERSION, flow
from validator.catalog import DEFAULT_FORMAT
from validator.deck import Deck, Entry, piled, size
from validator.decklist import (
    COMMANDER,
    COMPANION,
    MAIN,
    MAYBEBOARD,
    SECTIONS,
    SIDEBOARD,
    SIGNATURE_SPELL,
    STARTING_BASE,
    TOKENS,
)
from validator.reading.card_line import ARENA_SET_CODES
from validator.reading.xml_decks import COMMANDER_ANNOTATION
from validator.report import Report
from validator.spreadsheet_text import as_text
from validator.wording import translate

_HEADINGS = {
    COMMANDER: "Commander",
    SIGNATURE_SPELL: "Signature Spell",
    STARTING_BASE: "Starting Base",
    COMPANION: "Companion",
    MAIN: "Deck",
    SIDEBOARD: "Sideboard",
    TOKENS: "Tokens",
    MAYBEBOARD: "Maybeboard",
}
_TO_ARENA = {ours: theirs for theirs, ours in ARENA_SET_CODES.items()}
_PRINTINGS = "printings"
_LEADERS = (COMMANDER, SIGNATURE_SPELL, STARTING_BASE)


@dataclass(frozen=True)
class Dialect:
    """`lacks` names what the app has no place for: sections, and printings."""

    write: Callable[[Report], str]
    suffix: str
    lacks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Converted:
    """`notes` says what was assumed in reading, and what the text does not hold."""

    text: str
    suffix: str
    notes: list[str]


def convert(report: Report, dialect: str, language: str = "en") -> Converted:
    chosen = dialect_named(dialect)
    read = [each.message for each in report.findings if each.rule in ("assumption", "ambiguous_list", "unknown_card")]
    lost = [translate(note, language) for note in _losses(report.deck, chosen)]
    return Converted(chosen.write(report), chosen.suffix, read + lost)


def _losses(deck: Deck, dialect: Dialect) -> Iterator[str]:
    for section in dialect.lacks:
        if entries := deck.section(section):
            yield f"This dialect has no {section}. Cards left out: {size(entries)}."
    if COMPANION in dialect.lacks and (companions := _companions(deck)):
        yield f"This dialect cannot mark a companion, so {companions[0].name} is an ordinary sideboard card."
    if _PRINTINGS in dialect.lacks and any(entry.line.set_code for entry in deck.entries):
        yield "This dialect does not keep the chosen printings."
    for line in () if dialect is DIALECTS["text"] else deck.decklist.unread:
        yield f"Line {line.number} could not be read and was left out: {line.text[:80]}"


def dialect_named(name: str) -> Dialect:
    key = name.lower().lstrip(".")
    if dialect := DIALECTS.get(_OTHER_NAMES.get(key, key)):
        return dialect
    raise NotFoundError(f"No dialect is named {name[:40]!r}. The dialects are {', '.join(DIALECTS)}.")


def _name(entry: Entry, joint: str = FACE_JOINT, both: Iterable[str] = ("split",)) -> str:
    """Both faces for the layouts in `both`, and otherwise the front. An unknown name stays as typed."""
    if entry.card is None or entry.card.layout is None:
        return entry.name
    return entry.name.replace(FACE_JOINT, joint) if entry.card.layout in both else front_face(entry.name)


def _printing(entry: Entry, codes: dict[str, str] | None = None) -> str:
    code, number = entry.line.set_code, entry.line.collector_number
    return f" ({(codes or {}).get(code, code)}){f' {number}' if number else ''}" if code else ""


def _full_line(entry: Entry) -> str:
    tags = "".join(f" #{_one_line(tag)}" for tag in entry.line.tags)
    return f"{entry.count} {entry.name}{_printing(entry)}{' *F*' if entry.line.foil else ''}{tags}"


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _companions(deck: Deck) -> list[Entry]:
    return [entry for entry in deck.entries if entry.companion]


def _blocks(deck: Deck, line: Callable[[Entry], str], headings: dict[str, str], bare_main: bool = True) -> str:
    """The sections in `headings`, in that order. A main deck that stands first needs no heading."""
    blocks: list[str] = []
    for section, heading in headings.items():
        if entries := _companions(deck) if section == COMPANION else deck.section(section):
            bare = not heading or (bare_main and section == MAIN and not blocks)
            blocks.append("".join(f"{row}\n" for row in ([] if bare else [heading]) + list(map(line, entries))))
    return "\n".join(blocks)


def _without(*sections: str) -> dict[str, str]:
    return {section: heading for section, heading in _HEADINGS.items() if section not in sections}


def write_text(deck: Deck) -> str:
    """Our own plain text, which holds all of a deck: its title, comments and unread lines too."""
    top = [f"Name: {_one_line(deck.name)}"] if deck.name else []
    comments = (each for each in deck.decklist.comments if not each.startswith(("FIXED:", "TO DO:")))
    top += [f"# {_one_line(comment)}" for comment in comments]
    top += [_one_line(line.text) for line in deck.decklist.unread]
    return (
        "".join(f"{row}\n" for row in top) + "\n" * bool(top) + _blocks(deck, _full_line, _HEADINGS, bare_main=not top)
    )


def _arena(report: Report) -> str:
    def line(entry: Entry) -> str:
        card = entry.card
        aftermath = card and ("Aftermath" in card.keywords or any("Aftermath" in f.get("text", "") for f in card.faces))
        printing = _printing(entry, _TO_ARENA) if entry.line.collector_number else ""
        return f"{entry.count} {_name(entry, ' /// ' if aftermath else FACE_JOINT)}{printing}"

    about = f"About\nName {_one_line(report.deck.name)}\n\n" if report.deck.name else ""
    return about + _blocks(report.deck, line, _without(MAYBEBOARD, TOKENS), bare_main=False)


def _mtgo(report: Report) -> str:
    """A blank line starts the sideboard or the commander. A heading is added only where that could be misread."""
    deck = report.deck
    main, side, leaders = size(deck.section(MAIN)), size(deck.section(SIDEBOARD)), size(deck.section(*_LEADERS))
    headings = {MAIN: "", SIDEBOARD: "" if main >= 60 and side <= 15 and not leaders else "Sideboard"}
    headings |= {section: _HEADINGS[section] for section in _LEADERS}
    if not side and main + leaders == 100:
        headings[COMMANDER] = ""
    return _blocks(deck, lambda entry: f"{entry.count} {_name(entry, '/')}", headings)


def _moxfield(report: Report) -> str:
    order = (MAIN, SIDEBOARD, COMPANION, *_LEADERS, MAYBEBOARD, TOKENS)
    return _blocks(report.deck, _full_line, {section: f"{_HEADINGS[section].upper()}:" for section in order})


def _dreamborn(report: Report) -> str:
    return _blocks(report.deck, lambda entry: f"{entry.count} {entry.name}", _without(MAYBEBOARD, TOKENS))


def _forge(report: Report) -> str:
    def line(entry: Entry) -> str:
        code, number = entry.line.set_code, entry.line.collector_number
        printing = f"{'+' if entry.line.foil else ''}|{code}{f'|[{number}]' if number else ''}" if code else ""
        return f"{entry.count} {_name(entry)}{printing}"

    deck = report.deck
    parts = {"Commander": (COMMANDER, SIGNATURE_SPELL), "Starting Base": (STARTING_BASE,), "Main": (MAIN,)}
    rows = ["[metadata]", f"Name={_one_line(deck.name or 'Deck')}"]
    for heading, sections in (parts | {"Sideboard": (SIDEBOARD,)}).items():
        rows += [f"[{heading}]", *map(line, deck.section(*sections))] if deck.section(*sections) else []
    return "\n".join(rows) + "\n"


def _dek(report: Report) -> str:
    rows = []
    for section in (MAIN, SIDEBOARD, *_LEADERS):
        for pile in piled(report.deck.section(section)):
            entry = pile.entries[0]
            listed = [each for each in (pile.card.printings if pile.card else ()) if each.mtgo_id]
            chosen = max(listed, key=lambda each: each.set.code == entry.line.set_code, default=None)
            annotation = COMMANDER_ANNOTATION if section in (COMMANDER, SIGNATURE_SPELL) else "0"
            rows.append(
                f'  <Cards CatID="{chosen.mtgo_id if chosen else 0}" Quantity="{pile.count}"'
                f' Sideboard="{str(section != MAIN).lower()}" Name="{_xml(_name(entry, "/"))}"'
                f' Annotation="{annotation}" />\n'
            )
    return (
        '<?xml version="1.0" encoding="utf-8"?>\n'
        '<Deck xmlns:xsd="http://www.w3.org/2001/XMLSchema" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">\n'
        f"  <NetDeckID>0</NetDeckID>\n  <PreconstructedDeckID>0</PreconstructedDeckID>\n{''.join(rows)}</Deck>\n"
    )


def _cockatrice(report: Report) -> str:
    def card(entry: Entry) -> str:
        printing = {"setShortName": entry.line.set_code, "collectorNumber": entry.line.collector_number}
        values = {"number": str(entry.count), "name": _name(entry, both=("split", "adventure", "prepare"))} | printing
        pairs = " ".join(f'{key}="{_xml(value)}"' for key, value in values.items() if value)
        return f"        <card {pairs}/>\n"

    deck = report.deck
    zones = {"main": deck.section(MAIN), "side": deck.section(*_LEADERS, SIDEBOARD), "tokens": deck.section(TOKENS)}
    body = "".join(
        f'    <zone name="{z}">\n{"".join(map(card, held))}    </zone>\n' for z, held in zones.items() if held
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<cockatrice_deck version="1">\n'
        f"    <deckname>{_xml(deck.name or '')}</deckname>\n    <comments></comments>\n{body}</cockatrice_deck>\n"
    )


def _xml(text: str) -> str:
    return escape(_one_line(text), quote=False).replace('"', "&quot;")


def _csv(report: Report) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["Count", "Name", "Section", "Set", "Collector Number", "Foil", "Tags"])
    deck = report.deck
    for section in _HEADINGS:
        for entry in _companions(deck) if section == COMPANION else deck.section(section):
            line = entry.line
            rest = [line.set_code, line.collector_number, "foil" if line.foil else "", "; ".join(line.tags)]
            writer.writerow([entry.count, as_text(entry.name), section, *(as_text(each or "") for each in rest)])
    return out.getvalue()


def deck_cards(deck: Deck) -> list[dict[str, Any]]:
    """The deck as the `cards` of our own deck file."""
    cards = []
    for entry in sorted(deck.entries, key=lambda each: SECTIONS.index(each.section)):
        line = entry.line
        more = {"companion": entry.companion, "set": line.set_code, "number": line.collector_number, "foil": line.foil}
        given = {key: value for key, value in (more | {"tags": list(line.tags)}).items() if value}
        cards.append({"count": entry.count, "name": entry.name, "section": entry.section} | given)
    return cards


def _native(report: Report) -> dict[str, Any]:
    deck = report.deck
    head: dict[str, Any] = {"format_version": FORMAT_VERSION, "name": deck.name, "game": report.game}
    # `casual` is only the default, and a house format's name would mean nothing on another machine.
    portable = report.rules.shipped and report.format != DEFAULT_FORMAT
    head |= {"format": report.format if portable else None, "comments": deck.decklist.comments}
    return {key: value for key, value in head.items() if value} | {"cards": deck_cards(deck)}


def _yaml(report: Report) -> str:
    deck = _native(report)
    cards = (
        "{" + ", ".join(f"{key}: {flow(value)}" for key, value in card.items()) + "}" for card in deck.pop("cards")
    )
    return "".join(f"{k}: {flow(v)}\n" for k, v in deck.items()) + "cards:\n" + "".join(f"  - {c}\n" for c in cards)


def _json(report: Report) -> str:
    deck = _native(report)
    cards = ",\n  ".join(json.dumps(card, ensure_ascii=False) for card in deck.pop("cards"))
    return f'{json.dumps(deck, ensure_ascii=False)[:-1]}, "cards": [\n  {cards}\n]}}\n'


DIALECTS = {
    "arena": Dialect(_arena, ".txt", (MAYBEBOARD, TOKENS)),
    "mtgo": Dialect(_mtgo, ".txt", (MAYBEBOARD, TOKENS, COMPANION, _PRINTINGS)),
    "dek": Dialect(_dek, ".dek", (MAYBEBOARD, TOKENS, COMPANION, _PRINTINGS)),
    "moxfield": Dialect(_moxfield, ".txt"),
    "cockatrice": Dialect(_cockatrice, ".cod", (MAYBEBOARD, COMPANION)),
    "forge": Dialect(_forge, ".dck", (MAYBEBOARD, TOKENS, COMPANION)),
    "csv": Dialect(_csv, ".csv"),
    "dreamborn": Dialect(_dreamborn, ".txt", (MAYBEBOARD, TOKENS, _PRINTINGS)),
    "text": Dialect(lambda report: write_text(report.deck), ".txt"),
    "yaml": Dialect(_yaml, ".yaml"),
    "json": Dialect(_json, ".json"),
}
_OTHER_NAMES = {"cod": "cockatrice", "plain": "text", "txt": "text", "mtga": "arena", "mtgo-dek": "dek", "yml": "yaml"}
