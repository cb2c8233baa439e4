"""What tools/fuzz.py and stretched inputs have found. Those that were slow are large enough to hang if slow again."""

from zipfile import ZipInfo

import openpyxl
import pytest

from tests.conftest import listed
from tests.validator.test_batches import LEGAL, as_csv, zipped
from validator import DeckwrightError, writers
from validator.batches.submissions import from_bytes

ACCENTS = "a" + "\u0301\u0316" * 200_000


@pytest.mark.parametrize(
    "decklist",
    [
        f"60 Island\n4 {ACCENTS}",
        f"Count,Name\n60,Island\n4,{ACCENTS}",
        f"Count,Name\n60,Island\n{ACCENTS},Opt",
        f'<Deck><Cards Quantity="60" Name="Island"/><Cards Quantity="4" Name="{ACCENTS}"/></Deck>',
    ],
    ids=["text", "name in a table", "count in a table", "xml"],
)
def test_a_heap_of_accents_is_an_unread_line(check, decklist):
    report = check(decklist, game="mtg")

    assert (report.counts, [each.rule for each in report.unverified]) == ({"main": 60}, ["unreadable_line"])


def test_long_text_is_not_kept_in_the_cache_of_names(check, checker):
    check("60 Island", game="mtg")
    lookups = checker.library.cards("mtg").lookup.cache_info().misses

    check(f"60 Island\n4 {'long' * 1000}", game="mtg")

    assert checker.library.cards("mtg").lookup.cache_info().misses == lookups


def test_sections_in_a_column_that_has_no_title(check):
    report = check("Count,Name\n60,Island,Burn\n2,Opt,Sideboard")

    assert listed(report) == {("main", "Island"): 60, ("sideboard", "Opt"): 2}


def test_headings_side_by_side_are_split_only_once(check):
    stairs = "\n".join("," * step + "Main,Sideboard" for step in range(1000))

    assert check(stairs).verdict == "unverified"


@pytest.mark.parametrize(
    ("escaped", "name"), [(r"\ud83d\uDE00", "😀"), (r"Burn \ud83d", "Burn ?"), (r"\\ud83d", r"\ud83d")]
)
def test_escaped_halves_of_an_emoji(check, escaped, name):
    report = check(f'{{"name": "{escaped}",\n"cards": [\n{{"name": "Oppt"}}]}}')

    assert writers.convert(report, "text").text.encode().startswith(f"Name: {name}\n".encode())
    assert report.deck.entries[0].line.number == 3


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("<?xml" * 190_000, "broken XML"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} {'[' * 39}*a{n}{']' * 39}\n" for n in range(60)), "nested"),
    ],
    ids=["declarations", "depth by aliases"],
)
def test_what_is_refused(check, source, message):
    with pytest.raises(DeckwrightError, match=message):
        check(source)


def test_a_form_with_a_million_empty_columns():
    rows = [["Name", "List", *[""] * 1_000_000], ["Player A", LEGAL], *[["Player B"]] * 2000]

    assert [each.player for each in from_bytes("form", as_csv(rows))] == ["Player A", *["Player B"] * 2000]


def test_a_long_header_is_not_copied_for_every_player():
    rows = [["Player", "Qty", "Card", "x" * 100_000], *([f"Player {n}", 60, "Island"] for n in range(1000))]

    (only,) = from_bytes("table", as_csv(rows))

    assert "header is too long" in str(only.source)


def test_a_zip_member_with_no_name_and_a_folder_as_windows_writes_it():
    data = zipped({"?a": LEGAL, ZipInfo("round 1\\"): ""}).replace(b"?a", b"\0a")

    assert [(each.file, each.source) for each in from_bytes("z", data)] == [("z/", LEGAL.encode())]


def test_formatting_far_below_a_workbooks_cards(check, tmp_path):
    book = openpyxl.Workbook()
    book.active.append([60, "Island"])
    book.active["A60000"].number_format = "0.00"
    book.save(path := tmp_path / "deck.xlsx")

    (only,) = from_bytes("deck", path.read_bytes())

    assert [sheet.rows for sheet in only.source.worksheets] == [[(1, ["60", "Island"])]]
    assert check(only.source).verdict == "legal"


def test_a_commander_answer_of_many_names():
    answer = ", ".join(f"Name {n}" for n in range(30))

    (only,) = from_bytes("form", as_csv([["Name", "Decklist", "Commander"], ["Player A", LEGAL, answer]]))

    assert answer in str(only.source)


@pytest.mark.parametrize("layout", ["{}\n60 Island", "60 Island\n4 {}", "Name,Set\n60 Island,\n4 {},"])
def test_a_very_long_line_in_japanese_is_an_unread_line(check, layout):
    report = check(layout.format("稲妻" * 100_000), game="mtg")

    assert report.counts == {"main": 60}
