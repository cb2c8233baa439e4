"""The errors that a user can mend. Each message is one line, with the cause and the place."""


class DeckwrightError(Exception):
    """Base of every error that is the input's fault and not the program's."""

    code = "bad_input"


class DataError(DeckwrightError):
    """A YAML file or a card file is broken, or the data folder cannot be used."""

    code = "bad_data"


class NotFoundError(DeckwrightError):
    """No game, format, dialect or card has the given name."""

    code = "unknown_name"


class SyncError(DeckwrightError):
    """A download failed. The earlier data is still in use."""

    code = "sync_failed"
