"""Rewrite other tools' boxes as callouts, line for line, so that one reader serves them all."""

import re

from generator.markdown.secret_labels import has_secret_attribute, is_secret_name, is_secret_title

FENCE = re.compile(r"([ \t>]*(?:[-*+] +|\d+[.)] +)?)(`{3,}(?=[^`]*$)|~{3,})(.*)")
_FENCED_KIND = re.compile(r"ad-([\w-]+)|\{(admonition|note|tip|hint|warning|caution|important)\}")
_OPTION = re.compile(r"[ \t>]*:?(title|class|collapse|icon|colou?r):[ \t]*(.*)", re.IGNORECASE)
_INDENTED_BOX = re.compile(r"""(?:!!!|\?\?\?\+?) +([\w -]+?)(?: +["“](.*)["”])? *""")  # MkDocs'
_MOST_NESTING = 10


def rewrite_admonitions(lines: list[str], depth: int = 0) -> list[str]:
    """Turn Obsidian's, MyST's and MkDocs' admonitions, and any secret fence, into callouts."""
    done: list[str] = []
    while len(done) < len(lines):
        start = len(done)
        if fence := FENCE.fullmatch(lines[start]):
            done += _rewrite_fence(fence, lines, start, depth)
        elif box := _INDENTED_BOX.fullmatch(lines[start].strip()):
            done += _rewrite_indented_box(box, lines, start, depth)
        else:
            done.append(lines[start])
    return done


def find_fence_end(fence: re.Match[str], lines: list[str], start: int) -> int | None:
    """Return the index of the line that closes the fence at `start`."""
    closing = re.compile(rf"[ \t>]*{fence[2]}+[ \t]*")
    return next((n for n in range(start + 1, len(lines)) if closing.fullmatch(lines[n])), None)


def _rewrite_fence(fence: re.Match[str], lines: list[str], start: int, depth: int) -> list[str]:
    margin, info = fence[1], fence[3].strip()
    first, _, rest = info.partition(" ")
    end = find_fence_end(fence, lines, start)
    is_secret = is_secret_name(first) or is_secret_title(rest) or has_secret_attribute(info)
    admonition = _FENCED_KIND.fullmatch(first)
    if not (admonition or is_secret):
        return lines[start : (start if end is None else end) + 1]
    indent = re.compile(rf"^[ \t>]{{0,{len(margin)}}}")
    body = [indent.sub("", line) for line in lines[start + 1 : end]]
    title = rest if admonition else ""
    for index, line in enumerate(body):
        if not (option := _OPTION.fullmatch(line)):
            break
        body[index] = ""
        if option[1].lower() == "title":
            title = option[2]
        elif option[1].lower() == "class" and is_secret_name(option[2]):
            is_secret = True
    kind = "secret"
    if admonition and not is_secret:
        kind = admonition[1] or admonition[2]
    closing = [] if end is None else [_make_continuation_margin(margin).rstrip()]
    return _make_callout(margin, kind, title, body, depth) + closing


def _rewrite_indented_box(
    box: re.Match[str], lines: list[str], start: int, depth: int
) -> list[str]:
    end = start + 1
    while end < len(lines) and (lines[end].startswith(("  ", "\t")) or not lines[end].strip()):
        end += 1
    while not lines[end - 1].strip():
        end -= 1
    body = [re.sub(r"^(\t| {1,4})", "", line) for line in lines[start + 1 : end]]
    kind = "secret" if is_secret_name(box[1]) else box[1].split()[0]
    if not body and kind != "secret":
        return [lines[start]]
    return _make_callout("", kind, box[2] or "", body, depth)


def _make_callout(margin: str, kind: str, title: str, body: list[str], depth: int) -> list[str]:
    if depth < _MOST_NESTING:
        body = rewrite_admonitions(body, depth + 1)
    else:
        kind = "secret"  # What lies deeper is not looked at, and might be.
    quote = f"{_make_continuation_margin(margin)}> "
    return [f"{margin}> [!{kind}] {title}".rstrip(), *((quote + line).rstrip() for line in body)]


def _make_continuation_margin(margin: str) -> str:
    """Return the margin for further lines, in which a list's marker becomes spaces."""
    return re.sub(r"[^>\t]", " ", margin)
