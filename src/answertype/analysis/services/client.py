"""An HTTP client for public JSON APIs, with rate limits, retries and a disk cache."""

import logging
import os
import time
from collections.abc import Callable, Mapping
from importlib.metadata import version
from typing import Any, TypeVar
from urllib.parse import quote_plus

import httpx2

from answertype.analysis.services.rate_limits import D4SCIENCE, WIKIMEDIA, DryRun, wait_for_turn
from answertype.errors import InputError, ServiceError
from answertype.storage.digests import digest
from answertype.storage.files import cache_file, read_json, write_json
from answertype.storage.http_headers import operator_contact, retry_after_seconds

logger = logging.getLogger(__name__)

URLS = {
    "TagMe": "https://tagme.d4science.org/tagme/tag",
    "WAT": "https://wat.d4science.org/wat/tag/tag",
    "Wikidata": "https://www.wikidata.org/w/api.php",
    "Wikipedia": "https://en.wikipedia.org/w/api.php",
}
TOKEN_VARIABLE = "GCUBE_TOKEN"
ATTEMPTS = 5  # For an outage. A service that says it is busy is tried until LONGEST_WAIT has passed.
FIRST_PAUSE = 1.0
LONGEST_PAUSE = 60
LONGEST_WAIT = 30 * 60

_PROVIDERS = {"TagMe": D4SCIENCE, "WAT": D4SCIENCE, "Wikidata": WIKIMEDIA, "Wikipedia": WIKIMEDIA}
_BUSY_CODES = ("maxlag", "ratelimited", "cirrussearch-too-busy-error")

_Result = TypeVar("_Result")


class TemporaryError(Exception):
    """A failure that is worth another attempt."""

    def __init__(self, reason: str, retry_after: str | None = None, *, busy: bool = False) -> None:
        super().__init__(reason)
        self.seconds, self.busy = retry_after_seconds(retry_after), busy


def with_retries(service: str, call: Callable[[], _Result], sleep: Callable[[float], object]) -> _Result:
    """Repeat a call while it raises `TemporaryError`, with exponential backoff."""
    deadline, failures, backoff = time.monotonic() + LONGEST_WAIT, 0, FIRST_PAUSE
    while True:
        try:
            return call()
        except TemporaryError as error:
            failures += not error.busy
            pause, backoff = max(error.seconds, backoff), min(2 * backoff, LONGEST_PAUSE)
            if failures == ATTEMPTS or time.monotonic() + pause > deadline:
                raise ServiceError(f"{service} is not available ({error}); run the command again to resume") from None
            logger.warning("%s: %s; trying again in %.0f s", service, error, pause)
        sleep(pause)


class Service:
    """One external API. Only successful responses are cached, so an interrupted run resumes where it stopped."""

    def __init__(self, name: str, dry_run: DryRun | None = None) -> None:
        self.name = name
        self._provider, self._dry_run = _PROVIDERS[name], dry_run
        self._url = os.environ.get(f"ANSWERTYPE_{name.upper()}_URL", URLS[name])
        self._secret = {"gcube-token": _token(name)} if self._provider == D4SCIENCE else {}
        contact = operator_contact() if self._provider == WIKIMEDIA else ""
        agent = f"answertype/{version('answertype')} ({contact or 'entity linking for question answering research'})"
        self._client = httpx2.Client(headers={"User-Agent": agent}, timeout=30)

    def get(self, parameters: Mapping[str, Any], *, expect: str, finds_entities: bool = False) -> Any:
        """Return the field `expect` of the response. A response without it is an error, never an empty result.

        In a dry run, a call that is not cached is recorded and returns an empty result.
        """
        key = digest(self._url, parameters)
        path = cache_file("services", key[:2], f"{key}.json")
        if path.exists():
            return read_json(path)
        if self._dry_run:
            self._dry_run.calls[self._provider].add(key)
            if finds_entities:
                self._dry_run.finding_entities.add(key)
            return {}
        answer = with_retries(self.name, lambda: self._call(parameters), time.sleep)
        if expect not in answer:
            reason = self._redacted(str(answer.get("error", "")))[:200]
            raise ServiceError(f'{self.name} answered without "{expect}" {reason}'.strip())
        write_json(path, answer[expect])
        return answer[expect]

    def _call(self, parameters: Mapping[str, Any]) -> dict[str, Any]:
        wait_for_turn(self._provider)
        # The client logs each URL, and the token is part of it.
        logging.getLogger("httpx2").addFilter(self._is_safe_to_log)
        try:
            response = self._client.get(self._url, params={**parameters, **self._secret})
        except httpx2.HTTPError as error:
            raise TemporaryError(type(error).__name__) from None
        finally:
            logging.getLogger("httpx2").removeFilter(self._is_safe_to_log)
        status, retry_after = response.status_code, response.headers.get("Retry-After")
        if status == httpx2.codes.TOO_MANY_REQUESTS or response.is_server_error:
            raise TemporaryError(f"status {status}", retry_after, busy=not response.is_server_error)
        if not response.is_success:
            hint = f"; check {TOKEN_VARIABLE}" if self._secret and status in (401, 403) else ""
            raise ServiceError(f"{self.name} refused the request with status {status}{hint}")
        try:
            answer = dict(response.json())
        except (ValueError, TypeError):
            raise TemporaryError("the response is not a JSON object") from None
        if isinstance(answer.get("error"), dict) and answer["error"].get("code") in _BUSY_CODES:
            raise TemporaryError(answer["error"]["code"], retry_after, busy=True)
        return answer

    def _is_safe_to_log(self, record: logging.LogRecord) -> bool:
        return not self._secret

    def _redacted(self, text: str) -> str:
        for secret in self._secret.values():
            text = text.replace(secret, "...").replace(quote_plus(secret), "...")
        return text


def _token(service: str) -> str:
    if not (token := os.environ.get(TOKEN_VARIABLE, "").strip()):
        raise InputError(f"{service} needs a D4Science token in {TOKEN_VARIABLE}; --linker wikidata needs none")
    return token
