"""What the routes of events and registration sheets share: who is calling, what they sent, and how a file goes back."""

from typing import Any

from flask import Response, request
from flask_smorest import Blueprint
from marshmallow import Schema, fields

from api.server.app_state import app_state
from api.server.arrival_time import arrival_time
from api.server.bearer_token import bearer_token
from api.services.events.desk import Desk
from api.services.events.submissions import as_bytes
from card_data.errors import DeckwrightError
from card_data.localization import LANGUAGES

EVENT = "/events/<event_id>"
NUMBER = "<int(min=1, max=2000000000):number>"
_LANGUAGE = {"in": "query", "name": "language", "schema": {"enum": list(LANGUAGES)}}


def desk_blueprint(name: str, module: str, description: str) -> Blueprint:
    blueprint = Blueprint(name, module, description=description)
    blueprint.after_request(_never_kept)
    return blueprint


def _never_kept(response: Response) -> Response:
    """A cache must hold neither a private list nor a verdict that has since changed."""
    response.headers["Cache-Control"] = "no-store"
    return response


def callers_language() -> str:
    asked = request.args.get("language") or request.headers.get("X-Deckwright-Language")
    return asked if asked in LANGUAGES else "en"


def in_language(blueprint: Blueprint) -> Any:
    """Document `language`. This replaces any other parameters in the route's description."""
    return blueprint.doc(parameters=[_LANGUAGE])


def repeatable(blueprint: Blueprint, *, with_language: bool = False) -> Any:
    """Document a route that creates something, and takes a key so that it does so only once."""
    says = "A random secret of 22 characters or more. The same request with the same key creates nothing more."
    header = {"in": "header", "name": "Idempotency-Key", "schema": {"type": "string"}, "description": says}
    return blueprint.doc(parameters=[header, _LANGUAGE] if with_language else [header])


class LanguageSchema(Schema):
    """The base of a query that has other parameters beside `language`."""

    language = fields.Raw(metadata={"enum": list(LANGUAGES)})


def request_key() -> str | None:
    return request.headers.get("Idempotency-Key") or None


def desk_of(event_id: str) -> Desk:
    state = app_state()
    arrived = arrival_time(request)
    return Desk(
        state.database.engine, state.checker, event_id, bearer_token(), callers_language(), arrived, request_key()
    )


def takes_file(blueprint: Blueprint, schema: type[Schema] | None = None) -> Any:
    """Document a route that takes a form with a file, and with a `schema`, that as JSON too."""
    form: dict[str, Any] = {"type": "object", "properties": {"file": {"type": "string", "format": "binary"}}}
    content: dict[str, Any] = {"application/json": {"schema": schema}} if schema else {}
    if schema:
        form = {"allOf": [{"$ref": f"#/components/schemas/{schema.__name__.removesuffix('Schema')}"}, form]}
    return blueprint.doc(requestBody={"required": True, "content": content | {"multipart/form-data": {"schema": form}}})


def sent(schema: type[Schema], text_field: str) -> tuple[dict[str, Any], bytes]:
    """The fields of a JSON body or a form, and either its file or the text that stands for one."""
    location = "json" if request.is_json else "form"
    given = dict(Blueprint.ARGUMENTS_PARSER.parse(schema(), location=location))
    text, files = given.pop(text_field, None), uploaded_files()
    if len(files) + bool(text) > 1 or (text is None and not files):
        raise DeckwrightError("text_or_one_file", field=text_field)
    return given, files[0][1] if files else as_bytes(text or "")


def uploaded_files() -> list[tuple[str, bytes]]:
    return [(file.filename, file.read()) for _, file in request.files.items(multi=True) if file.filename]
