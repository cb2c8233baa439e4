"""Writes lines of text in a PDF, choosing a font that has each character."""

import re
import string
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fpdf import FPDF

from api.services.documents.fonts import BOLD, REGULAR, cut_down, cut_to_fit, printable, runs_of

_SMALLEST = 6
_SHAPED = re.compile("[\u0300-\u036f\u0590-\u0e7f\ufb1d-\ufdff\ufe70-\ufefc]")  # Marks, and Hebrew to Thai.
_UNBROKEN = re.compile(r"[^\s\u3000-\u9fff\uff00-\uffef]{1,30}\s*|.[。、）」]*\s*")


@contextmanager
def canvas(paper: str, texts: set[str]) -> Iterator["Canvas"]:
    """Open a new PDF. Only ASCII and the characters in `texts` can be written, since the fonts are cut down to them."""
    pdf, characters = FPDF(format=paper), set("".join(map(printable, {*texts, string.printable, "…"})))
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for font, data in cut_down(characters).items():
            (path := Path(folder, f"{font}.ttf")).write_bytes(data)
            pdf.add_font(font, fname=path)
        yield Canvas(pdf)


class Canvas:
    """Measures and writes text in a PDF. Lengths are in millimetres, and font sizes in points."""

    def __init__(self, pdf: FPDF) -> None:
        self.pdf = pdf
        self._runs = cache(self._measured_runs)
        pdf.set_auto_page_break(False)
        pdf.alias_nb_pages("")  # Or `{nb}` in a name would become the number of pages.
        pdf.c_margin = 0

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return size * sum(width for _, _, width in self._runs(text, bold))

    def write(
        self, x: float, y: float, text: str, size: float, room: float, *, bold: bool = False, right: bool = False
    ) -> None:
        """Write one line on the baseline `y`. Text wider than `room` is set smaller, and at worst cut short."""
        if not (text := text[:400]):
            return
        if (width := self.width(text, size, bold)) > room:
            size = max(_SMALLEST, size * room / width)
            text = cut_to_fit(text, room + 0.01, lambda each: self.width(each, size, bold))
        x += room - self.width(text, size, bold) if right else 0
        for font, run, width in self._runs(text, bold):
            self.pdf.set_font(font, size=size)
            if _SHAPED.search(run):
                with self._shaping():
                    self.pdf.set_xy(x, y - 0.8 * self.pdf.font_size)
                    self.pdf.cell(text=run)
            else:
                self.pdf.text(x, y, run)
            x += width * size

    def wrapped(self, text: str, size: float, room: float) -> list[str]:
        lines = [""]
        for piece in _UNBROKEN.findall(text):
            if lines[-1] and self.width(lines[-1] + piece, size) > room:
                lines.append("")
            lines[-1] += piece
        return lines

    def _measured_runs(self, text: str, bold: bool) -> list[tuple[str, str, float]]:
        """Split text into runs of one font. Returns each run's font, its text, and its width at size 1."""
        runs = runs_of(printable(text), BOLD if bold else REGULAR)
        return [(font, run, self._run_width(font, run)) for font, run in runs]

    def _run_width(self, font: str, run: str) -> float:
        if _SHAPED.search(run):
            self.pdf.set_font(font, size=10)
            with self._shaping():
                return self.pdf.get_string_width(run) / 10
        widths: Any = self.pdf.fonts[font].cw  # In thousandths of the size. `get_string_width` takes ten times as long.
        return float(sum(map(widths.__getitem__, map(ord, run))) / 1000 / self.pdf.k)

    @contextmanager
    def _shaping(self) -> Iterator[None]:
        """Turn text shaping on. It is slow, so only the scripts that need it get it."""
        self.pdf.set_text_shaping(True)
        yield
        self.pdf.set_text_shaping(False)
