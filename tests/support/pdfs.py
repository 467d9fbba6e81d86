"""Reading finished PDFs, with a library that took no part in making them."""

import io
import re
from pathlib import Path

import pdfplumber

PAPERS = {"letter": (612, 792), "a4": (595, 842)}


def pages(pdf):
    """The pages of a PDF, given as a path or as bytes."""
    return pdfplumber.open(
        io.BytesIO(pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes())
    ).pages


def size(page):
    return round(page.width), round(page.height)


def squeezed(text):
    """For comparing text however its lines were broken."""
    return re.sub(r"\s+", "", text)


def text_of(*some_pages):
    """The letters in the order drawn, without spaces."""
    return squeezed("".join(char["text"] for page in some_pages for char in page.chars))


def type_size(char):
    a, b = char["matrix"][:2]
    return char["size"] if abs(a) >= abs(b) else char["width"]


def assert_prints_well(page, least_type=8, margin=18):
    """No small type, no font but ours, and no letter in the margin."""
    letters = [char for char in page.chars if char["text"].strip()]
    assert min(map(type_size, letters)) >= least_type - 0.05
    for font in {char["fontname"] for char in letters}:
        assert re.search("Plumton|Vollkorn|Alegreya", font), font
    for char in letters:
        assert margin - 2 <= char["x0"] <= char["x1"] <= page.width - margin + 2, char
        assert margin - 4 <= char["top"] <= char["bottom"] <= page.height - margin + 4, char
