"""`calibrate`: a two-sided page that shows how far a printer's backs drift."""

from generator.artifacts import Artifact
from generator.build.products import Product
from generator.loading.project import Project
from generator.model.card_options import CalibrateOptions, Offset
from generator.printing.cards.calibration import calibration_pdf
from generator.rendering.renderer import Renderer


def make(project: Project, options: CalibrateOptions, name: str) -> list[Artifact]:
    return [Artifact(name, calibration_pdf(Renderer(project, options.theme), options))]


def for_players(options: CalibrateOptions) -> CalibrateOptions:
    return options.model_copy(update={"offset": Offset()})


PRODUCT = Product(CalibrateOptions, make, lambda options: "calibrate.pdf", for_players)
