"""Real cards whose text must be read closely to tell who or what takes part in an event."""

import pytest

from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 3


def test_the_player_who_cast_a_spell_is_not_the_one_who_took_it():
    you = {"play": ["Ash Zealot", *LANDS], "discard": ["Think Twice"]}
    table = Table(you, {"play": LANDS, "hand": ["Commandeer"]}).start("Cast Think", "Cast Commandeer").do()

    assert (table.life(), table.life(OPPONENT)) == (17, 20)


def test_a_cycled_card_is_no_spell():
    table = Table({"play": [*LANDS, "Syr Carah, the Bold"], "hand": ["Solar Blast", "Shock"]})

    assert not table.do("Use Solar", "Target Player 2", "Yes").zone("exile")
    assert table.do("Cast Shock", "Target Player 2").zone("exile")


def test_one_prevention_has_one_chance_at_redirected_damage():
    opponent = {"play": [{"name": "Reidane, God of the Worthy", "face": 1}, "Palisade Giant"]}
    table = Table({"play": LANDS, "hand": ["Lightning Bolt"]}, opponent)
    table.do("Cast Lightning", "Target Player 2", "Yes", "Valkmira")

    assert table.status("Palisade Giant").damage == 2


def test_a_ban_on_attacking_sees_flying_from_a_granted_ability():
    table = Table(
        {"play": [*LANDS, "Stormtide Leviathan", "Grizzly Bears", "Bonesplitter"], "hand": ["Rune of Flight"]}
    )
    table.do("Cast Rune", "Target Bonesplitter").do("Use Bonesplitter", "Target Grizzly").start("Attack")

    assert table.can("Grizzly Bears")
