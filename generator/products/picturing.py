"""What a name that ends in .png does to any product: its PDF becomes a picture of each page."""

from pathlib import PurePosixPath

from generator.core.artifacts import Artifact, is_picture
from generator.core.options import USUAL_DPI, AnyOptions, Options, warn_of_idle_flags
from generator.core.problems import refuse
from generator.core.project import Project
from generator.products.trials import Make

MOST_MEGAPIXELS = 1000  # In all the pictures of one file.


def picturing(make: Make[AnyOptions]) -> Make[AnyOptions]:
    def make_as_named(project: Project, options: AnyOptions, name: str) -> list[Artifact]:
        if not is_picture(name) or getattr(options, "format", "pdf") != "pdf":
            if "dpi" in type(options).model_fields:
                warn_of_idle_flags(options, ["dpi"], "--out does not end in .png")
            return make(project, options, name)
        main, *others = make(project, options, str(PurePosixPath(name).with_suffix(".pdf")))
        return [*pictures_of(main.data, options, name), *others]

    return make_as_named


def pictures_of(pdf: bytes, options: Options, path: str) -> list[Artifact]:
    """Several are numbered, so that they sort."""
    from generator.pdf.reading import page_pictures, page_sizes

    dpi, sizes = getattr(options, "dpi", USUAL_DPI), page_sizes(pdf)
    if sum(width * height for width, height in sizes) * (dpi / 72) ** 2 > MOST_MEGAPIXELS * 1e6:
        message = f"{len(sizes):,} pages at {dpi} dpi are over {MOST_MEGAPIXELS:,} megapixels"
        raise refuse(options.at("dpi"), message, "lower --dpi, or make fewer pages")
    name, digits = PurePosixPath(path), len(str(len(sizes)))
    names = [f"{name.stem}-{n:0{digits}}" for n in range(1, len(sizes) + 1)]
    return [
        Artifact(str(name.with_stem(stem) if len(sizes) > 1 else name), picture)
        for stem, picture in zip(names, page_pictures(pdf, dpi), strict=True)
    ]
