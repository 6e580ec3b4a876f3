import type { Schemas } from "../../api/client";

export type TragicView = Schemas["TragicView"];
export type Side = Schemas["TragicSide"];
export type Piece = Schemas["TragicPiece"];
export type Unit = Schemas["TragicUnit"];

export const STATS = ["st", "ag", "en"] as const;

export function isUnit(piece: Piece): piece is Unit {
  return "stats" in piece;
}

/** All that lies before a Commander, with any upgrades that others have put on their units. */
export function piecesOf(side: Side): Piece[] {
  const upgrades = side.units.flatMap((unit) => unit.upgrades);
  return [...side.units, ...upgrades, ...side.sources, ...side.supports];
}

export function findPiece(view: TragicView, id: unknown): Piece | undefined {
  return view.sides.flatMap(piecesOf).find((piece) => piece.id === id);
}

export function findUnit(view: TragicView, id: unknown): Unit | undefined {
  return view.sides.flatMap((side) => side.units).find((unit) => unit.id === id);
}

/** A Commander's id is their seat. */
export function isCommander(view: TragicView, id: unknown): id is number {
  return typeof id === "number" && id >= 0 && id < view.sides.length;
}

export function roleOf(view: TragicView, { against }: Schemas["TragicFight"]) {
  return isCommander(view, against) ? "attacking" : "blocking";
}

/** On whose side of the table a piece lies. */
export function sideOf(view: TragicView, id: unknown): number | undefined {
  const seat = view.sides.findIndex((side) => piecesOf(side).some((piece) => piece.id === id));
  return seat < 0 ? undefined : seat;
}

export const strengthOf = (unit: Unit | undefined) => unit?.stats[0] ?? 0;
export const healthOf = (unit: Unit) => Math.max((unit.stats[2] ?? 0) - unit.damage, 0);

/** On a shared screen the view may be of a seat that is not the one looking. */
export function seenBy(view: TragicView, viewer: number | null): TragicView {
  if (view.seat === viewer) return view;
  return {
    ...view,
    sides: view.sides.map((side) => ({ ...side, hand: null, known_hand: [], known_deck: [] })),
  };
}
