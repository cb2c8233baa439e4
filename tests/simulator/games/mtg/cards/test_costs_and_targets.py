"""Real cards whose cost, mana or group of targets takes more than a first look."""

import pytest

from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 2
BEARS = "Grizzly Bears"


@pytest.mark.parametrize(
    ("others", "can"), [([], False), ([BEARS, "Karakas"], False), (["Isamaru, Hound of Konda"], True)]
)
def test_a_legendary_sorcery_needs_a_legend(others, can):
    assert Table(you={"play": [*LANDS, *others], "hand": ["Urza's Ruinous Blast"]}).can("Cast Urza") == can


def test_a_dual_land_is_kept_for_the_part_of_a_cost_that_needs_it():
    table = Table(you={"play": ["Overgrown Tomb", "Swamp"], "discard": ["Jarad, Golgari Lich Lord"]})

    assert table.do("Use Jarad").zone("hand") == ["Jarad, Golgari Lich Lord"]


def test_a_stun_counter_replaces_the_untapping_in_a_cost():
    table = Table(you={"play": [*LANDS, {"name": "Patrol Signaler", "counters": {"stun": 1}, "exerted": True}]})
    status = table.do("Use Patrol Signaler").status("Patrol Signaler")

    assert (status.exerted, status.counters, len(table.zone("play"))) == (True, {}, len(LANDS) + 2)


def test_x_goes_as_high_as_a_discount_for_the_target_allows():
    table = Table(you={"play": ["Mountain"] * 3, "hand": ["Torch Breath"]}, opponent={"play": ["Air Elemental", BEARS]})

    assert table.start("Cast Torch Breath").game.legal_moves()[-1]["x"] == 4
    assert table.do("4").zone("discard", OPPONENT) == ["Air Elemental"]


def test_a_cost_asks_for_the_colour_of_the_half_that_is_cast():
    table = Table(you={"play": ["Dream Halls"], "hand": ["Fire // Ice", "Counterspell"]})

    assert (table.can("Cast Fire"), table.can("Cast Ice")) == (False, True)


def test_extra_mana_has_no_restriction_and_the_sources_own_keeps_its():
    table = Table(you={"play": ["Mirari's Wake", "Ancient Ziggurat"], "hand": ["Shock", "Shock", "Raging Goblin"]})
    table.start("Cast Shock").game.apply({"type": "target", "player": OPPONENT})

    assert (table.do().life(OPPONENT), table.can("Cast Shock"), table.can("Cast Raging Goblin")) == (18, False, True)


def test_extra_mana_that_is_left_over_has_no_restriction():
    table = Table(you={"play": ["Mirari's Wake", "Ancient Ziggurat"], "hand": ["Shock", "Raging Goblin"]})

    assert table.do("Cast Raging Goblin").can("Cast Shock")


@pytest.mark.parametrize(("own", "can"), [(2, False), (4, True)])
def test_an_ability_needs_targets_that_can_be_chosen_together(own, can):
    table = Table(
        you={"play": [*LANDS, "Pestilent Cauldron"], "discard": [BEARS] * own}, opponent={"discard": ["Opt", "Shock"]}
    )

    assert table.can("{4}") == can


def test_new_targets_must_be_legal_as_a_group():
    graveyard = ["Llanowar Elves", BEARS, "Craw Wurm", "Raging Goblin"]
    hand = ["Scout for Survivors", "Reverberate"]
    table = Table(you={"play": LANDS, "hand": hand, "discard": graveyard, "stops": ["own_spells"]})
    table.start("Cast Scout", "Target Llanowar Elves", f"Target {BEARS}").do("Cast Reverberate")

    assert (table.can("Raging Goblin"), table.can("Craw Wurm")) == (True, False)


@pytest.mark.parametrize(("last", "is_copied"), [(BEARS, True), ("Hill Giant", False)])
def test_a_creature_that_is_targeted_three_times_is_a_single_creature(last, is_copied):
    table = Table(you={"play": [*LANDS, "Leyline of Resonance", BEARS, "Hill Giant"], "hand": ["Seeds of Strength"]})
    table.do("Cast Seeds of Strength", f"Target {BEARS}", f"Target {BEARS}", f"Target {last}")

    assert table.can("Change no more") == is_copied
