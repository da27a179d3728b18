"""What happened in a game is never refused, and what is left unsaid is never guessed wrong."""

from contextlib import suppress
from itertools import cycle, islice

import pytest

from mapkit.documents import shipped
from mapkit.documents.errors import InvalidFile
from tests.games.routes.position.support import play_and_write_down, totals_of
from tests.games.routes.support import draft
from tests.maps.validation.support import read

GOTLAND = read(shipped.examples()["gotland"])
COMPANIES = ["reading", "jersey-central", "buffalo-rochester-pittsburgh"]
EDITIONS = {
    "nederland": {"counters": {"coins": {"start": 9}}},
    "pennsylvania": {},
    "germany": {},
    "legendary-asia": {},
    "italy": {},
    "japan": {"counters": {"bullet-trains": {"stock": 5}}},
    "amsterdam": {"counters": {"goods": {"stock": 4}}},
}


def gotland_under(edition):
    routes = [
        {key: route[key] for key in ("from", "to", "length")}
        | {"id": str(n), "tags": ["bullet", "carts"] * (n % 3 == 0), "amount": n % 3}
        | {"offers": list(islice(cycle(COMPANIES), n, n + n % 4)) * (edition == "pennsylvania")}
        for n, route in enumerate(GOTLAND["routes"])
    ]
    cities = {
        city["name"]: {"region": str(n // 2), "tokens": n % 3 * (edition == "germany")}
        for n, city in enumerate(GOTLAND["cities"])
    }
    rules = {"trains": 20, "players": {"max": 4}} | EDITIONS[edition]
    return draft(routes, GOTLAND["tickets"], edition, rules, cities=cities)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_played_game_scores_the_same_when_it_is_written_down(edition):
    loaded = gotland_under(edition)
    for players in (2, 3, 4):
        state, position = play_and_write_down(loaded, players, seed=players)
        assert totals_of(loaded, position) == state.scores()
        for player in position["players"]:
            del player["counters"]
            with suppress(InvalidFile):
                assert totals_of(loaded, position) == state.scores()
