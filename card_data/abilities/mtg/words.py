"""The fixed words of Magic's vocabulary: events, zones, numbers and the keywords that the rules themselves read."""

from typing import Literal, get_args

from card_data.card import LAND_COLORS

Zone = Literal["play", "hand", "discard", "deck", "stack", "exile", "command", "sideboard"]
Source = Literal[Zone, "looked_at", "abilities"]
"""Where things are selected from: a zone, the cards that an effect has looked at, or the abilities on the stack."""
Destination = Literal["hand", "play", "discard", "exile", "deck_top", "deck_bottom", "deck_shuffled", "command"]

CardEvent = Literal[
    # A card changes zones. `dies` is any permanent's move to a graveyard, and `moves` is every move.
    "moves", "enters", "dies", "leaves", "destroyed", "sacrificed", "discarded", "milled", "drawn",
    # `entering` is the moment at which a permanent is on its way in, for effects such as "lands enter tapped".
    "entering",
    # The subject of `damaged` is the victim, and `by` is the source. For the other two it is the other way round.
    "deals_damage", "hits_player", "damaged",
    # `by` is what is attacked, the attacker that is blocked, or the blocker.
    "attacks", "blocks", "blocked", "blocked_by", "unblocked",
    # `by` of `targeted` is the spell or ability. `kind` is the counter, the mark, or the label of the ability.
    "cast", "copied", "land_played", "activates", "targeted", "countered", "tapped", "untapped", "tapped_for_mana",
    "counters_added", "counters_removed", "marked", "transformed", "turned_face_up", "attached", "keyword_action",
    # Only for `forbid` and `replace`: the subject's damage being prevented, and its ability triggering `by` a card.
    "prevented", "triggers",
]  # fmt: skip
PlayerEvent = Literal[
    "upkeep", "draw_step", "main", "second_main", "any_main", "combat", "attack", "combat_ends", "end_step",
    # `draws` is one instruction to draw some cards, and `draw` each single draw before it is made.
    "gains_life", "loses_life", "draws", "draw", "creates", "searches", "shuffles", "scries", "surveils", "flips",
    "loses_game", "wins_game", "daytime_changes",
    # Only for `forbid` and `replace`, since nobody gets priority as these begin.
    "turn", "untap_step",
    "cleanup",
]  # fmt: skip
EventName = Literal[CardEvent, PlayerEvent]
CARD_EVENTS, PLAYER_EVENTS = get_args(CardEvent), get_args(PlayerEvent)

Number = Literal[
    # Of the spell or ability: `done` counts what the effect before it worked on, `share` is a target's part of what
    # was divided, `paid` counts uses of the cost labelled `word`, and `saved` is the number that was saved as `word`.
    "x", "that_much", "done", "kicked", "share", "paid", "saved", "times_resolved",
    # Of the game. `step` is 1 in the step named `word`.
    "life", "opposing_life", "starting_life", "your_turn", "own_turns", "opponents", "step", "went_first",
    "sorcery_time",
    # Of this turn. `events` can count anything else.
    "lands_entered", "permanents_left", "creatures_died", "opposing_life_lost",
    # 1 once the player has cast a spell in this game.
    "has_cast",
    # How often the player has cast a commander from the command zone, or has cast the `cards` from there.
    "commander_casts",
]  # fmt: skip
Stat = Literal[
    "power", "toughness", "cost", "life", "devotion", "mana_spent", "x", "targets",
    # How many different ones there are among the cards.
    "card_types", "basic_types", "colors", "colors_spent", "names", "costs", "powers", "types",
]  # fmt: skip
Until = Literal[
    "turn_ends", "combat_ends", "your_next_turn", "your_next_turn_ends", "your_next_end_step", "its_next_untap",
    "this_leaves", "it_leaves",
]  # fmt: skip
"""`it_leaves` has no end of its own: an effect on a card ends only when that card changes zones."""

PROTECTION, WARD = "protection from ", "ward "
KEYWORDS = (
    "flying", "reach", "haste", "vigilance", "trample", "first strike", "double strike", "deathtouch", "lifelink",
    "menace", "defender", "flash", "prowess", "indestructible", "hexproof", "shroud", "fear", "shadow", "changeling",
    "convoke", "delve", "improvise", "storm", "rebound", "exalted", "infect", "wither", "split second",
    *(f"{land.lower()}walk" for land in LAND_COLORS),
    "cannot_attack", "cannot_block", "cannot_activate", "cannot_untap", "unblockable", "uncounterable",
    "must_attack", "blocks_only_flyers", "starts_in_play",
)  # fmt: skip
"""The words of a `keywords` list. So is any keyword in keywords/ that takes no parameter."""
KEYWORD_COUNTERS = (
    "flying", "reach", "haste", "vigilance", "trample", "first strike", "double strike", "deathtouch", "lifelink",
    "menace", "indestructible", "hexproof", "shadow", "exalted",
)  # fmt: skip
"""A counter of one of these kinds gives its permanent the keyword (CR 122.1b)."""

STATES = (
    "attacking", "blocking", "blocked", "tapped", "untapped", "token", "spell", "on_battlefield", "commander",
    "attached", "equipped", "enchanted", "modified", "damaged", "entered_this_turn", "was_cast", "named",
    "cast_by_you",
    "colorless", "monocolored", "multicolored", "basic_type", "historic", "outlaw", "face_down",
    "has_adventure", "unblocked", "summoning_sick", "newly_controlled", "activatable", "printed_creature",
)  # fmt: skip
"""Words of a filter that depend on the game or on other words. `named` is the colour, type or name that was chosen."""
TRAITS = ("permanent", "generic_cost", "x_cost", "activated", "triggered")
"""Further words of a filter, besides types, colours and keywords. The last two describe abilities on the stack."""
