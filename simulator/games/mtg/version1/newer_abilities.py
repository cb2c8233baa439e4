"""Keeps newer abilities out of a version 1 game, including those that its schema would let through."""

from collections.abc import Iterator
from typing import Any

from simulator.games.mtg.version1.type_words import COLORS
from simulator.games.mtg.version1.vocabulary import ABOUT_A_CARD, ABOUT_A_PLAYER, KEYWORDS, AbilitySchema
from simulator.pinned_facts import within_vocabulary

_STATES = ("attacking", "blocking", "tapped", "untapped", "token", "colorless", "multicolored")
_WORDS = {*KEYWORDS, *COLORS.values(), *_STATES, "permanent", "generic_cost", "basic_type", "named"}
_COUNTERS_WITH_RULES = {*KEYWORDS, "stun", "shield", "finality", "decayed", "defense", "energy", "poison", "rad"}
_COUNTERS_WITH_RULES |= {"any", "each", "experience"}


def in_first_words(facts: dict[str, Any]) -> dict[str, Any]:
    """A card's facts with only the abilities that version 1 can play. A card or face that loses one is by hand."""
    return within_vocabulary(_marked(facts), AbilitySchema)


def _marked(facts: dict[str, Any]) -> dict[str, Any]:
    """The facts in version 1's words where it has them. A newer ability gets a key that the schema refuses."""
    marked = dict(facts)
    if "abilities" in facts:
        abilities = map(_with_plain_spells, map(_with_mana_for_any_zone, facts["abilities"]))
        marked["abilities"] = [{"newer": True} if _is_newer(each) else _coarser(each) for each in abilities]
    if "faces" in facts:
        marked["faces"] = list(map(_marked, facts["faces"]))
    return marked


def _with_mana_for_any_zone(ability: dict[str, Any]) -> dict[str, Any]:
    """Version 1 does not ask where the card is whose ability restricted mana pays for."""

    def widened(effect: dict[str, Any]) -> dict[str, Any]:
        if effect.get("only") is None or not effect.get("or_abilities") or "any_of" not in effect["only"]:
            return effect
        is_zone_test = effect["only"]["any_of"] == [{"any_types": ["spell", "on_battlefield"]}]
        only = {key: each for key, each in effect["only"].items() if key != "any_of"}
        return effect | {"only": only} if is_zone_test else effect

    return ability | {"do": list(map(widened, ability["do"]))} if "do" in ability else ability


def _with_plain_spells(ability: dict[str, Any]) -> dict[str, Any]:
    """Version 1 takes a spell's controller for its caster, and needs no word to tell a spell from a card."""
    subject = ability.get("subject", {})
    if ability.get("when") == "deals_damage" and subject.get("types") == ["spell"]:
        return ability | {"subject": {key: each for key, each in subject.items() if key != "types"}}
    return {key: _by_controller(each) for key, each in ability.items()} if ability.get("when") == "cast" else ability


def _by_controller(value: Any) -> Any:
    if value == {"pick": "that_player"}:
        return {"pick": "that", "controller": True}
    if isinstance(value, dict):
        return {key: _by_controller(each) for key, each in value.items()}
    return list(map(_by_controller, value)) if isinstance(value, list) else value


def _coarser(value: Any) -> Any:
    """An ability, or a part of one, without the distinctions that version 1 never drew."""
    if isinstance(value, list):
        return [_coarser(part) for each in value for part in _as_first_effects(each)]
    if not isinstance(value, dict):
        return value
    when = value.get("when")
    if when == "always" and "do" in value:
        value = value | {"do": list(map(_ban_as_keyword, value["do"]))}
    ignored = "label" if when in ("activated", "mana") else None
    if when == "deals_damage" and value.get("subject", {}).get("pick", "this") in ("this", "attached"):
        ignored = "batch"
    return {key: _coarser(each) for key, each in value.items() if key != ignored}


def _ban_as_keyword(effect: dict[str, Any]) -> dict[str, Any]:
    """Version 1 gives a keyword to the creatures that can't attack or block for having or lacking another."""
    is_ban = effect.keys() == {"effect", "event", "subject"} and effect["effect"] == "forbid"
    if not is_ban or effect["event"] not in ("attacks", "blocks"):
        return effect
    cards = effect["subject"]
    if {*cards.get("types", ()), *cards.get("not_types", ())}.isdisjoint(KEYWORDS):
        return effect
    return {"effect": "pump", "to": cards, "keywords": [f"cannot_{effect['event'][:-1]}"]}


def _as_first_effects(effect: Any) -> list[Any]:
    """Version 1 deals damage piece by piece, forbids regeneration by itself, and adds a land's colours as types."""
    if not isinstance(effect, dict):
        return [effect]
    if effect.get("effect") == "at_once" and effect.keys() == {"effect", "do"}:
        return [part for each in effect["do"] for part in _as_first_effects(each)]
    if effect.get("effect") == "check" and [each["effect"] for each in effect.get("do", ())] == ["when_you_do"]:
        (trigger,) = effect["do"]  # A search that follows a sacrifice was never a trigger of its own.
        if trigger.keys() == {"effect", "do"} and [each["effect"] for each in trigger["do"][:1]] == ["search"]:
            return [effect | {"do": trigger["do"]}]
    rest = {key: value for key, value in effect.items() if key not in ("no_regeneration", "colors")}
    if effect.get("no_regeneration"):
        return [{"effect": "no_regeneration", "to": effect["to"]}, rest]
    is_animation = "Creature" in effect.get("types", ()) and effect.get("to") == {"pick": "this"}
    return [rest | {"types": [*effect["colors"], *effect["types"]]} if is_animation and "colors" in effect else effect]


def _is_newer(ability: dict[str, Any]) -> bool:
    if ability.get("manual") and ability["when"] not in (*ABOUT_A_CARD, *ABOUT_A_PLAYER, "chapter"):
        return True
    for part in _parts(ability):
        lists = [part.get(key, ()) for key in ("types", "any_types", "not_types")]
        if any(word.islower() and word not in _WORDS for words in lists for word in words if len(word) > 1):
            return True
        if {part.get("kind"), part.get("counters")} & _COUNTERS_WITH_RULES:
            return True
    return False


def _parts(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _parts(each)
