"""The page's own judge of lessons, run in Node and asked about positions."""

import json
import subprocess
from contextlib import AbstractContextManager
from pathlib import Path

WEB = Path(__file__).parents[2] / "web"
SCRIPT = """
import { createInterface } from "node:readline";
import { runnerImport } from "vite";

globalThis.addEventListener = () => {};
const load = async (path) => (await runnerImport(path, { configFile: false })).module;
const { judge, standingOf, turnOf } = await load("./src/pages/school/judge.ts");
const { lessonAutoPass, stops } = await load("./src/games/tragic/controls/stops.ts");
// The player has switched off every stop.
stops.update((all) => Object.fromEntries(Object.keys(all).map((stop) => [stop, false])));

for await (const line of createInterface({ input: process.stdin })) {
  const { scene, opening, reached, view, result, actions } = JSON.parse(line);
  const attempt = { scene, reached, lastTurn: turnOf(opening) };
  const passes = view.game === "tragic" && actions.length > 0;
  console.log(JSON.stringify([
    standingOf(attempt, { view, result }),
    actions.map((action) => judge(attempt, [action])),
    passes ? lessonAutoPass.unasked(view, actions, false) : null,
  ]));
}
"""


class Tutor(AbstractContextManager):
    def __init__(self):
        self.node = subprocess.Popen(
            ["node", "--input-type=module", "--eval", SCRIPT],
            cwd=WEB,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __exit__(self, *_):
        self.node.communicate()

    def look(self, scene, game, reached=False, opening=None):
        """How the learner stands, and the verdict on each action that the page would let them send.

        `opening` is a puzzle's first view.
        """
        actions = game.actions() if game.to_move == 0 else []
        asked = {
            "scene": scene.model_dump(),
            "opening": opening,
            "reached": reached,
            "view": game.view(0),
            "result": game.result and game.result._asdict(),
            "actions": actions,
        }
        print(json.dumps(asked), file=self.node.stdin, flush=True)
        standing, verdicts, unasked = json.loads(self.node.stdout.readline())
        judged = dict(zip(actions, verdicts, strict=True))
        return standing, {tuple(unasked): judged[tuple(unasked)]} if unasked else judged
