"""CSV, TSV and xlsx files, which rosters and tables may both be."""

import re

SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx")
UNREADABLE_SUFFIXES = (".xls", ".ods", ".numbers", ".doc", ".docx", ".odt", ".rtf", ".pdf")
RULE = re.compile(r"(?=.*[-=_─━]{3}|—{2})[-–—=_─━+:| \t]+")  # A line drawn with dashes.
