"""Lorcana's abilities as plain sentences, from their data and messages/*/wording.yaml.

Without a sync this is the only text that a card has, so it must state every restriction.
"""

from collections.abc import Iterable

from card_data.localization import Phrase
from simulator.games.lorcana.cards import STATS, THIS, Data
from simulator.games.lorcana.selector_text import Voice, joined
from simulator.games.lorcana.static_effects import changes_in
from simulator.phrases import label

_MANNERS = ("exerted", "reveal", "counters", "random", "afterwards")
_LASTING = ("always", "in_hand")
_SIGNED = (*STATS, "Challenger", "Resist")
_READER = Voice()


def ability_summary(ability: Data) -> Phrase:
    return _says("ability", text=_ability_text(ability, THIS))


def with_cost(deal: Data) -> Phrase:
    """What a `may` effect costs and does, for its prompt."""
    return _deal(deal, _READER)


def sequence_summary(effects: Iterable[Data]) -> Phrase:
    return _sequence(effects, _READER, "then")


def summary(effect: Data) -> Phrase:
    return _effect(effect, _READER)


def change_summary(key: str, amount: int) -> Phrase:
    """A change to a card in a word or two, for a badge or the log."""
    if key in _SIGNED:
        return label("signed", name=key, amount=amount)
    return label("numbered", name=key, amount=amount) if key in ("Singer", "Boost") else label("word", name=key)


def _ability_text(ability: Data, itself: Data) -> Phrase:
    when, voice = ability["when"], Voice(before=ability["when"])
    lasting, paid = when in _LASTING, _payments(ability, voice)
    if costs := ability.get("cost", {}).get("do"):
        voice = Voice(before=costs[-1]["effect"])
    said = _sequence(ability["do"], voice, "also" if lasting else "then", lasting=lasting)
    if ability.get("if"):
        code = "as_long_as" if lasting else "provided"
        said = _says(code, conditions=voice.conditions(ability["if"]), effects=said)
    subject = ability.get("subject", itself)
    code = "played_this" if (when, subject) == ("played", THIS) else "paid" if paid else when
    moment = voice.says("triggers", code, card=voice.cards(subject, "any"), cost=paid)
    if "against" in ability:
        moment = _says("against", when=moment, cards=voice.cards(ability["against"], "any"))
    if ability.get("while"):
        moment = _says("while", when=moment, conditions=voice.conditions(ability["while"]))
    said = _says("used" if when == "activated" else "triggered", when=moment, effects=said)
    notes = [key for key in ("once", "first") if ability.get(key)]
    return _noted(said, [*notes, "from_discard"] if ability.get("zone") == "discard" else notes)


def _payments(deal: Data, voice: Voice) -> list[Phrase]:
    cost = deal.get("cost", {})
    paid = [_says(f"pay_{part}", amount=cost[part]) for part in ("exert", "ink", "ink_drops") if cost.get(part)]
    return [*paid, *(_effect(each, voice) for each in cost.get("do", ()))]


def _deal(deal: Data, voice: Voice) -> Phrase:
    paid, effects = _payments(deal, voice), deal.get("do", ())
    if paid and effects:
        return voice.says("effects", "with_cost", cost=joined("and", paid), effects=_sequence(effects, voice))
    return joined("and", paid) if paid else _sequence(effects, voice, ordered=True)


def _sequence(
    effects: Iterable[Data], voice: Voice, joint: str = "and", *, lasting: bool = False, ordered: bool = False
) -> Phrase:
    """`ordered` effects follow "may" or "must", so each has to read as an order."""
    parts = []
    for effect in effects:
        parts.append(_effect(effect, voice, lasting=lasting, ordered=ordered))
        voice = voice._replace(before=effect["effect"])
        if effect["effect"] == "look":
            voice = voice._replace(saw_own_deck=not effect.get("hand") and "who" not in effect)
    return joined(joint, parts or [_says("nothing")])


def _effect(effect: Data, voice: Voice, *, lasting: bool = False, ordered: bool = False) -> Phrase:
    who, name = effect.get("who", "you"), effect["effect"]
    own = voice if who == "you" else voice._replace(person="they")
    player = own.says("cards", f"{own.person}_you" if who == "you" else f"who_{who}")
    if name == "may":
        said = _says("may", player=player, effects=_deal(effect, own))
        if "otherwise" in effect:
            said = own.says("effects", "or_else", offer=said, otherwise=_sequence(effect["otherwise"], own))
    else:
        said = _noted(_instruction(effect, own, lasting), [f"as_{each}" for each in _MANNERS if effect.get(each)])
        if name in ("pump", "check", "later", "shield") and (ordered or who != "you") and not _gives_only(effect):
            said = _says("make_it_so", effect=said)
        if who != "you":
            said = _says("must", player=player, effect=said)
    if isinstance(effect.get("amount"), dict):
        said = _says("where", effect=said, amount=own.amount(effect["amount"]))
    return _says("conditional", conditions=voice.conditions(effect["if"]), effects=said) if effect.get("if") else said


def _instruction(effect: Data, voice: Voice, lasting: bool) -> Phrase:
    name, cards, form = effect["effect"], effect.get("to", {}), ""
    amount = "X" if isinstance(effect.get("amount"), dict) else effect.get("amount", 1)
    values: dict[str, object] = {"amount": amount}
    match name:
        case "pump":
            return _pump(effect, voice, lasting)
        case "check" if not effect["whether"]:
            return _sequence(effect.get("do", ()), voice)
        case "check":
            values = {key: _sequence(effect.get(key, ()), voice) for key in ("do", "otherwise")}
            values["conditions"] = voice.conditions(effect["whether"])
        case "later":
            values["ability"] = _ability_text(effect["ability"], cards)
        case "choose_one":
            values["options"] = joined("or", (_sequence(each, voice) for each in effect["options"]))
        case "put_under":
            values["under"] = voice.cards(effect.get("cards", {"pick": "top"}))
        case "move_damage" | "heal":
            code = "all" if "amount" not in effect else "exactly" if effect.get("exactly") else "some"
            values["amount"] = voice.says("amounts", f"{code}_damage", amount=amount)
            values["source"] = voice.cards(effect.get("from", {"pick": "that"}))
        case "put":
            whose = voice.says("cards", f"{voice.person}_your" if _is_own(cards, voice) else "its_players")
            values["place"] = voice.says("places", effect["into"], whose=whose)
            if effect.get("random"):
                name, form = "put_until" if effect.get("until") else "put_some", "plural"
        case "choose" if cards.get("count", 1) == 1 and cards.get("pick") == "chosen" and not cards.get("up_to"):
            cards, form = cards | {"pick": "all"}, "any"
        case "discount" if not lasting:
            name, form = "discount_next", "one"
        case "discount":
            cards, form = cards or THIS, "plural"
        case "draw" | "discard" if effect.get("until"):
            name += "_until"
        case "discard" if "amount" in effect or effect.get("random"):
            name = "discard_some"
        case "look":
            name = "look_hand" if effect.get("hand") else "look_one" if amount == 1 else name
        case "extra_ink" if lasting:
            name = "extra_ink_always"
    said = _each(cards, voice) if name in ("damage", "heal") else voice.cards(cards, form)
    return voice.says("effects", name, cards=said, **values)


def _each(cards: Data, voice: Voice) -> Phrase:
    return voice.says("cards", "each_of", cards=voice.cards(cards)) if cards.get("count", 1) > 1 else voice.cards(cards)


def _is_own(cards: Data, voice: Voice) -> bool:
    if "of" in cards:
        return bool(cards["of"] == "you")
    is_this = cards.get("pick") == "this" and voice.person == "you"
    return is_this or cards.get("pick") == "top" or (cards.get("zone") == "looked_at" and voice.saw_own_deck)


def _gives_only(effect: Data) -> bool:
    return effect["effect"] == "pump" and not effect.keys() & {"can", "cannot"}


def _pump(pump: Data, voice: Voice, lasting: bool) -> Phrase:
    changes = changes_in(pump)
    rules = [Phrase("rules", key, {}) for key in changes if key.startswith(("can_", "cannot_"))]
    gifts = [_gift(key, each, voice) for key, each in changes.items() if not key.startswith(("can_", "cannot_"))]
    gifts += [_says("granted", ability=ability_summary(each)) for each in pump.get("grant", ())]
    cards, parts = _each(pump["to"], voice), []
    if gifts or not rules:
        parts.append(_says("has" if lasting else "give", cards=cards, changes=gifts or _says("nothing")))
    if rules:
        parts.append(_says("ruled", cards=_says("it") if gifts else cards, rules=joined("and", rules)))
    said = joined("and", parts)
    return said if lasting else voice.says("durations", pump.get("until", "turn_ends"), effect=said)


def _gift(key: str, amount: int | Data, voice: Voice) -> Phrase:
    if isinstance(amount, int):
        return _says("stat", name=key, amount=amount) if key in STATS else change_summary(key, amount)
    if amount.keys() <= {"cards", "times"} and amount.get("cards", THIS).get("pick", "all") == "all":
        return _says("for_each", gift=_gift(key, amount.get("times", 1), voice), noun=voice.noun(amount["cards"]))
    return _says("varying", name=key, amount=voice.amount(amount))


def _noted(said: Phrase, notes: list[str]) -> Phrase:
    return _says("noted", said=said, notes=joined("comma", map(_says, notes))) if notes else said


def _says(code: str, **values: object) -> Phrase:
    return Phrase("effects", code, values)
