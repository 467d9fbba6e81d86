"""Share a map among sheets of paper, after a page that shows how they fit together."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from string import ascii_uppercase
from typing import TYPE_CHECKING

from markupsafe import Markup
from PIL import Image

from generator.core.problems import refuse
from generator.core.visibility import for_templates
from generator.pdf.editing import copy_as_stamps, draw_under, finish_pdf
from generator.pdf.geometry import INCH, Rect
from generator.pdf.merging import merge_layout
from generator.pdf.reading import page_images
from generator.pdf.renderer import PdfRenderer, render_drawing
from generator.products.adventure.maps import GridMap
from generator.render.renderer import Renderer
from generator.render.themes import PAPER_POINTS

SIDE_MARGIN, HEAD, FOOT = 36.0, 58.0, 36.0  # In points.
_AROUND = 14  # The side of the ground round one area.

MOST_SHEETS = 100
_OVERLAP = 8.0  # Points of the next sheet's ground, to lay it by.
_HATCHING = 0.75  # Squares of it are not worth a sheet.
_INDEX_TOP = 118.0
_SPOT, _NAME_WIDTH, _NAME_HEIGHT = 10, 30, 19  # The first is the radius of an area's number.
_PIXELS = 8  # To a square, in the picture that says where there is anything to print.


@for_templates
@dataclass(frozen=True)
class Tile:
    row: int
    column: int
    squares: Rect

    @property
    def name(self) -> str:
        """As a spreadsheet names its cells."""
        lap, letter = divmod(self.column, len(ascii_uppercase))
        prefix = ascii_uppercase[lap - 1] if lap else ""
        return f"{prefix}{ascii_uppercase[letter]}{self.row + 1}"


def crop_around(spot: complex, squares: tuple[int, int]) -> Rect:
    width, height = (min(_AROUND, side) for side in squares)
    left = min(max(0, round(spot.real - width / 2)), squares[0] - width)
    top = min(max(0, round(spot.imag - height / 2)), squares[1] - height)
    return Rect(left, top, width, height)


def split_into_tiles(ground: Rect, page: tuple[float, float]) -> list[Tile]:
    """Split the ground on the lines of its grid, as evenly as may be, in reading order."""
    columns = _split_evenly(int(ground.width), int((page[0] - 2 * SIDE_MARGIN) // INCH))
    rows = _split_evenly(int(ground.height), int((page[1] - HEAD - FOOT) // INCH))
    return [
        Tile(row, column, Rect(ground.left + left, ground.top + top, width, height))
        for row, (top, height) in enumerate(rows)
        for column, (left, width) in enumerate(columns)
    ]


def _split_evenly(length: int, most: int) -> list[tuple[int, int]]:
    count = ceil(length / most)
    cuts = [length * index // count for index in range(count + 1)]
    return [(cuts[index], cuts[index + 1] - cuts[index]) for index in range(count)]


if TYPE_CHECKING:
    from generator.products.battle_map import BattleMapOptions


def make_battle_map_pdf(
    renderer: Renderer, grid: GridMap, around: complex | None, options: "BattleMapOptions"
) -> bytes:
    pdf_renderer, (across, down) = PdfRenderer(renderer), grid.squares
    ground = Rect(0, 0, across, down) if around is None else crop_around(around, grid.squares)
    upright = PAPER_POINTS[options.paper]
    ways = {page: split_into_tiles(ground, page) for page in (upright, upright[::-1])}
    fewest = min(map(len, ways.values()))
    if fewest > MOST_SHEETS:
        message = f"this map would take {fewest} sheets, and the limit is {MOST_SHEETS}"
        raise refuse(options.at("adventure"), message, "print a part of it with --area")

    drawing = render_drawing(pdf_renderer, Markup(grid.svg()), (across * INCH, down * INCH))
    (picture,) = page_images(drawing, _PIXELS)
    edge = _HATCHING if grid.is_drawn else _OVERLAP / INCH
    inked = {
        page: [t for t in tiles if _is_inked(picture, t, edge)] or tiles
        for page, tiles in ways.items()
    }
    page, tiles = min(inked.items(), key=lambda way: len(way[1]))

    scale = min(
        (page[0] - 2 * SIDE_MARGIN) / ground.width,
        (page[1] - _INDEX_TOP - SIDE_MARGIN) / ground.height,
        INCH,
    )
    index = Rect(
        (page[0] - ground.width * scale) / 2,
        _INDEX_TOP,
        ground.width * scale,
        ground.height * scale,
    )
    places = [
        Rect(
            (page[0] - each.squares.width * INCH) / 2,
            HEAD,
            each.squares.width * INCH,
            each.squares.height * INCH,
        )
        for each in tiles
    ]
    layout = pdf_renderer.lay_out(
        "battle-map/pages.html.j2",
        map=grid,
        page=page,
        margin=SIDE_MARGIN,
        overlap=_OVERLAP,
        ground=ground,
        index=index,
        spots=list(_place_area_numbers(grid, ground, index, tiles)),
        sheets=list(zip(tiles, places, strict=True)),
    )
    with merge_layout(layout) as pdf:
        (stamp,) = copy_as_stamps(drawing, pdf)
        draw_under(pdf, 0, stamp, _place_whole_map(grid, ground, index), index)
        for number, (tile, place) in enumerate(zip(tiles, places, strict=True), 1):
            window = Rect(
                place.left - _OVERLAP,
                place.top - _OVERLAP,
                place.width + 2 * _OVERLAP,
                place.height + 2 * _OVERLAP,
            )
            draw_under(pdf, number, stamp, _place_whole_map(grid, tile.squares, place), window)
        return finish_pdf(pdf, "Battle map", "Simplex")


def _place_area_numbers(
    grid: GridMap, ground: Rect, index: Rect, tiles: list[Tile]
) -> Iterator[tuple[int, float, float]]:
    """Yield where each area's number goes on the first page, clear of the sheets' names."""
    scale = index.width / ground.width
    for number, at in grid.spots:
        if not (ground.left < at.real < ground.right and ground.top < at.imag < ground.bottom):
            continue
        down = at.imag * scale
        for tile in tiles:
            top, beside = tile.squares.top * scale, (at.real - tile.squares.left) * scale
            above, below = top - _SPOT, top + _NAME_HEIGHT + _SPOT
            if -_SPOT < beside < _NAME_WIDTH + _SPOT and above < down < below:
                down = above if down < top else below
        left = index.left + (at.real - ground.left) * scale
        yield number, left, index.top + down - ground.top * scale


def _place_whole_map(grid: GridMap, squares: Rect, place: Rect) -> Rect:
    """Return where all of the map lies, if these of its squares are to fill that place."""
    scale = place.width / squares.width
    left, top = place.left - squares.left * scale, place.top - squares.top * scale
    return Rect(left, top, grid.squares[0] * scale, grid.squares[1] * scale)


def _is_inked(picture: Image.Image, tile: Tile, edge: float) -> bool:
    """Whether there is anything further than this many squares from its sides."""
    squares = tile.squares
    inset = min(edge, squares.width / 4, squares.height / 4)
    edges = (
        squares.left + inset,
        squares.top + inset,
        squares.right - inset,
        squares.bottom - inset,
    )
    left, top, right, bottom = (round(each * _PIXELS) for each in edges)
    return any(picture.crop((left, top, right, bottom)).convert("L").histogram()[:250])
