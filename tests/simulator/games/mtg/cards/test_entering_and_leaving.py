"""Real cards that turn on how a permanent enters, on what it was as it left, or on a state-based action."""

import pytest

from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 2
BEARS = "Grizzly Bears"


def test_a_planeswalker_with_no_printed_loyalty_dies_at_none():
    dakkon = {"name": "Dakkon, Shadow Slayer", "counters": {"loyalty": 3}}
    table = Table(you={"play": [dakkon]}, opponent={"play": [BEARS]}).do("xile")

    assert table.zone("discard") == ["Dakkon, Shadow Slayer"]


def test_only_the_newest_world_enchantment_stays():
    table = Table(you={"play": LANDS, "hand": ["Koskun Falls"]}, opponent={"play": ["Nether Void"]})

    assert table.do("Cast Koskun Falls", "Yes").zone("discard", OPPONENT) == ["Nether Void"]
    assert "Koskun Falls" in table.zone("play")


def test_a_second_mimic_has_its_chosen_type_as_it_enters():
    table = Table(you={"play": LANDS, "hand": ["Metallic Mimic"] * 2, "deck": ["Llanowar Elves"]})
    table.do("Cast Metallic Mimic", "Elf").do("Cast Metallic Mimic", "Elf")

    assert table.game.status(table.game.piles[0, "play"][-1]).counters == {"+1/+1": 1}


@pytest.mark.parametrize(
    ("card", "model", "tapped"), [("Sculpting Steel", "Ornithopter", True), ("Copy Artifact", "Sol Ring", False)]
)
def test_other_permanents_see_what_a_card_enters_as_a_copy_of(card, model, tapped):
    table = Table(you={"play": [*LANDS, model], "hand": [card]}, opponent={"play": ["Imposing Sovereign"]})
    table.do(f"Cast {card}", model)

    assert table.game.status(table.game.piles[0, "play"][-1]).exerted == tapped


def test_a_creature_that_is_exiled_instead_of_entering_devours_nothing():
    table = Table(you={"play": [*LANDS, BEARS], "hand": ["Hallowed Moonlight", "Zombify"], "discard": ["Gorger Wurm"]})

    assert table.do("Cast Hallowed Moonlight").do("Cast Zombify").zone("exile") == ["Gorger Wurm"]


def test_a_manifested_land_is_a_creature_card_to_the_cage():
    table = Table(you={"play": [*LANDS, "Grafdigger's Cage"], "hand": ["Soul Summons"], "deck": ["Forest"]})

    assert table.do("Cast Soul Summons").zone("deck")[0] == "Forest"


def test_a_card_that_enters_from_a_hand_counts_itself_there():
    table = Table(you={"play": ["Elvish Piper", "Forest"], "hand": ["Realm Seekers", "Opt"]})

    assert table.do("Use Elvish Piper", "Yes").size("Realm Seekers") == (2, 2)


def test_a_card_may_copy_one_that_leaves_the_graveyard_with_it():
    table = Table(you={"play": LANDS, "hand": ["Bringer of the Last Gift"], "discard": ["Body Double", BEARS]})

    assert table.do("Cast Bringer", BEARS).zone("play").count(BEARS) == 2


def test_what_an_additional_cost_exiled_is_exiled_with_the_permanent():
    table = Table(
        you={"play": [*LANDS, BEARS], "hand": ["Fear of Abduction", "Unsummon"]}, opponent={"play": ["Hill Giant"]}
    )
    table.do("Cast Fear of Abduction").do("Cast Unsummon")

    assert (BEARS in table.zone("hand"), table.zone("hand", OPPONENT)) == (True, ["Hill Giant"])


def test_an_attacker_that_has_left_counts_what_was_attached_to_it():
    table = Table(
        you={"play": [*LANDS, "Wyleth, Soul of Steel", "Bonesplitter"], "hand": ["Holy Strength"]},
        opponent={"play": ["Island"], "hand": ["Unsummon"]},
    )
    table.do("Use Bonesplitter").do("Cast Holy Strength").start("Attack with all").do("Cast Unsummon")

    assert table.zone("hand").count("Scaled Wurm") == 2


def test_the_ooze_destroys_the_equipment_of_a_creature_that_it_killed():
    table = Table(you={"play": ["Plains", "Savannah Lions", "Bonesplitter"]}, opponent={"play": ["Corrosive Ooze"]})

    assert "Bonesplitter" in table.do("Use Bonesplitter").do("Attack with all").do("Block").zone("discard")


def test_scavenge_counts_the_power_that_the_card_had_in_the_graveyard():
    graveyard = ["Boneyard Mycodrax", "Hill Giant", "Hill Giant"]
    table = Table(you={"play": [*LANDS, BEARS, "Tormod's Crypt"], "discard": graveyard, "stops": ["own_spells"]})
    table.start("Boneyard Mycodrax", "Use Tormod's Crypt").game.apply({"type": "target", "player": 0})

    assert table.do().size(BEARS) == (4, 4)


def test_prevention_follows_a_spell_onto_the_battlefield():
    wizards = ["Shieldmage Elder", "Fugitive Wizard"]
    table = Table(
        you={"play": [*LANDS, *wizards], "hand": ["Flametongue Kavu"], "stops": ["own_spells"]},
        opponent={"play": [BEARS]},
    )
    table.start("Cast Flametongue Kavu").do("Use Shieldmage Elder", f"Target {BEARS}")

    assert table.zone("play", OPPONENT) == [BEARS]


def test_nothing_connives_when_its_target_has_gone():
    table = Table(
        you={
            "play": [*LANDS, "Iron Monger, Sadistic Tycoon", BEARS],
            "hand": ["Mechanical Mobster", "Shock"],
            "discard": ["Opt"],
            "stops": ["own_spells"],
        }
    )
    table.start("Cast Mechanical Mobster", "Target Opt", f"Target {BEARS}", "Cast Shock").do(f"Target {BEARS}")

    assert (table.zone("exile"), table.status("Iron Monger, Sadistic Tycoon").counters) == (["Opt"], {})
