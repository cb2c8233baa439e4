"""What may stop or change a proposed event: prohibitions, replacement and prevention (CR 614 to 616)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from card_data.abilities.mtg.continuous import Replace
from card_data.abilities.mtg.selectors import Counted, Things
from simulator.game import Decision, Move, Step
from simulator.games.mtg import wording
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import FACE_DOWN, face_down
from simulator.games.mtg.events import Damage, Event, MoveZone
from simulator.games.mtg.graveyard_order import commit_in_order
from simulator.games.mtg.layers import is_active, statics
from simulator.games.mtg.objects import COMMAND, Cause, Lasting, Refs
from simulator.games.mtg.picks import name_of
from simulator.games.mtg.queries import MOST, about, amount_of, holds, matches, select
from simulator.games.mtg.resolution import resolution
from simulator.games.mtg.zone_changes import OWNER_ASKED, can_regenerate, cannot_move, headed_for, regenerate
from simulator.phrases import Phrase, label, prompt
from simulator.zones import DECK, HAND, PLAY


class Candidate(NamedTuple):
    effect: Replace
    lasting: Lasting
    cause: Cause


class Batch(NamedTuple):
    """Events that happen together, part of the way through being replaced."""

    waiting: tuple[Event, ...]
    ready: tuple[Event, ...] = ()
    instead: tuple[Step, ...] = ()
    also: tuple[Candidate, ...] = ()


def process(board: Board, batch: Batch) -> None:
    ready = list(batch.ready)
    for place, event in enumerate(batch.waiting):
        if _is_stopped(board, event):
            continue
        if (board.index().intercepted or board.entering) and candidates(board, event):
            rest = batch._replace(waiting=batch.waiting[place + 1 :], ready=tuple(ready))
            board.schedule(ChooseReplacement(_affected_player(board, event), event, rest))
            return
        if board.commanders and isinstance(event, MoveZone) and _may_go_home(board, event):
            rest = batch._replace(waiting=batch.waiting[place + 1 :], ready=tuple(ready))
            board.schedule(DivertCommander(board.owners[event.thing.thing if event.thing else 0], event, rest))
            return
        ready.append(event)
    if batch.also or batch.instead:
        board.schedule(*batch.instead, partial(_follow_up, also=batch.also, since=len(board.history)))
    commit_in_order(board, ready, board.graveyard_orderers if len(ready) > 1 else ())


def _may_go_home(board: Board, event: MoveZone) -> bool:
    if not (event.thing and event.thing.thing in board.commanders) or board.by_hand:
        return False
    is_hidden_away = event.zone in (HAND, DECK) and event.zone != event.origin
    return is_hidden_away and "permanent" in board.faces[event.thing.thing].whole.words


@dataclass(frozen=True)
class DivertCommander(Decision[Board]):
    """A commander may go to the command zone instead of to a hand or a library (CR 903.9b)."""

    event: MoveZone
    batch: Batch

    @property
    def _card(self) -> int:
        assert self.event.thing
        return self.event.thing.thing

    def options(self, game: Board) -> Iterable[Move]:
        return [{"type": "accept"}, {"type": "decline"}]

    def take(self, game: Board, move: Move) -> None:
        event = replace(self.event, tags=(*self.event.tags, OWNER_ASKED))
        if move["type"] == "accept":  # A library that it was to be shuffled into is still shuffled.
            event = replace(event, zone=COMMAND, place=event.place if event.place == "deck_shuffled" else COMMAND)
        game.schedule(partial(process, batch=self.batch._replace(ready=(*self.batch.ready, event))))

    def prompt(self, game: Board) -> Phrase:
        return prompt("recall", card=game.name(self._card))

    def shows(self, game: Board) -> Iterable[int]:
        return [] if game.lies_open_to(self.seat, self._card) else [self._card]


def _follow_up(board: Board, also: tuple[Candidate, ...], since: int) -> None:
    moves = (each for each in board.history[since:] if isinstance(each, MoveZone))
    moved = {each.thing: each.now for each in moves if each.thing and each.now and each.now != each.thing}
    once = {
        (each.lasting.key, each.cause.that) if _is_per_blow(each.effect) and not each.effect.by else n: each
        for n, each in enumerate(also)
    }
    causes = ((each.effect.also, each.cause._replace(moved={**each.cause.moved, **moved})) for each in once.values())
    board.schedule(*(step for effects, cause in causes for step in resolution(effects, cause)))


def _is_per_blow(effect: Replace) -> bool:
    """Whether what follows a prevention has nothing to do with the damage's amount or source.

    It then happens once for all the damage of one moment, and even if that cannot be prevented (CR 615.12).
    One that speaks of a source, with `by`, happens once for each source.
    """
    if not (effect.prevent and effect.also and effect.event == "damaged"):
        return False
    counts = any(each.number == "that_much" for each in effect.find(Counted))
    return not (counts or any(each.pick == "other" for each in effect.find(Things)))


def _affected_player(board: Board, event: Event) -> int:
    return board.seen(event.thing).seat if event.thing else event.seat


def _is_stopped(board: Board, event: Event) -> bool:
    if isinstance(event, MoveZone):
        if cannot_move(board, event):
            return True
        if event.face == FACE_DOWN and event.zone == PLAY and event.thing:  # It is turned over first (CR 701.40f).
            with board.pretending(event.thing, board.seen(event.thing)._replace(traits=face_down(event.tags))):
                return board.forbids(event) is not None
    if is_warded_off(board, event) and not _rivals(board, event):
        _ward_off(board, event)
        return True
    return board.forbids(event) is not None


def is_warded_off(board: Board, event: Event) -> bool:
    """Whether protection can prevent the event, or regeneration replace it."""
    if not isinstance(event, Damage):
        return "destroyed" in event.tags and can_regenerate(board, event)
    victim, source = event.thing, event.other
    if not (victim and source and victim.thing in board.pieces):
        return False
    return board.is_protected(victim.thing, source) and _can_prevent(board, event)


def _ward_off(board: Board, event: Event) -> None:
    assert event.thing
    if isinstance(event, Damage):
        board.tell(event.seat, "protected", card=board.name(event.thing.thing))
    else:
        regenerate(board, event.thing.thing)


def _rivals(board: Board, event: Event) -> list[Candidate]:
    """The replacements that a player might prefer to protection or regeneration (CR 616.1)."""
    return [each for each in candidates(board, event) if each.effect.redirect or each.effect.event == "destroyed"]


def _can_prevent(board: Board, damage: Event) -> bool:
    return not board.forbids(Event("prevented", damage.seat, damage.other, damage.thing, tags=damage.tags))


def candidates(board: Board, event: Event) -> list[Candidate]:
    """The replacements that could apply to the event and have not yet had their chance."""
    found = []
    for name in event.names:
        rules = board.rules(Replace, name) if board.has_rules((Replace, name)) else []
        if name == "counters_added" and event.thing and event.thing.thing in board.entering:
            rules += _own_rules(board, event.thing.thing, name)
        for effect, lasting in rules:
            if lasting.key in event.applied or lasting.key in _in_progress(board):
                continue
            if board.entering and _entry_key(board, event, effect, lasting) in board.uses:
                continue
            if matches(board, event, effect, name, lasting.cause):
                cause = about(event, effect, name, lasting.cause)
                is_void = effect.prevent and isinstance(event, Damage) and not _can_prevent(board, event)
                if holds(board, effect.if_, cause) and (not is_void or _is_per_blow(effect)):
                    found.append(Candidate(effect, lasting, cause))
    return found


def _own_rules(board: Board, card: int, name: str) -> list[tuple[Replace, Lasting]]:
    """The replacements of an entering permanent that affect only itself (CR 614.12)."""
    own = ((each.effect, each) for each in statics(board, card, board.characteristics(card)) if is_active(board, each))
    return [
        (effect, each)
        for effect, each in own
        if isinstance(effect, Replace) and effect.event == name and effect.subject and effect.subject.pick == "this"
    ]


def _entry_key(board: Board, event: Event, effect: Replace, lasting: Lasting) -> tuple[object, ...] | None:
    """All the counters that a permanent enters with are one event, so "one more" is added once (CR 614.5, 122.6)."""
    is_entry = event.name == "counters_added" and event.thing and event.thing.thing in board.entering
    return ("entered with more", event.thing, event.kind, lasting.key) if is_entry and effect.plus else None


def _in_progress(board: Board) -> Sequence[object]:
    return board.frames[-1].replacing if board.frames else ()


def _apply(board: Board, event: Event, chosen: Candidate, batch: Batch) -> None:
    effect, lasting, cause = chosen
    event = replace(event, applied=(*event.applied, lasting.key))
    if key := _entry_key(board, event, effect, lasting):
        board.use(key)
    if _is_per_blow(effect) and not _can_prevent(board, event):
        board.schedule(
            partial(process, batch=batch._replace(waiting=(event, *batch.waiting), also=(*batch.also, chosen)))
        )
        return
    stopped = min(event.amount, lasting.left) if effect.shield is not None and not lasting.ability else None
    board.spend(lasting, 1 if stopped is None else stopped)
    if effect.shield is not None and stopped is None:
        stopped = min(event.amount, amount_of(board, effect.shield, cause))
    board.tell(cause.seat, "prevented" if effect.prevent else "replaced", card=board.name(cause.card))
    amount = event.amount if effect.amount is None else amount_of(board, effect.amount, cause)
    event = replace(
        event, amount=min(MOST, max(0, amount * effect.times + amount_of(board, effect.plus, cause) - (stopped or 0)))
    )
    if effect.into and isinstance(event, MoveZone):
        event = headed_for(event, effect.into, cause)
    for victim in _new_victims(board, chosen):
        redirected = replace(event, thing=victim, seat=board.seen(victim).seat)
        if stopped is None:
            event = redirected
        else:
            batch = batch._replace(waiting=(replace(redirected, amount=stopped), *batch.waiting))
    is_gone = effect.instead or (effect.prevent and stopped is None) or (isinstance(event, Damage) and not event.amount)
    cause = cause._replace(replacing=(*_in_progress(board), *event.applied), that_much=stopped or cause.that_much)
    waiting = batch.waiting if is_gone else (event, *batch.waiting)
    instead, also = resolution(effect.instead, cause), [chosen._replace(cause=cause)] * bool(effect.also)
    board.schedule(
        partial(process, batch=Batch(waiting, batch.ready, (*batch.instead, *instead), (*batch.also, *also)))
    )


def _new_victims(board: Board, candidate: Candidate) -> Refs:
    redirect = candidate.effect.redirect
    return tuple(select(board, redirect, candidate.cause)[:1]) if redirect else ()


@dataclass(frozen=True)
class ChooseReplacement(Decision[Board]):
    """The affected player picks the replacement to apply next, or declines those that are optional (CR 616.1).

    `accept` applies protection or regeneration.
    """

    event: Event
    batch: Batch

    def _found(self, game: Board) -> list[Candidate]:
        return (_rivals if is_warded_off(game, self.event) else candidates)(game, self.event)

    def options(self, game: Board) -> Iterable[Move]:
        found = self._found(game)
        first = {
            (game.name(each.cause.card), repr(each.effect), _new_victims(game, each)): n
            for n, each in reversed(list(enumerate(found)))
        }
        places = sorted(first.values()) if len(found) > 1 else range(len(found))
        if all(each.effect.prevent and each.effect.shield is None and not each.effect.also for each in found):
            places = places[:1]
        moves: list[Move] = [{"type": "replace", "effect": place} for place in places]
        if is_warded_off(game, self.event):
            return [{"type": "accept"}, *moves]
        return [*moves, *[{"type": "decline"}] * all(each.effect.optional for each in found)]

    def take(self, game: Board, move: Move) -> None:
        if move["type"] == "accept":
            game.schedule(partial(process, batch=self.batch))
            _ward_off(game, self.event)
            return
        found = self._found(game)
        if "effect" in move:
            _apply(game, self.event, found[move["effect"]], self.batch)
            return
        event = replace(self.event, applied=(*self.event.applied, *(each.lasting.key for each in found)))
        game.schedule(partial(process, batch=self.batch._replace(waiting=(event, *self.batch.waiting))))

    def prompt(self, game: Board) -> Phrase:
        return prompt("replace_draw" if self.event.name == "draw" else "replace")

    def describe(self, game: Board, move: Move) -> Phrase:
        if move["type"] == "accept" and self.event.thing:
            code = "protect" if isinstance(self.event, Damage) else "regenerate"
            return label(code, card=game.name(self.event.thing.thing))
        if "effect" not in move:
            return label("draw_as_usual" if self.event.name == "draw" else "decline")
        effect, lasting, cause = chosen = self._found(game)[move["effect"]]
        is_static = lasting.ability and not effect.instead
        effects = wording.static(effect) if is_static else wording.effects(effect.instead or [effect])
        if victims := [name_of(game, each) for each in _new_victims(game, chosen)]:
            return label("stack_for", card=game.name(cause.card), effects=effects, cards=victims)
        return label("stack", card=game.name(cause.card), effects=effects)
