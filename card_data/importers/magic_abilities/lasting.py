"""Continuous effects on cards, and how long the words say that they last. A static ability has no such words."""

import re

from card_data.abilities.mtg.words import KEYWORDS
from card_data.importers.magic_abilities.amounts import referred
from card_data.importers.magic_abilities.changes import change, combined
from card_data.importers.magic_abilities.grammar import (
    EACH,
    THIS,
    Data,
    Effects,
    Grammar,
    Reading,
    at_some_joint,
    attempt,
    does,
    given,
    listed,
    parts_of,
    require,
    without,
)
from card_data.importers.magic_abilities.kinds import narrowed
from card_data.importers.magic_abilities.nouns import FOUND, doer, several
from card_data.importers.magic_abilities.phrases import clause, lasting, things

restriction: Grammar[Effects] = Grammar()
"""What cards can't do. The rule finds those cards in `known_as`, as "subject"."""

_VERB = (
    r"(?:also |each )?(?:gets?|gains?|has|have|can't|can|doesn't|don't|attacks?|becomes?|is|are"
    r"|isn't|loses?|(?:its|their)(?= activated)) "
)
_UNTIL: dict[str, Data] = {
    "until end of turn": {},
    "this turn": {},
    "until your next turn": {"until": "your_next_turn"},
    "until end of combat": {"until": "combat_ends"},
    "this combat": {"until": "combat_ends"},
    "until the end of your next turn": {"until": "your_next_turn_ends"},
    "until your next end step": {"until": "your_next_end_step"},
    "until ~ leaves the battlefield": {"until": "this_leaves"},
    "for as long as ~ remains on the battlefield": {"until": "this_leaves"},
    "for as long as you control ~": {"until": "this_leaves", "while": [{"cards": THIS | {"of": "you"}, "at_least": 1}]},
    "for as long as ~ remains tapped": {
        "until": "this_leaves",
        "while": [{"cards": THIS | {"types": ["tapped"]}, "at_least": 1}],
    },
    "for as long as it remains exiled": {"until": "it_leaves"},
    "for as long as they remain exiled": {"until": "it_leaves"},
}
_DURATION = f"({'|'.join(_UNTIL)})"
_BANS = {
    "cannot_attack": ("attacks", "subject"),
    "cannot_block": ("blocks", "subject"),
    "unblockable": ("blocks", "by"),
    "cannot_untap": ("untapped", "subject"),
}
"""The event that each forbids, and the part that the creature has in it."""
_RULE_CHANGES = {"cannot_attack", "cannot_block", "unblockable", "must_attack", "cannot_activate", "cannot_untap"}
_BEFORE_IT_IS_A_PERMANENT = {"flash", "convoke", "delve", "storm", "rebound", "improvise", "cascade", "split second"}


@lasting.rule(rf"(.+? {_VERB}.+)")
def _subject_and_changes(reading: Reading, text: str) -> Effects:
    return at_some_joint(reading, text, rf" (?={_VERB})", _changed)


def _changed(reading: Reading, subject: str, predicate: str) -> Effects:
    require(not subject.endswith(" or player"))  # A player has no characteristics to change.
    found = several(reading, subject)
    require(len(found) == 1 or not re.search(r"\bits?\b", predicate))
    if len(found) == 2 and all(each["pick"] == "all" for each in found) and re.search(r"\bgets?\b", predicate):
        found[1] = narrowed(found[1], {"not": without(found[0], "as")})  # One that is both grows only once.
    return [effect for cards in found for effect in _changes_to(reading, cards, predicate)]


def _changes_to(reading: Reading, cards: Data, predicate: str) -> Effects:
    changes, others = [], []
    it = reading.it
    reading.note(without(cards, "as"), "subject")
    for words in re.split(rf"(?:,? and (?:it )?|, )(?={_VERB})", predicate):
        words = re.sub(r"^(?:also|each) ", "", words)
        reading.it = EACH if cards["pick"] == "all" else it
        if (one := attempt(reading, change, words)) is not None:
            changes.append(one)
        else:
            require(cards["pick"] != "chosen")
            others += restriction(reading, words)
    reading.it = it
    result = combined(changes)
    is_spell = cards.get("zone") == "stack"
    require(is_spell or not _BEFORE_IT_IS_A_PERMANENT & set(result.get("keywords", ())))
    require(
        not is_spell
        or (result.keys() <= {"keywords"} and ("cast_from" not in cards or result.get("keywords") == ["cascade"]))
    )
    bans = [word for word in result.get("keywords", ()) if word in _BANS and _is_judged_later(cards, word)]
    result = without(result, "keywords") | given(
        keywords=[word for word in result.get("keywords", ()) if word not in bans]
    )
    others += _forbidden(cards, bans)
    return (does("pump", to=cards, **result) if result or not others else []) + others


def _is_judged_later(cards: Data, ban: str) -> bool:
    """A keyword is given before sizes are worked out (CR 613.1), so a ban that depends on a size cannot be one.

    Nor can one that depends on another keyword, since a rule applies after all the layers (CR 613.11).
    """
    asks_size = bool(re.search("_power|_toughness", repr(cards)))
    return cards["pick"] == "all" and (ban == "cannot_untap" or asks_size or _asks_for_keywords(cards))


def _forbidden(cards: Data, bans: list[str]) -> Effects:
    return [
        {"effect": "forbid", "event": _BANS[word][0], _BANS[word][1]: without(cards, "as")}
        | given(tags=word == "cannot_untap" and ["untap_step"])
        for word in bans
    ]


def _asks_for_keywords(cards: Data) -> bool:
    words = (word for part in parts_of(cards) for key in ("types", "not_types") for word in part.get(key, ()))
    return any(word in KEYWORDS for word in words)


@lasting.rule(r"<who>gain(s)? control of (.+)|you control (enchanted \w+)")
def _control(reading: Reading, who: str | None, s: str | None, cards: str | None, host: str) -> Effects:
    player = doer(reading, who, s)
    require(player["pick"] != "players")
    return [effect for each in several(reading, cards or host) for effect in does("pump", to=each, control=player)]


@lasting.rule(r"switch (.+?)(?:'s)? power and toughness")
def _switch(reading: Reading, cards: str) -> Effects:
    return does("pump", to=things(reading, "it" if cards == "its" else cards), switch=True)


@lasting.rule(r"double (?:(.+?)(?:'s)? power( and toughness)?|the power( and toughness)? of (.+))")
def _double(reading: Reading, first: str | None, both: str | None, or_both: str | None, second: str) -> Effects:
    cards = things(reading, "it" if first == "its" else first or second)
    stats = ("power", "toughness") if both or or_both else ("power",)
    return does("pump", to=cards, **{stat: {"cards": EACH, "stat": stat} for stat in stats})


@lasting.rule(r"(.+?) becomes? a copy of (.+?)(?:, except (.+))?")
def _copy(reading: Reading, subject: str, original: str, exceptions: str | None) -> Effects:
    it = reading.it
    cards = things(reading, subject)
    reading.it = it
    model = referred(reading, original)
    require(model != cards)
    return does("pump", to=cards, copy_of=model, **copy_exceptions(reading, exceptions))


def copy_exceptions(reading: Reading, text: str | None) -> Data:
    """What follows "except" in a copy effect."""
    changes = []
    for words in re.split(r"(?:,? and |, )(?=it\b|they|the token|has |is )", text) if text else ():
        words = re.sub(r"^(?:it|they|the tokens?) ?", "", words).replace("'s ", "is ", 1).replace("'re ", "are ", 1)
        changes.append({"keep_ability": True} if words == "has this ability" else change(reading, words))
    return combined(changes)


@lasting.rule(r"(.+ and .+)")
def _two_effects(reading: Reading, text: str) -> Effects:
    return at_some_joint(
        reading, text, r",? and ", lambda _, first, second: lasting(reading, first) + lasting(reading, second)
    )


def _granted_in_a_graveyard(effect: Data, duration: Data) -> Effects:
    """A static ability that a card gains there does not work, so a permission to cast it is given directly."""
    statics = [each for each in effect.get("abilities", ()) if each["when"] == "always" and "zone" in each]
    if not statics:
        return []
    permission = does("may_play", to=THIS, only="spells")
    require(effect["abilities"] == [{"when": "always", "zone": "discard", "do": permission}])
    require(effect.keys() <= {"effect", "to", "abilities", "as"})
    cards = {"among": effect["to"]}
    return [permission[0] | {"to": cards} | duration]


def _for(effects: Effects, duration: Data) -> Effects:
    result = []
    for effect in effects:
        is_ban = _RULE_CHANGES & set(effect.get("keywords", ()))
        if is_ban and effect["to"]["pick"] == "all":  # It also binds the creatures that come later.
            require(effect.keys() <= {"effect", "to", "keywords", "as"} and set(effect["keywords"]) <= _RULE_CHANGES)
            if _asks_for_keywords(effect["to"]):  # The layers would miss a keyword that is gained or lost later.
                require(set(effect["keywords"]) <= _BANS.keys())
                result += [each | duration for each in _forbidden(effect["to"], effect["keywords"])]
                continue
            effect = effect | {"later_ones": True}
        is_for_spells = effect["effect"] == "pump" and effect["to"].get("zone") == "stack"
        require(not is_for_spells or "later_ones" in effect)
        require(not any(part.get("pick") == "chosen" for part in parts_of(effect)) or effect["effect"] == "pump")
        result += _granted_in_a_graveyard(effect, duration) or [effect | duration]
    return result


@clause.rule(rf"{_DURATION}, (.+)")
def _until(reading: Reading, duration: str, text: str) -> Effects:
    return _for(lasting(reading, text), _UNTIL[duration])


@clause.rule(
    rf"(.+?) {_DURATION}( (?:for each|that's still|if able|except|by|to|without|as though"
    r"|and can't|in addition).*|, except .+)?"
)
def _for_a_while(reading: Reading, text: str, duration: str, rest: str | None) -> Effects:
    if rest and rest.startswith(" and can't"):
        require(duration == "until end of turn" and " this turn" in rest)
        rest = rest.replace(" this turn", "")
    require(
        not re.search(
            r"(?:gains?|gets?) .+ and (?!gains?|gets?|has|have|can|becomes?|loses?|attacks)[~\w ]+ (?:gains?|gets?) ",
            text,
        )
    )
    return _until(reading, duration, text + (rest or ""))


@clause.rule(r"(.*\b(?:gains?|becomes?|is|are|has|have|loses) .+)")
def _for_good(reading: Reading, text: str) -> Effects:
    effects = lasting(reading, re.sub(r"^(it|they)'(s|re) ", lambda m: f"{m[1]} is ", text))
    require(all(each["effect"] == "pump" and not _RULE_CHANGES & set(each.get("keywords", ())) for each in effects))
    require(not re.search(r"\b(?:has|have)\b", text) or all(each["to"]["pick"] == "saved" for each in effects))
    return _for(effects, {"until": "it_leaves"})


@clause.rule(r"(it|they)'(?:s|re) (an? .+|.+ in addition to .+)")
def _it_is(reading: Reading, subject: str, text: str) -> Effects:
    require("still" not in text)
    return _for_good(reading, f"{subject} is {text}")


@clause.rule(r"(.+) can't be regenerated this turn")
def _no_regeneration(reading: Reading, cards: str) -> Effects:
    return does("no_regeneration", to=things(reading, cards))


@clause.rule(r"(.+) (?:doesn't|don't) untap during (?:its controller's|their controllers?'s?|(your)) next untap steps?")
def _stays_tapped(reading: Reading, text: str, yours: str | None) -> Effects:
    cards = things(reading, text)
    if yours:
        require(cards == THIS)
        return does("forbid", event="untapped", subject=THIS, whose="you", tags=["untap_step"], until="its_next_untap")
    return does("pump", to=cards, keywords=["cannot_untap"], until="its_next_untap")


@clause.rule(r"(.+) assigns no combat damage this turn")
def _no_combat_damage(reading: Reading, cards: str) -> Effects:
    return does("pump", to=things(reading, cards), keywords=["no_combat_damage"])


@clause.rule(
    r"(.+ )(?:protection from the color|becomes? the (color|creature type"
    r"|basic land type)) of your choice (until end of turn)"
)
def _of_your_choice(reading: Reading, head: str, sort: str | None, duration: str) -> Effects:
    words = f"becomes the chosen {sort.split()[-1]}" if sort else "protection from named"
    naming = does("name", a=(sort or "color").replace("land ", "").replace(" ", "_"), for_now=True)
    return naming + _until(reading, duration, head + words)


@clause.rule(r"(.+) gains? your choice of (.+) (until end of turn)")
def _choice_of_keywords(reading: Reading, subject: str, options: str, duration: str) -> Effects:
    cards = things(reading, subject)
    require(cards["pick"] not in FOUND)
    return does(
        "either",
        options=[{"do": does("pump", to=cards, **change(reading, f"gains {each}"))} for each in listed(options, "or")],
    )


@clause.rule(r"(.+) gets (\S+) or (\S+) until end of turn")
def _choice_of_sizes(reading: Reading, subject: str, *sizes: str) -> Effects:
    cards = things(reading, subject)
    require(cards["pick"] not in FOUND)
    return does("either", options=[{"do": does("pump", to=cards, **change(reading, f"gets {each}"))} for each in sizes])
