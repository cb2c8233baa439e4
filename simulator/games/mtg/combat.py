"""Declaring attackers and blockers (CR 508, 509)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from card_data.abilities.mtg.combat import AttackTax, BlockLimit, MustAttack, MustBlock
from card_data.abilities.mtg.continuous import Forbid
from card_data.card import LAND_COLORS
from simulator.game import Decision, Move
from simulator.games.mtg.attack_costs import bill_for, can_afford, required_defenders, tax_on
from simulator.games.mtg.board import Board
from simulator.games.mtg.events import Event
from simulator.games.mtg.objects import PLAYERS, Ref
from simulator.games.mtg.payment import pay
from simulator.games.mtg.queries import fits, holds, select
from simulator.games.mtg.resolution import resolution
from simulator.phrases import Phrase, label, prompt, refusal
from simulator.zones import PLAY

_LANDWALKS = {f"{land.lower()}walk": land for land in LAND_COLORS}
_MOST_LISTED_BLOCKS = 400  # Past this many pairs, only one of each group of alike creatures is listed.


def attackers(board: Board) -> list[int]:
    return [card for card in board.piles[board.active, PLAY] if board.pieces[card].attacking]


def blockers(board: Board) -> list[int]:
    return [card for card in board.piles[1 - board.active, PLAY] if board.pieces[card].blocking]


def blockers_of(board: Board, attacker: int) -> list[int]:
    return [card for card in blockers(board) if board.pieces[card].blocking == board.refs[attacker]]


def _unfit(board: Board, seat: int, card: object) -> str | None:
    if type(card) is not int or board.places.get(card) != (seat, PLAY):
        return "not_yours"
    if "Creature" not in board.words(card):
        return "not_a_creature"
    return "tapped" if board.pieces[card].exerted else None


def _against_attacking(board: Board, card: int, defender: Ref | None) -> str | None:
    if rule := _unfit(board, board.active, card):
        return rule
    words = board.words(card)
    if ("defender" in words and "ignores_defender" not in words) or "cannot_attack" in words:
        return "cannot_attack" if "cannot_attack" in words else "defender"
    if board.is_sick(card):
        return "summoning_sickness"
    if not (board.has_rules((Forbid, "attacks")) or board.has_rules(AttackTax) or board.has_rules(MustAttack)):
        return None
    allowed = _open_to(board, card)
    return None if (defender in allowed if defender else allowed) else "cannot_attack"


def _open_to(board: Board, card: int) -> list[Ref]:
    """What the creature may attack, given prohibitions, what its player can still pay, and requirements."""
    attacks = (Event("attacks", board.active, board.refs[card], each) for each in defenders(board))
    allowed = [each.other for each in attacks if each.other and not board.forbids(each)]
    if board.has_rules(AttackTax):
        allowed = [each for each in allowed if can_afford(board, {**_attacks(board), card: each})]
    required = required_defenders(board, card)
    met = (required.count(each) for each in allowed if each in required and not tax_on(board, card, each))
    most = max(met, default=0)  # As many requirements are obeyed as can be without paying (CR 508.1d).
    return [each for each in allowed if required.count(each) >= most]


def _attacks(board: Board) -> dict[int, Ref]:
    return {card: defender for card in attackers(board) if (defender := board.pieces[card].attacking)}


def _refusal(board: Board, rule: str | None, card: int, **values: object) -> Phrase | None:
    return refusal(rule, card=None if rule == "not_yours" else board.name(card), **values) if rule else None


def cannot_attack(board: Board, card: int) -> Phrase | None:
    return _refusal(board, _against_attacking(board, card, None), card)


def defenders(board: Board) -> list[Ref]:
    """What can be attacked. The player comes first."""
    return [
        PLAYERS[1 - board.active],
        *(board.refs[card] for card in board.permanents(1 - board.active, "Planeswalker")),
        *(board.refs[card] for card in board.permanents(board.active, "Battle")),  # The other player protects them.
    ]


def able_attackers(board: Board) -> list[int]:
    able = []
    for card in board.permanents(board.active, "Creature"):
        status = board.pieces[card]
        if not (status.attacking or status.exerted or _against_attacking(board, card, None)):
            able.append(card)
    return able


def attack_with(board: Board, cards: Iterable[int], defender: Ref | None = None) -> None:
    with board.at_once():
        for card in cards:
            allowed = (each for each in defenders(board) if not _against_attacking(board, card, each))
            board.edit(card, slight=True).attacking = defender or next(allowed, None)


def _forced_attacks(board: Board) -> Iterator[tuple[int, Ref]]:
    """The creatures that must attack and have not been declared. Nobody has to pay for one (CR 508.1d)."""
    may_be_forced = board.has_rules(MustAttack) or board.permanents(board.active, "must_attack")
    for card in able_attackers(board) if may_be_forced else ():
        if "must_attack" in board.words(card) or (board.has_rules(MustAttack) and required_defenders(board, card)):
            wanted = defenders(board) if "must_attack" in board.words(card) else required_defenders(board, card)
            free = [each for each in _open_to(board, card) if each in wanted and not tax_on(board, card, each)]
            yield from ((card, each) for each in free[:1])


def attack(board: Board) -> None:
    """End the declaration."""
    for card, defender in _forced_attacks(board):
        attack_with(board, [card], defender)
    cards, seat = attackers(board), board.active
    if cards:
        board.tell(seat, "attacked", cards=list(map(board.name, cards)))
        taps = [Event("tapped", seat, board.refs[card]) for card in cards if "vigilance" not in board.words(card)]
        attacks = [
            Event("attacks", seat, ref, board.pieces[ref.thing].attacking, snapshot=(ref, board.seen(ref)))
            for ref in (board.refs[card] for card in cards)
        ]
        events = [*attacks, Event("attack", seat, amount=len(cards))]
        own = [
            (each, board.cause(card)) for card in cards for each in board.characteristics(card).abilities["attacking"]
        ]
        if not (own or board.has_rules(AttackTax)):
            board.commit([*taps, *events])
            return
        steps = (step for each, cause in own if holds(board, each.if_, cause) for step in resolution(each.do, cause))
        board.schedule(_pay_to_attack, *steps, lambda game: game.commit(events))
        board.commit(taps)


def _pay_to_attack(board: Board) -> None:
    """The tax comes before optional costs, such as enlist, which could otherwise leave it unpayable (CR 508.1j)."""
    if bill := bill_for(board, _attacks(board)):
        pay(board, bill, lambda *_: None)


@dataclass(frozen=True)
class DeclareAttackers(Decision[Board]):
    def options(self, game: Board) -> Iterator[Move]:
        able, (player, *others) = able_attackers(game), defenders(game)
        for card in able:
            yield from [{"type": "attack", "card": card}] * (not _against_attacking(game, card, player))
            targets = (each for each in others if not _against_attacking(game, card, each))
            yield from ({"type": "attack", "card": card, "target": each.thing} for each in targets)
        yield from [{"type": "attack_all"}] * bool(able)
        yield {"type": "done"}

    def take(self, game: Board, move: Move) -> None:
        if "card" in move:
            attack_with(game, [move["card"]], game.refs[move["target"]] if "target" in move else None)
            game.schedule(self)
            return
        if move["type"] == "attack_all":
            attack_with(game, able_attackers(game))
        attack(game)

    def why_not(self, game: Board, move: Move) -> Phrase | None:
        return cannot_attack(game, move["card"]) if move.get("type") == "attack" and "card" in move else None

    def prompt(self, game: Board) -> Phrase:
        return prompt("attackers")

    def describe(self, game: Board, move: Move) -> Phrase:
        if move["type"] == "done":
            count = len([*attackers(game), *_forced_attacks(game)])
            return label("attack_now", count=count) if count else label("no_attack")
        return label("attack_walker", **game.describe(move).values) if "target" in move else game.describe(move)


def _against_blocking(board: Board, card: int, attacker: int) -> str | None:
    if rule := _unfit(board, 1 - board.active, card):
        return rule
    own, theirs = board.words(card), board.words(attacker)
    if "cannot_block" in own or "unblockable" in theirs:
        return "cannot_block" if "cannot_block" in own else "unblockable"
    if "flying" in theirs and own.isdisjoint(("flying", "reach")):
        return "flying"
    if "blocks_only_flyers" in own and "flying" not in theirs:
        return "blocks_only_flyers"
    if ("shadow" in theirs) != ("shadow" in own):
        return "shadow"
    if "fear" in theirs and own.isdisjoint(("Artifact", "black")):
        return "fear"
    if any(board.permanents(board.seat_of(card), _LANDWALKS[walk]) for walk in theirs & _LANDWALKS.keys()):
        return "landwalk"
    if board.is_protected(attacker, board.refs[card]):
        return "protected_attacker"
    for most in (each.most for each in _limits(board, attacker) if each.most is not None):
        if most < max(_fewest_blockers(board, attacker), len(blockers_of(board, attacker)) + 1):
            return "block_forbidden"
    pair = board.refs[card], board.refs[attacker]
    events = (Event("blocks", 1 - board.active, *pair), Event("blocked_by", board.active, *pair[::-1]))
    return "block_forbidden" if any(map(board.forbids, events)) else None


def cannot_block(board: Board, card: int, attacker: int) -> Phrase | None:
    return _refusal(board, _against_blocking(board, card, attacker), card, target=board.name(attacker))


def _fewest_blockers(board: Board, attacker: int) -> int:
    return max([2 if "menace" in board.words(attacker) else 1, *(each.least for each in _limits(board, attacker))])


def _limits(board: Board, attacker: int) -> list[BlockLimit]:
    limits = board.rules(BlockLimit) if board.has_rules(BlockLimit) else ()
    return [limit for limit, each in limits if fits(board, board.refs[attacker], limit.to, each.cause)]


def _one_of_each(board: Board, cards: list[int]) -> list[int]:
    def looks(card: int) -> object:
        traits, status = board.characteristics(card), board.pieces[card]
        return traits.name, traits.power, traits.toughness, status.damage, status.attacking, status.blocked

    return list({looks(card): card for card in reversed(cards)}.values())[::-1]


def unlike_attackers(board: Board) -> list[int]:
    if (cards := board.memo.get("unlike_attackers")) is None:
        cards = board.memo["unlike_attackers"] = _one_of_each(board, attackers(board))
    return list(cards)


@dataclass(frozen=True)
class DeclareBlockers(Decision[Board]):
    """A player who starts to block a creature with menace must next add a second blocker."""

    def _short(self, game: Board) -> list[int]:
        blocked = (card for card in attackers(game) if game.pieces[card].blocked)
        return [card for card in blocked if len(blockers_of(game, card)) < _fewest_blockers(game, card)]

    def _free(self, game: Board) -> list[int]:
        creatures = game.permanents(self.seat, "Creature")
        return [card for card in creatures if not (game.pieces[card].blocking or game.pieces[card].exerted)]

    def _can_fill(self, game: Board, attacker: int, free: list[int]) -> bool:
        if (fewest := _fewest_blockers(game, attacker)) == 1:
            return True
        able = (card for card in free if not _against_blocking(game, card, attacker))
        return len(list(zip(range(fewest), able, strict=False))) + len(blockers_of(game, attacker)) >= fewest

    def _blocks(self, game: Board, targets: list[int]) -> list[Move]:
        cards = free = self._free(game)
        if len(targets) * len(free) > _MOST_LISTED_BLOCKS:
            targets, cards = _one_of_each(game, targets), _one_of_each(game, free)
        pairs = ((card, each) for each in targets if self._can_fill(game, each, free) for card in cards)
        return [
            {"type": "block", "card": card, "target": each}
            for card, each in pairs
            if not _against_blocking(game, card, each)
        ]

    def _required(self, game: Board) -> list[Move]:
        """The blocks of the creatures that must block. They come first, so that no other block shuts them out."""
        if not game.has_rules(MustBlock):
            return []
        bound = {ref.thing for effect, each in game.rules(MustBlock) for ref in select(game, effect.to, each.cause)}
        free = self._free(game)
        return [
            {"type": "block", "card": card, "target": each}
            for card in free
            for each in attackers(game)
            if card in bound and self._can_fill(game, each, free) and not _against_blocking(game, card, each)
        ]

    def options(self, game: Board) -> Iterable[Move]:
        due = self._blocks(game, self._short(game)) or self._required(game)
        return due or [*self._blocks(game, attackers(game)), {"type": "done"}]

    def accepts(self, game: Board, move: Move) -> bool:
        is_block = move.keys() == {"type", "card", "target"} and move["type"] == "block"
        return is_block and all(type(move[key]) is int for key in ("card", "target")) and not self.why_not(game, move)

    def take(self, game: Board, move: Move) -> None:
        if "card" in move:
            game.edit(move["card"], slight=True).blocking = game.refs[move["target"]]
            game.edit(move["target"], slight=True).blocked = True
            game.schedule(self)
            return
        for attacker in self._short(game):  # A table move has taken the second blocker away.
            for card in blockers_of(game, attacker):
                game.edit(card).blocking = None
            game.edit(attacker).blocked = False
        declare_blocks(game)

    def why_not(self, game: Board, move: Move) -> Phrase | None:
        short = self._short(game)
        if short and move.get("target") not in short:
            return refusal("menace", target=game.name(short[0]))
        if not short and (due := self._required(game)) and all(each["card"] != move.get("card") for each in due):
            return refusal("must_block", card=game.name(due[0]["card"]))
        if move.keys() != {"type", "card", "target"} or move["type"] != "block":
            return None
        if move["target"] not in attackers(game) or type(move["target"]) is not int:
            return refusal("not_attacking")
        if move["card"] in blockers(game):
            return refusal("one_block")
        is_short = not self._can_fill(game, move["target"], self._free(game))
        return cannot_block(game, move["card"], move["target"]) or (
            refusal("menace", target=game.name(move["target"])) if is_short else None
        )

    def prompt(self, game: Board) -> Phrase:
        return prompt("blockers")

    def describe(self, game: Board, move: Move) -> Phrase:
        return label("block_now" if blockers(game) else "no_block") if move["type"] == "done" else game.describe(move)


def declare_blocks(board: Board) -> None:
    seat, events = board.active, []
    for card in blockers(board):
        if (attacker := board.pieces[card].blocking) and board.in_play(attacker):
            board.tell(1 - seat, "blocked", card=board.name(card), target=board.name(attacker.thing))
            events += [
                Event("blocks", 1 - seat, board.refs[card], attacker),
                Event("blocked_by", seat, attacker, board.refs[card]),
            ]
    for card in attackers(board):
        events.append(
            Event(
                "blocked" if board.pieces[card].blocked else "unblocked",
                seat,
                board.refs[card],
                board.pieces[card].attacking,
            )
        )
    board.announce(events)


def end_combat(board: Board) -> None:
    for card in [
        card for card, status in board.pieces.items() if status.attacking or status.blocking or status.blocked
    ]:
        board.edit(card, slight=True).leave_combat()
