"""Open the database, and bring its tables up to date."""

from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DatabaseError

from card_data.errors import DataError


def open_database(home: Path) -> Engine:
    path = home / "deckwright.sqlite"
    engine = create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": 30})
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    try:
        with engine.begin() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except CommandError:
        raise DataError(f"{path} was written by a later Deckwright. Upgrade this one to open it.") from None
    except DatabaseError as error:
        raise DataError(f"{path} cannot be opened: {error.orig}.") from None
    return engine


def _configure(connection: Any, _: Any) -> None:
    connection.isolation_level = None  # `_begin` starts transactions; the driver would leave migrations outside one.
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")


def _begin(connection: Connection) -> None:
    """Take the write lock at once. Two that first read and then write would fail instead of taking turns."""
    connection.exec_driver_sql("BEGIN IMMEDIATE")
