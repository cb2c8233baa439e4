"""The fixtures that all tests share, and the tiers that run only with `--all`."""

import gc
import json
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from card_data.database import Database, write_database
from card_data.garbage_collection import collect_garbage_seldom
from card_data.importers.card_files import import_cards
from card_data.library import SHIPPED_MAGIC, Library
from tests.data_folders import built_once, copy_home
from tests.postgresql import programs, running_postgresql
from tests.real_cards import derive_afresh
from tests.sources import bulk
from validator import Checker

ROOT = Path(__file__).resolve().parents[1]
EXAMPLES = ROOT / "examples"
CORPUS = Path(os.environ.get("DECKWRIGHT_CORPUS") or ROOT.parent / "shared")
MAGIC_POOL = "default-cards-20260701000000.jsonl.gz"
DAY = "2026-03-01"
FEW_MAGIC_CARDS = {"Forest", "Island", "Lightning Bolt", "Mountain", "Opt", "Shock", "The One Ring"}
TIERS = ("browser", "corpus", "postgresql")
"""A test that uses one of these fixtures, directly or not, gets the marker of that name and runs only with `--all`."""

settings.register_profile(
    "seeded", derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
os.environ.pop("DECKWRIGHT_DATABASE_URL", None)  # A test must never reach a developer's own database.
os.environ["DECKWRIGHT_REQUEST_LOG"] = "false"


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the browser, PostgreSQL and corpus tests")


def pytest_configure(config):
    for tier in TIERS:
        config.addinivalue_line("markers", f"{tier}: uses the `{tier}` fixture, and runs only with --all")
    collect_garbage_seldom()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Start no workers for one file or a `-k` selection, where they would cost more time than they save."""
    one_file = len(config.args) == 1 and config.args[0].partition("::")[0].endswith(".py")
    return 0 if one_file or config.option.keyword else None


@pytest.hookimpl(tryfirst=True)  # Before `-m` selects by marker.
def pytest_collection_modifyitems(items):
    for item in items:
        for tier in TIERS:
            if tier in item.fixturenames:
                item.add_marker(tier)


@pytest.hookimpl(tryfirst=True)  # Before any fixture is built.
def pytest_runtest_setup(item):
    for tier in TIERS:
        if item.get_closest_marker(tier) and not item.config.getoption("--all"):
            pytest.skip(f"the {tier} tests run with --all")


def pytest_collection_finish():
    gc.freeze()  # What has been imported stays, so the collector need not look at it again.


def need(present, what):
    """Skip the test if something outside the project is missing. In CI, fail it instead."""
    if not present:
        (pytest.fail if os.environ.get("DECKWRIGHT_SKIP_NOTHING") else pytest.skip)(f"needs {what}")


def found(report):
    """The rule and lines of each finding that bears on the verdict."""
    return [(each.rule, each.lines) for each in report.violations + report.unverified]


def rules(findings):
    return [each.rule for each in findings]


def listed(report):
    return {(card["section"], card["name"]): card["count"] for card in report.cards}


@pytest.fixture(scope="session")
def checker(tmp_path_factory):
    """A checker with the shipped data only. Tests must not import into it."""
    shipped = built_once(tmp_path_factory, "shipped", _index_every_game)
    return Checker(copy_home(shipped, tmp_path_factory.mktemp("checker") / "home"))


def _index_every_game(home):
    library = Library(home)
    for game in library.games:
        library.cards(game).prepare_search()


@pytest.fixture(scope="session")
def check(checker):
    return lambda decklist, **terms: checker.check(decklist, **{"date": DAY} | terms)


@pytest.fixture
def home(checker, tmp_path, monkeypatch):
    """A data folder of the test's own, with the shipped data already indexed."""
    home = copy_home(checker.library.home, tmp_path / "home")
    monkeypatch.setenv("DECKWRIGHT_HOME", str(home))
    return home


@pytest.fixture
def few_magic_cards(tmp_path_factory, monkeypatch):
    """Ships only `FEW_MAGIC_CARDS`, for a test that indexes Magic anew and is not about the shipped cards.

    Indexing all of them takes seconds at each import. This affects only checkers that are made afterwards in this
    process, so ask for it before `client`.
    """
    folder = built_once(tmp_path_factory, "few-magic-cards", _write_few_magic_cards)
    monkeypatch.setattr("card_data.library.SHIPPED_MAGIC", folder)
    monkeypatch.setattr("card_data.importers.card_files.SHIPPED_MAGIC", folder)


def _write_few_magic_cards(folder):
    files = sorted(SHIPPED_MAGIC.glob("*.yaml"))
    cards = [
        json.loads(card) for path in files for name, card in Database(path, "mtg").as_json() if name in FEW_MAGIC_CARDS
    ]
    with (folder / "few.yaml").open("wb") as file:
        write_database(file, Database(SHIPPED_MAGIC / "_sets.yaml", "mtg").read_header() | {"sets": []}, cards)


@pytest.fixture(scope="session")
def importing(tmp_path_factory):
    """Makes a checker that has imported these Scryfall rows, as a file of the day `as_of`."""

    def make(*rows, as_of=DAY, into=None):
        checker = into or Checker(tmp_path_factory.mktemp("imported"))
        path = checker.library.home / f"default-cards-{as_of}.jsonl.gz"
        path.write_bytes(bulk(*rows))
        import_cards(checker.library, path)
        return checker

    return make


@pytest.fixture(scope="session")
def corpus():
    need((CORPUS / "decks").is_dir(), "the corpus of real cards and decklists (DECKWRIGHT_CORPUS)")
    return CORPUS


@pytest.fixture(scope="session")
def full(corpus, tmp_path_factory):
    """A checker with the real Magic pool and its Japanese names."""

    def import_the_pool(home):
        for name in ("mtg-atomic-japanese.json.gz", MAGIC_POOL):
            import_cards(Library(home), corpus / "cards" / name)

    return Checker(built_once(tmp_path_factory, "full", import_the_pool))


@pytest.fixture(scope="session")
def real(corpus, checker):
    """A checker whose Magic cards have the corpus's text, and the abilities that the grammar derives from it now."""
    fresh = Checker(checker.library.home)
    derive_afresh(fresh.library.cards("mtg"))
    return fresh


@pytest.fixture(scope="session")
def postgresql():
    need(programs(), "PostgreSQL's server programs")
    with running_postgresql() as server:
        yield server


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgresql)])
def each_database(request, monkeypatch):
    """Runs a test on SQLite and on PostgreSQL. Its value is the database's URL, or None for SQLite."""
    url = request.getfixturevalue("postgresql").new_database() if request.param == "postgresql" else None
    monkeypatch.setenv("DECKWRIGHT_DATABASE_URL", url or "")
    return url
