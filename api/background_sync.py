"""A sync that the server's operator starts from the page, run beside the requests."""

import logging
import os
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from api.storage import tokens
from card_data.errors import DeckwrightError
from card_data.importers.sync import SyncResult, sync_cards
from card_data.library import Library

_KEY_VARIABLE = "DECKWRIGHT_OPERATOR_KEY"


@dataclass
class SyncStatus:
    running: bool = False
    game: str | None = None
    step: str | None = None
    done: int = 0
    total: int | None = None
    results: list[SyncResult] = field(default_factory=list)


class BackgroundSync:
    """The operator is whoever holds the key. A client's address proves nothing behind a proxy."""

    def __init__(self, home: Path) -> None:
        self._home, self._lock = home, threading.Lock()
        self.status = SyncStatus()
        given = os.environ.get(_KEY_VARIABLE)
        self.key_source = f"${_KEY_VARIABLE}" if given else str(home / "operator-key")
        self.key = given or _kept_key(home / "operator-key")

    def authorise(self, key: str | None) -> None:
        tokens.require(key, tokens.hashed(self.key))

    def start(self, game: str) -> None:
        """Does nothing while a sync is running."""
        with self._lock:
            if not self.status.running:
                self.status = SyncStatus(running=True, game=game)
                threading.Thread(target=self._run, args=[self.status], daemon=True).start()

    def _run(self, status: SyncStatus) -> None:
        def progress(step: str, done: int, total: int | None) -> None:
            status.step, status.done, status.total = step, done, total

        try:
            for result in sync_cards(Library(self._home), status.game, progress=progress):
                status.results.append(result)
        except DeckwrightError as error:
            status.results.append(SyncResult("Deckwright", error=str(error)))
        except Exception:
            logging.getLogger(__name__).exception("The sync failed.")
            status.results.append(SyncResult("Deckwright", error="The sync failed; the server's log says why."))
        finally:
            status.running = False


def _kept_key(path: Path) -> str:
    with suppress(FileExistsError), open(path, "x", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(tokens.new_token())
    return path.read_text().strip() or tokens.new_token()
