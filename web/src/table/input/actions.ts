import type { Action } from "../../api/client";

export function startsWith(action: Action, prefix: Action): boolean {
  return prefix.every((part, place) => action[place] === part);
}

export interface Completions {
  /** The prefix itself, if it is a whole action. */
  direct?: Action;
  /** The actions that add one piece to it, by that piece's id. */
  targets: Map<number, Action>;
}

export function complete(actions: Action[], prefix: Action | undefined): Completions {
  const found: Completions = { targets: new Map() };
  for (const action of actions) {
    if (!prefix || !startsWith(action, prefix)) continue;
    const last = action.at(-1);
    if (action.length === prefix.length) found.direct = action;
    else if (typeof last === "number") found.targets.set(last, action);
  }
  return found;
}
