"""Turn a decklist into a deck: look up its names, and work out the sections that the list does not mark."""

from dataclasses import replace
from datetime import date

from card_data.filters import matches_any
from card_data.index import CardIndex
from card_data.names import Match
from validator.arrangement.commanders import find_commanders
from validator.arrangement.sideboards import find_sideboard
from validator.arrangement.titles import doubt_lone_labels, drop_titles
from validator.deck import Deck, Entry, pile_key, size
from validator.decklist import COMMANDER, COMPANION, MAIN, SIDEBOARD, STARTING_BASE, TOKENS, Decklist, Line
from validator.findings import assumption
from validator.rules.base import Format
from validator.rules.commanders import Commander
from validator.rules.extra_sections import StartingBase
from validator.rules.sizes import DeckSize, SideboardSize

_READ_AS = {Match.BACK: "read_as_back", Match.LOOSE: "read_as"}


def arrange(decklist: Decklist, cards: CardIndex, format: Format, usual: Format, day: date) -> Deck:
    """Make the deck for a format.

    `usual` is the game's default format, whose sideboard tells what a blank line means in this game.
    """
    deck = Deck(decklist, [], decklist.name, [replace(note) for note in decklist.notes])
    deck.entries = [_resolve(line, cards, deck) for line in decklist.lines]
    sizes = format.find(DeckSize) or DeckSize()
    sideboard = format.find(SideboardSize) or usual.find(SideboardSize)
    sections = {line.section for line in decklist.lines}
    drop_titles(deck, cards, sizes.least + format.has("starting_base"), format.has("commander"))
    for section in sections & {COMPANION, STARTING_BASE}:
        _end_one_card_section(deck, section)
    if TOKENS in sections and not format.has("tokens"):
        _tokens_as_category(deck, sizes.least)
    if commander := format.find(Commander):
        find_commanders(deck, format, commander, sizes.least, day)
    elif base := format.find(StartingBase):
        _find_starting_base(deck, base, sizes.least)
    elif sideboard and SIDEBOARD not in sections | decklist.headings:
        find_sideboard(deck, sizes.least, sideboard.most)
    if COMPANION in sections:
        _seat_companions(deck)
    doubt_lone_labels(deck)
    return deck


def _resolve(line: Line, cards: CardIndex, deck: Deck) -> Entry:
    found = cards.lookup(line.name)
    if found is None or (not line.counted and found.match in (Match.BACK, Match.NOT_A_CARD)):
        return Entry(line, None, line.name, line.count, line.section)
    if found.match in _READ_AS:
        deck.notes.append(assumption(_READ_AS[found.match], [line.number], text=line.name, name=found.card.name))
    if line.mtgo_id and not line.set_code:  # A .dek file names a printing by its catalogue number alone.
        for printing in (each for each in found.card.printings if each.mtgo_id == line.mtgo_id):
            line.set_code, line.collector_number = printing.set.code, printing.number
    return Entry(line, found.card, found.card.name, line.count, line.section)


def _end_one_card_section(deck: Deck, section: str) -> None:
    """Cut a one-card section down to its first line, if no blank line or heading ends it.

    The rest goes to the section above.
    """
    entries = deck.section(section)
    if len(entries) > 2 or not deck.section(MAIN):
        above = deck.entries[: deck.entries.index(entries[0])]
        for entry in entries[1:]:
            entry.section = SIDEBOARD if above and above[-1].section == SIDEBOARD else MAIN


def _tokens_as_category(deck: Deck, least: int) -> None:
    """Move the cards under a Tokens heading to the main deck, if it is short without them.

    Some players put the cards that make tokens there.
    """
    cards = [entry for entry in deck.section(TOKENS) if not (entry.card and entry.card.deck_rules.not_a_card)]
    held = size(deck.section(MAIN, COMMANDER))
    by_heading = deck.decklist.dialect == "text"
    if (
        by_heading
        and held < least <= held + size(cards)
        and (any(e.card for e in cards) or held + size(cards) == least)
    ):
        deck.notes.append(assumption("tokens_are_cards", [entry.line.number for entry in cards]))
        for entry in cards:
            entry.section = MAIN


def _find_starting_base(deck: Deck, rule: StartingBase, least: int) -> None:
    if deck.section(STARTING_BASE) or STARTING_BASE in deck.decklist.headings:
        return
    # Files made for Magic can keep it only as a sideboard card.
    among = deck.section(SIDEBOARD if size(deck.section(MAIN)) == least else MAIN)
    eligible = [entry for entry in among if entry.card and matches_any(rule.eligible, entry.card)]
    unknown = [entry for entry in among if entry.card is None]
    if chosen := min(eligible or unknown, key=lambda entry: entry.count > 1, default=None):
        deck.entries.insert(deck.entries.index(chosen), replace(chosen, count=1, section=STARTING_BASE))
        _take(deck, chosen, 1)
        deck.notes.append(assumption("starting_base_assumed", [chosen.line.number], name=chosen.name))


def _seat_companions(deck: Deck) -> None:
    """Put each companion in the sideboard, once. Arena lists it twice, under Companion and again under Sideboard."""
    native = deck.decklist.dialect in ("yaml", "json")
    for entry in deck.section(COMPANION):
        key = pile_key(entry.name, entry.card)
        twins = (e for e in deck.section(SIDEBOARD) if not e.companion and pile_key(e.name, e.card) == key)
        if not native and (twin := next(twins, None)):
            _take(deck, twin, min(entry.count, twin.count))
        entry.section, entry.companion = SIDEBOARD, True


def _take(deck: Deck, entry: Entry, count: int) -> None:
    entry.count -= count
    if not entry.count:
        deck.entries.remove(entry)
