"""The facts of a card that a new game keeps. A game that was saved without one of them plays on as it did."""

from typing import Any

from card_data.card import Card
from simulator.games.mtg.version1 import is_manual
from simulator.pinned_facts import PLAYED_FACTS, played_facts


def pin(card: Card) -> dict[str, Any]:
    """`activated_ability` and `deck_rules` decide whether a deck may have a companion."""
    facts = _made_exact(played_facts(card, is_manual, (*PLAYED_FACTS, "activated_ability")))
    return facts | {"deck_rules": card.record["deck_rules"]} if card.record.get("deck_rules") else facts


def _made_exact(facts: dict[str, Any]) -> dict[str, Any]:
    """Add what the card data leaves unsaid, because version 1 reads it too and has no words for that."""
    exact = dict(facts)
    if "faces" in facts:
        exact["faces"] = list(map(_made_exact, facts["faces"]))
    if facts.get("abilities"):
        exact["abilities"] = _with_printed_name(facts["abilities"], facts["name"])
    if "{S}" in (facts.get("mana_cost") or ""):
        exact["needs_snow"] = True
    return exact


def _with_printed_name(value: Any, name: str) -> Any:
    """A name in a card's text stays that name, whatever the card is called later (CR 201.2).

    In the `abilities` that it gives to another object, `same_name` is about that object.
    """
    if isinstance(value, list):
        return [_with_printed_name(each, name) for each in value]
    if not isinstance(value, dict):
        return value
    parts = {key: each if key == "abilities" else _with_printed_name(each, name) for key, each in value.items()}
    if parts.get("same_name") and "card_name" not in parts:
        del parts["same_name"]
        parts["card_name"] = name
    return parts
