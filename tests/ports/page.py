"""Works Parlor in a browser as a person does. What it has done is read from the storage."""

import io
import json
import time

from PIL import Image
from selenium.webdriver import ActionChains

from helpers import wait_for


class Page:
    def __init__(self, browser, address):
        self.browser = browser
        self.address = address
        self.resize(1280, 800)

    def command(self, name, **arguments):
        return self.browser.execute_cdp_cmd(name, arguments)

    def script(self, text, *arguments):
        return self.browser.execute_script(text, *arguments)

    def resize(self, width, height, density=1):
        self.command("Emulation.setDeviceMetricsOverride", width=width, height=height,
                     deviceScaleFactor=density, mobile=density > 1)

    def open(self, address=None):
        self.browser.get("about:blank")
        self.browser.get(address or self.address)
        wait_for(lambda: self.message() or self.script(
            "return document.getElementById('cover')?.hidden"))

    def message(self):
        return self.script("return document.getElementById('message')?.innerText")

    def click(self, x, y):
        for kind in ("mouseMoved", "mousePressed", "mouseReleased"):
            self.command("Input.dispatchMouseEvent", type=kind, x=x, y=y, clickCount=1,
                         button="none" if kind == "mouseMoved" else "left")

    def tap(self, x, y):
        self.command("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
        self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def type(self, keys, holding=None):
        actions = ActionChains(self.browser)
        if holding:
            actions.key_down(holding).send_keys(keys).key_up(holding).perform()
        else:
            actions.send_keys(keys).perform()

    def stored(self, part):
        """The files whose paths have `part`, the oldest first."""
        values = self.script("return Object.entries(localStorage)")
        return [json.loads(value.partition("\n")[2])
                for value in sorted(value for key, value in values if part in key)]

    def wait_for_moves(self, count):
        """The newest game, once it has so many moves."""
        return wait_for(lambda: next(
            (game for game in self.stored("/games/")[-1:] if len(game["moves"]) >= count), None))

    def picture(self):
        return Image.open(io.BytesIO(self.browser.get_screenshot_as_png())).convert("RGB")

    def still_picture(self):
        """Waits until nothing moves."""
        last = None
        while (picture := self.picture()) != last:
            last = picture
            time.sleep(0.4)
        return picture
