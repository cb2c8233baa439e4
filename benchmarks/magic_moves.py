"""Moves a second in random games of Magic, in each version of its rules: python benchmarks/magic_moves.py [GAMES]"""

import sys
import tempfile
import time
from pathlib import Path

from simulator.new_game import prepare
from simulator.runner import play_out, random_player
from validator import Checker

GAMES = int(sys.argv[1]) if len(sys.argv) > 1 else 200
EXAMPLES = Path(__file__).parent.parent / "examples" / "mtg"


def measure(checker: Checker, path: Path) -> dict[int, float]:
    """The versions take turns, game by game, so that both meet the same load on the machine."""
    moves, seconds = {1: 0, 2: 0}, {1: 0.0, 2: 0.0}
    for seed in range(-1, GAMES):
        for version in moves:
            setup = prepare(checker, [path.read_bytes()], seed=seed, opponent="hotseat", rules_version=version)
            started = time.process_time()
            game = play_out(setup, random_player(seed), random_player(-seed))
            if seed >= 0:  # The first game also loads the engine.
                seconds[version] += time.process_time() - started
                moves[version] += len(game.moves)
    return {version: moves[version] / seconds[version] for version in moves}


with tempfile.TemporaryDirectory() as home:
    checker = Checker(Path(home))
    for name in ("burn", "stompy"):
        rates = measure(checker, EXAMPLES / f"modern-{name}.txt")
        speeds = "  ".join(f"version {version}: {rate:5,.0f}/s" for version, rate in rates.items())
        print(f"{name:7} {speeds}  {rates[2] / rates[1]:.1f}x  at least 2x")
