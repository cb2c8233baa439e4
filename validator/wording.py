"""Put findings into words, from the catalogues in messages/.

In a template, `{n:card|cards}` gives "1 card" or "2 cards", `{names:or}` joins a list with "or", `{lines:span}`
gives "3–9", and `{kind:term}` translates a term such as a section or a colour.
"""

from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from card_data.yaml_files import read_yaml

_FOLDER = Path(__file__).parent / "messages"
LANGUAGES = tuple(sorted(path.stem for path in _FOLDER.glob("*.yaml")))
_LONGEST_LIST = 8


class _Words(Formatter):
    def __init__(self, language: str) -> None:
        path = _FOLDER / f"{language}.yaml"
        self.catalogue = read_yaml(path.read_text(encoding="utf-8"), str(path))
        self.terms: dict[str, str] = self.catalogue["terms"]

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            return f"{value} {format_spec.split('|')[value != 1]}"
        if format_spec == "span":
            return f"{value[0]}–{value[-1]}" if len(value) > 1 else str(value[0])
        if not isinstance(value, list | tuple):
            return self.terms.get(value, str(value)) if format_spec == "term" else str(value)
        words = [self.format_field(each, format_spec if format_spec == "term" else "") for each in value]
        if len(words) > _LONGEST_LIST:
            words[_LONGEST_LIST - 1 :] = [self.terms["more"].format(len(words) - _LONGEST_LIST + 1)]
        if len(words) < 2:
            return words[0] if words else self.terms["none"]
        comma = self.terms["semicolon" if any("," in each for each in words) else "comma"]
        return comma.join(words[:-1]) + self.terms["or" if format_spec == "or" else "and"] + words[-1]


_words = cache(_Words)


def word(language: str, code: str, part: str, values: dict[str, Any]) -> str | None:
    words = _words(language)
    template = words.catalogue["findings"][code].get(part)
    return template and words.vformat(template, (), values)
