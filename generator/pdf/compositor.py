"""One HTML document made into a plate. This is the slow part, which the press avoids if it can."""

import atexit
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from typing import Any

from generator.core.cache import digest
from generator.core.pictures.drawings import with_clean_pictures
from generator.core.pictures.rasters import printable
from generator.core.problems import Location
from generator.pdf.box_tree import read_plate
from generator.pdf.engine import load_weasyprint, reporting
from generator.pdf.layout import FontUse, Plate
from generator.render.fonts import Face, Typefaces

_STYLE = re.compile(r"<style>(.*?)</style>", re.S)
_NOT_SELF_CONTAINED = re.compile(r"url\(|@(?!page|top-|bottom-)")
_MOST_STYLES = 64

_compositors: dict[str, "Compositor"] = {}


def compositor_for(typefaces: Typefaces, rules: str) -> "Compositor":
    """Loading fonts is slow, so the last ones used are kept."""
    if (key := digest(typefaces.digest, rules)) not in _compositors:
        _clear_away()
        _compositors[key] = Compositor(typefaces, rules)
    return _compositors[key]


@atexit.register
def _clear_away() -> None:
    """WeasyPrint copies fonts to a temporary folder, and leaves it to the garbage collector."""
    while _compositors:
        _compositors.popitem()[1].close()


class Compositor:
    def __init__(self, typefaces: Typefaces, rules: str) -> None:
        """`rules` has an @font-face for each face, with the address font:NAME."""
        self._weasyprint = load_weasyprint()
        self._typefaces, self._rules = typefaces, rules
        self._fonts = self._weasyprint.text.fonts.FontConfiguration()
        self._plain_fetcher = self._weasyprint.URLFetcher()
        self._styles: dict[str, tuple[Any, list[str]]] = {}
        files = {f"font:{face.name}": data for face, data in typefaces.files.items()}
        try:
            with reporting(Location("content/settings.yaml")):
                self._weasyprint.CSS(
                    string=rules,
                    font_config=self._fonts,
                    url_fetcher=self._fetcher(files.__getitem__),
                )
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        if self._fonts._folder:
            shutil.rmtree(self._fonts._folder, ignore_errors=True)

    def plate(
        self, html: str, base: str, read: Callable[[str], bytes], source: Location, wanted: str
    ) -> Plate:
        """`wanted` is “measurements”, “pages” or “tagged pages”."""
        warnings: list[str] = []
        files: dict[str, str] = {}

        def fetch(url: str) -> bytes:
            data = read(url)
            files[url] = digest(data)
            return data

        body, styles = self._with_style_apart(html, source, warnings)
        # Its own @font-face rules must not reach the next document.
        own = (
            Compositor(self._typefaces, self._rules)
            if "@font-face" in html or "@import" in html or "<link" in html
            else self
        )
        try:
            with reporting(source, warnings):
                page = self._weasyprint.HTML(
                    string=body, base_url=base, url_fetcher=self._fetcher(fetch)
                )
                for picture in page.etree_element.iter("img"):  # A tagged PDF must name each one.
                    picture.set("alt", picture.get("alt") or "Picture")
                document = page.render(font_config=own._fonts, stylesheets=styles)
                plate = read_plate(document, self._typefaces)
                if wanted != "measurements":
                    with self._leaving_out_fonts() as fonts:
                        pdf = document.write_pdf(pdf_tags=wanted == "tagged pages")
                    plate = replace(plate, pdf=bytes(pdf), fonts=fonts)
        finally:
            if own is not self:
                own.close()
        return replace(plate, files=files, warnings=warnings)

    def _with_style_apart(
        self, html: str, source: Location, warnings: list[str]
    ) -> tuple[str, list[Any]]:
        """Hundreds of cards share one style sheet, which is slower to read than a card to set."""
        found = _STYLE.search(html)
        if (
            not found
            or html.count("<style") > 1
            or "<link" in html
            or "<svg" in html[: found.start()]
            or _NOT_SELF_CONTAINED.search(found[1])
        ):
            return html, []
        if (css := found[1]) not in self._styles:
            if len(self._styles) >= _MOST_STYLES:
                self._styles.clear()
            complaints: list[str] = []
            with reporting(source, complaints):
                sheet = self._weasyprint.CSS(string=css, font_config=self._fonts)
            self._styles[css] = sheet, complaints
        sheet, complaints = self._styles[css]
        warnings += complaints
        return html[: found.start(1)] + html[found.end(1) :], [sheet]

    def _fetcher(self, read: Callable[[str], bytes]) -> Any:
        fetcher, fetch_data = copy(self._plain_fetcher), self._plain_fetcher.fetch

        def fetch(url: str, headers: Any = None) -> Any:
            if url.startswith("data:"):
                return fetch_data(with_clean_pictures(url, Location("a picture"), printable))
            kind = "text/css" if url.lower().endswith(".css") else "application/octet-stream"
            return self._weasyprint.urls.URLFetcherResponse(url, read(url), {"Content-Type": kind})

        fetcher.fetch = fetch
        return fetcher

    @contextmanager
    def _leaving_out_fonts(self) -> Iterator[dict[str, FontUse]]:
        """Notes the glyphs used of the project's fonts. Any other font is embedded as usual."""
        writer = self._weasyprint.pdf
        used: dict[str, FontUse] = {}
        embed = writer.build_fonts_dictionary

        def embed_others(pdf: Any, fonts: dict[Any, Any], *how: Any) -> Any:
            others = {}
            for key, font in fonts.items():
                name = font.name.decode().partition("+")[2]
                if (face := self._face_in(font.file_content)) and not font.missing:
                    use = FontUse(face, name, font.ascent, font.descent, {})
                    used.setdefault(font.hash, use).glyphs.update(font.to_unicode)
                else:
                    # Two subsets under one name are taken for one by some printers.
                    mark = bytes.fromhex(digest(name, repr(sorted(font.widths))))
                    font.name = b"/%s+%s" % (bytes(65 + n % 26 for n in mark[:6]), name.encode())
                    others[key] = font
            return embed(pdf, others, *how)

        writer.build_fonts_dictionary = embed_others
        try:
            yield used
        finally:
            writer.build_fonts_dictionary = embed

    def _face_in(self, data: bytes) -> Face | None:
        return next((face for face, own in self._typefaces.files.items() if own == data), None)
