import { MotionConfig } from "motion/react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Message } from "../api/client";
import { withOpeningCapital } from "../api/seatNames";
import { HandDialog } from "./byHand/HandDialog";
import { goingOn } from "./byHand/pauses";
import { useByHand } from "./byHand/useByHand";
import { type Lesson, type Table, TableContext } from "./context";
import type { OpenedTable } from "./live/openedTable";
import type { Live } from "./live/useLiveTable";
import { DEFAULT_AUTO_PASS, NO_ACTIONS, useSeating } from "./live/useSeating";
import { Curtain } from "./panels/Curtain";
import { Result } from "./panels/Result";
import { forgetTerms } from "./panels/terms";
import { play } from "./sound";
import { useSidewaysPhone } from "./useSidewaysPhone";

interface Props {
  opened: OpenedTable;
  live: Live;
  /** What stands round the board. */
  children: ReactNode;
  lesson?: Lesson;
}

/** A game's board, live or in a replay, with all that it needs to know. */
export function Tabletop({ opened: { module, faces }, live, children, lesson }: Props) {
  const { state, shownEvent, replaying } = live;
  const { t, i18n } = useTranslation(state.game);
  const [quietTurn, setQuietTurn] = useState("");
  const autoPass = useMemo(
    () => goingOn(module.autoPass ?? DEFAULT_AUTO_PASS, quietTurn),
    [module, quietTurn],
  );
  const seating = useSeating(live, autoPass);
  const byHand = useByHand(live, seating, setQuietTurn);
  useSidewaysPhone();
  const [resultShown, setResultShown] = useState(!replaying && !lesson);

  // A game's styles restyle the dialogs and buttons too, through this.
  useEffect(() => {
    document.documentElement.dataset.game = state.game;
    forgetTerms();
    return () => void delete document.documentElement.dataset.game;
  }, [state.game]);
  useEffect(
    () => play(shownEvent ? module.timingOf(shownEvent.event).sound : undefined),
    [shownEvent, module],
  );

  const table: Table = {
    ...live,
    ...seating,
    actions: byHand.draft ? NO_ACTIONS : seating.actions,
    byHand,
    module,
    lesson,
    faces,
    faceOf: (name, token = false) =>
      faces.find((face) => face.name === name && face.token === token) ??
      faces.find((face) => face.name === name),
    say({ key, values }: Message) {
      const count = typeof values.count === "number" ? values.count : undefined;
      const player = typeof values.seat === "number" ? seating.nameOf(values.seat) : "";
      if (module.unworded && !i18n.exists(key, { ns: state.game, count })) {
        return module.unworded({ key, values }, player);
      }
      const named = module.named?.(values, seating) ?? values;
      const context = seating.isYou(values.seat) ? "you" : undefined;
      return withOpeningCapital(t(key, { count, context, replace: { ...named, player } }));
    },
    showResult: () => setResultShown(true),
  };

  return (
    <TableContext value={table}>
      <MotionConfig reducedMotion="user">
        <module.Board />
        {children}
        <HandDialog />
        {seating.curtainFor !== null && !live.playing && <Curtain seat={seating.curtainFor} />}
        {module.Notices && <module.Notices />}
        {state.result && resultShown && (
          <Result result={state.result} onClose={() => setResultShown(false)} />
        )}
      </MotionConfig>
    </TableContext>
  );
}
