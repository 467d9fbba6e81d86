"""Open, draw on and save PDFs, with the settings that make a reader print them true to size."""

import io
from collections.abc import Iterable

import pikepdf
from pikepdf import Dictionary, Matrix, Name, Pdf

from generator.pdf.duplex import Duplex
from generator.pdf.geometry import Rect


def open_pdf(data: bytes) -> Pdf:
    return Pdf.open(io.BytesIO(data))


def copy_as_stamps(data: bytes, into: Pdf) -> list[pikepdf.Object]:
    """Copy each page of a PDF as an object that `into` can draw many times and store once."""
    with open_pdf(data) as source:
        copies = [into.copy_foreign(page.as_form_xobject()) for page in source.pages]
        for copy in copies:
            copy.write(copy.read_bytes())  # Read now, while the source is open.
    return copies


def add_page(
    pdf: Pdf, size: tuple[float, float], drawing: bytes, resources: pikepdf.Object
) -> pikepdf.Page:
    page = Dictionary(
        Type=Name.Page,
        MediaBox=[0, 0, *size],
        Contents=pdf.make_stream(drawing),
        Resources=resources,
    )
    pdf.pages.append(pikepdf.Page(pdf.make_indirect(page)))
    return pdf.pages[-1]


def colour_operands(colour: Iterable[float]) -> str:
    return " ".join(f"{channel:.3f}" for channel in colour)


def finish_pdf(pdf: Pdf, title: str, duplex: Duplex | None = None) -> bytes:
    """Set the title and printing preferences, and return the bytes to save.

    They hold no date, so the same pages always give the same file.
    """
    preferences = Dictionary(PrintScaling=Name("/None"), DisplayDocTitle=True)
    if duplex:
        preferences.Duplex = Name(f"/{duplex}")
    pdf.Root.ViewerPreferences = preferences
    pdf.Root.Lang = pikepdf.String("en")
    pdf.docinfo[Name.Title] = title
    pdf.docinfo[Name.Creator] = "Plumton"
    return save_pdf(pdf)


def save_pdf(pdf: Pdf) -> bytes:
    output = io.BytesIO()
    pdf.save(
        output,
        deterministic_id=True,
        min_version="1.7",
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
    )
    return output.getvalue()


def move_onto(page: pikepdf.Page, size: tuple[float, float], right: float, down: float) -> None:
    """Give a page another size, with its contents and links this far from where they were."""
    up = size[1] - float(page.mediabox[3]) - down
    page.obj.MediaBox = page.obj.TrimBox = page.obj.BleedBox = [0, 0, *size]
    # A gradient is fixed to the page, and not to what it fills.
    for name, pattern in page.Resources.get("/Pattern", Dictionary()).items():
        if f"{name} ".encode() in page.Contents.read_bytes():
            pattern.Matrix = (Matrix(pattern.Matrix) @ Matrix().translated(right, up)).as_array()
    page.contents_add(f"q 1 0 0 1 {right:.3f} {up:.3f} cm\n".encode(), prepend=True)
    page.contents_add(b"\nQ\n")
    for link in page.obj.get("/Annots", pikepdf.Array()).as_list():
        link.Rect = [
            round(float(n) + by, 2) for n, by in zip(link.Rect, (right, up) * 2, strict=True)
        ]


def overprint(page: pikepdf.Page, stamp: pikepdf.Object, name: str, setting: str = "") -> None:
    """Draw a stamp that a screen reader passes over. `setting` is the operators that place it."""
    page.add_resource(stamp, Name.XObject, Name(f"/{name}"))
    page.contents_add(f"\n/Artifact BMC q {setting} /{name} Do Q EMC\n".encode())


def draw_under(
    pdf: Pdf, page: int, stamp: pikepdf.Object, place: Rect, window: Rect | None = None
) -> None:
    """Draw a stamp beneath all else, stretched to fill `place` and clipped to `window`."""
    sheet = pdf.pages[page]
    top, (_, _, width, height) = float(sheet.mediabox[3]), map(float, stamp.BBox.as_list())
    clip = window or place
    name = sheet.add_resource(stamp, Name.XObject, Name(f"/Drawing{stamp.objgen[0]}"))
    operators = (
        f"q {clip.left:.3f} {top - clip.top - clip.height:.3f} {clip.width:.3f} {clip.height:.3f}"
        f" re W n {place.width / width:.6f} 0 0 {place.height / height:.6f}"
        f" {place.left:.3f} {top - place.top - place.height:.3f} cm {name} Do Q\n"
    )
    sheet.contents_add(operators.encode(), prepend=True)
