"""What `changes` prints: one PDF of the changed pieces, and a page for the players."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from pikepdf import OutlineItem, Page, Pdf

from generator.core.visibility import for_templates
from generator.game.changes.differences import Change
from generator.game.changes.mark import Printed
from generator.game.rules.ruleset import Ruleset
from generator.pdf.duplex import Duplex
from generator.pdf.editing import finish_pdf, open_pdf
from generator.pdf.layout import Layout
from generator.pdf.merging import write_pdf
from generator.pdf.renderer import PdfRenderer
from generator.pdf.ruling import rule_rest_of_pages
from generator.products.product import Job, Printout
from generator.render.fitting import shrink_to_fit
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


def select_changed_pieces(job: Job, printout: Printout, printed: Printed) -> Reprint:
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


def merge_reprints(renderer: Renderer, reprints: Sequence[Reprint]) -> tuple[list[Reprint], bytes]:
    """Merge the reprints into one PDF.

    If any has two sides, all do. Cards come first and set the edge, as their offset suits it.
    """
    whole, placed = Pdf.new(), []
    with ExitStack() as opened:
        parts = [(r, opened.enter_context(open_pdf(r.pdf))) for r in reprints if r.pdf]
        parts.sort(key=lambda part: (not _read_duplex_edge(part[1]), part[0].product != "cards"))
        duplex = _read_duplex_edge(parts[0][1]) or "Simplex"
        for reprint, part in parts:
            first, edge = None, _read_duplex_edge(part)
            for index, page in enumerate(part.pages):
                is_back = bool(edge and index % 2)
                if duplex != "Simplex" and len(whole.pages) % 2 and not is_back:
                    empty = opened.enter_context(_make_empty_back(renderer, whole.pages[-1]))
                    whole.pages.append(empty.pages[0])
                whole.pages.append(_detach_page(page))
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


def _read_duplex_edge(pdf: Pdf) -> Duplex | None:
    wanted = str(pdf.Root.ViewerPreferences.get("/Duplex"))
    return next((edge for edge in _EDGES if wanted == f"/{edge}"), None)


def _detach_page(page: Page) -> Page:
    """Remove a page's links and tags, which lead to pages that are left behind."""
    for key in ("/Annots", "/StructParents"):
        if key in page.obj:
            del page.obj[key]
    return page


def _make_empty_back(renderer: Renderer, front: Page) -> Pdf:
    size = float(front.mediabox[2]), float(front.mediabox[3])
    return open_pdf(
        write_pdf(PdfRenderer(renderer).lay_out("changes/empty_back.html.j2", size=size))
    )


_MOST_LINES = 130  # No more could fit.


@for_templates
class _Layout(NamedTuple):
    size: float
    columns: int
    context: int  # Words on either side of a change.
    shown: int  # Of the changes.
    has_notes: bool = False


def make_players_page(
    renderer: Renderer, ruleset: Ruleset, changes: Sequence[Change], paper: str
) -> bytes:
    pdf_renderer, least = PdfRenderer(renderer), renderer.theme.least_type

    @cache
    def lay_out(setting: _Layout) -> Layout:
        return pdf_renderer.lay_out(
            "changes/players.html.j2",
            ruleset=ruleset,
            changes=changes,
            paper=paper,
            setting=setting,
        )

    setting = shrink_to_fit(
        _list_layouts(changes, least), lambda each: lay_out(each).page_count == 1
    )
    layout = lay_out(setting)
    with open_pdf(write_pdf(layout)) as pdf:
        rule_rest_of_pages(pdf, layout, renderer.theme)
        return finish_pdf(pdf, f"What has changed in {ruleset.name}", "Simplex")


def _list_layouts(changes: Sequence[Change], least: float) -> Iterator[_Layout]:
    """Yield layouts, the roomiest first. The type gives way, then the context, then the list."""
    count = min(len(changes), _MOST_LINES)
    for size, columns, context in ((13, 1, 60), (11, 1, 30), (12, 2, 30), (10, 2, 12), (9, 2, 3)):
        size = max(size, int(least))
        words = sum(len(run.words.split()) + 4 for c in changes[:count] for run in c.runs(context))
        for has_notes, most_ink in ((True, 60_000), (False, 130_000)):
            if words * size**2 < most_ink:
                yield _Layout(size, columns, context, count, has_notes)
    while count:
        yield _Layout(max(8.5, least), 2, 1, count)
        count = count * 4 // 5
