"""Real cards whose play turns on how far a phrase reaches: which cards, which player, and which moment."""

import pytest

from tests.real_cards import real_card
from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 2
BEARS = "Grizzly Bears"


def test_an_adjective_is_said_of_both_creature_types():
    tapped = [{"name": name, "exerted": True} for name in ("Coral Merfolk", "Goldmeadow Harrier")]
    table = Table(you={"play": [*LANDS, "Wellgabber Apothecary", "Kithkin Healer", *tapped]})
    table.start("Wellgabber Apothecary")

    assert [table.can(name) for name in ("Coral Merfolk", "Harrier", "Kithkin Healer")] == [True, True, False]


def test_a_keyword_is_asked_only_of_the_last_kind_of_blocker():
    table = Table(you={"play": ["Elven Riders"]}, opponent={"play": ["Wall of Stone", "Air Elemental", BEARS]})
    table.do("Attack with Elven Riders")

    assert [table.can(name) for name in ("Wall of Stone", "Air Elemental", BEARS)] == [True, True, False]


@pytest.mark.parametrize(("move", "is_offered"), [("Cast Shock", False), ("Use Prodigal Pyromancer", True)])
def test_a_ban_on_spells_lets_abilities_target(move, is_offered):
    you = {"play": [*LANDS, "Prodigal Pyromancer"], "hand": ["Shock"]}
    table = Table(you=you, opponent={"play": ["Fiendslayer Paladin"]})

    assert table.start(move).can("Fiendslayer Paladin") == is_offered


@pytest.mark.parametrize(("move", "damage"), [("Use Twinshot Sniper", 2), ("Use Mogg Fanatic", 1 * 2)])
def test_a_creature_that_deals_damage_is_or_was_a_permanent(move, damage):
    table = Table(you={"play": [*LANDS, "Gratuitous Violence", "Mogg Fanatic"], "hand": ["Twinshot Sniper"]})

    assert table.do(move, "Target Player 2").life(OPPONENT) == 20 - damage


def test_the_greatest_among_some_creatures_is_one_of_them():
    saga = {"name": "Fall of the Impostor", "counters": {"lore": 2}}
    table = Table(you={"play": [saga, "Craw Wurm"]})
    table.do("End turn", "End turn")

    assert table.zone("play") == ["Craw Wurm"]


def test_the_card_that_was_exiled_becomes_plotted():
    table = Table(you={"play": LANDS, "hand": ["Kellan Joins Up", BEARS]})
    table.do("Cast Kellan Joins Up", "Yes").do("End turn", "End turn")

    assert table.zone("exile") == [BEARS]
    assert table.can(f"Cast {BEARS}")


def test_relentless_dead_pays_for_the_zombie_that_it_targets():
    table = Table(you={"play": ["Mountain", "Island", "Island", "Relentless Dead"], "hand": ["Shock"],
                       "discard": ["Walking Corpse"]})  # fmt: skip
    table.do("Cast Shock", "Target Relentless Dead", "Yes")

    assert "Walking Corpse" in table.zone("play")


@pytest.mark.parametrize(("answer", "is_a_zombie"), [("Yes", True), ("No", False)])
def test_only_a_creature_that_is_returned_becomes_a_zombie(answer, is_a_zombie):
    table = Table(you={"play": [*LANDS, "Lim-Dûl the Necromancer"], "hand": ["Shock"]}, opponent={"play": [BEARS]})

    assert ("Zombie" in table.do("Cast Shock", f"Target {BEARS}", answer).words(BEARS)) == is_a_zombie


def test_a_creature_has_its_new_colour_as_it_enters():
    table = Table(you={"play": [*["Swamp"] * 3, "Chainer, Dementia Master", "Ayara, First of Locthwain"],
                       "discard": [BEARS]})  # fmt: skip

    assert table.do("Use Chainer, Dementia Master").life(OPPONENT) == 19


def test_a_pirate_is_judged_as_it_was_exiled():
    table = Table(you={"play": [*LANDS, "Island", BEARS], "hand": ["Wings of Velis Vel", "Siren's Ruse"]})

    assert table.do("Cast Wings of Velis Vel").do("Cast Siren's Ruse").zone("hand") == ["Scaled Wurm"]


@pytest.mark.parametrize(("size", "is_offered"), [(2, False), (3, True)])
def test_milling_is_an_option_only_with_enough_cards(size, is_offered):
    table = Table(you={"play": LANDS, "hand": ["Rainveil Rejuvenator"], "filler": size})

    assert table.do("Cast Rainveil Rejuvenator").can("Yes") == is_offered
    assert not is_offered or len(table.do("Yes").zone("discard")) == 3


def test_a_search_of_another_players_library_is_not_of_their_own():
    you = {"play": LANDS, "hand": ["Surgical Extraction", "Lay of the Land"], "deck": ["Forest"]}
    table = Table(you=you, opponent={"play": ["Archivist of Oghma"], "discard": ["Shock"]})

    table.do("Cast Surgical Extraction")
    while not table.can("End turn"):
        table.do(table.labels[0])

    assert table.life(OPPONENT) == 20
    assert table.do("Cast Lay of the Land", "Forest").life(OPPONENT) == 21


def test_that_player_is_the_one_who_cast_the_spell():
    theirs = {"play": ["Gleeful Arsonist"], "hand": ["Commandeer", "Opt", "Opt"]}
    table = Table(you={"play": LANDS, "hand": ["Divination"]}, opponent=theirs)
    table.start("Cast Divination", "Cast Commandeer")
    while table.can("Opt"):
        table.start("Opt")

    assert (table.do().life(), table.life(OPPONENT)) == (19, 20)


def stolen(name):
    table = Table(you={"play": LANDS, "hand": ["Act of Treason", "Murder"]}, opponent={"play": [name]})
    return table.do("Cast Act of Treason")


def test_a_stolen_troll_returns_on_the_thiefs_forest():
    table = stolen("Old-Growth Troll").do("Cast Murder", "Forest")

    assert "Old-Growth Troll" in table.zone("play")


def test_a_stolen_dreadknight_is_not_in_the_thiefs_graveyard():
    table = stolen("Mosswood Dreadknight").do("Cast Murder")

    assert not table.do("End turn", "End turn").can("Dread Whispers")


def test_cards_that_a_stolen_creature_exiled_enter_under_the_thiefs_control():
    you = {"play": [*LANDS, "Underworld Sentinel"], "discard": ["Hill Giant"]}
    table = Table(you=you, opponent={"play": LANDS, "hand": ["Act of Treason", "Murder"]})
    table.do("Attack with Underworld Sentinel").do("End turn").do("Cast Act of Treason").do("Cast Murder")

    assert "Hill Giant" in table.zone("play", OPPONENT)


def test_emerge_is_given_to_no_adventure():
    table = Table(you={"play": [*LANDS, "Herigast, Erupting Nullkite"], "hand": ["Bonecrusher Giant"]})

    assert [sum(name in each for each in table.labels) for name in ("Cast Stomp", "Cast Bonecrusher")] == [1, 2]


def test_sunburst_ignores_an_effect_that_makes_a_creature():
    table = Table(you={"play": [*LANDS[:4], "Bello, Bard of the Brambles"], "hand": ["Infused Arrows"]})

    assert table.do("Cast Infused Arrows").status("Infused Arrows").counters == {"charge": 4}


@pytest.mark.parametrize(("others", "life"), [([BEARS], 20), ([], 13)])
def test_a_demon_turns_on_a_player_with_nothing_to_sacrifice(others, life):
    table = Table(you={"play": ["Lord of the Pit", *others]}).do("End turn", "End turn")

    assert (table.zone("play"), table.life()) == (["Lord of the Pit"], life)


@pytest.mark.parametrize("name", ["Soul Snare", "Fade Away", "Sarah's Wings", "Innocuous Insect"])
def test_a_phrase_that_the_vocabulary_cannot_say_is_by_hand(name):
    assert real_card(name).manual


def test_cards_that_are_milled_by_choice_are_known_afterwards():
    table = Table(you={"play": ["Rampant Frogantua"], "deck": ["Forest"]}, by_hand=True)

    assert "Forest" in table.do("Attack with Rampant Frogantua", "Yes", "Forest").zone("play")
