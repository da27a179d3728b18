from mapkit.play.analysis import capped


def test_findings_that_reach_their_cap_still_come_worst_first():
    weights = [capped(weight, 0.45) for weight in (0, 0.3, 0.449, 0.45, 0.96, 1.12, 8)]
    assert weights == sorted(set(weights))
    assert weights[:2] == [0, 0.3]
    assert weights[-1] < 0.45
