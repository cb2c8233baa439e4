"""Find the YAML files of every game, and keep each game's index in step with them."""

from __future__ import annotations

import hashlib
import json
import os
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import Any, Literal

from card_data.database import Database, Progress, quiet
from card_data.errors import DataError, NotFoundError, system_cause
from card_data.files import DATA_FOLDERS, default_home, read_state, remove_leftovers, replacing
from card_data.index import SEARCH_SUFFIX, CardIndex
from card_data.localization import problem, word_error
from card_data.schema import HeaderSchema
from card_data.schema_errors import checked
from card_data.sqlite_files import SqliteFile
from card_data.yaml_files import read_fields

SHIPPED = Path(__file__).parent / "databases"
SHIPPED_MAGIC = SHIPPED / "mtg"
"""Every Magic card, as tools/build_databases.py writes them. The files beside this folder add to them."""
_KEPT_INDEXES = 4


@dataclass(frozen=True)
class YamlFile:
    """A YAML file in one of the library's folders. It is a card database of `game`, or a format if `game` is None."""

    path: Path
    digest: str
    game: str | None
    place: str

    @classmethod
    def read(cls, path: Path, place: str | None = None) -> YamlFile:
        place = place or str(path)
        try:
            with path.open("rb") as file:
                digest = hashlib.file_digest(file, "sha256").hexdigest()
                file.seek(0)
                seen = {}
                for key, value in read_fields(file, place, streamed="cards"):
                    seen[key] = value
                    if key in ("rules", "extends"):
                        return cls(path, digest, None, place)
                    if "game" in seen and "cards" in seen:
                        break
        except OSError as error:
            raise DataError("at_place", place=place, cause=system_cause(error)) from None
        game = checked(HeaderSchema(only=["game"]), {k: v for k, v in seen.items() if k == "game"}, place)["game"]
        return cls(path, digest, game, place)


class Library:
    """All card data: what is shipped, then what was imported into `home`, then the YAML in `folders`.

    Later files add to earlier ones. Each call to `cards` sees the files as they were at the last `refresh`.
    """

    def __init__(self, home: str | Path | None = None, folders: Iterable[str | Path] = ()) -> None:
        self.home = Path(home) if home else default_home()
        self.imported_folder = self.home / "imported"
        self.own_folder = self.home / "custom"
        self.own_folders = [self.own_folder, *map(Path, folders)]
        self._folders = [SHIPPED_MAGIC, SHIPPED, self.imported_folder, *self.own_folders]
        for folder in self.own_folders[1:]:
            if not folder.is_dir():
                raise DataError("no_such_folder", folder=folder)
        for name in DATA_FOLDERS:
            remove_leftovers(self.home / name)
        self._lock = threading.RLock()
        self._shipped_stamps = _stamps_in(self._folders[:2])
        self._stamps: dict[str, list[int]] = {}
        self._indexes: dict[str, CardIndex] = {}
        self.files: list[YamlFile] = []
        self._games: list[str] = []
        self.refresh()

    @property
    def games(self) -> list[str]:
        """The games' ids, the one with the most players first."""
        return list(self._games)

    def refresh(self) -> None:
        """Notice files that were added, changed or removed. If one is broken, raise and keep what was loaded."""
        if self._stat() == self._stamps:
            return
        with self._lock:
            stamps = self._stat()
            files = self._identify(stamps)
            changed = {each.game for each in set(files) ^ set(self.files)}
            self._indexes = {
                game: self._open(game, files, quiet) if game in changed else index
                for game, index in self._indexes.items()
                if any(each.game == game for each in files)
            }
            games = sorted({each.game for each in files if each.game}, key=lambda game: (game != "mtg", game))
            self.files, self._games, self._stamps = files, games, stamps

    def cards(self, game: str, progress: Progress = quiet) -> CardIndex:
        """A game's cards. `progress` hears of it if they must be indexed first, as on the first call after a change."""
        if index := self._indexes.get(game):
            return index
        with self._lock:
            if game not in self.games:
                raise NotFoundError("no_such_game", game=game[:60], games=self.games)
            if game not in self._indexes:
                self._indexes[game] = self._open(game, self.files, progress)
            return self._indexes[game]

    def install(self, scratch: Path, target: Path, place: str, progress: Progress = quiet) -> None:
        """Move a card database to `target`, but only once it has been checked and its index is ready."""
        new = YamlFile.read(scratch, place)
        if new.game is None:
            raise DataError("format_is_not_cards", place=place, folder=self.own_folder)
        self.refresh()
        files = {each.path: each for each in self.files} | {target: new}
        self._open(new.game, [files[path] for path in sorted(files, key=self._order)], progress)
        scratch.replace(target)
        self.refresh()

    def _origin(self, path: Path) -> Literal["shipped", "imported", "own"]:
        if path.parent == self.imported_folder:
            return "imported"
        return "own" if path.parent in self.own_folders else "shipped"

    def _order(self, path: Path) -> tuple[int, str]:
        return self._folders.index(path.parent), path.name

    def _stat(self) -> dict[str, list[int]]:
        return self._shipped_stamps | _stamps_in(self._folders[2:])

    def _identify(self, stamps: dict[str, list[int]]) -> list[YamlFile]:
        """Find each file's digest and game.

        The answers are cached on disk, so that a start need not read every file.
        """
        notes_path = self.home / "cache" / "files.json"
        notes, files, fresh = _read_notes(notes_path), [], {}
        for path, stamp in stamps.items():
            if not stamp:
                _warn_of_broken_link(path)
                continue
            noted_stamp, digest, game = notes.get(path, (None, "", None))
            file = YamlFile(Path(path), digest, game, path) if noted_stamp == stamp else YamlFile.read(Path(path))
            files.append(file)
            fresh[path] = [stamp, file.digest, file.game]
        if not fresh.items() <= notes.items():
            with suppress(DataError), replacing(notes_path) as scratch:  # The folder may be read-only or full.
                scratch.write_text(json.dumps(fresh))
        return files

    def _open(self, game: str, files: list[YamlFile], progress: Progress) -> CardIndex:
        files = [each for each in files if each.game == game]
        is_parsed = game == "mtg" and any(self._origin(each.path) == "imported" for each in files)
        digests = [_code_digest(), _parser_digest() if is_parsed else "", *(each.digest for each in files)]
        content = hashlib.sha256(" ".join(digests).encode()).hexdigest()
        path = self.home / "cache" / f"{game}.{content[:20]}.sqlite"
        if not path.exists():
            self._compile(game, files, path, progress)
        return CardIndex(SqliteFile(path, partial(self._recompile, game, files, path)))

    def _recompile(self, game: str, files: list[YamlFile], path: Path) -> None:
        """Replace a damaged index. Its readers hold cards by number, so it must come from the very same files."""
        if any(YamlFile.read(each.path, each.place) != each for each in files):
            raise DataError("index_damaged", path=path)
        self._compile(game, files, path, quiet)

    def _compile(self, game: str, files: list[YamlFile], path: Path, progress: Progress) -> None:
        from card_data.compiler import Layer, compile_index

        layers = [Layer(Database(each.path, game, each.place), self._origin(each.path)) for each in files]
        compile_index(game, layers, path, progress)
        with suppress(OSError):  # Another process may be clearing up too, or have one open on Windows.
            for old in sorted(path.parent.glob(f"{game}.*.sqlite"), key=os.path.getmtime)[:-_KEPT_INDEXES]:
                old.unlink()
                old.with_suffix(SEARCH_SUFFIX).unlink(missing_ok=True)


def _read_notes(path: Path) -> dict[str, list[Any]]:
    """Each file's stamp, digest and game, as far as the notes are in order."""
    notes = {}
    for file, note in read_state(path).items():
        match note:
            case [list(), str(), str() | None]:
                notes[file] = note
    return notes


def _warn_of_broken_link(path: str) -> None:
    import logging  # It is slow to import.

    logging.getLogger(__name__).warning("%s", word_error(problem("link_leads_nowhere", path=path)))


def _stamps_in(folders: list[Path]) -> dict[str, list[int]]:
    """Each YAML file's size and times, by which a change is noticed. A link that leads nowhere has an empty stamp."""
    stamps: dict[str, list[int]] = {}
    for entry in chain.from_iterable(map(_yaml_files_in, folders)):
        try:
            stat = entry.stat()
            stamps[entry.path] = [stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns]
        except OSError as error:
            if entry.is_symlink():
                stamps[entry.path] = []
            elif not isinstance(error, FileNotFoundError):  # Otherwise it has just been deleted.
                raise DataError("at_place", place=entry.path, cause=system_cause(error)) from None
    return stamps


def _yaml_files_in(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            found = [each for each in entries if each.name.lower().endswith((".yaml", ".yml")) and each.name[0] != "."]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise DataError("at_place", place=folder, cause=system_cause(error)) from None
    return sorted(found, key=lambda each: each.name)


@cache
def _code_digest() -> str:
    """A digest of the compiler's own source.

    It is part of an index's name, so that an upgrade never opens a stale index.
    """
    folder = Path(__file__).parent
    modules = (
        "compiler",
        "merge",
        "names",
        "rules_text",
        "schema",
        "sqlite_files",
        "search/search_index",
        "search/card_facts",
        "roles/*",
        "magic_traits",
        "abilities/**/*",
    )
    code = b"".join(path.read_bytes() for name in modules for path in sorted(folder.glob(f"{name}.py")))
    return hashlib.sha256(code).hexdigest()


@cache
def _parser_digest() -> str:
    """A digest of all that reads imported Magic text as the index is compiled."""
    patterns = (
        "importers/magic_text.py",
        "importers/magic_abilities/*.py",
        "importers/magic_abilities/*.txt",
        "importers/magic_abilities/scripts/*.yaml",
        "abilities/mtg/keywords/*.yaml",
    )
    paths = (path for each in patterns for path in sorted(Path(__file__).parent.glob(each)))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()
