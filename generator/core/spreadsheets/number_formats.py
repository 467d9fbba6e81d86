"""A number as a spreadsheet's format shows it. openpyxl gives the format, but does not apply it."""

import re
from fractions import Fraction

from generator.core.notation import format_decimal

_PART = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<money>[^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].'
    r"|(?P<digits>General|@|(?:[#0?]+ +)?[#0?]+/(?:[#?]+|\d+)|\.?[#0?][#0?,.]*)|(?P<other>.)",
    re.I,
)
_SECTION = re.compile(r'(?:"[^"]*"|\\.|[^;])+')
_UNSUPPORTED_FORMAT = re.compile(r"\[[<>=]|[0#]E[+-]", re.I)  # Conditions and powers of ten.


def apply_number_format(value: float, code: str) -> str:
    bare = f"{value:.15g}"
    sections = _SECTION.findall(code)  # For numbers above zero, below zero, and zero.
    if not sections or _UNSUPPORTED_FORMAT.search(code) or not re.fullmatch(r"-?[\d.]+", bare):
        return bare
    own = 0  # A format's sections are for positive numbers, negative ones and zero.
    if value < 0:
        own = 1
    elif value == 0:
        own = 2
    index = own if own < len(sections) else 0
    parts = list(_PART.finditer(sections[index]))
    if sum(bool(part["digits"]) for part in parts) > 1:
        return bare
    size = abs(Fraction(bare)) * 100 ** any(part["other"] == "%" for part in parts)
    pieces = (
        _format_digits(size, part["digits"]) if part["digits"] else part[part.lastgroup]
        for part in parts
        if part.lastgroup
    )
    sign = "-" if value < 0 and index == 0 else ""
    return sign + "".join(pieces)


def _format_digits(size: Fraction, code: str) -> str:
    if code.lower() in ("general", "@"):
        return f"{float(size):.15g}"
    if "/" in code:
        return _format_fraction(size, code)
    size /= 1000 ** (len(code) - len(code.rstrip(",")))
    before, _, after = code.rstrip(",").partition(".")
    whole, _, part = format_decimal(size, len(after)).partition(".")
    whole = (f"{int(whole):,}" if "," in before else whole).zfill(before.count("0"))
    part = part.rstrip("0").ljust(after.count("0"), "0")
    return f"{whole}.{part}" if part else whole


def _format_fraction(size: Fraction, code: str) -> str:
    whole = int(size) if " " in code else 0
    below = code.partition("/")[2]
    if below.isdigit() and int(below):
        top, bottom = round((size - whole) * int(below)), int(below)
    else:
        top, bottom = (size - whole).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    if top % bottom == 0:
        return str(whole + top // bottom)
    return f"{whole or ''} {top}/{bottom}".strip()
