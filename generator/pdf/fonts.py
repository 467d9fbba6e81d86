"""Shape words into glyphs, and embed the fonts that those glyphs need in a PDF."""

import hashlib
import io
import re
from collections.abc import Iterable
from typing import NamedTuple

import pikepdf
import uharfbuzz as hb
from pikepdf import Array, Dictionary, Name, Pdf

from generator.render.fonts import shape_text, subset_font

_MIRRORED = "()[]{}<>«»‹›"
_UNUSED_CODES = (129, 141, 143, 144, 157, 127, *range(14, 32), *range(1, 9))
_WINDOWS_LETTERS = {
    code: bytes([code]).decode("cp1252") for code in range(32, 256) if code not in _UNUSED_CODES
}


class Word(NamedTuple):
    width: float  # In ems.
    glyphs: str  # The inside of a PDF TJ array, in which ^120^ raises what follows by 0.12 em.


class Font:
    """One face. It remembers the glyphs that it has been asked for."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._face = hb.Face(data)
        self._font = hb.Font(self._face)
        self._font.scale = (1000, 1000)
        self._words: dict[tuple[str, float, str], Word] = {}
        self._meanings: dict[int, str] = {}
        extents = self._font.get_font_extents("ltr")
        # How far the baseline lies below the middle of a line, in ems, as CSS has it.
        self.drop: float = (extents.ascender + extents.descender) / 2000

    def word(self, text: str, tracking: float = 0, direction: str = "") -> Word:
        """Shape a word. `tracking` follows each letter, in ems. `direction` is ltr or rtl."""
        key = text, tracking, direction
        if key not in self._words:
            self._words[key] = self._shape(text, round(tracking * 1000), direction)
        return self._words[key]

    def _shape(self, text: str, tracking: int, direction: str) -> Word:
        buffer = shape_text(text, self._font, ligatures=not tracking, direction=direction)
        starts = sorted({info.cluster for info in buffer.glyph_infos})
        meanings = {a: text[a:b] for a, b in zip(starts, [*starts[1:], len(text)], strict=True)}
        if direction == "rtl":
            self.word(_MIRRORED)  # Or the glyph ) would be taken to mean ( throughout.
        width, glyphs = 0, ""
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            self._meanings.setdefault(info.codepoint, meanings.pop(info.cluster, ""))
            step = place.x_advance and place.x_advance + tracking  # An accent takes no room.
            kern = self._font.get_glyph_h_advance(info.codepoint) - step + place.x_offset
            glyph = f"{-place.x_offset or ''}<{info.codepoint:04x}>"
            if kern:
                glyph += f"{kern} "
            glyphs += f"^{place.y_offset}^{glyph}^0^" if place.y_offset else glyph
            width += step
        return Word(width / 1000, glyphs)

    def remember(self, glyphs: dict[int, str]) -> None:
        """Note glyphs that were shaped elsewhere, each with its text."""
        self._meanings = glyphs | self._meanings

    def embed(self, pdf: Pdf) -> pikepdf.Object:
        """Embed the glyphs shaped so far, as a font in `pdf`."""
        glyphs = sorted(self._meanings)
        descriptor = self._make_descriptor(
            pdf, subset_font(self._data, glyphs=[0, *glyphs]), flags=4
        )
        widths = [each for g in glyphs for each in (g, Array([self._font.get_glyph_h_advance(g)]))]
        glyph_font = Dictionary(
            Type=Name.Font,
            Subtype=Name.CIDFontType2,
            BaseFont=descriptor.FontName,
            CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
            CIDToGIDMap=Name.Identity,
            FontDescriptor=descriptor,
            W=widths,
        )
        font = Dictionary(
            Type=Name.Font,
            Subtype=Name.Type0,
            BaseFont=descriptor.FontName,
            Encoding=Name("/Identity-H"),
            DescendantFonts=[pdf.make_indirect(glyph_font)],
            ToUnicode=pdf.make_stream(self._unicode_map(glyphs).encode()),
        )
        return pdf.make_indirect(font)

    def embed_for_typing(self, pdf: Pdf, letters: Iterable[str] = ()) -> pikepdf.Object:
        """Embed Western European letters and `letters`, for a reader to edit a field with."""
        # Slow to import, and only fillable sheets need them.
        from fontTools.agl import UV2AGL
        from fontTools.ttLib import TTFont

        codes = _assign_character_codes({"−", *letters} & set(map(chr, self._face.unicodes)))
        differences = [
            each
            for code, letter in sorted(codes.items())
            if letter != _WINDOWS_LETTERS.get(code)
            for each in (code, Name("/" + UV2AGL.get(ord(letter), f"uni{ord(letter):04X}")))
        ]
        # Readers apply no font features, so the lining figures become the ordinary ones.
        file = TTFont(
            io.BytesIO(subset_font(self._data, letters=codes.values())), recalcTimestamp=False
        )
        cut = Font(file.reader.file.getvalue())
        for digit in "0123456789":
            lining = file.getGlyphName(int(cut.word(digit).glyphs.partition("<")[2][:4], 16))
            for table in file["cmap"].tables:
                table.cmap[ord(digit)] = lining
        data = io.BytesIO()
        file.save(data)
        widths = (cut.word(codes[code]).width if code in codes else 0 for code in range(256))
        font = Dictionary(
            Type=Name.Font,
            Subtype=Name.TrueType,
            Encoding=pdf.make_indirect(
                Dictionary(BaseEncoding=Name.WinAnsiEncoding, Differences=differences)
            ),
            FirstChar=0,
            LastChar=255,
            Widths=pdf.make_indirect(Array(round(width * 1000) for width in widths)),
            FontDescriptor=self._make_descriptor(pdf, data.getvalue(), flags=32),
        )
        font.BaseFont = font.FontDescriptor.FontName
        return pdf.make_indirect(font)

    def _make_descriptor(self, pdf: Pdf, data: bytes, flags: int) -> pikepdf.Object:
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        name = re.sub(
            r"[^A-Za-z0-9-]", "", self._face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        )
        descriptor = Dictionary(
            Type=Name.FontDescriptor,
            FontName=Name(f"/{tag}+{name}"),
            Flags=flags,
            FontBBox=[-500, -300, 1500, 1100],
            ItalicAngle=0,
            Ascent=800,
            Descent=-200,
            CapHeight=680,
            StemV=80,
            FontFile2=pdf.make_stream(data, Length1=len(data)),
        )
        return pdf.make_indirect(descriptor)

    def _unicode_map(self, glyphs: list[int]) -> str:
        pairs = [f"<{g:04x}> <{self._meanings[g].encode('utf-16-be').hex()}>" for g in glyphs]
        # The format allows a hundred pairs to a block.
        blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
        return "\n".join(
            (
                "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
                "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
                "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
                "1 begincodespacerange <0000> <ffff> endcodespacerange",
                *(
                    "\n".join((f"{len(block)} beginbfchar", *block, "endbfchar"))
                    for block in blocks
                ),
                "endcmap CMapName currentdict /CMap defineresource pop end end",
            )
        )


def _assign_character_codes(letters: set[str]) -> dict[int, str]:
    """Give each letter one of the 256 codes. A reader drops any letter that has none.

    Other letters take the unused codes, then those of Western letters that are not among them.
    """
    others = sorted(letters - set(_WINDOWS_LETTERS.values()), key=lambda c: (c != "−", c))
    idle = [code for code, c in _WINDOWS_LETTERS.items() if code > 160 and c not in letters]
    return _WINDOWS_LETTERS | dict(zip((*_UNUSED_CODES, *idle), others, strict=False))
