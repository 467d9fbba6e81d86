"""Units of length, in points."""

MM_PER_INCH = 25.4

INCH = 72.0
CM = INCH / 2.54
MM = INCH / MM_PER_INCH
