"""The one message system: what the program has to say is a `Phrase`, and a `Wording` turns it into a language.

Each package keeps its catalogues in `messages/LANGUAGE/*.yaml`, as sections of templates by code. Templates are
Python's format strings, with these specifiers:

    {n:card|cards}    1 card, 2 cards             {n:,}             1,000
    {n:+}             +1, −1                      {kind:term}       a word from the catalogue's `terms`
    {names}           A, B and C                  {kind:title}      the same, to begin a sentence
    {names:or}        A, B or C                   {kinds:term_or}   both `term` and `or`
    {names:list}      A, B, C                     {names:all}       A; B; C
    {n:=card|cards}   card, cards

`and` and `or` cut a long list short; `list` and `all` never do. A value that is a phrase or an error is worded in the
same language. api/web/static/js/lib/wording.js implements the same syntax for the pages.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter
from typing import Any

import yaml

LANGUAGES = ("en", "ja")

Catalogue = Mapping[str, Mapping[str, Any]]
"""Templates by section, and then by code."""

_LONGEST_LIST = 8
_CORE_MESSAGES = Path(__file__).parent / "messages"
_error_folders = [_CORE_MESSAGES]


@dataclass(frozen=True, slots=True)
class Phrase:
    """The code of a template in a section of a catalogue, and the values that fill it in."""

    section: str
    code: str
    values: dict[str, Any]

    def format(self, **values: Any) -> list[Phrase]:
        """This lets a phrase be the `error` of a marshmallow validator, which calls it with the wrong input."""
        return [replace(self, values=values | self.values)]


class HasPhrase:
    """The base of an error that can be a value in another message."""

    phrase: Phrase


def problem(code: str, /, **values: Any) -> Phrase:
    """An error's message, or a part of one such as its place, from the section `errors`."""
    return Phrase("errors", code, values)


class Wording(Formatter):
    """Words phrases from one catalogue. Errors are worded too, whichever package they come from."""

    def __init__(self, catalogue: Catalogue, language: str) -> None:
        self.catalogue, self.language = catalogue, language
        self.terms: Mapping[str, str] = catalogue["terms"]

    def __call__(self, phrase: Phrase) -> str:
        catalogue = _error_catalogue(self.language) if phrase.section == "errors" else self.catalogue
        return self.vformat(catalogue[phrase.section][phrase.code], (), phrase.values)

    def vformat(self, format_string: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> str:
        if (parts := _plain_parts(format_string)) is None:
            return super().vformat(format_string, args, kwargs)
        return "".join([text + self.format_field(kwargs[name], spec) if name else text for text, name, spec in parts])

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Phrase | HasPhrase):
            return self(value if isinstance(value, Phrase) else value.phrase)
        if "|" in format_spec:
            form = format_spec.removeprefix("=").split("|")[value != 1]
            return form if format_spec.startswith("=") else f"{value} {form}"
        if format_spec in (",", "+"):
            return format(value, format_spec).replace("-", "−")
        if isinstance(value, list | tuple):
            return self._joined(value, format_spec)
        if format_spec in ("term", "title"):
            term = self.terms.get(value, str(value))
            return term.capitalize() if format_spec == "title" else term
        return str(value)

    def _joined(self, values: Iterable[Any], format_spec: str) -> str:
        words = [self.format_field(each, "term" if format_spec in ("term", "term_or") else "") for each in values]
        if format_spec in ("list", "all"):
            return self.terms["comma" if format_spec == "list" else "semicolon"].join(words)
        if len(words) > _LONGEST_LIST:
            words[_LONGEST_LIST - 1 :] = [self.terms["more"].format(len(words) - _LONGEST_LIST + 1)]
        if len(words) < 2:
            return words[0] if words else self.terms["none"]
        comma = self.terms["semicolon" if any("," in each for each in words) else "comma"]
        return comma.join(words[:-1]) + self.terms["or" if format_spec in ("or", "term_or") else "and"] + words[-1]


@lru_cache(4096)
def _plain_parts(template: str) -> list[tuple[str, str | None, str]] | None:
    """A template as runs of text, each with the name and specifier that follow. None if a field needs more."""
    parts = []
    for text, name, spec, conversion in Formatter().parse(template):
        if name is not None and (conversion or not name.isidentifier() or "{" in (spec or "")):
            return None
        parts.append((text, name, spec or ""))
    return parts


@cache
def load_catalogue(language: str, *folders: Path, with_errors: bool = False) -> Catalogue:
    """The terms that all packages share, and each folder's files for the language, merged section by section.

    Files whose names end in `errors.yaml` are read only `with_errors`, since most runs have no error to word.
    """
    merged: dict[str, dict[str, Any]] = {}
    for folder in dict.fromkeys([_CORE_MESSAGES, *folders]):
        for path in [*folder.glob(f"{language}.yaml"), *sorted((folder / language).glob("*.yaml"))]:
            if with_errors or not path.name.endswith("errors.yaml"):
                for section, templates in _read(path).items():
                    merged.setdefault(section, {}).update(templates)
    return merged


@cache
def _read(path: Path) -> Catalogue:
    sections: Catalogue = yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return sections


def register_errors(folder: Path) -> None:
    """Add a package's `messages` folder to those in which errors' templates are looked for."""
    _error_folders.append(folder)


def _error_catalogue(language: str) -> Catalogue:
    return load_catalogue(language, *_error_folders, with_errors=True)


def word_error(message: Phrase | HasPhrase | str, language: str = "en") -> str:
    """An error or a `problem` in words. Plain text, such as a file's name, stays as it is."""
    return Wording(_error_catalogue(language), language).format_field(message, "")
