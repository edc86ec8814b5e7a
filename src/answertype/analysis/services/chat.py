"""A client for the OpenAI-compatible server that the user names, with concurrency, retries and a disk cache."""

import logging
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from importlib.metadata import version
from pathlib import Path
from threading import Event, Lock
from typing import Any, NamedTuple

import httpx2
from huggingface_hub import InferenceClient, constants
from huggingface_hub.errors import HfHubHTTPError, InferenceTimeoutError, OfflineModeIsEnabled
from tqdm import tqdm

from answertype.analysis.services.client import TemporaryError, with_retries
from answertype.errors import InputError, ServiceError, first_line
from answertype.storage.digests import digest
from answertype.storage.files import LONE_SURROGATE, cache_file, read_json, write_json

logger = logging.getLogger(__name__)

TIMEOUT = httpx2.Timeout(120, connect=5)

Request = dict[str, Any]  # The arguments of `InferenceClient.chat_completion`.

_BAD_REQUEST = (400, 413, 422)


class Reply(NamedTuple):
    """A model's text. It is not `finished` if it ran out of tokens, or if the server refused that one request."""

    text: str
    finished: bool


class ChatModel:
    """One model on one server. Each reply is cached as it arrives, so an interrupted run loses nothing."""

    def __init__(self, url: str, model: str, *, key: str | None, concurrency: int) -> None:
        self._url, self._model, self._key, self._concurrency = url, model, key, concurrency
        # Without an `api_key`, the client would send the user's Hugging Face token. It omits a header that is None.
        headers: dict[str, Any] = {
            "authorization": key and f"Bearer {key}",
            "user-agent": f"answertype/{version('answertype')}",
        }
        self._client = InferenceClient(base_url=url, api_key="unused", headers=headers, timeout=TIMEOUT)  # type: ignore[arg-type]
        self._has_replied = self._has_cached_replies = False
        self._stopped, self._server_errors = Event(), 0
        self._turn: AbstractContextManager[object] = nullcontext()

    def complete(self, requests: Sequence[Request]) -> list[Reply]:
        """Return the replies in order. The first request goes alone, so that a wrong setting fails once and fast."""
        paths = list(map(self._cache_path, requests))
        replies = {path: Reply(*read_json(path)) for path in paths if path.exists()}
        waiting = {path: request for path, request in zip(paths, requests, strict=True) if path not in replies}
        self._has_cached_replies = bool(replies)
        if waiting:
            logger.info("Requests to %s: %s to send, %s cached", self._url, f"{len(waiting):,}", f"{len(replies):,}")
            first, *rest = waiting
            with _without_telemetry(), self._workers() as workers:
                replies[first] = self._fetch(first, waiting[first])
                fetched = workers.map(self._fetch, rest, map(waiting.__getitem__, rest))
                progress = tqdm(fetched, total=len(rest), desc="Asking the model", disable=None, delay=1, leave=False)
                replies |= zip(rest, progress, strict=True)
        return [replies[path] for path in paths]

    def _cache_path(self, request: Request) -> Path:
        key = digest(self._url, self._model, request)
        return cache_file("chat", key[:2], f"{key}.json")

    @contextmanager
    def _workers(self) -> Iterator[ThreadPoolExecutor]:
        """After an error or an interrupt, let the requests in progress finish, and start or repeat no other."""
        self._stopped.clear()
        workers = ThreadPoolExecutor(self._concurrency)
        try:
            yield workers
        finally:
            self._stopped.set()
            workers.shutdown(cancel_futures=True)

    def _sleep(self, seconds: float) -> None:
        if self._stopped.wait(seconds):
            raise CancelledError

    def _fetch(self, path: Path, request: Request) -> Reply:
        reply = with_retries(self._url, lambda: self._call(request), self._sleep)
        if reply is None:
            return Reply("", finished=False)
        write_json(path, reply)
        return reply

    def _call(self, request: Request) -> Reply | None:
        # The library's errors hold the request and its headers, so none of them is chained to ours.
        try:
            with self._turn:
                response = self._client.chat_completion(model=self._model, **request)
            choice = response.choices[0]
            text = LONE_SURROGATE.sub("\ufffd", choice.message.content or "")
        except OfflineModeIsEnabled:
            raise InputError(f"HF_HUB_OFFLINE also blocks {self._url}; unset it to use that server") from None
        except HfHubHTTPError as error:
            if failure := self._failure(error.response):
                raise failure from None
            return None
        except (httpx2.HTTPError, httpx2.InvalidURL, InferenceTimeoutError) as error:
            reason = self._quoted(first_line(error))
            if self._has_replied:
                raise TemporaryError(reason) from None
            raise ServiceError(f"{self._url} does not answer ({reason}); is the server running there?") from None
        except (ValueError, TypeError, LookupError, AttributeError):
            if self._has_replied:
                raise TemporaryError("the response is not a chat completion") from None
            raise ServiceError(f"{self._url} did not return a chat completion; check the URL") from None
        if not self._has_replied and response.model and self._model not in str(response.model):
            logger.warning("The server calls its model %s, not %s", self._quoted(str(response.model)), self._model)
        self._has_replied = True
        return Reply(text, finished=choice.finish_reason != "length")

    def _failure(self, response: httpx2.Response) -> Exception | None:
        """Return the error for a status, or None if a working server refuses only this request, as filters do."""
        status = response.status_code
        reason = f"status {status}: {self._quoted(response.text)}".removesuffix(": ")
        self._server_errors += response.is_server_error
        if response.is_server_error and self._server_errors == self._concurrency > 1:
            # A small server, such as llama.cpp with a short context, fails when requests overlap.
            logger.warning("%s keeps failing, so requests are now sent one at a time", self._url)
            self._turn = Lock()
        if status == httpx2.codes.TOO_MANY_REQUESTS or response.is_server_error:
            return TemporaryError(reason, response.headers.get("Retry-After"), busy=not response.is_server_error)
        if status in _BAD_REQUEST and (self._has_replied or self._has_cached_replies):
            logger.warning("%s refused a request (%s)", self._url, reason)
            return None
        suspect = "the API key" if status in (401, 403) else f'the URL, and the model name "{self._model}"'
        return ServiceError(f"{self._url} refused the request ({reason}); check {suspect}")

    def _quoted(self, text: str) -> str:
        """Shorten the server's words to one printable line, without the key."""
        text = " ".join((text.replace(self._key, "...") if self._key else text).split())
        return "".join(filter(str.isprintable, text[:200]))


@contextmanager
def _without_telemetry() -> Iterator[None]:
    """Stop the client from calling the Hub, which it does to compose a User-Agent header that we replace."""
    before, constants.HF_HUB_DISABLE_TELEMETRY = constants.HF_HUB_DISABLE_TELEMETRY, True
    try:
        yield
    finally:
        constants.HF_HUB_DISABLE_TELEMETRY = before
