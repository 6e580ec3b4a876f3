import { raised } from "../geometry";
import { type Spot, toSpot, type View } from "../view";
import type { Figure } from "./snapshot";

/** What a scenario puts on the table. None of it has a body. */
export interface Markers {
  /** By seat. */
  flags: Spot[];
  prize?: Spot;
  line?: number[];
}

/** The prize rides over its bearer's head, wherever he is drawn. */
export function markersOf(goal: View["goal"], figures: Figure[]): Markers {
  const bearer = figures.find(({ piece }) => piece.id === goal.bearer);
  const lying = goal.prize && goal.bearer === null ? toSpot(goal.prize) : undefined;
  return {
    flags: goal.flags.map(toSpot),
    prize: bearer ? raised(bearer.at, bearer.piece.height + 4) : lying,
    line: goal.line ?? undefined,
  };
}
