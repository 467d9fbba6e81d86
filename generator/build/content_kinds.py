"""Every kind of content."""

from typing import Any

from generator.core.yaml_tree import YAML_SUFFIXES
from generator.game.content_kinds import GAME_KINDS
from generator.products import all_products

CONTENT_KINDS = (*GAME_KINDS, *(kind for product in all_products() for kind in product.content))
YAML_MODELS: dict[str, Any] = {kind.path: kind.model for kind in CONTENT_KINDS if kind.model}


def find_yaml_kind(path: str) -> str:
    """Return the key in YAML_MODELS for a path from the content folder. Empty if it has none."""
    if path in YAML_MODELS:
        return path
    if not path.lower().endswith(YAML_SUFFIXES):
        return ""
    return next((kind for kind in YAML_MODELS if kind.endswith("/") and path.startswith(kind)), "")
