"""Templates laid out as pages. What has been laid out before, by any process, is not done again.

A plate is kept under a digest of its HTML, the fonts and the code that sets it, with a digest of
each file that it fetched. So there is no list of dependencies to go stale.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit
from urllib.request import url2pathname

from pydantic import TypeAdapter, ValidationError

from generator.core.cache import Cache, digest, installed_libraries
from generator.core.pictures import read_picture
from generator.core.problems import Location, Problem, ProblemError, Problems, warn
from generator.core.progress import Stage, tell
from generator.pdf.layout import Layout, Plate
from generator.pdf.pango import find_text_library_versions
from generator.render.fonts import FACES
from generator.render.renderer import Renderer

Wanted = Literal["measurements", "pages", "tagged pages"]

# A template may part its pages with this. Each run of pages is then a plate of its own, which
# starts with all that stands before the first mark.
PLATE_MARK = "<!--plate-->"
ELSEWHERE = "plate:"  # Starts a link to an id on another plate.

# Where a line fills up at the space before such a tag, WeasyPrint may break it after its first
# word. A space in an element of its own, which no style names, escapes that.
_SPACE_BEFORE_TAG = re.compile(r" <(?<=[^\s>] <)(?=(?:a|b|em|i|strong)[ >])")

_LINK_TO_ID = re.compile('<a href="#([^"]+)"')
# Apart, since a pattern that starts with plain letters is found many times faster.
_RELATIVE_ADDRESSES = [
    re.compile(rf"""{start}(?!["']?(?:#|\w+:))""") for start in ("href=", "src=", r"url\(")
] + [re.compile("@import")]


class Press:
    """Lays out a renderer's templates, with its fonts and with no access outside the project."""

    def __init__(self, renderer: Renderer) -> None:
        self.renderer = renderer
        self._cache = Cache()
        self._at_hand: dict[str, Plate] = renderer.project.once("plates", dict)
        self._base = renderer.project.content.resolve().as_uri() + "/"
        sources = {face: f"font:{face.name}" for face in FACES}
        self._font_rules = renderer.render("styles/fonts.css.j2", sources=sources)
        self._setting = digest(_machinery(), renderer.typefaces.digest, self._font_rules)

    def lay_out(self, template: str, /, **values: Any) -> Layout:
        """Stops at a missing glyph or picture, and where a `data-fit` element overflows.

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
        """One layout for each set of values, so that a change to one leaves the others be.

        Within a build, values that `known_by` cannot tell apart are rendered only once.
        """

        def rendered(values: Mapping[str, Any]) -> list[str]:
            return _plates_in(self.renderer.render(template, **values))

        def shared(values: Mapping[str, Any]) -> list[str]:
            key = known_by and (template, self.renderer.theme, known_by(values))
            return self.renderer.project.once(key, lambda: rendered(values))

        source = Location(f"templates/{template}")
        documents = list(map(shared if known_by else rendered, each))
        plates = self._plates([html for parts in documents for html in parts], source, wanted)
        self._check(list(plates.values()), source)
        typefaces = self.renderer.typefaces
        return [Layout([plates[html] for html in parts], typefaces) for parts in documents]

    def _plates(self, documents: list[str], source: Location, wanted: Wanted) -> dict[str, Plate]:
        """What another process is at work on is left till last, so the two share the work."""
        keys = {html: self._key(html, wanted) for html in documents}
        plates = {html: plate for html, key in keys.items() if (plate := self._kept(key))}
        label = f"Laying out {source.file.split('/')[1].partition('.')[0]} pages"
        missing = sorted((html for html in keys if html not in plates), key=len, reverse=True)
        for wait in (False, True):
            for html in [html for html in missing if html not in plates]:
                tell(Stage(label, len(plates), len(keys)))
                if plate := self._claimed(html, source, wanted, wait=wait):
                    plates[html] = plate
        return {html: plates[html] for html in keys}

    def _claimed(self, html: str, source: Location, wanted: Wanted, *, wait: bool) -> Plate | None:
        with self._cache.claiming(key := self._key(html, wanted), wait=wait) as is_ours:
            return (self._kept(key) or self._made(html, source, wanted)) if is_ours else None

    def _key(self, html: str, wanted: Wanted) -> str:
        def key() -> str:
            is_placed = any(pattern.search(html) for pattern in _RELATIVE_ADDRESSES)
            return digest(self._setting, wanted, self._base if is_placed else "", html)

        return self.renderer.project.once(("plate’s key", self._setting, wanted, html), key)

    def _kept(self, key: str) -> Plate | None:
        if key in self._at_hand:
            return self._at_hand[key]
        if not (entry := self._cache.get(key)):
            return None
        try:
            plate = _plate_format().validate_python(entry[0] | {"pdf": entry[1]})
            is_fresh = all(digest(self._read(url)) == known for url, known in plate.files.items())
        except (ValidationError, ProblemError, ValueError):
            return None
        return self._at_hand.setdefault(key, plate) if is_fresh else None

    def _made(self, html: str, source: Location, wanted: Wanted) -> Plate:
        from generator.pdf.compositor import compositor_for  # WeasyPrint is slow to import.

        compositor = compositor_for(self.renderer.typefaces, self._font_rules)
        plate = compositor.plate(html, self._base, self._read, source, wanted)
        facts = _plate_format().dump_python(plate, mode="json", exclude={"pdf"})
        self._cache.put(key := self._key(html, wanted), facts, plate.pdf)
        # Read back, so that nothing depends on whether it came from the cache.
        return self._at_hand.setdefault(
            key, _plate_format().validate_python(facts | {"pdf": plate.pdf})
        )

    def _check(self, plates: Sequence[Plate], source: Location) -> None:
        for message in dict.fromkeys(message for plate in plates for message in plate.warnings):
            warn(Problem(source, message))
        typefaces = self.renderer.typefaces
        missing = {letter: text for plate in plates for letter, text in plate.missing.items()}
        problems = Problems(typefaces.missing_glyph(c, text, source) for c, text in missing.items())
        for box in (box for plate in plates for box in plate.boxes):
            if box.overflows and (name := box.attributes.get("data-fit")) is not None:
                location = self.renderer.project.where_written(name) or source
                problems.add(location, f"“{name}” does not fit its space", "shorten its text")
        problems.raise_if_any()

    def _read(self, url: str) -> bytes:
        address = urlsplit(url[:2000])
        if address.scheme != "file" or address.netloc:
            raise ValueError("only files in the project can be used")
        return read_picture(self.renderer.project.inside(Path(url2pathname(address.path))))


def _plates_in(html: str) -> list[str]:
    head, *parts = _SPACE_BEFORE_TAG.sub("<x-gap> </x-gap><", html).split(PLATE_MARK)
    plates = [head + part.removesuffix("</html>\n").rstrip() for part in parts] or [head]
    return list(map(_with_links_out, plates))


def _with_links_out(html: str) -> str:
    """WeasyPrint would drop a link to an id on another plate."""
    return _LINK_TO_ID.sub(
        lambda link: link[0] if f'id="{link[1]}"' in html else f'<a href="{ELSEWHERE}{link[1]}"',
        html,
    )


@cache
def _plate_format() -> TypeAdapter[Plate]:
    return TypeAdapter(Plate)


@cache
def _machinery() -> str:
    """The code that makes a plate, and the name and version of every library."""
    package = Path(__file__).parents[1]
    patterns = ("pdf/*.py", "core/pictures/*.py", "render/fonts.py")
    own = (path for pattern in patterns for path in sorted(package.glob(pattern)))
    return digest(
        *(path.read_bytes() for path in own), *installed_libraries(), find_text_library_versions()
    )
