"""A cross on the front of a sheet, and on its back the scales that say where the cross fell."""

from generator.model.card_options import MOST_OFFSET, CalibrateOptions
from generator.model.lengths import MM
from generator.printing.cards.sheets import DUPLEX
from generator.printing.pdf import finished, open_pdf
from generator.printing.press import Press
from generator.rendering.renderer import Renderer


def calibration_pdf(renderer: Renderer, options: CalibrateOptions) -> bytes:
    layout = Press(renderer).lay_out(
        "cards/calibrate.html.j2", options=options, mm=MM, reach=MOST_OFFSET
    )
    return finished(open_pdf(layout.pdf()), "Printer calibration", DUPLEX[options.backs])
