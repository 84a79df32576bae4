"""Runs the program for Windows under Wine, and works its window with xdotool."""

import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from helpers import BUILD, ROOT, wait_for

# There are two builds for Windows, and CTest names the one that it is testing.
PORT = Path(os.environ.get("PARLOR_PORT", BUILD / "windows"))
WITH_WINE = ROOT / "tests/ports/with_wine"


class Wine:
    """A Windows of its own in `prefix`, on an X display."""

    def __init__(self, prefix, display):
        self.environment = os.environ | {"WINEPREFIX": str(prefix), "DISPLAY": display,
                                         "SDL_AUDIODRIVER": "dummy"}
        # The server would otherwise start again for every command.
        self.tool("wineserver", "--persistent")
        self.tool("wineboot")
        self.home = next(path for path in (prefix / "drive_c/users").iterdir()
                         if path.name != "Public")
        self.games = self.home / "AppData/Local/Parlor/games"

    def tool(self, *command):
        # Wine's own services would hold a pipe open for as long as they run.
        subprocess.run([WITH_WINE, *command], env=self.environment, check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def run(self, *arguments, program=PORT / "parlor.exe", **options):
        return subprocess.run([WITH_WINE, "wine", program, *arguments], env=self.environment,
                              check=False, capture_output=True, timeout=120, **options)

    @contextmanager
    def start(self, *arguments, **options):
        with subprocess.Popen([WITH_WINE, "wine", PORT / "parlor.exe", *arguments],
                              env=self.environment, **options) as program:
            try:
                yield program
            finally:
                program.kill()

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, check=False,
                              capture_output=True, text=True).stdout

    def focus(self, title, other_than=None):
        """Waits for a window, and returns its id."""
        window = wait_for(lambda: set(self.xdotool(
            "search", "--onlyvisible", "--name", f"^{title}$").split()) - {other_than}).pop()
        self.xdotool("windowfocus", "--sync", window)
        return window

    def click(self, window, x, y):
        self.xdotool("mousemove", "--window", window, x, y, "mousedown", 1, "mouseup", 1)


def moves_in(record):
    """Empty while the file is not there."""
    return json.loads(record.read_bytes())["moves"] if record.exists() else []
