"""Histories, records, pictures and videos."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import ludopy
from ludopy import history, visualizer
from support import ROOT, RULES, difference, parlor, play, video_frames, video_stream

SMALL = (160, 136)


@pytest.fixture
def game():
    return play(ludopy.Game(seed=4), 12)


def test_npz_and_npy_hold_the_history(game):
    game.save_hist("game.npz")
    game.save_hist(Path("game.npy"))
    with np.load("game.npz") as packed:
        for key, values in game.get_hist().items():
            assert np.array_equal(packed[key], values)
            assert np.array_equal(np.load("game.npy")[key], values)
    pieces, die, seat, round_number = np.load("game.npy")[-1]
    assert (pieces.shape, die) == ((4, 4), game.current_dice)
    with pytest.raises(AssertionError, match="must end in"):
        game.save_hist("game.txt")
    with pytest.raises(FileNotFoundError, match="absent/game.npz"):
        game.save_hist("absent/game.npz")
    assert sorted(os.listdir()) == ["game.npy", "game.npz"]


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("name", ["game.npy", "game.npz"])
def test_a_saved_history_is_read_back(rules, name):
    game = play(ludopy.Game(rules=rules, seed=1), 30)
    game.save_hist(name)
    assert np.array_equal(history.rows_of(history.load(name)), history.rows_of(game.get_hist()))


@pytest.mark.parametrize("name", ["history.npy", "history.npz"])
def test_the_samples_stay_readable(name):
    rows = history.rows_of(history.load(ROOT / "tests/app/python/samples" / name))
    assert rows.tolist() == [[0] * 16 + [6, 0, 1], [0, 0, 1] + [0] * 13 + [6, 0, 1]]


def test_a_history_that_numpy_pickled_is_read(game):
    np.save("game.npy", game.get_hist())
    assert np.array_equal(history.read("game.npy").rows, history.rows_of(game.get_hist()))


def test_a_file_of_the_longer_track_needs_no_rules_named():
    play(ludopy.Game(rules="ludopy-1.3", seed=1)).save_hist("game.npy")
    subprocess.run([sys.executable, "-m", "ludopy", "game.npy", "game.json"], check=True)
    assert "ludopy-1.3" in Path("game.json").read_text()
    with pytest.raises(ValueError, match="under danish a place must be from 0 to 57"):
        history.read("game.npy", "danish").compiled()


def test_a_file_with_no_history_is_named(game):
    game.save_hist("game.npz")
    Path("cut.npz").write_bytes(Path("game.npz").read_bytes()[:300])
    np.save("number.npy", 3)
    np.save("table.npy", np.zeros((3, 2)))
    np.savez("weights.npz", first=[1, 2])
    for name in "cut.npz", "number.npy", "table.npy", "weights.npz":
        with pytest.raises(ValueError, match=f"{name} holds no history"):
            history.read(name)


def test_reading_a_history_runs_no_code():
    np.save("odd.npy", np.array([os.getcwd], object))
    Path("text.npy").write_text("pieces")
    for name, words in ("odd.npy", "would run"), ("text.npy", "holds no history"):
        with pytest.raises(ValueError, match=words):
            history.load(name)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("ghosts", [[], [2], [0, 1]])
def test_parlor_replays_a_record_to_the_same_end(rules, ghosts):
    """The package passes turns by itself, so this also holds it to the engine's rules."""
    for seed in range(6):
        places = 1 + seed % 2
        game = ludopy.Game(ghosts, rules=rules, seed=seed)
        play(game, until=lambda game: len(game.game_winners) == places).save_hist("game.json")
        record = json.loads(Path("game.json").read_text())
        assert "study" in record and record["start"].count("=0,0,0,0") >= 2
        if places == 1:
            assert record["result"]["winner"] == "green yellow blue red".split()[
                game.get_winner_of_game()]
    assert parlor("replay", "game.json").stdout.startswith("games=1 legal=1")


def test_a_record_starts_after_the_last_change_by_hand(game):
    game.players[1].set_pieces([7, 7, 20, 57])
    with pytest.warns(UserWarning, match="starts at moment 24"):
        play(game, 5).save_record("game.json", ["Ada"])
    record = json.loads(Path("game.json").read_text())
    assert "yellow=7,7,20,57" in record["start"]
    assert {"name": "Green", "value": "Ada"} in record["study"]["tags"]


def test_a_history_file_becomes_a_record():
    game = play(ludopy.Game([1, 3], seed=1))
    game.save_hist("game.npz")
    game.save_hist("direct.json")
    subprocess.run([sys.executable, "-m", "ludopy", "game.npz", "game.json"], check=True)
    converted, direct = (json.loads(Path(n).read_text()) for n in ("game.json", "direct.json"))
    assert (converted["start"], converted["moves"]) == (direct["start"], direct["moves"])


def test_pictures_show_the_moment(game):
    pieces = [[0, 1, 1, 57], [5, 0, 0, 0], [53, 0, 0, 0], [0] * 4]
    pictures = [ludopy.Game().render_environment(), game.render_environment(),
                ludopy.make_img_of_board(pieces, -1, 0, 1),
                ludopy.make_img_of_board(pieces, 5, 0, 1), visualizer.draw_basic_board(),
                visualizer.draw_basic_board(True), visualizer.draw_basic_board(),
                visualizer.draw_basic_board()]
    visualizer.draw_players(pictures[-2], [[3], range(1, 7)])
    visualizer.draw_moment(pictures[-1], (pieces, 5, 0, 1))
    assert {(each.shape, each.dtype.name) for each in pictures} == {((1088, 1280, 3), "uint8")}
    assert len({each.tobytes() for each in pictures}) == len(pictures)
    with pytest.raises(ValueError, match="a place must be from 0 to 57, not 58"):
        ludopy.make_img_of_board([[58] * 4] * 4, 1, 0, 1)


def test_a_video_has_the_picture_of_each_moment():
    game = play(ludopy.Game(seed=4), 1)
    first = game.render_environment()
    play(game, 3).save_hist_video("-a: $(b) %d.mp4")
    frames = video_frames("-a: $(b) %d.mp4", 1280, 1088)
    assert len(frames) == 8
    last = game.render_environment()
    assert difference(frames[-1], last) < min(3, difference(frames[-1], first))
    assert difference(frames[1], first) < min(3, difference(frames[1], last))


@pytest.mark.parametrize("name, fourcc, codec", [
    ("a.avi", None, "mjpeg"), ("a.mp4", "MP4V", "mpeg4")])
def test_a_video_takes_ludopys_options(game, name, fourcc, codec):
    game.save_hist("game.npz")
    visualizer.make_video_from_hist_file("game.npz", name, 12.5, (161, 137), fourcc)
    stream = video_stream(name)
    assert [stream[key] for key in ("codec_name", "width", "height", "r_frame_rate", "nb_frames")
            ] == [codec, *SMALL, "25/2", "24"]


def test_any_images_make_a_video():
    images = [np.full((33, 41, 3), colour, np.uint8) for colour in ((200, 30, 30), (9, 90, 250))]
    visualizer.save_video("a.mp4", images, frame_size=(20, 16))
    assert difference(video_frames("a.mp4", 20, 16)[:, 8, 8], np.array(images)[:, 0, 0]) < 3


def test_a_failed_video_leaves_the_old_file(game, monkeypatch):
    Path("a.mp4").write_text("old")
    with pytest.raises(RuntimeError, match="must end in .mp4 or .avi"):
        game.save_hist_video("a.gif")
    with pytest.raises(RuntimeError, match="ffmpeg failed"):
        game.save_hist_video("a.unknown", frame_size=SMALL, fourcc="mp4v")
    with pytest.raises(RuntimeError, match="does not fit"):
        visualizer.save_video("a.mp4", [np.zeros((side, side, 3), np.uint8) for side in (8, 10)])
    monkeypatch.setenv("PATH", os.getcwd())
    with pytest.raises(RuntimeError, match="needs the program ffmpeg"):
        game.save_hist_video("a.mp4")
    assert os.listdir() == ["a.mp4"] and Path("a.mp4").read_text() == "old"


@pytest.mark.parametrize("name", ["checkers", "sequencium", "queen", "ludo"])
def test_parlor_makes_a_video_of_any_game(name):
    options = ["--position", "green=3,9,0,0 blue=0,0,0,0"] if name == "ludo" else []
    parlor(name, "--terminal", "--seats", "random,human", "--seed", "1", "--save", "game.json",
           *options, input="", check=True)
    parlor("convert", "game.json", "game.mp4", "--size", "120", check=True)
    frames = video_frames("game.mp4", 120, 120)
    stills = []
    for flags in ["--ply", "0"], []:
        parlor("convert", "game.json", "still.png", "--size", "120", *flags, check=True)
        stills.append(video_frames("still.png", 120, 120)[0])
    assert difference(frames[0], stills[0]) < difference(frames[0], stills[1])
    assert difference(frames[-1], stills[1]) < difference(frames[-1], stills[0])
