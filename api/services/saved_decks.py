"""The work on saved decks that needs the checker: filling in missing fields, checking, and comparing versions."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from api.services.storage.database import Database
from api.services.storage.decks import Content, DeckStore, NoSuchDeckError
from card_data.errors import DeckwrightError
from validator import Checker, Report
from validator.checker import parse_day
from validator.deck import Deck
from validator.decklist import Decklist, TooLargeError, UnreadLine
from validator.editing import edit_list, text_of
from validator.format_catalog import DEFAULT_FORMAT
from validator.readers.share_links import SavedList, shared_list, without_tokens
from validator.statistics.comparison import changes

_DETAILS = ("name", "game", "format", "date", "notes")


def saved_list(database: Database, deck_id: str) -> SavedList | None:
    """The current version of a deck, which anyone who has its share link may read."""
    try:
        content = DeckStore(database.engine).get(deck_id).content
    except NoSuchDeckError:
        return None
    return SavedList(content.name, content.game, content.format, content.decklist)


def complete_content(checker: Checker, given: dict[str, Any], earlier: Content | None = None) -> Content:
    """Fill in the game, format and name of a deck to be saved, and make its `edits`.

    Its list may be unfinished, or even unreadable if there are no edits.
    """
    game, format, decklist = given.get("game"), given.get("format"), given.get("decklist", "")
    name = given.get("name")
    if shared := shared_list(decklist, checker.find_saved):  # The copy does not follow later changes.
        decklist, name, game = shared.decklist, name or shared.name, game or (None if format else shared.game)
        if not format and checker.catalog.games_of(shared.format, [checker.game_named(game or shared.game)]):
            format = shared.format
    decklist = without_tokens(decklist)
    # A deck can still be saved after the operator has removed its format.
    if not earlier or (game, format) != (earlier.game, earlier.format):
        terms = checker.terms(game, format)
        game, format = terms.games[0], str(terms.format or DEFAULT_FORMAT)
        try:
            report = checker.check_under(terms, decklist, may_be_empty=True)
            game, format, name = report.game, report.format, report.deck.name if name is None else name
        except TooLargeError:
            raise
        except DeckwrightError:
            pass
    day = parse_day(given["date"]).isoformat() if given.get("date") else None
    if edits := given.get("edits"):
        terms = checker.terms(game, format, day)
        decklist = text_of(edit_list(checker, checker.check_under(terms, decklist, may_be_empty=True), terms, edits))
    notes, plans = given.get("notes", ""), given.get("plans", [])
    return Content((name or "")[:200], str(game), str(format), decklist, day, notes, plans)


def report_of(checker: Checker, content: Content, *, suggests: bool = True) -> Report:
    terms = replace(checker.terms(content.game, content.format, content.date), suggests=suggests)
    report = checker.check_under(terms, content.decklist, may_be_empty=True)
    report.deck.name = content.name or report.deck.name
    return report


def diff(checker: Checker, old: Content, new: Content) -> dict[str, Any]:
    return diffs(checker, [new, old])[0]


def diffs(checker: Checker, versions: list[Content]) -> list[dict[str, Any]]:
    """Compare each version with the one before it. `versions` are newest first."""
    read = [(content, _deck(checker, content)) for content in versions]
    return [
        {"cards": _changed_cards(old_deck, new_deck), "details": _changed_details(old, new, old_deck, new_deck)}
        for (new, new_deck), (old, old_deck) in pairwise(read)
    ]


def _changed_cards(old: Deck, new: Deck) -> list[dict[str, Any]]:
    names = {entry.name: entry.card.names for entry in old.entries + new.entries if entry.card}
    return [vars(change) | {"names": names.get(change.name, {})} for change in changes(old, new)]


def _changed_details(old: Content, new: Content, old_deck: Deck, new_deck: Deck) -> list[dict[str, Any]]:
    pairs = [(field, getattr(old, field), getattr(new, field)) for field in _DETAILS]
    pairs.append(("plans", *_differing(map(_plan_in_short, old.plans), map(_plan_in_short, new.plans))))
    if not changes(old_deck, new_deck) and old_deck.entries:  # Tags, comments and foils are no change of cards.
        pairs.append(("text", *_differing(old.decklist.splitlines(), new.decklist.splitlines())))
    return [{"field": field, "before": before, "after": after} for field, before, after in pairs if before != after]


def _differing(old: Iterable[str], new: Iterable[str]) -> tuple[str, str]:
    """The items that only the old has, and those that only the new has."""
    before, after = Counter(filter(None, old)), Counter(filter(None, new))
    return "; ".join(before - after), "; ".join(after - before)


def _plan_in_short(plan: dict[str, Any]) -> str:
    moves = [f"{sign}{n} {name}" for way, sign in (("in", "+"), ("out", "−")) for name, n in plan[way].items()]
    return f"{plan['opponent']} ({', '.join(filter(None, [*moves, plan['notes']]))})"


def _deck(checker: Checker, content: Content) -> Deck:
    """Read a version's deck. An unreadable one becomes a deck of unread lines, so that it can still be compared."""
    try:
        return report_of(checker, content, suggests=False).deck
    except DeckwrightError:
        lines = [UnreadLine(0, line[:200], "") for line in content.decklist.splitlines()[:500] if line.strip()]
        return Deck(Decklist("text", unread=lines), [])
