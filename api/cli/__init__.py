"""The `deckwright` command."""
