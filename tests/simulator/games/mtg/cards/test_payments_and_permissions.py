"""Real cards for which the sources that pay, or the ways of casting on offer, are easy to get wrong."""

import pytest

from simulator.games.mtg.objects import PLAYERS
from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 3


@pytest.mark.parametrize("land", ["Yavimaya Coast", "City of Brass", "Mana Confluence"])
def test_a_payment_spares_the_last_life(land):
    table = Table({"play": [land, "Lotus Petal"], "hand": ["Llanowar Elves"], "life": 1}).do("Cast Llanowar")

    assert (table.life(), table.zone("discard")) == (1, ["Lotus Petal"])


def test_a_payment_spares_the_target():
    table = Table({"play": ["Bonesplitter", "Blood Pet", "Blood Pet"]}).do("Use Bonesplitter", "Target Blood Pet")

    assert table.size("Blood Pet") == (3, 1)


def test_a_payment_exhausts_a_mana_ability():
    table = Table({"play": ["Loot, the Pathfinder", "Forest"], "hand": ["Centaur Courser"] * 2})

    assert not table.do("Cast Centaur").do("End").do("End").can("Cast Centaur")


def test_a_spell_on_top_of_the_library_is_not_drawn_by_its_payment():
    table = Table({"play": ["Future Sight", "Chromatic Sphere", "Island"], "deck": ["Llanowar Elves", "Forest"]})
    table.do("Cast Llanowar")

    assert "Llanowar Elves" in table.zone("play")
    assert table.zone("hand") == ["Forest"]


@pytest.mark.parametrize(
    ("play", "spell", "is_payable"),
    [
        (["Wall of Roots", "Forest"], "Chord of Calling", True),
        (["Blood Pet", "Forest", "Forest"], "Chord of Calling", False),
        (["Blood Pet", "Elven Chorus"], "Grizzly Bears", True),
        (["Goblin Electromancer", *["Mountain"] * 5], "Spectral Procession", True),
        (["Goblin Electromancer", *["Mountain"] * 4], "Spectral Procession", False),
        (["Goblin Electromancer", "Swamp", *["Mountain"] * 3], "Beseech the Queen", True),
        ([*["Plains"] * 2, *["Island"] * 4], "Guardian of the Great Door", True),
        ([*["Plains"] * 2, *["Island"] * 3], "Guardian of the Great Door", False),
        (["Reflecting Pool", "Exotic Orchard"], "Kalonian Tusker", True),
        (["Reflecting Pool", "Gemstone Caverns"], "Shock", False),
        (["Reflecting Pool", "River of Tears"], "Duress", False),
    ],
)
def test_a_spell_is_offered_just_if_it_can_be_paid(play, spell, is_payable):
    assert Table({"play": play, "hand": [spell]}, {"play": ["Forest"]}).can(f"Cast {spell}") == is_payable


def test_a_card_is_tapped_and_then_sacrificed_for_one_spell():
    table = Table({"play": ["Blood Pet", "Elven Chorus"], "hand": ["Grizzly Bears"]}).do("Cast Grizzly")

    assert table.zone("play") == ["Elven Chorus", "Grizzly Bears"]


def test_x_skips_the_numbers_that_no_card_fits():
    table = Table({"play": ["Knollspine Invocation", *LANDS], "hand": ["Hill Giant"]})

    assert table.do("Use Knollspine", "Target Player 2").life(OPPONENT) == 16


def test_two_targets_change_places():
    you = {"play": LANDS, "hand": ["Flames of the Firebrand", "Twincast"], "stops": ["own_spells"]}
    table = Table(you, {"play": ["Ancient Brontodon", "Craw Wurm"]})
    table.start("Cast Flames", "Target Ancient", "Target Craw")
    table.start(*["Done"] * table.can("Done"), "2", "Cast Twincast", "Craw Wurm")
    table.game.apply({"type": "done"})
    table.do()

    assert [table.status(name).damage for name in ("Ancient Brontodon", "Craw Wurm")] == [3, 3]


def test_a_spliced_card_also_pays():
    hand = ["Disrupting Shoal", "Dampen Thought", "Shock"]
    table = Table({"play": ["Island", "Island", "Mountain"], "hand": hand, "stops": ["own_spells"]})
    table.start("Cast Shock", "Target Player 2")

    assert any("splice" in each.lower() and "exile" in each.lower() for each in table.labels)


def test_retrace_goes_with_an_alternative_cost():
    table = Table({"play": ["Six", *LANDS], "hand": ["Forest"], "discard": ["Goblin Heelcutter"]}).do("dash")

    assert "haste" in table.words("Goblin Heelcutter")
    assert table.zone("discard") == ["Forest"]


def test_max_speed_opens_the_graveyard():
    table = Table({"play": ["Grizzly Bears", *LANDS], "discard": ["Lightwheel Enhancements"]})
    assert not table.can("Cast Lightwheel")

    table.game.set_mark(PLAYERS[0], "Speed", 4)

    assert table.do("End").do("End").can("Cast Lightwheel")


def test_an_opponents_card_that_you_cast_has_your_emerge():
    you = {"play": ["Herigast, Erupting Nullkite", "Ragavan, Nimble Pilferer", *LANDS]}
    table = Table(you, {"deck": ["Gray Ogre"]}).do("Attack", "Ragavan")

    assert any("Gray Ogre" in each and "emerge" in each for each in table.labels)


def test_the_copy_of_an_escaped_spell_has_not_escaped():
    you = {"play": ["Lithoform Engine", *LANDS], "discard": ["Ox of Agonas", *["Forest"] * 8], "stops": ["own_spells"]}
    table = Table(you).start("Cast Ox", "permanent").do()

    oxen = [card for card in table.game.pieces if table.game.name(card) == "Ox of Agonas"]
    assert sorted(table.game.characteristics(card).power for card in oxen) == [4, 5]


def test_the_copy_of_a_face_down_spell_has_no_morph():
    you = {"play": ["Lithoform Engine", *LANDS], "hand": ["Monastery Flock"], "stops": ["own_spells"]}
    table = Table(you).start("morph", "permanent").do()

    assert sum("Use Monastery Flock" in each for each in table.labels) == 1
