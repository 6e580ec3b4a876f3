import type { Action, Schemas } from "../../../api/client";
import { startsWith } from "../../../table/input/actions";
import { spot } from "../field/cells";
import { ATTACKS, type Piece } from "../view";

type Deed = Schemas["PieceAction"];
type Sided = { id: number; seat: number };

/**
 * A creature that is picked up shows its cells and its targets together. So each move and attack
 * is also a gesture `["march", piece, where]`, and a target stands for the first attack on it.
 */
export function marchOf([verb, id, last]: Action): Action | undefined {
  if (id === undefined || typeof last !== "number") return undefined;
  if (verb === "move") return ["march", id, spot(last)];
  return ATTACKS.includes(String(verb)) ? ["march", id, last] : undefined;
}

/** An attack on an ally is no part of a march, so that touching an ally still picks it up. */
export function isAtAlly([verb, id, target]: Action, pieces: Sided[]): boolean {
  const seatOf = (wanted: unknown) => pieces.find((piece) => piece.id === wanted)?.seat;
  const seat = seatOf(id);
  return ATTACKS.includes(String(verb)) && seat !== undefined && seat === seatOf(target);
}

export function withMarches(actions: Action[], pieces: Sided[]): Action[] {
  const marches = actions.filter((action) => !isAtAlly(action, pieces)).map(marchOf);
  return [...actions, ...marches.filter((march) => march !== undefined)];
}

/** The action that a gesture stands for. */
export function meaning(gesture: Action, actions: Action[]): Action {
  return actions.find((action) => marchOf(action)?.join() === gesture.join()) ?? gesture;
}

/** What a piece offers when it is picked up: its march, and whatever that leaves out. */
export function offers({ id, deeds }: Piece, actions: Action[], pieces: Sided[]): Deed[] {
  const marches = ({ action: [verb] }: Deed) => verb === "move" || ATTACKS.includes(String(verb));
  const overshadowed = (deed: Deed) =>
    actions.some(
      (action) =>
        startsWith(action, deed.action) &&
        (isAtAlly(action, pieces) || meaning(marchOf(action) ?? action, actions) !== action),
    );
  const parts = deeds.filter(marches);
  const rest = deeds.filter((deed) => !marches(deed) || overshadowed(deed));
  if (parts.length === 0) return rest;
  const refusal = parts.every((part) => part.refusal) ? (parts[0]?.refusal ?? null) : null;
  return [{ action: ["march", id], refusal }, ...rest];
}
