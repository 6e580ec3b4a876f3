import { useCallback, useEffect, useMemo, useRef, useState } from "react";
import { type Action, call, type Refusal, type Schemas, STALE } from "../../api/client";
import { ignoreSecondTap } from "../../browser/secondTap";
import type { OpenedTable } from "./openedTable";
import type { Shown } from "./playback";
import { useTableUpdates } from "./useTableUpdates";

export type Live = ReturnType<typeof useLiveTable>;

/** A table as it is being shown, and the ways to act at it. */
export function useLiveTable(opened: OpenedTable, reopen: () => void) {
  const { token } = opened;
  const path = `/tables/${opened.state.id}`;
  const { shown, room, time, connected } = useTableUpdates(opened, reopen);
  const [sentAt, setSentAt] = useState(-1);
  const [failure, setFailure] = useState("");
  const { step } = shown.state;
  const seats = room?.seats ?? shown.state.seats;
  const state = useMemo(() => ({ ...shown.state, seats }), [shown.state, seats]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new step outdates a refusal
  useEffect(() => (connected ? setFailure("") : undefined), [connected, step]);

  // Requests go one at a time, and a preview that a move has overtaken does not go at all.
  const line = useRef({ last: Promise.resolve() as Promise<unknown>, movedAt: -1 });
  const enqueue = useCallback(<T>(request: () => Promise<T>) => {
    const answer = line.current.last.then(request);
    line.current.last = answer.catch(() => {});
    return answer;
  }, []);

  // What a move did arrives by the socket, so only a refusal is read here.
  const move = useCallback(
    (request: () => Promise<unknown>, chosen = true) => {
      if (chosen) ignoreSecondTap();
      line.current.movedAt = step;
      setSentAt(step);
      setFailure("");
      enqueue(request).catch((refusal: Refusal) => {
        line.current.movedAt = -1;
        setSentAt(-1);
        if (refusal.status !== STALE) setFailure(refusal.message);
      });
    },
    [enqueue, step],
  );
  const send = useCallback(
    (...actions: Action[]) => move(() => call(`${path}/moves`, token, { step, actions })),
    [move, path, token, step],
  );
  const preview = useCallback(
    (...actions: Action[]) =>
      enqueue(
        async (): Promise<Schemas["Preview"]> =>
          line.current.movedAt >= step
            ? { outcomes: [] }
            : call(`${path}/preview`, token, { step, actions }),
      ),
    [enqueue, path, token, step],
  );
  /** On a table with no grid. There is no answer once a move has overtaken the query. */
  const measure = useCallback(
    (query: Action, actions: Action[]) =>
      enqueue(async () =>
        line.current.movedAt >= step
          ? undefined
          : call<Schemas["BattlesMeasure"]>(`${path}/measure`, token, { step, query, actions }),
      ),
    [enqueue, path, token, step],
  );
  /** The table as it would be after a run of actions that is not yet sent. */
  const rehearse = (actions: Action[]) =>
    enqueue(() => call<Schemas["Rehearsal"]>(`${path}/rehearsal`, token, { step, actions }));
  const suggest = () => call<Schemas["Suggestion"]>(`${path}/suggestion`, token);

  const sendUnasked = useCallback(
    (action: Action) =>
      move(() => call(`${path}/moves`, token, { step, action, unasked: true }), false),
    [move, path, token, step],
  );
  /** To a route that makes no move. What it changes arrives by the socket too. */
  const post = useCallback(
    (route: string, body: object) => call<unknown>(`${path}/${route}`, token, body),
    [path, token],
  );
  /** As `post`, with any refusal shown on the table. */
  function ask(route: string, body: object): void {
    ignoreSecondTap();
    setFailure("");
    enqueue(() => post(route, body)).catch((refusal: Refusal) => setFailure(refusal.message));
  }

  return {
    ...shown,
    state,
    room,
    time,
    connected,
    failure,
    replaying: false,
    /** The table is at rest, and the question on it can be answered. */
    ready: connected && !shown.playing && sentAt !== step && !room?.undo,
    send,
    sendUnasked,
    preview,
    measure,
    rehearse,
    suggest,
    hint: () => call<Schemas["Hint"]>(`${path}/hint`, token),
    post,
    ask,
    chooseForMe: () => move(() => suggest().then((move) => call(`${path}/moves`, token, move))),
    concede: (seat: number) => move(() => call(`${path}/concede`, token, { seat })),
  };
}

const nothing = () => {};
const never = () => new Promise<never>(nothing);

/** A table at which nobody can act, as in a replay. */
export const READ_ONLY: Omit<Live, keyof Shown> = {
  room: undefined,
  time: undefined,
  connected: true,
  failure: "",
  replaying: true,
  ready: false,
  send: nothing,
  sendUnasked: nothing,
  preview: never,
  measure: never,
  rehearse: never,
  suggest: never,
  hint: never,
  post: never,
  ask: nothing,
  chooseForMe: nothing,
  concede: nothing,
};
