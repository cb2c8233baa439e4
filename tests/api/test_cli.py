import csv
import json
import subprocess
import sys

import openpyxl
import pytest
from click.testing import CliRunner

from api.cli.main import deckwright
from tests.conftest import EXAMPLES
from tests.sources import Sources, bulk, printing
from tests.validator.test_batches import FORM, LEGAL, SHORT, as_csv


@pytest.fixture
def run(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"legal": LEGAL, "short": SHORT, "typo": "60 Mountian", "empty": ""}.items():
        (tmp_path / name).write_text(text)
    return lambda *words, **more: CliRunner().invoke(deckwright, list(map(str, words)), catch_exceptions=False, **more)


@pytest.mark.parametrize(
    ("files", "code"),
    [("legal", 0), ("legal typo", 3), ("typo short legal", 1), ("short empty", 2), ("missing legal", 2)],
)
def test_exit_codes(run, files, code):
    assert run("check", *files.split()).exit_code == code


def test_one_report_a_line_and_a_bad_file_does_not_stop_the_rest(run):
    result = run("check", "short", "empty", "-", "--json", "--format", "modern", "--date", "2026-03-01", input=LEGAL)
    first, second = map(json.loads, result.stdout.splitlines())

    assert {key: first[key] for key in ("file", "game", "format", "date", "verdict", "counts", "unverified")} == {
        "file": "short",
        "game": "mtg",
        "format": "modern",
        "date": "2026-03-01",
        "verdict": "illegal",
        "counts": {"main": 59},
        "unverified": [],
    }
    assert (first["violations"][0]["fix"], first["card_data"]["as_of"], second["verdict"]) == (
        "Add 1.",
        "2026-06-26",
        "legal",
    )
    assert result.stderr.splitlines() == [
        "Error: empty: The list is empty.",
        "3 lists: 1 legal, 1 illegal, 1 unreadable",
    ]


def test_readable_output_is_coloured_and_keeps_names_from_driving_the_terminal(run):
    result = run("check", "-", input="5 Shock\n55 Mountain\n1 Evil\x9b31m", color=True)

    assert "\x1b[31m\x1b[1mILLEGAL" in result.stdout
    assert "5 copies of Shock; Casual allows 4." in result.stdout
    assert "\x9b" not in result.stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("check legal --game chess", "No game is named 'chess'"),
        ("check legal --format modrn", "No format is named 'modrn'"),
        ("check legal --game lorcana --format modern", "lorcana: casual, core"),
        ("check legal --format nowhere.yaml", "nowhere.yaml: No such file"),
        ("check legal --date 2026-02-30", "'2026-02-30' is not a date"),
        ("check legal --cards nowhere", "no such folder"),
        ("check legal --report out.pdf", "must end in .csv"),
        ("check legal short --fix", "takes one"),
        ("convert legal --to word", "No dialect is named 'word'"),
        ("cards import legal", "not a card file"),
        ("cards sync startale", "has no source"),
        ("cards show Lightning Blot", "Did you mean Lightning Bolt"),
    ],
)
def test_a_wrong_call_is_one_line(run, words, message):
    result = run(*words.split())

    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*/*-*.txt")), ids=lambda path: path.name)
def test_the_examples_are_what_their_names_say(run, path):
    result = run("check", path, "--format", path.name.split("-")[0], "--date", "2026-12-25", "--json")
    report = json.loads(result.stdout)

    assert (report["game"], report["verdict"]) == (path.parent.name, "illegal" if "illegal" in path.name else "legal")


def test_fix_prints_and_leaves_its_input(run, tmp_path):
    (tmp_path / "five").write_text("5 Shock\n56 Mountain")

    result = run("check", "five", "--fix")

    assert result.stdout.splitlines()[1:] == ["4 Shock", "56 Mountain"]
    assert (tmp_path / "five").read_text() == "5 Shock\n56 Mountain"


@pytest.fixture
def sheet(run, tmp_path):
    (tmp_path / "form.csv").write_bytes(as_csv(FORM))

    def write(name):
        assert run("check", "form.csv", "--report", name).exit_code == 2
        return tmp_path / name

    return write


def test_the_csv_sheet_is_worst_first_and_holds_no_formula(sheet):
    with sheet("out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))

    assert [(row["verdict"], row["player"]) for row in rows] == [
        ("unreadable", "Player 3"),
        ("unreadable", "Player 4"),
        ("illegal", "<b>"),
        ("legal", "'=1+1"),
    ]
    assert (rows[2]["contact"], "needs at least 60" in rows[2]["problems"]) == ("two@example.org", True)


def test_the_xlsx_sheet_holds_no_formula(sheet):
    cell = openpyxl.load_workbook(sheet("out.xlsx")).active["B5"]

    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_the_html_sheet_stands_alone_and_holds_no_markup_of_the_players(sheet):
    page = sheet("out.html").read_text(encoding="utf-8")

    assert "&lt;b&gt;" in page
    assert not any(each in page for each in ("<b>", "<script", "<link", "src="))


def test_the_sheet_never_replaces_the_entries(run, tmp_path):
    (tmp_path / "form.csv").write_bytes(as_csv(FORM))

    assert run("check", "form.csv", "--report", "form.csv").exit_code == 2
    assert (tmp_path / "form.csv").read_bytes() == as_csv(FORM)


def test_convert(run):
    assert run("convert", "legal", "--to", "arena").stdout == "Deck\n4 Shock\n56 Mountain\n"


def test_import_then_search_and_show(run, few_magic_cards, tmp_path):
    (tmp_path / "bulk.gz").write_bytes(bulk(printing("Test Bear")))

    assert "1 cards for mtg" in run("cards", "import", "bulk.gz").stdout
    assert run("cards", "search", "test", "t:bear").stdout.startswith("Test Bear  {1}{G}  Creature — Bear")
    assert "banned from 2024-12-16" in run("cards", "show", "the one ring").stdout


def test_sync_from_a_mirror(run, few_magic_cards):
    with Sources() as sources:
        sources.scryfall(bulk(printing("Test Bear")), "2026-12-20")
        result = run("cards", "sync", "mtg", "--mirror", sources.address)

    assert (result.exit_code, result.stdout) == (2, "Scryfall: 1 cards for mtg, as of 2026-12-20.\n")
    assert "MTGJSON" in result.stderr


def test_a_wrong_query_is_underlined(run):
    assert run("cards", "search", "bolt mv<x").stderr.splitlines()[1:] == ["  bolt mv<x", "       ^^^^"]


def test_formats(run):
    assert "  duel-commander    Duel Commander    bans known to 2026-09-26" in run("formats").stdout.splitlines()


def test_check_loads_nothing_that_it_does_not_need(run):
    code = "import sys, atexit; atexit.register(lambda: print(*sys.modules)); from api.cli.main import main; main()"
    loaded = subprocess.run(
        [sys.executable, "-c", code, "check", "legal"], capture_output=True, text=True
    ).stdout.split()

    assert "LEGAL" in loaded
    assert {"flask", "httpx", "openpyxl", "rapidfuzz", "sqlalchemy", "jinja2"}.isdisjoint(loaded)


def test_a_check_leaves_nothing_for_the_garbage_collector_at_its_exit():
    script = "import atexit, gc; atexit.register(lambda: print(gc.get_freeze_count()))"
    script += "; from api.cli.main import main; main()"

    said = subprocess.check_output([sys.executable, "-c", script, "check", "--help"])

    assert int(said.split()[-1]) > 10_000
