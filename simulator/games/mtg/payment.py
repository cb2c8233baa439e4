"""Paying a cost (CR 601.2h). Every choice comes first, and nothing is paid if a table move has made it impossible."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import combinations, islice, product

from card_data.abilities.mtg.abilities import Ability, Effect, OnThings
from card_data.abilities.mtg.continuous import Pump, Replace
from card_data.abilities.mtg.effects import Reveal
from card_data.abilities.mtg.selectors import Counted, Things
from simulator.game import Decision, Move, Step
from simulator.games.mtg import wording
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import Abilities
from simulator.games.mtg.costs import (
    Bill,
    alternatives,
    choice_in,
    lacking,
    loyalty_of,
    offerings,
    total_of,
    ways_with_life,
)
from simulator.games.mtg.events import Event
from simulator.games.mtg.mana_abilities import Outlet, Supply
from simulator.games.mtg.mana_payment import (
    Purpose,
    Receipt,
    Spending,
    can_pay,
    choose_payment,
    helpers,
    spend,
    supply_for,
)
from simulator.games.mtg.objects import PLAYERS, Cause, Ref, Refs
from simulator.games.mtg.picks import Pick, onward, unlike
from simulator.games.mtg.resolution import carry_out, in_frame, know, steps_for
from simulator.mana.costs import MANA, PHYREXIAN_LIFE, ManaCost, Pip
from simulator.phrases import Phrase, label, prompt
from simulator.zones import DECK, DISCARD, PLAY

Paid = Callable[[Board, Cause, Receipt], None]
_MOST_HELPERS = 40
_MOST_SPLITS = 300  # Of the ways to split a cost among colours, no more are put to the solver.


def pay(board: Board, bill: Bill, then: Paid) -> None:
    seat, parts = bill.cause.seat, bill.parts
    if alternatives(bill) is not None:
        board.schedule(ChooseCost(seat, bill, then))
        return
    while len(bill.picked) < len(parts) and choice_in(parts[len(bill.picked)]) is None:
        bill = bill._replace(picked=(*bill.picked, ()))
    if len(bill.picked) < len(parts) and (things := choice_in(parts[len(bill.picked)])):
        board.schedule(PayWith(seat, things, bill.cause, (), bill, then))
    else:
        board.schedule(PayLife(seat, bill, then))


def _is_intact(board: Board, bill: Bill) -> bool:
    needs_source = bill.spell or any(cost.tap or cost.loyalty is not None for cost in bill.costs)
    refs = [*(ref for each in bill.picked for ref in each), *[bill.cause.source] * bool(needs_source)]
    return all(map(board.is_there, refs))


@dataclass(frozen=True)
class Paying(Decision[Board]):
    bill: Bill
    then: Paid


@dataclass(frozen=True)
class ChooseCost(Paying):
    def options(self, game: Board) -> Iterable[Move]:
        bills = enumerate(alternatives(self.bill) or ())
        return [{"type": "cost", "cost": place} for place, each in bills if not lacking(game, each)]

    def take(self, game: Board, move: Move) -> None:
        pay(game, (alternatives(self.bill) or [])[move["cost"]], self.then)

    def prompt(self, game: Board) -> Phrase:
        return prompt("which_cost", card=game.name(self.bill.cause.card))

    def describe(self, game: Board, move: Move) -> Phrase:
        return label("cost", cost=wording.cost((alternatives(self.bill) or [])[move["cost"]].costs[-1]))


@dataclass(frozen=True)
class PayWith(Pick):
    bill: Bill
    then: Paid

    def pool(self, game: Board) -> list[Ref]:
        return offerings(game, self.bill)

    def shortlist(self, game: Board, rest: list[Ref]) -> list[Ref]:
        """A card that the spell targets is left out if others can pay, unless it is a permanent."""
        least, most = self.bounds(game)
        if aimed := {ref for refs in self.cause.targets for ref in refs if not game.in_play(ref)}:
            others = [each for each in rest if each not in aimed]
            rest = others if len(others) >= max(1, least - len(self.chosen)) and not self.things.together else rest
        return onward(rest, self.chosen, least - len(self.chosen)) if most > 2 and not self._is_put_back else rest

    def asks_anyway(self, game: Board) -> bool:
        rest = self.addable(game)
        return len(self.shortlist(game, rest)) < len(rest) and len(self.allowed(game, unlike(game, rest))) > 1

    @property
    def _is_put_back(self) -> bool:
        return str(getattr(self.bill.parts[len(self.bill.picked)], "into", "")).startswith(DECK)

    def _with(self, refs: Refs) -> Bill:
        return self.bill._replace(picked=(*self.bill.picked, refs))

    def allows(self, game: Board, refs: Refs, *, complete: bool) -> bool:
        return not (lacking(game, self._with(refs)) if complete else lacking(game, self.bill, refs))

    def finish(self, game: Board, refs: Refs) -> None:
        if len(refs) >= self.bounds(game)[0]:
            pay(game, self._with(refs), self.then)

    def prompt(self, game: Board) -> Phrase:
        part = self.bill.parts[len(self.bill.picked)]
        return prompt("pay_with", card=game.name(self.cause.card), effect=wording.effects([part]))


@dataclass(frozen=True)
class PayLife(Paying):
    """There is a choice only with Phyrexian mana."""

    def _ways(self, game: Board) -> list[tuple[ManaCost, Purpose]]:
        if (key := ("ways", id(self))) not in game.memo:
            game.memo[key] = self, list(ways_with_life(game, self.bill)) if _is_intact(game, self.bill) else []
        ways: list[tuple[ManaCost, Purpose]] = game.memo[key][1]
        return ways

    def options(self, game: Board) -> Iterable[Move]:
        return [{"type": "pay", "life": purpose.life} for _, purpose in self._ways(game)]

    def take(self, game: Board, move: Move) -> None:
        mana, purpose = next(way for way in self._ways(game) if way[1].life == move["life"])
        bill = self.bill
        if bill.spell and "compleated" in bill.spell.traits.words:
            symbols = ("phyrexian",) * ((purpose.life - total_of(game, bill, "life")) // PHYREXIAN_LIFE)
            bill = bill._replace(cause=bill.cause._replace(labels=(*bill.cause.labels, *symbols)))
        if purpose.helps:
            game.schedule(ChooseHelpers(self.seat, bill, self.then, mana, purpose))
        else:
            _choose_colors(game, ChooseColors(self.seat, bill, self.then, mana, purpose))

    def prompt(self, game: Board) -> Phrase:
        return prompt("pay", card=game.name(self.bill.cause.card))


@dataclass(frozen=True)
class Payment(Paying):
    """A bill of which only the mana is left to settle."""

    mana: ManaCost
    purpose: Purpose
    helping: tuple[Outlet, ...] = ()

    def prompt(self, game: Board) -> Phrase:
        return prompt("pay_mana", card=game.name(self.bill.cause.card), cost=str(self.mana))


@dataclass(frozen=True)
class ChooseHelpers(Payment):
    """The cards for delve, convoke and the like. `accept` leaves the rest of them to the automatic payment."""

    def _with(self, game: Board, source: list[Outlet]) -> "ChooseHelpers | None":
        card, purpose, mana = source[0].card, self.purpose, self.mana
        taken = (
            {"taking": (*purpose.taking, card)} if source[0].how == "delve" else {"tapping": (*purpose.tapping, card)}
        )
        purpose = purpose._replace(most_helpers=purpose.most_helpers - 1, **taken)  # type: ignore[arg-type]
        places = [n for n, pip in enumerate(mana.pips) if any(each.tap.mana in pip.kinds for each in source)]
        rests = [ManaCost(mana.generic, mana.pips[:n] + mana.pips[n + 1 :]) for n in places]
        rest = next(
            (each for each in [*rests, *[mana.plus(-1)] * bool(mana.generic)] if can_pay(game, each, purpose)), None
        )
        return replace(self, mana=rest, purpose=purpose, helping=(*self.helping, source[0])) if rest else None

    def _sources(self, game: Board) -> dict[Ref, list[Outlet]]:
        sources = helpers(game, self.purpose) if self.purpose.most_helpers else ()
        return {game.refs[source[0].card]: source for source in sources}

    def _moves(self, game: Board, refs: Iterable[Ref]) -> list[Move]:
        sources = self._sources(game)
        able = (each for each in islice(refs, _MOST_HELPERS) if self._with(game, sources[each]))
        return [{"type": "choose", "card": each.thing} for each in able]

    def asks_anyway(self, game: Board) -> bool:
        return bool(self._moves(game, unlike(game, self._sources(game))))

    def unlisted(self, game: Board) -> list[Move]:
        listed = {each.get("card") for each in game.legal_moves()}
        return self._moves(game, (each for each in self._sources(game) if each.thing not in listed))

    def accepts(self, game: Board, move: Move) -> bool:
        return type(move.get("card")) is int and move in self.unlisted(game)

    def options(self, game: Board) -> Iterator[Move]:
        if _is_intact(game, self.bill) and can_pay(game, self.mana, self.purpose):
            yield {"type": "accept"}
            rest, chosen = list(self._sources(game)), tuple(game.refs[each.card] for each in self.helping)
            yield from (listed := self._moves(game, unlike(game, onward(rest, chosen))))
            if listed or self._moves(game, unlike(game, rest)):
                yield from [{"type": "done"}] * can_pay(game, self.mana, self.purpose._replace(helps=()))

    def take(self, game: Board, move: Move) -> None:
        if "card" in move and (after := self._with(game, self._sources(game)[game.refs[move["card"]]])):
            game.schedule(after)
        else:
            _choose_colors(
                game, replace(self, purpose=self.purpose._replace(helps=())) if move["type"] == "done" else self
            )

    def describe(self, game: Board, move: Move) -> Phrase:
        return game.describe(move) if "card" in move else label(f"help_{move['type']}", cost=str(self.mana))


def _colors_that_count(board: Board, bill: Bill) -> list[Counted]:
    """What the spell, or an ability that casting it may trigger, asks about the colours spent."""
    if not bill.spell:
        return []
    watching = (each.ability for each in board.index().watchers.get("cast", ()) if each.ability.subject)
    abilities = (
        *bill.spell.traits.abilities.all,
        *watching,
        *_copiable_on_entering(board, bill.spell.traits.abilities),
    )
    return [count for each in abilities for count in _counts_of_colors(each)]


def _copiable_on_entering(board: Board, abilities: Abilities) -> Iterator[Ability]:
    """The abilities that a clone could have as it enters."""
    for models in _models(abilities):
        zones = (zone for zone in (PLAY, DISCARD) if zone in models.sources)
        for card in (card for zone in zones for seat in board.in_turn_order() for card in board.pile(seat, zone)):
            traits = board.characteristics(card)
            if traits.words.issuperset(models.types):
                yield from (*traits.abilities["entering"], *traits.abilities["enters"])


@lru_cache(4096)
def _models(abilities: Abilities) -> list[Things]:
    copying = (each for each in abilities["entering"] if any(pump.copy_of for pump in each.find(Pump)))
    return [things for each in copying for things in each.find(Things) if things.pick == "chosen"]


@lru_cache(4096)
def _counts_of_colors(ability: Ability) -> list[Counted]:
    counts = ability.find(Counted)
    return [each for each in counts if each.stat == "colors_spent" or (each.stat == "mana_spent" and each.word)]


def _choose_colors(board: Board, payment: Payment) -> None:
    if _colors_that_count(board, payment.bill) and not (payment.purpose.helps or payment.mana.needs_snow):
        board.schedule(ChooseColors(**vars(payment)))
    else:
        _settle(board, payment)


@dataclass(frozen=True)
class ChooseColors(Payment):
    """Which mana to spend, where the spell asks what was spent on it. Ways that it cannot tell apart are one."""

    def _splits(self, game: Board) -> list[str]:
        room, counts = _room(supply_for(game, self.purpose)), _colors_that_count(game, self.bill)
        most = [(kind, room[kind]) for kind in MANA if kind in room]
        fixed = ("".join(each) for each in product(*(pip.kinds for pip in self.mana.pips)))
        splits = (own + rest for own in fixed for rest in _mixes(most, self.mana.generic))
        found: dict[tuple[int, ...], str] = {}
        tries = 0
        for split in dict.fromkeys("".join(sorted(each, key=MANA.index)) for each in islice(splits, 20_000)):
            told = tuple(
                sum(kind in each.word for kind in split) if each.word else len(set(split) - {"C"}) for each in counts
            )
            capped = tuple(min(n, 3) if each.word else n for n, each in zip(told, counts, strict=True))
            if capped in found or any(sum(map(split.count, kinds)) > n for kinds, n in room.items()):
                continue
            if (tries := tries + 1) > _MOST_SPLITS:
                break
            if can_pay(game, _exactly(split), self.purpose):
                found[capped] = split
        return [found[key] for key in sorted(found, key=lambda key: (-sum(min(n, 2) // 2 for n in key), -sum(key)))]

    def options(self, game: Board) -> Iterable[Move]:
        if not (_is_intact(game, self.bill) and can_pay(game, self.mana, self.purpose)):
            return []
        return [{"type": "spend", "mana": each} for each in self._splits(game)] or [{"type": "accept"}]

    def take(self, game: Board, move: Move) -> None:
        _settle(game, replace(self, mana=_exactly(move["mana"])) if "mana" in move else self, move.get("mana"))

    def describe(self, game: Board, move: Move) -> Phrase:
        return label("spend", mana=wording.symbols(move["mana"]))


def _room(supply: Supply) -> dict[str, int]:
    """For each set of the kinds of mana that the supply makes, the most that it can make of them together."""
    sources = Counter(tuple(each.tap.mana for each in source) for source in supply)
    made = [kind for kind in MANA if any(kind in mana for source in sources for mana in source)]
    sets = ("".join(each) for size in range(len(made)) for each in combinations(made, size + 1))
    return {
        kinds: sum(n * max(sum(map(mana.count, kinds)) for mana in source) for source, n in sources.items())
        for kinds in sets
    }


def _mixes(most: list[tuple[str, int]], size: int) -> Iterator[str]:
    """Each mix of so much mana that has no more of a kind than its limit. Those with the earlier kinds come first."""
    if not (size and most):
        yield from [""] * (not size)
        return
    (kind, limit), *rest = most
    for count in reversed(range(max(0, size - sum(n for _, n in rest)), min(limit, size) + 1)):
        yield from (kind * count + each for each in _mixes(rest, size - count))


def _exactly(mana: str) -> ManaCost:
    return ManaCost(0, tuple(Pip(kind) for kind in Counter(mana).elements()))


def _settle(board: Board, payment: Payment, spent: str | None = None) -> None:
    bill, seat = payment.bill, payment.seat
    if bill.activates and bill.cause.ability and bill.cause.ability.label == "scavenge":
        board.remember([bill.cause.source])  # Its power is the one that it had in the graveyard (CR 608.2h).
    spending = [
        *(Spending(each, "") for each in payment.helping),
        *choose_payment(board, payment.mana, payment.purpose),
    ]
    receipt, steps = spend(
        board, seat, spending, draws_later=bool(bill.spell) and board.zone_of(bill.cause.card) == DECK
    )
    receipt = receipt._replace(spent=spent or receipt.spent)
    if events := list(_cost_events(board, bill, payment.purpose.life)):
        steps.append(partial(_pay_events, events=events))
    # A card is revealed before another part takes it.
    for part, refs in sorted(
        zip(bill.parts, bill.picked, strict=True), key=lambda each: not isinstance(each[0], Reveal)
    ):
        steps += [partial(_pay_part, part=part, seat=seat, refs=refs)] if choice_in(part) else _unchosen(part, bill)
    cause = _with_paid(board, bill, receipt.helpers) if bill.picked or receipt.helpers else bill.cause
    board.schedule(*in_frame(cause, steps, partial(_paid, receipt=receipt, then=payment.then)))


def _with_paid(board: Board, bill: Bill, helpers: Refs) -> Cause:
    """A spell that speaks of what paid for it means its own cost, and not one such as a granted escape (CR 607.2)."""
    face = board.faces[bill.cause.card].each[bill.spell.status.face] if bill.spell else None
    if face is None or (own := _linked_parts(face.abilities)) is None:
        return bill.paying.knowing(paid=(*bill.paying.paid, *helpers))
    paid = (ref for part, refs in zip(bill.parts, bill.picked, strict=True) if part in own for ref in refs)
    return bill.cause.knowing(paid=(*paid, *(() if face.words.isdisjoint(("convoke", "delve")) else helpers)))


@lru_cache(4096)
def _linked_parts(abilities: Abilities) -> frozenset[Effect] | None:
    """The parts of the costs that the text may mean by `paid`. None if it never speaks of them."""
    if not any(each.pick == "paid" for ability in abilities.all for each in ability.find(Things)):
        return None
    additional = [each for each in abilities["additional"] if not each.if_ and any(each.cost.find(Effect))]
    return frozenset(part for ability in additional or abilities.all for part in ability.find(Effect))


def _cost_events(board: Board, bill: Bill, life: int) -> Iterator[Event]:
    seat, source, tags = bill.cause.seat, bill.cause.source, ("cost",)
    if life:
        yield Event("loses_life", seat, amount=life, tags=tags)
    for cost in bill.costs:
        if cost.tap or cost.untap:
            yield Event("tapped" if cost.tap else "untapped", seat, source, tags=tags)
    if bill.costs and (energy := total_of(board, bill, "energy")):
        yield Event("counters_removed", seat, PLAYERS[seat], amount=energy, kind="energy", tags=tags)
    if loyalty := loyalty_of(board, bill):
        yield Event(
            "counters_added" if loyalty > 0 else "counters_removed", seat, source, None, abs(loyalty), "loyalty", tags
        )


def _pay_events(board: Board, events: list[Event]) -> None:
    """A stun counter replaces untapping, and the cost is paid all the same (CR 118.11)."""
    if board.has_rules((Replace, "untapped")):
        board.propose([each for each in events if each.name == "untapped"])
        events = [each for each in events if each.name != "untapped"]
    board.commit(events)


def _pay_part(board: Board, part: Effect, seat: int, refs: Refs) -> None:
    carry_out(board, part, ((seat, tuple(filter(board.is_there, refs))),))


def _unchosen(part: Effect, bill: Bill) -> list[Step]:
    takes_cards = isinstance(part, OnThings) and part.to.pick in ("all", "random", "top", "bottom")
    if takes_cards and bill.spell and isinstance(part, OnThings):  # By the rules it is on the stack already.
        part = replace(part, to=replace(part.to, another=True))
    return [*steps_for([part], bill.cause.seat), *[_count_as_paid] * takes_cards]


def _count_as_paid(board: Board) -> None:
    know(board, paid=(*board.frames[-1].paid, *board.frames[-1].affected))


def _paid(board: Board, cause: Cause, receipt: Receipt, then: Paid) -> None:
    then(board, cause.knowing(done=1, saving=""), receipt)
