"""The whole path of a decklist: read it, tell its game, arrange it, and apply a format's rules."""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from pathlib import Path

from marshmallow import ValidationError

from card_data.errors import DeckwrightError, NotFoundError
from card_data.fields import Day
from card_data.index import CardIndex
from card_data.library import Library
from card_data.localization import LANGUAGES
from card_data.names import LONGEST_NAME, Match
from card_data.schema_errors import describe
from validator.arrangement import arrange
from validator.deck import Deck
from validator.decklist import Decklist, Knows
from validator.findings import Finding, Severity, assumption
from validator.format_catalog import DEFAULT_FORMAT, Definition, FormatCatalog, FormatSpec
from validator.readers import read_decklist
from validator.readers.share_links import FindSaved, shared_list
from validator.report import Report
from validator.rules.bans import Banned
from validator.rules.base import Case, Format, doubt, warning
from validator.rules.unknown_cards import check_basics

_OTHER_GAME_NAMES = {"magic": "mtg"}
_DAY = Day()


@dataclass(frozen=True)
class Terms:
    """The game, format, date and options for a check.

    They are settled before any list is read, so that a wrong call fails at once.
    """

    games: list[str]
    format: str | Definition | None
    day: datetime.date
    strict: bool = False
    all_formats: bool = False
    language: str = "en"
    brief: bool = False
    """Whether a list with many unknown names goes without suggestions, which take most of its time."""
    suggests: bool = True
    """Whether any list gets them."""
    verdict_only: bool = False
    """Whether the check ends at the first violation."""


class Checker:
    """Checks decklists against the card data in `home`, and the card databases and formats in `folders`.

    `home` is `$DECKWRIGHT_HOME` or the platform's data folder, unless given. One checker may serve many threads.
    """

    def __init__(self, home: str | Path | None = None, folders: Iterable[str | Path] = ()) -> None:
        self.library = Library(home, folders)
        self._format_files = self._own_formats()
        self.catalog = FormatCatalog(path for path, _ in self._format_files)
        self.find_saved: FindSaved | None = None
        """Looks up the deck of a share link. Whoever has the database of saved decks sets it."""

    def refresh(self) -> None:
        """Take up card data and formats that have changed on disk."""
        self.library.refresh()
        if (files := self._own_formats()) != self._format_files:
            self.catalog, self._format_files = FormatCatalog(path for path, _ in files), files

    def check(
        self,
        decklist: str | bytes,
        *,
        game: str | None = None,
        format: FormatSpec | None = None,
        date: datetime.date | str | None = None,
        strict: bool = False,
        all_formats: bool = False,
        language: str = "en",
    ) -> Report:
        """Check a list, given as text or as a file's bytes. Raises `DeckwrightError` if it cannot be read."""
        terms = self.terms(game, format, date, strict=strict, all_formats=all_formats, language=language)
        return self.check_under(terms, decklist)

    def terms(
        self,
        game: str | None = None,
        format: FormatSpec | None = None,
        date: datetime.date | str | None = None,
        *,
        strict: bool = False,
        all_formats: bool = False,
        language: str = "en",
    ) -> Terms:
        games = [self.game_named(game)] if game else self.library.games
        spec = None if format is None or format == "" else self.catalog.resolve(format)
        if spec is not None:
            games = self._games_with(spec, games)
            self.catalog.format(spec, games[0])
        if language not in LANGUAGES:
            raise NotFoundError("no_such_language", language=language[:20], languages=list(LANGUAGES))
        return Terms(games, spec, parse_day(date), strict, all_formats, language)

    def game_named(self, name: str) -> str:
        game = name.strip().lower()
        return self.library.cards(_OTHER_GAME_NAMES.get(game, game)).game

    def check_under(self, terms: Terms, source: str | bytes, *, may_be_empty: bool = False) -> Report:
        indexes = tuple(self.library.cards(game) for game in terms.games)
        saved = shared_list(source, self.find_saved)
        decklist = read_decklist(saved.decklist if saved else source, _knows(indexes), may_be_empty=may_be_empty)
        if saved:
            decklist.text = None  # The saved text lacks the deck's name and format.
            decklist.name = saved.name or decklist.name
            decklist.game = saved.game if saved.game in terms.games else None
            decklist.format = None if saved.format == DEFAULT_FORMAT else saved.format
        cards, sure = _game_of(decklist, indexes, guess=terms.suggests and not terms.brief)
        stated = decklist.format if decklist.format and self._has_format(decklist.format, cards.game) else None
        if decklist.format and not (terms.format or stated):
            decklist.notes.append(assumption("unknown_format", [], text=decklist.format[:60]))
        spec = terms.format or self.catalog.resolve(stated or DEFAULT_FORMAT)
        format = self.catalog.format(spec, cards.game)
        deck = self.arrange(decklist, cards, format, terms.day)
        if sure and sum(entry.card is None for entry in deck.entries) * 2 > len(deck.entries):
            deck.notes += self._other_game(decklist, cards)
        by_default = not (terms.format or stated)
        if format.id == DEFAULT_FORMAT and not format.has("banned"):
            deck.notes.append(warning("no_ban_list", "no_ban_list_by_default" if by_default else "no_ban_list"))
        report = self.judge(deck, format, terms, sure_of_game=sure)
        report.by_default = by_default
        if terms.all_formats:
            report.remarks |= self._in_every_format(decklist, cards, terms, sure)
        return report

    def arrange(self, decklist: Decklist, cards: CardIndex, format: Format, day: datetime.date) -> Deck:
        has_default = self.catalog.games_of(DEFAULT_FORMAT, [cards.game])
        usual = self.catalog.format(DEFAULT_FORMAT, cards.game) if has_default else format
        return arrange(decklist, cards, format, usual, day)

    def judge(self, deck: Deck, format: Format, terms: Terms, *, sure_of_game: bool = True) -> Report:
        if not sure_of_game:
            deck.notes.append(doubt("unknown_game", "unknown_game", title=self.library.cards(format.game).title))
        report = self._judge_as_read(deck, format, terms)
        if report.violations:
            self._weigh_other_readings(report, terms)
        for finding in () if sure_of_game else report.violations:
            finding.severity = Severity.UNVERIFIED  # The rules applied may be another game's.
        return report

    def _judge_as_read(self, deck: Deck, format: Format, terms: Terms) -> Report:
        cards = self.library.cards(format.game)
        case = Case(deck, format, terms.day, cards, terms.strict, terms.brief, terms.suggests)
        found = chain(check_basics(case), _apply_rules(case), deck.notes)
        findings = list(_to_first_violation(found) if terms.verdict_only else found)
        for finding in findings:
            finding.parameters, finding.language = {"format": format.title} | finding.parameters, terms.language
        remarks = {key: value for each in format.rules for key, value in each.remarks(case).items()}
        return Report(format, terms.day, deck, findings, case.cards, remarks)

    def _weigh_other_readings(self, report: Report, terms: Terms) -> None:
        """Turn the violations into doubts if another reading of the list has none.

        A deck is illegal only if it is so however it is read.
        """
        for question, entries in report.deck.other_readings:
            other = self._judge_as_read(Deck(report.deck.decklist, entries, notes=[question]), report.rules, terms)
            if not other.violations:
                for finding in report.violations:
                    finding.severity = Severity.UNVERIFIED
                report.findings.insert(0, question)
                return

    def _has_format(self, name: str, game: str) -> bool:
        return bool(self.catalog.games_of(self.catalog.resolve(name), [game]))

    def _own_formats(self) -> list[tuple[Path, str]]:
        return [(each.path, each.digest) for each in self.library.files if each.game is None]

    def _games_with(self, spec: str | Definition, games: list[str]) -> list[str]:
        if having := self.catalog.games_of(spec, games):
            return having
        if isinstance(spec, str):
            raise self.catalog.unknown(spec, games)
        if "game" in spec.parts:
            raise NotFoundError("format_of_other_game", place=spec.place, game=spec.parts["game"], games=games)
        raise NotFoundError(
            "format_extends_unknown", place=spec.place, cause=self.catalog.unknown(spec.parts["extends"], games)
        )

    def _other_game(self, decklist: Decklist, cards: CardIndex) -> Iterator[Finding]:
        other, sure = _game_of(decklist, tuple(map(self.library.cards, self.library.games)), guess=False)
        if sure and other is not cards:
            yield warning("wrong_game", "wrong_game", title=cards.title, other=other.title, game=other.game)

    def _in_every_format(self, decklist: Decklist, cards: CardIndex, terms: Terms, sure: bool) -> dict[str, list[str]]:
        verdicts, terms = {}, replace(terms, verdict_only=True)
        for name in self.catalog.names(cards.game):
            format = self.catalog.format(name, cards.game)
            deck = self.arrange(decklist, cards, format, terms.day)
            verdicts[format.id] = self.judge(deck, format, terms, sure_of_game=sure).verdict
        return {f"{wanted}_in": [k for k, v in verdicts.items() if v == wanted] for wanted in ("legal", "unverified")}


def parse_day(day: datetime.date | str | None) -> datetime.date:
    if day is None:
        return datetime.date.today()
    try:
        return _DAY.deserialize(day.isoformat()[:10] if isinstance(day, datetime.date) else day)
    except ValidationError as error:
        raise DeckwrightError(describe(error.messages)) from None


@lru_cache(16)
def _knows(indexes: tuple[CardIndex, ...]) -> Knows:
    @lru_cache(15_000)
    def knows(name: str) -> bool:
        return any((found := cards.lookup(name)) and found.match < Match.BACK for cards in indexes)

    return lambda name: len(name) <= LONGEST_NAME and knows(name)  # Whole cells of text must not fill the caches.


def _game_of(decklist: Decklist, indexes: tuple[CardIndex, ...], guess: bool = True) -> tuple[CardIndex, bool]:
    """The game that knows most of the list's names, and whether there is any ground for the choice."""
    if len(indexes) == 1:
        return indexes[0], True
    if named := [cards for cards in indexes if cards.game == decklist.game]:
        return named[0], True
    if decklist.game and decklist.game not in [cards.game for cards in indexes] and decklist.dialect != "pixelborn":
        raise NotFoundError("deck_file_of_unknown_game", game=decklist.game[:60])
    names = [line.name for line in decklist.lines]
    votes = []
    for cards in indexes:
        votes.append(sum(map(cards.knows, names)))
        if votes[-1] * 2 > len(names):
            return cards, True
    if not any(votes) and guess:
        votes = [sum(bool(cards.suggest(name, 85)) for name in names[:10]) for cards in indexes]
    return indexes[votes.index(max(votes))], any(votes)


def _to_first_violation(findings: Iterable[Finding]) -> Iterator[Finding]:
    for finding in findings:
        yield finding
        if finding.severity is Severity.VIOLATION:
            return


def _apply_rules(case: Case) -> Iterator[Finding]:
    bans = case.format.find(Banned)
    too_early = bans is not None and case.day < bans.begins
    if bans and too_early:
        yield doubt("ban_list_date", "before_history", date=bans.begins)
    for each in case.format.rules:
        for finding in () if too_early and each.dated else each.check(case):
            if case.unmodelled and not each.dated and finding.severity is Severity.VIOLATION:
                finding.severity = Severity.UNVERIFIED  # The unmodelled card may lift this very rule.
            yield finding
