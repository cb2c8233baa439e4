"""The setting of the C library's allocator that keeps a server from holding on to the memory of past uploads."""

import ctypes
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # The parameters' numbers in malloc.h.
_LARGE_BYTES = 2_000_000


def return_large_blocks() -> None:
    """Have glibc give large blocks back once they are freed. Left to itself, it keeps up to 64 MB for each thread."""
    if platform.libc_ver()[0] == "glibc":
        for parameter in (_TRIM_THRESHOLD, _MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(parameter, _LARGE_BYTES)
