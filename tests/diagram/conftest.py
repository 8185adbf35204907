import pytest


@pytest.fixture
def few_rounds(monkeypatch):
    """Later rounds only repeat what the first ones show."""
    monkeypatch.setattr("wardemo.lessons.war.recording.FILMED_ROUNDS", 28)
