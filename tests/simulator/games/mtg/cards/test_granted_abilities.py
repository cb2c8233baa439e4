"""Real cards that give abilities or make copies, where the giver or the order of the effects matters."""

import pytest

from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 2


def test_granted_protection_is_from_the_type_that_its_giver_chose():
    table = Table(you={"play": [*LANDS, "Elite Vanguard", "Prodigal Pyromancer"], "hand": ["Riders of Gavony"]})
    table.do("Cast Riders of Gavony", "Wizard").start("Use Prodigal Pyromancer")

    assert not table.can("Elite Vanguard")


def test_a_gained_size_outdoes_one_that_was_set_earlier():
    mass = {"name": "Chimeric Mass", "counters": {"charge": 2}}
    table = Table(you={"play": ["Forest", mass, {"name": "Tezzeret, Agent of Bolas", "counters": {"loyalty": 3}}]})

    assert table.do("5/5").do("Use Chimeric Mass").size("Chimeric Mass") == (2, 2)


def test_a_gained_size_yields_to_one_that_is_set_later():
    mass = {"name": "Chimeric Mass", "counters": {"charge": 2}}
    table = Table(you={"play": ["Forest", mass, {"name": "Tezzeret, Agent of Bolas", "counters": {"loyalty": 3}}]})

    assert table.do("Use Chimeric Mass").do("5/5").size("Chimeric Mass") == (5, 5)


def test_a_lasting_copy_outdoes_an_earlier_one_for_the_turn():
    table = Table(you={"play": ["Mirage Mirror", *["Forest"] * 4]}, opponent={"play": ["Thespian's Stage", "Island"]})
    table.do("Use Mirage Mirror", "Target Thespian's Stage").do("Use Mirage Mirror", "Target Island")

    assert table.zone("play")[0] == "Island"


def test_a_creature_loses_its_own_evasion_among_many_effects():
    lords = ["Crowned Ceratok", "Sapphire Drake", "Abzan Battle Priest", "Longshot Squad", "Mer-Ek Nightblade"]
    lords += ["Ainok Bond-Kin", "Corrosive Mentor", "Bushmaster, Coiled Henchman"]
    table = Table(you={"play": [*LANDS, "Blighted Agent", *lords], "hand": ["Frogify"]})

    assert "unblockable" not in table.do("Cast Frogify", "Target Blighted Agent").words("Blighted Agent")


def test_a_spell_that_was_given_rebound_is_cast_again():
    table = Table(you={"play": [*LANDS, "Cast Through Time"], "hand": ["Divination"]}).do("Cast Divination")

    assert table.zone("exile") == ["Divination"]
    assert table.do("End turn").do("End turn").can("Cast Divination")


def test_each_grant_of_an_ability_can_be_used_once():
    table = Table(you={"play": [*LANDS, "Grizzly Bears", "Forest", "Forest"], "hand": ["Touch of Vitae"] * 2})

    assert not table.do("Cast Touch of Vitae").do("Use Grizzly Bears").can("Use Grizzly Bears")
    assert table.do("Cast Touch of Vitae").can("Use Grizzly Bears")


def test_the_copy_of_an_activated_ability_is_no_crime():
    own = [*LANDS, "Prodigal Pyromancer", "Blood Hustler", "Lithoform Engine"]
    table = Table(you={"play": own, "stops": ["own_spells"]}, opponent={"play": ["Hill Giant"]})
    table.start("Use Prodigal Pyromancer").game.apply({"type": "target", "player": 0})
    table.do("Use Lithoform Engine", "Target Hill Giant")

    assert (table.status("Hill Giant", OPPONENT).damage, table.status("Blood Hustler").counters) == (1, {})


@pytest.mark.parametrize(
    ("card", "moves", "is_offered"),
    [("Forest", [], False), ("Shadowspear", ["Use Shadowspear"], True), ("Nowhere to Run", [], True)],
)
def test_hexproof_from_a_colour_is_lost_and_ignored_as_hexproof_is(card, moves, is_offered):
    table = Table(
        you={"play": [*LANDS, card], "hand": ["Divination", "Unsummon"]},
        opponent={"play": ["Forest", "Hill Giant"], "hand": ["Veil of Summer"]},
    )
    table.do("Cast Divination", "Cast Veil of Summer").do(*moves)

    assert table.can("Cast Unsummon") == is_offered


def test_an_artifact_that_animates_itself_loses_its_other_creature_types():
    table = Table(you={"play": [*LANDS, "Azorius Keyrune", "Olivia Voldaren"]})
    table.do("Use Azorius Keyrune").do("Use Olivia Voldaren")

    assert {"Bird", "Vampire"} <= table.words("Azorius Keyrune")
    assert table.do("Use Azorius Keyrune").words("Azorius Keyrune") & {"Bird", "Vampire"} == {"Bird"}


def test_all_creature_types_yield_to_one_that_is_set_later():
    table = Table(you={"play": [*LANDS, "Azorius Keyrune"], "hand": ["Wings of Velis Vel"]})

    assert "Elf" in table.do("Use Azorius Keyrune").do("Cast Wings of Velis Vel").words("Azorius Keyrune")
    assert table.do("Use Azorius Keyrune").words("Azorius Keyrune") & {"Bird", "Elf"} == {"Bird"}
