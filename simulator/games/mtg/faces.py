"""Turning a permanent over: to its other face (CR 701.27), or face up after it was face down (CR 708)."""

from dataclasses import replace
from functools import lru_cache

from card_data.abilities.mtg.abilities import Activated, Cost
from card_data.abilities.mtg.designations import TurnFaceUp
from card_data.abilities.mtg.selectors import THIS
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import FACE_DOWN, TWO_SIDED
from simulator.games.mtg.events import Event

MANIFESTED = frozenset(("manifest", "cloak"))
"""One of these is among the labels of a permanent that was put face down, as if it had been cast that way."""


def can_transform(board: Board, card: int) -> bool:
    faces, face = board.faces[card], board.pieces[card].face
    is_two_sided = faces.layout in TWO_SIDED and len(faces.each) == 2
    return is_two_sided and face != FACE_DOWN and "permanent" in faces.each[1 - face].words


def turn_over(board: Board, card: int) -> None:
    before, stamp, status = board.name(card), board.tick(), board.edit(card)
    status.face, status.stamp = 1 - status.face, stamp
    board.tell(board.seat_of(card), "transformed", card=before, target=board.name(card))


def can_turn_face_up(board: Board, card: int) -> bool:
    is_permanent = board.pieces[card].face == FACE_DOWN and "permanent" in board.faces[card].each[0].words
    return is_permanent and not board.forbids(Event("turned_face_up", board.seat_of(card), board.refs[card]))


def ways_to_turn_face_up(board: Board, card: int) -> list[Activated]:
    """The special actions of a face-down permanent. Morph is of no use to one that would lose it (CR 702.37e)."""
    if not can_turn_face_up(board, card):
        return []
    front = board.faces[card].each[0]
    has_abilities = board.characteristics(card).land_mana
    face_up = board.temporary_copy(board.refs[card]) or board.pieces[card].copy or front
    ways = [each for each in face_up.abilities.usable if has_abilities and each.when == "special" and _turns_up(each)]
    if "Creature" in front.words and front.mana_cost and MANIFESTED.intersection(board.pieces[card].cast.labels):
        ways.append(_for_mana_cost(str(replace(front.mana_cost, xs=0))))
    return ways


def _turns_up(ability: Activated) -> bool:
    return any(ability.find(TurnFaceUp))


@lru_cache(512)
def _for_mana_cost(mana: str) -> Activated:
    return Activated(when="special", cost=Cost(mana=mana), do=(TurnFaceUp(to=THIS),))
