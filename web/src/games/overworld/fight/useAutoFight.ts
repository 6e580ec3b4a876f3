import { useEffect, useEffectEvent, useState } from "react";
import { useTable } from "../../../table/context";
import type { View } from "../view";

/** Between moves, at every speed, so that there is time to see the fight and to stop it. */
const PAUSE_MS = 400;

/**
 * Plays the present fight by the server's tactic, one move at a time. It is never stored, and
 * whatever interrupts it ends it: only the player can start it again.
 */
export function useAutoFight(view: View, playingByHand: boolean) {
  const { state, actions, send, failure, connected, room } = useTable();
  const [handed, setHanded] = useState<{ step: number; seat: number }>();
  const tactic = actions.length > 0 ? view.offers?.tactic : undefined;
  const stop = () => setHanded(undefined);

  if (handed) {
    const undone = room?.undo || (state.back_to !== null && state.step > handed.step);
    if (view.fight?.seat !== handed.seat || undone || playingByHand || !connected) stop();
  }
  useEffect(() => (failure ? setHanded(undefined) : undefined), [failure]);

  const move = useEffectEvent(() => tactic && send(tactic));
  const due = handed && tactic ? state.step : undefined;
  useEffect(() => {
    if (due === undefined) return;
    const timer = setTimeout(move, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [due]);

  return {
    running: handed !== undefined,
    stop,
    toggle() {
      if (handed) stop();
      else if (tactic && view.fight) setHanded({ step: state.step, seat: view.fight.seat });
    },
  };
}
