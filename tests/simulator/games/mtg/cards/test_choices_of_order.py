"""Real cards for which a player chooses an order: of triggers, of replacements, or in a library."""

import pytest

from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 4


def test_triggers_of_one_ability_are_ordered_by_what_set_them_off():
    you = {"play": ["Shambleshark", *LANDS], "hand": ["Clone Legion"], "stops": ["triggers"]}
    table = Table(you, {"play": ["Grizzly Bears", "Hill Giant"]})

    assert table.do("Cast Clone Legion", "Target Player 2", "(Hill Giant)").size("Shambleshark") == (4, 3)


@pytest.mark.parametrize(("answer", "is_shown"), [("Yes", True), ("No", False)])
def test_a_miracle_is_shown_only_if_its_player_wishes(answer, is_shown):
    table = Table({"play": LANDS, "hand": ["Divination"], "deck": ["Terminus"]}).do("Cast Divination")
    assert table.zone("hand") == ["Terminus"]

    table.do(answer)
    assert table.can("miracle") == is_shown
    assert any("Terminus" in line for line in table.log) == is_shown


@pytest.mark.parametrize(("choice", "lost"), [("Regenerate", False), ("Hyena Umbra", True)])
def test_regeneration_competes_with_umbra_armor(choice, lost):
    table = Table({"play": [*LANDS, "Drudge Skeletons"], "hand": ["Hyena Umbra", "Shock"]})
    table.do("Cast Hyena").do("Use Drudge").do("Cast Shock", "Target Drudge").do(choice)

    assert ("Hyena Umbra" in table.zone("discard")) == lost
    assert table.status("Drudge Skeletons").exerted != lost


@pytest.mark.parametrize(("choice", "damage"), [("Protection", 0), ("Palisade Giant", 2)])
def test_protection_competes_with_a_redirection(choice, damage):
    table = Table({"play": [*LANDS, "Palisade Giant", "Silver Knight"], "hand": ["Pyroclasm"]})
    table.do("Cast Pyroclasm").do(choice)

    assert table.status("Palisade Giant").damage == 2 + damage


def test_two_redirections_of_one_card_are_told_apart():
    table = Table({"play": ["Nomads en-Kor", "Grizzly Bears", "Hill Giant", "Prodigal Sorcerer"]})
    table.do("Use Nomads", "Target Grizzly").do("Use Nomads", "Target Hill").do("Use Prodigal", "Target Nomads")

    assert table.do("(Hill Giant)").status("Hill Giant").damage == 1


def test_a_shield_can_be_kept_from_damage_that_is_prevented_anyway():
    table = Table({"play": [*LANDS, "Grizzly Bears", "Hill Giant"], "hand": ["Bandage", "Fog", "Shock"]})
    table.do("Cast Bandage", "Target Player 2").do("Cast Fog").do("Attack with all", "Fog:", "Fog:")

    assert table.do("Cast Shock", "Target Player 2").life(OPPONENT) == 19


def test_a_static_replacement_is_worded_with_no_duration():
    table = Table(
        {"play": [*LANDS, "Angrath's Marauders", "Soul-Scar Mage"], "hand": ["Shock"]}, {"play": ["Craw Wurm"]}
    )

    assert table.do("Cast Shock", "Target Craw").can("Angrath's Marauders: ")
    assert not table.can("until end of turn")


def test_targets_are_ordered_on_a_library_as_the_spell_resolves():
    table = Table({"play": LANDS, "hand": ["Frantic Salvage"], "discard": ["Ornithopter", "Memnite"]})

    assert table.do("Cast Frantic", "All").do("Choose Memnite").zone("hand") == ["Memnite"]


def test_the_legend_rule_goes_with_the_other_deaths():
    artist, legend = {"name": "Blood Artist", "counters": {"+1/+1": 1}}, "Kaervek, the Spiteful"
    table = Table({"play": [*LANDS, artist, legend], "hand": [legend]})
    table.do("Cast Kaervek", "Choose Kaervek", "Target Player 2", "Target Player 2")

    assert table.life(OPPONENT) == 18
