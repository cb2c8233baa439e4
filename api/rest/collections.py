"""Routes for a player's collection."""

import re
from contextlib import suppress
from typing import Any

from flask import Response, request
from marshmallow import Schema, fields, validate

from api.rest.event_calls import desk_blueprint, repeatable, request_key, sent, takes_file, uploaded_files
from api.rest.files import attachment, gives_file
from api.rest.tokens import needs_token
from api.rest.validation import TermsSchema, terms_of
from api.server.app_state import app_state
from api.server.bearer_token import bearer_token
from api.services.collection_schemas import CollectionFileSchema, CollectionSchema, ShortfallSchema
from api.services.collections import Collection
from api.services.events.repeats import token_for
from api.services.storage.collections import CollectionStore
from api.services.storage.tokens import NoTokenError, WrongTokenError
from card_data.errors import DeckwrightError
from validator.collection.shortfall import shortfall

blueprint = desk_blueprint("Collections", __name__, "The cards that a player owns. Only its token opens a collection.")

_FILE = {"schema": {"type": "string", "format": "binary"}}
_FORM = {"schema": {"type": "object", "properties": {"file": _FILE["schema"]}}}


class NewCollectionSchema(Schema):
    token = fields.String(required=True, metadata={"description": "Shown only this once."})


class CollectionImportSchema(Schema):
    name = fields.String(load_default="", metadata={"description": "What to call the file. A form's file has its own."})
    game = fields.String(load_default=None, metadata={"description": "Detected if left out."})
    replace = fields.Boolean(
        load_default=True, metadata={"description": "Whether it takes the place of the game's earlier files."}
    )


class OwnedQuerySchema(Schema):
    game = fields.String(required=True)
    name = fields.String(load_default="", validate=validate.Length(max=200), metadata={"description": "Part of one."})
    language = fields.String(load_default="en")
    page = fields.Integer(load_default=1, validate=validate.Range(1, 100_000))
    page_size = fields.Integer(load_default=50, validate=validate.Range(1, 200))


class OwnedCardSchema(Schema):
    name = fields.String(required=True)
    local_name = fields.String(required=True, allow_none=True, metadata={"description": "In the language asked for."})
    count = fields.Integer(required=True)


class OwnedPageSchema(Schema):
    items = fields.List(fields.Nested(OwnedCardSchema), required=True)
    total = fields.Integer(required=True)


class DecklistCallSchema(TermsSchema):
    decklist = fields.String(
        metadata={"description": "A list, or a saved deck's link. A form may send `file` instead."}
    )

    class Meta:
        exclude = ("all_formats", "strict")


class MissingCallSchema(DecklistCallSchema):
    basic_lands = fields.Boolean(load_default=True, metadata={"description": "Whether Magic's five basic lands count."})


class ComparisonSchema(ShortfallSchema):
    game = fields.String(required=True)
    files = fields.Integer(required=True, metadata={"description": "How many the collection has for this game."})
    skipped_rows = fields.Integer(required=True, metadata={"description": "How many rows of those add no card."})


def _collection(token: str | None = None) -> Collection:
    return Collection(CollectionStore(app_state().database.engine, token or bearer_token()), app_state().checker)


def owned_names(query: str) -> frozenset[str] | None:
    """The names in the caller's collection, if a search asks for them with `is:owned` and sends a good token."""
    with suppress(NoTokenError, WrongTokenError):
        return _collection().names() if re.search(r"(?i)\bowned\b", query) else None
    return None


@blueprint.post("/collections")
@repeatable(blueprint)
@blueprint.response(201, NewCollectionSchema)
def create_collection() -> dict[str, str]:
    """Start an empty collection"""
    token = token_for(request_key(), "collection")
    _collection(token).store.create()
    return {"token": token}


@blueprint.get("/collection")
@needs_token(blueprint)
@blueprint.response(200, CollectionSchema)
def get_collection() -> dict[str, Any]:
    """List a collection's files, each with the rows that add no card"""
    return _collection().describe()


@blueprint.delete("/collection")
@needs_token(blueprint)
@blueprint.response(204)
def delete_collection() -> None:
    """Delete a collection"""
    _collection().store.delete()


@blueprint.post("/collection/files")
@needs_token(blueprint)
@blueprint.doc(requestBody={"required": True, "content": {"text/csv": _FILE, "multipart/form-data": _FORM}})
@blueprint.arguments(CollectionImportSchema, location="query")
@blueprint.response(200, CollectionFileSchema)
def import_file(query: dict[str, Any]) -> dict[str, Any]:
    """Import the CSV of Moxfield, ManaBox, Deckbox, Dragon Shield or Dreamborn

    The same file sent twice counts once. One that names no known card is refused, and changes nothing.
    """
    collection = _collection()
    files = uploaded_files() if request.mimetype == "multipart/form-data" else [("", request.get_data())]
    if len(files) != 1:
        raise DeckwrightError("collection_needs_one_file")
    name = "".join(filter(str.isprintable, " ".join((query["name"] or files[0][0]).split())))[:200]
    return collection.add_file(files[0][1], name or "collection.csv", query["game"], replace=query["replace"])


@blueprint.get("/collection/files/<file_id>")
@needs_token(blueprint)
@gives_file(blueprint, "text/plain")
def download_file(file_id: str) -> Response:
    """Download the text of a file, as it was imported"""
    return attachment(_collection().store.text(file_id).encode(), "collection.txt")


@blueprint.delete("/collection/files/<file_id>")
@needs_token(blueprint)
@blueprint.response(204)
def remove_file(file_id: str) -> None:
    """Take a file's cards out of a collection"""
    _collection().store.remove(file_id)


@blueprint.get("/collection/cards")
@needs_token(blueprint)
@blueprint.arguments(OwnedQuerySchema, location="query")
@blueprint.response(200, OwnedPageSchema)
def list_cards(query: dict[str, Any]) -> dict[str, Any]:
    """List the cards of one game that a collection holds, by name"""
    collection, checker = _collection(), app_state().checker
    cards = checker.library.cards(checker.game_named(query["game"]))
    owned, end = collection.cards(cards.game, query["name"]), query["page"] * query["page_size"]
    items = [
        {"name": name, "local_name": cards.card(name).names.get(query["language"]), "count": count}
        for name, count in owned[end - query["page_size"] : end]
    ]
    return {"items": items, "total": len(owned)}


@blueprint.post("/collection/missing")
@needs_token(blueprint)
@takes_file(blueprint, MissingCallSchema)
@blueprint.response(200, ComparisonSchema)
def missing_cards() -> dict[str, Any]:
    """The cards of a deck that a collection lacks, their price, and a shopping list"""
    collection, (call, source) = _collection(), sent(MissingCallSchema, "decklist")
    terms = terms_of(call)
    report = app_state().checker.check_under(terms, source)
    files = collection.holdings(report.game)
    lacking = shortfall(report.deck, files, basic_lands=call["basic_lands"], language=terms.language)
    return vars(lacking) | {
        "game": report.game,
        "files": len(files),
        "skipped_rows": sum(len(f.skipped) for f in files),
    }
