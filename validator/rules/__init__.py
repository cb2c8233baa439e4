"""The named rules from which formats are built. docs/formats.md lists their parameters."""

from validator.rules import bans, budgets, commanders, companions, extra_sections, identity, inks, pool, sizes
from validator.rules.base import RULES

__all__ = [
    "RULES",
    "bans",
    "budgets",
    "commanders",
    "companions",
    "extra_sections",
    "identity",
    "inks",
    "pool",
    "sizes",
]
