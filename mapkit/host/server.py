"""Serves one live game, on this machine alone unless it is told otherwise."""

import ipaddress
import socket

import ifaddr
import uvicorn

from mapkit.documents.errors import MapkitError
from mapkit.host.app import HostApp
from mapkit.host.connections import CappedConnection
from mapkit.host.live_game import LiveGame

THIS_MACHINE = "127.0.0.1"
_SECONDS_TO_STOP = 2
_HEADER_BYTES = 16 * 2**10


class _Uvicorn(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        assert isinstance(self.config.app, HostApp)
        self.config.app.close()
        await super().shutdown(sockets)


class Server:
    """Listens from the moment that it is made. With no port, a resumed game gets its old one."""

    def __init__(self, game: LiveGame, listen: str = THIS_MACHINE, port: int = 0) -> None:
        self.game, self._listen = game, listen
        self._socket = _listening(listen, port or game.port)
        try:
            config = uvicorn.Config(
                HostApp(game),
                http=CappedConnection,
                h11_max_incomplete_event_size=_HEADER_BYTES,
                interface="asgi3",
                lifespan="off",
                ws="none",
                proxy_headers=False,
                server_header=False,
                log_config=None,
                log_level="critical",
                timeout_graceful_shutdown=_SECONDS_TO_STOP,
            )
            game.port = self._socket.getsockname()[1]
            game.save()
        except BaseException:
            self._socket.close()
            raise
        self._server = _Uvicorn(config)

    @property
    def is_private(self) -> bool:
        return ipaddress.ip_address(self._socket.getsockname()[0]).is_loopback

    def links(self, url: str | None = None) -> dict[int, str]:
        """Each person's link, by seat. `url` is where a tunnel or a proxy offers the game."""
        start = url.rstrip("/") if url else f"http://{self._own_address()}:{self.game.port}"
        return {seat: f"{start}/{key}/" for seat, key in enumerate(self.game.keys) if key}

    def run(self) -> None:
        with self._socket:
            self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True

    def _own_address(self) -> str:
        if ipaddress.ip_address(self._socket.getsockname()[0]).is_unspecified:
            return _address_on_the_network()
        return f"[{self._listen}]" if ":" in self._listen else self._listen


def _listening(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    both = address == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server((address, port), family=family, dualstack_ipv6=both)
    except (OSError, TypeError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0].lower()
        where = f"port {port} of {address}" if port else address
        raise MapkitError(f"cannot listen on {where}: {cause}") from error
    # Otherwise an answer's body waits some 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address_on_the_network() -> str:
    """This machine's own IPv4 address, as its neighbours know it, or else its name."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    addresses = [ipaddress.ip_address(ip) for ip in found if isinstance(ip, str)]
    usable = [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]
    # Home networks mostly use 192.168, and containers and VPNs the other private ranges.
    return min(usable, key=lambda ip: not ip.startswith("192.168."), default=socket.gethostname())
