import { useEffect, useState } from "react";
import { type Action, call, type Schemas } from "../app/api";
import { Loading, Notice } from "../app/Notice";
import { useLoaded } from "../app/useLoaded";
import { type Opened, openWith } from "../table/opening";
import { Tabletop } from "../table/Tabletop";
import { type Live, useLiveTable } from "../table/useLiveTable";
import { judge, type Scene } from "./judge";
import { Pointers } from "./Pointers";
import { noteDone } from "./progress";
import { type Standing, Tutor } from "./Tutor";

export interface Setting {
  game: string;
  scene: Scene;
  /** All the lessons, or all the puzzles. */
  course: Scene[];
  puzzle: boolean;
}

/** Its table is kept under no list of games: a reload simply lays it afresh. */
async function lay(path: string): Promise<Opened> {
  const { id, token } = await call<Schemas["Laid"]>(`/school/${path}`, undefined, {});
  return openWith(id, token);
}

export default function ScenePage(setting: Setting) {
  const [tries, setTries] = useState(0);
  return <Attempt key={tries} {...setting} again={() => setTries(tries + 1)} />;
}

function Attempt(props: Setting & { again(): void }) {
  const { value: opened, error } = useLoaded(lay, `${props.game}/${props.scene.id}`);
  if (error) return <Notice text={error.message} />;
  return opened ? <Stage opened={opened} {...props} /> : <Loading />;
}

function Stage({ opened, again, ...setting }: Setting & { opened: Opened; again(): void }) {
  const { game, scene, puzzle } = setting;
  const live = useLiveTable(opened, again);
  const { state } = live;
  const [doneAt, setDoneAt] = useState(Number.POSITIVE_INFINITY);
  const [mistakes, setMistakes] = useState(0);

  const won = state.result?.winners.includes(0) ?? false;
  const lost = (state.result !== null && !won) || (puzzle && state.view?.active !== 0);
  const done = won || state.step > doneAt;
  const standing: Standing = done ? "done" : lost ? "lost" : mistakes > 0 ? "wrong" : "ask";
  useEffect(() => (done ? noteDone(game, scene.id) : undefined), [done, game, scene]);

  function send(...run: Action[]) {
    const verdict = judge(scene, run);
    if (verdict === "wrong") return setMistakes((count) => count + 1);
    if (verdict === "done") setDoneAt(state.step);
    live.send(...run);
  }

  const guided: Live = {
    ...live,
    send,
    ready: live.ready && !done && !lost,
    chooseForMe: () =>
      scene.goals.length > 0
        ? void live.suggest().then(({ actions }) => send(...actions), again)
        : live.chooseForMe(),
    // Whatever would be passed unasked waits too, unless the lesson needs it.
    sendUnasked: (action) =>
      judge(scene, [action]) === "wrong" ? undefined : live.sendUnasked(action),
  };
  return (
    <Tabletop opened={opened} live={guided} unceremonious>
      {guided.ready && <Pointers at={scene.point} />}
      <Tutor key={mistakes} {...setting} standing={standing} again={again} />
    </Tabletop>
  );
}
