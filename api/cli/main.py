"""The entry point. Each command is imported only when it is called, so that `check` never loads the web server."""

import atexit
import gc
import importlib
import io
import sys
from typing import Any

import click

from api.cli.terminal import complain
from card_data.errors import DeckwrightError, system_cause
from card_data.garbage_collection import collect_garbage_seldom
from card_data.localization import problem

_COMMANDS = (
    "check",
    "convert",
    "sheet",
    "playtest-cards",
    "picture",
    "missing",
    "play",
    "stats",
    "odds",
    "goldfish",
    "cards",
    "formats",
    "serve",
    "events",
    "backup",
    "restore",
    "storage",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = cmd_name.replace("-", "_")
        return getattr(importlib.import_module(f"api.cli.{name}"), name) if cmd_name in _COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DeckwrightError as error:
            complain(error)
            ctx.exit(2)
        except BrokenPipeError:  # The reader of the output has left, as `head` does. click ends quietly.
            raise
        except OSError as error:  # Such as a full disk, or a folder that may not be read or written.
            complain(problem("at_place", place=error.filename or ctx.command_path, cause=system_cause(error)))
            ctx.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="deckwright")
def deckwright() -> None:
    """Check and build decks for Magic: The Gathering, Disney Lorcana and StarTale."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Names come in every script, whatever the locale says.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if sys.argv[1:2] == ["check"]:
        collect_garbage_seldom()
        atexit.register(gc.freeze)  # Or Python spends a fifth of a check's time on collecting garbage as it exits.
    deckwright()
