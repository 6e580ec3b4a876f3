import type { Schemas } from "../../api/client";
import { localize } from "../../i18n/glossary";

export type View = Schemas["BattlesView"];
export type Piece = Schemas["BattlesPiece"];
export type Battlefield = Schemas["BattlesField"];
export type Solid = Schemas["BattlesSolid"];
export type Region = Schemas["BattlesRegion"];
export type Route = Schemas["BattlesRoute"];
export type Aim = Schemas["BattlesAim"];
export type Fight = Schemas["BattlesFight"];
export type Terms = NonNullable<View["terms"]>;
export type Deed = Piece["deeds"][number];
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

export const SWITCHES = ["command", "crawling", "terrain"] as const;

/** The verbs that give a die to a squad. */
export const ORDERS: unknown[] = ["give", "march"];

/** What a piece itself may do: not take a die, nor use an artifact. */
export function ownDeeds({ deeds }: Piece): Deed[] {
  return deeds.filter(({ action: [verb] }) => verb !== "use" && !ORDERS.includes(verb));
}

export function canAct(piece: Piece): boolean {
  return ownDeeds(piece).some((deed) => !deed.refusal);
}

export function awaitsDie({ deeds }: Piece): boolean {
  return deeds.some(({ action, refusal }) => action[0] === "give" && !refusal);
}

export function isFit({ status }: Piece): boolean {
  return ["field", "aboard", "reserve"].includes(status);
}

/** A squad's name is its members' without their numbers. */
export function unitName(piece: Piece): string {
  return localize(piece.name).replace(/ \d+$/, "");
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

/** What is special about a warrior just now, each a phrase's key. */
export function statesOf(piece: Piece, { goal }: View): string[] {
  const states = {
    leader: goal.leaders.includes(piece.id),
    bearer: goal.bearer === piece.id,
    prone: piece.prone,
    marched: piece.marched,
    astray: piece.in_command === false && isStanding(piece),
  };
  return Object.entries(states).flatMap(([state, holds]) => (holds ? [state] : []));
}
