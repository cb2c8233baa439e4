"""Real cards that move several cards at one moment, or one after the other."""

import pytest

from tests.simulator.games.mtg.table import Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 2


def test_lands_of_one_search_enter_together():
    others = ["Field of the Dead", "Island", "Swamp", "Mountain", "Wastes"]
    table = Table(you={"play": ["Krosan Verge", *others], "deck": ["Forest", "Plains"]})

    assert table.do("Use Krosan Verge", "Forest", "Plains").zone("play").count("Zombie") == 2


def test_one_search_finds_a_different_card_for_each_kind():
    deck = ["Baleful Strix", "Grizzly Bears", "Coral Merfolk"]
    table = Table(you={"play": [*LANDS, "Sidisi, Brood Tyrant"], "hand": ["Lotuslight Dancers"], "deck": deck})
    table.do("Cast Lotuslight Dancers", "Baleful Strix", "Grizzly Bears")

    assert not table.can("Baleful Strix")
    assert table.do("Coral Merfolk").zone("discard") == deck
    assert table.zone("play").count("Zombie") == 1


def test_two_targets_leave_a_graveyard_together_before_a_discard():
    you = {"play": [*LANDS, "Tormod, the Desecrator"], "hand": ["Shreds of Sanity"], "discard": ["Shock", "Divination"]}
    table = Table(you=you).do("Cast Shreds of Sanity", "Shock", "Divination", "Shock")

    assert table.zone("play").count("Zombie") == 1


def test_the_robots_of_all_the_dice_enter_together():
    table = Table(you={"play": [*LANDS, "Cloakwood Swarmkeeper"], "hand": ["Clown Car"]})
    robots = table.do("Cast Clown Car", "10").zone("play").count("Clown Robot")

    assert robots > 1
    assert table.status("Clown Car").counters == {"+1/+1": 10 - robots}
    assert table.status("Cloakwood Swarmkeeper").counters == {"+1/+1": 1}


@pytest.mark.parametrize("spell", ["Bloodbraid Elf", "Geological Appraiser"])
def test_cascade_and_discover_exile_one_card_at_a_time(spell):
    deck = ["Forest", "Island", "Swamp", "Grizzly Bears"]
    table = Table(you={"play": [*LANDS, "Laelia, the Blade Reforged"], "hand": [spell], "deck": deck})
    table.do(f"Cast {spell}", "Cast Grizzly Bears")

    assert table.status("Laelia, the Blade Reforged").counters == {"+1/+1": 4}
    assert table.zone("exile") == []
