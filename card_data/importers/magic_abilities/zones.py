"""Narrow an ability's references to cards by where its earlier effects have put them, or have failed to."""

from collections.abc import Sequence

from card_data.importers.magic_abilities.grammar import THIS, Data, Effects, does, parts_of, replaced, without
from card_data.importers.magic_abilities.kinds import narrowed

_AFFECTED: Data = {"pick": "affected"}
_VALUE: Data = {"cards": {"pick": "target"}, "stat": "cost"}
_NEEDS_A_PERMANENT = {"damage": "from", "token": "copy_of"}


def in_their_zones(effects: Effects, targets: Sequence[Data]) -> Effects:
    """A card may be kept from entering, and "that creature" is then nothing (CR 109.2, 603.7c)."""
    return _Moves(targets).follow(_counted_on_the_stack(effects, targets), is_delayed=False)


def _counted_on_the_stack(effects: Effects, targets: Sequence[Data]) -> Effects:
    """A delayed effect may come turns after a spell has gone, so its mana value is noted first (CR 608.2h)."""
    delayed = [each for each in effects if each["effect"] == "later"]
    if not (targets and targets[0].get("zone") == "stack" and _VALUE in parts_of(delayed)):
        return effects
    return [*does("save", amount=_VALUE, as_="value"), *replaced(effects, _VALUE, {"number": "saved", "word": "value"})]


class _Moves:
    """What the effects so far have moved."""

    def __init__(self, targets: Sequence[Data]) -> None:
        self._targets = targets
        self._entered: list[Data] = []
        self._entered_from: list[Data] = []
        self._returned: list[Data] = []
        self._hit: Data | None = None
        self._has_left = False

    def follow(self, effects: Effects, *, is_delayed: bool) -> Effects:
        return [self._narrowed(each, is_delayed) for each in effects]

    def _narrowed(self, effect: Data, is_delayed: bool) -> Data:
        kind = effect["effect"]
        if kind == "check":
            effect = effect | {"if": [part for each in effect["if"] for part in self._asked(each)]}
        if kind in ("may", "check", "later"):
            waits = is_delayed or kind == "later"
            keys = (key for key in ("do", "otherwise") if key in effect)
            return effect | {key: self.follow(effect[key], is_delayed=waits) for key in keys}
        if kind == "select" and effect["to"] == _AFFECTED and "as" in effect:
            self._hit = {"pick": "saved", "name": effect["as"]}
        if kind in ("put", "search"):
            cards = self._to_move(effect["to"], is_delayed)
            self._note(effect)
            return effect | {"to": cards}
        if not is_delayed and (card := effect.get(_NEEDS_A_PERMANENT.get(kind, ""), {})) in self._entered:
            return does("check", if_=[{"cards": card | {"zone": "play"}, "at_least": 1}], do=[effect])[0]
        return effect

    def _wanted(self, target: Data) -> Data:
        return self._targets[int(target.get("target", 0))]

    def _asked(self, test: Data) -> list[Data]:
        """A permanent that was exiled instead was not returned to a hand (CR 614.6)."""
        cards = test.get("cards", {}).get("among")
        if cards in self._returned and "at_least" in test:
            return [test, {"cards": cards | {"zone": "exile"}, "at_most": 0}]
        return [test]

    def _to_move(self, cards: Data, is_delayed: bool) -> Data:
        if is_delayed and cards in self._entered:
            return cards | {"zone": "play"}
        if cards.get("among") in self._entered_from:
            return narrowed(cards, {"not_types": ["on_battlefield"]})
        if self._hit and cards.get("another") and cards.get("zone") == "looked_at":
            return narrowed(without(cards, "another"), {"not": self._hit})
        if self._has_left and cards["pick"] == "target":  # It may have been its own target (CR 400.7).
            wanted = self._wanted(cards)
            return cards | {"zone": "discard"} if wanted.get("zone") == "discard" and "another" not in wanted else cards
        return cards

    def _note(self, move: Data) -> None:
        cards = move["to"]
        names = [cards, *([{"pick": "saved", "name": move["as"]}] if "as" in move else [])]
        self._entered = [each for each in self._entered if each not in names]
        if move.get("into") == "hand" and cards["pick"] == "target" and "count" not in self._wanted(cards):
            self._returned += names[1:]
        if move.get("into") == "play":
            self._entered += names
            self._entered_from += [cards["among"]] if cards["pick"] == "all" and "among" in cards else []
        self._has_left = self._has_left or (cards == THIS and move.get("into") == "exile")
