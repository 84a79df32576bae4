"""What the tests of the ports share: waiting, a plain web host, Chromium, and Wine."""

import functools
import http.server
import os
import shutil
import subprocess
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"


def wait_for(look, seconds=60):
    """Returns what `look` gives, once that is true."""
    end = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < end, "the wait was too long"
        time.sleep(0.05)
    return found


class Host(http.server.ThreadingHTTPServer):
    """Serves a folder on loopback, and notes what it is asked for."""

    def __init__(self, folder, headers=()):
        asked = self.asked = []

        class Handler(http.server.SimpleHTTPRequestHandler):
            def log_message(self, *_):
                asked.append(self.path)

            def end_headers(self):
                for header in headers:
                    self.send_header(*header)
                super().end_headers()

        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


def chromium(language="en"):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update", "mute-audio",
                 f"accept-lang={language}"):
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        # Chromium does not start as root without this.
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


@contextmanager
def virtual_display():
    """Yields the value for DISPLAY."""
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten",
                           "tcp", "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()
