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
  const { id, game } = opened.state;
  const request = useCallback(
    <T>(route: string, body?: object) => call<T>(`/tables/${id}/${route}`, token, body, game),
    [id, token, game],
  );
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
  const enqueue = useCallback(<T>(task: () => Promise<T>) => {
    const answer = line.current.last.then(task);
    line.current.last = answer.catch(() => {});
    return answer;
  }, []);

  // What a move did arrives by the socket, so only a refusal is read here.
  const move = useCallback(
    (task: () => Promise<unknown>, chosen = true) => {
      if (chosen) ignoreSecondTap();
      line.current.movedAt = step;
      setSentAt(step);
      setFailure("");
      enqueue(task).catch((refusal: Refusal) => {
        line.current.movedAt = -1;
        setSentAt(-1);
        if (refusal.status !== STALE) setFailure(refusal.message);
      });
    },
    [enqueue, step],
  );
  const send = useCallback(
    (...actions: Action[]) => move(() => request("moves", { step, actions })),
    [move, request, step],
  );
  const preview = useCallback(
    (...actions: Action[]) =>
      enqueue(
        async (): Promise<Schemas["Preview"]> =>
          line.current.movedAt >= step ? { outcomes: [] } : request("preview", { step, actions }),
      ),
    [enqueue, request, step],
  );
  /** On a table with no grid. There is no answer once a move has overtaken the query. */
  const measure = useCallback(
    (query: Action, actions: Action[]) =>
      enqueue(async () =>
        line.current.movedAt >= step
          ? undefined
          : request<Schemas["BattlesMeasure"]>("measure", { step, query, actions }),
      ),
    [enqueue, request, step],
  );
  /** The table as it would be after a run of actions that is not yet sent. */
  const rehearse = (actions: Action[]) =>
    enqueue(() => request<Schemas["Rehearsal"]>("rehearsal", { step, actions }));
  const suggest = () => request<Schemas["Suggestion"]>("suggestion");

  const sendUnasked = useCallback(
    (action: Action) => move(() => request("moves", { step, action, unasked: true }), false),
    [move, request, step],
  );
  /** To a route that makes no move. What it changes arrives by the socket too. */
  const post: (route: string, body: object) => Promise<unknown> = request;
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
    hint: () => request<Schemas["Hint"]>("hint"),
    /** The question and its answers in words, for a view that does not hold them. */
    choices: () => request<Schemas["Choices"]>("choices"),
    post,
    ask,
    chooseForMe: () => move(() => suggest().then((best) => request("moves", best))),
    concede: (seat: number) => move(() => request("concede", { seat })),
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
  choices: never,
  post: never,
  ask: nothing,
  chooseForMe: nothing,
  concede: nothing,
};
