"""Effects and costs as clauses.

A list of effects takes the form `sentences`, where each is a sentence of its own. A cost is "pay {2} and tap this
card", or with the form `symbols` "{2}, {T}". A `pump` with the form `brief` is only what the card gets.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from card_data.abilities.mtg.abilities import Continuous, Cost, Effect, Mode
from card_data.abilities.mtg.continuous import AddsMana, Pump
from card_data.abilities.mtg.effects import AddMana, Emblem, Look, Put, Search, Token
from card_data.abilities.mtg.flow import Action, ChooseNumber, ForEach, May, Save, WhenYouDo
from card_data.abilities.mtg.nodes import keys_of
from card_data.abilities.mtg.selectors import Events, Things
from card_data.magic_types import COLORS
from simulator.games.mtg.wording import events
from simulator.games.mtg.wording.nouns import mention_of
from simulator.games.mtg.wording.templates import alike, given, is_negative, value_at
from simulator.games.mtg.wording.writer import Mention, Targets, Writer, say, say_all

_FOUND = ("all", "chosen", "random", "top", "bottom")
_LASTING_KEYS = (*keys_of(Continuous), "to", "later_ones")


def symbols(mana: str) -> str:
    """Letters of mana as symbols: "RG" is "{R}{G}"."""
    return "".join(f"{{{kind}}}" for kind in mana)


def prompt(writer: Writer, effects: tuple[Effect, ...], targets: tuple[Things, ...]) -> str:
    with writer.within(targets=Targets(targets)):
        return writer.clause(effects, "sentences") or writer.text("nothing")


def static(writer: Writer, effect: Effect) -> str:
    with writer.within(static=True):
        return prompt(writer, (effect,), ())


@say_all.register
def _effects(_: Effect, effects: tuple[Effect, ...], writer: Writer, spec: str) -> str:
    if "sentences" in spec.split():
        return writer.text("next_sentence").join(writer.explained(writer.say(each)) for each in effects)
    return writer.join([writer.say(each, writer.scope.mood) for each in effects], "verbs")


@say.register
def _effect(effect: Effect, writer: Writer, spec: str) -> str:
    if isinstance(effect, Pump) and spec in ("brief", "changes"):
        return _changes(writer, effect, brief=spec == "brief")
    bare, who = writer.scope.mood == "bare", effect.who
    facts = {"static": writer.scope.static, "arriving": writer.scope.entering, **_facts(writer, effect)}
    if bare and (who or not _is_action(writer, effect, facts)):
        return writer.text("have_it_so", it=writer.say(effect))
    with writer.within():
        doer = Mention(writer.say(who, "subject"), writer.scope.many) if who else None
    they = writer.scope.they if who is None or who.pick == "you" else who.pick != "caster"
    acted = False

    def actor(spec: str) -> str:
        """Who acts. It is left out of an order to the reader, unless the template asks for `{actor:named}`."""
        nonlocal acted
        acted = True
        writer.agree(many=doer.many if doer else True)
        chooses = value_at("to.pick", effect, {}) in (None, *_FOUND)
        if not doer and (bare or not (spec == "named" or (they and chooses))):
            return ""
        return writer.text("actor", it=doer.text if doer else writer.word("you", "they" if they else "you"))

    event = effect.event if isinstance(effect, Events) else writer.scope.event
    said = ("effect", "who", "as", *facts.pop("said", ()))
    entering = writer.scope.entering or event == "entering"
    with writer.within(they=they, event=event, static=False, entering=entering):
        facts |= {"actor": actor, "counted_by_caster": bool(who)}
        text = writer.describe("card_effects", effect, effect.effect, said, **facts)
    _remember(writer, effect)
    return writer.text("for_player", it=text, player=doer.text) if doer and not acted else text


def _is_action(writer: Writer, effect: Effect, facts: dict[str, Any]) -> bool:
    found = writer.applying("card_effects", effect, effect.effect, facts)
    return "{actor" in next((each.text for each in reversed(found) if "{it" not in each.text), "")


def _facts(writer: Writer, effect: Effect) -> dict[str, Any]:
    """What the templates of some effects need besides their keys."""
    match effect:
        case Pump():
            changes = partial(_changes, writer, effect, static=writer.scope.static)
            return {"changes": changes, "said": set(keys_of(Pump)) - set(_LASTING_KEYS)}
        case Events():
            event = events.event_of(effect, effect.event)
            events.remember(writer, event)
            return {"happening": event, "said": events.PATTERN_KEYS}
        case AddsMana():
            return _mana_facts(writer, effect)
        case Put() | Search():
            return _move_facts(writer, effect.to)
        case Token():
            return _token_facts(writer, effect)
        case Emblem():
            # A designation may pass itself on, and is not explained again within its own abilities.
            rules = () if writer.scope.this == "emblem" else effect.defined.abilities
            return {"rules": rules, "one_holder": rules and effect.defined.unique, "said": ("unique", "abilities")}
        case Action():
            verb, _, rest = writer.word(effect.keyword).partition(" ")
            return {
                "action": lambda: f"{writer.verb(verb)} {rest}",
                "reminder": writer.fill(writer.catalogue["card_words"].get(f"reminder {effect.keyword}", ""), None, {}),
                "said": ("keyword", "means"),
            }
        case May(do=(WhenYouDo(),)):
            return {"reflexive": True}
        case WhenYouDo():
            return {"body": Mode(targets=effect.targets, do=effect.do, cost=effect.cost), "said": keys_of(Mode)}
        case ForEach(of=Things() as things):
            writer.mentions["each"] = mention_of(writer, things)
        case Save() | ChooseNumber():
            noted = sum(key.startswith("number ") for key in writer.mentions)
            letter = "X" if effect.as_ == "x" else "YZW"[noted % 3]
            return {"noted": writer.mentions.setdefault(f"number {effect.as_}", Mention(letter)).text}
    return {}


def _mana_facts(writer: Writer, effect: AddsMana) -> dict[str, Any]:
    if isinstance(effect, AddMana) and effect.when_spent:
        writer.mentions["that"] = mention_of(writer, Things(types=("spell",)))
    any_color = set(effect.makes) == set(COLORS)
    one_color = any_color and isinstance(effect, AddMana) and not effect.any_combination
    return {
        "mana": writer.join(map(symbols, effect.makes), "or"),
        "any_color": any_color,
        "among_cards": isinstance(effect.among, Things),
        "plain_among": one_color and effect.among in ("named", "identity"),
        "said": ("makes",),
    }


def _move_facts(writer: Writer, cards: Things) -> dict[str, Any]:
    wanted = writer.scope.targets.wanted
    cards = wanted[cards.target] if cards.pick == "target" and cards.target < len(wanted) else cards
    seen = cards.zone == "looked_at"
    return {
        "yours_already": (cards.of == "you" and cards.sources != ("play",))
        or (seen and "own_library" in writer.mentions),
        "buried": cards.zone == "discard",
        "whole_hand": alike(cards, Things(zone="hand", of="you")),
        "them": writer.word("it" if cards.count == 1 and cards.pick != "all" else "them", "pick"),
    }


def _token_facts(writer: Writer, token: Token) -> dict[str, Any]:
    colorless = "Creature" in token.types and not {*COLORS.values(), "colorless"} & set(token.types)
    kind = Things(types=(*["colorless"] * colorless, *token.types, "token"))
    return {
        "kind": lambda: writer.say(kind, "singular" if token.amount == 1 else "plural"),
        "unit": writer.word("creature" if "Creature" in token.types else "thing", "unit"),
        "own_name": bool(token.name) and not set(token.name.split()) <= set(token.types),
        "said": ("types", "name"),
    }


def _remember(writer: Writer, effect: Effect) -> None:
    """Let later effects refer to what this one worked on."""
    things, mention = getattr(effect, "to", None), None
    if isinstance(effect, Token):
        mention = mention_of(writer, Things(types=("token",)), many=effect.amount != 1)
    elif isinstance(effect, Look) and effect.until:
        mention = Mention(writer.text("card_found"))
    elif isinstance(things, Things) and things.pick in _FOUND:
        mention = mention_of(writer, things, many=things.pick == "all" or things.count != 1)
    if isinstance(effect, Look):
        one = effect.amount == 1 and not (effect.hand or effect.cards or effect.until)
        writer.mentions["looked_at"] = Mention(writer.word("that" if one else "affected", "pick"), not one)
        if effect.at.pick == "you" and not effect.cards:
            writer.mentions["own_library"] = writer.mentions["looked_at"]
    elif isinstance(effect, Put) and (seen := writer.mentions.get("looked_at")):
        writer.mentions["looked_at"] = Mention(writer.text("the_rest" if seen.many else "if_still_there"), seen.many)
    if mention:
        writer.mentions["affected"] = mention
    if effect.as_ and not isinstance(effect, Save | ChooseNumber):
        heading = effect.effect if writer.knows(effect.effect, "saved") else "any"
        writer.mentions[f"saved {effect.as_}"] = Mention(writer.word(heading, "saved"), many=True)


def _changes(writer: Writer, pump: Pump, *, brief: bool = False, static: bool = True) -> str:
    restrictions = [each for each in pump.keywords if writer.knows(each, "restriction")]
    shrinks = is_negative(pump.power) or is_negative(pump.toughness)

    def signed(amount: Any) -> Callable[[], str]:
        return lambda: "−0" if amount == 0 and shrinks else writer.say(amount, "+")

    def restricted() -> str:
        return writer.join((writer.word(each, "restriction") for each in restrictions), "verbs")

    items = writer.items(
        "card_gains" if brief else "card_changes",
        pump,
        said=(*_LASTING_KEYS, "keywords"),
        resized=bool({"power", "toughness"} & set(given(pump))),
        power=signed(pump.power),
        toughness=signed(pump.toughness),
        granted=tuple(each for each in pump.keywords if brief or each not in restrictions),
        restricted=restrictions and restricted,
        static=static,
        colorless=pump.colors == (),
    )
    return writer.join(items, "and" if brief else "verbs") or writer.text("no_change")


@say.register
def _cost(cost: Cost, writer: Writer, spec: str) -> str:
    short = "symbols" in spec.split()

    def steps() -> str:
        return writer.join([writer.say(each, writer.scope.mood) for each in cost.do], "list" if short else "verbs")

    def choices() -> str:
        return writer.join([writer.say(each, writer.scope.mood) for each in cost.either], "either")

    with writer.within(mood="bare"):
        items = writer.items("card_costs", cost, ("less",), short=short, steps=steps, choices=choices)
    text = writer.join(items, "list" if short else "verbs") or writer.text("free" if short else "pay_nothing")
    return writer.text("cost_less", it=text, less=cost.less) if cost.less else text
