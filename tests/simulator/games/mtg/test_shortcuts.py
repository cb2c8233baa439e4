"""The engine's shortcuts give the answers of the long way, in each state of some random games."""

import gzip
import json
import random

import pytest

from simulator.games.mtg.actions import conceivable
from simulator.games.mtg.legal_actions import actions
from simulator.games.mtg.priority import Priority
from simulator.new_game import prepare
from simulator.runner import random_player, start
from tests.simulator.contract import example_lists


def states(checker, seed, lists=None):
    lists = lists or example_lists("mtg")
    decklist, format = lists[seed % len(lists)]
    game = start(prepare(checker, [decklist], format=format, seed=seed, opponent="hotseat"))
    choose = random_player(seed)
    while game.actor is not None and len(game.moves) < 120:
        if isinstance(game.decision, Priority):
            yield game
        game.apply(choose(game))


def afresh(game):
    game = game.copy()
    game.changed()
    return game


def assert_lists_what_is_legal(game):
    seat, fresh = game.decision.seat, afresh(game)
    tries = (each for card in fresh.places for each in conceivable(fresh, seat, card, automatic=False))
    legal = [each.move for each in tries if each.is_legal(fresh) and each.is_listed(fresh)]

    assert sorted(repr(each.move) for each in actions(game, seat)) == sorted(map(repr, legal))


@pytest.mark.parametrize("seed", range(4))
def test_the_listed_actions_are_those_found_legal_one_by_one(checker, seed):
    for game in states(checker, seed):
        assert_lists_what_is_legal(game)


def test_the_listed_actions_are_the_legal_ones_with_real_lists(checker, corpus):
    with gzip.open(corpus / "decks" / "played-2026.jsonl.gz") as file:
        rows = [(row["decklist"], row["format"]) for row in map(json.loads, file) if row["game"] == "mtg"]
    lists = random.Random(0).sample(rows, 25)

    for seed in range(len(lists)):
        for game in states(checker, seed, lists):
            assert_lists_what_is_legal(game)


def test_a_quiet_game_that_lists_late_has_the_same_moves(checker):
    for game in states(checker, 0):
        quiet, move = game.copy(), game.legal_moves()[0]
        quiet.quiet = True

        assert quiet.after(move).legal_moves() == game.after(move).legal_moves()
