"""Each route's budget of bytes, JSON values and time, and the lane of the work pool that it runs in.

docs/api.md states them. A route that is not named here has the defaults of `Budget`.
"""

import re
from dataclasses import dataclass, replace

from flask import request

from api.server.app_state import app_state
from api.server.bearer_token import bearer_token
from api.server.json_size import refuse_large_json
from api.server.route_names import route_name
from api.services.storage.events import starts_of_lists
from card_data.localization import Phrase, problem
from validator.batches.submissions import MAX_BATCH_BYTES
from validator.collection.files import MAX_COLLECTION_BYTES
from validator.decklist import MAX_BYTES, TOO_MANY_BYTES, TooLargeError

MEGABYTE = 1_000_000
MAX_VALUES = 25_000
SHORT, LONG = "short", "long"

_LIGHT_BYTES = 16_000
_LIGHT_LINES = 150
_LIGHT_VERSIONS = 5
_LINE_ENDS = (b"\n", b"\r", rb"\n", b"%0A")  # As they stand in a file, in JSON and in a form.
_DECK_FILE_VALUES = 400_000  # An app's export holds each card's whole record.
_COSTLY_CONTENT = re.compile(rb"\x03\x04|:/(?!/)|=/(?!/)|:(?i:owned)")
"""What can cost more than its size: a zip file or a workbook, and in a search a regular expression or `is:owned`."""


@dataclass(frozen=True)
class Budget:
    bytes: int = MEGABYTE
    values: int = MAX_VALUES
    seconds: int = 15
    lane: str | None = None
    """With no lane, a request goes to the pool only if it is large or its content is costly."""
    too_many_bytes: Phrase | None = None
    never_refused: bool = False
    """If the pool is full or its process ends, the request is answered outside it. It must be safe to repeat."""
    reads_entry: bool = False
    """The answer holds all versions of an event's entry, so the request is only as light as they are."""


_LIST = Budget(8 * MAX_BYTES, too_many_bytes=TOO_MANY_BYTES)  # JSON can take six bytes for a character.
_DECK = replace(_LIST, values=60_000)
_LONG_LIST = replace(_LIST, seconds=30, lane=LONG)
_WHOLE_EVENT = Budget(seconds=120, lane=LONG)
_UPLOAD = replace(_WHOLE_EVENT, bytes=MAX_BATCH_BYTES)
_GAME = Budget(2 * MEGABYTE, 200_000, lane=SHORT, too_many_bytes=problem("play_request_too_large", megabytes=2))
_COLLECTION = Budget(
    MAX_COLLECTION_BYTES + 10_000,  # With room for a form around the file.
    seconds=120,
    lane=LONG,
    too_many_bytes=problem("collection_too_large", megabytes=MAX_COLLECTION_BYTES // MEGABYTE),
)
_STORED = Budget(seconds=30, lane=SHORT, never_refused=True)
"""For a small request that works on a stored deck, a collection or a whole event, which may be large."""
_EVENT = "/events/<event_id>"

BUDGETS = {
    "POST /validate": replace(_LIST, values=_DECK_FILE_VALUES),
    "POST /convert": replace(_LIST, values=_DECK_FILE_VALUES),
    "POST /statistics": _LIST,
    "POST /collection/missing": replace(_LIST, lane=SHORT),
    "POST /sideboard-plans": _LIST,
    "POST site:/ui/view": _LIST,
    "POST site:/ui/search": _LIST,
    "POST site:/ui/diff": _DECK,
    "POST /decks": _DECK,
    "PUT /decks/<deck_id>": _DECK,
    f"POST {_EVENT}/entries": replace(_LIST, never_refused=True),
    f"PUT {_EVENT}/entries/<number>/decklist": replace(_LIST, never_refused=True, reads_entry=True),
    f"GET {_EVENT}/entries/<number>": Budget(seconds=30, never_refused=True, reads_entry=True),
    "GET /decks/<deck_id>/versions": Budget(seconds=30, lane=SHORT),
    "GET /decks/<deck_id>/export": _STORED,
    "GET /decks/<deck_id>/diff": _STORED,
    "GET site:/decks/<deck_id>": _STORED,
    **{f"GET /collection{part}": _STORED for part in ("", "/cards", "/files/<file_id>")},
    "GET site:/events/<event_id>/statistics": _STORED,
    **{f"GET {_EVENT}/{part}": _STORED for part in ("entries", "search", "draw", "publication", "lists", "statistics")},
    "POST /play": _GAME,
    "POST /replays": _GAME,
    "POST /odds": replace(_LIST, lane=SHORT),
    "POST /roll-player/odds": Budget(lane=SHORT),
    "POST /goldfish": _LONG_LIST,
    "POST /speed": _LONG_LIST,
    "POST /speed/game": _LONG_LIST,
    "POST /sheet": _LONG_LIST,
    "POST /sideboard-plans/sheet": _LONG_LIST,
    "POST /playtest-cards": _LONG_LIST,
    "POST /picture": _LONG_LIST,
    "GET /decks/<deck_id>/playtest-cards": _LONG_LIST,
    "GET /decks/<deck_id>/picture": _LONG_LIST,
    f"GET {_EVENT}/entries/<number>/sheet": Budget(lane=SHORT),
    "POST /validate/batch": replace(_UPLOAD, values=_DECK_FILE_VALUES),
    f"POST {_EVENT}/uploads": _UPLOAD,
    f"POST {_EVENT}/roster": _UPLOAD,
    f"PUT {_EVENT}/rounds/<round>": _UPLOAD,
    f"POST {_EVENT}/recheck": _WHOLE_EVENT,
    f"GET {_EVENT}/export": _WHOLE_EVENT,
    f"GET {_EVENT}/sheets": _WHOLE_EVENT,
    "POST /collection/files": _COLLECTION,
}
_DEFAULT = Budget()


def budget_of_request() -> Budget:
    return BUDGETS.get(route_name(), _DEFAULT)


def refuse_too_many_bytes(budget: Budget) -> None:
    """Refuse the request by its Content-Length. A body of no stated length is read as far as the limit."""
    request.max_content_length = budget.bytes + 1
    if _body_size() > budget.bytes:
        raise TooLargeError(budget.too_many_bytes or problem("request_too_large", megabytes=budget.bytes // MEGABYTE))


def refuse_too_many_values(budget: Budget) -> None:
    if request.is_json:
        refuse_large_json(request.get_data(), budget.values)


def lane_of_request(budget: Budget) -> str | None:
    """The lane of the work pool that the request runs in, or None if it is light."""
    if request.method == "OPTIONS" or request.routing_exception:
        return None
    if budget.lane:
        return budget.lane
    if (size := _body_size()) > _LIGHT_BYTES:
        return SHORT
    content = request.get_data() if size else request.args.get("q", "").encode(errors="replace")
    return SHORT if _is_costly(content) or (budget.reads_entry and _entry_is_costly()) else None


def _is_costly(content: bytes) -> bool:
    if len(content) > _LIGHT_BYTES or _COSTLY_CONTENT.search(content):
        return True
    return max(map(content.count, _LINE_ENDS)) > _LIGHT_LINES


def _entry_is_costly() -> bool:
    database, entry = app_state().database.engine, request.view_args or {}
    token = bearer_token() or ""
    lists = starts_of_lists(
        database, entry["event_id"], entry["number"], token, most=_LIGHT_VERSIONS + 1, length=_LIGHT_BYTES + 1
    )
    return len(lists) > _LIGHT_VERSIONS or any(map(_is_costly, lists))


def _body_size() -> int:
    return len(request.get_data()) if request.content_length is None else request.content_length
