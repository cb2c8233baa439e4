"""Which language a visitor reads, and the pages' words in it."""

from functools import cache
from pathlib import Path

from flask import request

from card_data.yaml_files import read_yaml
from validator.wording import LANGUAGES

_FOLDER = Path(__file__).parents[1] / "messages"


def visitor_language() -> str:
    chosen = request.cookies.get("language")
    return chosen if chosen in LANGUAGES else request.accept_languages.best_match(LANGUAGES, "en")


@cache
def words(language: str) -> dict[str, str]:
    path = _FOLDER / f"{language}.yaml"
    return read_yaml(path.read_text(encoding="utf-8"), str(path))
