"""Lay templates out as pages, through a cache that all processes share.

A document is cached under a digest of its HTML, the fonts and the code's version, with a digest of
each file that it fetched. So there is no list of dependencies to go stale.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit
from urllib.request import url2pathname

from markupsafe import Markup
from pydantic import TypeAdapter, ValidationError

from generator.core.cache import Cache, digest, digest_own_code
from generator.core.pictures import read_picture
from generator.core.problems import Location, Problem, ProblemError, Problems, warn
from generator.core.progress import Stage, report_stage
from generator.pdf.engine import get_engine
from generator.pdf.layout import ELSEWHERE, LaidOutDocument, Layout
from generator.pdf.merging import write_pdf
from generator.pdf.pango import find_text_library_versions
from generator.render.fonts import FACES
from generator.render.renderer import Renderer

Wanted = Literal["measurements", "pages", "tagged pages"]

# A template may divide its pages with this. Each run of pages is then a document of its own, which
# starts with all that stands before the first mark.
_DOCUMENT_BREAK = "<!--plate-->"
# Where a line fills up at the space before such a tag, WeasyPrint may break it after its first
# word. A space in an element of its own, which no style names, escapes that.
_SPACE_BEFORE_TAG = re.compile(r" <(?<=[^\s>] <)(?=(?:a|b|em|i|strong)[ >])")
_LINK_TO_ID = re.compile('<a href="#([^"]+)"')
# Apart, since a pattern that starts with plain letters is found many times faster.
_RELATIVE_ADDRESSES = [
    re.compile(rf"""{start}(?!["']?(?:#|\w+:))""") for start in ("href=", "src=", r"url\(")
] + [re.compile("@import")]
_DOCUMENT_FORMAT = TypeAdapter(LaidOutDocument)


class PdfRenderer:
    """Lays out a renderer's templates, with its fonts and with no access outside the project."""

    def __init__(self, renderer: Renderer) -> None:
        self.renderer = renderer
        self._cache = Cache()
        self._in_memory: dict[str, LaidOutDocument] = renderer.project.once("laid out", dict)
        self._base_url = renderer.project.content.resolve().as_uri() + "/"
        sources = {face: f"font:{face.name}" for face in FACES}
        self._font_rules = renderer.render("styles/fonts.css.j2", sources=sources)
        self._setup_digest = digest(_code_version(), renderer.typefaces.digest, self._font_rules)

    def lay_out(self, template: str, /, **values: Any) -> Layout:
        """Lay out a template. Refuse a missing glyph or picture, or a `data-fit` that overflows.

        That attribute's value names the element to the user. To measure a box without stopping,
        give it another data- attribute and ask `Layout.boxes`.
        """
        return self.lay_out_each(template, [values])[0]

    def lay_out_each(
        self,
        template: str,
        each: Iterable[Mapping[str, Any]],
        wanted: Wanted = "pages",
        known_by: Callable[[Mapping[str, Any]], Hashable] | None = None,
    ) -> list[Layout]:
        """Make one layout for each set of values, so that a change to one leaves the others be.

        Within a build, values that `known_by` cannot tell apart are rendered only once.
        """

        def render(values: Mapping[str, Any]) -> list[str]:
            return _split_documents(self.renderer.render(template, **values))

        def render_once(values: Mapping[str, Any]) -> list[str]:
            if not known_by:
                return render(values)
            key = template, self.renderer.theme, known_by(values)
            return self.renderer.project.once(key, lambda: render(values))

        source = Location(f"templates/{template}")
        rendered = [render_once(values) for values in each]
        documents = self._lay_out_all(list(chain.from_iterable(rendered)), source, wanted)
        self._report_faults(list(documents.values()), source)
        typefaces = self.renderer.typefaces
        return [Layout([documents[html] for html in parts], typefaces) for parts in rendered]

    def _lay_out_all(
        self, htmls: list[str], source: Location, wanted: Wanted
    ) -> dict[str, LaidOutDocument]:
        """Load or lay out each document, and return them by their HTML."""
        keys = {html: self._make_key(html, wanted) for html in htmls}
        done = {}
        for html, key in keys.items():
            if cached := self._load_cached(key):
                done[html] = cached
        label = f"Laying out {source.file.split('/')[1].partition('.')[0]} pages"
        # What another process is at work on is left till last, so the two share the work.
        for wait in (False, True):
            missing = [html for html in keys if html not in done]
            for html in sorted(missing, key=len, reverse=True):
                report_stage(Stage(label, len(done), len(keys)))
                with self._cache.claiming(keys[html], wait=wait) as is_ours:
                    if is_ours:
                        cached = self._load_cached(keys[html])
                        done[html] = cached or self._lay_out_and_cache(html, source, wanted)
        return {html: done[html] for html in keys}

    def _make_key(self, html: str, wanted: Wanted) -> str:
        def compute() -> str:
            has_relative_address = any(pattern.search(html) for pattern in _RELATIVE_ADDRESSES)
            base_url = self._base_url if has_relative_address else ""
            return digest(self._setup_digest, wanted, base_url, html)

        return self.renderer.project.once(("layout key", self._setup_digest, wanted, html), compute)

    def _load_cached(self, key: str) -> LaidOutDocument | None:
        """Return the cached document, unless a file that it fetched has changed."""
        if key in self._in_memory:
            return self._in_memory[key]
        entry = self._cache.get(key)
        if not entry:
            return None
        try:
            document = _restore_document(*entry)
            if any(digest(self._fetch(url)) != known for url, known in document.files.items()):
                return None
        except (ValidationError, ProblemError, ValueError):
            return None
        return self._in_memory.setdefault(key, document)

    def _lay_out_and_cache(self, html: str, source: Location, wanted: Wanted) -> LaidOutDocument:
        engine = get_engine(self.renderer.typefaces, self._font_rules)
        document = engine.lay_out(html, self._base_url, self._fetch, source, wanted)
        facts = _DOCUMENT_FORMAT.dump_python(document, mode="json", exclude={"pdf"})
        key = self._make_key(html, wanted)
        self._cache.put(key, facts, document.pdf)
        # Read back, so that nothing depends on whether it came from the cache.
        return self._in_memory.setdefault(key, _restore_document(facts, document.pdf))

    def _report_faults(self, documents: Sequence[LaidOutDocument], source: Location) -> None:
        for message in dict.fromkeys(message for each in documents for message in each.warnings):
            warn(Problem(source, message))
        typefaces = self.renderer.typefaces
        missing = {letter: text for each in documents for letter, text in each.missing.items()}
        problems = Problems(typefaces.missing_glyph(c, text, source) for c, text in missing.items())
        for box in (box for each in documents for box in each.boxes):
            if box.overflows and "data-fit" in box.attributes:
                name = box.attributes["data-fit"]
                location = self.renderer.project.where_written(name) or source
                problems.add(location, f"“{name}” does not fit its space", "shorten its text")
        problems.raise_if_any()

    def _fetch(self, url: str) -> bytes:
        address = urlsplit(url[:2000])
        if address.scheme != "file" or address.netloc:
            raise ValueError("only files in the project can be used")
        return read_picture(self.renderer.project.inside(Path(url2pathname(address.path))))


def render_drawing(pdf_renderer: PdfRenderer, svg: Markup, size: tuple[float, float]) -> bytes:
    """Make a PDF of one page, of `size` points, that a drawing fills.

    A large drawing is laid out alone so that it is done once, however the text round it changes.
    """
    return write_pdf(pdf_renderer.lay_out("maps/plate.html.j2", drawing=svg, size=size))


def _split_documents(html: str) -> list[str]:
    head, *parts = _SPACE_BEFORE_TAG.sub("<x-gap> </x-gap><", html).split(_DOCUMENT_BREAK)
    documents = [head + part.removesuffix("</html>\n").rstrip() for part in parts] or [head]
    return [_mark_outward_links(document) for document in documents]


def _mark_outward_links(html: str) -> str:
    """Rewrite links to ids in other documents, which WeasyPrint would drop."""

    def rewrite(link: re.Match[str]) -> str:
        return link[0] if f'id="{link[1]}"' in html else f'<a href="{ELSEWHERE}{link[1]}"'

    return _LINK_TO_ID.sub(rewrite, html)


def _restore_document(facts: dict[str, Any], pdf: bytes) -> LaidOutDocument:
    return _DOCUMENT_FORMAT.validate_python(facts | {"pdf": pdf})


def _code_version() -> str:
    return digest(digest_own_code(), find_text_library_versions())
