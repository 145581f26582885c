import pytest

from engine.leftovers.site.trials import cross_validated
from tests.engine.leftovers.site.kitchen import examples


@pytest.fixture(scope="package")
def site():
    return cross_validated(examples())[0]
