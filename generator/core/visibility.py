"""The mark that lets a template look inside an object. Without it, a class is closed."""

from typing import TypeVar

Kind = TypeVar("Kind", bound=type)

_MARK = "_is_for_templates"


def for_templates(kind: Kind) -> Kind:
    """Let templates read a class and its subclasses. No public member may lead to a file."""
    setattr(kind, _MARK, True)
    return kind


def is_for_templates(kind: type) -> bool:
    return getattr(kind, _MARK, False) is True
