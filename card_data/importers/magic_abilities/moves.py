"""Clauses that do something to cards: move them between zones, tap them, attach them and so on."""

import re

from card_data.importers.magic_abilities.counters import counters_in
from card_data.importers.magic_abilities.grammar import (
    ANY_NUMBER,
    ORDINALS,
    THAT,
    THIS,
    YOU,
    Data,
    Effects,
    Reading,
    attempt,
    does,
    given,
    known,
    require,
    together,
    without,
)
from card_data.importers.magic_abilities.nouns import (
    FOUND,
    LOOKED_AT,
    at_once,
    by,
    doer,
    held_by,
    introduced,
    note_once,
    several,
    some,
    with_results,
)
from card_data.importers.magic_abilities.phrases import clause, players, things

_OWN = r"(?:your|their|(?:its|his|her) owner's|their owners?'s?|that player's)"
_PLACES = {
    rf"(?:in)?to {_OWN} hands?": "hand",
    rf"into {_OWN} graveyards?": "discard",
    rf"(?:back )?on top(?: of {_OWN} librar(?:y|ies))?": "deck_top",
    rf"on the bottom(?: of {_OWN} librar(?:y|ies))?": "deck_bottom",
    rf"into {_OWN} library (?:second|third) from the top": "deck_top",
    r"(?:on)?to the battlefield": "play",
}
_MANNER = (
    rf" tapped| transformed| and attacking| and transformed| under (?:your|{_OWN}) control"
    r"| with [^,]+ counters? on (?:it|them|each of them)| attached to (?:~|that creature)"
)
PLACE = f"((?:{'|'.join(_PLACES)})(?:{_MANNER})*)"


def place(reading: Reading, words: str) -> Data:
    """The `into` of a move, and the manner of arrival."""
    into = next(zone for pattern, zone in _PLACES.items() if re.match(pattern, words))
    require(into == "play" or not re.search(_MANNER, words))
    require("under that player's" not in words)
    flags = {flag: True for flag in ("tapped", "transformed", "attacking") if f" {flag}" in words}
    entering = []
    if found := re.search(r" with (.+) on ", words):
        entering = [effect for each in counters_in(reading, found[1]) for effect in does("counters", to=THAT, **each)]
    if found := re.search(r" attached to (.+)", words):
        require(found[1] == "~")
        entering += does("attach", what=THAT, to=THIS)
    require("that" not in str([each.get("amount") for each in entering]))
    depth = next((ORDINALS[word] - 1 for word in ("second", "third") if word in words), 0)
    return {"into": into} | flags | given(yours="your control" in words, entering=entering, depth=depth)


def _kept_in_mind(reading: Reading, cards: Data) -> Data:
    """A card that was looked at is no longer among those once it has moved, so it gets a name."""
    if cards == reading.set_aside:
        reading.set_aside = None
    if cards != LOOKED_AT:
        return cards
    return cards | {"as": reading.name(reading.new_name(), "card", many=reading.it is None)["name"]}


def moved(reading: Reading, cards: Data, where: Data, actor: Data = YOU) -> Effects:
    if where["into"] == "play" and actor != YOU:
        require("yours" not in where)
    cards = _kept_in_mind(reading, cards)
    reading.out_of_sight = None if where["into"] in ("play", "discard", "exile") else reading.it
    return does("put", **by(actor), to=cards, **where)


def _results(reading: Reading, effects: Effects, *participles: str) -> Effects:
    if len(effects) > 1:
        return together(effects) if all(each["to"]["pick"] != "chosen" for each in effects) else effects
    effects = with_results(reading, effects, *participles)
    is_variable = effects[0]["to"]["pick"] == "all" or "up_to" in effects[0]["to"]
    if "who" not in effects[0] and (is_variable or (effects[0]["to"]["pick"] in FOUND and reading.that_much is None)):
        reading.that_much = {"number": "saved", "word": effects[0]["as"]}
    return effects


@clause.rule(r"<who>sacrifice(s)? (.+)")
def _sacrifice(reading: Reading, who: str | None, s: str | None, text: str) -> Effects:
    is_own_card = who == "its controller" and text == "it"
    card = reading.it
    actor, text = doer(reading, who, s), text.replace(" of their choice", "").replace(" of your choice", "")
    require(not re.search(r" and an? ", text))  # Both would have to be chosen before either is sacrificed.
    if cards := attempt(reading, some, text, **held_by(actor)):
        cards = introduced(reading, cards, text)
    else:
        cards = known(card) if is_own_card else things(reading, text)
        require(cards["pick"] not in FOUND)
    return _results(reading, does("sacrifice", **by(actor), to=cards), "sacrificed")


@clause.rule(r"(destroy|regenerate|tap|untap|transform) (.+)")
def _act_on(reading: Reading, verb: str, cards: str) -> Effects:
    effects = [effect for each in at_once(reading, cards) for effect in does(verb, to=each)]
    return _results(reading, effects, "destroyed") if verb == "destroy" else effects


@clause.rule(r"tap or untap (target .+)")
def _tap_or_untap(reading: Reading, text: str) -> Effects:
    cards = things(reading, text)
    return does("either", options=[{"do": does(verb, to=cards)} for verb in ("tap", "untap")])


@clause.rule(r"remove (.+) from combat")
def _remove_from_combat(reading: Reading, cards: str) -> Effects:
    return does("remove_from_combat", to=things(reading, cards))


@clause.rule(r"attach (.+?) to (.+)")
def _attach(reading: Reading, what: str, host: str) -> Effects:
    it = reading.it
    card = THIS if what == "~" or (what == "it" and it is None) else things(reading, what)
    reading.it = it
    to = things(reading, host)
    require(card["pick"] not in FOUND and card != to)
    if to == reading.known_as.get("token") and to["pick"] == "saved":  # A replacement may have made several.
        to = {"pick": "chosen", "among": to}
    return does("attach", to=to, **given(what=card != THIS and card))


@clause.rule(r"choose (.+)")
def _choose(reading: Reading, text: str) -> Effects:
    """A target is chosen beforehand, so choosing it is no effect."""
    found = several(reading, text)
    if len(found) == 1:
        note_once(reading, known(reading.it or reading.them), "chosen")
    if all(each["pick"] == "target" for each in found):
        return []
    require(len(found) == 1 and found[0]["pick"] in ("chosen", "random") and not reading.implied)
    reading.set_aside = reading.it or reading.them if found[0].get("zone") == "looked_at" else None
    return does("select", to=found[0])


@clause.rule(r"exile (?:(all graveyards)|(each opponent's graveyard|all opponents' graveyards))")
def _exile_graveyards(reading: Reading, every: str | None, _: str | None) -> Effects:
    return does("put", to={"pick": "all", "zone": "discard"} | given(of=not every and "opponent"), into="exile")


@clause.rule(r"exile (target player|target opponent)'s graveyard")
def _exile_graveyard(reading: Reading, who: str) -> Effects:
    actor = players(reading, who)
    return does("put", who=actor, to={"pick": "all"} | held_by(actor, zone="discard"), into="exile")


@clause.rule(r"<who>exile(s)? (.+?)(?: with (.+ counters?) on it)?( until ~ leaves the battlefield)?")
def _exile(reading: Reading, who: str | None, s: str | None, text: str, counters: str, until: str | None) -> Effects:
    actor = doer(reading, who, s)
    if counters:
        text = f"{text} with {counters} on it"
        require(text.startswith(("target ", "all ", "each ")) and " card" not in text)  # Otherwise it may get them.
    found = at_once(reading, text.replace(" of their choice", ""))
    for cards in found if until else ():
        kind = reading.targets[cards.get("target", 0)] if cards["pick"] == "target" else cards
        require(kind.get("zone", "hand") == "hand")
    effects = [
        effect
        for cards in found
        for effect in does(
            "put", **by(actor), to=_kept_in_mind(reading, cards), into="exile", **given(while_this_stays=bool(until))
        )
    ]
    return _results(reading, effects, "exiled", "pile")


@clause.rule(rf"<who>(?:return|put)(s)? (.+?) {PLACE}(?: in (any|a random) order)?")
def _put(reading: Reading, who: str | None, s: str | None, text: str, words: str, order: str | None) -> Effects:
    actor = doer(reading, who, s)
    text = re.sub(r"^(it|that card) from your graveyard$", r"\1", text.replace(" of their choice", ""))
    found = at_once(reading, text)
    where = place(reading, words) | given(at_random=order == "a random")
    if where["into"] == "play" and actor == YOU and " under " not in words and _may_be_anothers(reading, found[0]):
        where["yours"] = True  # CR 110.2a
    if where["into"].startswith("deck") and order != "a random" and (reading.it is None or len(found) > 1):
        require(len(found) == 1)
        found = [_in_order(found[0])]
    return _results(reading, [effect for cards in found for effect in moved(reading, cards, where, actor)], "returned")


def _may_be_anothers(reading: Reading, cards: Data) -> bool:
    """Whether it was a permanent a moment ago, or was exiled by one, whose controller need not be its owner."""
    if cards.get("among", cards)["pick"] == "linked":
        return True
    kind = reading.targets[cards.get("target", 0)] if cards["pick"] == "target" else cards
    return cards["pick"] in ("this", "target") and not kind.keys() & {"zone", "zones", "among"}


def _in_order(cards: Data) -> Data:
    """Several cards that go to one end of a library are put there in an order of the player's choice."""
    if cards["pick"] in ("chosen", "target"):
        return cards
    if cards == LOOKED_AT:
        return cards | {"pick": "chosen", "count": ANY_NUMBER}
    require(cards["pick"] != "all" or (cards.get("of") == "you" and "zone" in cards))
    return {"pick": "chosen", "among": without(cards, "as"), "count": ANY_NUMBER}


@clause.rule(rf"return {PLACE} (.+)")
def _return_to(reading: Reading, words: str, text: str) -> Effects:
    return _put(reading, None, None, text, words, None)


@clause.rule(rf"<who>shuffle(s)? (.+) into {_OWN} librar(?:y|ies)")
def _shuffle_in(reading: Reading, who: str | None, s: str | None, text: str) -> Effects:
    actor = doer(reading, who, s)
    if text == "~" and actor == YOU:
        return does("put", to=THIS, into="deck_top") + does("shuffle")
    text = re.sub(
        r"(your|their) (hand|graveyard) and (hand|graveyard)", r"all cards in \1 \2 and all cards in \1 \3", text
    )
    found = several(reading, text)
    return together([effect for cards in found for effect in moved(reading, cards, {"into": "deck_shuffled"}, actor)])


@clause.rule(
    r"(?:the owner of (target .+)|(target .+|its|that \w+)(?:'s)? owner) (shuffles it into"
    r"|puts it on their choice of the top or bottom of|puts it on the top or bottom of) their library"
)
def _owner_tucks(reading: Reading, first: str | None, second: str, verb: str) -> Effects:
    card = things(reading, first or {"its": "it"}.get(second, second.removesuffix("'s")))
    owner = reading.player = reading.actor = card | {"owner": True}
    if verb.startswith("shuffles"):
        return moved(reading, card, {"into": "deck_shuffled"})
    ends = [{"do": moved(reading, card, {"into": end})} for end in ("deck_top", "deck_bottom")]
    return does("either", who=owner, options=ends)


@clause.rule(
    r"up to one target player puts all the cards from their graveyard on the bottom of their library in a random order"
)
def _bury_graveyard(reading: Reading) -> Effects:
    who = reading.target({"player": "any", "up_to": True})
    return does("put", who=who, to={"pick": "all"} | held_by(who, zone="discard"), into="deck_bottom", at_random=True)


@clause.rule(r"(.+?) (?:phases? out|becomes? (un)?(prepared))")
def _changes_status(reading: Reading, text: str, un: str | None, prepared: str | None) -> Effects:
    verb = f"{un or ''}prepare" if prepared else "phase_out"
    return [effect for cards in at_once(reading, text) for effect in does(verb, to=cards)]


@clause.rule(r"turn (.+) face up")
def _turn_face_up(reading: Reading, cards: str) -> Effects:
    return does("turn_face_up", to=things(reading, cards))
