"""Names in a card's text (CR 201.2), and snow mana in its cost (CR 107.4h)."""

from dataclasses import replace

import pytest

from simulator.games.mtg import ENGINE
from simulator.saved_game import dump_game, load_game
from tests.simulator.games.mtg import table as tables
from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

SNOW = "Snow-Covered Forest"


def test_a_name_in_the_text_outlasts_the_name_of_its_card():
    mine = ["Biovisionary"] * 4 + ["Grizzly Bears"] * 3 + ["Island"] * 6
    table = Table(you={"play": mine, "hand": ["True Polymorph"], "stops": ["own_spells"]})
    table.start("End turn", "Cast True Polymorph")
    assert len(table.game.stack) == 4
    table.do("Target Biovisionary", "Target Grizzly Bears")

    assert table.zone("play").count("Grizzly Bears") == 4
    assert table.can("End turn")


def test_the_same_name_as_this_creature_is_the_name_that_it_has_now():
    table = Table(
        you={"play": ["Underground Sea"] * 6 + ["Concordant Crossroads"], "hand": ["Evil Twin"]},
        opponent={"play": ["Hill Giant"]},
    )
    table.do("Cast Evil Twin", "Hill Giant")
    table.start("Use Hill Giant").game.apply({"type": "target", "card": table.card("Hill Giant", OPPONENT)})

    assert table.do().zone("discard", OPPONENT) == ["Hill Giant"]


@pytest.mark.parametrize("card", ["Arcum's Astrolabe", "Icehide Golem"])
@pytest.mark.parametrize(
    ("permanents", "castable"),
    [
        pytest.param([SNOW], True, id="a snow land"),
        pytest.param(["Forest"], False, id="another land"),
        pytest.param(["Boreal Druid"], True, id="colourless snow mana"),
        pytest.param(["Forest", "Arcum's Astrolabe"], True, id="filtered by a snow source"),
        pytest.param(["Forest", "Foundry Inspector"], False, id="no discount pays it"),
        pytest.param(["Forest"] * 25 + [SNOW], True, id="among many sources"),
    ],
)
def test_snow_mana_comes_from_a_snow_source(card, permanents, castable):
    assert Table(you={"play": permanents, "hand": [card]}).can(f"Cast {card}") == castable


def test_the_snow_land_pays_and_another_pays_the_tax():
    table = Table(you={"play": ["Island", "Thalia, Guardian of Thraben", SNOW, "Swamp"], "hand": ["Arcum's Astrolabe"]})
    table.do("Cast Arcum's Astrolabe")

    assert [table.status(name).exerted for name in (SNOW, "Island", "Swamp")].count(True) == 2
    assert table.status(SNOW).exerted


@pytest.mark.parametrize(("land", "castable"), [(SNOW, True), ("Forest", False)])
def test_mana_in_the_pool_is_still_snow(land, castable):
    table = Table(you={"play": [land], "hand": ["Icehide Golem"]})
    table.game.apply({"type": "mana", "card": table.card(land), "ability": 0})

    assert table.status(land).exerted
    assert table.can("Cast Icehide Golem") == castable


def test_a_game_that_was_saved_without_the_fact_pays_snow_as_generic(monkeypatch):
    def pin(card):
        return {key: value for key, value in ENGINE.pin(card).items() if key != "needs_snow"}

    monkeypatch.setattr(tables, "ENGINE", replace(ENGINE, pin=pin))

    assert Table(you={"play": ["Forest"], "hand": ["Icehide Golem"]}).can("Cast Icehide Golem")


@pytest.mark.parametrize(("name", "key"), [("Icehide Golem", "needs_snow"), ("Biovisionary", "abilities")])
def test_a_saved_game_keeps_the_facts_that_only_a_game_has(name, key):
    setup = Table(you={"hand": [name]}).game.setup
    loaded, _ = load_game(dump_game(setup, []), "replay")

    assert [each.get(key) for each in loaded.facts] == [each.get(key) for each in setup.facts]


def test_a_snow_cost_is_not_a_cost_of_one():
    assert "generic_cost" not in Table(you={"play": ["Arcum's Astrolabe"]}).words("Arcum's Astrolabe")


@pytest.mark.parametrize(("moves", "castable"), [([], True), (["Cast Ixalan's Binding"], False)])
def test_either_half_has_the_name_of_a_split_card(moves, castable):
    room = "Greenhouse // Rickety Gazebo"
    table = Table(
        you={"play": ["Plains"] * 4, "hand": ["Ixalan's Binding"]},
        opponent={"play": [room, *["Forest"] * 4], "hand": [room]},
    )

    assert table.do(*moves).do("End turn").can("Cast Greenhouse") == castable
