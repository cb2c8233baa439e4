"""The course of a turn (CR 500), and the ends of the effects that last until some point in it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial

from card_data.abilities.mtg.continuous import Forbid, HandSize
from simulator.game import Decision, Move
from simulator.games.mtg import combat, combat_damage, phasing
from simulator.games.mtg.board import Board
from simulator.games.mtg.designations import pass_daytime
from simulator.games.mtg.events import Event
from simulator.games.mtg.legal_actions import can_respond
from simulator.games.mtg.objects import PHASED_OUT, UPKEEP_SKIPPED, Floating, Lasting
from simulator.games.mtg.priority import give_priority
from simulator.games.mtg.state_based_actions import settle
from simulator.games.mtg.zone_changes import is_saga, moving
from simulator.phrases import Phrase, prompt
from simulator.zones import DISCARD, HAND, PLAY

HAND_SIZE = 7
PHASES = ("upkeep", "draw", "main", "combat", "second_main", "end", "cleanup")
"""The parts of a turn that `steps_left` holds. `combat` stands for all the steps of that phase."""


def start_turn(board: Board, first_step: str | None = None) -> None:
    seat, is_first = board.active, not board.turns
    board.turns += 1
    board.turns_taken[seat] += 1
    board.coming_turns = board.coming_turns or [1 - seat]
    board.turn, board.heading, board.uses = board.turns_taken[seat], None, {}
    board.last_history, board.history = board.history, []
    board.forget_the_older_past()
    if not board.is_goldfish(seat):
        board.tell(seat, "turn", turn=board.turn)
    is_controlled, extra_turns = board.to_be_controlled.pop(seat, (False, 0))
    board.controlled = seat if is_controlled else None
    board.coming_turns += [seat] * extra_turns
    if is_controlled:
        board.tell(1 - seat, "controls_turn")
    board.touched()
    steps = PHASES[PHASES.index(first_step or "upkeep") :]
    board.steps_left = [step for step in steps if not (is_first and step == "draw")]
    board.schedule(_next_step)
    if first_step:
        board.step = board.steps_left.pop(0)
        board.schedule(give_priority)
    else:
        _untap(board)


def _end_effects(board: Board, until: str, is_due: Callable[[Lasting], bool] = bool) -> None:
    if board.lasting:
        board.end_effects(each for each in board.lasting if each.effect.until == until and is_due(each))


def _untap(board: Board) -> None:
    seat, board.step = board.active, "untap"
    _end_effects(board, "your_next_turn", lambda each: each.cause.seat == seat)
    for card in (*board.piles[seat, PLAY], *board.piles[seat, PHASED_OUT]):
        if (status := board.status(card)).summoning_sick or status.first_turn == UPKEEP_SKIPPED:
            status = board.edit(card, slight=True)
            status.summoning_sick, status.first_turn = False, board.turns
    _unless_skipped(board, "untap_step", _untap_permanents)


def _unless_skipped(
    board: Board, name: str, then: Callable[[Board], None], otherwise: Callable[[Board], None] | None = None
) -> None:
    """Begin a turn or a step that an effect may forbid or replace (CR 614.10)."""
    if name not in board.index().intercepted:
        then(board)
        return
    since = len(board.history)

    def go_on(game: Board) -> None:
        if step := then if any(each.name == name for each in game.history[since:]) else otherwise:
            step(game)

    board.schedule(go_on)
    board.propose([Event(name, board.active)])


def _untap_permanents(board: Board) -> None:
    phasing.before_untapping(board)
    pass_daytime(board)
    seat, cards = board.active, board.piles[board.active, PLAY]
    tapped = [card for card in cards if board.pieces[card].exerted and "cannot_untap" not in board.words(card)]
    board.schedule(_after_untapping)
    if tapped:
        board.propose([Event("untapped", seat, board.refs[card], tags=("untap_step",)) for card in tapped])


def _after_untapping(board: Board) -> None:
    _end_effects(
        board, "its_next_untap", lambda each: any(board.seen(ref).seat == board.active for ref in each.refs or ())
    )


def _next_step(board: Board) -> None:
    _empty_pools(board)
    if board.steps_left:
        board.agenda.append(_next_step)
        _STEPS[board.steps_left.pop(0)](board)
        return
    board.active = board.coming_turns.pop()
    while skips := board.marks.get((board.active, "turns_to_skip")):
        board.marks[board.active, "turns_to_skip"] = skips - 1
        board.active = board.coming_turns.pop() if board.coming_turns else 1 - board.active
    _unless_skipped(board, "turn", start_turn, _skip_turn)


def _skip_turn(board: Board) -> None:
    board.coming_turns = board.coming_turns or [1 - board.active]
    _next_step(board)


def skip_to_cleanup(board: Board) -> None:
    """Drop all that was still to happen in this turn, the rest of the resolving spell included (CR 724.1)."""
    del board.agenda[board.agenda.index(_next_step) + 1 :]
    board.frames, board.steps_left = [], ["cleanup"]
    _after_combat(board)
    board.schedule(_settle_before_cleanup)


def _settle_before_cleanup(board: Board) -> None:
    """Abilities that trigger now wait for the cleanup step, in which the players then get priority."""
    if settle(board):
        board.agenda.insert(board.agenda.index(_next_step) + 1, _settle_before_cleanup)


def _empty_pools(board: Board, *ending: str) -> None:
    if board.pools[0] or board.pools[1]:
        board.pools = [_kept(board.pools[0], ending), _kept(board.pools[1], ending)]
        board.touched()


def _kept(pool: tuple[Floating, ...], ending: tuple[str, ...]) -> tuple[Floating, ...]:
    return tuple(each for each in pool if each.made_by and each.made_by[0].keep not in (None, *ending))


@cache
def _beginning(names: tuple[str, ...], seat: int) -> list[Event]:
    """An event is never changed, so one serves for every turn."""
    return [Event(name, seat) for name in names]


def _begin(board: Board, step: str, *events: str) -> None:
    board.step = step
    board.announce(_beginning(events, board.active))
    board.agenda.append(give_priority)


def _forbidding(board: Board, step: str) -> Lasting | None:
    return board.forbids(Event(step, board.active)) if board.has_rules((Forbid, step)) else None


def _upkeep(board: Board) -> None:
    if not _forbidding(board, "upkeep"):
        _begin(board, "upkeep", "upkeep")
        return
    for card in (*board.piles[board.active, PLAY], *board.piles[board.active, PHASED_OUT]):
        if board.status(card).first_turn == board.turns:
            board.edit(card, slight=True).first_turn = UPKEEP_SKIPPED


def _draw(board: Board) -> None:
    if not _forbidding(board, "draw_step"):
        _begin(board, "draw", "draw_step")
        board.propose([] if board.is_goldfish(board.active) else [Event("draws", board.active, amount=1)])


def _main(board: Board) -> None:
    _begin(board, "main", "main", "any_main")
    if "chapter" not in board.index().watchers:
        return
    sagas = [card for card in board.permanents(board.active, "Saga") if is_saga(board, card)]
    board.propose([Event("counters_added", board.active, board.refs[card], amount=1, kind="lore") for card in sagas])


def _combat(board: Board) -> None:
    if skipping := _forbidding(board, "combat"):
        board.spend(skipping)
        board.heading = board.heading if board.heading and board.heading["type"] == "end_turn" else None
    else:
        board.schedule(_declare_attackers, _after_attackers, _end_combat, _after_combat)
        _begin(board, "combat", "combat")


def _declare_attackers(board: Board) -> None:
    _empty_pools(board)
    board.step, heading = "attackers", board.heading or {"type": None}
    board.time_passed()
    if heading["type"] == "end_turn" or board.is_goldfish(board.active):
        combat.attack(board)
        return
    board.heading, able = None, combat.able_attackers(board)
    if heading["type"] == "attack_all":
        combat.attack_with(board, able)
        combat.attack(board)
    else:
        combat.attack_with(board, [card for card in able if card == heading.get("card")])
        declaring = combat.DeclareAttackers(board.active)
        if "then" in heading and heading["then"] in declaring.options(board):
            declaring.take(board, heading["then"])
        else:
            board.schedule(declaring)


def _after_attackers(board: Board) -> None:
    if combat.attackers(board):
        board.schedule(give_priority, _declare_blockers, give_priority, _damage)
    elif board.stops and (
        board.stops.get((board.active, "attackers")) or board.stops.get((1 - board.active, "their_attackers"))
    ):
        board.schedule(give_priority)  # CR 508.8


def _declare_blockers(board: Board) -> None:
    _empty_pools(board)
    board.step = "blockers"
    board.time_passed()
    board.schedule(
        combat.declare_blocks if board.is_goldfish(1 - board.active) else combat.DeclareBlockers(1 - board.active)
    )


def _damage(board: Board) -> None:
    _empty_pools(board)
    board.step, first = "damage", combat_damage.first_strikers(board)
    board.is_first_strike = bool(first)
    board.time_passed()
    board.schedule(partial(_regular_damage, struck=first), give_priority)
    if first:
        board.schedule(partial(combat_damage.strike, cards=sorted(first)), give_priority)


def _regular_damage(board: Board, struck: frozenset[int]) -> None:
    _empty_pools(board)
    board.is_first_strike, fighters = False, [*combat.attackers(board), *combat.blockers(board)]
    combat_damage.strike(
        board, [card for card in fighters if card not in struck or "double strike" in board.words(card)]
    )


def _end_combat(board: Board) -> None:
    """The players get priority only if an ability triggers now, or can be used at no other time."""
    _empty_pools(board)
    is_timed = combat.attackers(board) and _can_be_used_only_now(board)
    if is_timed or "combat_ends" in board.index().watchers:
        _begin(board, "combat_ends", "combat_ends")
    if is_timed:
        board.must_stop.update(seat for seat in (0, 1) if not board.is_goldfish(seat) and can_respond(board, seat))


def _can_be_used_only_now(board: Board) -> bool:
    usable = [each for traits in board.layers().traits.values() for each in traits.abilities.usable if each.if_]
    return any(test.word == "combat_ends" for each in usable for test in each.if_)


def _after_combat(board: Board) -> None:
    combat.end_combat(board)
    _empty_pools(board, "combat_ends")
    _end_effects(board, "combat_ends")


def _second_main(board: Board) -> None:
    is_second = "second_main" not in [each.name for each in board.history]
    _begin(board, "second_main", *["second_main"] * is_second, "any_main")


def _end(board: Board) -> None:
    _end_effects(board, "your_next_end_step", lambda each: each.cause.seat == board.active)
    _begin(board, "end", "end_step")


def _hand_limit(board: Board, seat: int) -> int | None:
    if not board.has_rules(HandSize):
        return HAND_SIZE
    own = sorted((each for each in board.rules(HandSize) if each[1].cause.seat == seat), key=lambda each: each[1].stamp)
    return own[-1][0].amount if own else HAND_SIZE


@dataclass(frozen=True)
class Discard(Decision[Board]):
    """The cards are chosen one by one, and discarded together (CR 514.1)."""

    chosen: tuple[int, ...] = ()

    def _rest(self, game: Board) -> list[int]:
        return [card for card in game.piles[self.seat, HAND] if card not in self.chosen]

    def _excess(self, game: Board) -> int:
        limit = _hand_limit(game, self.seat)
        return 0 if limit is None else len(self._rest(game)) - limit

    def options(self, game: Board) -> Iterable[Move]:
        if self._excess(game) > 0:
            return [{"type": "discard", "card": card} for card in self._rest(game)]
        return [{"type": "done"}] * bool(self.chosen)

    def take(self, game: Board, move: Move) -> None:
        if "card" in move:
            game.schedule(Discard(self.seat, (*self.chosen, move["card"])))
        else:
            game.propose([moving(game, card, DISCARD) for card in game.piles[self.seat, HAND] if card in self.chosen])

    def prompt(self, game: Board) -> Phrase:
        return prompt("discard", count=self._excess(game))


def _cleanup(board: Board) -> None:
    board.step, board.last_active = "cleanup", board.active
    board.schedule(Discard(board.active), _wear_off)


def _wear_off(board: Board) -> None:
    seat = board.active
    if board.lasting:
        _end_effects(board, "turn_ends")
        _end_effects(board, "combat_ends")
        turn = board.turns_taken[seat]
        _end_effects(board, "your_next_turn_ends", lambda each: each.cause.seat == seat and each.turn < turn)
    _empty_pools(board, "combat_ends", "turn_ends")
    for card in [card for card, each in board.pieces.items() if each.damage or each.shields or each.no_regeneration]:
        status = board.edit(card, slight=True)
        status.damage, status.shields, status.no_regeneration = 0, 0, False
    for ref, word in board.fleeting_marks:
        board.set_mark(ref, word, 0)
    board.fleeting_marks = []
    if "cleanup" in board.index().watchers:
        board.announce([Event("cleanup", seat)])
    board.schedule(give_priority, _cleanup)  # CR 514.3a. Settling also returns what was borrowed for the turn.
    if not (board.stack or settle(board)):
        del board.agenda[-2:]


_STEPS: dict[str, Callable[[Board], None]] = {
    "upkeep": _upkeep,
    "draw": _draw,
    "main": _main,
    "combat": _combat,
    "second_main": _second_main,
    "end": _end,
    "cleanup": _cleanup,
}
