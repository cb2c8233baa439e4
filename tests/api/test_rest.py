import io

import pytest

from api.rest import validation
from tests.conftest import EXAMPLES
from tests.sources import printing
from tests.validator.test_batches import FORM, LEGAL, SHORT, as_csv, zipped
from validator import Checker


def test_an_illegal_deck_is_a_200_with_the_librarys_report(client, check):
    reply = client.post("/api/v1/validate", json={"decklist": SHORT, "format": "modern", "date": "2026-03-01"})

    assert (reply.status_code, reply.json) == (200, check(SHORT, format="modern").to_json())
    assert reply.json["verdict"] == "illegal"


@pytest.mark.parametrize("kind", ["text/plain", "application/octet-stream", "application/x-www-form-urlencoded"])
def test_a_raw_file(client, kind):
    reply = client.post("/api/v1/validate?format=modern", data=LEGAL.encode("utf-16"), content_type=kind)

    assert (reply.json["format"], reply.json["verdict"]) == ("modern", "legal")


def test_an_upload_with_options(client):
    form = {"file": (io.BytesIO(b"5 Shock\n56 Mountain"), "a.txt"), "fix": "true", "all_formats": "true"}

    report = client.post("/api/v1/validate", data=form).json

    assert ("4 Shock" in report["fixed"], report["legal_in"]) == (True, ["limited"])


def test_an_inline_format(client):
    format = {"extends": "modern", "rules": [{"rule": "banned", "cards": ["Shock"]}]}

    assert (
        client.post("/api/v1/validate", json={"decklist": LEGAL, "format": format}).json["violations"][0]["rule"]
        == "banned"
    )


@pytest.mark.parametrize(
    ("call", "status", "message"),
    [
        ({"json": {}}, 422, "decklist: Missing"),
        ({"json": []}, 422, "JSON object"),
        ({"json": {"decklist": 4}}, 422, "decklist: Not a valid string"),
        ({"json": {"decklist": ""}}, 422, "empty"),
        ({"json": {"decklist": LEGAL, "game": "chess"}}, 422, "No game"),
        ({"json": {"decklist": LEGAL, "fromat": "modern"}}, 422, "fromat: Unknown field"),
        ({"json": {"decklist": LEGAL, "format": 7}}, 422, "format: Expected"),
        ({"json": {"decklist": LEGAL, "format": str(EXAMPLES / "house-rules/thursday-modern.yaml")}}, 422, "No format"),
        ({"json": {"decklist": LEGAL, "date": "9999-12-31"}}, 422, "not a date"),
        ({"json": {"decklist": "1000000000000 Island"}}, 413, "10,000 cards"),
        ({"data": "{", "content_type": "application/json"}, 422, "not valid JSON"),
        ({"data": "[" * 100_000, "content_type": "application/json"}, 422, "nested too deeply"),
        ({"data": b"\x00\x01\x02"}, 422, "binary"),
        ({"data": b"x" * 1_000_001}, 413, "1 MB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_calls_share_one_error_shape(client, call, status, message):
    reply = client.post("/api/v1/validate", **call)

    assert (reply.status_code, set(reply.json["error"])) == (status, {"code", "message"})
    assert message in reply.json["error"]["message"]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("nowhere", 404),
        ("validate", 405),
        ("cards?page=0", 422),
        ("cards?game=chess", 422),
        ("cards/named?name=Zzz", 404),
    ],
)
def test_other_errors_have_it_too(client, path, status):
    reply = client.get(f"/api/v1/{path}")

    assert (reply.status_code, bool(reply.json["error"]["message"])) == (status, True)


def test_half_a_surrogate_pair_is_only_an_unknown_name(client):
    assert client.post("/api/v1/validate", json={"decklist": "60 Island\n1 \ud800xq"}).json["verdict"] == "unverified"


def test_games_and_formats(client):
    games = client.get("/api/v1/games").json["items"]

    assert [(each["id"], each["card_data"]["starter_only"]) for each in games] == [
        ("mtg", False),
        ("lorcana", False),
        ("startale", False),
    ]
    assert [each["id"] for each in client.get("/api/v1/formats?game=lorcana").json["items"]] == games[1]["formats"]


def test_search_has_pages(client):
    whole = client.get("/api/v1/cards?game=mtg&q=t:goblin&page_size=6").json
    second = client.get("/api/v1/cards?game=mtg&q=t:goblin&page_size=3&page=2").json

    assert (second["items"], second["total"]) == (whole["items"][3:], whole["total"])
    assert client.get("/api/v1/cards?q=ink:ruby dragon fire").json["items"][0]["name"] == "Dragon Fire"
    assert client.get("/api/v1/cards?q=bolt mv<x").json["error"]["position"] == 5


def test_lookup_and_autocomplete(client):
    card = client.get("/api/v1/cards/named?name=the one ring&date=2024-01-01").json
    modern = next(each for each in card["legalities"] if each["format"] == "modern")

    assert (card["name"], modern["status"]) == ("The One Ring", "legal")
    assert modern["history"][-1] == {"status": "banned", "since": "2024-12-16", "until": None}
    assert client.get("/api/v1/cards/autocomplete?game=mtg&q=lightning b").json["items"][0] == "Lightning Bolt"


def test_convert(client):
    reply = client.post("/api/v1/convert", json={"decklist": "2 Wear", "to": "mtgo"})

    assert reply.json == {"text": "2 Wear/Tear\n", "suffix": ".txt", "notes": []}


@pytest.mark.parametrize(
    "call",
    [
        {"json": {"decklists": [{"decklist": text} for text in (LEGAL, SHORT, "", "")]}},
        {"data": zipped({"a": LEGAL, "b": SHORT, "c": "", "d": ""})},
        {"data": as_csv(FORM)},
    ],
    ids=["json", "zip", "sheet"],
)
def test_a_batch(client, call):
    reply = client.post("/api/v1/validate/batch", **call).json

    assert reply["summary"] == {"unreadable": 2, "illegal": 1, "unverified": 0, "legal": 1}
    assert (len(reply["reports"]), reply["unreadable"][1]["error"]["message"]) == (2, "The list is empty.")


def test_a_batch_as_a_sheet(client):
    reply = client.post("/api/v1/validate/batch?report=csv", data=as_csv(FORM))

    assert (reply.mimetype, reply.text.splitlines()[1].split(",")[0]) == ("text/csv", "unreadable")


def test_a_running_server_picks_up_new_cards(few_magic_cards, client, home, importing):
    call = {"decklist": "4 Test Bear\n56 Forest"}
    assert client.post("/api/v1/validate", json=call).json["verdict"] == "unverified"

    importing(printing("Test Bear"), into=Checker(home))

    assert client.post("/api/v1/validate", json=call).json["verdict"] == "legal"


def test_a_broken_file_does_not_stop_a_running_server(client, home):
    (home / "custom").mkdir()
    (home / "custom" / "half.yaml").write_text("format_version: 1\ngame: mtg\ncards: [{name: A, cost: x}]")

    assert client.post("/api/v1/validate", json={"decklist": LEGAL}).json["verdict"] == "legal"


def test_every_api_route_is_in_the_openapi_document(client):
    described = client.get("/api/v1/openapi.json").json["paths"]
    routes = {rule.rule for rule in client.application.url_map.iter_rules() if rule.endpoint[0].isupper()}

    assert len(described) == len(routes) > 5
    assert client.get("/healthz").json == {"status": "ok"}


def test_a_form(client):
    assert client.post("/api/v1/validate", data={"format": "modern", "decklist": LEGAL}).json["verdict"] == "legal"


def test_a_search_for_nothing_finds_everything(client, checker):
    assert client.get("/api/v1/cards?game=mtg").json["total"] == checker.library.cards("mtg").size


@pytest.mark.parametrize("text", ["", " Any text \0"])
def test_the_fields_that_skip_the_schema_need_none(text):
    call = dict.fromkeys(validation._PLAIN_FIELDS, text)

    assert validation.ValidateSchema().load(call) == call
