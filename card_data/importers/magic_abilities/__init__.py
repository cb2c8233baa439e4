"""Derive a Magic card's abilities from its rules text. An ability is kept only if every word of it is understood."""

import re
from functools import lru_cache
from typing import NamedTuple

from marshmallow import ValidationError

from card_data.abilities import MAX_ITEMS
from card_data.abilities.mtg import AbilitySchema
from card_data.database import Record
from card_data.importers.magic_abilities import (  # noqa: F401  (They register their rules.)
    casting,
    conditions,
    counters,
    damage,
    entering,
    history,
    library,
    mana,
    moves,
    player_clauses,
    prohibitions,
    qualifiers,
    replacements,
    stack,
    tokens,
    triggers,
)
from card_data.importers.magic_abilities.card_scripts import Script, script_for
from card_data.importers.magic_abilities.constructs import Trust, is_trusted
from card_data.importers.magic_abilities.grammar import THIS, Data, attempt, does, parts_of
from card_data.importers.magic_abilities.linked_abilities import is_linked_up
from card_data.importers.magic_abilities.oracle_text import explanations, plain_lines, unquoted
from card_data.importers.magic_abilities.phrases import line
from card_data.importers.magic_abilities.reminders import reminders
from card_data.importers.magic_abilities.spells import REWRITES_THE_SPELL, read_spell, works_on_a_spell
from card_data.importers.magic_abilities.stages import only_while, staged

_CHANGES_WHAT_FOLLOWS = re.compile(r"\d+(?:[—–-]\d+)? \|")
_ABOUT_MANA = re.compile(r"\badd\b|~ (?:would enter|enters (?:tapped|with))|as ~ enters|~ (?:doesn't untap|enter )")
_FETCHES = re.compile(r"\{t\}, (?:pay 1 life, )?sacrifice ~: search|when ~ enters, (?:sacrifice|return)")
_LONGEST_TEXT = 1500
_SUNBURST: Data = {"when": "keyword", "keyword": "sunburst"}
_CHARGED: Data = {
    "when": "entering",
    "do": does("counters", to=THIS, kind="charge", amount={"cards": THIS, "stat": "colors_spent"}),
}


class ReadFace(NamedTuple):
    abilities: list[Data]
    unread: list[str]
    """The lines that were not understood, as the grammar saw them."""


class _Line(NamedTuple):
    words: str
    abilities: list[Data] | None
    """None if it is not understood."""
    stage: list[Data]


def read_abilities(face: Record) -> Record:
    """The `abilities` and `manual` of a card or a face that has `types` and `text`."""
    abilities, unread = read_face(face, script_for(face))
    try:
        return {"abilities": list(map(AbilitySchema().load, abilities)), "manual": bool(unread)}
    except ValidationError:  # A text can go past one of the vocabulary's limits.
        return {"abilities": [], "manual": True}


def read_face(face: Record, script: Script | None, trusts: Trust = is_trusted) -> ReadFace:
    """The script's abilities, and those that the grammar finds in the other lines, if it `trusts` its reading."""
    scripted = script or Script([], [])
    texts = [each for number, each in enumerate(plain_lines(face), 1) if number not in scripted.lines]
    if len(face["text"]) > _LONGEST_TEXT:
        return ReadFace([], texts)
    if "Conspiracy" in face["types"]:  # It works from the command zone, where the grammar puts no ability.
        return ReadFace(_stand_ins(face, [_Line(each, None, []) for each in texts], is_spell=False), texts)
    is_spell = not {"Instant", "Sorcery"}.isdisjoint(face["types"])
    has_x = "{X}" in face.get("mana_cost", "") or any(re.match(r"as an additional cost.*\bx\b", each) for each in texts)
    lines = _lines(face, texts, is_spell, has_x, is_scripted=bool(script))
    lines = [
        each if each.abilities is None or trusts(each.words, each.abilities) else each._replace(abilities=None)
        for each in lines
    ]
    others = [*scripted.abilities, *(ability for each in lines for ability in each.abilities or ())]
    lost = "" if is_spell else " ".join(each.words for each in lines if each.abilities is None)
    lines = [
        each if is_linked_up(each.abilities or [], others, lost) else each._replace(abilities=None) for each in lines
    ]
    abilities = [only_while(ability, each.stage) for each in lines for ability in each.abilities or ()]
    unread = [each.words for each in lines if each.abilities is None]
    if is_spell and not any(each["when"] == "spell" for each in scripted.abilities):
        spell, rest = read_spell(unread, has_x)
        text = "\n".join(each for each in unread if each not in rest)
        if is_linked_up(spell, others, lost) and trusts(text, spell):
            abilities, unread = abilities + spell, rest
    abilities += scripted.abilities
    if "Creature" not in face["types"]:  # Sunburst ignores effects that would make it a creature (CR 702.44a).
        abilities = [_CHARGED if each == _SUNBURST else each for each in abilities]
    if sum(each["when"] == "kicker" and "label" not in each for each in abilities) > 1 or len(abilities) >= MAX_ITEMS:
        abilities, unread = [], texts
    if "Battle" in face["types"] and not any(each.get("keyword") == "siege" for each in abilities):
        defense = str(face.get("stats", {}).get("defense"))
        if "Siege" in face.get("subtypes", ()) and defense.isdecimal():
            abilities.append({"when": "keyword", "keyword": "siege", "amount": int(defense)})
        else:
            unread = [*unread, "(Its defence is not known.)"]
    if unread:
        abilities = [*abilities, *_stand_ins(face, [each for each in lines if each.words in unread], is_spell)]
    return ReadFace(abilities[:MAX_ITEMS], unread)


def _lines(face: Record, texts: list[str], is_spell: bool, has_x: bool, *, is_scripted: bool) -> list[_Line]:
    lines: list[_Line] = []
    is_lost = False
    for words, stage in staged(texts, face.get("stats", {})):
        if _CHANGES_WHAT_FOLLOWS.match(words) and lines:
            lines[-1] = lines[-1]._replace(abilities=None)
        is_lost = is_lost or bool(_CHANGES_WHAT_FOLLOWS.match(words))
        read = (
            None if is_lost or (is_spell and not is_scripted and REWRITES_THE_SPELL.match(words)) else _read_line(words)
        )
        works = all(works_on_a_spell(each) if is_spell else _works_on_a_permanent(each, has_x) for each in read or ())
        lines.append(_Line(words, read if works else None, stage))
    return lines


def _stand_ins(face: Record, unread: list[_Line], is_spell: bool) -> list[Data]:
    """The manual abilities for the unread lines. A spell says for itself, as it resolves, that it is by hand."""
    explained = explanations(face)
    found = [
        only_while(ability, each.stage)
        for each in unread
        for ability in reminders(each.words, explained.get(each.words.partition(" ")[0].partition("—")[0], ""))
        if not is_spell or works_on_a_spell(ability)
    ]
    is_land = "Land" in face["types"]
    hides_mana = not is_spell and any(_ABOUT_MANA.search(w) or (is_land and _FETCHES.match(w)) for w, _, _ in unread)
    return [{"when": "unread_mana"}] * hides_mana + list({repr(each): each for each in found}.values())


@lru_cache(2048)
def _read_line(words: str) -> list[Data] | None:
    reading, text = unquoted(words)
    abilities = attempt(reading, line, text)
    return (
        None if abilities is None or "'unknown'" in repr(abilities) or "same_player" in repr(abilities) else abilities
    )


def _works_on_a_permanent(ability: Data, has_x: bool) -> bool:
    if ability["when"] not in ("enters", "entering", "cast"):
        return ability.get("keyword") != "buyback"  # It replaces only a move to the graveyard.
    casts = [part for part in parts_of(ability) if part.get("event") == "cast"]
    if any(each.get("subject", {}).get("another") for each in casts):  # The permanent is not the spell that it was.
        return False
    return has_x or "'number': 'x'" not in str(ability) or "{X}" in str(ability)
