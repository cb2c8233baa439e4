"""An event's verdicts. None is read from storage: each follows from the list, the terms and the card data of now."""

import datetime
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from api.services.events.house_bans import banned_names
from api.services.labels import Labels
from api.services.storage.event_records import Event
from card_data.card import Card
from card_data.errors import DeckwrightError
from card_data.importers.sync import SYNCED_GAMES
from card_data.localization import problem, word_error
from validator import Checker, Finding, Report
from validator.batches.limits import lines_of
from validator.batches.outcomes import check_all
from validator.batches.submissions import Submission
from validator.checker import Terms
from validator.decklist import MAYBEBOARD

FRESH_DAYS = 7
_ABOUT_THE_DATA = ("starter_pool", "ban_list_date", "old_card_data")


@dataclass(frozen=True)
class Notice:
    """A doubt about the card data or the house bans, which bears on every verdict."""

    rule: str
    message: str


class Copies(NamedTuple):
    """Copies of a card in one section of a list. `card` is None for a name that was not recognised."""

    card: Card | None
    name: str
    section: str
    copies: int


@dataclass(frozen=True)
class Summary:
    """The part of a report that is kept in memory, for the pages that show every list at once."""

    verdict: str
    problems: list[str]
    deck_name: str | None = None
    counts: dict[str, int] = field(default_factory=dict)
    notices: tuple[Notice, ...] = ()
    cards: tuple[Copies, ...] = ()
    lines: tuple[int, int] = (0, 0)
    """All of them, and those that are unknown or unread."""


class Verdicts:
    def __init__(self, checker: Checker, event: Event, language: str = "en") -> None:
        self._checker, self._event, self._language = checker, event, language

    @cached_property
    def terms(self) -> Terms:
        event = self._event
        plain = self._checker.terms(event.game, event.format, event.date, language=self._language)
        if not event.house_bans:
            return plain
        usual = self._checker.catalog.format(event.format, event.game).title
        title = word_error(problem("with_house_bans", format=Labels(self._language).term(usual)), self._language)
        rules = [{"rule": "banned", "cards": self._house_bans}]
        house = {"id": event.format, "game": event.game, "title": title[:100], "extends": event.format, "rules": rules}
        return self._checker.terms(event.game, house, event.date, language=self._language)

    @cached_property
    def _house_bans(self) -> list[str]:
        return banned_names(self._event.house_bans, self._checker.library.cards(self._event.game))

    def report(self, source: bytes) -> Report:
        return self._checker.check_under(self.terms, source)

    def incoming(self, source: bytes) -> Summary:
        """The summary of a list that is coming in. Unlike `summary`, it raises if the list cannot be read."""
        key = hashlib.sha256(source).digest()
        if key not in self._known or not self._known[key].cards:
            self._known[key] = summary_of(self._checker.check_under(replace(self.terms, brief=True), source))
        return self._known[key]

    def result(self, source: bytes, *, brief: bool = False, suggests: bool = True) -> Report | str:
        """The report, or why there is none. A list that was taken must stay in view, even if its format is gone."""
        try:
            terms = replace(self.terms, brief=brief, suggests=suggests)
            result = next(check_all(self._checker, terms, [Submission(self._event.id, source)])).result
        except DeckwrightError as error:
            result = error
        return result if isinstance(result, Report) else word_error(result, self._language)

    def summary(self, source: bytes) -> Summary:
        key = hashlib.sha256(source).digest()
        if key not in self._known:
            self._known[key] = summary_of(self.result(source, brief=True))
        return self._known[key]

    def notices(self, summaries: Iterable[Summary]) -> list[Notice]:
        try:
            empty = self._checker.check_under(self.terms, "", may_be_empty=True)
        except DeckwrightError as error:
            return [Notice("format_definition", word_error(error, self._language))]
        starter = [each for each in _notices(empty.warnings) if each.rule == "starter_pool"]
        found = [*(notice for summary in summaries for notice in summary.notices), *starter, *self._age(empty)]
        return [*{notice.rule: notice for notice in found}.values(), *self._unknown_names(empty)]

    def _unknown_names(self, empty: Report) -> list[Notice]:
        """A notice for each house ban that names no card. A report omits it where the card data is incomplete."""
        said = [each.message for each in empty.warnings if each.rule == "format_definition"]
        unsaid = [name for name in self._house_bans if not empty.index.knows(name) and not any(name in m for m in said)]
        said += [word_error(problem("house_ban_names_no_card", name=name), self._language) for name in unsaid]
        return [Notice("format_definition", message) for message in said]

    def _age(self, report: Report) -> list[Notice]:
        as_of, needed = report.index.as_of, min(datetime.date.today(), self._event.date)
        if report.game not in SYNCED_GAMES or as_of is None or (needed - as_of).days <= FRESH_DAYS:
            return []
        message = problem("event_card_data_old", date=as_of)
        return [Notice("card_data_age", word_error(message, self._language))]

    @cached_property
    def basis(self) -> object:
        """The key for whatever is remembered of the event's lists. New terms, card data or formats give a new one."""
        library, event = self._checker.library, self._event
        cards = library.cards(event.game) if event.game in library.games else None
        terms = event.game, event.format, event.date, event.house_bans
        return event.id, terms, self._language, self._checker.catalog, cards

    @cached_property
    def _known(self) -> dict[bytes, Summary]:
        """The summaries made so far, by the list's hash."""
        return _summaries(self.basis)


@lru_cache(16)
def _summaries(basis: object) -> dict[bytes, Summary]:
    return {}


def summary_of(result: Report | str) -> Summary:
    if isinstance(result, str):
        return Summary("unverified", [result])
    problems = [each.message for each in result.violations + result.unverified]
    cards = tuple([Copies(e.card, e.name, e.section, e.count) for e in result.deck.entries if e.section != MAYBEBOARD])
    notices = _notices(result.findings)
    return Summary(result.verdict, problems, result.deck.name, result.counts, notices, cards, lines_of(result))


def _notices(findings: list[Finding]) -> tuple[Notice, ...]:
    return tuple(Notice(each.rule, each.message) for each in findings if each.rule in _ABOUT_THE_DATA)
