"""Cards that lie outside the deck as a game begins: StarTale's starting base, and its sub-deck of tokens."""

from collections.abc import Iterator
from dataclasses import dataclass

from marshmallow import fields

from card_data.filters import CardFilter, matches_any
from validator.deck import moves, size
from validator.decklist import MAIN, STARTING_BASE, TOKENS
from validator.findings import Edit, Finding
from validator.rules.base import Case, Rule, card_filters, doubt, rule, violation


@rule("starting_base", eligible=card_filters(required=True), described_as=fields.String(required=True))
@dataclass(frozen=True, eq=False)
class StartingBase(Rule):
    """Exactly one eligible card, which does not count toward the deck's size."""

    eligible: tuple[CardFilter, ...]
    described_as: str

    def check(self, case: Case) -> Iterator[Finding]:
        entries = case.deck.section(STARTING_BASE)
        if size(entries) != 1:
            unsure = any(each.doubtful for each in entries) or (not entries and case.deck.decklist.unread)
            code = "starting_base_too_many" if entries else "starting_base_missing"
            yield (doubt if unsure else violation)(
                "starting_base", code, entries, count=size(entries), wanted=self.described_as
            )
        for entry in entries:
            if entry.card and (answer := matches_any(self.eligible, entry.card)) is not True:
                find, code = (doubt, "starting_base_unsure") if answer is None else (violation, "starting_base_wrong")
                yield find("starting_base", code, [entry], moves([entry], MAIN), wanted=self.described_as)


@rule("tokens", eligible=card_filters(required=True))
@dataclass(frozen=True, eq=False)
class Tokens(Rule):
    """The eligible cards go in the tokens section and nowhere else, and no other card goes there."""

    eligible: tuple[CardFilter, ...]

    def check(self, case: Case) -> Iterator[Finding]:
        for pile, card in case.known:
            if matches_any(self.eligible, card):
                yield violation("tokens", "token_in_deck", [pile], moves(pile.entries, TOKENS))
        for entry in case.deck.section(TOKENS):
            if entry.card and matches_any(self.eligible, entry.card) is False:
                yield violation("tokens", "not_a_token", [entry], [Edit("remove", entry.name, entry.count, TOKENS)])
