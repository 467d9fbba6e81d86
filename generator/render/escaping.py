"""Keep a user's text as text in CSS."""

import re

from markupsafe import Markup


def escape_css_string(value: object) -> Markup:
    """Escape text for a quoted CSS string, where HTML's entities mean nothing."""
    text = value.unescape() if isinstance(value, Markup) else str(value)
    return Markup(re.sub(r"""[\\"'<>&\x00-\x1f]""", lambda c: f"\\{ord(c[0]):06x} ", text))
