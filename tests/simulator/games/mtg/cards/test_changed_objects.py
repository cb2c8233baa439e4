"""Objects that pay a cost, change hands or types, or are changed as they enter."""

import pytest

from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 5


def test_a_permanent_that_paid_for_a_crime_does_not_see_it():
    table = Table({"play": ["Raven of Fell Omens", "Goblin Bombardment"]}).do("Goblin Bomb", "Target Player 2")

    assert table.life(OPPONENT) == 19


def test_a_spell_whose_target_paid_for_it_is_not_cast_targeting_a_creature():
    table = Table({"play": ["Swamp", "Season of Growth", "Grizzly Bears"], "hand": ["Bone Splinters"]})

    assert table.do("Cast Bone").zone("hand") == []


def test_a_token_keeps_its_name_when_its_types_change():
    table = Table({"play": [*LANDS, "Oko, Thief of Crowns"], "hand": ["Thraben Inspector"] * 2 + ["Maelstrom Pulse"]})

    table.do("Cast Thraben").do("Cast Thraben").do("Elk", "Target Clue").do("Cast Maelstrom", "Target Clue")

    assert "Clue" not in table.zone("play")


def test_a_card_that_is_exiled_instead_of_entering_has_left_the_graveyard():
    you = {"play": ["Swamp", "Garrison Excavator"], "hand": ["Reanimate"], "discard": ["Grizzly Bears"]}

    assert "Spirit" in Table(you, {"play": ["Containment Priest"]}).do("Cast Reanimate").zone("play")


def test_the_cauldron_lends_the_abilities_of_a_card_that_is_a_creature_in_exile():
    table = Table({"play": ["Agatha's Soul Cauldron", "Young Wolf"], "discard": ["Grist, the Hunger Tide"]})

    assert table.do("Use Agatha").can("Use Young Wolf")


def test_a_size_counts_the_types_that_a_card_has_in_the_graveyard():
    assert Table({"play": ["Tarmogoyf"], "discard": ["Grist, the Hunger Tide"]}).size("Tarmogoyf") == (2, 3)


def test_the_first_time_each_turn_does_not_start_again_with_a_new_controller():
    table = Table(
        {"play": LANDS, "hand": ["Act of Treason", "Giant Growth"]}, {"play": ["Mouse Trapper", "Hill Giant"]}
    )

    table.do("Cast Act", "Target Mouse").do("Cast Giant", "Target Mouse")

    assert not table.status("Hill Giant").exerted


def test_a_daybound_card_with_no_abilities_enters_with_its_front_up():
    table = Table({"play": [*LANDS, "Humility", "Grizzly Bears"], "hand": ["Unnatural Moonrise", "Burly Breaker"]})

    assert "Burly Breaker" in table.do("Cast Unnatural").do("Cast Burly").zone("play")


def test_a_token_triggers_as_it_is_put_into_a_graveyard():
    table = Table({"play": [*LANDS, "Kozilek, Butcher of Truth"], "hand": ["Spitting Image"], "discard": ["Shock"]})

    assert table.do("Cast Spitting", "Choose Kozilek").zone("discard") == []


def test_a_permanent_adds_to_the_counters_that_it_enters_with():
    table = Table({"play": LANDS, "hand": ["Rakdos Joins Up"], "discard": ["Mowu, Loyal Companion"]})

    assert table.do("Cast Rakdos").size("Mowu, Loyal Companion") == (6, 6)


def test_a_land_that_is_no_longer_a_creature_has_no_creature_type():
    table = Table({"play": ["Butch DeLoria, Tunnel Snake", "Mishra's Factory"]})
    for _ in range(4):
        table.by_hand("mana", mana="B")

    table.do("Use Mishra's Factory. {1}").do("Use Butch")
    assert "Rogue" in table.words("Mishra's Factory")
    assert "Rogue" not in table.do("End turn").words("Mishra's Factory")


def test_a_controlled_player_finds_nothing_outside_the_game():
    other = {"play": ["Mountain"] * 2, "hand": ["Burning Wish"], "sideboard": ["Pyroclasm"]}
    table = Table({"play": LANDS, "hand": ["Emrakul, the Promised End"]}, other)

    table.do("Cast Emrakul").do("End turn").do("Cast Burning")

    assert not table.can("Pyroclasm")
    assert table.zone("sideboard", OPPONENT) == ["Pyroclasm"]


def test_a_player_who_took_a_spell_did_not_cast_it():
    table = Table({"play": LANDS, "hand": ["The One Ring", "Shock"]}, {"hand": ["Commandeer", "Ponder", "Ponder"]})

    table.do("Cast The One", "Cast Commandeer").do("Cast Shock", "Target Player 2")

    assert (table.zone("play", OPPONENT), table.life(OPPONENT)) == (["The One Ring"], 18)
