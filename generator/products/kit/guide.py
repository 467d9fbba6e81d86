"""The page that says which of a kit's files to print on what, and how."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.core.options import Options
from generator.core.visibility import for_templates
from generator.pdf.editing import finish_pdf, open_pdf
from generator.pdf.merging import write_pdf
from generator.pdf.renderer import PdfRenderer
from generator.pdf.ruling import rule_rest_of_pages
from generator.products.night.options import NightOptions
from generator.render.renderer import Renderer


@for_templates
@dataclass(frozen=True)
class KitFile:
    name: str
    options: Options
    pdf: bytes

    @property
    def pages(self) -> int:
        with open_pdf(self.pdf) as pdf:
            return len(pdf.pages)


def make_guide_pdf(
    renderer: Renderer, options: NightOptions, printouts: Sequence[KitFile], spares: int
) -> bytes:
    layout = PdfRenderer(renderer).lay_out(
        "kit/guide.html.j2", kit=options, printouts=printouts, spares=spares
    )
    pdf = open_pdf(write_pdf(layout))
    rule_rest_of_pages(pdf, layout, renderer.theme)
    return finish_pdf(pdf, "Print me first")
