"""The words that follow a noun and narrow it down, such as "you control" or "with power 2 or less"."""

from card_data.abilities.mtg.definitions import definitions
from card_data.abilities.mtg.words import KEYWORDS
from card_data.importers.magic_abilities.grammar import (
    OPPONENT,
    THAT,
    THIS,
    YOU,
    Data,
    Reading,
    UnreadError,
    given,
    known,
    listed,
    require,
)
from card_data.importers.magic_abilities.kinds import described_by, holder, kind_of, narrowed, possessor, qualifier
from card_data.importers.magic_abilities.phrases import counted, players, things

_ZONES = {"graveyard": "discard", "hand": "hand", "library": "deck"}

qualifier.fixed(
    {
        r"you (?:control|cast)|you've cast": {"of": "you"},
        r"an opponent (?:controls|casts)|your opponents (?:control|cast)|you don't control": {"of": "opponent"},
        r"that player or that planeswalker's controller controls": {"of": "first_target"},
        r"you own": {"owned_by": YOU},
        r"an opponent owns|your opponents own|you don't own": {"owned_by": OPPONENT},
        r"you (?:both )?own and control": {"of": "you", "owned_by": YOU},
        r"you control but don't own": {"of": "you", "owned_by": OPPONENT},
        r"on the battlefield": {},
        r"named ~": {"same_name": True},
        r"with mana cost \{0\} or \{1\}": {"types": ["generic_cost"], "max_cost": 1},
        r"with \{x\} in (?:its|their) mana costs?": {"types": ["x_cost"]},
        r"of (?:the chosen|that) (?:type|color)|with (?:the chosen|that) name": {"types": ["named"]},
        r"that (?:aren't|isn't) of the chosen type": {"not_types": ["named"]},
        r"with a basic land type": {"types": ["basic_type"]},
        r"with different names": {"different": "names"},
        r"that entered this turn": {"types": ["entered_this_turn"]},
        r"that(?:'s| is| are) one or more colors": {"not_types": ["colorless"]},
        r"(?:in|from) (?:a graveyard|graveyards|all graveyards|any graveyard)": {"zone": "discard"},
        r"(?:in|from) your opponents' graveyards": {"zone": "discard", "of": "opponent"},
        r"(?:in|from) all players' hands": {"zone": "hand"},
        r"(?:in|from) exile": {"zone": "exile"},
        r"from your hand or graveyard|from your graveyard or hand": {"zones": ["hand", "discard"], "of": "you"},
        r"from anywhere other than your hand": {"cast_from": ["discard", "deck", "exile", "command", "sideboard"]},
        r"exiled with ~": {"among": {"pick": "linked"}},
        r"other than ~|except for ~": {"not": THIS},
        r"with(?: a| one or more)? counters? on (?:it|them)": {"with_counter": "any"},
        r"with no counters on (?:it|them)": {"not": {"with_counter": "any"}},
        r"that (?:was|were) dealt damage this turn": {"types": ["damaged"]},
        r"that attacked this turn": {
            "if": [{"events": {"event": "attacks", "subject": {"pick": "each"}}, "at_least": 1}]
        },
    }
)


@qualifier.rule(r"<player> (control|cast|own)s?")
def _of_a_player(reading: Reading, who: str, verb: str) -> Data:
    player = players(reading, who)
    return {"owned_by": player} if verb == "own" else {"of": holder(player)}


@qualifier.rule(r"(?:in|from) <whose> (graveyard|hand|library)")
def _in_a_zone(reading: Reading, whose: str, zone: str) -> Data:
    return {"zone": _ZONES[zone], "of": holder(possessor(reading, whose))}


@qualifier.rule(r"from among (?:them|those cards|the (\w+ed) cards|(?:the )?cards (\w+ed) this way)|(\w+ed) this way")
def _among(reading: Reading, *verbs: str | None) -> Data:
    verb = next(filter(None, verbs), None)
    cards = known(reading.known_as.get(verb or "pile"))
    return {"zone": "looked_at"} if cards.get("zone") == "looked_at" else {"among": cards}


@qualifier.rule(r"with (mana value|power|toughness) (\d\d?|x)(?: or (less|greater))?")
def _sized(reading: Reading, stat: str, size: str, side: str | None) -> Data:
    limit = known(reading.x) if size == "x" else int(size)
    bounds = {"less": ["max"], "greater": ["min"], None: ["min", "max"]}[side]
    return {f"{bound}_{stat.replace('mana value', 'cost')}": limit for bound in bounds}


@qualifier.rule(r"with (mana value|power|toughness) (?:(less|greater) than( or equal to)?|equal to) (.+)")
def _compared(reading: Reading, stat: str, side: str | None, or_equal: str | None, size: str) -> Data:
    limit = counted(reading, size)
    if side and not or_equal:
        limit = narrowed(limit, {"plus": 1 if side == "greater" else -1})
    bounds = {"less": ["max"], "greater": ["min"], None: ["min", "max"]}[side]
    return {f"{bound}_{stat.replace('mana value', 'cost')}": limit for bound in bounds}


@qualifier.rule(r"with (?:(power) or toughness|total power and toughness) (\d\d?) or (less|greater)")
def _either_size(reading: Reading, either: str | None, size: str, side: str) -> Data:
    require(either)
    return {"any_of": [_sized(reading, stat, size, side) for stat in ("power", "toughness")]}


@qualifier.rule(r"with the (greatest|least|lowest|highest) (mana value|power|toughness) among (.+)")
def _extreme(reading: Reading, end: str, stat: str, kind: str) -> Data:
    stat, most = stat.replace("mana value", "cost"), end in ("greatest", "highest")
    group = kind_of(reading, kind)
    limit = {"cards": group, "stat": stat, "take": "greatest" if most else "least"}
    return {f"{'min' if most else 'max'}_{stat}": limit} | given(of=group.get("of"))


@qualifier.rule(r"with(out)? (?:an? |one or more )?<counter> on (?:it|them)")
def _with_counter(reading: Reading, out: str | None, kind: str) -> Data:
    return {"not": {"with_counter": kind}} if out else {"with_counter": kind}


@qualifier.rule(r"(with|without|that has|that have|that doesn't have) ([a-z ,]+)")
def _with_keyword(reading: Reading, with_: str, text: str) -> Data:
    words, negated = listed(text, "or"), with_ in ("without", "that doesn't have")
    require(all(word in KEYWORDS or word in definitions("keywords") for word in words))
    if negated or len(words) == 1:
        return {"not_types" if negated else "types": words}
    return {"any_of": [{"types": [word]} for word in words]}


@qualifier.rule(r"that(?:(?:'s| is| are)( not)?| (isn't|aren't)) (?:an? )?([\w ,/-]+)")
def _that_is(reading: Reading, not_: str | None, is_not: str | None, text: str) -> Data:
    require(" and " not in text or text.endswith("s"))
    kind = described_by(text, None)
    return {"not": kind} if not_ or is_not else {"any_of": [kind]}


def _known_card(reading: Reading, text: str) -> Data:
    """A card that is only referred to, so that a later "it" does not mean it."""
    pronouns = reading.it, reading.that, reading.them
    card = things(reading, text)
    if card["pick"] in ("all", "chosen", "random"):
        raise UnreadError
    if card["pick"] != "target":
        reading.it, reading.that, reading.them = pronouns
    return card


@qualifier.rule(r"exiled with (?:it|him|her)")
def _exiled_with_it(reading: Reading) -> Data:
    require(reading.it == THIS)
    return {"among": {"pick": "linked"}}


@qualifier.rule(r"with (lesser|greater) (power|toughness|mana value)")
def _than_it(reading: Reading, side: str, stat: str) -> Data:
    require(reading.it in (THIS, THAT) and not reading.targets)
    return _compared(reading, stat, side.replace("lesser", "less"), None, f"its {stat}")


@qualifier.rule(r"attached to (.+)")
def _attached_to(reading: Reading, host: str) -> Data:
    return {"attached_to": _known_card(reading, host)}


@qualifier.rule(r"other than (.+)")
def _other_than(reading: Reading, card: str) -> Data:
    return {"not": _known_card(reading, card)}


@qualifier.rule(r"with the same name as (.+)")
def _same_name(reading: Reading, text: str) -> Data:
    return {"name_of": _known_card(reading, text)}


@qualifier.rule(r"dealt damage by (~|enchanted creature|equipped creature) this turn")
def _damaged_by(reading: Reading, source: str) -> Data:
    damage = {"event": "damaged", "subject": {"pick": "each"}, "by": _known_card(reading, source)}
    return {"if": [{"events": damage, "at_least": 1}]}


@qualifier.rule(r"that targets? (~|you|a player|an? .+)")
def _targeting(reading: Reading, text: str) -> Data:
    fixed = {"~": THIS, "you": YOU, "a player": {"player": "any"}}
    kind = fixed.get(text) or narrowed(kind_of(reading, text.partition(" ")[2]), {"types": ["on_battlefield"]})
    require("zone" not in kind)
    return {"targeting": kind}
