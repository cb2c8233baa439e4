"""Choosing some of a group of things, one by one: for an effect, for a cost, or as targets."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from card_data.abilities.mtg.effects import Put
from card_data.abilities.mtg.flow import Watch
from card_data.abilities.mtg.nodes import Node
from card_data.abilities.mtg.selectors import Counted, Things
from card_data.magic_types import CARD_TYPES
from simulator.game import Decision, Move
from simulator.games.mtg import wording
from simulator.games.mtg.board import Board
from simulator.games.mtg.objects import FIRST_ABILITY, PLAYERS, Cause, Ref, Refs
from simulator.games.mtg.queries import amount_of, asks_characteristics, holds, select, size_of
from simulator.phrases import Phrase, Seat, label
from simulator.zones import DISCARD

ANY_NUMBER = 100
_MANY = 5
_BOUND = ("this", "that", "other", "target", "affected", "saved")


def name_of(board: Board, ref: Ref) -> Seat | str | None:
    if ref.is_player:
        return Seat(ref.seat)
    if ref.is_card:
        return board.name(ref.thing) if board.is_there(ref) else None
    item = board.item(ref)
    return item and item.name


def move_for(kind: str, ref: Ref) -> Move:
    if ref.is_card:
        return {"type": kind, "card": ref.thing}
    return {"type": kind, "player": ref.seat} if ref.is_player else {"type": kind, "ability": ref.thing - FIRST_ABILITY}


def ref_in(board: Board, move: Move) -> Ref:
    if "card" in move:
        ref: Ref = board.refs[move["card"]]
        return ref
    return PLAYERS[move["player"]] if "player" in move else Ref(FIRST_ABILITY + move["ability"])


def describe_thing(board: Board, move: Move) -> Phrase:
    ref = ref_in(board, move)
    if "ability" in move and (item := board.item(ref)):
        effects = [wording.body(each.mode) for each in item.parts]
        return label(f"{move['type']}_ability", card=item.name, effects=effects)
    return label(move["type"], card=name_of(board, ref))


def unlike(board: Board, refs: Iterable[Ref], spared: Sequence[Ref] = ()) -> list[Ref]:
    """One of each group of cards that nothing tells apart, and if possible not a `spared` one.

    Permanents and spells are always told apart.
    """
    first: dict[object, Ref] = {}
    refs = list(refs)
    buried = [each for each in refs if each.is_card and board.zone_of(each.thing) == DISCARD]
    awaited = set(_awaited(board)).intersection(buried) if len(buried) > 1 else set()
    for ref in refs:
        is_plain = ref.is_card and ref.thing not in board.pieces and ref.thing not in board.aside
        is_plain = is_plain and not any(ref in (each.refs or ()) for each in board.lasting)
        key = (board.places[ref.thing], board.name(ref.thing)) if is_plain and ref not in awaited else ref
        if key not in first or (first[key] in spared and ref not in spared):
            first[key] = ref
    return sorted(first.values(), key=awaited.__contains__) if awaited else list(first.values())


def _awaited(board: Board) -> Iterator[Ref]:
    """The cards that a waiting spell or ability targets or will move, and those that mayhem lets be cast."""
    items = [*board.stack, *board.triggered]
    yield from (ref for item in items for ref in item.targets)
    waiting: list[tuple[Node, Cause]] = [(item.ability, item.cause) for item in items]
    waiting += [(each.effect, each.cause) for each in board.lasting if isinstance(each.effect, Watch)]
    for node, cause in waiting:
        yield from (ref for put in node.find(Put) if put.to.pick in _BOUND for ref in select(board, put.to, cause))
    for event in board.history:
        if "discarded" in event.tags and event.thing and "mayhem" in board.faces[event.thing.thing].whole.words:
            yield board.refs[event.thing.thing]


def limits(board: Board, things: Things, cause: Cause) -> tuple[int, int]:
    """The fewest and the most that may be chosen. Any number is limited only by what there is."""
    most = size_of(board, things.count, cause)
    is_x = isinstance(things.count, Counted) and things.count.number == "x"
    most = 10 * most if most == ANY_NUMBER and not is_x else most
    return (0 if things.up_to else most) if things.least is None else things.least, most


def can_join(board: Board, things: Things, cause: Cause, refs: Refs) -> bool:
    """Whether these may be chosen together, as far as that can be said before the choice is complete."""
    if things.different and not _are_different(board, things.different, refs):
        return False
    capped = (each for each in things.together if each.at_most is not None)
    cause = cause._replace(each=refs)
    either_cap = (each for each in things.together if each.any and all(one.at_least is None for one in each.any))
    return holds(board, either_cap, cause) and all(
        amount_of(board, each, cause) <= amount_of(board, each.at_most or 0, cause) for each in capped
    )


def filled_up(board: Board, things: Things, cause: Cause, refs: Refs, pool: Iterable[Ref], count: int) -> Refs:
    """The refs with each of the pool that can join them, until there are so many."""
    for ref in pool:
        if len(refs) >= count:
            break
        if ref not in refs and can_join(board, things, cause, (*refs, ref)):
            refs += (ref,)
    return refs


def may_pick_unseen(board: Board, things: Things, ref: Ref) -> bool:
    """A face-down card in exile can be chosen where it need only be an opponent's (CR 406.4)."""
    is_processed = things.owned_by is not None and things.owned_by.pick == "opponent"
    return is_processed and board.is_concealed(ref.thing) and not asks_characteristics(things)


def is_enough(board: Board, things: Things, cause: Cause, refs: Refs) -> bool:
    return not things.together or holds(board, things.together, cause._replace(each=refs))


def _are_different(board: Board, trait: str, refs: Refs) -> bool:
    traits = [board.seen(each).traits for each in refs]
    if trait != "card_types":
        return len({each.name if trait == "names" else each.value for each in traits}) == len(refs)
    taken: set[frozenset[str]] = {frozenset()}
    for each in traits:
        taken = {used | {kind} for used in taken for kind in each.words & CARD_TYPES - used}
    return bool(taken)


def onward(rest: Sequence[Ref], chosen: Refs, needed: int = 1) -> list[Ref]:
    """The cards to list next, so that each set of many cards is listed in one order and not in all.

    They are those past the last one chosen that leave enough for the `needed` picks. The others are accepted unlisted.
    """
    if len(rest) + len(chosen) < _MANY:
        return list(rest)
    later = sorted(each for each in rest if not chosen or each > chosen[-1])
    return later[: max(0, len(later) + 1 - max(1, needed))]


@dataclass(frozen=True)
class Pick(Decision[Board]):
    """The options are each thing that may be added, `all` to take the rest as listed, and `done`."""

    things: Things
    cause: Cause
    chosen: Refs
    move_type: ClassVar[str] = "choose"

    @abstractmethod
    def pool(self, game: Board) -> Sequence[Ref]:
        """All that could be chosen, those already chosen included."""

    @abstractmethod
    def finish(self, game: Board, refs: Refs) -> None: ...

    def allows(self, game: Board, refs: Refs, *, complete: bool) -> bool:
        return True

    def targeted(self) -> list[Ref]:
        """What the spell or ability targets already. Another copy of such a card is listed in its place."""
        return [ref for refs in self.cause.targets for ref in refs]

    def is_ordered(self) -> bool:
        return False

    def bounds(self, game: Board) -> tuple[int, int]:
        return limits(game, self.things, self.cause)

    def addable(self, game: Board) -> list[Ref]:
        if len(self.chosen) >= self.bounds(game)[1]:
            return []
        rest = [each for each in self.pool(game) if each not in self.chosen]
        if self.things.together or self.things.different:
            return [each for each in rest if can_join(game, self.things, self.cause, (*self.chosen, each))]
        return rest

    def shortlist(self, game: Board, rest: list[Ref]) -> list[Ref]:
        """Of the things that may be added, those to list as long as one of them leads anywhere."""
        return rest

    def allowed(self, game: Board, refs: Iterable[Ref]) -> list[Ref]:
        return [each for each in refs if self.allows(game, (*self.chosen, each), complete=False)]

    def _may_stop(self, game: Board, least: int) -> bool:
        has_enough = len(self.chosen) >= least and is_enough(game, self.things, self.cause, self.chosen)
        return has_enough and self.allows(game, self.chosen, complete=True)

    def options(self, game: Board) -> Iterator[Move]:
        least, most = self.bounds(game)
        rest, may_stop = self.addable(game), self._may_stop(game, least)
        listed = self.allowed(game, unlike(game, self.shortlist(game, rest), self.targeted()))
        if not (listed or may_stop):
            listed = self.allowed(game, unlike(game, rest, self.targeted()))
        fits_all = len(self.chosen) + len(rest) <= most and not (self.things.together or self.things.different)
        if len(rest) > 1 and fits_all and self.allows(game, (*self.chosen, *rest), complete=True):
            yield {"type": "all"}
            if len(self.chosen) + len(rest) <= least and not (self.is_ordered() and len(listed) > 1):
                return
        yield from (move_for(self.move_type, each) for each in listed)
        if may_stop or not listed:
            yield {"type": "done"}

    def unlisted(self, game: Board) -> list[Move]:
        """The other copies of the cards that are listed, and the cards that are not on the shortlist."""
        listed = {each["card"] for each in game.legal_moves() if "card" in each}
        rest = (each for each in self.addable(game) if each.is_card and each.thing not in listed)
        return [move_for(self.move_type, each) for each in self.allowed(game, rest)]

    def accepts(self, game: Board, move: Move) -> bool:
        return type(move.get("card")) is int and move in self.unlisted(game)

    def take(self, game: Board, move: Move) -> None:
        if move["type"] != self.move_type:
            self.finish(game, (*self.chosen, *(self.addable(game) if move["type"] == "all" else ())))
        elif len(chosen := (*self.chosen, ref_in(game, move))) < self.bounds(game)[1]:
            game.schedule(replace(self, chosen=chosen))
        else:
            self.finish(game, chosen)

    def describe(self, game: Board, move: Move) -> Phrase:
        if move["type"] == "all":
            return label(
                "in_this_order" if self.is_ordered() else "all",
                cards=[self._name(game, each) for each in self.addable(game)],
            )
        if move["type"] == "done":
            return label("done" if self.chosen else "none")
        if "card" in move and game.is_concealed(move["card"]):
            return label(move["type"], card=self._name(game, ref_in(game, move)))
        return describe_thing(game, move)

    def _name(self, game: Board, ref: Ref) -> Phrase | Seat | str | None:
        is_unseen = may_pick_unseen(game, self.things, ref) and not game.sees(self.seat, ref.thing)
        return label("face_down_card") if is_unseen else name_of(game, ref)
