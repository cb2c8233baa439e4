"""The words with which lists name their sections and their groups of cards."""

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from card_data.names import name_key
from validator.decklist import COMMANDER, COMPANION, MAIN, MAYBEBOARD, SIDEBOARD, SIGNATURE_SPELL, STARTING_BASE, TOKENS

GROUP = "group"  # A heading such as "Creatures", which sorts cards within a section.
TOTAL = "total"

_WORDS = {
    MAIN: "deck|main|main deck|maindeck|mainboard|main board|md|decklist|deck list|library|the 99|mazo|mazzo|baralho"
    "|hauptdeck|deck principal|デッキ|メイン|メインデッキ|メインボード|덱|套牌|牌库|牌庫|主牌|колода"
    "|columna|columnb",  # Scryfall's free-form decks have two columns.
    SIDEBOARD: "sideboard|side|sb|side board|side deck|sidedeck|s/b|board|outside|outside the game"
    "|sideboard cards|réserve|banquillo|reserva|riserva"
    "|sidelist|side list|サイドボード|サイド|사이드보드|备牌|備牌|дополнительная колода|резерв|сайдборд",
    COMMANDER: "commander|commanders|commander(s)|cmdr|command zone|general|partner|partners|background|oathbreaker"
    "|oathbreakers|commandant|kommandeur|comandante|統率者|ジェネラル|コマンダー|커맨더|사령관"
    "|指挥官|指揮官|командир",
    COMPANION: "companion|companions|compagnon|gefährte|compagno|compañero|companheiro|相棒|단짝|동료"
    "|行侣|行侶|伙伴|夥伴|спутник|компаньон",
    MAYBEBOARD: "maybeboard|maybe|maybe board|maybes|considering|acquireboard|acquire|wishlist|scratchpad|検討中"
    "|attractions|stickers|contraptions|planes|schemes|planes/schemes",  # These side decks are not checked either.
    SIGNATURE_SPELL: "signature spell|signature spells|signature|signature spell(s)",
    STARTING_BASE: "starting base|start base|initial base|初期ベース",
    TOKENS: "tokens|token|sub-deck|subdeck|sub deck|tokens & extras|トークン|サブデッキ",
    TOTAL: "total|totals|cards|card|total cards|cards total|grand total|sum|合計|計",
}
_GROUPS = (
    "creature|land|spell|instant|sorcery|sorceries|sorc|artifact|enchantment|planeswalker|battle|kindred|tribal|other"
    "|noncreature|non-creature|nonland|basic|nonbasic|permanent|equipment|aura|vehicle|mana|manabase|character|action"
    "|song|item|location|unit|event|base|ramp|removal|draw|card draw|card advantage|interaction|protection|tutor"
    "|board wipe|wipe|win condition|wincon|finisher|utility|recursion|threat|cantrip|misc"
    "|クリーチャー|土地|呪文|インスタント|ソーサリー|アーティファクト|エンチャント|プレインズウォーカー|バトル|その他"
    "|キャラクター|アクション|アイテム|ロケーション|ユニット|イベント|ベース"
)
_SECTION_OF = {name_key(word): section for section, words in _WORDS.items() for word in words.split("|")}
_GROUP = re.compile(rf"(?:(?:{_GROUPS})s?(?:$|[ ,&/+.・]+(?:and )?))+")
_EDGES = " \t:-–—=*_#/[]<>~.【】■●◆▼・\"',;"
_COUNTED = re.compile(
    r"(\d{1,4})x?\s+(.+)|(.+?)[\s:\-–—,;]*[(\[]?\s*(\d{1,4})\s*(?:cards?|枚)?\s*[)\]]?", re.IGNORECASE
)


class Heading(NamedTuple):
    kind: str
    total: int | None = None


def section_named(word: str) -> str | None:
    kind = _SECTION_OF.get(name_key(word).replace("_", " "))
    return None if kind == TOTAL else kind


def heading(text: str) -> Heading | None:
    """Parse a heading such as `SIDEBOARD:`, `[Main]`, `// 60 Maindeck` or `Creatures (24)`. None for any other line."""
    return None if len(text) > 60 else _heading(text)


@lru_cache(256)
def _heading(text: str) -> Heading | None:
    label = text.strip(_EDGES)
    if kind := _kind(label):
        return Heading(kind)
    if (found := _COUNTED.fullmatch(label)) and (kind := _kind((found[2] or found[3]).strip(_EDGES))):
        return Heading(kind, int(found[1] or found[4]))
    if found and found[2] and not found[2][0].isdigit() and found[2].endswith(")"):
        return heading(found[2])  # `20 Lands (24)`, where the second number counts the cards with a land on their back.
    return None


def near_section(text: str) -> str | None:
    """The section that a heading such as `Sidebaord` or `Sideboard for Friday:` means."""
    if text.lower().startswith("sideboard ") and text.endswith(":"):
        return SIDEBOARD
    label = re.sub(r"[^a-z]", "", text.lower())
    near = get_close_matches(label, (SIDEBOARD, MAYBEBOARD, COMMANDER, COMPANION, "mainboard"), 1, 0.84)
    return _SECTION_OF[near[0]] if near else None


def _kind(label: str) -> str | None:
    key = name_key(label).replace("_", " ")
    return _SECTION_OF.get(key) or (GROUP if _GROUP.fullmatch(key) else None)
