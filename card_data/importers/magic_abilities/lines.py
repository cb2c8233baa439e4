"""One line of rules text as the abilities that it states: triggered, activated or static."""

import re

from card_data.importers.magic_abilities.amounts import scaled, with_x
from card_data.importers.magic_abilities.conditions import YOUR_TURN, in_steps, negated
from card_data.importers.magic_abilities.costs import cost_of, zone_of
from card_data.importers.magic_abilities.grammar import (
    THIS,
    Data,
    Reading,
    X,
    at_some_joint,
    does,
    given,
    known,
    listed,
    parts_of,
    require,
    without,
)
from card_data.importers.magic_abilities.keywords import printed_keywords
from card_data.importers.magic_abilities.kinds import kind_of
from card_data.importers.magic_abilities.paragraphs import body, joined
from card_data.importers.magic_abilities.phrases import clause, conditions, counted, granted, lasting, line, triggers
from card_data.importers.magic_abilities.references import settled

Abilities = list[Data]

CHAPTERS = ["i", "ii", "iii", "iv", "v", "vi"]
_LIMITS: dict[str, Data] = {
    "as a sorcery": {"sorcery": True},
    "as an instant": {},
    "once each turn": {"once": True},
    "once": {"once_ever": True},
    "during your turn": {"if": YOUR_TURN},
    "during an opponent's turn": {"if": negated(YOUR_TURN)},
    "during your upkeep": {"if": YOUR_TURN + in_steps("upkeep")},
    "during any upkeep step": {"if": in_steps("upkeep")},
    "during your turn, before attackers are declared": {
        "if": [*YOUR_TURN, *in_steps("upkeep", "draw", "main", "combat"), {"events": {"event": "combat"}, "at_most": 1}]
    },
}
_ONLY_ON_A_CARD = ("entering", "alternative", "additional", "discount", "kicker", "enchant")
_LEAVES_PLAY = ("dies", "leaves", "sacrificed", "moves", "discarded")


def always(*effects: Data, **parts: object) -> Abilities:
    return [{"when": "always", **given(do=list(effects)), **parts}]


@granted.rule(r"(.+)")
def _quoted(reading: Reading, text: str) -> Abilities:
    inner = re.search(r" '(.+)'$", text)
    words = f"{text[: inner.start()]} «0»" if inner else text.rstrip(",.") + "."
    abilities = line(Reading([inner[1]] if inner else []), words)
    require(all(each["when"] not in _ONLY_ON_A_CARD for each in abilities))
    return abilities


line.fixed(
    {
        r"devoid|partner|partner—[\w &]+|friends forever|choose a background|doctor's companion": [],
        r"~ can be your commander\.|a deck can have .* cards named ~\.": [],
        r"~ can't be countered\.": always(keywords=["uncounterable"]),
        r"if ~ is in your opening hand, you may begin the game with (?:it|him|her) on the battlefield\.": always(
            keywords=["starts_in_play"]
        ),
        r"if ~ would be put into a graveyard from anywhere, exile it instead\.": always(
            *does("replace", event="moves", subject=THIS, to=["discard"], into="exile"), zone="any"
        ),
        (
            r"if ~ would be put into a graveyard from anywhere, reveal ~ and shuffle it into"
            r" its owner's library instead\."
        ): always(*does("replace", event="moves", subject=THIS, to=["discard"], into="deck_shuffled"), zone="any"),
    }
)
line.rule(r"([^.:]+|[\w -]+(?: ?— ?| \{).+)")(printed_keywords)


@line.rule(r"enchant ([^.]+)")
def _enchant(reading: Reading, kind: str) -> Abilities:
    host = {"player": "any" if kind == "player" else kind} if kind in ("player", "opponent") else kind_of(reading, kind)
    require("zone" not in host)
    return [{"when": "enchant", "targets": [host]}]


@line.rule(r"([iv, ]+) — (?:[\w' ,!-]+ — (?!•))?(.+)")
def _chapter(reading: Reading, numerals: str, text: str) -> Abilities:
    require(set(listed(numerals)) <= set(CHAPTERS))
    said = body(reading, text)
    return [{"when": "chapter", "amount": CHAPTERS.index(each) + 1, **said} for each in listed(numerals)]


@line.rule(r"whenever enchanted \w+ is tapped for mana, its controller adds an additional (.+)\.")
def _extra_mana(reading: Reading, mana: str) -> Abilities:
    (adds,) = clause(reading, f"add {mana}")
    require(adds.keys() <= {"effect", "makes", "among"})
    return always(adds | {"effect": "extra_mana"})


@line.rule(r"(?:when|whenever|at) (.+?)( this ability triggers only once each turn\.)?")
def _triggered(reading: Reading, text: str, once: str | None) -> Abilities:
    abilities = at_some_joint(reading, text, ", ", _event_and_body)
    require(not once or len(abilities) == 1)
    return [each | given(once=bool(once)) for each in abilities]


def _event_and_body(reading: Reading, event: str, text: str) -> Abilities:
    events = triggers(reading, event)
    said = at_some_joint(reading, text[3:], ", ", _if_and_body) if text.startswith("if ") else body(reading, text)
    zones = {part["zone"] for part in parts_of(said) if part.get("pick") == "this" and "zone" in part} - {"play"}
    if zones and not all(each["when"] in _LEAVES_PLAY and "subject" not in each for each in events):
        require(len(zones) == 1 and all(each.get("subject", {}).get("pick") != "attached" for each in events))
        said |= {"zone": zones.pop()}  # CR 113.6m
    if events[0]["when"] == "tapped_for_mana" and "add_mana" in repr(said):  # It is a mana ability of its own.
        require(
            said.keys() == {"do"} and all(each.keys() <= {"effect", "makes", "among", "who"} for each in said["do"])
        )
        require(all("who" in each or events[0].get("subject", {}).get("of") == "you" for each in said["do"]))
    return [each | said for each in events]


def _if_and_body(reading: Reading, condition: str, text: str) -> Data:
    tests = conditions(reading, condition)
    require(not reading.targets)
    return {"if": tests} | body(reading, text)


@line.rule(
    r"([^:]+): (.+?)(?: this ability costs \{(\d)\} less to activate (?:for each (.+?)|if (.+?))\.)?"
    r"( any player may activate this ability\.)?(?: activate (?:this ability )?only (.+)\.)?"
)
def _activated(
    reading: Reading, price: str, text: str, less: str, each: str, if_: str, anyone: str, limits: str
) -> Abilities:
    reading.x = X if re.search(r"\bx\b", price) else None
    ability: Data = {"when": "activated", "cost": (cost := cost_of(reading, price))} | given(anyone=bool(anyone))
    for limit in limits.split(" and only ") if limits else ():
        more = {"if": conditions(reading, limit[3:])} if limit.startswith("if ") else known(_LIMITS.get(limit))
        ability |= more | ({"if": ability["if"] + more["if"]} if "if" in ability and "if" in more else {})
    if less:
        size = {"if": conditions(reading, if_), "times": int(less)} if if_ else scaled(reading, less, each)
        ability["cost"] = cost | {"less": size}
    reading.it = THIS if "~" in price else None
    if any(each.get("into") == "exile" and each["to"]["pick"] == "chosen" for each in cost.get("do", ())):
        reading.note({"pick": "paid"}, "exiled")
    if found := re.fullmatch(r"(add \S+) or (one mana of the chosen color\.)", text):
        ways = (f"{found[1]}.", f"add {found[2]}")
        return [one for way in ways for one in _activated(reading, price, way, less, each, if_, anyone, limits)]
    ability |= body(reading, text)
    zones = {part["zone"] for part in parts_of(ability) if part.get("pick") == "this" and "zone" in part} - {"play"}
    ability |= given(zone=zone_of(cost) or (zones.pop() if zones and "sacrifice ~" not in price else None))
    return _as_mana_abilities(ability) or [ability]


def _as_mana_abilities(ability: Data) -> Abilities:
    """An ability that could add mana, and has no target or loyalty cost, is a mana ability (CR 605.1a)."""
    first, *rest = ability.get("do", [{"effect": None}])
    if "targets" in ability or "loyalty" in ability["cost"]:
        return []
    mana = ability | {"when": "mana"}
    if first["effect"] == "check" and first.get("otherwise", [first])[0]["effect"] == "add_mana" and not rest:
        usual, special = ("".join(first[key][0].get("makes", ())) for key in ("otherwise", "do"))
        is_lost = not set(usual) <= set(special)  # To make less of the same mana is no gain, so that stays on offer.
        key = "if" if set(usual) == set(special) else "while"  # What a land "could produce" heeds only `while`.
        return [
            mana | {"do": first["otherwise"]} | ({key: ability.get(key, []) + negated(first["if"])} if is_lost else {}),
            mana | {key: ability.get(key, []) + first["if"], "do": first["do"]},
        ]
    return [mana] if any(part.get("effect") == "add_mana" for part in parts_of(ability.get("do"))) else []


@line.rule(
    r"~'s (power and toughness are each|power is|toughness is) equal to"
    r" (.+?)( and its toughness is equal to that number plus 1)?\."
)
def _sized(reading: Reading, stats: str, text: str, tougher: str | None) -> Abilities:
    reading.it = THIS
    size = counted(reading, text)
    require(not tougher or "plus" not in size)
    sizes = {f"base_{stat}": size for stat in ("power", "toughness") if stat in stats}
    return always(*does("pump", to=THIS, **sizes, **given(base_toughness=tougher and size | {"plus": 1})))


@line.rule(r"(?:as long as |(?=during ))(.+?)\.?")
def _as_long_as(reading: Reading, text: str) -> Abilities:
    return at_some_joint(reading, text, ", ", _while)


def _while(reading: Reading, condition: str, text: str) -> Abilities:
    turns = {"during your turn": YOUR_TURN, "during turns other than yours": negated(YOUR_TURN)}
    tests = turns.get(condition) or conditions(reading, condition)
    return _only_if(_static(reading, text), tests)


def _only_if(abilities: Abilities, tests: list[Data]) -> Abilities:
    changes = any(part.get("effect") == "pump" for part in parts_of(abilities))
    require(not (changes and re.search("power|toughness", repr(tests))))  # The layers ask before sizes are final.
    zones = [
        test["cards"]["zone"]
        for test in tests
        if test.get("cards", {}).get("pick") == "this" and "zone" in test["cards"]
    ]
    return [each | {"if": tests} | given(zone=zones and zones[0]) for each in abilities]


@line.rule(r"(.+) (?:(as long as|unless|if) (.+)|(during your turn))\.")
def _trailing_condition(reading: Reading, text: str, way: str, condition: str, _: str | None) -> Abilities:
    require(way == "as long as" or not re.search(r"can't (?:attack|block)", text))
    abilities = _static(reading, text)
    require(reading.it or not re.search(r"\bit(?:s|'s)?\b", condition or ""))
    tests = conditions(reading, condition) if condition else YOUR_TURN
    return _only_if(abilities, negated(tests) if way == "unless" else tests)


@line.rule(r"([^:]+?)(?:\.|(?<=»))")
def _static(reading: Reading, text: str) -> Abilities:
    text = re.sub(r"^(it|he|she)'s ", r"\1 is ", joined(text))
    if found := re.fullmatch(r"(.+), where x is (.+)", text):
        effects = with_x(reading, lambda: lasting(reading, found[1]), found[2])
    else:
        effects = lasting(reading, text)
    require(not reading.targets and all(each["effect"] != "save" for each in effects))
    require(
        not re.search(r"\b(?:gains?|becomes?)\b(?! life| that much| twice)|^prevent the next|^switch|^double", text)
    )
    for pump in (each for each in effects if each["effect"] == "pump"):
        require(pump["to"]["pick"] != "chosen" and pump["to"].get("zone", "stack") == "stack")
    return always(*(without(each, "later_ones") for each in settled(effects)))


@line.rule(r"([^:]+\. [^:]+)")
def _several_statics(reading: Reading, text: str) -> Abilities:
    def both(_: Reading, first: str, second: str) -> Abilities:
        abilities = line(reading, f"{first}.")
        require(all(each["when"] in ("always", "entering") for each in abilities))
        if second.startswith("otherwise, "):
            require(len(abilities) == 1 and "if" in abilities[0])
            return abilities + _only_if(line(reading, second.removeprefix("otherwise, ")), negated(abilities[0]["if"]))
        require(not any("if" in each for each in abilities) or second.startswith("as long as"))
        more = line(reading, second)
        require(all(each["when"] in ("always", "entering") for each in more))
        return abilities + more

    return at_some_joint(reading, text, r"\. ", both)


@line.rule(r"you may exert ~ as (?:it|he|she) attacks\.(?: when you do, (.+))?")
def _exert(reading: Reading, text: str | None) -> Abilities:
    reading.name(THIS)
    reward = does("when_you_do", **body(reading, text)) if text else []
    return [{"when": "attacking", "do": does("may", do=clause(reading, "exert ~") + reward)}]
