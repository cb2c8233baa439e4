"""What sets a triggered ability off."""

import re

from card_data.abilities.mtg.definitions import definitions
from card_data.importers.magic_abilities.card_events import ATTACKERS, Events, card_event, damage_tags, either_of
from card_data.importers.magic_abilities.conditions import YOUR_TURN, bounds, in_steps, negated
from card_data.importers.magic_abilities.grammar import (
    ATTACHED,
    OPPONENT,
    ORDINALS,
    OTHER,
    THAT,
    THAT_MUCH,
    THIS,
    YOU,
    Data,
    Grammar,
    Reading,
    X,
    at_some_joint,
    attempt,
    given,
    matched,
    require,
    without,
)
from card_data.importers.magic_abilities.kinds import anywhere, kind_of, narrowed
from card_data.importers.magic_abilities.nouns import nouns_of
from card_data.importers.magic_abilities.phrases import conditions, triggers

_player_event: Grammar[Events] = Grammar()

_THAT_PLAYER: Data = {"pick": "that_player"}
_WHO: dict[str, str | Data] = {"you": "you", "an opponent": "opponent", "a player": "any", "enchanted player": ATTACHED}
_STEPS = {
    "upkeep": "upkeep", "draw step": "draw_step", "first main phase": "main", "precombat main phase": "main",
    "second main phase": "second_main", "postcombat main phase": "any_main", "main phase": "any_main",
    "end step": "end_step", "combat": "combat",
}  # fmt: skip
_VERB = r" (?=(?:enters?|dies?|is|are|leaves?|attacks?|blocks?|becomes?|deals?|transforms?|\w+(?:s|e)$))"


@triggers.rule(
    r"the beginning of (?:each of )?(your|each|the|each player's|each opponent's"
    rf"|each other player's|enchanted player's) ({'|'.join(_STEPS)})s?"
)
def _step(reading: Reading, whose: str, step: str) -> Events:
    reading.player = {"pick": "active"}
    who = ATTACHED if "enchanted" in whose else "opponent" if re.search("opponent|other", whose) else "any"
    each = given(while_=step == "postcombat main phase" and in_steps("second_main"))
    return [{"when": _STEPS[step]} | given(whose=whose != "your" and who) | each]


@triggers.rule(r"the beginning of combat on (your|each opponent's|each player's) turn")
def _combat(reading: Reading, whose: str) -> Events:
    return _step(reading, whose, "combat")


@triggers.rule(r"the beginning of the (upkeep|end step) of enchanted (\w+)'s controller")
def _step_of_host(reading: Reading, step: str, noun: str) -> Events:
    reading.player = {"pick": "active"}
    reading.name(ATTACHED, noun)
    return [{"when": _STEPS[step], "whose": ATTACHED | {"controller": True}}]


triggers.fixed(
    {
        r"you attack": [{"when": "attack"}],
        r"you commit a crime": [
            {
                "when": "targeted",
                "subject": {"player": "opponent", "any_of": [{"of": "opponent", "not": {"among": {"zone": "exile"}}}]},
                "by": {"of": "you", "any_types": ["was_cast", "activated", "triggered"]},
                "not_tags": ["redirected"],
                "batch": True,
            }
        ],
        r"day becomes night or night becomes day": [{"when": "daytime_changes", "whose": "any"}],
        r"the ring tempts you": [
            {"when": "keyword_action", "kind": "the ring tempts you", "subject": {"pick": "all"}, "whose": "you"}
        ],
        r"end of combat": [{"when": "combat_ends", "whose": "any"}],
        r"end of combat on your turn": [{"when": "combat_ends"}],
    }
)


@triggers.rule(r"(you're|you are|an opponent is) dealt (combat |noncombat )?damage")
def _player_is_damaged(reading: Reading, who: str, combat: str | None) -> Events:
    reading.that_much, reading.player = THAT_MUCH, OPPONENT if who.startswith("an ") else YOU
    return [{"when": "damaged", "subject": reading.player, "batch": True} | damage_tags(combat)]


@triggers.rule(r"you (cast|cycle|discard|sacrifice) ~")
def _with_this(reading: Reading, verb: str) -> Events:
    reading.name(THIS)
    reading.x = X if verb == "cast" else None
    event: Data = {"when": {"cast": "cast", "sacrifice": "sacrificed"}.get(verb, "discarded")}
    return [event | given(zone=event["when"] == "discarded" and "any", tags=verb == "cycle" and ["cycling"])]


@triggers.rule(r"you control (no .+)|(there are .+|~ has no \S+ counters on it|you have \d+ or (?:more|less) life)")
def _state(reading: Reading, kind: str | None, text: str) -> Events:
    tests = conditions(reading, f"you control {kind}" if kind else text)
    reading.it = THIS if "~" in (text or "") else None
    return [{"when": "state", "while": tests}]


@triggers.rule(rf"({'|'.join(_WHO)}) (.+)")
def _player_does(reading: Reading, who: str, text: str) -> Events:
    events = _player_event(reading, re.sub(r"^(\w+?)(?:(?<=h)e)?s\b", r"\1", text) if who != "you" else text)
    reading.player = THAT | {"controller": True} if events[0]["when"] in ("drawn", "land_played") else _THAT_PLAYER
    require(who != "a player" or events[0]["when"] != "loses_life")
    if events[0]["when"] == "targeted":
        reading.player = OTHER | {"controller": True}
    elif who == "an opponent" and events[0]["when"] not in ("drawn", "land_played"):
        reading.player = OPPONENT
    return [_done_by(each, _WHO[who]) for each in events]


def _done_by(event: Data, who: str | Data) -> Data:
    if event["when"] == "searches":  # It is their own library.
        require(who in ("you", "opponent"))
        event = event | {"by": {"pick": who}}
    if "subject" not in event:
        return event | given(whose=who != "you" and who)
    if event["when"] == "targeted":
        return event | {"by": narrowed(event["by"], given(of=who != "any" and who))}
    if event["when"] in ("cast", "drawn", "land_played", "tapped_for_mana"):
        return event | {"subject": narrowed(event["subject"], given(of=who != "any" and who))}
    return event | given(whose=who != "any" and who)


def _subject(reading: Reading, text: str) -> Data:
    """The `subject` of an event, and whether it is a batch."""
    many, kind = matched(r"(?:an? |(one or more )|(?=another))(.+)", text)
    cards = {} if kind in ("card", "cards") else attempt(reading, kind_of, kind)
    cards = anywhere(reading, kind) if cards is None else cards
    require(cards.get("zone", "stack") == "stack" and "targeting" not in cards)
    reading.name(THAT, *nouns_of(kind), many=bool(many))
    reading.that_much = THAT_MUCH if many else reading.that_much
    return {"subject": {"pick": "all"} | cards} | given(batch=bool(many))


@_player_event.rule(r"(gain|lose) life")
def _life(reading: Reading, verb: str) -> Events:
    reading.that_much = THAT_MUCH
    return [{"when": f"{verb}s_life"} | given(batch=verb == "lose")]  # Damage from several sources is one loss.


_player_event.fixed(
    {
        r"scry|scrie": [{"when": "scries"}],
        r"surveil": [{"when": "surveils"}],
        r"search (?:your|their) library": [{"when": "searches"}],
        r"shuffle (?:your|their) library": [{"when": "shuffles"}],
        r"win a coin flip": [{"when": "flips", "tags": ["won"]}],
    }
)


@_player_event.rule(r"(cycle or discard|cast or copy|cast or copies|cast|draw|play|discard|sacrifice|cycle|copy) (.+)")
def _does_with_a_card(reading: Reading, verb: str, text: str) -> Events:
    if " or cop" in verb:
        return _does_with_a_card(reading, "cast", text) + _does_with_a_card(reading, "copy", text)
    event = _subject(reading, text)
    require((event["subject"].get("zone") == "stack") == (verb in ("cast", "copy")))
    require(verb != "play" or text.endswith("land"))
    when = {"cast": "cast", "copy": "copied", "draw": "drawn", "play": "land_played", "sacrifice": "sacrificed"}
    return [{"when": when.get(verb, "discarded")} | event | given(tags=verb == "cycle" and ["cycling"])]


@_player_event.rule(
    r"(cast|draw) (?:your|their) <nth> (.+) (?:each turn|in a turn|during each"
    r" (opponent's turn)|during each of (your turns))"
)
def _nth_card(reading: Reading, verb: str, nth: str, kind: str, theirs: str | None, yours: str | None) -> Events:
    (event,) = _does_with_a_card(reading, verb, f"a {kind}")
    return [event | {"nth": ORDINALS[nth]} | given(while_=negated(YOUR_TURN) if theirs else yours and YOUR_TURN)]


@_player_event.rule(r"cast (.+) that targets (~|an? .+|one or more .+)")
def _cast_targeting(reading: Reading, spell: str, target: str) -> Events:
    """Where later words may speak of the target, it is the targeting that is watched, as one batch."""
    if target == "~":
        (event,) = _does_with_a_card(reading, "cast", spell)
        return [event | {"subject": event["subject"] | {"targeting": reading.name(THIS)}}]
    kind = narrowed(kind_of(reading, matched(r"an? (.+)", spell)[0]), {"types": ["was_cast"]})
    subject = _subject(reading, target)
    subject["subject"] = narrowed(subject["subject"], {"types": ["on_battlefield"]})
    reading.it = reading.that_much = None
    reading.note(OTHER, "spell")
    return [{"when": "targeted", "tags": ["spell"], "not_tags": ["redirected"], "by": kind} | subject | {"batch": True}]


@_player_event.rule(r"attack with (\w+ or more|an?|at least \w+) (.+)")
def _attack_with(reading: Reading, many: str, kind: str) -> Events:
    event = _subject(reading, f"a {kind}" if many in ("a", "an") else f"one or more {kind}")
    enough = {"cards": narrowed(without(event["subject"], "pick"), ATTACKERS)} | bounds(reading, many)
    return [{"when": "attacks"} | event | given(while_=enough["at_least"] != 1 and [enough])]


@_player_event.rule(r"create (?:a|(one or more)) tokens?")
def _create(reading: Reading, many: str | None) -> Events:
    require(many)
    return [{"when": "creates", "batch": True}]


@_player_event.rule(r"tap (an? .+) for mana")
def _tap_for_mana(reading: Reading, kind: str) -> Events:
    return [{"when": "tapped_for_mana"} | _subject(reading, kind)]


@_player_event.rule(r"(.+)")
def _player_action(reading: Reading, name: str) -> Events:
    require(name in definitions("actions") and name != "investigate")  # That one is read as making a Clue.
    return [{"when": "keyword_action", "kind": name, "subject": {"pick": "all"}}]


@_player_event.rule(r"(.+ or .+)")
def _either_deed(reading: Reading, text: str) -> Events:
    if found := re.fullmatch(r"play a land or (cast a spell from .+)", text):  # The place is that of both.
        (cast,) = _player_event(reading, found[1])
        reading.forget()
        land = {"pick": "all"} | given(owned_by=cast["subject"].get("owned_by"))
        return [{"when": "land_played", "subject": land, "from": cast["subject"]["cast_from"]}, cast]
    return either_of(reading, text, r" or (?=[a-z]+ )|(?<=scry) or ", _player_event)


@triggers.rule(r"(one or more|an?) (?:<counter>|counters?) (?:is|are) put on (.+)")
def _counters_put(reading: Reading, many: str, kind: str | None, cards: str) -> Events:
    require(many == "one or more")
    reading.that_much = THAT_MUCH
    return [_about({"when": "counters_added"} | given(kind=kind), each) for each in _subjects(reading, cards)]


@triggers.rule(r"~ and at least (\w+) other (.+) attack")
def _attacks_with_others(reading: Reading, count: str, kind: str) -> Events:
    reading.name(THIS)
    others = narrowed(kind_of(reading, f"other {kind}"), ATTACKERS)
    return [{"when": "attacks", "while": [{"cards": others} | bounds(reading, f"{count} or more")]}]


@triggers.rule(r"(.+)")
def _card_does(reading: Reading, text: str) -> Events:
    return at_some_joint(reading, text, _VERB, _subject_and_event)


def _subject_and_event(reading: Reading, who: str, what: str) -> Events:
    subjects = _subjects(reading, who)
    if subjects[-1].get("subject", {}).get("of") == "opponent":
        reading.player = OPPONENT
    events = card_event(reading, what)
    reading.x = X if who == "~" and [each["when"] for each in events] == ["enters"] else None
    return [_about(event, subject) for event in events for subject in subjects]


def _about(event: Data, subject: Data) -> Data:
    if event.get("batch") and subject.get("subject", THIS)["pick"] == "all":
        require(event["when"] == "deals_damage")
        event = without(event, "batch")
    if "subject" not in subject:
        own = [{"cards": THIS | {"owned_by": event["owner"]}, "at_least": 1}] if "owner" in event else []
        return without(event, "owner") | ({"zone": "any"} if event["when"] == "moves" else given(while_=own))
    narrowing = given(owned_by=event.get("owner"))
    is_a_permanent = subject["subject"]["pick"] == "all" and "zone" not in subject["subject"]
    if event["when"] in ("targeted", "counters_added") and is_a_permanent:
        narrowing = {"types": ["on_battlefield"]}  # These happen to cards in other zones too.
    if event["when"] == "deals_damage" and subject["subject"].get("zone") == "stack":
        narrowing = {"types": ["spell"]}  # A cycled card is a source of damage too.
    if event["when"] == "enters" and "whose" in event:
        event, narrowing = without(event, "whose"), {"of": event["whose"]}
    if event["when"] == "moves" and "from" not in event and subject["subject"].keys() == {"pick"}:
        narrowing |= {"not_types": ["token"]}  # "A card", which a token that dies is not.
    return without(event, "owner") | subject | {"subject": narrowed(subject["subject"], narrowing)}


def _subjects(reading: Reading, text: str) -> list[Data]:
    if text in ("~", "he", "she"):
        reading.name(THIS)
        return [{}]
    if found := re.fullmatch(r"(?:enchanted|equipped) (creature|land|artifact|permanent)", text):
        reading.name(THAT, found[1])
        return [{"subject": ATTACHED}]
    if found := re.fullmatch(r"~ or (an?|another) (.+)", text):
        return [{}, _subject(reading, f"another {found[2]}")]
    return [_subject(reading, text)]


@triggers.rule(r"(.+) for the first time during each of your turns")
def _first_in_your_turn(reading: Reading, text: str) -> Events:
    return triggers(reading, f"{text} for the first time each turn during your turn")


@triggers.rule(
    r"(.+?) (?:for the first time each turn|(?:during (your|an opponent's|each opponent's) turn)|while (.+))"
)
def _limited(reading: Reading, text: str, turn: str | None, condition: str | None) -> Events:
    events = triggers(reading, text)
    if not (turn or condition):
        require(len(events) == 1 and ("batch" not in events[0] or events[0]["when"] == "loses_life"))
        return [without(events[0], "batch") | {"nth": 1}]
    tests = conditions(reading, condition) if condition else YOUR_TURN if turn == "your" else negated(YOUR_TURN)
    return [each | {"while": [*each.get("while", ()), *tests]} for each in events]


@triggers.rule(r"(.+)")
def _two_triggers(reading: Reading, text: str) -> Events:
    return either_of(reading, text, r",? (?:and|or) (?:whenever|when|at) | or (?=an? |you |another |~ )", triggers)
