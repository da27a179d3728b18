"""Lets in only the browser that was given the studio's URL, and only small requests."""

from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HOST = "127.0.0.1"
REQUEST_BYTES = 32 * 2**20

_HEADERS = {
    # The board's fonts and the cards' pictures come as data: URLs.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src 'self' data:; font-src 'self' data:; base-uri 'none'; form-action 'none'; "
        "frame-src 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class _Refusal(Exception):
    def __init__(self, status: int, reason: str) -> None:
        self.response = JSONResponse({"error": reason}, status)


class Guard:
    """The page is at /?token=TOKEN, and all else is under /TOKEN/.

    A cookie would not do: browsers send it to every port, and so to any other local server.
    """

    def __init__(self, app: ASGIApp, token: str, port: int) -> None:
        self.app, self.token = app, token
        # Browsers leave the default port out.
        self.hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        request = Request(scope, receive)
        try:
            self._check_sender(request)
            scope["state"] = {"body": await _body(request)}
        except _Refusal as refusal:
            await refusal.response(scope, receive, send_with_headers)
        except ClientDisconnect:
            return
        else:
            await self.app(scope, receive, send_with_headers)

    def _check_sender(self, request: Request) -> None:
        host = request.headers.get("host")
        if host not in self.hosts:
            raise _Refusal(403, "the studio answers only to its own address")
        if request.headers.get("origin") not in (None, f"http://{host}"):
            raise _Refusal(403, "the studio answers only to its own page")
        first_step = request.scope["path"].removeprefix("/").partition("/")[0]
        given = first_step or request.query_params.get("token", "")
        if not compare_digest(given.encode(errors="replace"), self.token.encode()):
            raise _Refusal(403, "open the whole URL that `mapkit studio` printed when it started")


async def _body(request: Request) -> bytes:
    too_large = _Refusal(413, f"the request is past the limit of {REQUEST_BYTES // 2**20} MB")
    if int(request.headers.get("content-length", 0)) > REQUEST_BYTES:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > REQUEST_BYTES:
            raise too_large
    return bytes(body)
