"""The import of the Magic pool, and then a cold check of one list: python benchmarks/cold_start.py"""

import statistics
import sys
import tempfile
from pathlib import Path

from corpus import MAGIC_POOL, decks
from measuring import DECKWRIGHT, run

with tempfile.TemporaryDirectory() as folder:
    home = Path(folder)
    imported = run(DECKWRIGHT, "cards", "import", MAGIC_POOL, home=home)
    print(f"import: {imported.seconds:.0f} s, {imported.megabytes:.0f} MB (target: under 500 MB)")
    deck = next(each for each in decks("tournament") if each["format"] == "legacy")
    (home / "deck.txt").write_text(deck["decklist"])
    (home / "typo.txt").write_text(deck["decklist"] + "1 Goblin Gide\n")
    commands = {
        "imports alone": [sys.executable, "-c", "import click, marshmallow, yaml, sqlite3"],
        "check": [DECKWRIGHT, "check", home / "deck.txt"],
        "check --format legacy --json": [DECKWRIGHT, "check", home / "deck.txt", "--format", "legacy", "--json"],
        "check, with a misspelt name": [DECKWRIGHT, "check", home / "typo.txt"],
    }
    rounds = [{name: run(*each, home=home, exits=(0, 1, 3)) for name, each in commands.items()} for _ in range(15)]
    medians = {name: statistics.median(each[name].seconds for each in rounds) for name in commands}
    for name, median in medians.items():
        peak = max(each[name].megabytes for each in rounds)
        print(f"{name:30} {median * 1000:4.0f} ms  {median / medians['imports alone']:.1f}x  {peak:3.0f} MB")
    print("target: at most 3x, and under 100 MB")
