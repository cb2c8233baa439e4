"""What a spell or an ability may target (CR 115)."""

from collections.abc import Iterator
from functools import lru_cache

from card_data.abilities.mtg.abilities import Mode
from card_data.abilities.mtg.continuous import Forbid, IgnoreHexproof
from card_data.abilities.mtg.selectors import Things
from simulator.games.mtg.board import Board
from simulator.games.mtg.events import Event
from simulator.games.mtg.objects import SPELL, Cause, Item, Part, Ref, Refs
from simulator.games.mtg.picks import filled_up, limits
from simulator.games.mtg.queries import fits, holds, select, size_of


def targeting(item: Item, ref: Ref, seat: int) -> Event:
    """The event of becoming a target. Until an ability is on the stack, its source stands in for it."""
    by = item.ref if item.name else item.cause.source
    return Event("targeted", seat, ref, by, tags=("spell",) if item.kind == SPELL else ())


def rule_against(board: Board, item: Item, ref: Ref) -> str | None:
    """The rule that keeps a fitting thing from being the item's target."""
    if ref == item.ref or (item.kind == SPELL and ref == item.cause.source):
        return "itself"
    if ref.thing in board.pieces:
        traits = board.characteristics(ref.thing)
        if "shroud" in traits.words:
            return "shroud"
        if "hexproof" in traits.words and board.seat_of(ref.thing) != item.cause.seat and not _is_exposed(board, ref):
            return "hexproof"
        if traits.abilities["protection"] and board.is_protected(ref.thing, item.cause.source):
            return "protection"
    if not board.has_rules((Forbid, "targeted")):
        return None
    ignoring = "hexproof" if _is_exposed(board, ref) else None  # That includes "hexproof from" (CR 702.11e).
    event, source = targeting(item, ref, board.seen(ref).seat), board.seen(item.cause.source)
    is_borrowed = not item.name and source.seat != item.cause.seat  # An ability is its activator's (CR 602.2a).
    with board.pretending(item.cause.source, source._replace(seat=item.cause.seat) if is_borrowed else None):
        return "untargetable" if board.forbids(event, ignoring) else None


def _is_exposed(board: Board, ref: Ref) -> bool:
    return any(fits(board, ref, effect.to, lasting.cause) for effect, lasting in board.rules(IgnoreHexproof))


def fitting(board: Board, wanted: Things, cause: Cause) -> list[Ref]:
    refs = select(board, wanted, cause)
    if wanted.sources == ("play",):
        hosts = wanted.attached_to
        return [each for each in refs if _is_still_on(board, each, hosts, cause)] if hosts else refs
    return [each for each in refs if not each.is_card or board.lies_open_to(cause.seat, each.thing)]


def _is_still_on(board: Board, ref: Ref, hosts: Things, cause: Cause) -> bool:
    """A target must be attached now. It is not enough that it was when its host left (CR 608.2b)."""
    host = board.seen(ref).status.attached_to
    return host is not None and board.is_there(host) and fits(board, host, hosts, cause)


def legal_targets(board: Board, item: Item, wanted: Things, earlier: tuple[Refs, ...]) -> Iterator[Ref]:
    cause = item.cause.knowing(targets=earlier) if earlier else item.cause
    return (each for each in fitting(board, wanted, cause) if not rule_against(board, item, each))


def how_many(board: Board, wanted: Things, cause: Cause) -> tuple[int, int]:
    if wanted.only_if and not holds(board, wanted.only_if, cause):
        return 0, 0
    least, most = limits(board, wanted, cause)
    return (least, most) if wanted.divide is None else (least, min(most, size_of(board, wanted.divide, cause)))


@lru_cache(8192)
def _refers_to_targets(mode: Mode, start: int) -> bool:
    parts = (part for wanted in mode.targets[start:] for part in wanted.find(Things))
    return any(each.pick == "target" or each.of == "first_target" for each in parts)


def _is_any_player(wanted: Things) -> bool:
    return bool(wanted.player) and wanted.count == 1 and not (wanted.if_ or wanted.not_ or wanted.among)


def is_never_short_of_targets(mode: Mode) -> bool:
    """Whether it needs none, or only one that may be a player. An effect that protects players changes that."""
    return not mode.targets or (len(mode.targets) == 1 and _is_any_player(mode.targets[0]))


def can_complete(board: Board, item: Item, mode: Mode, earlier: tuple[Refs, ...] = ()) -> bool:
    """Whether there are enough legal choices for the mode's targets after the `earlier` ones."""
    if len(earlier) == len(mode.targets):
        return True
    wanted = mode.targets[len(earlier)]
    if len(mode.targets) == 1 and _is_any_player(wanted) and not board.has_rules((Forbid, "targeted")):
        return True
    least, legal = how_many(board, wanted, item.cause)[0], legal_targets(board, item, wanted, earlier)
    if least == 1 and _refers_to_targets(mode, len(earlier) + 1):
        return any(can_complete(board, item, mode, (*earlier, (each,))) for each in legal)
    if least > 1 and (wanted.together or wanted.different):
        pool = list(legal)
        groups = (filled_up(board, wanted, item.cause, (first,), pool, least) for first in pool)
        legal = iter(next((each for each in groups if len(each) == least), ()))
    found = tuple(each for _, each in zip(range(least), legal, strict=False))
    return len(found) == least and can_complete(board, item, mode, (*earlier, found))


def still_legal(board: Board, item: Item, part: Part) -> Part:
    """The part without the targets that have become illegal (CR 608.2b)."""
    kept = []
    for place, refs in enumerate(part.targets):
        fit = fitting(board, part.mode.targets[place], item.cause.knowing(targets=part.targets)) if refs else ()
        kept.append(tuple(each for each in refs if each in fit and not rule_against(board, item, each)))
    return part._replace(targets=tuple(kept))
