"""Find what a text marks as secret: by our “::: gm”, or by any other tool's mark that says so.

Marks come in two sorts. A pair, such as an HTML element, may open and close anywhere in a line. A
heading or a callout covers whole lines. Where there is doubt, more is hidden.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.core.problems import Location, Problem, refuse, warn
from generator.markdown.admonitions import FENCE, find_fence_end
from generator.markdown.hidden_text import ATTRIBUTES, CODE_SPAN, COMMENT_MARKS, VOID_ELEMENTS
from generator.markdown.secret_labels import (
    has_secret_attribute,
    is_secret_label,
    is_secret_lead_in,
    is_secret_name,
    is_secret_title,
)

_PAIRED_MARK = re.compile(
    rf"""(?P<code>{CODE_SPAN})
    |(?P<comment>{"|".join(map(re.escape, COMMENT_MARKS))})
    |(?P<colons>(?<!:):{{3,}})[ \t]*(?P<kind>\{{[^{{}}\n]*\}}|[\w’'-]*)
    |(?P<tag><(?P<slash>/?)(?P<element>[a-z][\w-]*+)(?P<attributes>{ATTRIBUTES}*+)>)
    |(?P<bbcode>\[(?P<bb_slash>/?)(?P<bb_name>[a-z][\w-]{{1,30}})(?:[=: ][^\[\]\n]*)?\](?![(\[]))
    |(?P<braces>\{{\{{(?P<classes>[^\s{{}}]*)|\}}\}})
    |(?P<attribute_list>\{{[ ]*\.[^{{}}\n]*\}})""",
    re.VERBOSE | re.IGNORECASE,
)
_SURE_COMMENT_MARK = re.compile("|".join(map(re.escape, COMMENT_MARKS[::2])))
_SUMMARY = re.compile(r"\s*<(summary|legend)\b[^<>]*>(.{0,300}?)</\1>", re.IGNORECASE | re.DOTALL)
_HEADING = re.compile(r"([ \t>]*(?:[-*+] +)?)(#{1,6})(?!#)(.*)")
_HTML_HEADING = re.compile(rf"<h([1-6])({ATTRIBUTES}*+)>(.*)", re.IGNORECASE)
_UNDERLINE = re.compile(r" {0,3}(=+|-+)[ \t]*")
_EMPHASISED_LINE = re.compile(r"(\*{1,3}|_{1,3})([^*_]+)\1:?\s*")
_CALLOUT = re.compile(r"([ \t]*(?:[-*+] +|\d+[.)] +)?>[ \t>]*)\[!([^\]\n]*)\]?[+-]?(.*)")
_LEAD_IN = re.compile(r"([ \t>]*)[*_\[(]*([^:\n]{2,40}):")
_TAG = re.compile("<[^<>]*>")
_BELOW_HEADINGS = 7  # The level of a line in bold, which any heading ends.


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    secret_from: int = 0  # The number of the line whose mark hides this one.
    is_code: bool = False
    is_mark: bool = False  # It held only a mark, and so parts what is above from what is below.


def mark_secrets(numbered: list[tuple[int, str]], file: str, *, strict: bool) -> list[Line]:
    """Say of each line whether it is secret. A secret within a line moves below its paragraph.

    With `strict`, a “:::” that means nothing is refused, since it may be a misspelt mark.
    """
    lines = _mark_code([Line(number, text) for number, text in numbered])
    lines = _PairReader(lines, file, strict).read()
    return list(_mark_sections(_mark_quotations(lines)))


def _mark_code(lines: list[Line]) -> list[Line]:
    """Mark the lines of code. A fence that never ends is not trusted to be code."""
    texts = [line.text for line in lines]
    unclosed: set[str] = set()
    done: list[Line] = []
    while len(done) < len(lines):
        start = len(done)
        fence = FENCE.fullmatch(texts[start])
        end = None
        if fence and fence[2] not in unclosed:
            end = find_fence_end(fence, texts, start)
            if end is None:
                unclosed.add(fence[2])
        if end is None:
            done.append(lines[start])
        else:
            done += [replace(line, is_code=True) for line in lines[start : end + 1]]
    return done


@dataclass
class _OpenMark:
    number: int
    written: str
    depth: int = 1  # Marks of its own kind may nest inside it.
    is_whole_line: bool = False


class _PairReader:
    """Reads the marks that open and close, and takes them out of the text."""

    def __init__(self, lines: list[Line], file: str, strict: bool) -> None:
        self._lines = lines
        self._file = file
        self._strict = strict
        # Code is blanked, so that a tag whose attributes run over several lines is still found.
        self._text = "\n".join(" " * len(x.text) if x.is_code else x.text for x in lines)
        self._lower_text = self._text.lower()
        self._open: dict[str, _OpenMark] = {}  # By kind: an element's name, “:::” and so on.
        self._line = lines[0]
        self._skip_to = 0  # The end of the last mark that was taken out.

    def read(self) -> list[Line]:
        marks = _PAIRED_MARK.finditer(self._text)
        mark = next(marks, None)
        done: list[Line] = []
        moved: list[Line] = []
        start = 0
        for line in self._lines:
            self._line = line
            end = start + len(line.text)
            here = []
            while mark and mark.start() < end:
                here.append(mark)
                mark = next(marks, None)
            public, secret = self._split_line(start, here)
            if not public.text.strip() or public.is_mark:
                done += moved
                moved = []
            if not secret:
                done.append(public)
            elif re.search(r"[^\s>*+-]", public.text):
                done.append(public)
                moved.append(secret)
            else:
                done.append(replace(secret, text=public.text + secret.text))
            start = end + 1
        self._report_unclosed()
        return done + moved

    def _split_line(self, start: int, marks: list[re.Match[str]]) -> tuple[Line, Line | None]:
        """Return the line's public words and its secret ones, with the marks taken out."""
        line = self._line
        parts: dict[bool, str] = {False: "", True: ""}
        secret_from = self._secret_from
        position = max(start, self._skip_to)
        for mark in marks:
            if mark.start() < position:
                continue
            parts[bool(self._open)] += line.text[position - start : mark.start() - start]
            position = mark.start()
            if _is_secret_void_element(mark):
                parts[True] += mark[0]
                secret_from = secret_from or line.number
                self._skip_to = mark.end()
            else:
                self._read_mark(mark)
            position = max(position, self._skip_to)
            secret_from = secret_from or self._secret_from
        parts[bool(self._open)] += line.text[position - start :]
        has_mark = self._skip_to > start
        if has_mark and not (parts[False] + parts[True]).strip(" \t>"):
            return replace(line, text="", is_mark=True), None
        if not secret_from:
            return replace(line, text=parts[False]), None
        return replace(line, text=parts[False]), replace(
            line, text=parts[True], secret_from=secret_from
        )

    @property
    def _secret_from(self) -> int:
        return min((each.number for each in self._open.values()), default=0)

    def _read_mark(self, mark: re.Match[str]) -> None:
        if mark["comment"]:
            self._read_comment(mark)
        elif mark["colons"]:
            self._read_container(mark)
        elif mark["tag"]:
            self._read_tag(mark)
        elif mark["bbcode"]:
            name = mark["bb_name"].lower()
            is_secret = is_secret_name(name) and f"[/{name}]" in self._lower_text
            self._pair(f"[{name}]", mark, is_closing=bool(mark["bb_slash"]), is_secret=is_secret)
        elif mark["braces"]:
            is_secret = is_secret_name(mark["classes"] or "")
            self._pair("{{", mark, is_closing=mark[0] == "}}", is_secret=is_secret)
        elif mark["attribute_list"] and is_secret_name(mark[0]):
            message = f"“{mark[0]}” marks a secret, but not where it starts and ends"
            raise refuse(self._here, message, "put the text between “::: gm” and “:::”")

    def _pair(self, kind: str, mark: re.Match[str], *, is_closing: bool, is_secret: bool) -> None:
        if opened := self._open.get(kind):
            opened.depth += -1 if is_closing else 1
            if not opened.depth:
                del self._open[kind]
                self._skip_to = mark.end()
        elif is_secret and not is_closing:
            self._open[kind] = _OpenMark(self._line.number, mark[0])
            self._skip_to = mark.end()

    def _read_comment(self, mark: re.Match[str]) -> None:
        _, may_open, closes = COMMENT_MARKS
        self._skip_to = mark.end()
        if mark[0] == closes and "comment" not in self._open:
            message = "this ends a secret, and nothing above it starts one"
            raise refuse(self._here, message, "put the text between “::: gm” and “:::”")
        if mark[0] == may_open:
            following = _SURE_COMMENT_MARK.search(self._text, mark.end())
            if "comment" in self._open or not following or following[0] != closes:
                return  # It is an ordinary comment.
        self._pair("comment", mark, is_closing=mark[0] == closes, is_secret=True)

    def _read_container(self, mark: re.Match[str]) -> None:
        """Read a “:::”. Only a line of its own closes one that opened on a line of its own."""
        opened = self._open.get(":::")
        words = self._line.text.lstrip(" \t>")
        starts_line = words.startswith(mark[0])
        is_whole_line = words.strip() == mark[0].strip()
        if not opened and is_secret_name(mark["kind"]):
            is_block = starts_line and words.count(":::") == 1
            self._open[":::"] = _OpenMark(self._line.number, mark[0], is_whole_line=is_block)
            self._skip_to = mark.end()
        elif opened and not opened.is_whole_line and not is_secret_name(mark["kind"]):
            del self._open[":::"]
            self._skip_to = mark.end("colons")
        elif opened and is_whole_line and not mark["kind"]:
            del self._open[":::"]
            self._skip_to = mark.end()
        elif starts_line and (self._strict or opened or is_secret_name(words)):
            hint = "open with “::: gm” and close with “:::”"
            raise refuse(self._here, "this “:::” is out of place", hint)

    def _read_tag(self, mark: re.Match[str]) -> None:
        name, attributes = mark["element"].lower(), mark["attributes"]
        if name in VOID_ELEMENTS or attributes.endswith("/") or re.fullmatch(r"h\d", name):
            return
        summary = _SUMMARY.match(self._text, mark.end())
        has_secret_summary = bool(summary and is_secret_title(_TAG.sub("", summary[2])))
        # Without a closing tag, “<secret word>” is only words in angle brackets.
        is_element = f"</{name}" in self._lower_text or "=" in attributes or not attributes.strip()
        says_secret = is_secret_name(name) or has_secret_attribute(attributes)
        is_secret = has_secret_summary or (is_element and says_secret)
        self._pair(name, mark, is_closing=bool(mark["slash"]), is_secret=is_secret)
        if summary and has_secret_summary and not mark["slash"]:
            self._skip_to = summary.end()

    def _report_unclosed(self) -> None:
        for kind, opened in self._open.items():
            at = Location(self._file, opened.number, 1)
            if kind == ":::":
                raise refuse(at, "this GM’s passage never ends", "end it with a line “:::”")
            message = "this secret is never closed, so all that follows is hidden"
            warn(Problem(at, message, "put the text between “::: gm” and “:::”"))

    @property
    def _here(self) -> Location:
        return Location(self._file, self._line.number, 1)


def _is_secret_void_element(mark: re.Match[str]) -> bool:
    """Test for such as `<img class="gm">`, which is itself the secret."""
    if not mark["tag"]:
        return False
    is_void = mark["element"].lower() in VOID_ELEMENTS or mark["attributes"].endswith("/")
    return is_void and "=" in mark["attributes"] and has_secret_attribute(mark["attributes"])


def _mark_quotations(lines: list[Line]) -> Iterator[Line]:
    """Hide each callout, quotation or paragraph that opens with a secret label."""
    secret_from = depth = 0
    is_first = True  # Of its paragraph.
    for line in lines:
        is_blank = not line.text.strip("> \t")
        ends_it = is_blank and not (line.is_code or line.is_mark)
        if ends_it and line.text.count(">") < max(depth, 1):
            secret_from = 0
        elif not (secret_from or line.is_code):
            margin = _find_secret_opening(line.text, is_first)
            if margin is not None:
                secret_from, depth = line.number, margin.count(">")
        is_first = is_blank or line.text.startswith("#")
        yield replace(line, secret_from=line.secret_from or secret_from)


def _find_secret_opening(text: str, is_first: bool) -> str | None:
    """Return the line's margin, if the line opens a secret callout, quotation or paragraph."""
    if callout := _CALLOUT.match(text):
        is_secret = is_secret_name(callout[2]) or is_secret_title(callout[3])
        return callout[1] if is_secret else None
    lead_in = _LEAD_IN.match(text)
    if (
        lead_in
        and is_secret_lead_in(lead_in[2])
        and not lead_in[2].startswith(("#", "-", "+", " "))
    ):
        return lead_in[1] if is_first or ">" in lead_in[1] else None
    quoted = re.fullmatch(r"([ \t]*>[ \t>]*)([#*_].*)", text)
    return quoted[1] if quoted and is_secret_label(quoted[2]) else None


def _mark_sections(lines: Iterator[Line]) -> Iterator[Line]:
    """Hide all that stands under a secret heading, up to the next heading that is as high."""
    secret_from = secret_level = 0
    everything = list(lines)
    for line, below in zip(everything, [*everything[1:], Line(0, "")], strict=True):
        if not (line.is_code or line.secret_from):
            level, is_secret = _read_heading(line.text, below.text)
            if 0 < level <= secret_level and level < _BELOW_HEADINGS:
                secret_from = secret_level = 0
            if is_secret and not secret_from:
                secret_from, secret_level = line.number, level
        yield replace(line, secret_from=line.secret_from or secret_from)


def _read_heading(text: str, below: str) -> tuple[int, bool]:
    """Return a heading's level, or 0, and whether it says that its section is secret.

    What only looks like a heading can start a secret, but cannot end one.
    """
    if html := _HTML_HEADING.search(text):
        return int(html[1]), has_secret_attribute(html[2]) or is_secret_title(_TAG.sub("", html[3]))
    if heading := _HEADING.fullmatch(text):
        is_secret = is_secret_title(_TAG.sub("", heading[3]))
        is_sure = not heading[1] and heading[3].startswith((" ", "\t"))
        return (len(heading[2]) if is_sure or is_secret else 0), is_secret
    underline = _UNDERLINE.fullmatch(below)
    if underline and text.strip() and not re.match(r"\s*([-*+>|<]\s|\d+[.)]\s|::)", text):
        return (1 if "=" in underline[1] else 2), is_secret_title(text)
    emphasised = _EMPHASISED_LINE.fullmatch(text)
    if emphasised and is_secret_label(emphasised[2]):
        return _BELOW_HEADINGS, True
    return 0, False
