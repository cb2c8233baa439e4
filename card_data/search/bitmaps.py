"""A set of cards as one integer, with a bit for each card's number. And, or and not are then one operation each."""

from collections.abc import Iterable, Iterator


def bitmap(numbers: Iterable[int], size: int) -> int:
    bits = bytearray(size // 8 + 1)
    for number in numbers:
        bits[number >> 3] |= 1 << (number & 7)
    return int.from_bytes(bits, "little")


def members(cards: int) -> Iterator[int]:
    """The cards' numbers, rising. Cards are numbered in the order of their names."""
    digits = bin(cards)[:1:-1]
    number = digits.find("1")
    while number >= 0:
        yield number
        number = digits.find("1", number + 1)
