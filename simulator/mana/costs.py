"""Mana costs."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

MANA = "WUBRGC"
SNOW = "S"
"""As a pip's `kinds`, any mana from a snow source (CR 107.4h)."""
PHYREXIAN_LIFE = 2


@dataclass(frozen=True)
class Pip:
    """A symbol that one mana of any of `kinds` pays, as may `generic` mana of any kind, or life if it is Phyrexian."""

    kinds: str
    generic: int = 0
    phyrexian: bool = False


@dataclass(frozen=True)
class ManaCost:
    generic: int = 0
    pips: tuple[Pip, ...] = ()
    xs: int = 0

    @cached_property
    def value(self) -> int:
        return self.generic + sum(pip.generic or 1 for pip in self.pips)

    @cached_property
    def fewest(self) -> int:
        """The least mana that pays it."""
        return self.generic + sum(not pip.phyrexian for pip in self.pips)

    @cached_property
    def is_phyrexian(self) -> bool:
        return any(pip.phyrexian for pip in self.pips)

    @cached_property
    def needs_snow(self) -> bool:
        return any(pip.kinds == SNOW for pip in self.pips)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Costs are the keys of the solver's caches, so this is worked out once."""
        return hash((self.generic, self.pips, self.xs))

    def __add__(self, other: ManaCost) -> ManaCost:
        if not (self.generic or self.pips or self.xs):
            return other  # It has worked out its hash already.
        return ManaCost(self.generic + other.generic, self.pips + other.pips, self.xs + other.xs)

    def plus(self, generic: int) -> ManaCost:
        return replace(self, generic=max(0, self.generic + generic)) if generic else self

    def __str__(self) -> str:
        pips = ["/".join([*str(pip.generic or ""), *pip.kinds, *"P" * pip.phyrexian]) for pip in self.pips]
        generic = [str(self.generic)] if self.generic or not (pips or self.xs) else []
        return "".join(f"{{{symbol}}}" for symbol in [*"X" * self.xs, *generic, *pips])


@lru_cache(4096)
def parse_cost(text: str, *, snow: bool = False) -> ManaCost:
    """Such as "{X}{2}{G/W}{U/P}". A symbol that is not known counts as one generic, as does {S} without `snow`."""
    generic, pips, xs = 0, [], 0
    for symbol in re.findall(r"\{([^{}]+)\}", text.upper()):
        parts = symbol.split("/")
        if kinds := "".join(part for part in parts if part in set(MANA)):
            pips.append(Pip(kinds, 2 * ("2" in parts), "P" in parts))
        elif snow and symbol == SNOW:
            pips.append(Pip(SNOW))
        elif symbol in ("X", "Y", "Z"):
            xs += 1
        else:
            generic += int(symbol) if symbol.isdecimal() and len(symbol) < 9 else 1
    return ManaCost(generic, tuple(pips), xs)
