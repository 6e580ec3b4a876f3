import { useState } from "react";
import { call, type Schemas } from "../../api/client";
import { useLoaded } from "../../api/useLoaded";
import { Tabletop } from "../../table/Tabletop";
import { Loading, Notice } from "../../ui/ErrorPage";
import { type Opened, openWith } from "../table/openTable";
import type { Scene } from "./judge";
import { Pointers } from "./Pointers";
import { Tutor } from "./Tutor";
import { useLesson } from "./useLesson";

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
  const opened = await openWith(id, token);
  return { ...opened, module: { ...opened.module, ...opened.module.inSchool } };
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
  const { scene, puzzle } = setting;
  const { live, lesson, standing, pointing, mistakes } = useLesson(opened, scene, puzzle, again);
  return (
    <Tabletop opened={opened} live={live} lesson={lesson}>
      {pointing && <Pointers at={scene.point} />}
      <Tutor
        key={mistakes}
        {...setting}
        standing={mistakes > 0 ? "wrong" : standing}
        again={again}
      />
    </Tabletop>
  );
}
