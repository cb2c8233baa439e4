"""When abilities trigger, in which order they are stacked, and when a duration is over."""

import pytest

from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

BEARS = "Grizzly Bears"
LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 4


def test_a_state_that_holds_for_a_moment_triggers():
    table = Table({"play": ["Emperor Crocodile", BEARS, *LANDS], "hand": ["Cloudshift"]})

    assert "Emperor Crocodile" in table.do("Cast Cloudshift", "Target Grizzly").zone("discard")


def test_what_triggers_while_triggers_are_stacked_goes_on_top():
    you = {"play": ["Blood Hustler", *LANDS], "hand": ["Ravenous Chupacabra"]}
    log = "\n".join(Table(you, {"play": ["Soul Warden"]}).do("Cast Rav").log)

    assert log.index("Blood Hustler") < log.index("gained")


def test_a_doubler_that_dies_too_doubles_a_trigger_for_one_or_more():
    table = Table({"play": ["Nefarious Imp", BEARS, *LANDS], "hand": ["Roaming Throne", "Wrath of God"]})
    table.do("Cast Roaming", "Imp").do("Cast Wrath")

    assert [item.name for item in table.game.stack] == ["Nefarious Imp"]


@pytest.mark.parametrize("regained", [[], ["Cast Brand"]])
def test_a_duration_that_ended_in_response_never_starts(regained):
    table = Table(
        {"play": [BEARS, *LANDS * 2], "hand": ["Aegis Angel", "Wrong Turn", "Brand"], "stops": ["own_spells"]}
    )
    table.start("Cast Aegis", "Target Grizzly", "Cast Wrong", "Target Aegis")._pass()
    table.do(*regained)

    assert "indestructible" not in table.words(BEARS)
    assert not any("indestructible" in line for line in table.log)


def test_a_saga_goes_when_its_last_chapter_has_no_target():
    table = Table({"play": [{"name": "The Witch's Vanity", "counters": {"lore": 2}}]}).do("End").do("End")

    assert table.zone("discard") == ["The Witch's Vanity"]


def test_a_card_leaves_the_graveyard_as_what_it_was_there():
    table = Table({"play": ["Insidious Roots", *LANDS], "hand": ["Raise Dead"], "discard": ["Grist, the Hunger Tide"]})

    assert "Plant" in table.do("Cast Raise").zone("play")


def test_a_card_with_madness_that_is_not_cast_was_discarded():
    table = Table({"play": [{"name": "Norman Osborn", "face": 1}, "Hell Mongrel", *LANDS], "hand": ["Kitchen Imp"]})

    assert table.do("Use Hell").do("No").can("Cast Kitchen Imp")


def test_a_phased_out_ring_bearer_gives_way_to_the_next():
    table = Table({"play": [BEARS, "Hill Giant", *LANDS], "hand": [*["Birthday Escape"] * 2, "Slip Out the Back"]})
    table.do("Cast Birthday", "Grizzly").do("Cast Slip", "Target Grizzly").do("Cast Birthday").do("End").do("End")

    assert "Ring-bearer" not in table.status(BEARS).marks


def test_mana_does_not_last_into_the_end_of_combat():
    table = Table({"play": ["Runaway Carriage", "Swamp"], "hand": ["Dark Ritual"], "stops": ["damage", "own_spells"]})
    table.start("Attack with all")
    while table.game.step != "damage":
        table._pass()
    table.start("Cast Dark Ritual")
    while table.game.step == "damage":
        table._pass()

    assert (table.game.step, table.game.pools[0]) == ("combat_ends", ())


def test_a_ticked_stop_holds_though_nothing_attacks():
    assert Table({}, {"stops": ["their_attackers"]}).start("End").game.step == "attackers"


def test_life_that_cannot_be_gained_cannot_be_chosen():
    table = Table({"play": [*LANDS, "Skyfisher Spider"], "hand": ["Murder"]}, {"play": ["Rampaging Ferocidon"]})

    assert not table.do("Cast Murder", "Target Skyf").can("Yes")


def test_one_source_deals_one_victim_its_damage_at_once():
    table = Table(
        {"play": [*LANDS, "Torbran, Thane of Red Fell"], "hand": ["Seismic Wave"]}, {"play": ["Ancient Brontodon"]}
    )

    assert table.do("Cast Seismic", "Target Ancient").status("Ancient Brontodon").damage == 5


def test_a_shield_need_not_be_spent_on_what_a_static_ability_prevents():
    table = Table({"play": [*LANDS, "Goblin Piker", "Gray Ogre"], "hand": ["Bandage"]}, {"play": ["Sphere of Law"]})
    table.do("Cast Bandage", "Target Player 2").do("Attack with all").do("Sphere of Law").do("Sphere of Law")

    assert table.life(OPPONENT) == 20
    assert [each.left for each in table.game.lasting] == [1]


def test_a_planeswalker_that_has_become_a_land_is_dealt_no_damage():
    you = {"play": ["Vampire Nighthawk", "Leyline of Anticipation", *LANDS], "hand": ["Song of the Dryads"]}
    table = Table(you | {"stops": ["blockers"]}, {"play": ["Sarkhan Vol"]})
    table.start("To combat", "Attack Sarkhan")
    table.do("Cast Song", "Target Sarkhan")

    assert table.life() == 20


def test_a_target_that_pays_the_cost_has_been_targeted():
    table = Table({"play": ["Emberheart Challenger", "Goblin Bombardment"]}).do("Goblin Bomb", "Target Ember")

    assert len(table.zone("exile")) == 1


def test_there_is_a_stop_to_make_mana_for_madness():
    table = Table({"play": ["Springleaf Drum", "Putrid Imp"], "hand": ["Fiery Temper"]}).start("Putrid Imp")

    assert table.zone("exile") == ["Fiery Temper"]
    assert table.can("Springleaf Drum")


def test_damage_is_redirected_to_the_creature_that_was_enchanted():
    table = Table({"play": [*LANDS, "Craw Wurm"], "hand": ["Saving Grace", "Disenchant", "Shock"]})
    table.do("Cast Saving").do("Cast Disenchant").do("Cast Shock", "Target Player 1")

    assert (table.life(), table.status("Craw Wurm").damage) == (20, 2)
