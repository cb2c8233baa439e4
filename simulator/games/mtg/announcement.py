"""Putting a spell or an ability on the stack (CR 601.2): its optional costs, modes, X and targets, and then its cost.

Nothing changes until the last choice has been made, and no choice is listed that could not be carried through.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import combinations, combinations_with_replacement, islice, product, takewhile
from typing import NamedTuple

from card_data.abilities.mtg.abilities import Ability, Cost, ExtraCost, Mode
from card_data.abilities.mtg.continuous import Forbid, Tax
from card_data.abilities.mtg.selectors import Things
from simulator.game import Decision, Move
from simulator.games.mtg import wording
from simulator.games.mtg.board import Board, Index
from simulator.games.mtg.costs import Bill, cannot_pay, lacking
from simulator.games.mtg.events import Event
from simulator.games.mtg.mana_payment import Receipt
from simulator.games.mtg.objects import ACTIVATED, COMMAND, Cause, Item, Part, Ref, Refs
from simulator.games.mtg.payment import pay
from simulator.games.mtg.picks import Pick, filled_up, name_of
from simulator.games.mtg.queries import amount_of, fits, holds, size_of
from simulator.games.mtg.splice import in_every_order
from simulator.games.mtg.targets import can_complete, fitting, how_many, legal_targets, rule_against
from simulator.mana.costs import parse_cost
from simulator.phrases import Phrase, label, prompt, refusal
from simulator.zones import DISCARD, HAND, PLAY

COMMANDER_TAX = 2
MOST_X = 200
_USUAL_X = 40  # An X of cards or counters is tried past this only if there are more of them.
_MOST_REPEATS = 20
_MOST_MODE_SETS = 200
_MOST_KICKER_SETS = 64

Finish = Callable[[Board, Item, Receipt], None]
Choices = Iterable[tuple[Move, "Proposal"]]


class Proposal(NamedTuple):
    """An item with the choices made so far. `bill` is its cost before any effect changes it, if it has one."""

    item: Item
    bill: Bill | None
    finish: Finish
    kickers: tuple[ExtraCost, ...] = ()
    """The optional costs of which at least one is still to be chosen."""
    spliced: tuple[Part, ...] = ()
    """The text that follows the spell's own, once its modes are chosen."""

    def with_cause(self, cause: Cause) -> "Proposal":
        return self._replace(item=self.item._replace(cause=cause))

    def costing(self, costs: Iterable[Cost]) -> "Proposal":
        return self._replace(bill=self.bill and self.bill._replace(costs=(*self.bill.costs, *costs)))


def total_bill(board: Board, proposal: Proposal) -> Bill:
    """The bill with every increase and reduction (CR 601.2f)."""
    assert proposal.bill
    item, bill = proposal.item, proposal.bill
    targets = tuple([refs for part in item.parts for refs in part.targets])
    cause = item.cause.knowing(targets=targets) if targets else item.cause
    bill = bill if bill.cause is cause else bill._replace(cause=cause)
    if spell := bill.spell:
        if cause.x:
            bill = bill._replace(
                spell=(
                    spell := board.as_spell(
                        cause.card, spell.status.face, cause.seat, cause.x, spell.status.cast.option
                    )
                )
            )
        if discounts := spell.traits.abilities["discount"]:
            bill = bill._replace(
                change=-sum(size_of(board, each.amount, cause) for each in discounts if holds(board, each.if_, cause))
            )
        if spell.status.cast.origin == COMMAND:
            bill = bill._replace(change=bill.change + COMMANDER_TAX * board.commanders.get(cause.card, 0))
    is_taxable = spell or item.kind == ACTIVATED or item.ability.when == "special"
    return _taxed(board, item, bill) if is_taxable and board.has_rules(Tax) else bill


def _taxed(board: Board, item: Item, bill: Bill) -> Bill:
    for tax, lasting in taxes_on(board, item, bill):
        cause = lasting._replace(that=(bill.cause.source,), that_player=bill.cause.seat)
        bill = bill._replace(
            costs=(*bill.costs, Cost(life=tax.life)) if tax.life else bill.costs,
            base=bill.base + parse_cost(tax.mana or ""),
            change=bill.change + amount_of(board, tax.amount, cause),
            less_pips=bill.less_pips + parse_cost(tax.less_mana or "").pips,
            least=max(bill.least, tax.least),
            any_color=bill.any_color or tax.any_color,
        )
    return bill


def taxes_on(board: Board, item: Item, bill: Bill) -> list[tuple[Tax, Cause]]:
    taxes = [each for each in board.rules(Tax) if each[0].abilities != bool(bill.spell)]
    with board.pretending(bill.cause.source, bill.spell):
        fit = [each for each in taxes if fits(board, bill.cause.source, each[0].to, each[1].cause)]
    return [
        (tax, lasting.cause)
        for tax, lasting in fit
        if (tax.label == item.ability.label if tax.label else item.ability.when != "special")
        and (not tax.targeting or any(fits(board, each, tax.targeting, lasting.cause) for each in item.targets))
    ]


def _taxes_targets(board: Board) -> bool:
    return board.has_rules(Tax) and any(tax.targeting for tax, _ in board.rules(Tax))


def open_choice(board: Board, proposal: Proposal) -> Choices | None:
    """The options of the next choice before the targets. None if there is no such choice."""
    item = proposal.item
    if proposal.kickers:
        return _kicker_choices(board, proposal)
    if not item.parts:
        return _mode_choices(board, proposal)
    if proposal.bill and item.cause.x is None and proposal.bill.has_x:
        return _x_choices(board, proposal)
    return None


def _kicker_choices(board: Board, proposal: Proposal) -> Choices:
    def kicked(paid: tuple[ExtraCost, ...]) -> Proposal:
        cause = proposal.item.cause
        labels = (*cause.labels, *(word for each in paid for word in dict.fromkeys(_labels(each))))
        spliced, item = tuple(Part(each) for each in paid if each.label == "splice"), proposal.item
        item = item._replace(cause=cause._replace(labels=labels), parts=item.parts and item.parts + spliced)
        return proposal._replace(item=item, kickers=(), spliced=spliced).costing(each.cost for each in paid)

    counts = product(*(range(_MOST_REPEATS + 1 if each.many else 2) for each in proposal.kickers))
    sets = [
        tuple(each for each, count in zip(proposal.kickers, some, strict=True) for _ in range(count))
        for some in islice(counts, 1, _MOST_KICKER_SETS)
    ]
    choices = (({"type": "kick", "kick": n}, kicked(each)) for n, each in enumerate(in_every_order(sets), 1))
    is_one = len(proposal.kickers) == 1 and proposal.kickers[0].many
    return takewhile(lambda each: not lacking(board, total_bill(board, each[1])), choices) if is_one else choices


def _labels(kicker: Ability) -> tuple[str, ...]:
    """Each of two kickers has a label that begins with the word."""
    return (kicker.label, "kicker") if kicker.label.startswith("kicker") else (kicker.label or "kicker",)


def _mode_key(item: Item, mode: Mode) -> tuple[object, ...]:
    return "mode", item.cause.source, mode


def _mode_choices(board: Board, proposal: Proposal) -> Choices:
    item, ability = proposal.item, proposal.item.ability
    most = min(size_of(board, ability.choose, item.cause), 5 if ability.repeat else len(ability.modes))
    choose = combinations_with_replacement if ability.repeat else combinations
    sizes = range(most if ability.least is None else ability.least, most + 1)
    if "entwine" in item.cause.labels:
        sizes = range(len(ability.modes), len(ability.modes) + 1)
    sets = (each for size in sorted(sizes, key=lambda size: not size) for each in choose(ability.modes, size))
    used = board.uses if ability.fresh == "turn" else board.ever_used
    for number, modes in islice(enumerate(sets), _MOST_MODE_SETS):
        if not (ability.fresh and any(_mode_key(item, each) in used for each in modes)):
            costs = [
                *(each.cost for each in modes),
                *([ability.escalate] * (len(modes) - 1) if ability.escalate else ()),
            ]
            parts = (*map(Part, modes or [Mode()]), *proposal.spliced)
            yield {"type": "mode", "mode": number}, proposal._replace(item=item._replace(parts=parts)).costing(costs)


def _x_choices(board: Board, proposal: Proposal) -> Choices:
    """An X in mana is affordable up to some number. One elsewhere in the cost may fit only some numbers."""
    assert proposal.bill
    numbers = range(max((cost.least_x for cost in proposal.bill.costs), default=0), MOST_X + 1)
    choices = (({"type": "x", "x": x}, proposal.with_cause(proposal.item.cause._replace(x=x))) for x in numbers)
    if any(cost.do and cost.without_mana and cost.without_mana.has_x for cost in proposal.bill.costs):
        cause = proposal.item.cause
        piles = (len(board.piles[cause.seat, zone]) for zone in (PLAY, HAND, DISCARD))
        return islice(choices, 1 + max(_USUAL_X, sum(board.status(cause.card).counters.values()), *piles))
    return takewhile(lambda each: _may_be_affordable(board, each[1]), choices)


def _may_be_affordable(board: Board, proposal: Proposal) -> bool:
    """Whether the cost can be paid as it is, or with a target that lowers it."""
    if not lacking(board, total_bill(board, proposal)):
        return True
    return _cost_awaits_targets(board, proposal) and can_finish(board, proposal)


def proposed(item: Item, bill: Bill | None, finish: Finish, kickers: tuple[ExtraCost, ...] = ()) -> Proposal:
    kind, ability, cause, parts, ref, name = item
    return Proposal(
        Item(kind, ability, cause, parts if ability.modes else (Part(ability),), ref, name), bill, finish, kickers
    )


def can_finish(board: Board, proposal: Proposal) -> bool:
    if (choices := open_choice(board, proposal)) is not None:
        return any(can_finish(board, each) for _, each in choices)
    item, bill = proposal.item, proposal.bill
    if bill and not _cost_awaits_targets(board, proposal) and lacking(board, total_bill(board, proposal)):
        return False
    if bill and bill.spell and board.has_rules((Forbid, "cast")) and _is_forbidden(board, proposal):
        return False
    if not any(part.mode.targets for part in item.parts):
        return True
    with board.pretending(item.cause.source, bill and bill.spell):
        if not all(can_complete(board, item, part.mode, part.targets) for part in item.parts):
            return False
        first = item.parts[0].mode.targets[:1] if bill and _cost_awaits_targets(board, proposal) else ()
        if bill and not (first or item.parts[0].targets) and _taxes_targets(board):
            first = tuple(each for each in item.parts[0].mode.targets[:1] if how_many(board, each, item.cause)[0])
        options = [each for wanted in first for each in legal_targets(board, item, wanted, ())]
    return not first or any(not lacking(board, total_bill(board, _aimed(proposal, (each,)))) for each in options)


def _is_forbidden(board: Board, proposal: Proposal) -> bool:
    cause, spell = proposal.item.cause, total_bill(board, proposal).spell
    with board.pretending(cause.source, spell):
        return bool(board.forbids(Event("cast", cause.seat, cause.source, origin=board.zone_of(cause.card))))


def _cost_awaits_targets(board: Board, proposal: Proposal) -> bool:
    spell, parts = proposal.bill and proposal.bill.spell, proposal.item.parts
    if not parts[0].mode.targets or parts[0].targets:
        return False
    if not spell:
        kind = proposal.item.ability.label
        return (
            bool(kind)
            and board.has_rules(Tax)
            and any(tax.targeting and tax.label == kind for tax, _ in board.rules(Tax))
        )
    return any(map(_mentions_targets, spell.traits.abilities["discount"]))


@lru_cache(1024)
def _mentions_targets(ability: Ability) -> bool:
    return any(each.pick == "target" for each in ability.find(Things))


def cannot_announce(board: Board, proposal: Proposal) -> Phrase | None:
    if can_finish(board, proposal):
        return None
    name, bill = board.name(proposal.item.cause.card), proposal.bill
    if bill and bill.spell and _is_forbidden(board, proposal):
        return refusal("forbidden", card=name)
    unpayable = bill and cannot_pay(
        board, total_bill(board, proposal.costing(each.cost for each in proposal.kickers[:1]))
    )
    return unpayable or refusal("no_target", card=name)


def announce(board: Board, proposal: Proposal) -> None:
    item = proposal.item
    if open_choice(board, proposal) is not None:
        board.schedule(Announce(item.cause.seat, proposal))
    elif part := _unaimed(item):
        cause = item.cause.knowing(targets=part.targets)
        board.schedule(ChooseTargets(cause.seat, part.mode.targets[len(part.targets)], cause, (), proposal))
    elif proposal.bill:
        before = board.index() if "targeted" in board.index().watchers else None
        pay(board, total_bill(board, proposal), partial(_paid, proposal=proposal, before=before))
    else:
        _finish(board, proposal, item, Receipt())


def _paid(board: Board, cause: Cause, receipt: Receipt, proposal: Proposal, before: Index | None) -> None:
    receipt = receipt._replace(before=before) if before else receipt
    _finish(board, proposal, proposal.item._replace(cause=cause.knowing(targets=(), affected=())), receipt)


def _finish(board: Board, proposal: Proposal, item: Item, receipt: Receipt) -> None:
    for part in item.parts if item.ability.fresh else ():
        board.use(key := _mode_key(item, part.mode))
        board.ever_used.add(key)
    proposal.finish(board, item, receipt)


def _unaimed(item: Item) -> Part | None:
    return next((part for part in item.parts if len(part.targets) < len(part.mode.targets)), None)


def _aimed(proposal: Proposal, refs: Refs, shares: tuple[int, ...] = ()) -> Proposal:
    parts = list(proposal.item.parts)
    place = next(n for n, part in enumerate(parts) if len(part.targets) < len(part.mode.targets))
    shared = {**parts[place].shares, **dict(zip(refs, shares, strict=False))}
    parts[place] = Part(parts[place].mode, (*parts[place].targets, refs), shared)
    return proposal._replace(item=proposal.item._replace(parts=tuple(parts)))


def _title(board: Board, proposal: Proposal) -> str:
    return (
        proposal.bill.spell.traits.name
        if proposal.bill and proposal.bill.spell
        else board.name(proposal.item.cause.card)
    )


@dataclass(frozen=True)
class Announce(Decision[Board]):
    """The choice of optional costs, of modes, or of X."""

    proposal: Proposal

    def _after(self, game: Board, move: Move) -> Proposal:
        return next(each for choice, each in open_choice(game, self.proposal) or () if choice.items() <= move.items())

    def options(self, game: Board) -> Iterable[Move]:
        return [move for move, each in open_choice(game, self.proposal) or () if can_finish(game, each)]

    def take(self, game: Board, move: Move) -> None:
        announce(game, self._after(game, move))

    def prompt(self, game: Board) -> Phrase:
        code = "choose_kicker" if self.proposal.kickers else "choose_x" if self.proposal.item.parts else "choose_mode"
        return prompt(code, card=_title(game, self.proposal))

    def describe(self, game: Board, move: Move) -> Phrase:
        if "x" in move:
            return game.describe(move)
        after, before = self._after(game, move), self.proposal.bill.costs if self.proposal.bill else ()
        if "mode" in move:
            return label("mode", effects=[wording.body(part.mode) for part in after.item.parts])
        return label(
            "cost", cost=[wording.cost(each) for each in (after.bill.costs if after.bill else ())[len(before) :]]
        )


@dataclass(frozen=True)
class ChooseTargets(Pick):
    proposal: Proposal
    move_type = "target"

    def pool(self, game: Board) -> list[Ref]:
        with game.pretending(self.cause.source, self.proposal.bill and self.proposal.bill.spell):
            refs = list(legal_targets(game, self.proposal.item, self.things, self.cause.targets))
        if DISCARD in self.things.sources:  # Of two copies the first is listed, so it must not be a target already.
            own = (self.proposal.item, *(each for each in game.stack if each.cause.seat == self.seat))
            taken = {ref for item in own for ref in item.targets}
            refs.sort(key=taken.__contains__)
        return refs

    def bounds(self, game: Board) -> tuple[int, int]:
        return how_many(game, self.things, self.cause)

    def _matters(self, game: Board) -> bool:
        """Whether the choice can leave the rest impossible: the later targets, or the cost."""
        has_more = sum(len(part.mode.targets) - len(part.targets) for part in self.proposal.item.parts) > 1
        return has_more or _cost_awaits_targets(game, self.proposal) or _taxes_targets(game)

    def allows(self, game: Board, refs: Refs, *, complete: bool) -> bool:
        if not self._matters(game) or len(refs) < self.bounds(game)[0]:
            return True
        return can_finish(game, _aimed(self.proposal, refs))

    def allowed(self, game: Board, refs: Iterable[Ref]) -> list[Ref]:
        things = self.things
        if (things.together or things.different) and (least := self.bounds(game)[0]) > len(self.chosen) + 1:
            fill = partial(filled_up, game, things, self.cause, pool=self.pool(game), count=least)
            refs = [each for each in refs if len(fill((*self.chosen, each))) == least]
        return super().allowed(game, refs) if self._matters(game) else list(refs)

    def finish(self, game: Board, refs: Refs) -> None:
        """An ability that lacks a target is removed from the stack (CR 603.3d)."""
        if len(refs) < self.bounds(game)[0]:
            return
        if self.things.divide is not None and refs:
            game.schedule(Divide(self.seat, self.proposal, refs, size_of(game, self.things.divide, self.cause)))
        else:
            announce(game, _aimed(self.proposal, refs))

    def why_not(self, game: Board, move: Move) -> Phrase | None:
        card = move.get("card")
        if not game.zone_of(card) or (ref := game.refs[move["card"]]) not in fitting(game, self.things, self.cause):
            return None
        with game.pretending(self.cause.source, self.proposal.bill and self.proposal.bill.spell):
            rule = rule_against(game, self.proposal.item, ref)
        return refusal(rule, card=game.name(ref.thing)) if rule else None

    def prompt(self, game: Board) -> Phrase:
        part, target = _unaimed(self.proposal.item), wording.things(self.things, target=True)
        assert part
        return prompt("choose_target", card=_title(game, self.proposal), target=target, effects=wording.body(part.mode))


@dataclass(frozen=True)
class Divide(Decision[Board]):
    proposal: Proposal
    refs: Refs
    left: int
    shares: tuple[int, ...] = ()

    def options(self, game: Board) -> Iterable[Move]:
        others = len(self.refs) - len(self.shares) - 1
        amounts = range(1, min(self.left - others, MOST_X) + 1) if others else [self.left]
        return [{"type": "assign", "amount": amount} for amount in amounts]

    def take(self, game: Board, move: Move) -> None:
        shares = (*self.shares, move["amount"])
        if len(shares) < len(self.refs):
            game.schedule(Divide(self.seat, self.proposal, self.refs, self.left - move["amount"], shares))
        else:
            announce(game, _aimed(self.proposal, self.refs, shares))

    def prompt(self, game: Board) -> Phrase:
        target = name_of(game, self.refs[len(self.shares)])
        return prompt("divide", card=_title(game, self.proposal), amount=self.left, target=target)
