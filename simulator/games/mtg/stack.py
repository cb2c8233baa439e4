"""The stack: putting an item on it, countering one, and resolving the top one (CR 405, 608)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from simulator.game import Step
from simulator.games.mtg import wording
from simulator.games.mtg.board import Board
from simulator.games.mtg.designations import earn_by_spell
from simulator.games.mtg.events import Event
from simulator.games.mtg.mana_payment import Receipt
from simulator.games.mtg.objects import EXILE, FIRST_ABILITY, SPELL, STACK, TRIGGERED, Cause, Item, Lasting, Part, Ref
from simulator.games.mtg.permissions import adventuring
from simulator.games.mtg.picks import name_of
from simulator.games.mtg.queries import holds
from simulator.games.mtg.resolution import in_frame, know, steps_for
from simulator.games.mtg.targets import still_legal, targeting
from simulator.games.mtg.triggers import announce_late, awaits_payment
from simulator.games.mtg.zone_changes import moving, warn_if_manual
from simulator.phrases import Phrase, Seat, label
from simulator.zones import DISCARD, PLAY


def push(board: Board, item: Item) -> Item:
    """A spell's card must be on the stack already."""
    card = item.cause.card
    ref = board.refs[card] if item.kind == SPELL else Ref(FIRST_ABILITY + board.tick())
    item = item._replace(ref=ref, name=board.seen(item.cause.source).traits.name or board.name(card))
    board.stack.append(item)
    if item.kind == SPELL:
        board.edit(card, slight=True).item = item
    else:
        board.touched()
    return item


def targetings(board: Board, item: Item) -> list[Event]:
    refs = filter(board.is_there, dict.fromkeys(item.targets))
    return [targeting(item, ref, board.seen(ref).seat) for ref in refs]


def paid_targetings(board: Board, item: Item, receipt: Receipt) -> list[Event]:
    """Targets are chosen before costs are paid (CR 601.2c). If a party has paid one, this announces them itself."""
    if (before := receipt.before) is None:
        return targetings(board, item)
    if all(map(board.is_there, (*item.targets, *(each.cause.source for each in before.watchers["targeted"])))):
        return targetings(board, item)
    events = [targeting(item, ref, board.seen(ref).seat) for ref in dict.fromkeys(item.targets)]
    events = [
        each if each.thing and board.is_there(each.thing) else replace(each, tags=(*each.tags, "paid"))
        for each in events
    ]
    watchers = [
        *(each for each in before.watchers["targeted"] if not awaits_payment(each.ability)),
        *(each for each in board.index().watchers.get("targeted", ()) if awaits_payment(each.ability)),
    ]
    announce_late(board, events, before._replace(watchers={"targeted": watchers}))
    return []


def push_trigger(board: Board, item: Item, receipt: Receipt) -> None:
    item = push(board, item)
    if board.heading and item.cause.seat != board.active and board.heading["type"] != "end_turn":
        board.heading = None  # The attack may look different after it.
    if item.targets:
        tell_of(board, item, "triggered")
        board.commit(targetings(board, item))


def tell_of(board: Board, item: Item, code: str) -> None:
    if not board.quiet:
        targets = target_names(board, item)
        board.tell(item.cause.seat, f"{code}_at" if targets else code, card=item.name, targets=targets)
        if item.cause.x and code != "triggered":
            board.tell(item.cause.seat, "chose_x", x=item.cause.x)
        if choices := announced(board, item):
            board.tell(item.cause.seat, "announced", card=item.name, choices=choices)


def target_names(board: Board, item: Item) -> list[Phrase | Seat | str | None]:
    """The targets as they are or last were, each with its share of what is divided (CR 601.2d)."""
    names: list[Phrase | Seat | str | None] = []
    for part in item.parts:
        for ref in (ref for refs in part.targets for ref in refs):
            last = board.last_known(ref) if ref.is_card and not board.is_there(ref) else None
            name = last.traits.name if last else name_of(board, ref)
            names.append(label("share", target=name, amount=part.shares[ref]) if ref in part.shares else name)
    return names


def announced(board: Board, item: Item) -> list[Phrase]:
    """How a spell was cast, and its modes and spliced text, which both players know (CR 601.2b)."""
    if item.kind != SPELL:
        return []
    ways = Counter(filter(None, board.seen(item.ref).status.cast.labels))
    return [
        *(label("mark" if n == 1 else "count", word=wording.word(word), count=n) for word, n in ways.items()),
        *(wording.body(part.mode) for part in item.parts[0 if item.ability.modes else 1 :] if part.mode.do),
    ]


def counter(board: Board, item: Item, into: str, cause: Cause) -> Iterator[Event]:
    seen, seat = board.seen(item.ref), item.cause.seat
    countered = Event("countered", seat, item.ref, cause.source)
    is_safe = item.kind == SPELL and (seen.status.cast.uncounterable or "uncounterable" in seen.traits.words)
    if is_safe or board.forbids(countered):
        board.tell(seat, "uncounterable", card=item.name)
        return
    board.tell(seat, "countered" if item.kind == SPELL else "countered_ability", card=item.name)
    if item.kind == SPELL:
        yield moving(board, item.ref.thing, into, "countered", cause=cause)
    else:
        _remove(board, item)
        yield countered


def _remove(board: Board, item: Item) -> None:
    if item.kind != SPELL:
        board.remember([item.ref])
    board.stack = [each for each in board.stack if each.ref != item.ref]
    board.touched()


def resolve_top(board: Board) -> None:
    if not board.stack:
        return
    item = board.stack[-1]
    parts = [still_legal(board, item, part) if part.targets else part for part in item.parts]
    ability, cause = item.ability, item.cause
    board.resolutions += 1 + len(board.pieces) // 50  # Each takes longer on a crowded battlefield.
    _remove(board, item)
    has_no_target_left = item.targets and not any(refs for part in parts for refs in part.targets)
    if has_no_target_left and item.kind == SPELL and board.status(cause.card).is_bestowed:  # CR 702.103e
        board.edit(cause.card).copy = None
        _become_permanent(board, item, parts)
    elif has_no_target_left:
        board.tell(cause.seat, "fizzled", card=item.name)
        _put_away(board, item, resolved=False)
    elif item.kind == SPELL and "permanent" in board.words(cause.card):
        _become_permanent(board, item, parts)
    elif ability.manual:
        board.tell(cause.seat, "not_automated", card=item.name)
        board.must_stop.add(cause.seat)
    elif item.kind != TRIGGERED or holds(board, ability.if_, cause):
        if item.kind == SPELL:
            warn_if_manual(board, cause.card)
            earn_by_spell(board, cause)
            board.schedule(partial(_put_away, item=item, resolved=True))
            parts = [*_gifts(board, cause.card), *parts]
        board.use(("resolved", cause.source, ability))
        steps = _steps(parts[0], cause.seat) if parts else []
        for part in parts[1:]:
            steps += [_forget_searches, *_steps(part, cause.seat)]
        board.schedule(*in_frame(cause, steps))


def _forget_searches(board: Board) -> None:
    """Each mode makes a search and a shuffle of its own."""
    numbers = board.frames[-1].numbers
    know(board, numbers={key: n for key, n in numbers.items() if not key.startswith(("searched ", "shuffled "))})


def _gifts(board: Board, card: int) -> list[Part]:
    """A promised gift is given before the spell does anything else (CR 702.174j)."""
    is_promised = "gift" in board.status(card).cast.labels
    return [Part(each) for each in board.printed(card).abilities["kicker"] if is_promised and each.label == "gift"]


def _aim(board: Board, part: Part) -> None:
    """A target that an earlier mode has moved is a new object to this one (CR 400.7)."""
    frame, aimed_at = board.frames[-1], {ref for refs in part.targets for ref in refs}
    moved = {old: new for old, new in frame.moved.items() if old not in aimed_at}
    know(board, targets=part.targets, shares=part.shares, moved=moved)


def _steps(part: Part, seat: int) -> list[Step]:
    aiming: list[Step] = [partial(_aim, part=part)] if part.targets else []
    aiming += [partial(know, affected=())] if getattr(part.mode, "label", "") == "splice" else []
    return [*aiming, *steps_for(part.mode.do, seat)]


def _become_permanent(board: Board, item: Item, parts: list[Part]) -> None:
    card, cause = item.cause.card, item.cause
    hosts = parts[0].targets[0] if item.ability.when == "enchant" else ()
    details = {"seat": cause.seat, "face": board.status(card).face, "host": hosts[0] if hosts else None}
    option = board.status(card).cast.option
    board.propose([moving(board, card, PLAY, cause=cause, entering=option.entering if option else (), **details)])


def _put_away(board: Board, item: Item, *, resolved: bool) -> None:
    card, cause = item.cause.card, item.cause
    if item.kind != SPELL or not board.is_there(item.ref):
        return
    words = board.words(card) if resolved else frozenset()
    into = EXILE if "Adventure" in words else "deck_shuffled" if "Omen" in words else DISCARD
    if "Adventure" in words and not board.status(card).cast.afterwards:  # CR 715.3d
        board.schedule(partial(_go_on_adventure, cause=cause))
    if resolved and board.layers().elsewhere:
        _start_gained_effects(board, item)
    board.propose([moving(board, card, into, *["resolved"] * resolved)])


def _start_gained_effects(board: Board, item: Item) -> None:
    """What a spell was given, such as rebound, is not in the index. It matters only as the spell leaves the stack."""
    card = item.cause.card
    own, cause = board.printed(card).abilities.statics, board.cause(card)
    for ability, effect in board.characteristics(card).abilities.statics:
        is_gained = ability.zone == STACK and (ability, effect) not in own
        if is_gained and holds(board, ability.while_ + ability.if_, cause):
            board.start_effect(Lasting(effect, cause, board.tick(), refs=(item.ref,)))


def _go_on_adventure(board: Board, cause: Cause) -> None:
    if board.zone_of(cause.card) == EXILE:
        board.start_effect(Lasting(adventuring(), cause, board.tick(), refs=(board.refs[cause.card],)))
