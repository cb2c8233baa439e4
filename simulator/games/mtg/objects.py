"""The small values that a game is made of: references, the status of a card, and what a spell or ability knows."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple

from card_data.abilities.mtg.abilities import Ability, CastOption, Continuous, Mode
from card_data.abilities.mtg.effects import AddMana
from simulator.games.mtg.characteristics import Traits
from simulator.zones import Piece

EXILE, STACK, COMMAND, SIDEBOARD = "exile", "stack", "command", "sideboard"
PHASED_OUT = "phased_out"
ABILITIES = "abilities"
"""Stands for the zone of an ability on the stack, which is no card."""
SPELL, ACTIVATED, TRIGGERED, IMMEDIATE = "spell", "activated", "triggered", "immediate"
"""The kinds of `Item`. Mana abilities and special actions are immediate: they never go on the stack."""
FIRST_ABILITY = 1_000_000
UPKEEP_SKIPPED = -2
LETHAL_POISON = 10
LOST_CONTROL = "lost control"
"""Among the `numbers` of an ability: its source changed hands while it waited to resolve."""
CHOSE_TO_GO_ON = "chose to go on"
"""Among the `uses` of a turn: a player has accepted a "may" since the game last looked for an endless loop."""
NOTHING: Mapping[Any, Any] = MappingProxyType({})


class Ref(NamedTuple):
    """A card, a player, or an ability on the stack.

    A card is a new object in each zone (CR 400.7), so a reference holds only until the card moves again. `thing` is
    a card's number, a negative number for a player, or from `FIRST_ABILITY` up for an ability.
    """

    thing: int
    moves: int = 0

    @property
    def is_player(self) -> bool:
        return self.thing < 0

    @property
    def is_card(self) -> bool:
        return 0 <= self.thing < FIRST_ABILITY

    @property
    def seat(self) -> int:
        """Of a player."""
        return -1 - self.thing


PLAYERS = (Ref(-1), Ref(-2))
Refs = tuple[Ref, ...]


class CardName(str):
    """A word that was chosen as a card's name, which may also be the name of a type, as Desert is."""


class UnfitName(CardName):
    """A name that was not allowed, so that nothing has it. To refuse it would have told of a hidden card."""


class Casting(NamedTuple):
    """How a spell was cast. The permanent that it becomes remembers this."""

    origin: str | None = None
    """The zone that it was cast from. A copy has none."""
    x: int = 0
    labels: tuple[str, ...] = ()
    """One for each time that a labelled cost was paid."""
    spent: str = ""
    paid: Refs = ()
    afterwards: str | None = None
    """Where it goes instead of anywhere else, as with flashback."""
    uncounterable: bool = False
    option: CastOption | None = None
    instead_of_graveyard: str | None = None
    taken_from: int | None = None
    """Who cast it, if it changed hands on the stack."""


@dataclass
class Status(Piece):
    """What is true of a card until it changes zones. Games share these, so change one only through `State.edit`."""

    face: int = 0
    stamp: int = 0
    turn: int = -1
    """The `State.turns` at which it came to its zone."""
    controller: int = 0
    """Who controls a permanent unless an effect says otherwise."""
    summoning_sick: bool = True
    origin: str | None = None
    """The zone from which a permanent entered."""
    first_turn: int = -1
    """The `State.turns` of its controller's first upkeep with it, or `UPKEEP_SKIPPED` while that is put off."""
    copy: Traits | None = None
    """What it entered as a copy of, or the form in which it was cast."""
    cast: Casting = Casting()  # noqa: RUF009
    item: Item | None = None
    """A spell as it was put on the stack, so that it can be copied after it has gone."""
    named: str | None = None
    marks: Mapping[str, int] = field(default_factory=dict)
    counter_stamps: Mapping[str, int] = field(default_factory=dict)
    """The latest timestamp in the game when each kind of keyword counter was last put on it (CR 613.7c)."""
    attached_to: Ref | None = None
    last_attachments: Refs = ()
    """What was attached to it as it left the battlefield. Only last known information has these."""
    attacking: Ref | None = None
    blocking: Ref | None = None
    blocked: bool = False
    exiled_by: Ref | None = None
    exiling_ability: Ability | None = None
    """Which of that object's abilities did it. None for a delayed trigger or a replacement."""
    melded_with: Ref | None = None
    """The other card of a melded permanent. It waits in exile, and goes wherever this one goes."""
    holding: Refs = ()
    """The cards that stay in exile until it leaves."""
    shields: int = 0
    no_regeneration: bool = False
    deathtouched: bool = False

    @property
    def is_bestowed(self) -> bool:
        return bool(self.copy and self.cast.option and self.cast.option.bestow and "Aura" in self.copy.words)

    def leave_combat(self) -> None:
        """CR 506.4."""
        self.attacking, self.blocking, self.blocked = None, None, False

    def clone(self) -> Status:
        status = object.__new__(Status)
        status.__dict__ = self.__dict__.copy()
        return status


class Seen(NamedTuple):
    """An object as it is now or, once it has left, as it last was (CR 608.2h)."""

    seat: int
    zone: str | None
    traits: Traits
    status: Status


class Cause(NamedTuple):
    """All that an ability knows while it is announced or resolves. `selectors.Things` explains the names."""

    seat: int
    source: Ref
    caster: int | None = None
    """The controller, where `seat` is another player who carries out one effect."""
    ability: Ability | None = None
    targets: tuple[Refs, ...] = ()
    shares: Mapping[Ref, int] = NOTHING
    that: Refs = ()
    other: Refs = ()
    that_player: int | None = None
    that_much: int = 0
    affected: Refs = ()
    looked_at: Refs = ()
    each: Refs = ()
    paid: Refs = ()
    saved: Mapping[str, Refs] = NOTHING
    numbers: Mapping[str, int] = NOTHING
    saving: str = ""
    """The `as` of the effect that is being carried out."""
    done: int = 0
    x: int | None = None
    labels: tuple[str, ...] = ()
    named: str | None = None
    moved: Mapping[Ref, Ref] = NOTHING
    """An ability can find a card in the zone to which it moved it (CR 400.7j)."""
    replacing: tuple[object, ...] = ()
    """The replacements that led to these effects, and so do not apply to their events (CR 614.5)."""
    for_mana: bool = False
    """The source was tapped for this mana ability."""

    @property
    def card(self) -> int:
        return self.source.thing

    def knowing(self, **changes: Any) -> Cause:
        """The same as `_replace`, which is slow with so many fields, since it looks for each among the changes."""
        values = list(self)
        for name, value in changes.items():
            values[_PLACES_IN_CAUSE[name]] = value
        return tuple.__new__(Cause, values)

    def trail(self, ref: Ref) -> Iterator[Ref]:
        """The object, and each that it became by this ability's moves."""
        yield ref
        while ref in self.moved:
            yield (ref := self.moved[ref])

    def follow(self, ref: Ref) -> Ref:
        while ref in self.moved:
            ref = self.moved[ref]
        return ref


_PLACES_IN_CAUSE = {name: place for place, name in enumerate(Cause._fields)}


@lru_cache(8192)
def plain_cause(seat: int, source: Ref) -> Cause:
    """A cause has so many fields that finding one is quicker than making it."""
    return Cause(seat, source)


class Part(NamedTuple):
    """A chosen mode, with a tuple of targets for each of its `targets`."""

    mode: Mode
    targets: tuple[Refs, ...] = ()
    shares: Mapping[Ref, int] = NOTHING


class Item(NamedTuple):
    """A spell or an ability on its way to resolving."""

    kind: str
    ability: Ability
    cause: Cause
    parts: tuple[Part, ...] = ()
    ref: Ref = Ref(FIRST_ABILITY)
    name: str = ""
    """These two are given as it goes on the stack. Its card may go out of sight afterwards."""

    @property
    def targets(self) -> list[Ref]:
        return [ref for part in self.parts for refs in part.targets for ref in refs]


class Lasting(NamedTuple):
    """A continuous effect: that of a static `ability`, or else one that a resolved spell or ability left behind."""

    effect: Continuous
    cause: Cause
    stamp: int
    ability: Ability | None = None
    refs: Refs | None = None
    """The objects that it was fixed on as it resolved (CR 611.2c)."""
    copied: Traits | None = None
    left: int = 0
    """What remains of its `uses` or its `shield`."""
    turn: int = 0
    """How many turns its controller had begun when it started."""

    @property
    def key(self) -> tuple[Any, ...]:
        return self.effect, self.cause.source, self.stamp


class Floating(NamedTuple):
    """One mana in a pool, with the effect that made it if that says more about it."""

    kind: str
    made_by: tuple[AddMana, Cause] | None = None
    snow: bool = False
