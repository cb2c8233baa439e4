"""Our own words for abilities, which are all the text that a card has before a sync."""

import pytest

from card_data.abilities import lorcana
from card_data.database import Database
from card_data.library import SHIPPED
from simulator.games.lorcana.ability_text import ability_summary
from simulator.seat_wording import SeatWording, game_catalogue
from tests.simulator.games.lorcana.arranged_game import character, setup_of


@pytest.mark.parametrize(
    ("does", "said"),
    [
        (
            "{when: played, do: [{effect: play_free, to: {pick: chosen, up_to: true, zone: hand, max_cost: 9}}]}",
            "When you play this card, play up to 1 chosen card with cost 9 or less in any player's hand for free.",
        ),
        (
            "{when: always, if: [{cards: {pick: this, damaged: true}}],"
            " do: [{effect: pump, to: {pick: this}, lore: 9}]}",
            "While this card is in play, and as long as this card is damaged, this card has +9 lore.",
        ),
        (
            "{when: activated, once: true, cost: {ink: 9},"
            " do: [{effect: draw, amount: {cards: {types: [Newt, Item]}}}]}",
            "To use this, pay 9 ink: draw X cards (X is the number of Newt items) (only once each turn).",
        ),
        (
            "{when: always, do: [{effect: pump, to: {pick: this}, lore: {cards: {zone: under}}}]}",
            "While this card is in play, this card has +1 lore for each card under this card.",
        ),
        (
            "{when: always, if: [{cards: {of: you, zone: hand}, at_least: 3}],"
            " do: [{effect: pump, to: {pick: this}, cannot: [ready]}]}",
            "While this card is in play, and as long as the number of cards in your hand is at least 3,"
            " this card can't ready.",
        ),
        (
            "{when: played, if: [], while: [],"
            " do: [{effect: check, whether: [], do: [{effect: draw, amount: 2, if: []}]}]}",
            "When you play this card, draw 2 cards.",
        ),
        (
            "{when: banished, subject: {types: [Item]},"
            " do: [{effect: discard, who: opponent, to: {pick: chosen, of: you, zone: hand}}]}",
            "Whenever an item is banished, your opponent must discard a chosen card in their hand (their choice).",
        ),
    ],
)
def test_no_limit_is_left_out(does, said):
    (ability,) = character(does=f"[{does}]")["abilities"]

    assert SeatWording(setup_of([]), 0, "en")(ability_summary(ability)) == said


def test_every_ability_in_the_pool_has_words_in_both_languages():
    abilities = [each for card in Database(SHIPPED / "lorcana.yaml", "lorcana") for each in card.get("abilities", ())]
    for language in ("en", "ja"):
        words = SeatWording(setup_of([]), 0, language)

        assert [said for said in map(words, map(ability_summary, abilities)) if "_" in said or "{" in said] == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_word_of_the_vocabulary_has_a_template(language):
    words = lorcana.Vocabulary(2)
    events = (*lorcana.ABOUT_A_CARD, *lorcana.NEWER_EVENTS)
    pump = words.effects["pump"]
    wanted = {
        "triggers": (*lorcana.TRIGGERS, *events),
        "happenings": events,
        "effects": words.effects.keys() - {"pump"},
        "amounts": lorcana.NUMBERS,
        "places": lorcana.DESTINATIONS,
        "durations": pump["until"].validate.choices,
        "rules": [f"{verb}_{each}" for verb in ("can", "cannot") for each in pump[verb].inner.validate.choices],
    }
    catalogue = game_catalogue("lorcana", language)

    assert [code for section, codes in wanted.items() for code in codes if code not in catalogue[section]] == []
