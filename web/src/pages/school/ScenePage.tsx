import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { call, messageOf, type Schemas } from "../../api/client";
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
  const { id, token } = await call<Schemas["CreatedTable"]>(`/school/${path}`, undefined, {});
  const opened = await openWith(id, token);
  return { ...opened, module: { ...opened.module, ...opened.module.inLessons } };
}

export default function ScenePage(setting: Setting) {
  const [tries, setTries] = useState(0);
  const path = `${setting.game}/${setting.scene.id}`;
  const { data: opened, error } = useQuery({
    queryKey: ["lesson", path, tries],
    queryFn: () => createLessonTable(path),
  });
  if (error) return <ErrorPage text={messageOf(error)} />;
  if (!opened) return <Loading />;
  return <LessonTable opened={opened} {...setting} again={() => setTries(tries + 1)} />;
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
