"""The report's two files."""

import csv
import io
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from kitchentable.cards.files.sheets import guarded
from kitchentable.core.game import state_of
from kitchentable.core.messages import Phrasebook, Value, message
from kitchentable.games import new_game
from kitchentable.games.inputs import InputFile
from kitchentable.lab.balance.playtest import LEAST_GAMES, Playtest
from kitchentable.lab.intervals import Estimate
from kitchentable.lab.match import Match
from kitchentable.lab.report import facts

HERE = Path(__file__).parent
PHRASES = {code: Phrasebook(HERE / f"{code}.json", language=code) for code in ("en", "ru")}
FIGURES = ("win_rate_when_drawn", "play_rate", "edge")
HEADING = (
    *("version", "card", "games_drawn"),
    *(figure + end for figure in FIGURES for end in ("", "_low", "_high")),
    *("flag", "pairs", "gain", "gain_low", "gain_high", "verdict"),
)


def html(playtest: Playtest, games: int, language: str = "en") -> str:
    """`games` is how many were asked for."""
    match, counts = playtest.match, playtest.counts[0]
    return (
        _pages(language, _glossary(playtest, language))
        .get_template("report.html")
        .render(
            playtest=playtest,
            game_title=_title_of(match.game, language),
            asked=games,
            match=match,
            options={k: v for k, v in match.options.items() if isinstance(v, str | int)},
            versions=[_set_of(each, language) for each in playtest.experiment.matches],
            counts=counts,
            fair=1 / len(match.bots),
            cards=[line for line in playtest.cards() if line.drawn],
            card_results=facts.card_results(playtest),
            least=LEAST_GAMES,
            has_variants=any(
                isinstance(deck, InputFile) and deck.text for e in match.among for deck in e.lists
            ),
            changes=facts.changes(playtest) if len(playtest.counts) > 1 else None,
            facts=facts,
        )
    )


def cards_csv(playtest: Playtest) -> str:
    file = io.StringIO()
    rows = csv.writer(file, lineterminator="\n")
    rows.writerow(HEADING)
    card_results = {("this", result.name): result for result in facts.card_results(playtest)}
    for number, version in enumerate(("this", "other")[: len(playtest.counts)]):
        for line in playtest.cards(number):
            cells = [
                cell for figure in (line.wins, line.played, line.edge) for cell in _cells(figure)
            ]
            tried = card_results.get((version, line.name))
            trial = [tried.pairs, *_cells(tried.gain), tried.verdict] if tried else [""] * 5
            name, flag = guarded(line.name), line.flag or ""
            rows.writerow([version, name, line.drawn, *cells, flag, *trial])
    # The mark tells Excel that names in Russian are UTF-8.
    return "\ufeff" + file.getvalue()


def _cells(estimate: Estimate | None) -> list[str]:
    return [f"{number:.4f}" for number in estimate] if estimate else ["", "", ""]


def _title_of(game: str, language: str) -> str:
    """The report's own name for it, or else the game's `title` phrase, or else its id."""
    if title := PHRASES[language].phrases.get(f"game.{game}"):
        return title
    english = state_of(new_game(game, 0)).phrasebook.files
    translated = [file.with_name(f"{language}.json") for file in english]
    return Phrasebook(*english, *filter(Path.exists, translated)).phrases.get("title", game)


def _set_of(match: Match, language: str) -> str:
    cards = match.options.get("cards")
    return Path(cards.name).name if isinstance(cards, InputFile) else _say(language, "bundled")


def _say(language: str, key: str, /, **values: Value) -> str:
    return PHRASES[language].say(message(key, **values))


def _percent(share: float) -> str:
    return f"{share:.0%}"


def _points(gap: float) -> str:
    return f"{round(100 * gap):+d}".replace("-", "−").replace("+0", "0")


def _glossary(playtest: Playtest, language: str) -> dict[str, str]:
    """For the names of cards and endings, which are counted in English."""
    phrases = PHRASES[language].phrases
    known = {reason: phrases.get(f"ending.{reason}") for reason in playtest.counts[0].tally.reasons}
    if language == "ru":
        known |= playtest.russian
    return {english: local for english, local in known.items() if local}


def _pages(language: str, glossary: dict[str, str]) -> Environment:
    pages = Environment(
        loader=FileSystemLoader(HERE),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: glossary.get(value, value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.globals["t"] = partial(_say, language)
    pages.filters |= {"percent": _percent, "points": _points}
    return pages
