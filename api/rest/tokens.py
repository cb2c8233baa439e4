"""Marks a route in the OpenAPI document as one that takes a token."""

from typing import Any

from flask_smorest import Blueprint


def needs_token(blueprint: Blueprint) -> Any:
    return blueprint.doc(security=[{"token": []}])
