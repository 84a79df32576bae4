"""The seeds of the batched environment."""

import zlib

import numpy as np
import pytest

import ludopy


def observed(env, seed):
    """Several games after `reset(seed=seed)` and after a later reset: an array for each place."""
    seen = []
    for each in (seed, None):
        rows, info = env.reset(seed=each)
        for _ in range(250):
            seen.append(np.column_stack([rows, info["seat"]]))
            rows, *_, info = env.step(info["action_mask"].argmax(axis=1))
    return np.stack(seen, axis=1)


def test_an_integer_gives_the_games_that_it_gave_in_the_first_release():
    assert zlib.crc32(observed(ludopy.VectorEnv(3), 5).tobytes()) == 729666514


@pytest.mark.parametrize("seed, kept", [(5, 5), (np.int64(5), 5), ([5, 6], (5, 6))])
def test_a_seed_seeds_np_random(seed, kept):
    env = ludopy.VectorEnv(2)
    env.reset(seed=seed)
    expected = np.random.default_rng(seed)
    assert env.np_random.random() == expected.random()
    env.reset()
    assert env.np_random.random() == expected.random()
    assert env.np_random_seed == kept


def test_drawing_from_np_random_changes_no_game():
    env, twin = ludopy.VectorEnv(8), ludopy.VectorEnv(8)
    env.reset(seed=1), twin.reset(seed=1)
    env.np_random.random(10)
    assert np.array_equal(env.reset()[0], twin.reset()[0])


@pytest.mark.parametrize("opponents", ["random", "heuristic"])
@pytest.mark.parametrize("kind", [list, tuple, np.array])
def test_each_seed_of_a_list_decides_its_own_games(opponents, kind):
    seeds = [7, 8, 7]
    together = observed(ludopy.VectorEnv(3, opponents), kind(seeds))
    for seed, games in zip(seeds, together):
        assert np.array_equal(games, observed(ludopy.VectorEnv(1, opponents), seed)[0])
    assert not np.array_equal(together[0], together[1])


def test_none_in_a_list_goes_on_from_that_games_last_seed():
    env, alone = ludopy.VectorEnv(2), ludopy.VectorEnv(1)
    env.reset(seed=[1, 2]), alone.reset(seed=2)
    assert np.array_equal(observed(env, [9, None])[1], observed(alone, None)[0])


@pytest.mark.parametrize("seed, error, words", [
    ([1, 2, 3], ValueError, "2 games, but 3 seeds"),
    ([1, -1], ValueError, "from 0 to"),
    ([1, 2.5], TypeError, "must be an integer"),
    ("12", TypeError, "must be an integer"),
])
def test_a_faulty_seed_is_named_and_changes_nothing(seed, error, words):
    env, twin = ludopy.VectorEnv(2), ludopy.VectorEnv(2)
    env.reset(seed=1), twin.reset(seed=1)
    with pytest.raises(error, match=words):
        env.reset(seed=seed)
    assert env.np_random_seed == 1
    assert np.array_equal(observed(env, None), observed(twin, None))
