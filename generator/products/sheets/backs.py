"""A reference page behind each sheet. It is stored once, however many sheets there are."""

from pikepdf import Dictionary, Object, Pdf

from generator.game.loading import load_game
from generator.game.rules.ruleset import Ruleset
from generator.pdf.duplex import Duplex
from generator.pdf.editing import add_page, copy_as_stamps
from generator.pdf.merging import write_pdf
from generator.pdf.renderer import PdfRenderer
from generator.products.sheets.options import PackOptions
from generator.render.themes import PAPER_POINTS


class Backs:
    def __init__(self, pdf: Pdf, pdf_renderer: PdfRenderer, options: PackOptions) -> None:
        self._pdf, self._pdf_renderer, self._options = pdf, pdf_renderer, options
        self._pages: dict[str, list[Object]] = {}  # By ruleset.
        self.duplex: Duplex | None = None if options.backs == "none" else "DuplexFlipLongEdge"

    def add(self, ruleset: Ruleset) -> None:
        """After one character's pages. The next character then starts a new piece of paper."""
        guide, paper = self._options.backs, self._options.paper
        if guide == "none":
            return
        if ruleset.id not in self._pages:
            from generator.products.reference.pages import (
                lay_out_reference,  # Its blocks load slowly.
            )

            game = load_game(self._pdf_renderer.renderer.project)
            layout = lay_out_reference(self._pdf_renderer, game, ruleset, guide, paper)
            self._pages[ruleset.id] = copy_as_stamps(write_pdf(layout), self._pdf)
        for page in self._pages[ruleset.id]:
            resources = Dictionary(XObject=Dictionary(Back=page))
            add_page(self._pdf, PAPER_POINTS[paper], b"/Back Do", resources)
        if len(self._pdf.pages) % 2:
            self._pdf.add_blank_page(page_size=PAPER_POINTS[paper])
