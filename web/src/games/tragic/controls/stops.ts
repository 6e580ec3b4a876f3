import type { Action } from "../../../api/client";
import { Stored } from "../../../browser/stored";
import type { AutoPass } from "../../../table/gameModule";
import type { TragicView } from "../view";

export const DEFAULT_STOPS = {
  their_drug: true,
  their_card: false,
  own_card: false,
  attackers: false,
  blockers: true,
  their_combat: false,
  their_end: true,
  own_end: false,
  idle: false,
};

export type Stops = typeof DEFAULT_STOPS;

/** The moments at which a player who has something to play is asked. */
export const stops = new Stored("tragic.stops", DEFAULT_STOPS);

function momentOf(view: TragicView, seat: number): keyof Stops {
  const top = view.pile.at(-1);
  if (top?.seat === seat) return "own_card";
  if (top) return top.drug ? "their_drug" : "their_card";
  const own = view.active === seat;
  if (view.phase === "end") return own ? "own_end" : "their_end";
  if (!own && !view.fights.some(({ against }) => against === seat)) return "their_combat";
  return view.phase === "attackers" ? "attackers" : "blockers";
}

export function unasked(view: TragicView, actions: Action[], skipping: boolean, wanted: Stops) {
  const { kind, seat = 0 } = view.asking ?? {};
  const idle = actions.length === 1;
  if (kind === "main") {
    return idle && view.phase === "second main" && !wanted.idle ? actions[0] : undefined;
  }
  // A chance to save a unit is never skipped.
  const skipped = kind === "answer" && (skipping || !wanted[momentOf(view, seat)]);
  return idle || skipped ? actions.find(([verb]) => verb === "pass") : undefined;
}

export const autoPass: AutoPass<TragicView> = {
  unasked: (view, actions, skipping) => unasked(view, actions, skipping, stops.get()),
  ms: 60,
  // A blocker needs to see their own drugs, and must not be left looking at the attacker's.
  alwaysHandOver: true,
};

/** Each lesson and puzzle is made for the usual stops, and may need any of them. */
export const lessonAutoPass: AutoPass<TragicView> = {
  ...autoPass,
  unasked: (view, actions, skipping) => unasked(view, actions, skipping, DEFAULT_STOPS),
};
