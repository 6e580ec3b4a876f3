import { useEffect, useEffectEvent, useState } from "react";
import type { Room } from "../../api/client";
import type { OpenedTable } from "./openedTable";
import { atRest, Playback, pace } from "./playback";
import { listen } from "./socket";

type Timing = Pick<Room, "clocks" | "seconds_left" | "time_runs" | "ticking">;

export interface Time extends Timing {
  /** When the server said so. */
  at: number;
}

/** A table as the socket updates it. `reopen` is called when all must be fetched afresh. */
export function useTableUpdates(opened: OpenedTable, reopen: () => void) {
  const [shown, setShown] = useState(() => atRest(opened.state, opened.line));
  const [room, setRoom] = useState<Room>();
  const [time, setTime] = useState<Time | undefined>(() => timeIn(opened.state));
  const [connected, setConnected] = useState(true);
  const startOver = useEffectEvent(reopen);

  useEffect(() => {
    const { state, line, module, token } = opened;
    const playback = new Playback(state, line, module, pace, setShown);
    return listen(state.id, token, {
      lastStep: () => playback.step,
      onStep(step) {
        // The cards are known only once the seats are full.
        if (!state.view) return startOver();
        setTime(timeIn(step));
        playback.add(step);
      },
      onRoom(next) {
        const restoredFromBackup = next.step < playback.step;
        const changedHands = next.seats.some(
          (seat, number) => seat.mine && seat.stand_in !== state.seats[number]?.stand_in,
        );
        if (restoredFromBackup || changedHands) return startOver();
        setTime(timeIn(next));
        setRoom((old) => {
          const known = old?.chat ?? [];
          const fresh = next.chat.filter(({ number }) => number > (known.at(-1)?.number ?? 0));
          return { ...next, chat: fresh.length > 0 ? [...known, ...fresh] : known };
        });
      },
      onConnected: setConnected,
      onRejected: () => startOver(),
    });
  }, [opened]);

  return { shown, room, time, connected };
}

function timeIn({ clocks, seconds_left, time_runs, ticking }: Timing): Time | undefined {
  if (clocks === null && seconds_left === null) return undefined;
  return { clocks, seconds_left, time_runs, ticking, at: Date.now() };
}
