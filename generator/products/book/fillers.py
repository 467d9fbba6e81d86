"""Fills the room left at the end of a chapter with its picture, or else a place for notes."""

from collections.abc import Mapping
from typing import NamedTuple

from pikepdf import Name, Pdf

from generator.pdf.editing import copy_as_stamps
from generator.pdf.layout import Layout
from generator.pdf.merging import write_pdf
from generator.pdf.renderer import PdfRenderer
from generator.products.book.page import BookPage

_RULING = 20  # Points from line to line.
_LEAST_ROWS = 5  # With room for fewer, an ornament looks better.
_FLATTEST = 3.6  # A picture's width to its height. Any lower, and a scene loses its subject.


class Room(NamedTuple):
    used: float  # How far down the page the text reaches.
    picture: str = ""


def spare_room(layout: Layout, pictures: Mapping[str, str], down: float = 0) -> dict[int, Room]:
    """On each page that ends as a chapter does. `pictures` are by the chapters' anchors."""
    boxes = layout.boxes("data-chapter")
    last_on_page = {box.page: box for box in boxes}
    last_of_chapter = {box.attributes["data-chapter"]: box for box in boxes}
    return {
        box.page: Room(box.outer.bottom + down, pictures.get(chapter, ""))
        for chapter, box in last_of_chapter.items()
        if last_on_page[box.page] is box
    }


def fill(pdf: Pdf, pdf_renderer: PdfRenderer, page: BookPage, rooms: Mapping[int, Room]) -> None:
    drawn = pdf_renderer.lay_out("book/fillers.html.j2", page=page, ruling=_RULING)
    notes, ornament = copy_as_stamps(write_pdf(drawn), pdf)
    width, height = (round(side, 2) for side in page.text_size)
    for index, (used, picture) in rooms.items():
        top = min(page.height - used - 12, page.height - page.top)
        rows = int((top - page.bottom) // _RULING)
        if picture and rows * _RULING * _FLATTEST >= width:
            size = {"width": width, "height": rows * _RULING}
            laid_out = pdf_renderer.lay_out("book/picture.html.j2", picture=picture, **size)
            stamp, foot = copy_as_stamps(write_pdf(laid_out), pdf)[0], page.bottom
        elif not picture and rows >= _LEAST_ROWS:
            stamp, foot = notes, page.bottom + rows * _RULING - height  # Its last line is the foot.
        elif rows >= 2:
            stamp, foot = ornament, top - height
        else:
            continue
        sheet, name = pdf.pages[index], Name(f"/Filler{index}")
        sheet.add_resource(stamp, Name.XObject, name)
        clip = f"0 {page.bottom - 1} {page.width:.2f} {height + 1:.2f} re W n"
        place = f"1 0 0 1 {page.left(index)} {foot:.2f} cm"
        sheet.contents_add(b"q\n", prepend=True)
        sheet.contents_add(f"\nQ /Artifact BMC q {clip} {place} {name} Do Q EMC".encode())
