"""The words of a filter that are not among an object's characteristics, each with its test."""

from collections.abc import Callable

from simulator.games.mtg.characteristics import COLOR_WORDS, FACE_DOWN, LAND_TYPES
from simulator.games.mtg.objects import STACK, Ref, Seen
from simulator.games.mtg.state import State
from simulator.zones import PLAY

_HISTORIC = frozenset(("Artifact", "Legendary", "Saga"))
_OUTLAWS = frozenset(("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"))


def _attachments(board: State, host: Ref, word: str) -> list[int]:
    return [card for card, status in board.pieces.items() if status.attached_to == host and word in board.words(card)]


def _is_modified(board: State, ref: Ref, seen: Seen) -> bool:
    own_auras = (card for card in _attachments(board, ref, "Aura") if board.seat_of(card) == seen.seat)
    return "modified" in seen.traits.words or bool(
        seen.status.counters or _attachments(board, ref, "Equipment") or list(own_auras)
    )


def _was_damaged(board: State, ref: Ref, seen: Seen) -> bool:
    board.asks_the_time()
    return any(each.name == "damaged" and each.thing == ref for each in board.history)


def _is_unblocked(board: State, ref: Ref, seen: Seen) -> bool:
    board.asks_the_time()
    return seen.status.attacking is not None and not seen.status.blocked and board.step != "attackers"


def _was_cast_by_controller(board: State, ref: Ref, seen: Seen) -> bool:
    """A permanent is judged by the player under whose control it entered."""
    seat, cast = seen.status.controller if seen.zone == PLAY else seen.seat, seen.status.cast
    return cast.origin is not None and cast.taken_from in (None, seat)


TIMELY_STATES = frozenset(("unblocked", "damaged"))
"""The words whose tests read the step or the history."""
STATES: dict[str, Callable[[State, Ref, Seen], bool]] = {
    "attacking": lambda board, ref, seen: seen.status.attacking is not None,
    "blocking": lambda board, ref, seen: seen.status.blocking is not None,
    "blocked": lambda board, ref, seen: seen.status.blocked,
    "has_adventure": lambda board, ref, seen: ref.is_card and "Adventure" in board.faces[ref.thing].each[-1].words,
    "printed_creature": lambda board, ref, seen: ref.is_card and "Creature" in board.printed(ref.thing).words,
    "unblocked": _is_unblocked,
    "summoning_sick": lambda board, ref, seen: board.in_play(ref) and board.is_sick(ref.thing),
    "newly_controlled": lambda board, ref, seen: seen.status.summoning_sick or seen.status.first_turn == board.turns,
    "tapped": lambda board, ref, seen: seen.status.exerted,
    "untapped": lambda board, ref, seen: seen.zone == PLAY and not seen.status.exerted,
    "face_down": lambda board, ref, seen: seen.status.face == FACE_DOWN,
    "token": lambda board, ref, seen: ref.thing in board.tokens,
    "spell": lambda board, ref, seen: seen.zone == STACK,
    "on_battlefield": lambda board, ref, seen: seen.zone == PLAY,
    "commander": lambda board, ref, seen: ref.thing in board.commanders,
    "attached": lambda board, ref, seen: seen.status.attached_to is not None,
    "equipped": lambda board, ref, seen: "equipped" in seen.traits.words or bool(_attachments(board, ref, "Equipment")),
    "enchanted": lambda board, ref, seen: "enchanted" in seen.traits.words or bool(_attachments(board, ref, "Aura")),
    "modified": _is_modified,
    "damaged": _was_damaged,
    "entered_this_turn": lambda board, ref, seen: seen.zone == PLAY and seen.status.turn == board.turns,
    "was_cast": lambda board, ref, seen: seen.status.cast.origin is not None,
    "cast_by_you": _was_cast_by_controller,
    "named": lambda board, ref, seen: False,  # Only `queries` knows what the ability's source named.
    "colorless": lambda board, ref, seen: seen.traits.words.isdisjoint(COLOR_WORDS),
    "monocolored": lambda board, ref, seen: len(seen.traits.words & COLOR_WORDS) == 1,
    "multicolored": lambda board, ref, seen: len(seen.traits.words & COLOR_WORDS) > 1,
    "basic_type": lambda board, ref, seen: not seen.traits.words.isdisjoint(LAND_TYPES),
    "historic": lambda board, ref, seen: not seen.traits.words.isdisjoint(_HISTORIC),
    "outlaw": lambda board, ref, seen: not seen.traits.words.isdisjoint(_OUTLAWS),
    "activatable": lambda board, ref, seen: bool(seen.traits.abilities["activated"]),
}
