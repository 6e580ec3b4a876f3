import { useEffect, useEffectEvent, useState } from "react";
import { useUnsent } from "../../../table/cards/input/useUnsent";
import { useTable } from "../../../table/context";
import type { TragicView } from "../view";
import { type Plan, planOf } from "./runs";

/** Attacks, blocks or shares, which can be changed until they are confirmed. */
export function usePlan(view: TragicView, question: string | undefined) {
  const { state, send, suggest } = useTable();
  const { step } = state;
  const [plan, keep] = useUnsent<Plan>({});
  const [previewingAt, setPreviewingAt] = useState(-1);
  const [adviceAt, setAdviceAt] = useState(-1);

  function setPlan(plan: Plan) {
    setPreviewingAt(-1);
    keep(plan);
  }

  const advise = useEffectEvent(() => {
    setAdviceAt(-1);
    suggest().then(
      (advice) => advice.step === step && setPlan(planOf(view, advice.actions)),
      // The prompt already says so when the server is away.
      () => {},
    );
  });
  const due = adviceAt === step && question !== undefined;
  useEffect(() => (due ? advise() : undefined), [due]);

  return {
    plan,
    /** "Attack with all" is being pointed at. */
    previewingAll: previewingAt === step,
    previewAll: (previewing: boolean) => setPreviewingAt(previewing ? step : -1),
    assign: (unit: number, value: number) => setPlan({ ...plan, [unit]: value }),
    withdraw(unit: number) {
      const { [unit]: _, ...rest } = plan;
      setPlan(rest);
    },
    clear: () => setPlan({}),
    /** Fill the plan with the server's choice, which it gives for attackers only in combat. */
    advise() {
      if (question === "main") send(["combat"]);
      setAdviceAt(question === "main" ? step + 1 : step);
    },
  };
}
