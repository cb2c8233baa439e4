"""The garbage collector's setting for a process that works through many cards."""

import gc


def collect_garbage_seldom() -> None:
    """At Python's default, up to half of an import or a large request goes to searching loaded cards for cycles."""
    gc.set_threshold(50_000)
