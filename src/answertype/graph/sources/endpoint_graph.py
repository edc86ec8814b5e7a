"""A SPARQL endpoint as a graph: calls with a time limit, retries, and detection of cut-off results."""

import json
import logging
import re
import time
from collections.abc import Mapping
from functools import lru_cache
from importlib.metadata import version
from itertools import count
from typing import Any

import httpx2

from answertype.errors import ServiceError
from answertype.graph.sources.endpoint_address import TOKEN_VARIABLE, read_address
from answertype.graph.sources.query_guard import final_limit, prepare_query
from answertype.graph.terms import QueryError, Result, Term, literal_term
from answertype.storage.http_headers import retry_after_seconds

logger = logging.getLogger(__name__)

ATTEMPTS = 3  # For an outage. An endpoint that says it is busy is tried until LONGEST_WAIT has passed.
FIRST_PAUSE = 1.0
LONGEST_WAIT = 600
CONNECT_SECONDS = 10
MAX_REDIRECTS = 5
MAX_ANSWER_BYTES = 250_000_000
CACHED_RESULTS = 1024

_PROBE = "ASK { FILTER (1 = 1) }"
_HTTP_LOGGERS = [logging.getLogger(name) for name in ("httpx2", "httpcore2.http11")]
_QUERY_FAULTS = (400, 413, 414, 422)
_SERVER_TIMEOUT = re.compile(r"TimeoutException|timed out|estimated execution time")


class _TemporaryError(Exception):
    """A failed call that may succeed later. `by_query` means that the query itself may be the cause."""

    def __init__(self, reason: str, *, by_query: bool = False, busy: bool = False, wait: float = 0) -> None:
        super().__init__(reason)
        self.by_query, self.busy, self.wait = by_query, busy, wait


class EndpointGraph:
    """The default graph of an endpoint. Its answers are cached in memory, and only until it is closed."""

    def __init__(self, url: str, timeout: float) -> None:
        self._address, self._timeout = read_address(url), timeout
        self.name = self._address.name
        self.prefixes: Mapping[str, str] = {}
        self.fingerprint: str | None = None
        self._client = httpx2.Client(
            headers=self._address.headers(f"answertype/{version('answertype')}")
            | {"Accept": "application/sparql-results+json"},
            timeout=httpx2.Timeout(timeout, connect=min(timeout, CONNECT_SECONDS)),
        )
        self._cached_call = lru_cache(CACHED_RESULTS)(self._call_with_retries)
        for each in _HTTP_LOGGERS:  # They log URLs and redirects.
            each.addFilter(self._holds_no_secret)
        try:
            self._check_available()
        except BaseException:
            self.close()
            raise

    def query(self, sparql: str, *, partial: bool = False) -> Result:
        address = self._address
        query = prepare_query(sparql, {}, allows_dataset=address.allows_dataset, has_label_service=address.is_wikimedia)
        result = self._cached_call(query)
        if not (result.complete or partial):
            raise QueryError(
                f"{self.name} cut the result off at its row or time limit, after {len(result.rows):,} rows"
            )
        return Result(list(result.variables), [dict(row) for row in result.rows], result.boolean, result.complete)

    def close(self) -> None:
        self._client.close()
        self._cached_call.cache_clear()
        for each in _HTTP_LOGGERS:
            each.removeFilter(self._holds_no_secret)

    def _holds_no_secret(self, record: logging.LogRecord) -> bool:
        return self._address.redacted(message := record.getMessage()) == message

    def _check_available(self) -> None:
        try:
            self._call_with_retries(_PROBE)
        except QueryError as error:
            raise ServiceError(f"{self.name} does not answer as a SPARQL endpoint ({error}); check the URL") from None

    def _call_with_retries(self, query: str) -> Result:
        deadline, failures = time.monotonic() + LONGEST_WAIT, 0
        for attempt in count():
            try:
                return self._call(query)
            except _TemporaryError as error:
                failure = error
            failures += not failure.busy
            pause = max(failure.wait, FIRST_PAUSE * 2**attempt)
            if failures == ATTEMPTS or time.monotonic() + pause > deadline:
                break
            logger.log(
                logging.INFO if failure.busy else logging.DEBUG, "%s: %s; waiting %.0f s", self.name, failure, pause
            )
            time.sleep(pause)
        if not failure.by_query:
            raise ServiceError(f"{self.name} is not available ({failure}); check the URL, or try again later")
        if query != _PROBE:
            self._check_available()  # Blame the query only if the endpoint answers another.
        raise QueryError(f"the query failed: {failure}")

    def _call(self, query: str) -> Result:
        try:
            response, body = self._post(query)
        except httpx2.ReadTimeout:
            raise QueryError(f"the query was stopped at the time limit of {self._timeout:g} s") from None
        except (httpx2.RemoteProtocolError, httpx2.ReadError, httpx2.DecodingError):
            raise _TemporaryError("the answer was cut off", by_query=True) from None
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise _TemporaryError(self._summary(str(error)) or type(error).__name__) from None
        if not response.is_success:
            raise self._failure(response, body)
        try:
            return _read_result(json.loads(body, strict=False), response, query)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            if _SERVER_TIMEOUT.search(body):  # Wikidata appends a stack trace to the rows that it has sent.
                raise QueryError("the query was stopped at the endpoint's time limit") from None
            raise _TemporaryError("the answer is cut off, or is not SPARQL results in JSON", by_query=True) from None

    def _post(self, query: str) -> tuple[httpx2.Response, str]:
        url, deadline = self._address.url, time.monotonic() + self._timeout
        for _ in range(MAX_REDIRECTS):
            with self._client.stream("POST", url, data={"query": query}) as response:
                if not response.has_redirect_location:
                    return response, _read_body(response, deadline)
            location = url.join(response.headers["Location"])
            if (target := self._address.redirected(location)) is None:
                server = self._summary(f"{location.scheme}://{location.netloc.decode()}")
                raise ServiceError(
                    f"{self.name} redirects to {server}; log in, or if the endpoint moved give its new URL"
                )
            url = target
        raise ServiceError(f"{self.name} redirects endlessly; check the URL")

    def _failure(self, response: httpx2.Response, body: str) -> Exception:
        status = response.status_code
        if status in (401, 403):
            advice = f"put user:password@ in the URL, or a bearer token in {TOKEN_VARIABLE}"
            problem = "refused the login" if self._address.authorization else "wants a login"
            return ServiceError(f"{self.name} {problem} (status {status}); {advice}")
        detail = "" if "html" in response.headers.get("Content-Type", "") else self._summary(body)
        reason = f"status {status}: {detail}" if detail else f"status {status}"
        if status in _QUERY_FAULTS:
            return QueryError(f"the endpoint rejected the query with {reason}")
        if status in (500, 503) and _SERVER_TIMEOUT.search(body):
            return QueryError("the query was stopped at the endpoint's time limit")
        if status in (408, 429) or response.is_server_error:
            wait = retry_after_seconds(response.headers.get("Retry-After"))
            return _TemporaryError(reason, by_query=status in (500, 504), busy=status == 429, wait=wait)
        return ServiceError(f"{self.name} does not answer as a SPARQL endpoint (status {status}); check the URL")

    def _summary(self, text: str) -> str:
        return "".join(filter(str.isprintable, self._address.redacted(text).strip().partition("\n")[0][:200]))


def _read_body(response: httpx2.Response, deadline: float) -> str:
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if time.monotonic() > deadline:  # The client's own timeout starts again with each chunk.
            raise httpx2.ReadTimeout("")
        if len(body) > MAX_ANSWER_BYTES:
            raise QueryError(f"the result is larger than {MAX_ANSWER_BYTES // 10**6} MB")
    return body.decode("utf-8-sig", "replace")


def _read_result(answer: dict[str, Any], response: httpx2.Response, query: str) -> Result:
    # Virtuoso marks a query that it interrupted with this SQL state, and newer versions also with status 206.
    complete = response.status_code != 206 and response.headers.get("X-SQL-State") != "S1TAT"
    if "boolean" in answer:
        return Result([], [], answer["boolean"] in (True, "true"), complete)
    variables = list(answer["head"]["vars"])
    rows = [{name: _read_term(term) for name, term in row.items()} for row in answer["results"]["bindings"]]
    if variables == ["__ASK_RETVAL"]:  # Some versions of Virtuoso answer ASK with a table.
        return Result([], [], any(row["__ASK_RETVAL"].value == "1" for row in rows), complete)
    if "X-SPARQL-MaxRows" in response.headers and len(rows) >= int(response.headers["X-SPARQL-MaxRows"]):
        complete = complete and final_limit(query) == len(rows)
    return Result(variables, rows, None, complete)


def _read_term(term: dict[str, Any]) -> Term:
    if term["type"] in ("literal", "typed-literal"):
        return literal_term(str(term["value"]), term.get("datatype"), term.get("xml:lang"))
    return Term("iri" if term["type"] == "uri" else "blank", str(term["value"]))
