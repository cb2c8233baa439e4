"""The layers (CR 613): how continuous effects make the characteristics of permanents, and of cards elsewhere."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter

from card_data.abilities.mtg.abilities import Ability, Keyword, Static
from card_data.abilities.mtg.continuous import Pump
from card_data.abilities.mtg.selectors import Amount, Counted, Things
from card_data.abilities.mtg.words import KEYWORD_COUNTERS, PROTECTION
from card_data.magic_types import CARD_TYPES, CREATURE_TYPES, OTHER_SUBTYPES, PERMANENT_TYPES
from simulator.games.mtg.characteristics import (
    COLOR_WORDS,
    FACE_DOWN,
    LAND_TYPES,
    Traits,
    defines_size,
    keyword_meaning,
    zone_of,
)
from simulator.games.mtg.filter_words import STATES, TIMELY_STATES
from simulator.games.mtg.objects import COMMAND, PLAYERS, STACK, Cause, Lasting
from simulator.games.mtg.queries import FOUND, amount_of, fits, holds, named_by, select
from simulator.games.mtg.state import State
from simulator.zones import PLAY

COPY, TYPE, COLOR, ABILITY, DEFINED_SIZE, SET_SIZE, SIZE, SWITCH = range(8)
"""Control, layer 2, moves a card between piles: see `control`."""

_ALL_LAND_TYPES = LAND_TYPES | {"Cave", "Desert", "Gate", "Lair", "Locus", "Mine", "Planet", "Power-Plant", "Sphere"}
_ALL_LAND_TYPES |= {"Tower", "Town", "Urza's"}
_STAT_COUNTER = re.compile(r"([+-]\d\d?)/([+-]\d\d?)")
RULE_WORDS = {"cannot_attack", "cannot_block", "cannot_activate", "cannot_untap", "unblockable", "must_attack"}
RULE_WORDS |= {"blocks_only_flyers", "ignores_defender", "no_combat_damage"}
_counters_of = attrgetter("counters")
_IMPOSED = "imposed"
_MOST_COMPARED = 8  # Past this many different effects in one layer, timestamps alone order them.

Change = Callable[[State, Traits, Pump, Cause], Traits]


def statics(board: State, card: int, traits: Traits) -> Iterator[Lasting]:
    """The continuous effects of a card's static abilities that work where it is."""
    zone, cause, stamp = board.zone_of(card), board.cause(card), board.status(card).stamp
    zones = ("any", zone, PLAY) if zone == COMMAND and card in board.tokens else ("any", zone)
    for ability, effect in traits.abilities.statics:
        if zone_of(ability) in zones:
            yield Lasting(effect, cause, stamp, ability)


def _sources_elsewhere(board: State) -> list[int]:
    """The emblems, and the cards outside the battlefield whose abilities may work there."""
    found = [card for card in board.piles[0, COMMAND] + board.piles[1, COMMAND] if card in board.tokens]
    for card in board.watchful:
        if card in board.places and card not in board.pieces:
            zone, works_in = board.places[card][1], board.faces[card].works_in
            if zone in works_in or "any" in works_in or zone in (STACK, COMMAND):
                found.append(card)
    return found


def is_active(board: State, lasting: Lasting) -> bool:
    ability, cause = lasting.ability, lasting.cause
    if ability:
        return not (ability.if_ or ability.while_) or holds(board, ability.while_ + ability.if_, cause)
    if lasting.effect.until == "this_leaves" and not board.in_play(cause.follow(cause.source)):
        return False
    return not lasting.effect.while_ or holds(board, lasting.effect.while_, cause)


class Layers:
    """One working-out of the battlefield. While it runs, questions about a permanent see the layers so far."""

    def __init__(self, board: State) -> None:
        self.traits = board.printed_permanents()
        self.sources_elsewhere = [(card, board.printed(card)) for card in _sources_elsewhere(board)]
        self.elsewhere: list[Lasting] = []
        """The effects that may reach cards outside the battlefield."""
        self._reached: set[int] | None = set()
        """The cards that those effects name. None if one of them describes its cards, and so may reach any."""
        self.has_effects = False
        self.is_timely = False
        """Whether some effect may depend on the step, the history or a number that the game keeps."""
        self.is_sensitive = False
        """Whether some effect depends on more than the permanents' own characteristics and counters."""
        self._started: dict[tuple[object, ...], list[int]] = {}
        self._crowds: dict[tuple[object, ...], set[int]] = {}
        """For an effect that stands for many copies of itself, the permanents that they come from."""

    def apply(self, board: State) -> None:
        resolved = [each for each in board.lasting if isinstance(each.effect, Pump)]
        if not (resolved or self._with_pumps()):
            if any(map(_counters_of, board.pieces.values())):
                self._count_counters(board, ABILITY)
                self._count_counters(board, SIZE)
            return
        self.has_effects = True
        for each in resolved:
            if (copied := each.copied) and is_active(board, each):
                for card in self._reach(board, each):
                    if (status := board.pieces[card]).face != FACE_DOWN:  # CR 708.10, 709.5
                        self.traits[card] = copied.room.traits(status.marks) if copied.room else copied
        borrowers = [card for card, traits in self.traits.items() if traits.abilities.borrows_text]
        for card in borrowers:
            self._borrow_text(board, card)
        effects = self._gather(board, resolved)
        used = {layer for each in effects for layer in _layers(each)}
        for layer in range(TYPE, SWITCH + 1) if effects else (ABILITY, SIZE):
            if layer == DEFINED_SIZE:
                board.memo = {}  # What was counted so far was counted before the types and abilities were final.
            elif layer == ABILITY and (TYPE in used or COLOR in used):
                self._settle_types(board, effects)
            due = [each for each in effects if layer in _layers(each)] if layer in used else []
            if layer == ABILITY and any(map(_removes_abilities, due)):
                due = sorted([*due, *_keyword_counters(board)], key=lambda each: each.stamp)
            elif layer in (ABILITY, SIZE):
                self._count_counters(board, layer)
            if due:
                self._apply_layer(board, layer, due)
            if layer == ABILITY and any(_pump(each).abilities for each in effects):
                effects = self._with_gained(effects, self._granted(board, effects, resolved))
                used = {layer for each in effects for layer in _layers(each)}
        self.elsewhere = [each for each in effects if _reaches_elsewhere(board, each) and not self._is_lost(each)]
        self._reached = _named_cards(self.elsewhere)
        self.is_sensitive = any(_is_sensitive(each.effect, each.ability) for each in [*effects, *resolved])
        self.is_sensitive |= bool(borrowers)
        self.is_timely = self.is_sensitive and (
            bool(borrowers) or any(_is_timely(each.effect, each.ability) for each in [*effects, *resolved])
        )
        del self._started, self._crowds

    def _settle_types(self, board: State, effects: list[Lasting]) -> None:
        """Drop the creature types that a noncreature was given (CR 205.3d), and let later layers see other zones."""
        for card in {card for cards in self._started.values() for card in cards}:
            if (traits := self.traits[card]).words.isdisjoint(("Creature", "Kindred", "Tribal")):
                given = (traits.words & CREATURE_TYPES) - board.printed(card).words
                self.traits[card] = traits._replace(words=traits.words - given)
        typing = (each for each in effects if TYPE in _layers(each) or COLOR in _layers(each))
        self.elsewhere = [each for each in typing if _reaches_elsewhere(board, each) and not self._is_lost(each)]
        if self.elsewhere:
            self._reached, board.memo = _named_cards(self.elsewhere), {}

    def _is_lost(self, lasting: Lasting) -> bool:
        """Whether its permanent has lost the ability, and it had not begun in an earlier layer (CR 613.6)."""
        source = self.traits.get(lasting.cause.card)
        if not (lasting.ability and source) or lasting.ability in source.abilities.all:
            return False
        return not (lasting.key in self._started and {TYPE, COLOR}.intersection(_layers(lasting)))

    def _with_pumps(self) -> list[tuple[int, Traits]]:
        return [each for each in (*self.traits.items(), *self.sources_elsewhere) if each[1].abilities.has_pumps]

    def may_reach(self, card: int) -> bool:
        """Whether some effect may change this card, which is outside the battlefield."""
        return self._reached is None or card in self._reached

    def _borrow_text(self, board: State, card: int) -> None:
        """Layer 3: the permanent has the full text of another card (CR 612.6)."""
        for each in statics(board, card, self.traits[card]):
            if isinstance(pump := each.effect, Pump) and pump.copy_of and is_active(board, each):
                for model in select(board, pump.copy_of, each.cause):
                    self.traits[card] = with_exceptions(board, board.printed(model.thing), pump, each.cause)

    def _gather(self, board: State, resolved: list[Lasting]) -> list[Lasting]:
        own = [
            each for source in self._with_pumps() for each in statics(board, *source) if isinstance(each.effect, Pump)
        ]
        own = self._merged(board, own) if len(own) > _MOST_COMPARED else own
        return sorted([*own, *(each for each in resolved if not each.copied)], key=lambda each: each.stamp)

    def _merged(self, board: State, effects: list[Lasting]) -> list[Lasting]:
        """Many copies of one player's lord or anthem are applied as one, at the latest one's timestamp."""
        groups: dict[object, list[Lasting]] = {}
        for each in effects:
            is_like_its_copies = each.cause.card in self.traits and _is_impersonal(each.effect, each.ability)
            can_merge = is_like_its_copies and each.cause.card not in board.entering
            groups.setdefault((each.effect, each.cause.seat) if can_merge else each.key, []).append(each)
        merged = []
        for group in groups.values():
            if len(group) > _MOST_COMPARED:
                last = max(group, key=lambda each: each.stamp)
                merged.append(last._replace(cause=Cause(last.cause.seat, PLAYERS[0])))
                self._crowds.setdefault(merged[-1].key, {each.cause.card for each in group})
            else:
                merged += group
        return merged

    def _granted(self, board: State, effects: list[Lasting], resolved: list[Lasting]) -> list[Lasting]:
        """Static abilities that were gained in layer 6 take effect from there on."""
        known = {each.key for each in effects}
        gained = [each for each in self._gather(board, resolved) if each.key not in known]
        for layer in (TYPE, COLOR, ABILITY):
            for_layer = [each for each in gained if layer in _layers(each)]
            if layer == ABILITY and any(map(_removes_abilities, effects)):
                self._apply_before_removals(board, for_layer, effects)
            else:
                self._apply_layer(board, layer, for_layer)
        return gained

    def _with_gained(self, effects: list[Lasting], gained: list[Lasting]) -> list[Lasting]:
        """A gained ability defines no size (CR 604.3a). It sets one, as of the effect that gave it (CR 613.7a)."""
        others = []
        for lasting in gained:
            if DEFINED_SIZE not in _layers(lasting):
                others.append(lasting)
                continue
            givers = (each for each in effects if lasting.ability in _pump(each).abilities)
            stamps = (each.stamp for each in givers if lasting.cause.card in self._started.get(each.key, ()))
            setting = Lasting(
                lasting.effect, lasting.cause, max([lasting.stamp, *stamps]), refs=(lasting.cause.source,)
            )
            effects = sorted([*effects, setting], key=lambda each: each.stamp)
        return effects + others

    def _apply_before_removals(self, board: State, gained: list[Lasting], effects: list[Lasting]) -> None:
        """A gained ability is applied last, but gives nothing that an effect later than it removes (CR 613.7a)."""
        for lasting in gained:
            if (cards := self._affected(board, lasting)) is None:
                continue
            self._started[lasting.key], pump = cards, _pump(lasting)
            stamp = max([lasting.stamp, *(each.stamp for each in effects if lasting.ability in _pump(each).abilities)])
            for card in cards:
                later = [_pump(e) for e in effects if e.stamp > stamp and card in self._started.get(e.key, ())]
                lost = {word for each in later for word in each.lose_keywords}.intersection(pump.keywords)
                kept = replace(pump, keywords=tuple(w for w in pump.keywords if w not in lost)) if lost else pump
                if not any(each.lose_abilities for each in later):
                    self._change(board, ABILITY, lasting._replace(effect=kept), [card])

    def _apply_layer(self, board: State, layer: int, effects: list[Lasting]) -> None:
        # What a card elsewhere does to itself must not affect the order here, since that card may be hidden.
        effects = [each for each in effects if each.cause.card in self.traits or not _is_on_its_source(each)]
        is_ordered = layer not in (TYPE, ABILITY) or len(effects) > 4 * _MOST_COMPARED
        for lasting in effects if is_ordered else self._by_dependency(board, layer, effects):
            if (cards := self._affected(board, lasting)) is not None:
                self._started[lasting.key] = cards
                self._change(board, layer, lasting, cards)

    def _by_dependency(self, board: State, layer: int, effects: list[Lasting]) -> Iterator[Lasting]:
        while effects:
            lasting = self._independent(board, layer, effects)
            copies = [each for each in effects if each.effect is lasting.effect]
            for each in copies if len(copies) > 2 else [lasting]:
                effects.remove(each)
                yield each

    def _independent(self, board: State, layer: int, effects: list[Lasting]) -> Lasting:
        """The earliest effect that depends on no other (CR 613.8). In a loop of dependencies, the earliest of all."""
        if len(effects) == 1 or not effects[0].ability:
            return effects[0]
        kinds = list({each.effect: each for each in reversed(effects)}.values())
        if len(kinds) > _MOST_COMPARED:
            return effects[0]
        kinds.sort(key=effects.index)
        free = (each for each in kinds if not any(self._depends(board, layer, each, other) for other in kinds))
        return next(free, effects[0])

    def _depends(self, board: State, layer: int, lasting: Lasting, other: Lasting) -> bool:
        """Whether applying `other` would change if `lasting` exists, or what it applies to."""
        if other is lasting or not lasting.ability or lasting.key in self._started:
            return False
        if layer == ABILITY and not (_removes_abilities(other) or _asks_for_keywords(_pump(lasting), lasting.ability)):
            return False
        before, traits = self._affected(board, lasting), self.traits.copy()
        self._change(board, layer, other, self._affected(board, other) or [])
        after = self._affected(board, lasting)
        self.traits.update(traits)
        return before != after

    def _affected(self, board: State, lasting: Lasting) -> list[int] | None:
        """None if the effect does not exist. Once it has started to apply, it keeps its permanents (CR 613.6)."""
        if (cards := self._started.get(lasting.key)) is not None:
            return cards
        if (crowd := self._crowds.get(lasting.key)) is not None:
            able = {card for card in crowd if lasting.ability in self.traits[card].abilities.all}
            only = able if len(able) == 1 and _pump(lasting).to.another else ()
            self._crowds[(*lasting.key, "able")] = able
            return [card for card in self._reach(board, lasting) if card not in only] if able else None
        source = self.traits.get(lasting.cause.card)
        if lasting.ability and source and lasting.ability not in source.abilities.all:
            return None
        return self._reach(board, lasting) if is_active(board, lasting) else None

    def _reach(self, board: State, lasting: Lasting) -> list[int]:
        things, cause = _pump(lasting).to, lasting.cause
        if lasting.refs is not None:
            return [each.thing for each in lasting.refs if board.in_play(each)]
        if things.pick not in FOUND:
            return [each.thing for each in select(board, things, cause) if each.thing in self.traits]
        # A permanent that is on its way in affects only itself (CR 614.12).
        cards: Iterable[int] = [cause.card] if lasting.ability and cause.card in board.entering else self.traits
        return [card for card in cards if PLAY in things.sources and fits(board, board.refs[card], things, cause)]

    def _change(self, board: State, layer: int, lasting: Lasting, cards: list[int]) -> None:
        pump, change = _pump(lasting), _CHANGES[layer]
        if layer == SIZE and (able := self._crowds.get((*lasting.key, "able"))):
            power, toughness = (amount_of(board, each, lasting.cause) for each in (pump.power, pump.toughness))
            for card in cards:
                traits, times = self.traits[card], len(able) - (pump.to.another and card in able)
                self.traits[card] = traits._replace(
                    power=traits.power + times * power, toughness=traits.toughness + times * toughness
                )
            return
        if layer == ABILITY and lasting.ability and _is_on_its_source(lasting):
            pump = _as_own_text(pump)
        counts = _counts(pump)
        for card in cards:
            cause = lasting.cause._replace(each=(board.refs[card],)) if counts else lasting.cause
            self.traits[card] = change(board, self.traits[card], pump, cause)

    def _count_counters(self, board: State, layer: int) -> None:
        for card, status in board.pieces.items():
            for kind, count in status.counters.items() if status.counters else ():
                traits = self.traits[card]
                if layer == SIZE and (worth := _counter_worth(kind)):
                    power, toughness = traits.power + worth[0] * count, traits.toughness + worth[1] * count
                    self.traits[card] = traits._replace(power=power, toughness=toughness)
                elif layer == ABILITY and kind in KEYWORD_COUNTERS:
                    self.traits[card] = traits.having([*traits.abilities.written, _giving((kind,))])


def elsewhere(board: State, card: int, traits: Traits, zone: str | None, effects: list[Lasting]) -> Traits:
    """A card outside the battlefield, with the size that its text defines and the `effects` that reach it."""
    ref, cause = board.refs[card], board.cause(card)
    for defined in traits.abilities.sizes:
        traits = _set_size(board, traits, defined, cause) if isinstance(defined, Pump) else traits
    if zone == STACK and traits.mana_cost and traits.mana_cost.xs:
        traits = traits._replace(value=traits.value + traits.mana_cost.xs * board.seen(ref).status.cast.x)
    for each in effects:
        things = _pump(each).to
        if each.refs is None:
            is_there = zone in things.sources or (things.pick not in FOUND and not (things.zone or things.zones))
            is_reached = is_there and fits(board, ref, things, each.cause)
        else:
            is_reached = ref in each.refs
        for layer in _layers(each) if is_reached and is_active(board, each) else ():
            traits = _CHANGES[layer](board, traits, _pump(each), each.cause._replace(each=(ref,)))
    return traits


def with_exceptions(board: State, traits: Traits, pump: Pump, cause: Cause) -> Traits:
    """The copiable values of a copy that has these exceptions (CR 707.9)."""
    if traits.room:
        room = traits.room.changed(lambda each: with_exceptions(board, each, pump, cause))
        return with_exceptions(board, traits._replace(room=None), pump, cause)._replace(room=room)
    if (pump.base_power, pump.base_toughness) != (None, None):
        defining = [each for each, effect in traits.abilities.statics if defines_size(each, effect)]
        traits = traits.having(each for each in traits.abilities.written if each not in defining)
    for change in (_change_types, _change_colors, _change_abilities, _set_size):
        traits = change(board, traits, pump, cause)
    if pump.keep_ability and cause.ability:
        traits = traits.having([*traits.abilities.written, cause.ability])
    return traits._replace(mana_cost=None, value=0) if pump.no_mana_cost else traits


def _pump(lasting: Lasting) -> Pump:
    assert isinstance(lasting.effect, Pump)
    return lasting.effect


def _layers(lasting: Lasting) -> tuple[int, ...]:
    return _layers_of(_pump(lasting), lasting.ability)


@lru_cache(8192)
def _layers_of(pump: Pump, ability: Ability | None) -> tuple[int, ...]:
    sets_size = (pump.base_power, pump.base_toughness) != (None, None)
    defines = ability is not None and defines_size(ability, pump)
    used = {
        TYPE: pump.name or pump.only_types or pump.lose_types or set(pump.types) - COLOR_WORDS or _is_all_types(pump),
        COLOR: pump.colors is not None or {*COLOR_WORDS, "named"}.intersection(pump.types),
        ABILITY: pump.lose_abilities or pump.lose_keywords or pump.keywords or pump.abilities,
        DEFINED_SIZE: defines,
        SET_SIZE: sets_size and not defines,
        SIZE: pump.power or pump.toughness,
        SWITCH: pump.switch,
    }
    return tuple(
        layer for layer, is_used in used.items() if is_used or (layer == ABILITY and pump.activated_abilities_of)
    )


@lru_cache(8192)
def _counts(pump: Pump) -> bool:
    return any(pump.find(Counted))


def _is_all_types(pump: Pump) -> bool:
    """An effect that gives all creature types says so with the keyword, but they come in the layer of types."""
    return "changeling" in pump.keywords


@lru_cache(8192)
def _is_sensitive(pump: Pump, ability: Ability | None) -> bool:
    if (ability and (ability.if_ or ability.while_)) or pump.while_ or pump.activated_abilities_of:
        return True
    sizes = (pump.base_power, pump.base_toughness, pump.power, pump.toughness)
    amounts = [each for each in sizes if not (isinstance(each, Counted) and _counts_only_permanents(each))]
    words = (word for each in pump.to.find(Things) for word in (*each.types, *each.any_types, *each.not_types))
    return any(isinstance(each, Counted) for each in (*amounts, *pump.to.parts)) or any(
        word in STATES for word in words
    )


@lru_cache(8192)
def _is_timely(pump: Pump, ability: Ability | None) -> bool:
    parts = (*pump.parts, *(ability.parts if ability else ()))
    words = (
        word for each in parts if isinstance(each, Things) for word in each.types + each.any_types + each.not_types
    )
    counts = (each for each in parts if isinstance(each, Counted))
    return not TIMELY_STATES.isdisjoint(words) or any(each.events or each.number for each in counts)


@lru_cache(4096)
def _is_impersonal(pump: Pump, ability: Ability | None) -> bool:
    """Whether it does the same whichever permanent has it, and doing it twice only adds to a size."""
    things = pump.to
    is_plain = things.pick == "all" and len(things.parts) == 1 and things.sources == (PLAY,) and not things.same_name
    adds_up = pump.abilities or pump.switch or any(map(keyword_meaning, pump.keywords))
    return is_plain and not (
        adds_up or any(pump.find(Counted)) or _is_sensitive(pump, ability) or "named" in repr(pump)
    )


def _counts_only_permanents(amount: Counted) -> bool:
    groups = list(amount.find(Things))
    words = {word for each in groups for word in (*each.types, *each.any_types, *each.not_types)}
    on_battlefield = all(
        each.pick in ("all", "each") and each.sources == (PLAY,) and not each.player for each in groups
    )
    return on_battlefield and words.isdisjoint(STATES) and all(each.cards for each in amount.find(Counted))


@lru_cache(4096)
def _asks_for_keywords(pump: Pump, ability: Ability) -> bool:
    """Whether abilities may decide what it applies to, or whether its conditions hold."""
    groups = (each for part in (pump.to, *pump.while_, *ability.if_, *ability.while_) for each in part.find(Things))
    words = {word for each in groups for word in (*each.types, *each.any_types, *each.not_types)}
    return "activatable" in words or any(word.islower() for word in words - COLOR_WORDS - STATES.keys())


def _removes_abilities(lasting: Lasting) -> bool:
    return bool(_pump(lasting).lose_abilities or _pump(lasting).lose_keywords)


def _keyword_counters(board: State) -> Iterator[Lasting]:
    """The keyword counters as effects, for when their order among the others matters (CR 613.7c)."""
    for card, status in board.pieces.items():
        for kind in status.counters:
            if kind in KEYWORD_COUNTERS:
                stamp = status.counter_stamps.get(kind, status.stamp)
                yield Lasting(_gaining(kind), board.cause(card), stamp, refs=(board.refs[card],))


@lru_cache(64)
def _gaining(keyword: str) -> Pump:
    return Pump(keywords=(keyword,))


def _reaches_elsewhere(board: State, lasting: Lasting) -> bool:
    if lasting.refs is not None:
        return any(each.thing not in board.pieces for each in lasting.refs)
    return _pump(lasting).to.sources != (PLAY,) or lasting.cause.card not in board.pieces


def _is_on_its_source(lasting: Lasting) -> bool:
    things = _pump(lasting).to
    return lasting.refs is None and things.pick == "this" and not (things.controller or things.owner or things.among)


def _named_cards(effects: list[Lasting]) -> set[int] | None:
    cards: set[int] = set()
    for each in effects:
        if each.refs is not None:
            cards.update(ref.thing for ref in each.refs)
        elif _is_on_its_source(each):
            cards.add(each.cause.card)
        else:
            return None
    return cards


@lru_cache(256)
def _counter_worth(kind: str) -> tuple[int, int] | None:
    """A counter that a player named `power` or `toughness` by hand adds to that."""
    found = _STAT_COUNTER.fullmatch(kind)
    return (int(found[1]), int(found[2])) if found else {"power": (1, 0), "toughness": (0, 1)}.get(kind)


@lru_cache(4096)
def _giving(keywords: tuple[str, ...]) -> Static:
    return Static(when="always", keywords=keywords)


@lru_cache(4096)
def _given_and_imposed(keywords: tuple[str, ...]) -> tuple[Static, ...]:
    """A rule that an effect lays on a permanent is no ability of its own, so it outlasts the loss of those."""
    given = tuple(word for word in keywords if word not in RULE_WORDS)
    imposed = tuple(word for word in keywords if word in RULE_WORDS)
    both = _giving(given), Static(when="always", keywords=imposed, label=_IMPOSED)
    return tuple(each for each in both if each.keywords)


@lru_cache(4096)
def _as_own_text(pump: Pump) -> Pump:
    """A rule that a permanent's static ability lays on the permanent itself is lost with its abilities."""
    if not (rules := tuple(word for word in pump.keywords if word in RULE_WORDS)):
        return pump
    others = tuple(word for word in pump.keywords if word not in rules)
    return replace(pump, keywords=others, abilities=(_giving(rules), *pump.abilities))


def _words(board: State, words: tuple[str, ...], cause: Cause) -> frozenset[str]:
    if "named" not in words:
        return frozenset(words)
    named = named_by(board, cause)
    return frozenset(named if word == "named" and named else word for word in words) - {"named"}


def _change_types(board: State, traits: Traits, pump: Pump, cause: Cause) -> Traits:
    only, lose, gain = (_words(board, each, cause) for each in (pump.only_types, pump.lose_types, pump.types))
    return _with_types(traits, pump, only, lose, gain)


@lru_cache(4096)
def _with_types(traits: Traits, pump: Pump, only: frozenset[str], lose: frozenset[str], gain: frozenset[str]) -> Traits:
    words = traits.words
    if only & LAND_TYPES:  # CR 305.7
        traits = traits.having(())
        words = traits.words - _ALL_LAND_TYPES
    words -= (CARD_TYPES if only & CARD_TYPES else frozenset()) | lose
    words = (words - CREATURE_TYPES if only & CREATURE_TYPES else words) | only
    words |= gain - COLOR_WORDS
    words |= CREATURE_TYPES if _is_all_types(pump) else frozenset()
    if lost := traits.words & PERMANENT_TYPES - words:  # CR 205.1a
        words -= CREATURE_TYPES if "Creature" in lost else frozenset()
        words -= _ALL_LAND_TYPES if "Land" in lost else frozenset()
        words -= OTHER_SUBTYPES - _ALL_LAND_TYPES - only if lost & {"Artifact", "Enchantment"} else frozenset()
    return (
        traits._replace(words=words, name=pump.name, named_by_types=False)
        if pump.name
        else traits._replace(words=words)
    )


def _change_colors(board: State, traits: Traits, pump: Pump, cause: Cause) -> Traits:
    words = traits.words if pump.colors is None else traits.words - COLOR_WORDS
    return traits._replace(words=words | _words(board, (*pump.types, *(pump.colors or ())), cause) & COLOR_WORDS)


def _change_abilities(board: State, traits: Traits, pump: Pump, cause: Cause) -> Traits:
    written = [each for each in traits.abilities.written if not pump.lose_abilities or each.label == _IMPOSED]
    if lost := pump.lose_keywords:
        kept = (each for each in written if _known_as(each) not in lost)
        written = [_without(each, lost) for each in kept]
    if keywords := pump.keywords:
        if f"{PROTECTION}named" in keywords:
            keywords = tuple(word.replace("named", str(named_by(board, cause))) for word in keywords)
        written += _given_and_imposed(keywords)
    for ref in select(board, pump.activated_abilities_of, cause) if pump.activated_abilities_of else ():
        lender = board.printed(ref.thing)
        written += [*lender.mana_abilities, *(each for each in lender.abilities.usable if each.when != "special")]
    for ability in pump.abilities:
        is_named = ability.when == "protection" and ability.subject and "named" in ability.subject.types
        written.append(_protecting_from(ability, str(named_by(board, cause))) if is_named else ability)
    before, traits = traits.words, traits.having(written)
    if _is_all_types(pump):  # A later effect may have set the types that this one gave (CR 613.1d).
        traits = traits._replace(words=traits.words - (CREATURE_TYPES - before))
    return traits._replace(land_mana=False) if pump.lose_abilities else traits


def _known_as(ability: Ability) -> str:
    """The keyword by which an ability is lost. "Hexproof from" goes with hexproof (CR 702.11e)."""
    if isinstance(ability, Keyword):
        return ability.keyword
    return ability.label if ability.label == "hexproof" else ability.when


@lru_cache(1024)
def _protecting_from(protection: Ability, named: str) -> Ability:
    """The protection with the choice of the permanent that gives it."""
    assert protection.subject
    types = tuple(named if word == "named" else word for word in protection.subject.types)
    return replace(protection, subject=replace(protection.subject, types=types))


@lru_cache(1024)
def _without(ability: Ability, lost: tuple[str, ...]) -> Ability:
    kept = tuple(word for word in ability.keywords if word not in lost and word.partition(" ")[0] not in lost)
    return ability if kept == ability.keywords else replace(ability, keywords=kept)


def _size(board: State, amount: Amount, cause: Cause) -> int:
    if isinstance(amount, int) or not _is_common_count(amount):
        return amount_of(board, amount, cause)
    if (size := board.memo.get((amount, cause.seat))) is None:
        size = board.memo[amount, cause.seat] = amount_of(board, amount, cause)
    return int(size)


@lru_cache(4096)
def _is_common_count(amount: Counted) -> bool:
    """Whether it comes to the same for each of a player's cards, whatever their sizes."""
    counts = all(each.cards and each.stat not in ("power", "toughness", "powers") for each in amount.find(Counted))
    personal = (each.pick != "all" or each.another or each.same_name or each.bounds for each in amount.find(Things))
    return counts and not any(personal) and "named" not in repr(amount)


def _set_size(board: State, traits: Traits, pump: Pump, cause: Cause) -> Traits:
    power = traits.power if pump.base_power is None else _size(board, pump.base_power, cause)
    toughness = traits.toughness if pump.base_toughness is None else _size(board, pump.base_toughness, cause)
    return traits._replace(power=power, toughness=toughness)


def _change_size(board: State, traits: Traits, pump: Pump, cause: Cause) -> Traits:
    power, toughness = _size(board, pump.power, cause), _size(board, pump.toughness, cause)
    return traits._replace(power=traits.power + power, toughness=traits.toughness + toughness)


def _switch(board: State, traits: Traits, pump: Pump, cause: Cause) -> Traits:
    return traits._replace(power=traits.toughness, toughness=traits.power)


_CHANGES: dict[int, Change] = {
    TYPE: _change_types,
    COLOR: _change_colors,
    ABILITY: _change_abilities,
    DEFINED_SIZE: _set_size,
    SET_SIZE: _set_size,
    SIZE: _change_size,
    SWITCH: _switch,
}
