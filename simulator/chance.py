"""Randomness that is part of a game's state, and is the same on every version of Python."""

from dataclasses import dataclass
from typing import Any

_MASK = (1 << 64) - 1
_STRIDE = 0x9E3779B97F4A7C15


@dataclass(slots=True)
class Chance:
    """The SplitMix64 generator."""

    state: int

    @classmethod
    def seeded(cls, seed: int, stream: int = 0) -> "Chance":
        """Make the generator for one stream of a seed.

        Streams are independent, so one seat's shuffles do not depend on the other's.
        """
        return cls(cls(cls(seed & _MASK)._next() ^ stream)._next())

    def below(self, limit: int) -> int:
        return self._next() * limit >> 64

    def shuffle(self, items: list[Any]) -> None:
        for place in range(len(items) - 1, 0, -1):
            other = self._next() * (place + 1) >> 64
            items[place], items[other] = items[other], items[place]

    def _next(self) -> int:
        self.state = mixed = (self.state + _STRIDE) & _MASK
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        return mixed ^ mixed >> 31
