"""Real cards that send spells and cards to a library or to exile, or that find them there."""

import pytest

from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 3


def shuffles(table):
    return sum(each.name == "shuffles" for each in table.game.history)


@pytest.mark.parametrize(("answer", "zone"), [([], "exile"), (["Cast Remand"], "hand"), (["Cast Cancel"], "exile")])
def test_a_spell_is_exiled_only_instead_of_going_to_the_graveyard(answer, zone):
    hand = ["Sins of the Past", "Remand", "Cancel"]
    table = Table(you={"play": [*LANDS, *LANDS], "hand": hand, "discard": ["Divination"], "stops": ["own_spells"]})

    assert "Divination" in table.do("Cast Sins of the Past").start("Cast Divination").do(*answer).zone(zone)


def test_buyback_keeps_a_spell_that_would_be_exiled_instead():
    table = Table(you={"play": LANDS, "hand": ["Sins of the Past"], "discard": ["Whispers of the Muse"]})

    assert "Whispers of the Muse" in table.do("Cast Sins of the Past").do("buyback").zone("hand")


def test_aftermath_exiles_a_half_that_another_effect_casts_from_a_graveyard():
    table = Table(you={"play": LANDS, "hand": ["Memory Plunder"]}, opponent={"discard": ["Farm // Market"]})

    assert table.do("Cast Memory Plunder", "Cast Market").zone("exile", OPPONENT) == ["Farm"]


@pytest.mark.parametrize("top", ["Island", "Mountain"])
def test_the_owner_orders_the_lands_that_go_on_their_library(top):
    table = Table(you={"play": LANDS, "hand": ["Plow Under"]}, opponent={"play": ["Island", "Mountain"]})
    table.start("Cast Plow Under")
    for land in ("Island", "Mountain"):
        table.game.apply({"type": "target", "card": table.card(land, OPPONENT)})

    assert table.do().game.actor == OPPONENT
    assert (table.do(f"Choose {top}").zone("deck", OPPONENT)[0], table.zone("play", OPPONENT)) == (top, [])


def test_two_lands_of_one_name_need_no_order():
    table = Table(you={"play": LANDS, "hand": ["Plow Under"]}, opponent={"play": ["Island", "Island"]})
    table.start("Cast Plow Under")
    for land in list(table.game.piles[OPPONENT, "play"]):
        table.game.apply({"type": "target", "card": land})

    assert table.do().zone("deck", OPPONENT)[:2] == ["Island", "Island"]


def test_a_library_is_shuffled_though_no_target_was_chosen():
    table = Table(you={"play": LANDS, "hand": ["Oracle of Tragedy"]})

    assert shuffles(table.do("Cast Oracle of Tragedy", "huffle")) == 1


def test_a_library_is_shuffled_though_the_card_has_gone():
    own = [*LANDS, "Cavalier of Gales", "Tormod's Crypt"]
    table = Table(you={"play": own, "hand": ["Murder"], "stops": ["own_spells"]})
    table.start("Cast Murder", "Let it", "Use Tormod's Crypt").game.apply({"type": "target", "player": 0})

    assert (shuffles(table.do()), "Cavalier of Gales" in table.zone("exile")) == (1, True)


def test_each_mode_makes_its_own_search():
    table = Table(you={"play": LANDS, "hand": ["Verdant Confluence"]}, opponent={"play": ["Archivist of Oghma"]})
    table.start("Cast Verdant Confluence").game.apply(table.game.legal_moves()[-1])

    assert table.do().life(OPPONENT) == 23


@pytest.mark.parametrize(("card", "count", "made"), [("Ruin Processor", 1, 0), ("Blight Herder", 2, 3)])
def test_a_face_down_card_in_exile_is_processed_unseen(card, count, made):
    table = Table(you={"play": LANDS, "hand": ["Doomskar Oracle"] * 3}, opponent={"play": LANDS, "hand": [card]})
    table.do("foretell").do("foretell").do("foretell").do("End turn").do(f"Cast {card}", "Yes")

    assert not table.can("Doomskar")
    assert not list(table.game.decision.shows(table.game))
    table.do(*["face-down card"] * count)
    assert (len(table.zone("discard")), table.zone("play", OPPONENT).count("Eldrazi Scion")) == (count, made)


def test_a_face_down_card_in_exile_has_no_mana_value():
    table = Table(
        you={"play": LANDS, "hand": ["Doomskar Oracle", "Ulamog, the Defiler"]},
        opponent={"deck": ["Island"] * 4, "filler": 0},
    )

    assert table.do("foretell").do("Cast Ulamog").status("Ulamog, the Defiler").counters == {}
