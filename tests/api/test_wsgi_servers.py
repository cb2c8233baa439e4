"""The real server, alone and with workers."""

import http.client
import json
import os
import re
import time
from urllib.parse import urlsplit

import httpx
import pytest

from api.server import background_sync
from api.server.background_sync import BackgroundSync
from card_data.importers.sync import SyncResult
from tests.api.crashes import crash
from tests.api.desk import LEGAL
from tests.servers import server_process

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and gunicorn")


@pytest.mark.parametrize("workers", ["1", "2"])
def test_logs_metrics_and_a_clean_stop(home, tmp_path, workers):
    log = tmp_path / "log"
    with (
        log.open("w") as file,
        server_process(home, "--workers", workers, stderr=file, DECKWRIGHT_PROXIES="1") as server,
    ):
        for _ in range(10):
            body, forwarded = {"name": "Secret Tech", "decklist": LEGAL}, {"X-Forwarded-For": "192.0.2.7"}
            deck = httpx.post(f"{server.address}/api/v1/decks", json=body, headers=forwarded, timeout=60).json()
        key = {"Authorization": f"Bearer {deck['token']}"}
        httpx.get(f"{server.address}/api/v1/decks/{deck['id']}/versions?token={deck['token']}", headers=key, timeout=60)
        httpx.get(f"{server.address}/{deck['token']}?decklist=Lightning", timeout=60)
        metrics = httpx.get(f"{server.address}/metrics", timeout=60).text

        body = json.dumps({"decklist": LEGAL}).encode()
        slow = http.client.HTTPConnection(urlsplit(server.address).netloc)
        slow.request("POST", "/api/v1/validate", body[:10], {"Content-Length": str(len(body))})
        time.sleep(0.5)
        server.terminate()
        time.sleep(1)
        slow.send(body[10:])

        assert json.load(slow.getresponse())["verdict"] == "legal"
        slow.close()
        assert server.wait(30) == 0
    assert 'deckwright_requests_total{method="POST",route="/api/v1/decks",status="201"} 10.0' in metrics
    assert len(re.findall(r"192\.0\.2\.7 POST /api/v1/decks 201 ", log.read_text())) == 10
    assert [
        each for each in (deck["token"], deck["id"], "Lightning", "Secret") if each in log.read_text() + metrics
    ] == []


def test_every_acknowledged_write_survives_sigkill(each_database, home):
    written, lost = crash(home, 2, each_database)

    assert (written >= 20, lost) == (True, [])


def test_every_worker_sees_one_sync(home, monkeypatch):
    def slow_sync(library, game, progress):
        progress("Downloading", 1, 2)
        while not (home / "finish").exists():
            time.sleep(0.01)
        yield SyncResult(game)

    monkeypatch.setattr(background_sync, "sync_cards", slow_sync)
    one, other = BackgroundSync(home), BackgroundSync(home)
    one.start("lorcana")
    other.start("mtg")
    assert (other.status()["running"], other.status()["game"]) == (True, "lorcana")

    (home / "finish").touch()
    while other.status()["running"]:
        time.sleep(0.01)
    assert other.status()["results"] == [{"source": "lorcana", "cards": None, "error": None}]
