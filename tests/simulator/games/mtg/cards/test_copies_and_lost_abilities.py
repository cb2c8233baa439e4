"""Copies, lost abilities and types, and what happens as a permanent enters."""

import pytest

from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

BEARS = "Grizzly Bears"
LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 4


def test_a_permanent_without_abilities_gives_cards_elsewhere_nothing():
    table = Table({"play": ["Lier, Disciple of the Drowned", *LANDS], "hand": ["Dress Down"], "discard": ["Shock"]})

    assert table.can("Cast Shock")
    assert not table.do("Cast Dress").can("Cast Shock")


@pytest.mark.parametrize(("others", "has_it"), [([], True), (["Humility"], False)])
def test_blitz_gives_haste_and_a_card_by_a_static_ability(others, has_it):
    table = Table({"play": [*others, *LANDS], "hand": ["Girder Goons", "Murder"]}).do("blitz")

    assert ("haste" in table.words("Girder Goons")) == has_it
    assert len(table.do("Cast Murder").zone("hand")) == has_it


def test_an_aura_that_is_not_cast_avoids_protection():
    table = Table({"play": ["Black Knight", BEARS, *LANDS], "hand": ["Sun Titan"], "discard": ["Pacifism"]})
    table.do("Cast Sun", "Yes")

    assert table.can(BEARS)
    assert not table.can("Black Knight")


def test_a_role_is_not_created_for_a_land():
    table = Table({"play": [*LANDS, "Mutavault"], "hand": ["Not Dead After All", "Shock"]})
    table.do("Use Mutavault").do("Cast Not Dead").do("Cast Shock", "Target Mutavault")

    assert table.life(OPPONENT) == 20


def test_what_is_no_longer_an_aura_comes_off():
    table = Table({"play": [*LANDS, BEARS], "hand": ["Holy Strength", "Song of the Dryads"]})
    table.do("Cast Holy").do("Cast Song", "Target Holy")

    assert table.status("Holy Strength").attached_to is None


def test_a_face_down_copy_stays_blank_and_loses_its_morph():
    table = Table({"play": ["Serra Angel", *LANDS], "hand": ["Monastery Flock"], "discard": ["Naga Fleshcrafter"]})
    table.do("morph").do("Use Naga", "Target Serra")

    assert table.size("face-down creature") == (2, 2)
    assert not table.can("Use Monastery")


def test_a_copy_of_a_room_has_its_doors_locked():
    discard = ["Painter's Studio // Defaced Gallery", "Shock", "Sol Ring", "Serra Angel"]
    table = Table({"play": ["Shifting Woodland", *LANDS], "discard": discard})
    card = table.card("Shifting Woodland")
    traits = table.do("Use Shifting", "Target Painter").game.characteristics(card)

    assert ("Room" in traits.words, traits.value) == (True, 0)


def test_a_temporary_copy_has_made_no_choice():
    table = Table({"play": LANDS, "hand": ["Mirror of the Forebears", "Metallic Mimic", BEARS]})
    table.do("Cast Mirror", "Bear").do("Cast Metallic", "Bear").do("Use Mirror").do("Cast Grizzly")

    assert table.size(BEARS) == (3, 3)


def test_a_clone_gets_a_granted_riot_once():
    table = Table({"play": [*LANDS, "Rhythm of the Wild", BEARS], "hand": ["Stunt Double"]})

    assert not table.do("Cast Stunt", "Choose Grizzly", "Yes").can("Yes")


def test_a_copied_tapland_can_enter_untapped():
    table = Table({"play": ["Spelunking"], "discard": ["Jungle Hollow"], "hand": ["Echoing Deeps"]})

    assert not table.do("Play Echo", "Choose Jungle", "Yes").status("Jungle Hollow").exerted


def test_a_copy_of_a_clone_enters_as_its_second_model_does():
    table = Table({"hand": ["Body Double"], "discard": ["Clone"], "play": ["Rhox Pummeler", *LANDS]})
    card = table.card("Body Double")

    assert table.do("Cast Body", "Clone", "Rhox").game.status(card).counters == {"shield": 1}


def test_a_replacement_from_the_graveyard_applies_as_its_card_rises():
    table = Table({"play": LANDS, "hand": ["Twilight's Call"], "discard": ["Dearly Departed", "Elite Vanguard"]})

    assert table.do("Cast Twilight").size("Elite Vanguard") == (3, 2)


def test_an_impending_permanent_does_not_enter_as_a_creature():
    table = Table({"play": LANDS, "hand": ["Overlord of the Mistmoors"]}, {"play": ["Imposing Sovereign"]})
    status = table.do("impending").status("Overlord of the Mistmoors")

    assert (status.exerted, status.counters) == (False, {"time": 4})


def test_a_token_has_no_card_name():
    table = (
        Table({"play": LANDS, "hand": ["Pithing Needle", "Thraben Inspector"]}).do("Cast Thraben").do("Cast Pithing")
    )
    table.game.apply({"type": "name", "word": "Clue"})

    assert table.do().can("Use Clue")


def test_a_gained_ability_is_not_linked_to_a_printed_one():
    you = {"play": [*LANDS, "Fiend Hunter", "Kaldra Compleat"], "hand": ["Unsummon"]}
    table = Table(you, {"play": ["Titanoth Rex"]}).do("Use Kaldra").do("Attack with Fiend").do("Block")

    assert table.do("Cast Unsummon").zone("exile", OPPONENT) == ["Titanoth Rex"]
