import { Stored } from "../../../../browser/stored";
import type { Subject } from "../server";

/** An army or a battlefield: `ready:KEY`, `saved:NAME`, `text:TEXT`, the draft, or whatever comes. */
export type PickId = string;
export const ANY: PickId = "";
export const DRAFT: PickId = "draft";
export const TEXT = "text:";

/** The next battle. Players' browsers store this shape. */
export const USUAL_PLAN = {
  rules: "empire",
  opponent: "bot:medium",
  budget: 500,
  victory: "rout",
  turns: 6,
  minutes: 30,
  deployment: "alternate",
  fortifications: "free",
  command: true,
  crawling: true,
  terrain: true,
  armies: [ANY, ANY],
  field: ANY,
};

export type Plan = typeof USUAL_PLAN;

export const plans = new Stored<Plan>("battles.muster.1", USUAL_PLAN);

export function revise(changes: Partial<Plan>): void {
  plans.update((plan) => ({ ...plan, ...changes }));
}

/** The draft is making way for another, so the battle that picked it keeps it as it stands. */
export function keepPicked(subject: Subject, draft: string, savedAs?: string): void {
  const { armies, field } = plans.get();
  const kept = (pick: PickId) =>
    pick !== DRAFT ? pick : savedAs === undefined ? TEXT + draft : `saved:${savedAs}`;
  revise(subject === "armies" ? { armies: armies.map(kept) } : { field: kept(field) });
}

/** Ultra has none of the optional rules. */
export function fortificationsOf({ rules, fortifications }: Plan) {
  return (rules === "empire" ? fortifications : "free") as "free" | "bought" | "siege";
}

/** A table's options, but for its armies and its battlefield. */
export function termsOf(plan: Plan): Record<string, unknown> {
  const { rules, budget, victory, turns, minutes, deployment, command, crawling, terrain } = plan;
  return {
    rules,
    budget,
    victory,
    deployment,
    fortifications: fortificationsOf(plan),
    ...(victory === "turns" && { turns }),
    ...(victory === "time" && { minutes }),
    ...(rules === "empire" && { command, crawling, terrain }),
  };
}
