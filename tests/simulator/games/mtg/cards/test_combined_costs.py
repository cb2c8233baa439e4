"""Real cards whose costs, and ways of being cast, meet those of others."""

import pytest

from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 4


@pytest.mark.parametrize(
    ("play", "spell"),
    [
        (["Island", "Bayou Groff", "Ainok Tracker"], "Vexing Scuttler"),
        (["Swamp", "Lotus Petal", "Mox Jet"], "Scrounge for Eternity"),
    ],
)
def test_each_card_is_tried_for_a_cost(play, spell):
    assert Table({"play": play, "hand": [spell], "discard": ["Grizzly Bears"]}).can(f"Cast {spell}")


def test_what_paid_a_cost_is_not_what_a_declined_effect_chose():
    table = Table({"play": [*LANDS, "Ornithopter"], "hand": ["Thunderous Debut"]}).do("bargain", "No")

    assert "Ornithopter" in table.zone("discard")


def test_the_sacrificed_creature_is_not_those_exiled_for_escape():
    graveyard = ["Fling", "Hill Giant", "Craw Wurm", "Serra Angel"]
    table = Table({"play": [*LANDS, "Underworld Breach", "Grizzly Bears"], "discard": graveyard})

    assert table.do("Cast Fling", "Target Player 2").life(OPPONENT) == 18


def test_a_card_that_cannot_be_cast_cannot_be_suspended():
    table = Table({"play": [*LANDS, "Rule of Law"], "hand": ["Shock", "Rift Bolt"]})

    assert table.can("suspend")
    assert not table.do("Cast Shock", "Target Player 2").can("suspend")


def test_x_is_0_in_a_free_spell():
    table = Table({"play": ["Omniscience"], "hand": ["Skeletal Scrying"], "discard": ["Shock", "Opt"]})

    assert table.do("Cast Skeletal").can("End turn")
    assert table.life() == 20


def test_an_x_of_cards_reaches_as_far_as_the_cards_do():
    table = Table({"play": [*LANDS, "Grizzly Bears"], "hand": ["Harvest Pyre"], "discard": ["Forest"] * 45})

    assert table.start("Cast Harvest").can("X = 45")


def test_payment_spares_a_land_that_would_not_untap():
    table = Table({"play": ["Thalakos Lowlands", "Raugrin Triome"], "hand": ["Reach Through Mists"]}).do("Cast Reach")

    assert not table.status("Thalakos Lowlands").exerted


def test_a_prototype_can_escape():
    graveyard = ["Goring Warplow", *["Forest"] * 3]
    table = Table({"play": ["Swamp", "Swamp", "Underworld Breach"], "discard": graveyard}).do("Cast Goring")

    assert table.size("Goring Warplow") == (1, 1)
    assert table.zone("exile") == ["Forest"] * 3


@pytest.mark.parametrize(("lands", "is_offered"), [(1, False), (2, True)])
def test_flash_for_more_mana_goes_with_a_free_cast(lands, is_offered):
    opponent = {"play": ["Omniscience", *["Plains"] * lands], "hand": ["Rout"]}
    table = Table({"play": LANDS, "hand": ["Shock"]}, opponent).start("Cast Shock", "Target Player 2")

    assert table.can("Cast Rout") == is_offered


def test_a_spell_with_a_time_of_its_own_is_judged_for_its_caster():
    you = {"play": [*LANDS, {"name": "Knacksaw Clique", "exerted": True}], "stops": ["end"]}
    table = Table(you, {"deck": ["Necrologia"]}).do("Use Knacksaw").start("End turn")

    assert table.can("Cast Necrologia")


def test_enlist_does_not_get_round_an_attack_tax():
    table = Table({"play": ["Hexbane Tortoise", "Llanowar Elves", "Forest"]}, {"play": ["Propaganda"]})
    table.do("Attack with Hexbane")

    assert table.status("Forest").exerted
    assert table.life(OPPONENT) == 17


def test_an_ability_that_anyone_may_use_targets_for_its_user():
    table = Table({"play": [*LANDS, "Grizzly Bears"], "hand": ["Vines of Vastwood"]}, {"play": ["Sailmonger"]})
    table.do("Cast Vines of Vastwood (", "Target Grizzly").do("Use Sailmonger", "Target Grizzly")

    assert "flying" in table.words("Grizzly Bears")


def test_new_targets_keep_apart_those_that_must_differ():
    you = {"play": LANDS, "hand": ["Arc Trail", "Twincast"], "stops": ["own_spells"]}
    table = Table(you, {"play": ["Serra Angel", "Craw Wurm"]})
    table.start("Cast Arc", "Target Serra", "Target Craw", "Cast Twincast", "Target Craw")

    assert table.can("Target Serra")
    assert not table.can("Change no more")


def test_a_player_cannot_choose_a_draw_that_is_partly_forbidden():
    you = {"play": ["Mountain", "Leovold, Emissary of Trest"], "hand": ["Shock"]}
    table = Table(you, {"play": ["Warden of the Woods"]}).do("Cast Shock", "Warden")

    assert table.can("End turn")
    assert table.zone("hand", OPPONENT) == []


def test_a_ban_on_searching_libraries_leaves_other_zones_open():
    table = Table({"play": LANDS, "hand": ["Shadow of Doubt", "Unmoored Ego"]}, {"discard": ["Shock"], "deck": ["Opt"]})
    table.do("Cast Shadow").do("Cast Unmoored", "Shock")

    assert table.can("Choose Shock")
    assert table.card("Opt") not in table.game.shown(0)


def test_aluren_lets_either_player_cast_a_cheap_prototype_and_nothing_dear():
    table = Table({"hand": ["Goring Warplow", "Hill Giant"]}, {"play": ["Aluren"]})

    assert not table.can("Cast Hill Giant")
    assert table.do("Cast Goring").size("Goring Warplow") == (1, 1)
