"""Disconnecting stalled clients. Uvicorn itself times out only a connection that is idle between two requests."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

STALL_SECONDS = 5
MIN_BYTES_PER_SECOND = 1000
_TICK_SECONDS = 1


class TimeoutProtocol(HttpToolsProtocol):
    """Allows a client `STALL_SECONDS` to send its request or read its response. Each byte transferred adds time."""

    _seconds_left: float = STALL_SECONDS
    _received = 0
    _unsent = 0
    _stopping = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._timer = self.loop.call_later(_TICK_SECONDS, self._tick)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes | memoryview) -> None:
        self._received += len(data)
        super().data_received(data)

    def on_message_begin(self) -> None:
        self._seconds_left = STALL_SECONDS
        super().on_message_begin()

    def on_response_complete(self) -> None:
        self._seconds_left = STALL_SECONDS
        super().on_response_complete()

    def shutdown(self) -> None:
        """Stop adding time, so that a slow client cannot delay the exit either."""
        self._stopping = True
        super().shutdown()

    def _tick(self) -> None:
        unsent = self.transport.get_write_buffer_size()
        moved = 0 if self._stopping else self._received + max(0, self._unsent - unsent)
        self._received, self._unsent = 0, unsent
        if unsent or not self._is_answering():
            self._seconds_left = min(STALL_SECONDS, self._seconds_left + moved / MIN_BYTES_PER_SECOND) - _TICK_SECONDS
        if self._seconds_left < 0:
            self.transport.abort()
        else:
            self._timer = self.loop.call_later(_TICK_SECONDS, self._tick)

    def _is_answering(self) -> bool:
        """Return whether a whole request has arrived and awaits its response."""
        return bool(self.pipeline or (self.cycle and not self.cycle.more_body and not self.cycle.response_complete))
