"""Games that the real LUDOpy played repeat exactly, from NumPy's seed alone."""

import csv
import itertools

import numpy as np
import pytest

import ludopy
from support import ROOT


def numbers(text):
    return [] if text == "-" else [int(number) for number in text.split(",")]


@pytest.mark.parametrize("release", ["1.5", "1.3"])
def test_recorded_games_repeat(release):
    path = ROOT.parent / "shared" / "ludo" / f"games-{release}.tsv"
    if not path.exists():
        pytest.skip(f"{path} is absent")
    rows = csv.DictReader(path.read_text().splitlines(), delimiter="\t")
    games = 0
    for (seed, ghosts), turns in itertools.groupby(rows, lambda row: (row["game"], row["ghosts"])):
        np.random.seed(int(seed))
        game = ludopy.Game(numbers(ghosts), rules=f"ludopy-{release}")
        for row in turns:
            (die, movable, *_), seat = game.get_observation()
            assert (seat, die, movable.tolist()) == (
                int(row["seat"]), int(row["die"]), numbers(row["movable"])), row
            *_, seat_won, anyone_won = game.answer_observation(int(row["chosen"]))
            assert np.ravel(game.get_pieces()[0]).tolist() == numbers(row["positions"]), row
            assert (seat_won, anyone_won) == (row["seat_won"] == "1", row["anyone_won"] == "1"), row
        games += 1
    assert games == 40
