"""A faulty ffmpeg, and escape codes in a message."""

import os
import signal
import subprocess
import sys

import numpy as np
import pytest

import ludopy
from ludopy import visualizer


def save_images(path):
    visualizer.save_video(path, [np.zeros((400, 400, 3), np.uint8)] * 10)


def save_history(path):
    game = ludopy.Game(seed=1)
    game.get_observation()
    game.save_hist_video(path, frame_size=(200, 170))


@pytest.mark.parametrize("save", [save_images, save_history])
@pytest.mark.parametrize("script, error, words", [
    # These send Ctrl+C themselves, once they have kept the writer waiting.
    ("sleep 0.2; kill -INT $PPID; sleep 100", KeyboardInterrupt, None),
    ("cat >/dev/null; kill -INT $PPID; sleep 100", KeyboardInterrupt, None),
    ("cat >/dev/null", RuntimeError, "without writing the video"),
    ("echo \"Unknown encoder 'libx264'\" >&2; exit 1", RuntimeError, "without the encoder libx264"),
])
def test_a_faulty_ffmpeg_leaves_the_old_video(tmp_path, monkeypatch, save, script, error, words):
    ffmpeg = tmp_path / "ffmpeg"
    ffmpeg.write_text(f"#!/bin/sh\n{script}\n")
    ffmpeg.chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    video = tmp_path / "game.mp4"
    video.write_text("old")
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(error, match=words) as raised:
            save(video)
    finally:
        signal.signal(signal.SIGINT, usual)
    # Ctrl+C ended the wait, and did not merely follow its failure.
    assert error is RuntimeError or raised.value.__context__ is None
    assert video.read_text() == "old"
    assert sorted(tmp_path.iterdir()) == [ffmpeg, video]


@pytest.mark.parametrize("extra", [[], ["\x1b[2J"]])
def test_the_converter_shows_escape_codes_as_text(tmp_path, extra):
    damaged = tmp_path / "\x1b[2J.npz"
    damaged.write_text("not a history")
    command = [sys.executable, "-m", "ludopy", damaged, tmp_path / "out.json", *extra]
    errors = subprocess.run(command, capture_output=True, text=True).stderr
    assert "\\x1b[2J" in errors and "\x1b" not in errors
