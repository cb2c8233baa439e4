"""The designations that the game keeps up by itself: those that players earn, day and night, and being prepared."""

from collections.abc import Iterable

from card_data.abilities.mtg.continuous import MayPlay
from card_data.abilities.mtg.definitions import definitions
from card_data.abilities.mtg.designations import Earn
from card_data.abilities.mtg.effects import Emblem
from card_data.abilities.mtg.selectors import THIS
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import Faces, Traits
from simulator.games.mtg.events import Event
from simulator.games.mtg.faces import can_transform, turn_over
from simulator.games.mtg.objects import COMMAND, EXILE, PLAYERS, Cause, Lasting, Ref
from simulator.games.mtg.queries import holds
from simulator.games.mtg.zone_changes import token_facts, warn_if_manual

BOUND_TO_DAYTIME = frozenset(("daybound", "nightbound"))
_MAY_CAST_THE_COPY = MayPlay(to=THIS, until="it_leaves")


def keep_up(board: Board) -> None:
    if board.has_rules(Earn):
        for effect, lasting in board.rules(Earn):
            earn(board, lasting.cause.seat, effect.word)
    if board.prepared:
        _keep_prepared_spells(board)
    if board.follows_daytime:
        _follow_daytime(board)


def earn_by_spell(board: Board, spell: Cause) -> None:
    """An instant or a sorcery with ascend gives the city's blessing only as it resolves (CR 702.131a)."""
    for ability, effect in board.characteristics(spell.card).abilities.statics:
        if isinstance(effect, Earn) and holds(board, ability.if_, spell):
            earn(board, spell.seat, effect.word)


def earn(board: Board, seat: int, word: str) -> None:
    if not board.marks.get((seat, word)):
        board.set_mark(PLAYERS[seat], word, 1)
        board.tell(seat, "designated", card=word)
        if word in definitions("emblems"):
            add_emblem(board, seat, Traits(word, frozenset(["Emblem"])).having(Emblem(name=word).defined.abilities))


def add_emblem(board: Board, seat: int, traits: Traits) -> int:
    """An emblem, or a dungeon, is kept as a token in the command zone."""
    faces = Faces.of(traits)
    card = board.add_card(token_facts(faces), seat, COMMAND, token=True, faces=faces)
    board.edit(card).stamp = board.tick()
    return card


def daytime(board: Board) -> str | None:
    return next((word for word in ("day", "night") if board.marks.get((0, word))), None)


def set_daytime(board: Board, now: str) -> None:
    if (before := daytime(board)) == now:
        return
    for player in PLAYERS:
        for word in ("day", "night"):
            board.set_mark(player, word, int(word == now))
    board.tell(None, f"became_{now}")
    _follow_daytime(board)
    if before:
        board.announce([Event("daytime_changes", board.active, kind=now)])


def pass_daytime(board: Board) -> None:
    """The spells that the last turn's player cast in it decide between day and night (CR 502.2)."""
    if now := daytime(board):
        spells = sum(each.name == "cast" and each.seat == board.last_active for each in board.last_history)
        set_daytime(board, "night" if not spells else "day" if spells > 1 else now)


def _follow_daytime(board: Board) -> None:
    """Daybound and nightbound permanents start the day, and show the face that goes with it (CR 702.145)."""
    bound = [card for card in board.battlefield() if BOUND_TO_DAYTIME & board.words(card)]
    if (now := daytime(board)) is None:
        if bound:
            set_daytime(board, "day" if any("daybound" in board.words(card) for card in bound) else "night")
        return
    wrong = [card for card in bound if f"{now}bound" not in board.words(card) and can_transform(board, card)]
    wrong = [card for card in wrong if board.pieces[card].face == (now == "day")]
    for card in wrong:
        turn_over(board, card)
        warn_if_manual(board, card)
    if wrong:
        board.announce([Event("transformed", board.seat_of(card), board.refs[card]) for card in wrong])


def prepare(board: Board, card: int) -> bool:
    """A copy of its prepare spell waits in exile for as long as the permanent is prepared (CR 722.3c)."""
    spell = board.characteristics(card).prepare_spell
    if spell is None or board.pieces[card].marks.get("prepared"):
        return False
    faces = Faces.of(spell)
    copy = board.add_card(token_facts(faces), board.seat_of(card), EXILE, token=True, faces=faces)
    board.set_mark(board.refs[card], "prepared", 1)
    board.prepared[board.refs[copy]] = board.refs[card]
    return True


def _keep_prepared_spells(board: Board) -> None:
    for copy, permanent in list(board.prepared.items()):
        if permanent in board.phased:
            _let_cast(board, copy, ())
        elif board.is_there(copy) and board.in_play(permanent) and board.pieces[permanent.thing].marks.get("prepared"):
            _let_cast(board, copy, [board.seat_of(permanent.thing)])
        else:
            del board.prepared[copy]
            if permanent not in board.prepared.values():
                board.set_mark(permanent, "prepared", 0)
            if board.is_there(copy):
                board.put(copy.thing, EXILE)


def _let_cast(board: Board, copy: Ref, seats: Iterable[int]) -> None:
    permissions = [each for each in board.lasting if each.effect is _MAY_CAST_THE_COPY and each.refs == (copy,)]
    if [each.cause.seat for each in permissions] != list(seats):
        board.end_effects(permissions)
        for seat in seats:
            board.start_effect(Lasting(_MAY_CAST_THE_COPY, Cause(seat, copy), board.tick(), refs=(copy,)))
