"""The pool for heavy requests: its turns, and its processes under the real servers."""

import http.client
import json
import os
import signal
import socket
import sys
import time
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest

from api.app import create_app
from api.server import budgets, work_pool
from api.server.pool_process import PoolProcess
from tests import heavy_inputs as heavy
from tests.api.desk import LEGAL, Event
from tests.api.test_disk import bearer, save
from tests.servers import server_process

LARGE = "# A long comment\n" * 1000 + LEGAL
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture
def full_pool(client, monkeypatch):
    @contextmanager
    def fill(lane):
        monkeypatch.setitem(work_pool.WAITING, lane, 0)
        with ExitStack() as turns:
            for _ in range(work_pool.RUNNING):
                turns.enter_context(client.application.extensions["deckwright.pool"].lanes[lane].turn(0))
            yield

    return fill


@pytest.mark.parametrize("route", ["speed", "goldfish", "validate/batch", "sheet", "picture"])
def test_a_full_pool_refuses_heavy_work_but_no_check_or_move(client, full_pool, route):
    with full_pool(budgets.LONG):
        refused = client.post(f"/api/v1/{route}", json={"decklist": LEGAL})
        checks = [client.post("/api/v1/validate", json={"decklist": each}) for each in (LEGAL, LARGE)]
        move = client.post("/api/v1/play", json={"decklists": [LEGAL]})

    assert (refused.status_code, refused.json["error"]["code"], refused.headers["Retry-After"]) == (503, "busy", "2")
    assert refused.headers["Access-Control-Allow-Origin"] == "*"
    assert [each.status_code for each in (*checks, move)] == [200] * 3


def test_a_submission_is_never_refused(client, full_pool):
    event = Event(client)
    with full_pool(budgets.SHORT):
        assert client.post("/api/v1/validate", json={"decklist": LARGE}).status_code == 503
        assert client.get("/api/v1/cards?q=o:/draw.*card/").status_code == 503
        assert client.get("/api/v1/cards?q=t:goblin").status_code == 200
        assert event.submit(decklist=LARGE).status_code == 201


@pytest.mark.parametrize(
    ("method", "path"),
    [("GET", "collection"), ("GET", "collection/cards"), ("POST", "collection/missing"), ("GET", "cards?q=is:owned")],
)
def test_a_collection_is_read_in_the_pool(client, method, path):
    with client.application.test_request_context(f"/api/v1/{path}", method=method):
        assert budgets.lane_of_request(budgets.budget_of_request()) == budgets.SHORT


def lanes_of_entry(event, entry):
    """The lanes in which its player reads an entry and replaces its list."""
    path, lanes = f"/api/v1/events/{event.id}/entries/{entry['number']}", set()
    for method, part in (("GET", ""), ("PUT", "/decklist")):
        with event.client.application.test_request_context(path + part, method=method, headers=bearer(entry)):
            lanes.add(budgets.lane_of_request(budgets.budget_of_request()))
    return lanes


@pytest.mark.parametrize(
    ("earlier", "lane"),
    [
        pytest.param([f"{60 + n} Island" for n in range(4)], None, id="a few decks"),
        pytest.param([f"{60 + n} Island" for n in range(5)], budgets.SHORT, id="many versions"),
        pytest.param([heavy.unknown_list(200)], budgets.SHORT, id="many lines"),
        pytest.param([f"# {'a' * 20_000}\n{LEGAL}"], budgets.SHORT, id="many bytes"),
    ],
)
def test_only_a_costly_entry_goes_to_the_pool_and_none_is_refused(client, full_pool, earlier, lane):
    event = Event(client)
    entry = event.submit(decklist=earlier[0]).json
    for decklist in [*earlier[1:], LEGAL]:
        event.replace(entry, decklist)

    assert lanes_of_entry(event, entry) == {lane}
    with full_pool(budgets.SHORT):
        assert event.call("GET", "/entries/1", entry["token"]).status_code == 200  # The page asks before it submits.
        assert event.replace(entry, "70 Island").status_code == 200
    assert event.versions(1) == [*earlier, LEGAL, "70 Island"]


def test_a_link_from_before_a_merge_goes_to_the_pool_too(client):
    event = Event(client)
    kept, merged = event.submit("Ann", LARGE).json, event.submit("Anne").json
    bystander = event.submit("Bob").json
    event.merge(kept["number"], merged["number"])

    assert len(event.entry(merged["number"], merged["token"])["versions"]) == 2
    assert lanes_of_entry(event, merged) == {budgets.SHORT}
    assert lanes_of_entry(event, bystander) == {None}


def test_the_versions_of_a_deck_wait_for_the_pool(client, full_pool):
    deck = save(client).json
    with full_pool(budgets.SHORT):
        assert client.get(f"/api/v1/decks/{deck['id']}/versions", headers=bearer(deck)).status_code == 503
        assert client.get(f"/api/v1/decks/{deck['id']}").status_code == 200


def test_a_large_request_still_needs_its_token(client):
    assert client.post("/api/v1/sync", json={"game": "mtg", "more": LARGE}).status_code == 401


def test_a_wait_is_bounded_and_frees_its_place():
    lane = work_pool.Lane(["the process"], wait_seconds=0)
    with lane.turn(1), pytest.raises(work_pool.BusyError), lane.turn(1):
        pass
    with lane.turn(0) as process:
        assert process == "the process"


def descendants(pid):
    children = [int(each) for file in Path(f"/proc/{pid}/task").glob("*/children") for each in file.read_text().split()]
    return {*children, *(each for child in children for each in descendants(child))}


def pool_processes(server):
    return {pid for pid in descendants(server.pid) if b"pool_process" in Path(f"/proc/{pid}/cmdline").read_bytes()}


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def eventually(holds):
    deadline = time.monotonic() + 60
    while not holds() and time.monotonic() < deadline:
        time.sleep(0.05)
    return holds()


@on_linux
@pytest.mark.parametrize("workers", ["1", "2"])
def test_work_stops_when_its_client_leaves_and_the_pool_ends_with_its_server(home, workers):
    with server_process(home, "--workers", workers) as server:
        assert eventually(lambda: len(pool_processes(server)) == 2 * int(workers))
        first = pool_processes(server)
        for pid in first:
            os.kill(pid, signal.SIGSTOP)  # As if its work were endless.
        leaving = http.client.HTTPConnection(urlsplit(server.address).netloc)
        leaving.request("POST", "/api/v1/sheet", json.dumps({"decklist": LEGAL}), {"Content-Type": "application/json"})
        assert httpx.post(f"{server.address}/api/v1/validate", json={"decklist": LEGAL}, timeout=60).is_success
        time.sleep(0.5)
        leaving.close()

        assert eventually(lambda: not all(map(is_running, first)))
        for pid in filter(is_running, first):
            os.kill(pid, signal.SIGCONT)
        form = {"files": {"file": ("Burn.txt", LARGE.encode())}, "timeout": 60}
        sheet, report = (httpx.post(f"{server.address}/api/v1/{route}", **form) for route in ("sheet", "validate"))
        assert (sheet.content[:4], report.json()["verdict"]) == (b"%PDF", "legal")
        assert sheet.headers.get_list("X-Content-Type-Options") == ["nosniff"]

        last = descendants(server.pid)
        os.killpg(server.pid, signal.SIGKILL)
        assert eventually(lambda: not any(map(is_running, last)))


@on_linux
def test_work_stops_at_its_deadline_and_a_lost_process_is_replaced(client, monkeypatch):
    ours, theirs = socket.socketpair()
    process = client.application.extensions["deckwright.pool"].lanes[budgets.LONG].processes[-1]

    def ask():
        return client.post("/api/v1/sheet", json={"decklist": LEGAL}, environ_overrides={"deckwright.socket": ours})

    with ours, theirs, monkeypatch.context() as patch:
        stuck = process.start().pid
        os.kill(stuck, signal.SIGSTOP)
        patch.setitem(budgets.BUDGETS, "POST /sheet", budgets.Budget(seconds=0, lane=budgets.LONG))
        late = ask()
        patch.undo()
        lost = process.start()
        lost.kill()
        lost.wait()
        again = ask()
        process.stop()

    assert (late.status_code, late.json["error"]["code"], is_running(stuck)) == (422, "too_slow", False)
    assert "limit of 0 s" in late.json["error"]["message"]
    assert again.data.startswith(b"%PDF")


@pytest.fixture
def pooled(home):
    """A client whose requests have a socket, so that the heavy ones are answered by a process of the pool."""
    app, (ours, theirs) = create_app(home), socket.socketpair()
    client = app.test_client()
    client.environ_base["deckwright.socket"] = ours
    with ours, theirs:
        yield client
    for lane in app.extensions["deckwright.pool"].lanes.values():
        for process in lane.processes:
            process.stop()
    app.extensions["deckwright"].close()


@pytest.mark.parametrize("text", ["game: [mtg", "format_version: 1\ngame: mtg\ncards: [{cost: 1}]"])
def test_heavy_work_goes_on_while_a_card_file_is_broken(pooled, home, text):
    (home / "custom").mkdir(exist_ok=True)
    (home / "custom" / "mine.yaml").write_text(text)

    assert pooled.post("/api/v1/validate", json={"decklist": LARGE}).json["verdict"] == "legal"


def test_damage_that_the_pool_meets_fails_its_workers_readiness(pooled, monkeypatch):
    path = f"/api/v1/decks/{save(pooled).json['id']}/export?to=text"
    shared = pooled.application.extensions["deckwright"]
    with shared.database.engine.begin() as db:
        db.exec_driver_sql("UPDATE texts SET compressed = digest")
    monkeypatch.setattr(shared.readiness, "_next_search", float("inf"))  # As on PostgreSQL, no search finds it first.

    reply = pooled.get(path)

    assert (reply.json["error"]["code"], pooled.get("/readyz").status_code) == ("database_damaged", 503)
    assert "X-Deckwright-Met-Damage" not in reply.headers


def test_the_pool_gives_a_head_request_the_length_of_the_body(pooled):
    path = f"/api/v1/decks/{save(pooled).json['id']}/export?to=text"

    head = pooled.head(path)

    assert (head.content_length, head.data) == (len(pooled.get(path).data), b"")


def test_a_submission_outlives_the_end_of_its_process(client, monkeypatch):
    event, lost = Event(client), Future()
    lost.set_result(None)
    monkeypatch.setattr(PoolProcess, "ask", lambda *_: lost)
    ours, theirs = socket.socketpair()
    with ours, theirs:
        sent = {"json": {"name": "Player A", "decklist": LARGE}, "environ_overrides": {"deckwright.socket": ours}}
        submitted = event.call("POST", "/entries", None, **sent)
        checked = client.post("/api/v1/validate", **sent)

    assert (submitted.status_code, checked.status_code, checked.json["error"]["code"]) == (201, 503, "interrupted")
