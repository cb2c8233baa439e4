"""Search a game's cards with Scryfall's syntax."""
