"""A finished PDF taken page by page."""

from collections import Counter
from collections.abc import Sequence

from generator.core.notation import slug
from generator.game.places import Atlas
from generator.pdf.editing import open_pdf, save_pdf
from generator.pdf.reading import read_pages
from generator.products.product import Piece, Printout


def pages_of(data: bytes, product: str, atlas: Atlas) -> Printout:
    pages = read_pages(data)
    seen: Counter[str] = Counter()
    pieces = []
    with open_pdf(data) as pdf:
        two_sided = str(pdf.Root.ViewerPreferences.get("/Duplex")).startswith("/DuplexFlip")
        is_folded = two_sided and float(pdf.pages[0].mediabox[2]) > float(pdf.pages[0].mediabox[3])
    for number, (heading, words) in enumerate(pages, 1):
        seen[heading] += 1
        if is_folded:
            name = f"sheet {(number + 1) // 2}, {'outside' if number % 2 else 'inside'}"
        elif product == "book" or not heading:
            name = f"page {number}"
        else:
            name = heading + f" {seen[heading]}" * (seen[heading] > 1)
        pieces.append(Piece(name, words + _map_on(words, atlas)))

    def again(chosen: Sequence[int]) -> bytes:
        kept = set(chosen) | ({index ^ 1 for index in chosen} if two_sided else set())
        with open_pdf(data) as pdf:
            for index in reversed(range(len(pdf.pages))):
                if index not in kept:
                    del pdf.pages[index]
            return save_pdf(pdf)

    return Printout(pieces, again)


def _map_on(words: str, atlas: Atlas) -> str:
    """A map can change with no change to its words. It is known by naming every place."""
    letters = slug(words).replace("-", "")
    places = atlas.places_shown(players=True)
    if not places or any(place.id.replace("-", "") not in letters for place in places):
        return ""
    ovals = [(each.terrain, each.x, each.y, each.wide, each.tall) for each in atlas.regions]
    points = [(each.x, each.y, each.kind) for each in places]
    return repr((points, ovals, atlas.shore, atlas.border, atlas.rivers, atlas.tracks))
