"""Paying mana: which of a player's sources to use, and using them.

The choice is a heuristic, so it is recorded in the move, as `paid`. A replay follows the record.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple

from card_data.abilities.mtg.abilities import Ability, Activated, Effect
from card_data.abilities.mtg.continuous import Forbid, MayPlay, Pump
from card_data.abilities.mtg.effects import Counters, Damage, Draw
from card_data.abilities.mtg.flow import May
from card_data.abilities.mtg.selectors import Things
from card_data.magic_types import COLORS
from simulator.game import Step
from simulator.games.mtg.board import Board, Index
from simulator.games.mtg.characteristics import Abilities
from simulator.games.mtg.events import Event
from simulator.games.mtg.mana_abilities import Outlet, Supply, add_to_pool, adding, sources, spends_card
from simulator.games.mtg.objects import EXILE, LETHAL_POISON, Cause, Floating, Ref, Refs, Seen, plain_cause
from simulator.games.mtg.queries import fits
from simulator.games.mtg.resolution import in_frame, resolution
from simulator.games.mtg.zone_changes import moving
from simulator.mana.costs import ManaCost, parse_cost
from simulator.mana.paying import GENERIC, Sources, Tap, find_payment
from simulator.zones import DISCARD, HAND, PLAY

# What it is worth to keep a source, besides the colours that it makes.
_WEIGHTS = {"source": 20, "life": 45, "creature": 25, "other_use": 4, "restricted": -8, "spent": 200, "card": 100}
_WEIGHTS |= {"spared": 20, "target": 2000, "uncounterable": 4}
_LAST_LIFE = (500, 10_000)  # It is worth more than a source, and then, if that does not save it, more than a target.
_tap_of = attrgetter("tap")
_MOST_SOURCES_TO_SPARE = 16  # With more sources than this, one hardly lacks the mana for another spell.

_Way = tuple[int, int]
"""The place of a source in a supply, and of one of its outlets."""


class Purpose(NamedTuple):
    """What mana is wanted for, and what the rest of the cost will tap, take away, or pay in life."""

    seat: int
    source: Ref
    spell: Seen | None = None
    tapping: tuple[int, ...] = ()
    taking: tuple[int, ...] = ()
    life: int = 0
    helps: tuple[str, ...] = ()
    """The keywords by which cards pay part of the cost, such as delve."""
    most_helpers: int = 1000
    activates: bool = False
    """Whether it pays to activate an ability of the source."""
    sparing: tuple[int, ...] = ()
    """The sources that are better left untapped: a land that animates itself, or that an Aura is cast on."""
    targets: tuple[int, ...] = ()
    """These are sacrificed for mana only as a last resort."""


class Spending(NamedTuple):
    outlet: Outlet
    spare: str
    """What the outlet makes and the cost does not take."""


class Receipt(NamedTuple):
    spent: str = ""
    helpers: Refs = ()
    uncounterable: bool = False
    riders: tuple[tuple[tuple[Effect, ...], Cause], ...] = ()
    """The effects that the mana has on the spell."""
    before: Index | None = None
    """The abilities that there were before the payment, if some of them wait for a target to be chosen."""


class Funds:
    """A player's `sources` as things stand, with what each question about paying needs to know of them."""

    def __init__(self, supply: Supply) -> None:
        self.supply, self.cards = supply, {source[0].card for source in supply}
        self.taps, self.most, self.most_life, self.is_restricted = _summary(_taps(supply))

    def life_for(self, board: Board, purpose: Purpose) -> int:
        """The life that sources may take. It stops at all that they could take, so the solver's keys repeat."""
        return max(0, min(board.scores[purpose.seat, "life"] - purpose.life, self.most_life))


@lru_cache(4096)
def _summary(taps: Sources) -> tuple[Sources, int, int, bool]:
    in_order = tuple(sorted(taps, key=lambda source: (source[0].mana, len(source))))  # As `_looks` sorts.
    most, every = sum(max(len(tap.mana) for tap in source) for source in taps), list(chain(*taps))
    return in_order, most, sum(tap.life for tap in every), any(tap.restricted for tap in every)


def funds(board: Board, seat: int) -> Funds:
    found: Funds | None = board.memo.get(("funds", seat))
    if found is None:
        found = board.memo["funds", seat] = Funds(sources(board, seat))
    return found


def helpers(board: Board, purpose: Purpose) -> Supply:
    """The cards that can pay by delve, convoke, improvise or waterbending."""
    supply: Supply = []
    for card in board.pile(purpose.seat, PLAY) if set(purpose.helps) - {"delve"} else ():
        words = board.words(card)
        convokes = "Creature" in words and "convoke" in purpose.helps
        pays = ("Artifact" in words and "improvise" in purpose.helps) or (
            "waterbend" in purpose.helps and not words.isdisjoint(("Artifact", "Creature"))
        )
        if (convokes or pays) and not board.pieces[card].exerted and card not in purpose.tapping:
            kinds = [letter for letter, color in COLORS.items() if convokes and color in words] or [GENERIC]
            supply.append([Outlet(Tap(kind, restricted=True), card, "tap") for kind in kinds])
    for card in board.piles[purpose.seat, DISCARD] if "delve" in purpose.helps else ():
        if card not in purpose.taking:
            supply.append([Outlet(Tap(GENERIC, restricted=True), card, "delve")])
    return supply


def supply_for(board: Board, purpose: Purpose) -> Supply:
    return _supply_from(funds(board, purpose.seat), board, purpose)


def _supply_from(own: Funds, board: Board, purpose: Purpose) -> Supply:
    supply = own.supply
    if own.is_restricted or not own.cards.isdisjoint(purpose.tapping + purpose.taking):
        supply = [usable for source in supply if (usable := _usable(board, purpose, source))]
    if purpose.spell and "spends_no_mana" in purpose.spell.traits.words:
        supply = []
    if not purpose.helps:
        return supply
    apart: Supply = []  # A card that makes mana and stays untapped, as Wall of Roots does, can help as well.
    by_card: dict[int, list[Outlet]] = {}
    helping = helpers(board, purpose)
    cards = {source[0].card for source in helping}
    for source in supply:
        if source[0].card in cards and any(each.taps_card or each.spends_card for each in source):
            by_card[source[0].card] = by_card.get(source[0].card, []) + source
        else:
            apart.append(source)
    for source in sorted(helping, key=lambda each: each[0].card in by_card)[: purpose.most_helpers]:
        by_card[source[0].card] = by_card.get(source[0].card, []) + source
    return [*apart, *by_card.values()]


def _usable(board: Board, purpose: Purpose, source: list[Outlet]) -> list[Outlet]:
    is_involved = source[0].card in purpose.tapping or source[0].card in purpose.taking
    return [each for each in source if not (is_involved or each.tap.restricted) or _may_use(board, purpose, each)]


def _may_use(board: Board, purpose: Purpose, outlet: Outlet) -> bool:
    how, effect = outlet.how, adding(outlet.how)
    if isinstance(how, Activated):
        is_taken = spends_card(how) and outlet.card in (*purpose.taking, *purpose.tapping)
        if is_taken or (how.cost.tap and outlet.card in purpose.tapping):
            return False
    if not (effect and effect.only) or (effect.or_other_costs and not purpose.spell):
        return True
    pays_abilities = effect.or_abilities or effect.abilities_only
    if effect.abilities_only if purpose.spell else not (purpose.activates and pays_abilities):
        return False
    cause = how.made_by[1] if isinstance(how, Floating) and how.made_by else board.cause(outlet.card)
    with board.pretending(purpose.source, purpose.spell):
        return fits(board, purpose.source, effect.only, cause)


def _with_snow(board: Board, supply: Supply) -> Supply:
    """The supply with its snow mana marked, which matters only to a cost that asks for some (CR 107.4h)."""

    def marked(outlet: Outlet) -> Outlet:
        tap, card, how = outlet
        snow = how.snow if isinstance(how, Floating) else isinstance(how, Activated) and "Snow" in board.words(card)
        return outlet._replace(tap=tap._replace(snow=snow))

    return [list(map(marked, source)) for source in supply]


def _taps(supply: Supply) -> Sources:
    return tuple([tuple(map(_tap_of, source)) for source in supply])


def _looks(source: list[Outlet]) -> tuple[str, int]:
    """Sorting by this makes equal supplies equal keys of the solver's cache."""
    return source[0].tap.mana, len(source)


def _life(board: Board, purpose: Purpose) -> int:
    return funds(board, purpose.seat).life_for(board, purpose)


def most_mana(board: Board, seat: int) -> int:
    """No cost above this can be paid with mana alone."""
    return funds(board, seat).most


def can_pay(board: Board, cost: ManaCost, purpose: Purpose) -> bool:
    needed = cost.generic + len(cost.pips)
    if not needed:
        return True
    own = funds(board, purpose.seat)
    if needed > own.most and not purpose.helps:
        return False
    supply = _supply_from(own, board, purpose)
    supply = _with_snow(board, supply) if cost.needs_snow else supply
    taps = own.taps if supply is own.supply else _taps(supply)
    return find_payment(cost, taps, own.life_for(board, purpose) if own.most_life else 0) is not None


def needed_for(board: Board, cost: ManaCost, purpose: Purpose, rival: Purpose) -> set[int]:
    """The fewest cards that a payment must use in a way that the `rival` purpose would rule out."""
    supply = supply_for(board, purpose)
    supply = _with_snow(board, supply) if cost.needs_snow else supply
    taps = tuple(
        tuple(each.tap._replace(weight=int(not _may_use(board, rival, each))) for each in source) for source in supply
    )
    uses = find_payment(cost, taps, _life(board, purpose)) or ()
    return {supply[source][0].card for source, tap, _ in uses if taps[source][tap].weight}


def choose_payment(board: Board, cost: ManaCost, purpose: Purpose) -> list[Spending]:
    """The recorded payment if there is one and it is valid, and otherwise the best. Either is then recorded."""
    if not (cost.generic or cost.pips):
        return []
    supply = sorted(supply_for(board, purpose), key=_looks)
    supply = _with_snow(board, supply) if cost.needs_snow else supply
    recorded = board.recorded.pop(0) if board.recorded else None
    as_recorded = _as_recorded(recorded, supply, cost, _life(board, purpose)) if recorded else ()
    uses = as_recorded or _best(board, cost, purpose, supply)
    board.payments.append([[supply[n][0].card, _ways_before(supply, n) + tap, spare] for n, tap, spare in uses])
    return [Spending(supply[source][tap], spare) for source, tap, spare in uses]


def _ways_before(supply: Supply, source: int) -> int:
    """A record numbers the outlets of a card through all the sources that it is."""
    card = supply[source][0].card
    return sum([len(each) for each in supply[:source] if each[0].card == card])


def _as_recorded(recorded: Any, supply: Supply, cost: ManaCost, life: int) -> list[tuple[int, int, str]]:
    ways: dict[int, list[tuple[int, int]]] = {}
    for n, outlets in enumerate(supply):
        ways.setdefault(outlets[0].card, []).extend((n, way) for way in range(len(outlets)))
    uses: list[tuple[int, int, str]] = []
    taps = []
    for entry in recorded if isinstance(recorded, list) else ():
        if not isinstance(entry, list) or list(map(type, entry)) != [int, int, str]:
            return []
        if entry[1] not in range(len(ways.get(entry[0], ()))):
            return []
        (source, way), spare = ways[entry[0]][entry[1]], entry[2]
        if any(use[0] == source for use in uses) or not Counter(spare) <= Counter(supply[source][way].tap.mana):
            return []
        tap = supply[source][way].tap
        uses.append((source, way, spare))
        taps.append((tap._replace(mana=_without(tap.mana, spare)),))
    return uses if uses and find_payment(cost, tuple(taps), life) is not None else []


def _without(mana: str, spare: str) -> str:
    return "".join((Counter(mana) - Counter(spare)).elements()) if spare else mana


def _best(board: Board, cost: ManaCost, purpose: Purpose, supply: Supply) -> Sequence[tuple[int, int, str]]:
    """Of the ways that do the least harm, one that leaves the dearest other spell in the hand castable."""
    hand = (board.faces[card].each[0] for card in board.piles[purpose.seat, HAND] if card != purpose.source.thing)
    others = sorted({face.mana_cost: None for face in hand if face.mana_cost}, key=lambda each: -each.value)
    wanted = "".join(pip.kinds for each in others for pip in each.pips)
    weighed = tuple([_weighed(board, source, wanted, purpose) for source in supply])
    if purpose.spell and funds(board, purpose.seat).is_restricted:
        weighed = _against_counters(board, purpose, supply, weighed)
    life, left = _life(board, purpose), most_mana(board, purpose.seat) - cost.value
    best = find_payment(cost, weighed, life) or ()

    def harm(uses: Sequence[tuple[int, int, str]]) -> int:
        return sum(_harm(board, supply[source][tap], purpose) for source, tap, _ in uses)

    if _fatal(board, purpose, supply, best):
        return _survivable(board, cost, purpose, supply, weighed) or best

    def leaves_enough(uses: Sequence[tuple[int, int, str]], other: ManaCost) -> bool:
        used = {use[0] for use in uses}
        return find_payment(other, _taps([each for n, each in enumerate(supply) if n not in used]), life) is not None

    may_spare = left > 0 and len(supply) <= _MOST_SOURCES_TO_SPARE
    coming = (*_asked_later(purpose), *others, *_other_uses(board, purpose)) if may_spare else ()
    for other in [each for each in coming if 0 < each.value <= left]:
        if leaves_enough(best, other):
            break
        if find_payment(cost + other, _taps(supply), life) is not None:
            kept = {use.source for use in find_payment(other, weighed, life) or ()}
            dearer = tuple(
                tuple(tap._replace(weight=tap.weight + 1000 * (n in kept)) for tap in source)
                for n, source in enumerate(weighed)
            )
            uses = find_payment(cost, dearer, life) or ()
            if harm(uses) <= harm(best) and leaves_enough(uses, other) and not _fatal(board, purpose, supply, uses):
                return uses
    return best


def _reweighed(weighed: Sources, weights: dict[_Way, int]) -> Sources:
    return tuple(
        tuple(tap._replace(weight=weights[n, way]) if (n, way) in weights else tap for way, tap in enumerate(source))
        for n, source in enumerate(weighed)
    )


def _against_counters(board: Board, purpose: Purpose, supply: Supply, weighed: Sources) -> Sources:
    """The weights, with a preference for one harmless source whose mana keeps the spell from being countered."""
    weights = {
        (n, way): weighed[n][way].weight
        for n, source in enumerate(supply)
        for way, each in enumerate(source)
        if (effect := adding(each.how)) and effect.uncounterable and not _harm(board, each, purpose)
    }
    if not weights:
        return weighed
    lightest = min(weights, key=weights.__getitem__)[0]
    return _reweighed(
        weighed, {way: min(each, _WEIGHTS["uncounterable"]) for way, each in weights.items() if way[0] == lightest}
    )


def _fatal(board: Board, purpose: Purpose, supply: Supply, uses: Sequence[tuple[int, int, str]]) -> dict[_Way, int]:
    """The life or the poison that each use costs, if together they would lose the game."""
    life = {(n, way): lost for n, way, _ in uses if (lost := _life_lost(board, supply[n][way]))}
    if life and sum(life.values()) + purpose.life >= board.scores[purpose.seat, "life"]:
        return life
    if not (poison := board.scores.get((purpose.seat, "poison"))):
        return {}
    more = {(n, way): 1 for n, way, _ in uses if isinstance(how := supply[n][way].how, Activated) and _poisons(how)}
    return more if poison + len(more) >= LETHAL_POISON else {}


def _survivable(
    board: Board, cost: ManaCost, purpose: Purpose, supply: Supply, weighed: Sources
) -> Sequence[tuple[int, int, str]]:
    """A payment that does not lose the game, if there is one. Painful sources are avoided one more at a time."""
    for weight in _LAST_LIFE:
        avoided: dict[_Way, int] = {}
        while uses := find_payment(cost, _reweighed(weighed, avoided), _life(board, purpose)):
            if not (fatal := _fatal(board, purpose, supply, uses)):
                return uses
            if not (rest := [each for each in fatal if each not in avoided]):
                break
            n, way = worst = max(rest, key=fatal.__getitem__)
            avoided[worst] = weighed[n][way].weight + weight * fatal[worst]
    return ()


def _life_lost(board: Board, outlet: Outlet) -> int:
    if not isinstance(outlet.how, Activated):
        return 0
    return outlet.tap.life + _damage_of_using(outlet.how, board.characteristics(outlet.card).abilities)


@lru_cache(4096)
def _damage_of_using(ability: Activated, abilities: Abilities) -> int:
    return sum(map(_damage, (ability, *abilities["tapped"])))


def _damage(ability: Ability) -> int:
    return sum(each.amount for each in ability.do if isinstance(each, Damage) and isinstance(each.amount, int))


def _asked_later(purpose: Purpose) -> list[ManaCost]:
    """What the spell offers to be paid as it is cast, resolves or enters."""
    abilities = purpose.spell.traits.abilities.all if purpose.spell else ()
    offers = (
        each for ability in abilities if ability.when in ("cast", "spell", "enters") for each in ability.find(May)
    )
    return [parse_cost(each.cost.mana) for each in offers if each.cost.mana and not each.who]


def _other_uses(board: Board, purpose: Purpose) -> list[ManaCost]:
    """The coloured costs of the player's abilities and, if the spell opens it, of the graveyard. Dearest first."""
    own = [board.characteristics(card) for card in board.pile(purpose.seat, PLAY)]
    own += [purpose.spell.traits] if purpose.spell else []
    costs = [parse_cost(each.cost.mana) for traits in own for each in traits.abilities.usable if each.cost.mana]
    if purpose.spell and any(map(_opens_graveyard, purpose.spell.traits.abilities.all)):
        faces = (board.faces[card].each[0] for card in board.piles[purpose.seat, DISCARD])
        costs += [face.mana_cost for face in faces if face.mana_cost]
    return sorted((each for each in dict.fromkeys(costs) if each.pips), key=lambda each: -each.value)


@lru_cache(4096)
def _opens_graveyard(ability: Ability) -> bool:
    """Whether it lets cards there be played, or gives them an ability such as flashback."""
    gives = any(ability.find(MayPlay)) or any(each.abilities for each in ability.find(Pump))
    return gives and any(DISCARD in each.sources for each in ability.find(Things))


def _harm(board: Board, outlet: Outlet, purpose: Purpose) -> int:
    harm = _WEIGHTS["target"] if outlet.card in purpose.targets and outlet.spends_card else 0
    if not isinstance(outlet.how, Activated):
        return harm + _WEIGHTS["card"] * (outlet.how == "delve")
    traits, made = board.characteristics(outlet.card), len(outlet.tap.mana)
    harm += outlet.tap.life * _WEIGHTS["life"]
    if "cannot_untap" in traits.words and outlet.taps_card:
        harm += made * _WEIGHTS["life"]
    if outlet.how.cost.do and not outlet.spends_card:  # Counters are dearer than a land for each mana that they make.
        harm += (made - 1) * _WEIGHTS["life"]
    return harm + _harm_of_using(outlet.how, traits.abilities)


@lru_cache(4096)
def _harm_of_using(ability: Activated, abilities: Abilities) -> int:
    pain = sum(map(_pain, (ability, *abilities["tapped"])))
    is_spent = spends_card(ability) or ability.once_ever
    return (pain + bool(ability.cost.do)) * _WEIGHTS["life"] + _WEIGHTS["spent"] * is_spent


def _pain(ability: Ability) -> int:
    """The damage that it deals. A missed untapping, or a poison counter, counts as 1."""
    return _damage(ability) + _poisons(ability) + any(isinstance(each, Forbid) for each in ability.do)


def _poisons(ability: Ability) -> bool:
    return any(isinstance(each, Counters) and each.kind == "poison" for each in ability.do)


def _weighed(board: Board, source: list[Outlet], wanted: str, purpose: Purpose) -> tuple[Tap, ...]:
    """The taps of a source, each with what it is worth to keep."""
    tap, card, how = source[0]
    if isinstance(how, Floating):
        return (tap._replace(weight=min(wanted.count(tap.mana), 3)),)
    traits, weight = board.characteristics(card), _WEIGHTS["source"]
    for kind in {kind for each in source for kind in each.tap.mana if kind != GENERIC}:
        weight += (kind != "C") + 2 * (kind in wanted)
    weight += _WEIGHTS["creature"] * ("Creature" in traits.words and card in board.pieces)
    weight += _WEIGHTS["other_use"] * bool(traits.abilities.usable) + _WEIGHTS["spared"] * (card in purpose.sparing)
    return tuple([_weighing(each.tap, weight + _harm(board, each, purpose)) for each in source])


@lru_cache(4096)
def _weighing(tap: Tap, weight: int) -> Tap:
    return tap._replace(weight=weight + _WEIGHTS["restricted"] * tap.restricted + len(tap.mana))


def spend(
    board: Board, seat: int, payment: Sequence[Spending], *, draws_later: bool = False
) -> tuple[Receipt, list[Step]]:
    """Tap the sources and take the mana. The steps do whatever else using them does.

    With `draws_later`, their draws wait in the receipt until the spell has left the library (CR 601.2a).
    """
    floating = {outlet.card for outlet, _ in payment if isinstance(outlet.how, Floating)}
    if floating:
        board.pools[seat] = tuple(each for n, each in enumerate(board.pools[seat]) if -1 - n not in floating)
        board.touched()
    taps: list[Event] = []
    steps: list[Step] = []
    riders: dict[object, tuple[tuple[Effect, ...], Cause]] = {}
    spent, helped, uncounterable = "", [], False
    for outlet, spare in payment:
        how, effect, ref = outlet.how, adding(outlet.how), board.refs[max(0, outlet.card)]
        if isinstance(how, str):
            helped.append(ref)
            taps += [Event("tapped", seat, ref)] * (how == "tap")
            continue
        spent += _without(outlet.tap.mana, spare)[: len(outlet.tap.mana) - len(spare)]
        cause = how.made_by[1] if isinstance(how, Floating) and how.made_by else plain_cause(seat, ref)
        if effect:
            uncounterable |= effect.uncounterable
            riders |= {(effect, cause.source): (effect.when_spent, cause)} if effect.when_spent else {}
        if isinstance(how, Activated):
            taps += _tapping(seat, ref, how)
            held = tuple(each for each in how.do if isinstance(each, Draw)) if draws_later else ()
            riders |= {(how, ref): (held, cause)} if held else {}
            steps += _after_tapping(board, outlet, how, spare, cause, held)
    if delved := [moving(board, each.thing, EXILE, "cost") for each in helped if each.thing not in board.pieces]:
        steps += in_frame(Cause(seat, helped[0]), [partial(_propose, events=delved)])
    steps = [partial(_tap_sources, events=taps), *steps] if taps else steps
    prices = sum(outlet.tap.price.value for outlet, _ in payment if outlet.tap.price)
    return Receipt(spent[: len(spent) - prices], tuple(helped), uncounterable, tuple(riders.values())), steps


def _tapping(seat: int, ref: Ref, ability: Activated) -> Iterator[Event]:
    if ability.cost.tap:
        yield Event("tapped", seat, ref)
        yield Event("tapped_for_mana", seat, ref)


def _after_tapping(
    board: Board, outlet: Outlet, ability: Activated, spare: str, cause: Cause, held: tuple[Effect, ...]
) -> list[Step]:
    effect = adding(ability)
    if spare and effect:
        add_to_pool(board, spare, effect, cause.knowing(for_mana=ability.cost.tap), outlet.tap.mana)
    if ability.once:
        board.use((cause.source, ability))
    if ability.once_ever:
        board.ever_used.add((cause.source, ability))
    rest = [each for each in ability.do[1:] if each not in held] if held else ability.do[1:]
    steps = resolution((*ability.cost.do, *rest), cause)
    if not outlet.tap.life:
        return steps
    life = [Event("loses_life", cause.seat, amount=outlet.tap.life, tags=("cost",))]
    return [*in_frame(cause, [partial(_propose, events=life)]), *steps]


def _tap_sources(board: Board, events: Sequence[Event]) -> None:
    """Tapping them is no result of the ability that is being paid for, so its frame stays as it was."""
    frames = board.frames.copy()
    board.commit(events)
    board.frames = frames


def _propose(board: Board, events: Sequence[Event]) -> None:
    board.propose(events)
