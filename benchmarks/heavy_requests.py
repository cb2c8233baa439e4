"""What the heaviest requests cost a server: python benchmarks/heavy_requests.py [PATTERN OF GROUPS]

It sends inputs that were built to be costly, and ten times the usual size of every route, each group to a new server.
Each must be answered within 3 s and 300 MB more than idle, and not with a 500. It needs Linux.

The processes of the work pool are capped at 1 GB by RLIMIT_DATA. The server's own is not, since that limit would count
the unused stacks of its threads. A request also misses if all the processes together hold over 1 GB.
"""

import json
import os
import re
import resource
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from itertools import cycle, islice
from pathlib import Path

import httpx
from corpus import HOME, checker_with_pool, decks

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from tests import heavy_inputs as heavy
from tests.servers import server_process

MOST_SECONDS, MOST_MEGABYTES, CAP = 3, 300, 1_000_000_000
# Ten times what is usual.
LINES, PLAYERS, VERSIONS, COLLECTION_ROWS, PLANS, BANS, IN_PLAY = 1_000, 640, 30, 50_000, 30, 100, 100
API, DAY = "/api/v1", "2026-03-01"
JSON = {"Content-Type": "application/json"}
EVENT = {"name": "Open", "format": "modern", "date": DAY, "deadline": "2099-01-01T09:00", "time_zone": "UTC"}

wanted = sys.argv[1] if len(sys.argv) > 1 else ""
checker = checker_with_pool()
checker.library.cards("mtg").prepare_search()
real = [deck["decklist"] for deck in decks("tournament") if deck["format"] == "modern"]
misses, peaks, routes_sent = [], [0.0], set()


def children_of(pid: int) -> list[int]:
    return [int(child) for each in Path(f"/proc/{pid}/task").glob("*/children") for child in each.read_text().split()]


def usage(pid: int) -> Iterator[tuple[float, float]]:
    """The megabytes and CPU seconds of a process and of each one below it."""
    with suppress(OSError):
        stat = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        yield int(stat[21]) * resource.getpagesize() / 1e6, sum(map(int, stat[11:15])) / os.sysconf("SC_CLK_TCK")
        for child in children_of(pid):
            yield from usage(child)


class Server:
    def __init__(self, pid: int, client: httpx.Client) -> None:
        self.pid, self.client = pid, client
        for path in ("/validate", "/odds", "/sheet"):  # One for the server itself, and one for each lane of its pool.
            self.quietly("POST", path, json={"decklist": real[0]})
        self.idle = self.usage()[0]

    def usage(self) -> tuple[float, float]:
        megabytes, seconds = map(sum, zip(*usage(self.pid), strict=True))
        return megabytes, seconds

    def request(self, method: str, path: str, **options) -> httpx.Request:
        return self.client.build_request(method, path if path.startswith("/ui/") else API + path, **options)

    def quietly(self, method: str, path: str, **options) -> httpx.Response:
        return self.client.send(self.request(method, path, **options))

    def measure(self, method: str, path: str, about: str = "", **options) -> httpx.Response:
        request, route = self.request(method, path, **options), route_of(method, path)
        routes_sent.add(route)
        with suppress(OSError):
            for child in children_of(self.pid):
                resource.prlimit(child, resource.RLIMIT_DATA, (CAP, CAP))
        (peak, cpu_before), start = self.usage(), time.perf_counter()
        with ThreadPoolExecutor() as thread:
            sent = thread.submit(self.client.send, request)
            while not wait([sent], 0.02).done:
                peak = max(peak, self.usage()[0])
        seconds, (megabytes, cpu), reply = time.perf_counter() - start, self.usage(), sent.result()
        peaks.append(peak := max(peak, megabytes))
        name, status = f"{route} {about}", reply.status_code
        if missed := seconds > MOST_SECONDS or peak > min(self.idle + MOST_MEGABYTES, CAP / 1e6) or status >= 500:
            misses.append(name)
        refusal = (
            reply.json()["error"]["message"][:70] if reply.is_error and "json" in reply.headers["content-type"] else ""
        )
        figures = f"{status} {seconds:6.2f} {cpu - cpu_before:6.2f} {peak - self.idle:5.0f}"
        print(f"{name:76.76} {figures} {'MISS' * missed:4} {refusal}", flush=True)
        return reply

    def create(self, path: str, body: dict, *, measured: bool = False) -> str:
        """Create something, and keep its token for the requests that follow. Returns its path."""
        send, key = self.measure if measured else self.quietly, {"Idempotency-Key": secrets.token_hex()}
        made = send("POST", path, json=body, headers=key).raise_for_status().json()
        self.client.headers["Authorization"] = f"Bearer {made['token']}"
        return f"{path}/{made.get('id')}"


def route_of(method: str, path: str) -> str:
    path = re.sub(r"\{\w+\}|(?<=/)\d+(?=/|$)", "*", path.partition("?")[0].removeprefix(API))
    return f"{method.upper()} " + re.sub(r"(^/decks|^/events|^/replays|/judges|/files)/[^/]+", r"\1/*", path)


@contextmanager
def new_server() -> Iterator[Server]:
    with (
        tempfile.TemporaryDirectory() as folder,
        server_process(HOME, stderr=subprocess.DEVNULL, DECKWRIGHT_DATABASE_URL=f"sqlite:///{folder}/db") as process,
        httpx.Client(base_url=process.address, timeout=150, trust_env=False) as client,
    ):
        yield Server(process.pid, client)


def position(in_play: list[str], deck: int = 30) -> dict:
    side = {"zones": {"play": in_play, "deck": ["Forest"] * deck}}
    return {"game": "mtg", "seed": 1, "position": {"players": [side, side]}}


def workbooks() -> Iterator[tuple[str, bytes]]:
    cards, shared = heavy.row_xml(60, "Island"), '<row><c t="s"><v>0</v></c></row>'
    yield "200 sheets with a cell in the last row", heavy.last_row_workbook()
    yield "a million rows with a cell in the last column", heavy.last_column_workbook()
    yield "the same above a card", heavy.workbook('<row><c r="XFD1"/></row>' * 1_000_000 + cards)
    yield "a long string in every row", heavy.workbook(shared * 50_000, strings=f"<si><t>{'a ' * 16_000}</t></si>")
    yield "five million shared strings", heavy.workbook(shared, strings="<si><t>a</t></si>" * 5_000_000)
    yield "five million styles", heavy.workbook('<row><c s="1"><v>1</v></c></row>', styles="<xf/>" * 5_000_000)
    yield "a value in column 256 of each row", heavy.workbook('<row><c r="IV1"><v>1</v></c></row>' * 50_000)


def files_everywhere(server: Server, about: str, data: bytes) -> None:
    files = {"file": ("deck", data)}
    for path in ("/validate", "/validate/batch"):
        server.measure("POST", path, about, content=data)
    event = server.create("/events", EVENT)
    for path in ("entries", "uploads", "roster"):
        server.measure("POST", f"{event}/{path}", about, files=files, data={"name": "A"} if path == "entries" else {})
    server.create("/collections", {})
    server.measure("POST", "/collection/files", about, files=files)


def many_versions(server: Server, about: str, sources: list[bytes]) -> None:
    event = server.create("/events", EVENT)
    server.quietly("POST", f"{event}/players", json={"name": "A"})
    for source in sources:
        sent = {"files": {"file": ("deck", source)}, "data": {"reason": "Changed"}}
        server.quietly("PUT", f"{event}/entries/1/decklist", **sent).raise_for_status()
    for again in ("", ", again"):
        server.measure("GET", f"{event}/entries/1", about + again)


def costly_workbooks(server: Server) -> None:
    for about, data in workbooks():
        files_everywhere(server, about, data)


def versions_of_a_workbook(server: Server) -> None:
    empty = '<row><c r="XFD1"/></row>' * 1_000_000
    many_versions(server, "20 workbooks", [heavy.workbook(heavy.row_xml(60 + n, "Island") + empty) for n in range(20)])


def versions_of_a_long_list(server: Server) -> None:
    many_versions(server, "20 lists of 4,000 lines", [heavy.unknown_list(4_000, 9, n).encode() for n in range(20)])


def large_json(server: Server) -> None:
    server.measure("POST", "/decks", "48 MB of {}", content='{"plans":[' + "{}," * 16_000_000 + "{}]}", headers=JSON)
    server.measure("POST", "/events", "10 MB of house bans", json=EVENT | {"house_bans": [""] * 3_300_000})
    for path in ("/validate", "/validate/batch", "/convert", "/decks", "/events", "/play", "/odds", "/sheet"):
        server.measure("POST", path, "nested 1,000 deep", content=heavy.nested_json(), headers=JSON)


def house_bans(server: Server) -> None:
    made = server.measure("POST", "/events", "33,000 unknown bans", json=EVENT | {"house_bans": heavy.house_bans()})
    if made.is_success:
        event, server.client.headers["Authorization"] = f"/events/{made.json()['id']}", f"Bearer {made.json()['token']}"
        server.measure("POST", f"{event}/entries", "under those", json={"name": "A", "decklist": real[0]})
        server.measure("GET", f"{event}/entries", "under those")


def crowded_games(server: Server) -> None:
    bears = position(["Grizzly Bears"] * 100) | {"opponent": "bot"}
    server.measure(
        "POST", "/play", "the bot's turn, 100 creatures a side", json=bears | {"moves": [{"type": "end_turn"}]}
    )
    game = position(["Grizzly Bears"]) | {"opponent": "hotseat"}
    (bear,) = server.quietly("POST", "/play", json=game).json()["state"]["players"][0]["zones"]["play"]["cards"]
    on_bear = {"type": "table", "card": bear["id"]}
    moves = [on_bear | {"do": "copy"}] * 199 + [on_bear | {"do": "boost", "stats": {"power": 1}}] * 4_790
    server.measure("POST", "/play", "199 tokens and 4,790 more moves", json=game | {"moves": moves})
    server.measure("POST", "/play", "100,000 cards", json=position([], 50_000))


def unknown_lists_in_a_zip(server: Server) -> None:
    files_everywhere(server, "300 lists of 1,999 unknown lines", heavy.zip_of_unknown_lists())


def short_unknown_lists_in_a_zip(server: Server) -> None:
    for lines in (60, 10):
        lists = heavy.zip_of_unknown_lists(300, lines)
        server.measure("POST", "/validate/batch", f"300 lists of {lines} unknown lines", content=lists)


def zip_bombs(server: Server) -> None:
    book = heavy.last_column_workbook()
    files_everywhere(server, "200 workbooks of 24 MB", heavy.zip_of({f"{n}.xlsx": book for n in range(200)}))
    files_everywhere(server, "50,000 files", heavy.zip_of({f"{n}.txt": "60 Island" for n in range(50_000)}))
    files_everywhere(server, "99 MB of lines", heavy.zip_of({f"{n}.txt": "1 Opt\n" * 166_000 for n in range(99)}))


def blank_lines(server: Server) -> None:
    files_everywhere(server, "29 MB of blank lines", b"Name,Deck\n" + b"\n" * 29_000_000 + b"A,60 Island")


def empty_cells(server: Server) -> None:
    files_everywhere(server, "29 MB of commas", b"Name,Count,Deck\n" + (b"," * 999 + b"\n") * 29_000)


def many_unknown_names(server: Server) -> None:
    files_everywhere(server, "190,000 unknown names", heavy.unknown_list(190_000, 9).encode())


def yaml_and_xml(server: Server) -> None:
    aliases = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(38))
    for about, text in {
        "YAML aliases": aliases,
        "YAML nested": "cards: " + "[" * 900_000,
        "one YAML card 90,000 times": "cards: [&a {name: Opt}" + ", *a" * 90_000 + "]",
        "300,000 YAML cards": "cards: [" + "{}," * 300_000 + "]",
        "400,000 YAML tags": "cards: [{name: Opt, tags: [" + "a," * 400_000 + "]}]",
        "XML nested": "<deck>" + "<a>" * 140_000 + "</a>" * 140_000 + "</deck>",
        "an app's JSON of 5 MB": json.dumps({"mainboard": {f"c{n}": {"quantity": 1} for n in range(180_000)}}),
        "160,000 cards on one line": "1 Opt," * 160_000,
    }.items():
        server.measure("POST", "/validate", about, content=text.encode())


def documents(server: Server, about: str, decklist: str) -> None:
    for path in ("/sheet", "/playtest-cards", "/picture", "/statistics", "/convert", "/odds", "/ui/view"):
        server.measure("POST", path, about, json={"decklist": decklist})
    for format in ("modern", "commander"):
        call = {"decklist": decklist, "format": format, "fix": True, "all_formats": True}
        server.measure("POST", "/validate", f"{about}, fix and all_formats, {format}", json=call)


def long_unknown_names(server: Server) -> None:
    documents(server, "2,400 long unknown names", heavy.unknown_list())
    server.measure("POST", "/sheet", "4,999 unreadable lines", json={"decklist": "1 Opt\n" + f"{'1?' * 90}\n" * 4_999})


def distinct_cards(server: Server) -> None:
    documents(server, "5,000 cards", heavy.distinct_cards(checker))


def large_roster(server: Server) -> None:
    event = server.create("/events", EVENT)
    for again in ("", ", again"):
        server.measure("POST", f"{event}/roster", f"10,000 players{again}", files={"file": ("roster", heavy.roster())})
    server.measure("GET", f"{event}/entries", "10,000 players")


def tenfold_lists(server: Server) -> None:
    long = heavy.distinct_cards(checker, LINES, 1)
    documents(server, f"{LINES:,} cards", long)
    names = [line[2:] for line in long.splitlines()]
    plans = [{"opponent": f"Deck {n}", "in": {names[-1]: 1}, "out": {names[n]: 1}} for n in range(PLANS)]
    sided = long.replace(f"1 {names[-1]}\n", f"\nSideboard\n1 {names[-1]}\n")
    for path in ("/sideboard-plans", "/sideboard-plans/sheet", "/ui/view"):
        server.measure("POST", path, f"{PLANS} plans", json={"decklist": sided, "plans": plans})
    server.measure("POST", "/ui/search", json={"decklist": long, "q": "t:creature"})
    server.measure("POST", "/ui/diff", json={"old": {"decklist": long}, "new": {"decklist": sided}})
    server.measure("POST", "/playtest-cards", "600 cards", json={"decklist": heavy.distinct_cards(checker, 600, 1)})
    played = {"decklist": heavy.distinct_cards(checker, 240, 2) + "".join(f"50 {each}\n" for each in heavy.BASICS)}
    server.measure("POST", "/goldfish", "730 cards", json=played)
    server.measure("POST", "/speed", "730 cards, with 1 s to play", json=played | {"seconds": 1})
    server.measure("POST", "/speed/game", "730 cards", json=played | {"number": 1})
    game = server.measure(
        "POST", "/play", "730 cards", json={"decklists": [played["decklist"]] * 2, "pin": True}
    ).json()
    server.measure("POST", "/play", f"{IN_PLAY} permanents a side", json=position(["Forest", "Grizzly Bears"] * 50))
    replay = server.create("/replays", {"setup": game["setup"], "moves": game["moves"]}, measured=True)
    for method in ("GET", "DELETE"):
        server.measure(method, replay)
    server.measure("POST", "/roll-player/odds", "20 dice", json={"dice": 20, "xp": 30, "target": 100})
    server.measure("POST", "/roll-player/score", json={})
    query = " or ".join(f"o:{each}" for each in heavy.unknown_names(40, 3))
    for path in (
        "/games",
        "/formats",
        f"/cards?q={query}",
        "/cards/autocomplete?q=a",
        f"/cards/named?fuzzy={'ab ' * 50}",
    ):
        server.measure("GET", path)


def tenfold_decks(server: Server) -> None:
    long = heavy.distinct_cards(checker, LINES, 1)
    deck = server.create("/decks", {"name": "Cube", "decklist": long}, measured=True)

    def latest() -> dict[str, str]:
        return {"If-Match": server.quietly("GET", deck).headers["ETag"]}

    for n in range(VERSIONS):
        send = server.quietly if n else server.measure
        send("PUT", deck, json={"name": "Cube", "decklist": f"{long}{n + 1} Island"}, headers=latest())
    for path in ("", "/export", "/versions", "/versions/1", "/diff?from=1&to=2", "/playtest-cards", "/picture"):
        server.measure("GET", deck + path)
    server.measure("PUT", f"{deck}/folder", json={"folder": "Cubes"})
    server.measure("PUT", f"{deck}/versions/1/label", json={"label": "First"})
    server.measure("POST", f"{deck}/versions/1/restore", headers=latest())
    server.measure("POST", f"{deck}/copy")
    server.measure("DELETE", deck)


def tenfold_collection(server: Server) -> None:
    server.create("/collections", {}, measured=True)
    sent = {"file": ("cards.csv", heavy.collection(checker, COLLECTION_ROWS))}
    file = server.measure("POST", "/collection/files", f"{COLLECTION_ROWS:,} rows", files=sent).json()["id"]
    for path in ("/collection", f"/collection/files/{file}", "/collection/cards?game=mtg"):
        server.measure("GET", path)
    server.measure("POST", "/collection/missing", json={"decklist": heavy.distinct_cards(checker, LINES)})
    for path in (f"/collection/files/{file}", "/collection"):
        server.measure("DELETE", path)


def tenfold_event(server: Server) -> None:
    names, about = [f"{each} Player" for each in heavy.unknown_names(PLAYERS)], f"{PLAYERS} players"
    lists = heavy.zip_of({f"{name}.txt": f"{text}\n# {name}" for name, text in zip(names, cycle(real))})
    for query in ("?format=modern", "?report=xlsx"):
        server.measure("POST", f"/validate/batch{query}", f"{PLAYERS} lists, {query[1:]}", content=lists)
    bans = [line[2:] for line in heavy.distinct_cards(checker, BANS).splitlines()]
    event = server.create("/events", EVENT | {"house_bans": bans}, measured=True)
    server.measure("POST", f"{event}/roster", about, json={"roster": "\n".join(names)})
    server.measure("POST", f"{event}/uploads", about, files={"file": ("lists.zip", lists)})
    tables = "Table,Player\n" + "".join(f"{n // 2 + 1},{name}\n" for n, name in enumerate(names))
    server.measure("PUT", f"{event}/rounds/1", about, json={"tables": tables})
    server.measure("POST", f"{event}/entries", json={"name": "A", "decklist": heavy.distinct_cards(checker, LINES)})
    for n, text in enumerate(islice(real, 1, VERSIONS)):
        send = server.quietly if n else server.measure
        send("PUT", f"{event}/entries/1/decklist", json={"decklist": text, "reason": "Changed"})
    for path in ("", "/entries", "/entries/1", "/entries/1/sheet", "/sheets", "/export", "/log", "/qr", "/judges"):
        server.measure("GET", event + path)
    for path in ("/draw", "/search?card=Solitude"):
        server.measure("GET", event + path)
    server.measure("PATCH", event, json={"house_bans": bans[1:], "deadline": "2026-01-01T09:00"})
    server.measure("POST", f"{event}/recheck")
    server.measure("POST", f"{event}/players", json={"name": "B"})
    server.measure("PATCH", f"{event}/entries/2", json={"name": "C"})
    server.measure("PUT", f"{event}/entries/2/check", json={"version": 1})
    server.measure("DELETE", f"{event}/entries/2/check")
    server.measure("POST", f"{event}/entries/2/token")
    server.measure("POST", f"{event}/entries/2/merge", json={"other": 3})
    server.measure("DELETE", f"{event}/entries/4")
    judge = server.measure("POST", f"{event}/judges", json={"name": "J"}).json()
    server.measure("DELETE", f"{event}/judges/{judge['id']}")
    seen = server.measure("GET", f"{event}/publication").json()["fingerprint"]
    server.measure("PUT", f"{event}/publication", json={"seen": seen})
    for path in ("/lists", "/lists/1", "/statistics"):
        server.measure("GET", event + path)
    server.measure("POST", f"{event}/copy", json={"players": True})
    for path in ("/rounds/1", ""):
        server.measure("DELETE", event + path)


GROUPS = (
    costly_workbooks,
    versions_of_a_workbook,
    versions_of_a_long_list,
    large_json,
    house_bans,
    crowded_games,
    unknown_lists_in_a_zip,
    short_unknown_lists_in_a_zip,
    zip_bombs,
    blank_lines,
    empty_cells,
    many_unknown_names,
    yaml_and_xml,
    long_unknown_names,
    distinct_cards,
    large_roster,
    tenfold_lists,
    tenfold_decks,
    tenfold_collection,
    tenfold_event,
)

print(f"{'':72} status   wall    CPU    MB")
for group in GROUPS:
    if re.search(wanted, group.__name__):
        with new_server() as server:
            print(f"{group.__name__}, on a server that holds {server.idle:.0f} MB when idle")
            group(server)
            paths = server.quietly("GET", "/openapi.json").json()["paths"]
if not wanted:
    routes = {route_of(method, path) for path in paths for method in paths[path] if method != "parameters"}
    print("Not sent:", ", ".join(sorted(routes - routes_sent)))
print(f"{len(misses)} of {len(peaks) - 1} requests missed. The processes held at most {max(peaks):.0f} MB together.")
sys.exit(bool(misses))
