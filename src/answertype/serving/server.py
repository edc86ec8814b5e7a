"""Running the service."""

import asyncio
import gc
import logging
import socket

import uvicorn
from fastapi import FastAPI

from answertype.errors import InputError
from answertype.serving.timeouts import TimeoutProtocol

logger = logging.getLogger(__name__)


def listen(host: str, port: int) -> socket.socket:
    """Bind the port before the model loads, so that one in use is reported at once."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"cannot listen on {host}, port {port} ({error.strerror}); see --host and --port") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def configure(app: FastAPI) -> uvicorn.Config:
    return uvicorn.Config(app, http=TimeoutProtocol, lifespan="off", log_level="warning", access_log=False)


def serve(app: FastAPI, listener: socket.socket) -> None:
    host, port, *_ = listener.getsockname()
    logger.info("Serving on http://%s:%s", f"[{host}]" if ":" in host else host, port)
    logging.getLogger("uvicorn.error").addFilter(_is_not_cancellation)
    gc.freeze()  # Scanning the loaded libraries again and again would take a quarter of the event loop's time.
    uvicorn.Server(configure(app)).run([listener])


def _is_not_cancellation(record: logging.LogRecord) -> bool:
    """A second Ctrl-C cancels the requests that are left, and each would print a traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))
