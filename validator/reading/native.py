"""Deckwright's own deck file, as YAML or JSON."""

import json
from typing import Any

from marshmallow import Schema, fields, validate

from card_data.errors import DataError
from card_data.fields import Words, format_version
from card_data.yaml_files import checked, read_yaml
from validator.decklist import COMPANION, MAIN, SECTIONS, Decklist, DecklistError, Line


class DeckCardSchema(Schema):
    name = fields.String(required=True, validate=validate.Regexp(r"\S[^\n\r]{0,399}\Z", error="Expected a name."))
    count = fields.Integer(load_default=1)
    section = fields.String(load_default=MAIN, validate=validate.OneOf(SECTIONS))
    companion = fields.Boolean()
    set = fields.String(validate=validate.Regexp(r"\w{1,12}\Z", error="Expected a set's code."))
    number = fields.String(validate=validate.Regexp(r"\S{1,20}\Z", error="Expected a collector number."))
    foil = fields.Boolean()
    tags = Words()


class _DeckFileSchema(Schema):
    format_version = format_version(required=False)
    name = fields.String()
    game = fields.String()
    format = fields.String()
    comments = Words()
    cards = fields.List(fields.Raw(), required=True)


def read_native(text: str) -> Decklist:
    try:
        deck = checked(_DeckFileSchema(), _parse(text), "Deck file")
        decklist = Decklist("json" if text.lstrip().startswith("{") else "yaml", comments=deck.get("comments", []))
        decklist.name, decklist.game, decklist.format = (
            deck.get("name"),
            deck.get("game", "").lower() or None,
            deck.get("format"),
        )
        schema = DeckCardSchema()
        for place, entry in enumerate(deck["cards"], 1):
            number = getattr(entry, "line", place)
            card = checked(schema, entry, f"Deck file, line {number}, card {place}")
            line = Line(number, card["count"], card["name"], COMPANION if card.get("companion") else card["section"])
            line.set_code, line.collector_number = card.get("set", "").upper() or None, card.get("number")
            line.foil, line.tags = card.get("foil", False), tuple(card.get("tags", ()))
            decklist.add(line, f"{line.count} {line.name}")
    except DataError as error:
        raise DecklistError(str(error)) from None
    return decklist


def _parse(text: str) -> Any:
    """The YAML reader knows line numbers, so it reads JSON too, but for the few forms of it that are not YAML."""
    try:
        return read_yaml(text, "Deck file")
    except DataError as error:
        if "\\ud" not in text.lower():
            raise
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            raise error from None
