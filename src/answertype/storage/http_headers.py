"""The headers of a polite client: who is calling, and when it may call again."""

import os
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from urllib.parse import quote

from answertype.errors import InputError

CONTACT_VARIABLE = "ANSWERTYPE_CONTACT"


def operator_contact() -> str:
    """Give the contact for Wikimedia, if there is one, percent-encoded where a User-Agent comment cannot hold it."""
    contact = " ".join(os.environ.get(CONTACT_VARIABLE, "").split())
    if contact and "@" not in contact and "://" not in contact:
        raise InputError(f"{CONTACT_VARIABLE} must hold your email address or a URL, such as https://example.org/me")
    return quote(os.fsencode(contact), safe=" !#$%&'*+,/:;<=>?@[]")


def retry_after_seconds(header: str | None) -> float:
    """Read `Retry-After`, which is a number of seconds or a date. A missing or malformed one gives 0."""
    if not header:
        return 0
    try:
        return (
            float(header) if header.isdigit() else (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds()
        )
    except (ValueError, TypeError):
        return 0
