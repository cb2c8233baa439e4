"""Events as values. One is proposed, may be replaced or forbidden, and is then committed and remembered."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from card_data.abilities.mtg.abilities import Effect
from simulator.games.mtg.characteristics import Faces, Traits
from simulator.games.mtg.objects import Cause, Lasting, Ref, Seen
from simulator.zones import DISCARD, PLAY

_MOVE_TAGS = ("destroyed", "sacrificed", "discarded", "milled", "drawn", "countered")


@dataclass(eq=False)
class Event:
    """Something that happens to a `thing` or to the player at `seat`. Never change one: change a `clone`."""

    name: str
    seat: int
    thing: Ref | None = None
    other: Ref | None = None
    amount: int = 0
    kind: str = ""
    tags: tuple[str, ...] = ()
    origin: str | None = None
    zone: str | None = None
    applied: tuple[object, ...] = ()
    """The replacements that have had their one chance at it (CR 614.5)."""
    snapshot: tuple[Ref, Seen] | None = None
    """What entered, attacked, was cast or dealt the damage, as it was then. The history is judged by this."""

    def clone(self) -> Self:
        event = object.__new__(type(self))
        event.__dict__ = self.__dict__.copy()
        return event

    def with_snapshot(self, ref: Ref, seen: Seen) -> Self:
        event = self.clone()
        event.snapshot = ref, seen
        return event

    @property
    def names(self) -> tuple[str, ...]:
        """Each name under which an ability can see it."""
        return (self.name,)

    def parties(self, name: str, looking_back: bool) -> tuple[Ref | None, Ref | None]:
        """The `subject` and the `by` of a pattern with this name."""
        return self.thing, self.other


@dataclass(eq=False)
class Damage(Event):
    """`other` deals damage to `thing`."""

    lifelink: int = 0
    """What a damaged player gains by lifelink at the same moment, where a floor on their life makes that matter."""

    @property
    def names(self) -> tuple[str, ...]:
        hits_player = "combat" in self.tags and self.thing is not None and self.thing.is_player
        return ("damaged", "deals_damage", "hits_player") if hits_player else ("damaged", "deals_damage")

    def parties(self, name: str, looking_back: bool) -> tuple[Ref | None, Ref | None]:
        return (self.thing, self.other) if name == "damaged" else (self.other, self.thing)


@dataclass(eq=False)
class Arriving(Event):
    """The details of how an object arrives in a zone."""

    face: int = 0
    tapped: bool = False
    attacking: bool = False
    entering: tuple[Effect, ...] = ()
    cause: Cause | None = None


@dataclass(eq=False)
class MoveZone(Arriving):
    """`thing` moves from `origin` to `zone`. `seat` controls it there if that is the battlefield, or else held it."""

    place: str = ""
    """In a library: `deck_top`, `deck_bottom` or `deck_shuffled`. `amount` is how many cards stay above it."""
    held_by: Ref | None = None
    """The card returns when this permanent leaves."""
    host: Ref | None = None
    """What an Aura spell enters attached to."""
    melds: tuple[Traits, Ref] | None = None
    """The melded permanent that it enters as, and the other card of the pair."""
    departed_rules: tuple[Lasting, ...] = ()
    """The effects on entering permanents whose own cards moved in the same event. They still apply (CR 614.4)."""
    now: Ref | None = None
    """The new object, once the move has been made."""

    @property
    def names(self) -> tuple[str, ...]:
        return _names_of_move(self.tags, self.origin, self.zone)

    def parties(self, name: str, looking_back: bool) -> tuple[Ref | None, Ref | None]:
        return self.thing if looking_back else self.now or self.thing, self.other


@lru_cache(1024)
def _names_of_move(tags: tuple[str, ...], origin: str | None, zone: str | None) -> tuple[str, ...]:
    names = ("moves", *(tag for tag in tags if tag in _MOVE_TAGS))
    if origin == PLAY:
        return (*names, "leaves", "dies") if zone == DISCARD else (*names, "leaves")
    return (*names, "enters") if zone == PLAY else names


@dataclass(eq=False)
class CreateTokens(Arriving):
    faces: Faces | None = None
