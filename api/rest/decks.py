"""Routes for saved decks."""

import io
import re
from dataclasses import asdict, replace
from typing import Any

from flask import Response, request, send_file, url_for
from flask_smorest import Blueprint, abort

from api.rest.deck_schemas import (
    DeckContentSchema,
    DeckSchema,
    DeckUpdateSchema,
    DiffQuerySchema,
    DiffSchema,
    ExportQuerySchema,
    FolderSchema,
    LabelSchema,
    NewDeckSchema,
    VersionsQuerySchema,
    VersionsSchema,
)
from api.rest.event_calls import repeatable, request_key
from api.rest.files import gives_file
from api.rest.tokens import needs_token
from api.server.app_state import app_state
from api.server.bearer_token import bearer_token
from api.services import saved_decks
from api.services.events.repeats import id_for, token_for
from api.services.storage.decks import Content, SavedDeck
from card_data.localization import problem
from validator import writers

blueprint = Blueprint(
    "Decks", __name__, description="Saved decks. Anyone with a deck's id can read it; its token changes it."
)

_VERSION = "/decks/<deck_id>/versions/<int(min=1, max=2000000000):version>"
_IGNORED = ("id", "version", "saved_at", "folder")
_IF_MATCH = {"in": "header", "name": "If-Match", "required": True, "schema": {"type": "string"}}

Reply = tuple[dict[str, Any], int, dict[str, str]]


def _reply(deck: SavedDeck, status: int = 200, **more: str) -> Reply:
    body = {"id": deck.id, "version": deck.version, "saved_at": deck.saved_at, **asdict(deck.content), **more}
    headers = {"ETag": f'"{deck.version}"', "Cache-Control": "no-store" if more else "no-cache"}
    return body, status, headers | ({"Location": url_for(".get_deck", deck_id=deck.id)} if status == 201 else {})


def _save(deck_id: str, changes: dict[str, Any]) -> Reply:
    """Save changes if If-Match names the current version. Only its number counts, since a proxy may alter an ETag."""
    current = app_state().decks.version(deck_id, bearer_token())
    if "If-Match" not in request.headers:
        abort(428, message=problem("deck_needs_if_match"))
    versions = [int(each) for each in re.findall(r'(?:^|[",] ?)(\d{1,9})\b', request.headers["If-Match"])]
    expected = current.version if current.version in versions else 0
    content = saved_decks.complete_content(app_state().checker, asdict(current.content) | changes, current.content)
    return _reply(app_state().decks.update(deck_id, bearer_token(), expected, asdict(content)))


def _create(content: Content, *purpose: str) -> Reply:
    token = token_for(request_key(), "deck", *purpose)
    return _reply(app_state().decks.create(content, id_for(token), token), 201, token=token)


@blueprint.post("/decks")
@repeatable(blueprint)
@blueprint.arguments(DeckContentSchema)
@blueprint.response(201, NewDeckSchema)
def create_deck(given: dict[str, Any]) -> Reply:
    """Save a new deck"""
    return _create(saved_decks.complete_content(app_state().checker, given))


@blueprint.get("/decks/<deck_id>")
@blueprint.response(200, DeckSchema)
def get_deck(deck_id: str) -> Reply:
    """Read a deck, with its ETag"""
    decks, token = app_state().decks, bearer_token()
    folder = decks.folder(deck_id, token) if token else None
    return _reply(decks.get(deck_id), 200, **({} if folder is None else {"folder": folder}))


@blueprint.put("/decks/<deck_id>")
@needs_token(blueprint)
@blueprint.doc(parameters=[_IF_MATCH])
@blueprint.arguments(DeckUpdateSchema)
@blueprint.response(200, DeckSchema)
def put_deck(given: dict[str, Any], deck_id: str) -> Reply:
    """Save a new version

    412 if the deck has changed since the ETag was read.
    """
    return _save(deck_id, {key: value for key, value in given.items() if key not in _IGNORED})


@blueprint.put("/decks/<deck_id>/folder")
@needs_token(blueprint)
@blueprint.arguments(FolderSchema)
@blueprint.response(200, FolderSchema)
def put_folder(given: dict[str, str], deck_id: str) -> dict[str, str]:
    """Put a deck in a folder"""
    folder = " ".join(given["folder"].split())
    app_state().decks.set_folder(deck_id, bearer_token(), folder)
    return {"folder": folder}


@blueprint.delete("/decks/<deck_id>")
@needs_token(blueprint)
@blueprint.response(204)
def delete_deck(deck_id: str) -> None:
    """Delete a deck, with its history"""
    app_state().decks.delete(deck_id, bearer_token())


@blueprint.post("/decks/<deck_id>/copy")
@repeatable(blueprint)
@blueprint.response(201, NewDeckSchema)
def copy_deck(deck_id: str) -> Reply:
    """Copy a deck's current version to a new deck"""
    return _create(app_state().decks.get(deck_id).content, deck_id)


@blueprint.get("/decks/<deck_id>/export")
@gives_file(blueprint, "text/plain")
@blueprint.arguments(ExportQuerySchema, location="query")
def export_deck(query: dict[str, str], deck_id: str) -> Response:
    """Download a deck in an app's dialect"""
    content = app_state().decks.get(deck_id).content
    converted = writers.convert(saved_decks.report_of(app_state().checker, content), query["to"])
    name = (" ".join(re.findall(r"[\w'-]+", content.name)) or "deck") + converted.suffix
    return send_file(io.BytesIO(converted.text.encode()), "text/plain", as_attachment=True, download_name=name)


@blueprint.get("/decks/<deck_id>/versions")
@needs_token(blueprint)
@blueprint.arguments(VersionsQuerySchema, location="query")
@blueprint.response(200, VersionsSchema)
def list_versions(query: dict[str, int], deck_id: str) -> dict[str, Any]:
    """List a deck's versions, newest first"""
    history = app_state().decks.history(
        deck_id, bearer_token(), query.get("before"), query["limit"] + 1, labelled=bool(query["labelled"])
    )
    contents = [each.content for each in history]
    if 0 < len(history) <= query["limit"]:  # The first version is compared with an empty list.
        contents.append(replace(contents[-1], decklist=""))
    changes = saved_decks.diffs(app_state().checker, contents)
    return {"items": [vars(version) | {"changes": each} for version, each in zip(history, changes, strict=False)]}


@blueprint.get(_VERSION)
@needs_token(blueprint)
@blueprint.response(200, DeckSchema)
def get_version(deck_id: str, version: int) -> dict[str, Any]:
    """Read an earlier version"""
    return _reply(app_state().decks.version(deck_id, bearer_token(), version))[0]


@blueprint.put(f"{_VERSION}/label")
@needs_token(blueprint)
@blueprint.arguments(LabelSchema)
@blueprint.response(200, LabelSchema)
def put_label(given: dict[str, str], deck_id: str, version: int) -> dict[str, str]:
    """Name a version"""
    label = " ".join(given["label"].split())
    app_state().decks.set_label(deck_id, bearer_token(), version, label)
    return {"label": label}


@blueprint.post(f"{_VERSION}/restore")
@needs_token(blueprint)
@blueprint.doc(parameters=[_IF_MATCH])
@blueprint.response(200, DeckSchema)
def restore_version(deck_id: str, version: int) -> Reply:
    """Save an earlier version as the newest"""
    return _save(deck_id, asdict(app_state().decks.version(deck_id, bearer_token(), version).content))


@blueprint.get("/decks/<deck_id>/diff")
@needs_token(blueprint)
@blueprint.arguments(DiffQuerySchema, location="query")
@blueprint.response(200, DiffSchema)
def diff_versions(query: dict[str, int], deck_id: str) -> dict[str, Any]:
    """Compare any two versions"""
    old, new = (app_state().decks.version(deck_id, bearer_token(), query.get(key)) for key in ("old", "new"))
    return saved_decks.diff(app_state().checker, old.content, new.content)
