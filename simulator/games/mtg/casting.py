"""Playing lands, casting spells and activating abilities."""

from functools import partial

from card_data.abilities.mtg.abilities import Activated, Effect, ExtraCost, Spell
from card_data.abilities.mtg.continuous import ExtraLand, Forbid, MayPlay, Replace, Tax
from card_data.abilities.mtg.effects import Cast
from simulator.games.mtg.announcement import Proposal, proposed
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import Traits, form_of
from simulator.games.mtg.costs import Bill
from simulator.games.mtg.events import Event
from simulator.games.mtg.mana_abilities import activating, cannot_activate
from simulator.games.mtg.mana_payment import Receipt
from simulator.games.mtg.objects import (
    ACTIVATED,
    COMMAND,
    EXILE,
    IMMEDIATE,
    SPELL,
    STACK,
    Casting,
    Cause,
    Item,
    Ref,
    Seen,
    plain_cause,
)
from simulator.games.mtg.permissions import Way, is_permitted
from simulator.games.mtg.queries import fits, holds
from simulator.games.mtg.replacement import candidates
from simulator.games.mtg.resolution import resolution
from simulator.games.mtg.splice import splices
from simulator.games.mtg.stack import paid_targetings, push, tell_of
from simulator.games.mtg.zone_changes import moving
from simulator.mana.costs import ManaCost
from simulator.phrases import Phrase, refusal
from simulator.zones import DISCARD, PLAY

MAIN_PHASES = ("main", "second_main")
_NO_TEXT = Spell(when="spell")
_FREE = ManaCost()
_FAST = frozenset(("Instant", "flash", "as_though_flash"))


def too_slow(board: Board, seat: int) -> str | None:
    """The rule against acting at a sorcery's speed now."""
    if board.active != seat or board.step not in MAIN_PHASES:
        return "main_phase"
    return "stack" if board.stack else None


def is_split_second(board: Board) -> bool:
    return any(item.kind == SPELL and "split second" in board.words(item.ref.thing) for item in board.stack[-20:])


def rule_against_land(board: Board, seat: int, card: int, *, at_once: bool = False) -> str | None:
    """An effect may have a land played `at_once`, but only in its player's turn (CR 305.3)."""
    if not (at_once and seat == board.active) and (rule := too_slow(board, seat)):
        return rule
    extra = [effect.amount for effect, lasting in board.rules(ExtraLand) if lasting.cause.seat == seat]
    if board.uses.get("lands", 0) > sum(extra):
        return "one_land_a_turn"
    if not board.has_rules((Forbid, "land_played")):
        return None
    return (
        "forbidden" if board.forbids(Event("land_played", seat, board.refs[card], origin=board.zone_of(card))) else None
    )


def play_land(board: Board, seat: int, card: int, way: Way) -> None:
    board.use("lands")
    if way.lasting and way.lasting.effect.uses:
        board.spend(way.lasting)
    event = moving(board, card, PLAY, "played", seat=seat, face=way.face)
    for effects, maker in _riders(way):
        event.entering, event.cause = effects, maker
    board.propose([event])


def _riders(way: Way) -> list[tuple[tuple[Effect, ...], Cause]]:
    effects = way.permission.also if isinstance(way.permission, MayPlay) else ()
    return [(effects, way.lasting.cause)] if effects and way.lasting else []


def is_slow(way: Way, spell: Seen) -> bool:
    """Whether the spell can be cast in this way only at a sorcery's speed."""
    words, option, permission = spell.traits.words, way.option, way.permission
    is_fast = not _FAST.isdisjoint(words) or (option and option.flash)
    return not (is_fast or isinstance(permission, Cast) or (permission and permission.flash))


def is_unconditional(way: Way, spell: Seen) -> bool:
    """Whether `rule_against_casting` can object only to the timing."""
    option = way.option
    if spell.traits.mana_cost is None or way.permission or (option and (option.while_ or option.if_ or option.subject)):
        return False
    return not (_needs_a_legend(spell.traits) or any(ability.while_ for ability in spell.traits.abilities["spell"]))


def _needs_a_legend(spell: Traits) -> bool:
    """A legendary instant or sorcery needs a legendary creature or planeswalker (CR 205.4e)."""
    return "Legendary" in spell.words and "permanent" not in spell.words


def _has_a_legend(board: Board, seat: int) -> bool:
    return any(board.words(card) & {"Creature", "Planeswalker"} for card in board.permanents(seat, "Legendary"))


def rule_against_casting(board: Board, seat: int, card: int, way: Way, spell: Seen) -> str | None:
    """The rules of timing and of the way itself. `announcement` has those of costs, targets and prohibitions."""
    if is_slow(way, spell) and (rule := too_slow(board, seat)):
        return rule
    option, permission = way.option, way.permission
    cost = option.cost if option else permission and permission.cost
    needs_mana_cost = not way.replaces_cost or (cost and cost.mana_cost_of and cost.mana_cost_of.pick == "this")
    if spell.traits.mana_cost is None and needs_mana_cost:
        return "no_mana_cost"
    cause = plain_cause(seat, board.refs[card])
    if option and not (holds(board, option.while_ + option.if_, cause) and is_permitted(board, card, way)):
        return "condition"
    if option and option.subject:
        with board.pretending(cause.source, spell):
            if not fits(board, cause.source, option.subject, cause):
                return "condition"
    for ability in spell.traits.abilities["spell"]:
        if ability.while_ and not holds(board, ability.while_, cause):
            return "condition"
    if _needs_a_legend(spell.traits) and not _has_a_legend(board, seat):
        return "condition"
    return "split_second" if board.stack and is_split_second(board) else None


def kickers_of(board: Board, seat: int, card: int, spell: Traits) -> tuple[ExtraCost, ...]:
    own = tuple(each for each in spell.abilities["kicker"] if isinstance(each, ExtraCost))
    return own + splices(board, seat, card, spell)


def spell_proposal(board: Board, card: int, way: Way, spell: Seen, *, kicked: bool = False) -> Proposal:
    abilities, option, permission = spell.traits.abilities, way.option, way.permission
    ability = (abilities["spell"] or abilities["enchant"] or (_NO_TEXT,))[0]
    labels = tuple(each.label for each in (option, way.prototype, permission) if each and each.label)
    cause = Cause(spell.seat, board.refs[card], ability=ability, labels=labels)
    own = (
        [option.cost]
        if option and option.power is None
        else [permission.cost]
        if permission and permission.cost
        else []
    )
    if way.replaces_cost and "x_cost" in spell.traits.words and not any(e.has_x or e.mana_cost_of for e in own):
        cause = cause._replace(x=0)  # CR 107.3b
    costs = (*own, *(each.cost for each in abilities["additional"] if holds(board, each.if_, cause)))
    base = _FREE if way.replaces_cost else spell.traits.mana_cost or _FREE
    bill = Bill(cause, costs, base, any_color=isinstance(permission, MayPlay) and permission.any_color, spell=spell)
    kickers = kickers_of(board, spell.seat, card, spell.traits) if kicked else ()
    return proposed(Item(SPELL, ability, cause), bill, partial(_cast, way=way), kickers)


def _cast(board: Board, item: Item, receipt: Receipt, way: Way) -> None:
    card, cause, was = item.cause.card, item.cause, item.cause.source
    if not board.is_there(was):
        return
    origin = board.zone_of(card)
    if origin == COMMAND and card in board.commanders:
        board.commanders[card] += 1
    if way.lasting and way.lasting.effect.uses:
        board.spend(way.lasting)
    left = moving(board, card, STACK)
    board.put(card, STACK, cause.seat)
    ref, status = board.refs[card], board.edit(card, slight=card not in board.watchful)
    afterwards: str | None = way.option.afterwards if way.option else None
    if origin == DISCARD and "aftermath" in board.faces[card].each[way.face].words:  # CR 702.127a
        afterwards = EXILE
    paid = tuple(each if board.last_known(each) else board.refs[each.thing] for each in cause.paid)
    status.face = way.face
    status.cast = Casting(origin, cause.x or 0, cause.labels, receipt.spent, paid, afterwards, receipt.uncounterable)
    if way.permission and way.permission.afterwards:
        status.cast = status.cast._replace(instead_of_graveyard=way.permission.afterwards)
    if way.option:
        status.cast = status.cast._replace(option=way.option)
        status.copy = form_of(board.faces[card].each[way.face], way.form) or status.copy
    item = push(board, item._replace(cause=cause.knowing(source=ref, labels=())))
    tell_of(board, item, "cast")
    board.use(("cast", card))
    earlier = board.uses.get("spells", 0)
    board.use("spells")
    board.ever_used.add(("cast", cause.seat))
    if cause.seat != board.active:
        board.heading = None
    left.now = ref
    cast = Event("cast", cause.seat, ref, amount=earlier, origin=origin)
    if way.form:  # It is judged as it was cast. A bestowed spell, for one, can stop being an Aura (CR 702.103e).
        cast = cast.with_snapshot(ref, board.seen(ref))
    events = [left, cast, *paid_targetings(board, item, receipt)]
    riders = [
        step
        for effects, maker in (*receipt.riders, *_riders(way))
        for step in resolution(effects, maker._replace(that=(ref,)))
    ]
    board.schedule(*riders, partial(_became_cast, spell=ref, events=events))


def _became_cast(board: Board, spell: Ref, events: list[Event]) -> None:
    for tax, lasting in board.rules(Tax) if board.has_rules(Tax) else ():
        if tax.uses and not tax.abilities and fits(board, spell, tax.to, lasting.cause):
            board.spend(lasting)
    cast = next(each for each in events if each.name == "cast")
    for effect, lasting, cause in candidates(board, cast) if board.has_rules((Replace, "cast")) else ():
        board.spend(lasting)
        board.schedule(*resolution(effect.also, cause))
    board.announce(events)


def cannot_use(board: Board, seat: int, card: int, ability: Activated) -> Phrase | None:
    """The rules against an activated ability or a special action, apart from its cost and its targets."""
    rule, is_loyalty = None, ability.cost.loyalty is not None
    if board.holder(card) != seat and not ability.anyone:
        rule = "not_yours"
    elif (
        (is_loyalty and "quick_loyalty" not in board.words(card))
        or ability.sorcery
        or (ability.label == "suspend" and _FAST.isdisjoint(board.as_spell(card, 0, seat).traits.words))
    ):
        rule = too_slow(board, seat)
    if not rule and is_loyalty and ("loyalty", board.refs[card]) in board.uses:
        rule = "one_loyalty_ability"
    is_suspend = ability.label == "suspend"  # It takes a card that could begin to be cast (CR 702.62c).
    if not rule and board.stack and (ability.when == "activated" or is_suspend) and is_split_second(board):
        rule = "split_second"
    if not rule and is_suspend and board.has_rules((Forbid, "cast")):
        with board.pretending(ref := board.refs[card], board.as_spell(card, 0, seat)):
            rule = "forbidden" if board.forbids(Event("cast", seat, ref, origin=board.zone_of(card))) else None
    return refusal(rule, card=board.name(card)) if rule else cannot_activate(board, card, ability)


def activation(board: Board, seat: int, card: int, ability: Activated) -> Proposal:
    cause = Cause(seat, board.refs[card], ability=ability, for_mana=ability.when == "mana" and ability.cost.tap)
    item = Item(ACTIVATED if ability.when == "activated" else IMMEDIATE, ability, cause)
    bill = Bill(cause, (ability.cost,), activates=ability.when != "special")
    return proposed(item, bill, partial(_activated, event=activating(board, card, ability)))


def _activated(board: Board, item: Item, receipt: Receipt, event: Event) -> None:
    ability, cause = item.ability, item.cause
    for key in (
        (cause.source, ability),
        (cause.card, ability),
        *[("loyalty", cause.source)] * ("loyalty" in event.tags),
    ):
        board.use(key)
    if isinstance(ability, Activated) and ability.once_ever:
        board.ever_used.add((cause.source, ability))
    if item.kind == ACTIVATED:
        item = push(board, item)
        tell_of(board, item, "activated")
        board.heading = board.heading if cause.seat == board.active else None
        board.announce([event, *paid_targetings(board, item, receipt)])
        return
    if ability.when == "special" and ability.label != "foretell":  # A foretold card stays secret.
        board.tell(cause.seat, "activated", card=board.name(cause.card))
    if cause.for_mana:
        board.announce([Event("tapped_for_mana", cause.seat, cause.source)])
    board.schedule(*resolution(ability.do, cause))
