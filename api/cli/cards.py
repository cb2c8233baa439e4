"""`deckwright cards`: import, sync, search and show."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from api.cli import options
from api.cli.columns import Cell, Colored, print_columns
from api.cli.terminal import ProgressBar, complain, plain, print_json
from api.services import card_queries
from api.services.card_schemas import CardPageSchema
from card_data.card import Card
from card_data.errors import DeckwrightError
from card_data.garbage_collection import collect_garbage_seldom
from card_data.importers.card_files import ImportResult, import_cards
from card_data.library import Library
from card_data.localization import problem
from card_data.search.finder import PrintedCard
from card_data.search.sorting import DIRECTIONS, ORDERS
from card_data.search.syntax import QueryError
from validator import Checker
from validator.card_legality.history import Legality, legalities
from validator.checker import parse_day

if TYPE_CHECKING:
    from card_data.importers.sync import SyncResult

_WIDEST_NAME = 45
_STATUS_COLORS = {"legal": "green", "banned": "red", "not_in_format": "default"}


@click.group()
def cards() -> None:
    """Get card data, and look cards up."""


@cards.command("import")
@click.argument("files", nargs=-1, required=True, metavar="FILE...", type=click.Path(path_type=Path, readable=False))
@click.option("--as-of", metavar="YYYY-MM-DD", help="The day on which the file was made, if it does not say.")
def import_(files: tuple[Path, ...], as_of: str | None) -> None:
    """Add card files: Scryfall's bulk data, MTGJSON's AtomicCards, Commander Spellbook, LorcanaJSON, or YAML."""
    library, progress, failed = Library(), ProgressBar(), False
    day = parse_day(as_of) if as_of else None
    collect_garbage_seldom()
    for file in files:
        try:
            result = import_cards(library, file, as_of=day, progress=progress)
        except DeckwrightError as error:
            progress.clear()
            complain(error)
            failed = True
        else:
            progress.clear()
            click.echo(_imported(result))
    sys.exit(2 if failed else 0)


@cards.command()
@click.argument("game", required=False)
@click.option("--mirror", metavar="URL", help="Download from this address instead.  [default: $DECKWRIGHT_MIRROR]")
def sync(game: str | None, mirror: str | None) -> None:
    """Download fresh card data for one game, or for all. Nothing uses the network unless you ask."""
    library = Library()
    results = sync_and_tell(library, game, mirror)
    _compile_indexes(library)
    sys.exit(2 if any(each.error for each in results) else 0)


def sync_and_tell(library: Library, game: str | None, mirror: str | None = None) -> "list[SyncResult]":
    """Sync with a progress bar, and print a line for each source."""
    from card_data.importers.sync import sync_cards

    progress, results = ProgressBar(), []
    for result in sync_cards(library, game, mirror=mirror, progress=progress):
        progress.clear()
        if result.error:
            complain(problem("sync_source_failed", source=result.source, cause=str(result.error).rstrip(".")))
        else:
            click.echo(_imported(result.imported) if result.imported else f"{result.source}: unchanged.")
        results.append(result)
    return results


def _imported(result: ImportResult) -> str:
    dated = f", as of {result.as_of}" if result.as_of else ""
    return plain(f"{result.source}: {result.cards:,} cards for {result.game}{dated}.")


def _compile_indexes(library: Library) -> None:
    """Compile every game's indexes now, so that the first check or search does not wait for them."""
    for game in library.games:
        library.cards(game).prepare_search()


@cards.command()
@click.argument("query", nargs=-1, required=True)
@click.option("--game", metavar="GAME", help="Only this game's cards.")
@click.option("--format", metavar="FORMAT", help="Only the cards that this format allows.")
@options.date
@click.option("--order", type=click.Choice(ORDERS), default="name", show_default=True)
@click.option("--direction", type=click.Choice(DIRECTIONS), default="auto", show_default=True)
@click.option("--limit", type=click.IntRange(1, 100_000), default=30, show_default=True, help="Cards on a page.")
@click.option("--page", type=click.IntRange(1, 100_000), default=1)
@options.as_json
@options.folders
def search(
    query: tuple[str, ...],
    game: str | None,
    format: str | None,
    day: str | None,
    order: str,
    direction: str,
    limit: int,
    page: int,
    as_json: bool,
    folders: tuple[Path, ...],
) -> None:
    """Search cards by name or with Scryfall's syntax, such as 't:creature c:rg mv<=3'."""
    text, offset = " ".join(query), (page - 1) * limit
    try:
        found = card_queries.search_cards(
            Checker(folders=folders),
            text,
            game=game,
            format=format,
            day=day,
            order=order,
            direction=direction,
            offset=offset,
            limit=limit,
        )
    except QueryError as error:
        complain(error)
        click.echo(f"  {plain(text)}\n  {' ' * error.position}{'^' * error.length}", err=True)
        sys.exit(2)
    page_json = card_queries.page_json(found)
    if as_json:
        print_json(CardPageSchema().dump(page_json))
        return
    _print_cards(found.items)
    for warning in page_json.get("warnings", ()):
        click.echo(f"Note: {plain(warning)}", err=True)
    more = f" These are {offset + 1} to {offset + len(found.items)}." if 0 < len(found.items) < found.total else ""
    click.echo(f"{found.total:,} card{'s' * (found.total != 1)}.{more}", err=True)


@cards.command()
@click.argument("name", nargs=-1, required=True)
@options.game
@options.date
@options.as_json
@options.folders
def show(name: tuple[str, ...], game: str | None, day: str | None, as_json: bool, folders: tuple[Path, ...]) -> None:
    """Show a card, with its legality over time."""
    checker, when = Checker(folders=folders), parse_day(day)
    card, index = card_queries.find_card(checker, game, " ".join(name))
    if as_json:
        print_json(card_queries.card_detail(checker, card, index, when))
        return
    click.echo(f"{click.style(plain(card.name), bold=True)}  {plain(_summary(card))}")
    for text in filter(None, [card.text, *(face.get("text") for face in card.faces)]):
        click.echo(plain(text))
    if card.roles:
        click.echo(f"Roles: {', '.join(card.roles)}.")
    if sets := ", ".join(dict.fromkeys(each.set.code for each in card.printings)):
        click.echo(plain(f"Printed in {sets}{' and perhaps more' * card.partial_printings}."))
    print_columns([], map(_legality_row, legalities(card, index, checker.catalog, when)), left=(0, 1, 2))


def _print_cards(found: list[Card]) -> None:
    """Print a line for each card. `print_columns` would take many seconds over a whole card pool."""
    from rich.cells import cell_len, set_cell_size

    column = min(max((cell_len(card.name) for card in found), default=0), _WIDEST_NAME)
    for card in found:
        click.echo(plain(f"{set_cell_size(card.name, max(column, cell_len(card.name)))}  {_summary(card)}"))


def _legality_row(legality: Legality) -> list[Cell]:
    first, *later = legality.history
    changes = [f"{each.status} from {each.since}" for each in later]
    history = ", then ".join([first.status, *changes]).replace("_", " ") if later else ""
    status = Colored(legality.status.replace("_", " "), _STATUS_COLORS.get(legality.status, "yellow"))
    return [legality.format, status, history]


def _summary(card: Card) -> str:
    kind = " — ".join(filter(None, (" ".join([*card.supertypes, *(card.types or ())]), " ".join(card.subtypes))))
    cost = (
        card.mana_cost
        if card.mana_cost is not None
        else " ".join([*(card.colors or ()), f"({card.cost})" * (card.cost is not None)])
    )
    stats = ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in card.stats.items())
    printed = f"({card.printing.set.code}) {card.printing.number or ''}" if isinstance(card, PrintedCard) else ""
    return "  ".join(filter(None, (printed, cost, kind, stats, "inkable" * bool(card.inkable))))
