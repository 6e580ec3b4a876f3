import { useEffect, useState } from "react";
import type { Action } from "../../api/client";
import type { OpenedTable } from "../../table/live/openedTable";
import { type Live, useLiveTable } from "../../table/live/useLiveTable";
import { type Attempt, judge, type Scene, standingOf, turnOf } from "./judge";
import { noteDone } from "./progress";

/** A table at which each move is judged before it is sent. `again` creates it afresh. */
export function useLesson(opened: OpenedTable, scene: Scene, puzzle: boolean, again: () => void) {
  const live = useLiveTable(opened, again);
  const { state } = live;
  const { game, step, back_to } = state;
  /** The step at which the lesson's move was sent. */
  const [goalAt, setGoalAt] = useState<number>();
  const [mistake, setMistake] = useState({ step: 0, count: 0 });

  const passed = goalAt !== undefined && step > goalAt;
  const undone = passed && back_to !== null && back_to <= goalAt;
  if (undone) setGoalAt(undefined);
  const attempt: Attempt = {
    scene,
    lastTurn: puzzle ? turnOf(opened.state.view) : undefined,
    reached: passed && !undone,
  };
  const standing = standingOf(attempt, state);
  const done = standing === "done";
  const ended = done || standing === "lost";
  useEffect(() => (done ? noteDone(game, scene.id) : undefined), [done, game, scene]);

  /** If the lesson's move never arrived, the next step is not its doing. */
  function forgetLostMove() {
    if (!attempt.reached) setGoalAt(undefined);
  }

  function send(...run: Action[]) {
    const verdict = judge(attempt, run);
    if (verdict === "wrong") return setMistake(({ count }) => ({ step, count: count + 1 }));
    if (verdict === "goal") setGoalAt(step);
    else forgetLostMove();
    live.send(...run);
  }

  const guided = scene.goals.length > 0;
  const judged: Live = {
    ...live,
    send,
    ready: live.ready && !ended,
    chooseForMe: guided
      ? () => void live.suggest().then(({ actions }) => send(...actions), again)
      : live.chooseForMe,
    concede(seat) {
      forgetLostMove();
      live.concede(seat);
    },
  };
  return {
    live: judged,
    lesson: { again, hints: !guided && !ended },
    standing,
    /** The rings still show what is to be done. */
    pointing: guided && judged.ready && !attempt.reached,
    /** It grows with each wrong move, and is 0 once the table has moved on. */
    mistakes: mistake.step === step ? mistake.count : 0,
  };
}
