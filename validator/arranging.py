"""From a decklist to a deck: resolve the names, and settle by the format what the list leaves open."""

from dataclasses import replace
from datetime import date

from card_data.filters import matches_any
from card_data.index import CardIndex
from card_data.names import Match
from validator.deck import Deck, Entry, pile_key, size
from validator.decklist import COMMANDER, COMPANION, MAIN, SIDEBOARD, STARTING_BASE, TOKENS, Decklist, Line
from validator.finding_commanders import find_commanders
from validator.finding_sideboards import find_sideboard
from validator.findings import ambiguity, assumption
from validator.rules.base import Format
from validator.rules.commanders import Commander
from validator.rules.extra_sections import StartingBase
from validator.rules.sizes import DeckSize, SideboardSize

_LIKELY_TYPO = 86


def arrange(decklist: Decklist, cards: CardIndex, format: Format, usual: Format, day: date) -> Deck:
    """`usual` is the game's default format. Its sideboard shows what a blank line means to the game's players."""
    deck = Deck(decklist, [], decklist.name, [replace(note) for note in decklist.notes])
    deck.entries = [_resolve(line, cards, deck) for line in decklist.lines]
    sizes = format.find(DeckSize) or DeckSize()
    sideboard = format.find(SideboardSize) or usual.find(SideboardSize)
    sections = {line.section for line in decklist.lines}
    _drop_titles(deck, cards, sizes.least + format.has("starting_base"), format.has("commander"))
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
    _doubt_lone_labels(deck)
    return deck


def _resolve(line: Line, cards: CardIndex, deck: Deck) -> Entry:
    found = cards.lookup(line.name)
    if found is None or (found.match in (Match.BACK, Match.NOT_A_CARD) and not line.counted):
        return Entry(line, None, line.name, line.count, line.section)
    if found.match in (Match.BACK, Match.LOOSE):
        code = "read_as_back" if found.match is Match.BACK else "read_as"
        deck.notes.append(assumption(code, [line.number], text=line.name, name=found.card.name))
    return Entry(line, found.card, found.card.name, line.count, line.section)


def _drop_titles(deck: Deck, cards: CardIndex, least: int, has_commander: bool) -> None:
    """Lines on top that are not cards of the deck. Where one might be a card after all, it stays."""
    for _ in range(3):
        if len(deck.entries) < 2 or not _is_title(deck.entries[0], deck.entries[1:], cards, least, has_commander):
            return
        line = deck.entries.pop(0).line
        text = f"{line.count} {line.name}" if line.counted else line.name
        deck.name = deck.name or text
        deck.notes.append(assumption("title", [line.number], text=text))


def _is_title(top: Entry, rest: list[Entry], cards: CardIndex, least: int, has_commander: bool) -> bool:
    if top.section != MAIN or (top.line.counted and (top.card or top.count <= 4)) or not any(e.card for e in rest):
        return False
    set_apart = top.line.block != rest[0].line.block
    if top.line.counted:  # As in `8 Whack`.
        return set_apart and size(rest) >= least and not cards.suggest(top.name, _LIKELY_TYPO)
    held = size(each for each in rest if each.section in (MAIN, COMMANDER))
    one_short = least - 1 in (held, size(each for each in rest if each.line.block == rest[0].line.block))
    if top.card:  # A deck named after one of its cards, which then comes again with a count.
        again = any(each.card is top.card for each in rest) and all(each.line.counted for each in rest)
        return again and (set_apart or not one_short)
    if set_apart:
        return not (one_short and has_commander)
    is_typo = bool(cards.suggest(top.name, _LIKELY_TYPO))
    return not (one_short or is_typo or (rest[0].card and not rest[0].line.counted))


def _doubt_lone_labels(deck: Deck) -> None:
    """In a list where all else has a count, a bare `Dredge` at the head of a block may be a title, not the card."""
    bare = [entry for entry in deck.entries if not entry.line.counted and entry.section == MAIN]
    if bare and len(bare) * 3 <= len(deck.entries) + 1:
        heads = {entry.line.block: entry for entry in reversed(deck.entries)}
        if all(heads[entry.line.block] is entry for entry in bare):
            question = ambiguity("card_or_label", [each.line.number for each in bare], text=[e.line.name for e in bare])
            deck.other_readings.append((question, [each for each in deck.entries if each not in bare]))


def _end_one_card_section(deck: Deck, section: str) -> None:
    """Where no blank line or heading ends it, what was above it goes on from its second line."""
    entries = deck.section(section)
    if len(entries) > 2 or not deck.section(MAIN):
        above = deck.entries[: deck.entries.index(entries[0])]
        for entry in entries[1:]:
            entry.section = SIDEBOARD if above and above[-1].section == SIDEBOARD else MAIN


def _tokens_as_category(deck: Deck, least: int) -> None:
    """Under Tokens, a list may name its tokens or the cards that make them. The latter are missed in the deck."""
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
    """Arena lists the companion twice, under Companion and again under Sideboard. It is one card."""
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
