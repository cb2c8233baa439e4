"""How a token comes with a request: in a header, never in an address, which logs and referrers would keep."""

from typing import Any

from flask import request
from flask_smorest import Blueprint


def bearer_token() -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def needs_token(blueprint: Blueprint) -> Any:
    return blueprint.doc(security=[{"token": []}])
