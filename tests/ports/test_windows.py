"""The program for Windows, its installer and its library for CheckerBoard, under Wine."""

import json
import random
import re
import shutil
import subprocess
import time
import zipfile

import pytest

from helpers import BUILD, ROOT, virtual_display, wait_for
from wine import PORT, Wine, moves_in

NATIVE = BUILD / "parlor"


@pytest.fixture(scope="module")
def running_wine(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("wine")
    with virtual_display() as display:
        wine = Wine(prefix, display)
        yield wine
        wine.tool("wineserver", "--kill")
    shutil.rmtree(prefix)


@pytest.fixture
def wine(running_wine, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    shutil.rmtree(running_wine.games, ignore_errors=True)
    return running_wine


def native(*arguments, **options):
    return subprocess.check_output([NATIVE, *arguments], **options)


@pytest.mark.parametrize("file", ["parlor.exe", "parlor-checkers.dll"])
def test_it_needs_only_libraries_of_windows(file):
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", PORT / file], text=True)
    needed = set(re.findall(r"dll name: (.+)\.dll", headers.lower()))
    assert "kernel32" in needed
    assert needed <= set("advapi32 comdlg32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi "
                         "shell32 user32 version winmm".split())


def test_commands_have_pipes_and_exit_codes(wine):
    commands = b"new checkers\nplay 11-15\nmoves\n"
    assert wine.run("engine", input=commands.replace(b"\n", b"\r\n")).stdout == native(
        "engine", input=commands)
    assert wine.run("--no-such-flag").returncode == 2
    absent = wine.run("replay", "нет.pdn")
    assert (absent.returncode, absent.stderr.decode()) == (
        1, "parlor: cannot read нет.pdn: No such file or directory\n")


@pytest.mark.parametrize("game", [
    ["checkers", "--level", "8"], ["checkers", "--level", "4", "--rules", "international"],
    ["sequencium", "--level", "5"], ["queen", "--level", "3"],
    ["ludo", "--level", "7", "--players", "2"]])
def test_a_seed_gives_the_same_game_and_each_system_reads_the_others(wine, tmp_path, game):
    play = [*game, "--terminal", "--seats", "computer,computer", "--seed", "7", "--save"]
    native(*play, "linux 碁.json")
    assert wine.run(*play, "партия 😀.json").returncode == 0
    assert len(moves_in(tmp_path / "linux 碁.json")) > 1
    assert moves_in(tmp_path / "партия 😀.json") == moves_in(tmp_path / "linux 碁.json")
    assert wine.run("replay", "linux 碁.json").stdout == native("replay", "партия 😀.json")


def test_an_outside_engine_plays_from_a_path_with_spaces(wine, tmp_path):
    shutil.copy(PORT / "parlor.exe", tmp_path / "мой движок.exe")
    match = wine.run("match", "checkers", "computer", '".\\мой движок" engine', "--level", "3",
                     "--games", "2", "--no-save", "--json")
    report = json.loads(match.stdout)
    assert (report["games"], report["forfeits_by_b"]) == (2, 0)


def middle_of(square):
    """With --board-only, a square is 100 pixels, and Black is at the bottom."""
    row, place = divmod(32 - square, 4)
    return 200 * place + 100 * (1 - row % 2) + 50, 100 * row + 50


def test_a_whole_game_is_played_by_clicks(wine, tmp_path):
    record = tmp_path / "game.json"
    with wine.start("checkers", "--level", "1", "--seed", "1", "--board-only", "--speed", "instant",
                    "--save", record.name) as program:
        window = wine.focus("Parlor")
        wait_for(record.exists)
        while b'"result"' not in record.read_bytes():
            moves = moves_in(record)
            history = "".join(f"play {move}\n" for move in moves)
            advice = native("engine", input=f"new checkers\n{history}go level=8\n", text=True)
            for square in re.findall(r"\d+", re.search(r"move=(\S+)", advice)[1]):
                wine.click(window, *middle_of(int(square)))
            wait_for(lambda: len(moves_in(record)) > len(moves) + 1
                     or b'"result"' in record.read_bytes())
        wine.xdotool("key", "space")
        wait_for((tmp_path / "screenshot.png").exists)
        wine.xdotool("key", "q")
        assert program.wait(60) == 0
    assert json.loads(record.read_bytes())["result"]["winner"] == "black"


def test_the_systems_dialog_saves_and_is_closed_on_quitting(wine, tmp_path):
    shutil.copy(ROOT / "tests/samples/played.json", tmp_path)
    with wine.start("played.json") as program:
        wine.focus("Parlor")
        wine.xdotool("key", "ctrl+s")
        wine.focus("Save the game")
        wine.xdotool("type", "saved.pdn")
        # Wine's dialog does not always take the first Enter.
        wait_for(lambda: wine.xdotool("key", "Return") or (tmp_path / "saved.pdn").exists())
        window = wine.focus("Parlor")
        wine.xdotool("key", "ctrl+o")
        wine.focus("Open a game")

        # With no window manager, only a click takes the focus from the dialog.
        def quits():
            wine.click(window, 20, 700)
            wine.xdotool("windowfocus", window, "sleep", 0.5, "key", "q", "sleep", 0.5)
            return program.poll() == 0

        wait_for(quits)
    assert b"11-15 22-18" in (tmp_path / "saved.pdn").read_bytes()


def test_a_second_window_plays_on_in_a_copy(wine):
    def games():
        return sorted(moves_in(file) for file in wine.games.glob("[!.]*.json"))

    with wine.start("checkers", "--seats", "human,human"):
        first = wine.focus("Parlor")
        wine.xdotool("type", "1115")
        wait_for(lambda: games() == [["11-15"]])
        with wine.start():
            wine.focus("Parlor", other_than=first)
            wine.xdotool("type", "2319")
            wait_for(lambda: games() == [["11-15"], ["11-15", "23-19"]])


def test_killing_it_never_loses_the_game(wine, tmp_path):
    chance = random.Random(1)
    copy = tmp_path / "copy.json"
    game = ["ludo", "--seats", "computer,random,heuristic,computer", "--level", "5", "--seed", "1"]
    before = []
    for _ in range(15):
        copy.unlink(missing_ok=True)
        arguments = ["--speed", "instant", "--save", copy.name, *([] if before else game)]
        with wine.start(*arguments) as program:
            wait_for(lambda: len(moves_in(copy)) > len(before) or program.poll() is not None)
            assert program.poll() is None
            time.sleep(chance.uniform(0, 0.03))
        [record] = wine.games.glob("[!.]*.json")
        assert moves_in(record)[:len(before)] == before
        assert wine.run("replay", record).returncode == 0
        before = moves_in(record)
        if b'"result"' in record.read_bytes():
            record.unlink()
            before = []


def test_checkerboard_can_load_the_engine(wine):
    host = wine.run(PORT / "parlor-checkers.dll", program=PORT / "checkerboard_host.exe", text=True)
    lines = host.stdout.splitlines()
    assert host.returncode == 0
    assert lines[0].startswith("1 Parlor") and lines[1:4] == ["1 2", "1 book is set", "0 ?"]
    assert len(lines) > 20
    # The move that each status line names must be legal, and must lead to the board beside it.
    moves = "".join(f"play {line.split(' pv ')[1].split()[0]}\nshow\n" for line in lines[4:])
    shown = native("engine", input="new checkers\n" + moves, text=True).splitlines()[2::2]
    assert shown == ["ok " + line.split()[0] for line in lines[4:]]


def test_the_zip_has_the_program_and_the_licences():
    [file] = PORT.glob("parlor-*-windows.zip")
    with zipfile.ZipFile(file) as archive:
        assert archive.read("Parlor/parlor.exe") == (PORT / "parlor.exe").read_bytes()
        for library in (b"Simple DirectMedia Layer", b"HarfBuzz", b"Unicode", b"Inter"):
            assert library.lower() in archive.read("Parlor/licences.txt").lower()


def test_the_uninstaller_undoes_the_installer_and_leaves_the_games(wine):
    def registry(key):
        return wine.run("query", "HKCU\\Software\\Classes\\" + key, program="reg").stdout

    [installer] = PORT.glob("parlor-*-setup.exe")
    folder = wine.home / "AppData/Local/Programs/Parlor"
    shortcut = wine.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Parlor.lnk"
    assert wine.run("/S", program=installer).returncode == 0
    assert wine.run("--version", program=folder / "parlor.exe").stdout == native("--version")
    assert shortcut.exists() and b"Parlor.pdn" in registry(".pdn")
    assert b'parlor.exe" "%1"' in registry("Parlor.pdn\\shell\\open\\command")

    wine.games.mkdir(parents=True)
    kept = shutil.copy(ROOT / "tests/samples/played.json", wine.games)
    wine.run("/S", program=folder / "uninstall.exe")
    wait_for(lambda: not folder.exists() and b"Parlor.pdn" not in registry(".pdn"))
    assert not shortcut.exists() and moves_in(wine.games / kept)
