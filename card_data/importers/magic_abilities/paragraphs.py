"""The body of an ability: its sentences, of which one may amend the one before, or its modes."""

import re
from dataclasses import replace

from card_data.importers.magic_abilities.amounts import amount
from card_data.importers.magic_abilities.changes import change, combined, gains
from card_data.importers.magic_abilities.costs import cost_of
from card_data.importers.magic_abilities.grammar import (
    ANY_NUMBER,
    THAT,
    Data,
    Effects,
    Reading,
    X,
    attempt,
    does,
    given,
    known,
    matched,
    parts_of,
    replaced,
    require,
    without,
)
from card_data.importers.magic_abilities.mana import spending_limit
from card_data.importers.magic_abilities.nouns import LOOKED_AT
from card_data.importers.magic_abilities.phrases import conditions, sentence
from card_data.importers.magic_abilities.references import settled
from card_data.importers.magic_abilities.sentences import check
from card_data.importers.magic_abilities.tokens import with_abilities
from card_data.importers.magic_abilities.zones import in_their_zones

_LONGEST = 300
_THOSE = r"(?:that card|those cards|them|it)"
_TOP = r"(exile the top (?:card|\w+ cards) of your library)"
_JOINED = {
    r"\. (?:it's|they're) still (?:an? )?(land|planeswalker|enchantment|artifact)s?": r" that's still a \1",
    r"(from it[^.]*)\. that player discards that card": r"\1 and that player discards it",
    (
        rf"{_TOP}\. (?:until end of turn, you may play {_THOSE}" rf"|you may play {_THOSE} this turn)(?=\.)"
    ): r"\1 to play this turn",
    rf"{_TOP}\. until the end of your next turn, you may play {_THOSE}(?=\.)": r"\1 to play next turn",
    r"(search your library for [^.]+)\. (reveal|put) ": r"\1, \2 ",
    r"(search[^.]+)\. then (?:that player )?shuffle(s?)(?=\.)": r"\1, then shuffle\2",
    r"\. (?:you|they|that player) may choose (?:a )?new targets? for (?:the|that) cop(?:y|ies)": " with new targets",
    r"activate an ability of a creature (?:or creature card|source) of": "activate abilities of creature sources of",
    r"prevent that damage\. (?=remove|put)": "prevent that damage and ",
}
"""Pairs of sentences that say one thing."""
_HEADINGS: dict[str, Data] = {
    "one": {}, "two": {"choose": 2}, "three": {"choose": 3}, "four": {"choose": 4},
    "one or both": {"choose": 2, "least": 1}, "up to one": {"least": 0}, "up to two": {"choose": 2, "least": 0},
    "one that hasn't been chosen": {"fresh": "game"}, "one that hasn't been chosen this turn": {"fresh": "turn"},
}  # fmt: skip
_GOES_ON = re.compile(r"(?:(?:that|those) \w+|it|they) (?:gains?|gets?|deals|do(?:es)?n't|can't) |(?:exile|untap) it\b")
_BASE_SIZE = ("base_power", "base_toughness")
_DONE = {"number": "done"}


def body(reading: Reading, text: str) -> Data:
    """The targets and effects of an ability, or its modes."""
    if " • " in text or text.startswith("spree + "):
        return _modal(reading, text)
    effects = effects_of(reading, text)
    effects = settled(in_their_zones(effects, reading.targets))
    require(effects and not re.search(r"#|same_player", repr(reading.targets)) and "'unknown'" not in repr(effects))
    require(not ("you may pay {x}" in text and X in parts_of(reading.targets)))  # Targets are chosen before that X is.
    return given(targets=list(reading.targets), do=effects)


def _modal(reading: Reading, text: str) -> Data:
    heading, *modes = re.split(r" [•+] ", text)
    require(len(modes) > 1)
    return _how_many_modes(reading, heading, len(modes)) | {"modes": [_mode(replace(reading), each) for each in modes]}


def _how_many_modes(reading: Reading, heading: str, modes: int) -> Data:
    if heading in ("spree", "choose one or more —", "tiered"):
        return given(choose=heading != "tiered" and modes, least=heading != "tiered" and 1)
    if found := re.fullmatch(r"choose one\. if (.+?)(?: as you cast ~)?, (you may )?choose both instead\.", heading):
        require(found[2])
        return {"choose": {"if": conditions(reading, found[1]), "plus": 1}, "least": 1}
    count, repeat = matched(r"choose (.+?)(?: —|\.( you may choose the same mode more than once\.))", heading)
    return known(_HEADINGS.get(count)) | given(repeat=bool(repeat))


def _mode(reading: Reading, text: str) -> Data:
    price, text = matched(r"(?:[\w' ,!-]+ — )?(?:(\{.+?\}) — )?(.+)", text)
    return given(cost=price and cost_of(reading, price)) | body(reading, text)


def joined(text: str) -> str:
    for pattern, one in _JOINED.items() if ". " in text else ():
        text = re.sub(pattern, one, text)
    return text


def effects_of(reading: Reading, text: str) -> Effects:
    require(text.endswith((".", "»")))
    effects: Effects = []
    last: Effects = []
    before, is_branched = reading, False
    sentences = joined(text).removesuffix(".").split(". ")
    for place, words in enumerate(sentences):
        require(len(words) < _LONGEST)
        words = words.removeprefix("then ")
        reading.implied = None
        if last and words.startswith("when you do, "):
            rest = ". ".join(sentences[place:]).removeprefix("when you do, ")
            return effects + _follow_up(last, "do", _reflexive(reading, rest + "."))
        if re.match(r"otherwise, |if \w+ (?:don't|can't)|if .* instead|.* instead if ", words):
            _forget_results(reading, last, before)
        is_new = len(reading.targets) > len(before.targets) and sentences[place - 1].startswith(("if ", "you may "))
        is_about_its_target = (is_branched or is_new) and not sentences[place].startswith("then ")
        before = replace(reading)
        if last and (amended := attempt(reading, _amend, last, words)):
            last = amended
            continue
        is_delayed = bool(last) and last[-1]["effect"] == "later" and last[-1]["do"][-1].get("into") == "play"
        require(not (is_delayed and re.match(r"it\b|that |they\b", words)))  # The card is not there yet.
        new = sentence(reading, words)
        goes_on = (is_about_its_target and _GOES_ON.match(words)) or re.match(r"if it's [^,]+, it's ", words)
        is_branched = bool(goes_on and _is_open_branch(last))
        if is_branched:
            last = [last[0] | {"do": last[0]["do"] + new}]
        else:
            effects, last = effects + last, new
    return _within_the_look(effects + last)


def _within_the_look(effects: Effects) -> Effects:
    """A player who declines to look at cards is not asked what to do with them."""
    if len(effects) < 2 or not (_is_open_branch(effects[:1]) and effects[0]["effect"] == effects[1]["effect"] == "may"):
        return effects
    first, *rest = effects
    is_about_them = all(any(part.get("zone") == "looked_at" for part in parts_of([each])) for each in rest)
    is_plain = "who" not in first and not any("otherwise" in each for each in rest)
    if is_about_them and is_plain and first["do"][-1]["effect"] == "look":
        return [first | {"do": first["do"] + rest}]
    return effects


def _is_open_branch(last: Effects) -> bool:
    """Whether the sentence before is all one option or condition. One that goes on about its target is within it."""
    return len(last) == 1 and last[0]["effect"] in ("may", "check") and "do" in last[0] and "otherwise" not in last[0]


def _forget_results(reading: Reading, last: Effects, before: Reading) -> None:
    """Where the sentence before was not carried out, a card that it would have moved is still only looked at."""
    if before.it == LOOKED_AT and any(part.get("to") == LOOKED_AT for part in parts_of(last)):
        reading.it, reading.that, reading.known_as = before.it, before.that, before.known_as
        reading.out_of_sight = None


def _reflexive(reading: Reading, text: str) -> Effects:
    """It has targets of its own, so nothing in it may refer to those of the ability that it comes from."""
    inner = replace(reading, targets=())
    for field in ("it", "that", "them", "player", "actor"):
        if (getattr(inner, field) or {}).get("pick") == "target":
            setattr(inner, field, None)
    inner.known_as = {word: each for word, each in inner.known_as.items() if each.get("pick") != "target"}
    effects = effects_of(inner, text)
    require("same_player" not in repr(inner.targets))
    return does("when_you_do", **given(targets=list(inner.targets)), do=effects)


def _amend(reading: Reading, last: Effects, words: str) -> Effects:
    """The sentence before, as this one changes it."""
    if found := re.fullmatch(
        r"(?:if (?:you|they|that player|the player) (do|does|don't|doesn't|can't)|otherwise), (.+)", words
    ):
        branch = (
            "otherwise"
            if not found[1]
            else "do"
            if found[1] in ("do", "does")
            else "cannot"
            if "can" in found[1]
            else "do_not"
        )
        return _follow_up(last, branch, sentence(reading, found[2]))
    if found := re.fullmatch(r"if you (win|lose) the flip, (.+)", words):
        branch = "do" if found[1] == "win" else "otherwise"
        require(last[-1]["effect"] == "flip" and branch not in last[-1])
        return [*last[:-1], last[-1] | {branch: sentence(reading, found[2])}]
    if found := re.fullmatch(
        r"if (?!that spell (?:is|would))(.+?), (?:(.+) instead|instead (.+))|(.+) instead if (.+)", words
    ):
        tests = conditions(reading, found[1] or found[5])
        return check(tests, _instead(reading, last, found[2] or found[3] or found[4]), last)
    final = last[-1]
    if final["effect"] in ("may", "check") and "do" in final and "otherwise" not in final:
        return [*last[:-1], final | {"do": _amend(reading, final["do"], words)}]
    return last[:-1] + _amend_effect(reading, final, words)


def _amend_effect(reading: Reading, final: Data, words: str) -> Effects:
    kind = final["effect"]
    if re.fullmatch(r"(?:it|they|that \w+|(?:a )?creatures? destroyed this way) can't be regenerated", words):
        require(kind == "destroy" and final["to"]["pick"] != "chosen")
        return [final | {"no_regeneration": True}]
    if re.fullmatch(r"(?:a creature dealt damage this way|it|that creature) can't be regenerated this turn", words):
        require(kind == "damage")
        ban = does("no_regeneration", to=final["to"])
        return [final, *(check([_DONE | {"at_least": 1}], ban) if "this way" in words else ban)]
    if found := re.fullmatch(
        (
            r"if that spell is countered this way, (exile it|put it on top of its owner's library"
            r"|put it into its owner's hand) instead of (?:putting it )?into (?:its owner's"
            r"|that player's) graveyard"
        ),
        words,
    ):
        where = {"exile": True} if "exile" in found[1] else {"into": "hand" if "hand" in found[1] else "deck_top"}
        if kind == "may":
            return [final | {"otherwise": _amend_effect(reading, final["otherwise"][0], words)}]
        require(kind == "counter")
        return [final | where]
    if found := re.fullmatch(r"spend this mana only to (.+)", words):
        require(kind == "add_mana")
        return [final | spending_limit(reading, found[1])]
    if re.fullmatch(r"until end of (?:turn|combat), you don't lose this mana as steps(?: and phases)? end", words):
        require(kind == "add_mana")
        return [final | {"keep": "combat_ends" if "combat" in words else "turn_ends"}]
    if re.fullmatch(r"if that spell would be put into (?:a|your|their) graveyard, exile it instead", words):
        require(kind in ("cast", "may_play"))
        return [final | {"afterwards": "exile"}]
    if found := re.fullmatch(r"(?:(?:it|he|she)'s|they're|(?:it|that \w+|each of them) is|they are) (.+)", words):
        require(kind == "put" and final["into"] == "play")  # It is that as it enters (CR 611.2e).
        changes = combined([change(reading, f"is {each}") for each in found[1].split(" and is ")])
        becoming = does("pump", to=THAT, until="it_leaves", **changes)
        return [final | {"entering": [*final.get("entering", ()), *becoming]}]
    (extras,) = matched(r"(?:it|they|the tokens?|those tokens) (?:has|have) (.+)", words)
    require(kind == "token" and "types" in final)
    return [with_abilities(final, gains(reading, extras))]


def _follow_up(last: Effects, branch: str, effects: Effects) -> Effects:
    """What happens if the sentence before was carried out, or if it was not."""
    final, key = last[-1], "do" if branch == "do" else "otherwise"
    if branch == "otherwise" and final["effect"] == "check":
        require("otherwise" not in final and not any(each["effect"] == "may" for each in final["do"]))
        return [*last[:-1], final | {"otherwise": effects}]
    if (
        final["effect"] == "check"
        and branch != "otherwise"
        and "otherwise" not in final
        and final["if"][0].get("number") != "done"
    ):
        require(branch == "do")
        return [*last[:-1], final | {"do": _follow_up(final["do"], branch, effects)}]
    if final["effect"] == "check" and final["if"][0].get("number") == "done":
        require(key not in final)
        return [*last[:-1], final | {key: effects}]
    if final["effect"] == "may" and "cost" in final:
        require(key not in final and branch != "cannot")
        return [*last[:-1], final | {key: effects}]
    done = final["do"] if final["effect"] == "may" else [final]
    require(branch != "otherwise" or final["effect"] == "may")
    if final["effect"] == "may" and branch != "cannot" and _moves_all(done[0]):  # Even of none (CR 118.12).
        require("otherwise" not in final)
        return [*last[:-1], final | {key: done + effects if key == "do" else effects}]
    if (
        len(done) == 1
        and done[0]["effect"] in ("sacrifice", "put", *["draw"] * (final["effect"] != "may"))  # CR 118.12
        and done[0].get("who", {}).get("pick") != "players"
    ):
        cards = done[0].get("to", {})
        is_exact = cards.keys().isdisjoint(("up_to", "least")) and cards.get("count", ANY_NUMBER) != ANY_NUMBER
        if final["effect"] == "may" and cards.get("pick") == "chosen" and is_exact:
            require("otherwise" not in final)
            return [*last[:-1], without(final, "do") | {"cost": {"do": done}, key: effects}]  # It is all or none.
        least = cards["count"] if is_exact else 1
        if done[0]["effect"] == "draw" and effects[0]["effect"] == "when_you_do":  # All must be drawn (CR 603.12).
            least = done[0]["amount"]
        if branch == "cannot" and least != 1:  # With too few, none go (CR 118.12).
            require(final["effect"] == "put" and cards["pick"] == "chosen" and "who" not in final)
            return last[:-1] + check([{"cards": without(cards, "pick", "count"), "at_least": least}], done, effects)
        return last + does("check", if_=[_DONE | {"at_least": least}], **{key: effects})
    require(final["effect"] == "may" and branch != "cannot" and "otherwise" not in final)
    if key == "do" and [each["effect"] for each in done] == ["mill"] and "who" not in final:
        return [*last[:-1], final | {"cost": {"do": done}, "do": effects}]  # The library must be enough (CR 701.17b).
    require(all(each["effect"] in _ALWAYS_POSSIBLE or each.get("to", {}).get("pick") == "target" for each in done))
    return [*last[:-1], final | ({"do": done + effects} if key == "do" else {key: effects})]


def _moves_all(effect: Data) -> bool:
    if effect["effect"] != "put":
        return False
    cards = effect["to"]
    return bool(cards["pick"] == "all") or (
        cards.get("count") == ANY_NUMBER and cards.keys().isdisjoint(("up_to", "least"))
    )


_ALWAYS_POSSIBLE = ("draw", "mill", "token", "gain_life", "lose_life", "damage", "search", "look", "pump", "scry")


def _instead(reading: Reading, last: Effects, words: str) -> Effects:
    targets, kinds = reading.targets, [each["effect"] for each in last]
    damage = r"(?:~|it) deals (\d+|x|twice x) damage(?: to (?:that|those) [\w ]+?| to it)?"
    if (found := re.fullmatch(rf"{damage}(?: and \1 damage to that creature)?", words)) and set(kinds) == {"damage"}:
        require(len(last) == 1 + (" and " in words) and last[0]["amount"] != {"number": "share"})
        return [each | {"amount": amount(reading, found[1])} for each in last]
    if found := re.fullmatch(r"create (\w+) of those tokens", words):
        require(kinds == ["token"])
        return [last[0] | {"amount": amount(reading, found[1])}]
    effects = sentence(reading, words)
    require(
        reading.targets == targets
        and ([each["effect"] for each in effects] == kinds or (len(last) == 1 and "do" not in last[0]))
    )
    if words.startswith("you may ") and "may" not in kinds and effects[0]["effect"] == "may":
        require(len(effects) == 1 and "otherwise" not in effects[0])
        return [effects[0] | {"otherwise": last}]
    if kinds == ["pump"] and "base_power" in last[0] and effects[0].keys() == {"effect", "to", *_BASE_SIZE}:
        effects = [last[0] | effects[0]]  # Only the size is different.
    if "as" in last[0] and last[0].get("to", {}).get("pick") == "all" and len(effects) == 1:
        effects = replaced(effects, {"pick": "saved", "name": last[0]["as"]}, last[0]["to"])
    require(not any(part.get("name") == each.get("as", "") for each in last for part in parts_of(effects)))
    return effects


sentence.fixed({"flip a coin": does("flip")})
