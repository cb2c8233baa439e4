"""Choosing which damage a shield prevents or redirects, when more is dealt at once than it can stop (CR 615.7)."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from card_data.abilities.mtg.continuous import Replace
from simulator.game import Decision, Move
from simulator.games.mtg.board import Board
from simulator.games.mtg.events import Damage, Event
from simulator.games.mtg.objects import Lasting, Ref
from simulator.games.mtg.picks import describe_thing, move_for
from simulator.games.mtg.queries import amount_of, select
from simulator.games.mtg.replacement import Candidate, candidates, is_warded_off
from simulator.phrases import Phrase, prompt


def deal_at_once(board: Board, blows: tuple[Event, ...]) -> None:
    blows = _added_up(blows) if len(blows) > 1 else blows
    shields, covered = {}, defaultdict[object, list[Event]](list)
    for blow in blows if len(blows) > 1 and board.has_rules((Replace, "damaged")) else ():
        found = candidates(board, blow)
        if is_warded_off(board, blow) or any(_stops_for_free(board, each, blow) for each in found):
            continue  # Its victim may apply that first, and keep the shield (CR 616.1).
        for effect, lasting, cause in found:
            if effect.shield is None or lasting.ability or effect.also:
                continue
            onto = select(board, effect.redirect, cause) if effect.redirect else []
            if effect.prevent or onto:
                shields[lasting.key] = lasting, onto[0] if onto else None
                covered[lasting.key].append(blow)
    for key, (shield, victim) in shields.items():
        if len(covered[key]) > 1 and sum(each.amount for each in covered[key]) > shield.left:
            board.schedule(SpendShield(covered[key][0].seat, shield, tuple(covered[key]), blows, victim))
            return
    board.propose(blows)


def _added_up(blows: tuple[Event, ...]) -> tuple[Event, ...]:
    """What one source deals to one victim at one moment is one event (CR 120.4)."""
    sums: dict[object, Event] = {}
    for place, blow in enumerate(blows):
        key = (blow.thing, blow.other, blow.applied) if isinstance(blow, Damage) else place
        sums[key] = replace(blow, amount=sums[key].amount + blow.amount) if key in sums else blow
    return tuple(sums.values())


def _stops_for_free(board: Board, candidate: Candidate, blow: Event) -> bool:
    """Whether it prevents the whole blow, and has no shield that this would use up."""
    effect, lasting, cause = candidate
    if not effect.prevent or effect.shield is None:
        return bool(effect.prevent)
    return lasting.ability is not None and amount_of(board, effect.shield, cause) >= blow.amount


@dataclass(frozen=True)
class SpendShield(Decision[Board]):
    """The source of the next 1 damage that the shield prevents, or redirects `onto` another victim."""

    shield: Lasting
    covered: tuple[Event, ...]
    blows: tuple[Event, ...]
    onto: Ref | None

    def options(self, game: Board) -> Iterable[Move]:
        return [move_for("choose", source) for source in dict.fromkeys(each.other for each in self.covered) if source]

    def take(self, game: Board, move: Move) -> None:
        chosen = next(each for each in self.covered if each.other and each.other.thing == move["card"])
        game.spend(self.shield)
        cause = self.shield.cause
        game.tell(cause.seat, "replaced" if self.onto else "prevented", card=game.name(cause.card))
        blows = [replace(each, amount=each.amount - 1) if each is chosen else each for each in self.blows]
        if self.onto:
            applied = (*chosen.applied, self.shield.key)
            earlier = [each for each in blows if (each.other, each.applied) == (chosen.other, applied)]
            blows = [each for each in blows if each not in earlier]
            amount, seat = 1 + sum(each.amount for each in earlier), game.seen(self.onto).seat
            blows.append(replace(chosen, thing=self.onto, seat=seat, amount=amount, applied=applied))
        deal_at_once(game, tuple(each for each in blows if each.amount or not isinstance(each, Damage)))

    def prompt(self, game: Board) -> Phrase:
        card, amount = game.name(self.shield.cause.card), self.shield.left
        return prompt("spend_redirection" if self.onto else "spend_shield", card=card, amount=amount)

    def describe(self, game: Board, move: Move) -> Phrase:
        return describe_thing(game, move)
