"""A small map, and a running studio to call."""

import threading
from base64 import b64encode
from io import BytesIO
from urllib.parse import urlsplit

import httpx
from PIL import Image

from mapkit.studio.server import Server
from mapkit.studio.session import Session

# Typed with a designer's own habits, which a save must keep.
MAP = """{
    "name": "Five Towns",
    "x-owner":   {"club": "Tuesdays", "id": 12345678901234567890},
    "notes": "Keep me.",
    "ruleset": "europe",
    "rules": {"players": {"max": 3}, "trains": 8, "tickets": {"setup": {"deal": {"regular": 2}}}},
    "print": {"coast": false, "theme": "low-ink"},
    "cities": [
        { "name": "Ash",   "x": 250.50, "y": 200, "x-size": 3 },
        { "name": "Birch", "x": 350,    "y": 200 },
        { "name": "Cedar", "x": 450,    "y": 200 },
        { "name": "Dale",  "x": 400,    "y": 287 },
        { "name": "Elm",   "x": 300,    "y": 287 }
    ],
    "routes": [
        { "from": "Ash",   "to": "Birch", "length": 3, "color": "red" },
        { "from": "Birch", "to": "Cedar", "length": 3, "special": "tunnel" },
        { "from": "Cedar", "to": "Dale",  "length": 3, "special": "tunnel" },
        { "from": "Dale",  "to": "Elm",   "length": 3, "special": "tunnel" },
        { "from": "Elm",   "to": "Ash",   "length": 3, "locomotives": 1 },
        { "from": "Birch", "to": "Elm",   "length": 3 },
        { "from": "Birch", "to": "Dale",  "length": 3 }
    ],
    "bonus_lines": [
        { "name": "North Line", "via": ["Ash", "Birch", "Cedar"], "awards": [10] }
    ],
    "tickets": [
        { "from": "Ash",   "to": "Cedar", "points": 6 },
        { "from": "Ash",   "to": "Dale",  "points": 6 },
        { "from": "Elm",   "to": "Cedar", "points": 6 },
        { "from": "Ash",   "to": "Birch", "points": 3 },
        { "from": "Birch", "to": "Dale",  "points": 3 },
        { "from": "Dale",  "to": "Elm",   "points": 3 }
    ]
}
"""
TOWNS = {
    "Ash": (250, 200),
    "Birch": (350, 200),
    "Cedar": (450, 200),
    "Dale": (400, 287),
    "Elm": (300, 287),
}


class Studio:
    def __init__(self, home, drafts, map_name):
        self.server = Server(Session(home, drafts, map_name))
        self.url = self.server.url
        parts = urlsplit(self.url)
        self.origin, self.token = f"http://{parts.netloc}", parts.query.removeprefix("token=")
        self.http = httpx.Client(
            base_url=f"{self.origin}/{self.token}/", trust_env=False, verify=False, timeout=120
        )
        self._thread = threading.Thread(target=self.server.run)
        self._thread.start()

    def stop(self):
        self.http.close()
        self.server.stop()
        self._thread.join()

    def post(self, call, /, **values):
        return self.http.post(f"api/{call}", json=values)

    def call(self, call, /, **values):
        response = self.post(call, **values)
        assert response.status_code == 200, response.text
        return response.json()

    def change(self, call, /, **values):
        return self.call(call, revision=self.call("pulse")["revision"], **values)

    def edit(self, kind, /, **details):
        return self.change("edit", kind=kind, details=details)

    def refusal(self, call, /, **values):
        response = self.post(call, **values)
        assert response.status_code == 400, response.text
        return response.json()["error"]

    def finish(self, call, /, **values):
        """Start a job, and give its last status."""
        job = self.call(call, **values)["job"]
        while True:
            status = self.call("job", job=job)
            if status["result"] or status["failure"]:
                return status | {"job": job}

    def download(self, key):
        status = self.finish("download", key=key)
        assert not status["failure"]
        return self.http.get(f"download/{status['job']}")


def upload(name, content):
    data = content.encode() if isinstance(content, str) else content
    return {"name": name, "content": b64encode(data).decode()}


def picture(color, form="PNG"):
    file = BytesIO()
    Image.new("RGB", (600, 400), color).save(file, form)
    return file.getvalue()


def changed_lines(before, after):
    return [line for line in after.splitlines() if line not in before.splitlines()]


def codes(state, severity="error"):
    return [found["code"] for found in state["findings"] if found["severity"] == severity]
