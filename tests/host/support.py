"""A host on a free port of this machine, in a thread."""

import threading

import httpx

from mapkit.host.live_game import LiveGame
from mapkit.host.server import Server
from mapkit.maps.load import load_map
from tests.tasks.web_game.support import ANN, BO, BOT, written


class Host:
    def __init__(self, folder, data=None, seed=3):
        self.file = folder / "game.json"
        loaded = load_map(str(written(folder, data)))
        self._run(LiveGame.begin(loaded, [ANN, BOT, BO], seed, self.file))
        self.links = self.server.links()
        self.origin = f"http://127.0.0.1:{self.server.game.port}"
        self.http = httpx.Client(trust_env=False, verify=False, timeout=60)

    def _run(self, game):
        self.server = Server(game)
        self._thread = threading.Thread(target=self.server.run)
        self._thread.start()

    def stop(self):
        self.server.stop()
        self._thread.join()

    def close(self):
        self.http.close()
        self.stop()

    def start_again(self):
        """With nothing but what is on disk."""
        self._run(LiveGame.resume(self.file))

    def post(self, seat, call, /, **values):
        return self.http.post(f"{self.links[seat]}api/{call}", json=values)

    def view(self, seat):
        return self.post(seat, "game").json()

    def first_move(self, seat):
        view = self.view(seat)
        return {"moment": view["moment"], "action": view["own"]["actions"][0]["action"]}
