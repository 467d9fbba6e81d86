"""The things that Plumton prints. Each is a command, and may be listed under `build:`."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from generator.products.product import Product

# Each command, and the folder here that has its PRODUCT.
PRODUCTS = {
    "pack": "sheets",
    "reference": "reference",
    "game-night": "game_night",
    "cards": "cards",
    "calibrate": "calibrate",
    "screen": "screen",
    "book": "book",
    "storm": "storm",
    "adventure": "adventure",
    "handout": "handout",
    "map": "coast_map",
    "alliances": "alliances",
    "cipher": "cipher",
    "compare": "compare",
}
# Those with `block_content` or `block_functions`. Showing a block need not load the rest.
LENDERS = ("adventure", "handout", "alliances", "cipher")


@cache
def product_named(name: str) -> "Product[Any]":
    found: Product[Any] = import_module(f"{__name__}.{PRODUCTS[name]}").PRODUCT
    return found


def all_products() -> "list[Product[Any]]":
    return [product_named(name) for name in PRODUCTS]
