"""What Magic adds to the free table moves."""

from marshmallow import fields, validate

from card_data.abilities.mtg.continuous import Pump
from card_data.abilities.mtg.words import KEYWORDS
from simulator import table_moves
from simulator.game import Move
from simulator.games.mtg import wording
from simulator.games.mtg.board import Board
from simulator.games.mtg.characteristics import Faces, Traits
from simulator.games.mtg.deck_tokens import deck_tokens
from simulator.games.mtg.effects.permanents import copiable
from simulator.games.mtg.faces import can_transform, turn_over
from simulator.games.mtg.mana_abilities import MOST_MANA
from simulator.games.mtg.objects import Floating, Lasting
from simulator.games.mtg.zone_changes import token_facts
from simulator.mana.costs import MANA
from simulator.phrases import IllegalMoveError, refusal
from simulator.table_moves import among, card_field, on_table, token_count, whole
from simulator.zones import DECK, PLAY

MOVES = table_moves.TableMoves(table_moves.SHARED)
_MOST_EFFECTS = 300


def put(board: Board, card: int, zone: str, seat: int, move: Move) -> None:
    """`at` is the permanent to attach it to. One that is given to the other player stays as it is."""
    host, status = move.get("at"), board.pieces.get(card)
    if host is not None and (zone != PLAY or host == card or host not in board.pieces):
        raise IllegalMoveError(refusal("needs_host"))
    if status and zone == PLAY:
        board.edit(card).controller = seat if host is None else status.controller
        board.hand_over(card, board.pieces[card].controller)
    elif zone == PLAY:
        board.put(card, PLAY, seat)
        _give_loyalty(board, card)
    else:
        board.remember([board.refs[card]])
        board.put(card, zone, bottom=zone == DECK and move.get("bottom", False))
        for held in filter(board.is_there, status.holding if status else ()):
            board.put(held.thing, PLAY)
            _give_loyalty(board, held.thing)
    if host is not None:
        board.edit(card).attached_to = board.refs[host]


def _give_loyalty(board: Board, card: int) -> None:
    if loyalty := board.printed(card).loyalty:
        board.edit(card).counters = {"loyalty": loyalty}


@MOVES.add("transform", card=card_field())
def _transform(board: Board, seat: int, move: Move) -> None:
    if move["card"] not in board.pieces or not can_transform(board, move["card"]):
        raise IllegalMoveError(refusal("one_face"))
    turn_over(board, move["card"])


@MOVES.add("mana", mana=fields.String(required=True, validate=validate.OneOf(list(MANA))))
def _add_mana(board: Board, seat: int, move: Move) -> None:
    if len(board.pools[seat]) >= MOST_MANA:
        raise IllegalMoveError(refusal("too_many", most=MOST_MANA))
    board.pools[seat] += (Floating(move["mana"], snow=True),)  # Only the player knows its source.
    board.tell(seat, "added_by_hand", mana=wording.symbols(move["mana"]))


@MOVES.add("copy", card=card_field())
def _copy(board: Board, seat: int, move: Move) -> None:
    card = on_table(board, move["card"])
    table_moves.room_for_token(board)
    faces = Faces.of(copiable(board, board.refs[card]))
    _give_loyalty(board, board.add_card(token_facts(faces), move["player"], PLAY, token=True, faces=faces))
    board.tell(move["player"], "made_token", card=faces.whole.name)


@MOVES.add("create", token=fields.String(required=True), count=token_count())
def _create(board: Board, seat: int, move: Move) -> None:
    tokens = deck_tokens(board, seat)
    token = tokens[among(move["token"], list(tokens), "token")]
    table_moves.room_for_token(board, move["count"])
    power, toughness = (size if isinstance(size, int) else 0 for size in (token.power, token.toughness))
    traits = Traits(token.name, frozenset((*token.types, "permanent")), power=power, toughness=toughness)
    faces = Faces.of(traits.having(token.abilities))
    for _ in range(move["count"]):
        board.add_card(token_facts(faces), move["player"], PLAY, token=True, faces=faces)
    board.tell(move["player"], "created", card=token.name, count=move["count"])


@MOVES.add(
    "boost",
    card=card_field(),
    stats=fields.Dict(
        fields.String(validate=validate.OneOf(["power", "toughness"])), whole(-1000, 1000), load_default=dict
    ),
    keywords=fields.List(
        fields.String(validate=validate.OneOf(KEYWORDS)), validate=validate.Length(max=20), load_default=list
    ),
)
def _boost(board: Board, seat: int, move: Move) -> None:
    card = on_table(board, move["card"])
    if len(board.lasting) >= _MOST_EFFECTS:
        raise IllegalMoveError(refusal("too_many", most=_MOST_EFFECTS))
    pump = Pump(keywords=tuple(move["keywords"]), **move["stats"])
    board.start_effect(Lasting(pump, board.cause(card), board.tick(), refs=(board.refs[card],)))
    board.tell(seat, "pumped", cards=[board.name(card)], changes=wording.changes(pump))
