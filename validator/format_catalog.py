"""Find formats by name, file or inline definition, and build their rules from YAML."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from marshmallow import Schema, fields, validate

from card_data.errors import DataError, NotFoundError, Place, at_line, system_cause
from card_data.fields import Scalar, Words, format_version, identifier
from card_data.localization import problem
from card_data.schema_errors import checked
from card_data.yaml_files import read_yaml
from validator.decklist import MAX_BYTES
from validator.rules import RULES
from validator.rules.base import Format, Rule

SHIPPED = Path(__file__).parent / "formats"
DEFAULT_FORMAT = "casual"
_OTHER_NAMES = {"edh": "commander", "duel": "duel-commander", "pdh": "pauper-commander"}

FormatSpec = str | Path | Mapping[str, Any]
"""A format's name, its YAML file, or its definition. A string is never taken for a path."""


class _DefinitionSchema(Schema):
    format_version = format_version(required=False)
    id = identifier()
    game = identifier()
    title = fields.String(validate=validate.Length(1, 100))
    extends = identifier()
    drop = Words()
    play = fields.Dict(fields.String(), Scalar(), validate=validate.Length(max=50))
    rules = fields.List(fields.Raw(), validate=validate.Length(max=200))


@dataclass(frozen=True, eq=False)
class Definition:
    """A format as written, before what it extends is filled in."""

    place: str
    parts: dict[str, Any]
    shipped: bool = False

    @classmethod
    def of(cls, data: Any, place: str, default_id: str, *, shipped: bool = False) -> Definition:
        parts = checked(_DefinitionSchema(), data, place)
        if not parts.keys() & {"rules", "extends"}:
            raise DataError("format_needs_rules", place=place)
        return cls(place, {"id": default_id} | parts, shipped)

    @classmethod
    def read(cls, path: Path, *, shipped: bool = False) -> Definition:
        try:
            if path.stat().st_size > MAX_BYTES:
                raise DataError("format_file_too_large", place=path, megabytes=MAX_BYTES // 1000000)
            with path.open("rb") as file:
                data = read_yaml(file, str(path))
        except OSError as error:
            raise DataError("at_place", place=path, cause=system_cause(error)) from None
        return cls.of(data, str(path), _slug(path.stem) or "custom", shipped=shipped)


_shipped_definition = cache(lambda path: Definition.read(path, shipped=True))


@dataclass(frozen=True)
class _Built:
    """A format, with the parameters as written of the rules that an extending format may change."""

    format: Format
    written: dict[str, dict[str, Any]]


class FormatCatalog:
    """The shipped formats, and those in a user's files. A user's format cannot take a shipped one's name."""

    def __init__(self, own_files: Iterable[Path] = ()) -> None:
        self._shipped = {(path.parent.name, path.stem): path for path in sorted(SHIPPED.glob("*/*.yaml"))}
        self._own_files = list(own_files)
        self._built: dict[tuple[str, Definition], _Built] = {}

    @cached_property
    def _own(self) -> list[Definition]:
        own = [Definition.read(path) for path in self._own_files]
        for each in own:
            games = [game for game, name in self._shipped if name == each.parts["id"]]
            if games and each.parts.get("game", games[0]) in games:
                raise DataError("format_id_taken", place=each.place, id=each.parts["id"])
        return own

    def names(self, game: str) -> list[str]:
        own = [each.parts["id"] for each in self._own if game in self.games_of(each, [game])]
        names = dict.fromkeys([name for each, name in self._shipped if each == game] + own)
        return sorted(names, key=lambda name: name != DEFAULT_FORMAT)

    def resolve(self, spec: FormatSpec) -> str | Definition:
        """Read a file or an inline definition once, so that many lists can share it."""
        if isinstance(spec, Path):
            return Definition.read(spec)
        if isinstance(spec, Mapping):
            return Definition.of(spec, "format", "custom")
        slug = _slug(spec)
        return _OTHER_NAMES.get(slug, slug or spec)

    def games_of(self, spec: str | Definition, games: list[str], depth: int = 0) -> list[str]:
        """Those of `games` that this format can belong to."""
        if isinstance(spec, Definition):
            if "game" in spec.parts:
                return [game for game in games if game == spec.parts["game"]]
            return self.games_of(spec.parts["extends"], games, depth + 1) if "extends" in spec.parts else games
        own = [each for each in self._own if each.parts["id"] == spec] if depth < 20 else []
        theirs = {game for each in own for game in self.games_of(each, games, depth + 1)}
        return [game for game in games if (game, spec) in self._shipped or game in theirs]

    def format(self, spec: str | Definition, game: str) -> Format:
        return self._build(self._definition(spec, game) if isinstance(spec, str) else spec, game, ()).format

    def unknown(self, name: str, games: list[str]) -> NotFoundError:
        if len(games) == 1 and not self.names(games[0]):
            return NotFoundError("game_has_no_format", game=games[0], id=DEFAULT_FORMAT)
        choices = "; ".join(f"{game}: {', '.join(self.names(game)) or '–'}" for game in games)
        return NotFoundError("no_such_format", name=name[:60], choices=choices)

    def _definition(self, name: str, game: str) -> Definition:
        if path := self._shipped.get((game, name)):
            return _shipped_definition(path)
        for each in reversed(self._own):
            if each.parts["id"] == name and each.parts.get("game", game) == game:
                return each
        raise self.unknown(name, [game])

    def _build(self, definition: Definition, game: str, extending: tuple[Definition, ...]) -> _Built:
        if built := self._built.get((game, definition)):
            return built
        parts, place = definition.parts, definition.place
        if definition in extending:
            raise DataError("format_extends_itself", place=place)
        rules: dict[str, list[Rule]] = {}
        written: dict[str, dict[str, Any]] = {}
        play = parts.get("play", {})
        if "extends" in parts:
            parent = self._build(self._definition(parts["extends"], game), game, (*extending, definition))
            written, play = dict(parent.written), {**parent.format.play, **play}
            for each in parent.format.rules:
                rules.setdefault(each.name, []).append(each)
        for name in parts.get("drop", ()):
            if rules.pop(name, None) is None:
                raise DataError("format_drops_unknown_rule", place=place, rule=name, rules=list(rules))
            written.pop(name, None)
        for number, entry in enumerate(parts.get("rules", ()), 1):
            where = at_line(place, entry.line) if hasattr(entry, "line") else place
            _add_rule(entry, rules, written, problem("at_rule", place=where, number=number))
        title = parts.get("title") or parts["id"].replace("-", " ").title()
        flat = tuple(each for group in rules.values() for each in group)
        if len(self._built) > 500:  # Each REST call may bring a new inline format, so the cache is bounded.
            self._built.clear()
        built = self._built[game, definition] = _Built(
            Format(parts["id"], game, title, flat, definition.shipped, play), written
        )
        return built


def _add_rule(entry: Any, rules: dict[str, list[Rule]], written: dict[str, dict[str, Any]], place: Place) -> None:
    name = entry.get("rule") if isinstance(entry, dict) else None
    if not isinstance(name, str) or name not in RULES:
        raise DataError(
            "format_unknown_rule", place=place, rules=sorted(RULES), rule=str(entry if name is None else name)[:60]
        )
    kind = RULES[name]
    given = written.get(name, {}) | {key: value for key, value in entry.items() if key != "rule"}
    loaded = checked(_parameter_schema(name), given, problem("at_named_rule", place=place, rule=name))
    built = kind(**{key: tuple(value) if isinstance(value, list) else value for key, value in loaded.items()})
    if kind.stacks:
        rules[name] = built.added_to(rules.get(name, []))
    else:
        rules[name], written[name] = [built], given


@cache
def _parameter_schema(name: str) -> Schema:
    return Schema.from_dict(RULES[name].parameters)()


def _slug(name: str) -> str:
    if name.isascii() and name.isalnum():
        return name.lower()[:60]
    return "" if re.search(r"[/\\]", name) else re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:60]
