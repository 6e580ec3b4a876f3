import { useEffect, useState } from "react";
import type { Action, TableState } from "../../api/client";
import { seatName } from "../../api/seatNames";
import type { AutoPass } from "../gameModule";
import type { Live } from "./useLiveTable";

export const DEFAULT_AUTO_PASS: AutoPass = {
  unasked: (_view, actions, skipping) =>
    actions.length === 1 || skipping ? actions.find(([verb]) => verb === "pass") : undefined,
  ms: 350,
  alwaysHandOver: false,
};

const RETRY_MS = 3500;

/** Who is looking at the screen, what each seat is called, and passing for those who have asked for it. */
export function useSeating(live: Live, autoPass: AutoPass) {
  const { state, ready, failure, sendUnasked: send, replaying } = live;
  const own = state.seats.flatMap((seat, number) => (seat.mine ? [number] : []));
  // Nobody is asked anything in a replay, though its reader is still "You".
  const mine = replaying ? [] : own;
  const hotSeat = mine.length > 1;
  const [lifted, setLifted] = useState<number | null>(null);
  const [skipping, setSkipping] = useState<number[]>([]);
  const [skippedAt, setSkippedAt] = useState(0);

  const asking = askingIn(state);
  const active = state.view?.active;
  if (active !== undefined && skipping.includes(active)) {
    setSkipping(skipping.filter((seat) => seat !== active));
  }
  if (state.back_to && skipping.length > 0 && skippedAt < state.step) setSkipping([]);
  const unasked =
    state.view && asking && state.actions.length > 0
      ? autoPass.unasked(state.view, state.actions, skipping.includes(asking.seat))
      : undefined;
  const passing = unasked !== undefined;
  useEffect(() => {
    if (!unasked || !ready) return;
    const timer = setTimeout(() => send(unasked), failure ? RETRY_MS : autoPass.ms);
    return () => clearTimeout(timer);
  }, [unasked, ready, failure, send, autoPass]);

  /** The seat whose secrets may be drawn. */
  const viewer = replaying ? replayViewer(state, own) : hotSeat ? lifted : (mine[0] ?? null);
  const handOver =
    hotSeat &&
    asking &&
    (asking.private || autoPass.alwaysHandOver) &&
    !passing &&
    asking.seat !== viewer &&
    mine.includes(asking.seat);

  return {
    mine,
    hotSeat,
    viewer,
    nameOf: (number: number) => seatName(state.seats, number),
    /** Whether a seat is called "You", which changes the words round it. */
    isYou: (seat: unknown) => own.length === 1 && seat === own[0],
    /** On a shared screen, the view may hold the list of a player who is not the one looking. */
    listOf: <T>(seat: number, list: T) =>
      mine.includes(seat) && seat !== viewer && !state.open_lists && !state.result ? null : list,
    /** The seat that the screen must be passed to, before anything more is shown. */
    curtainFor: handOver ? asking.seat : null,
    liftCurtain: setLifted,
    /** What the person at the screen can do now. */
    actions: ready && !passing && !handOver ? state.actions : NO_ACTIONS,
    passUntilMyTurn(seat: number) {
      setSkipping([...skipping, seat]);
      setSkippedAt(state.step);
    },
  };
}

/** A view that does not say what is asked may hold anything, and so is taken to be private. */
function askingIn({ view, to_move, result }: TableState) {
  const seat = view?.asking?.seat ?? (result ? null : to_move);
  return seat === null ? null : { seat, private: view?.asking?.private ?? true };
}

function replayViewer({ view }: TableState, [own = 0]: number[]): number | null {
  return view?.seat === undefined ? own : view.seat;
}

export type Seating = ReturnType<typeof useSeating>;

export const NO_ACTIONS: Action[] = [];
