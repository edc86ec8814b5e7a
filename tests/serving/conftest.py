from contextlib import ExitStack
from io import StringIO

import pytest

from benchmarks.harness import serving


@pytest.fixture(scope="module")
def start_service():
    """Run `answertype serve` on a free port, and give its address. It must not log any error."""
    log = StringIO()
    with ExitStack() as services:
        yield lambda model: f"http://127.0.0.1:{services.enter_context(serving(model, log=log))[1]}"
    assert not log.getvalue()


@pytest.fixture(scope="module")
def service(start_service, exported):
    return start_service(exported)
