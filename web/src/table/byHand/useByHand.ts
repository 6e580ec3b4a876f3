import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Action, Refusal, Schemas } from "../../api/client";
import { ignoreSecondTap } from "../../browser/secondTap";
import type { Live } from "../live/useLiveTable";
import type { Seating } from "../live/useSeating";
import { byHandIn, isFrequent, isPause, turnOf } from "./pauses";

type Option = Schemas["ActPart"];

/** An act as far as it has been chosen. Nothing is sent until it is whole. */
interface Draft extends Pick<Schemas["ActMenu"], "asked" | "options"> {
  step: number;
  chosen: Option[];
}

const A_CARD: Option = {
  part: "card",
  label: { key: "by_hand.subject.card", values: {} },
  last: false,
};
/** The parts that are chosen by touching the table. */
const TOUCHED = ["piece", "cell"];
/** For how many steps another player's act is fresh enough for a button in the prompt. */
const FRESH_STEPS = 3;

export type ByHand = ReturnType<typeof useByHand>;

export function useByHand(live: Live, seating: Seating, hush: (turn: string) => void) {
  const { state, ready, post, ask, line } = live;
  const { step, view } = state;
  const { mine, actions, curtainFor } = seating;
  const [kept, setDraft] = useState<Draft>();
  const [trouble, setTrouble] = useState({ step, text: "" });
  const latest = useRef(0);
  const part = byHandIn(view);
  const open = Boolean(part?.open) && ready && mine.length > 0 && curtainFor === null;
  const paused = isPause(view) && actions.length > 0;
  const draft = open && kept?.step === step ? kept : undefined;
  const touching = draft !== undefined && TOUCHED.includes(draft.asked);

  function show(chosen: Option[]) {
    const asking = ++latest.current;
    post("by-hand/choices", { step, act: partsOf(chosen) }).then(
      (menu) => {
        if (asking === latest.current) setDraft({ ...(menu as Schemas["ActMenu"]), step, chosen });
      },
      ({ message }: Refusal) => setTrouble({ step, text: message }),
    );
  }

  function cancel() {
    latest.current++;
    setDraft(undefined);
  }

  function choose(option: Option) {
    const chosen = [...(draft?.chosen ?? []), option];
    ignoreSecondTap();
    if (!option.last) return show(chosen);
    cancel();
    ask("by-hand", { step, act: partsOf(chosen) });
  }

  // A pause shows its cards' text once, and then leaves the table to be touched.
  const begin = useEffectEvent(() => {
    const acted = line.at(-1)?.events.some(({ key }) => key === "by_hand");
    const isLast = view?.asking?.kind === "last pause";
    show(isFrequent(view) || (acted && !isLast) ? [A_CARD] : []);
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each step of a pause begins afresh
  useEffect(() => (paused && open ? begin() : undefined), [paused, open, step]);

  const theirs = line.findLastIndex(({ events }) =>
    events.some(({ key, values }) => key === "by_hand" && !mine.includes(Number(values.seat))),
  );
  const contestable = theirs >= 0 && mine.length > 0 && ready && !state.result;

  return {
    open,
    paused,
    draft,
    trouble: trouble.step === step ? trouble.text : "",
    /** The table is waiting to be touched, and no dialog is open. */
    touching,
    /** It is for a cell or a second card, to finish an act that is begun. */
    midway: touching && draft.chosen.length > 1,
    contestable,
    fresh: contestable && theirs >= line.length - FRESH_STEPS,
    choose,
    cancel,
    touchACard: () => show([A_CARD]),
    showAll: () => show([]),
    back: () => show(draft?.chosen.slice(0, -1) ?? []),
    contest: () => ask("undo", { step, contest: true }),
    hush: () => hush(turnOf(view)),

    /** What a piece or an empty cell gains while it could be the next part of an act. */
    touchProps(asked: "piece" | "cell", id: number) {
      const option = draft?.asked === asked && draft.options.find(({ part }) => part === id);
      if (!option) return {};
      const onClickCapture = () => choose(option);
      return { "data-glow": "target", "data-live": true, tabIndex: 0, onClickCapture };
    },
  };
}

function partsOf(chosen: Option[]): Action {
  return chosen.map(({ part }) => part);
}
