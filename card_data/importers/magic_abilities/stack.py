"""Clauses about spells and abilities: countering, copying and casting them."""

from card_data.importers.magic_abilities.amounts import amount
from card_data.importers.magic_abilities.grammar import (
    THIS,
    Data,
    Effects,
    Reading,
    does,
    given,
    require,
    without,
)
from card_data.importers.magic_abilities.nouns import some
from card_data.importers.magic_abilities.phrases import clause, things


def _on_the_stack(reading: Reading, text: str) -> Data:
    require(text in ("it", "~") or "spell" in text or "ability" in text)
    return things(reading, text)


@clause.rule(r"counter (.+)")
def _counter(reading: Reading, spell: str) -> Effects:
    return does("counter", to=_on_the_stack(reading, spell))


@clause.rule(r"copy (.+?)( twice| (\w+) times)?( with new targets)?")
def _copy(reading: Reading, text: str, many: str | None, count: str | None, new_targets: str | None) -> Effects:
    require(text != "it" or reading.it == THIS or reading.it == reading.known_as.get("spell"))
    spell = _on_the_stack(reading, text)
    require(spell["pick"] in ("target", "that", "this"))
    reading.forget()
    size = many and (amount(reading, count) if count else 2)
    return does("copy", to=spell, **given(amount=size, same_targets=not new_targets))


@clause.rule(
    r"change the target of (target spell(?: or ability)?) with a single target"
    r"|you may choose new targets for (target .+)"
)
def _retarget(reading: Reading, single: str | None, text: str) -> Effects:
    spell = _on_the_stack(reading, single or text)
    if single:
        one = {"cards": {"pick": "each"}, "stat": "targets", "at_least": 1, "at_most": 1}
        reading.targets = (*reading.targets[:-1], reading.targets[-1] | {"if": [one]})
    return does("retarget", to=spell, **given(must=bool(single)))


@clause.rule(
    r"you may cast (it|that card|the exiled card|target .+|those cards) without paying (?:its|their) mana costs?"
)
def _cast_free(reading: Reading, text: str) -> Effects:
    cards = things(reading, text)
    reading.note(cards, "cast")
    return does("cast", to=cards, free=True)


@clause.rule(r"you may cast (an? .*?)spell( with .+?)? (from .+?)( with .+?)? without paying its mana cost")
def _cast_some(reading: Reading, kind: str, before: str | None, source: str, after: str | None) -> Effects:
    wanted = some(reading, f"{kind}card{before or after or ''} {source}")
    spell = without(wanted, "pick", "zone", "zones", "among", "of")
    castable = [{"not_types": ["Land"]}, {"types": ["has_adventure"]}]  # Any face may fit.
    cards = without(wanted, *spell) | {"up_to": True} | given(any_of=not spell and castable)
    reading.forget()
    return does("cast", to=cards, free=True, **given(spell=spell))
