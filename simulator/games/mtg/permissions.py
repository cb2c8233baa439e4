"""The ways in which a card may be played from where it is (CR 601.3): its own options, and others' permissions."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from card_data.abilities.mtg.abilities import CastOption, Cost
from card_data.abilities.mtg.continuous import MayPlay
from card_data.abilities.mtg.effects import Cast
from card_data.abilities.mtg.selectors import THIS, Things
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import FACE_DOWN
from simulator.games.mtg.layers import elsewhere
from simulator.games.mtg.objects import COMMAND, Cause, Lasting
from simulator.games.mtg.queries import fits, holds, select
from simulator.zones import HAND, PLAY

_PERMISSIONS = ("retrace", "jump-start", "aftermath")
"""These are written as options, but are no alternative costs (CR 702.81a, 702.127a, 702.133a)."""


class Way(NamedTuple):
    """One way to play one face. With neither an option nor a permission, it is the usual way."""

    face: int
    option: CastOption | None = None
    permission: MayPlay | Cast | None = None
    lasting: Lasting | None = None
    """The effect that holds the permission."""
    prototype: CastOption | None = None
    """The card's prototype, where that goes with an alternative cost as the `option`."""

    @property
    def form(self) -> CastOption | None:
        """The option that says what the spell is."""
        return self.prototype or self.option

    @property
    def replaces_cost(self) -> bool:
        is_alternative = self.option and self.option.power is None
        return bool(is_alternative or (self.permission and (self.permission.free or self.permission.cost)))


@cache
def adventuring() -> MayPlay:
    return MayPlay(to=THIS, spell=Things(not_types=("Adventure",)), until="it_leaves", label="adventure")


def permitted(board: Board, seat: int) -> dict[int, list[tuple[MayPlay, Lasting]]]:
    """The cards that effects let the seat play. Of permissions that differ in nothing that matters, one is kept."""
    if not board.has_rules(MayPlay):
        return {}
    if (found := board.memo.get(("permitted", seat))) is None:
        by_card: dict[int, dict[object, tuple[MayPlay, Lasting]]] = {}
        for effect, lasting in board.rules(MayPlay):
            if lasting.cause.seat == seat and holds(board, effect.if_, lasting.cause):
                refs = select(board, effect.to, lasting.cause) if lasting.refs is None else lasting.refs
                terms = repr((effect.only, effect.spell, effect.free, effect.cost, effect.flash, effect.any_color))
                key = terms, effect.afterwards, lasting.key if effect.uses else None
                for ref in filter(board.is_there, refs):
                    by_card.setdefault(ref.thing, {}).setdefault(key, (effect, lasting))
        found = board.memo["permitted", seat] = {card: list(each.values()) for card, each in by_card.items()}
    return found


def options_for(board: Board, seat: int, card: int) -> list[CastOption]:
    """The card's alternative costs. What is given to "spells you cast" goes by who casts it, not by whose it is."""
    (holder, zone), traits = board.places[card], board.characteristics(card)
    if holder != seat and zone not in (HAND, PLAY) and (effects := board.layers().elsewhere):
        ref, printed = board.refs[card], board.printed(card)
        with board.pretending(ref, board.seen(ref)._replace(seat=seat, traits=printed)):
            traits = elsewhere(board, card, printed, zone, effects)
    return [each for each in traits.abilities["alternative"] if isinstance(each, CastOption)]


def ways_to_play(board: Board, seat: int, card: int) -> list[Way]:
    holder, zone = board.places[card]
    options = options_for(board, seat, card)
    is_at_hand = holder == seat and (zone == HAND or (zone == COMMAND and _may_leave_command_zone(board, card)))
    usual = [Way(face) for face in board.faces[card].playable] if is_at_hand else []
    refused: list[Way] = []
    for effect, lasting in permitted(board, seat).get(card, ()) if zone != PLAY else ():
        for face in board.faces[card].playable:
            is_allowed = allows(board, card, face, effect, lasting.cause)
            (usual if is_allowed else refused).append(Way(face, None, effect, lasting))
    if len(board.faces[card].each) > 1:
        options += [
            each
            for face in board.faces[card].each[1:]
            for each in face.abilities["alternative"]
            if isinstance(each, CastOption) and each not in options
        ]
    if not options:
        return usual
    own = [
        Way(face, each)
        for each in options
        if holder == seat and zone != HAND and each.zone == zone
        for face in _faces_for(board, card, each)
    ]
    reshaped = (each for way in refused for each in with_options(board, card, way, options) if each.option)
    allowed = (each for each in reshaped if is_permitted(board, card, each))
    ways = [*(each for way in usual for each in with_options(board, card, way, options)), *own, *allowed]
    return [
        *ways,
        *combined(ways, options),
        *(each for way in own for each in _for_other_costs(board, card, way, options)),
    ]


def _for_other_costs(board: Board, card: int, way: Way, options: list[CastOption]) -> Iterator[Way]:
    """Retrace and its like, with each alternative cost in place of the mana cost (CR 118.9d)."""
    if way.option and way.option.label in _PERMISSIONS:
        for each in with_options(board, card, Way(way.face), options):
            if each.option and each.option.power is None and not _is_surcharge(each.option):
                yield each._replace(option=_joined(each.option, way.option))


@lru_cache(256)
def _joined(option: CastOption, permission: CastOption) -> CastOption:
    cost = replace(option.cost, do=(*option.cost.do, *permission.cost.do))
    return replace(option, cost=cost, afterwards=permission.afterwards or option.afterwards)


def combined(ways: list[Way], options: list[CastOption]) -> Iterator[Way]:
    """Prototype, and flash for more mana, are no alternative costs, so each goes with one (CR 118.9d, 718.3)."""
    for option in options:
        if option.power is None and not _is_surcharge(option):
            continue
        for way in (each for each in ways if each.replaces_cost and each.face == 0):
            other, permission = way.option, way.permission
            if option.power is not None:
                yield from [way._replace(prototype=option)] if other and other.power is None else ()
            elif not (isinstance(permission, Cast) or any(each and each.flash for each in (other, permission))):
                cost = other.cost if other else permission.cost if permission else None
                yield way._replace(option=_surcharged(other or option, cost, option.cost.mana or ""))


def _is_surcharge(option: CastOption) -> bool:
    return bool(option.flash and option.cost.mana and option.cost.mana_cost_of and not option.cost.do)


@lru_cache(256)
def _surcharged(option: CastOption, cost: Cost | None, mana: str) -> CastOption:
    cost = cost or Cost()
    return replace(option, flash=True, cost=replace(cost, mana=mana + (cost.mana or "")))


def is_permitted(board: Board, card: int, way: Way) -> bool:
    """A permission is judged by the spell that an option such as morph or bestow makes of the card (CR 601.3e)."""
    if not (way.option and way.permission and way.lasting):
        return True
    return allows(board, card, way.face, way.permission, way.lasting.cause, way.form)


def with_options(board: Board, card: int, way: Way, options: list[CastOption]) -> Iterator[Way]:
    """The way itself and, unless it sets the cost, each alternative cost that goes with it (CR 118.9a)."""
    yield way
    for option in options:
        if way.replaces_cost and option.power is None:
            continue
        is_anywhere = option.zone in (None, HAND) and (board.zone_of(card) == HAND or not option.hand_only)
        if is_anywhere and way.face in _faces_for(board, card, option, as_printed=True):
            yield way._replace(face=option.face or way.face, option=option)


def _faces_for(board: Board, card: int, option: CastOption, *, as_printed: bool = False) -> list[int]:
    """An option that is printed on one face is for that face. One that was granted is for any."""
    faces = board.faces[card]
    if option.face and not as_printed:
        return [option.face] if option.face < len(faces.each) else []
    return [face for face in faces.playable if option in faces.each[face].abilities.all] or (
        [] if any(option in each.abilities.all for each in faces.each) else list(faces.playable)
    )


def allows(
    board: Board, card: int, face: int, effect: MayPlay | Cast, cause: Cause, option: CastOption | None = None
) -> bool:
    only = effect.only if isinstance(effect, MayPlay) else None if effect.lands else "spells"
    if only and (face != FACE_DOWN and "Land" in board.faces[card].each[face].words) != (only == "lands"):
        return False
    if effect.spell is None:
        return True
    with board.pretending(board.refs[card], board.as_spell(card, face, cause.seat, option=option)):
        return fits(board, board.refs[card], effect.spell, cause)


def _may_leave_command_zone(board: Board, card: int) -> bool:
    """A signature spell needs its oathbreaker on the battlefield."""
    if card not in board.commanders:
        return False
    is_led = any(board.places.get(each) == (board.owners[card], PLAY) for each in board.commanders)
    return is_led or "permanent" in board.faces[card].whole.words
