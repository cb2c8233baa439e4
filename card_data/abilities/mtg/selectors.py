"""The nodes that ask about the game: which things, how many, whether something holds, and which events."""

from __future__ import annotations

from functools import cached_property
from typing import Literal, TypeAlias

from card_data.abilities.mtg.nodes import Natural, Node, Words
from card_data.abilities.mtg.words import EventName, Number, Source, Stat, Zone

Players = Literal["you", "opponent", "players", "active", "defending", "that_player", "caster", "chosen_player"]
Bound = Literal["this", "that", "other", "affected", "attached", "target", "each", "paid", "linked", "saved"]
Found = Literal["all", "chosen", "random", "top", "bottom"]


class Things(Node):
    """Cards or players. `pick` says where they come from, and the other fields narrow them down."""

    pick: Literal[Bound, Found, Players] = "all"
    """`that` and `other` are the `subject` and the `by` of the event that triggered or is being replaced.

    `affected` is what the last effect chose or took all of, or the tokens that it made. `each` is the thing in hand
    in `for_each`, in `if`, and in an effect's amount. `paid` is the cards that paid the cost, and `linked` those in
    exile by this card's abilities. Within an effect that has `who`, `you` is that player, and `caster` is still the
    controller of the ability.
    """
    target: Natural = 0
    name: str = ""
    """For `saved`: the `as` of an earlier effect."""
    controller: bool = False
    owner: bool = False
    """With either of these, the things are the players who control or own the cards."""
    player: Literal["any", "opponent"] | None = None
    """Players fit. Cards then fit only if `any_types` or `any_of` is given too."""

    zone: Source | None = None
    zones: tuple[Source, ...] = ()
    among: Things | None = None
    """One of these three says where `all`, `chosen` and the like look. The default is the battlefield."""

    count: Amount = 1
    up_to: bool = False
    least: Natural | None = None
    """The fewest that may be chosen, where that is neither `count` nor 0. A `count` of 100 is any number."""
    together: tuple[Condition, ...] = ()
    """Conditions on all that are chosen, which are `each`. A bound with `at_most` holds at every step."""
    different: Literal["names", "costs", "card_types"] | None = None

    of: Literal["you", "opponent", "first_target"] | Things | None = None
    """Who controls it, or holds it in a zone."""
    owned_by: Things | None = None
    types: Words = ()
    any_types: Words = ()
    not_types: Words = ()
    any_of: tuple[Things, ...] = ()
    not_: Things | None = None
    another: bool = False
    same_name: bool = False
    card_name: str = ""
    name_of: Things | None = None
    attached_to: Things | None = None
    kin_of: Things | None = None
    """It shares a creature type with one of these."""
    targeting: Things | None = None
    """One of the targets of the spell or ability fits this."""
    blocked_by: Things | None = None
    source_of: Things | None = None
    """It is the source of one of these abilities."""
    with_counter: str = ""
    """A kind of counter, or `any`."""
    with_mark: str = ""
    cast_from: tuple[Zone, ...] = ()
    min_cost: Amount | None = None
    max_cost: Amount | None = None
    min_power: Amount | None = None
    max_power: Amount | None = None
    min_toughness: Amount | None = None
    max_toughness: Amount | None = None
    if_: tuple[Condition, ...] = ()

    only_if: tuple[Condition, ...] = ()
    """Of a target: it is chosen only if these hold, as when the spell was kicked."""
    divide: Amount | None = None
    """Of targets: this is divided among them, at least 1 each. The number `share` is the part of `each`."""

    @cached_property
    def sources(self) -> tuple[Source, ...]:
        return self.zones or (self.zone or "play",)

    @cached_property
    def bounds(self) -> tuple[tuple[int, Stat, Amount], ...]:
        """Each limit on a stat, with 1 for a minimum and -1 for a maximum."""
        stats: tuple[Stat, ...] = ("cost", "power", "toughness")
        limits = ((sign, stat, f"{side}_{stat}") for sign, side in ((1, "min"), (-1, "max")) for stat in stats)
        return tuple((sign, stat, limit) for sign, stat, key in limits if (limit := getattr(self, key)) is not None)


class Pattern(Node):
    """The fields that narrow down an event. Triggers, replacements, prohibitions and counts all use them."""

    subject: Things | None = None
    by: Things | None = None
    whose: Literal["you", "opponent", "any"] | Things | None = None
    """The player who acts or is affected: the subject's controller, unless the event is a player's own."""
    from_: tuple[Zone, ...] = ()
    to: tuple[Zone, ...] = ()
    """Zones. A spell is cast, and a land is played, `from` one."""
    kind: str = ""
    tags: Words = ()
    not_tags: Words = ()
    """`combat` damage; a `mana` or `loyalty` ability; a `spell` that targets; the `first_in_draw_step` card drawn; a
    coin flip that was `won`; a move that is `destroyed`, `sacrificed`, `discarded` or `milled`, or part of a `cost`."""


class Events(Pattern):
    event: EventName


class Counted(Node):
    """A number that is worked out: `cards`, `events` or a `number`, and then the arithmetic in the order below."""

    cards: Things | None = None
    stat: Stat | None = None
    counters: str = ""
    mark: str = ""
    """With `cards` alone, they are counted. `counters` is a kind, or `any`, and a player may have them too."""
    take: Literal["sum", "greatest", "least"] = "sum"
    events: Events | None = None
    total: bool = False
    """`events` counts those of this turn, or adds up their amounts with `total`."""
    distinct: bool = False
    """Events that have the same subject count once. So does a thing that is several of the `targets`."""
    span: Literal["turn", "last_turn", "combat"] = "turn"
    number: Number | None = None
    word: str = ""
    """For `paid`, `saved` and `step`; for `devotion` and `mana_spent`, letters of WUBRGC or `named`."""
    if_: tuple[Condition, ...] = ()
    """With this alone the count is 1 or 0. Otherwise it is 0 unless this holds."""
    times: Amount = 1
    divide: Natural = 1
    round: Literal["down", "up"] = "down"
    plus: Amount = 0
    minus: Amount = 0


Amount: TypeAlias = int | Counted


class Condition(Counted):
    """A count within bounds; or `any` of some conditions; or `not` all of some."""

    at_least: Amount | None = None
    at_most: Amount | None = None
    any: tuple[Condition, ...] = ()
    not_: tuple[Condition, ...] = ()


THIS, THAT, YOU = Things(pick="this"), Things(pick="that"), Things(pick="you")
