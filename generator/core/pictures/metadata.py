"""JPEG, PNG, WebP and GIF files, cut down to the parts that draw them.

Each is a chain of labelled parts, so the pixels are copied and never decoded. Pillow can only
encode them again, which is slow and blurs a photo. Parts are kept by name, so one that a camera
invents tomorrow goes too, and so does whatever follows the picture, such as a phone's video.
"""

import re
import struct
import warnings
import zlib
from contextlib import suppress

_ORIENTATION = 0x0112
_EXIF = b"Exif\0\0"
_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_JPEG_COLOURS = {0xE2: b"ICC_PROFILE\0", 0xEE: b"Adobe"}
_PNG_KEPT = re.compile(
    b"IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP|cICP|mDCV|cLLI|sBIT|bKGD|pHYs|acTL|fcTL|fdAT"
)
_WEBP_KEPT = re.compile(b"VP8[ LX]|ALPH|ANIM|ANMF|ICCP")
_WEBP_HAS_EXIF, _WEBP_HAS_XMP = 8, 4
_GIF_KEPT = re.compile(rb",|!\xf9|!\xff\x0b(?:NETSCAPE2\.0|ANIMEXTS1\.0|ICCRGBG1012)")


def strip_metadata(data: bytes) -> bytes | None:
    """Remove a picture's metadata.

    Rotation and colours are kept. None for any other kind of file, whatever it is named.
    """
    if data.startswith(b"\xff\xd8"):
        return _strip_jpeg(data)
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return _strip_png(data)
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return _strip_webp(data)
    return _strip_gif(data) if data.startswith((b"GIF87a", b"GIF89a")) else None


def _keep_only_rotation(exif: bytes) -> bytes:
    """Reduce EXIF data to its rotation. Empty if the picture stands upright as it is."""
    from PIL import Image

    tags = Image.Exif()
    with suppress(Exception), warnings.catch_warnings(action="ignore"):  # It may be damaged.
        tags.load(exif)
        if (turn := tags.get(_ORIENTATION)) in range(2, 9):
            tags = Image.Exif()
            tags[_ORIENTATION] = turn
            return tags.tobytes().removeprefix(_EXIF)
    return b""


def _strip_jpeg(data: bytes) -> bytes:
    kept, end = [data[:2]], 2

    def keep(kind: int, body: bytes) -> None:
        kept.append(struct.pack(">BBH", 0xFF, kind, len(body) + 2) + body)

    while (marker := _JPEG_MARKER.search(data, end)) and (kind := marker[0][1]) != 0xD9:
        start = marker.end()
        end = start + int.from_bytes(data[start : start + 2])
        body = data[start + 2 : end]
        if kind == 0xDA:  # A scan, whose pixels run on to the next marker.
            following = _JPEG_MARKER.search(data, end)
            end = following.start() if following else len(data)
            kept.append(data[marker.start() : end])
        elif kind == 0xE0 and body.startswith(b"JFIF\0"):
            keep(kind, body[:12] + b"\0\0")  # Less its thumbnail, which may predate a crop.
        elif kind == 0xE1 and body.startswith(_EXIF):
            if rotation := _keep_only_rotation(body):
                keep(kind, _EXIF + rotation)
        elif kind < 0xE0 or (kind in _JPEG_COLOURS and body.startswith(_JPEG_COLOURS[kind])):
            keep(kind, body)
    return b"".join([*kept, marker[0] if marker else b""])


def _strip_png(data: bytes) -> bytes:
    kept, end, kind = [data[:8]], 8, b""
    while (start := end) < len(data) and kind != b"IEND":
        kind = data[start + 4 : start + 8]
        end = start + 12 + int.from_bytes(data[start : start + 4])
        if _PNG_KEPT.fullmatch(kind):
            kept.append(data[start:end])
        elif kind == b"eXIf" and (body := _keep_only_rotation(data[start + 8 : end - 4])):
            kept += [len(body).to_bytes(4), kind, body, zlib.crc32(kind + body).to_bytes(4)]
    return b"".join(kept)


def _strip_webp(data: bytes) -> bytes:
    kept, end, rotation = bytearray(b"WEBP"), 12, b""
    while (start := end) < min(len(data), 8 + int.from_bytes(data[4:8], "little")):
        kind, size = data[start : start + 4], int.from_bytes(data[start + 4 : start + 8], "little")
        end = start + 8 + size + size % 2
        if _WEBP_KEPT.fullmatch(kind):
            kept += data[start:end]
        elif kind == b"EXIF":
            rotation = _keep_only_rotation(data[start + 8 : end])
    if kept[4:8] == b"VP8X" and len(kept) > 12:
        kept[12] &= ~(_WEBP_HAS_EXIF | _WEBP_HAS_XMP)
        if rotation:
            kept[12] |= _WEBP_HAS_EXIF
            kept += b"EXIF" + len(rotation).to_bytes(4, "little") + rotation
    return b"RIFF" + len(kept).to_bytes(4, "little") + kept


def _strip_gif(data: bytes) -> bytes:
    def palette_size(position: int) -> int:
        flags = int.from_bytes(data[position : position + 1])
        return 6 << (flags & 7) if flags & 0x80 else 0

    end = 13 + palette_size(10)
    kept = [data[:end]]
    while (start := end) < len(data) and data[start] != ord(";"):
        if data[start] not in b",!":  # Decoders pass over stray bytes.
            end += 1
            continue
        end += 11 + palette_size(start + 9) if data[start] == ord(",") else 2
        while end < len(data) and data[end]:
            end += 1 + data[end]
        end += 1
        if _GIF_KEPT.match(data, start):
            kept.append(data[start:end])
    return b"".join([*kept, b";"])
