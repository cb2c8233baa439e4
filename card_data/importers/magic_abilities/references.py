"""The last step in reading an ability: its references to players and cards are put in the vocabulary's own terms."""

from typing import Any

from card_data.importers.magic_abilities.grammar import (
    EACH,
    OPPONENT,
    PLAYERS,
    SAME_PLAYER,
    YOU,
    Data,
    Effects,
    does,
    parts_of,
    replaced,
    require,
    without,
)
from card_data.importers.magic_abilities.nouns import FOUND

_CASTER: Data = {"pick": "caster"}
_BRANCHES = ("do", "otherwise", "instead", "also", "entering")
_WHOEVER_DOES_IT = ("counter", "destroy", "tap", "untap", "damage", "pump", "counters", "check", "for_each", "put")
"""It makes no difference who carries these out, unless that player chooses something or gains control."""
_MAY_FIND_THINGS = ("keyword", "for_each", "either", "exile_to_play")
_MAY_CHANGE_NOTHING = ("tap", "untap", "damage", "counters")
"""The `as` of these leaves out the things that they did not change."""


def settled(effects: Effects) -> Effects:
    return _joined(_Names(_from_the_side_of(YOU, effects)).settled())


def _all_or_none(effect: Data) -> Data:
    """A player may choose to mill only if the library has that many cards (CR 701.17b), as for a cost."""
    is_option = effect["effect"] == "may" and effect.keys() == {"effect", "do"}
    if is_option and [(each["effect"], each.get("who")) for each in effect["do"]] == [("mill", None)]:
        return {"effect": "may", "cost": {"do": effect["do"]}}
    return effect


def _joined(effects: Effects) -> Effects:
    """The effects that happen `together` become one, unless they take a choice or another asks what they did."""
    result: Effects = []
    is_asked_about = any(part.get("pick") == "affected" or "done" in part.values() for part in parts_of(effects))
    for effect in effects:
        own: Data = without(effect, "with_last") | {key: _joined(effect[key]) for key in _BRANCHES if key in effect}
        is_apart = is_asked_about or any(part.get("pick") == "chosen" for part in parts_of([*result[-1:], effect]))
        if "with_last" in effect and not is_apart and result[-1]["effect"] in (effect["effect"], "at_once"):
            last = result.pop()
            own = {"effect": "at_once", "do": [*last.get("do", [last]), own]}
        if own["effect"] == "watch":
            own["trigger"] = own["trigger"] | {"do": _joined(own["trigger"]["do"])}
        result.append(own)
    return result


def _from_the_side_of(player: Data, effects: Effects) -> Effects:
    """Within an effect that has `who`, the vocabulary's `you` is that player."""
    return [_all_or_none(_for_each_player(_effect_for(player, each))) for each in effects]


def _effect_for(outer: Data, effect: Data) -> Data:
    who = effect.get("who", YOU)
    chooses = any(
        part.get("pick") == "chosen" or "yours" in part or "control" in part
        for part in parts_of(without(effect, *_BRANCHES))
    )
    if "who" not in effect and effect["effect"] in _WHOEVER_DOES_IT and not chooses:
        who = outer
    is_same = who == outer or (who == SAME_PLAYER and outer == PLAYERS)
    who = outer if is_same else who
    parts = {
        key: _from_the_side_of(who, value)
        if key in _BRANCHES
        else _seen_by(outer if key == "amount" else who, value, key)
        for key, value in without(effect, "who").items()
    }
    return parts if is_same else parts | {"who": _seen_by(outer, who, "who")}


def _seen_by(player: Data, value: Any, key: str = "") -> Any:
    if player == YOU or key == "abilities":
        return value
    if isinstance(value, list):
        return [_seen_by(player, each) for each in value]
    is_holder = key in ("of", "whose")
    things = {"pick": value} if is_holder and value in ("you", "opponent") else value
    if things == (SAME_PLAYER if player == PLAYERS else player):
        return "you" if is_holder else YOU
    if not isinstance(things, dict):
        return value
    require(things != OPPONENT and things.get("number") not in ("life", "your_turn", "opposing_life"))
    return _CASTER if things == YOU else {key: _seen_by(player, each, key) for key, each in things.items()}


def _for_each_player(effect: Data) -> Data:
    """An effect on each player that counts something of that player's is carried out for one after the other."""
    if SAME_PLAYER not in parts_of(effect) or PLAYERS not in (effect.get("who"), effect.get("to")):
        return effect
    if effect["effect"] == "damage" and effect["to"] == PLAYERS and "who" not in effect:  # `each` is the victim.
        return dict(replaced(effect, SAME_PLAYER, EACH))
    return does("for_each", of=PLAYERS, do=[replaced(replaced(effect, SAME_PLAYER, EACH), PLAYERS, EACH)])[0]


class _Names:
    """Gives each `as` that is used a plain name and drops the rest. The latest things found are just `affected`."""

    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._latest: str | None = None
        self._found = 0
        self._made: set[str] = set()
        self._used: dict[str, str] = {}

    def settled(self) -> Effects:
        effects = self._in_order(self._effects)
        require(SAME_PLAYER not in parts_of(effects) and not _counts_what_has_gone(effects))
        return list(self._named(effects))

    def _in_order(self, effects: Effects) -> Effects:
        done = []
        for effect in effects:
            if effect["effect"] in ("watch", "when_you_do"):
                self._latest = None
            own = {key: self._resolved(value, key) for key, value in without(effect, *_BRANCHES).items()}
            self._made.update([effect["as"]] if "as" in effect else [])
            finds = isinstance(own.get("to"), dict) and own["to"].get("pick") in FOUND
            if finds or effect["effect"] == "token":
                self._latest = effect.get("as") if effect.get("who") != PLAYERS else None
                self._found += 1
            elif own.get("cost", {}).get("do") or effect["effect"] in _MAY_FIND_THINGS:
                self._latest, self._found = None, self._found + 1
            before = self._latest, self._found
            branches = {}
            for key in (key for key in _BRANCHES if key in effect):
                self._latest = before[0]
                branches[key] = self._in_order(effect[key])
            if self._found > before[1] and (before[1] or len(branches) > 1):
                self._latest = None  # What is `affected` now depends on the branch that was taken.
            if effect["effect"] == "watch":
                own["trigger"] |= {"do": branches.pop("do")}
            done.append(own | branches)
        return done

    def _resolved(self, value: Any, key: str = "") -> Any:
        if isinstance(value, list) and key != "abilities":
            return [self._resolved(each) for each in value]
        if not isinstance(value, dict):
            return value
        if "effect" in value and "as" in value:
            self._made.add(value["as"])
        parts = {name: self._resolved(each, name) for name, each in value.items() if name != "as" or "effect" in value}
        field = "name" if value.get("pick") == "saved" else "word" if value.get("number") == "saved" else ""
        if not parts.get(field, "").startswith("#"):
            return parts
        require(parts[field] in self._made)
        if field == "name" and parts[field] == self._latest and key != "among":
            return without(parts, "name") | {"pick": "affected"}
        return parts | {field: self._used.setdefault(parts[field], f"earlier_{len(self._used) + 1}")}

    def _named(self, value: Any) -> Any:
        if isinstance(value, list):
            return [each for item in map(self._named, value) for each in _selected_first(item)]
        if not isinstance(value, dict):
            return value
        parts = {key: each if key == "abilities" else self._named(each) for key, each in value.items()}
        if not parts.get("as", "").startswith("#"):
            return parts
        return parts | {"as": self._used[parts["as"]]} if parts["as"] in self._used else without(parts, "as")


def _counts_what_has_gone(effects: Effects) -> bool:
    """Whether the cards that were looked at are counted after all of them have been moved."""
    is_gone = False
    for effect in effects:
        if is_gone and any(part.get("cards", {}).get("zone") == "looked_at" for part in parts_of(effect)):
            return True
        moves_all = effect["effect"] == "put" and effect["to"] == {"pick": "all", "zone": "looked_at"}
        is_gone = effect["effect"] != "look" and (is_gone or moves_all)
    return False


def _selected_first(effect: Any) -> list[Any]:
    if not (isinstance(effect, dict) and "as" in effect and effect.get("effect") in _MAY_CHANGE_NOTHING):
        return [effect]
    require("who" not in effect)
    saved = {"pick": "saved", "name": effect["as"]}
    return [*does("select", to=effect["to"], as_=effect["as"]), without(effect, "as") | {"to": saved}]
