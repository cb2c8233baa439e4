"""The characteristics of an object (CR 109.3), and those that a card's printed facts give each of its faces."""

from __future__ import annotations

import pickle
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from card_data.abilities.mtg import compile_ability
from card_data.abilities.mtg.abilities import (
    Ability,
    Activated,
    CastOption,
    Continuous,
    Cost,
    Keyword,
    Static,
    Triggered,
)
from card_data.abilities.mtg.continuous import ExileInstead, ExtraMana, Pump, Replace
from card_data.abilities.mtg.definitions import definitions
from card_data.abilities.mtg.effects import AddMana, Mark
from card_data.abilities.mtg.selectors import THIS, Things
from card_data.abilities.mtg.words import KEYWORDS, PROTECTION, WARD
from card_data.card import LAND_COLORS, Card
from card_data.magic_types import COLORS, CREATURE_TYPES, PERMANENT_TYPES
from simulator.mana.costs import ManaCost, parse_cost
from simulator.zones import DISCARD, HAND, PLAY

LAND_TYPES = frozenset(LAND_COLORS)
COLOR_WORDS = frozenset(COLORS.values())
TWO_SIDED = ("transform", "modal_dfc")
_STAR = re.compile(r"[+-]\*|\*\+")
FACE_DOWN = -1
"""Stands for the number of a face."""
NAMELESS = "face-down creature"
"""What labels and the log call a face-down object, which has no name."""


class Abilities:
    """An object's abilities as `written`, and with each keyword replaced by its definition and sorted by use."""

    def __init__(self, written: Iterable[Ability] = ()) -> None:
        self.written = tuple(written)
        self.all = tuple(each for ability in self.written for each in _expanded(ability))
        self.keywords = frozenset(word for each in self.written for word in _keywords_of(each))
        self.by_when: dict[str, tuple[Ability, ...]] = {}
        for ability in self.all:
            self.by_when[ability.when] = (*self.by_when.get(ability.when, ()), ability)
        self.statics = tuple((each, effect) for each in self.all for effect in _continuous(each))
        self.triggers = tuple(each for each in self.all if isinstance(each, Triggered) and not _adds_mana(each))
        activated = [each for each in self.all if isinstance(each, Activated)]
        self.mana = tuple(each for each in activated if each.when == "mana")
        self.mana_off_battlefield = any(each.zone not in (None, PLAY) for each in self.mana)
        self.usable = tuple(each for each in activated if each.when != "mana")
        self.in_hand = tuple(each for each in activated if each.zone in ("hand", "any"))
        self.has_pumps = any(isinstance(effect, Pump) for _, effect in self.statics)
        self.borrows_text = any(isinstance(effect, Pump) and effect.copy_of for _, effect in self.statics)
        self.sizes = tuple(effect for each, effect in self.statics if defines_size(each, effect))
        watching = (*self.triggers, *(each for each, _ in self.statics))
        self.works_in = frozenset(map(zone_of, watching))
        """The zones in which it has a trigger or a static ability."""
        self.works_elsewhere = bool(self.works_in - {PLAY})
        """Whether a trigger or a static ability works off the battlefield."""

    def __getitem__(self, when: str) -> tuple[Ability, ...]:
        return self.by_when.get(when, ())


def zone_of(ability: Ability) -> str:
    """Where the card must be for the ability to work (CR 113.6)."""
    if ability.zone:
        return ability.zone
    return "stack" if ability.when == "cast" and (ability.subject or THIS).pick == "this" else PLAY


def defines_size(ability: Ability, effect: Continuous) -> bool:
    """Whether it is a characteristic-defining ability, which works in every zone (CR 604.3)."""
    if not isinstance(effect, Pump) or ability.if_ or ability.while_ or effect.types or effect.only_types:
        return False
    return effect.to.pick == "this" and (effect.base_power, effect.base_toughness) != (None, None)


def _expanded(ability: Ability) -> Iterator[Ability]:
    if isinstance(ability, Keyword):
        yield from (each for meant in ability.means for each in _expanded(meant))
        return
    yield ability
    for word in _own_keywords(ability):
        yield from (each for meant in keyword_meaning(word) for each in _expanded(meant))


def _own_keywords(ability: Ability) -> tuple[str, ...]:
    return ability.keywords if ability.when == "always" and not (ability.if_ or ability.while_) else ()


def _keywords_of(ability: Ability) -> Iterator[str]:
    if isinstance(ability, Keyword):
        yield ability.keyword
    for each in _expanded(ability):
        yield from _own_keywords(each)


@lru_cache(1024)
def keyword_meaning(word: str) -> tuple[Ability, ...]:
    """The abilities that a word of a `keywords` list stands for. The rules read the other words themselves."""
    if word.startswith(PROTECTION):
        quality = word.removeprefix(PROTECTION)
        return (Static(when="protection", subject=Things(types=() if quality == "everything" else (quality,))),)
    if word.startswith(WARD):
        cost = {"mana": f"{{{word.removeprefix(WARD)}}}"}
        return (compile_ability({"when": "keyword", "keyword": "ward", "cost": cost}),)
    return (compile_ability({"when": "keyword", "keyword": word}),) if word in definitions("keywords") else ()


def _adds_mana(trigger: Ability) -> bool:
    adds_only = all(isinstance(each, AddMana) for each in trigger.do)
    return trigger.when == "tapped_for_mana" and adds_only and not (trigger.targets or trigger.manual)


def _continuous(ability: Ability) -> Iterator[Continuous]:
    if ability.when == "always" and ability.keywords and not _own_keywords(ability):
        yield Pump(keywords=ability.keywords)
    for effect in ability.do if ability.when == "always" or _adds_mana(ability) else ():
        if isinstance(effect, AddMana):
            yield ExtraMana(to=ability.subject or THIS, makes=effect.makes, among=effect.among)
        elif isinstance(effect, Continuous):
            yield in_full(effect)


def in_full(effect: Continuous) -> Continuous:
    if not isinstance(effect, ExileInstead):
        return effect
    cards = Things(owned_by=effect.of and Things(pick=effect.of), not_types=() if effect.tokens else ("token",))
    return Replace(event="moves", subject=cards, to=("discard",), into="exile")


NO_ABILITIES = Abilities()


class Traits(NamedTuple):
    name: str
    words: frozenset[str]
    """Its types as printed, and its colours and keywords in lower case."""
    mana_cost: ManaCost | None = None
    value: int = 0
    power: int = 0
    toughness: int = 0
    loyalty: int = 0
    abilities: Abilities = NO_ABILITIES
    land_mana: bool = True
    """Whether its basic land types give it their mana abilities. They do not once it has lost all abilities."""
    manual: bool = False
    prepare_spell: Any = None
    """The `Traits` of the spell that it offers while it is prepared."""
    room: Room | None = None
    named_by_types: bool = False
    """Whether it is a token that was given no name. No card has the name that it gets (CR 111.4)."""

    @property
    def mana_abilities(self) -> tuple[Activated, ...]:
        if self.land_mana and "Land" in self.words:
            return _land_mana(self.words & LAND_TYPES) + self.abilities.mana
        return self.abilities.mana

    @property
    def as_copied(self) -> Traits:
        """A back face or a melded permanent has its mana value from other faces. A copy has not (CR 202.3b, c)."""
        return self._replace(value=0) if self.value and self.mana_cost is None else self

    def having(self, written: Iterable[Ability]) -> Traits:
        """The same, with these abilities in place of its own."""
        abilities = _abilities(tuple(written))
        words = self.words - self.abilities.keywords | abilities.keywords
        gains_all_types = "changeling" in abilities.keywords and "changeling" not in self.words
        return self._replace(abilities=abilities, words=words | CREATURE_TYPES if gains_all_types else words)


_abilities = lru_cache(4096)(Abilities)


@cache
def _land_mana(types: frozenset[str]) -> tuple[Activated, ...]:
    makes = [color for kind, color in LAND_COLORS.items() if kind in types]
    ability = {"when": "mana", "cost": {"tap": True}, "do": [{"effect": "add_mana", "makes": makes}]}
    return Abilities([compile_ability(ability)]).mana if makes else ()


DOORS = ("left-door", "right-door")
"""The marks of a Room whose doors are unlocked."""


class Room:
    """The halves of a Room. On the battlefield it has only those that are unlocked (CR 709.5)."""

    def __init__(self, name: str, halves: tuple[Traits, ...]) -> None:
        self._name, self._halves = name, halves
        self._states: dict[tuple[str, ...], Traits] = {}

    def traits(self, marks: Mapping[str, int]) -> Traits:
        if (doors := tuple(door for door in DOORS if door in marks)) not in self._states:
            self._states[doors] = self._with_unlocked(doors)
        return self._states[doors]

    def changed(self, change: Callable[[Traits], Traits]) -> Room:
        """The Room of a copy that has exceptions, which hold whichever doors are unlocked."""
        room = Room(self._name, self._halves)
        for doors in ((), DOORS[:1], DOORS[1:], DOORS):
            room._states[doors] = change(self.traits(dict.fromkeys(doors, 1))._replace(room=None))._replace(room=room)
        return room

    def _with_unlocked(self, doors: tuple[str, ...]) -> Traits:
        """With no door unlocked it keeps its whole name, so that the players can tell what it is."""
        halves, written = dict(zip(DOORS, self._halves, strict=True)), list[Ability]()
        for door, half in halves.items():
            own = (replace(e, kind=door) if getattr(e, "kind", "") == "door" else e for e in half.abilities.written)  # type: ignore[call-arg]
            written += own if door in doors else [_unlocking(door, half, is_last=bool(doors))]
        unlocked = [halves[door] for door in doors]
        cost = sum((half.mana_cost or ManaCost() for half in unlocked), ManaCost())
        words = (self._halves[0].words - COLOR_WORDS).union(*(half.words for half in unlocked))
        name = unlocked[0].name if len(unlocked) == 1 else self._name
        manual = any(half.manual for half in unlocked)
        return Traits(name, words, cost if unlocked else None, cost.value, manual=manual, room=self).having(written)


def _unlocking(door: str, half: Traits, *, is_last: bool) -> Activated:
    marks = tuple(Mark(to=THIS, word=word) for word in (door, *["fully-unlocked"] * is_last))
    return Activated(when="special", sorcery=True, cost=Cost(mana=str(half.mana_cost)), do=marks)


@lru_cache(1024)
def form_of(face: Traits, option: CastOption | None) -> Traits | None:
    """The spell as bestow or prototype makes it. Any other option leaves it as it is."""
    if option and option.bestow:
        enchant = compile_ability({"when": "enchant", "targets": [{"types": ["Creature"]}]})
        aura = face._replace(words=face.words - CREATURE_TYPES - {"Creature"} | {"Aura"})
        return aura.having([*face.abilities.written, enchant])
    if option is None or option.power is None:
        return None
    cost = parse_cost(option.cost.mana or "")
    colors = {COLORS[kind] for pip in cost.pips for kind in pip.kinds if kind in COLORS}
    words = face.words - COLOR_WORDS - {"generic_cost"} | colors
    return face._replace(
        words=words, mana_cost=cost, value=cost.value, power=option.power, toughness=option.toughness or 0
    )


def face_down(labels: tuple[str, ...]) -> Traits:
    """A face-down spell or permanent (CR 708.2), by the labels of the way in which it came to be so."""
    return _face_down(has_ward="disguise" in labels or "cloak" in labels)


@cache
def _face_down(*, has_ward: bool) -> Traits:
    traits = Traits(NAMELESS, frozenset(("Creature", "permanent")), power=2, toughness=2)
    return traits.having([Static(when="always", keywords=(f"{WARD}2",))] * has_ward)


class Faces:
    def __init__(self, each: tuple[Traits, ...], whole: Traits, layout: str | None = None) -> None:
        self.each, self.layout = each, layout
        self.whole = whole
        """The card where no face is chosen: its front, or both halves of a split card (CR 709.4)."""
        self.playable = range(len(each) if layout in ("modal_dfc", "split", "adventure") else 1)
        self.works_elsewhere = any(face.abilities.works_elsewhere for face in each)
        self.works_in = frozenset().union(*(face.abilities.works_in for face in each))
        self.pumps_from_graveyard = DISCARD in self.works_in and whole.abilities.has_pumps
        self.is_slow = not any(map(_has_fast_use, each))
        self.least_mana = min(map(_least_mana, each))
        """From a hand and with no effect's help, it has no use at an instant's speed, and none for less mana."""
        has_other_use = len(each) > 1 or each[0].abilities.in_hand or each[0].abilities["alternative"]
        self.is_only_a_land = "Land" in whole.words and not has_other_use
        self.anyone_may = any(ability.anyone for face in each for ability in face.abilities.usable)
        selections = (things for face in each for ability in face.abilities.all for things in ability.find(Things))
        self.minds_graveyard_order = any(things.pick == "top" and things.zone == "discard" for things in selections)
        every = [ability for face in each for ability in face.abilities.all]
        self.usable_from = {ability.zone for ability in every}
        self.acts_from = {ability.zone for ability in every if isinstance(ability, Activated | CastOption)}
        """The zones other than the usual ones in which a player can do something with it."""
        self.acts_from_afar = bool(self.acts_from - {None, HAND, PLAY})
        self.has_splice = any(face.abilities["splice"] for face in each)
        self.follows_daytime = not whole.words.isdisjoint(("daybound", "nightbound"))

    @classmethod
    def of(cls, traits: Traits) -> Faces:
        return cls((traits,), traits)


def _has_fast_use(face: Traits) -> bool:
    options = (each for each in face.abilities["alternative"] if isinstance(each, CastOption))
    abilities = (each for each in face.abilities.in_hand if not each.sorcery and each.label != "suspend")
    return not face.words.isdisjoint(("Instant", "flash")) or any(each.flash for each in options) or any(abilities)


def _least_mana(face: Traits) -> int:
    abilities = face.abilities
    has_discount = abilities["discount"] or not face.words.isdisjoint(("convoke", "delve", "improvise", "Arcane"))
    if has_discount or any(cost.less for ability in abilities.all for cost in ability.find(Cost)):
        return 0
    others = (parse_cost(each.cost.mana or "") for each in (*abilities["alternative"], *abilities.in_hand))
    return min(each.fewest for each in (face.mana_cost or ManaCost(), *others))


@lru_cache(4096)
def faces_of(card: Card) -> Faces:
    """Each game has its own copy of a card's facts, and compiling them again would cost as much as many moves."""
    return _compiled_faces(pickle.dumps(card.record))


@lru_cache(4096)
def _compiled_faces(record: bytes) -> Faces:
    card = Card(pickle.loads(record), {})
    each = tuple(_face(card, record, number) for number, record in enumerate(card.faces or [card.record]))
    if card.layout == "prepare" and len(each) == 2:
        each = (each[0]._replace(prepare_spell=each[1]), each[1])
    if card.layout != "split":
        return Faces(each, each[0], card.layout)
    if "Room" in each[0].words and len(each) == len(DOORS):
        room = Room(card.name, each)
        each = tuple(half._replace(room=room) for half in each)
    cost = sum((face.mana_cost or ManaCost() for face in each), ManaCost())
    whole = Traits(card.name, frozenset().union(*(face.words for face in each)), cost, cost.value, room=each[0].room)
    abilities = [ability for face in each for ability in face.abilities.written]
    return Faces(each, whole.having(abilities)._replace(manual=bool(card.manual)), card.layout)


def _face(card: Card, record: Mapping[str, Any], number: int) -> Traits:
    written = list(map(compile_ability, record.get("abilities", ())))
    if "abilities" not in record and not card.faces:
        written += [
            Static(when="always", keywords=(each,)) for each in map(str.lower, card.keywords) if each in KEYWORDS
        ]
    types, cost = record.get("types", []), _mana_cost(card, record)
    words = {*record.get("supertypes", ()), *types, *record.get("subtypes", ()), *_colors(card, record, cost, number)}
    if not types or PERMANENT_TYPES.intersection(types):
        words.add("permanent")
    if cost and (cost.xs or not cost.pips):
        words.add("x_cost" if cost.xs else "generic_cost")
    # A star counts as 0 (CR 208.2a). A size that is left to the player stays unknown.
    sums = {key: str(n) if card.manual else _STAR.sub("", str(n)) for key, n in record.get("stats", {}).items()}
    stats = {key: int(n) for key, n in sums.items() if n.removeprefix("-").isdecimal()}
    is_back = number > 0 and card.layout not in ("modal_dfc", "split", "adventure", "prepare")
    value = int(card.cost or 0) if is_back else cost.value if cost else 0
    sizes = (stats.get(key, 0) for key in ("power", "toughness", "loyalty"))
    traits = Traits(record["name"], frozenset(words), cost, value, *sizes)  # type: ignore[arg-type]
    return traits.having(written)._replace(manual=bool(card.manual) and record.get("manual", "abilities" not in record))


def _mana_cost(card: Card, record: Mapping[str, Any]) -> ManaCost | None:
    """A card that has no mana cost cannot be cast for it. Where the cost is only unknown, the mana value stands in."""
    if "mana_cost" not in record:
        return None if "Land" in record.get("types", ()) else ManaCost(int(card.cost or 0))
    return parse_cost(record["mana_cost"], snow=bool(record.get("needs_snow"))) if record["mana_cost"] else None


def _colors(card: Card, record: Mapping[str, Any], cost: ManaCost | None, number: int) -> Iterable[str]:
    if "colors" in record:
        letters = record["colors"]
    elif cost and (number > 0 or card.layout in ("split", "modal_dfc", "adventure") or card.colors is None):
        letters = "".join(pip.kinds for pip in cost.pips)
    else:
        letters = () if number and "Land" in record.get("types", ()) else card.colors or ()
    return (COLORS[letter] for letter in letters if letter in COLORS)
