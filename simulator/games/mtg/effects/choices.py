"""The effects that ask their player something other than which cards."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Generic

from card_data.abilities.mtg import effects, flow
from card_data.abilities.mtg.abilities import Effect
from card_data.abilities.mtg.selectors import Things
from card_data.card import LAND_COLORS
from card_data.magic_types import CARD_TYPES, COLORS, CREATURE_TYPES
from simulator.game import Decision, Move
from simulator.games.mtg import wording
from simulator.games.mtg.announcement import MOST_X
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import FACE_DOWN, Traits, faces_of
from simulator.games.mtg.costs import Bill, can_draw, lacking
from simulator.games.mtg.effects.flow import save
from simulator.games.mtg.events import Event
from simulator.games.mtg.mana_abilities import add_to_pool, mana_choices
from simulator.games.mtg.mana_payment import Receipt
from simulator.games.mtg.objects import CHOSE_TO_GO_ON, CardName, Cause, Refs, Seen, Status, UnfitName
from simulator.games.mtg.payment import pay
from simulator.games.mtg.queries import fits, select, size_of
from simulator.games.mtg.resolution import E, handles, know, looked_at, steps_for, targets_of
from simulator.phrases import Phrase, label, prompt

_LONGEST_NAME = 150


@dataclass(frozen=True)
class InAnEffect(Decision[Board], Generic[E]):
    effect: E
    cause: Cause

    def shows(self, game: Board) -> Iterable[int]:
        return looked_at(game, self.cause)

    def about(self, game: Board, code: str, **values: object) -> Phrase:
        return prompt(code, card=game.name(self.cause.card), **values)


@dataclass(frozen=True)
class May(InAnEffect[flow.May]):
    def _bill(self, game: Board, x: int | None = None) -> Bill:
        costs = (self.effect.cost,) * min(size_of(game, self.effect.times, self.cause), MOST_X)
        return Bill(self.cause if x is None else self.cause._replace(x=x), costs)

    def _can_begin(self, game: Board) -> bool:
        """A player cannot choose to do what an effect forbids (CR 608.2d)."""
        first = self.effect.do[0] if self.effect.do and self.effect.cost.is_free else None
        if isinstance(first, effects.GainLife) and not first.who:
            return not game.forbids(Event("gains_life", self.seat))
        if isinstance(first, effects.Counters) and first.to.pick in ("this", "target"):
            source = self.cause.source
            refs = [source] if first.to.pick == "this" else select(game, first.to, self.cause)
            events = (Event("counters_added", game.seen(each).seat, each, source, 1, first.kind) for each in refs)
            return not (refs and size_of(game, first.amount, self.cause) and all(map(game.forbids, events)))
        return not isinstance(first, effects.Draw) or can_draw(game, first, self.cause)

    def options(self, game: Board) -> Iterator[Move]:
        if self.effect.cost.has_x and self.cause.x is None:
            yield from (
                {"type": "x", "x": x}
                for x in takewhile(lambda x: not lacking(game, self._bill(game, x)), range(MOST_X + 1))
            )
        elif not lacking(game, self._bill(game)) and self._can_begin(game):
            yield {"type": "accept"}
        yield {"type": "decline"}

    def take(self, game: Board, move: Move) -> None:
        if move["type"] == "decline":
            know(game, done=0)
            game.schedule(*steps_for(self.effect.otherwise, self.seat))
        else:
            if not game.is_bot(self.seat):
                game.uses[CHOSE_TO_GO_ON] = 1
            pay(game, self._bill(game, move.get("x")), partial(_accepted, effect=self.effect, seat=self.seat))

    def prompt(self, game: Board) -> Phrase:
        effect, targets = self.effect, targets_of(self.cause)
        if self.cause.caster == 1 - self.seat:
            effect = replace(effect, do=_to_the_opponent(effect.do), otherwise=_to_the_opponent(effect.otherwise))
        parts = [wording.cost(effect.cost)] * (not effect.cost.is_free) + [wording.effects(effect.do, targets)] * bool(
            effect.do
        )
        if effect.otherwise:
            return self.about(game, "may_or_else", effects=parts, otherwise=wording.effects(effect.otherwise, targets))
        return self.about(game, "may", effects=parts)


def _to_the_opponent(steps: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """The effects as they are put to the caster's opponent, to whom the caster is not "you"."""
    return tuple(
        replace(each, who=Things(pick="opponent")) if each.who and each.who.pick == "caster" else each for each in steps
    )


def _accepted(board: Board, cause: Cause, receipt: Receipt, effect: flow.May, seat: int) -> None:
    learnt = {key: getattr(cause, key) for key in ("paid", "affected", "saved", "numbers", "moved", "x")}
    know(board, done=1, **learnt)
    board.schedule(*steps_for(effect.do, seat))


@dataclass(frozen=True)
class Either(InAnEffect[flow.Either]):
    """An option's `cost` must be paid, so one that cannot be is not listed."""

    def options(self, game: Board) -> Iterable[Move]:
        possible = (
            n for n, each in enumerate(self.effect.options) if not lacking(game, Bill(self.cause, (each.cost,)))
        )
        return [{"type": "mode", "mode": number} for number in possible]

    def take(self, game: Board, move: Move) -> None:
        option = self.effect.options[move["mode"]]
        pay(game, Bill(self.cause, (option.cost,)), partial(_accepted, effect=flow.May(do=option.do), seat=self.seat))

    def prompt(self, game: Board) -> Phrase:
        return self.about(game, "choose_mode")

    def describe(self, game: Board, move: Move) -> Phrase:
        option = self.effect.options[move["mode"]]
        parts = [wording.cost(option.cost)] * (not option.cost.is_free)
        return label(
            "mode",
            effects=[*parts, *[wording.effects(option.do, targets_of(self.cause))] * bool(option.do or not parts)],
        )


@dataclass(frozen=True)
class ChooseNumber(InAnEffect[flow.ChooseNumber]):
    def options(self, game: Board) -> Iterable[Move]:
        most = min(size_of(game, self.effect.most, self.cause), MOST_X)
        return [{"type": "number", "number": number} for number in range(most, self.effect.least - 1, -1)]

    def take(self, game: Board, move: Move) -> None:
        save(game, self.effect.as_, move["number"])

    def prompt(self, game: Board) -> Phrase:
        return self.about(game, "choose_number")


@dataclass(frozen=True)
class ChooseMana(InAnEffect[effects.AddMana]):
    def options(self, game: Board) -> Iterable[Move]:
        return [{"type": "add", "mana": each} for each in mana_choices(game, self.effect, self.cause)]

    def take(self, game: Board, move: Move) -> None:
        add_to_pool(game, move["mana"], self.effect, self.cause)
        know(game, for_mana=False)
        game.tell(self.seat, "added", mana=wording.symbols(move["mana"]), card=game.name(self.cause.card))

    def prompt(self, game: Board) -> Phrase:
        return self.about(game, "choose_mana")

    def describe(self, game: Board, move: Move) -> Phrase:
        return label("add", mana=wording.symbols(move["mana"]))


@dataclass(frozen=True)
class Name(InAnEffect[effects.Name]):
    """Of creature types and card names, those that the player knows of are listed. Any other is accepted."""

    waits = True

    def _known_cards(self, game: Board) -> list[int]:
        """The opponent's cards that are in sight or have been seen come first, and then the player's own."""
        looked = looked_at(game, self.cause)

        def is_known(card: int) -> bool:
            is_open = game.lies_open_to(self.seat, card) and game.status(card).face != FACE_DOWN
            return is_open or card in looked or (self.seat, card) in game.glimpsed

        theirs = (card for card in game.places if game.owners[card] != self.seat and is_known(card))
        own = (card for card in game.places if game.owners[card] == self.seat)
        return [card for group in (theirs, own) for card in sorted(group, key=game.name) if card not in game.tokens]

    def _allows(self, game: Board, card: int, face: Traits) -> bool:
        """A name is judged by the printed face that bears it (CR 201.4)."""
        with game.pretending(game.refs[card], Seen(game.owners[card], None, face, Status())):
            return not self.effect.like or fits(game, game.refs[card], self.effect.like, self.cause)

    def _is_unfit(self, game: Board, name: str, cards: Iterable[int]) -> bool:
        faces = ((card, face) for card in cards for face in game.faces[card].each if face.name == name)
        return not all(self._allows(game, card, face) for card, face in faces)

    def _words(self, game: Board) -> Iterable[str]:
        effect = self.effect
        if effect.a == "creature_type":
            own = (faces_of(game.cards[card]).whole.words for card in self._known_cards(game))
            kinds = Counter(
                kind for words in own if "changeling" not in words for kind in sorted(words & CREATURE_TYPES)
            )
            return [word for word, _ in kinds.most_common()] or ["Human"]
        if effect.a == "card_name":
            faces = ((card, face) for card in self._known_cards(game) for face in game.faces[card].each)
            names = dict.fromkeys(face.name for card, face in faces if self._allows(game, card, face))
            return names or [game.name(self.cause.card)]
        colors = [color for letter, color in COLORS.items() if letter != effect.except_]
        return effect.among or {"color": colors, "basic_type": list(LAND_COLORS)}.get(
            effect.a, sorted(CARD_TYPES - {"Tribal"})
        )

    def options(self, game: Board) -> Iterable[Move]:
        return [{"type": "name", "word": word} for word in self._words(game)]

    def accepts(self, game: Board, move: Move) -> bool:
        if move.keys() != {"type", "word"} or move["type"] != "name" or not isinstance(word := move["word"], str):
            return False
        if self.effect.a != "card_name":
            return self.effect.a == "creature_type" and word in CREATURE_TYPES
        is_unfit = self._is_unfit(game, word, self._known_cards(game))
        is_filter_word = word.islower() or word in CARD_TYPES
        return 0 < len(word) <= _LONGEST_NAME and not (is_unfit or is_filter_word)

    def take(self, game: Board, move: Move) -> None:
        word = move["word"]
        if self.effect.a == "card_name":
            word = UnfitName(word) if self._is_unfit(game, word, game.places) else CardName(word)
        know(game, named=word)
        if game.in_play(source := self.cause.follow(self.cause.source)) and not self.effect.for_now:
            game.edit(source.thing).named = word
        game.tell(self.seat, "named", card=game.name(self.cause.card), word=self._shown(move["word"]))

    def _shown(self, word: str) -> Phrase | str:
        return word if self.effect.a == "card_name" else wording.word(word)

    def prompt(self, game: Board) -> Phrase:
        return self.about(game, f"name_{self.effect.a}")

    def describe(self, game: Board, move: Move) -> Phrase:
        return label("name", word=self._shown(move["word"]))


_ASKING: dict[type[Effect], type[InAnEffect]] = {  # type: ignore[type-arg]
    flow.May: May,
    flow.Either: Either,
    flow.ChooseNumber: ChooseNumber,
    effects.AddMana: ChooseMana,
    effects.Name: Name,
}


@handles(*_ASKING)
def _ask(board: Board, effect: Effect, cause: Cause, _: Refs) -> None:
    if isinstance(effect, flow.ChooseNumber) and effect.at_random:
        rolled = 1 + board.chances[-1].below(max(1, size_of(board, effect.most, cause)))
        board.tell(cause.seat, "rolled", number=rolled)
        save(board, effect.as_, rolled)
    else:
        board.schedule(_ASKING[type(effect)](cause.seat, effect, cause))
