"""The coast's map, as a post shows it."""

from generator.maps.coast.map import HEIGHT, WIDTH, CoastEdition
from generator.render.art import data_url
from generator.render.fonts import subset_font
from generator.site.addresses import url
from generator.site.publisher import Publisher


def publish_map(publisher: Publisher, chart: CoastEdition) -> str:
    """A link to it. A picture cannot use the page's fonts, so it carries its own."""
    drawn, renderer = chart.drawn(WIDTH, HEIGHT), publisher.renderer
    letters = {letter for label in drawn.labels for letter in " ".join(label.lines)}
    sources = {
        face: data_url("font/ttf", subset_font(renderer.typefaces.files[face], letters=letters))
        for face in dict.fromkeys(label.face for label in drawn.labels)
    }
    fonts = renderer.render("styles/fonts.css.j2", sources=sources)
    svg = str(drawn.svg(lettered=True)).removesuffix("\n").removesuffix("</svg>")
    address = f"assets/maps/{'coast' if chart.players else 'coast-gm'}.svg"
    publisher.files[address] = f"{svg}<style>{fonts}</style></svg>".encode()
    return url(address)
