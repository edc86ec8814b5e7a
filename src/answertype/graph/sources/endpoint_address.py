"""An endpoint's URL and credentials, and keeping the credentials out of every message."""

import os
import re
from base64 import b64encode
from dataclasses import dataclass, field
from urllib.parse import quote, quote_plus

import httpx2

from answertype.errors import InputError
from answertype.storage.http_headers import operator_contact

TOKEN_VARIABLE = "ANSWERTYPE_SPARQL_TOKEN"

_WIKIMEDIA_HOST = re.compile(r"(.+\.)?(wikidata|wikimedia|wikipedia)\.org")
_DATASET_PARAMETERS = ("default-graph-uri", "named-graph-uri")
_SHORTEST_SECRET = 3  # Hiding the value of `debug=1` would garble messages.


@dataclass(frozen=True)
class EndpointAddress:
    """Where an endpoint is. Only `name` may be shown, since the query string can hold a key."""

    name: str
    url: httpx2.URL = field(repr=False)
    authorization: str | None = field(repr=False)
    secrets: frozenset[str] = field(repr=False)

    @property
    def is_wikimedia(self) -> bool:
        return bool(_WIKIMEDIA_HOST.fullmatch(self.url.host))

    def headers(self, product: str) -> dict[str, str]:
        contact = operator_contact() if self.is_wikimedia else ""
        agent = {"User-Agent": f"{product} ({contact or 'answer type prediction for question answering'})"}
        return agent | ({"Authorization": self.authorization} if self.authorization else {})

    def redacted(self, text: str) -> str:
        for secret in sorted(self.secrets, key=len, reverse=True):
            text = text.replace(secret, "...")
        return text

    def allows_dataset(self, iri: str) -> bool:
        """Tell whether fetching a graph by this IRI would reach no host but those that the user named."""
        named = [value for key, value in self.url.params.multi_items() if key in _DATASET_PARAMETERS]
        return iri in named or bool(re.match(rf"urn:|https?://{re.escape(self.url.host)}(/|\Z)", iri))

    def redirected(self, target: httpx2.URL) -> httpx2.URL | None:
        """Give a redirect's target if it is on the same server, or on that server's HTTPS port."""
        upgraded = (self.url.scheme, self.url.port, target.scheme, target.port) == ("http", None, "https", None)
        same_port = (target.scheme, target.port) == (self.url.scheme, self.url.port)
        if target.host != self.url.host or not (same_port or upgraded):
            return None
        return self.url.copy_with(scheme=target.scheme, path=target.path)


def read_address(text: str) -> EndpointAddress:
    """Parse an endpoint's URL. Its user info takes precedence over the bearer token in the environment."""
    try:
        url = httpx2.URL(text)
    except httpx2.InvalidURL:  # Its message quotes the URL.
        url = httpx2.URL()
    if url.scheme not in ("http", "https") or not url.host or "@" in url.path + url.fragment:
        raise InputError("an endpoint's URL must look like https://example.org/sparql; percent-encode any password")
    token = os.environ.get(TOKEN_VARIABLE, "").strip()
    if not (token.isascii() and token.isprintable()):
        raise InputError(f"{TOKEN_VARIABLE} must hold one line of ASCII text")
    if url.userinfo:
        token = b64encode(f"{url.username}:{url.password}".encode()).decode()
    values = [value or key for key, value in url.params.multi_items() if key not in _DATASET_PARAMETERS]
    plain = [token, url.username, url.password, url.query.decode(), *values]
    secrets = {
        form for each in plain for form in (each, quote(each), quote_plus(each)) if len(each) >= _SHORTEST_SECRET
    }
    return EndpointAddress(
        name=url.netloc.decode() + url.path.rstrip("/"),
        url=url.copy_with(username=None, password=None, userinfo=b"", fragment=None),
        authorization=f"{'Basic' if url.userinfo else 'Bearer'} {token}" if token else None,
        secrets=frozenset(secrets),
    )
