"""The pieces that changed, gathered into one PDF that is printed in one go."""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace

from pikepdf import OutlineItem, Page, Pdf

from generator.core.visibility import for_templates
from generator.game.changes.mark import Printed
from generator.pdf.duplex import Duplex
from generator.pdf.editing import finish_pdf, open_pdf
from generator.pdf.merging import write_pdf
from generator.pdf.renderer import PdfRenderer
from generator.products.product import Job, Printout
from generator.render.renderer import Renderer

_EDGES: tuple[Duplex, ...] = ("DuplexFlipLongEdge", "DuplexFlipShortEdge")


@for_templates
@dataclass(frozen=True)
class Reprint:
    product: str  # cards, book, screen, pack or reference.
    file: str  # As `build:` names it, or a roster.
    changed: list[str]  # Names of the cards, pages, panels or sheets.
    discarded: list[str]  # Of those on paper that are no longer made.
    pdf: bytes = field(default=b"", repr=False)
    pages: range = range(0)  # In the reprint, from 1.
    duplex: Duplex = "Simplex"  # How they are to be printed.
    own_duplex: Duplex = "Simplex"  # And how `pdf` is, if it is printed by itself.


def reprint_of(job: Job, printout: Printout, printed: Printed) -> Reprint:
    on_paper = Counter(digest for _, digest in printed.pieces)
    chosen = []
    for index, piece in enumerate(printout.pieces):
        on_paper[piece.digest] -= 1
        if on_paper[piece.digest] < 0:
            chosen.append(index)
    names = {piece.name for piece in printout.pieces}
    gone = [name for name, digest in printed.pieces if on_paper[digest] > 0 and name not in names]
    changed = [printout.pieces[index].name for index in chosen]
    return Reprint(job.product, job.out, changed, gone, printout.again(chosen) if chosen else b"")


def bound_together(renderer: Renderer, reprints: Sequence[Reprint]) -> tuple[list[Reprint], bytes]:
    """If any has two sides, all do. Cards come first and set the edge, as their offset suits it."""
    whole, placed = Pdf.new(), []
    with ExitStack() as opened:
        parts = [(r, opened.enter_context(open_pdf(r.pdf))) for r in reprints if r.pdf]
        parts.sort(key=lambda part: (not _edge(part[1]), part[0].product != "cards"))
        duplex = _edge(parts[0][1]) or "Simplex"
        for reprint, part in parts:
            first, edge = None, _edge(part)
            for index, page in enumerate(part.pages):
                is_back = bool(edge and index % 2)
                if duplex != "Simplex" and len(whole.pages) % 2 and not is_back:
                    empty = opened.enter_context(_empty_back(renderer, whole.pages[-1]))
                    whole.pages.append(empty.pages[0])
                whole.pages.append(_alone(page))
                first = first or len(whole.pages)
                if is_back and edge != duplex:  # A flip on the other edge turns it upside down.
                    whole.pages[-1].rotate(180, relative=True)
            pages = range(first or 1, len(whole.pages) + 1)
            placed.append(
                replace(reprint, pages=pages, duplex=duplex, own_duplex=edge or "Simplex")
            )
        with whole.open_outline() as outline:
            outline.root.extend(OutlineItem(each.file, each.pages[0] - 1) for each in placed)
        whole.remove_unreferenced_resources()
        data = finish_pdf(whole, f"{renderer.project.settings.title}: reprint", duplex)
    return placed + [each for each in reprints if not each.pdf], data


def _edge(pdf: Pdf) -> Duplex | None:
    wanted = str(pdf.Root.ViewerPreferences.get("/Duplex"))
    return next((edge for edge in _EDGES if wanted == f"/{edge}"), None)


def _alone(page: Page) -> Page:
    """Its links and tags lead to pages that are left behind."""
    for key in ("/Annots", "/StructParents"):
        if key in page.obj:
            del page.obj[key]
    return page


def _empty_back(renderer: Renderer, front: Page) -> Pdf:
    size = float(front.mediabox[2]), float(front.mediabox[3])
    return open_pdf(
        write_pdf(PdfRenderer(renderer).lay_out("changes/empty_back.html.j2", size=size))
    )
