import type { Action } from "../../../api/client";

/** An action not yet sent, and which of several like-named cards it is about. */
export interface Entry {
  slot: number;
  action: Action;
}

export function without(plan: Entry[], slot: number): Entry[] {
  return plan.filter((entry) => entry.slot !== slot);
}

/** The plan, followed by each suggested action that names a card of a slot still free. */
export function completed(plan: Entry[], suggestion: Action[], slots: (string | null)[]): Entry[] {
  const whole = [...plan];
  for (const action of suggestion) {
    const slot = slots.findIndex(
      (card, slot) => card === action[1] && !whole.some((entry) => entry.slot === slot),
    );
    if (slot >= 0) whole.push({ slot, action });
  }
  return whole;
}

/** Put a card on a cell. Whatever stood there takes its old cell, or else leaves the field. */
export function placed(plan: Entry[], slot: number, card: string, cell: number): Entry[] {
  const old = plan.find((entry) => entry.slot === slot)?.action[2];
  const others = without(plan, slot).flatMap((entry): Entry[] => {
    if (entry.action[2] !== cell) return [entry];
    return old === undefined ? [] : [{ ...entry, action: entry.action.with(2, old) }];
  });
  return [...others, { slot, action: ["deploy", card, cell] }];
}
