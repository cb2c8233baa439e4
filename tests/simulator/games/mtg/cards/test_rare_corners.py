"""Forbidden counters, redirected damage and other corners of the rules that few games reach."""

import pytest

from simulator.new_game import prepare
from simulator.runner import start
from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 2


def enchantment(name, effect):
    return {"name": name, "types": ["Enchantment"], "abilities": [{"when": "always", "do": [effect]}]}


NO_COUNTERS = enchantment("No Counters", {"effect": "forbid", "event": "counters_added", "subject": {"pick": "all"}})
MIRROR = enchantment(
    "Mirror", {"effect": "replace", "event": "damaged", "subject": {"pick": "you"}, "redirect": {"pick": "opponent"}}
)


@pytest.mark.parametrize(("others", "is_asked"), [([], True), (["No Counters"], False)])
def test_noyan_dar_animates_only_a_land_that_can_get_its_counters(others, is_asked):
    you = {"play": [*LANDS, "Noyan Dar, Roil Shaper", *others], "hand": ["Shock"]}
    table = Table(you, invented=[NO_COUNTERS]).do("Cast Shock", "Target Player 2", "Target Plains")

    assert (table.can("Yes"), "Creature" in table.words("Plains")) == (is_asked, False)


def test_riot_gives_haste_when_counters_are_forbidden():
    table = Table({"play": [*LANDS, "No Counters"], "hand": ["Zhur-Taa Goblin"]}, invented=[NO_COUNTERS])

    assert table.do("Cast Zhur-Taa").can("Attack with Zhur-Taa")


def test_an_x_of_100_is_not_any_number():
    table = Table({"play": ["Mountain"] * 101, "hand": ["By Force"]}, {"play": ["Ornithopter"] * 101})

    table.start("Cast By Force", "100")

    assert table.game.decision.bounds(table.game) == (100, 100)


@pytest.mark.parametrize(("creature", "stops"), [("Thalia, Guardian of Thraben", True), ("Grizzly Bears", False)])
def test_a_free_cast_stops_for_mana_only_if_it_may_be_taxed(creature, stops):
    play = [*["Mountain", "Forest"] * 2, "Springleaf Drum", creature]
    table = Table({"play": play, "hand": ["Bloodbraid Elf"], "deck": ["Shock"]}).start("Cast Bloodbraid")

    assert table.can("Use Springleaf Drum") == stops


def test_that_player_is_the_one_to_whom_the_damage_was_redirected():
    you, opponent = {"play": ["Needle Specter"], "hand": ["Opt"]}, {"play": ["Mirror"], "hand": ["Ponder"]}

    table = Table(you, opponent, invented=[MIRROR]).do("Attack with all")

    assert (table.life(), table.zone("discard"), table.zone("hand", OPPONENT)) == (19, ["Opt"], ["Ponder"])


def test_a_card_that_mayhem_lets_be_cast_is_told_from_its_twin():
    you = {"play": [*LANDS, "Putrid Imp"], "hand": ["Spider-Islanders", "Raise Dead"], "discard": ["Spider-Islanders"]}
    table = Table(you).do("Use Putrid Imp", "Choose Spider").start("Cast Raise Dead")

    assert table.labels.count("Target Spider-Islanders") == 2
    assert table.do("Target Spider").can("mayhem")


def test_megamorph_s_counter_is_there_when_the_creature_is_turned_up():
    trigger = {
        "when": "turned_face_up",
        "subject": {"types": ["Creature"], "min_power": 4},
        "do": [{"effect": "gain_life", "amount": 1}],
    }
    watcher = {"name": "Watcher", "types": ["Enchantment"], "abilities": [trigger]}
    table = Table({"play": [*LANDS, "Watcher"], "hand": ["Aerie Bowmasters"]}, invented=[watcher])

    table.do("morph", "Use Aerie")

    assert (table.size("Aerie Bowmasters"), table.life()) == ((4, 5), 21)


@pytest.mark.parametrize(
    ("format", "size", "is_companion"), [("limited", 60, True), ("limited", 59, False), ("casual", 60, False)]
)
def test_yorion_needs_twenty_cards_more_than_the_format_s_least(real, format, size, is_companion):
    game = start(prepare(real, [f"{size} Plains\nSideboard\n1 Yorion, Sky Nomad"], game="mtg", format=format))

    assert any(event.public.code == "companion" for event in game.log) == is_companion


def test_a_bestowed_spell_that_loses_its_target_was_still_no_creature_spell():
    you = {"play": ["Mogg Conscripts", "Grizzly Bears", *LANDS], "hand": ["Purphoros's Emissary"]}
    table = Table(you, {"play": ["Mountain"], "hand": ["Shock"]})
    table.start("bestow", "Target Grizzly", "Cast Shock").do("Target Grizzly")

    assert "Purphoros's Emissary" in table.zone("play")
    assert not table.can("Attack with")
