import { MotionConfig } from "motion/react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Message } from "../app/api";
import { Loading, Notice } from "../app/Notice";
import { noteVisit } from "../app/seats";
import { useLoaded } from "../app/useLoaded";
import { Curtain } from "./Curtain";
import { type Table, TableContext } from "./context";
import { Result } from "./Result";
import { play } from "./sound";
import { type Opened, openTable, useLiveTable } from "./useLiveTable";
import { useSeating } from "./useSeating";

export default function TablePage({ id }: { id: string }) {
  const { value, error } = useLoaded(openTable, id);
  if (error) return <Notice text={error.message} />;
  return value ? <LiveTable opened={value} /> : <Loading />;
}

function LiveTable({ opened }: { opened: Opened }) {
  const { module, faces, first } = opened;
  const { t } = useTranslation(first.state.game);
  const live = useLiveTable(opened);
  const seating = useSeating(live);
  const [resultShown, setResultShown] = useState(true);
  const { state, beat } = live;
  const over = state.result !== null;

  // A game's styles restyle the dialogs and buttons too, through this.
  useEffect(() => {
    document.documentElement.dataset.game = state.game;
    return () => void delete document.documentElement.dataset.game;
  }, [state.game]);
  useEffect(() => noteVisit(state.id, over), [state.id, over]);
  useEffect(() => play(beat ? module.stage(beat.event).sound : undefined), [beat, module]);
  // The cards are known only once the seats are full.
  const justBegun = !first.state.view && state.view !== null;
  useEffect(() => (justBegun ? location.reload() : undefined), [justBegun]);
  if (!first.state.view) return <Notice text={t("table.waiting")} />;

  const table: Table = {
    ...live,
    ...seating,
    module,
    faceOf: (name, token = false) =>
      faces.find((face) => face.name === name && face.token === token) ??
      faces.find((face) => face.name === name),
    say({ key, values }: Message) {
      const player = typeof values.seat === "number" ? seating.nameOf(values.seat) : "";
      const count = typeof values.count === "number" ? values.count : undefined;
      return t(key, { count, replace: { ...values, player } });
    },
    showResult: () => setResultShown(true),
  };

  return (
    <TableContext value={table}>
      <MotionConfig reducedMotion="user">
        <module.Board />
        {seating.curtainFor !== null && !live.playing && <Curtain seat={seating.curtainFor} />}
        {state.result && resultShown && (
          <Result result={state.result} onClose={() => setResultShown(false)} />
        )}
      </MotionConfig>
    </TableContext>
  );
}
