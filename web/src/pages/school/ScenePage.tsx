import { useState } from "react";
import { call, type Schemas } from "../../api/client";
import { useLoaded } from "../../api/useLoaded";
import type { OpenedTable } from "../../table/live/openedTable";
import { Tabletop } from "../../table/Tabletop";
import { ErrorPage, Loading } from "../../ui/ErrorPage";
import { openWith } from "../table/openTable";
import type { Setting } from "./judge";
import { Pointers } from "./Pointers";
import { Tutor } from "./Tutor";
import { useLesson } from "./useLesson";

/** Its table is kept under no list of games: a reload simply creates it afresh. */
async function createLessonTable(path: string): Promise<OpenedTable> {
  const { id, token } = await call<Schemas["Laid"]>(`/school/${path}`, undefined, {});
  const opened = await openWith(id, token);
  return { ...opened, module: { ...opened.module, ...opened.module.inLessons } };
}

export default function ScenePage(setting: Setting) {
  const [tries, setTries] = useState(0);
  return <Attempt key={tries} {...setting} again={() => setTries(tries + 1)} />;
}

function Attempt(props: Setting & { again(): void }) {
  const { value: opened, error } = useLoaded(createLessonTable, `${props.game}/${props.scene.id}`);
  if (error) return <ErrorPage text={error.message} />;
  return opened ? <LessonTable opened={opened} {...props} /> : <Loading />;
}

function LessonTable({
  opened,
  again,
  ...setting
}: Setting & { opened: OpenedTable; again(): void }) {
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
