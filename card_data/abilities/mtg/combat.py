"""The abilities and effects that only combat reads."""

from __future__ import annotations

from card_data.abilities.mtg.abilities import Ability, Continuous, OnThings
from card_data.abilities.mtg.nodes import Natural
from card_data.abilities.mtg.selectors import THIS, Amount, Things


class Attacking(Ability):
    """Effects that happen as the creature is declared an attacker, such as an optional cost (CR 508.1g)."""

    WHENS = ("attacking",)


class Poisons(Ability):
    """Its combat damage to a player also gives that player `amount` poison counters (CR 702.164c)."""

    WHENS = ("poisons",)


class JoinAttack(OnThings):
    """A creature that is entering attacks (CR 508.4).

    It attacks the player `like`, or what the creature `like` attacks, or else what its controller chooses.
    """

    effect: str = "join_attack"
    like: Things | None = None
    at: Things | None = None
    """What its controller may choose from."""


class BlockLimit(Continuous):
    """If one of these creatures is blocked, then by at `least` and at `most` so many creatures."""

    effect: str = "block_limit"
    to: Things = THIS
    least: Natural = 1
    most: Natural | None = None


class AttackTax(Continuous):
    """Each of these creatures costs `amount` generic mana to attack with, if what it attacks fits `at`."""

    effect: str = "attack_tax"
    to: Things
    at: Things
    amount: Amount


class MustBlock(Continuous):
    """These creatures block if they can (CR 509.1c)."""

    effect: str = "must_block"
    to: Things


class MustAttack(Continuous):
    """These creatures attack `at` if they can."""

    effect: str = "must_attack"
    to: Things
    at: Things
