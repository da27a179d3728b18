"""The number of trains that a draft is given."""

import pytest

from mapkit.games.routes.design.train_count import fitted_to_trains
from tests.games.routes.support import draft


@pytest.mark.parametrize(("stay_open", "trains"), [(False, 6), (True, 11)])
def test_both_tracks_of_a_bonus_line_count_where_they_stay_open(stay_open, trains):
    loaded = draft(
        ["A B 6", "B C 6", "C D 6"] * 2,
        rules={"doubles": {"open_on_bonus_lines": stay_open}},
        bonus_lines=[{"name": "Line", "via": ["A", "B", "C"], "awards": [5]}],
    )
    assert fitted_to_trains(loaded).data["rules"]["by_players"]["2"] == {"trains": trains}
