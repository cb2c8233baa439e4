"""Starting the continuous effects and the delayed triggers that a resolving spell or ability leaves behind."""

from dataclasses import replace
from typing import Any

from card_data.abilities.mtg import combat, continuous, flow
from card_data.abilities.mtg.abilities import Ability, Activated, Continuous, Triggered
from card_data.abilities.mtg.selectors import Counted, Things
from simulator.games.mtg import wording
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import in_full
from simulator.games.mtg.control import settle_control
from simulator.games.mtg.effects.permanents import copiable
from simulator.games.mtg.layers import is_active, with_exceptions
from simulator.games.mtg.objects import LOST_CONTROL, Cause, Lasting, Refs
from simulator.games.mtg.queries import FOUND, amount_of, named_by, select, size_of
from simulator.games.mtg.resolution import handles
from simulator.games.mtg.triggers import trigger

_SIZES = ("base_power", "base_toughness", "power", "toughness")


def start(board: Board, effect: Continuous, cause: Cause, **details: Any) -> None:
    """An effect whose duration is over already does nothing (CR 611.2b)."""
    cause = cause._replace(saving="", replacing=(), named=named_by(board, cause))
    lasting = Lasting(effect, cause, board.tick(), left=effect.uses, turn=board.turns_taken[cause.seat])._replace(
        **details
    )
    if is_active(board, lasting) and not (effect.while_ and _was_interrupted(effect, cause)):
        board.start_effect(lasting)


def _was_interrupted(effect: Continuous, cause: Cause) -> bool:
    """Whether it lasts while you control its source, which you lost while the ability waited."""
    sources = (each for test in effect.while_ for each in test.find(Things) if each.pick == "this")
    return LOST_CONTROL in cause.numbers and any(each.of == "you" for each in sources)


@handles(continuous.Tax, continuous.ExtraLand, continuous.ExtraMana, continuous.HandSize, continuous.ExileInstead)
@handles(continuous.IgnoreHexproof, continuous.LifeFloor, continuous.StaysAttached, continuous.Peek, flow.Watch)
@handles(combat.BlockLimit, combat.AttackTax, combat.MustAttack, combat.MustBlock)
def _rule(board: Board, effect: Continuous, cause: Cause, _: Refs) -> None:
    start(board, in_full(effect), cause)


@handles(continuous.Replace, continuous.Forbid)
def _on_events(board: Board, effect: continuous.Replace | continuous.Forbid, cause: Cause, _: Refs) -> None:
    details: dict[str, Any] = {}
    if isinstance(effect, continuous.Replace) and effect.shield is not None:
        details["left"] = size_of(board, effect.shield, cause)
    if isinstance(effect, continuous.Replace) and effect.redirect and effect.redirect.pick == "attached":  # CR 608.2h
        cause = cause._replace(saved={**cause.saved, "host": tuple(select(board, effect.redirect, cause))})
        effect = replace(effect, redirect=replace(effect.redirect, pick="saved", name="host"))
    if effect.until == "it_leaves" and effect.event == "leaves" and effect.subject and effect.subject.pick == "this":
        details["refs"] = tuple(filter(board.in_play, select(board, effect.subject, cause)))  # So it ends with them.
    if effect.until == "its_next_untap" and effect.subject:
        for ref in select(board, effect.subject, cause):
            start(
                board,
                replace(effect, subject=replace(effect.subject, pick="each")),
                cause._replace(each=(ref,)),
                refs=(ref,),
            )
    elif details.get("left") != 0:
        start(board, effect, cause, **details)


@handles(continuous.MayPlay)
def _may_play(board: Board, effect: continuous.MayPlay, cause: Cause, _: Refs) -> None:
    is_fixed = effect.to.pick not in FOUND or effect.to.among or effect.to.zone == "looked_at"
    start(board, effect, cause, refs=tuple(select(board, effect.to, cause)) if is_fixed else None)


@handles(continuous.Pump)
def _pump(board: Board, effect: continuous.Pump, cause: Cause, refs: Refs) -> None:
    """The things and the amounts of a resolved effect are fixed as it resolves (CR 611.2c)."""
    cards = [] if board.quiet or effect.copy_of else [each.thing for each in refs if each.thing in board.pieces]
    told = _counted(board, effect, cause._replace(each=cause.each or refs[:1])) if cards else None
    if effect.abilities and any(map(_is_limited, effect.abilities)):  # Each grant has its own uses (CR 602.5c).
        effect = replace(effect, abilities=tuple(replace(each) for each in effect.abilities))
    running = len(board.lasting)
    if effect.copy_of:
        _become_copies(board, effect, cause, refs)
    elif effect.later_ones:
        start(board, _counted(board, effect, cause), cause)
    elif effect.until == "its_next_untap":  # Each waits for the untap step of its own controller.
        for ref in refs:
            start(board, _counted(board, effect, cause), cause, refs=(ref,))
    elif any(isinstance(getattr(effect, key), Counted) for key in _SIZES) and not cause.each:
        for ref, counted in [(ref, _counted(board, effect, cause._replace(each=(ref,)))) for ref in refs]:
            start(board, counted, cause, refs=(ref,))  # All are counted first, since one may change another's count.
    elif refs:
        start(board, _counted(board, effect, cause), cause, refs=refs)
    if effect.control:
        settle_control(board)
    elif told and len(board.lasting) > running:
        board.tell(cause.seat, "pumped", cards=list(map(board.name, cards)), changes=wording.changes(told))


def _is_limited(ability: Ability) -> bool:
    return isinstance(ability, Activated) and (ability.once or ability.once_ever)


def _counted(board: Board, effect: continuous.Pump, cause: Cause) -> continuous.Pump:
    """Doubling a negative power lowers it further (CR 701.10)."""
    counted = {key: size for key in _SIZES if isinstance(size := getattr(effect, key), Counted)}
    sizes: dict[str, Any] = {
        key: amount_of(board, size, cause, signed=bool(size.stat == key and size.cards and size.cards.pick == "each"))
        for key, size in counted.items()
    }
    return replace(effect, **sizes) if sizes else effect


def _become_copies(board: Board, effect: continuous.Pump, cause: Cause, refs: Refs) -> None:
    for original in select(board, effect.copy_of, cause, last_known=True)[:1] if effect.copy_of else ():
        model = copiable(board, original)
        copied = with_exceptions(board, model.as_copied, effect, cause)
        for ref in filter(board.in_play, refs):
            board.tell(cause.seat, "became_copy", card=board.name(ref.thing), target=model.name)
            if ref.thing in board.entering or effect.until == "it_leaves":
                board.edit(ref.thing).copy = copied
                board.end_effects(each for each in board.lasting if each.copied and each.refs == (ref,))  # CR 613.7
            else:
                start(board, effect, cause, refs=(ref,), copied=copied)


@handles(flow.Later)
def _later(board: Board, effect: flow.Later, cause: Cause, _: Refs) -> None:
    ability = Triggered(when=effect.at, whose=effect.whose, do=effect.do)
    start(board, flow.Watch(trigger=ability, uses=1, until="it_leaves"), cause)


@handles(flow.WhenYouDo)
def _when_you_do(board: Board, effect: flow.WhenYouDo, cause: Cause, _: Refs) -> None:
    trigger(board, Triggered(when="keyword_action", targets=effect.targets, do=effect.do), cause._replace(saving=""))
