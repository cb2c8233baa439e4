"""Real cards whose play turns on one small word of their text, or of a keyword's rule."""

import pytest

from tests.simulator.games.mtg.table import OPPONENT, Table

pytestmark = pytest.mark.usefixtures("corpus")

LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 2
NO_COUNTERS = {
    "name": "Stillness",
    "types": ["Enchantment"],
    "abilities": [
        {"when": "always", "do": [{"effect": "forbid", "event": "counters_added", "subject": {"types": ["Bear"]}}]}
    ],
}


def events(table, name):
    return [each for each in table.game.history if each.name == name]


@pytest.mark.parametrize(("others", "moved"), [([], 1), (["Stillness"], 0)])
def test_graft_moves_a_counter_only_where_one_can_be_put(others, moved):
    initiate = {"name": "Simic Initiate", "counters": {"+1/+1": 2}}
    table = Table(you={"play": [*LANDS, initiate, *others], "hand": ["Grizzly Bears"]}, invented=[NO_COUNTERS])
    if not table.do("Cast Grizzly Bears").can("End turn"):
        table.game.apply(table.game.legal_moves()[0])

    assert (table.do().size("Simic Initiate")[0], table.size("Grizzly Bears")[0]) == (2 - moved, 2 + moved)


@pytest.mark.parametrize(
    ("artifact", "card", "zombies"),
    [
        pytest.param("Panharmonicon", "Grizzly Bears", 2, id="doubled"),
        pytest.param("Torpor Orb", "Grizzly Bears", 0, id="stopped"),
        pytest.param("Torpor Orb", "Heliod, Sun-Crowned", 1, id="it enters as no creature"),
    ],
)
def test_to_leave_a_graveyard_for_the_battlefield_is_to_enter(artifact, card, zombies):
    table = Table(you={"play": [*LANDS, artifact, "Tormod, the Desecrator"], "hand": ["Zombify"], "discard": [card]})

    assert table.do("Cast Zombify").zone("play").count("Zombie") == zombies


@pytest.mark.parametrize("order", [("Glacial Ray", "Evermind"), ("Evermind", "Glacial Ray")])
def test_spliced_text_comes_in_the_order_of_the_players_choice(order):
    table = Table(you={"play": LANDS, "hand": ["Lava Spike", "Glacial Ray", "Evermind"]})
    table.start("splice")
    table.start(next(each for each in table.labels if order[1] in each.partition(order[0])[2]))
    while table.can("Target"):
        table.game.apply({"type": "target", "player": OPPONENT})
    happened = [each for each in table.do().game.history if each.name == "damaged" or "drawn" in each.tags]

    assert [each.name for each in happened[-2:]] == [{"Evermind": "moves"}.get(each, "damaged") for each in order]


@pytest.mark.parametrize(("card", "choices"), [("Wavesifter", []), ("Resonance Technician", ["Yes"])])
def test_to_investigate_twice_makes_one_clue_after_the_other(card, choices):
    table = Table(you={"play": LANDS, "hand": [card, "Opt"]}).do(f"Cast {card}", *choices)

    assert [each.amount for each in events(table, "creates")] == [1, 1]


def test_a_token_is_no_card_that_is_put_into_a_graveyard():
    table = Table(you={"play": [*LANDS, "Energy Field"], "hand": ["Thraben Inspector"]})

    assert "Energy Field" in table.do("Cast Thraben Inspector", "Use Clue").zone("play")


@pytest.mark.parametrize(("counters", "castable"), [({}, True), ({"luck": 1}, False)])
def test_mana_that_is_made_instead_is_the_only_mana(counters, castable):
    caverns = {"name": "Gemstone Caverns", "counters": counters}
    table = Table(you={"play": [caverns, "Island", "Island"], "hand": ["Matter Reshaper"]})

    assert table.can("Cast Matter Reshaper") == castable


@pytest.mark.parametrize(("first", "banned"), [([], True), (["Cast Safe Passage"], False)])
def test_only_a_creature_that_was_dealt_the_damage_cannot_regenerate(first, banned):
    table = Table(you={"play": [*LANDS, "Craw Wurm"], "hand": ["Safe Passage", "Incinerate"]})
    table.do(*first).do("Cast Incinerate", "Target Craw Wurm")

    assert table.status("Craw Wurm").no_regeneration == banned


def test_one_land_of_up_to_two_goes_to_the_battlefield():
    table = Table(you={"play": ["Navigation Orb", "Island", "Island"], "deck": ["Forest", "Swamp", "Plains"]})
    table.do("Use Navigation Orb", "Forest", "Done")

    assert ("Forest" in table.zone("play"), table.zone("hand")) == (True, [])


@pytest.mark.parametrize("spell", ["Shock", "Planar Cleansing"])
def test_an_aura_finds_itself_in_the_graveyard_after_its_creature(spell):
    table = Table(
        you={"play": LANDS + ["Plains"] * 3, "hand": ["Nurgle's Rot", spell]}, opponent={"play": ["Gray Ogre"]}
    )
    table.do("Cast Nurgle's Rot", f"Cast {spell}", *["Target Gray Ogre"] * (spell == "Shock"))

    assert table.zone("hand") == ["Nurgle's Rot"]


def test_only_your_own_lands_count_for_a_card_from_your_hand():
    mine = {"play": ["Anticausal Vestige", "Island"], "hand": ["Unsummon", "Craw Wurm", "Llanowar Elves"]}
    table = Table(you=mine, opponent={"play": ["Forest"] * 6}).do("Cast Unsummon", "Yes")

    assert table.zone("play") == ["Island", "Llanowar Elves"]


@pytest.mark.parametrize(("card", "counters"), [("Hardened Scales", 4), ("Branching Evolution", 6)])
def test_all_the_counters_of_an_entry_are_replaced_as_one(card, counters):
    table = Table(you={"play": [*LANDS, card, "Grumgully, the Generous"], "hand": ["Goldvein Hydra"]})

    assert table.do("Cast Goldvein Hydra", "X = 2").status("Goldvein Hydra").counters == {"+1/+1": counters}


@pytest.mark.parametrize(
    ("permission", "card", "ways"),
    [
        pytest.param("Errant and Giada", "Stratus Dancer", [False], id="face down it has no flying"),
        pytest.param("Mystic Forge", "Stratus Dancer", [True], id="face down it is colourless"),
        pytest.param("Elven Chorus", "Nylea's Emissary", [False], id="bestowed it is no creature"),
    ],
)
def test_a_permission_is_for_the_spell_as_it_is_cast(permission, card, ways):
    table = Table(you={"play": [*LANDS, permission], "deck": [card]})

    assert ["morph" in each or "bestow" in each for each in table.labels if f"Cast {card}" in each] == ways


def test_a_floor_on_life_comes_after_the_lifelink_of_the_same_damage():
    mine = {"life": 2, "play": ["Worship", "Vampire Nighthawk"]}
    table = Table(you=mine, opponent={"play": ["Craw Wurm", "Hill Giant"]}).do("End turn", "Attack with all", "Block")

    assert table.life() == 1


def test_much_mana_of_two_colours_comes_in_every_mix():
    table = Table(you={"play": LANDS, "hand": ["Culling Ritual"]}, opponent={"play": ["Grizzly Bears"] * 8})

    assert len(table.do("Cast Culling Ritual").labels) == 9


def test_as_though_it_had_flash_is_only_about_timing():
    hand = ["Opt", "Craw Wurm", "Ith, High Arcanist"]
    mine = {"play": [*LANDS, "Errant and Giada", "Vedalken Orrery"], "hand": hand, "deck": ["Hill Giant"]}
    table = Table(you=mine | {"stops": ["own_spells"]}).start("Cast Opt")

    assert [table.can(each) for each in ("Cast Craw Wurm", "suspend", "Cast Hill Giant")] == [True, True, False]


@pytest.mark.parametrize(("order", "flies"), [(1, False), (-1, True)])
def test_an_ability_that_an_equipment_was_given_has_its_timestamp(order, flies):
    mine = {"play": [*LANDS, "Island", "Island", "Grizzly Bears", "Bonesplitter"]}
    table = Table(you=mine | {"hand": ["Rune of Flight", "Turn to Frog"]}).do("Cast Rune", "Target Bonesplitter")
    for move in ["Use Bonesplitter", "Cast Turn to Frog"][::order]:
        table.do(move)

    assert ("flying" in table.words("Grizzly Bears")) == flies


@pytest.mark.parametrize("is_given_away", [False, True])
def test_your_next_untap_step_is_not_that_of_another_controller(is_given_away):
    table = Table(you={"play": ["Pinecrest Ridge", *["Island"] * 3, "Gray Ogre"], "hand": ["Shock", "Donate"]})
    table.do("Cast Shock", "Target Gray Ogre")
    if is_given_away:
        table.start("Cast Donate").game.apply({"type": "target", "player": OPPONENT})
        table.do("Target Pinecrest Ridge", "End turn")
    else:
        table.do("End turn", "End turn")

    assert table.status("Pinecrest Ridge").exerted != is_given_away


def test_a_copy_of_a_room_keeps_its_exceptions():
    table = Table(you={"play": LANDS * 2, "hand": ["Astral Dragon", "Greenhouse // Rickety Gazebo"]})
    table.do("Cast Greenhouse", "Cast Astral Dragon", "Target Greenhouse")
    copies = [table.game.characteristics(card) for card in table.game.tokens]

    assert [(each.power, {"Room", "Dragon", "flying"} <= each.words) for each in copies] == [(3, True)] * 2


def test_an_aura_that_raised_one_creature_cannot_enchant_another():
    hand, dead = ["Animate Dead", "Animate Dead", "Aura Finesse"], ["Hill Giant", "Craw Wurm"]
    table = Table(you={"play": ["Underground Sea"] * 5, "hand": hand, "discard": dead})
    table.do("Cast Animate Dead", "Target Hill Giant", "Cast Animate Dead")
    table.do("Cast Aura Finesse", "Target Animate Dead", "Target Craw Wurm")

    assert (table.size("Hill Giant"), table.size("Craw Wurm")) == ((2, 3), (5, 4))
