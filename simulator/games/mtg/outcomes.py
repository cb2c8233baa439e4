"""Committing a batch of events: each changes the game, and then all of them are announced together."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from card_data.abilities.mtg.continuous import Forbid, LifeFloor, Peek, Replace
from card_data.abilities.mtg.words import KEYWORD_COUNTERS
from simulator.games.mtg import zone_changes
from simulator.games.mtg.board import Board, Index
from simulator.games.mtg.control import settle_control
from simulator.games.mtg.designations import keep_up
from simulator.games.mtg.events import CreateTokens, Damage, Event, MoveZone
from simulator.games.mtg.objects import EXILE, STACK, Cause, Ref
from simulator.games.mtg.queries import seats_of, select, size_of
from simulator.games.mtg.resolution import know, record
from simulator.games.mtg.triggers import announce
from simulator.games.mtg.zone_changes import moving
from simulator.phrases import Seat
from simulator.zones import DECK, DISCARD, HAND, PLAY

Outcome = Callable[[Board, Event], Iterable[Event]]
"""Makes one event happen. It gives the events that did, which may be none or several."""

_OUTCOMES: dict[str, Outcome] = {}


def _outcome(*names: str) -> Callable[[Outcome], Outcome]:
    def register(outcome: Outcome) -> Outcome:
        _OUTCOMES.update(dict.fromkeys(names, outcome))
        return outcome

    return register


def commit(board: Board, events: Sequence[Event]) -> None:
    if not events:
        return
    before, held = board.index(), []
    leaving = [each.thing for each in events if each.origin in (PLAY, STACK) and each.name == "moves" and each.thing]
    if leaving:
        board.remember(leaving)
        held = [ref for each in leaving for ref in board.status(each.thing).holding]
    events = _with_lifelink(board, events) if board.has_rules(LifeFloor) else events
    on_entering = []
    if len(events) > 1:
        events, on_entering = zone_changes.hide_order(board, events), board.rules(Replace, "entering")
    happened: list[Event] = []
    with board.at_once():
        has_damage = False
        for event in events:
            has_damage |= event.name == "damaged"
            happened += outcome(board, event) if (outcome := _OUTCOMES.get(event.name)) else (event,)
        later = _lifelink(board, happened) if has_damage else []
        later += _returns(board, held) if held else ()
    if moves := [each for each in happened if isinstance(each, MoveZone)]:
        shuffled = {board.owners[each.now.thing]: each for each in moves if each.now and each.place == "deck_shuffled"}
        for seat, move in shuffled.items():
            board.shuffle(seat)
            if move.applied or "resolved" in move.tags:  # An effect that says to shuffle has announced it already.
                happened.append(Event("shuffles", seat))
    if leaving and board.triggered:
        _find_auras(board, moves)
    board.touched()
    if board.frames:
        _record(board, events, happened, moves)
    if later:
        board.schedule(partial(_apart, events=later))
    if moves and (entering := [each for each in moves if each.zone == PLAY]):
        if on_entering:
            departed = tuple(each for _, each in on_entering if each.ability and not board.is_there(each.cause.source))
            entering = [replace(each, departed_rules=departed) for each in entering] if departed else entering
        steps = [partial(zone_changes.modify_entry, event=each) for each in entering]
        board.schedule(*steps, partial(_have_entered, happened=happened, before=before))
    elif board.entering:  # The counters that a permanent enters with are seen once it is there (CR 122.6).
        early = [each for each in happened if each.thing and each.thing.thing in board.entering]
        announce(board, [each for each in happened if each.name != "counters_added" or each not in early], before)
    else:
        if leaving or events[0].name == "attached":
            settle_control(board)
        announce(board, happened, before)


def _find_auras(board: Board, moves: list[MoveZone]) -> None:
    """An Aura's ability that its host's leaving triggered finds it where a state-based action puts it (CR 400.7f)."""
    for move in moves:
        if not (move.thing and move.now and move.zone == DISCARD and "state" in move.tags):
            continue
        host = board.seen(move.thing).status.attached_to
        for place, item in enumerate(board.triggered):
            if item.cause.source == move.thing and host in item.cause.that:
                cause = item.cause._replace(moved={**item.cause.moved, move.thing: move.now})
                board.triggered[place] = item._replace(cause=cause)


def _apart(board: Board, events: list[Event]) -> None:
    """Propose events that follow from a batch, and are no result of the effect that made it."""
    frames, board.frames = tuple(board.frames), []
    board.schedule(lambda game: game.frames.extend(frames))
    board.propose(events)


def _record(board: Board, proposed: Sequence[Event], happened: Sequence[Event], moves: list[MoveZone]) -> None:
    names = {each.name for each in proposed}
    results = moves if names & {"draws", "draw", "creates"} else [each for each in happened if each.name in names]
    refs = [each.thing for each in results if each.thing]
    record(board, refs, sum(each.amount for each in results) if names == {"loses_life"} else len(results))
    if moves and (moved := {each.thing: each.now for each in moves if each.now and each.now != each.thing}):
        know(board, moved={**board.frames[-1].moved, **moved})
    if "creates" in names:
        know(board, affected=tuple(refs))


def _have_entered(board: Board, happened: list[Event], before: Index) -> None:
    moves = (each for each in happened if isinstance(each, MoveZone))
    entered = [each for each in moves if each.zone == PLAY and each.now and board.in_play(each.now)]
    lore = zone_changes.have_entered(board, entered)
    settle_control(board)
    keep_up(board)
    played = [
        Event("land_played", each.seat, each.now, origin=each.origin) for each in entered if "played" in each.tags
    ]
    counters = [
        Event("counters_added", each.seat, each.now, amount=count, kind=kind)
        for each in entered
        if each.now and board.in_play(each.now)
        for kind, count in board.pieces[each.now.thing].counters.items()
    ]
    arrivals: dict[Event, Event] = {
        each: each.with_snapshot(each.now, board.seen(each.now)) for each in entered if each.now
    }
    kept = [arrivals.get(each, each) for each in happened if each.zone != PLAY or each in arrivals]
    announce(board, [*kept, *played, *counters], before)
    if lore:
        board.schedule(partial(_apart, events=lore))


def _returns(board: Board, held: list[Ref]) -> Iterator[Event]:
    """The cards that were exiled until a permanent left go back to where they came from (CR 610.3)."""
    for ref in filter(board.is_there, held):
        yield moving(board, ref.thing, HAND if board.status(ref.thing).marks.get("from_hand") else PLAY)


def _lifelink(board: Board, happened: Sequence[Event]) -> list[Event]:
    """All the damage that one source deals at once is one gain of life (CR 702.15e)."""
    dealt: dict[Ref, int] = {}
    for each in happened:
        if each.name == "damaged" and each.other and "lifelink" in board.seen(each.other).traits.words:
            dealt[each.other] = dealt.get(each.other, 0) + each.amount
    return [Event("gains_life", board.seen(source).seat, amount=amount) for source, amount in dealt.items()]


def _with_lifelink(board: Board, events: Sequence[Event]) -> Sequence[Event]:
    """The life that is gained and lost by the same damage is one result, to which a floor applies (CR 120.4c)."""
    if board.has_rules((Replace, "gains_life")):  # The gain is not known yet.
        return events
    gains = [each for each in _lifelink(board, events) if not board.forbids(each)]
    return [
        replace(event, lifelink=sum(each.amount for each in gains if each.seat == event.seat))
        if isinstance(event, Damage)
        else event
        for event in events
    ]


@_outcome("moves")
def _move(board: Board, event: Event) -> Iterator[Event]:
    assert isinstance(event, MoveZone)
    if event.thing and board.is_there(event.thing):
        was_entering = event.thing.thing in board.entering
        other, came_from = board.status(event.thing.thing).melded_with, board.status(event.thing.thing).origin
        done = zone_changes.move(board, event)
        if event.cause and event.cause.ability and event.cause.ability.label == "craft" and done.zone == PLAY:
            for material in filter(board.is_there, map(event.cause.follow, event.cause.paid)):  # CR 702.167c
                board.edit(material.thing).exiled_by = done.now
        if event.melds and done.now and done.zone == PLAY:
            status = board.edit(done.now.thing)
            status.copy, status.melded_with = event.melds
        elif other and done.now and done.zone == EXILE:
            board.edit(done.now.thing).melded_with = other
        elif other and board.is_there(other):
            yield zone_changes.move(board, replace(event, thing=other, origin=EXILE, tags=()))
        if done.held_by and done.now and done.origin == HAND:
            board.edit(done.now.thing).marks = {"from_hand": 1}
        yield _diverted(board, done, came_from) if was_entering else done


def _diverted(board: Board, move: MoveZone, origin: str | None) -> MoveZone:
    """A card that goes elsewhere instead of entering has moved there from where it was before (CR 614.6)."""
    if not move.thing or origin in (None, move.zone):
        return replace(move, origin=None, tags=())
    card, moves = move.thing
    return replace(move, seat=board.owners[card], thing=Ref(card, moves - 1), origin=origin, tags=())


@_outcome("creates")
def _create(board: Board, event: Event) -> Iterable[Event]:
    assert isinstance(event, CreateTokens)
    return zone_changes.create(board, event)


def _draws_apart(board: Board, seat: int, amount: int) -> list[Event]:
    """The draws that one instruction must be split into, if any. A miracle is revealed before the next card is seen."""
    if board.has_rules((Replace, "draw")) or board.has_rules((Forbid, "draw")):
        return [Event("draw", seat, amount=1)] * min(amount, len(board.piles[seat, DECK]) + 20)
    if amount > 1 and any("miracle" in board.faces[card].whole.words for card in board.top(seat, 1)):
        return [Event("draw", seat, amount=1), Event("draw", seat, amount=amount - 1, tags=("rest",))]
    return []


def _tell_of_draw(board: Board, event: Event, cards: list[int]) -> None:
    """The rest of a split draw joins the line of its first card, so that the log does not tell of a miracle."""
    names, last = [board.name(card) for card in cards], board.log[-1] if board.log else None
    if "rest" in event.tags and last and last.secret and last.public.code == "drew":
        names = [*last.secret.values["cards"], *names]
        board.log.pop()
    board.tell(event.seat, "drew", secretly={"cards": names}, count=len(names))


def _is_revealed(board: Board, card: int) -> bool:
    """Whether an effect shows this card of a library to both players."""
    return any(
        effect.who
        and len(seats_of(board, effect.who, each.cause)) > 1
        and board.refs[card] in select(board, effect.to, each.cause)
        for effect, each in board.rules(Peek)
    )


@_outcome("draws", "draw")
def _draw(board: Board, event: Event) -> Iterator[Event]:
    """Cards are drawn one at a time (CR 121.2), which matters only for a miracle, a replacement or a prohibition."""
    seat, library = event.seat, board.piles[event.seat, DECK]
    if board.is_goldfish(seat) and not library:
        return
    if event.name == "draws" and (draws := _draws_apart(board, seat, event.amount)):
        board.propose(*([each] for each in draws))
        return
    if len(library) < event.amount:
        board.drew_from_nothing.add(seat)
    cards = board.top(seat, event.amount)
    is_first = board.step == "draw" and seat == board.active and "drew_in_draw_step" not in board.uses
    for card in cards:
        if card != cards[0] and _is_revealed(board, card):
            board.glimpsed.add((1 - seat, card))
            board.tell(seat, "revealed", cards=[board.name(card)])
        tags = ("drawn", "first_in_draw_step") if is_first and card == cards[0] else ("drawn",)
        yield zone_changes.move(board, moving(board, card, HAND, *tags))
    if is_first:
        board.use("drew_in_draw_step")
    if cards and not board.quiet:
        _tell_of_draw(board, event, cards)


@_outcome("gains_life", "loses_life")
def _life(board: Board, event: Event) -> Iterator[Event]:
    if event.amount > 0:
        gains = event.name == "gains_life"
        now = board.scores[event.seat, "life"] = board.scores[event.seat, "life"] + (
            event.amount if gains else -event.amount
        )
        code = "gained_life" if gains else "paid_life" if "cost" in event.tags else "lost_life"
        board.tell(event.seat, code, amount=event.amount, now=now)
        yield event


@_outcome("damaged")
def _damage(board: Board, event: Event) -> Iterator[Event]:
    victim, source, amount = event.thing, event.other, event.amount
    assert victim
    assert source
    if amount <= 0 or not (victim.is_player or board.in_play(victim)):
        return
    seen = board.seen(source)
    dealer = seen.traits
    yield event.with_snapshot(source, seen)
    if victim.is_player:
        if "combat" in event.tags and source.thing in board.commanders:
            key = victim.seat, source.thing
            board.commander_damage[key] = board.commander_damage.get(key, 0) + amount
        if "combat" in event.tags and dealer.abilities["poisons"]:
            toxic = sum(
                size_of(board, each.amount, Cause(1 - victim.seat, source)) for each in dealer.abilities["poisons"]
            )
            yield from _counters_for_damage(board, Event("counters_added", event.seat, victim, source, toxic, "poison"))
        if "infect" in dealer.words:
            yield from _counters_for_damage(
                board, Event("counters_added", event.seat, victim, source, amount, "poison")
            )
            return
        had = board.scores[victim.seat, "life"]
        gain = event.lifelink if isinstance(event, Damage) else 0
        floors = (rule.amount - gain for rule, each in board.rules(LifeFloor) if each.cause.seat == victim.seat)
        now = board.scores[victim.seat, "life"] = max([had - amount, *(each for each in floors if each <= had)])
        board.tell(victim.seat, "player_damaged", amount=amount, now=now, card=dealer.name)
        yield from [Event("loses_life", victim.seat, amount=had - now)] * (now < had)
        return
    card, words = victim.thing, board.words(victim.thing)
    board.tell(event.seat, "damaged", card=board.name(card), amount=amount, source=dealer.name)
    if "Battle" in words:
        yield from _counters(board, Event("counters_removed", event.seat, victim, source, amount, "defense"))
    if "Planeswalker" in words:
        yield from _counters(board, Event("counters_removed", event.seat, victim, source, amount, "loyalty"))
    if "Creature" in words:
        status = board.edit(card, slight=True)
        status.deathtouched |= "deathtouch" in dealer.words
        if dealer.words.isdisjoint(("infect", "wither")):
            status.damage += amount
        else:
            yield from _counters_for_damage(board, Event("counters_added", event.seat, victim, source, amount, "-1/-1"))


def _counters_for_damage(board: Board, event: Event) -> Iterator[Event]:
    """The results of damage can be replaced or forbidden in their turn (CR 120.4c)."""
    if event.name in board.index().intercepted:
        board.schedule(partial(_apart, events=[event]))
    else:
        yield from _counters(board, event)


@_outcome("counters_added", "counters_removed")
def _counters(board: Board, event: Event) -> Iterator[Event]:
    ref, kind = event.thing, event.kind
    assert ref
    if not board.is_there(ref):
        return
    had = board.scores.get((ref.seat, kind), 0) if ref.is_player else board.status(ref.thing).counters.get(kind, 0)
    now = had + event.amount if event.name == "counters_added" else max(0, had - event.amount)
    if now == had:
        return
    if ref.is_player:
        board.scores[ref.seat, kind] = now
    else:
        status = board.edit(ref.thing)
        status.counters = {name: count for name, count in {**status.counters, kind: now}.items() if count}
        if now > had and kind in KEYWORD_COUNTERS:
            status.counter_stamps = {**status.counter_stamps, kind: board.clock}
    if ref.is_player or board.lies_open_to(1 - event.seat, ref.thing):
        board.tell(
            event.seat, "counted", card=Seat(ref.seat) if ref.is_player else board.name(ref.thing), kind=kind, now=now
        )
    yield replace(event, amount=abs(now - had))


@_outcome("tapped", "untapped")
def _tap(board: Board, event: Event) -> Iterator[Event]:
    tapped = event.name == "tapped"
    if event.thing and board.in_play(event.thing) and board.pieces[card := event.thing.thing].exerted != tapped:
        board.edit(card, slight=True).exerted = tapped
        if card not in board.entering:
            if "told" in event.tags:
                board.tell(event.seat, event.name, card=board.name(card))
            yield event


@_outcome("wins_game", "loses_game")
def _end_game(board: Board, event: Event) -> Iterable[Event]:
    winner = event.seat if event.name == "wins_game" else 1 - event.seat
    board.finish(winner, "by_effect", card=board.seen(event.other).traits.name if event.other else "")
    return ()
