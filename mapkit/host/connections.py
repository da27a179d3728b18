"""Caps the connections to a hosted game, and how long one may stay open for nothing."""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol

CONNECTIONS = 400
# From a connection's start, or its last answer, to the end of the next answer.
SECONDS_FOR_AN_ANSWER = 60


class CappedConnection(H11Protocol):
    """When there are too many, the one that has been idle longest makes room.

    To refuse the newest instead would let idle strangers lock the players out.
    """

    _cut_off: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait_anew()
        others = (each for each in self.connections if isinstance(each, CappedConnection))
        still_open = [each for each in others if not each.transport.is_closing()]
        if len(still_open) > CONNECTIONS:
            idle = (e for e in still_open if e.cycle is None or e.cycle.response_complete)
            min(idle, key=lambda each: each._cut_off.when()).transport.abort()

    def on_response_complete(self) -> None:
        self._cut_off.cancel()
        self._wait_anew()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._cut_off.cancel()
        super().connection_lost(exc)

    def _wait_anew(self) -> None:
        self._cut_off = self.loop.call_later(SECONDS_FOR_AN_ANSWER, self.transport.abort)
