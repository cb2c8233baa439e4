"""Remembering what has happened, and finding the abilities that it triggers (CR 603)."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from card_data.abilities.mtg.abilities import Ability, Triggered
from card_data.abilities.mtg.continuous import Replace
from card_data.abilities.mtg.selectors import Things
from card_data.abilities.mtg.words import PLAYER_EVENTS
from simulator.game import Decision, Move
from simulator.games.mtg.board import Board, Index, Watcher
from simulator.games.mtg.characteristics import zone_of
from simulator.games.mtg.events import Event, MoveZone
from simulator.games.mtg.layers import is_active
from simulator.games.mtg.objects import STACK, TRIGGERED, Cause, Item, Ref
from simulator.games.mtg.queries import about, amount_of, holds, looks_back, matches, past_events
from simulator.phrases import Phrase, prompt
from simulator.zones import DISCARD, PLAY

MOST_TRIGGERS = 3_000
_PLAYER_EVENTS = frozenset(PLAYER_EVENTS)


def announce(board: Board, events: Sequence[Event], before: Index | None = None) -> None:
    """Note events that happened together. Abilities that look back in time are those of `before` (CR 603.10)."""
    board.time_passed()
    after = board.index()
    if _is_watched(board, events, before or after, after):
        _find_triggers(board, events, before, after)
    else:
        board.history += events
    board.time_passed()
    # While triggers go on the stack, a state trigger among them is neither waiting nor there yet.
    if "state" in after.watchers and not board.entering and not (events and all(e.name == "targeted" for e in events)):
        check_states(board)


def announce_late(board: Board, events: Sequence[Event], then: Index) -> None:
    """Note events that happened a moment ago, for the abilities that there were `then`."""
    _find_triggers(board, events, None, then)
    board.time_passed()


def _find_triggers(board: Board, events: Sequence[Event], before: Index | None, after: Index) -> None:
    """Each event goes into the history as its turn comes, so an ability that counts them sees no later one."""
    moved = {each.thing: each.now for each in events if isinstance(each, MoveZone) and each.thing and each.now}
    if moved:
        moved = {old: new for old, new in moved.items() if new != old and _is_public(board, new)}
    batches: dict[tuple[Ability, Ref, Ref | None, int], tuple[Watcher, Cause, list[Event]]] = {}
    for event in events:
        board.history.append(event)
        if len(board.triggered) + len(board.stack) >= MOST_TRIGGERS:
            continue
        met: list[tuple[Ability, Ref]] = []  # An ability that was granted twice triggers twice (CR 113.2c).
        for watcher, name in _watchers(board, event, before or after, after):
            if not _sees(board, watcher, event, name):
                continue
            ability, cause = watcher.ability, about(event, watcher.ability, name, watcher.cause)
            if moved:
                found = _findable(board, moved, cause.source, event)
                cause = cause._replace(moved={**cause.moved, **found} if cause.moved else found)
            has_entered = isinstance(event, MoveZone) and event.zone == PLAY  # It is judged as the permanent it is.
            subject = event.parties(name, False)[0] if has_entered else cause.that[0] if cause.that else None
            triggering = Event("triggers", cause.seat, cause.source, subject, kind=ability.label, tags=event.names)
            if board.forbids(triggering):
                continue
            if isinstance(event, MoveZone) and event.cause and "cycling" in event.tags and event.now == cause.source:
                cause = cause._replace(x=event.cause.x)  # CR 107.3e
            # Without a victim named, all that one source deals at once is one event.
            dealer = event.other if name == "deals_damage" and not (ability.batch or ability.by) else None
            if not (ability.batch or dealer):
                _trigger(board, watcher, cause, [triggering], before if looks_back(ability, name) else None)
                continue
            met.append((ability, cause.source))
            if (key := (ability, cause.source, dealer, met.count(met[-1]))) in batches:
                _, first, triggerings = batches[key]
                that, that_much = (*first.that, *cause.that), first.that_much + max(1, cause.that_much)
                cause = first._replace(that=tuple(dict.fromkeys(that)), that_much=that_much)
                batches[key] = watcher, cause, [*triggerings, triggering]
            else:
                batches[key] = watcher, cause._replace(that_much=max(1, cause.that_much)), [triggering]
    if len(board.triggered) + len(board.stack) >= MOST_TRIGGERS and "trigger_limit" not in board.uses:
        board.use("trigger_limit")
        board.tell(None, "trigger_limit", most=MOST_TRIGGERS)
    for watcher, cause, triggerings in batches.values():
        ability = watcher.ability
        _trigger(board, watcher, cause, triggerings, before if looks_back(ability, ability.when) else None)


def _is_watched(board: Board, events: Sequence[Event], before: Index, after: Index) -> bool:
    """A quick test that most events fail: whether any ability waits for one of their kind."""
    for event in events:
        if event.kind == "lore" or (event.name == "cast" and board.layers().elsewhere):
            return True  # A chapter goes by no name of the event, and what a spell was given is not in the index.
        if event.zone == DISCARD and event.thing and event.thing.thing in board.watchful:
            return True  # Nor is a token that has gone to a graveyard.
        for name in event.names:
            if name in after.watchers or name in before.watchers:
                return True
    return False


def _findable(board: Board, moved: dict[Ref, Ref], source: Ref, event: Event) -> dict[Ref, Ref]:
    """An ability finds its own card only if that card's move triggered it, or it was attached (CR 400.7e, f)."""
    if source not in moved or event.thing == source or board.seen(source).status.attached_to:
        return moved
    return {old: new for old, new in moved.items() if old != source}


def _is_public(board: Board, ref: Ref) -> bool:
    return board.is_there(ref) and board.zones[board.places[ref.thing][1]].seen_by == "all"


def _watchers(board: Board, event: Event, before: Index, after: Index) -> Iterator[tuple[Watcher, str]]:
    for name in event.names:
        if before is after:
            for each in after.watchers.get(name, ()):
                yield each, name
        elif name in before.watchers or name in after.watchers:
            yield from ((each, name) for each in before.watchers.get(name, ()) if looks_back(each.ability, name))
            yield from ((each, name) for each in after.watchers.get(name, ()) if not looks_back(each.ability, name))
    if event.name == "cast" and event.thing and board.layers().elsewhere:  # The spell may have been given cascade.
        card, own = event.thing.thing, board.printed(event.thing.thing).abilities.triggers
        gained = board.characteristics(card).abilities.triggers[len(own) :]
        yield from ((Watcher(each, board.cause(card)), "cast") for each in gained if zone_of(each) == STACK)
    if event.zone == DISCARD and event.thing and event.thing.thing in board.tokens:  # CR 111.7
        card = event.thing.thing
        for own_trigger in board.faces[card].whole.abilities.triggers:
            is_own = own_trigger.when == "moves" and not (own_trigger.subject or looks_back(own_trigger, "moves"))
            if is_own and zone_of(own_trigger) in ("any", DISCARD):
                yield Watcher(own_trigger, Cause(board.owners[card], event.thing)), "moves"
    if event.name == "counters_added" and event.kind == "lore":
        yield from ((each, "chapter") for each in after.watchers.get("chapter", ()))


def _sees(board: Board, watcher: Watcher, event: Event, name: str) -> bool:
    ability, cause = watcher.ability, watcher.cause
    if name == "chapter":  # CR 714.2b
        lore, number = board.status(cause.card).counters.get("lore", 0), amount_of(board, ability.amount, cause)
        skips = "read ahead" in board.words(cause.card) and board.status(cause.card).turn == board.turns  # CR 702.155a
        return event.thing == cause.source and lore - (1 if skips else event.amount) < number <= lore
    if not _has_default_party(ability, event, name, cause) or not matches(board, event, ability, name, cause):
        return False
    if name == "targeted" and "paid" in event.tags and awaits_payment(ability):
        return False
    if ability.nth:
        alike = past_events(board, ability, name, cause)
        if ability.subject or name in _PLAYER_EVENTS:  # A permanent's own count goes on when it changes hands.
            alike = [each for each in alike if each.seat == event.seat]
        return ability.nth == sum(_has_default_party(ability, each, name, cause) for each in alike)
    return True


def awaits_payment(ability: Triggered) -> bool:
    """Whether a `targeted` trigger is about a cast or a crime, which is complete only once it is paid (CR 601.2i)."""
    groups = ability.by.find(Things) if ability.by else ()
    return any("was_cast" in (*each.types, *each.any_types, *each.not_types) for each in groups)


def _has_default_party(ability: Triggered, event: Event, name: str, cause: Cause) -> bool:
    if name in _PLAYER_EVENTS:
        return bool(ability.whose) or event.seat == cause.seat
    return bool(ability.subject) or event.parties(name, looks_back(ability, name))[0] in (*cause.trail(cause.source),)


def _trigger(
    board: Board, watcher: Watcher, cause: Cause, triggerings: list[Event], before: Index | None = None
) -> None:
    """Trigger once for all the `triggerings`, and again for each effect that doubles any of them.

    With `before`, an effect that has just ended can still do that.
    """
    ability, delayed = watcher.ability, watcher.delayed
    if delayed:
        if not (is_active(board, delayed) and any(each.key == delayed.key for each in board.lasting)):
            return
        if not cause.that:  # At a step, a delayed trigger still means the cards that its maker meant.
            cause = cause._replace(
                that=watcher.cause.that, other=watcher.cause.other, that_much=watcher.cause.that_much
            )
    if not holds(board, ability.while_ + ability.if_, cause) or (
        ability.once and (cause.source, ability) in board.uses
    ):
        return
    if delayed:
        board.spend(delayed)
    if ability.once:
        board.use((cause.source, ability))
    doublers = board.rules(Replace, "triggers")
    if before and (earlier := before.rules.get((Replace, "triggers"))):
        doublers = [
            (each.effect, each) for each in earlier if isinstance(each.effect, Replace) and is_active(board, each)
        ]
    extra = (
        amount_of(board, effect.plus, each.cause)
        for effect, each in doublers
        if any(matches(board, triggering, effect, "triggers", each.cause) for triggering in triggerings)
    )
    if ability.label == "miracle" and not board.is_goldfish(1 - cause.seat):
        board.schedule(RevealMiracle(cause.seat, ability, cause))
        return
    for _ in range(1 if delayed or ability.once else 1 + sum(extra)):
        trigger(board, ability, cause)


@dataclass(frozen=True)
class RevealMiracle(Decision[Board]):
    """Miracle triggers only if its player reveals the card as it is drawn (CR 702.94a)."""

    ability: Ability
    cause: Cause

    def options(self, game: Board) -> Iterable[Move]:
        return [{"type": "accept"}, {"type": "decline"}] if game.is_there(self.cause.source) else []

    def take(self, game: Board, move: Move) -> None:
        if move["type"] == "accept":
            game.glimpsed.add((1 - self.seat, self.cause.card))
            game.tell(self.seat, "revealed", cards=[game.name(self.cause.card)])
            trigger(game, self.ability, self.cause)

    def prompt(self, game: Board) -> Phrase:
        return prompt("miracle", card=game.name(self.cause.card))


def trigger(board: Board, ability: Ability, cause: Cause) -> None:
    board.triggered.append(Item(TRIGGERED, ability, cause.knowing(ability=ability)))


def check_states(board: Board) -> None:
    """A state trigger fires even in the middle of a resolution, and again only once it has resolved (CR 603.8)."""
    for watcher in board.index().watchers.get("state", ()):
        waiting = ((item.ability, item.cause.source) for item in board.stack + board.triggered)
        resolving = ((frame.ability, frame.source) for frame in board.frames)
        if (own := (watcher.ability, watcher.cause.source)) not in waiting and own not in resolving:
            cause = watcher.cause
            triggering = Event("triggers", cause.seat, cause.source, kind=watcher.ability.label, tags=("state",))
            if not board.forbids(triggering):
                _trigger(board, watcher, cause, [triggering])
