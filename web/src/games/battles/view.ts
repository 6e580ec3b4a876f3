import type { Schemas } from "../../app/api";

export type View = Schemas["BattlesView"];
export type Piece = Schemas["BattlesPiece"];
export type Battlefield = Schemas["BattlesField"];
export type Solid = Schemas["BattlesSolid"];
export type Region = Schemas["BattlesRegion"];
export type Route = Schemas["BattlesRoute"];
export type Aim = Schemas["BattlesAim"];
export type Fight = Schemas["BattlesFight"];
export type MagicCard = Schemas["BattlesCard"];

/** Millimetres east, north and up. */
export type Spot = [x: number, y: number, z: number];

export function toSpot([x = 0, y = 0, z = 0]: readonly number[]): Spot {
  return [x, y, z];
}

export function toRect([west = 0, south = 0, east = 0, north = 0]: readonly number[]) {
  const [x, y] = [(west + east) / 2, (south + north) / 2];
  return { west, south, east, north, x, y, width: east - west, depth: north - south };
}

export function cornersOf(rect: readonly number[]): Spot[] {
  const { west, south, east, north } = toRect(rect);
  return [west, east].flatMap((x) => [south, north].map((y): Spot => [x, y, 0]));
}

export type Standing = Piece & { at: number[] };

export function isStanding(piece: Piece | undefined): piece is Standing {
  return piece?.at != null && (piece.status === "field" || piece.status === "posted");
}

export function spotsOf(pieces: (Piece | undefined)[]): Spot[] {
  return pieces.filter(isStanding).map((piece) => toSpot(piece.at));
}

export function canAct(piece: Piece): boolean {
  return piece.deeds.some((deed) => !deed.refusal);
}

/** A squad's name is its members' without their numbers. */
export function unitName(piece: Piece): string {
  return piece.name.replace(/ \d+$/, "");
}

/** A seat's pieces by squad. Each gun and machine is a unit by itself. */
export function unitsOf(pieces: Piece[]): Piece[][] {
  const units = new Map<string, Piece[]>();
  for (const piece of pieces) {
    const key = piece.kind === "warrior" ? `${piece.seat} ${piece.unit}` : String(piece.id);
    units.set(key, [...(units.get(key) ?? []), piece]);
  }
  return [...units.values()];
}

export function squadOf({ pieces }: View, id: number | undefined): Piece[] {
  return unitsOf(pieces).find((unit) => unit.some((piece) => piece.id === id)) ?? [];
}
