"""Whole sentences: clauses joined, counted, delayed, or made optional or conditional."""

import re

from card_data.importers.magic_abilities.amounts import how_often, times, with_x
from card_data.importers.magic_abilities.conditions import negated
from card_data.importers.magic_abilities.costs import cost_of
from card_data.importers.magic_abilities.grammar import (
    EACH,
    PLAYERS,
    SAME_PLAYER,
    THIS,
    YOU,
    Data,
    Effects,
    Reading,
    X,
    at_some_joint,
    attempt,
    does,
    given,
    known,
    parts_of,
    require,
)
from card_data.importers.magic_abilities.kinds import kind_of
from card_data.importers.magic_abilities.nouns import by, doer, nouns_of
from card_data.importers.magic_abilities.phrases import clause, conditions, sentence, things, triggers

PAID: Data = {"pick": "paid"}
_JOINT = r", then |,? and then |,? and |, "
_MOMENTS: dict[str, Data] = {
    "the beginning of the next end step": {"at": "end_step"},
    "the beginning of your next end step": {"at": "end_step", "whose": "you"},
    "the beginning of the next turn's upkeep": {"at": "upkeep"},
    "the beginning of the next upkeep": {"at": "upkeep"},
    "the beginning of your next upkeep": {"at": "upkeep", "whose": "you"},
    "the beginning of your next main phase": {"at": "any_main", "whose": "you"},
    "end of combat": {"at": "combat_ends"},
    "the end of combat": {"at": "combat_ends"},
}
_MOMENT = f"({'|'.join(_MOMENTS)})"
_AS_X = {
    r"a number of (.+)": r"x \1",
    r"an amount of (\{\w\})$": r"x \1",
    r"\b(draws?|mills?|discards?) cards$": r"\1 x cards",
    r"\b(gains?|loses?|pays?) life$": r"\1 x life",
}
_COUNTABLE = ("draw", "mill", "gain_life", "lose_life", "damage", "counters", "token", "add_mana", "copy", "scry")


def check(tests: list[Data], do: Effects, otherwise: Effects | None = None) -> Effects:
    return does("check", if_=tests, **given(do=do, otherwise=otherwise))


@sentence.rule(r"(.+?),? where x is (.+)")
def _where_x(reading: Reading, text: str, meaning: str) -> Effects:
    require(not text.startswith("if "))
    return with_x(reading, lambda: sentence(reading, text), meaning)


@sentence.rule(r"(.+, where x is [^,]+), (?:then|and) (.+)")
def _where_x_and_more(reading: Reading, first: str, second: str) -> Effects:
    return sentence(reading, first) + sentence(reading, second)


@clause.rule(r"(.+?) equal to (.+)")
def _equal_to(reading: Reading, text: str, meaning: str) -> Effects:
    words = next((new for old, as_x in _AS_X.items() if (new := re.sub(old, as_x, text)) != text), None)
    require(not re.search(r"\bx\b", text))
    x, effects = reading.x, with_x(reading, lambda: clause(reading, known(words)), meaning)
    reading.x = x
    return effects


@clause.rule(r"(.+?) for each (.+)")
def _for_each(reading: Reading, text: str, each: str) -> Effects:
    pronouns = reading.it, reading.that, reading.them, reading.known_as
    effects = clause(reading, text)
    require(len(effects) == 1 and effects[0]["effect"] in _COUNTABLE and isinstance(effects[0].get("amount", 1), int))
    after = reading.it, reading.that, reading.them, reading.known_as
    if effects[0]["effect"] != "counters" or effects[0]["to"]["pick"] == "all":
        reading.it, reading.that, reading.them, reading.known_as = pronouns
    require(effects[0].get("to", THIS)["pick"] != "all" or not re.search(r"\b(?:its?|that)\b", each))
    if each.startswith("other "):
        reading.it = pronouns[0] if pronouns[0] == reading.it else None
    count = times(how_often(reading, each), effects[0].get("amount", 1))
    reading.it, reading.that, reading.them, reading.known_as = after
    has_choice = len(effects[0].get("makes", ())) > 1 and effects[0].get("among") != "named"
    return [effects[0] | {"amount": count} | given(any_combination=has_choice)]


@sentence.rule(r"for each (.+?), (.+)")
def _for_each_first(reading: Reading, each: str, text: str) -> Effects:
    if each in ("opponent", "of your opponents"):
        reading.player = {"pick": "opponent"}
        return sentence(reading, text)
    targets = reading.targets
    if not re.search(r"\b(?:its?|that|they|their)\b", text):
        loop: Data = {"amount": how_often(reading, each)}
    else:
        cards = things(reading, each.removeprefix("of ")) if each.startswith("of ") else kind_of(reading, each)
        loop, targets = {"of": cards}, reading.targets
        reading.name(EACH, *nouns_of(each), *(word for word, some in reading.known_as.items() if some == cards))
    effects = sentence(reading, text)
    require(reading.targets == targets)
    reading.forget()
    if len(effects) == 1 and effects[0]["effect"] == "token" and "amount" in loop and "amount" not in effects[0]:
        return [effects[0] | loop]
    if len(effects) == 1 and effects[0].get("copy_of") == EACH and "who" not in effects[0] and "of" in loop:
        return [effects[0] | {"copy_of": loop["of"]}]  # The copies all enter together.
    reading.known_as = {}
    if all(each["effect"] in ("gain_life", "lose_life") for each in effects) and EACH not in parts_of(effects):
        count = loop.get("amount") or {"cards": loop["of"]}  # It is one gain or loss of life (CR 119.9).
        require(all(isinstance(each["amount"], int) for each in effects))
        return [each | {"amount": times(count, each["amount"])} for each in effects]
    require(not any(part.get("effect") == "search" for part in parts_of(effects)))  # The cards would arrive one by one.
    sacrifices = (part for part in parts_of(effects) if part.get("effect") == "sacrifice")
    require(all(each["to"]["pick"] != "chosen" for each in sacrifices))  # All are chosen before any goes (CR 608.2f).
    return does("for_each", **loop, do=effects)


def conditional(reading: Reading, tests: list[Data], text: str) -> Effects:
    """A target of words that apply only if the spell was kicked is chosen only then (CR 702.33g)."""
    before = len(reading.targets)
    effects = sentence(reading, text)
    if any(part.get("number") in ("kicked", "paid") for part in parts_of(tests)):
        reading.targets = (*reading.targets[:before], *(each | {"only_if": tests} for each in reading.targets[before:]))
    return effects


@sentence.rule(r"if (.+)")
def _if(reading: Reading, text: str) -> Effects:
    def both(_: Reading, condition: str, then: str) -> Effects:
        require("instead" not in then)
        tests = conditions(reading, condition)
        return check(tests, conditional(reading, tests, then))

    return at_some_joint(reading, text, ", ", both)


@sentence.rule(rf"at {_MOMENT}, (.+)")
def _later(reading: Reading, moment: str, text: str) -> Effects:
    targets, effects = reading.targets, sentence(reading, text)
    require(reading.targets == targets)
    return does("later", **_MOMENTS[moment], do=effects)


@clause.rule(rf"(.+) at {_MOMENT}")
def _later_at_the_end(reading: Reading, text: str, moment: str) -> Effects:
    require(not re.search(_JOINT, text))
    return _later(reading, moment, text)


@sentence.rule(r"(?:until end of turn, (whenever .+?)|(whenever .+?|when .+?) this turn), (.+)")
def _watch(reading: Reading, first: str | None, second: str, text: str) -> Effects:
    once, event = (first or second).startswith("when "), (first or second).partition(" ")[2]
    targets = reading.targets
    if found := re.fullmatch(r"(it|(?:that|target) creature) (.+)", event):
        card, inner = things(reading, found[1]), Reading(reading.quotes)
        events = [each | {"subject": card} for each in triggers(inner, f"enchanted creature {found[2]}")]
        require(card["pick"] in ("target", "saved", "this"))
        targets = reading.targets
    else:
        inner = Reading(reading.quotes)
        events = triggers(inner, event.replace("you next ", "you "))
    inner.names_given = reading.names_given
    effects = sentence(inner, text)
    require(not inner.targets and len(events) == 1 and reading.targets == targets)
    require(events[0]["when"] != "tapped_for_mana")  # That would be a mana ability.
    reading.names_given = inner.names_given
    reading.forget()
    reading.known_as = {}
    return does("watch", trigger=events[0], do=effects, **given(uses=int(once)))


@sentence.rule(r"(.+)")
def _one_clause(reading: Reading, text: str) -> Effects:
    return clause(reading, text)


@sentence.rule(r"<who>may (.+)")
def _may(reading: Reading, who: str | None, text: str) -> Effects:
    require(not text.startswith("draw a card unless "))  # The other player decides first.
    actor = doer(reading, known(who))
    reading.implied = None if actor == YOU else actor
    if cost := attempt(reading, _optional_cost, text):
        if text.startswith("put ") and reading.it == reading.known_as.get("spell"):
            reading.it = THIS
        if any(each.get("to", THIS)["pick"] == "chosen" for each in cost.get("do", ())):
            reading.it = reading.it if reading.it == THIS else PAID
            reading.that = reading.them = reading.note(PAID, *nouns_of(text), "sacrificed", "discarded", "exiled")
        effects = does("may", **by(actor), cost=cost)
    else:
        inner = sentence(reading, _as_a_statement(text, who))
        require(inner and (actor == YOU or all(each.get("who") == actor for each in inner) or text.startswith("have ")))
        effects = does("may", **by(actor), do=inner)
        if len(inner) > 1 and re.search(r"(?:then|and) (?:put )?the rest [^,]+$", text) and "'look'" not in repr(inner):
            effects = does("may", **by(actor), do=inner[:-1]) + inner[-1:]  # The rest go there either way.
        if actor == PLAYERS and len(inner) == 1 and inner[0]["effect"] == "put":  # They all choose, and then all act.
            require(inner[0]["to"]["pick"] == "chosen" and ("count" not in inner[0]["to"] or "up_to" in inner[0]["to"]))
            effects = [inner[0] | {"to": inner[0]["to"] | {"up_to": True}}]
    reading.implied = None
    return effects


def _as_a_statement(text: str, who: str | None) -> str:
    """Turns "have it deal" into "it deals"."""
    verbs = r"(deal|get|gain|lose|fight|mill|draw|discard|become|sacrifice|create|reveal|shuffle|exile)\b"
    return re.sub(rf"^have (.+?) {verbs}", r"\1 \2s", text)


def _optional_cost(reading: Reading, text: str) -> Data:
    require(not text.startswith("mill "))
    if text.startswith("pay {x}") and reading.x is None:
        reading.x = X
    elif "{x}" in text:
        require(reading.x not in (None, X))
    require(not text.startswith("put ") or text.endswith(" on ~"))
    return cost_of(reading, text)


@sentence.rule(r"(.+) unless <who>(pay|sacrifice|discard|return|exile|tap|reveal|remove)s? (.+)")
def _unless_paid(reading: Reading, text: str, who: str | None, verb: str, price: str) -> Effects:
    effects = sentence(reading, text) if text == "you may draw a card" else clause(reading, text)
    actor = doer(reading, known(who))
    actor = {"pick": "players"} if actor == SAME_PLAYER else actor
    reading.implied = None if actor == YOU else actor
    cost = cost_of(reading, f"{verb} {price}")
    if "X" in cost.get("mana", ""):
        require(cost["mana"] == "{X}" and reading.x)
        cost = {"generic": reading.x}
    reading.implied = None
    return does("may", **by(actor), cost=cost, otherwise=effects)


@sentence.rule(r"(.+) (if|unless) (.+)")
def _trailing_if(reading: Reading, text: str, way: str, condition: str) -> Effects:
    require("kicked" not in condition or "target" not in text)
    effects = clause(reading, text)
    reading.out_of_sight = None  # The condition is checked first.
    tests = conditions(reading, condition)
    return check(tests if way == "if" else negated(tests), effects)


@sentence.rule(r"(.+)")
def _joined(reading: Reading, text: str) -> Effects:
    require(not re.search(r" if | unless |^if |instead", text.replace(", then if ", " ").replace(" if able", "")))
    return at_some_joint(reading, text, _JOINT, _both)


def _both(reading: Reading, first: str, second: str) -> Effects:
    require(not first.startswith(("until ", "you may ")) or second.startswith(("then", "you ")))
    effects = clause(reading, first)
    is_endless = any(each.get("until") == "it_leaves" for each in effects)
    require(not (is_endless and re.search("until|this turn|as long as", second)))  # That may be for both.
    if effects and effects[-1]["effect"] == "later" and second.startswith("return it "):  # That waits as well.
        return [*effects[:-1], effects[-1] | {"do": effects[-1]["do"] + sentence(reading, second)}]
    return effects + sentence(reading, second)
