import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Action, Message, Refusal } from "../../../api/client";
import { useUnsent } from "../../../table/cards/input/useUnsent";
import { useTable } from "../../../table/context";
import { play } from "../../../table/sound";
import { type BerserkView, useView } from "../view";
import { completed, type Entry } from "./plan";

interface Rehearsed {
  step: number;
  plan: Entry[];
  /** The view and the legal actions as they would be after the plan. */
  view: BerserkView;
  actions: Action[];
}

const actionsOf = (plan: Entry[]) => plan.map(({ action }) => action);

/** A squad or a deployment that only this page knows of, until it is confirmed. */
export function usePlan() {
  const { state, rehearse, send } = useTable();
  const { view, question } = useView();
  const [unsent, keepUnsent] = useUnsent<Entry[]>([]);
  const [kept, setKept] = useState<Rehearsed>();
  const [pending, setPending] = useState(0);
  const [failure, setFailure] = useState<Message>();
  const line = useRef({ last: Promise.resolve(), kept });
  const blank: Rehearsed = { step: state.step, plan: [], view, actions: state.actions };
  const current = (some?: Rehearsed) => (some?.step === state.step ? some : blank);

  /** Changes are made in turn, each to the plan that the last one left. */
  function enqueue(work: (now: Rehearsed) => Promise<void> | void) {
    setFailure(undefined);
    setPending((count) => count + 1);
    line.current.last = line.current.last
      .then(() => work(current(line.current.kept)))
      .catch(({ message }: Refusal) => setFailure({ key: "refused", values: { message } }))
      .finally(() => setPending((count) => count - 1));
  }

  function edit(change: (now: Rehearsed) => Promise<Entry[]> | Entry[] | undefined) {
    enqueue(async (now) => {
      const plan = await change(now);
      if (!plan) return;
      const { view, actions } = await rehearse(actionsOf(plan));
      line.current.kept = { step: state.step, plan, view: view as BerserkView, actions };
      setKept(line.current.kept);
      keepUnsent(plan);
      play("place");
    });
  }

  // After a reload only the plan is known, and the server must say again what it leads to.
  const restore = useEffectEvent(() => edit(() => unsent));
  const due = question !== undefined && unsent.length > 0 && kept?.step !== state.step;
  useEffect(() => (due ? restore() : undefined), [due]);

  return {
    ...current(kept),
    busy: pending > 0,
    failure,
    edit,
    clear: () => edit(() => []),
    /** Have the server finish the plan. `slots` are the cards that it may use. */
    complete: (slots: (string | null)[]) =>
      edit(async ({ plan }) =>
        completed(plan, (await rehearse(actionsOf(plan))).suggestion, slots),
      ),
    confirm: () => enqueue(({ plan }) => send(...actionsOf(plan), ["done"])),
  };
}
