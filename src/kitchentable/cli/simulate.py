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
    RewordingsFile,
    SetFile,
    cards_option,
    exit_on_error,
    fail,
    write,
)
from kitchentable.cli.glossary import Glossary, report_word
from kitchentable.cli.language import say
from kitchentable.cli.wording import cause_of, worded_error

if TYPE_CHECKING:
    from kitchentable.lab.balance.playtest import Playtest
    from kitchentable.lab.crashes import Crash

INTERRUPTED = 130


def simulate(
    game: GameId,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="help.simulate.games")] = 100,
    bots: Annotated[
        str,
        typer.Option(metavar="A,B", help="help.simulate.bots"),
    ] = "medium,medium",
    seed: Annotated[int, typer.Option(metavar="N", help="help.simulate.seed")] = 0,
    option: Annotated[
        list[str] | None, typer.Option(metavar="K=V", help="help.simulate.option")
    ] = None,
    deck: Annotated[
        list[str] | None,
        typer.Option(metavar="DECK", help="help.simulate.deck"),
    ] = None,
    among: Annotated[
        list[str] | None,
        typer.Option(metavar="DECK", help="help.simulate.among"),
    ] = None,
    set_file: SetFile = None,
    rewordings: RewordingsFile = None,
    workers: Annotated[
        int, typer.Option(min=1, max=256, metavar="N", help="help.simulate.workers")
    ] = 1,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="help.simulate.cluster")
    ] = None,
    report: Annotated[
        Path | None,
        typer.Option(metavar="OUT.html", help="help.simulate.report"),
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="help.simulate.against"),
    ] = None,
    as_json: AsJson = False,
) -> None:
    from kitchentable.lab.balance.playtest import Playtest
    from kitchentable.lab.match import Match, entrant

    if cluster is not None and workers > 1:
        fail(say("run.workers_or_cluster"), BAD_USAGE)
    if against is not None and report is None:
        fail(say("run.against_needs_report"), BAD_USAGE)
    names = tuple(name.strip() for name in bots.split(","))
    options = dict(map(_option, option or ()))
    if cards := cards_option(set_file, rewordings):
        options["cards"] = cards
    decks = tuple(deck or ()) * (len(names) if len(deck or ()) == 1 else 1)
    match = Match(game, names, seed, options, decks, tuple(map(entrant, among or ())))
    with exit_on_error(game, set_file):
        playtest = Playtest(match, against, track=report is not None)
    if report:
        _check_report_path(report, [set_file, rewordings, against, *decks, *(among or ())])
    status = _run(playtest, games, workers, cluster, report.parent if report else Path())
    if playtest.done:
        typer.echo(_as_json(playtest) if as_json else _as_text(playtest))
        if report:
            _write_report(playtest, games, report)
    raise typer.Exit(status or (BAD_INPUT if playtest.crashes else 0))


def _option(pair: str) -> tuple[str, object]:
    name, equals, value = pair.partition("=")
    if not equals or name in ("game", "seed"):
        fail(say("run.bad_option", pair=repr(pair)), BAD_USAGE)
    if value.lower() == "none":
        return name, None
    try:
        return name, json.loads(value.lower() if value.isalpha() else value)
    except ValueError:
        return name, value


def _check_report_path(report: Path, inputs: list[str | Path | None]) -> None:
    """Before the games, and not after them. A report on set.csv may well be called set.html."""
    if report.is_dir() or not report.parent.is_dir() or report.suffix.lower() == ".csv":
        fail(say("run.bad_report", file=report), BAD_INPUT)
    read = {Path(path).resolve() for path in inputs if path}
    for path in (report, report.with_suffix(".csv")):
        if path.resolve() in read or (path != report and _is_other_file(path)):
            fail(say("run.report_overwrites", file=path), BAD_INPUT)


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
            bar = progress.add_task(say("run.playing"), total=games)
            for _ in playtest.run(games, pool):
                doing = (
                    say("run.testing", count=playtest.pairs)
                    if playtest.trying
                    else say("run.playing")
                )
                progress.update(bar, completed=playtest.done, description=doing)
                for crash in playtest.crashes[saved:]:
                    saved += 1
                    _save_crash(crash, folder / f"{match.game}-failure-{saved}-{crash.seed}.json")
    except KeyboardInterrupt:
        typer.echo(say("run.stopped", count=playtest.done), err=True)
        return INTERRUPTED
    except WorkerError as error:
        typer.echo(worded_error(error), err=True)
        return BAD_INPUT
    return 0


def _save_crash(crash: Crash, path: Path) -> None:
    try:
        path.write_text(crash.file, encoding="utf-8")
        advice = say("run.see_again", file=path)
    except OSError as error:
        advice = say("run.crash_not_saved", file=path, cause=cause_of(error))
    told = say("run.crashed", number=crash.number, seed=crash.seed, error=crash.error)
    typer.echo(f"{told} {advice}", err=True)


def _write_report(playtest: Playtest, games: int, path: Path) -> None:
    from kitchentable.lab.report.facts import has_cards
    from kitchentable.lab.report.writing import cards_csv, html

    write(path, html(playtest, games).encode())
    if has_cards(playtest):
        write(path.with_suffix(".csv"), cards_csv(playtest).encode())
        typer.echo(say("run.wrote_both", file=path, sheet=path.with_suffix(".csv")), err=True)
    else:
        typer.echo(say("run.wrote", file=path), err=True)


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
    from kitchentable.lab.match import label_of
    from kitchentable.lab.report.facts import has_cards

    match, tally = playtest.match, playtest.counts[0].tally
    decks = [label_of(deck) for deck in match.decks]
    lines = [say("tally.failures", count=tally.failures)] * bool(tally.failures)
    if tally.games:
        joint = f" {say('tally.with')} "
        labels = [joint.join((name, *decks[i : i + 1])) for i, name in enumerate(match.bots)]
        width = max(map(len, labels))
        lines.append(say("tally.heading", count=tally.games, game=report_word("game", match.game)))
        for label, wins in zip(labels, tally.wins, strict=True):
            lines.append(f"  {label:<{width}} {wins:>6}  {_win_rate(wins, tally.games)}")
        endings = ", ".join(
            say("tally.ending", ending=report_word("ending", reason), count=count)
            for reason, count in tally.reasons.most_common()
        )
        lines.append(say("tally.endings", draws=tally.draws, endings=endings))
    if playtest.experiment.track and playtest.too_short:
        key = "tally.too_few_for_cards" if has_cards(playtest) else "tally.too_few_for_balance"
        lines.append(say(key, least=LEAST_GAMES))
    names = Glossary()
    names.add(playtest.russian)
    for card, verdict in (_own_verdicts(playtest) | playtest.flags()).items():
        lines.append(f"{names(card)}: {report_word('flag', verdict)}.")
    return "\n".join(lines)


def _win_rate(wins: int, games: int) -> str:
    from kitchentable.lab.intervals import interval

    shares = (wins / games, *interval(wins, games))
    rate, low, high = (f"{share:.1%}".replace(".", say("tally.point")) for share in shares)
    return say("tally.rate", rate=rate, low=low, high=high)


def _own_verdicts(playtest: Playtest) -> dict[str, str]:
    verdicts = playtest.verdicts() | playtest.flags()
    return {card: verdicts[card] for card in playtest.own}
