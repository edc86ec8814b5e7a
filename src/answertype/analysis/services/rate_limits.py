"""How often each provider may be called, and how long a job's calls will therefore take."""

import logging
import math
import time
from collections import defaultdict
from dataclasses import dataclass, field

from filelock import FileLock

from answertype.storage.files import cache_file
from answertype.storage.http_headers import CONTACT_VARIABLE, operator_contact

logger = logging.getLogger(__name__)

WIKIMEDIA, D4SCIENCE = "Wikimedia", "D4Science"
CALLS_PER_MINUTE = {WIKIMEDIA: 200, D4SCIENCE: 600}
CALLS_PER_MINUTE_WITHOUT_CONTACT = 10
ENTITIES_PER_CALL = 50


def calls_per_minute(provider: str) -> int:
    anonymous = provider == WIKIMEDIA and not operator_contact()
    return CALLS_PER_MINUTE_WITHOUT_CONTACT if anonymous else CALLS_PER_MINUTE[provider]


def wait_for_turn(provider: str) -> None:
    """Sleep until the provider may be called. All clients and processes that share the cache share the limit."""
    interval = 60 / calls_per_minute(provider)
    last_call = cache_file("services", f"{provider}.last-call")
    with FileLock(f"{last_call}.lock"):
        last_call.touch()
        elapsed = time.time() - float(last_call.read_text(encoding="ascii") or 0)
        time.sleep(min(max(interval - elapsed, 0), interval))  # The clock may have been set back.
        last_call.write_text(str(time.time()), encoding="ascii")


@dataclass(frozen=True)
class DryRun:
    """The uncached calls of a job, by cache key. A client that is given one records its calls and makes none.

    `finding_entities` are the calls whose responses name entities, which then have to be fetched from Wikidata.
    """

    calls: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    finding_entities: set[str] = field(default_factory=set)

    def report(self) -> None:
        """Log the number of calls, assuming one entity for each search, and the time that the rate limits impose."""
        counts = {provider: len(self.calls[provider]) for provider in CALLS_PER_MINUTE}
        counts[WIKIMEDIA] += math.ceil(len(self.finding_entities) / ENTITIES_PER_CALL)
        if not any(counts.values()):
            return
        minutes = sum(count / calls_per_minute(provider) for provider, count in counts.items() if count)
        calls = " and ".join(f"{count:,} to {provider}" for provider, count in counts.items() if count)
        logger.info("Calls that are not cached: about %s. They will take %s or more", calls, _duration(minutes))
        if counts[WIKIMEDIA] and not operator_contact():
            logger.info(
                "Wikimedia allows %s calls a minute, or %s if you set %s to your email address or URL",
                *(CALLS_PER_MINUTE_WITHOUT_CONTACT, CALLS_PER_MINUTE[WIKIMEDIA], CONTACT_VARIABLE),
            )


def _duration(minutes: float) -> str:
    if minutes < 2:
        return f"{math.ceil(60 * minutes)} s"
    return f"{minutes:.0f} minutes" if minutes < 120 else f"{minutes / 60:.1f} hours"
