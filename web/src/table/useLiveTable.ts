import { useCallback, useEffect, useRef, useState } from "react";
import {
  type Action,
  call,
  type Face,
  type Refusal,
  type Schemas,
  STALE,
  type TableState,
} from "../app/api";
import { seatKeys } from "../app/seats";
import { PACES, settings } from "../app/settings";
import { type GameModule, loadGame } from "../games";
import { Playback, type Shown } from "./playback";
import { listen } from "./socket";

export interface Opened {
  token?: string;
  module: GameModule;
  faces: Face[];
  first: Shown;
}

export async function openTable(id: string): Promise<Opened> {
  const token = seatKeys.get()[id]?.token;
  const state = await call<TableState>(`/tables/${id}`, token);
  const [module, faces, steps] = await Promise.all([
    loadGame(state.game),
    call<Face[]>(`/tables/${id}/cards`, token),
    call<Schemas["LoggedStep"][]>(`/tables/${id}/log`, token),
  ]);
  const log = steps.filter(({ step }) => step <= state.step).flatMap(({ events }) => events);
  return { token, module, faces, first: { state, log, beat: null, playing: false } };
}

/** A table as it is being shown, and the ways to act at it. */
export function useLiveTable({ token, module, first }: Opened) {
  const path = `/tables/${first.state.id}`;
  const [shown, setShown] = useState(first);
  const [connected, setConnected] = useState(true);
  const [sentAt, setSentAt] = useState(-1);
  const [failure, setFailure] = useState("");
  const { step } = shown.state;

  useEffect(() => {
    const playback = new Playback(first, module, () => PACES[settings.get().speed] ?? 1, setShown);
    return listen(first.state.id, token, {
      lastStep: () => playback.step,
      onStep: (next) => playback.add(next),
      onConnected(now) {
        setConnected(now);
        if (now) setFailure("");
      },
    });
  }, [first, module, token]);

  // Requests go one at a time, and a preview that a move has overtaken does not go at all.
  const line = useRef({ last: Promise.resolve() as Promise<unknown>, movedAt: -1 });
  const inTurn = useCallback(<T>(request: () => Promise<T>) => {
    const answer = line.current.last.then(request);
    line.current.last = answer.catch(() => {});
    return answer;
  }, []);

  // What a move did arrives by the socket, so only a refusal is read here.
  const attempt = useCallback(
    (request: () => Promise<unknown>) => {
      line.current.movedAt = step;
      setSentAt(step);
      setFailure("");
      inTurn(request).catch((refusal: Refusal) => {
        line.current.movedAt = -1;
        setSentAt(-1);
        if (refusal.status !== STALE) setFailure(refusal.message);
      });
    },
    [inTurn, step],
  );
  const send = useCallback(
    (...actions: Action[]) => attempt(() => call(`${path}/moves`, token, { step, actions })),
    [attempt, path, token, step],
  );
  const preview = useCallback(
    (...actions: Action[]) =>
      inTurn(
        async (): Promise<Schemas["Preview"]> =>
          line.current.movedAt >= step
            ? { outcomes: [] }
            : call(`${path}/preview`, token, { step, actions }),
      ),
    [inTurn, path, token, step],
  );
  /** On a table with no grid. There is no answer once a move has overtaken the query. */
  const measure = useCallback(
    (query: Action, actions: Action[]) =>
      inTurn(async () =>
        line.current.movedAt >= step
          ? undefined
          : call<Schemas["BattlesMeasure"]>(`${path}/measure`, token, { step, query, actions }),
      ),
    [inTurn, path, token, step],
  );
  /** The table as it would be after a run of actions that is not yet sent. */
  const rehearse = (actions: Action[]) =>
    inTurn(() => call<Schemas["Rehearsal"]>(`${path}/rehearsal`, token, { step, actions }));
  const suggest = () => call<Schemas["Suggestion"]>(`${path}/suggestion`, token);

  return {
    ...shown,
    connected,
    failure,
    /** The table is at rest, and the question on it can be answered. */
    ready: connected && !shown.playing && sentAt !== step,
    send,
    preview,
    measure,
    rehearse,
    suggest,
    chooseForMe: () => attempt(() => suggest().then((move) => call(`${path}/moves`, token, move))),
    concede: (seat: number) => attempt(() => call(`${path}/concede`, token, { seat })),
  };
}
