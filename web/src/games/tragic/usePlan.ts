import { useEffect, useEffectEvent, useState } from "react";
import { useTable } from "../../table/context";
import { type Plan, planOf } from "./runs";
import type { TragicView } from "./view";

interface Draft {
  step: number;
  plan: Plan;
  /** "Attack with all" is being pointed at. */
  eyeingAll?: boolean;
}

/** Attacks, blocks or shares, which can be changed until they are confirmed. */
export function usePlan(view: TragicView, question: string | undefined) {
  const { state, send, suggest } = useTable();
  const { step } = state;
  const [kept, setDraft] = useState<Draft>({ step, plan: {} });
  const [adviceAt, setAdviceAt] = useState(-1);
  const draft: Draft = kept.step === step ? kept : { step, plan: {} };
  const { plan } = draft;

  const advise = useEffectEvent(() => {
    setAdviceAt(-1);
    suggest().then(
      (advice) => setDraft({ step: advice.step, plan: planOf(view, advice.actions) }),
      // The prompt already says so when the server is away.
      () => {},
    );
  });
  const due = adviceAt === step && question !== undefined;
  useEffect(() => (due ? advise() : undefined), [due]);

  return {
    plan,
    eyeingAll: draft.eyeingAll === true,
    eyeAll: (eyeingAll: boolean) => setDraft({ ...draft, eyeingAll }),
    assign: (unit: number, value: number) => setDraft({ step, plan: { ...plan, [unit]: value } }),
    withdraw(unit: number) {
      const { [unit]: _, ...rest } = plan;
      setDraft({ step, plan: rest });
    },
    clear: () => setDraft({ step, plan: {} }),
    /** Fill the plan with the server's choice, which it gives for attackers only in combat. */
    advise() {
      if (question === "main") send(["combat"]);
      setAdviceAt(question === "main" ? step + 1 : step);
    },
  };
}
