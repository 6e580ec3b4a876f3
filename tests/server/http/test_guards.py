import asyncio

import httpx
import pytest
from starlette import responses

from kitchentable.server.addresses import ServerAddress
from kitchentable.server.app import STATIC, create_app
from kitchentable.server.http import rate_limits
from kitchentable.server.refusal import Refusal
from tests.server.refusals import check_problem


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "elsewhere.test"}, 403),
        ({"Host": "["}, 403),
        ({"Origin": "http://elsewhere.test"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_must_be_the_servers_own(server, headers, status):
    assert server.http.get("/api/games", headers=headers).status_code == status


def test_a_server_open_to_the_network_answers_to_addresses_but_not_to_strange_names():
    assert ServerAddress("0.0.0.0").answers_to("192.0.2.7")
    assert not ServerAddress("0.0.0.0").answers_to("elsewhere.test")
    assert not ServerAddress("127.0.0.1").answers_to("192.0.2.7")


def test_a_replay_may_be_larger_than_other_bodies_but_not_over_10_mb(server):
    assert server.http.post("/api/replays", content=b"x" * 100_000).status_code == 422

    answer = server.http.post("/api/replays", content=b"x" * (10 * 2**20 + 1))

    assert (answer.status_code, "10 MB" in answer.text) == (413, True)


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_over_64_kb_is_refused(server, chunked):
    chunks = [b" " * 1024] * 65

    answer = server.http.post("/api/tables", content=iter(chunks) if chunked else b"".join(chunks))

    assert (answer.status_code, "64 KB" in answer.text) == (413, True)


def test_one_address_may_create_sixty_tables_a_minute_and_loopback_any_number(monkeypatch):
    now = [0]
    monkeypatch.setattr(rate_limits.time, "monotonic", lambda: now[0])
    limit = rate_limits.rate_limits(ServerAddress())["tables"]
    for _ in range(60):
        for address in ("192.0.2.1", "127.0.0.1"):
            limit.admit(address)

    limit.admit("127.0.0.1")
    limit.admit("192.0.2.2")
    with pytest.raises(Refusal, match="60 tables a minute"):
        limit.admit("192.0.2.1")
    now[0] = 61
    limit.admit("192.0.2.1")


def test_behind_a_proxy_loopback_has_the_limits_too():
    codes = set()
    for limit in rate_limits.rate_limits(ServerAddress(public_url="https://club.test")).values():
        with pytest.raises(Refusal, match=r"60 [a-z ]+ a minute") as refused:
            for _ in range(61):
                limit.admit("127.0.0.1")
        codes.add((refused.value.status, check_problem(refused.value.as_json())))

    assert [status for status, _ in codes] == [429] * 4


def test_the_pages_files_have_their_types_whatever_the_system_says(monkeypatch):
    monkeypatch.setattr(responses, "guess_type", lambda *_: ("text/plain", None))
    files = {file.suffix: file.name for file in (STATIC / "assets").iterdir()}
    transport = httpx.ASGITransport(create_app(None, ServerAddress()))
    browser = httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1")

    def type_of(path):
        return asyncio.run(browser.get(path)).raise_for_status().headers["content-type"]

    types = {ending: type_of(f"/assets/{name}") for ending, name in files.items()}

    assert types[".js"].startswith("text/javascript") and "text/plain" not in types.values()
    assert type_of("/").startswith("text/html") and type_of("/notices.txt").startswith("text/plain")
