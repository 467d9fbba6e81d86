"""Write and recognise the files of `import-blogger`. A hash in each shows if it was edited."""

import re
from datetime import datetime
from hashlib import sha256
from typing import Any

import yaml

from generator.core.text import tidy

POST_MARK = re.compile(r"""^imported: *["']?(\S+) ([0-9a-f]{12})\b.*\n""", re.MULTILINE)
_COMMENTS_MARK = re.compile(r"^# imported: (\S+) ([0-9a-f]{12})\b.*\n", re.MULTILINE)


def is_untouched(text: str, is_post: bool) -> bool:
    mark = (POST_MARK if is_post else _COMMENTS_MARK).search(text)
    return bool(mark and mark[2] == hash_text(text[: mark.start()] + text[mark.end() :]))


def hash_text(text: str) -> str:
    """Hash a file's text. Line ends that git or an editor has changed are no edit."""
    return sha256(tidy(text).strip().encode()).hexdigest()[:12]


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


def format_post_file(entry_id: str, facts: dict[str, Any], markdown: str) -> str:
    top = f"---\n{_dump_yaml(facts)}"
    rest = f"---\n\n{markdown}".rstrip("\n") + "\n"
    return f"{top}imported: {entry_id} {hash_text(top + rest)}\n{rest}"


def format_comments_file(entry_id: str, comments: list[dict[str, Any]]) -> str:
    text = _dump_yaml(comments)
    return f"# imported: {entry_id} {hash_text(text)}\n{text}"


def find_imported_id(post: str) -> str:
    """Return Blogger's id for a post, even if an edit has broken its front matter."""
    mark = POST_MARK.search(post)
    return mark[1] if mark else ""


def _dump_yaml(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**9)
