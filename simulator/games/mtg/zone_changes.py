"""Making and committing the events that move cards and create tokens, and the way onto the battlefield (CR 614.12)."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from card_data.abilities.mtg.abilities import Ability, Effect
from card_data.abilities.mtg.combat import JoinAttack
from card_data.abilities.mtg.continuous import Pump, Replace
from card_data.abilities.mtg.effects import Attach, Counters, Name, Put, Tap, Untap
from card_data.abilities.mtg.selectors import THIS
from card_data.card import Card
from card_data.magic_types import CARD_TYPES, COLORS
from simulator.game import Decision, Move, Step
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import DOORS, FACE_DOWN, Faces
from simulator.games.mtg.events import Arriving, CreateTokens, Event, MoveZone
from simulator.games.mtg.objects import COMMAND, EXILE, PLAYERS, STACK, Casting, Cause, Ref
from simulator.games.mtg.queries import about, holds, matches, select
from simulator.games.mtg.resolution import resolution
from simulator.phrases import Phrase, Seat, prompt
from simulator.table_moves import MAX_TOKENS
from simulator.zones import DECK, DISCARD, HAND, PLAY

_TOLD_AS = {"destroyed": "destroyed", "sacrificed": "sacrificed", "discarded": "discarded", "state": "died"}
OWNER_ASKED = "owner_asked"
"""The tag of a commander's move once its owner has been offered the command zone."""
_SECRET_ORDER = "secret_order"


def moving(board: Board, card: int, into: str, *tags: str, cause: Cause | None = None, **details: Any) -> MoveZone:
    """The event of a card's move to a zone or to a place in its library. `details` are other fields of the event."""
    holder, origin = board.places[card]
    if origin == STACK and into != PLAY:
        into = _off_the_stack(board.status(card).cast, into, tags)
    if origin == HAND and into == DISCARD:
        is_cycled = cause and cause.ability and cause.ability.label == "cycling"
        tags += ("discarded", "cycling") if is_cycled else ("discarded",)
    seat, by = details.pop("seat", board.owners[card] if into == PLAY else holder), cause and cause.source
    zone = DECK if into.startswith(DECK) else into
    return MoveZone(
        "moves", seat, board.refs[card], by, tags=tags, origin=origin, zone=zone, place=into, cause=cause, **details
    )


def _off_the_stack(cast: Casting, into: str, tags: tuple[str, ...]) -> str:
    """Where a spell goes, by the way in which it was cast. A player who paid for buyback applies that first."""
    if cast.instead_of_graveyard and into == DISCARD and not ("resolved" in tags and "buyback" in cast.labels):
        into = cast.instead_of_graveyard
    return cast.afterwards or into


def headed_for(event: MoveZone, into: str, cause: Cause) -> MoveZone:
    """The move as a replacement changes it. A card that was being exiled anyway stays linked to what exiles it."""
    if event.zone == into == EXILE:
        return event
    return replace(event, zone=DECK if into.startswith(DECK) else into, place=into, cause=cause, entering=())


def cannot_move(board: Board, event: MoveZone) -> bool:
    """Whether the move does not happen at all."""
    assert event.thing
    card = event.thing.thing
    if not board.is_there(event.thing):
        return True
    if "destroyed" in event.tags and not event.applied:
        return "indestructible" in board.words(card)
    if event.zone != PLAY:
        return False
    if event.face == FACE_DOWN:
        return card in board.pieces
    faces = board.faces[card].each
    if card in board.pieces or event.face >= len(faces) or "permanent" not in faces[event.face].words:
        return True
    if event.origin == STACK or not faces[event.face].abilities["enchant"]:
        return False
    hosts = set(hosts_for(board, card, event.face, event.seat))  # CR 303.4g
    for effect in event.entering:
        if isinstance(effect, Attach) and effect.to.pick != "chosen" and event.cause:  # CR 303.4i
            hosts &= set(select(board, effect.to, event.cause))
    return not hosts


def can_regenerate(board: Board, event: Event) -> bool:
    """Whether the event is a destruction that a regeneration shield can replace."""
    if "destroyed" not in event.tags or "no_regeneration" in event.tags or event.zone != DISCARD or not event.thing:
        return False
    status = board.status(event.thing.thing)
    return status.shields > 0 and not status.no_regeneration


def regenerate(board: Board, card: int) -> None:
    status, seat = board.edit(card), board.seat_of(card)
    was_untapped = not status.exerted
    status.shields, status.damage, status.exerted = status.shields - 1, 0, True
    status.leave_combat()
    board.tell(seat, "regenerated", card=board.name(card))
    if was_untapped:
        board.announce([Event("tapped", seat, board.refs[card])])


def hosts_for(board: Board, card: int, face: int, seat: int) -> list[Ref]:
    wanted, ref = board.faces[card].each[face].abilities["enchant"][0].targets[0], board.refs[card]
    hosts = select(board, wanted, Cause(seat, ref))
    return [each for each in hosts if not board.repels(each, ref)]


def move(board: Board, event: MoveZone) -> MoveZone:
    """Commit one move. Returns it with the new object."""
    assert event.thing
    assert event.zone
    card, zone, status = event.thing.thing, event.zone, board.status(event.thing.thing)
    if card in board.commanders and "permanent" not in board.faces[card].whole.words:
        zone = COMMAND  # A signature spell goes nowhere else.
    if not board.quiet and zone != PLAY and _SECRET_ORDER not in event.tags:
        _tell_of_move(board, card, event, zone)
    if event.origin == DISCARD and board.layers().elsewhere:  # CR 603.10a
        board.left_graveyard[event.thing] = board.characteristics(card)
    if zone in (HAND, DECK) and board.lies_open_to(other := 1 - board.owners[card], card):
        board.glimpsed.add((other, card))
    knowers = [seat for seat in (0, 1) if zone == DECK and _knows(board, seat, event)]
    board.put(card, zone, event.seat if zone == PLAY else None, bottom=event.place == "deck_bottom")
    if card not in board.places:
        return event
    now = board.refs[card]
    if board.strayed and OWNER_ASKED in event.tags:
        board.strayed = [each for each in board.strayed if each != card]
    if zone == PLAY:
        _arrive(board, card, event)
        if event.origin == STACK:  # CR 400.7a to d
            board.pieces[card].cast, board.pieces[card].attached_to = status.cast, event.host
            board.pieces[card].copy = status.copy if status.cast.option else board.pieces[card].copy
            board.lasting = [_carried_over(each, event.thing, now) for each in board.lasting]
            if status.cast.paid:
                _link_exiled_costs(board, card, status.cast)
    elif zone == DECK:
        board.known |= {(seat, card) for seat in knowers}
        pile = board.piles[board.places[card]]
        pile.insert(max(0, len(pile) - 1 - event.amount), pile.pop()) if event.amount else None
    elif zone == EXILE and event.cause:
        if not (event.applied and event.cause.source == event.thing):  # A finality counter is no linked ability.
            _link(board, card, event.cause)
        if event.face == FACE_DOWN:
            board.edit(card, slight=True).marks = {"concealed": 1}
    elif event.origin == EXILE and event.cause and event.cause.ability and event.cause.ability.label == "madness":
        _follow_discard(board, event.thing, now)
    if event.held_by and board.has_stayed(event.held_by):
        board.edit(event.held_by.thing, slight=True).holding += (now,)
    done = event.clone()
    done.now, done.zone = now, zone
    return done


def _link(board: Board, card: int, cause: Cause) -> None:
    abilities, status = board.seen(cause.source).traits.abilities.all, board.edit(card, slight=True)
    status.exiled_by, status.exiling_ability = cause.source, cause.ability if cause.ability in abilities else None


def _follow_discard(board: Board, exiled: Ref, buried: Ref) -> None:
    """A card with madness that was not cast is still the discarded card (CR 702.35c)."""
    board.history = [
        replace(each, now=buried) if isinstance(each, MoveZone) and each.now == exiled else each
        for each in board.history
    ]
    board.time_passed()


def hide_order(board: Board, events: Sequence[Event]) -> Sequence[Event]:
    """Log by name the open cards that go into a library together, since their order is secret (CR 401.4)."""
    cards = {
        each: each.thing.thing
        for each in events
        if each.zone == DECK and isinstance(each, MoveZone) and each.thing and board.is_there(each.thing)
        if board.lies_open_to(1 - board.owners[each.thing.thing], each.thing.thing)
    }
    owners = [board.owners[each.thing.thing] for each in events if each.zone == DECK and each.thing] if cards else []
    if len(cards) < 2 and not any(owners.count(board.owners[card]) > 1 for card in cards.values()):
        return events
    for event in () if board.quiet else sorted(cards, key=lambda each: (board.name(cards[each]), cards[each])):
        _tell_of_move(board, cards[event], event, DECK)
    return [replace(each, tags=(*each.tags, _SECRET_ORDER)) if each in cards else each for each in events]


def _knows(board: Board, seat: int, event: MoveZone) -> bool:
    if _SECRET_ORDER in event.tags and event.thing:
        orderer = event.cause.seat if event.cause and event.origin != PLAY else board.owners[event.thing.thing]
        return seat == orderer and "at_random" not in event.tags
    looked = event.cause is not None and event.cause.seat == seat and event.thing in event.cause.looked_at
    return "at_random" not in event.tags and (
        looked or board.lies_open_to(seat, event.thing.thing if event.thing else 0)
    )


def _link_exiled_costs(board: Board, card: int, cast: Casting) -> None:
    """What the additional cost of a permanent spell exiled is "exiled with" the permanent (CR 607.2q)."""
    costs = (each.cost for each in board.printed(card).abilities["additional"])
    if not any(put.into == EXILE for cost in costs for put in cost.find(Put)):
        return
    for paid in cast.paid:
        exiler = board.status(paid.thing).exiled_by
        if exiler and exiler.thing == card and (board.last_known(paid) or "escape" not in cast.labels):
            board.edit(paid.thing).exiled_by = board.refs[card]


def _carried_over(lasting: Any, spell: Ref, permanent: Ref) -> Any:
    if lasting.refs and spell in lasting.refs:
        lasting = lasting._replace(refs=(*lasting.refs, permanent))
        is_about = bool(lasting.effect.while_) and spell == lasting.cause.follow(lasting.cause.source)
    else:
        is_about = spell in (*lasting.cause.that, lasting.cause.source)
    if isinstance(lasting.effect, Replace) and lasting.effect.prevent:  # CR 400.7c
        is_about |= any(spell in refs for refs in lasting.cause.targets)
    return (
        lasting._replace(cause=lasting.cause._replace(moved={**lasting.cause.moved, spell: permanent}))
        if is_about
        else lasting
    )


def _arrive(board: Board, card: int, event: Arriving) -> None:
    status = board.pieces[card]
    status.face, status.exerted, status.origin = event.face, event.tapped, event.origin
    if event.face == FACE_DOWN:
        status.cast = Casting(labels=event.tags)
    elif board.marks.get((0, "night")) and "daybound" in board.faces[card].whole.words:  # CR 702.145b
        status.face = len(board.faces[card].each) - 1
    if event.attacking and event.seat == board.active and board.step in ("attackers", "blockers", "damage"):
        status.attacking = PLAYERS[1 - event.seat]
    if event.origin == STACK and board.faces[card].each[event.face].room:  # CR 709.5d
        status.marks = {DOORS[event.face]: 1}
    board.entering.add(card)


def _tell_of_move(board: Board, card: int, event: MoveZone, zone: str) -> None:
    is_hidden = board.status(card).face == FACE_DOWN  # It is revealed as it leaves (CR 708.9).
    if {"resolved", "drawn", "countered"}.intersection(event.tags) and zone in (DISCARD, HAND) and not is_hidden:
        return
    owner, name = board.owners[card], board.faces[card].whole.name if is_hidden else board.name(card)
    public = (board.zones[zone].seen_by == "all" and event.face != FACE_DOWN) or board.lies_open_to(1 - owner, card)
    known = board.zones[zone].seen_by == "owner" or _knows(board, owner, event)
    code = next((_TOLD_AS[tag] for tag in event.tags if tag in _TOLD_AS and zone == DISCARD), "put")
    place = event.place if event.place in ("deck_top", "deck_bottom") and not event.amount else zone
    secretly = {"card": name} if known and not public else None
    board.tell(owner, code, secretly, card=name if public else None, zone=place, holder=Seat(board.holder(card)))


def token_facts(faces: Faces) -> Card:
    words = faces.whole.words
    colors = [letter for letter, color in COLORS.items() if color in words]
    return Card({"name": faces.whole.name, "types": sorted(words & CARD_TYPES), "colors": colors}, {})


def create(board: Board, event: CreateTokens) -> Iterator[Event]:
    assert event.faces
    room = max(0, MAX_TOKENS - len(board.tokens.intersection(board.pieces)))
    facts, count = token_facts(event.faces), min(event.amount, room)
    for _ in range(count):
        card = board.add_card(facts, event.seat, PLAY, token=True, faces=event.faces)
        _arrive(board, card, event)
        ref = board.refs[card]
        yield MoveZone("moves", event.seat, ref, zone=PLAY, entering=event.entering, cause=event.cause, now=ref)
    if count:
        board.tell(event.seat, "created", card=facts.name, count=count)
        yield Event("creates", event.seat, board.refs[-1], amount=count)
    if event.amount > room:
        board.tell(event.seat, "token_limit", most=MAX_TOKENS)


@dataclass(frozen=True)
class Modification:
    """One thing that changes how a permanent enters."""

    effects: tuple[Effect, ...]
    cause: Cause


def modify_entry(board: Board, event: MoveZone) -> None:
    """Carry out what happens as a permanent enters. What it enters as a copy of may have more of that."""
    assert event.now
    if not board.in_play(event.now):
        return
    if board.follows_daytime and event.origin and event.face == 0:
        _undo_nightfall(board, event.now.thing)
    board.schedule(partial(_complete_entry, ref=event.now))
    if event.entering and event.cause and "impending" in board.pieces[event.now.thing].cast.labels:
        counters = resolution(event.entering, event.cause._replace(that=(event.now,), saving=""))
        board.schedule(*counters, partial(_settle_identity, event=replace(event, entering=())))
    else:
        _settle_identity(board, event)


def _undo_nightfall(board: Board, card: int) -> None:
    """Daybound does not turn a permanent that enters with no abilities (CR 614.12)."""
    if board.pieces[card].face > 0 and "nightbound" in board.printed(card).words - board.words(card):
        board.edit(card).face = 0


def _settle_identity(board: Board, event: MoveZone, tried: tuple[Ability | None, ...] = ()) -> None:
    """A copy effect comes first, each at most once, and the rest apply to what it has made (CR 614.5, 616.1c)."""
    assert event.now
    if not board.in_play(event.now):
        return
    own = _own_modifications(board, event.now)
    if tried:
        own = tuple(each for each in own if each.cause.ability not in tried)
    if own and (copying := next((each for each in own if _copies(each.effects)), None)):
        again = partial(_settle_identity, event=event, tried=(*tried, copying.cause.ability))
        board.schedule(*resolution(copying.effects, copying.cause), again)
    elif own and board.has_rules((Replace, "entering")) and (first := _up_to_naming(own)):
        steps = (step for each in first for step in resolution(each.effects, each.cause))
        board.schedule(*steps, partial(_modify_further, event=event, own=own[len(first) :], has_begun=True))
    else:
        _modify_further(board, event, own, has_begun=bool(tried))


@lru_cache(1024)
def _copies(effects: tuple[Effect, ...]) -> bool:
    return any(pump.copy_of for each in effects for pump in each.find(Pump))


def _up_to_naming(own: tuple[Modification, ...]) -> tuple[Modification, ...]:
    """The modifications up to the last that names something. Others' effects see what those make it."""
    while own and not any(any(each.find(Name)) for each in own[-1].effects):
        own = own[:-1]
    return own


def _modify_further(board: Board, event: MoveZone, own: tuple[Modification, ...], *, has_begun: bool) -> None:
    assert event.now
    if not board.in_play(event.now):
        return
    card, others = event.now.thing, tuple(_other_modifications(board, event))
    if others and (diverting := next(filter(_diverts, others), None)):
        board.schedule(*resolution(diverting.effects, diverting.cause))
        return
    if has_begun and board.pieces[card].exerted and not event.tapped:  # It may still be ordered against an untapping.
        own = (Modification((Tap(to=THIS),), board.cause(card)), *own)
    if own or others:
        board.schedule(OrderEntry(board.seat_of(card), (*own, *others), event.now))


def _diverts(modification: Modification) -> bool:
    """Whether the permanent goes elsewhere instead, so that nothing happens as it enters."""
    return any(isinstance(each, Put) and each.to.pick == "that" for each in modification.effects)


def _own_modifications(board: Board, ref: Ref) -> tuple[Modification, ...]:
    cause = board.cause(ref.thing)
    abilities = board.characteristics(ref.thing).abilities["entering"]
    due = (each for each in abilities if holds(board, each.while_ + each.if_, cause))
    return tuple(Modification(each.do, cause._replace(ability=each)) for each in due) if abilities else ()


def _other_modifications(board: Board, event: MoveZone) -> Iterator[Modification]:
    assert event.now
    if board.pieces[event.now.thing].attacking:
        yield Modification((JoinAttack(to=THIS),), board.cause(event.now.thing))
    if event.entering and event.cause:
        yield Modification(event.entering, event.cause._replace(that=(event.now,), saving=""))
    rules = board.rules(Replace, "entering")
    for each in event.departed_rules:
        if isinstance(each.effect, Replace) and each.cause.card != event.now.thing:
            rules.append((each.effect, each))
    for effect, lasting in rules:
        cause = about(event, effect, "entering", lasting.cause)
        if matches(board, event, effect, "entering", lasting.cause) and holds(board, effect.if_, cause):
            board.spend(lasting)
            yield Modification(effect.also, cause)


def _complete_entry(board: Board, ref: Ref) -> None:
    if not board.in_play(ref):
        return
    card, cause, traits = ref.thing, board.cause(ref.thing), board.printed(ref.thing)
    steps: list[Step] = []
    if traits.loyalty:
        less = 2 * board.pieces[card].cast.labels.count("phyrexian") * ("compleated" in traits.words)  # CR 702.150
        steps += resolution([Counters(to=THIS, kind="loyalty", amount=max(0, traits.loyalty - less))], cause)
    board.schedule(*steps, *choice_of_host(board, card))


def choice_of_host(board: Board, card: int) -> list[Step]:
    """The steps by which the controller of an unattached Aura chooses what it enchants (CR 303.4f)."""
    enchant = board.printed(card).abilities["enchant"]
    if not enchant or board.pieces[card].attached_to:
        return []
    return resolution([Attach(to=replace(enchant[0].targets[0], pick="chosen", another=True))], board.cause(card))


@dataclass(frozen=True)
class OrderEntry(Decision[Board]):
    """The order matters only where one effect has it enter untapped. That one is listed, and applied, last."""

    modifications: tuple[Modification, ...]
    permanent: Ref

    def _sorted(self) -> list[Modification]:
        return sorted(self.modifications, key=lambda each: any(isinstance(effect, Untap) for effect in each.effects))

    def options(self, game: Board) -> Iterable[Move]:
        effects = {part.effect for each in self.modifications for top in each.effects for part in top.find(Effect)}
        may_choose = {"tap", "untap"} <= effects and game.wants_order(self.seat)
        return [{"type": "accept"}, *[{"type": "decline"}] * may_choose]

    def take(self, game: Board, move: Move) -> None:
        ordered = self._sorted()[:: 1 if move["type"] == "accept" else -1]
        game.schedule(*(step for each in ordered for step in resolution(each.effects, each.cause)))

    def prompt(self, game: Board) -> Phrase:
        return prompt("enter_untapped", card=game.name(self.permanent.thing))


def have_entered(board: Board, events: Sequence[MoveZone]) -> list[Event]:
    """Let the permanents be seen. Returns the lore counters of the Sagas and the unlocked doors of the Rooms."""
    refs = [each.now for each in events if each.now and board.in_play(each.now)]
    board.have_entered([each.thing for each in refs])
    for event in events:
        if event.now in refs and event.now and event.origin and event.origin != STACK:
            code = "played" if "played" in event.tags else "put"
            board.tell(event.seat, code, card=board.name(event.now.thing), zone=PLAY)
    for card, _ in refs:
        if board.pieces[card].exerted:
            board.tell(board.seat_of(card), "entered_tapped", card=board.name(card))
        warn_if_manual(board, card)
    sagas = {ref: board.pieces[ref.thing].marks.get("first_chapter", 1) for ref in refs if is_saga(board, ref.thing)}
    doors = [(each, door) for each in refs for door in DOORS if door in board.pieces[each.thing].marks]
    if not (sagas or doors):
        return []
    return [
        *(Event("counters_added", board.seat_of(each.thing), each, amount=n, kind="lore") for each, n in sagas.items()),
        *(Event("marked", board.seat_of(each.thing), each, amount=1, kind=door) for each, door in doors),
    ]


def is_saga(board: Board, card: int) -> bool:
    traits = board.characteristics(card)
    return "Saga" in traits.words and bool(traits.abilities["chapter"])


def warn_if_manual(board: Board, card: int) -> None:
    """Its player is then given priority, to carry the text out."""
    if board.printed(card).manual:
        board.tell(board.holder(card), "not_automated", card=board.name(card))
        board.must_stop.add(board.holder(card))
