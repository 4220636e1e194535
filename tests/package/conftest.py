import pytest

from nbtext.support.wording import speaking


@pytest.fixture(autouse=True)
def english():
    """Each test starts in English, whatever another has chosen."""
    with speaking("en"):
        yield
