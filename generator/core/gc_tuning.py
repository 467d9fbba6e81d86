"""Python's garbage collector, tuned for page layout."""

import atexit
import gc


def raise_gc_threshold() -> None:
    """Collect garbage less often. Layout makes a great many objects that all live to its end."""
    gc.set_threshold(200_000, 20, 50)
    atexit.register(gc.freeze)  # Spares Python a last search for garbage as it exits.
