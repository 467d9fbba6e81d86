"""Data for the site's scripts. It is a script too, as a page opened from file:// may not fetch."""

import json

from generator.artifacts import Artifact


def data_script(name: str, data: object) -> Artifact:
    """What `Plumton.load(name)` gives in the browser."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return Artifact(f"data/{name}.js", f"Plumton.data[{json.dumps(name)}] = {text};\n".encode())
