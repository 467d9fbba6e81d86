"""An adventure as a PDF, in the book's look."""

import re
from itertools import groupby
from operator import itemgetter

from markupsafe import Markup

from generator.pdf.binding import bound
from generator.pdf.files import finished
from generator.pdf.layout import joined
from generator.pdf.press import Press
from generator.pdf.ruling import rule_the_rest
from generator.products.adventure.parts import Edition, Part
from generator.products.book.page import page_for
from generator.products.handout.layout import lay_out_handout
from generator.render.renderer import Renderer

_REFERENCE = re.compile(r"<[^>]*>|\(([0-9]{1,3})\)|\b(?:[Aa]rea|[Rr]oom) ([0-9]{1,3})\b")


def adventure_pdf(renderer: Renderer, edition: Edition, paper: str) -> bytes:
    press, areas, page = Press(renderer), edition.areas, page_for(paper, booklet=False)

    def linked(found: re.Match[str]) -> str:
        number = int(found[1] or found[2] or 0)
        link = f'<a href="#area-{number}" class="reference">{found[0]}</a>'
        return link if number in areas else found[0]

    layouts = []
    if edition.parts or edition.map:
        layouts.append(
            press.lay_out(
                "adventure/adventure.html.j2",
                edition=edition,
                page=page,
                booklet=False,
                runs=_runs(edition),
                referring=lambda html: Markup(_REFERENCE.sub(linked, html)),
            )
        )
    if edition.for_players:
        layouts += [lay_out_handout(press, handout, paper) for handout in edition.handouts]
    layout = joined(layouts)
    with bound(layout) as pdf:
        rule_the_rest(pdf, layout, renderer.theme, page.bottom)
        # Handouts are given out one by one, so none may be on the back of another.
        return finished(pdf, edition.title, "Simplex" if edition.for_players else None)


def _runs(edition: Edition) -> list[tuple[bool, list[Part]]]:
    """Its parts, in runs that take the whole width and runs that are set in columns."""
    parts = [part for part in edition.parts if part.kind != "map" or edition.map]
    if edition.map and all(part.kind != "map" for part in parts):
        parts.insert(len(parts) if edition.for_players else 0, Part("map"))
    wide = [part.kind in ("map", "coast") or part.words.columns > 5 for part in parts]
    for n in reversed(range(len(parts) - 1)):
        wide[n] |= parts[n].kind == "heading" and wide[n + 1]  # It goes with what it heads.
    runs = groupby(zip(wide, parts, strict=True), itemgetter(0))
    return [(is_wide, [part for _, part in run]) for is_wide, run in runs]
