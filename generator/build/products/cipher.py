"""`cipher`: a message in cipher, as a prop for the players."""

from generator.artifacts import Artifact, suffix_for
from generator.build.products import Product
from generator.loading.cipher import load_cipher_words
from generator.loading.project import Project
from generator.model.cipher import CipherOptions
from generator.model.notation import slug
from generator.rendering.renderer import Renderer
from generator.rolling.handout import make_handout


def make(project: Project, options: CipherOptions, name: str) -> list[Artifact]:
    handout = make_handout(load_cipher_words(project), options)
    renderer = Renderer(project, options.theme)
    if options.format == "markdown":
        return [Artifact(name, renderer.render("cipher/handout.md.j2", handout=handout).encode())]
    from generator.printing.cipher import handout_pdf  # Markdown needs no Pango.

    return [Artifact(name, handout_pdf(renderer, handout, options.paper))]


def file_name(options: CipherOptions) -> str:
    """Never from the message, which the name would give away."""
    edition = "players" if options.players else ""
    return slug(f"cipher {options.seed[:40]} {edition}") + suffix_for(options.format)


def for_players(options: CipherOptions) -> CipherOptions:
    return options.model_copy(update={"players": True})


PRODUCT = Product(CipherOptions, make, file_name, for_players)
