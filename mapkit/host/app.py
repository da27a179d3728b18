"""The hosted game's addresses. All are under /KEY/, where the key is one seat's secret.

They are all relative, so a proxy may put any name and any path before them.
"""

import asyncio
import gzip
import json
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Annotated, Any

from pydantic import BaseModel, Field, StrictInt, ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import Receive, Scope, Send

from mapkit.documents import limits
from mapkit.documents.errors import Conflict, MapkitError
from mapkit.host.live_game import LiveGame
from mapkit.tasks.web_game.page_data import MEDIA_TYPES, POLICY, art_of, page_files, rules_of

# The longest comment fits, even with every letter escaped.
REQUEST_BYTES = 64 * 2**10
# For each link. Loading the page takes some thirty requests.
REQUESTS_AT_ONCE = 40
REQUESTS_A_SECOND, REQUESTS_IN_A_BURST = 20, 200
# Proxies give up on an answer after a minute or so.
SECONDS_TO_WAIT = 20

_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cache-Control": "no-store",
}
_NO_SEAT = "This is not a link to a game here. Ask the host for yours, and open the whole of it."


class _Watch(BaseModel):
    # With a moment, the answer waits until the game has moved on from it.
    after: str | None = None


class _Move(BaseModel):
    moment: str
    action: StrictInt


class _Opinion(BaseModel):
    rating: StrictInt | None = None
    comment: Annotated[str, Field(max_length=limits.COMMENT_LETTERS)] = ""


class _Allowance:
    """A bucket of requests, which fills at a steady rate."""

    def __init__(self) -> None:
        self._left, self._counted = float(REQUESTS_IN_A_BURST), time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        left = min(self._left + (now - self._counted) * REQUESTS_A_SECOND, REQUESTS_IN_A_BURST)
        self._left, self._counted = left - (left >= 1), now
        return left >= 1


class HostApp:
    def __init__(self, game: LiveGame) -> None:
        self._game, loaded = game, game.session.match.loaded
        self._files = {
            name: (MEDIA_TYPES[PurePosixPath(name).suffix], content)
            for name, content in page_files("host").items()
        }
        for name, data in (("art.json", art_of(loaded)), ("rules.json", rules_of(loaded))):
            self._files[name] = ("application/json", json.dumps(data).encode())
        self._zipped = {name: gzip.compress(file[1], 6) for name, file in self._files.items()}
        self._lock, self._moved, self._is_closing = asyncio.Lock(), asyncio.Event(), False
        # Strangers share the allowance of None, so they cannot use up a player's.
        self._allowances: defaultdict[int | None, _Allowance] = defaultdict(_Allowance)
        self._open: Counter[int | None] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        key, slash, name = scope["path"].removeprefix("/").partition("/")
        seat = self._game.seat_of(key)
        self._open[seat] += 1
        try:
            if self._open[seat] > REQUESTS_AT_ONCE or not self._allowances[seat].take():
                response = _json({"error": "too many requests; wait a moment"}, 429)
                response.headers["Retry-After"] = "1"
            elif seat is None:
                response = PlainTextResponse(_NO_SEAT, 404)
            elif not slash:
                response = RedirectResponse(f"./{key}/")
            else:
                response = await self._answer(Request(scope, receive), seat, name or "index.html")
            response.headers.update(_HEADERS)
            await response(scope, receive, send)
        except ClientDisconnect:
            return
        finally:
            self._open[seat] -= 1

    def close(self) -> None:
        """Answer all who wait, so that the server can stop."""
        self._is_closing = True
        self._moved.set()

    async def _answer(self, request: Request, seat: int, name: str) -> Response:
        if request.method in ("GET", "HEAD") and name in self._files:
            media_type, content = self._files[name]
            if "gzip" not in request.headers.get("accept-encoding", ""):
                return Response(content, media_type=media_type)
            return Response(self._zipped[name], 200, {"Content-Encoding": "gzip"}, media_type)
        if request.method != "POST" or name not in ("api/game", "api/move", "api/record"):
            return _json({"error": "there is no such address"}, 404)
        if (body := await _body(request)) is None:
            message = f"the request is past the limit of {REQUEST_BYTES // 2**10} kB"
            return _json({"error": message}, 413, {"Connection": "close"})
        try:
            return _json(await self._call(request, seat, name, body))
        except ValidationError as error:
            fault = error.errors()[0]
            place = "/".join(map(str, fault["loc"])) or "the request"
            return _json({"error": f"{place}: {fault['msg'].lower()}"}, 400)
        except MapkitError as error:
            return _json({"error": str(error)}, 409 if isinstance(error, Conflict) else 400)

    async def _call(self, request: Request, seat: int, name: str, body: bytes) -> Any:
        game = self._game
        if name == "api/record":
            opinion = _Opinion.model_validate_json(body)
            return await self._alone(game.record, seat, opinion.rating, opinion.comment)
        if name == "api/move":
            move = _Move.model_validate_json(body)
            return await self._alone(game.move, seat, move.moment, move.action)
        after, moved = _Watch.model_validate_json(body).after, self._moved
        if after == game.session.moment and not self._is_closing:
            # All that is left to receive is the news that the browser has gone.
            ends = [asyncio.ensure_future(moved.wait()), asyncio.ensure_future(request.receive())]
            await asyncio.wait(ends, timeout=SECONDS_TO_WAIT, return_when=asyncio.FIRST_COMPLETED)
            for end in ends:
                end.cancel()
            if await request.is_disconnected():
                raise ClientDisconnect
        return await self._alone(game.seen_by, seat)

    async def _alone(self, work: Callable[..., Any], *arguments: Any) -> Any:
        """In a thread, since a bot may think for a while."""
        async with self._lock:
            before = self._game.session.moment
            answer = await asyncio.to_thread(work, *arguments)
            if self._game.session.moment != before:
                self._moved.set()
                self._moved = asyncio.Event()
            return answer


async def _body(request: Request) -> bytes | None:
    """None if it is too large."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > REQUEST_BYTES:
            return None
    return bytes(body) or b"{}"


def _json(data: Any, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(json.dumps(data), status, headers, "application/json")
