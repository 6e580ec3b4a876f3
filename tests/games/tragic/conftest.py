import pytest


@pytest.fixture(params=[2, 4], ids=["two", "four"])
def players(request):
    return request.param
