"""Import WeasyPrint when it is first needed, and turn its log into problems."""

import contextlib
import io
import logging
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Any

from generator.core.problems import Location, Problem, Problems, refuse, warn
from generator.pdf.columns import use_quick_columns
from generator.pdf.pango import install_command, speed_up_library_search
from generator.render.fonts import add_inked_glyph


@cache
def load_weasyprint() -> Any:
    try:
        # Without Pango, WeasyPrint prints advice of its own before it fails.
        with contextlib.redirect_stdout(io.StringIO()), speed_up_library_search():
            import weasyprint
    except OSError:
        message = "Pango, which sets the type in PDFs, is not installed"
        raise refuse(Location("plumton"), message, f"run: {install_command()}") from None
    use_quick_columns(weasyprint)
    _keep_spaces(import_module("weasyprint.pdf.fonts").Font)
    return weasyprint


def _keep_spaces(font_class: Any) -> None:
    """Keep a font's spaces in its subset; see `add_inked_glyph`."""
    usual = font_class.subset

    def subset(font: Any, glyphs: dict[int, str], hinting: bool) -> None:
        usual(font, dict.fromkeys(add_inked_glyph(font.file_content, glyphs), ""), hinting)

    font_class.subset = subset


@cache
def _load_pango() -> Any:
    binding = load_weasyprint().text.ffi
    binding.ffi.cdef("char *pango_log2vis_get_embedding_levels(const char *, int, int *);")
    return binding


def find_bidi_levels(text: str) -> tuple[list[int], bool]:
    """Return each letter's bidirectional level, and whether the text starts from the right.

    Pango has these from FriBidi, as it does for all other pages.
    """
    if not text:
        return [], False
    binding, data = _load_pango(), text.encode()
    direction = binding.ffi.new("int *", binding.pango.PANGO_DIRECTION_WEAK_LTR)
    # The few bytes are not freed: on Windows, g_free is in a library that WeasyPrint does not open.
    found = binding.pango.pango_log2vis_get_embedding_levels(data, len(data), direction)
    levels = list(binding.ffi.unpack(found, len(text)))
    return levels, direction[0] == binding.pango.PANGO_DIRECTION_RTL


@contextlib.contextmanager
def report_logged_problems(source: Location, warnings: list[str] | None = None) -> Iterator[None]:
    """Turn bad CSS and missing pictures, which WeasyPrint only logs, into warnings and problems."""
    records: list[logging.LogRecord] = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = records.append  # type: ignore[assignment]
    logger = logging.getLogger("weasyprint")
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
    problems = Problems()
    for record in records:
        message = record.getMessage()
        if "HarfBuzz-Subset" in message:
            continue  # Slower without it, but the same pages.
        if record.levelno >= logging.ERROR:
            problems.add(source, message[:300], "check the file that it names")
        elif message.startswith("Font-face"):  # It would go on in some other font.
            problems.add(
                source,
                message[:300],
                "check the fonts in settings.yaml, and that the temporary folder has room",
            )
        elif warnings is not None:
            warnings.append(message[:300])
        else:
            warn(Problem(source, message[:300]))
    problems.raise_if_any()
