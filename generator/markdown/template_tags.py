"""Jekyll's tags and Hugo's shortcodes that Markdown has its own way to say."""

import re
from html import escape
from pathlib import PurePosixPath
from urllib.parse import quote

_VALUE = re.compile(r"""(?:([\w-]+)\s*=\s*)?(?:"([^"]*)"|'([^']*)'|`([^`]*)`|(\S+))""")
_VIDEOS = {
    "youtube": "[Video on YouTube](https://www.youtube.com/watch?v={})",
    "vimeo": "[Video on Vimeo](https://vimeo.com/{})",
}
_ENDS = {"endhighlight": "```", "/highlight": "```", "/details": "\n</details>\n"}


def as_markdown(name: str, given: str) -> str | None:
    """None for a tag that is not known. A value with no name is under the empty one."""
    values = {key: "".join(value) for key, *value in reversed(_VALUE.findall(given))}
    first = values.get("", "")
    if name in ("post_url", "link", "ref", "relref"):
        path, mark, anchor = values.get("path", first).partition("#")
        if path and (name == "post_url" or not PurePosixPath(path).suffix):
            path = f"{path.rstrip('/')}.md"
        return quote(path) + mark + anchor
    if name in _VIDEOS:
        return _VIDEOS[name].format(quote(values.get("id", first)))
    if name == "figure":
        source, alt = (escape(values.get(key, "")) for key in ("src", "alt"))
        words = escape(" ".join(filter(None, map(values.get, ("title", "caption", "attr")))))
        caption = f"<figcaption>{words}</figcaption>" if words else ""
        return f'<figure><img src="{source}" alt="{alt}">{caption}</figure>\n'
    if name == "details":
        return f"<details><summary>{escape(values.get('summary', first or 'Details'))}</summary>\n"
    return f"```{first}" if name == "highlight" else _ENDS.get(name)
