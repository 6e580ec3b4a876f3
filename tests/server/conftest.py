import pytest

from tests.postgres import Postgres
from tests.serving import Server, serve_command


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    command = serve_command(tables__presence__AWAY_SECONDS=1.0)
    with Server(tmp_path_factory.mktemp("server"), command) as server:
        yield server
        assert "Traceback" not in server.log.read_text()


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as postgres:
        yield postgres
