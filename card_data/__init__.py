"""What cards exist: the card model, YAML databases, the compiled index, name lookup, importers and sync."""

from card_data.errors import DeckwrightError

__all__ = ["DeckwrightError"]
