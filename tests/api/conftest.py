import pytest

from api.app import create_app


@pytest.fixture
def client(home):
    return create_app(home).test_client()
