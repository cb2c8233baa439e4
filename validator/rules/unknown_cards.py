"""What is checked in every format: that each line was read, each name is a card, and each section has a place."""

from collections.abc import Iterator

from card_data.card import Card, CardSet
from validator.deck import Pile, piled, size
from validator.decklist import COMMANDER, MAYBEBOARD, SIDEBOARD, SIGNATURE_SPELL, STARTING_BASE, TOKENS
from validator.findings import Edit, Finding, Severity
from validator.rules.base import Case, doubt, key_of, violation, warning
from validator.rules.sizes import CopyLimit

MANY_UNKNOWN = 10
_MOST_SUGGESTED = 30  # Each search takes milliseconds, and a file of prose has thousands of unknown lines.


def check_basics(case: Case) -> Iterator[Finding]:
    for line in case.deck.decklist.unread:
        severity = Severity.WARNING if line.section == MAYBEBOARD else Severity.UNVERIFIED
        yield Finding(severity, "unreadable_line", line.code, lines=[line.number], parameters={"text": line.text[:80]})
    unknown = [pile for pile in case.played if pile.card is None]
    if case.format.has("tokens"):
        unknown += [pile for pile in piled(case.deck.section(TOKENS)) if pile.card is None]
    is_spared = case.brief and len(unknown) > MANY_UNKNOWN and not case.cards.starter  # A starter pool is small.
    for place, pile in enumerate(unknown):
        yield _unknown_card(case, pile, suggest=case.suggests and place < _MOST_SUGGESTED and not is_spared)
    for pile, card in case.known:
        if card.deck_rules.not_a_card:
            yield violation("not_in_format", "not_a_card", [pile], pile.removal(), kind=card.deck_rules.not_a_card)
    yield from (doubt("unmodelled_card", "unmodelled_card", [pile]) for pile in case.unmodelled)
    if not case.format.has("card_pool") and (odd := [pile for pile, card in case.known if _casual_only(card)]):
        yield warning("casual_only", "casual_only_cards", odd)
    yield from _sections_without_a_place(case)
    if case.cards.starter:
        yield warning(
            "starter_pool", "starter_pool", count=case.cards.size, title=case.cards.title, game=case.cards.game
        )
    if not case.format.shipped:
        yield from _unknown_names_in_format(case)


def _casual_only(card: Card) -> bool:
    return bool(card.deck_rules.casual_only or card.only_for_casual_play)


def _unknown_card(case: Case, pile: Pile, *, suggest: bool) -> Finding:
    """The finding for an unknown name.

    If newer sets are out it may be a real card, so only a plain slip gets a suggestion.
    """
    newer = _main_sets(case.newer_sets)
    suggestions = (case.cards.suggest_closely if newer else case.cards.suggest)(pile.name) if suggest else ()
    copies = case.format.find(CopyLimit)
    most = copies.most if copies else None
    code = "maybe_new_card" if newer else "unknown_card"
    code += "_many" * (most is not None and pile.count > most) + "_near" * bool(suggestions)
    edits = [
        Edit("rename", pile.name, each.count, each.section, suggestions[0]) for each in pile.entries if suggestions
    ]
    data = {"sets": newer, "date": case.cards.as_of, "game": case.cards.game}
    finding = doubt("unknown_card", code, [pile], edits, count=pile.count, most=most, **data)
    finding.suggestions = suggestions
    return finding


def _main_sets(sets: list[CardSet]) -> list[str]:
    """The names of the sets, without the promos and tokens that come out beside a main set."""
    return [each.name for each in [each for each in sets if each.kind in ("core", "expansion")] or sets]


def _sections_without_a_place(case: Case) -> Iterator[Finding]:
    present = {entry.section for entry in case.deck.entries}
    for section in (COMMANDER, SIGNATURE_SPELL, STARTING_BASE):
        if section in present and not case.format.has_section(section):
            yield warning("extra_section", "counted_as_deck", case.deck.section(section), section=section)
    for section in (SIDEBOARD, TOKENS):
        if section not in present or case.format.has_section(section):
            continue
        if spare := [entry for entry in case.deck.section(section) if not entry.companion]:
            yield warning("extra_section", "spare_cards", spare, section=section, count=size(spare))


def _unknown_names_in_format(case: Case) -> Iterator[Finding]:
    """Report names in a house format that are no cards, since a misspelt ban bans nothing.

    The deck is unverified if it holds the card that seems to be meant.
    """
    names = dict.fromkeys(name for rule in case.format.rules for name in rule.named_cards())
    unknown = [name for name in names if isinstance(key_of(name, case.cards), str)]
    for name in unknown[:_MOST_SUGGESTED]:
        near = case.cards.suggest(name, 85)
        begun = tuple(name.casefold() + each for each in (",", " - "))  # As `Hercules` for `Hercules - True Hero`.
        meant = [pile for pile in case.played if pile.name in near or pile.name.casefold().startswith(begun)]
        if meant:
            yield doubt("format_definition", "format_names_near_card", meant, name=name)
        elif near or not case.cards.starter:
            yield warning("format_definition", "format_names_unknown_card", name=name)
