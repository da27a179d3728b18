"""The studio's addresses: the page, its static files, and the calls that it makes."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pydantic import validate_call
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route

from mapkit.documents.errors import MapkitError
from mapkit.paper.fonts import load_fonts
from mapkit.studio.calls import Calls
from mapkit.studio.error_messages import explained
from mapkit.studio.session import Session
from mapkit.tasks.web_game.page_data import MEDIA_TYPES, POLICY, page_files

_STATIC = Path(__file__).with_name("static")
# The report brings its own styles and fonts, and has no need of scripts or of our origin.
_REPORT_POLICY = (
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
)


def application(session: Session, token: str) -> Starlette:
    calls = Calls(session)
    assets = {
        file.relative_to(_STATIC).as_posix(): file
        for file in _STATIC.rglob("*")
        if file.suffix in MEDIA_TYPES and file.suffix != ".html"
    }

    def page(request: Request) -> Response:
        html = (_STATIC / "index.html").read_text(encoding="utf-8")
        return HTMLResponse(html.replace("/TOKEN/", f"/{token}/"))

    def static(request: Request) -> Response:
        file = assets.get(request.path_params["name"])
        if file is None:
            return _json({"error": "there is no such file"}, 404)
        return Response(file.read_bytes(), media_type=MEDIA_TYPES[file.suffix])

    def play_page(request: Request) -> Response:
        name = request.path_params["name"] or "index.html"
        if (content := page_files("studio").get(name)) is None:
            return _json({"error": "there is no such file"}, 404)
        headers = {"Content-Security-Policy": f"{POLICY}; frame-ancestors 'self'"}
        return Response(content, headers=headers, media_type=MEDIA_TYPES[Path(name).suffix])

    def font(request: Request) -> Response:
        fonts = load_fonts()
        face = fonts.bold if request.path_params["face"] == "bold" else fonts.regular
        return Response(face.data, media_type="font/ttf")

    def background(request: Request) -> Response:
        picture = session.parsed().background()
        headers = {"Cache-Control": "private, max-age=86400"}
        return Response(picture.data, media_type=picture.media_type, headers=headers)

    def job_file(request: Request) -> Response:
        name, content = session.jobs.file(request.path_params["job"])
        if request.path_params["use"] == "report" and name.endswith(".html"):
            return HTMLResponse(content, headers={"Content-Security-Policy": _REPORT_POLICY})
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(content, media_type="application/octet-stream", headers=headers)

    routes = [
        Route("/static/{name:path}", static),
        Route("/play/{name:path}", play_page),
        Route("/font/{face}", font),
        Route("/background", _explaining(background)),
        Route("/{use}/{job:int}", _explaining(job_file)),
        *(
            Route(f"/api/{name}", _explaining(_endpoint(getattr(calls, name))), methods=["POST"])
            for name in vars(Calls)
            if not name.startswith("_")
        ),
    ]
    return Starlette(routes=[Route("/", page), Mount(f"/{token}", routes=routes)])


def _endpoint(call: Callable[..., Any]) -> Callable[[Request], Response]:
    """The request's JSON object gives the arguments, which are checked against their types."""
    checked = validate_call(call)

    def endpoint(request: Request) -> Response:
        try:
            arguments = json.loads(request.state.body or b"{}")
        except (ValueError, RecursionError):
            arguments = None
        if not isinstance(arguments, dict):
            raise MapkitError("the request is not a JSON object")
        return _json(checked(**arguments))

    return endpoint


def _explaining(endpoint: Callable[[Request], Response]) -> Callable[[Request], Response]:
    def answer(request: Request) -> Response:
        try:
            return endpoint(request)
        except Exception as error:
            status, message = explained(error)
            return _json({"error": message}, status)

    return answer


def _json(data: Any, status: int = 200) -> Response:
    # In ASCII, since a faulty map may hold a character that UTF-8 cannot.
    return Response(json.dumps(data), status, media_type="application/json")
