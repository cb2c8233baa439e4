"""The effects that move cards, or show them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from card_data.abilities.mtg import effects
from card_data.abilities.mtg.continuous import MayPlay
from card_data.abilities.mtg.selectors import Things
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import FACE_DOWN
from simulator.games.mtg.events import Event
from simulator.games.mtg.objects import EXILE, PLAYERS, Cause, Ref, Refs
from simulator.games.mtg.picks import ANY_NUMBER
from simulator.games.mtg.queries import fits, seats_of, select, size_of
from simulator.games.mtg.resolution import handles, know, record, steps_for
from simulator.games.mtg.zone_changes import moving
from simulator.zones import DECK, DISCARD, HAND, PLAY

_SEEN = Things(pick="chosen", zone="looked_at", count=ANY_NUMBER)


def cards_of(refs: Refs) -> list[int]:
    return [each.thing for each in refs if each.is_card]


def arrival(effect: effects.Arrival) -> dict[str, Any]:
    return {"tapped": effect.tapped, "attacking": effect.attacking, "entering": effect.entering}


@handles(effects.Destroy, effects.Sacrifice)
def _bury(board: Board, effect: effects.Destroy | effects.Sacrifice, cause: Cause, refs: Refs) -> list[Event]:
    tags = ["sacrificed"]
    if isinstance(effect, effects.Destroy):
        tags = ["destroyed", *["no_regeneration"] * effect.no_regeneration]
    return [moving(board, card, DISCARD, *tags, cause=cause) for card in cards_of(refs) if card in board.pieces]


@handles(effects.Put)
def _put(board: Board, effect: effects.Put, cause: Cause, refs: Refs) -> Iterator[Event]:
    """Cards that were put in order for the top of a library are placed from the last up."""
    cards, details = cards_of(refs), arrival(effect) | {"face": int(effect.transformed), "amount": effect.depth}
    if effect.into == "deck_shuffled":
        _shuffle_for(board, effect, cause, cards)
    if effect.face_down:
        details["face"] = FACE_DOWN
    if effect.while_this_stays:
        if not board.has_stayed(source := cause.follow(cause.source)):
            return
        details["held_by"] = source
    if effect.at_random:
        board.chances[cause.seat].shuffle(cards)
    elif effect.into == "deck_top":
        cards.reverse()
    if effect.yours and effect.into == PLAY:
        details["seat"] = cause.seat
    for card in cards:
        yield moving(board, card, effect.into, *["at_random"] * effect.at_random, cause=cause, **details)


def _shuffle_for(board: Board, effect: effects.Put, cause: Cause, cards: list[int]) -> None:
    """A card's arrival shuffles its library. One that gets only a token, or nothing, is shuffled too (CR 701.24)."""
    seats = {board.owners[card] for card in cards}
    if not cards and isinstance(effect.to.of, Things):
        seats = set(seats_of(board, effect.to.of, cause))
    elif not cards and (effect.who or effect.to.of == "you"):
        seats = {cause.seat}
    elif not cards:
        seats = _owners_of_missing(board, effect, cause)
    for seat in sorted(seats - {board.owners[card] for card in cards if card not in board.tokens}):
        board.shuffle(seat)
    numbers = board.frames[-1].numbers  # Shuffling in several groups of cards is one shuffle.
    know(board, numbers={**numbers, **{f"shuffled {seat}": 1 for seat in seats}})
    board.announce([Event("shuffles", seat) for seat in sorted(seats) if f"shuffled {seat}" not in numbers])


def _owners_of_missing(board: Board, effect: effects.Put, cause: Cause) -> set[int]:
    """Whose library is meant, where the card has gone or no target was chosen (CR 701.24c, d)."""
    if effect.to.pick in ("this", "that"):
        refs = (cause.source,) if effect.to.pick == "this" else cause.that
        return {board.owners[card] for card in cards_of(refs)}
    if effect.to.pick != "target" or not cause.ability:
        return set()
    modes = (each for each in cause.ability.modes or (cause.ability,) if effect in each.find(effects.Put))
    wanted = (things for each in modes for things in each.targets[effect.to.target :][:1])
    return {cause.seat for each in wanted if each.of == "you" and each.zone == DISCARD}


@handles(effects.Search)
def _search(board: Board, effect: effects.Search, cause: Cause, refs: Refs) -> Iterator[Event]:
    """The library is shuffled first, so that a card can be put on top of it."""
    searching, things = Event("searches", cause.seat), effect.to
    holders = (
        seats_of(board, things.of, cause) if isinstance(things.of, Things) else [cause.seat ^ (things.of == "opponent")]
    )
    if not (board.forbids(searching) or cause.numbers.get(done := f"searched {holders}")):
        know(board, numbers={**board.frames[-1].numbers, done: 1})  # A search for several kinds of card is one search.
        board.tell(cause.seat, "searched_library")
        searches = (replace(searching, other=PLAYERS[seat]) for seat in holders)
        board.announce([*searches, *(Event("shuffles", seat) for seat in holders)])
    for seat in holders if DECK in things.sources else ():
        board.shuffle(seat)
    if effect.reveal:
        _show(board, cards_of(refs))
    if effect.into is None:
        know(board, looked_at=refs)
        record(board, refs, len(refs))
        return
    details = arrival(effect) | ({"seat": cause.seat} if effect.into == PLAY else {})
    for card in cards_of(refs)[:: -1 if effect.into == "deck_top" else 1]:
        yield moving(board, card, effect.into, cause=cause._replace(looked_at=refs), **details)


def _show(board: Board, cards: list[int]) -> None:
    if cards:
        board.glimpsed |= {(seat, card) for seat in (0, 1) for card in cards}
        board.tell(board.holder(cards[0]), "revealed", cards=[board.name(card) for card in cards])


@handles(effects.Reveal)
def _reveal(board: Board, effect: effects.Reveal, cause: Cause, refs: Refs) -> None:
    _show(board, cards_of(refs))


@handles(effects.Select)
def _select(board: Board, effect: effects.Select, cause: Cause, refs: Refs) -> None:
    know(board, affected=refs)
    exiled = [card for card in cards_of(refs) if board.zone_of(card) == EXILE and not board.is_concealed(card)]
    if exiled and effect.to.pick in ("chosen", "random"):
        board.tell(cause.seat, "chose_cards", cards=list(map(board.name, exiled)))


@handles(effects.Look)
def _look(board: Board, effect: effects.Look, cause: Cause, _: Refs) -> None:
    count, refs, hits = size_of(board, effect.amount, cause), list[Ref](), list[Ref]()
    for seat in [] if effect.cards else seats_of(board, effect.at, cause):
        for card in board.piles[seat, HAND] if effect.hand else board.top(seat, 10_000 if effect.until else count):
            if effect.until and len(hits) >= count:
                break
            refs.append(board.refs[card])
            hits += refs[-1:] if effect.until and fits(board, refs[-1], effect.until, cause) else []
    if effect.cards:
        refs = select(board, effect.cards, cause)
        if effect.cards.pick == "random":
            board.chances[cause.seat].shuffle(refs)
            del refs[size_of(board, effect.cards.count, cause) :]
    cards = cards_of(tuple(refs))
    if effect.reveal:
        _show(board, cards)
    elif cards:
        board.tell(cause.seat, "looked", {"cards": [board.name(card) for card in cards]}, count=len(cards))
    board.glimpsed |= {(cause.seat, card) for card in cards}
    board.known |= {(cause.seat, card) for card in cards if board.zone_of(card) == DECK}
    know(board, looked_at=tuple(refs), **({"affected": tuple(hits)} if effect.until else {}))
    record(board, refs, len(refs))


@handles(effects.Scry, effects.Surveil)
def _sift(board: Board, effect: effects.Measured, cause: Cause, _: Refs) -> None:
    if not (count := size_of(board, effect.amount, cause)):
        return
    is_scry = isinstance(effect, effects.Scry)
    away = effects.Put(to=replace(_SEEN, up_to=True), into="deck_bottom" if is_scry else "discard")
    steps = steps_for([effects.Look(amount=count), away, effects.Put(to=_SEEN, into="deck_top")], cause.seat)
    event = Event("scries" if is_scry else "surveils", cause.seat, amount=count)
    board.schedule(
        *steps, partial(know, affected=cause.affected, looked_at=cause.looked_at), lambda game: game.announce([event])
    )


@handles(effects.ExileToPlay)
def _exile_to_play(board: Board, effect: effects.ExileToPlay, cause: Cause, _: Refs) -> None:
    top = Things(pick="top", zone="deck", of="you", count=size_of(board, effect.amount, cause))
    permission = MayPlay(to=Things(pick="affected", zone="exile"), until=effect.until)
    board.schedule(*steps_for([effects.Put(to=top, into="exile", as_=effect.as_), permission], cause.seat))
