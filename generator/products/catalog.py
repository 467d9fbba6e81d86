"""Things made of several products: the site, and what one game night needs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from importlib import import_module
from typing import Any, Generic

from generator.core.artifacts import Artifact
from generator.core.notation import slug
from generator.core.options import AnyOptions, Options
from generator.core.project import Project
from generator.game.options import RulesOptions
from generator.products import PRODUCTS, product_named
from generator.products.product import Product

# Each is a folder here that has a PRODUCT.
BUNDLES = ("site", "kit", "miniatures", "battle-map", "tabletop")
NAMES = (*PRODUCTS, *BUNDLES)  # What `build:` may list.
_SITE_MODULES = {"site": "site", "site_pool": "site.pool"}


@dataclass(frozen=True)
class Job:
    product: str
    options: Options
    out: str  # From the output folder.
    neighbours: tuple[str, ...] = ()  # Files that its Markdown links to.


def with_trial(jobs: Iterable[Job], options: RulesOptions) -> list[Job]:
    """The jobs, with the `--set` of `options` on each that is under the same ruleset."""

    def tried(job: Job) -> Job:
        own = job.options
        if not isinstance(own, RulesOptions) or slug(own.rules) != slug(options.rules):
            return job
        return replace(job, options=own.model_copy(update={"trial": own.trial + options.trial}))

    return list(map(tried, jobs) if options.trial else jobs)


FilesOf = Callable[[Job], list[Artifact]]


@dataclass(frozen=True)
class Bundle(Generic[AnyOptions]):
    """A product that includes others, as the site includes its downloads."""

    options: type[AnyOptions]
    parts: Callable[[Project, AnyOptions], list[Job]]
    # Takes the parts, and a way to get each one's files. Until it asks, they are made alongside it.
    assemble: Callable[[Project, AnyOptions, str, list[Job], FilesOf], list[Artifact]]
    file_name: Callable[[AnyOptions], str]


def product(name: str) -> Product[Any] | Bundle[Any]:
    if name in PRODUCTS:
        return product_named(name)
    module = import_module(
        "generator." + _SITE_MODULES.get(name, f"products.{name.replace('-', '_')}")
    )
    found: Product[Any] | Bundle[Any] = module.PRODUCT
    return found
