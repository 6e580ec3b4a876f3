/** The engine takes a big choice as a run of small actions. These make each run from a gesture. */
import type { Action, Schemas } from "../../../api/client";
import { findPiece, type TragicView } from "../view";

/** By a unit's id: the Commander that it attacks, the attacker that it blocks, or its share. */
export type Plan = Record<number, number>;

const DECLARING = ["attack", "block", "hold", "all", "done"];

export function declaringVerb(view: TragicView): "attack" | "block" {
  return view.asking?.kind === "block" ? "block" : "attack";
}

/** The actions as a hand makes them: each with its target, and any unit declared in any order. */
export function gesturesOf(view: TragicView, actions: Action[]): Action[] {
  if (actions.length === 0) return actions;
  const aimed = actions
    .filter(([verb]) => !DECLARING.includes(String(verb)))
    .flatMap((action) => targetsOf(view, action)?.map((id) => [...action, id]) ?? [action]);
  const verb = declaringVerb(view);
  const declared = view.declaring.flatMap(({ unit, foes }) => foes.map((foe) => [verb, unit, foe]));
  return [...aimed, ...declared];
}

function targetsOf(view: TragicView, [verb, subject, number]: Action) {
  if (verb === "use") {
    return findPiece(view, subject)?.deeds.find(({ action }) => action[2] === number)?.targets;
  }
  const hand = verb === "play" ? view.sides[view.seat ?? 0]?.hand : null;
  return hand?.find(({ card }) => card === subject)?.targets;
}

const LENGTH_UNAIMED: Record<string, number> = { play: 2, use: 3 };

export function runOf(gesture: Action): Action[] {
  const length = LENGTH_UNAIMED[gesture[0] ?? ""] ?? gesture.length;
  return [gesture.slice(0, length), ...gesture.slice(length).map((id) => ["target", id])];
}

export function declaration(view: TragicView, plan: Plan): Action[] {
  const run = view.declaring.map(({ unit }) => {
    const foe = plan[unit];
    return foe === undefined ? ["hold", unit] : [declaringVerb(view), unit, foe];
  });
  return view.asking?.kind === "main" ? [["combat"], ...run] : run;
}

export function allAgainst(view: TragicView, foe: number): Plan {
  return Object.fromEntries(view.declaring.map(({ unit }) => [unit, foe]));
}

type Split = Schemas["TragicSplit"];

export function unshared({ left }: Split, shares: Plan): number {
  return Object.values(shares).reduce((rest, share) => rest - share, left);
}

/** The last blocker gets the rest, and nobody is asked about once nothing is left. */
export function division({ blockers, left }: Split, shares: Plan): Action[] {
  const run: Action[] = [];
  let rest = left;
  for (const blocker of blockers.slice(0, -1)) {
    if (rest === 0) break;
    run.push(["deal", blocker, shares[blocker] ?? 0]);
    rest -= shares[blocker] ?? 0;
  }
  return run;
}

/** The plan that a suggested run stands for. The run may go on to later questions. */
export function planOf(view: TragicView, run: Action[]): Plan {
  const split = view.dividing;
  const asked = split?.blockers ?? view.declaring.map(({ unit }) => unit);
  const plan: Plan = {};
  for (const [verb, unit, value] of run) {
    if (verb !== "hold" && asked.includes(Number(unit))) plan[Number(unit)] = Number(value);
  }
  const last = split?.blockers.at(-1);
  return split && last !== undefined ? { ...plan, [last]: unshared(split, plan) } : plan;
}
