"""A progress bar on standard error."""

from __future__ import annotations

import contextlib
import sys
from typing import Callable, Iterator

_WIDTH = 30


@contextlib.contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the count so far. Only a terminal or a notebook sees it."""
    is_watched = (sys.stderr is not None and sys.stderr.isatty()) or "ipykernel" in sys.modules
    shown = ""

    def update(done: int) -> None:
        nonlocal shown
        line = f"{label} [{'#' * (_WIDTH * done // total):{_WIDTH}}] {100 * done // total}%"
        if is_watched and line != shown:
            shown = line
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield update
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
