"""The game as its continuous effects make it: characteristics, the effects on the rules, and who watches for what."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar

from card_data.abilities.mtg.abilities import CastOption, Continuous, Effect, Triggered
from card_data.abilities.mtg.continuous import Forbid, Pump, Replace
from card_data.abilities.mtg.definitions import definitions
from card_data.abilities.mtg.flow import Watch
from card_data.abilities.mtg.nodes import compiled
from simulator.games.mtg.characteristics import FACE_DOWN, Traits, face_down, form_of, zone_of
from simulator.games.mtg.events import Event
from simulator.games.mtg.layers import Layers, elsewhere, is_active
from simulator.games.mtg.objects import COMMAND, STACK, Casting, Cause, Lasting, Ref, Seen, Status, plain_cause
from simulator.games.mtg.queries import about, fits, holds, matches
from simulator.games.mtg.state import State
from simulator.setup import Setup
from simulator.zones import PLAY

C = TypeVar("C", bound=Continuous)
_DAMAGEABLE = ("Creature", "Planeswalker", "Battle")
_EMBLEM = "emblem"
"""Stands for the zone of an emblem, whose abilities work as if it were on the battlefield."""
_Source = tuple[Any, ...]
"""All that an `Index` takes from one object: its abilities, zone, seat, ref and timestamp, and its kinds of counter."""


class Watcher(NamedTuple):
    """A triggered ability that works now, or the `delayed` effect that holds one."""

    ability: Triggered
    cause: Cause
    delayed: Lasting | None = None


class Index(NamedTuple):
    rules: dict[object, list[Lasting]]
    """The continuous effects that are not in the layers: by class, or by class and event."""
    watchers: dict[str, list[Watcher]]
    intercepted: set[str]
    """The names of the events that some effect may replace or forbid."""


class Board(State):
    def __init__(self, setup: Setup) -> None:
        self._layers: Layers | None = None
        self._index: Index | None = None
        self._is_frozen = self._is_stale = False
        super().__init__(setup)

    @abstractmethod
    def propose(self, *batches: Iterable[Event]) -> None:
        """Schedule events: each batch is replaced, then committed all at once, and then triggers abilities."""

    @abstractmethod
    def deal_at_once(self, blows: tuple[Event, ...]) -> None:
        """Propose a batch that has damage in it, over which a shield may have to be divided."""

    @abstractmethod
    def commit(self, events: Sequence[Event]) -> None:
        """Make events happen now, with no chance to replace them."""

    @abstractmethod
    def announce(self, events: Sequence[Event]) -> None:
        """Note events that have happened already, and trigger abilities."""

    def changed(self) -> None:
        self.memo, self.settled = {}, False
        if self._is_frozen:
            self._is_stale = True
        else:
            self._layers = self._index = None

    def touched(self) -> None:
        if self._layers and self._layers.is_sensitive:
            self.changed()
        else:
            self.memo, self.settled = {}, False

    def time_passed(self) -> None:
        if "timely" in self.memo or (self._layers and self._layers.is_timely):
            self.touched()

    def at_once(self) -> _Freeze:
        """Characteristics stay as they are until the block ends, so its changes do not see one another."""
        self.index()
        return _Freeze(self)

    def layers(self) -> Layers:
        if self._layers is None:
            pretended, self.pretended = self.pretended, None
            self._layers = layers = Layers(self)
            layers.apply(self)
            self.memo, self.pretended = {}, pretended
        return self._layers

    def characteristics(self, card: int) -> Traits:
        layers = self._layers or self.layers()
        if card in self.pieces:
            return layers.traits.get(card) or self.printed(card)
        traits = self.printed(card)
        is_reached = layers.elsewhere and layers.may_reach(card)
        if not (is_reached or traits.abilities.sizes or "x_cost" in traits.words):
            return traits
        if (key := ("traits", card)) not in self.memo:
            self.memo[key] = traits  # A size may count cards that include this one.
            self.memo[key] = elsewhere(self, card, traits, self.zone_of(card), layers.elsewhere)
        known: Traits = self.memo[key]
        return known

    def words(self, card: int) -> frozenset[str]:
        if self._layers and card in self.pieces and (traits := self._layers.traits.get(card)):
            return traits.words
        return self.characteristics(card).words

    def words_in_library(self, cards: list[int]) -> list[frozenset[str]]:
        if self.layers().elsewhere:
            return super().words_in_library(cards)
        return [self.faces[card].whole.words for card in cards]

    def permanents(self, seat: int, word: str) -> list[int]:
        if self._is_frozen:  # Some permanents may be newer than the layers.
            return super().permanents(seat, word)
        traits = (self._layers or self.layers()).traits
        return [card for card in self.pile(seat, PLAY) if word in traits[card].words]

    def have_entered(self, cards: list[int]) -> None:
        """Let the permanents that were on their way in be seen."""
        self.entering.difference_update(cards)
        if self._layers and not (self._layers.has_effects or self._is_frozen):
            self.memo, self.settled, self._index = {}, False, None
        else:
            self.changed()

    def as_spell(self, card: int, face: int, seat: int, x: int = 0, option: CastOption | None = None) -> Seen:
        """The card as it would be on the stack."""
        status = Status(face=face, cast=Casting(self.zone_of(card), x, option=option))
        if face == FACE_DOWN or option:
            status.copy = (
                form_of(self.faces[card].each[face], option) if option and face != FACE_DOWN else face_down(())
            )
        seen, effects = Seen(seat, STACK, status.copy or self.faces[card].each[face], status), self.layers().elsewhere
        if not (self.layers().may_reach(card) or x or seen.traits.abilities.sizes):
            return seen
        with self.pretending(self.refs[card], seen):
            return seen._replace(traits=elsewhere(self, card, seen.traits, STACK, effects))

    def index(self) -> Index:
        if self._index is None:
            sources: list[_Source] = []
            layers = self.layers()
            for card in self.battlefield():
                abilities, status = layers.traits[card].abilities, self.pieces[card]
                if abilities.works_in or status.counters:
                    sources.append(
                        (abilities, PLAY, self.places[card][0], self.refs[card], status.stamp, *status.counters)
                    )
            for card, traits in layers.sources_elsewhere:
                seat, zone = self.places[card]
                zone = _EMBLEM if zone == COMMAND and card in self.tokens else zone
                sources.append((traits.abilities, zone, seat, self.refs[card], self.status(card).stamp))
            index = _index_of(tuple(sources))
            # It is a new object in either case, since that is how `triggers` tells that the game has changed.
            self._index = _with_lasting(index, self.lasting) if self.lasting else Index(*index)
        return self._index

    def rules(self, kind: type[C], event: str | None = None) -> list[tuple[C, Lasting]]:
        """The effects of one class that apply now. Replacements and prohibitions are asked for by their event."""
        applying = []
        for each in (self._index or self.index()).rules.get((kind, event) if event else kind, ()):
            if self._applies(each) and isinstance(each.effect, kind):
                applying.append((each.effect, each))
        return applying

    def has_rules(self, key: object) -> bool:
        return key in (self._index or self.index()).rules

    def _applies(self, lasting: Lasting) -> bool:
        is_used_up = lasting.ability and 0 < lasting.effect.uses <= self.uses.get(lasting.key, 0)
        return not is_used_up and is_active(self, lasting)

    def forbids(self, event: Event, ignoring: str | None = None) -> Lasting | None:
        """The prohibition, if any, that stops this event or action (CR 101.2). `ignoring` is an ability's label."""
        for name in event.names if (self._index or self.index()).intercepted else ():
            for effect, lasting in self.rules(Forbid, name):
                if ignoring and lasting.ability and lasting.ability.label == ignoring:
                    continue
                cause = lasting.cause
                if name == "cast" and event.thing == cause.source:  # A spell's "you" is its caster (CR 109.5).
                    cause = cause._replace(seat=event.seat)
                if matches(self, event, effect, name, cause) and holds(
                    self, effect.if_, about(event, effect, name, cause)
                ):
                    return lasting
        return None

    def is_protected(self, card: int, source: Ref) -> bool:
        qualities = (each for each in self.characteristics(card).abilities["protection"])
        return any(not each.subject or fits(self, source, each.subject, self.cause(card)) for each in qualities)

    def repels(self, host: Ref, attachment: Ref) -> bool:
        """Whether protection keeps an Aura or an Equipment from being put on a permanent or a player (CR 702.16c)."""
        if host.is_player:
            return self.forbids(Event("attached", self.holder(attachment.thing), attachment, host)) is not None
        return self.in_play(host) and self.is_protected(host.thing, attachment)

    def can_be_damaged(self, ref: Ref) -> bool:
        """CR 120.1a."""
        return ref.is_player or (self.in_play(ref) and not self.words(ref.thing).isdisjoint(_DAMAGEABLE))

    def start_effect(self, lasting: Lasting) -> None:
        self.lasting.append(lasting)
        self.changed()

    def end_effects(self, ending: Iterable[Lasting]) -> None:
        if keys := {each.key for each in ending}:
            self.lasting = [each for each in self.lasting if each.key not in keys]
            self.changed()

    def spend(self, lasting: Lasting, amount: int = 1) -> None:
        """Use up some of an effect's `uses` or `shield`."""
        if lasting.ability:
            self.use(lasting.key)
            self.touched()
        elif lasting.left:
            spent = (
                each._replace(left=each.left - amount) if each.key == lasting.key else each for each in self.lasting
            )
            self.lasting = [each for each in spent if each.left > 0 or each.key != lasting.key]
            self.changed()


class _Freeze:
    """The `with` block of `Board.at_once`. As a class it is quicker than `contextmanager`."""

    def __init__(self, board: Board) -> None:
        self._board, self._was_frozen = board, board._is_frozen

    def __enter__(self) -> None:
        self._board._is_frozen = True

    def __exit__(self, *_: object) -> None:
        board = self._board
        board._is_frozen = self._was_frozen
        if board._is_stale and not self._was_frozen:
            board._is_stale = False
            board.changed()


@lru_cache(256)
def _index_of(sources: tuple[_Source, ...]) -> Index:
    """Most changes leave the abilities in a game as they were, so an index is found more often than it is made."""
    index = Index({}, {}, set())
    for abilities, zone, seat, ref, stamp, *counters in sources:
        cause = plain_cause(seat, ref)
        for ability, effect in abilities.statics:
            if zone_of(ability) in (("any", COMMAND, PLAY) if zone == _EMBLEM else ("any", zone)):
                _list(index, Lasting(effect, cause, stamp, ability))
        for trigger in abilities.triggers:
            if zone_of(trigger) in ("any", PLAY if zone == _EMBLEM else zone):
                index.watchers.setdefault(trigger.when, []).append(Watcher(trigger, cause))
        for effect in (each for kind in counters for each in _rules_of_counter(kind)):
            _list(index, Lasting(effect, cause, stamp))
    return index


def _with_lasting(index: Index, lasting: list[Lasting]) -> Index:
    """A new index, which also has the effects that resolved spells and abilities left behind."""
    more = Index({}, {}, set())
    for each in lasting:
        _list(more, each)
    return Index(
        index.rules | {key: index.rules.get(key, []) + each for key, each in more.rules.items()},
        index.watchers | {key: index.watchers.get(key, []) + each for key, each in more.watchers.items()},
        index.intercepted | more.intercepted,
    )


def _list(index: Index, lasting: Lasting) -> None:
    effect = lasting.effect
    if isinstance(effect, Watch) and isinstance(effect.trigger, Triggered):
        index.watchers.setdefault(effect.trigger.when, []).append(Watcher(effect.trigger, lasting.cause, lasting))
    elif isinstance(effect, Replace | Forbid):
        index.rules.setdefault((type(effect), effect.event), []).append(lasting)
        index.intercepted.add(effect.event)
    elif not isinstance(effect, Pump) or effect.control:
        index.rules.setdefault(type(effect), []).append(lasting)


@cache
def _compiled_rules(kind: str) -> list[Continuous]:
    return [each for data in definitions("counters")[kind] if isinstance(each := compiled(Effect, data), Continuous)]


def _rules_of_counter(kind: str) -> list[Continuous]:
    return _compiled_rules(kind) if kind in definitions("counters") else []
