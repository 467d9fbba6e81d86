"""What the architecture page says it takes to add a product."""

import shutil
import subprocess
import sys

from generator.core.project import BUNDLED

BANNER = """
from typing import Annotated
from generator.core.artifacts import Artifact
from generator.core.flags import Flag
from generator.core.options import Options
from generator.products.product import Product
from generator.render.renderer import Renderer

class BannerOptions(Options):
    war_cry: Annotated[str, Flag("What it says.", "WORDS")] = "Onward"

def make(project, options, name):
    return [Artifact(name, Renderer(project).render("banner.md.j2", options=options).encode())]

PRODUCT = Product(options=BannerOptions, make=make, file_name=lambda options: "banner.md")
"""


def test_a_folder_a_template_and_a_line(example):
    root = example.folder
    products = shutil.copytree(BUNDLED / "generator", root / "generator") / "products"
    example.write("generator/products/banner/__init__.py", BANNER)
    example.write("templates/banner.md.j2", "# {{ options.war_cry }}")
    example.replace(
        products / "__init__.py", "PRODUCTS = {", 'PRODUCTS = {"banner": "products.banner",'
    )
    example.build_only("{make: banner, out: built.md, war-cry: Gob}")
    for command in (["build"], ["banner", "--war-cry", "Hume"]):
        subprocess.run([sys.executable, "-m", "generator", *command], cwd=root, check=True)
    assert (root / "output/built.md").read_text() == "# Gob"
    assert (root / "output/banner.md").read_text() == "# Hume"
