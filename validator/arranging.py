"""From a decklist to a deck: resolve the names, and settle by the format what the list leaves open."""

from dataclasses import replace
from datetime import date
from itertools import groupby

from card_data.filters import matches_any
from card_data.index import CardIndex
from card_data.names import Match
from validator.deck import Deck, Entry, pile_key, size
from validator.decklist import COMPANION, MAIN, SIDEBOARD, STARTING_BASE, TOKENS, Decklist, Line
from validator.finding_commanders import find_commanders
from validator.findings import Finding, Severity, assumption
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
    if decklist.lines and decklist.lines[0].may_be_title:
        _drop_titles(deck, cards, sizes.least + format.has("starting_base"), format.has("commander"))
    if MAIN not in sections:
        _end_short_sections(deck)
    if TOKENS in sections and not format.has("tokens"):
        _tokens_as_category(deck)
    if commander := format.find(Commander):
        find_commanders(deck, format, commander, sizes.least, day)
    elif base := format.find(StartingBase):
        _find_starting_base(deck, base, sizes.least)
    elif sideboard and SIDEBOARD not in sections and not decklist.says_no_sideboard:
        _find_sideboard(deck, sizes.least, sideboard.most)
    if COMPANION in sections:
        _seat_companions(deck)
    return deck


def _resolve(line: Line, cards: CardIndex, deck: Deck) -> Entry:
    found = cards.lookup(line.name)
    if found is None or (found.match is Match.NOT_A_CARD and not line.counted):
        return Entry(line, None, line.name, line.count, line.section)
    if found.match in (Match.BACK, Match.LOOSE):
        code = "read_as_back" if found.match is Match.BACK else "read_as"
        deck.notes.append(assumption(code, [line.number], text=line.name, name=found.card.name))
    return Entry(line, found.card, found.card.name, line.count, line.section)


def _drop_titles(deck: Deck, cards: CardIndex, least: int, has_commander: bool) -> None:
    """Uncounted lines on top are a title, unless the deck is short of just that card, or it looks like a typo."""
    titles = [entry for entry in deck.entries if entry.line.may_be_title]
    rest = deck.entries[len(titles) :]
    if not any(entry.card for entry in rest):
        return
    last, first = titles[-1], rest[0]
    set_apart = last.line.block != first.line.block
    shorts = {
        size(each for each in rest if each.section == MAIN),
        size(e for e in rest if e.line.block == first.line.block),
    }
    may_be_card = least - 1 in shorts and (has_commander or not set_apart)
    if last.card is None and not set_apart:
        may_be_card |= not first.line.counted or bool(cards.suggest(last.name, _LIKELY_TYPO))
    for entry in titles[: len(titles) - may_be_card]:
        deck.entries.remove(entry)
        deck.name = deck.name or entry.line.name
        deck.notes.append(assumption("title", [entry.line.number], text=entry.line.name))


def _end_short_sections(deck: Deck) -> None:
    """Where no blank line or heading ends a one-card section, the deck starts on its second line."""
    for section in (COMPANION, STARTING_BASE):
        for entry in deck.section(section)[1:]:
            entry.section = MAIN


def _tokens_as_category(deck: Deck) -> None:
    entries = deck.section(TOKENS)
    real = [entry for entry in entries if entry.card and not entry.card.deck_rules.not_a_card]
    if deck.decklist.dialect == "text" and len(real) * 2 > len(entries):
        deck.notes.append(assumption("tokens_are_cards", [entry.line.number for entry in entries]))
        for entry in entries:
            entry.section = MAIN


def _find_sideboard(deck: Deck, least: int, most: int | None) -> None:
    """Magic Online starts the sideboard with a blank line. People also use blank lines to group a main deck."""
    main = deck.section(MAIN)
    if not main or main[0].line.block == main[-1].line.block:
        return
    blocks = [list(block) for _, block in groupby(main, key=lambda entry: entry.line.block)]
    headed = deck.decklist.headed_blocks
    first_free = max([1, *(at + 1 for at, block in enumerate(blocks) if block[0].line.block in headed)])
    total, room = size(main), size(main) if most is None else most
    if first_free >= len(blocks):
        return
    before = size(entry for block in blocks[:first_free] for entry in block)
    cut = None
    for at in range(first_free, len(blocks)):
        if before >= least and total - before <= room:
            cut = at
            break
        before += size(blocks[at])
    last = blocks[-1]
    rest = total - size(last)
    only_lands = all(entry.card and entry.card.has_type("Land") for entry in last)
    if cut is None and total != least and not (only_lands and size(last) != room and rest < least):
        if len(blocks) == 2 and (size(last) <= room or (rest >= least and not (only_lands and size(last) >= 20))):
            cut = 1
        elif size(last) == room:
            cut = len(blocks) - 1
        elif rest >= least - 1 and size(last) <= room + 3 and total >= least + room - 3 and not only_lands:
            lines = [entry.line.number for entry in last]
            deck.notes.append(Finding(Severity.UNVERIFIED, "ambiguous_list", "last_block_unsure", lines=lines))
            return
    moved = [entry for block in blocks[cut:] for entry in block] if cut else []
    for entry in moved:
        entry.section = SIDEBOARD
    deck.notes.append(
        assumption("last_block_sideboard" if cut else "last_block_main", [e.line.number for e in moved or last])
    )


def _find_starting_base(deck: Deck, rule: StartingBase, least: int) -> None:
    main = deck.section(MAIN)
    if deck.section(STARTING_BASE) or size(main) == least:
        return
    eligible = [entry for entry in main if entry.card and matches_any(rule.eligible, entry.card)]
    unknown = [entry for entry in main if entry.card is None]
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
            _take(deck, twin, 1)
        entry.section, entry.companion = SIDEBOARD, True


def _take(deck: Deck, entry: Entry, count: int) -> None:
    entry.count -= count
    if not entry.count:
        deck.entries.remove(entry)
