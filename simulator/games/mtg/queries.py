"""Answers to the vocabulary's selectors: which things, how many, whether a condition holds, and which events."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, get_args

from card_data.abilities.mtg.effects import Name
from card_data.abilities.mtg.selectors import Amount, Condition, Counted, Events, Found, Pattern, Things
from card_data.magic_types import CARD_TYPES, COLORS, CREATURE_TYPES
from simulator.games.mtg.characteristics import COLOR_WORDS, LAND_TYPES, NAMELESS
from simulator.games.mtg.events import Event
from simulator.games.mtg.filter_words import STATES
from simulator.games.mtg.objects import (
    ABILITIES,
    EXILE,
    PLAYERS,
    SIDEBOARD,
    STACK,
    CardName,
    Casting,
    Cause,
    Ref,
    Seen,
    Status,
    UnfitName,
)
from simulator.games.mtg.state import State
from simulator.zones import DECK, DISCARD, HAND, PLAY

MOST = 1_000_000  # Doubling effects must not grow numbers without end.
FOUND = frozenset(get_args(Found))
_LOOKS_BACK = ("dies", "leaves", "destroyed", "sacrificed")
_ALL_BUT_THE_HAND = frozenset((DISCARD, DECK, EXILE, "command", "sideboard"))
_TALLIES = {
    "lands_entered": Counted(events=Events(event="enters", subject=Things(types=("Land",)), whose="you")),
    "permanents_left": Counted(events=Events(event="leaves", whose="you")),
    "creatures_died": Counted(events=Events(event="dies", subject=Things(types=("Creature",)))),
    "opposing_life_lost": Counted(events=Events(event="loses_life", whose="opponent"), total=True),
}


def select(board: State, things: Things, cause: Cause, *, last_known: bool = False) -> list[Ref]:
    """The things as they are now. For `chosen` and `random`, all that could be taken.

    With `last_known`, an object that has left the battlefield or the stack is given as it was there.
    """
    if things.controller or things.owner:
        refs = _unnarrowed(board, things, cause, True)
        refs = [each for each in refs if _passes(board, each, things, cause)]
        seats = (board.owners[each.thing] if things.owner and each.is_card else board.seen(each).seat for each in refs)
        return [PLAYERS[seat] for seat in dict.fromkeys(seats)]
    refs = _unnarrowed(board, things, cause, last_known)
    if (plan := _plan(things)).is_sifted and plan.narrows:
        refs = [each for each in refs if each.thing >= 0 or _passes(board, each, things, cause)]
    elif plan.narrows:
        refs = [each for each in refs if _passes(board, each, things, cause)]
    if things.pick not in ("top", "bottom"):
        return refs
    count = max(0, amount_of(board, things.count, cause))
    piles = ([each for each in refs if board.holder(each.thing) == seat] for seat in board.in_turn_order())
    return [each for pile in piles for each in (pile[::-1] if things.pick == "top" else pile)[:count]]


def seats_of(board: State, things: Things, cause: Cause) -> list[int]:
    return [board.seen(each).seat for each in select(board, things, cause)]


def _unnarrowed(board: State, things: Things, cause: Cause, last_known: bool) -> list[Ref]:
    if things.pick in FOUND:
        if things.among:
            return select(board, things.among, cause, last_known=last_known)
        found = [PLAYERS[1 - cause.seat], PLAYERS[cause.seat]] if things.player else []
        for zone in things.sources:
            found += _in_zone(board, zone, things, cause)
        return found
    refs = _bound(board, things, cause)
    if last_known and not (things.zone or things.zones):
        return [_as_last_known(board, each, cause) for each in refs]
    refs = [ref for each in refs if board.is_there(ref := cause.follow(each))]
    return [each for each in refs if board.seen(each).zone in things.sources] if things.zone or things.zones else refs


def _in_zone(board: State, zone: str, things: Things, cause: Cause) -> Iterable[Ref]:
    if zone == "looked_at":
        return filter(board.is_there, cause.looked_at)
    if zone == ABILITIES:
        return [item.ref for item in board.stack if not item.ref.is_card]
    if zone == SIDEBOARD and (board.commanders or board.controlled == cause.seat):  # CR 903.11, 723.4
        return []
    seats = (cause.seat,) if things.of == "you" else board.in_turn_order()
    cards = board.pile(seats[0], zone) + (board.pile(seats[-1], zone) if len(seats) > 1 else [])
    if zone == EXILE and board.prepared:  # The copy of a prepare spell is no card (CR 722.3c).
        cards = [card for card in cards if card not in board.tokens]
    plan = _plan(things)
    if not (plan.needed or plan.one_of) or not (zone == PLAY or (zone == DECK and not board.pretended)):
        return [board.refs[card] for card in cards]
    # This sifts out most cards at little cost.
    worded = zip(cards, map(board.words, cards) if zone == PLAY else board.words_in_library(cards), strict=True)
    if needed := plan.needed:
        return [board.refs[card] for card, words in worded if needed <= words]
    return [board.refs[card] for card, words in worded if not words.isdisjoint(plan.one_of)]


def _as_last_known(board: State, ref: Ref, cause: Cause) -> Ref:
    if ref not in cause.moved:
        return ref
    trail = list(cause.trail(ref))[::-1]
    return next((each for each in trail if board.in_play(each) or board.last_known(each)), trail[0])


def _bound(board: State, things: Things, cause: Cause) -> Sequence[Ref]:
    match things.pick:
        case "this":
            return (cause.source,)
        case "you" | "opponent":
            return (PLAYERS[cause.seat if things.pick == "you" else 1 - cause.seat],)
        case "target":
            return cause.targets[things.target] if things.target < len(cause.targets) else ()
        case "that" | "other" | "affected" | "each":
            refs: Sequence[Ref] = getattr(cause, things.pick)
            return refs
        case "attached":
            host = source_of(board, cause).status.attached_to
            return (host,) if host else ()
        case "saved":
            return cause.saved.get(things.name, ())
        case "paid":
            return cause.paid or source_of(board, cause).status.cast.paid
        case "linked":
            exiled = (card for seat in board.in_turn_order() for card in board.piles[seat, EXILE])
            return [board.refs[card] for card in exiled if _is_linked(board, board.status(card), cause.source)]
        case "defending" if cause.that_player is not None and cause.ability and cause.ability.when == "hits_player":
            return (PLAYERS[cause.that_player],)  # The damage may have been redirected.
        case "active" | "defending":
            return (PLAYERS[board.active if things.pick == "active" else 1 - board.active],)
        case "that_player":
            return () if cause.that_player is None else (PLAYERS[cause.that_player],)
        case "chosen_player":
            chosen = source_of(board, cause).status.marks.get("chosen_seat")
            return (PLAYERS[chosen - 1 if chosen else 1 - cause.seat],)
        case "caster":
            return (PLAYERS[cause.seat if cause.caster is None else cause.caster],)
    return [PLAYERS[seat] for seat in board.in_turn_order()]


def _is_linked(board: State, exiled: Status, source: Ref) -> bool:
    """An ability that an object has gained is not linked to those of its own text (CR 607.2a, 607.5)."""
    if exiled.exiled_by != source or (ability := exiled.exiling_ability) is None:
        return exiled.exiled_by == source
    seen = board.seen(source)
    faces = (*board.faces[source.thing].each, *filter(None, [seen.status.copy]))
    texts = (face.room.traits(seen.status.marks) if face.room else face for face in faces)
    own = [each for text in texts for each in text.abilities.all]
    if ability in own or any(ability in each.parts for each in own):
        return True
    has_own_link = any(things.pick == "linked" for each in own for things in each.find(Things))
    return not has_own_link and ability in seen.traits.abilities.all


def source_of(board: State, cause: Cause) -> Seen:
    return board.seen(_as_last_known(board, cause.source, cause))


def named_by(board: State, cause: Cause) -> str | None:
    """A temporary copy has not made the choice that its model made as it entered (CR 607.5a)."""
    if cause.named or not (named := source_of(board, cause).status.named):
        return cause.named
    copied = board.temporary_copy(cause.source) if board.lasting else None
    if copied and cause.ability not in board.printed(cause.card).abilities.all:
        return None if any(any(each.find(Name)) for each in copied.abilities["entering"]) else named
    return named


def fits(board: State, ref: Ref, things: Things, cause: Cause) -> bool:
    """Whether the object is one of the things. A description such as "a creature" fits it in any zone."""
    if things.controller or things.owner or things.among or things.pick in ("top", "bottom"):
        return ref in select(board, things, cause)
    if things.pick not in FOUND:
        bound = _bound(board, things, cause)
        if ref not in bound and not (cause.moved and any(ref in cause.trail(each) for each in bound)):
            return False
    elif things.zone == STACK and not ref.is_card:
        return False
    return _passes(board, ref, things, cause)


class _Plan(NamedTuple):
    """A filter, sorted into the words that are in an object's characteristics and the tests that take longer."""

    needed: frozenset[str]
    barred: frozenset[str]
    one_of: frozenset[str]
    tests: tuple[Callable[[State, Ref, Seen, Things, Cause], bool], ...]
    narrows: bool
    is_sifted: bool
    """Whether the permanents that `_in_zone` gives all pass, so that only players are left to test."""


@lru_cache(8192)
def _plan(things: Things) -> _Plan:
    needed, barred = frozenset(things.types) - STATES.keys(), frozenset(things.not_types) - STATES.keys()
    states = STATES.keys() & {*things.types, *things.any_types, *things.not_types}
    one_of = frozenset(() if states else things.any_types)
    tests = (*[_has_words] * bool(states), *(test for key, test in _TESTS.items() if getattr(things, key)))
    narrows = bool(needed or barred or one_of or tests or things.of or things.player)
    is_on_battlefield = things.pick in FOUND and things.sources == (PLAY,) and not things.among
    has_only_words = not (barred or tests or (needed and one_of) or (things.player and not one_of))
    is_sifted = is_on_battlefield and has_only_words and things.of in (None, "you")
    return _Plan(needed, barred, one_of, tests, narrows, is_sifted)


def _passes(board: State, ref: Ref, things: Things, cause: Cause) -> bool:
    if ref.thing < 0:
        is_wanted = things.pick not in FOUND or things.player == "any" or (things.player and ref.seat != cause.seat)
        if things.pick in FOUND and things.of and not things.player:
            return False
        is_plain = things.player or not (things.types or things.any_types)
        if not (things.not_ or things.if_):
            return bool(is_wanted and is_plain)
        tests = (_TESTS[key] for key in ("not_", "if_") if getattr(things, key))
        return bool(is_wanted and is_plain) and all(test(board, ref, board.seen(ref), things, cause) for test in tests)
    if things.player and not (things.any_types or things.any_of):
        return False
    plan, seen = _plan(things), board.seen(ref)
    words = seen.traits.words
    if not (plan.needed <= words and plan.barred.isdisjoint(words)) or (plan.one_of and plan.one_of.isdisjoint(words)):
        return False
    if things.of and not is_player(board, seen.seat, things.of, cause):
        return False
    return not plan.tests or all(test(board, ref, seen, things, cause) for test in plan.tests)


def is_player(board: State, seat: int, who: str | Things, cause: Cause) -> bool:
    if isinstance(who, Things):
        return any(board.seen(each).seat == seat for each in select(board, who, cause, last_known=True))
    if who == "first_target":
        return not any(cause.targets[:1]) or board.seen(cause.targets[0][0]).seat == seat
    return who == "any" or (who == "you") == (seat == cause.seat)


def _has_words(board: State, ref: Ref, seen: Seen, things: Things, cause: Cause) -> bool:
    def has(word: str) -> bool:
        if word == "named":
            named = named_by(board, cause)
            if isinstance(named, CardName):
                return named in _own_names(seen) and not (seen.traits.named_by_types or isinstance(named, UnfitName))
            return named in seen.traits.words
        return STATES[word](board, ref, seen) if word in STATES else word in seen.traits.words

    has_some = not things.any_types or any(map(has, things.any_types))
    return has_some and all(map(has, things.types)) and not any(map(has, things.not_types))


def _within_bounds(board: State, ref: Ref, seen: Seen, things: Things, cause: Cause) -> bool:
    cause = cause._replace(each=(ref,)) if things.if_ else cause
    return all(
        sign * (_stat(board, seen, stat, "") - amount_of(board, limit, cause, signed=True)) >= 0
        for sign, stat, limit in things.bounds
    )


def _statuses(board: State, things: Things | None, cause: Cause) -> list[Status]:
    return [board.seen(each).status for each in select(board, things, cause, last_known=True)] if things else []


def _own_names(seen: Seen) -> set[str]:
    """A split card has the names of both halves, except on the stack (CR 709.4a)."""
    if seen.traits.named_by_types:
        return {f"{seen.traits.name} Token"}
    return set(seen.traits.name.split(" // ")) - {NAMELESS}


def _names(board: State, things: Things | None, cause: Cause) -> set[str]:
    refs = select(board, things, cause, last_known=True) if things else ()
    return {name for each in refs for name in _own_names(board.seen(each))}


def _takes_other_hands(board: State, spell: Ref | None, caster: int, zones: Sequence[str]) -> bool:
    """Whether the spell is another player's card, and the zones mean "anywhere other than the caster's hand"."""
    is_foreign = spell is not None and spell.is_card and board.owners[spell.thing] != caster
    return is_foreign and _ALL_BUT_THE_HAND.issubset(zones)


def _is_attached(board: State, ref: Ref, seen: Seen, things: Things, cause: Cause) -> bool:
    assert things.attached_to
    if (host := seen.status.attached_to) and fits(board, host, things.attached_to, cause):
        return True
    return ref in _last_attachments(board, things.attached_to, cause)


def _last_attachments(board: State, hosts: Things, cause: Cause) -> list[Ref]:
    """What was attached to a host that the ability names, if that has left the battlefield (CR 608.2h)."""
    if hosts.pick in FOUND:
        return []
    gone = (ref for each in _bound(board, hosts, cause) if board.last_known(ref := _as_last_known(board, each, cause)))
    return [ref for each in gone if fits(board, each, hosts, cause) for ref in board.seen(each).status.last_attachments]


def asks_characteristics(things: Things) -> bool:
    """Whether the filter asks for anything that a face-down card in exile lacks (CR 406.3a)."""
    words = {*things.types, *things.any_types, *things.not_types} - {"token"}
    is_named = things.same_name or things.card_name or things.name_of
    return bool(words or is_named or things.any_of or things.bounds or things.kin_of)


def rising(board: State, things: Things, cause: Cause) -> list[Ref]:
    """The fitting cards that are entering. How they do is settled while they are still where they were (CR 614.12)."""
    origins = {DISCARD, EXILE, HAND}.intersection(things.sources)
    refs = (board.refs[card] for card in sorted(board.entering) if board.status(card).origin in origins)
    return [each for each in refs if not things.among and fits(board, each, things, cause)]


_TESTS: dict[str, Callable[[State, Ref, Seen, Things, Cause], bool]] = {
    "another": lambda board, ref, seen, things, cause: ref not in cause.trail(cause.source),
    "bounds": _within_bounds,
    "owned_by": lambda board, ref, seen, things, cause: (
        ref.is_card and is_player(board, board.owners[ref.thing], things.owned_by or "any", cause)
    ),
    "any_of": lambda board, ref, seen, things, cause: any(fits(board, ref, each, cause) for each in things.any_of),
    "not_": lambda board, ref, seen, things, cause: not (things.not_ and fits(board, ref, things.not_, cause)),
    "same_name": lambda board, ref, seen, things, cause: (
        NAMELESS != seen.traits.name == source_of(board, cause).traits.name
    ),
    "card_name": lambda board, ref, seen, things, cause: things.card_name in (seen.traits.name, *_own_names(seen)),
    "name_of": lambda board, ref, seen, things, cause: bool(_own_names(seen) & _names(board, things.name_of, cause)),
    "attached_to": _is_attached,
    "blocked_by": lambda board, ref, seen, things, cause: any(
        each.blocking == ref for each in _statuses(board, things.blocked_by, cause)
    ),
    "source_of": lambda board, ref, seen, things, cause: any(
        each.item and each.item.cause.source == ref for each in _statuses(board, things.source_of, cause)
    ),
    "with_counter": lambda board, ref, seen, things, cause: _counters(board, ref, things.with_counter) > 0,
    "kin_of": lambda board, ref, seen, things, cause: any(
        seen.traits.words & board.seen(each).traits.words & CREATURE_TYPES
        for each in (select(board, things.kin_of, cause, last_known=True) if things.kin_of else ())
    ),
    "targeting": lambda board, ref, seen, things, cause: bool(
        things.targeting
        and (item := seen.status.item)
        and any(board.is_there(each) and fits(board, each, things.targeting, cause) for each in item.targets)
    ),
    "with_mark": lambda board, ref, seen, things, cause: seen.status.marks.get(things.with_mark, 0) > 0,
    "cast_from": lambda board, ref, seen, things, cause: (
        seen.status.cast.origin in things.cast_from
        or (seen.status.cast.origin == HAND and _takes_other_hands(board, ref, seen.seat, things.cast_from))
    ),
    "if_": lambda board, ref, seen, things, cause: holds(board, things.if_, cause._replace(each=(ref,))),
}


def amount_of(board: State, amount: Amount, cause: Cause, *, signed: bool = False) -> int:
    """A negative power or life total is 0, unless it is `signed` for a comparison or is part of a sum (CR 107.1b)."""
    if isinstance(amount, int):
        return amount
    count = min(_count(board, amount, cause), MOST)
    if (
        count < 0
        and (amount.stat or amount.number in ("life", "opposing_life"))
        and not signed
        and isinstance(amount.plus, int)
    ):
        count = 0
    count *= amount_of(board, amount.times, cause)
    if amount.divide > 1:
        count = -(-count // amount.divide) if amount.round == "up" else count // amount.divide
    return count + amount_of(board, amount.plus, cause) - amount_of(board, amount.minus, cause)


def size_of(board: State, amount: Amount, cause: Cause) -> int:
    """An amount that cannot be negative (CR 107.1b)."""
    size = amount if isinstance(amount, int) else amount_of(board, amount, cause)
    return 0 if size < 0 else size if size < MOST else MOST


def _count(board: State, amount: Counted, cause: Cause) -> int:
    if amount.if_ and not holds(board, amount.if_, cause):
        return 0
    if amount.number:
        return _number(board, amount, cause)
    if amount.events:
        found = past_events(board, amount.events, amount.events.event, cause, span=amount.span)
        if amount.stat:
            return sum(_stat(board, board.seen(each.thing), amount.stat, amount.word) for each in found if each.thing)
        if amount.distinct:
            return len({each.thing for each in found})
        return sum(each.amount for each in found) if amount.total else len(found)
    if amount.if_ and not amount.cards:
        return 1
    refs = select(board, amount.cards or Things(), cause, last_known=True)
    if (cards := amount.cards) and cards.pick == "all" and not cards.among:
        if board.entering:
            refs += rising(board, cards, cause)
        if cards.attached_to:
            former = _last_attachments(board, cards.attached_to, cause)
            refs += [each for each in former if not board.is_there(each) and fits(board, each, cards, cause)]
        if EXILE in cards.sources and (amount.stat or asks_characteristics(cards)):
            refs = [each for each in refs if not board.is_concealed(each.thing)]
    if amount.counters:
        numbers = [_counters(board, each, amount.counters) for each in refs]
    elif amount.mark:
        marks = (board.seen(each).status.marks.get(amount.mark, 0) for each in refs if not each.is_player)
        numbers = [*marks, *(board.marks.get((each.seat, amount.mark), 0) for each in refs if each.is_player)]
    elif amount.stat in _VARIETIES:
        return len({kind for each in refs for kind in _VARIETIES[amount.stat](board.seen(each))})
    elif amount.stat == "targets" and amount.distinct:
        return len({ref for each in refs if (item := board.seen(each).status.item) for ref in item.targets})
    elif amount.stat == "cost" and amount.cards and amount.cards.pick == "target" and cause.moved:
        numbers = [_value_as_targeted(board, each, cause) for each in refs]
    elif amount.stat:
        named = [
            letter for letter, color in COLORS.items() if amount.word == "named" and color == named_by(board, cause)
        ]
        numbers = [_stat(board, board.seen(each), amount.stat, "".join(named) or amount.word) for each in refs]
    else:
        return len(refs)
    return sum(numbers) if amount.take == "sum" else (max if amount.take == "greatest" else min)(numbers, default=0)


def _value_as_targeted(board: State, ref: Ref, cause: Cause) -> int:
    """A card that the ability returned from a graveyard has its own mana value, whatever it entered as."""
    seen = board.seen(ref)
    has_risen = seen.status.origin == DISCARD and ref in cause.moved.values()
    return board.faces[ref.thing].whole.value if has_risen else seen.traits.value


_VARIETIES: dict[str | None, Callable[[Seen], Iterable[object]]] = {
    "card_types": lambda seen: seen.traits.words & CARD_TYPES,
    "basic_types": lambda seen: seen.traits.words & LAND_TYPES,
    "colors": lambda seen: seen.traits.words & COLOR_WORDS,
    "colors_spent": lambda seen: COLORS.keys() & set(seen.status.cast.spent),
    "types": lambda seen: [word for word in seen.traits.words if word[0].isupper()],
    "names": lambda seen: {seen.traits.name} - {NAMELESS},
    "costs": lambda seen: [seen.traits.value],
    "powers": lambda seen: [seen.traits.power],
}


def _stat(board: State, seen: Seen, stat: str, letters: str) -> int:
    match stat:
        case "cost":
            return seen.traits.value
        case "power" | "toughness":
            return seen.traits.power if stat == "power" else seen.traits.toughness
        case "life":
            return board.scores[seen.seat, "life"]
        case "devotion":
            pips = seen.traits.mana_cost.pips if seen.traits.mana_cost else ()
            return sum(any(kind in letters for kind in pip.kinds) for pip in pips)
        case "mana_spent":
            return sum(not letters or kind in letters for kind in seen.status.cast.spent)
        case "targets":
            return len(seen.status.item.targets) if seen.status.item else 0
    return seen.status.cast.x


def _counters(board: State, ref: Ref, kind: str) -> int:
    if ref.is_player and kind == "any":
        return sum(n for (seat, name), n in board.scores.items() if seat == ref.seat and name != "life")
    if ref.is_player:
        return board.scores.get((ref.seat, kind), 0)
    counters = board.seen(ref).status.counters
    return sum(counters.values()) if kind == "any" else counters.get(kind, 0)


def _castings(board: State, amount: Counted, cause: Cause) -> list[Casting]:
    if amount.cards:
        return [board.seen(each).status.cast for each in select(board, amount.cards, cause, last_known=True)]
    return [Casting(labels=cause.labels) if cause.labels else source_of(board, cause).status.cast]


def _number(board: State, amount: Counted, cause: Cause) -> int:
    match name := amount.number:
        case "x":
            return source_of(board, cause).status.cast.x if cause.x is None else cause.x
        case "that_much" | "done":
            return cause.that_much if name == "that_much" else cause.done
        case "kicked" | "paid":
            label = amount.word if name == "paid" else "kicker"
            return sum(each.labels.count(label) for each in _castings(board, amount, cause))
        case "share":
            return sum(cause.shares.get(each, 0) for each in cause.each)
        case "saved":
            return cause.numbers.get(amount.word, 0)
        case "times_resolved":
            return _times_resolved(board, cause)
        case "life" | "opposing_life":
            return board.scores[cause.seat if name == "life" else 1 - cause.seat, "life"]
        case "starting_life":
            return int(board.setup.settings["life"])
        case "your_turn" | "went_first":
            return int(cause.seat == (board.active if name == "your_turn" else board.went_first))
        case "own_turns":
            return board.turns_taken[cause.seat]
        case "has_cast":
            return int(("cast", cause.seat) in board.ever_used)
        case "opponents":
            return 1
        case "commander_casts":
            own = [card for card in board.commanders if board.owners[card] == cause.seat]
            cards = (
                [each.thing for each in select(board, amount.cards, cause, last_known=True)] if amount.cards else own
            )
            return sum(board.commanders.get(card, 0) for card in cards)
        case "sorcery_time":
            return int(board.step in ("main", "second_main") and not (board.stack or board.frames))
        case "step":
            board.asks_the_time()
            return int(board.step == amount.word)
    return _count(board, _TALLIES[str(name)], cause)


def _times_resolved(board: State, cause: Cause) -> int:
    """One printed ability with two triggers is kept as two abilities that have the same effects."""
    effects = repr(cause.ability and cause.ability.do)
    own = (
        (key, n) for key, n in board.uses.items() if isinstance(key, tuple) and key[:2] == ("resolved", cause.source)
    )
    return sum(n for key, n in own if repr(key[2].do) == effects)


def _holds_any(board: State, conditions: Iterable[Condition], cause: Cause) -> bool:
    return any(holds(board, (each,), cause) for each in conditions)


def holds(board: State, conditions: Iterable[Condition], cause: Cause) -> bool:
    for test in conditions:
        if test.any and not _holds_any(board, test.any, cause):
            return False
        if test.not_ and holds(board, test.not_, cause):
            return False
        if test.at_least is not None or test.at_most is not None:
            count = amount_of(board, test, cause, signed=True)
            if test.at_least is not None and count < amount_of(board, test.at_least, cause, signed=True):
                return False
            if test.at_most is not None and count > amount_of(board, test.at_most, cause, signed=True):
                return False
    return True


def looks_back(pattern: Pattern, name: str) -> bool:
    """Whether it sees a moved card as it was before the move (CR 603.10a)."""
    return name in _LOOKS_BACK or (name == "moves" and not {PLAY, DISCARD, STACK}.isdisjoint(pattern.from_))


def matches(board: State, event: Event, pattern: Pattern, name: str, cause: Cause) -> bool:
    """Whether an event that goes by `name` fits the pattern."""
    if pattern.kind and pattern.kind != event.kind:
        return False
    if (
        pattern.from_
        and event.origin not in pattern.from_
        and not (event.origin == HAND and _takes_other_hands(board, event.thing, event.seat, pattern.from_))
    ):
        return False
    if pattern.to and event.zone not in pattern.to:
        return False
    if pattern.not_tags and any(tag in event.tags for tag in pattern.not_tags):
        return False
    if pattern.tags and any(tag not in event.tags for tag in pattern.tags):
        return False
    if pattern.whose and not is_player(board, event.seat, pattern.whose, cause):
        return False
    subject, other = event.parties(name, looks_back(pattern, name))
    if pattern.subject and not (subject and fits(board, subject, pattern.subject, cause)):
        return False
    return not pattern.by or bool(other and fits(board, other, pattern.by, cause))


def past_events(board: State, pattern: Pattern, name: str, cause: Cause, *, span: str = "turn") -> list[Event]:
    board.asks_the_time()
    history = board.last_history if span == "last_turn" else board.history
    if span == "combat":
        history = history[max((n for n, each in enumerate(history) if each.name == "combat"), default=len(history)) :]
    return [each for each in history if name in each.names and _matched_then(board, each, pattern, name, cause)]


def _matched_then(board: State, event: Event, pattern: Pattern, name: str, cause: Cause) -> bool:
    if not (event.snapshot and (pattern.subject or pattern.by)):
        return matches(board, event, pattern, name, cause)
    with board.pretending(*event.snapshot):
        return matches(board, event, pattern, name, cause)


def about(event: Event, pattern: Pattern, name: str, cause: Cause) -> Cause:
    """The cause, with the event as its `that`, `other`, `that_player` and `that_much`."""
    subject, other = event.parties(name, looks_back(pattern, name))
    that, others = (subject,) if subject else (), (other,) if other else ()
    return cause.knowing(that=that, other=others, that_player=event.seat, that_much=event.amount)
