import type { Action, Schemas, View } from "../../api/client";
import type { AutoPass } from "../gameModule";

export const GO_ON: Action = ["go on"];
const FREQUENT = ["fights", "wounded"];

/** Only a table that allows cards by hand has this. */
export function byHandIn(view: View | null): Schemas["ByHand"] | undefined {
  return view && "by_hand" in view ? view.by_hand : undefined;
}

export function isPause(view: View | null): boolean {
  return ["pause", "last pause"].includes(view?.asking?.kind ?? "");
}

/** A pause for a fight or a wound, which most texts have no use for. */
export function isFrequent(view: View | null): boolean {
  const moments = byHandIn(view)?.moments ?? [];
  return view?.asking?.kind === "pause" && moments.every(({ moment }) => FREQUENT.includes(moment));
}

/** Names one seat's pauses in one turn. */
export function turnOf(view: View | null): string {
  return view && "turn" in view ? `${view.turn} ${view.asking?.seat}` : "";
}

/**
 * The page also goes on from the frequent pauses of a turn in which they are not wanted. And it
 * ends no turn by itself, since there may be something left to do by hand.
 */
export function goingOn(autoPass: AutoPass, quiet: string): AutoPass {
  return {
    ...autoPass,
    unasked(view, actions, skipping) {
      if (isFrequent(view) && turnOf(view) === quiet) return actions[0];
      if (byHandIn(view) && view.asking?.kind === "main") return undefined;
      return autoPass.unasked(view, actions, skipping);
    },
  };
}
