from collections import Counter

from mapkit.play.chance import Bag, Chance


def test_a_seed_gives_the_same_numbers_everywhere():
    chance = Chance(2026)
    assert [chance.below(1000) for _ in range(5)] == [359, 430, 176, 338, 541]


def test_neighbouring_seeds_draw_evenly():
    firsts = Counter(Chance(seed).below(6) for seed in range(6000))
    assert all(900 < firsts[face] < 1100 for face in range(6))


def test_a_copy_goes_on_alone():
    chance = Chance(-(10**30))
    twin = chance.copy()
    assert [twin.below(10**9) for _ in range(3)] == [chance.below(10**9) for _ in range(3)]


def test_a_bag_gives_each_item_once():
    bag, chance = Bag("abcde", 5), Chance(1)
    for item in range(5):
        bag.add(item)
    assert sorted(bag.draw(chance) for _ in range(5)) == [0, 1, 2, 3, 4]
