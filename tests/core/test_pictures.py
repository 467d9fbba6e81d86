import base64
import io
import json
import re
import zlib
from pathlib import Path

import pikepdf
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms, ImageOps, PngImagePlugin

from generator.core.pictures import read_picture, read_web_picture
from generator.core.pictures.metadata import strip_metadata
from generator.core.problems import ProblemError
from generator.site.attachments import read_attachment, read_static
from tests.support.photos import PLACE, PROFILE, huge_png, photo, saved, svg_holding


def seen(data):
    return ImageOps.exif_transpose(Image.open(io.BytesIO(data))).convert("RGB")


def embedded(text):
    return base64.b64decode(re.search(r"base64,([\w+/=]+)", text)[1])


@pytest.mark.parametrize(
    ("kind", "choices"),
    [
        ("JPEG", {}),
        ("JPEG", {"progressive": True}),
        ("MPO", {"save_all": True, "append_images": [Image.new("RGB", (8, 8))]}),
        ("PNG", {}),
        ("WEBP", {}),
        ("WEBP", {"lossless": True}),
    ],
)
@pytest.mark.parametrize("turn", [1, 6])
def test_a_photo_keeps_its_very_pixels_its_rotation_and_its_profile(write, kind, choices, turn):
    original = photo(kind, turn, **choices) + b"A phone's video of " + PLACE
    bare = read_web_picture(Path(write("misnamed.png", original)))
    assert PLACE not in bare
    picture = Image.open(io.BytesIO(bare))
    assert dict(picture.getexif()) == ({274: 6} if turn == 6 else {})
    assert picture.info["icc_profile"] == PROFILE
    assert seen(bare).size == ((20, 40) if turn == 6 else (40, 20))
    assert seen(bare).tobytes() == seen(original).tobytes()


@pytest.mark.parametrize("kind", ["AVIF", "TIFF"])
def test_other_kinds_are_encoded_again_upright(write, kind):
    assert PLACE in photo(kind)
    bare = read_web_picture(Path(write("a.avif", photo(kind))))
    assert PLACE not in bare
    assert seen(bare).size == (20, 40)
    assert seen(bare).getpixel((10, 5)) == pytest.approx((200, 0, 0), abs=12)


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_an_animation_still_moves(kind):
    first, second = (Image.new("RGB", (9, 9), colour) for colour in ("red", "blue"))
    words = PngImagePlugin.PngInfo()
    words.add_text("Location", PLACE)
    notes = {"comment": PLACE, "xmp": PLACE, "pnginfo": words, "lossless": True}
    original = saved(first, kind, save_all=True, append_images=[second], loop=3, **notes)
    bare = strip_metadata(original)
    assert PLACE in original and PLACE not in bare
    moving = Image.open(io.BytesIO(bare))
    assert (moving.n_frames, moving.info["loop"]) == (2, 3)
    moving.seek(1)
    assert moving.convert("RGB").getpixel((4, 4)) == (0, 0, 255)


@given(
    st.sampled_from(["JPEG", "PNG", "WEBP", "GIF"]), st.integers(12, 1500), st.binary(max_size=9)
)
def test_a_cut_file_never_crashes_or_keeps_its_notes(kind, length, junk):
    assert PLACE not in strip_metadata(photo(kind)[:length] + junk)


def test_a_phone_s_heic_under_another_name_is_refused(write):
    with pytest.raises(ProblemError, match=r"a\.jpg:1: .*HEIC"):
        read_web_picture(Path(write("a.jpg", b"\0\0\0\x18ftypheic" + bytes(40) + PLACE)))


@pytest.mark.parametrize("read", [read_picture, read_web_picture, read_static])
def test_a_drawing_loses_its_notes_and_so_does_the_photo_in_it(write, read):
    bare = read(Path(write("a.svg", svg_holding(photo()))))
    assert PLACE not in bare + embedded(bare.decode())
    assert seen(embedded(bare.decode())).size == (20, 40)


@pytest.mark.parametrize("is_wrapped", [False, True])
def test_a_linked_pdf_s_photos_lose_their_metadata(write, is_wrapped):
    with pikepdf.new() as pdf:
        filters = [pikepdf.Name.FlateDecode] * is_wrapped + [pikepdf.Name.DCTDecode]
        image = pdf.make_stream(zlib.compress(photo()) if is_wrapped else photo(), Filter=filters)
        image.Metadata = pdf.make_stream(PLACE)
        pdf.add_blank_page().Resources = {"/XObject": {"/Photo": image}}
        pdf.save(write("a.pdf", b""), compress_streams=False)
    bare = read_attachment(Path("a.pdf"), 10**6)
    with pikepdf.open(io.BytesIO(bare)) as pdf:
        image = pdf.pages[0].Resources.XObject.Photo
        assert "/Metadata" not in image and PLACE not in bare
        assert seen(image.read_raw_bytes()).tobytes() == seen(photo()).tobytes()
    assert read_attachment(Path(write("again.pdf", bare)), 10**6) == bare


def portrait(plumton, write, data, name="ada.png", **expected):
    write(name, data)
    roster = write("a.csv", f"name,portrait\nAda,{name}\n")
    return plumton("roll", "--roster", roster, "--format", "json", **expected)


ODD_MODES = {
    "16-bit grey": (saved(Image.new("I;16", (9, 9), 0x4040), "PNG"), (64, 64, 64, 255)),
    "16-bit, clear": (saved(Image.new("I;16", (9, 9), 0), "PNG", transparency=0), (0, 0, 0, 0)),
    "grey and alpha": (saved(Image.new("LA", (9, 9), (64, 128)), "PNG"), (64, 64, 64, 128)),
    "one bit": (saved(Image.new("1", (9, 9), 0), "PNG"), (0, 0, 0, 255)),
    "CMYK": (saved(Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG"), (255, 0, 0, 255)),
    "a scanner's TIFF": (saved(Image.new("I;16B", (9, 9), 0x4040), "TIFF"), (64, 64, 64, 255)),
}


@pytest.mark.parametrize(("data", "colour"), ODD_MODES.values(), ids=ODD_MODES)
def test_odd_modes_keep_their_colour_as_portraits_and_in_print(plumton, write, data, colour):
    copy = embedded(portrait(plumton, write, data).stdout)
    for each in (copy, read_picture(Path("ada.png"))):
        assert Image.open(io.BytesIO(each)).convert("RGBA").getpixel((4, 4)) == colour


def test_a_portrait_s_colours_are_brought_into_srgb(plumton, write):
    swapped = PROFILE.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    assert ImageCms.ImageCmsProfile(io.BytesIO(swapped))
    data = saved(Image.new("RGB", (9, 9), "red"), "PNG", icc_profile=swapped)
    copy = embedded(portrait(plumton, write, data).stdout)
    assert seen(copy).getpixel((4, 4)) == pytest.approx((0, 0, 255), abs=2)


def test_a_portrait_carries_no_metadata_even_from_a_saved_copy(plumton, write):
    drawing = embedded(portrait(plumton, write, svg_holding(photo()), "ada.svg").stdout)
    assert PLACE not in drawing + embedded(drawing.decode())
    party = portrait(plumton, write, photo(), "ada.jpg").stdout
    assert PLACE not in embedded(party)
    Path("ada.jpg").unlink()
    old = re.sub(r"base64,[\w+/=]+", f"base64,{base64.b64encode(photo()).decode()}", party)
    again = plumton("roll", "--roster", write("old.json", old), "--format", "json").stdout
    assert json.loads(again) and PLACE not in embedded(again)


@pytest.mark.parametrize("side", [7_100, 13_000, 60_000])
def test_too_many_pixels_are_refused_by_their_header_alone(plumton, write, side):
    limit = "this picture is over the limit of 50 million pixels"
    for name, data in (("a.png", huge_png(side)), ("a.svg", svg_holding(huge_png(side)))):
        assert f"a.csv:2: {limit}" in portrait(plumton, write, data, name, fails=True).stderr
        with pytest.raises(ProblemError, match=f"{name}:1: {limit}"):
            read_picture(Path(name))
    assert read_web_picture(Path("a.png")) == huge_png(side)


def test_a_photo_past_the_limit_is_decoded_small(write):
    large = saved(Image.new("L", (7_200, 7_200), 64), "JPEG")
    printed = seen(read_picture(Path(write("a.jpg", large))))
    assert (printed.size, printed.getpixel((9, 9))) == ((3_000, 3_000), (64, 64, 64))
