"""Lay out one HTML document with WeasyPrint. This is the slow part, which the cache avoids."""

import atexit
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from typing import Any

from generator.core.cache import digest
from generator.core.pictures.drawings import clean_embedded_pictures
from generator.core.pictures.rasters import prepare_for_print
from generator.core.problems import Location
from generator.pdf.box_tree import measure_document
from generator.pdf.layout import FontUse, LaidOutDocument
from generator.pdf.weasyprint_setup import load_weasyprint, report_logged_problems
from generator.render.fonts import Face, Typefaces

_STYLE = re.compile(r"<style>(.*?)</style>", re.S)
_NOT_SELF_CONTAINED = re.compile(r"url\(|@(?!page|top-|bottom-)")
_MOST_STYLES = 64

_engines: dict[str, "LayoutEngine"] = {}


def get_engine(typefaces: Typefaces, rules: str) -> "LayoutEngine":
    """Return an engine for these fonts. Loading them is slow, so the last engine is kept."""
    key = digest(typefaces.digest, rules)
    if key not in _engines:
        _close_engines()
        _engines[key] = LayoutEngine(typefaces, rules)
    return _engines[key]


@atexit.register
def _close_engines() -> None:
    """Delete the fonts' temporary folders, which WeasyPrint leaves to the garbage collector."""
    while _engines:
        _engines.popitem()[1].close()


class LayoutEngine:
    """WeasyPrint with one set of fonts loaded."""

    def __init__(self, typefaces: Typefaces, rules: str) -> None:
        """`rules` has an @font-face for each face, with the address font:NAME."""
        self._weasyprint = load_weasyprint()
        self._typefaces, self._rules = typefaces, rules
        self._fonts = self._weasyprint.text.fonts.FontConfiguration()
        self._plain_fetcher = self._weasyprint.URLFetcher()
        self._styles: dict[str, tuple[Any, list[str]]] = {}
        files = {f"font:{face.name}": data for face, data in typefaces.files.items()}
        try:
            with report_logged_problems(Location("content/settings.yaml")):
                self._weasyprint.CSS(
                    string=rules,
                    font_config=self._fonts,
                    url_fetcher=self._make_fetcher(files.__getitem__),
                )
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        if self._fonts._folder:
            shutil.rmtree(self._fonts._folder, ignore_errors=True)

    def lay_out(
        self, html: str, base: str, read: Callable[[str], bytes], source: Location, wanted: str
    ) -> LaidOutDocument:
        """Lay out and measure a document. `wanted` is “measurements”, “pages” or “tagged pages”."""
        warnings: list[str] = []
        files: dict[str, str] = {}

        def fetch(url: str) -> bytes:
            data = read(url)
            files[url] = digest(data)
            return data

        body, styles = self._extract_style_sheet(html, source, warnings)
        engine = self
        if "@font-face" in html or "@import" in html or "<link" in html:
            # Its own @font-face rules must not reach the next document.
            engine = LayoutEngine(self._typefaces, self._rules)
        try:
            with report_logged_problems(source, warnings):
                page = self._weasyprint.HTML(
                    string=body, base_url=base, url_fetcher=self._make_fetcher(fetch)
                )
                for picture in page.etree_element.iter("img"):  # A tagged PDF must name each one.
                    picture.set("alt", picture.get("alt") or "Picture")
                document = page.render(font_config=engine._fonts, stylesheets=styles)
                laid_out = measure_document(document, self._typefaces)
                if wanted != "measurements":
                    with self._leaving_out_fonts() as fonts:
                        pdf = document.write_pdf(pdf_tags=wanted == "tagged pages")
                    laid_out = replace(laid_out, pdf=bytes(pdf), fonts=fonts)
        finally:
            if engine is not self:
                engine.close()
        return replace(laid_out, files=files, warnings=warnings)

    def _extract_style_sheet(
        self, html: str, source: Location, warnings: list[str]
    ) -> tuple[str, list[Any]]:
        """Return the HTML without its styles, and those parsed, where that is safe.

        Hundreds of cards share one style sheet, which is slower to read than a card to set.
        """
        found = _STYLE.search(html)
        if (
            not found
            or html.count("<style") > 1
            or "<link" in html
            or "<svg" in html[: found.start()]
            or _NOT_SELF_CONTAINED.search(found[1])
        ):
            return html, []
        css = found[1]
        if css not in self._styles:
            if len(self._styles) >= _MOST_STYLES:
                self._styles.clear()
            complaints: list[str] = []
            with report_logged_problems(source, complaints):
                sheet = self._weasyprint.CSS(string=css, font_config=self._fonts)
            self._styles[css] = sheet, complaints
        sheet, complaints = self._styles[css]
        warnings += complaints
        return html[: found.start(1)] + html[found.end(1) :], [sheet]

    def _make_fetcher(self, read: Callable[[str], bytes]) -> Any:
        fetcher, fetch_data = copy(self._plain_fetcher), self._plain_fetcher.fetch

        def fetch(url: str, headers: Any = None) -> Any:
            if url.startswith("data:"):
                return fetch_data(
                    clean_embedded_pictures(url, Location("a picture"), prepare_for_print)
                )
            kind = "text/css" if url.lower().endswith(".css") else "application/octet-stream"
            return self._weasyprint.urls.URLFetcherResponse(url, read(url), {"Content-Type": kind})

        fetcher.fetch = fetch
        return fetcher

    @contextmanager
    def _leaving_out_fonts(self) -> Iterator[dict[str, FontUse]]:
        """Note the glyphs used of the project's fonts, and embed only other fonts."""
        writer = self._weasyprint.pdf
        used: dict[str, FontUse] = {}
        embed = writer.build_fonts_dictionary

        def embed_others(pdf: Any, fonts: dict[Any, Any], *how: Any) -> Any:
            others = {}
            for key, font in fonts.items():
                name = font.name.decode().partition("+")[2]
                face = self._find_face(font.file_content)
                if face and not font.missing:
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

    def _find_face(self, data: bytes) -> Face | None:
        return next((face for face, file in self._typefaces.files.items() if file == data), None)
