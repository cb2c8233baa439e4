"""Real cards whose payment should spare something, or whose choice of mana or targets is easy to cut short."""

import pytest

from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 3


def test_life_that_is_not_the_last_is_paid_before_the_target():
    play = ["City of Brass", "City of Brass", "Lotus Petal", "Blood Pet"]
    table = Table({"play": play, "hand": ["Earthbrawn"], "life": 2}).do("Cast Earthb")

    assert table.life() == 1
    assert "Blood Pet" in table.zone("play")


def test_no_more_is_sacrificed_than_saves_the_last_life():
    play = ["Mana Confluence", "Lotus Petal"] * 2
    table = Table({"play": play, "hand": ["Grizzly Bears"], "life": 2}).do("Cast Grizz")

    assert (table.life(), table.zone("discard")) == (1, ["Lotus Petal"])


@pytest.mark.parametrize("poison", [8, 9])
def test_a_payment_avoids_the_tenth_poison_counter(poison):
    table = Table({"play": ["Noxious Bayou", "Lotus Petal"], "hand": ["Llanowar Elves"], "poison": poison})

    assert table.do("Cast Llan").total("poison") == 9


@pytest.mark.parametrize("source", ["Mana Vault", "Grim Monolith", "Basalt Monolith"])
def test_lands_pay_before_a_source_that_does_not_untap(source):
    table = Table({"play": ["Mountain"] * 5 + [source], "hand": ["Gray Ogre"]}).do("Cast Gray")

    assert not table.status(source).exerted


def test_lands_pay_before_counters():
    ramos = {"name": "Ramos, Dragon Engine", "counters": {"+1/+1": 5}}
    table = Table({"play": ["Forest"] * 6 + [ramos], "hand": ["Craw Wurm"]}).do("Cast Craw")

    assert table.size("Ramos, Dragon Engine") == (10, 10)


@pytest.mark.parametrize(("x", "sacrificed"), [(3, 0), (22, 0), (23, 1), (24, 2)])
def test_among_many_sources_no_land_is_sacrificed_for_nothing(x, sacrificed):
    table = Table({"play": ["Crystal Vein"] * 2 + ["Mountain"] * 21, "hand": ["Blaze"]}).start("Cast Blaze")
    table.game.apply({"type": "x", "x": x})

    assert table.do("Target Player 2").zone("discard").count("Crystal Vein") == sacrificed


def test_one_source_is_used_that_keeps_the_spell_from_being_countered():
    table = Table({"play": ["Delighted Halfling"] * 2 + LANDS, "hand": ["Teferi, Time Raveler"]}).do("Cast Teferi")

    assert table.status("Teferi, Time Raveler").cast.uncounterable
    assert [table.game.status(card).exerted for card in table.game.piles[0, "play"][:2]].count(True) == 1


@pytest.mark.parametrize(
    ("others", "can"),
    [
        (["Gaea's Cradle"], False),
        (["Gaea's Cradle", "Ornithopter"], True),
        (["Nykthos, Shrine to Nyx"], False),
        (["Nykthos, Shrine to Nyx", "Grizzly Bears"], True),
    ],
)
def test_a_land_could_produce_only_what_it_would_make_now(others, can):
    play = ["Reflecting Pool", {"name": others[0], "exerted": True}, *others[1:]]

    assert Table({"play": play, "hand": ["Llanowar Elves"]}).can("Cast Llan") == can


@pytest.mark.parametrize("colors", [["Plains", "Island", "Swamp", "Mountain"], ["City of Brass"] * 4])
def test_a_dear_spell_with_sunburst_is_offered_every_number_of_colours(colors):
    table = Table({"play": colors + ["Forest"] * 9, "hand": ["Suncrusher"]}).start("Cast Suncrusher")

    assert len(table.labels) == 5
    assert table.do(table.labels[0]).size("Suncrusher") == (8, 8)


@pytest.mark.parametrize(("model", "asked"), [("Deceit", True), ("Grizzly Bears", False)])
def test_a_clone_is_asked_for_colours_if_its_model_would_be(model, asked):
    table = Table({"play": ["Watery Grave"] * 4, "hand": ["Superior Spider-Man"], "discard": [model]})

    assert table.start("Cast Superior").can("{U}{U}{B}{B}") == asked


def test_escape_spares_its_own_target():
    table = Table({"play": LANDS, "discard": ["Cling to Dust"] + ["Grizzly Bears"] * 6}).do("Cast Cling")

    assert table.life() == 23


def test_two_triggers_target_two_copies_of_a_card():
    table = Table({"play": [*LANDS, "Panharmonicon"], "hand": ["Eternal Witness"], "discard": ["Shock"] * 2})
    table.do("Cast Eternal")
    while table.can("Target Shock") or table.can("Yes"):
        table.do(table.labels[0])

    assert table.zone("hand") == ["Shock"] * 2


def test_repeated_modes_target_different_copies_of_a_card():
    table = Table({"play": LANDS, "hand": ["Verdant Confluence"], "discard": ["Grizzly Bears"] * 3})
    table.start("Cast Verdant").do(max(table.labels, key=lambda each: each.count("hand")))

    assert table.zone("hand") == ["Grizzly Bears"] * 3


def test_a_first_target_is_listed_only_if_the_rest_can_follow():
    you = {"play": [*LANDS, "Pestilent Cauldron"], "discard": ["Shock", "Opt", "Forest", "Island"]}
    table = Table(you, {"discard": ["Hill Giant"]}).start("Exile")

    assert not table.can("Hill Giant")


def test_equipment_is_no_longer_a_target_once_its_creature_has_left():
    you = {"play": [*LANDS, "Grizzly Bears", "Bonesplitter"], "hand": ["Fiery Annihilation", "Unsummon"]}
    table = Table(you | {"stops": ["own_spells"]}).do("Use Bonesplitter")

    assert "Bonesplitter" in table.do("Cast Fiery", "Target Bonesplitter", "Cast Unsummon").zone("play")


def test_an_opponent_cannot_choose_draws_that_are_forbidden():
    table = Table({"play": LANDS, "hand": ["Combustible Gearhulk"]}, {"play": ["Spirit of the Labyrinth"]})

    assert table.do("Cast Combus").life(OPPONENT) == 20 - 3 * 8
