"""Requests made up from the server's own OpenAPI description, at real tables."""

import os
import subprocess
import sys

import pytest

import kitchentable as kt
from tests.effort import THOROUGH
from tests.server.clients import TableClient
from tests.server.refusals import ROOT

FEW = 5


def fuzz(server, folder, table, examples):
    config = folder / "schemathesis.toml"
    soaking = examples > FEW
    known = {"id": table.id, "game": table.do(0)["game"]} if table else {}
    config.write_text("[parameters]\n" + "".join(f'"path.{k}" = "{v}"\n' for k, v in known.items()))
    command = [sys.executable, "-m", "schemathesis.cli", "--config-file", config, "run"]
    command += [f"{server.url}/openapi.json", "--seed", "1", "--max-examples", str(examples)]
    command += ["--checks", "not_a_server_error,response_schema_conformance,refusal_is_coded"]
    command += ["--phases", "coverage,fuzzing" if soaking or THOROUGH else "fuzzing"]
    command += ["--generation-database", "none"]
    command += ["--suppress-health-check", "all", "--no-shrink"]
    if table and not table.do(0)["result"]:  # It would end the game that the other routes need.
        command += ["--exclude-path-regex", "concede"]
    if not soaking:  # Each of its many variations would set a whole PDF.
        command += ["--exclude-path", "/api/workshop/{game}/print"]
    if table:
        command += ["--header", f"Authorization: Bearer {table.tokens[0]}"]
    env = os.environ | {"SCHEMATHESIS_HOOKS": "tests.server.fuzz_checks", "PYTHONPATH": str(ROOT)}
    run = subprocess.run(command, capture_output=True, text=True, cwd=folder, env=env, timeout=900)
    assert run.returncode == 0, run.stdout[-6000:] + run.stderr
    assert "Test cases:" in run.stdout


def test_no_request_gets_a_500_or_a_refusal_without_a_code(server, tmp_path):
    fuzz(server, tmp_path, TableClient(server, kt.new_game("heroes", seed=1), ["me", "me"]), FEW)


@pytest.mark.soak
@pytest.mark.parametrize("game", [None, *kt.game_ids()])
def test_nor_do_many_more_at_each_games_table(server, tmp_path, game):
    table = game and TableClient(server, kt.new_game(game, seed=1), ["me", "me"])
    fuzz(server, tmp_path, table, 50)
    if table and not table.do(0)["result"]:
        table.do(0, "/concede", {})
        fuzz(server, tmp_path, table, 10)
