"""A plain measure of a position, in units of about one damage to the opponent."""

from collections.abc import Iterable
from functools import lru_cache
from math import sqrt

from card_data.abilities.mtg import effects
from card_data.abilities.mtg.abilities import Activated, Mode
from card_data.abilities.mtg.continuous import Pump
from card_data.abilities.mtg.flow import Watch
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import Abilities, Traits
from simulator.games.mtg.mana_abilities import spends_card
from simulator.games.mtg.objects import COMMAND, EXILE, LETHAL_POISON
from simulator.games.mtg.permissions import permitted
from simulator.games.mtg.queries import select
from simulator.zones import DECK, DISCARD, HAND, PLAY

WIN = 100_000.0
_UNSEEN_CARD = 1.5
_SOURCES = (4.0, 4.0, 3.5, 3.0, 2.0, 1.5, 1.0)
"""What the first source of mana is worth, the second, and so on. The last holds for all the rest."""
_LANDS_IN_HAND = (2.6, 2.6, 2.2, 1.5, 0.7, 0.3, 0.1)
"""What a land in the hand is worth, by how many lands come before it."""
_EVASION = frozenset(("flying", "menace", "trample", "unblockable", "shadow", "fear"))
_ANSWERS = (effects.Counter, effects.Destroy, effects.Fight)


def life_left(game: Board, seat: int) -> float:
    """How far a player is from losing, by damage or by poison, whichever is nearer."""
    life, poison = game.scores[seat, "life"], game.scores[seat, "poison"]
    return min(life, 2 * (LETHAL_POISON - poison)) + (life - poison) / 10 if poison else life


def blow(traits: Traits) -> int:
    """What a creature takes from `life_left` if it is not blocked."""
    return max(0, traits.power) * (1 + ("double strike" in traits.words)) * (1 + ("infect" in traits.words))


def is_land(game: Board, card: int) -> bool:
    faces = game.faces[card]
    return "Land" in faces.whole.words or (faces.layout == "modal_dfc" and "Land" in faces.each[-1].words)


@lru_cache(4096)
def _colors_made(abilities: tuple[Activated, ...]) -> frozenset[str]:
    return frozenset("".join(mana for each in abilities for adds in each.find(effects.AddMana) for mana in adds.makes))


@lru_cache(4096)
def _is_answer(abilities: Abilities) -> bool:
    """Whether a spell needs something of the opponent's to work on."""
    parts = [part for each in abilities["spell"] for part in each.parts]
    if any(isinstance(part, _ANSWERS) for part in parts) and not any(each.modes for each in abilities["spell"]):
        return True
    modes = [mode for each in abilities["spell"] for mode in each.modes or (each,)]
    return bool(modes) and all(map(_only_hinders, modes))


def _only_hinders(mode: Mode) -> bool:
    """Whether it looks at a player's hand, or harms a permanent, and brings no card of the caster's."""
    if any(isinstance(part, effects.Draw | effects.Token | effects.Search) for part in mode.parts):
        return False
    if any(each.hand for each in mode.find(effects.Look)):
        return True
    aims_at_permanents = all(each.sources == (PLAY,) and not each.player and each.of != "you" for each in mode.targets)
    harms = (*mode.find(effects.Damage), *mode.find(effects.Destroy), *mode.find(effects.Put))
    is_one_way = all(each.to.pick == "target" for each in harms)
    return bool(mode.targets and harms) and aims_at_permanents and is_one_way


@lru_cache(4096)
def _talent(abilities: Abilities) -> float:
    """A guess at what a permanent's abilities will yield. Those that worked as it entered are spent."""
    triggers = [each for each in abilities.triggers if each.when != "enters" or each.subject]
    return min(3.0, len(triggers) + 0.7 * len(abilities.statics) + 0.5 * len(abilities.usable))


class Measure:
    """Values positions for one seat. Its weights are fixed by the position in which the search begins."""

    def __init__(self, game: Board, seat: int) -> None:
        self.seat, self.is_alone = seat, game.is_goldfish(1 - seat)
        power = sum(blow(game.characteristics(card)) for card in game.permanents(seat, "Creature"))
        self.attacks = min(3.0, max(1.0, life_left(game, 1 - seat) / (power + 3))) if self.is_alone else 1.5
        """How many more attacks a creature is expected to make."""

    def of(self, game: Board, unseen: frozenset[int]) -> float:
        """`unseen` are the cards that were dealt anew. Each counts as an average card, whatever it is."""
        if game.result:
            return -WIN / 2 if game.result.winner is None else WIN if game.result.winner == self.seat else -WIN
        game, seat = _without_passing_effects(game), self.seat
        own = self._board(game, seat) + self._cards(game, unseen) + self._safety(game, seat)
        if self.is_alone:
            return own - life_left(game, 1 - seat) - self._board(game, 1 - seat) / 10
        theirs = self._board(game, 1 - seat) + self._safety(game, 1 - seat) + 2 * len(game.piles[1 - seat, HAND])
        return own + len(game.piles[seat, HAND]) - theirs - self._danger(game)

    def _safety(self, game: Board, seat: int) -> float:
        life, library = max(0.0, life_left(game, seat)), len(game.piles[seat, DECK])
        if self.is_alone:
            return life / 20 - max(0.0, 4 - life) - 3 * max(0, 4 - library)
        return 0.2 * life + 3.5 * sqrt(life) + 1.5 * sqrt(library) - 3 * max(0, 3 - library)

    def _danger(self, game: Board) -> float:
        """The cost of leaving too few blockers for the opponent's next attack."""
        theirs = map(game.characteristics, game.permanents(1 - self.seat, "Creature"))
        blows = sorted(blow(each) for each in theirs if "defender" not in each.words)
        guards = sum(not game.pieces[card].exerted for card in game.permanents(self.seat, "Creature"))
        damage = sum(blows[: max(0, len(blows) - guards)])
        return 40 if damage >= life_left(game, self.seat) else damage / 5

    def permanent(self, traits: Traits) -> float:
        """What a permanent is worth, apart from its mana."""
        words = traits.words
        if "Creature" not in words:
            if "Land" in words:
                return _talent(traits.abilities) / 10
            return 0.3 + (0.2 if traits.manual else 0.8) * traits.value + _talent(traits.abilities)
        offence = 0 if "defender" in words or "cannot_attack" in words else blow(traits) * self.attacks
        if self.is_alone:
            return 0.5 + offence + _talent(traits.abilities)
        offence *= 1 if words.isdisjoint(_EVASION) else 1.3
        return 1.5 + offence + 0.5 * traits.toughness + _talent(traits.abilities)

    def _board(self, game: Board, seat: int) -> float:
        total, sources, leaving = 0.0, 0, _leaving(game)
        for card in game.pile(seat, PLAY):
            traits = game.characteristics(card)
            total += self.permanent(traits) * (0.2 if card in leaving else 1)
            if counters := game.pieces[card].counters:
                total += 0.5 * counters.get("loyalty", 0) + 0.1 * min(10, sum(counters.values()))
            mana = traits.mana_abilities
            if "Land" in traits.words or not all(map(spends_card, mana)):
                total += _SOURCES[min(sources, len(_SOURCES) - 1)] - (0 if mana else 0.6) + ("Land" in traits.words)
                sources += 1
            elif mana:
                total += 0.5
        emblems = sum(card in game.tokens for card in game.piles[seat, COMMAND])
        return total + 6 * emblems + 0.2 * game.scores[seat, "energy"] + 6 * game.coming_turns[1:].count(seat)

    def colors(self, game: Board, cards: Iterable[int]) -> frozenset[str]:
        return frozenset().union(*(_colors_made(game.characteristics(card).mana_abilities) for card in cards))

    def promise(self, traits: Traits) -> float:
        """A guess at what casting a card gains, before it has been tried."""
        if "permanent" in traits.words:
            return self.permanent(traits) + 2 * bool(traits.abilities.mana)
        return 0 if traits.manual or (self.is_alone and _is_answer(traits.abilities)) else 1.5 + traits.value

    def hand(self, game: Board, cards: Iterable[int]) -> float:
        """Lands count while more are needed, and spells by how soon the lands can cast them."""
        in_play, cards = game.pile(self.seat, PLAY), list(cards)
        lands = [card for card in cards if is_land(game, card)]
        had = sum("Land" in each.words or bool(each.abilities.mana) for each in map(game.characteristics, in_play))
        total = sum(_LANDS_IN_HAND[min(had + n, len(_LANDS_IN_HAND) - 1)] for n in range(len(lands)))
        total -= 0.25 * sum(bool(game.faces[card].whole.abilities["entering"]) for card in lands)  # It may come tapped.
        now = self.colors(game, in_play)
        soon = now | self.colors(game, lands)
        for card in cards:
            traits = game.faces[card].each[0]
            if "Land" not in traits.words:
                wait = max(0, traits.value - had - len(lands))
                for kinds in {pip.kinds for pip in traits.mana_cost.pips} if traits.mana_cost else ():
                    wait += now.isdisjoint(kinds) + soon.isdisjoint(kinds)
                total += 0.3 + min(1.6, 0.25 * self.promise(traits)) / (1 + 0.6 * wait)
        return total + 0.15 * len(now) + 0.05 * len(soon)

    def _cards(self, game: Board, unseen: frozenset[int]) -> float:
        """The hand, the cards that can be played from elsewhere, and those known to be on top of the library."""
        seat = self.seat
        hand = [card for card in game.piles[seat, HAND] if card not in unseen]
        total = (held := self.hand(game, hand)) + _UNSEEN_CARD * (len(game.piles[seat, HAND]) - len(hand))
        for card in game.top(seat, 2) if game.known else ():
            if (seat, card) in game.known and card not in unseen:
                total += 0.7 * (self.hand(game, [*hand, card]) - held - 1.1)
        for card in game.piles[seat, DISCARD]:
            total += 0.6 if DISCARD in game.faces[card].usable_from and card not in unseen else 0.03
        for card in game.piles[seat, EXILE]:
            if waits := game.status(card).counters.get("time"):
                total += 1.5 + self.promise(game.faces[card].each[0]) / (1 + waits)
        return total + 1.2 * sum(game.zone_of(card) == EXILE for card in permitted(game, seat))


def _leaving(game: Board) -> set[int]:
    """The permanents that a delayed trigger is going to take away, as after dash."""
    delayed = (each for each in game.lasting if isinstance(each.effect, Watch))
    parts = ((part, each.cause) for each in delayed for part in each.effect.parts)
    taking = ((part.to, cause) for part, cause in parts if isinstance(part, effects.Sacrifice | effects.Put))
    return {ref.thing for to, cause in taking if to.pick not in ("chosen", "all") for ref in select(game, to, cause)}


def _without_passing_effects(game: Board) -> Board:
    passing = [
        each
        for each in game.lasting
        if isinstance(each.effect, Pump) and each.effect.until in ("turn_ends", "combat_ends")
    ]
    if passing:
        game = game.copy()
        game.end_effects(passing)
    return game
