"""The effects on permanents where they stand, the making of tokens, and damage."""

from collections.abc import Iterator

from card_data.abilities.mtg import effects
from card_data.abilities.mtg.selectors import THIS
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import FACE_DOWN, TWO_SIDED, Faces, Traits, face_down
from simulator.games.mtg.designations import BOUND_TO_DAYTIME
from simulator.games.mtg.effects.cards import arrival, cards_of
from simulator.games.mtg.effects.counter_choice import RemoveCounters
from simulator.games.mtg.events import CreateTokens, Damage, Event
from simulator.games.mtg.faces import can_transform, turn_over
from simulator.games.mtg.layers import with_exceptions
from simulator.games.mtg.objects import EXILE, PHASED_OUT, PLAYERS, STACK, Cause, Ref, Refs
from simulator.games.mtg.queries import amount_of, fits, select, size_of
from simulator.games.mtg.resolution import handles, know
from simulator.games.mtg.state_based_actions import can_attach
from simulator.games.mtg.zone_changes import moving, warn_if_manual
from simulator.zones import PLAY


def _permanents(board: Board, refs: Refs) -> list[int]:
    return [card for card in cards_of(refs) if card in board.pieces]


def _damage(board: Board, source: Ref, victim: Ref, amount: int) -> list[Event]:
    is_hurt = amount > 0 and board.can_be_damaged(victim)
    return [Damage("damaged", board.seen(victim).seat, victim, source, amount)] if is_hurt else []


@handles(effects.Damage)
def _deal_damage(board: Board, effect: effects.Damage, cause: Cause, refs: Refs) -> Iterator[Event]:
    for source in select(board, effect.from_, cause, last_known=True):
        for victim in refs:
            each = cause if isinstance(effect.amount, int) or cause.each else cause._replace(each=(victim,))
            amount = size_of(board, effect.amount, each)
            excess = max(0, amount - _lethal(board, source, victim)) if effect.excess else 0
            yield from _damage(board, source, victim, amount - excess)
            yield from _damage(board, source, PLAYERS[board.seen(victim).seat], excess) if excess else ()


def _lethal(board: Board, source: Ref, creature: Ref) -> int:
    seen = board.seen(creature)
    needed = max(0, seen.traits.toughness - seen.status.damage)
    return min(needed, 1) if "deathtouch" in board.seen(source).traits.words else needed


@handles(effects.Fight)
def _fight(board: Board, effect: effects.Fight, cause: Cause, refs: Refs) -> Iterator[Event]:
    pair = [*select(board, effect.from_, cause)[:1], *refs[:1]]
    if len(pair) == 2 and all(board.in_play(each) and "Creature" in board.words(each.thing) for each in pair):
        for fighter, foe in (pair, pair[::-1]):
            yield from _damage(board, fighter, foe, board.seen(fighter).traits.power)


@handles(effects.Tap, effects.Untap)
def _tap(board: Board, effect: effects.Tap | effects.Untap, cause: Cause, refs: Refs) -> list[Event]:
    name = "tapped" if isinstance(effect, effects.Tap) else "untapped"
    cards = (card for card in _permanents(board, refs) if board.pieces[card].exerted != (name == "tapped"))
    return [Event(name, board.seat_of(card), board.refs[card], cause.source, tags=("told",)) for card in cards]


@handles(effects.Regenerate)
def _regenerate(board: Board, effect: effects.Regenerate, cause: Cause, refs: Refs) -> None:
    for card in _permanents(board, refs):
        board.edit(card, slight=True).shields += 1
        board.tell(cause.seat, "shielded", card=board.name(card))


@handles(effects.NoRegeneration)
def _no_regeneration(board: Board, effect: effects.NoRegeneration, cause: Cause, refs: Refs) -> None:
    for card in _permanents(board, refs):
        board.edit(card, slight=True).no_regeneration = True


@handles(effects.RemoveFromCombat)
def _remove_from_combat(board: Board, effect: effects.RemoveFromCombat, cause: Cause, refs: Refs) -> None:
    for card in _permanents(board, refs):
        board.edit(card, slight=True).leave_combat()


@handles(effects.Attach)
def _attach(board: Board, effect: effects.Attach, cause: Cause, hosts: Refs) -> Iterator[Event]:
    for card in _permanents(board, tuple(select(board, effect.what, cause))) if hosts else ():
        if board.pieces[card].attached_to != hosts[0] and can_attach(board, card, hosts[0]):
            stamp, status = board.tick(), board.edit(card)
            status.attached_to, status.stamp = hosts[0], stamp
            if hosts[0].is_card:
                board.tell(cause.seat, "attached", card=board.name(card), target=board.name(hosts[0].thing))
            yield Event("attached", board.seat_of(card), board.refs[card], hosts[0])


@handles(effects.ChooseOpponent)
def _choose_opponent(board: Board, effect: effects.ChooseOpponent, cause: Cause, _: Refs) -> None:
    """A mark cannot be 0, so this one counts the seats from 1."""
    board.set_mark(cause.source, "chosen_seat", 2 - cause.seat)


@handles(effects.Meld)
def _meld(board: Board, effect: effects.Meld, cause: Cause, refs: Refs) -> Iterator[Event]:
    """Tokens, and other cards that were only copies of the pair, cannot meld."""
    pair = [*select(board, THIS, cause), *refs[:1]]
    cards = [card for card, _ in pair if board.zone_of(card) == EXILE and board.faces[card].layout == "meld"]
    if len(cards) == 2:
        words, value = frozenset((*effect.types, "permanent")), sum(board.faces[card].whole.value for card in cards)
        traits = Traits(effect.name, words, None, value, effect.power, effect.toughness).having(effect.abilities)
        yield moving(board, cards[0], PLAY, cause=cause, melds=(traits, pair[1]))


@handles(effects.Unattach)
def _unattach(board: Board, effect: effects.Unattach, cause: Cause, refs: Refs) -> None:
    for card in _permanents(board, refs):
        board.edit(card).attached_to = None


@handles(effects.Heal)
def _heal(board: Board, effect: effects.Heal, cause: Cause, refs: Refs) -> None:
    for card in _permanents(board, refs):
        board.edit(card, slight=True).damage = 0


@handles(effects.Transform)
def _transform(board: Board, effect: effects.Transform, cause: Cause, refs: Refs) -> Iterator[Event]:
    """A permanent's own ability, delayed or not, does not turn it back once it has transformed (CR 701.27f)."""
    for card in _permanents(board, refs):
        if not can_transform(board, card) or BOUND_TO_DAYTIME & board.words(card):
            continue
        other_face = board.faces[card].each[board.pieces[card].face - 1].abilities.all
        is_stale = cause.ability in other_face or any(effect in each.parts for each in other_face)
        if card != cause.card or not is_stale:
            turn_over(board, card)
            warn_if_manual(board, card)
            yield Event("transformed", board.seat_of(card), board.refs[card])


@handles(effects.Counters)
def _counters(board: Board, effect: effects.Counters, cause: Cause, refs: Refs) -> Iterator[Event]:
    for ref in refs:
        amount = amount_of(board, effect.amount, cause if cause.each else cause._replace(each=(ref,)))
        if effect.kind == "any":
            board.schedule(RemoveCounters(cause.seat, ref, -amount))
            continue
        name, seen = "counters_added" if amount > 0 else "counters_removed", board.seen(ref)
        own = (kind for (seat, kind), n in board.scores.items() if seat == seen.seat and n and kind != "life")
        kinds = [effect.kind] if effect.kind != "each" else list(own if ref.is_player else seen.status.counters)
        kinds = [kind for kind in kinds if amount < 0 or _takes_counters(board, ref, kind)]
        yield from (Event(name, seen.seat, ref, cause.source, abs(amount), kind) for kind in kinds if amount)


def _takes_counters(board: Board, ref: Ref, kind: str) -> bool:
    """An ability may follow a permanent off the battlefield, but what it finds is not that permanent (CR 400.7)."""
    if not ref.is_card or ref.thing in board.pieces:
        return True
    return board.zone_of(ref.thing) in (EXILE, STACK) and not kind.startswith(("+", "-"))


@handles(effects.SameCounters)
def _same_counters(board: Board, effect: effects.SameCounters, cause: Cause, refs: Refs) -> Iterator[Event]:
    for model in select(board, effect.from_, cause, last_known=True):
        for kind, count in board.seen(model).status.counters.items():
            for ref in (each for each in refs if _takes_counters(board, each, kind)):
                yield Event("counters_added", board.seen(ref).seat, ref, cause.source, count, kind)


@handles(effects.Mark)
def _mark(board: Board, effect: effects.Mark, cause: Cause, refs: Refs) -> Iterator[Event]:
    for ref in refs:
        board.set_mark(ref, effect.word, amount := amount_of(board, effect.amount, cause))
        board.fleeting_marks += [(ref, effect.word)] * effect.this_turn
        if amount and effect.word == "Ring-bearer":  # One that is phased out stops being it too (CR 701.54a).
            for card in board.piles[cause.seat, PHASED_OUT]:
                board.set_mark(board.refs[card], effect.word, 0)
        if amount:
            yield Event("marked", board.seen(ref).seat, ref, cause.source, amount, effect.word)


def copiable(board: Board, ref: Ref) -> Traits:
    """The values that a copy takes (CR 707.2)."""
    status = board.seen(ref).status
    if status.face == FACE_DOWN:
        return face_down(status.cast.labels)
    if copied := board.temporary_copy(ref):
        return copied
    if status.is_bestowed:
        return board.faces[ref.thing].each[0]
    if board.is_there(ref):
        return board.printed(ref.thing)
    return status.copy or board.faces[ref.thing].each[status.face]


def _copiable_faces(board: Board, ref: Ref) -> tuple[Faces, int]:
    """A token copy of a double-faced card has both faces, with the same one up (CR 707.8a)."""
    traits, faces = copiable(board, ref), board.faces[ref.thing]
    sides = [place for place, each in enumerate(faces.each) if each is traits and faces.layout in TWO_SIDED]
    if not sides:
        return Faces.of(traits.as_copied), 0
    return Faces(tuple(each.as_copied for each in faces.each), faces.each[0], faces.layout), sides[0]


def _has_its_host(board: Board, effect: effects.Token, token: Traits, cause: Cause) -> bool:
    """An Aura token is not created for something that it cannot enchant (CR 303.4i)."""
    if "Aura" not in token.words:
        return True

    def can_enchant(host: Ref) -> bool:
        wanted = (each.targets[0] for each in token.abilities["enchant"])
        return (host.is_player or board.in_play(host)) and all(fits(board, host, each, cause) for each in wanted)

    hosts = (each.to for each in effect.entering if isinstance(each, effects.Attach))
    return all(any(map(can_enchant, select(board, each, cause))) for each in hosts)


@handles(effects.Token)
def _token(board: Board, effect: effects.Token, cause: Cause, _: Refs) -> Iterator[Event]:
    if effect.copy_of:
        originals = select(board, effect.copy_of, cause, last_known=True)
        kinds = [_copiable_faces(board, each) for each in originals if each.is_card]
    else:
        power, toughness = (amount_of(board, each or 0, cause) for each in (effect.power, effect.toughness))
        words = frozenset((*effect.types, "permanent"))
        is_unnamed = "Land" not in words and words.issuperset(effect.name.split(" "))
        traits = Traits(effect.name, words, power=power, toughness=toughness, named_by_types=is_unnamed)
        kinds = [(Faces.of(traits.having(effect.abilities)), 0)]
    kinds = [(faces, face) for faces, face in kinds if _has_its_host(board, effect, faces.each[face], cause)]
    know(board, affected=())
    for faces, face in kinds if (amount := size_of(board, effect.amount, cause)) else ():
        if effect.except_:
            sides = tuple(with_exceptions(board, each, effect.except_, cause) for each in faces.each)
            faces = Faces(sides, sides[0], faces.layout)
        yield CreateTokens("creates", cause.seat, amount=amount, faces=faces, face=face, cause=cause, **arrival(effect))
