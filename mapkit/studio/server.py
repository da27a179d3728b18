"""Serves the studio on this machine alone."""

import secrets
import socket

import uvicorn

from mapkit.documents.errors import MapkitError
from mapkit.studio.app import application
from mapkit.studio.request_guard import HOST, Guard
from mapkit.studio.session import Session

_SECONDS_TO_STOP = 2


class Server:
    """Listens from the moment that it is made, so its URL can be opened before `run`."""

    def __init__(self, session: Session, port: int = 0) -> None:
        try:
            self._socket = socket.create_server((HOST, port))
        except OSError as error:
            raise MapkitError(
                f"port {port} is in use or not allowed; leave --port out to get a free one"
            ) from error
        # Otherwise an answer's body waits some 40 ms for its headers to be acknowledged.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port, token = self._socket.getsockname()[1], secrets.token_urlsafe(24)
        self.session = session
        self.url = f"http://{HOST}:{port}/?token={token}"
        config = uvicorn.Config(
            Guard(application(session, token), token, port),
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            log_config=None,
            log_level="critical",
            timeout_graceful_shutdown=_SECONDS_TO_STOP,
        )
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        try:
            self._server.run([self._socket])
        finally:
            self.session.stop()
            self._socket.close()

    def stop(self) -> None:
        self._server.should_exit = True
