"""The batched environment, and evaluation."""

import sys
import threading

import numpy as np
import pytest

import ludopy
from support import RULES, foremost


def first_movable(info):
    return info["action_mask"].argmax(axis=1)


def foremost_of_rows(observations, masks):
    return np.where(masks, observations[:, :4], -1).argmax(axis=1)


def rollout(env, steps, seed=1):
    _, info = env.reset(seed=seed)
    for _ in range(steps):
        *result, info = env.step(first_movable(info))
        yield *result, info


@pytest.mark.parametrize("rules", RULES)
def test_games_are_played_to_their_ends_and_started_again(rules):
    goal = 59 if rules == "ludopy-1.3" else 57
    was_ended, seats, wins = np.zeros(8, bool), np.arange(8) % 4, []
    for rows, rewards, ended, truncated, info in rollout(ludopy.VectorEnv(8, rules=rules), 400):
        finished = (rows[:, :16].reshape(8, 4, 4) == goal).all(axis=2)
        assert (ended == finished.any(axis=1)).all() and not truncated.any()
        assert (rewards == finished[:, 0]).all()
        movable = np.where(rows[:, :4] == 0, rows[:, 16:] == 6, rows[:, :4] != goal)
        assert (info["action_mask"] == movable | ended[:, None]).all()
        assert not rows[was_ended, :4].any()
        seats = (seats + was_ended) % 4
        assert (info["seat"] == seats).all()
        was_ended = ended
        wins += rewards[ended].tolist()
    assert set(wins) == {0, 1}


def test_a_seed_repeats_the_games():
    env = ludopy.VectorEnv(4, ["heuristic", "random"], seat=2)
    runs = [[rows.tolist() for rows, *_ in rollout(env, 50, seed)] for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2]


def test_bad_actions_change_no_game():
    env, twin = ludopy.VectorEnv(3), ludopy.VectorEnv(3)
    with pytest.raises(RuntimeError, match="reset must come"):
        env.step([0, 0, 0])
    env.reset(seed=1), twin.reset(seed=1)
    for actions, words in ([0, 0, 4], "in game 2, piece 4"), ([0], "3 games"), ([0.5] * 3, "whole"):
        with pytest.raises(ValueError, match=words):
            env.step(actions)
    assert np.array_equal(env.step([1, 1, 1])[0], twin.step([1, 1, 1])[0])


def test_an_illegal_action_can_be_forgiven():
    env = ludopy.VectorEnv(16, on_illegal="random")
    env.reset(seed=1)
    assert sum(env.step([-1] * 16)[2].sum() for _ in range(200)) >= 16


@pytest.mark.parametrize("options, words", [
    ({"opponents": "nobody"}, "heuristic"), ({"opponents": []}, "1 to 3"), ({"seat": 4}, "0 to 3"),
    ({"level": 11}, "level must"), ({"on_illegal": "no"}, "on_illegal")])
def test_bad_options_are_named(options, words):
    with pytest.raises(ValueError, match=words):
        ludopy.VectorEnv(2, **options)


def test_other_threads_run_during_a_step():
    env, pieces = ludopy.VectorEnv(1000, "heuristic", on_illegal="random"), np.zeros(1000, int)
    env.reset(seed=1)
    go, has_run = threading.Lock(), []
    go.acquire()
    other = threading.Thread(target=lambda: has_run.append(go.acquire()))
    interval = sys.getswitchinterval()
    # With so long an interval, this thread keeps the GIL unless it lets go.
    sys.setswitchinterval(100)
    try:
        other.start()
        go.release()
        # NumPy also lets go now and then, so only the compiled step is called.
        assert any(env._batch.step(pieces) and has_run for _ in range(2000))
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_afterstates_are_what_a_game_would_give():
    game = ludopy.Game(seed=1)
    while not game.game_winners:
        observation, _ = game.get_observation()
        piece = foremost(observation) if len(observation[1]) else 0
        expected = ludopy.as_row(game.answer_observation(piece))[:16]
        assert (ludopy.afterstates(ludopy.as_row(observation))[piece] == expected).all()
    with pytest.raises(ValueError, match="place of 99"):
        ludopy.afterstates([99] * 17)


def test_evaluation_is_the_same_one_by_one_and_batched():
    assert ludopy.evaluate(foremost, 60) == ludopy.evaluate(foremost_of_rows, 60, batched=True)


@pytest.mark.parametrize("opponents, share", [("random", 1 / 4), (["random"], 1 / 2)])
def test_a_random_agent_wins_its_share(opponents, share):
    random = np.random.default_rng(1)
    result = ludopy.evaluate(lambda _, masks: (random.random(masks.shape) * masks).argmax(axis=1),
                             3000, opponents, batched=True)
    low, high = result.interval
    assert low < share < high < low + 0.04


def test_the_heuristic_is_the_harder_opponent():
    against = {name: ludopy.evaluate(foremost_of_rows, 300, name, batched=True).interval
               for name in ("random", "heuristic")}
    assert against["heuristic"][1] < against["random"][0]


def test_an_evaluation_gives_wilsons_interval():
    assert ludopy.Evaluation(10, 10).interval == pytest.approx((0.7225, 1), abs=1e-4)
    assert str(ludopy.Evaluation(50, 100)) == "won 50.0% of 100 games (95% interval 40.4% to 59.6%)"


@pytest.mark.parametrize("opponents", [len, ["random", len]])
def test_an_agent_is_refused_as_an_opponent(opponents):
    with pytest.raises(TypeError, match="names of built-in players"):
        ludopy.VectorEnv(1, opponents)


def test_gymnasium_takes_it_for_its_own():
    gymnasium = pytest.importorskip("gymnasium")
    env = ludopy.VectorEnv(16, on_illegal="random")
    assert isinstance(env, gymnasium.vector.VectorEnv)
    assert env.reset(seed=1)[0] in env.observation_space
    wrappers = gymnasium.wrappers.vector
    wrapped = wrappers.DictInfoToList(wrappers.RecordEpisodeStatistics(env))
    _, infos = wrapped.reset(seed=1)
    returns = []
    for _ in range(300):
        rows, rewards, ended, _, infos = wrapped.step(env.action_space.sample())
        assert rows in env.observation_space and infos[0]["action_mask"].shape == (4,)
        assert ["episode" in info for info in infos] == ended.tolist()
        returns += [info["episode"]["r"] for info in infos if "episode" in info]
    assert set(returns) == {0, 1}
    wrapped.close()
    assert env.closed
