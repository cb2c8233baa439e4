"""The state of a game of Magic, and the basic ways to change it. No ability is consulted here."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import filterfalse
from typing import Any, ClassVar, Self

from card_data.card import Card
from simulator.card_game import CardGame
from simulator.chance import Chance
from simulator.game import Move
from simulator.games.mtg.characteristics import FACE_DOWN, Faces, Traits, face_down, faces_of
from simulator.games.mtg.events import Event
from simulator.games.mtg.objects import (
    ABILITIES,
    COMMAND,
    EXILE,
    FIRST_ABILITY,
    LOST_CONTROL,
    PHASED_OUT,
    SIDEBOARD,
    SPELL,
    STACK,
    Cause,
    Floating,
    Item,
    Lasting,
    Ref,
    Seen,
    Status,
    plain_cause,
)
from simulator.setup import BOT, GOLDFISH, Setup
from simulator.zones import DECK, DISCARD, HAND, PLAY, Zone

STOPS = (
    "upkeep", "draw", "combat", "attackers", "blockers", "damage", "end", "own_spells", "triggers",
    "their_upkeep", "their_draw", "their_main", "their_combat", "their_attackers", "their_blockers", "their_damage",
    "their_end", "their_spells",
)  # fmt: skip
_USUAL_STOPS = ("blockers", "triggers", "their_attackers", "their_blockers", "their_end", "their_spells")
_PLAIN = Status()
_PLAYER = Traits("", frozenset())
_SEEN_PLAYERS = tuple(Seen(seat, None, _PLAYER, _PLAIN) for seat in (0, 1))
_ref = lru_cache(4096)(Ref)  # Finding a named tuple is quicker than making it.
_CONTAINERS = frozenset((list, dict, set))


class State(CardGame[Status]):
    zones: ClassVar[Mapping[str, Zone]] = {
        DECK: Zone("nobody"),
        HAND: Zone("owner"),
        PLAY: Zone("all", laid_out=True),
        DISCARD: Zone("all"),
        EXILE: Zone("all"),
        COMMAND: Zone("all"),
        SIDEBOARD: Zone("owner"),
        STACK: Zone("all", by_hand=False),
        PHASED_OUT: Zone("all", by_hand=False),
    }
    totals = ("life", "poison", "energy")
    """`scores` also holds any other kind of counter that a player gets."""
    token_kind = ("Creature", ("power", "toughness"))

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.quiet = False
        """A quiet game keeps no log, for a bot that looks ahead."""
        self.clock = 0
        """Counts up, to give timestamps and to number abilities on the stack."""

        self.faces: list[Faces] = []
        self.refs: list[Ref] = []
        self.aside: dict[int, Status] = {}
        """The status of cards outside the battlefield, where they have any. That of permanents is in `pieces`."""
        self.past: dict[Ref, Seen] = {}
        self.older_past: dict[Ref, Seen] = {}
        """Objects as they left the battlefield or the stack, in this turn and in the last."""
        self.left_graveyard: dict[Ref, Traits] = {}
        """The cards that left a graveyard in this turn, as continuous effects had made them there."""
        self.entering: set[int] = set()
        """Permanents that are on their way in. Nothing else sees them yet."""
        self.watchful: dict[int, None] = {}
        """The cards with a trigger or a static ability that works outside the battlefield."""
        self.anyone_may = False
        """Whether some card has an ability that any player may activate."""
        self.acts_from_afar = False
        """Whether some card can be used from a zone other than a hand or the battlefield."""
        self.has_splice = False
        """Whether some card has splice."""
        self.has_changed_hands = False
        """Whether any permanent has ever passed to another controller."""
        self.known: set[tuple[int, int]] = set()
        """Each seat with a card in a library whose place it has seen."""
        self.glimpsed: set[tuple[int, int]] = set()
        """Each seat with a card that it has been shown, or has seen go into a hand or a library."""
        self.commanders: dict[int, int] = {}
        """With how often each was cast from the command zone."""
        self.commander_damage: dict[tuple[int, int], int] = {}
        self.strayed: list[int] = []
        """Commanders that may go back to the command zone."""

        self.phased: dict[Ref, int] = {}
        """The phased-out permanents, each with the seat in whose untap step it returns."""
        self.prepared: dict[Ref, Ref] = {}
        """The copies of prepare spells in exile, each with its permanent."""
        self.graveyard_orderers: list[int] = []
        """The seats that own a card which minds the order of a graveyard."""
        self.follows_daytime = False
        """Whether some card has daybound or nightbound."""
        self.to_be_controlled: dict[int, tuple[bool, int]] = {}
        """By seat, whether the other player controls its next turn, and how many extra turns follow that."""
        self.controlled: int | None = None
        """The seat whose decisions the other player makes in this turn."""
        self.last_active = 0

        self.step = "mulligan"
        self.is_first_strike = False
        """Whether this damage step is the first of two (CR 510.4)."""
        self.steps_left: list[str] = []
        self.turns = 0
        self.turns_taken = [0, 0]
        self.coming_turns: list[int] = []
        """The next is last. After an extra turn, play goes on with the turn that was due."""
        self.went_first = 0
        self.history: list[Event] = []
        self.last_history: list[Event] = []
        self.uses: dict[Any, int] = {}
        """How often each ability or effect has been used in this turn."""
        self.ever_used: set[Any] = set()
        self.marks: dict[tuple[int, str], int] = {}
        self.fleeting_marks: list[tuple[Ref, str]] = []
        self.pools: list[tuple[Floating, ...]] = [(), ()]
        self.drew_from_nothing: set[int] = set()

        self.stack: list[Item] = []
        self.triggered: list[Item] = []
        self.stacking = 0
        """How many of the first of those are being put on the stack. The rest wait for the next round (CR 603.3b)."""
        self.lasting: list[Lasting] = []
        self.frames: list[Cause] = []
        """What each ability that is being carried out knows so far. The innermost is last."""
        self.pretended: tuple[Ref, Seen] | None = None

        self.recorded: list[Any] = []
        self.payments: list[Any] = []
        """The mana payments that came with the move being made, and those made for it so far."""
        self.resolutions = 0
        self.stocks: tuple[int, ...] | None = None
        self.was_offered = False
        """What `priority` keeps in order to tell an endless loop from a long one."""

        self.stops: dict[tuple[int, str], bool] = {}
        self.must_stop: set[int] = set()
        self.heading: Move | None = None
        """The move by which the active player is passing on: to attack, or to the end of the turn."""
        self.settled = False
        """Nothing has changed since the state-based actions were last checked."""
        self.memo: dict[Any, Any] = {}
        """Answers that hold until anything changes. Copies of the game share them, so never change one in place."""

    def copy(self) -> Self:
        game, state = object.__new__(type(self)), vars(self).copy()
        for name, value in state.items():
            if type(value) in _CONTAINERS:
                state[name] = value.copy()
        game.__dict__ = state
        game.piles = {place: pile.copy() for place, pile in self.piles.items()}
        game.chances, game.pretended = [Chance(each.state) for each in self.chances], None
        return game

    def tell(self, seat: int | None, code: str, /, secretly: dict[str, Any] | None = None, **values: Any) -> None:
        if not self.quiet:
            super().tell(seat, code, secretly, **values)

    @abstractmethod
    def characteristics(self, card: int) -> Traits: ...

    @abstractmethod
    def changed(self) -> None:
        """Call this after a change that the layers may depend on."""

    @abstractmethod
    def touched(self) -> None:
        """Call this after any other change. Only effects with a condition or a count can depend on it."""

    @abstractmethod
    def time_passed(self) -> None:
        """Call this when only the step or the history has changed."""

    def asks_the_time(self) -> None:
        """Call this before reading the step or the history, so that `time_passed` drops what was worked out."""
        self.memo["timely"] = True

    def stops_at(self, seat: int, stop: str) -> bool:
        return self.stops.get((seat, stop), stop in _USUAL_STOPS and self.setup.opponent != GOLDFISH)

    def set_stop(self, seat: int, stop: str, *, on: bool) -> None:
        """Unticking a stop that is not a usual one brings back the stops that the game makes there by itself."""
        self.stops.pop((seat, stop), None)
        if on or self.stops_at(seat, stop):
            self.stops[seat, stop] = on

    def is_bot(self, seat: int) -> bool:
        return seat == 1 and self.setup.opponent == BOT

    def wants_order(self, seat: int) -> bool:
        """Whether the player is asked for an order that has an obvious answer, such as that of their triggers."""
        return self.stops_at(seat, "triggers")

    def tick(self) -> int:
        self.clock += 1
        return self.clock

    def use(self, key: Any) -> None:
        self.uses[key] = self.uses.get(key, 0) + 1

    def new_piece(self, card: int, zone: str) -> Status:
        return Status(stamp=self.tick(), turn=self.turns, controller=self.places[card][0])

    def add_card(self, facts: Card, seat: int, zone: str, *, token: bool = False, faces: Faces | None = None) -> int:
        self.refs.append(_ref(len(self.cards), 0))
        self._add_faces([faces or faces_of(facts)], seat)
        return super().add_card(facts, seat, zone, token=token)

    def add_pile(self, cards: list[Card], seat: int, zone: str) -> None:
        """A game begins with a hundred of these, and they need none of the care that `put` takes."""
        numbers = range(len(self.cards), len(self.cards) + len(cards))
        self._add_faces(list(map(faces_of, cards)), seat)
        self.cards += cards
        self.owners += [seat] * len(cards)
        self.refs += [_ref(card, 1) for card in numbers]
        self.places |= dict.fromkeys(numbers, (seat, zone))
        self.piles[seat, zone] += numbers
        self.changed()

    def _add_faces(self, added: list[Faces], seat: int) -> None:
        """Keep the faces of new cards, and note which of the rarer rules they bring into the game."""
        self.watchful |= {card: None for card, faces in enumerate(added, len(self.faces)) if faces.works_elsewhere}
        self.faces += added
        for faces in set(added):
            self.anyone_may |= faces.anyone_may
            self.acts_from_afar |= faces.acts_from_afar
            self.follows_daytime |= faces.follows_daytime
            self.has_splice |= faces.has_splice
            if faces.minds_graveyard_order and seat not in self.graveyard_orderers:
                self.graveyard_orderers.append(seat)

    def put(self, card: int, zone: str, seat: int | None = None, *, bottom: bool = False) -> None:
        """Move a card with no event. A token ceases to exist anywhere but on the battlefield or where it was made."""
        seat_before, origin = self.places.pop(card, (0, None))
        if origin:
            self.piles[seat_before, origin].remove(card)
            self.pieces.pop(card, None)
            self.aside.pop(card, None)
            self.entering.discard(card)
        if origin == STACK:
            self._take_off_stack(card)
        if self.known and origin == DECK:
            self.known -= {(0, card), (1, card)}
        self.refs[card] = _ref(card, self.refs[card].moves + 1)
        if origin is None or zone in (PLAY, STACK) or card not in self.tokens:
            place = self.places[card] = self.owners[card] if seat is None else seat, zone
            self.piles[place].insert(0, card) if bottom else self.piles[place].append(card)
            if zone == PLAY:
                self.pieces[card] = self.new_piece(card, zone)
            elif zone == DISCARD and card in self.watchful and self.faces[card].pumps_from_graveyard:
                self.aside[card] = Status(stamp=self.tick())  # CR 613.7d
        if card in self.commanders and zone not in (PLAY, STACK, COMMAND, origin) and not self.by_hand:
            self.strayed += [card] * (card not in self.strayed)
        if origin in (PLAY, COMMAND) or zone in (PLAY, COMMAND) or card in self.watchful:
            self.changed()
        else:
            self.touched()

    def _take_off_stack(self, card: int) -> None:
        self.stack = [item for item in self.stack if item.kind != SPELL or item.ref.thing != card]

    def shuffle(self, seat: int) -> None:
        super().shuffle(seat)
        self.known = {(knower, card) for knower, card in self.known if self.owners[card] != seat}
        self.touched()

    def hand_over(self, card: int, seat: int) -> None:
        """Give a permanent to another controller, which takes it out of combat (CR 506.4)."""
        if seat != self.seat_of(card):
            self.has_changed_hands = True
            self._note_lost_control(self.refs[card])
            self.piles[self.places[card]].remove(card)
            self.places[card] = seat, PLAY
            self.piles[seat, PLAY].append(card)
            status = self.edit(card)
            status.summoning_sick = True
            status.leave_combat()
            for attacker in [each for each, other in self.pieces.items() if other.attacking == self.refs[card]]:
                self.edit(attacker).attacking = Ref(card, -1)  # It goes on attacking, but nothing (CR 506.4c).
            self.set_mark(self.refs[card], "Ring-bearer", 0)  # CR 701.54a

    def _note_lost_control(self, source: Ref) -> None:
        """Tell a permanent's waiting abilities, since this may end a duration before it starts (CR 611.2b)."""
        for items in (self.stack, self.triggered):
            for place, item in enumerate(items):
                if item.cause.source == source and item.cause.seat == self.seat_of(source.thing):
                    numbers = {**item.cause.numbers, LOST_CONTROL: 1}
                    items[place] = item._replace(cause=item.cause.knowing(numbers=numbers))

    def status(self, card: int) -> Status:
        return self.pieces.get(card) or self.aside.get(card, _PLAIN)

    def edit(self, card: int, *, slight: bool = False) -> Status:
        """The card's status, to be changed at once. A `slight` change is one for `touched`, such as tapping."""
        statuses = self.pieces if card in self.pieces else self.aside
        status = statuses[card] = statuses.get(card, _PLAIN).clone()
        self.touched() if slight else self.changed()
        return status

    def set_mark(self, ref: Ref, word: str, amount: int) -> None:
        if ref.is_player:
            self.marks[ref.seat, word] = amount
            self.touched()
        elif ref.is_card and self.is_there(ref):
            status = self.edit(ref.thing)
            status.marks = {key: value for key, value in {**status.marks, word: amount}.items() if value}

    def printed(self, card: int) -> Traits:
        """The card before any continuous effect: the face that is up, or what it entered as a copy of."""
        faces = self.faces[card]
        if (status := self.pieces.get(card)) is None:
            if (place := self.places.get(card)) is None or place[1] != STACK:
                return faces.whole
            status = self.status(card)
        if status.face == FACE_DOWN:
            return face_down(status.cast.labels)
        traits = status.copy or faces.each[status.face]
        return traits.room.traits(status.marks) if traits.room and card in self.pieces else traits

    def temporary_copy(self, ref: Ref) -> Traits | None:
        """What the permanent is a copy of for a time."""
        return next((each.copied for each in reversed(self.lasting) if each.copied and ref in (each.refs or ())), None)

    def printed_permanents(self) -> dict[int, Traits]:
        """`printed` for the whole battlefield, with a shortcut for a permanent that is no more than its card."""
        found = {}
        for card, status in self.pieces.items():
            front = self.faces[card].each[0]
            found[card] = self.printed(card) if status.face or status.copy or front.room else front
        return found

    def name(self, card: int) -> str:
        return self.printed(card).name

    def words(self, card: int) -> frozenset[str]:
        return self.characteristics(card).words

    def words_in_library(self, cards: list[int]) -> list[frozenset[str]]:
        """The `words` of many cards at once, for a search."""
        return list(map(self.words, cards))

    def lies_open_to(self, seat: int, card: int) -> bool:
        return super().lies_open_to(seat, card) and not self.is_concealed(card)

    def is_concealed(self, card: int) -> bool:
        """Whether the card is face down in exile."""
        return card in self.aside and "concealed" in self.aside[card].marks

    def holder(self, card: int) -> int:
        return self.places[card][0] if card in self.places else self.owners[card]

    def cause(self, card: int) -> Cause:
        return plain_cause(self.holder(card), self.refs[card])

    def in_turn_order(self) -> tuple[int, int]:
        return self.active, 1 - self.active

    def pile(self, seat: int, zone: str) -> list[int]:
        cards = self.piles[seat, zone]
        return list(filterfalse(self.entering.__contains__, cards)) if self.entering else cards

    def battlefield(self) -> list[int]:
        return self.pile(self.active, PLAY) + self.pile(1 - self.active, PLAY)

    def permanents(self, seat: int, word: str) -> list[int]:
        return [card for card in self.pile(seat, PLAY) if word in self.characteristics(card).words]

    def is_sick(self, card: int) -> bool:
        words = self.words(card)
        return self.pieces[card].summoning_sick and "Creature" in words and "haste" not in words

    def item(self, ref: Ref) -> Item | None:
        return next((each for each in reversed(self.stack) if each.ref == ref), None)

    def is_there(self, ref: Ref) -> bool:
        if ref.thing >= FIRST_ABILITY:
            return self.item(ref) is not None
        return ref.thing < 0 or (self.refs[ref.thing] == ref and ref.thing in self.places)

    def in_play(self, ref: Ref) -> bool:
        return ref.thing in self.pieces and self.refs[ref.thing] == ref

    def has_stayed(self, ref: Ref) -> bool:
        """Whether the permanent has not left the battlefield, which phasing out is not (CR 702.26d)."""
        return self.in_play(ref) or ref in self.phased

    def seen(self, ref: Ref) -> Seen:
        thing = ref.thing
        if self.pretended and self.pretended[0] == ref:
            return self.pretended[1]
        if thing < 0:
            return _SEEN_PLAYERS[ref.seat]
        if thing >= FIRST_ABILITY:
            return self._seen_ability(ref)
        if self.refs[thing] == ref and (place := self.places.get(thing)):
            return Seen(*place, self.characteristics(thing), self.pieces.get(thing) or self.aside.get(thing, _PLAIN))
        return self.last_known(ref) or Seen(
            self.owners[thing], None, self.left_graveyard.get(ref) or self.faces[thing].whole, _PLAIN
        )

    def last_known(self, ref: Ref) -> Seen | None:
        return self.past.get(ref) or self.older_past.get(ref)

    def _seen_ability(self, ref: Ref) -> Seen:
        """An ability is described by its source's words, as in "an ability of an artifact"."""
        if (item := self.item(ref)) is None:
            return self.last_known(ref) or Seen(self.active, None, _PLAYER, _PLAIN)
        traits = self.seen(item.cause.source).traits
        return Seen(item.cause.seat, ABILITIES, traits._replace(words=traits.words | {item.kind}), Status(item=item))

    def remember(self, refs: Iterable[Ref]) -> None:
        self.past.update([(ref, self._with_attachments(ref)) for ref in refs])

    def forget_the_older_past(self) -> None:
        """Drop what left before the last turn, unless a lasting effect or a delayed trigger may still ask for it."""
        kept: dict[Ref, Seen] = {}
        for cause in (each.cause for each in self.lasting) if self.older_past else ():
            groups = ((cause.source,), cause.that, cause.other, cause.affected, *cause.targets, *cause.saved.values())
            refs = (each for group in groups for ref in group for each in cause.trail(ref))
            kept |= {ref: self.older_past[ref] for ref in refs if ref in self.older_past}
        self.older_past, self.past, self.left_graveyard = kept | self.past, {}, {}

    def _with_attachments(self, ref: Ref) -> Seen:
        """An object as it is, with what is attached to it and the words for that, since it will come off."""
        seen = self.seen(ref)
        if self.lasting and (copied := self.temporary_copy(ref)):  # The effect will end with it.
            seen = seen._replace(status=replace(seen.status, copy=copied))
        for card in (
            [card for card, each in self.pieces.items() if each.attached_to == ref] if seen.zone == PLAY else ()
        ):
            is_aura = "Aura" in self.words(card)
            words = {"enchanted" if is_aura else "equipped"}
            words |= {"modified"} if not is_aura or self.seat_of(card) == seen.seat else set()
            status = seen.status.clone()
            status.last_attachments += (self.refs[card],)
            seen = seen._replace(traits=seen.traits._replace(words=seen.traits.words | words), status=status)
        return seen

    def pretending(self, ref: Ref, seen: Seen | None) -> _Pretence:
        """A card stays where it is until it is paid for. Meanwhile, this lets rules see it as the spell."""
        return _Pretence(self, (ref, seen) if seen else self.pretended)


class _Pretence:
    """A `with` block in which the game has another `pretended`. As a class it is quicker than `contextmanager`."""

    def __init__(self, game: State, pretended: tuple[Ref, Seen] | None) -> None:
        self._game, self._pretended, self._before = game, pretended, game.pretended

    def __enter__(self) -> None:
        self._game.pretended = self._pretended

    def __exit__(self, *_: object) -> None:
        self._game.pretended = self._before
