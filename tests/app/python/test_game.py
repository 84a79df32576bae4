import cProfile
import copy
import os
import pickle
import subprocess
import sys

import numpy as np
import pytest

import ludopy
from ludopy.player import Player
from support import RULES, described, play


def rigged(*rolls, **options):
    class Rigged(ludopy.Game):
        def _dice_generator(self):
            self.current_dice = left.pop(0)

    left = list(rolls)
    return Rigged(**options)


def turn(game, piece=0):
    _, seat = game.get_observation()
    game.answer_observation(piece)
    return seat


def test_an_observation_has_ludopys_types():
    game = rigged(3, 6)
    four = ("<i8", (4,), [0] * 4)
    assert described(game.get_observation()[0]) == (tuple, [
        (int, 3), ("<f8", (0,), []), four, ("<i8", (3, 4), [[0] * 4] * 3), (bool, False),
        (bool, False)])
    game.answer_observation(None)
    assert described(game.get_observation()[0][1]) == ("<i8", (4,), [0, 1, 2, 3])
    assert game.answer_observation(np.array([2]))[2].tolist() == [0, 0, 1, 0]


def test_observations_are_the_scripts_to_keep_or_spoil():
    game, twin, kept = ludopy.Game(seed=1), ludopy.Game(seed=1), []
    for number in range(300):
        seen = game.get_observation()[0]
        game.answer_observation(seen[1][0] if len(seen[1]) else -1)
        kept.append(seen[3][1] if number % 3 == 0 else seen[3][1].tolist())
        seen[2].shape, seen[3].flags.writeable = (2, 2), number % 2
    for row in kept:
        seen = twin.get_observation()[0]
        twin.answer_observation(seen[1][0] if len(seen[1]) else -1)
        assert seen[3][1].tolist() == list(row)
        assert seen[2].shape == (4,) and seen[3].flags.writeable


def test_the_dice_share_numpys_stream():
    np.random.seed(5)
    expected = [(np.random.randint(1, 7), np.random.random()) for _ in range(50)]
    np.random.seed(5)
    game = ludopy.Game()
    assert [(play(game, 1).current_dice, np.random.random()) for _ in range(50)] == expected


def test_a_replaced_randint_rolls_the_dice(monkeypatch):
    monkeypatch.setattr(np.random, "randint", lambda low, high: high - 3)
    assert set(play(ludopy.Game(), 20).get_hist()["current_dice"]) == {4}


def test_a_seed_decides_the_dice_and_leaves_numpy_alone():
    np.random.seed(1)
    dice = [play(ludopy.Game(seed=seed)).get_hist()["current_dice"] for seed in (7, 7, 8)]
    assert dice[0] == dice[1] != dice[2]
    assert set(dice[0]) == {1, 2, 3, 4, 5, 6} and dice[0][:20] != dice[0][256:276]
    assert np.random.randint(1, 7, 4).tolist() == [6, 4, 5, 1]


@pytest.mark.parametrize("piece", [1, -1, 4, 2**70, None, "0", 0.5, [0, 1]])
def test_a_wrong_piece_changes_nothing(piece):
    game = ludopy.Game(seed=1)
    game.players[0].set_pieces([3, 57, 57, 57])
    game.get_observation()
    before = pickle.dumps(game)
    with pytest.raises(RuntimeError, match=r"is not in \[0\]"):
        game.answer_observation(piece)
    assert pickle.dumps(game) == before


def test_calls_out_of_turn_change_nothing():
    game = ludopy.Game(seed=1)
    for call, next_call in (lambda: game.answer_observation(0), game.get_observation), (
            game.get_observation, game.reset):
        before = pickle.dumps(game)
        with pytest.raises(RuntimeError, match="pending observation"):
            call()
        assert pickle.dumps(game) == before
        next_call()


@pytest.mark.parametrize("pieces, error, words", [
    ([0, 0, 0, 58], IndexError, "stands on 58"), ([0, 0, 0], ValueError, "4 pieces, not 3")])
def test_impossible_pieces_are_named(pieces, error, words):
    game = ludopy.Game()
    game.players[2].set_pieces(pieces)
    with pytest.raises(error, match=words):
        game.get_observation()
    assert not game.observation_pending


@pytest.mark.parametrize("options, words", [
    ({"rules": "english"}, "one of danish"), ({"seed": -1}, "seed must be"),
    ({"rules": "danish", "ghost_players": [0, 1, 2, 3]}, "every seat")])
def test_bad_options_are_named(options, words):
    with pytest.raises(ValueError, match=words):
        ludopy.Game(**options)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))])
def test_a_copy_plays_on_alike_and_apart(rules, duplicate):
    game = play(ludopy.Game([1], rules=rules, seed=3), 40)
    twin = play(duplicate(game), 200)
    assert len(game.get_piece_hist()) == 80
    assert described(play(game, 200).get_hist()) == described(twin.get_hist())


def test_copying_takes_no_more_calls_as_the_history_grows():
    def calls_to_copy(game):
        profile = cProfile.Profile()
        profile.runcall(copy.deepcopy, game)
        return sum(entry.callcount for entry in profile.getstats())

    young, old = (calls_to_copy(play(ludopy.Game(seed=3), turns)) for turns in (1, 200))
    assert old < 1.2 * young


def test_scripts_may_set_the_attributes():
    game = rigged(1)
    game.players[2].pieces[1] = 10
    game.players[3].set_pieces([0, 2, 0, 0])
    held = game.players[3].pieces
    game.current_player, game.round = 2, 9
    game.get_observation()
    game.current_dice = 3
    game.current_enemys[0][1] = 52
    game.answer_observation(1)
    assert np.array(game.get_pieces()[0])[2:].tolist() == [[0, 13, 0, 0], [0, 0, 0, 0]]
    assert held.tolist() == [0, 2, 0, 0]
    assert (game.current_player, game.round) == (3, 9)


def test_ghosts_and_tries_follow_the_rules():
    game = rigged(*[1] * 10, ghost_players=[0, 1, 3])
    assert [turn(game) for _ in range(10)] == [0] * 4 + [2] * 4 + [0, 2]
    game = rigged(1, 1, 1, 1, 6, 2, 1, 1, 1, 1, ghost_players=[0, 2], rules="danish")
    assert [turn(game) for _ in range(10)] == [1, 1, 1, 3, 3, 3, 1, 1, 1, 3]


@pytest.mark.parametrize("rules", RULES)
def test_play_goes_on_for_every_place(rules):
    game = play(ludopy.Game(rules=rules, seed=2), until=ludopy.Game.all_players_finish)
    assert sorted(game.get_winners_of_game()) == [0, 1, 2, 3]
    assert game.get_winner_of_game() == game.get_winners_of_game()[0]
    game.reset()
    assert (game.get_winner_of_game(), len(game.get_hist())) == (-1, 0)


def test_the_history_is_live():
    game = rigged(1, 6, 2)
    turn(game)
    hist = game.get_hist()
    turn(game, 3)
    turn(game)
    assert hist["current_dice"] == [1, 1, 6, 6, 2, 2]
    assert hist["current_player"] == [0, 0, 0, 0, 1, 1]
    assert [pieces[0][3] for pieces in hist["pieces"]] == [0, 0, 0, 1, 1, 1]
    game.players[0].set_all_pieces_to_home()
    game._dice_generator = lambda: None
    turn(game)
    assert [len(game.get_piece_hist(mode)) for mode in range(3)] == [8, 3, 2]


def test_a_player_tries_a_move_alone(monkeypatch):
    def tried(enemies):
        player = Player()
        player.set_pieces([12, 0, 0, 0])
        return np.array(player.move_piece(0, 3, enemies))[0].tolist(), player.pieces[0]

    lone, pair = [[2, 0, 0, 9], [0] * 4, [0] * 4], np.array([[2, 2, 0, 9], [0] * 4, [0] * 4])
    assert ludopy.get_enemy_at_pos(15, pair) == (0, [0, 1])
    assert tried(lone) == ([0, 0, 0, 9], 15) and lone[0][0] == 0
    assert tried(pair) == ([2, 2, 0, 9], 0)
    monkeypatch.setattr(ludopy.player, "PLAY_WITH_RULE_A", False)
    assert tried(pair) == ([0, 0, 0, 9], 15) and pair[0][0] == 2


@pytest.mark.parametrize("rules, expected", [
    ("", "ludopy-1.5 57 58 [[1, 52], [40], [27]] defaultdict"),
    ("ludopy-1.3", "ludopy-1.3 59 60 [[1, 53], [40], [27]] list"),
    ("danish", "danish 57 58 [[1], [40], [27]] defaultdict")])
def test_the_variable_picks_the_rules(rules, expected):
    script = ("from ludopy import *; g = Game(); print(g.rules, player.GOAL_INDEX, "
              "len(player.BORD_TILES), enemy_pos_at_pos(14), type(g.get_hist()).__name__)")
    output = subprocess.check_output([sys.executable, "-c", script], text=True,
                                     env={**os.environ, "LUDOPY_RULES": rules})
    assert output.strip() == expected
