import type { Piece } from "../view";

/** Each side's plastic: plain, in shadow, and pale enough for text on a dark panel. */
const PLASTICS = [
  { body: "#1f6fe5", dark: "#123f94", pale: "#8fc0ff" },
  { body: "#e0301e", dark: "#8c160f", pale: "#ffa08f" },
  { body: "#1fa548", dark: "#0d5f2a", pale: "#8be6a4" },
  { body: "#9a45dd", dark: "#55208a", pale: "#d5adff" },
] as const;

export type Plastic = (typeof PLASTICS)[number];

export function plasticOf(seat: number): Plastic {
  return PLASTICS[seat % PLASTICS.length] ?? PLASTICS[0];
}

/** The corners of each side's bases, which tell the sides apart without their colours. */
const CORNERS = [24, 4, 3, 6];

export function cornersOf(seat: number): number {
  return CORNERS[seat % CORNERS.length] ?? 24;
}

/** How far a base's corners reach, in radii of its piece. */
export function baseReach(seat: number): number {
  return Math.min(1 / Math.cos(Math.PI / cornersOf(seat)), 1.6);
}

/** A side's base as SVG points, round a circle. */
export function basePoints(seat: number, radius: number): string {
  const corners = cornersOf(seat);
  const reach = radius * baseReach(seat);
  const point = (turn: number) => `${reach * Math.cos(turn)},${reach * Math.sin(turn)}`;
  return Array.from({ length: corners }, (_, at) => point((2 * Math.PI * at) / corners)).join(" ");
}

const TRIMS: Record<string, string> = {
  falcon: "#ffd23c",
  hawk: "#f7f3ea",
  sheriffs: "#ff9a2e",
  hurons: "#39d6c2",
  tomb_guardians: "#ffc53a",
  skeletons: "#24222b",
  bog_goblins: "#a5e23c",
  star_marines: "#e8eef5",
  anvils: "#c97b3a",
  rangers: "#58b847",
  wraiths: "#9fe8ff",
  salamanders: "#ff7a1a",
};

/** The colour of a squad's plumes, shields and the rims of its bases. */
export function trimOf({ unit }: Pick<Piece, "unit">): string {
  return TRIMS[unit.replace(/-\d+$/, "")] ?? "#ffd23c";
}

/** Why a piece is lit. */
export const GLOWS = { ready: "#7dffa8", held: "#ffffff", target: "#ffb03a", aimed: "#ff3d2e" };

export type Glow = keyof typeof GLOWS;

export const REACH = "#5cffb0";
export const SHELL = "#ffd51e";
export const GROUNDS: Record<string, string> = {
  thicket: "#2f6b2c",
  sight: "#ff4a12",
  forest: "#437d36",
  river: "#2f8fd0",
  ford: "#8fcbdc",
  bridge: "#5c3a17",
};
export const GOLD = "#ffc928";
