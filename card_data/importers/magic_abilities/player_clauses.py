"""Clauses about players: cards drawn and discarded, life, energy, turns, designations and choices."""

import re

from card_data.importers.magic_abilities.amounts import LETTERS, amount
from card_data.importers.magic_abilities.grammar import (
    ANY_NUMBER,
    OPPONENT,
    PLAYERS,
    THIS,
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
from card_data.importers.magic_abilities.kinds import possessor
from card_data.importers.magic_abilities.nouns import by, doer, held_by, some, with_results
from card_data.importers.magic_abilities.phrases import clause, counted, granted, players

_DESIGNATIONS = {"the monarch": "The Monarch", "the initiative": "The Initiative"}

clause.fixed(
    {
        r"it becomes day": does("daytime", becomes="day"),
        r"it becomes night": does("daytime", becomes="night"),
        r"end the turn": does("end_turn"),
        r"you may play an additional land this turn": does("extra_land"),
        (
            r"(?:after this (?:combat )?phase, )there is an additional combat phase"
            r"|there is an additional combat phase after this phase"
        ): does("extra_combat"),
        r"after this main phase, there is an additional combat phase followed by an additional main phase": does(
            "extra_combat", main=True
        ),
    }
)


def _that_many(reading: Reading, effects: Effects, player: Data) -> Effects:
    reading.that_much = None if player == PLAYERS else {"number": "saved", "word": effects[-1]["as"]}
    return effects


@clause.rule(r"<who>(?:each )?(draw|mill)(s)? (?:<n> (?:additional |more )?cards?|(another) card)")
def _draw(reading: Reading, who: str | None, verb: str, s: str | None, count: str, another: str | None) -> Effects:
    effects = does(verb, **by(doer(reading, who, s)), amount=1 if another else amount(reading, count))
    reading.it = reading.it if reading.it == THIS else None
    if verb == "draw":
        reading.that = reading.them = None
        return effects
    effects = with_results(reading, effects, "milled", "pile")
    reading.that, reading.them = None, reading.known_as["milled"]
    return effects


@clause.rule(r"<who>(scry|scries|surveil|surveils) <n>")
def _scry(reading: Reading, who: str | None, verb: str, count: str) -> Effects:
    actor = doer(reading, who, "s" if verb.endswith("s") else None)
    return does("scry" if verb[1] == "c" else "surveil", **by(actor), amount=amount(reading, count))


@clause.rule(r"<who>(?:each )?(gain|lose)(s)? <n> life")
def _life(reading: Reading, who: str | None, verb: str, s: str | None, count: str) -> Effects:
    actor, size = doer(reading, who, s), amount(reading, count)
    if verb == "lose" and actor != PLAYERS:
        lost = reading.note({"number": "saved", "word": reading.new_name()["name"]}, "life lost")
        return does("lose_life", **by(actor), amount=size, as_=lost["word"])
    return does(f"{verb}_life", **by(actor), amount=size)


@counted.rule(r"the (?:amount of )?life lost this way")
def _life_lost(reading: Reading) -> Data:
    return known(reading.known_as.get("life lost"))


@clause.rule(r"<who>lose(s)? half (your|their) life, rounded (up|down)")
def _lose_half(reading: Reading, who: str | None, s: str | None, whose: str, way: str) -> Effects:
    actor = doer(reading, who, s)
    return does("lose_life", **by(actor), amount=counted(reading, f"half {whose} life, rounded {way}"))


@clause.rule(r"<whose> life total becomes (.+)")
def _set_life(reading: Reading, whose: str, size: str) -> Effects:
    actor = possessor(reading, whose)
    return does("set_life", **by(actor), amount=counted(reading, size) if " " in size else amount(reading, size))


@clause.rule(r"<who>discard(s)? (.+?)( at random)?")
def _discard(reading: Reading, who: str | None, s: str | None, text: str, at_random: str | None) -> Effects:
    actor = doer(reading, who, s)
    hand = held_by(actor, zone="hand")
    is_whole = re.fullmatch(r"(?:all the cards in )?(?:your|their) hand", text)
    cards = {"pick": "all"} | hand if is_whole else some(reading, text, **hand)
    effects = []
    if at_random and "up_to" in cards:  # The player chooses how many, and chance which.
        require(actor == YOU and cards.get("count") == ANY_NUMBER)
        number = reading.new_name()["name"]
        effects = does("number", most={"cards": hand}, as_=number)
        cards = without(cards, "up_to") | {"count": {"number": "saved", "word": number}}
    effects += does("put", **by(actor), to=cards, into="discard", **given(at_random=bool(at_random)))
    effects = with_results(reading, effects, "discarded")
    reading.that = reading.known_as["discarded"]
    reading.it = reading.it if reading.it == THIS else None
    return _that_many(reading, effects, actor)


@clause.rule(r"<who>get(s)? (?:((?:\{e\})+)|<n> (\{e\}|poison counters?|experience counters?))")
def _get_counters(reading: Reading, who: str | None, s: str | None, symbols: str, count: str, kind: str) -> Effects:
    player, size = doer(reading, who, s), symbols.count("e") if symbols else amount(reading, count)
    return does("counters", to=player, kind="energy" if symbols or kind == "{e}" else kind.split()[0], amount=size)


@clause.rule(r"<who>take(s)? (an|two) extra turns? after this one")
def _extra_turn(reading: Reading, who: str | None, s: str | None, count: str) -> Effects:
    return does("extra_turn", **by(doer(reading, who, s))) * (2 if count == "two" else 1)


@clause.rule(r"<who>skip(s)? (?:your|their) next turn")
def _skip_turn(reading: Reading, who: str | None, s: str | None) -> Effects:
    return does("skip_turn", **by(doer(reading, who, s)))


@clause.rule(r"<who>(win|lose)(s)? the game")
def _end_game(reading: Reading, who: str | None, verb: str, s: str | None) -> Effects:
    actor = doer(reading, who, s)
    require(actor != PLAYERS)
    return does(verb, **by(actor))


@clause.rule(r"<who>shuffle(s)?(?: (?:your|their) library)?")
def _shuffle(reading: Reading, who: str | None, s: str | None) -> Effects:
    return does("shuffle", **by(doer(reading, who, s)))


@clause.rule(r"<who>(?:become|take)(s)? (the monarch|the initiative)")
def _designation(reading: Reading, who: str | None, s: str | None, title: str) -> Effects:
    return does("emblem", **by(doer(reading, who, s)), name=_DESIGNATIONS[title])


@clause.rule(r"<who>get(s)? an emblem with («\d+»(?: and «\d+»)?)")
def _emblem(reading: Reading, who: str | None, s: str | None, quotes: str) -> Effects:
    abilities = [
        each
        for n in re.findall(r"\d+", quotes)
        for each in granted(reading, reading.quotes[int(n)].replace("this emblem", "~"))
    ]
    require(all(each["when"] not in ("activated", "mana") for each in abilities))
    return does("emblem", **by(doer(reading, who, s)), abilities=abilities)


@clause.rule(r"choose (?:an opponent|target (player|opponent))")
def _choose_player(reading: Reading, target: str | None) -> Effects:
    players(reading, f"target {target}" if target else "an opponent")
    return []


@clause.rule(
    r"choose a (color|creature type|basic land type|card type|card name|nonland card name)(?: other than (\w+))?"
)
def _name(reading: Reading, sort: str, other: str | None) -> Effects:
    exception = {"except": known(LETTERS.get(other))} if other else {}
    like = given(like=sort.startswith("nonland") and {"not_types": ["Land"]})
    return does("name", a=re.sub("nonland |land ", "", sort).replace(" ", "_"), **exception, **like)


@clause.rule(r"you and (target opponent|target player|that player|defending player) each (\w+) (.+)")
def _you_and_another(reading: Reading, other: str, verb: str, rest: str) -> Effects:
    require("target" not in rest)
    yours, theirs = clause(reading, f"you {verb} {rest}"), clause(reading, f"{other} {verb}s {rest}")
    is_opponent = reading.player == OPPONENT or (other == "target opponent" and len(reading.targets) == 1)
    if verb == "draw" and is_opponent and len(yours) == 1 and isinstance(yours[0].get("amount"), int):
        return [yours[0] | {"who": PLAYERS}]  # The active player draws first (CR 121.2c).
    return yours + theirs
