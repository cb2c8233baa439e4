"""Reads a request's token from its Authorization header. In an address, logs and referrers would keep it."""

from flask import request


def bearer_token() -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None
