"""Real cards that change hands, phase out, are copied, or are no longer the object that they were."""

import pytest

from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 4


def test_a_batch_trigger_that_is_granted_twice_triggers_twice():
    table = Table({"play": [*LANDS, "Grizzly Bears", "Ceremonial Knife", "Ceremonial Knife"]})
    for knife in table.game.permanents(0, "Equipment"):
        table.game.edit(knife).attached_to = table.game.refs[table.card("Grizzly Bears")]

    assert table.do("Attack with all").zone("play").count("Blood") == 2


def test_a_sacrificed_permanent_gets_no_counter_in_the_graveyard():
    table = Table({"play": [*LANDS, "Korvold, Fae-Cursed King"], "hand": ["Life's Legacy"]}).do("Cast Life's Legacy")

    assert not table.status("Korvold, Fae-Cursed King").counters


def test_an_evoked_creature_is_sacrificed_by_its_new_controller():
    table = Table({"play": ["Island"] * 3, "hand": ["Mulldrifter"]}, {"play": LANDS, "hand": ["Turn Against"]})

    assert table.start("Cast Mulldrifter", "Cast Turn Against").do().zone("discard") == ["Mulldrifter"]


def test_the_haste_of_suspend_ends_with_a_change_of_control():
    table = Table({"play": ["Mountain"], "hand": ["Keldon Halberdier"]}, {"play": LANDS, "hand": ["Control Magic"]}).do(
        "suspend"
    )
    table.game.edit(table.card("Keldon Halberdier")).counters = {"time": 1}
    table.do("End turn").do("End turn", "Cast Keldon")
    assert "haste" in table.words("Keldon Halberdier")

    assert "haste" not in table.do("End turn").do("Cast Control Magic").words("Keldon Halberdier", OPPONENT)


def test_a_mount_that_phases_out_does_not_stay_saddled():
    table = Table({"play": [*LANDS, "Alacrian Jaguar", "Grizzly Bears"], "hand": ["Slip Out the Back"]})
    table.do("Use Alacrian").do("Cast Slip", "Target Alacrian").do("End turn").do("End turn")

    assert not table.status("Alacrian Jaguar").marks


def test_an_unearthed_creature_is_still_exiled_after_phasing():
    table = Table({"play": LANDS, "hand": ["Slip Out the Back", "Murder"], "discard": ["Viscera Dragger"]})
    table.do("Use Viscera").do("Cast Slip").do("End turn").do("End turn").do("Cast Murder")

    assert table.zone("exile") == ["Viscera Dragger"]
    assert not table.game.lasting


def test_a_phased_out_permanent_still_exiles_until_it_leaves():
    you = {"play": LANDS, "hand": ["Banisher Priest", "Slip Out the Back"], "stops": ["own_spells"]}
    table = Table(you, {"play": ["Grizzly Bears"]})
    table.do("Cast Banisher", "Let it resolve", "Cast Slip", "Target Banisher")

    assert table.zone("exile", OPPONENT) == ["Grizzly Bears"]


def encoded(spell):
    table = Table({"play": [*LANDS, "Grizzly Bears"], "hand": ["Shadow Slice", spell]})
    return table.do("Cast Shadow", "into exile").do(f"Cast {spell}")


def test_a_creature_loses_cipher_with_its_other_abilities():
    assert not encoded("Turn to Frog").do("Attack with all").can("Cast Shadow")


def test_cipher_outlasts_phasing():
    assert encoded("Slip Out the Back").do("End turn").do("End turn").do("Attack with all").can("Cast Shadow")


def test_a_copy_of_a_back_face_has_no_mana_value():
    table = Table({"play": [*LANDS, {"name": "Delver of Secrets", "face": 1}], "hand": ["Cackling Counterpart"]})
    game = table.do("Cast Cackling").game

    assert [game.characteristics(card).value for card in game.permanents(0, "Creature")] == [1, 0]


def test_a_temporary_copy_is_last_known_as_that():
    you = {"play": [*LANDS, "Mirage Mirror", "Improvised Arsenal"], "hand": ["Shatter"], "stops": ["own_spells"]}
    table = Table(you).do("Use Mirage", "Target Improvised").start("Use ", "Cast Shatter")
    table.game.apply({"type": "target", "card": table.game.permanents(0, "Artifact")[0]})

    assert table.do().zone("play").count("Improvised Arsenal") == 2


def test_a_stolen_aura_takes_its_creature_along_at_once():
    table = Table({"play": [*LANDS, "Hill Giant"], "hand": ["Confiscate"]}, {"play": LANDS, "hand": ["Control Magic"]})
    table.do("End turn").do("Cast Control Magic").do("End turn").do("Cast Confiscate", "Target Control Magic")

    assert "Hill Giant" in table.zone("play")


def test_control_goes_back_in_the_middle_of_a_spell():
    table = Table(
        {"play": [*LANDS, "Hill Giant"], "hand": ["Requisition Raid"]}, {"play": LANDS, "hand": ["Control Magic"]}
    )
    table.do("End turn").do("Cast Control Magic").do("End turn").start("Cast Requisition")
    table.game.apply(table.game.legal_moves()[-1])

    assert table.do("Target Player 1").size("Hill Giant") == (4, 4)


def test_an_ability_in_a_graveyard_dates_from_its_arrival():
    table = Table({"play": [*LANDS, "Humility", "Grizzly Bears", "Valor"], "hand": ["Shock"]})

    assert "first strike" in table.do("Cast Shock", "Target Valor").words("Grizzly Bears")


def test_no_role_is_made_for_a_card_that_stays_in_the_graveyard():
    table = Table({"play": [*LANDS, "Grizzly Bears", "Grafdigger's Cage"], "hand": ["Not Dead After All", "Shock"]})
    table.do("Cast Not Dead").do("Cast Shock", "Target Grizzly")

    assert not table.game.permanents(0, "Role")


def test_an_aura_that_becomes_a_creature_comes_off():
    table = Table({"play": [*LANDS, "Grizzly Bears"], "hand": ["Holy Strength", "Argent Mutation", "I Am Iron Man"]})
    table.do("Cast Holy").do("Cast Argent", "Target Holy").do("Cast I Am", "Target Holy")

    assert "Holy Strength" in table.zone("discard")


def test_the_copy_of_a_prepare_spell_is_no_card_in_exile():
    table = Table({"play": [*LANDS, "Cosmogoyf"], "hand": ["Goblin Glasswright"]}).do("Cast Goblin")

    assert table.size("Cosmogoyf") == (0, 1)


def test_a_delayed_trigger_knows_a_spell_from_two_turns_ago():
    table = Table(
        {"play": ["Island"] * 2, "hand": ["Mana Drain"]}, {"play": ["Island"] * 6, "hand": ["Stroke of Genius"]}
    )
    table.start("End", "Cast Stroke", "3", "Target").do("Cast Mana Drain").do("End")

    assert len(table.game.pools[0]) == 6


def test_earthbend_counts_before_the_land_shrinks():
    table = Table({"play": [*LANDS, "The Boulder, Ready to Rumble", "Restless Vinestalk"]})
    table.do("Use Restless").do("Attack with The Boulder", "Attack with 1", "Target Restless")

    assert table.status("Restless Vinestalk").counters == {"+1/+1": 2}


def test_sunburst_ignores_a_change_of_type():
    pump = {
        "effect": "pump",
        "to": {"types": ["Artifact"]},
        "types": ["Creature"],
        "base_power": 2,
        "base_toughness": 2,
    }
    march = {"name": "March", "types": ["Enchantment"], "abilities": [{"when": "always", "do": [pump]}]}
    table = Table({"play": ["Plains", "Island", "March"], "hand": ["Pentad Prism"]}, invented=[march]).do("Cast Pentad")

    assert table.status("Pentad Prism").counters == {"charge": 2}


def test_a_token_that_attacks_a_player_or_a_planeswalker_cannot_attack_a_battle():
    battle = {"name": "Invasion of Ikoria", "counters": {"defense": 6}}
    table = Table({"play": ["Adeline, Resplendent Cathar", battle]}).do("Attack with all")

    assert table.life(OPPONENT) == 17


def test_face_down_legends_share_no_name():
    pump = {"effect": "pump", "to": {"types": ["Creature"]}, "types": ["Legendary"]}
    fame = {"name": "Fame", "types": ["Enchantment"], "abilities": [{"when": "always", "do": [pump]}]}
    table = Table({"play": [*LANDS, "Fame"], "hand": ["Ethereal Ambush"]}, invented=[fame]).do("Cast Ethereal")

    assert table.can("End turn")


def test_a_temporary_copy_can_become_prepared():
    you = {"play": [*LANDS, "Mirage Mirror"], "discard": ["Grizzly Bears"]}
    table = Table(you, {"play": ["Lluwen, Exchange Student"]}).do("Use Mirage", "Target Lluwen").do("becomes prepared")

    assert len(table.game.prepared) == 1
