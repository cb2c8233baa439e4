"""`deckwright serve`."""

import logging
import sys
from pathlib import Path

import click

from api.cli import options
from card_data.errors import DeckwrightError


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 opens it to other machines.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@options.folders
def serve(host: str, port: int, folders: tuple[Path, ...]) -> None:
    """Serve the deck builder and the REST API."""
    from waitress.server import create_server

    from api.app import create_app
    from validator.submissions import MAX_BATCH_BYTES

    app = create_app(folders=folders)
    try:
        server = create_server(app, host=host, port=port, threads=8, max_request_body_size=2 * MAX_BATCH_BYTES)
    except (OSError, ValueError) as error:
        raise DeckwrightError(f"Cannot listen on {host}:{port}: {getattr(error, 'strerror', error)}.") from None
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    address = f"http://{f'[{host}]' if ':' in host else host}:{getattr(server, 'effective_port', port)}"
    click.echo(f"Deckwright is at {address}/ (API: {address}/api/v1/docs). Ctrl+C stops it.")
    sync = app.extensions["deckwright"].sync
    if sys.stdout.isatty():  # A log is no place for the key.
        click.echo(f"Your private link for updating the card data: {address}/data#key={sync.key}")
    else:
        click.echo(f"The operator's key, for updating card data at {address}/data, is in {sync.key_source}.")
    server.run()
