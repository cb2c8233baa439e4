"""Write the constructs of Magic's rules text that the grammar is trusted with: python -m tools.trust_constructs

They are those of the cards that someone plays or has checked:

- the cards in the corpus's tournament lists, and those that are too new to be in any
- the cards that a test or a scenario names, and those that have a script
- the cards that version 1 of the rules automates

docs/magic.md says when to run it.
"""

import gzip
import json
import re
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

from card_data.importers import scryfall
from card_data.importers.magic_abilities import read_face
from card_data.importers.magic_abilities.card_scripts import script_for, written_scripts
from card_data.importers.magic_abilities.constructs import TRUSTED, constructs_of
from card_data.importers.magic_abilities.grammar import Data
from card_data.importers.source import SourceFile
from tools.magic_pool import CORPUS, POOL, every_card, printed
from tools.rank_unread import faces

TESTS = Path(__file__).resolve().parents[1] / "tests"
MOST_WORDS_IN_A_NAME = 7
TIME_TO_BE_PLAYED = timedelta(days=30)


def played_or_new() -> set[str]:
    rows = []
    for name in ("played-2026", "tournament"):
        with gzip.open(CORPUS / "decks" / f"{name}.jsonl.gz") as file:
            rows += [row for row in map(json.loads, file) if row["game"] == "mtg"]
    played = {name for row in rows for name in re.findall(r"(?m)^\d+ (.+)$", row["decklist"])}
    days = [(row["name"], row.get("released_at") or "") for row in scryfall.rows_of(SourceFile(POOL))]
    last_day = str(date.fromisoformat(max(day for _, day in days)) - TIME_TO_BE_PLAYED)
    return played | ({name for name, _ in days} - {name for name, day in days if day <= last_day})


def named_in_tests() -> set[str]:
    paths = [*(TESTS / "simulator" / "games" / "mtg").rglob("*.*"), *(CORPUS / "scenarios").glob("magic*")]
    words = re.findall(r"\w+", " ".join(path.read_text() for path in paths if path.suffix in (".py", ".yaml")))
    return names_among(words, {face["name"] for card in every_card() for face in faces(card)})


def names_among(words: list[str], names: set[str]) -> set[str]:
    """The names that the words spell, other than as a part of a longer name."""
    spellings = {name: tuple(re.findall(r"\w+", name)) for name in names}
    known, found, covered_to = set(spellings.values()), set(), 0
    for start in (place for place, word in enumerate(words) if word[0].isupper()):
        runs = (tuple(words[start : start + size]) for size in range(MOST_WORDS_IN_A_NAME, 0, -1))
        longest = next((run for run in runs if run in known), ())
        if longest and start + len(longest) > covered_to:
            found.add(longest)
            covered_to = start + len(longest)
    return {name for name, spelling in spellings.items() if spelling in found}


def vouching_faces() -> Iterator[Data]:
    in_version_1 = gzip.decompress((TESTS / "real_world" / "automated_in_version1.txt.gz").read_bytes()).decode()
    names = {*played_or_new(), *named_in_tests(), *written_scripts(), *in_version_1.splitlines()}
    cards = filter(None, map(printed, names))
    return (face for card in cards for face in faces(card) if "text" in face and "types" in face)


def main() -> None:
    found: set[str] = set()

    def note(text: str, abilities: list[Data]) -> bool:
        found.update(constructs_of(text, abilities))
        return True

    for face in vouching_faces():
        read_face(face, script_for(face), note)
    TRUSTED.write_text("".join(f"{each}\n" for each in sorted(found)), encoding="utf-8")
    print(f"{len(found):,} constructs")


if __name__ == "__main__":
    main()
