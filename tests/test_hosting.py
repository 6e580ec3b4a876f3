"""The manual's page on hosting, run as it is shown, but with our own ports and folders."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from tests.installing import apt_install
from tests.postgres import Postgres
from tests.server.clients import TableClient
from tests.serving import Server, Socket, wait_for
from tests.test_docs import ROOT, blocks, commands

pytestmark = pytest.mark.soak

PAGE = "docs/hosting.md"
NAME = "games.example.org"
CERTIFY = (
    f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -keyout games.key -out games.pem"
)
NGINX = """daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{ access_log off; client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path cgi;
uwsgi_temp_path cgi; scgi_temp_path cgi; {site} }}"""


def program(name, package):
    places = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    if not shutil.which(name, path=places):
        apt_install(package)
    found = shutil.which(name, path=places)
    assert found, f"This test needs {name}. Install it."
    return found


def shown(start):
    return re.search(f"`({start} .*?)`", (ROOT / PAGE).read_text(encoding="utf-8"))[1]


def flags_of(mark):
    return [flags for _, *flags in commands(PAGE) if any(mark in flag for flag in flags)]


def after_a_move(server):
    table = TableClient(server)
    table.play(0, "end")
    return table, table.do(1)


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as postgres:
        yield postgres


@contextmanager
def proxy(folder, server):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    [site] = blocks(PAGE, "nginx")
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace("/etc/ssl", str(folder))
    (folder / "nginx.conf").write_text(NGINX.format(site=site.replace("8642", str(server.port))))
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    nginx = subprocess.Popen([program("nginx", "nginx-light"), "-p", folder, "-c", "nginx.conf"])
    try:
        wait_for((folder / "nginx.pid").exists, "nginx")
        yield port
    finally:
        nginx.kill()
        nginx.wait()


def test_friends_on_the_network_are_let_in(tmp_path):
    [flags] = flags_of("--host")
    with Server(tmp_path, flags=flags) as server:
        assert after_a_move(server)[1]["step"] == 2


def test_a_move_is_made_and_heard_through_nginx(tmp_path):
    [flags] = flags_of("--public-url")
    origin = f"https://{NAME}"
    with Server(tmp_path, flags=flags) as server, proxy(tmp_path, server) as port:
        trust = ssl.create_default_context(cafile=tmp_path / "games.pem")
        trust.check_hostname = False
        table = TableClient(server)
        headers = {"Host": NAME, "Origin": origin, "Authorization": f"Bearer {table.tokens[0]}"}
        path, line = f"/api/tables/{table.id}", socket.create_connection(("127.0.0.1", port))
        with connect(f"wss://{NAME}{path}/live", sock=line, ssl=trust, origin=origin) as live:
            live.send('{"step": 1}')
            move = {"step": 1, "action": ["end"]}
            address = f"https://127.0.0.1:{port}{path}/moves"
            answer = httpx.post(address, json=move, headers=headers, verify=trust, trust_env=False)

            assert answer.json()["step"] == 2
            assert Socket(live).step(2)["to_move"] == 1


def test_two_processes_share_a_database_whose_backup_is_restored(tmp_path, postgres):
    urls = [postgres.new_database() for _ in range(2)]
    folders = [tmp_path / name for name in ("one", "other")]
    servers = []
    for folder, flags in zip(folders, flags_of("postgresql:"), strict=True):
        folder.mkdir()
        ours = ["--port", "0", "--db", urls[0]]
        servers.append(Server(folder, database=urls[0], flags=flags + ours))

    def run(name, url):
        command = f"{postgres.programs}/{shown(name).replace('games', url)}"
        subprocess.run(command, shell=True, cwd=tmp_path, check=True)

    with servers[0] as one, servers[1] as other:
        table, seen = after_a_move(one)
        table.server = other
        assert table.do(1) == seen
        run("pg_dump", urls[0])
    run("pg_restore", urls[1])

    with Server(tmp_path, database=urls[1]) as table.server:
        assert table.do(1) == seen
        assert table.play(1, "end")["step"] == 3
