"""The web pages, and the health check."""

from flask import Blueprint, Response, render_template, send_from_directory
from swagger_ui_bundle import swagger_ui_path

blueprint = Blueprint("pages", __name__)


@blueprint.get("/healthz")
def health() -> dict[str, str]:
    return {"status": "ok"}


@blueprint.get("/api/v1/docs")
def api_docs() -> str:
    return render_template("api_docs.html")


@blueprint.get("/api/v1/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js'):name>")
def api_docs_file(name: str) -> Response:
    return send_from_directory(swagger_ui_path, name)
