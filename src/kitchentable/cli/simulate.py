"""`kitchentable simulate`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kitchentable.cli.common import (
    BAD_INPUT,
    BAD_USAGE,
    AsJson,
    GameId,
    SetFile,
    exit_on_error,
    fail,
    write,
)

if TYPE_CHECKING:
    from kitchentable.lab.balance.playtest import Playtest
    from kitchentable.lab.crashes import Crash

INTERRUPTED = 130


def simulate(
    game: GameId,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B", help="random, easy, medium, hard, hard:N or package.module:Class."
        ),
    ] = "medium,medium",
    seed: Annotated[int, typer.Option(help="The same seed gives the same results.")] = 0,
    option: Annotated[
        list[str] | None, typer.Option(metavar="K=V", help="An option, such as format=sealed.")
    ] = None,
    deck: Annotated[
        list[str] | None,
        typer.Option(metavar="D", help="A deck's name or file: one for each bot, or one for all."),
    ] = None,
    among: Annotated[
        list[str] | None,
        typer.Option(metavar="D", help="A deck for a round robin. Repeat it for each deck."),
    ] = None,
    set_file: SetFile = None,
    workers: Annotated[int, typer.Option(min=1, max=256, help="Processes to use.")] = 1,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler to use instead.")
    ] = None,
    report: Annotated[
        Path | None,
        typer.Option(metavar="OUT.html", help="Write a balance report, with CSV beside it."),
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Another version of the set to compare, or: bundled."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, changing seats every game."""
    from kitchentable.lab.balance.playtest import Playtest
    from kitchentable.lab.match import Match, entrant

    if cluster is not None and workers > 1:
        fail("Give --workers or --cluster, not both.", BAD_USAGE)
    if against is not None and report is None:
        fail("--against needs --report, to show the comparison in.", BAD_USAGE)
    names = tuple(name.strip() for name in bots.split(","))
    options = dict(map(_option, option or ()))
    if set_file:
        options["cards"] = set_file
    decks = tuple(deck or ()) * (len(names) if len(deck or ()) == 1 else 1)
    match = Match(game, names, seed, options, decks, tuple(map(entrant, among or ())))
    with exit_on_error():
        playtest = Playtest(match, against, track=report is not None)
    if report:
        _check_report_path(report, [set_file, against, *decks, *(among or ())])
    status = _run(playtest, games, workers, cluster, report.parent if report else Path())
    if playtest.done:
        typer.echo(_as_json(playtest) if as_json else _as_text(playtest))
        if report:
            _write_report(playtest, games, report)
    raise typer.Exit(status or (BAD_INPUT if playtest.crashes else 0))


def _option(pair: str) -> tuple[str, object]:
    name, equals, value = pair.partition("=")
    if not equals or name in ("game", "seed"):
        fail(f"--option takes one of the game's options as K=V, not {pair!r}.", BAD_USAGE)
    if value.lower() == "none":
        return name, None
    try:
        return name, json.loads(value.lower() if value.isalpha() else value)
    except ValueError:
        return name, value


def _check_report_path(report: Path, inputs: list[str | Path | None]) -> None:
    """Before the games, and not after them. A report on set.csv may well be called set.html."""
    if report.is_dir() or not report.parent.is_dir() or report.suffix.lower() == ".csv":
        fail(f"{report} cannot be written. Name an .html file in a folder that exists.", BAD_INPUT)
    read = {Path(path).resolve() for path in inputs if path}
    for path in (report, report.with_suffix(".csv")):
        if path.resolve() in read or (path != report and _is_other_file(path)):
            fail(f"The report would be written over {path}. Give it another name.", BAD_INPUT)


def _is_other_file(sheet: Path) -> bool:
    from kitchentable.lab.report.writing import HEADING

    try:
        with sheet.open("rb") as file:
            return ",".join(HEADING[:3]).encode() not in file.read(100)
    except OSError as error:
        return not isinstance(error, FileNotFoundError)


def _run(playtest: Playtest, games: int, workers: int, address: str | None, folder: Path) -> int:
    """Gives the exit status."""
    from rich.console import Console
    from rich.progress import Progress

    from kitchentable.lab.workers import WorkerError, cluster, local

    match, saved = playtest.match, 0
    files = tuple(v for v in match.options.values() if isinstance(v, str) and Path(v).is_file())
    starting = local(workers) if address is None else cluster(address, match.bots, files)
    try:
        with starting as pool, Progress(console=Console(stderr=True)) as progress:
            bar = progress.add_task("Playing", total=games)
            for _ in playtest.run(games, pool):
                doing = f"Testing cards: {playtest.pairs} pairs" if playtest.trying else "Playing"
                progress.update(bar, completed=playtest.done, description=doing)
                for crash in playtest.crashes[saved:]:
                    saved += 1
                    _save_crash(crash, folder / f"{match.game}-failure-{saved}-{crash.seed}.json")
    except KeyboardInterrupt:
        typer.echo(f"Stopped after {playtest.done} games.", err=True)
        return INTERRUPTED
    except WorkerError as error:
        typer.echo(str(error), err=True)
        return BAD_INPUT
    return 0


def _save_crash(crash: Crash, path: Path) -> None:
    try:
        path.write_text(crash.file, encoding="utf-8")
        advice = f"To see it again: kitchentable replay {path}"
    except OSError as error:
        advice = f"{path}, which would replay it, cannot be written: {error.strerror}."
    typer.echo(f"Game {crash.number}, seed {crash.seed}, raised {crash.error}. {advice}", err=True)


def _write_report(playtest: Playtest, games: int, path: Path) -> None:
    from kitchentable.lab.report.facts import has_cards
    from kitchentable.lab.report.writing import cards_csv, html

    write(path, html(playtest, games).encode())
    if has_cards(playtest):
        write(path.with_suffix(".csv"), cards_csv(playtest).encode())
        typer.echo(f"Wrote {path} and {path.with_suffix('.csv')}", err=True)
    else:
        typer.echo(f"Wrote {path}", err=True)


def _as_json(playtest: Playtest) -> str:
    tally = playtest.counts[0].tally
    facts: dict[str, object] = {
        "games": tally.games,
        "bots": playtest.match.bots,
        "wins": tally.wins,
        "draws": tally.draws,
        "reasons": dict(sorted(tally.reasons.items())),
    }
    if tally.failures:
        facts["failures"] = tally.failures
    if playtest.experiment.track:
        facts["flags"] = playtest.flags()
    if playtest.own:
        facts["verdicts"] = _own_verdicts(playtest)
    return json.dumps(facts, indent=2)


def _as_text(playtest: Playtest) -> str:
    from kitchentable.lab.balance.playtest import LEAST_GAMES
    from kitchentable.lab.intervals import win_rate
    from kitchentable.lab.match import label_of
    from kitchentable.lab.report.facts import has_cards

    match, tally = playtest.match, playtest.counts[0].tally
    decks = [label_of(deck) for deck in match.decks]
    lines = [f"Games that failed, and are not counted: {tally.failures}."] * bool(tally.failures)
    if tally.games:
        labels = [" with ".join((name, *decks[i : i + 1])) for i, name in enumerate(match.bots)]
        width = max(map(len, labels))
        lines.append(f"{tally.games} games of {match.game}. Wins, with their 95% intervals:")
        for label, wins in zip(labels, tally.wins, strict=True):
            lines.append(f"  {label:<{width}} {wins:>6}  {win_rate(wins, tally.games)}")
        endings = ", ".join(f"{reason} {count}" for reason, count in tally.reasons.most_common())
        lines.append(f"Draws: {tally.draws}. Endings: {endings}.")
    if playtest.experiment.track and playtest.too_short:
        what = "any card" if has_cards(playtest) else "the balance"
        lines.append(f"Too few games to judge {what}: that takes {LEAST_GAMES} or more.")
    judged = _own_verdicts(playtest) | playtest.flags()
    return "\n".join([*lines, *(f"{card}: {verdict}." for card, verdict in judged.items())])


def _own_verdicts(playtest: Playtest) -> dict[str, str]:
    verdicts = playtest.verdicts() | playtest.flags()
    return {card: verdicts[card] for card in playtest.own}
