"""Side by side with the real LUDOpy 1.5.0, if LUDOPY_REFERENCE names a checkout of it."""

import importlib.util
import itertools
import os
import random
import sys

import numpy as np
import pytest

import ludopy
from support import described

ATTRIBUTES = ["round", "current_player", "current_dice", "first_winner_was", "game_winners",
              "observation_pending", "current_move_pieces", "current_start_attempts",
              "ghost_players", "enemys_order"]


@pytest.fixture(scope="module")
def real():
    if "LUDOPY_REFERENCE" not in os.environ:
        pytest.skip("LUDOPY_REFERENCE does not name a checkout of LUDOpy")
    spec = importlib.util.spec_from_file_location(
        "real_ludopy", os.path.join(os.environ["LUDOPY_REFERENCE"], "ludopy", "__init__.py"))
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def meddle(game, chooser):
    """Sets something, as scripts do."""
    seat, places = chooser.randrange(4), [chooser.randrange(58) for _ in range(4)]
    what = chooser.randrange(8)
    if what == 0:
        game.players[seat].set_pieces(places)
    elif what == 1:
        game.players[seat].pieces = places
    elif what == 2:
        game.players[seat].pieces[chooser.randrange(4)] = places[0]
    elif what == 3:
        game.current_dice = chooser.randint(1, 6)
    elif what == 4:
        game.current_player = seat
    elif what == 5:
        game.round = chooser.randint(1, 2)
    elif what == 6:
        game.current_move_pieces = []
    elif game.current_enemys:
        game.current_enemys[seat % 3][0] = places[0]


def transcript(library, seed):
    """Everything that a script could see of one game."""
    np.random.seed(seed)
    chooser = random.Random(seed)
    game = library.Game(chooser.sample(range(4), chooser.choice([0, 0, 1, 2, 3])))
    seen = []
    for _, is_answer in itertools.product(range(500), [False, True]):
        if seed % 2 and chooser.random() < 0.05:
            meddle(game, chooser)
        movable = game.current_move_pieces
        if is_answer:
            result = game.answer_observation(np.random.choice(movable) if movable else -1)
        else:
            result = game.get_observation()
        seen.append(described([result, [getattr(game, name) for name in ATTRIBUTES]]))
        if chooser.random() < 0.1:
            seen.append(described([game.current_enemys, game.get_pieces(chooser.randrange(4)),
                                   [player.pieces for player in game.players]]))
    return seen + [described([game.get_hist(), game.get_winners_of_game(), np.random.random()])]


@pytest.mark.parametrize("rule_a", [True, False])
def test_games_agree_in_every_value_and_type(real, monkeypatch, rule_a):
    for library in real, ludopy:
        monkeypatch.setattr(library.player, "PLAY_WITH_RULE_A", rule_a)
    for seed in range(40):
        for ours, theirs in zip(transcript(ludopy, seed), transcript(real, seed), strict=True):
            assert ours == theirs, seed


@pytest.mark.parametrize("rule_a", [True, False])
def test_moves_agree_on_crowded_boards(real, monkeypatch, rule_a):
    def outcome(library, place, die, enemies):
        monkeypatch.setattr(library.player, "PLAY_WITH_RULE_A", rule_a)
        player = library.player.Player()
        player.set_pieces([0, place, 57, 3])
        return described([player.get_pieces_that_can_move(die), player.move_piece(1, die, enemies),
                          enemies, player.pieces, library.get_enemy_at_pos(place + die, enemies)])

    chooser = random.Random(1)
    for place, die, _ in itertools.product(range(58), range(7), range(60)):
        squares = [1, place + die, place + die + 6, place + die + 7]
        near = [[at for square in squares for at in real.enemy_pos_at_pos(square)[enemy]]
                + [0] * 8 + [52] for enemy in range(3)]
        rows = [chooser.choices(places, k=4) for places in near]
        form = chooser.choice([np.array, lambda rows: [list(row) for row in rows]])
        assert outcome(ludopy, place, die, form(rows)) == outcome(real, place, die, form(rows))


def test_constants_and_helpers_agree(real):
    for name in filter(str.isupper, dir(real.player)):
        assert described(getattr(ludopy.player, name)) == described(getattr(real.player, name))
    for place in range(-60, 70):
        assert ludopy.enemy_pos_at_pos(place) == real.enemy_pos_at_pos(place)
    for ours, theirs in (ludopy, real), (ludopy.Game(), real.Game()), (
            ludopy.player.Player(), real.player.Player()):
        assert [name for name in dir(theirs) if name[0] != "_" and not hasattr(ours, name)] == []


def test_saved_histories_agree(real):
    for name, library in ("ours", ludopy), ("theirs", real):
        np.random.seed(1)
        game = library.Game()
        game.get_observation()
        game.answer_observation(2)
        game.save_hist(f"{name}.npz")
    with np.load("ours.npz") as ours, np.load("theirs.npz") as theirs:
        assert described(dict(ours)) == described(dict(theirs))
