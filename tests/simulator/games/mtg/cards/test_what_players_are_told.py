"""What the stack, the badges and the log show, and what they keep secret."""

import pytest

from simulator.seat_view import present
from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 4
WAITING = {"play": ["Island", "Island", "Grizzly Bears", "Grizzly Bears"], "hand": ["Counterspell"]}


@pytest.mark.parametrize(
    ("card", "moves", "shown"),
    [
        ("Electrickery", ["overload"], "Electrickery: overload"),
        ("Austere Command", ["Cast Austere", "artifact"], "Austere Command: destroy"),
        ("Forked Bolt", ["Cast Forked", "Target Player 2", "Target Grizzly"], "Player 2 (1)"),
        ("Shock", ["Cast Shock", "Target Grizzly"], "target of Shock"),
    ],
)
def test_the_opponent_sees_what_was_announced(card, moves, shown):
    table = Table({"play": LANDS, "hand": [card]}, WAITING).start(*moves)

    assert shown in str(present(table.game, OPPONENT, "en"))


def test_a_rule_that_a_permanent_lays_on_itself_is_one_line():
    table = Table({"play": ["Sightless Ghoul"]})

    assert len(table.game.card_view(0, table.card("Sightless Ghoul"))["does"]) == 2


def test_the_log_does_not_tell_of_a_miracle_that_was_not_revealed():
    table = Table({"play": LANDS, "hand": ["Divination"], "deck": ["Terminus"]}).do("Cast Div", "No")

    assert [line for line in table.log if "drew" in line] == ["Player 1 drew 2 cards."]


def test_the_chosen_card_in_exile_is_logged():
    table = Table({"play": [*LANDS, "Mishra's Research Desk"], "deck": ["Shock", "Opt"]})

    assert "Player 1 chose Shock." in table.do("Research Desk", "Choose Shock").log


def test_the_log_does_not_tell_where_the_one_open_card_went():
    you = {"play": LANDS, "hand": ["Doomsday"], "discard": ["Shock"], "deck": ["Opt", "Ponder"], "filler": 0}
    table = Table(you).do("Cast Doomsday")
    while not table.can("End turn"):
        table.do(next(each for each in ("Choose Opt", "Choose Shock", "Choose", "") if table.can(each)))

    assert "Shock" in next(line for line in table.log if "top of" in line)


def test_a_name_is_judged_by_its_printed_face():
    table = Table({"play": LANDS, "hand": ["Meddling Mage", "Malakir Rebirth"]}).do("Play Malakir", "Cast Meddling")

    assert (table.can("Malakir Rebirth"), table.can("Malakir Mire")) == (True, False)


def test_the_name_of_a_hidden_land_is_accepted_and_does_nothing():
    table = Table({"play": LANDS, "hand": ["Cabal Therapy"]}, {"hand": ["Wasteland"]})
    table.do("Cast Cabal", "Target Player 2").game.apply({"type": "name", "word": "Wasteland"})

    assert table.do().zone("hand", OPPONENT) == ["Wasteland"]


def test_a_question_to_the_opponent_does_not_call_the_caster_you():
    table = Table({"play": LANDS, "hand": ["Combustible Gearhulk"]}).do("Cast Combustible")

    assert "opponent draws 3" in table.prompt
