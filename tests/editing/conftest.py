import pytest

from infographix.editing import Snapshot
from tests.desk.articles import sample


@pytest.fixture
def first():
    return Snapshot.first(sample())
