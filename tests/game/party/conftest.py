import pytest

from tests.support.party import Campaign


@pytest.fixture
def campaign(plumton, monkeypatch, game):
    return Campaign(plumton, monkeypatch, game)


@pytest.fixture
def party(campaign):
    return campaign.begin()
