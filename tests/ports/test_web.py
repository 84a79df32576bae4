"""The site in real Chromium, from a host that sends no special header."""

import shutil

import pytest
from PIL import Image, ImageChops
from selenium.webdriver import Keys

from helpers import BUILD, ROOT, Host, chromium, wait_for
from page import Page

SITE = BUILD / "web/site"
# In a window of 1280 by 800.
SQUARES = {11: (318, 533), 15: (407, 444)}
PANEL = (852, 0, 1212, 800)
BOARD = (68, 16, 836, 784)


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def host():
    """Each has its own port, and so its own storage. The site is in a subfolder of it."""
    with Host(SITE.parent) as running:
        yield running


@pytest.fixture
def page(browser, host):
    opened = Page(browser, host.address + "site/")
    opened.open()
    assert opened.message() == ""
    return opened


def differs(first, second, box=None):
    return ImageChops.difference(first.crop(box), second.crop(box)).getbbox() is not None


def in_new_tab(page, source=""):
    page.browser.switch_to.new_window("tab")
    page.resize(1280, 800)
    page.command("Page.addScriptToEvaluateOnNewDocument", source=source)
    page.open()


def close_tab(page):
    page.browser.close()
    page.browser.switch_to.window(page.browser.window_handles[0])


def test_the_site_is_at_most_six_megabytes():
    assert sum(file.stat().st_size for file in SITE.iterdir()) <= 6_000_000


def test_a_game_against_the_computer_survives_a_reload_offline_and_is_reviewed(browser):
    with Host(SITE) as host:
        page = Page(browser, host.address)
        page.open()
        for square in (11, 15):
            page.click(*SQUARES[square])
        game = page.wait_for_moves(2)
        assert game["moves"][0] == "11-15"
    page.open()
    assert page.message() == ""
    before = page.still_picture()
    page.type("r")
    wait_for(lambda: differs(before, page.picture(), PANEL))
    page.type(Keys.ESCAPE + "u")
    wait_for(lambda: page.stored("/games/")[0].get("undone") == game["moves"])


def test_a_second_tab_plays_its_own_game_and_both_are_kept(page):
    page.type("1115")
    page.wait_for_moves(2)
    in_new_tab(page)
    page.type("u913")
    wait_for(lambda: len(page.stored("/games/")) == 2 and page.wait_for_moves(2))
    close_tab(page)
    assert {game["moves"][0] for game in page.stored("/games/")} == {"11-15", "9-13"}


def test_a_link_opens_the_game_and_reaches_no_server(page, host, tmp_path):
    page.command("Browser.grantPermissions",
                 permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
    shutil.copy(ROOT / "tests/samples/far-away.json", tmp_path)
    choose_file(page, tmp_path / "far-away.json")
    sent = page.wait_for_moves(3)
    page.type("m", holding=Keys.CONTROL)
    link = wait_for(lambda: [word for word in page.script(
        "return navigator.clipboard.readText()").split() if word.startswith(page.address)])[0]

    with Host(SITE) as other:
        page.open(link.replace(page.address, other.address))
        assert page.wait_for_moves(3)["moves"] == sent["moves"]
        assert page.browser.current_url == other.address
        assert not any("parlor1" in path for path in host.asked + other.asked)


def test_a_link_takes_over_from_an_older_tab(page):
    page.browser.switch_to.new_window("tab")
    page.open(page.address + "#parlor1:00/")
    close_tab(page)
    assert wait_for(page.message).startswith("Parlor has been opened in another tab")


def choose_file(page, path):
    # The driver can fill in a chooser only while that is in the page.
    page.script("HTMLInputElement.prototype.click = function() { document.body.append(this); }")
    page.type("o", holding=Keys.CONTROL)
    chooser = wait_for(lambda: page.browser.find_elements("css selector", "input[type=file]"))[0]
    chooser.send_keys(str(path))


def test_a_save_and_a_screenshot_are_downloaded(page, tmp_path):
    page.command("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    page.type("1115")
    page.wait_for_moves(2)
    page.type("s", holding=Keys.CONTROL)
    wait_for((tmp_path / "checkers.pdn").exists)
    assert "1. 11-15" in (tmp_path / "checkers.pdn").read_text()
    (tmp_path / "checkers.pdn").unlink()
    page.type("s", holding=Keys.CONTROL)
    wait_for(lambda: list(tmp_path.glob("checkers*.pdn")))
    page.type(" ")
    wait_for((tmp_path / "screenshot.png").exists)
    with Image.open(tmp_path / "screenshot.png") as picture:
        assert picture.size == (1280, 800)


def test_a_position_is_pasted(page):
    before = page.still_picture()
    page.script("""const clipboardData = new DataTransfer();
                   clipboardData.setData('text/plain', 'B:WK32:BK1,K2');
                   dispatchEvent(new ClipboardEvent('paste', {clipboardData}));""")
    wait_for(lambda: differs(before, page.picture(), BOARD))


def test_a_phone_is_sharp_and_takes_touches_and_its_own_keyboard(page):
    page.resize(360, 640, density=3)
    wait_for(lambda: page.script("return document.querySelector('canvas').width") == 1080)
    page.still_picture()
    page.tap(120, 331)
    page.tap(160, 291)
    assert page.wait_for_moves(2)["moves"][0] == "11-15"

    page.type("s")
    page.type(Keys.TAB, holding=Keys.SHIFT)
    wait_for(lambda: page.script("return document.activeElement.id") == "field")
    page.command("Input.imeSetComposition", text="парлр", selectionStart=5, selectionEnd=5)
    page.command("Input.insertText", text="парлор.рф")
    wait_for(lambda: [each.get("site") for each in page.stored("settings")] == ["парлор.рф"])


@pytest.mark.parametrize("trouble, cause", [("QuotaExceededError", "No space left"),
                                            ("SecurityError", "Permission denied")])
def test_play_goes_on_when_nothing_can_be_stored(page, trouble, cause):
    page.script("""window.keep = Storage.prototype.setItem;
        Storage.prototype.setItem = () => { throw new DOMException('', arguments[0]); }""", trouble)
    before = page.still_picture()
    page.type("1115")
    # The computer replies, and the window's warning is also written to the console.
    wait_for(lambda: differs(before, page.picture(), (96, 44, 808, 310)))
    wait_for(lambda: any("this game is not saved" in line["message"] and cause in line["message"]
                         for line in page.browser.get_log("browser")))
    assert page.stored("/games/") == []
    page.script("Storage.prototype.setItem = keep")
    page.still_picture()
    page.type("u913")
    assert page.wait_for_moves(2)["moves"][0] == "9-13"


def test_an_old_browser_gets_a_message(page):
    in_new_tab(page, "WebAssembly.validate = () => false")
    assert page.message().startswith("This browser is too old for Parlor")
    close_tab(page)
