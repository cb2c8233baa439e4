"""Routes by which the server's operator updates its card data."""

from flask_smorest import Blueprint
from marshmallow import Schema, fields, validate

from api.rest.errors import error_language
from api.rest.tokens import needs_token
from api.server.app_state import app_state
from api.server.background_sync import Status
from api.server.bearer_token import bearer_token
from api.server.operator_pass import is_valid_pass
from api.services.storage import tokens
from card_data.importers.sync import SYNCED_GAMES
from validator.schemas import Sparse

blueprint = Blueprint("Sync", __name__, description="For the server's operator, with the operator's key as the token.")


class SyncCallSchema(Schema):
    game = fields.String(required=True, validate=validate.OneOf(SYNCED_GAMES))


class SyncResultSchema(Sparse):
    source = fields.String(required=True)
    cards = fields.Integer(metadata={"description": "Absent if nothing was imported."})
    error = fields.String()


class SyncStatusSchema(Sparse):
    running = fields.Boolean(required=True)
    game = fields.String()
    step = fields.String()
    done = fields.Integer(metadata={"description": "Bytes of this step."})
    total = fields.Integer()
    results = fields.List(fields.Nested(SyncResultSchema), required=True)


@blueprint.before_request
def _operator_only() -> None:
    token, key = tokens.given(bearer_token()), app_state().operator_key
    if not is_valid_pass(token, key):
        tokens.require(token, tokens.hashed(key))


@blueprint.post("/sync")
@needs_token(blueprint)
@blueprint.arguments(SyncCallSchema)
@blueprint.response(202, SyncStatusSchema)
def start_sync(call: dict[str, str]) -> Status:
    """Start downloading a game's card data"""
    app_state().sync.start(call["game"])
    return app_state().sync.status(error_language())


@blueprint.get("/sync")
@needs_token(blueprint)
@blueprint.response(200, SyncStatusSchema)
def sync_status() -> Status:
    """See how far the last sync has come"""
    return app_state().sync.status(error_language())
