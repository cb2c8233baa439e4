"""Real cards whose words hold only in some zones, or fix the moment at which something happens."""

import pytest

from card_data.importers.magic_abilities import read_face
from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 3


def test_mana_for_abilities_of_artifacts_pays_for_no_card_in_a_hand():
    table = Table({"play": ["Dalakos, Crafter of Wonders", "Bonesplitter"], "hand": ["Hollow One"]})

    assert table.can("Bonesplitter")
    assert not table.can("Hollow One")


def test_counters_that_a_creature_enters_with_are_put_on_a_permanent():
    table = Table({"play": [*LANDS, "Enduring Scalelord"], "hand": ["Spike Feeder"]})

    assert table.do("Cast Spike").do("Yes").size("Enduring Scalelord") == (5, 5)


def test_two_creatures_are_shuffled_in_together():
    stunned = {"name": "Grizzly Bears", "counters": {"stun": 1}}
    table = Table({"play": [*LANDS, "Floodpits Drowner", "Nefarious Imp", stunned]})

    table.do("Use Floodpits")

    assert "Grizzly Bears" in table.zone("deck")
    assert sum(each.name == "scries" for each in table.do("None").game.history) == 1
    assert table.can("End turn")


def test_the_active_player_draws_first():
    table = Table({"play": ["Mountain"], "hand": ["Shock"]}, {"play": ["Flumph"]}).do("Cast Shock", "Target Flumph")

    assert [each.seat for each in table.game.history if "drawn" in each.names][-2:] == [0, OPPONENT]


def test_the_search_of_a_sacrificed_land_is_a_trigger_of_its_own():
    table = Table({"hand": ["Brokers Hideout"], "deck": ["Forest"], "stops": ["own_spells"]})

    table.start("Play Brokers")
    table.game.apply({"type": "pass"})

    assert table.zone("discard") == ["Brokers Hideout"]
    assert not table.can("Forest")
    assert table.do("Forest").life() == 21


def test_mana_drain_remembers_x_for_two_turns():
    table = Table({"play": ["Island"] * 2, "hand": ["Mana Drain"]}, {"play": LANDS[:6], "hand": ["Stroke of Genius"]})

    table.start("End", "Cast Stroke", "3", "Target").do("Cast Mana Drain").do("End")

    assert any("{C}" * 6 in line for line in table.log)


def test_losing_hexproof_loses_hexproof_from_monocolored():
    table = Table({"play": [*LANDS, "Shadowspear"], "hand": ["Murder"]}, {"play": ["Niv-Mizzet, Supreme"]})

    assert table.do("hexproof").do("Cast Murder").zone("play", OPPONENT) == []


def test_dream_halls_reaches_a_sideboard():
    table = Table({"play": [*LANDS[2:5], "Dream Halls"], "hand": ["Wish", "Shock"], "sideboard": ["Hill Giant"]})

    assert table.do("Cast Wish").can("Hill Giant")


def test_aluren_casts_a_prototyped_spell():
    table = Table({"play": ["Aluren"], "hand": ["Goring Warplow"]})

    assert table.do("Cast Goring").size("Goring Warplow") == (1, 1)


@pytest.mark.parametrize(("zone", "is_crime"), [("exile", False), ("play", True)])
def test_targeting_a_card_in_exile_is_no_crime(zone, is_crime):
    aim = {"when": "spell", "targets": [{"zone": zone, "of": "opponent"}], "do": [{"effect": "gain_life", "amount": 1}]}
    probe = {"name": "Probe", "types": ["Instant"], "mana_cost": "{0}", "cost": 0, "abilities": [aim]}
    you = {"play": ["Island", "Marchesa, Dealer of Death"], "hand": ["Probe"]}

    assert Table(you, {zone: ["Grizzly Bears"]}, invented=[probe]).do("Cast Probe").can("Yes") == is_crime


def test_cards_are_manifested_one_at_a_time():
    table = Table({"play": LANDS, "hand": ["Ethereal Ambush"]}).do("Cast Ethereal")

    assert sum(each.kind == "manifest" for each in table.game.history) == 2


def test_a_conspiracy_is_played_by_hand():
    assert read_face({"name": "Plot", "types": ["Conspiracy"], "text": "Flying"}, None).unread


def test_mana_for_abilities_of_sources_pays_for_a_card_in_a_hand():
    table = Table({"play": ["Mountain"], "hand": ["Secluded Courtyard", "Hollow One"]})

    assert table.do("Play Secluded", "Golem").can("Hollow One")
