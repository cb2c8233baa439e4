"""What a player with priority may do with each card, as moves."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from card_data.abilities.mtg.abilities import Activated, Cost
from card_data.abilities.mtg.continuous import Tax
from card_data.abilities.mtg.effects import Cast
from card_data.abilities.mtg.selectors import THIS, Counted
from simulator.game import Move
from simulator.games.mtg import casting, wording
from simulator.games.mtg.announcement import Proposal, announce, can_finish, cannot_announce, total_bill
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import FACE_DOWN, Abilities, face_down
from simulator.games.mtg.costs import mana_of
from simulator.games.mtg.faces import ways_to_turn_face_up
from simulator.games.mtg.mana_abilities import is_automatic, spends_card
from simulator.games.mtg.mana_payment import most_mana
from simulator.games.mtg.objects import TRIGGERED
from simulator.games.mtg.permissions import Way, permitted, ways_to_play
from simulator.games.mtg.queries import fits
from simulator.mana.costs import ManaCost, parse_cost
from simulator.phrases import Phrase, label, refusal
from simulator.zones import HAND, PLAY

# How often an ability or a card is listed in a turn. More is accepted, but a program that picks blindly must get on.
_LISTED_USES = {"free": 4, "usual": 12, "consuming": 60}
FEWEST_LISTED_USES = min(_LISTED_USES.values())
_NEAR_THE_TOP = 10


class Action(NamedTuple):
    """A move of the type `play`, `cast`, `use` or `mana`, with what it stands for."""

    move: Move
    seat: int
    card: int
    how: Way | Activated
    ready: Proposal | None = None
    """Its proposal, where `offers` has found that to be the same in any state."""

    def proposal(self, board: Board) -> Proposal:
        if self.ready:
            return self.ready
        if isinstance(self.how, Activated):
            return casting.activation(board, self.seat, self.card, self.how)
        spell = board.as_spell(self.card, self.how.face, self.seat, option=self.how.form)
        return casting.spell_proposal(board, self.card, self.how, spell, kicked="kicked" in self.move)

    def untimely(self, board: Board) -> Phrase | str | None:
        if isinstance(self.how, Activated):
            return casting.cannot_use(board, self.seat, self.card, self.how)
        if self.move["type"] == "play":
            return casting.rule_against_land(board, self.seat, self.card, at_once=isinstance(self.how.permission, Cast))
        spell = board.as_spell(self.card, self.how.face, self.seat, option=self.how.form)
        return casting.rule_against_casting(board, self.seat, self.card, self.how, spell)

    def is_legal(self, board: Board) -> bool:
        if isinstance(how := self.how, Activated) and how.cost.mana and not (how.cost.less or board.has_rules(Tax)):
            return _is_affordable(board, self.seat, parse_cost(how.cost.mana)) and self._is_legal(board)
        return self._is_legal(board)

    def _is_legal(self, board: Board) -> bool:
        return not self.untimely(board) and (self.move["type"] == "play" or can_finish(board, self.proposal(board)))

    def why_not(self, board: Board) -> Phrase | None:
        if reason := self.untimely(board):
            return refusal(reason, card=board.name(self.card)) if isinstance(reason, str) else reason
        return None if self.move["type"] == "play" else cannot_announce(board, self.proposal(board))

    def take(self, board: Board) -> None:
        if isinstance(self.how, Way) and self.move["type"] == "play":
            casting.play_land(board, self.seat, self.card, self.how)
        else:
            announce(board, self.proposal(board))

    def is_listed(self, board: Board) -> bool:
        if not isinstance(self.how, Activated):
            return board.uses.get(("cast", self.card), 0) < _LISTED_USES["usual"]
        if self.how.when == "mana" and not _is_listed_mana(board, self.card, self.how):
            return False
        return board.uses.get((self.card, self.how), 0) < _listed_uses(self.how.cost)

    def describe(self, board: Board) -> Phrase:
        if isinstance(self.how, Activated):
            by_keyword = self.how.label and self.how.when == "special"
            text = wording.word(self.how.label) if by_keyword else wording.ability(self.how)
            is_hidden = board.status(self.card).face == FACE_DOWN
            name = board.faces[self.card].whole.name if is_hidden else board.name(self.card)
            return label("use", card=name, ability=text)
        name = board.faces[self.card].each[self.how.face].name
        if self.move["type"] == "play":
            return label("play", card=name)
        proposal = self.proposal(board)
        bill = total_bill(board, proposal.costing(each.cost for each in proposal.kickers if len(proposal.kickers) == 1))
        rest = [wording.cost(each.without_mana) for each in bill.costs if each.without_mana]
        mana = mana_of(board, bill)
        extras = dict.fromkeys(each.label for each in proposal.kickers if not each.label.startswith("kicker"))
        words = [wording.word(each) for each in (*bill.cause.labels, *extras) if each]
        cost = [*words, *[str(mana)] * bool(mana.value or mana.xs or not rest), *rest]
        return label("cast_kicked" if proposal.kickers else "cast", card=name, cost=cost)


@lru_cache(4096)
def _listed_uses(cost: Cost) -> int:
    kind = "free" if cost.is_free or cost.mana == "{0}" else "usual"
    return _LISTED_USES["consuming" if cost.do or cost.life or cost.energy else "usual" if cost.tap else kind]


@lru_cache(4096)
def has_only_plain_mana(abilities: Abilities) -> bool:
    """Whether all that it can activate is mana abilities which payments use unasked, and which do not spend it."""
    return not abilities.usable and all(is_automatic(each) and not spends_card(each) for each in abilities.mana)


def may_list_plain_mana(board: Board) -> bool:
    """A quick test that most states fail: whether there could be a point in using such an ability by itself."""
    watchers = board.index().watchers
    if "land_played" in watchers or "tapped_for_mana" in watchers:
        return True
    return bool(board.stack) and any(item.kind == TRIGGERED for item in board.stack[-_NEAR_THE_TOP:])


def _is_listed_mana(board: Board, card: int, ability: Activated) -> bool:
    """Payments use an automatic ability by themselves. It is listed too where using it apart may be the point."""
    if not is_automatic(ability):
        return True
    if card not in board.pieces:
        return False
    ref, watchers = board.refs[card], board.index().watchers
    if not spends_card(ability):  # Its card may be about to leave, as City of Traitors is when a land is played.
        if not may_list_plain_mana(board):
            return False
        return any(item.cause.source == ref and item.kind == TRIGGERED for item in board.stack[-_NEAR_THE_TOP:]) or any(
            each.cause.source == ref and (name == "land_played" or not each.ability.subject)
            for name in ("land_played", "tapped_for_mana")
            for each in watchers.get(name, ())
        )
    if sum("sacrificed" in each.tags for each in board.history) >= _LISTED_USES["consuming"]:
        return False  # Each sacrifice may make a new token to sacrifice.
    return (
        len(ability.do) > 1
        or is_death_watched(board, card)
        or any(_has_revolt(board.faces[each].whole.abilities) for each in board.piles[board.holder(card), HAND])
    )


def is_death_watched(board: Board, card: int) -> bool:
    ref, watchers = board.refs[card], board.index().watchers
    watching = (each for name in ("sacrificed", "dies", "leaves") for each in watchers.get(name, ()))
    return any(fits(board, ref, each.ability.subject or THIS, each.cause) for each in watching)


@lru_cache(4096)
def _has_revolt(abilities: Abilities) -> bool:
    counts = (each for ability in abilities.all for each in ability.find(Counted))
    return any(each.number == "permanents_left" or (each.events and each.events.event == "leaves") for each in counts)


def ways_as_actions(board: Board, seat: int, card: int, ways: list[Way]) -> Iterator[Action]:
    numbers: dict[int, int] = {}
    for way in ways:
        number = numbers[way.face] = numbers.get(way.face, -1) + 1
        traits = face_down(()) if way.face == FACE_DOWN else board.faces[card].each[way.face]
        move: Move = {"type": "play" if "Land" in traits.words else "cast", "card": card}
        if way.face or number:
            move |= {key: value for key, value in (("face", way.face), ("way", number)) if value}
        if move["type"] == "cast" or not way.option:
            yield Action(move, seat, card, way)
        spell = board.as_spell(card, way.face, seat).traits if board.layers().elsewhere else traits
        if move["type"] == "cast" and casting.kickers_of(board, seat, card, spell):
            yield Action({**move, "kicked": True}, seat, card, way)


def conceivable(board: Board, seat: int, card: int, *, automatic: bool = True) -> Iterator[Action]:
    """What the card does from where it is, whether or not it can just now. `automatic` adds unlisted mana abilities."""
    zone, traits = board.places[card][1], board.characteristics(card)
    usable = traits.abilities.usable
    if zone == PLAY and board.pieces[card].face == FACE_DOWN:
        usable += tuple(ways_to_turn_face_up(board, card))
    for number, ability in enumerate(usable):
        if (ability.zone or PLAY) in (zone, "any"):
            yield Action({"type": "use", "card": card, "ability": number}, seat, card, ability)
    for number, ability in enumerate(traits.mana_abilities) if automatic or traits.abilities.mana else ():
        if (ability.zone or PLAY) == zone and (automatic or _is_listed_mana(board, card, ability)):
            yield Action({"type": "mana", "card": card, "ability": number}, seat, card, ability)
    if zone != PLAY:
        yield from ways_as_actions(board, seat, card, ways_to_play(board, seat, card))


def _is_affordable(board: Board, seat: int, cost: ManaCost | None) -> bool:
    return not cost or cost.fewest <= most_mana(board, seat)


def action_for(board: Board, seat: int, move: Move) -> Action | None:
    """The conceivable action that a move names. The move's values are unchecked."""
    if not board.zone_of(card := move.get("card")) or not (
        board.sees(seat, move["card"]) or card in permitted(board, seat)
    ):
        return None
    bare = {key: value for key, value in move.items() if key != "seat"}
    return next((each for each in conceivable(board, seat, move["card"]) if each.move == bare), None)
