"""Conditions: what follows "if", "unless" or "as long as"."""

import re

from card_data.abilities.mtg.definitions import definitions
from card_data.importers.magic_abilities.amounts import LETTERS, amount, how_often, referred, this_turn
from card_data.importers.magic_abilities.grammar import (
    ORDINALS,
    PLAYERS,
    THIS,
    YOU,
    Data,
    Reading,
    at_some_joint,
    given,
    known,
    matched,
    require,
    without,
)
from card_data.importers.magic_abilities.kinds import holder, kind_of, narrowed, owner_of_origin, qualifier
from card_data.importers.magic_abilities.nouns import is_found
from card_data.importers.magic_abilities.phrases import conditions, counted, players, things

Tests = list[Data]

HOW_MANY = (
    r"(no|an?|any|(?=another)|\w+ or (?:more|fewer|less)|(?:at least|exactly|fewer than"
    r"|more than|no more than) \w+)(?: |(?=another))"
)
_SIZE = r"(\w+ or (?:more|greater|less|fewer)|(?:exactly |at least )?\d+|(?:greater|less) than .+)"
_IT = r"(it|~|he|she|(?:that|enchanted|equipped|the \w+ed) \w+)"
YOUR_TURN: Tests = [{"number": "your_turn", "at_least": 1}]


def _is(number: str, **parts: object) -> Tests:
    return [{"number": number, **parts} | ({} if parts.keys() - {"word"} else {"at_least": 1})]


def negated(tests: Tests) -> Tests:
    if len(tests) == 1 and tests[0].get("at_least") == 1 and "at_most" not in tests[0]:
        return [without(tests[0], "at_least") | {"at_most": 0}]
    return [{"not": tests}]


def either(*options: Tests) -> Tests:
    return [{"any": [each[0] if len(each) == 1 else {"if": each, "at_least": 1} for each in options]}]


def in_steps(*steps: str) -> Tests:
    return either(*(_is("step", word=each) for each in steps)) if len(steps) > 1 else _is("step", word=steps[0])


def bounds(reading: Reading, words: str) -> Data:
    if words in ("no", "a", "an", "any", ""):
        return {"at_most": 0} if words == "no" else {"at_least": 1}
    if found := re.fullmatch(r"(\w+) or (\w+)", words):
        return {"at_most" if found[2] in ("fewer", "less") else "at_least": amount(reading, found[1])}
    way, size = matched(r"(?:(at least|exactly|no more than|(?:greater|less) than or equal to|\w+ than) )?(.+)", words)
    limit = counted(reading, size) if " " in size else amount(reading, size)
    if way in (None, "exactly"):
        return {"at_least": limit, "at_most": limit}
    is_least = way.startswith(("at least", "greater", "more"))
    if way.endswith("than") and not way.startswith("no"):
        step = 1 if is_least else -1
        limit = limit + step if isinstance(limit, int) else narrowed(limit, {"plus": step})
    return {"at_least" if is_least else "at_most": limit}


conditions.fixed(
    {
        r"it's your turn": YOUR_TURN,
        r"it's not your turn|it isn't your turn|it's an opponent's turn": _is("your_turn", at_most=0),
        r"it's your first, second, or third turn of the game": YOUR_TURN + _is("own_turns", at_most=3),
        r"you have two or more opponents": _is("opponents", at_least=2),
        r"you had a land enter under your control this turn": _is("lands_entered"),
        r"a permanent (?:you controlled left the battlefield|left the battlefield under your control) this turn": _is(
            "permanents_left"
        ),
        r"a creature died this turn": _is("creatures_died"),
        r"an opponent lost life this turn": _is("opposing_life_lost"),
        r"you(?:'ve)? attacked(?: with a creature)? this turn": [this_turn("attacks", whose="you") | {"at_least": 1}],
        r"you didn't attack with a creature this turn": [this_turn("attacks", whose="you") | {"at_most": 0}],
        r"no spells were cast last turn": [this_turn("cast") | {"span": "last_turn", "at_most": 0}],
        r"a player cast two or more spells last turn": either(
            *([this_turn("cast", whose=who) | {"span": "last_turn", "at_least": 2}] for who in ("you", "opponent"))
        ),
        r"you control your commander": [
            {"cards": {"types": ["commander"], "of": "you", "owned_by": YOU}, "at_least": 1}
        ],
        r"(?:~|it) was bargained|it's bargained": _is("paid", word="bargain"),
        r"the gift was promised": _is("paid", word="gift"),
        r"the gift wasn't promised": _is("paid", word="gift", at_most=0),
        r"(?:~|it) escaped": _is("paid", word="escape"),
        r"evidence was collected|an? \w+ was beheld|you beheld an? \w+": _is("paid", word="additional"),
        r"you're the monarch": [{"cards": {"zone": "command", "card_name": "The Monarch", "of": "you"}, "at_least": 1}],
        r"you have the initiative": [
            {"cards": {"zone": "command", "card_name": "The Initiative", "of": "you"}, "at_least": 1}
        ],
        r"you have the city's blessing": [{"cards": YOU, "mark": "City's Blessing", "at_least": 1}],
        r"you(?:'ve| have) completed a dungeon": [{"cards": YOU, "mark": "completed dungeons", "at_least": 1}],
        r"you have max speed": [{"cards": YOU, "mark": "Speed", "at_least": 4}],
        r"it's day": [{"cards": YOU, "mark": "day", "at_least": 1}],
        r"it's night": [{"cards": YOU, "mark": "night", "at_least": 1}],
        r"you descended this turn": [
            this_turn(
                "moves", subject={"types": ["permanent"], "not_types": ["token"], "owned_by": YOU}, to=["discard"]
            )
            | {"at_least": 1}
        ],
        r"you(?:'ve)? created a token this turn": [this_turn("creates", whose="you") | {"at_least": 1}],
        r"you cast ~ during your main phase": [
            {"cards": THIS | {"types": ["cast_by_you"]}, "at_least": 1},
            *YOUR_TURN,
            *in_steps("main", "second_main"),
        ],
    }
)


def _subject(reading: Reading, text: str) -> Data:
    cards = things(reading, text)
    require(not is_found(cards) and cards != reading.out_of_sight)
    return cards


def _fits(cards: Data, kind: Data, *, negate: object = False) -> Tests:
    return [{"cards": narrowed(cards, kind), **({"at_most": 0} if negate else {"at_least": 1})}]


@conditions.rule(r"(~|it|he|she) was(n't)? kicked")
def _kicked(reading: Reading, subject: str, not_: str | None) -> Tests:
    require(subject != "it" or reading.it in (None, THIS))
    reading.name(THIS)
    return negated(_is("kicked")) if not_ else _is("kicked")


@conditions.rule(r"(~'s|its|his|her) ([a-z-]+) cost was paid")
def _cost_was_paid(reading: Reading, whose: str, label: str) -> Tests:
    require(whose != "its" or reading.it in (None, THIS))
    return _is("paid", word=label)


@conditions.rule(
    rf"(?:you (didn't )?cast {_IT}|{_IT} was(n't)? cast)(?: from (your hand|a graveyard"
    r"|your graveyard|exile|anywhere other than your hand))?"
)
def _was_cast(reading: Reading, did_not: str, first: str, second: str, was_not: str, place: str | None) -> Tests:
    zones = {"hand": ["hand"], "graveyard": ["discard"], "exile": ["exile"]}.get((place or " ").split(" ")[-1])
    if place and place.startswith("anywhere"):
        zones = ["discard", "deck", "exile", "command", "sideboard"]
    word = "cast_by_you" if first else "was_cast"
    kind = {"cast_from": zones} | owner_of_origin(f"from {place}") if zones else {"types": [word]}
    return _fits(_subject(reading, first or second), kind, negate=did_not or was_not)


@conditions.rule(
    r"(?:(\{[wubrgc]\})(\1?)|at least (\w+) (?:(\w+) )?mana|(no) mana) was(n't)? spent to cast (~|it|that spell)"
)
def _mana_spent(
    reading: Reading, symbol: str, twice: str, count: str, color: str, no: str, not_: str, spell: str
) -> Tests:
    word = symbol[1].upper() if symbol else color and known((LETTERS | {"colorless": "C"}).get(color))
    size = {"at_most": 0} if no else {"at_least": 1 + bool(twice) if symbol else amount(reading, count)}
    tests = [{"cards": _subject(reading, spell), "stat": "mana_spent"} | given(word=word) | size]
    return negated(tests) if not_ else tests


@conditions.rule(r"this is the <nth> time this ability has resolved this turn|it's the <nth> time")
def _times_resolved(reading: Reading, first: str | None, second: str) -> Tests:
    return _is("times_resolved", at_least=ORDINALS[first or second], at_most=ORDINALS[first or second])


@conditions.rule(rf"x is {_SIZE}")
def _x_is(reading: Reading, size: str) -> Tests:
    require(isinstance(reading.x, dict))
    assert isinstance(reading.x, dict)
    return [reading.x | bounds(reading, size)]


@conditions.rule(r"you control (an? .+) and (an? .+)")
def _control_both(reading: Reading, first: str, second: str) -> Tests:
    return conditions(reading, f"you control {first}") + conditions(reading, f"you control {second}")


@conditions.rule(rf"(<player>|your opponents) (don't |doesn't )?controls? {HOW_MANY}(.+)")
def _control(reading: Reading, who: str, _: str, not_: str | None, many: str, kind: str) -> Tests:
    require(who != "each player")
    cards = narrowed(kind_of(reading, kind), {"of": holder(players(reading, who))})
    count = {"cards": without(cards, "different")} | given(stat=cards.get("different"))
    if cards.get("another") and reading.it not in (None, THIS) and known(reading.it)["pick"] != "saved":
        require(reading.it and reading.it["pick"] == "target")
    tests = [count | bounds(reading, many)]
    return negated(tests) if not_ else tests


@conditions.rule(r"<player> (?:controls?|has|have) (more|fewer|less) (.+) than <player>(?: does| do)?")
def _more_than(reading: Reading, who: str, way: str, what: str, than: str) -> Tests:
    def count(player: Data) -> Data:
        require(player != PLAYERS)
        if what == "life":
            return {"cards": player, "stat": "life"}
        return {
            "cards": ({"zone": "hand"} if what == "cards in hand" else kind_of(reading, what)) | {"of": holder(player)}
        }

    first, second = count(players(reading, who)), count(players(reading, than))
    return [first | ({"at_least": second | {"plus": 1}} if way == "more" else {"at_most": second | {"plus": -1}})]


@conditions.rule(rf"(.+ you control) have total (power|toughness) {_SIZE}")
def _total(reading: Reading, kind: str, stat: str, size: str) -> Tests:
    return [{"cards": kind_of(reading, kind), "stat": stat} | bounds(reading, size)]


@conditions.rule(rf"there(?: are| is|'s) {HOW_MANY}(.+)")
def _there_are(reading: Reading, many: str, kind: str) -> Tests:
    return [how_often(reading, kind) | bounds(reading, many)]


@conditions.rule(rf"{HOW_MANY}(.+) (?:is|are) ((?:in|on) .+|attacking)")
def _are_there(reading: Reading, many: str, kind: str, place: str) -> Tests:
    return _there_are(reading, many, f"attacking {kind}" if place == "attacking" else f"{kind} {place}")


@conditions.rule(rf"{_IT} (?:has|had|(doesn't have|didn't have)) (?:{HOW_MANY})?((?:\S+ )?counters?) on (?:it|him|her)")
def _has_counters(reading: Reading, subject: str, not_: str | None, many: str | None, kind: str) -> Tests:
    counter = kind.rpartition(" ")[0] or "any"
    tests = [{"cards": _subject(reading, subject), "counters": counter} | bounds(reading, many or "")]
    return negated(tests) if not_ else tests


@conditions.rule(rf"<player> (?:has|have) {HOW_MANY}(.+) in (?:your |their )?(hand|graveyard)")
def _have_cards(reading: Reading, who: str, many: str, kind: str, place: str) -> Tests:
    require(who != "each player")
    cards = kind_of(reading, kind, zone="hand" if place == "hand" else "discard", of=holder(players(reading, who)))
    return [{"cards": cards} | bounds(reading, many)]


@conditions.rule(rf"(<player>|a player) (?:has|have) {HOW_MANY}(?:life|(poison) counters)")
def _life(reading: Reading, who: str, _: str, many: str, poison: str | None) -> Tests:
    if who == "a player":
        return either(*(_life(reading, each, "", many, poison) for each in ("you", "an opponent")))
    require(who != "each player")
    player = players(reading, who)
    if poison:
        return [{"cards": player, "counters": poison} | bounds(reading, many)]
    if who in ("you", "an opponent"):
        return _is("life" if who == "you" else "opposing_life", **bounds(reading, many))
    return [{"cards": player, "stat": "life"} | bounds(reading, many)]


@conditions.rule(r"you have at least (\d+) life more than your starting life total")
def _above_starting_life(reading: Reading, more: str) -> Tests:
    return _is("life", at_least={"number": "starting_life", "plus": int(more)})


@conditions.rule(rf"{_IT} (attacked|didn't attack|entered|was dealt damage) this turn")
def _card_did(reading: Reading, subject: str, verb: str) -> Tests:
    cards = _subject(reading, subject)
    if "attack" in verb:
        return [this_turn("attacks", subject=cards) | bounds(reading, "a" if verb == "attacked" else "no")]
    return _fits(cards, {"types": ["entered_this_turn" if verb == "entered" else "damaged"]})


@conditions.rule(rf"{_IT} (?:has|had) (mana value|power|toughness) {_SIZE}")
def _has_size(reading: Reading, subject: str, stat: str, size: str) -> Tests:
    return [{"cards": _subject(reading, subject), "stat": stat.replace("mana value", "cost")} | bounds(reading, size)]


@conditions.rule(rf"(.+?) (?:is|was) {_SIZE}")
def _compared(reading: Reading, number: str, size: str) -> Tests:
    return [counted(reading, number) | bounds(reading, size)]


@conditions.rule(rf"{_IT} (has|had|doesn't have) ([a-z ]+)")
def _has_keyword(reading: Reading, subject: str, verb: str, word: str) -> Tests:
    return _fits(_subject(reading, subject), qualifier(reading, f"with {word}"), negate=verb == "doesn't have")


@conditions.rule(r"(~|it) is (?:in your (graveyard)|(exiled|in exile)|on the battlefield)")
def _is_in(reading: Reading, subject: str, graveyard: str | None, exile: str | None) -> Tests:
    return _fits(_subject(reading, subject), {"zone": "discard" if graveyard else "exile" if exile else "play"})


@conditions.rule(rf"(?:{_IT}(?:'s| is) )?(saddled|monstrous|renowned)")
def _is_marked(reading: Reading, subject: str | None, mark: str) -> Tests:
    require(f"'word': '{mark}'" in repr([definitions("keywords"), definitions("actions")]))
    return [{"cards": _subject(reading, subject or "~"), "mark": mark, "at_least": 1}]


@conditions.rule(rf"{_IT}(?:'s| is)(n't)? prepared")
def _is_prepared(reading: Reading, subject: str, not_: str | None) -> Tests:
    return _fits(_subject(reading, subject), {"with_mark": "prepared"}, negate=not_)


@conditions.rule(rf"{_IT}(?:'s| is) attacking alone")
def _attacks_alone(reading: Reading, subject: str) -> Tests:
    attacking = {"types": ["attacking"]}
    return [*_fits(_subject(reading, subject), attacking), {"cards": attacking, "at_most": 1}]


@conditions.rule(r"you controlled (it|that \w+)")
def _controlled(reading: Reading, subject: str) -> Tests:
    return _fits(referred(reading, subject), {"of": "you"})


@conditions.rule(r"(~|it) is attached to an? (.+)")
def _is_attached(reading: Reading, subject: str, kind: str) -> Tests:
    return _fits(_subject(reading, subject), {"attached_to": kind_of(reading, kind)})


@conditions.rule(rf"{_IT}(?:'s| is| was)(n't| not)? (?:an? )?(.+)")
def _is_a(reading: Reading, subject: str, not_: str | None, text: str) -> Tests:
    cards = _subject(reading, subject)
    require(text != "permanent" and (cards != reading.known_as.get("token") or " card" not in text))
    words = re.sub(r" card\b", "", text, count=1) if text != "card" else text
    kind = narrowed(kind_of(reading, words), {"types": ["permanent"]} if "permanent card" in text else {})
    return _fits(cards, without(kind, "zone") if kind.get("zone") == "stack" else kind, negate=not_)


@conditions.rule(r"(.+)")
def _joined(reading: Reading, text: str) -> Tests:
    require(not (" and " in text and " or if " in text))
    if re.search(r" and (?!toughness)", text):
        return at_some_joint(
            reading, text, r" and (?:if )?", lambda _, a, b: conditions(reading, a) + conditions(reading, b)
        )
    return at_some_joint(
        reading,
        text,
        r" or (?:if )?(?!more|less|fewer|greater)",
        lambda _, a, b: either(conditions(reading, a), conditions(reading, b)),
    )
