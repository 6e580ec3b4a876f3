import type { Action, Message } from "../../../api/client";
import {
  awaitsDie,
  canAct,
  ORDERS,
  ownDeeds,
  type Piece,
  type Spot,
  squadOf,
  unitsOf,
  type View,
} from "../view";

/** What the player has selected, and where they are pointing it. */
export interface Selection {
  ids: number[];
  /** The start of the action that one piece would take. Several move as a group. */
  deed?: Action;
  spot?: Spot;
  foe?: number;
  /** The aim is set, and no longer follows the mouse. */
  pinned?: boolean;
  dragging?: boolean;
  /** It was selected for the player, who has not yet chosen for themselves. */
  offered?: boolean;
  /** It is a squad that cannot move until it is given a die. */
  waiting?: boolean;
  /** Why the last thing touched cannot be used. */
  refusal?: Message;
}

export type Pointing = Pick<Selection, "spot" | "foe">;

export const EMPTY: Selection = { ids: [] };

/** Selects a piece, with its first action that is allowed. A gun that cannot move alone is hauled. */
export function select(piece: Piece, view: View): Selection {
  if (awaitsDie(piece)) {
    const mates = squadOf(view, piece.id).filter((mate) => mate !== piece && awaitsDie(mate));
    return { ids: [piece, ...mates].map(({ id }) => id), waiting: true };
  }
  const hauls = view.pieces
    .flatMap(({ deeds }) => deeds)
    .filter(({ action }) => action[0] === "tow" && action[2] === piece.id);
  const deeds = [...ownDeeds(piece).filter(({ action }) => action[0] !== "board"), ...hauls];
  const deed = deeds.find(({ refusal }) => !refusal)?.action;
  const refusal = deed ? undefined : (deeds.at(-1)?.refusal ?? undefined);
  return { ids: [piece.id], deed, refusal };
}

export function selectAll(pieces: Piece[], view: View): Selection {
  const able = pieces.filter((piece) => canAct(piece) && piece.status !== "aboard");
  const [first = pieces.find(awaitsDie) ?? pieces[0]] = able;
  if (!first) return EMPTY;
  return able.length > 1 ? { ids: able.map(({ id }) => id) } : select(first, view);
}

export function isArmed({ ids, deed, waiting }: Selection): boolean {
  return deed !== undefined || (ids.length > 1 && !waiting);
}

/** What is already selected as a question is asked, to save the first click. */
export function firstSelection(
  view: View,
  question: string | undefined,
  lastGun: number,
  lastDrafted: Action = [],
): Selection {
  if (question === "build") return { ids: [], deed: ["build"] };
  if (ORDERS.includes(lastDrafted[0]))
    return selectAll(squadOf(view, Number(lastDrafted[1])), view);
  const able = view.pieces.filter(canAct);
  if (question === "shooting") {
    const gun = able.find(({ id }) => id === lastGun) ?? able[0];
    return gun ? select(gun, view) : EMPTY;
  }
  const waiting = unitsOf(question === "deploy" ? able.filter(({ at }) => !at) : able);
  const fresh = view.phase === "magic" ? !lastDrafted[0] : !view.pieces.some(({ moved }) => moved);
  const onlySquad = waiting.length === 1 && fresh && !view.pieces.some(awaitsDie);
  const [unit] = question === "deploy" || onlySquad ? waiting : [];
  return unit ? { ...selectAll(unit, view), offered: true } : EMPTY;
}

/** The piece that an action takes to its spot. */
export function moverOf([verb, id, gun]: Action): number {
  return Number(verb === "tow" ? gun : id);
}

export function concerns(action: Action, id: number): boolean {
  return !ORDERS.includes(action[0]) && (action[1] === id || moverOf(action) === id);
}
