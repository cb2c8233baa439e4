"""Carrying out a list of effects (CR 608.2): who does each, on which things, and what the later ones then know.

An ability runs in a frame, its `Cause` on `board.frames`. Each effect is one step of the agenda, so that any of them
can wait for a choice.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, TypeVar

from card_data.abilities.mtg.abilities import Effect, OnThings
from card_data.abilities.mtg.effects import Attach, Cast, Put, Sacrifice, Search, Select
from card_data.abilities.mtg.selectors import Counted, Things
from simulator.game import Step
from simulator.games.mtg import wording
from simulator.games.mtg.board import Board
from simulator.games.mtg.events import Event
from simulator.games.mtg.objects import Cause, Ref, Refs
from simulator.games.mtg.permissions import allows
from simulator.games.mtg.picks import ANY_NUMBER, Pick, may_pick_unseen
from simulator.games.mtg.queries import amount_of, rising, seats_of, select, size_of
from simulator.phrases import Phrase, prompt
from simulator.zones import DECK, PLAY

E = TypeVar("E", bound=Effect)
Handler = Callable[[Board, E, Cause, Refs], Iterable[Event] | None]
"""Carries out an effect on its things. It gives the events to propose, or else changes the game or schedules steps."""
Picked = tuple[tuple[int, Refs], ...]
"""Each seat that carries out an effect, with its things."""

_LIBRARY_ENDS = ("deck_top", "deck_bottom")
_HANDLERS: dict[type[Effect], Handler[Any]] = {}


def handles(*kinds: type[Effect]) -> Callable[[Handler[E]], Handler[E]]:
    def register(handler: Handler[E]) -> Handler[E]:
        _HANDLERS.update(dict.fromkeys(kinds, handler))
        return handler

    return register


def in_frame(cause: Cause, steps: Iterable[Step], then: Callable[[Board, Cause], None] | None = None) -> list[Step]:
    """Steps that run in a frame of their own. `then` is told what it knew in the end."""
    return [partial(_open, cause=cause), *steps, partial(_close, then=then)]


def _open(board: Board, cause: Cause) -> None:
    board.frames.append(cause)


def _close(board: Board, then: Callable[[Board, Cause], None] | None) -> None:
    cause = board.frames.pop()
    if then:
        then(board, cause)


def steps_for(effects: Iterable[Effect], seat: int) -> list[Step]:
    return [partial(_run, effect=each, seat=seat) for each in effects]


def resolution(effects: Sequence[Effect], cause: Cause) -> list[Step]:
    return in_frame(cause, steps_for(effects, cause.seat)) if effects else []


def know(board: Board, **changes: Any) -> None:
    """Change what the ability that is being carried out knows."""
    board.frames[-1] = board.frames[-1].knowing(**changes)


def record(board: Board, refs: Sequence[Ref], count: int) -> None:
    """Add to the results of the effect that is being carried out."""
    frame = board.frames[-1]
    know(board, done=frame.done + count)
    if name := frame.saving:
        saved = {**frame.saved, name: (*frame.saved.get(name, ()), *refs)}
        know(board, saved=saved, numbers={**frame.numbers, name: frame.numbers.get(name, 0) + count})


def cause_for(board: Board, seat: int) -> Cause:
    frame = board.frames[-1]
    if seat == frame.seat:
        return frame
    return frame._replace(seat=seat, caster=frame.seat if frame.caster is None else frame.caster)


def _run(board: Board, effect: Effect, seat: int) -> None:
    cause = cause_for(board, seat)
    seats = [seat] if effect.who is None else seats_of(board, effect.who, cause)
    if len(seats) > 1:  # CR 101.4, 121.2c
        seats.sort(key=board.in_turn_order().index)
    amount = getattr(effect, "amount", None)
    if effect.who and isinstance(amount, Counted) and not isinstance(effect, OnThings):
        effect = replace(effect, amount=amount_of(board, amount, cause))  # type: ignore[call-arg]
    if isinstance(effect, Put) and effect.into in _LIBRARY_ENDS and (cards := _awaiting_order(board, effect, cause)):
        ordered = Things(pick="chosen", among=effect.to, count=ANY_NUMBER)
        if cards[0] in board.pieces:  # Their owners order permanents. A card that takes from a graveyard lets "you".
            _pick(board, replace(effect, to=replace(ordered, owned_by=Things(pick="you"))), board.in_turn_order(), ())
        else:
            _pick(board, replace(effect, to=ordered), (seat,), ())
    elif isinstance(effect, OnThings):
        _pick(board, effect, tuple(seats), ())
    elif len(seats) == 1:
        carry_out(board, effect, ((seats[0], ()),))
    else:
        board.schedule(*(partial(carry_out, effect=effect, picked=((each, ()),)) for each in seats))


def _awaiting_order(board: Board, effect: Put, cause: Cause) -> list[int]:
    """The targets that go to one end of a library, if they can be put in more than one order (CR 401.4)."""
    if effect.to.pick != "target" or effect.who or effect.at_random:
        return []
    cards = [each.thing for each in select(board, effect.to, cause) if each.is_card and each.thing not in board.tokens]
    kinds = {(board.owners[card], board.faces[card].whole.name) for card in cards}
    return cards if len(kinds) > len({owner for owner, _ in kinds}) else []


def candidates(board: Board, effect: OnThings, cause: Cause) -> list[Ref]:
    refs = select(board, effect.to, cause, last_known=effect.effect == "copy" or getattr(effect, "copy", False))
    if isinstance(effect, Search) and board.forbids(Event("searches", cause.seat)):
        return [each for each in refs if board.zone_of(each.thing) != DECK]
    if isinstance(effect, Sacrifice):
        return [each for each in refs if board.places.get(each.thing) == (cause.seat, PLAY)]
    if isinstance(effect, Cast) and effect.spell and effect.to.pick == "chosen":
        return [each for each in refs if _has_a_face_for(board, each.thing, effect, cause)]
    if isinstance(effect, Attach) and effect.to.pick == "chosen" and (moved := select(board, effect.what, cause)):
        return [host for host in refs if not all(board.repels(host, each) for each in moved)]  # CR 303.4f
    if board.entering and isinstance(effect, Select) and _chooses_a_model(board, effect, cause):
        return refs + rising(board, effect.to, cause)
    return refs


def _chooses_a_model(board: Board, effect: Select, cause: Cause) -> bool:
    """Whether an entering permanent chooses a card and leaves it where it is. It may move none that enters with it."""
    is_own = effect.to.pick == "chosen" and cause.card in board.entering
    return is_own and cause.ability is not None and not any(cause.ability.find(Put))


def _has_a_face_for(board: Board, card: int, effect: Cast, cause: Cause) -> bool:
    return any(allows(board, card, face, effect, cause) for face in board.faces[card].playable)


def _pick(board: Board, effect: OnThings, seats: tuple[int, ...], picked: Picked) -> None:
    for place, seat in enumerate(seats):
        cause, things = cause_for(board, seat), effect.to
        at_random = things.pick == "random" or (things.pick == "chosen" and getattr(effect, "at_random", False))
        if things.pick == "chosen" and not at_random:
            board.schedule(ChooseThings(seat, things, cause, (), effect, seats[place + 1 :], picked))
            return
        refs = candidates(board, effect, cause)
        if at_random:
            board.chances[seat].shuffle(refs)
            del refs[size_of(board, things.count, cause) :]
        picked += ((seat, tuple(refs)),)
    carry_out(board, effect, picked)


def carry_out(board: Board, effect: Effect, picked: Picked) -> None:
    """Carry out an effect whose things are known. What all its players do is one batch of events."""
    frame = board.frames[-1]
    events: list[Event] = []
    if isinstance(effect, OnThings) and effect.to.pick in ("all", "chosen", "random", "top", "bottom"):
        frame = frame.knowing(affected=tuple(ref for _, refs in picked for ref in refs))
    causes = [(frame if seat == frame.seat else cause_for(board, seat), refs) for seat, refs in picked]
    if name := effect.as_:
        frame = frame._replace(saved={**frame.saved, name: ()}, numbers={**frame.numbers, name: 0})
    board.frames[-1] = frame.knowing(done=0, saving=name) if frame.done or name != frame.saving else frame
    for cause, refs in causes:
        if (proposed := _HANDLERS[type(effect)](board, effect, cause, refs)) is not None:
            events += proposed
        elif refs:
            record(board, refs, len(refs))
    if len(events) > 1 and any(each.name == "damaged" for each in events):
        board.deal_at_once(tuple(events))
    elif events:
        board.propose(events)


def events_of(board: Board, effect: Effect, cause: Cause) -> Iterable[Event]:
    """What an effect with no choice in it would propose."""
    for seat in [cause.seat] if effect.who is None else seats_of(board, effect.who, cause):
        own = cause_for(board, seat)
        refs = candidates(board, effect, own) if isinstance(effect, OnThings) else []
        yield from _HANDLERS[type(effect)](board, effect, own, tuple(refs)) or ()


@dataclass(frozen=True)
class ChooseThings(Pick):
    effect: OnThings
    waiting: tuple[int, ...]
    picked: Picked

    def _searches(self) -> bool:
        return isinstance(self.effect, Search) or DECK in self.things.sources

    def pool(self, game: Board) -> list[Ref]:
        """The cards of a library come in an order that tells nothing."""
        refs = candidates(game, self.effect, self.cause)
        if self._searches():
            return sorted(refs, key=lambda each: (game.name(each.thing), each))
        known = {*self.cause.looked_at, *(self.cause.follow(each) for each in self.cause.affected)}
        return [
            each
            for each in refs
            if not each.is_card
            or each in known
            or game.lies_open_to(self.seat, each.thing)
            or may_pick_unseen(game, self.things, each)
        ]

    def bounds(self, game: Board) -> tuple[int, int]:
        """A search for cards of a stated kind may find none (CR 701.23b)."""
        least, most = super().bounds(game)
        things = self.things
        is_described = things.types or things.any_types or things.not_types or things.any_of or things.bounds
        is_named = things.same_name or things.card_name or things.name_of or things.different
        return 0 if self._searches() and (is_described or is_named) else least, most

    def is_ordered(self) -> bool:
        return isinstance(self.effect, Put | Search) and self.effect.into in _LIBRARY_ENDS

    def finish(self, game: Board, refs: Refs) -> None:
        allowed = set(candidates(game, self.effect, self.cause))  # A table move may have taken some away.
        picked = (self.seat, tuple(each for each in refs if each in allowed))
        _pick(game, self.effect, self.waiting, (*self.picked, picked))

    def shows(self, game: Board) -> Iterable[int]:
        pool = [each.thing for each in self.pool(game) if each.is_card and not may_pick_unseen(game, self.things, each)]
        if not self._searches() or game.forbids(Event("searches", self.seat)):
            return [*looked_at(game, self.cause), *(card for card in pool if not game.lies_open_to(self.seat, card))]
        library = game.piles[game.owners[pool[0]] if pool else self.seat, DECK]
        return [*pool, *sorted(library, key=lambda card: (game.name(card), card))]

    def prompt(self, game: Board) -> Phrase:
        code = "top_first" if self.is_ordered() and self.bounds(game)[1] > 1 else "choose_card"
        plain = _for_its_player(self.effect)
        return prompt(code, card=game.name(self.cause.card), effect=wording.effects([plain], targets_of(self.cause)))


@lru_cache(1024)
def _for_its_player(effect: Effect) -> Effect:
    return replace(effect, who=None)


def looked_at(board: Board, cause: Cause) -> list[int]:
    return [each.thing for each in cause.looked_at if board.is_there(each)]


def targets_of(cause: Cause) -> Sequence[Any]:
    return cause.ability.targets if cause.ability else ()
