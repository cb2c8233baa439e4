"""Where a player gets priority, which orders and copies they are asked about, and which loops are a draw."""

import pytest

from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 3
GREASEFANG = {"play": ["Greasefang, Okiba Boss"], "discard": ["Parhelion II"]}


def test_a_creature_can_be_killed_in_the_main_phase_before_it_triggers():
    table = Table({"play": ["Harried Dronesmith"]}, {"play": LANDS, "hand": ["Shock"], "stops": ["their_main"]})

    table.start("To combat")

    assert (table.game.step, table.game.actor, table.can("Cast Shock")) == ("main", OPPONENT, True)


@pytest.mark.parametrize("move", ["To combat", "Attack with all", "Attack with Greasefang"])
def test_a_vehicle_that_comes_at_the_beginning_of_combat_can_be_crewed(move):
    assert Table(GREASEFANG).start(move).can("Use Parhelion")


def test_an_attack_is_accepted_at_the_stop_for_crew():
    table = Table(GREASEFANG).start("To combat")

    table.game.apply({"type": "attack_all"})

    assert table.do().life(OPPONENT) == 16


def test_a_planeswalker_can_be_attacked_from_the_main_phase():
    table = Table({"play": ["Grizzly Bears"]}, {"play": ["Koth of the Hammer"]})

    table.game.apply(
        {"type": "attack", "card": table.card("Grizzly Bears"), "target": table.card("Koth of the Hammer")}
    )

    assert table.do().status("Koth of the Hammer").counters == {"loyalty": 1}


def test_an_opposing_trigger_lets_the_attack_be_thought_over():
    table = Table({"play": ["Serra Angel", "Grizzly Bears"]}, {"play": ["Sentinel of the Eternal Watch"]})

    assert table.do("Attack with all", "Target Serra").can("No attack")


def test_an_unticked_stop_leaves_the_stop_for_mana():
    table = Table({"play": ["Springleaf Drum", "Syndic of Tithes", "Mountain"], "hand": ["Shock"]})
    for on in (True, False):
        table.game.apply({"type": "stop", "at": "own_spells", "on": on})

    assert table.start("Cast Shock", "Target Player 2").game.stack


def test_priority_stays_while_an_unlisted_use_is_possible():
    table = Table({"play": ["Swamp"] * 14 + ["Nantuko Shade"]}).start("Attack with all", *["Use Nantuko"] * 12)

    assert table.game.step == "blockers"


def test_a_loop_with_a_may_is_no_draw():
    table = Table({"play": [*LANDS, "Scurry Oak", "Ivy Lane Denizen"], "hand": ["Battlegrowth"]})

    table.do("Cast Battleg", "Target Scurry", *["Yes", "Target Scurry"] * 50)

    assert table.game.result is None


def test_a_process_that_must_repeat_without_end_is_a_draw():
    you = {"play": [*LANDS, "Grindstone"], "hand": ["Painter's Servant"]}
    table = Table(you, {"deck": ["Progenitus"] * 2, "filler": 0}).do("Cast Painter", "blue")

    assert table.do("Use Grindstone", "Target Player 2").game.result.reason.code == "loop"


def test_triggers_that_mind_only_a_controller_need_no_order():
    table = Table({"play": ["Edric, Spymaster of Trest", "Grizzly Bears", "Hill Giant"]}).start("Attack with all")

    assert table.can("Yes")


def test_twins_of_different_size_are_ordered():
    bigger = {"name": "Gruul Beastmaster", "counters": {"+1/+1": 3}}

    assert Table({"play": ["Gruul Beastmaster", bigger]}).start("Attack with all").can("(5/5)")


def test_a_state_trigger_fires_once_beside_a_targeted_trigger():
    table = Table({"play": [*LANDS, "Emperor Crocodile", "Blood Artist"], "hand": ["Murder"], "stops": ["own_spells"]})

    table.start("Cast Murder", "Target Blood", "In this order", "Target Player 2")

    assert len(table.game.stack) == 2


def test_the_copy_that_persists_is_told_from_the_one_that_lay_there():
    other = {"play": ["Kitchen Finks", "Viscera Seer"], "discard": ["Kitchen Finks"], "stops": []}
    table = Table({"play": ["Forest", "Scavenging Ooze"]}, other)

    table.start("End turn", "Use Viscera", "Choose Kitchen", "Use Scav")

    assert table.labels == ["Target Kitchen Finks"] * 2


def test_a_cost_takes_another_copy_than_the_target():
    table = Table({"play": LANDS, "discard": ["Cling to Dust"] + ["Grizzly Bears"] * 6}).do("Cast Cling")

    assert table.life() == 23


def test_repeated_modes_target_different_copies():
    table = Table({"play": LANDS, "hand": ["Verdant Confluence"], "discard": ["Grizzly Bears"] * 3})
    table.start("Cast Verdant")

    table.do(max(table.labels, key=lambda each: each.count("graveyard")))

    assert table.zone("hand") == ["Grizzly Bears"] * 3


def test_delayed_returns_of_different_cards_are_ordered():
    table = Table({"play": [*LANDS, "Grizzly Bears", "Soul Warden"], "hand": ["Otherworldly Journey"] * 2})

    table.do("Cast Other", "Target Grizzly").do("Cast Other").start("End turn")

    assert table.can("(Soul Warden)")
