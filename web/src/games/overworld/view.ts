import type { Schemas } from "../../api/client";
import { localize } from "../../i18n/glossary";

export type View = Schemas["OverworldView"];
export type Player = Schemas["OverworldPlayer"];
export type Item = Schemas["OverworldItem"];
export type Building = Schemas["OverworldBuilding"];
export type Fight = Schemas["OverworldFight"];
export type Monster = Fight["monsters"][number];
export type Blow = Schemas["OverworldForecast"];

export const SLOTS = ["weapon", "armour", "offhand"] as const;
export type Slot = (typeof SLOTS)[number];

/** Fighters below this are seats. */
export const FIRST_MONSTER = 10;

export function placeOf(view: View, cell: number): { x: number; y: number } {
  return { x: cell % view.size, y: Math.floor(cell / view.size) };
}

export function cellName(view: View, cell: number): string {
  const { x, y } = placeOf(view, cell);
  return `${String.fromCharCode(65 + x)}${y + 1}`;
}

export function isOutside(view: View, cell: number): boolean {
  const { x, y } = placeOf(view, cell);
  return Math.min(x, y, view.size - 1 - x, view.size - 1 - y) < view.border.ring;
}

export function buildingAt(view: View, cell: number | null | undefined): Building | undefined {
  return view.buildings.find((building) => building.cell === cell);
}

export function seatAt(view: View, cell: number): number | undefined {
  const seat = view.players.findIndex((player) => player.cell === cell && !player.out);
  return seat < 0 ? undefined : seat;
}

export function cardName(view: View, card: string): string {
  return localize(view.cards[card]?.name);
}

/** Each id once, with how often it is there, in the order of first coming. */
export function tally(ids: string[]): [id: string, count: number][] {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts];
}

/** An event's lists are ids with spaces between them. */
export function listed(value: unknown): string[] {
  return String(value ?? "")
    .split(" ")
    .filter(Boolean);
}
