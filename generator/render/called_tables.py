"""The name of a table that an entry calls: in italics, and in HTML marked with the table's id."""

import re
from collections.abc import Callable, Mapping
from html import escape, unescape

from markupsafe import Markup

from generator.game.tables.table import Table, describe_calls
from generator.markdown.escaping import escape_markdown_value

_ITALICS = "\x02"  # Stands for * while the text is escaped. No content can hold it.
_CALL = re.compile(r"(?<=[Rr]oll on )<em>([^<]*)</em>")
_MARKED = re.compile(r'<span data-table="([^"]*)">(<em>[^<]*</em>)</span>')


def name_table_calls(
    text: str,
    tables: Mapping[str, Table],
    terms: Mapping[str, str],
    called: dict[str, str],
    is_entry: bool = False,
) -> str:
    """Return a text with its calls named.

    The id of each table is noted in `called`, by its title.
    """

    def named(table: Table) -> str:
        called[" ".join(table.title.split())] = table.id
        return f"{_ITALICS}{table.title}{_ITALICS}"

    words = describe_calls(str(text), tables, terms, named)
    if is_entry and words.startswith(f"a roll on {_ITALICS}"):
        words = "R" + words.removeprefix("a r")
    if _ITALICS not in words:
        return Markup(words) if isinstance(text, Markup) else words
    return Markup(str(escape_markdown_value(words)).replace(_ITALICS, "*"))


def mark_calls(html: str, called: Mapping[str, str]) -> str:
    def marked(call: re.Match[str]) -> str:
        table = called.get(unescape(call[1]))
        if not table:
            return call[0]
        return f'<span data-table="{escape(table)}">{call[0]}</span>'

    return _CALL.sub(marked, html) if called else html


def link_calls(
    html: str, link: Callable[[str], str], after: Callable[[str], str] = lambda address: ""
) -> str:
    """Link the marked calls.

    `link` gives the address of a table by its id, or nothing if it has none.
    """

    def linked(call: re.Match[str]) -> str:
        address = link(unescape(call[1]))
        if not address:
            return call[2]
        return f'<a href="{address}">{call[2]}</a>{after(address)}'

    return _MARKED.sub(linked, html)
