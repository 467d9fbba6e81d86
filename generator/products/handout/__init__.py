"""`handout`: a letter, a notice or a page of a journal, as a prop."""

from typing import Annotated, Literal

from generator.core.artifacts import Artifact
from generator.core.flags import Flag
from generator.core.models import Words
from generator.core.problems import Problems
from generator.core.project import Project
from generator.core.settings import AnyCase
from generator.core.text import format_path
from generator.game.content_kinds import ContentKind
from generator.game.loading import ReadableGame
from generator.game.options import PrintOptions
from generator.markdown.files import file_id, find_named_file
from generator.markdown.passages import MARKDOWN_SUFFIXES
from generator.products.blocks import make_project_blocks
from generator.products.product import Product
from generator.render.blocks import get_renderer


class HandoutOptions(PrintOptions):
    file: Words  # A path, or a name in content/handouts/.
    style: Annotated[
        Literal["letter", "notice", "journal"] | None,
        AnyCase,
        Flag("By default, what the file says, or else letter."),
    ] = None
    publish: bool = False  # Whether the site may offer it.


def make(project: Project, options: HandoutOptions, name: str) -> list[Artifact]:
    from generator.pdf.editing import finish_pdf
    from generator.pdf.merging import merge_layout
    from generator.pdf.renderer import PdfRenderer
    from generator.products.documents import locate_missing_glyphs
    from generator.products.handout.layout import lay_out_handout
    from generator.products.handout.reading import read_handout

    blocks = make_project_blocks(project, options)
    path = find_named_file(project, "handout", options.file, options.at("file"))
    handout = read_handout(blocks, path, options.style)
    with locate_missing_glyphs([format_path(path)]):
        layout = lay_out_handout(PdfRenderer(get_renderer(blocks)), handout, options.paper)
    with merge_layout(layout) as pdf:
        # Its own title is the GM's, and might give it away.
        return [Artifact(name, finish_pdf(pdf, f"A {handout.style}", "Simplex"))]


def _read_all(project: Project, readable: ReadableGame) -> None:
    from generator.products.handout.reading import read_handout

    if readable.problems:
        return
    problems, blocks = Problems(), make_project_blocks(project)
    for path in project.files("handouts", *MARKDOWN_SUFFIXES):
        with problems.gathering():
            read_handout(blocks, path)
    problems.raise_if_any()


_HELP = """Print a Markdown file as a prop to hand to the players.

FILE is a path, or a name in content/handouts/. A line “:: cipher Meet at dawn” is put into
cipher.
"""

PRODUCT = Product(
    options=HandoutOptions,
    make=make,
    file_name=lambda options: f"{file_id(options.file)[:80] or 'handout'}.pdf",
    for_players=lambda options: options if options.publish else None,
    content=[ContentKind("handouts/", suffixes=MARKDOWN_SUFFIXES, read=_read_all)],
    stands_alone=True,
    help=_HELP,
    examples=("plumton handout the-beacon-log --style journal",),
    argument="file",
)
