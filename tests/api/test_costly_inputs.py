"""Inputs that are small to send and costly to read are made cheap, or refused with the limit's name."""

import platform
import subprocess
import sys
import tracemalloc
from unittest.mock import Mock, create_autospec

import pytest
from fpdf import FPDF

from api.services.documents.canvas import canvas
from api.services.documents.fonts import REGULAR, cut_to_fit
from api.services.events import history
from api.services.storage.events import EventFile
from card_data.index import CardIndex
from simulator.game import Game
from tests import heavy_inputs as heavy
from tests.api.desk import LEGAL, Event
from tests.api.test_disk import bearer, change, save
from validator import checker
from validator.batches import limits
from validator.batches.worksheets import csv_records
from validator.collection.files import owned_rows
from validator.readers.spreadsheet_files import csv_rows

LONG = heavy.unknown_list(400, 6)


@pytest.fixture
def lists_read(monkeypatch):
    monkeypatch.setattr(checker, "read_decklist", read := Mock(wraps=checker.read_decklist))
    return read


def batch(client, files):
    return client.post("/api/v1/validate/batch", data=heavy.zip_of(files))


def upload(client, files):
    return Event(client).send_files({"lists.zip": heavy.zip_of(files)})


@pytest.mark.parametrize("send", [batch, upload])
@pytest.mark.parametrize("limit", ["MAX_LONG_UNKNOWN", "MAX_LONG_LINES"])
def test_long_lists_past_the_limit_are_not_read_and_stop_no_deck(client, monkeypatch, lists_read, send, limit):
    monkeypatch.setattr(limits, limit, 700)

    reply = send(client, {f"Player {n}.txt": f"{LONG}# {n}" for n in range(5)} | {"Player Z.txt": LEGAL}).json

    assert lists_read.call_count == 3
    assert [each["file"][-5] for each in reply["unreadable"]] == ["2", "3", "4"]
    assert "Lists of over 300 lines" in reply["unreadable"][0]["error"]["message"]


@pytest.mark.parametrize("send", [batch, upload])
@pytest.mark.parametrize(
    ("limit", "message"), [("MAX_CELLS", "1,000 cells together"), ("MAX_UNPACKED_BYTES", "MB together")]
)
def test_the_files_of_a_request_count_together(client, monkeypatch, send, limit, message):
    monkeypatch.setattr(limits, limit, 1_000)
    book = heavy.workbook(heavy.row_xml(1, "Island") * 200)

    reply = send(client, {f"{n}.xlsx": book for n in range(5)})

    assert (reply.status_code, message in reply.json["error"]["message"]) == (413, True)


def test_a_batch_stops_suggesting_for_lists_full_of_unknown_names(client, monkeypatch):
    cards = client.application.extensions["deckwright"].checker.library.cards("mtg")
    monkeypatch.setattr(cards, "starter", False)
    for name in ("suggest", "suggest_closely"):
        monkeypatch.setattr(cards, name, Mock(wraps=getattr(cards, name)))
    files = {f"{n}.txt": LEGAL + "\n" + heavy.unknown_list(20, seed=n) for n in range(40)}

    reply = client.post("/api/v1/validate/batch?game=mtg", data=heavy.zip_of(files | {"z.txt": "60 Mountian"})).json

    assert cards.suggest.call_count + cards.suggest_closely.call_count < 300
    assert reply["reports"][-1]["unverified"][0]["suggestions"] == ["Mountain"]


@pytest.fixture
def searches(client, monkeypatch):
    """Records each search for near names among Magic's cards."""
    cards, both = client.application.extensions["deckwright"].checker.library.cards("mtg"), Mock(return_value=())
    monkeypatch.setattr(cards, "starter", False)
    for name in ("suggest", "suggest_closely"):
        monkeypatch.setattr(cards, name, both)
    return both


def test_a_batch_stops_suggesting_after_many_different_names(client, monkeypatch, searches):
    monkeypatch.setattr(limits, "MOST_MISSPELT", 20)
    files = {f"{n}.txt": LEGAL + "\n" + heavy.unknown_list(10, 8, seed=n) for n in range(40)}

    assert len(batch(client, files).json["reports"]) == 40
    assert 20 <= searches.call_count <= 50


def test_a_name_that_many_lists_misspell_counts_once(client, monkeypatch, searches):
    monkeypatch.setattr(limits, "MOST_MISSPELT", 2)

    batch(client, {f"{n}.txt": f"{LEGAL}\n1 Mountian" for n in range(40)})

    assert searches.call_count == 40


def test_earlier_versions_are_read_without_suggestions(client, searches):
    event, deck = Event(client), save(client).json
    entry = event.submit().json
    for version, decklist in enumerate([f"{LEGAL}\n1 Mountian", LEGAL], 1):
        event.replace(entry, decklist)
        change(client, deck, version, decklist=decklist)
    history._readings.cache_clear()
    searches.reset_mock()

    versions = client.get(f"/api/v1/decks/{deck['id']}/versions", headers=bearer(deck)).json["items"]

    assert (len(versions), len(event.versions(1)), searches.call_count) == (3, 3, 0)


def test_after_many_unknown_names_no_more_are_queried(home, monkeypatch):
    cards, names = checker.Checker(home).library.cards("mtg"), heavy.unknown_names(1_000)
    monkeypatch.setattr(cards, "rows", Mock(wraps=cards.rows))

    assert not any(map(cards.lookup, names))
    assert cards.rows.call_count < 500
    for typed in ("Lightning Bolt", "LIGHTNING-BOLT!", "Lightning Bolt // Lightning Bolt"):
        assert cards.card(typed).name == "Lightning Bolt"


@pytest.mark.parametrize(
    "rows_of",
    [
        pytest.param(lambda text: csv_rows(text, ","), id="a deck"),
        pytest.param(lambda text: csv_records(text, ",", unclosed=[]), id="a form"),
        pytest.param(lambda text: owned_rows(text, bool), id="a collection"),
    ],
)
def test_csv_is_read_without_a_copy_of_its_text(rows_of):
    text = "Name,Count\n" + ("," * 999 + "\n") * 2_000
    tracemalloc.start()
    try:
        for _ in rows_of(text):
            pass
        assert tracemalloc.get_traced_memory()[1] < len(text) / 2
    finally:
        tracemalloc.stop()


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="sets glibc's allocator")
def test_the_memory_of_an_upload_is_given_back():
    script = """
from api.server.allocator import return_large_blocks
return_large_blocks()
pages = lambda: int(open("/proc/self/statm").read().split()[1])
before, size = pages(), 29_000_000
for _ in range(3):
    upload = b"," * size
    del upload
print(pages() - before)
"""
    assert int(subprocess.check_output([sys.executable, "-c", script])) < 1_000


def test_plain_text_is_measured_from_the_fonts_own_widths(monkeypatch):
    text = "Æther Vial costs {1}."
    with canvas("a4", {text}) as surface:
        surface.pdf.set_font(REGULAR, size=9)
        expected = surface.pdf.get_string_width(text)
        monkeypatch.delattr(FPDF, "get_string_width")

        assert surface.width(text, 9) == pytest.approx(expected)


def test_a_playtest_card_is_worded_without_the_rest_of_the_table(client, monkeypatch):
    monkeypatch.setattr(Game, "view", view := create_autospec(Game.view, side_effect=Game.view))
    monkeypatch.setattr(Game, "legal_moves", moves := Mock())

    reply = client.post("/api/v1/playtest-cards", json={"decklist": LEGAL})

    assert (reply.status_code, view.called, moves.called) == (200, True, False)


def test_opening_an_entry_again_reads_only_its_latest_list(client, lists_read):
    event = Event(client)
    entry = event.submit().json
    for count in range(61, 66):
        event.replace(entry, f"{count} Island")
    lists_read.reset_mock()

    versions = event.call("GET", "/entries/1").json["versions"]

    assert lists_read.call_count == 1
    assert [len(each["changes"]) for each in versions] == [1, 1, 1, 1, 3, 0]


def test_versions_past_the_limit_come_as_they_were_sent(client, monkeypatch):
    monkeypatch.setattr(history, "MAX_HISTORY_LINES", 2)
    event = Event(client)
    entry = event.submit(decklist="60 Island").json
    for count in range(61, 65):
        event.replace(entry, f"{count} Island")

    versions = event.call("GET", "/entries/1").json["versions"]

    assert [each["decklist"] for each in versions] == [f"{count} Island" for count in range(64, 59, -1)]
    assert [len(each["changes"]) for each in versions] == [1, 1, 0, 0, 0]


def test_a_roster_is_written_at_once(client, monkeypatch):
    event, sizes, add_entries = Event(client), [], EventFile.add_entries
    event.submit()
    monkeypatch.setattr(EventFile, "add_entries", lambda file, new: sizes.append(len(new)) or add_entries(file, new))

    event.roster(heavy.roster(50))

    assert sizes == [50]
    assert event.submit("Player B").json["number"] == 52


def test_too_many_house_bans(client):
    reply = Event(client).change(house_bans=heavy.house_bans(100))

    assert (reply.status_code, "3,000 cards" in reply.json["error"]["message"]) == (413, True)


@pytest.mark.parametrize("decklist", [heavy.unknown_list(4_999, 6), heavy.unknown_list(2_540)], ids=["lines", "bytes"])
def test_the_notes_of_a_repair_leave_a_list_within_its_limits(client, decklist):
    fixed = client.post("/api/v1/validate", json={"decklist": decklist, "game": "mtg", "fix": True}).json["fixed"]

    assert fixed.startswith("# TO DO:")
    assert fixed.endswith(decklist)


def test_the_set_calendar_is_not_read_for_each_line(client, monkeypatch):
    days, sets_since = [], CardIndex.sets_since
    monkeypatch.setattr(CardIndex, "sets_since", lambda cards, day: days.append(day) or sets_since(cards, day))

    client.post("/api/v1/validate", json={"decklist": LONG, "format": "modern"})

    assert len(days) < 5


def test_a_long_name_is_cut_in_a_few_steps():
    width_of = Mock(side_effect=len)

    assert (cut_to_fit("a" * 400, 20, width_of), width_of.call_count) == ("a" * 19 + "…", 2)
