"""The effects on spells and abilities: countering, copying, new targets, and casting in the middle of an ability."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from card_data.abilities.mtg import effects
from card_data.abilities.mtg.selectors import Things
from simulator.game import Decision, Move
from simulator.games.mtg import stack
from simulator.games.mtg.actions import Action, ways_as_actions
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import FACE_DOWN, Faces, face_down
from simulator.games.mtg.effects.choices import InAnEffect
from simulator.games.mtg.events import Event
from simulator.games.mtg.objects import ACTIVATED, EXILE, SPELL, STACK, Cause, Item, Ref, Refs
from simulator.games.mtg.permissions import Way, allows, combined, options_for, with_options
from simulator.games.mtg.picks import can_join, describe_thing, filled_up, move_for, name_of, ref_in
from simulator.games.mtg.queries import fits, size_of
from simulator.games.mtg.resolution import handles, in_frame, know, record
from simulator.games.mtg.targets import legal_targets, targeting
from simulator.phrases import Phrase, label, prompt

_MOST_COPIES = 200

Slot = tuple[Ref, int, int, int]
"""One target of an item on the stack: the item, and the places of the mode, of the word "target", and of the thing."""


@handles(effects.Counter)
def _counter(board: Board, effect: effects.Counter, cause: Cause, refs: Refs) -> Iterator[Event]:
    for item in filter(None, map(board.item, refs)):
        yield from stack.counter(board, item, EXILE if effect.exile else effect.into, cause)


def _slots(item: Item) -> list[Slot]:
    return [
        (item.ref, n, m, k)
        for n, part in enumerate(item.parts)
        for m, refs in enumerate(part.targets)
        for k in range(len(refs))
    ]


@handles(effects.CopySpell)
def _copy(board: Board, effect: effects.CopySpell, cause: Cause, refs: Refs) -> list[Event]:
    copies = []
    for ref in refs:
        status = board.seen(ref).status
        original = board.item(ref) or status.item
        for _ in range(min(size_of(board, effect.amount, cause), _MOST_COPIES)) if original else ():
            assert original
            item = original._replace(cause=original.cause._replace(seat=cause.seat))
            if item.kind == SPELL:
                faces = board.faces[ref.thing]
                if status.face == FACE_DOWN:  # There is nothing on the other side of the copy (CR 707.2).
                    faces = Faces.of(face_down(status.cast.labels))
                elif faces.layout == "transform":
                    faces = Faces(tuple(each.as_copied for each in faces.each), faces.whole, faces.layout)
                card = board.add_card(board.cards[ref.thing], cause.seat, STACK, token=True, faces=faces)
                copied = board.edit(card)
                labels = tuple(each for each in status.cast.labels if each != "escape")  # CR 702.138b
                copied.cast = status.cast._replace(origin=None, labels=labels, spent="", uncounterable=False)
                copied.face, copied.copy = status.face, status.copy
                item = item._replace(cause=item.cause._replace(source=board.refs[card]))
            copies.append(stack.push(board, item))
    if copies:
        board.tell(cause.seat, "copied", card=copies[0].name, count=len(copies))
        record(board, [each.ref for each in copies], len(copies))
        slots = () if effect.same_targets else tuple(slot for each in copies for slot in _slots(each))
        board.schedule(NewTargets(cause.seat, slots, cause), partial(_copied, refs=[each.ref for each in copies]))
    return []


def _copied(board: Board, refs: list[Ref]) -> None:
    for item in filter(None, map(board.item, refs)):
        targetings = stack.targetings(board, item)
        if item.kind == ACTIVATED:  # Nobody activated the copy, so its targets are no crime (CR 700.13, 707.10).
            targetings = [replace(each, tags=(*each.tags, "redirected")) for each in targetings]
        board.announce([Event("copied", item.cause.seat, item.ref), *targetings])


@handles(effects.Retarget)
def _retarget(board: Board, effect: effects.Retarget, cause: Cause, refs: Refs) -> None:
    slots = tuple(slot for item in filter(None, map(board.item, refs)) for slot in _slots(item))
    board.schedule(NewTargets(cause.seat, slots, cause, effect.must, effect.onto, announces=True))


def _can_fill(board: Board, wanted: Things, cause: Cause, refs: Refs, *, pool: list[Ref], count: int) -> bool:
    return can_join(board, wanted, cause, refs) and len(filled_up(board, wanted, cause, refs, pool, count)) == count


@dataclass(frozen=True)
class NewTargets(Decision[Board]):
    """A new target for the first slot (CR 115.7). `done` leaves it and all the rest as they are."""

    slots: tuple[Slot, ...]
    cause: Cause
    must: bool = False
    onto: Things | None = None
    announces: bool = False
    chosen: Refs = ()
    """The new targets so far."""

    def _clashes(self, game: Board, slot: Slot) -> bool:
        """Whether an earlier change has made the slot's target illegal, as with "any other target" (CR 115.7e)."""
        ref, n, m, k = slot
        if not self.chosen or (item := game.item(ref)) is None:
            return False
        part = item.parts[n]
        target = part.targets[m][k]
        return target in self.chosen and target not in legal_targets(game, item, part.mode.targets[m], part.targets)

    def options(self, game: Board) -> Iterator[Move]:
        if not self.slots or (item := game.item(self.slots[0][0])) is None:
            return
        _, n, m, k = self.slots[0]
        part = item.parts[n]
        wanted, refs = part.mode.targets[m], part.targets[m]
        legal = list(legal_targets(game, item, wanted, part.targets))
        others = [each for each in legal if each not in refs]
        if wanted.divide is not None and refs[k] in legal and not self.onto:  # Two may change places (CR 115.7e).
            others += [each for each in refs[k + 1 :] if each in legal and part.shares[each] != part.shares[refs[k]]]
        others = [each for each in others if not self.onto or fits(game, each, self.onto, self.cause)]
        may_stop = may_keep = True
        if wanted.together or wanted.different:  # The new targets must be legal as a group (CR 115.7e).
            can_go_on = partial(_can_fill, game, wanted, item.cause, pool=[*refs[k + 1 :], *others], count=len(refs))
            may_stop = not k or can_join(game, wanted, item.cause, refs)
            may_keep = may_stop or can_go_on(refs[: k + 1])
            others = [each for each in others if can_go_on((*refs[:k], each))]
        may_keep = may_keep and not self._clashes(game, self.slots[0])
        may_stop = may_stop and not any(self._clashes(game, each) for each in self.slots)
        if not (self.must and others):
            yield from [{"type": "done"}] * (may_stop or not (may_keep or others))
            yield from [{"type": "keep"}] * (may_keep and len(self.slots) > 1)
        yield from (move_for("target", each) for each in others)

    def take(self, game: Board, move: Move) -> None:
        if move["type"] == "target" and (item := game.item(self.slots[0][0])):
            (_, n, m, k), new = self.slots[0], ref_in(game, move)
            part, old = item.parts[n], item.parts[n].targets[m][k]
            is_swap = new in part.targets[m]
            changes = {old: new, new: old} if is_swap else {old: new}
            targets = (
                *part.targets[:m],
                tuple(changes.get(each, each) for each in part.targets[m]),
                *part.targets[m + 1 :],
            )
            shares = {after: part.shares.get(before, 0) for before, after in changes.items()}
            part = part._replace(targets=targets, shares={**part.shares, **shares})
            changed = item._replace(parts=(*item.parts[:n], part, *item.parts[n + 1 :]))
            game.stack = [changed if each is item else each for each in game.stack]
            if item.kind == SPELL:
                game.edit(item.ref.thing, slight=True).item = changed
            game.touched()
            game.tell(self.seat, "retargeted", card=item.name, target=name_of(game, new))
            event = targeting(changed, new, game.seen(new).seat)
            game.announce([replace(event, tags=(*event.tags, "redirected"))] * (self.announces and not is_swap))
        if move["type"] != "done":
            chosen = (*self.chosen, ref_in(game, move)) if move["type"] == "target" else self.chosen
            game.schedule(replace(self, slots=self.slots[1:], chosen=chosen))

    def prompt(self, game: Board) -> Phrase:
        ref, n, m, k = self.slots[0]
        item = game.item(ref)
        assert item
        return prompt("new_target", card=item.name, target=name_of(game, item.parts[n].targets[m][k]))

    def describe(self, game: Board, move: Move) -> Phrase:
        return describe_thing(game, move) if move["type"] == "target" else label(f"{move['type']}_targets")


@handles(effects.Cast)
def _cast(board: Board, effect: effects.Cast, cause: Cause, refs: Refs) -> list[Event]:
    cards = [each.thing for each in refs if each.is_card and each.thing not in board.pieces]
    if effect.copy:
        cards = [
            board.add_card(board.cards[card], cause.seat, EXILE, token=True, faces=board.faces[card]) for card in cards
        ]
        board.schedule(partial(_drop_copies, refs=[board.refs[card] for card in cards]))
    board.schedule(CastNow(cause.seat, effect, cause, tuple(board.refs[card] for card in cards)))
    return []


def _drop_copies(board: Board, refs: list[Ref]) -> None:
    for ref in filter(board.is_there, refs):
        board.put(ref.thing, EXILE)


@dataclass(frozen=True)
class CastNow(InAnEffect[effects.Cast]):
    refs: Refs

    def _actions(self, game: Board) -> Iterator[Action]:
        for card in (each.thing for each in self.refs if game.is_there(each)):
            faces: Faces = game.faces[card]
            sides = range(1, len(faces.each)) if self.effect.transformed else faces.playable
            plain = [
                Way(face, None, self.effect) for face in sides if allows(game, card, face, self.effect, self.cause)
            ]
            options = options_for(game, self.seat, card)
            ways = [each for way in plain for each in with_options(game, card, way, options)]
            ways += list(combined(ways, options))
            fitting = [each for each in ways if allows(game, card, each.face, self.effect, self.cause, each.form)]
            actions = ways_as_actions(game, self.seat, card, ways)
            yield from (each for each in actions if each.how in fitting and each.is_legal(game))

    def _action(self, game: Board, move: Move) -> Action:
        return next(each for each in self._actions(game) if each.move == {k: v for k, v in move.items() if k != "seat"})

    def options(self, game: Board) -> Iterable[Move]:
        moves = [each.move for each in self._actions(game)]
        return [*moves, {"type": "decline"}] if moves else []

    def shows(self, game: Board) -> Iterable[int]:
        hidden = (
            each.thing for each in self.refs if game.is_there(each) and not game.lies_open_to(self.seat, each.thing)
        )
        return [*super().shows(game), *hidden]

    def take(self, game: Board, move: Move) -> None:
        if "card" in move:
            action, was = self._action(game, move), game.refs[move["card"]]
            game.schedule(
                *in_frame(self.cause, [action.take]),
                partial(_was_cast, was=was),
                replace(self, refs=tuple(each for each in self.refs if each != was)),
            )

    def prompt(self, game: Board) -> Phrase:
        return self.about(game, "cast_now")

    def describe(self, game: Board, move: Move) -> Phrase:
        return self._action(game, move).describe(game) if "card" in move else game.describe(move)


def _was_cast(board: Board, was: Ref) -> None:
    if board.zone_of(was.thing) == STACK:
        know(board, moved={**board.frames[-1].moved, was: board.refs[was.thing]})
        record(board, [was], 1)
