import { useEffect, useEffectEvent, useRef, useState } from "react";
import { type Action, type Refusal, STALE } from "../../../api/client";
import { useTable } from "../../../table/context";
import { keepUnsent, unsentAt } from "../../../table/live/unsent";
import { play } from "../../../table/sound";
import { markSeen } from "../animation/events";
import type { Piece, Route, View } from "../view";
import type { Ask, Plan } from "./plan";

/** One gesture's moves, and the table after them. */
interface Edit {
  actions: Action[];
  view: View;
  route?: Route;
}

interface Draft {
  step: number;
  edits: Edit[];
  /** It changes with every edit. */
  serial: number;
  /** The pieces before the last edit. */
  before?: Piece[];
  /** Moves that roll dice, waiting for the player to confirm them. */
  riskyPlan?: Plan;
}

/** What outlasts a reload. The server draws the views again. */
type Unsent = Omit<Edit, "view">[];

const actionsOf = (edits: Edit[]) => edits.flatMap(({ actions }) => actions);

export type Drafting = ReturnType<typeof useDraft>;

/** Moves that only this page knows of, until they are confirmed. */
export function useDraft(real: View, question: string | undefined) {
  const { state, measure, send, playing } = useTable();
  const { step } = state;
  const asked = question === "manoeuvre";
  const [kept, setKept] = useState<Draft>({ step, edits: [], serial: 0 });
  const [tasks, setTasks] = useState(0);
  const [failure, setFailure] = useState("");
  const [queued, setQueued] = useState({ since: step, moves: [] as Action[] });
  const line = useRef({ last: Promise.resolve(), draft: kept });
  const current = (draft: Draft): Draft =>
    draft.step === step ? draft : { step, edits: [], serial: draft.serial };
  const draft = playing ? { step, edits: [], serial: kept.serial } : current(kept);
  const askAfter = (edits: Edit[]): Ask => {
    return (query) => measure(query, actionsOf(edits));
  };

  /** Changes are made in turn, each to the draft that the last one left. */
  function change(work: (edits: Edit[]) => Promise<Partial<Draft> | undefined>) {
    setFailure("");
    setTasks((count) => count + 1);
    line.current.last = line.current.last
      .then(async () => {
        const old = current(line.current.draft);
        const changes = await work(old.edits);
        if (!changes) return;
        const before = (old.edits.at(-1)?.view ?? real).pieces;
        line.current.draft = {
          ...old,
          riskyPlan: undefined,
          before,
          serial: old.serial + 1,
          ...changes,
        };
        setKept(line.current.draft);
        const unsent: Unsent = line.current.draft.edits.map(({ view: _, ...edit }) => edit);
        keepUnsent(state, unsent);
      })
      .catch((refusal: Refusal) => setFailure(refusal.status === STALE ? "" : refusal.message))
      .finally(() => setTasks((count) => count - 1));
  }

  async function extended(edits: Edit[], { actions, route, view }: Plan): Promise<Edit[]> {
    if (actions.length === 0) return edits;
    const after = view ?? (await measure(["look"], [...actionsOf(edits), ...actions]))?.view;
    return after ? [...edits, { actions, route, view: after }] : edits;
  }

  function commit(...more: Action[]) {
    change(async (edits) => {
      markSeen(edits.map(({ view }) => view));
      send(...actionsOf(edits), ...more);
      return undefined;
    });
  }

  // Only whoever is being asked gets the draft back: not a replay, nor one behind a curtain.
  const resume = useEffectEvent(() => {
    const unsent = unsentAt<Unsent>(state) ?? [];
    if (unsent.length === 0 || draft.edits.length > 0) return;
    change(async (edits) => {
      if (edits.length > 0) return undefined;
      for (const edit of unsent) edits = await extended(edits, { ...edit, risky: [] });
      return { edits };
    });
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each step has its own draft
  useEffect(() => (question ? resume() : undefined), [question, step]);

  // An undo calls off the risky moves that were still to come.
  const undone = state.back_to !== null && step > queued.since;
  if (undone && queued.moves.length > 0) setQueued({ since: step, moves: [] });
  // Each die changes the table, so a group's next risky move is checked again before it is sent.
  const [next] = queued.moves;
  useEffect(() => {
    if (!next || !asked || tasks > 0) return;
    setQueued((old) => ({ ...old, moves: old.moves.slice(1) }));
    change(async () => {
      const answer = await measure(["try", ...next], []);
      if (answer && !answer.refusal) send(next);
      return undefined;
    });
  });

  return {
    ...draft,
    view: draft.edits.at(-1)?.view ?? real,
    busy: tasks > 0 || (asked && next !== undefined),
    actions: actionsOf(draft.edits),
    ask: askAfter(draft.edits),
    failure,
    commit,
    /** `onEmpty` is called with a plan that moves nobody. */
    add(planner: (ask: Ask) => Promise<Plan>, onEmpty: (plan: Plan) => void) {
      change(async (edits) => {
        const plan = await planner(askAfter(edits));
        if (plan.actions.length + plan.risky.length === 0) return void onEmpty(plan);
        play("place");
        return {
          edits: await extended(edits, plan),
          riskyPlan: plan.risky.length ? plan : undefined,
        };
      });
    },
    undo: () => change(async (edits) => (draft.riskyPlan ? {} : { edits: edits.slice(0, -1) })),
    /** Take back some of the moves, and any later move that depended on them. */
    withdraw(theirs: (action: Action) => boolean) {
      change(async (edits) => {
        const first = edits.findIndex(({ actions }) => actions.some(theirs));
        if (first < 0) return undefined;
        const earlier = edits.slice(0, first);
        const actions: Action[] = [];
        for (const action of actionsOf(edits.slice(first)).filter((one) => !theirs(one))) {
          const answer = await measure(["try", ...action], [...actionsOf(earlier), ...actions]);
          if (answer && !answer.refusal && !answer.route?.dragon) actions.push(action);
        }
        return { edits: await extended(earlier, { actions, risky: [] }) };
      });
    },
    confirmRisk() {
      const [first, ...rest] = draft.riskyPlan?.risky ?? [];
      if (first) commit(first);
      setQueued({ since: step, moves: rest });
    },
  };
}
