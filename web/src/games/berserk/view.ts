import type { Schemas } from "../../api/client";
import { useTable } from "../../table/context";

export type BerserkView = Schemas["BerserkView"];
export type Piece = Schemas["BerserkPiece"];
export type AnyPiece = BerserkView["pieces"][number];
export type Recruiting = NonNullable<BerserkView["recruiting"]>;
export type Attack = NonNullable<BerserkView["attack"]>;

/** The actions that declare an attack. */
export const ATTACKS = ["strike", "shoot", "throw", "discharge"];
/** The events that do. The others are made by abilities. */
export const BLOWS = [...ATTACKS, "special", "magic", "long"];

export function findPiece(view: BerserkView, id: unknown): Piece | undefined {
  const piece = view.pieces.find((piece) => piece.id === id);
  return piece?.card === null ? undefined : piece;
}

export function faceDown(piece: AnyPiece): AnyPiece {
  const { id, seat, cell } = piece;
  return cell === null ? piece : { id, seat, cell, card: null };
}

/** On a shared screen the view may be of a seat that is not the one looking. */
export function seenBy(view: BerserkView, viewer: number | null): BerserkView {
  if (view.seat === viewer) return view;
  const pieces = view.pieces.map((piece) =>
    piece.card !== null && piece.hidden ? faceDown(piece) : piece,
  );
  return { ...view, pieces, drafting: null, recruiting: null, deploying: null };
}

/** The view as the people at the screen may see it, and from which side of the field. */
export function useView() {
  const { state, viewer, hotSeat, actions } = useTable();
  const whole = state.view as BerserkView;
  // In battle two players watch one screen, so it stays still and shows neither's secrets.
  const watcher = hotSeat && whole.phase === "battle" ? null : viewer;
  const ivory = hotSeat ? 0 : (viewer ?? 0);
  return {
    view: seenBy(whole, watcher),
    near: watcher ?? 0,
    /** What the person at the screen is being asked. */
    question: actions.length > 0 ? whole.asking?.kind : undefined,
    squadOf: (seat: unknown) => (seat === ivory ? "ivory" : "crimson"),
  };
}
