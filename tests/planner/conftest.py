import pytest


@pytest.fixture(autouse=True)
def simulations_run_in_this_process(pool):
    pass
