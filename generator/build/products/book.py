"""`book`: the rulebook and gazetteer."""

from generator.artifacts import Artifact, suffix_for
from generator.build.products import Product
from generator.loading.game import load_game
from generator.loading.project import Project
from generator.model.book import BookOptions
from generator.model.notation import slug
from generator.problems import refuse
from generator.rendering.book.assembly import assemble
from generator.rendering.renderer import Renderer


def make(project: Project, options: BookOptions, name: str) -> list[Artifact]:
    if options.booklet and options.format != "pdf":
        raise refuse(options.at("booklet"), "only a PDF can be folded", "use the pdf format")
    renderer = Renderer(project, options.theme)
    book = assemble(renderer, load_game(project), options)
    if options.format == "markdown":
        from generator.markdown.book import book_markdown

        return book_markdown(renderer, book, name)
    from generator.printing.book.edition import book_pdf  # Markdown needs no Pango.

    return [Artifact(name, book_pdf(renderer, book, options))]


def file_name(options: BookOptions) -> str:
    words = ["booklet" if options.booklet else "book", options.rules, "players" * options.players]
    return slug(" ".join(words)) + suffix_for(options.format)


def for_players(options: BookOptions) -> BookOptions:
    return options.model_copy(update={"players": True})


PRODUCT = Product(BookOptions, make, file_name, for_players)
