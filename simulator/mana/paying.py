"""Find the cheapest way to pay a mana cost, whenever there is one."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from simulator.mana.costs import MANA, SNOW, ManaCost

GENERIC = "1"
"""As mana, it pays only for generic costs."""
_MANY_SOURCES = 20  # With more, a full search would take too long.
_MOST_FILTERS = 5  # In any order. Further ones are tried in one order only.


class Tap(NamedTuple):
    """One way to use a source. A source is a tuple of these, of which one at most is taken."""

    mana: str
    price: ManaCost | None = None
    life: int = 0
    restricted: bool = False
    """It may pay for the cost itself, but not for another source's price."""
    weight: int = 0
    """How much it is worth to keep."""
    snow: bool = False


class Use(NamedTuple):
    source: int
    tap: int
    spare: str
    """What it makes and the cost does not take."""


Sources = tuple[tuple[Tap, ...], ...]
_Need = tuple[int, ...]
"""How much of each kind of mana is still wanted, then the snow mana, and last the generic."""
_KINDS = MANA + SNOW
_PAID: _Need = (0,) * (len(_KINDS) + 1)


class _Plan(NamedTuple):
    weight: int
    life: int
    uses: tuple[Use, ...]


_Plans = dict[_Need, _Plan]


@lru_cache(4096)
def find_payment(cost: ManaCost, sources: Sources, life: int) -> tuple[Use, ...] | None:
    """The uses of least weight that take no more than `life`. Phyrexian symbols are paid with mana, and X is 0."""
    if len(cost.pips) + cost.generic > sum(max(len(tap.mana) for tap in source) for source in sources):
        return None
    if len(sources) > _MANY_SOURCES:
        return _among_many(cost, sources, life)
    plan = _cheapest(cost, sources)
    if plan and plan.life > life:
        plan = _cheapest(cost, tuple(tuple(tap._replace(weight=tap.life) for tap in source) for source in sources))
    return plan.uses if plan and plan.life <= life else None


def _among_many(cost: ManaCost, sources: Sources, life: int) -> tuple[Use, ...] | None:
    """Search for the symbols alone, among a few sources of each kind, and then take the cheapest for the rest."""
    by_weight = sorted(range(len(sources)), key=lambda n: min(tap.weight for tap in sources[n]))
    seen, few = Counter[object](), []
    for number in by_weight:
        seen[kind := tuple(tap._replace(weight=0) for tap in sources[number])] += 1
        is_filter = any(tap.price for tap in kind)
        seen["filters"] += is_filter and seen[kind] <= 2
        if (seen[kind] <= 2 and seen["filters"] <= 3) if is_filter else seen[kind] <= len(cost.pips) + 1:
            few.append(number)
    symbols, chosen = ManaCost(0, cost.pips), tuple(sources[number] for number in few)
    plan = _cheapest(symbols, chosen)
    if plan and plan.life > life:
        plan = _cheapest(symbols, tuple(tuple(tap._replace(weight=tap.life) for tap in each) for each in chosen))
    if plan is None or plan.life > life:
        return None
    uses = {few[use.source]: use._replace(source=few[use.source]) for use in plan.uses}
    rest = [each for each in by_weight if each not in uses]
    strained: set[int] = set()
    life -= plan.life
    while (found := _with_generic(uses, cost.generic, sources, rest, life, strained)) is None:
        larger = (n for n in rest if n not in strained and len(sources[n]) > 1)
        costlier = next((n for n in larger if _thriftiest(sources[n], life) != _largest(sources[n], life)), None)
        if costlier is None:
            return _with_generic(uses, cost.generic, sources, rest, life, set(rest))
        strained.add(costlier)
    return found


def _with_generic(
    uses: dict[int, Use], needed: int, sources: Sources, rest: list[int], life: int, strained: set[int]
) -> tuple[Use, ...] | None:
    """The uses, and as many of the rest as the generic mana needs. A `strained` source makes all that it can."""
    uses = dict(uses)
    for number in [*uses, *rest]:
        if not needed:
            break
        if (use := uses.get(number)) is None:
            tap = (_largest if number in strained else _thriftiest)(sources[number], life)
            if tap is None:
                continue
            use = Use(number, sources[number].index(tap), tap.mana)
            needed, life = needed + (tap.price.value if tap.price else 0), life - tap.life
        uses[number], needed = use._replace(spare=use.spare[needed:]), max(0, needed - len(use.spare))
    return None if needed else tuple(uses.values())


def _gain(tap: Tap) -> int:
    return len(tap.mana) - (tap.price.value if tap.price else 0)


def _gainful(source: tuple[Tap, ...], life: int) -> list[Tap]:
    return [tap for tap in source if tap.life <= life and not (tap.price and tap.price.pips) and _gain(tap) > 0]


def _largest(source: tuple[Tap, ...], life: int) -> Tap | None:
    return max(_gainful(source, life), key=lambda tap: (_gain(tap), -tap.weight), default=None)


def _thriftiest(source: tuple[Tap, ...], life: int) -> Tap | None:
    return min(_gainful(source, life), key=lambda tap: (tap.weight / _gain(tap), -_gain(tap)), default=None)


def _cheapest(cost: ManaCost, sources: Sources) -> _Plan | None:
    """Sources are taken in the reverse of the order of their use, so a price is paid only by those that follow."""
    filters = [n for n, source in enumerate(sources) if any(tap.price for tap in source)]
    others = [n for n in range(len(sources)) if n not in filters]
    restricted = [n for n in others if any(tap.restricted for tap in sources[n])]
    plans = dict.fromkeys(_needs(cost), _Plan(0, 0, ()))
    for number in restricted + filters[_MOST_FILTERS:]:
        _merge(plans, _with(plans, sources, number))
    _with_filters(plans, sources, filters[:_MOST_FILTERS])
    for number in others:
        if number not in restricted:
            _merge(plans, _with(plans, sources, number))
    return plans.get(_PAID)


def _with_filters(plans: _Plans, sources: Sources, filters: Sequence[int]) -> None:
    by_used = {frozenset[int](): dict(plans)}
    while by_used:
        before, by_used = by_used, {}
        for used, earlier in before.items():
            for number in filters:
                if number not in used and (further := _with(earlier, sources, number)):
                    _merge(by_used.setdefault(used | {number}, {}), further)
                    _merge(plans, further)


def _merge(plans: _Plans, others: list[tuple[_Need, _Plan]]) -> None:
    for need, plan in others:
        if need not in plans or plan.weight < plans[need].weight:
            plans[need] = plan


def _with(plans: _Plans, sources: Sources, number: int) -> list[tuple[_Need, _Plan]]:
    return [
        (need, _Plan(plan.weight + tap.weight, plan.life + tap.life, (*plan.uses, Use(number, way, spare))))
        for before, plan in plans.items()
        for way, tap in enumerate(sources[number])
        for need, spare in (_after_snow if tap.snow else _after)(before, tap.mana, tap.price)
    ]


@lru_cache(20_000)
def _after(need: _Need, mana: str, price: ManaCost | None) -> list[tuple[_Need, str]]:
    """What is then needed, and the spare mana. Nothing, if the mana is of no use."""
    left, spare = list(need), ""
    for kind in mana:
        place = MANA.find(kind)
        if left[place]:
            left[place] -= 1
        elif left[-1]:
            left[-1] -= 1
        else:
            spare += kind
    if spare == mana:
        return []
    return _with_price(left, spare, price)


@lru_cache(1024)
def _after_snow(need: _Need, mana: str, price: ManaCost | None) -> list[tuple[_Need, str]]:
    """As `_after`, where any of the mana may pay for a snow symbol instead."""
    ways = list(_after(need, mana, price))
    *plain, snow, generic = need
    for kind in dict.fromkeys(mana) if snow else ():
        left, rest = (*plain, snow - 1, generic), mana.replace(kind, "", 1)
        ways += _after_snow(left, rest, price) or _with_price(left, rest, price)
    return ways


def _with_price(need: Sequence[int], spare: str, price: ManaCost | None) -> list[tuple[_Need, str]]:
    return [(tuple(map(sum, zip(need, more, strict=True))), spare) for more in (_needs(price) if price else [_PAID])]


@lru_cache(4096)
def _needs(cost: ManaCost) -> list[_Need]:
    """One for each way to read the hybrid symbols."""
    needs = {(*_PAID[:-1], cost.generic): None}
    for pip in cost.pips:
        ways = [(_KINDS.index(kind), 1) for kind in pip.kinds] + [(len(_KINDS), pip.generic)] * bool(pip.generic)
        needs = {(*n[:place], n[place] + more, *n[place + 1 :]): None for n in needs for place, more in ways}
    return list(needs)
