"""Real cards whose later words must not reach a card that never moved, or that has moved on."""

import pytest

from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 3
CAGE = "Grafdigger's Cage"


@pytest.mark.parametrize(("theirs", "zone"), [([], "exile"), ([CAGE], "discard")])
def test_a_delayed_exile_takes_only_a_card_that_entered(theirs, zone):
    table = Table({"play": LANDS, "hand": ["Goryo's Vengeance"], "discard": ["Griselbrand"]}, {"play": theirs})

    assert "Griselbrand" in table.do("Cast Goryo", "End").zone(zone)


@pytest.mark.parametrize(("theirs", "zone"), [([], "exile"), ([CAGE], "deck")])
def test_a_delayed_exile_takes_only_a_found_card_that_entered(theirs, zone):
    table = Table({"play": [*LANDS, "Zirilan of the Claw"], "deck": ["Shivan Dragon"]}, {"play": theirs})

    assert "Shivan Dragon" in table.do("Zirilan", "Shivan", "End").zone(zone)


@pytest.mark.parametrize(("theirs", "zone"), [([], "discard"), ([CAGE], "play")])
def test_only_a_creature_that_entered_deals_damage(theirs, zone):
    you = {"play": LANDS, "hand": ["Too Greedily, Too Deep"], "discard": ["Serra Angel"]}
    table = Table(you, {"play": [*theirs, "Grizzly Bears"]})

    assert "Grizzly Bears" in table.do("Cast Too").zone(zone, OPPONENT)


def test_oath_of_druids_leaves_a_creature_that_cannot_enter_on_top():
    table = Table({"play": ["Grizzly Bears", CAGE]}, {"play": ["Oath of Druids"], "deck": ["Island", "Serra Angel"]})

    assert table.do("End", "Yes").zone("discard", OPPONENT) == ["Island"]


def test_the_other_revealed_cards_are_not_the_one_that_was_found():
    table = Table({"play": [*LANDS, "Gamekeeper", CAGE], "hand": ["Murder"], "deck": ["Island", "Serra Angel"]})

    assert table.do("Cast Murder").do("Yes").zone("deck")[0] == "Serra Angel"


def test_a_card_that_exiles_itself_does_not_return_as_its_own_target():
    table = Table({"play": [*LANDS, "Iname as One"], "hand": ["Murder"]})

    assert table.do("Cast Murder").do("Yes").zone("exile") == ["Iname as One"]


def test_a_revealed_land_creature_goes_to_one_place():
    table = Table({"play": LANDS, "hand": ["Zimone's Experiment"], "deck": ["Dryad Arbor", "Grizzly Bears"]})

    table.do("Cast Zimone", "Yes", "Dryad Arbor", "Grizzly Bears")

    assert table.zone("hand") == ["Grizzly Bears"]


@pytest.mark.parametrize(("cards", "exiled"), [(1, 0), (2, 2)])
def test_egon_exiles_two_cards_or_none(cards, exiled):
    table = Table({}, {"play": ["Egon, God of Death"], "discard": ["Forest"] * cards}).do("End")

    assert len(table.zone("exile", OPPONENT)) == exiled
    assert bool(table.zone("play", OPPONENT)) == bool(exiled)


def test_choosing_to_move_no_cards_counts_as_doing_it():
    table = Table({"play": LANDS, "hand": ["Petals of Insight"], "filler": 0})

    assert table.do("Cast Petals").do("Yes").zone("hand") == ["Petals of Insight"]


@pytest.mark.parametrize(("move", "target", "power"), [("Viscera", "Viscera", 1), ("Cast Sprout", "Saproling", 2)])
def test_a_permanent_that_is_exiled_instead_was_not_returned(move, target, power):
    table = Table({"play": LANDS, "hand": ["Nurturing Pixie", "Sprout"], "discard": ["Viscera Dragger"]})

    assert table.do(move).do("Cast Nurturing", target).size("Nurturing Pixie") == (power, power)
