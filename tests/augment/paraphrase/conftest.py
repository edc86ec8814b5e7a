import pytest

from answertype.analysis.services import client
from tests.scripted_model import ScriptedModel


@pytest.fixture
def llm(serve, hub, monkeypatch):
    """A scripted model, for a user who is logged in to the Hub on loopback."""
    monkeypatch.setattr(client, "FIRST_PAUSE", 0.001)
    model = ScriptedModel()
    model.url = serve(model.handler()) + "/v1"
    return model


@pytest.fixture(autouse=True)
def _no_earlier_replies(empty_cache):
    """Another test's server may have had the same port."""
