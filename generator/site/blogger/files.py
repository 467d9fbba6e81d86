"""The files that an import writes. Each carries a hash that tells whether it has been edited."""

from datetime import datetime
from typing import Any

import yaml

from generator.site.import_marks import POST_MARK, digest, is_untouched

__all__ = ["comments_file", "imported_id", "is_untouched", "post_file"]


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    datetime,
    lambda dumper, moment: dumper.represent_scalar(
        "tag:yaml.org,2002:timestamp", moment.isoformat()
    ),
)
_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, "|" if "\n" in text else None
    ),
)
_Dumper.add_representer(
    tuple, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
)


def post_file(entry_id: str, facts: dict[str, Any], markdown: str) -> str:
    top, rest = f"---\n{_yaml(facts)}", f"---\n\n{markdown}".rstrip("\n") + "\n"
    return f"{top}imported: {entry_id} {digest(top + rest)}\n{rest}"


def comments_file(entry_id: str, comments: list[dict[str, Any]]) -> str:
    text = _yaml(comments)
    return f"# imported: {entry_id} {digest(text)}\n{text}"


def imported_id(post: str) -> str:
    """Found without reading the front matter, which an edit may have broken."""
    return mark[1] if (mark := POST_MARK.search(post)) else ""


def _yaml(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**9)
