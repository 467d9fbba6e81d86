"""The files that go onto the site beside its pages, less their metadata."""

import io
from pathlib import Path
from typing import Any

from generator.core.pictures import read_web_picture
from generator.core.pictures.drawings import strip_svg_metadata
from generator.core.pictures.metadata import strip_metadata
from generator.core.pictures.rasters import prepare_for_web
from generator.core.problems import Location, Problem, warn
from generator.core.text import format_path, read_bytes
from generator.markdown.files import PICTURES


def read_attachment(path: Path, most_bytes: int) -> bytes:
    """Read a picture or a PDF that a post names."""
    if path.suffix.lower() == ".pdf":
        return _strip_pdf_metadata(read_bytes(path, most_bytes), Location(format_path(path), 1, 1))
    return read_web_picture(path, most_bytes)


def read_static(path: Path) -> bytes:
    """Read one of the templates' own files. A drawing among them may have scripts and links."""
    data, at = read_bytes(path), Location(format_path(path), 1, 1)
    suffix = path.suffix.lower()
    if suffix == ".svg":
        return strip_svg_metadata(data, at, prepare_for_web) or data
    if suffix == ".pdf":
        return _strip_pdf_metadata(data, at)
    return prepare_for_web(data, at) if suffix in PICTURES else data


def _strip_pdf_metadata(data: bytes, at: Location) -> bytes:
    """Remove the metadata of the photos in a PDF.

    A word processor puts a photo into a PDF whole. A PDF with nothing to lose is not touched.
    """
    import pikepdf

    try:
        with pikepdf.open(io.BytesIO(data)) as pdf:
            parts = [p for p in pdf.objects if isinstance(p, pikepdf.Stream | pikepdf.Dictionary)]
            if not sum(_drop_notes(part) + _strip_photo(part) for part in parts):
                return data
            locked = pdf.is_encrypted
            bare = io.BytesIO()
            pdf.save(bare, encryption=locked, deterministic_id=not locked)
            return bare.getvalue()
    except (pikepdf.PdfError, pikepdf.PasswordError):
        message = "this PDF is locked or damaged, so any photos in it keep their metadata"
        warn(Problem(at, message, "save it again without a password"))
        return data


def _drop_notes(part: Any) -> bool:
    """Remove XMP and a drawing program's editable original. Return whether there was any."""
    keys = [key for key in ("/Metadata", "/PieceInfo") if key in part]
    for key in keys:
        del part[key]
    return bool(keys)


def _strip_photo(part: Any) -> bool:
    """Remove the metadata of a JPEG stream. Return whether there was any."""
    import pikepdf

    filters: Any = part.get("/Filter") if isinstance(part, pikepdf.Stream) else None
    if not (isinstance(filters, pikepdf.Array) and len(filters)):
        filters = [filters]
    *wrappings, last = list(filters)
    if last != pikepdf.Name.DCTDecode:
        return False
    photo = part.read_raw_bytes()
    if wrappings:  # Such as ASCII85 round the JPEG.
        with pikepdf.new() as scratch:
            photo = scratch.make_stream(photo, Filter=wrappings).read_bytes()
    bare = strip_metadata(photo)
    if bare in (photo, None):
        return False
    settings = part.get("/DecodeParms")
    settings = settings[-1] if isinstance(settings, pikepdf.Array) else settings
    part.write(bare, filter=last, decode_parms=settings)
    return True
