"""The page that says which of a kit's files to print on what, and how."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.core.options import Options
from generator.core.visibility import for_templates
from generator.pdf.files import finished, open_pdf
from generator.pdf.press import Press
from generator.pdf.ruling import rule_the_rest
from generator.products.night.options import NightOptions
from generator.render.renderer import Renderer


@for_templates
@dataclass(frozen=True)
class Printout:
    name: str
    options: Options
    pdf: bytes

    @property
    def pages(self) -> int:
        with open_pdf(self.pdf) as pdf:
            return len(pdf.pages)


def guide_pdf(
    renderer: Renderer, options: NightOptions, printouts: Sequence[Printout], spares: int
) -> bytes:
    layout = Press(renderer).lay_out(
        "kit/guide.html.j2", kit=options, printouts=printouts, spares=spares
    )
    pdf = open_pdf(layout.pdf())
    rule_the_rest(pdf, layout, renderer.theme)
    return finished(pdf, "Print me first")
