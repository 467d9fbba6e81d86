"""`cipher`: a message in cipher, as a prop for the players."""

from generator.core.artifacts import Artifact, get_suffix
from generator.core.notation import slug
from generator.core.project import Project
from generator.game.content_kinds import ContentKind
from generator.products.cipher.handout import (
    CipherOptions,
    CipherWords,
    load_cipher_words,
    make_handout,
)
from generator.products.product import Product
from generator.render.renderer import Renderer


def make(project: Project, options: CipherOptions, name: str) -> list[Artifact]:
    handout = make_handout(load_cipher_words(project), options)
    renderer = Renderer(project, options.theme)
    if options.format == "markdown":
        return [Artifact(name, renderer.render("cipher/handout.md.j2", handout=handout).encode())]
    from generator.products.cipher.pdf import make_handout_pdf  # Markdown needs no Pango.

    return [Artifact(name, make_handout_pdf(renderer, handout, options.paper))]


def file_name(options: CipherOptions) -> str:
    """Name the file after the seed. A name taken from the message would give it away."""
    edition = "players" if options.players else ""
    return slug(f"cipher {options.seed[:40]} {edition}") + get_suffix(options.format)


def for_players(options: CipherOptions) -> CipherOptions | None:
    return options.model_copy(update={"players": True}) if options.publish else None


_HELP = """Make a prop for the players, and a page of hints and the key for the GM."""

PRODUCT = Product(
    options=CipherOptions,
    make=make,
    file_name=file_name,
    for_players=for_players,
    content=[
        ContentKind("cipher.yaml", CipherWords, read=lambda project, _: load_cipher_words(project))
    ],
    help=_HELP,
    examples=('plumton cipher handout "The baron lies" --title "To the miller"',),
)
