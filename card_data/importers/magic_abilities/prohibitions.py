"""What cards and players can't do, what they may do besides, and what that costs."""

from card_data.importers.magic_abilities.amounts import scaled, this_turn, times
from card_data.importers.magic_abilities.conditions import YOUR_TURN, negated
from card_data.importers.magic_abilities.grammar import (
    OPPONENT,
    ORDINALS,
    THIS,
    YOU,
    Data,
    Effects,
    Reading,
    attempt,
    does,
    given,
    known,
    listed,
    require,
    whole,
    without,
)
from card_data.importers.magic_abilities.kinds import holder, kind_of, narrowed
from card_data.importers.magic_abilities.lasting import restriction
from card_data.importers.magic_abilities.nouns import FOUND
from card_data.importers.magic_abilities.phrases import conditions, lasting, line, players, things

_TOP_CARD: Data = {"pick": "top", "zone": "deck", "of": "you"}


def _forbid(event: str, **pattern: object) -> Effects:
    return does("forbid", event=event, **given(**pattern))


def _subject(reading: Reading) -> Data:
    return reading.known_as["subject"]


def _any_of_them(reading: Reading, text: str) -> Data:
    """Such as "Walls" or "artifact creatures and/or red creatures"."""
    one = None if "or creatures with" in text else attempt(reading, kind_of, text)  # That is said of the last alone.
    return {"any_of": [kind_of(reading, each) for each in listed(text, "and/or|or")]} if one is None else one


@restriction.rule(r"can't be blocked (?:by more than one creature|except by (\w+) or more creatures)")
def _so_many_blockers(reading: Reading, least: str | None) -> Effects:
    return does("block_limit", to=_subject(reading), **({"least": whole(least)} if least else {"most": 1}))


@restriction.rule(
    r"can't attack you( or planeswalkers you control)? unless their controller pays \{(\d)\} for each"
    r" (?:of those creatures|creature they control that's attacking you)"
)
def _attack_tax(reading: Reading, or_yours: str | None, size: str) -> Effects:
    at = {"any_of": [{"of": "you"}], "player": "any", "not": OPPONENT} if or_yours else YOU
    return does("attack_tax", to=_subject(reading), at=at, amount=int(size))


@restriction.rule(r"can't be cast")
def _be_cast(reading: Reading) -> Effects:
    require(_subject(reading).get("zone") == "stack" and "cast_from" not in _subject(reading))
    return _forbid("cast", subject=without(_subject(reading), "zone"))


@restriction.rule(r"can't be blocked (except )?by (.+)")
def _blocked_by(reading: Reading, except_: str | None, kind: str) -> Effects:
    blockers = _any_of_them(reading, kind)
    return _forbid("blocks", subject={"not": blockers} if except_ else blockers, by=_subject(reading))


@restriction.rule(r"(can't block|can block only) (.+)")
def _blocks(reading: Reading, verb: str, text: str) -> Effects:
    attackers = things(reading, text) if text in ("~", "it") else _any_of_them(reading, text)
    attackers = THIS if text == "it" and attackers["pick"] == "each" else attackers
    return _forbid("blocks", subject=_subject(reading), by={"not": attackers} if "only" in verb else attackers)


@restriction.rule(r"can't attack you( or planeswalkers you control)?")
def _attacks_you(reading: Reading, or_yours: str | None) -> Effects:
    at = {"whose": "opponent", "by": {"player": "any", "any_types": ["Planeswalker"]}} if or_yours else {"by": YOU}
    return _forbid("attacks", subject=_subject(reading), **at)


@restriction.rule(r"can't (attack|block|attack or block) (unless|if) (.+)")
def _unless(reading: Reading, verbs: str, way: str, condition: str) -> Effects:
    subject = _subject(reading)
    require(subject["pick"] != "all")
    tests = conditions(reading, condition)
    tests = tests if way == "if" else negated(tests)
    return [effect for verb in listed(verbs, "or") for effect in _forbid(f"{verb}s", subject=subject, if_=tests)]


@restriction.rule(r"can't be countered")
def _countered(reading: Reading) -> Effects:
    return _forbid("countered", subject=_subject(reading))


@restriction.rule(r"can't be the targets? of (.*spells.*)")
def _targeted(reading: Reading, text: str) -> Effects:
    sources = kind_of(reading, text.replace("spells or abilities", "spell or ability"))
    subject = _subject(reading)
    require("zone" not in subject)
    on_table = narrowed(subject, {"types": ["on_battlefield"]})
    return _forbid("targeted", subject=on_table, by=without(sources, "zones"), tags="abilit" not in text and ["spell"])


def _whose(reading: Reading, who: str) -> str | Data | None:
    return None if who in ("players", "each player") else holder(players(reading, who))


@lasting.rule(
    r"(players|your opponents|<player>) can't (gain life|search libraries|lose the game"
    r"|win the game|play lands|draw cards)"
)
def _players_cannot(reading: Reading, who: str, _: str, deed: str) -> Effects:
    events = {
        "gain": "gains_life",
        "search": "searches",
        "lose": "loses_game",
        "win": "wins_game",
        "play": "land_played",
        "draw": "draw",
    }
    return _forbid(events[deed.split()[0]], whose=_whose(reading, who))


@lasting.rule(r"(players|your opponents|<player>) can't cast (.*spells.*?)( during your turn)?")
def _cannot_cast(reading: Reading, who: str, _: str, kind: str, your_turn: str | None) -> Effects:
    whose, spells = _whose(reading, who), without(kind_of(reading, kind), "zone")
    origin = given(from_=spells.pop("cast_from", None))
    return _forbid("cast", whose=whose, subject=spells, if_=your_turn and YOUR_TURN, **origin)


@lasting.rule(
    r"(each player|each opponent|you) can't (?:cast more than one (.*spell)|draw more than one card) each turn"
)
def _only_one(reading: Reading, who: str, kind: str | None) -> Effects:
    spells = without(kind_of(reading, kind), "zone") if kind else {}
    earlier = this_turn("cast" if kind else "drawn", subject=spells, whose={"pick": "that_player"}) | {"at_least": 1}
    return _forbid("cast" if kind else "draw", whose=_whose(reading, who), subject=spells, if_=[earlier])


@lasting.rule(r"(.+) entering don't cause abilities to trigger")
def _no_triggers(reading: Reading, kind: str) -> Effects:
    return _forbid("triggers", by=kind_of(reading, kind), tags=["enters"])


@lasting.rule(r"activated abilities of (.+?) can't be activated")
def _no_abilities(reading: Reading, kind: str) -> Effects:
    require("source" not in kind)
    return does("pump", to={"pick": "all"} | kind_of(reading, kind), keywords=["cannot_activate"])


@lasting.rule(r"activated abilities of (.+?) can't be activated( unless they're mana abilities)?")
def _no_abilities_anywhere(reading: Reading, kind: str, but_mana: str | None) -> Effects:
    cards = narrowed(kind_of(reading, kind), {} if "source" in kind else {"types": ["on_battlefield"]})
    return _forbid("activates", subject=cards, not_tags=but_mana and ["mana"])


lasting.fixed(
    {
        r"(?:the )?damage can't be prevented": _forbid("prevented"),
        r"skip your draw step": _forbid("draw_step", whose="you"),
        r"you (?:have|gain) hexproof": _forbid("targeted", subject=YOU, by={"of": "opponent"}),
        r"you (?:have|gain) shroud": _forbid("targeted", subject=YOU),
        r"you have no maximum hand size": does("any_hand_size"),
        r"you may play an additional land on each of your turns": does("extra_land"),
        r"you may play two additional lands on each of your turns": does("extra_land", amount=2),
        r"you may look at the top card of your library any time": does("peek", to=_TOP_CARD),
    }
)


@lasting.rule(r"(.*spells.*) costs? \{(\d)\} (more|less) to cast(?: for each (.+))?")
def _tax(reading: Reading, spells: str, size: str, way: str, each: str | None) -> Effects:
    kind = kind_of(
        reading,
        spells.replace(" spells and ", " and ")
        .replace(" spells, ", ", ")
        .replace("spells you cast from", "spells from"),
    )
    require(kind.get("zone") == "stack" and "cast_from" not in kind)
    return does(
        "tax",
        amount=times(scaled(reading, size, each), 1 if way == "more" else -1),
        to=without(kind, "targeting"),
        **given(targeting=kind.get("targeting")),
    )


@lasting.rule(r"(equip|cycling) (?:costs you pay|abilities you activate) cost \{(\d)\} less(?: to activate)?")
def _cheaper_abilities(reading: Reading, label: str, size: str) -> Effects:
    return does("tax", amount=-int(size), to={"of": "you"}, abilities=True, label=label)


@lasting.rule(
    r"you may (play lands|play lands and cast .*spells|cast .*spells.*?) from (?:your"
    r" (graveyard)|the top of your library)"
)
def _play_from(reading: Reading, deeds: str, graveyard: str | None) -> Effects:
    cards = {"zone": "discard", "of": "you"} if graveyard else _TOP_CARD
    lands, _, spells = deeds.partition("cast ")
    effects = does("may_play", to=cards, only="lands") if lands else []
    kind = spells and without(kind_of(reading, spells.replace(" spells and ", " and ")), "zone")
    return effects + (does("may_play", to=cards, only="spells", **given(spell=kind)) if spells else [])


@lasting.rule(r"you may cast (.*spells) as though they had flash")
def _as_though_flash(reading: Reading, spells: str) -> Effects:
    cards = {"pick": "all", "of": "you"} | kind_of(reading, spells.replace(" spells and ", " and "))
    return does("pump", to=cards, keywords=["as_though_flash"], later_ones=True)


@lasting.rule(
    r"you may (play|cast) (?:spells from among )?(it|them|th\w+ (?:exiled )?cards?|the exiled cards?"
    r"|cards exiled (?:this way|with ~)|target .+?)( without paying (?:its|their) mana costs?)?"
    r"(?:, and you may spend mana as though it were mana of any (color) to cast [\w ]+)?"
)
def _play_these(reading: Reading, verb: str, text: str, free: str | None, any_color: str | None) -> Effects:
    if text.startswith("cards exiled"):
        cards = {"pick": "linked"} if text.endswith("~") else known(reading.known_as.get("exiled"))
    else:
        cards = things(reading, text.replace("those exiled", "those"))
    require(cards["pick"] not in FOUND)
    return does(
        "may_play", to=cards, **given(only=verb == "cast" and "spells", free=bool(free), any_color=bool(any_color))
    )


@line.rule(r"the <nth> (.*spell.*?) you cast each turn costs \{(\d)\} less to cast\.")
def _nth_spell(reading: Reading, nth: str, text: str, size: str) -> list[Data]:
    kind, before = kind_of(reading, text), ORDINALS[nth] - 1
    require("cast_from" not in kind)
    tests = [this_turn("cast", subject=kind, whose="you") | {"at_least": before, "at_most": before}]
    return [{"when": "always", "if": tests, "do": does("tax", amount=-int(size), to=kind | {"of": "you"})}]
