"""The balance lab over HTTP."""

import re
from contextlib import suppress

import psutil
import pytest

from tests.server.refusals import check_problem
from tests.serving import wait_for

SET = "name,type,element,cost,strike,life,text\nMole,creature,,1,2,2,\n"
QUICK = {"game": "heroes", "bot": "random", "games": 10}


def progress(server, id, wanted):
    def look():
        run = server.call(f"/studies/{id}").json()
        return run if wanted(run) else None

    return wait_for(look, "the run")


def test_a_run_of_an_uploaded_set_ends_in_a_report_and_a_sheet(server):
    cards = server.call("/uploads", {"game": "heroes", "kind": "cards", "text": SET}).json()["id"]
    decks = [{"name": f"<The {name}>", "deck": name} for name in ("forest", "swamps")]
    body = {**QUICK, "options": {"cards": cards}, "decks": decks, "against": "bundled"}

    id = server.call("/studies", body).json()["id"]

    assert progress(server, id, lambda run: run["state"] != "running")["done"] == 10
    page, sheet = (server.call(f"/studies/{id}/report.{kind}").text for kind in ("html", "csv"))
    assert all(part in page for part in ("&lt;The forest&gt;", "Mole", "Against the bundled set"))
    assert re.search("this,Mole,.*,too few games", sheet)


def test_a_cancelled_run_stops_and_reports_what_it_had_played(server):
    ids = [server.call("/studies", {**QUICK, "games": 20_000}).json()["id"] for _ in range(3)]
    assert server.call("/studies", QUICK).status_code == 429
    progress(server, ids[0], lambda run: run["done"])
    assert server.call(f"/studies/{ids[0]}/report.html").status_code == 409

    runs = [server.call(f"/studies/{id}/cancel", {}).json() for id in ids]

    assert {run["state"] for run in runs} == {"cancelled"}
    assert "Stopped short of the 20000" in server.call(f"/studies/{ids[0]}/report.html").text
    assert server.call(f"/studies/{ids[2]}/report.html").is_success
    assert server.call(f"/studies/{ids[0]}").json() == runs[0]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"bot": "tests.lab.own_bots:First"}, "bot"),
        ({"seed": 1}, "seed"),
        ({"games": 20_001}, "games"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"options": {"cards": "cards.csv"}}, "No set has been uploaded"),
        ({"against": "cards.csv"}, "No set has been uploaded"),
        ({"decks": [{"name": "Mine", "deck": "deck.txt"}]}, "There is no deck"),
        ({"game": "overworld", "options": {"tables": "mine.toml"}}, "no option"),
        ({"game": "overworld", "against": "bundled"}, "no set of cards"),
        ({"game": "tragic", "options": {"players": [3]}}, "players"),
    ],
)
def test_nobody_names_a_file_a_module_or_a_seed(server, change, words):
    answer = server.call("/studies", QUICK | change)
    assert answer.status_code == 422
    assert words in answer.json()["detail"]


def test_a_deck_that_cannot_be_played_is_called_by_its_name(server):
    deck = server.call("/uploads", {"game": "heroes", "kind": "deck", "text": "1 Pif"}).json()["id"]
    decks = [{"name": "Forest", "deck": "forest"}, {"name": "My sketch", "deck": deck}]

    answer = server.call("/studies", QUICK | {"decks": decks})

    assert answer.status_code == 422
    assert answer.json()["detail"].startswith('The deck "My sketch" has 2 problems')
    name = {"code": "upload.the_deck", "values": {"name": "My sketch"}}
    assert answer.json()["values"]["name"] == name


def test_fifty_decks_can_meet_and_too_many_are_refused_in_plain_words(server):
    decks = [{"name": f"Deck {number}", "deck": "forest"} for number in range(51)]

    begun, refused = (server.call("/studies", QUICK | {"decks": decks[:n]}) for n in (50, 51))

    assert progress(server, begun.json()["id"], lambda run: run["state"] == "finished")
    assert refused.json()["detail"] == "A run takes at most 50 decks, and this has 51."


def test_a_run_whose_process_dies_says_why_it_failed(server):
    before = set(server.process.children())
    run = server.call("/studies", {**QUICK, "games": 20_000}).json()
    progress(server, run["id"], lambda run: run["done"] > 100)
    for child in set(server.process.children()) - before:
        with suppress(psutil.NoSuchProcess):
            if "spawn_main" in " ".join(child.cmdline()):
                child.kill()

    ended = progress(server, run["id"], lambda run: run["state"] != "running")

    assert (run["failure"], ended["state"]) == (None, "failed")
    assert check_problem(ended["failure"]) == "lab_run.worker_died"


def test_an_unknown_run_is_explained(server):
    assert "forgets its runs" in server.call("/studies/lost").json()["detail"]
