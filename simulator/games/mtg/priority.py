"""Priority (CR 117): who may act, when it passes by itself, and loops that nobody can stop."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from simulator.game import Decision, Move
from simulator.games.mtg import combat
from simulator.games.mtg.actions import Action, action_for
from simulator.games.mtg.board import Board
from simulator.games.mtg.casting import MAIN_PHASES
from simulator.games.mtg.events import MoveZone
from simulator.games.mtg.legal_actions import actions, can_respond, listed_already, should_make_mana, unlisted_actions
from simulator.games.mtg.objects import CHOSE_TO_GO_ON, COMMAND, Ref
from simulator.games.mtg.stack import resolve_top
from simulator.games.mtg.state import STOPS
from simulator.games.mtg.state_based_actions import settle
from simulator.phrases import Phrase, label, prompt, refusal
from simulator.zones import DECK, HAND

_ACTIONS = ("play", "cast", "use", "mana")
_SELDOM_STOPPED = ("upkeep", "draw", "combat")
"""The steps in which, with the stack empty, a player gets priority only by asking for it."""
_STRETCH = 60  # After this many resolutions in a row, the game looks at whether they are getting anywhere.
_MOST_CHOSEN_STRETCHES = 40  # A program may never say no.


def give_priority(board: Board, seat: int | None = None, *, other_passed: bool = False) -> None:
    """Until both players pass with the stack empty. The active player is first."""
    seat = board.active if seat is None else seat
    if not board.settled or board.triggered or board.strayed:
        board.agenda.append(partial(give_priority, seat=seat, other_passed=other_passed and not board.triggered))
        if settle(board):
            return
        board.agenda.pop()
    if board.resolutions >= _STRETCH and board.stack and _is_endless(board):
        return
    if board.resolutions and board.step == "combat" and not (board.stack or other_passed) and _stop_to_crew(board):
        return
    if not (board.stack or board.must_stop or board.stops) and board.step in _SELDOM_STOPPED:
        _both_passed(board)
        return
    for each in (seat,) if other_passed else (seat, 1 - seat):
        if _wants_priority(board, each):
            board.schedule(Priority(each, _top(board) if other_passed or each != seat else None))
            return
    _both_passed(board)


def _stop_to_crew(board: Board) -> bool:
    """Give the active player priority if a Vehicle that came at the beginning of combat can be crewed."""
    seat, heading = board.active, (board.heading or {}).get("type")
    events = takewhile(lambda each: each.name != "combat", reversed(board.history))
    new = [each.now.thing for each in events if isinstance(each, MoveZone) and each.now and board.in_play(each.now)]
    idle = [card for card in new if board.words(card) & {"Vehicle", "Creature"} == {"Vehicle"}]
    if not idle or heading == "end_turn" or board.is_goldfish(seat) or seat in board.must_stop:
        return False
    if not any(each.card in idle and each.move["type"] == "use" for each in actions(board, seat)):
        return False
    board.heading = None if heading == "attack_all" else board.heading
    board.schedule(Priority(seat))
    return True


def _is_kept_up_by_choice(board: Board) -> bool:
    """A loop with an optional action in it is no draw (CR 104.4b). A bot that looks ahead takes it for one."""
    board.use("stretches")
    return not board.quiet and board.uses["stretches"] <= _MOST_CHOSEN_STRETCHES


def _is_endless(board: Board) -> bool:
    """End the game in a draw if nothing is running out, and whoever could act has passed up the chance (CR 104.4b).

    Otherwise the active player gets priority now and then, which keeps any one move short.
    """
    stocks = (
        len(board.stack),
        *(n for s in (0, 1) for n in (board.scores[s, "life"], len(board.piles[s, DECK]), -board.scores[s, "poison"])),
    )
    earlier, board.resolutions, board.stocks = board.stocks, 0, stocks
    was_chosen = board.uses.pop(CHOSE_TO_GO_ON, 0)
    is_running_out = earlier is None or any(now < before for now, before in zip(stocks, earlier, strict=True))
    seats = [seat for seat in board.in_turn_order() if not board.is_goldfish(seat)]
    able = [seat for seat in seats if actions(board, seat)]
    if is_running_out or (able and not board.was_offered):
        board.was_offered = bool(able) and not is_running_out
        board.must_stop.update(able or (seats[:1] if earlier else ()))
        return False
    if was_chosen and _is_kept_up_by_choice(board):
        return False
    names = Counter(
        board.name(key[1].thing)
        for key, n in board.uses.items()
        if isinstance(key, tuple) and key[0] == "resolved"
        for _ in range(n)
    )
    most = max(names.values(), default=0)
    board.finish(None, "loop", cards=[name for name, count in names.most_common(4) if 4 * count >= most])
    return True


def _top(board: Board) -> Ref:
    return board.stack[-1].ref if board.stack else Ref(-1)


def _both_passed(board: Board) -> None:
    if board.stack:
        board.schedule(resolve_top, give_priority)
    else:
        board.resolutions, board.stocks, board.was_offered = 0, None, False


def _wants_priority(board: Board, seat: int) -> bool:
    """A stop that the player set always holds. A usual one holds if there is something to do."""
    if board.is_goldfish(seat):
        return False
    if seat in board.must_stop:
        board.must_stop.discard(seat)
        board.heading = None if seat == board.active else board.heading
        return True
    if board.stack:
        stop = "own_spells" if board.stack[-1].cause.seat == seat else "their_spells"
    elif board.step in MAIN_PHASES:
        return board.heading is None if seat == board.active else board.stops.get((seat, "their_main"), False)
    else:
        stop = board.step if seat == board.active else f"their_{board.step}"
    if (seat, stop) in board.stops:
        return board.stops[seat, stop]
    if board.stack and should_make_mana(board, seat):
        return True
    if board.stops_at(seat, stop):
        return can_respond(board, seat)
    return stop == "damage" and board.stops_at(seat, "blockers") and _can_use_ninjutsu(board, seat)


def _can_use_ninjutsu(board: Board, seat: int) -> bool:
    """An attacker is still unblocked after it has dealt its damage (CR 509.1h)."""
    hand = (board.faces[card].whole for card in (*board.piles[seat, HAND], *board.piles[seat, COMMAND]))
    has_ninja = any(each.label == "ninjutsu" for traits in hand for each in traits.abilities.usable)
    return has_ninja and any(getattr(each.how, "label", "") == "ninjutsu" for each in actions(board, seat))


@dataclass(frozen=True)
class Priority(Decision[Board]):
    other_passed_on: Ref | None = None
    """What was on top of the stack then. A table move may change that."""
    waits = True

    def in_own_main(self, game: Board) -> bool:
        return self.seat == game.active and game.step in MAIN_PHASES and not game.stack

    def _has_combat_ahead(self, game: Board) -> bool:
        return self.in_own_main(game) and "combat" in game.steps_left

    def options(self, game: Board) -> list[Move]:
        moves, is_main = [each.move for each in actions(game, self.seat)], self.in_own_main(game)
        has_combat_ahead = is_main and "combat" in game.steps_left
        if has_combat_ahead and (able := combat.able_attackers(game)):
            moves += [*({"type": "attack", "card": card} for card in able), {"type": "attack_all"}]
        if has_combat_ahead or not is_main:
            moves.append({"type": "pass"})
        if is_main:
            moves.append({"type": "end_turn"})
        return moves

    def puts_off_listing(self, game: Board) -> bool:
        """A bot that looks ahead goes no further from most of the positions that it reaches."""
        return game.quiet

    def unlisted(self, game: Board) -> Iterator[Move]:
        yield from (each.move for each in unlisted_actions(game, self.seat))
        yield from self._aimed_attacks(game)
        yield from ({"type": "stop", "at": stop, "on": not game.stops_at(self.seat, stop)} for stop in STOPS)

    def _aimed_attacks(self, game: Board) -> list[Move]:
        """The attacks on a planeswalker or a battle, with which the player can leave the main phase."""
        if not self._has_combat_ahead(game) or len(combat.defenders(game)) == 1:
            return []
        return [each for each in combat.DeclareAttackers(self.seat).options(game) if "target" in each]

    def _is_before_attacks(self, game: Board) -> bool:
        return self.seat == game.active and game.step == "combat" and not game.stack

    def accepts(self, game: Board, move: Move) -> bool:
        if move.get("type") == "stop":
            return move.keys() == {"type", "at", "on"} and move["at"] in STOPS and type(move["on"]) is bool
        is_plain = all(type(value) in (str, int) or (key, value) == ("kicked", True) for key, value in move.items())
        if is_plain and move.get("type") in ("attack", "attack_all", "done"):
            is_due = self._is_before_attacks(game)
            return move in (combat.DeclareAttackers(self.seat).options(game) if is_due else self._aimed_attacks(game))
        return is_plain and (action := action_for(game, self.seat, move)) is not None and action.is_legal(game)

    def _action(self, game: Board, move: Move) -> Action | None:
        for each in listed_already(game, self.seat):
            if each.move == move:
                return each
        return action_for(game, self.seat, move)

    def take(self, game: Board, move: Move) -> None:
        kind = move["type"]
        if kind == "stop":
            game.set_stop(self.seat, move["at"], on=move["on"])
            game.schedule(self)
        elif kind in _ACTIONS and (action := self._action(game, move)):
            game.must_stop |= {self.seat} if kind == "mana" else set()
            game.resolutions, game.stocks, game.was_offered = 0, None, False
            game.schedule(partial(give_priority, seat=self.seat))
            action.take(game)
        else:
            if "target" in move or (kind != "pass" and self._is_before_attacks(game)):
                move = {**(game.heading or {}), "type": "attack", "then": move}
            game.heading = game.heading if kind == "pass" else move
            if self.other_passed_on == _top(game):
                _both_passed(game)
            else:
                game.schedule(partial(give_priority, seat=1 - self.seat, other_passed=True))

    def why_not(self, game: Board, move: Move) -> Phrase | None:
        kind, card = move.get("type"), move.get("card")
        if kind not in (*_ACTIONS, "attack") or card is None:
            return None
        if kind != "attack" and (action := action_for(game, self.seat, move)):
            return action.why_not(game)
        if not game.zone_of(card) or not game.lies_open_to(self.seat, card) or game.holder(card) != self.seat:
            return refusal("not_yours")
        if kind == "attack":
            return combat.cannot_attack(game, card) if self._has_combat_ahead(game) else None
        return refusal("not_in_hand") if kind in ("play", "cast") and game.zone_of(card) != "hand" else None

    def prompt(self, game: Board) -> Phrase:
        if game.stack:
            return prompt("respond", card=game.stack[-1].name)
        if game.step == "damage":
            return prompt("priority", step="first_strike_damage" if game.is_first_strike else "combat_damage")
        return prompt(game.step) if self.in_own_main(game) else prompt("priority", step=game.step)

    def describe(self, game: Board, move: Move) -> Phrase:
        if move["type"] == "pass":
            return label("resolve" if game.stack else "to_combat" if self.in_own_main(game) else "pass")
        if move["type"] == "stop":
            return Phrase("stops", move["at"], {})
        if "target" in move or move["type"] == "done":
            return combat.DeclareAttackers(self.seat).describe(game, move)
        action = self._action(game, move) if move["type"] in _ACTIONS else None
        return action.describe(game) if action else game.describe(move)
