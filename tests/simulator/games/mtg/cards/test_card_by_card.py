"""Real cards for which it matters how many cards move, one by one, or which face of a card is judged."""

import pytest

from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 3
LAELIA = "Laelia, the Blade Reforged"
DECK = ["Forest", "Island", "Swamp", "Grizzly Bears"]


def test_exiling_until_a_card_is_one_move_for_each():
    table = Table({"play": [*LANDS, LAELIA], "hand": ["Amped Raptor"], "deck": DECK}).do("Cast Amped", "Cast Grizzly")

    assert table.size(LAELIA) == (6, 6)


def test_etali_exiles_one_by_one_and_casts_from_both_libraries():
    you = {"play": [*LANDS, LAELIA], "hand": ["Etali, Primal Conqueror"], "deck": DECK, "exile": ["Opt"]}
    table = Table(you, {"deck": ["Forest", "Hill Giant"]}).do("Cast Etali")

    assert not table.can("Cast Opt")
    assert table.do("Cast Grizzly", "Cast Hill").size(LAELIA) == (6, 6)


def test_tibalts_trickery_exiles_one_by_one_and_puts_the_rest_back():
    you = {"play": [*LANDS, LAELIA], "hand": ["Opt", "Tibalt's Trickery"], "deck": ["Plains"] * 3 + DECK}
    table = Table(you | {"stops": ["own_spells"]}).do("Cast Opt", "Cast Tibalt", "Cast Grizzly")

    assert table.size(LAELIA)[0] == 2 + 7 - table.zone("discard").count("Plains")
    assert table.zone("exile") == []


@pytest.mark.parametrize(
    ("theirs", "discard", "life"), [([], [], 16), (["Narset, Parter of Veils"], [], 20), ([], ["Stinkweed Imp"], 20)]
)
def test_a_reflexive_trigger_needs_all_of_the_draws(theirs, discard, life):
    scions = {"name": "The Royal Scions", "counters": {"loyalty": 9}}
    table = Table({"play": [scions], "discard": discard, "filler": 12}, {"play": theirs}).do("4 cards")
    if discard:
        table.do(table.labels[0])
        assert table.zone("hand").count("Stinkweed Imp") == 1
    if table.can("Target Player 2"):
        table.do("Target Player 2")

    assert table.life(OPPONENT) == life


@pytest.mark.parametrize(
    ("hand", "spell"),
    [
        (["Goring Warplow", "Mortify"], "Cast Goring"),
        (["Lindblum, Industrial Regency", "Shock"], "Mage Siege"),
    ],
)
def test_dream_halls_judges_the_colour_of_the_spell(hand, spell):
    assert Table({"play": ["Dream Halls"], "hand": hand}).can(spell)


def test_dream_halls_does_nothing_for_a_colourless_card():
    table = Table({"play": ["Dream Halls"], "hand": ["Helvault", "Forest", "Shock"]})

    assert not table.can("Cast")
    assert len([each for each in table.labels if "Forest" in each]) == 1


def test_a_spell_from_among_cards_may_be_the_adventure_of_a_land():
    table = Table({"play": ["Silent-Blade Oni"]}, {"hand": ["Lindblum, Industrial Regency"]})

    assert table.do("Attack with", "Choose Lindblum").can("Mage Siege")


def test_a_player_who_declines_to_look_is_asked_no_more():
    table = Table({"play": LANDS, "hand": ["Trail of Crumbs"]}).do("Cast Trail").do("Use Food").do("No")

    assert table.life() == 23


@pytest.mark.parametrize("hand", [[], ["Commandeer", "Ponder", "Ponder"]])
def test_a_player_who_took_a_spell_did_not_cast_it(hand):
    table = Table({"play": LANDS, "hand": ["The One Ring", "Lightning Bolt"]}, {"hand": hand})
    table.do("Cast The One", *["Cast Commandeer"] * bool(hand)).start("Cast Lightning")

    assert table.zone("play", OPPONENT) == ["The One Ring"] * bool(hand)
    assert table.can("Target Player 2") if hand else not table.can("Target Player 1")
