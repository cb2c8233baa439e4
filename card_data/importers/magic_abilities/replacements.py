"""Replacement and prevention effects (CR 614, 615)."""

import re

from card_data.importers.magic_abilities.amounts import amount
from card_data.importers.magic_abilities.card_events import damage_tags
from card_data.importers.magic_abilities.counters import counters_in
from card_data.importers.magic_abilities.grammar import (
    OPPONENT,
    THAT,
    THAT_MUCH,
    THIS,
    YOU,
    Data,
    Effects,
    Reading,
    attempt,
    does,
    given,
    known,
    matched,
    require,
    without,
)
from card_data.importers.magic_abilities.kinds import anywhere, kind_of, narrowed
from card_data.importers.magic_abilities.phrases import clause, lasting, players, sentence, things

_ANY_PLAYER: Data = {"player": "any"}
_GROUPS: dict[str, Data] = {
    "a player": _ANY_PLAYER,
    "players": _ANY_PLAYER,
    "an opponent": OPPONENT,
    "a permanent or player": {},
    "any target": {},
    "an opponent or a permanent an opponent controls": {"player": "opponent", "any_of": [{"of": "opponent"}]},
}


def _replace(event: str, **parts: object) -> Effects:
    return does("replace", event=event, **given(**parts))


def _parties(reading: Reading, text: str) -> list[Data]:
    """Who or what takes part in an event: one filter, or several if the words list them."""
    if text in _GROUPS and text != "any target":
        return [_GROUPS[text]]
    if found := re.fullmatch(r"(?:an? |(?=another))(.+)", text):
        if (kind := attempt(reading, anywhere, found[1])) is not None:
            return [kind]
    elif one := attempt(reading, players, text) or attempt(reading, things, text):
        require(one["pick"] not in ("chosen", "players"))
        return [without(one, "as")]
    first, second = matched(r"(you) (?:and|or|and/or) (.+)", text)
    return _parties(reading, first) + _parties(reading, second)


def _as_one(parties: list[Data]) -> list[Data]:
    """You and your permanents as one filter, so that the effect has one chance at redirected damage (CR 614.5)."""
    return [_ANY_PLAYER | {"any_of": parties[1:], "not": OPPONENT}] if parties[1:] and parties[0] == YOU else parties


def _sources(reading: Reading, text: str | None) -> list[Data]:
    """What deals damage. Without a word such as "source" or "spell", a description means permanents (CR 109.2)."""
    if not text:
        return [{}]
    is_anywhere = re.search("source|spell|card", text)
    return [
        each if is_anywhere or each.get("pick", "all") != "all" else narrowed(each, {"types": ["on_battlefield"]})
        for each in _parties(reading, text)
    ]


@lasting.rule(
    r"prevent (?:all|the next <n>) (combat |noncombat )?damage that would be dealt(?: to (.+?))?(?: by (.+?))?"
)
def _prevent(
    reading: Reading, shield: str | None, combat: str | None, victims: str | None, source: str | None
) -> Effects:
    how = {"prevent": True} | damage_tags(combat) | ({"shield": amount(reading, shield)} if shield else {})
    if victims == "and dealt":
        (card,) = _sources(reading, known(source))
        return _replace("damaged", subject=card, **how) + _replace("damaged", by=card, **how)
    subjects = _parties(reading, victims) if victims else [{}]
    sources = _sources(reading, source)
    require(
        not shield
        or (len(subjects) == 1 and subjects[0].get("pick", "all") != "all" and "up to" not in (victims or ""))
    )
    require(not shield or not any("count" in each for each in reading.targets))
    return [effect for to in subjects for by in sources for effect in _replace("damaged", subject=to, by=by, **how)]


@lasting.rule(r"prevent all (combat )?damage (?:that )?(.+?) would deal(?: to (.+))?")
def _prevent_from(reading: Reading, combat: str | None, source: str, victims: str | None) -> Effects:
    return _prevent(reading, None, combat, victims, source)


def _instead(reading: Reading, text: str, subject: Data) -> Effects:
    """Effects that happen within a replacement, where pronouns are about the event."""
    targets = reading.targets
    reading.name(subject if subject == THIS else THAT)
    reading.that_much = THAT_MUCH
    effects = sentence(reading, text)
    require(reading.targets == targets)
    return effects


@lasting.rule(
    r"if (?:(combat |noncombat )?damage would be dealt to (.+?)|(.+?) would deal (combat "
    r"|noncombat )?damage(?: to (.+?))?), (.+)"
)
def _if_damage(
    reading: Reading, combat: str, victim: str, source: str, or_combat: str, or_victim: str, result: str
) -> Effects:
    subjects = _parties(reading, victim or or_victim) if victim or or_victim else [{}]
    (by,) = _sources(reading, source)
    to = r"(?: to (?:that [\w ]+|it|you))?"
    if found := re.fullmatch(
        (
            r"(?:it|that \w+) deals (?:(double|twice|triple) that (?:much )?damage"
            rf"|that much damage (plus|minus) (\d)){to} instead"
        ),
        result,
    ):
        how: Data = (
            {"times": 3 if found[1] == "triple" else 2}
            if found[1]
            else {"plus": int(found[3]) * (1 if found[2] == "plus" else -1)}
        )
    elif found := re.fullmatch(r"prevent (\d) of that damage", result):
        how = {"prevent": True, "shield": int(found[1])}
    else:
        (also,) = matched(r"prevent that damage(?: and (.+))?", result)
        require(not also or not source)
        how = {"prevent": True} | given(also=also and _instead(reading, also, subjects[0]))
    return [
        each
        for to in _as_one(subjects)
        for each in _replace("damaged", subject=to, by=by, **damage_tags(combat or or_combat), **how)
    ]


@lasting.rule(
    r"all (combat )?damage that would be dealt to (.+?) is dealt to (~|enchanted creature|equipped creature) instead"
)
def _redirect(reading: Reading, combat: str | None, victims: str, to: str) -> Effects:
    card = things(reading, to)
    return [
        each
        for victim in _as_one(_parties(reading, victims))
        for each in _replace("damaged", subject=victim, redirect=card, **damage_tags(combat))
    ]


lasting.fixed(
    {
        r"if a card would be put into an opponent's graveyard from anywhere, exile it instead": does(
            "exile_instead", of="opponent"
        ),
        r"if a card or token would be put into a graveyard from anywhere, exile it instead": does(
            "exile_instead", tokens=True
        ),
        r"if a card or token would be put into your graveyard from anywhere, exile it instead": _replace(
            "moves", subject={"owned_by": YOU}, to=["discard"], into="exile"
        ),
        r"if a card would be put into your graveyard from anywhere, exile (?:it|that card) instead": _replace(
            "moves", subject={"owned_by": YOU, "not_types": ["token"]}, to=["discard"], into="exile"
        ),
    }
)


@lasting.rule(
    r"if (.+?) would (die|leave the battlefield), (?:instead exile it|exile (?:it"
    r"|that \w+) instead(?: of putting it anywhere else)?)"
)
def _exile_instead(reading: Reading, text: str, verb: str) -> Effects:
    if found := re.fullmatch(r"a (\w+) dealt damage this way", text):
        card = kind_of(reading, f"{found[1]} dealt damage by ~ this turn")
    else:
        (card,) = _parties(reading, text)
    return _replace("dies" if verb == "die" else "leaves", subject=card, into="exile")


@lasting.rule(
    r"if (you|an opponent|a player) would gain life, (?:you|that player) (?:gains?"
    r" (twice )?that much life(?: plus (\d))?|(loses) that much life) instead"
)
def _more_life(reading: Reading, who: str, twice: str | None, more: str | None, loses: str | None) -> Effects:
    instead = loses and does("lose_life", who={"pick": "that_player"}, amount=THAT_MUCH)
    whose = {"you": "you", "an opponent": "opponent"}.get(who)
    return _replace("gains_life", whose=whose, times=twice and 2, plus=more and int(more), instead=instead)


@lasting.rule(
    r"if (?:one or more tokens would be created under your control, twice that many of those tokens"
    r" are created|an effect would create one or more tokens under your control, it creates twice"
    r" that many of those tokens) instead"
)
def _more_tokens(reading: Reading) -> Effects:
    return _replace("creates", whose="you", times=2)


@lasting.rule(
    r"if one or more (?:<counter>|counters) would be put on (.+), (?:(twice) that many"
    r"|that many plus one) (?:\S+ |of each of those kinds of )?counters are put on (?:it|that \w+) instead"
)
def _more_counters(reading: Reading, kind: str | None, cards: str, twice: str | None) -> Effects:
    (subject,) = _parties(reading, cards)
    return _replace(
        "counters_added",
        kind=kind,
        subject=narrowed(subject, {"types": ["on_battlefield"]}),
        times=twice and 2,
        plus=not twice and 1,
    )


@lasting.rule(r"(.+?) enters? (?:(tapped)|with (.+) on (?:it|them))")
def _others_enter(reading: Reading, text: str, tapped: str | None, counters: str) -> Effects:
    cards = without(things(reading, text), "as")
    require(cards["pick"] == "all")
    changes = (
        does("tap", to=THAT)
        if tapped
        else [e for each in counters_in(reading, counters) for e in does("counters", to=THAT, **each)]
    )
    return _replace("entering", subject=cards | {"another": True}, also=changes)


@clause.rule(r"(if .+ would .+?) this turn(, .+)")
def _this_turn(reading: Reading, head: str, tail: str) -> Effects:
    return lasting(reading, head + tail)


@lasting.rule(
    r"if (?:(an? .+) (entering|dying|attacking) causes )?a triggered ability of (an? .+?) (?:to trigger"
    r"|triggers), (?:that ability|it) triggers an additional time"
)
def _again(reading: Reading, cause: str | None, verb: str, source: str) -> Effects:
    (subject,), (by,) = _parties(reading, source), _parties(reading, cause) if cause else [{}]
    tags = cause and [{"entering": "enters", "dying": "dies", "attacking": "attacks"}[verb]]
    subject = narrowed(subject, {"types": ["on_battlefield"]})
    effects = _replace("triggers", subject=subject, by=by, tags=tags, plus=1)
    if verb == "attacking":  # Creatures that attack also set off "whenever you attack".
        require(cause in ("a creature", "a creature you control"))
        effects += _replace("triggers", subject=subject, tags=["attack"], plus=1)
    return effects
