"""Prints the nodes a second of each port, as a share of the native build's in the same run.

It needs the target search_speed of the presets release, windows and web.
"""

import os
import re
import statistics
import subprocess

from helpers import BUILD, Host, chromium, wait_for
from wine import WITH_WINE

ISOLATION = [("Cross-Origin-Opener-Policy", "same-origin"),
             ("Cross-Origin-Embedder-Policy", "require-corp")]
ROUNDS = 9


def run(*command):
    wine = {"WINEPREFIX": str(BUILD / "windows/wine")}
    return subprocess.check_output(command, env=os.environ | wine, text=True)


def main():
    with Host(BUILD / "web", ISOLATION) as host, chromium() as browser:
        def in_browser():
            browser.get(host.address + "search_speed.html")
            return wait_for(lambda: browser.execute_script("return output.value"))

        systems = {"Linux": lambda: run(BUILD / "search_speed"),
                   "Windows": lambda: run(WITH_WINE, "wine", BUILD / "windows/search_speed.exe"),
                   "Chromium": in_browser}
        reports = {name: [] for name in systems}
        for _ in range(ROUNDS):
            for name, search in systems.items():
                reports[name].append([int(number) for number in re.findall(r"\d+", search())])
    speeds = {name: statistics.median(speed for _, speed in each) for name, each in reports.items()}
    for name, speed in speeds.items():
        print(f"{name}: {reports[name][0][0]} nodes, {speed / 1e6:.2f} million a second, "
              f"{speed / speeds['Linux']:.2f} of Linux")


if __name__ == "__main__":
    main()
