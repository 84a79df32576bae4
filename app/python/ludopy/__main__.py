"""`python -m ludopy IN OUT` makes a record or a video of a saved history."""

import argparse
import sys
from typing import NoReturn

from . import _core, history, visualizer


def _printable(message: object) -> str:
    return _core.printable(str(message).encode(errors="surrogateescape"))


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(_printable(message))


def main() -> None:
    parser = _Parser(
        prog="python -m ludopy", description="Convert a history that save_hist wrote.")
    parser.add_argument("input", metavar="IN", help="an .npz or .npy file")
    parser.add_argument("output", metavar="OUT", help="a .json record, or an .mp4 or .avi video")
    parser.add_argument("--rules", help="those it was played by; default LUDOPY_RULES, or 1.5's")
    given = parser.parse_args()
    if history.ending_of(given.output) not in (".json", ".mp4", ".avi"):
        parser.error(f"the name {given.output!r} must end in .json, .mp4 or .avi")
    try:
        game = history.read(given.input, given.rules)
        if history.ending_of(given.output) == ".json":
            history.save_record(given.output, game, ())
        else:
            visualizer.write_video(given.output, game, 8, None, None)
    except (OSError, RuntimeError, ValueError) as error:
        sys.exit(f"ludopy: {_printable(error)}")


if __name__ == "__main__":
    main()
