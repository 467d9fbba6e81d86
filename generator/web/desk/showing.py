"""A product made for the space beside a form."""

from typing import Any

from generator.core.artifacts import Artifact
from generator.core.options import Options, options_from_flags
from generator.core.project import Project
from generator.products import product_named
from generator.products.catalog import Job, product
from generator.products.product import Product
from generator.web.desk.made import Made
from generator.web.desk.state import Desk

_WORTH_SHARING = ("book", "cards", "screen")


def files_of(
    desk: Desk, project: Project, name: str, options: Options, out: str = ""
) -> list[Artifact]:
    wanted = product(name)
    assert isinstance(wanted, Product)
    out = out or wanted.file_name(options)
    if (workers := desk.spooler.workers) and name in _WORTH_SHARING and out.endswith(".pdf"):
        workers.submit(project, Job(name, options, out))  # It takes pages that we have not come to.
    return wanted.make(project, options, out)


def sample(desk: Desk, project: Project, name: str, /, **flags: Any) -> Made:
    """As the command would make it with these flags."""
    wanted = product_named(name)
    flags |= {"format": "pdf"} if "format" in wanted.options.model_fields else {}
    options = options_from_flags(wanted.options, name, flags, project)
    return desk.tray.put(wanted.make(project, options, wanted.file_name(options))[0])
