"""What happens before a player gets priority: state-based actions (CR 704), and then triggers go on the stack."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from card_data.abilities.mtg.abilities import Ability, Effect
from card_data.abilities.mtg.continuous import Pump, StaysAttached
from card_data.abilities.mtg.effects import Counters, GainLife, LoseLife, Put, Tap, Untap
from card_data.abilities.mtg.selectors import Counted, Things
from simulator.game import Decision, Move
from simulator.games.mtg import wording
from simulator.games.mtg.announcement import announce, proposed
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import NAMELESS, Traits
from simulator.games.mtg.control import settle_control
from simulator.games.mtg.designations import keep_up
from simulator.games.mtg.dungeons import complete_dungeons
from simulator.games.mtg.events import Event
from simulator.games.mtg.layers import is_active
from simulator.games.mtg.objects import COMMAND, LETHAL_POISON, STACK, Item, Ref, Refs, Seen
from simulator.games.mtg.queries import fits, select
from simulator.games.mtg.stack import push_trigger
from simulator.games.mtg.triggers import check_states
from simulator.games.mtg.zone_changes import is_saga, moving
from simulator.phrases import Phrase, label, prompt
from simulator.zones import DISCARD, PLAY

_WATCHED = frozenset(("Creature", "Planeswalker", "Battle", "Enchantment", "Legendary"))
_FRAIL = frozenset(("Planeswalker", "Aura", "Battle", "Role", "Saga", "World"))
"""The permanents that may have to go for another reason than damage or toughness."""
_CREATURE = Things(types=("Creature",))


def settle(board: Board) -> bool:
    """Do one round of what is due. False once there is nothing left to do."""
    if not board.settled:
        if board.lasting:
            _end_lapsed_effects(board)
        if settle_control(board):
            _end_lapsed_effects(board)
        keep_up(board)
        if board.piles[0, COMMAND] or board.piles[1, COMMAND]:
            complete_dungeons(board)
        if ((_loss(board, 0) or _loss(board, 1)) and _check_players(board)) or _check_permanents(board):
            return True
        check_states(board)
        board.settled = True
    if board.strayed:
        card = board.strayed.pop(0)
        board.schedule(Recall(board.owners[card], board.refs[card]))
    elif board.triggered:
        board.stacking = board.stacking or len(board.triggered)
        is_active_first = board.active in [item.cause.seat for item in board.triggered[: board.stacking]]
        board.schedule(OrderTriggers(board.active if is_active_first else 1 - board.active))
    else:
        return False
    return True


def _end_lapsed_effects(board: Board) -> None:
    gone = (each for each in board.lasting if each.refs is not None and not any(map(board.is_there, each.refs)))
    if board.phased:
        gone = (each for each in gone if board.phased.keys().isdisjoint(each.refs or ()))
    board.end_effects([*gone, *(each for each in board.lasting if not is_active(board, each))])


def _check_players(board: Board) -> bool:
    losses = {seat: reason for seat in board.in_turn_order() if (reason := _loss(board, seat))}
    losses = {seat: reason for seat, reason in losses.items() if not board.forbids(Event("loses_game", seat))}
    board.drew_from_nothing = set()
    if losses:
        loser, reason = next(iter(losses.items()))
        board.finish(*((None, "both_lost") if len(losses) > 1 else (1 - loser, reason)), turn=board.turn)
    return bool(losses)


def _loss(board: Board, seat: int) -> str | None:
    if board.scores[seat, "life"] <= 0:
        return "life"
    if seat in board.drew_from_nothing:
        return "empty_library"
    if board.scores[seat, "poison"] >= LETHAL_POISON:
        return "poison"
    for (victim, _), damage in board.commander_damage.items():
        if victim == seat and 0 < (board.setup.settings["commander_damage"] or 0) <= damage:
            return "commander_damage"
    return None


def _check_permanents(board: Board) -> bool:
    events: list[Event] = []
    legends: dict[tuple[int, str], list[Ref]] = {}
    tidying = []
    for card, traits in board.layers().traits.items():
        status, words = board.pieces[card], traits.words
        if words.isdisjoint(_WATCHED) and not (status.attached_to or status.attacking or status.blocking):
            continue
        is_healthy = status.damage < traits.toughness and not status.deathtouched and words.isdisjoint(_FRAIL)
        if not is_healthy and (tags := _fate(board, card, traits)):
            events.append(moving(board, card, DISCARD, *tags))
        elif "Legendary" in words and traits.name != NAMELESS:
            legends.setdefault((board.seat_of(card), traits.name), []).append(board.refs[card])
        fights = status.attacking or status.blocking
        if (
            status.deathtouched
            or status.attached_to
            or (status.copy and status.is_bestowed)
            or "-1/-1" in status.counters
            or (fights and "Creature" not in words)
        ):
            tidying.append(card)
    return bool(events or tidying or legends) and _act_on(board, events, tidying, legends)


def _act_on(board: Board, events: list[Event], tidying: list[int], legends: dict[tuple[int, str], list[Ref]]) -> bool:
    """Carry out what `_check_permanents` found. False if it comes to nothing."""
    leaving = {each.thing for each in events}
    is_tidied = [_tidy(board, card, is_leaving=board.refs[card] in leaving) for card in tidying]
    twins = tuple(tuple(refs) for refs in legends.values() if len(refs) > 1)
    _bury(board, tuple(events), twins)
    return bool(events or twins) or any(is_tidied)


def _bury(board: Board, events: tuple[Event, ...], twins: tuple[Refs, ...]) -> None:
    """What the legend rule takes goes together with all else that dies (CR 704.3), so its choices come first."""
    if twins:
        board.schedule(KeepLegend(board.seen(twins[0][0]).seat, twins[0], twins[1:], events))
    else:
        board.propose(events)


def _fate(board: Board, card: int, traits: Traits) -> tuple[str, ...]:
    """The tags of the permanent's move to the graveyard, if it must go."""
    status, words = board.pieces[card], traits.words
    if (
        "Creature" in words
        and (status.damage >= traits.toughness or status.deathtouched)
        and knows_toughness(board, card)
    ):
        if traits.toughness <= 0:
            return ("state",)
        if "indestructible" not in words:
            return ("state", "destroyed", "lethal")
    if "Planeswalker" in words and status.counters.get("loyalty", 0) <= 0 and _knows_loyalty(board, card):
        return ("state",)
    if "Aura" in words and traits.abilities["enchant"] and not (_can_stay_attached(board, card) or status.is_bestowed):
        return ("state",)
    if "Battle" in words and _is_defeated(board, card):
        return ("state",)
    if ("Role" in words and _has_newer_role(board, card)) or ("World" in words and _has_newer_world(board, card)):
        return ("state",)
    return ("state", "sacrificed") if "Saga" in words and is_saga(board, card) and _is_told(board, card) else ()


def _is_defeated(board: Board, card: int) -> bool:
    """CR 704.5v. A battle that is played by hand has no defence until its player gives it one."""
    waiting = (item for item in board.stack + board.triggered if item.cause.source == board.refs[card])
    return not (board.printed(card).manual or board.pieces[card].counters.get("defense") or any(waiting))


def _has_newer_role(board: Board, card: int) -> bool:
    """A player keeps only their newest Role on any one permanent (CR 704.5y)."""
    own, others = board.pieces[card], (board.pieces[each] for each in board.permanents(board.seat_of(card), "Role"))
    return any(each.attached_to == own.attached_to and each.stamp > own.stamp for each in others)


def _has_newer_world(board: Board, card: int) -> bool:
    """Only the newest world permanent stays (CR 704.5k)."""
    stamp = board.pieces[card].stamp
    return any(each.stamp > stamp and "World" in board.words(other) for other, each in board.pieces.items())


def _knows_loyalty(board: Board, card: int) -> bool:
    """A card that is not automated may get its loyalty from its text, and must live for the player to give it that."""
    printed = board.printed(card)
    return bool(printed.loyalty) or not printed.manual


def knows_toughness(board: Board, card: int) -> bool:
    """A card that is not automated may get its size from its text, and must live for the player to set that."""
    printed = board.printed(card)
    if printed.toughness > 0 or not printed.manual or "Creature" not in printed.words:
        return True
    return board.characteristics(card).toughness > 0


def _is_told(board: Board, card: int) -> bool:
    last = max(each.amount for each in board.characteristics(card).abilities["chapter"] if isinstance(each.amount, int))
    waiting = (item for item in board.stack + board.triggered if item.cause.source == board.refs[card])
    return board.pieces[card].counters.get("lore", 0) >= last and not any(
        item.ability.when == "chapter" for item in waiting
    )


def can_attach(board: Board, card: int, host: Ref) -> bool:
    traits, ref = board.characteristics(card), board.refs[card]
    if not board.is_there(host) or host == ref or (board.in_play(host) and _is_repelled(board, card, host)):
        return False
    if host.is_player and board.forbids(Event("attached", board.holder(card), ref, host)):
        return False
    if enchant := traits.abilities["enchant"]:
        wanted = enchant[0].targets[0]
        is_in_reach = host.is_player or board.in_play(host) or any(DISCARD in e.sources for e in wanted.find(Things))
        return is_in_reach and "Creature" not in traits.words and fits(board, host, wanted, board.cause(card))
    if "Equipment" in traits.words:
        can_equip = "Creature" not in traits.words or "reconfigure" in traits.words
        return can_equip and board.in_play(host) and fits(board, host, _CREATURE, board.cause(card))
    is_attachment = traits.manual or not traits.words.isdisjoint(("Aura", "Fortification"))  # CR 704.5p
    return is_attachment and "Creature" not in traits.words


def _is_repelled(board: Board, card: int, host: Ref) -> bool:
    ref = board.refs[card]
    if not board.is_protected(host.thing, ref):
        return False
    qualities = board.characteristics(host.thing).abilities["protection"]
    protections = sum(not each.subject or fits(board, ref, each.subject, board.cause(host.thing)) for each in qualities)
    exceptions = sum(fits(board, ref, effect.to, each.cause) for effect, each in board.rules(StaysAttached))
    return board.pieces[card].attached_to != host or protections > exceptions


def _can_stay_attached(board: Board, card: int) -> bool:
    host = board.pieces[card].attached_to
    return host is not None and can_attach(board, card, host)


def _tidy(board: Board, card: int, *, is_leaving: bool) -> bool:
    """Apply the state-based actions that move no card. One that is leaving keeps its counters and host (CR 704.8)."""
    before, is_creature = board.pieces[card], "Creature" in board.words(card)
    both = min(before.counters.get(kind, 0) for kind in ("+1/+1", "-1/-1"))
    after = replace(before, deathtouched=False)
    if both > 0 and not is_leaving:
        counts = ((kind, count - both * (kind in ("+1/+1", "-1/-1"))) for kind, count in before.counters.items())
        after.counters = {kind: count for kind, count in counts if count}
    if before.attached_to and not (is_leaving or _can_stay_attached(board, card)):
        after.attached_to = None
    if before.is_bestowed and not after.attached_to:  # CR 702.103f
        after.copy = None
    if not is_creature:
        after.leave_combat()
    if after != before:
        board.pieces[card] = after
        board.changed()
    return after != before


@dataclass(frozen=True)
class KeepLegend(Decision[Board]):
    twins: Refs
    waiting: tuple[Refs, ...]
    dying: tuple[Event, ...]

    def options(self, game: Board) -> Iterable[Move]:
        return [{"type": "choose", "card": each.thing} for each in self.twins if game.in_play(each)]

    def take(self, game: Board, move: Move) -> None:
        others = (each.thing for each in self.twins if game.in_play(each) and each.thing != move["card"])
        _bury(game, (*self.dying, *(moving(game, card, DISCARD, "state") for card in others)), self.waiting)

    def prompt(self, game: Board) -> Phrase:
        return prompt("legend", card=game.name(self.twins[0].thing))


@dataclass(frozen=True)
class Recall(Decision[Board]):
    """A commander in a graveyard or in exile may go home (CR 903.9a). So may one that was drawn or paid a cost."""

    commander: Ref

    def options(self, game: Board) -> Iterable[Move]:
        astray = game.is_there(self.commander) and game.zone_of(self.commander.thing) not in (PLAY, STACK, COMMAND)
        return [{"type": "accept"}, {"type": "decline"}] if astray else []

    def take(self, game: Board, move: Move) -> None:
        if move["type"] == "accept":
            game.commit([moving(game, self.commander.thing, COMMAND)])

    def prompt(self, game: Board) -> Phrase:
        return prompt("recall", card=game.name(self.commander.thing))

    def shows(self, game: Board) -> Iterable[int]:
        return [] if game.lies_open_to(self.seat, self.commander.thing) else [self.commander.thing]


@dataclass(frozen=True)
class OrderTriggers(Decision[Board]):
    """The player picks the trigger that goes on the stack next. `all` stacks them in the order in which they fired."""

    def _own(self, game: Board) -> dict[int, Item]:
        due = enumerate(game.triggered[: game.stacking])
        return {place: item for place, item in due if item.cause.seat == self.seat}

    def options(self, game: Board) -> Iterator[Move]:
        yield {"type": "all"}
        if game.wants_order(self.seat):
            own = list(self._own(game).items())
            listed = reversed(own[:60]) if len(own) > 1 else ()
            first = {_likeness(game, item): place for place, item in listed}
            yield from ({"type": "stack", "trigger": place} for place in sorted(first.values()) if len(first) > 1)

    def take(self, game: Board, move: Move) -> None:
        taken = {move["trigger"]: game.triggered[move["trigger"]]} if "trigger" in move else self._own(game)
        game.triggered = [item for place, item in enumerate(game.triggered) if place not in taken]
        game.stacking -= len(taken)
        game.settled = False  # A Saga may be waiting for a chapter that finds no target.
        game.schedule(*(partial(_stack, item=item) for item in taken.values()))

    def prompt(self, game: Board) -> Phrase:
        return prompt("triggers")

    def describe(self, game: Board, move: Move) -> Phrase:
        if "trigger" not in move:
            return label("in_this_order", cards=[game.name(each.cause.card) for each in self._own(game).values()])
        item = game.triggered[move["trigger"]]
        card, effects = game.name(item.cause.card), wording.body(item.ability)
        if names := [*(each.traits.name for each in _parties(game, item)), *_own_size(game, item)]:
            return label("stack_for", card=card, effects=effects, cards=names)
        return label("stack", card=card, effects=effects)


def _likeness(board: Board, item: Item) -> tuple[object, ...]:
    """Triggers that are alike in this need no order among themselves."""
    parties = (
        (each.seat, each.traits.name, each.traits.power, each.traits.toughness) for each in _parties(board, item)
    )
    amount = item.cause.that_much if "that_much" in _minded(item.ability) else 0
    players = (
        tuple(select(board, each, item.cause)) for each in item.ability.find(Things) if _is_a_party_s_player(each)
    )
    return board.name(item.cause.card), repr(item.ability), amount, *parties, *players, *_own_size(board, item)


def _own_size(board: Board, item: Item) -> list[str]:
    """The size of the trigger's source, if by that it changes the size of others, which may be its twins."""
    changes = (each for each in item.ability.find(Effect) if isinstance(each, Pump | Counters))
    counts = (count for each in changes if each.to.pick != "this" for count in each.find(Counted))
    if not any(each.stat in ("power", "toughness") and each.cards and each.cards.pick == "this" for each in counts):
        return []
    traits = board.seen(item.cause.source).traits
    return [f"{traits.power}/{traits.toughness}"]


def _is_a_party_s_player(things: Things) -> bool:
    return things.pick in ("that", "other") and (things.controller or things.owner)


def _parties(board: Board, item: Item) -> list[Seen]:
    """The cards of the trigger's event that bear on what it does, as far as its player can see them."""
    minded, cause = _minded(item.ability), item.cause
    refs = (*(cause.that if "that" in minded else ()), *(cause.other if "other" in minded else ()))
    for put in (
        () if item.ability.targets else item.ability.find(Put)
    ):  # A delayed trigger may return its maker's cards.
        if put.into == PLAY and put.to.pick in ("target", "affected", "saved"):
            refs += tuple(select(board, put.to, cause))
    cards = (each for each in refs if each.is_card and each != cause.source)
    return [
        board.seen(each)
        for each in cards
        if (board.lies_open_to(cause.seat, each.thing) if board.is_there(each) else board.last_known(each))
    ]


@lru_cache(1024)
def _minded(ability: Ability) -> frozenset[str | None]:
    """What the ability picks and counts. It is left empty where its triggers come to the same in any order."""
    if not (ability.if_ or ability.targets or ability.modes) and all(map(_commutes, ability.do)):
        return frozenset()
    picks = (each.pick for each in ability.find(Things) if not _is_a_party_s_player(each))
    return frozenset([*picks, *(each.number for each in ability.find(Counted))])


def _commutes(effect: Effect) -> bool:
    if isinstance(effect, Pump | Counters | Tap | Untap):
        return effect.to.pick in ("that", "other") and not any(effect.find(Counted))
    return isinstance(effect, GainLife | LoseLife)


def _stack(board: Board, item: Item) -> None:
    announce(board, proposed(item, None, push_trigger))
