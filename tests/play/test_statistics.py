import random

import pytest

from mapkit.play.statistics import grouped_rate, mean, mean_of, rate


def test_a_rate_has_wilsons_interval():
    assert rate(81, 263).bounds() == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_a_thing_never_seen_may_still_happen():
    assert rate(0, 20).bounds() == pytest.approx((0, 0.1611), abs=1e-4)


def test_no_trials_say_nothing():
    nothing = rate(0, 0)
    assert (str(nothing), nothing.interval()) == ("–", "")
    assert not nothing.above(0) and not nothing.below(1)


def test_a_handful_of_trials_is_never_sure():
    assert not rate(10, 10).above(0.2)
    assert not mean(50, 500, 5).above(0)


def test_looking_at_more_things_takes_stronger_evidence():
    assert rate(550, 1000).above(0.5, looked_at=1)
    assert not rate(550, 1000).above(0.5, looked_at=100)


def test_a_mean_has_the_standard_error_of_its_sample():
    estimate = mean_of({2: 1, 4: 3, 5: 2, 7: 1, 9: 1})
    assert estimate.value == 5
    assert estimate.error == pytest.approx((32 / 7 / 8) ** 0.5)


@pytest.mark.parametrize("hits, shown", [(0, "0%"), (2, "0.2%"), (412, "41%"), (998, "99.8%")])
def test_seldom_is_not_rounded_to_never(hits, shown):
    assert str(rate(hits, 1000)) == shown


def test_trials_that_go_the_same_way_still_get_a_95_percent_interval():
    dice, covered = random.Random(1), 0
    for _ in range(400):
        games = []
        for _ in range(100):
            trials, chance = dice.randint(4, 12), dice.choice((0.45, 0.95))
            games.append((sum(dice.random() < chance for _ in range(trials)), trials))
        hits, trials = map(sum, zip(*games, strict=True))
        products = [sum(game[a] * game[b] for game in games) for a, b in ((0, 0), (0, 1), (1, 1))]
        low, high = grouped_rate(hits, trials, tuple(products)).bounds()
        covered += low <= 0.7 <= high
    assert 0.92 <= covered / 400 <= 0.98
