"""Routes that play games and share them."""

from typing import Any

from flask import url_for
from flask_smorest import Blueprint
from marshmallow import Schema, fields, validate, validates_schema

from api.rest.errors import IN_REQUEST
from api.rest.event_calls import repeatable, request_key
from api.rest.tokens import needs_token
from api.rest.validation import TermsSchema
from api.server.app_state import app_state
from api.server.bearer_token import bearer_token
from api.services import table_view
from api.services.card_schemas import CardSchema
from api.services.events.repeats import token_for
from card_data.errors import invalid
from card_data.localization import LANGUAGES
from simulator.new_game import prepare
from simulator.position import PositionSchema
from simulator.saved_game import (
    SavedGameSchema,
    digest,
    dump_game,
    dump_setup,
    load_game,
    load_setup,
    moves_field,
    seat_field,
    seed_field,
)
from simulator.setup import OPPONENTS
from validator.schemas import strings

REPLAY_SECONDS = 2
_PREPARING = ("decklists", "position", "game", "format", "seed", "opponent", "first", "settings", "rules_version")

blueprint = Blueprint("Play", __name__, description="Play a game, one move at a time. The server keeps no state.")


class _Position(fields.Nested):
    """A position as the API's description shows it. The simulator checks it, so that every way in has one wording."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return value


class PlaySchema(Schema):
    game = fields.String(allow_none=True, metadata={"description": "Detected if left out.", "example": "lorcana"})
    decklists = strings(metadata={"description": "Yours, and perhaps the opponent's.", "example": ["60 Smash"]})
    position = _Position(PositionSchema, metadata={"description": "In place of `decklists`: how the cards lie."})
    format = TermsSchema().fields["format"]
    seed = seed_field(metadata={"description": "Decides every shuffle. 0 if left out."})
    opponent = fields.String(validate=validate.OneOf(OPPONENTS), metadata={"description": "goldfish if left out."})
    first = seat_field(metadata={"description": "The seat that starts. By the seed, or 0 against the goldfish."})
    settings = fields.Dict(metadata={"description": "The game's own settings, over those of the format."})
    rules_version = fields.Integer(allow_none=True, metadata={"description": "The newest if left out."})
    setup = fields.Dict(metadata={"description": "In place of all the above: what an earlier reply gave for `pin`."})
    moves = moves_field(metadata={"description": "The record so far, and your next move."})
    seat = seat_field(metadata={"description": "Whose view to give. 0, or in hotseat the one who is to move."})
    language = fields.String(load_default="en", validate=validate.OneOf(LANGUAGES))
    pin = fields.Boolean(load_default=False, metadata={"description": "Add `setup`, which holds both decks."})
    hint = fields.Boolean(load_default=False, metadata={"description": "Add `hint`, if the seat is to move."})

    @validates_schema
    def _one_way_to_set_up(self, call: dict[str, Any], **_: Any) -> None:
        if "setup" in call and (twice := [key for key in _PREPARING if key in call]):
            raise invalid("play_setup_given_twice", "setup", fields=twice)


class LogLineSchema(Schema):
    turn = fields.Integer(required=True)
    seat = fields.Integer(required=True, allow_none=True)
    event = fields.String(required=True)
    text = fields.String(required=True)
    manual = fields.Boolean(required=True, metadata={"description": "Whether it was a free table move."})


class HintSchema(Schema):
    move = fields.Dict(required=True, metadata={"description": "What the bot would do: one of `legal_moves`."})
    win = fields.Boolean(required=True, metadata={"description": "Whether it leads to a win in this turn."})
    text = fields.String(required=True)


class PlayedSchema(Schema):
    state = fields.Dict(required=True, metadata={"description": "What the seat may see."})
    moves = fields.List(fields.Dict(), required=True, metadata={"description": "The record, the opponent's included."})
    legal_moves = fields.List(
        fields.Dict(), required=True, metadata={"description": "Empty unless the seat is to move."}
    )
    labels = strings(required=True, metadata={"description": "Each legal move in words."})
    log = fields.List(fields.Nested(LogLineSchema), required=True)
    over = fields.Boolean(required=True)
    notices = strings(required=True)
    cards = fields.Dict(fields.String(), fields.Nested(CardSchema), required=True)
    rules_version = fields.Integer(required=True)
    setup = fields.Dict()
    hint = fields.Nested(HintSchema)


class ReplayLinkSchema(Schema):
    id = fields.String(required=True)
    url = fields.String(required=True, metadata={"description": "The page that shows it."})
    token = fields.String(metadata={"description": "Deletes the replay. Given if an `Idempotency-Key` was sent."})


@blueprint.post("/play")
@blueprint.arguments(PlaySchema)
@blueprint.alt_response(200, schema=PlayedSchema, success=True)
def play(call: dict[str, Any]) -> dict[str, Any]:
    """Play a game up to its next choice

    Send the reply's `moves` back with one of its `legal_moves` appended. An illegal move is a 422 that names the rule.
    """
    checker, language = app_state().checker, call["language"]
    given = {key: call[key] for key in _PREPARING if key in call}
    setup = load_setup(call["setup"]) if "setup" in call else prepare(checker, language=language, **given)
    game = app_state().games.play(setup, call["moves"], language, REPLAY_SECONDS)
    pinned = {"setup": dump_setup(setup)} if call["pin"] else {}
    return (
        table_view.show(checker.library, game, call.get("seat"), language, with_hint=call["hint"])
        | {"rules_version": setup.rules_version}
        | pinned
    )


@blueprint.post("/replays")
@repeatable(blueprint)
@blueprint.arguments(SavedGameSchema)
@blueprint.response(201, ReplayLinkSchema)
def share_game(saved: dict[str, Any]) -> dict[str, str]:
    """Keep a game, so that it can be replayed from a link"""
    game = app_state().games.play(*load_game(saved, IN_REQUEST), seconds=REPLAY_SECONDS)
    record = dump_game(game.setup, game.moves)
    own = {"token": token_for(key, "replay", digest(record))} if (key := request_key()) else {}
    replay_id = app_state().replays.add(record, own.get("token"))
    return {"id": replay_id, "url": url_for("table.replay", replay_id=replay_id, _external=True), **own}


@blueprint.get("/replays/<replay_id>")
@blueprint.response(200, SavedGameSchema)
def get_replay(replay_id: str) -> dict[str, Any]:
    """Get a shared game, to send on to `POST /play`"""
    return app_state().replays.get(replay_id)


@blueprint.delete("/replays/<replay_id>")
@needs_token(blueprint)
@blueprint.response(204)
def delete_replay(replay_id: str) -> None:
    """Delete a shared game"""
    app_state().replays.delete(replay_id, bearer_token())
