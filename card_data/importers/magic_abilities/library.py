"""Clauses about hidden cards: searching a library, and looking at or revealing its top or a hand."""

import re

from card_data.importers.magic_abilities.amounts import amount
from card_data.importers.magic_abilities.grammar import (
    ANY_NUMBER,
    YOU,
    Data,
    Effects,
    Reading,
    does,
    given,
    known,
    require,
    without,
)
from card_data.importers.magic_abilities.kinds import anywhere, narrowed, possessor
from card_data.importers.magic_abilities.moves import PLACE, place
from card_data.importers.magic_abilities.nouns import (
    LOOKED_AT,
    by,
    doer,
    held_by,
    how_many,
    introduced,
    note_once,
    some,
    with_results,
)
from card_data.importers.magic_abilities.phrases import clause, things

_IN_ANY_ORDER: Data = {"pick": "chosen", "zone": "looked_at", "count": ANY_NUMBER}
_THEM = r"(?:it|that card|the card|them|those cards)"


def _see(reading: Reading, *, one: bool, revealed: bool = True) -> None:
    reading.forget()
    reading.name(LOOKED_AT, "pile", "card", *["revealed"] * revealed, many=not one)
    reading.that = LOOKED_AT if one else None


def _not_set_aside(reading: Reading) -> Data:
    """Cards that were picked out and have not moved yet are not among "the rest"."""
    return given(not_=reading.set_aside)


def _still_looking(reading: Reading) -> None:
    require(reading.known_as.get("pile") == LOOKED_AT)


@clause.rule(r"<who>(look|reveal)(s)? (?:at )?the top (?:card|<n> cards) of <whose> library")
def _look(reading: Reading, who: str | None, verb: str, s: str | None, count: str | None, whose: str) -> Effects:
    actor = doer(reading, who, s)
    owner, size = possessor(reading, whose), amount(reading, count or "one")
    require(owner["pick"] not in ("players", "same_player") and (actor == YOU or verb == "reveal"))
    _see(reading, one=not count, revealed=verb == "reveal")
    parts = given(at=owner != YOU and owner, reveal=verb == "reveal")
    return does("look", **({} if actor != YOU and not count else {"amount": size}), **parts)


@clause.rule(r"look at that many cards from the top of your library")
def _look_at_that_many(reading: Reading) -> Effects:
    return _look(reading, None, "look", None, "that many", "your")


@clause.rule(r"<who>reveal(s)? (?:their|your) hand|look at <whose> hand")
def _look_at_hand(reading: Reading, who: str | None, s: str | None, whose: str | None) -> Effects:
    owner = possessor(reading, whose) if whose else doer(reading, who, s)
    require(owner["pick"] != "players")
    _see(reading, one=True)
    reading.that = None
    return does("look", at=owner, hand=True, **given(reveal=not whose))


@clause.rule(r"<who>reveal(s)? cards from the top of (?:your|their) library until (?:you|they) reveals? (\w+) (.+)")
def _reveal_until(reading: Reading, who: str | None, s: str | None, count: str, kind: str) -> Effects:
    owner, wanted, size = doer(reading, who, s), anywhere(reading, kind), amount(reading, count)
    require(owner["pick"] != "players")
    _see(reading, one=False)
    found = reading.set_aside = reading.name(reading.new_name())
    reading.it = reading.that = found if size == 1 else None
    if size != 1:  # "Those cards" could be the ones that were found, or all.
        reading.them, reading.known_as = None, {"pile": LOOKED_AT}
    look = does("look", amount=size, until=wanted, reveal=True, **given(at=owner != YOU and owner))
    return look + does("select", to={"pick": "affected"}, as_=found["name"])


@clause.rule(
    r"(?:you )?choose (.+?) from it( with .+?)?(?: and exile that card| and that player (discards) it|(?P<no>))"
)
def _choose_from_hand(
    reading: Reading, cards: str, limit: str | None, discards: str | None, only: str | None
) -> Effects:
    require(reading.it == LOOKED_AT)
    chosen = introduced(reading, some(reading, cards + (limit or ""), zone="looked_at"), "card")
    if only is not None:
        note_once(reading, known(reading.it or reading.them), "chosen")
        return does("select", to=chosen)
    return with_results(reading, does("put", to=chosen, into="discard" if discards else "exile"), "exiled")


@things.rule(r"((?:up to )?\w+|any number) of (?:them|those cards)|(one)")
def _some_of_them(reading: Reading, count: str | None, one: str | None) -> Data:
    cards = known(reading.known_as.get("pile"))
    require(reading.them == cards or cards == LOOKED_AT)
    source = {"zone": "looked_at"} if cards == LOOKED_AT else {"among": cards}
    return introduced(
        reading,
        {"pick": "chosen"} | source | how_many(reading, (count or "one").replace("number", "number of")),
        "card",
    )


@clause.rule(
    r"<who>(?:put(s)? )?(?:the rest(?: of the (?:revealed )?cards)?|the other"
    rf"|all other cards revealed this way) {PLACE}(?: in (any|a random) order)?"
)
def _put_the_rest(reading: Reading, who: str | None, s: str | None, words: str, order: str | None) -> Effects:
    _still_looking(reading)
    require(not order or order == "a random" or not (who or s))
    cards = (_IN_ANY_ORDER if order == "any" else LOOKED_AT) | _not_set_aside(reading)
    return does("put", to=cards, **place(reading, words), **given(at_random=order == "a random"))


@clause.rule(r"exile the rest|(shuffle the rest into your library)")
def _rid_of_the_rest(reading: Reading, shuffle: str | None) -> Effects:
    _still_looking(reading)
    return does("put", to=LOOKED_AT | _not_set_aside(reading), into="deck_shuffled" if shuffle else "exile")


@clause.rule(r"put them back in any order")
def _put_back(reading: Reading) -> Effects:
    _still_looking(reading)
    return does("put", to=_IN_ANY_ORDER, into="deck_top")


@clause.rule(rf"(one(?: of them)? {PLACE})")
def _and_one(reading: Reading, text: str, _: str) -> Effects:
    return clause(reading, f"put {text}")


@clause.rule(r"reveal (.+)")
def _reveal(reading: Reading, text: str) -> Effects:
    require(not reading.implied)
    cards = things(reading, text)
    effects = does("reveal", to=cards)
    if cards == LOOKED_AT:
        reading.known_as = {word: each for word, each in reading.known_as.items() if word != "revealed"}
        return with_results(reading, effects, "revealed")
    if "as" not in cards:
        reading.note(cards, "revealed")
        return effects
    reading.set_aside = reading.it or reading.them if cards.get("zone") == "looked_at" else None
    return with_results(reading, effects, "revealed")


def _wanted(reading: Reading, text: str, actor: Data) -> list[Data]:
    """One search for each of "a Forest card and a Plains card"."""
    kinds = re.split(r"(?<=card)(?:,? and |, )(?=an? )", text)
    return [some(reading, kind, **held_by(actor, zone="deck")) for kind in kinds]


@clause.rule(
    rf"<who>search(es)? (?:your|their) library for (.+?)(?:(?:,| and) (reveals?) {_THEM})?"
    rf"(?:,? and|,) (?:(?:puts? {_THEM} {PLACE}|(exile) {_THEM})(?:, then|,? and) (?:that player )?shuffles?"
    rf"|then shuffles? and puts? {_THEM} on top(?: in any order)?)"
)
def _search(
    reading: Reading, who: str | None, es: str | None, text: str, reveal: str, words: str, exile: str
) -> Effects:
    actor = doer(reading, who, es)
    where = {"into": "exile"} if exile else place(reading, words or "on top")
    require(not where.keys() & {"transformed", "depth"})
    wanted = _wanted(reading, text, actor)
    require(all(each["pick"] == "chosen" for each in wanted) and (len(wanted) == 1 or where["into"] != "deck_top"))
    reading.forget()
    where, shown = without(where, "yours"), given(reveal=bool(reveal))
    if len(wanted) == 1:
        return does("search", **by(actor), to=introduced(reading, wanted[0], text), **where, **shown)
    require(actor == YOU)
    return _search_for_several(reading, wanted, where, shown)


def _search_for_several(reading: Reading, wanted: list[Data], where: Data, shown: Data) -> Effects:
    """A different card is found for each kind, and then they all move together."""
    searches: Effects = []
    found: list[Data] = []
    not_found: Data = {}
    for kind in wanted:
        found.append(reading.new_name())
        searches += does("search", to=narrowed(kind, not_found), as_=found[-1]["name"], **shown)
        not_found = {"not": found[-1]} | given(any_of=not_found and [not_found])
    return searches + does("at_once", do=[effect for each in found for effect in does("put", to=each, **where)])


@clause.rule(
    rf"search your library for up to two (.+), reveal {_THEM},"
    rf" (?:and )?put one {PLACE} and the other {PLACE}, then shuffle"
)
def _search_for_two(reading: Reading, kind: str, first: str, second: str) -> Effects:
    """One card alone goes to the first place."""
    cards = some(reading, f"up to two {kind}", zone="deck", of="you")
    reading.forget()
    return [
        *does("search", to=cards, reveal=True),
        *does("put", to=LOOKED_AT | {"pick": "chosen"}, **place(reading, first)),
        *does("put", to=LOOKED_AT, **place(reading, second)),
    ]


@clause.rule(r"exile the top (?:card|<n> cards) of your library to play (this turn|next turn)")
def _exile_to_play(reading: Reading, count: str | None, until: str) -> Effects:
    reading.forget()
    length = given(until=until == "next turn" and "your_next_turn_ends")
    return does("exile_to_play", amount=amount(reading, count or "one"), **length)
