"""Distinguishing Hub ids from local paths, and turning Hub errors into one-line messages."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from answertype.errors import InputError, ServiceError, first_line


@contextmanager
def explaining_hub_errors(repo_id: str) -> Iterator[None]:
    import httpx2
    from huggingface_hub import errors

    try:
        yield
    except errors.LocalTokenNotFoundError as error:
        raise InputError(f"{repo_id}: no Hub token was found; run `hf auth login`, or set HF_TOKEN") from error
    except errors.HFValidationError as error:
        raise InputError(f"{repo_id}: this is not a valid Hub id ({first_line(error)})") from error
    except errors.RepositoryNotFoundError as error:
        raise InputError(f"{repo_id}: no such folder or Hub repo; a private one needs a token") from error
    except errors.RevisionNotFoundError as error:
        raise InputError(f"{repo_id}: the repo has no such revision") from error
    except errors.RemoteEntryNotFoundError as error:
        name = error.response.url.path.rpartition("/")[2]
        raise InputError(f"{repo_id}: the repo was not made by answertype, as it has no {name}") from error
    except errors.HfHubHTTPError as error:
        status = error.response.status_code
        reason = "the Hub is down" if error.response.is_server_error else "the Hub refused"
        hint = "; check that your token may do this" if status in (401, 403) else ""
        raise ServiceError(
            f"{repo_id}: {reason} (status {status}: {error.server_message or 'no reason given'}){hint}"
        ) from error
    except errors.LocalEntryNotFoundError as error:
        raise ServiceError(
            f"{repo_id}: no such folder; and as a Hub id, it is not cached and cannot be fetched"
        ) from error
    except (errors.OfflineModeIsEnabled, httpx2.HTTPError) as error:
        raise ServiceError(f"{repo_id}: the Hub cannot be reached") from error


def is_hub_id(name: str | Path) -> bool:
    """Return whether this is `owner/name`. If `runs` exists locally, `runs/typo` is a mistyped path, not a Hub id."""
    path = Path(name)
    return len(path.parts) == 2 and not path.is_absolute() and not path.parent.exists()


def public_name(name: str) -> str:
    """Return a name that is safe to publish: a local path is reduced to its last component."""
    return Path(name).resolve().name if Path(name).exists() else name
