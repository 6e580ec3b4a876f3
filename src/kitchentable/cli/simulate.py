"""`kitchentable simulate`."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Annotated

import typer

from kitchentable.cli.common import BAD_USAGE, AsJson, GameId, SetFile, fail, reported

if TYPE_CHECKING:
    from kitchentable.lab.simulation import Match, Tally

INTERRUPTED = 130


def simulate(
    game: GameId,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help="random, easy, medium, hard or hard:N.")
    ] = "medium,medium",
    seed: Annotated[int, typer.Option(help="The same seed gives the same results.")] = 0,
    option: Annotated[
        list[str] | None, typer.Option(metavar="K=V", help="An option, such as format=sealed.")
    ] = None,
    deck: Annotated[
        list[str] | None,
        typer.Option(metavar="D", help="A deck's name or file: one for each bot, or one for all."),
    ] = None,
    set_file: SetFile = None,
    workers: Annotated[int, typer.Option(min=1, max=256, help="Processes to use.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, changing seats every game."""
    from rich.console import Console
    from rich.progress import track

    from kitchentable.lab.simulation import Match, Tally, play_all

    names = tuple(name.strip() for name in bots.split(","))
    options = dict(map(_option, option or ()))
    if set_file:
        options["cards"] = set_file
    decks = tuple(deck or ())
    match = Match(game, names, seed, options, decks * len(names) if len(decks) == 1 else decks)
    with reported():
        match.check()
    tally = Tally([0] * len(names))
    try:
        outcomes = play_all(match, games, workers)
        for played in track(outcomes, "Playing", total=games, console=Console(stderr=True)):
            tally.add(played)
    except KeyboardInterrupt:
        typer.echo(f"Stopped after {tally.games} games.", err=True)
    if tally.games:
        typer.echo(_as_json(match, tally) if as_json else _as_text(match, tally))
    raise typer.Exit(0 if tally.games == games else INTERRUPTED)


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


def _as_json(match: Match, tally: Tally) -> str:
    facts = {
        "games": tally.games,
        "bots": match.bots,
        "wins": tally.wins,
        "draws": tally.draws,
        "reasons": dict(sorted(tally.reasons.items())),
    }
    return json.dumps(facts, indent=2)


def _as_text(match: Match, tally: Tally) -> str:
    from kitchentable.lab.simulation import win_rate

    labels = [" with ".join((name, *match.decks[i : i + 1])) for i, name in enumerate(match.bots)]
    width = max(map(len, labels))
    lines = [f"{tally.games} games of {match.game}. Wins, with their 95% intervals:"]
    for label, wins in zip(labels, tally.wins, strict=True):
        lines.append(f"  {label:<{width}} {wins:>6}  {win_rate(wins, tally.games)}")
    endings = ", ".join(f"{reason} {count}" for reason, count in tally.reasons.most_common())
    return "\n".join([*lines, f"Draws: {tally.draws}. Endings: {endings}."])
