"""Bytes to text, in whichever encoding a decklist was saved."""

import codecs
import re
from contextlib import suppress

from validator.decklist import DecklistError

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_OTHER_FILES = {
    b"%PDF": "a PDF. Copy the list out of it as text.",
    b"\x89PNG": "a picture. Send the list as text.",
    b"\xff\xd8\xff": "a picture. Send the list as text.",
    b"GIF8": "a picture. Send the list as text.",
    b"{\\rtf": "a Rich Text document. Save it as plain text.",
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file. Save it as .xlsx, CSV or plain text.",
    b"\x1f\x8b": "a gzip archive. Unpack it first.",
    b"Rar!": "a RAR archive. Unpack it, or send a zip file.",
    b"7z\xbc\xaf": "a 7-Zip archive. Unpack it, or send a zip file.",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
_PASTED_WITH = re.compile(r"\x1b\[[\d;]*m|^```\w*", re.MULTILINE)  # A terminal's colours, a chat's fences.
_LINE_END = re.compile(r"\r\r?\n|<br ?/?>(?:\r?\n)?|[\r\v\f]")
_NOT_ASCII = re.compile(r"([A-Za-z]?)([^\x00-\x7f]+)([A-Za-z]?)")
_KANA = re.compile("[\u3000-\u30ff\uff01-\uff5e]")
_KANJI = re.compile("[\u4e00-\u9fff]")


def decode(data: bytes) -> str:
    for start, kind in _OTHER_FILES.items():
        if data.startswith(start):
            raise DecklistError(f"This is {kind}")
    try:
        return _decode(data)
    except UnicodeDecodeError:
        raise DecklistError("This is not text in UTF-8, UTF-16, Windows-1252 or Shift_JIS.") from None


def clean(text: str) -> str:
    """Text with one kind of line end, and without the marks that editors leave at its ends."""
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")
    if "\x1b" in text or "```" in text:
        text = _PASTED_WITH.sub("", text)
    text = _LINE_END.sub("\n", text) if any(mark in text for mark in ("\r", "\v", "\f", "<br")) else text
    if not text.isascii():
        text = re.sub("[\x85\u2028\u2029]", "\n", text).encode(errors="replace").decode()
        if "Ã" in text or "â€" in text:
            with suppress(UnicodeError):  # UTF-8 that was once read as Windows-1252.
                text = text.encode("cp1252").decode()
    return text


def refuse_binary(text: str) -> None:
    if _CONTROL.search(text):
        raise DecklistError("This is a binary file, not a decklist.")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if b"\0" in data:
        even, odd = data[::2].count(0), data[1::2].count(0)
        if len(data) % 2 == 0 and max(even, odd) > len(data) / 16 + 3 * min(even, odd):
            return data.decode("utf-16-be" if even > odd else "utf-16-le")
    with suppress(UnicodeDecodeError):
        return data.decode()
    with suppress(UnicodeDecodeError):
        if _is_japanese(text := data.decode("cp932")):
            return text
    return data.removeprefix(codecs.BOM_UTF8).decode("cp1252")


def _is_japanese(text: str) -> bool:
    """Windows-1252 can pass for Shift_JIS, but then its accents turn up as lone kanji inside Latin words."""
    votes = [
        bool(_KANA.search(run) or (_KANJI.search(run) and not (before or after)))
        for before, run, after in _NOT_ASCII.findall(text)
    ]
    return sum(votes) * 2 > len(votes)
