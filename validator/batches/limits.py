"""The limits on all the lists of one request together. The command line has none."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from card_data.errors import DeckwrightError
from validator.batches.outcomes import Outcome, check_all
from validator.batches.submissions import Submission, unpacked
from validator.checker import Checker, Terms
from validator.decklist import MAX_LINES, TooLargeError
from validator.readers.archives import MAX_UNPACKED_BYTES, is_zip
from validator.readers.workbooks import MAX_CELLS, Workbook, read_worksheets
from validator.report import Report
from validator.rules.unknown_cards import MANY_UNKNOWN

MAX_LONG_LINES = 50_000
MAX_LONG_UNKNOWN = 5_000
LONG_LINES = 300
_LONG_BYTES = 10_000
_MOST_NAMES_SEARCHED = 200
MOST_MISSPELT = 200
"""How many different names get suggestions in the lists that have few unknown ones. Two lists allow one more."""


class BatchLimits:
    """Counts what one request's files and lists have cost so far.

    Only long lists count toward the limits on lines, and only they are left out past those. So decks are checked
    whatever else is in the batch.
    """

    def __init__(self, most_lists: int, too_many_lists: str) -> None:
        self._most_lists, self._too_many_lists = most_lists, too_many_lists
        self._files = self._bytes = self._cells = self._lines = self._unknown = self._searched = 0
        self._misspelt: set[str] = set()

    def unpacked(self, name: str, data: bytes) -> Iterator[Submission]:
        """The files in a zip file, or else the file itself. Raises as soon as the request holds too much."""
        return map(self.counted, unpacked(name, data))

    def counted(self, file: Submission) -> Submission:
        """Count a file. A workbook is read for that, and comes back with its cells or as its error."""
        self._files += 1
        if isinstance(source := file.source, bytes):
            self._bytes += len(source)
            if is_zip(source):
                book = Workbook(source)
                try:
                    read_worksheets(book)
                    file = replace(file, source=book)
                except DeckwrightError as error:
                    file = replace(file, source=type(error)(error.phrase))  # Its traceback holds the unpacked XML.
                self._cells += book.cells
        self._refuse_many(self._files)
        if self._bytes > MAX_UNPACKED_BYTES:
            raise TooLargeError("batch_unpacks_too_large", megabytes=MAX_UNPACKED_BYTES // 1_000_000)
        if self._cells > MAX_CELLS and self._files > 1:  # A lone workbook's own error says more.
            raise TooLargeError("batch_too_many_cells", most=MAX_CELLS)
        return file

    def listed(self, submissions: Iterable[Submission]) -> list[Submission]:
        found = []
        for each in submissions:
            found.append(each)
            self._refuse_many(len(found))
        return found

    def _refuse_many(self, lists: int) -> None:
        if lists > self._most_lists:
            raise TooLargeError(self._too_many_lists, most=self._most_lists)

    def refuse_long(self, source: str | bytes) -> None:
        if (self._lines >= MAX_LONG_LINES or self._unknown >= MAX_LONG_UNKNOWN) and _may_be_long(source):
            raise TooLargeError("batch_too_long", long=LONG_LINES, lines=MAX_LONG_LINES, unknown=MAX_LONG_UNKNOWN)

    def count_list(self, lines: int, unknown: int) -> None:
        self._searched += unknown if unknown > MANY_UNKNOWN else 0
        if lines > LONG_LINES:
            self._lines, self._unknown = self._lines + lines, self._unknown + unknown

    def count_unreadable(self, source: str | bytes) -> None:
        self.count_list(min(_lines_in(source), MAX_LINES), 0)

    def check_all(self, checker: Checker, terms: Terms, submissions: Iterable[Submission]) -> Iterator[Outcome]:
        for place, each in enumerate(submissions):
            if isinstance(source := each.source, DeckwrightError):
                yield Outcome(each, source)
                continue
            try:
                self.refuse_long(source)
            except TooLargeError as error:
                yield Outcome(each, error)
                continue
            brief, suggests = self._searched > _MOST_NAMES_SEARCHED, len(self._misspelt) < MOST_MISSPELT + place // 2
            (outcome,) = check_all(checker, replace(terms, brief=brief, suggests=suggests), [each])
            if isinstance(report := outcome.result, Report):
                self.count_list(*lines_of(report))
                unknown = {entry.name for entry in report.deck.entries if entry.card is None}
                if suggests and len(unknown) <= MANY_UNKNOWN and not report.index.starter:
                    self._misspelt |= unknown
            else:
                self.count_unreadable(source)
            yield outcome


def lines_of(report: Report) -> tuple[int, int]:
    """How many lines of a list are meant as cards, and how many of those are unknown or unread."""
    entries, unread = report.deck.entries, len(report.deck.decklist.unread)
    return len(entries) + unread, sum(entry.card is None for entry in entries) + unread


def _lines_in(source: str | bytes) -> int:
    if isinstance(source, Workbook):
        return sum(len(each.rows) for each in source.worksheets)
    return source.count(b"\n") if isinstance(source, bytes) else source.count("\n")


def _may_be_long(source: str | bytes) -> bool:
    return _lines_in(source) > LONG_LINES or (len(source) > _LONG_BYTES and not isinstance(source, Workbook))
