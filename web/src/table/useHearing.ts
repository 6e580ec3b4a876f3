import { useEffect, useEffectEvent, useState } from "react";
import type { LiveStep, Room } from "../app/api";
import { isBot } from "../app/names";
import type { Opened } from "./opening";
import { atRest, Playback, pace } from "./playback";
import { listen } from "./socket";

export interface Clocks {
  left: number[];
  ticking: number | null;
  /** When the server said so. */
  at: number;
}

/** What the socket tells of a table. `reopen` is called when all must be fetched afresh. */
export function useHearing(opened: Opened, reopen: () => void) {
  const [shown, setShown] = useState(() => atRest(opened.state, opened.line));
  const [room, setRoom] = useState<Room>();
  const [clocks, setClocks] = useState<Clocks>();
  const [connected, setConnected] = useState(true);
  const startOver = useEffectEvent(reopen);

  useEffect(() => {
    const { state, line, module, token } = opened;
    const playback = new Playback(state, line, module, pace, setShown);
    const setTime = (left: number[] | null, ticking: number | null) =>
      left && setClocks({ left, ticking, at: Date.now() });
    return listen(state.id, token, {
      lastStep: () => playback.step,
      onStep(step) {
        // The cards are known only once the seats are full.
        if (!state.view) return startOver();
        setTime(step.clocks, tickingAt(step));
        playback.add(step);
      },
      onRoom(next) {
        const restoredFromBackup = next.step < playback.step;
        const changedHands = next.seats.some(
          (seat, number) => seat.mine && seat.stand_in !== state.seats[number]?.stand_in,
        );
        if (restoredFromBackup || changedHands) return startOver();
        setTime(next.clocks, next.ticking);
        setRoom((old) => {
          const known = old?.chat ?? [];
          const fresh = next.chat.filter(({ number }) => number > (known.at(-1)?.number ?? 0));
          return { ...next, chat: fresh.length > 0 ? [...known, ...fresh] : known };
        });
      },
      onConnected: setConnected,
      onTurnedAway: () => startOver(),
    });
  }, [opened]);

  return { shown, room, clocks, connected };
}

function tickingAt({ to_move, seats }: LiveStep): number | null {
  const seat = seats[to_move ?? -1];
  return isBot(seat) || seat?.stand_in ? null : to_move;
}
