"""The command line follows the locale, and what programs read does not."""

import ctypes
import json
import os
import random
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest
import typer
from pypdf import PdfReader
from typer.testing import CliRunner

import kitchentable as kt
from kitchentable.cli import app
from kitchentable.cli.language import VARIABLES, user_language
from kitchentable.core.saving import packed, save_setup, save_state
from kitchentable.lab.crashes import crash_of
from kitchentable.lab.match import Match
from kitchentable.replays import record
from tests.games.large import LARGE_GAMES
from tests.replays.recording import recorded
from tests.serving import COMMAND, wait_for

RUSSIAN = dict.fromkeys(VARIABLES, "") | {"LANG": "ru_RU.UTF-8"}
HEADING = "name,name_ru,type,element,cost,strike,life,text,notes\n"
NEWT = "Newt,Тритон,creature,,1,1,1,Dash.,\n"
QUICK = "--games 2 --bots random,random"
# What a user types, and so reads, in English whatever the language.
TYPED = {
    *kt.game_ids(),
    *("kitchentable", "random", "easy", "medium", "hard", "bundled", "format", "sealed", "all"),
    *("loot", "monsters", "map", "armlists", "magic", "letter", "en", "ru", "browser"),
    *("csv", "xlsx", "xls", "ods", "pdf", "html", "json", "url", "dask"),
}


def commands(command=None, path=()):
    command = command or typer.main.get_command(app)
    yield path, command
    for name, each in getattr(command, "commands", {}).items():
        yield from commands(each, (*path, name))


PATHS = [path for path, _ in commands()]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "good.csv": HEADING + NEWT,
        "bad.csv": HEADING + "Ёж,,creature,,1,1,,,\nУж,,creature,,1,,1,,\n",
        "many.txt": "Hrothgar\n9 Pif\n9 Newt\n",
    }
    for name, text in files.items():
        Path(name).write_text(text, encoding="utf-8")


def run(line, env=RUSSIAN):
    """The runner's own `env` would come too late: it builds the commands, and their help, first."""
    with patch.dict(os.environ, env):
        return CliRunner().invoke(
            app, line.split(), prog_name="kitchentable", catch_exceptions=False
        )


def english_in(text, typed=""):
    """Its words in Latin letters, but for flags, commands and what the user has typed."""
    allowed = TYPED | {name for path in PATHS for name in path} | set(re.findall("[a-z]+", typed))
    words = re.findall("[a-z]{2,}", re.sub(r"--[a-z-]+", "", text.lower()))
    return sorted(set(words) - allowed)


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "russian"}, "ru"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "en_RU"}, "en"),
        ({"LANG": "ru_RU", "LC_MESSAGES": "en_GB"}, "en"),
        ({"LC_MESSAGES": "ru_RU", "LC_ALL": "C"}, "en"),
        ({"LC_ALL": "en_US", "LANGUAGE": "uk:ru:en"}, "ru"),
        ({"LANG": "ru_RU", "LANGUAGE": "en:ru"}, "en"),
        ({"LANG": "ru_UA", "LANGUAGE": "", "LC_ALL": ""}, "ru"),
        ({"LANGUAGE": ":@.:"}, "en"),
    ],
)
def test_the_first_variable_that_is_set_decides(monkeypatch, variables, language):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(os, "environ", variables)
    assert user_language() == language


@pytest.mark.parametrize(
    ("display", "variables", "language"),
    [(0x419, {}, "ru"), (0x409, {}, "en"), (0, {}, "en"), (0x419, {"LANG": "en_GB"}, "en")],
)
def test_windows_falls_back_on_its_display_language(monkeypatch, display, variables, language):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: display)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(os, "environ", variables)
    assert user_language() == language


def test_every_command_and_option_has_russian_help(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru")
    helped = [each for _, command in commands() for each in (command, *command.params)]

    assert len(helped) > 60
    assert [each.name for each in helped if not re.search("[а-я]", each.help or "")] == []


@pytest.mark.parametrize("path", PATHS, ids=" ".join)
def test_help_is_all_in_one_language(path):
    line = " ".join([*path, "--help"])
    russian, english = run(line).stdout, run(line, {}).stdout

    assert russian.startswith("Использование: kitchentable") and english_in(russian) == []
    assert english.startswith("Usage: kitchentable") and english.isascii()
    assert not re.search(r"help\.\w", english)


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("dek", 2, "Нет команды 'dek'. Может быть, deck?"),
        ("deck --", 2, "Не указана команда."),
        ("deck", 2, "Команды:"),
        ("deck list", 2, "Не указан аргумент 'ИГРА'."),
        ("deck list heroes more", 2, "Лишнее в командной строке: 'more'."),
        ("--versio", 2, "Нет параметра '--versio'. Может быть, --version?"),
        ("print heroes all", 2, "Не указан параметр '--output'"),
        ("print heroes all -o a.pdf --paper a3", 2, "нужно a4 или letter."),
        ("simulate heroes --games", 2, "Параметру --games нужно значение."),
        ("simulate heroes --json=1", 2, "указывают без значения."),
        ("simulate heroes --games 0", 2, "нужно целое число не меньше 1."),
        ("simulate heroes --seed soon", 2, "нужно целое число."),
        ("serve --port 70000", 2, "нужно целое число от 0 до 65535."),
        ("serve --public-url https://games.example.org/path", 2, "схему и хост"),
        ("deck list chess", 2, "Нет игры «chess»."),
        ("deck list overworld", 2, "нет колод."),
        ("deck check heroes forest", 0, "формата «стандарт»: 40 карт."),
        ("deck check heroes forest --budget 5", 2, "нет армий"),
        ("deck check heroes many.txt --set good.csv", 1, "Тритон"),
        ("deck check heroes many.txt --set good.csv", 1, "Пиф"),
        ("deck check heroes .", 1, "Файл не читается: "),
        ("deck check battles guard_patrol", 0, "очков при бюджете 500."),
        ("deck check battles guard_patrol --budget 300", 1, "1 ошибка."),
        ("set check heroes good.csv --show", 0, "Тритон\n  Рывок.\n"),
        ("set check heroes bad.csv", 1, "типа «существо» нужно значение «жизнь»"),
        ("set export heroes good.csv", 1, "уже существует"),
        ("set export heroes no/new.csv", 1, "нет такого файла или папки."),
        ("simulate heroes --set bad.csv", 1, "В bad.csv 2 ошибки:\n  "),
        (f"simulate heroes {QUICK} --deck forest", 0, "Исходы: герой повержен — 2."),
        (f"simulate heroes {QUICK} --set good.csv --report a.html", 0, "Тритон: мало партий."),
        ("replay nowhere", 1, "nowhere: нет такого файла или папки."),
        ("replay many.txt", 1, "Это не запись партии"),
        ("backup copy --db nowhere", 1, "Базы данных"),
        ("restore many.txt --db new", 1, "файл не является базой данных."),
    ],
)
def test_no_english_leaks_and_the_status_is_the_same(line, status, words):
    russian, english = run(line), run(line, {})

    assert (russian.exit_code, english.exit_code) == (status, status)
    assert words in russian.output
    assert english_in(russian.output.replace(str(Path.cwd()), ""), f"{line} notes") == []


@pytest.mark.parametrize("game", ["heroes", "berserk", "tragic", "battles"])
def test_the_bundled_decks_are_described_in_russian(game):
    russian, english = (run(f"deck list {game}", env).stdout.splitlines() for env in (RUSSIAN, {}))

    assert [line.split()[:2] for line in russian] == [line.split()[:2] for line in english] != []
    assert [english_in(line.split(maxsplit=2)[2]) for line in russian] == [[]] * len(russian)


def test_an_armys_problems_name_its_units_in_russian():
    Path("army.txt").write_text("9 The Hollow King\n", encoding="utf-8")
    told = run("deck check battles army.txt").stdout

    assert "Полый король" in told and english_in(told) == []


@pytest.mark.parametrize(
    "line",
    [
        "--version",
        "deck show heroes forest",
        "deck show battles guard_patrol",
        "deck show heroes many.txt --set good.csv",
        "deck check heroes many.txt --json",
        "set check heroes bad.csv --json",
        "set check heroes good.csv --json",
        f"simulate heroes {QUICK} --json",
    ],
)
def test_what_programs_read_is_the_same(line):
    assert run(line).stdout == run(line, {}).stdout != ""


def test_written_files_are_the_same():
    for name, env in (("ru", RUSSIAN), ("en", {})):
        run(f"set export heroes {name}-set.csv", env)
        run(f"simulate heroes {QUICK} --report {name}.html", env)

    for end in ("-set.csv", ".html", ".csv"):
        assert Path(f"ru{end}").read_bytes() == Path(f"en{end}").read_bytes()


def test_the_language_option_defaults_to_the_locale_and_overrides_it():
    def printed(flags):
        run(f"print heroes good.csv -o a.pdf {flags}")
        return PdfReader("a.pdf").pages[0].extract_text()

    assert "Тритон" in printed("")
    assert "Newt" in printed("--language en")
    assert run("set check heroes good.csv --show --language en").stdout.startswith("Newt\n  Dash.")


def played_at_random(game_id, seed):
    """Default moves would play few of the cards."""
    game, chance = kt.new_game(game_id, seed=seed), random.Random(seed)
    entries = [record.Entry(None, [], [], packed(save_state(game)))]
    while not game.over:
        seat, events, actions = game.to_move, [], []
        if len(entries) > 200:
            game.concede(0, events)
        else:
            actions.append(list(chance.choice(game.actions())))
            game.apply(actions[0], events)
        entries.append(record.Entry(seat, actions, events, packed(save_state(game))))
    players = [record.Player("me", None), record.Player("bot:easy", None)]
    return record.Record(players, packed(save_setup(game)), entries)


@pytest.mark.parametrize("game", LARGE_GAMES)
def test_a_replay_is_told_in_russian(game):
    Path("game").write_bytes(record.write(played_at_random(game, 1)))
    russian, english = (run("replay game", env).stdout.splitlines() for env in (RUSSIAN, {}))

    assert russian[0].endswith("Играют Игрок 1 и Бот 2 (easy).")
    assert len(russian) == len(english) > 30
    assert [line for line in russian[1:] if english_in(line)] == []


def test_a_player_who_is_named_as_a_card_keeps_the_name():
    Path("game").write_bytes(record.write(recorded("heroes", 4, names=("Pif", None))))
    assert run("replay game").stdout.count("Pif") > 1


def test_a_failed_game_is_played_again_in_russian():
    match = Match("heroes", ("random", "random"), 0, {}, (), ())
    game, actions = match.start(0), []
    for _ in range(20):
        actions.append(game.default_action())
        game.apply(actions[-1])
    with pytest.raises(KeyError) as raised:
        raise KeyError(7)
    Path("crash").write_text(crash_of(match, 0, actions, raised.value).file, encoding="utf-8")

    first, *lines = run("replay crash").stdout.splitlines()

    assert "Сбой: KeyError: 7" in first
    assert len(lines) == 21 and english_in(" ".join(lines)) == []


def test_a_process_speaks_russian_but_its_json_is_english():
    def output(*flags):
        command = [*COMMAND, "set", "check", "heroes", "bad.csv", *flags]
        return subprocess.run(
            command, env=os.environ | RUSSIAN, capture_output=True
        ).stdout.decode()

    assert output().splitlines()[-1] == "2 ошибки."
    assert json.loads(output("--json"))["problems"][0]["message"].startswith("row 2, ")


def test_the_server_starts_in_russian_and_is_backed_up_in_russian():
    command, log = [*COMMAND, "serve", "--no-browser", "--port", "0", "--db", "club"], Path("log")
    with log.open("wb") as errors:
        server = subprocess.Popen(command, env=os.environ | RUSSIAN, stderr=errors)
    try:
        wait_for(lambda: b"\n" in log.read_bytes(), "the server's first line")
        second, copied = run("serve --no-browser --port 0 --db club"), run("backup copy --db club")
    finally:
        server.terminate()
        server.wait()

    assert log.read_text("utf-8").startswith("Kitchen Table работает по адресу http://127.0.0.1:")
    assert "уже работает сервер" in second.stderr
    assert copied.stdout == "Копия copy создана и проверена: 0 столов и 0 шагов.\n"
