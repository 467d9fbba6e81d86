"""The line that `import-blogger` puts in a file. Its hash tells whether it has been edited."""

import re
from hashlib import sha256

from generator.core.text import tidy

POST_MARK = re.compile(r"""^imported: *["']?(\S+) ([0-9a-f]{12})\b.*\n""", re.MULTILINE)
_COMMENTS_MARK = re.compile(r"^# imported: (\S+) ([0-9a-f]{12})\b.*\n", re.MULTILINE)


def is_untouched(text: str, is_post: bool) -> bool:
    mark = (POST_MARK if is_post else _COMMENTS_MARK).search(text)
    return bool(mark and mark[2] == digest(text[: mark.start()] + text[mark.end() :]))


def digest(text: str) -> str:
    """Line ends that git or an editor has changed are no edit."""
    return sha256(tidy(text).strip().encode()).hexdigest()[:12]
