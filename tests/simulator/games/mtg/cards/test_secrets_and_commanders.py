"""What the players get to know, and the rules of a game with commanders."""

import pytest

from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

ISAMARU = "Isamaru, Hound of Konda"
LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 4


def test_the_log_does_not_tell_a_random_order():
    deck = ["Island", "Serra Angel", "Forest", "Hill Giant", "Craw Wurm"]
    table = Table({"play": LANDS, "hand": ["Violent Outburst"], "deck": deck, "filler": 0}).do("Cast Violent")

    assert [name for line in table.log if "bottom" in line for name in deck if name in line] == sorted(deck)


def test_a_phased_out_face_down_creature_shows_no_text():
    table = Table({"play": LANDS, "hand": ["Willbender", "Slip Out the Back"]})
    card = table.card("Willbender")

    assert table.do("morph").do("Cast Slip").game.card_view(OPPONENT, card)["does"] == []


def test_a_face_down_spell_is_revealed_as_it_is_countered():
    table = Table({"play": LANDS, "hand": ["Willbender"]}, {"play": ["Island"] * 2, "hand": ["Remand"]})

    assert any("Willbender" in line for line in table.do("morph", "Cast Remand").log)


def test_each_card_of_a_revealed_top_is_shown_before_it_is_drawn():
    table = Table({"play": ["Lantern of Insight", *LANDS], "hand": ["Divination"], "deck": ["Opt", "Shock"]})

    assert any("Shock" in line for line in table.do("Cast Divination").log)


@pytest.mark.parametrize(("answer", "zone"), [("Yes", "command"), ("No", "play")])
def test_a_commander_is_offered_the_command_zone_instead_of_the_library(answer, zone):
    table = Table({"play": LANDS, "command": [ISAMARU], "hand": ["Chaos Warp"], "filler": 0}).do("Cast Isamaru")
    table.do("Cast Chaos", "Target Isamaru", answer)

    assert ISAMARU in table.zone(zone)
    assert not table.can("Yes")


def test_a_commander_that_is_left_to_go_to_the_hand_is_asked_about_once():
    table = Table({"play": LANDS, "command": [ISAMARU], "hand": ["Unsummon"]}).do("Cast Isamaru")

    assert table.do("Cast Unsummon", "No").can("Cast Isamaru")


@pytest.mark.parametrize("wish", ["Burning Wish", "Wish"])
def test_a_wish_finds_nothing_in_a_game_with_commanders(wish):
    table = Table({"play": LANDS, "command": [ISAMARU], "hand": [wish], "sideboard": ["Divination"]})

    assert not table.do(f"Cast {wish}").can("Divination")


@pytest.mark.parametrize(("command", "is_met"), [([], True), ([ISAMARU], False)])
def test_a_deck_with_a_commander_is_never_larger_than_it_must_be(command, is_met):
    rules = {"companion": {"test": "larger_deck", "extra_cards": 20}}
    nomad = {"name": "Nomad", "types": ["Creature"], "abilities": [], "deck_rules": rules}
    table = Table({"command": command, "sideboard": ["Nomad"], "filler": 99}, invented=[nomad])

    assert ("companion" in table.status("Nomad").marks) == is_met
