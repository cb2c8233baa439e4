"""The Flask application."""

from collections.abc import Iterable
from pathlib import Path

from flask import Flask, Response

from api.rest import cards, checking, decks, errors, syncing
from api.services import Services, services
from api.web import builder, pages
from validator.submissions import MAX_BATCH_BYTES

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: https:; connect-src 'self';"
    " base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def create_app(home: str | Path | None = None, folders: Iterable[str | Path] = ()) -> Flask:
    app = Flask("api")
    app.config.update(
        API_TITLE="Deckwright",
        API_VERSION="1",
        OPENAPI_VERSION="3.0.3",
        OPENAPI_URL_PREFIX="/api/v1",
        MAX_CONTENT_LENGTH=MAX_BATCH_BYTES,
        MAX_FORM_PARTS=5000,
    )
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.jinja_env.policies["json.dumps_kwargs"] = {"sort_keys": False}
    app.extensions["deckwright"] = Services(home, folders)
    api = errors.ApiWithOurErrors(app)
    api.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    for blueprint in (checking.blueprint, cards.blueprint, decks.blueprint, syncing.blueprint):
        api.register_blueprint(blueprint, url_prefix="/api/v1")
    app.register_blueprint(pages.blueprint)
    app.register_blueprint(builder.blueprint)
    app.before_request(lambda: services().refresh())
    app.after_request(_protect)
    return app


def _protect(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
