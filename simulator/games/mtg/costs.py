"""A total cost (CR 601.2f), and whether it can be paid."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from card_data.abilities.mtg.abilities import Cost, Effect, OnThings
from card_data.abilities.mtg.continuous import Forbid
from card_data.abilities.mtg.effects import Counters, Draw, GainLife, Mill, Put, Reveal, Sacrifice, Tap
from card_data.abilities.mtg.flow import Action
from card_data.abilities.mtg.selectors import THIS, Amount, Condition, Things
from simulator.games.mtg.board import Board
from simulator.games.mtg.events import Event, MoveZone
from simulator.games.mtg.mana_payment import Purpose, can_pay, needed_for
from simulator.games.mtg.objects import Cause, Ref, Refs, Seen
from simulator.games.mtg.picks import ANY_NUMBER, can_join, is_enough, limits, may_pick_unseen
from simulator.games.mtg.queries import amount_of, seats_of, select, size_of
from simulator.games.mtg.resolution import candidates
from simulator.mana.costs import MANA, PHYREXIAN_LIFE, SNOW, ManaCost, Pip, parse_cost
from simulator.phrases import Phrase, refusal
from simulator.zones import DECK, HAND

_HELPS = frozenset(("convoke", "delve", "improvise"))
_MOST_FIRST_PICKS = 8
_MOST_DRAWS_TRIED = 10


class Bill(NamedTuple):
    """What a spell, an ability or an effect asks for, with the choices that have been made in paying it."""

    cause: Cause
    costs: tuple[Cost, ...] = ()
    base: ManaCost = ManaCost()
    """A spell's own mana cost, and the coloured part of any tax."""
    change: int = 0
    less_pips: tuple[Pip, ...] = ()
    least: int = 0
    any_color: bool = False
    """These four are what other effects do to the mana."""
    spell: Seen | None = None
    picked: tuple[Refs, ...] = ()
    """The cards for each of the first so many `parts`."""
    activates: bool = False

    @property
    def parts(self) -> tuple[Effect, ...]:
        return _terms(self.costs).parts

    @property
    def has_x(self) -> bool:
        if self.base.xs or not self.costs:
            return self.base.xs > 0
        own = self.spell and self.spell.traits.mana_cost
        if own and own.xs and any(cost.mana_cost_of and cost.mana_cost_of.pick == "this" for cost in self.costs):
            return True
        return _terms(self.costs).has_x

    @property
    def paying(self) -> Cause:
        """The cause, with the cards that have been picked as `paid`."""
        return (
            self.cause.knowing(paid=tuple(ref for refs in self.picked for ref in refs)) if self.picked else self.cause
        )

    def paying_for(self, cost: Cost) -> Cause:
        """The same, with only the cards of this cost if it takes any."""
        if len(self.costs) == 1 or not cost.do:
            return self.paying
        start = len(_terms(self.costs[: self.costs.index(cost)]).parts)
        picked = self.picked[start : start + len(_parts_of(cost))]
        return self.cause.knowing(paid=tuple(ref for refs in picked for ref in refs))


class _Terms(NamedTuple):
    """What some costs ask for in any state of the game."""

    parts: tuple[Effect, ...]
    has_x: bool
    amounts: dict[str, list[Amount]]
    """Those of `life`, `energy`, `waterbend` and `loyalty` that are asked for."""
    needs_only_the_source: bool
    """Whether each part is done to the source, as in "sacrifice this land", and can be as long as that is there."""


@lru_cache(4096)
def _terms(costs: tuple[Cost, ...]) -> _Terms:
    parts = tuple(part for cost in costs if cost.do or cost.crew for part in _parts_of(cost))
    kinds = ("life", "energy", "waterbend", "loyalty")
    amounts = {kind: [amount for cost in costs if (amount := getattr(cost, kind))] for kind in kinds}
    is_own = all(isinstance(each, Sacrifice | Put) and repr(each.to) == repr(THIS) for each in parts)
    return _Terms(parts, any(cost.has_x for cost in costs), {k: v for k, v in amounts.items() if v}, is_own)


def needs_only_the_source(cost: Cost) -> bool:
    return _terms((cost,)).needs_only_the_source


@lru_cache(1024)
def _parts_of(cost: Cost) -> list[Effect]:
    """A keyword action is paid by the effects that it stands for, and is then announced."""
    steps = ((*each.means, replace(each, means=())) if isinstance(each, Action) else (each,) for each in cost.do)
    return [*(part for parts in steps for part in parts), *_crewing(cost.crew)]


def _crewing(power: int) -> list[Effect]:
    if not power:
        return []
    enough = Condition(cards=Things(pick="each"), stat="power", at_least=power)
    crew = Things(pick="chosen", of="you", types=("untapped", "Creature"), another=True, count=ANY_NUMBER, least=1)
    return [Tap(to=replace(crew, together=(enough,)))]


def mana_of(board: Board, bill: Bill) -> ManaCost:
    """The mana to pay, with X counted in if it has been chosen."""
    total, change, cause = bill.base, bill.change, bill.paying
    for cost in bill.costs:
        if cost.mana:
            total += parse_cost(cost.mana)
        for ref in select(board, cost.mana_cost_of, cause, last_known=True) if cost.mana_cost_of else ():
            seen = bill.spell if bill.spell and ref == cause.source else board.seen(ref)
            total += seen.traits.mana_cost or ManaCost()
        if cost.generic or cost.waterbend or cost.less:
            change += sum(size_of(board, each, cause) for each in (cost.generic, cost.waterbend))
            change -= size_of(board, cost.less, bill.paying_for(cost)) if cost.less else 0
    if not (change or total.xs or bill.less_pips or bill.least or bill.any_color):
        return total
    pips = list(total.pips)
    for pip in bill.less_pips:
        pips.remove(pip) if pip in pips else None
    if bill.any_color:
        pips = [pip if pip.kinds in ("C", SNOW) else replace(pip, kinds=MANA) for pip in pips]
    generic = total.generic + total.xs * (cause.x or 0) + change
    if generic < 0 and any(pip.generic for pip in pips):
        generic, pips = _with_hybrids_reduced(board, bill, pips, -generic)
    generic = max(0, generic, bill.least - len(pips))
    for color in (cost.x_in for cost in bill.costs if cost.x_in and not bill.any_color):
        colored = min(generic, total.xs * (cause.x or 0))
        generic, pips = generic - colored, [*pips, *[Pip(color)] * colored]
    return ManaCost(generic, tuple(pips), total.xs if cause.x is None else 0)


def _with_hybrids_reduced(board: Board, bill: Bill, pips: list[Pip], less: int) -> tuple[int, list[Pip]]:
    """The generic mana and the symbols that are left when a reduction takes the {2} of some such as {2/W} (CR 601.2b).

    Those of colours that the player lacks go first.
    """
    purpose = purpose_of(board, bill)
    places = [n for n, pip in enumerate(pips) if pip.generic]
    places.sort(key=lambda n: can_pay(board, ManaCost(0, (Pip(pips[n].kinds),)), purpose))
    ways = [
        (max(0, sum(pips[n].generic for n in gone) - less), [pip for n, pip in enumerate(pips) if n not in gone])
        for gone in combinations(places, min(len(places), (less + 1) // 2))
    ]
    return next((way for way in ways if can_pay(board, ManaCost(way[0], tuple(way[1])), purpose)), ways[0])


def total_of(board: Board, bill: Bill, what: str) -> int:
    """The `life`, `energy` or `waterbend` of all its costs."""
    if not (amounts := _terms(bill.costs).amounts.get(what)):
        return 0
    if len(amounts) == 1 and isinstance(amounts[0], int):
        return size_of(board, amounts[0], bill.cause)
    with board.pretending(bill.cause.source, bill.spell):
        return sum(size_of(board, amount, bill.paying) for amount in amounts)


def loyalty_of(board: Board, bill: Bill) -> int:
    amounts = _terms(bill.costs).amounts.get("loyalty")
    return sum(amount_of(board, each, bill.cause) for each in amounts) if amounts else 0


def purpose_of(board: Board, bill: Bill) -> Purpose:
    tapping: list[int] = []
    source, taking = bill.cause.source, [bill.cause.card] * bool(bill.spell)
    is_helped = bill.spell and not _HELPS.isdisjoint(bill.spell.traits.words)
    helps = tuple(sorted(_HELPS & bill.spell.traits.words)) if bill.spell and is_helped else ()
    sparing: tuple[int, ...] = (source.thing,) if bill.activates else ()
    if bill.cause.targets and bill.spell and "Aura" in bill.spell.traits.words:
        sparing = tuple(each.thing for each in bill.cause.targets[0])
    aims = tuple([each.thing for refs in bill.cause.targets for each in refs]) if bill.cause.targets else ()
    if not bill.costs:
        return Purpose(bill.cause.seat, source, bill.spell, (), tuple(taking), 0, helps, sparing=sparing, targets=aims)
    for place, part in enumerate(bill.parts):
        cards = [each.thing for each in bill.picked[place]] if place < len(bill.picked) else []
        is_own = isinstance(part, OnThings) and part.to.pick == "this" and not isinstance(part, Counters)
        (tapping if isinstance(part, Tap) else taking).extend([source.thing] if is_own else cards)
    tapping += [source.thing for cost in bill.costs if cost.tap]
    cards_and_life = tuple(tapping), tuple(taking), total_of(board, bill, "life")
    purpose = Purpose(
        bill.cause.seat,
        source,
        bill.spell,
        *cards_and_life,
        helps,
        activates=bill.activates,
        sparing=sparing,
        targets=aims,
    )
    bending = total_of(board, bill, "waterbend")
    return (
        purpose._replace(helps=(*helps, "waterbend"), most_helpers=1000 if helps else bending) if bending else purpose
    )


def choice_in(part: Effect) -> Things | None:
    return part.to if isinstance(part, OnThings) and part.to.pick == "chosen" else None


def offerings(board: Board, bill: Bill) -> list[Ref]:
    """The cards that could pay the next part, which is a choice."""
    part, purpose = bill.parts[len(bill.picked)], purpose_of(board, bill)
    assert isinstance(part, OnThings)
    taken = list(purpose.tapping if isinstance(part, Tap) else purpose.taking)
    for earlier, picked in zip(bill.parts, bill.picked, strict=False):  # A revealed card can pay too (CR 702.47a).
        if {type(earlier), type(part)} in ({Reveal, Put}, {Reveal, Sacrifice}):
            for each in picked:
                taken.remove(each.thing) if each.thing in taken else None
    with board.pretending(bill.cause.source, bill.spell):
        refs = candidates(board, part, bill.cause)
    return [
        each
        for each in refs
        if (each.thing not in taken or isinstance(part, Counters))
        and (board.lies_open_to(bill.cause.seat, each.thing) or may_pick_unseen(board, part.to, each))
        and _counters_allow(board, part, each, bill)
    ]


def _counters_allow(board: Board, part: Effect, ref: Ref, bill: Bill) -> bool:
    """Whether the counters that the part takes are there, or those that it gives can be put there."""
    if not isinstance(part, Counters):
        return True
    if (amount := amount_of(board, part.amount, bill.cause)) > 0:  # CR 118.3, 122.5
        return not board.forbids(
            Event("counters_added", board.seen(ref).seat, ref, bill.cause.source, amount, part.kind)
        )
    counters = (
        board.status(ref.thing).counters if ref.is_card else {part.kind: board.scores.get((ref.seat, part.kind), 0)}
    )
    held = sum(counters.values()) if part.kind == "any" else counters.get(part.kind, 0)
    return held >= -amount


def completions(board: Board, bill: Bill, started: Refs = ()) -> Iterator[Bill]:
    """The bill with all its cards picked: the fewest that will do, sparing sources of mana, and then the most."""
    parts = bill.parts
    if len(bill.picked) == len(parts):
        yield bill
        return
    part = parts[len(bill.picked)]
    if (things := choice_in(part)) is None:
        if _is_possible(board, part, bill):
            yield from completions(board, bill._replace(picked=(*bill.picked, ())))
        return
    (least, most), pool = limits(board, things, bill.cause), offerings(board, bill)
    pool.sort(key=lambda each: _worth_keeping(board, each.thing))
    is_stuck, lowers = False, any(cost.less for cost in bill.costs)
    for wanted in dict.fromkeys((least, most if lowers else least)):
        refs = _filled(board, things, bill.cause, started, pool, range(wanted, most))
        if len(refs) >= least and is_enough(board, things, bill.cause, refs):
            is_stuck = True
            for whole in completions(board, bill._replace(picked=(*bill.picked, refs))):
                is_stuck = False
                yield whole
    if len(refs) > 1 and any(_worth_keeping(board, each.thing)[0] for each in refs[len(started) :]):
        spared = _filled(
            board, things, bill.cause, started, _payers_last(board, bill, started, pool), range(least, most)
        )
        if spared != refs and len(spared) >= least and is_enough(board, things, bill.cause, spared):
            yield from completions(board, bill._replace(picked=(*bill.picked, spared)))
    if started or len(pool) < 2:
        return
    if is_stuck and least:  # A later part may need the card that was picked, as with a dual land.
        others = pool[1:_MOST_FIRST_PICKS]
    elif (lowers and most == 1) or any(_worth_keeping(board, each.thing)[0] for each in refs):
        # Another card may lower the cost by more, or leave better sources of mana.
        others = list({_looks(board, each.thing): each for each in reversed(pool)}.values())
    else:
        return
    for ref in others:
        yield from completions(board, bill, (ref,)) if ref != pool[0] else ()


def _filled(board: Board, things: Things, cause: Cause, refs: Refs, pool: list[Ref], sizes: range) -> Refs:
    """The cards, with as few of the first in the pool as will do."""
    for ref in pool:
        if len(refs) >= sizes.stop or (len(refs) >= sizes.start and is_enough(board, things, cause, refs)):
            break
        refs += (ref,) if ref not in refs and can_join(board, things, cause, (*refs, ref)) else ()
    return refs


def _payers_last(board: Board, bill: Bill, started: Refs, pool: list[Ref]) -> list[Ref]:
    """The pool for the next part, with the cards that the mana cannot do without at its end."""
    least, whole = (bill._replace(picked=(*bill.picked, refs)) for refs in (started, tuple(pool)))
    needed = needed_for(board, mana_of(board, least), purpose_of(board, least), purpose_of(board, whole))
    return sorted(pool, key=lambda each: each.thing in needed)


def _looks(board: Board, card: int) -> tuple[object, ...]:
    return board.name(card), board.status(card).summoning_sick, _worth_keeping(board, card)


def _worth_keeping(board: Board, card: int) -> tuple[bool, int, int]:
    traits, status = board.characteristics(card), board.status(card)
    return bool(traits.mana_abilities) and not status.exerted, -traits.power, -traits.value


def can_draw(board: Board, draw: Draw, cause: Cause) -> bool:
    """Whether no effect forbids any of the draws. Only then can a player choose to make them (CR 121.2b, 121.3)."""
    if not board.has_rules((Forbid, "draw")):
        return True
    seats = seats_of(board, draw.who, cause) if draw.who else [cause.seat]  # It may be another player (CR 121.3a).
    if len(seats) != 1:
        return True
    trial = board.copy()
    for _ in range(min(size_of(board, draw.amount, cause), _MOST_DRAWS_TRIED)):
        if trial.forbids(Event("draw", seats[0], amount=1)):
            return False
        trial.history.append(MoveZone("moves", seats[0], tags=("drawn",), origin=DECK, zone=HAND))
        trial.time_passed()
    return True


def _is_possible(board: Board, part: Effect, bill: Bill) -> bool:
    if isinstance(part, Draw):
        return can_draw(board, part, bill.cause)
    if isinstance(part, Mill):
        return len(board.piles[bill.cause.seat, DECK]) >= amount_of(board, part.amount, bill.cause)
    if isinstance(part, GainLife):  # CR 119.7
        seats = seats_of(board, part.who, bill.cause) if part.who else [bill.cause.seat]
        return not any(board.forbids(Event("gains_life", seat)) for seat in seats)
    if not isinstance(part, OnThings) or part.to.pick == "all":
        return True
    refs = [each for each in candidates(board, part, bill.cause) if _counters_allow(board, part, each, bill)]
    if bill.spell and part.to.pick == "random":
        refs = [each for each in refs if each != bill.cause.source]
    return len(refs) >= (limits(board, part.to, bill.cause)[0] if part.to.pick in ("random", "top", "bottom") else 1)


def ways_with_life(board: Board, bill: Bill) -> Iterator[tuple[ManaCost, Purpose]]:
    """The mana of a completed bill that can be paid, for each number of its Phyrexian symbols that life pays."""
    cost, purpose = mana_of(board, bill), purpose_of(board, bill)
    if not cost.is_phyrexian:
        yield from [(cost, purpose)] if can_pay(board, cost, purpose) else ()
        return
    rests = [cost.pips]
    while rests and purpose.life <= max(0, board.scores[purpose.seat, "life"]):
        generic = max(cost.generic, bill.least - len(rests[0]))  # Life does not count towards Trinisphere's three.
        ways = (cost if pips is cost.pips else ManaCost(generic, pips) for pips in rests)
        if (way := next((each for each in ways if can_pay(board, each, purpose)), None)) is not None:
            yield way, purpose
        fewer = ((*pips[:n], *pips[n + 1 :]) for pips in rests for n, pip in enumerate(pips) if pip.phyrexian)
        if rests := list(dict.fromkeys(fewer)):
            purpose = purpose._replace(life=purpose.life + PHYREXIAN_LIFE)


def alternatives(bill: Bill) -> list[Bill] | None:
    """The bill with each alternative of its first `either`. None if it has none."""
    for place, cost in enumerate(bill.costs):
        if cost.either:
            before, after = (*bill.costs[:place], replace(cost, either=())), bill.costs[place + 1 :]
            return [bill._replace(costs=(*before, *after, each)) for each in cost.either]
    return None


def lacking(board: Board, bill: Bill, started: Refs = ()) -> str | None:
    """The rule by which the bill cannot be paid, or None if it can. `started` begins the next choice of cards."""
    if not bill.costs:
        return None if _has_the_mana(board, bill) else "mana"
    if (options := alternatives(bill)) is not None:
        return "cost" if all(lacking(board, each) for each in options) else None
    seat, terms = bill.cause.seat, _terms(bill.costs)
    if "life" in terms.amounts and total_of(board, bill, "life") > max(0, board.scores[seat, "life"]):
        return "life"
    if total_of(board, bill, "energy") > board.scores[seat, "energy"]:
        return "cost"
    if loyalty_of(board, bill) < -board.status(bill.cause.card).counters.get("loyalty", 0):
        return "loyalty"
    for cost in bill.costs if not bill.spell else ():
        others = select(board, cost.mana_cost_of, bill.cause) if cost.mana_cost_of else ()
        if others and any(board.seen(ref).traits.mana_cost is None for ref in others):
            return "no_mana_cost"  # CR 118.6
    if not terms.parts or (terms.needs_only_the_source and not bill.picked and _is_own_permanent(board, bill.cause)):
        return None if _has_the_mana(board, bill) else "mana"
    rule = "cost"
    for whole in completions(board, bill, started):
        if _has_the_mana(board, whole):
            return None
        rule = "mana"
    return rule


def _is_own_permanent(board: Board, cause: Cause) -> bool:
    return not cause.moved and board.in_play(cause.source) and board.seat_of(cause.card) == cause.seat


def _has_the_mana(board: Board, bill: Bill) -> bool:
    cost = mana_of(board, bill)
    if cost.is_phyrexian:
        return any(ways_with_life(board, bill))
    return not (cost.generic or cost.pips) or can_pay(board, cost, purpose_of(board, bill))


def cannot_pay(board: Board, bill: Bill) -> Phrase | None:
    rule = lacking(board, bill)
    return refusal(rule, card=board.name(bill.cause.card), cost=str(mana_of(board, bill))) if rule else None
