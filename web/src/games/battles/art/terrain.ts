import { seeded } from "../../../table/seeded";
import { type Battlefield, toRect } from "../view";

// What both tables need to know to draw hills, forests and rivers alike.

const TERRACE = 8;
const TURFS = ["#7fae4a", "#96bd55", "#b1cb64", "#cbd477", "#dfd88d", "#ece0ab"];
const RIPPLE_AREA = 1500;

export const HILL_CORNER = 16;
export const EARTH = "#6d5a2b";
export const FIRS = ["#1f7a3a", "#2c9446", "#17652f"];
export const PEBBLE = "#d8d3c4";
export const PLANKS = ["#b9803f", "#a87034"];
export const RIPPLE = "#c4e9ff";

/** As on a map, the higher a terrace the paler. */
export function turfAt(top: number): string {
  return TURFS[Math.min(Math.round(top / TERRACE), TURFS.length) - 1] ?? "#7fae4a";
}

/** Spots strewn evenly over a rectangle, one to so many square millimetres, and always the same. */
export function strewn(rect: number[], area: number, margin: number) {
  const { west, south, width, depth } = toRect(rect);
  const random = seeded(String(rect));
  const cells = (length: number) => Math.max(Math.round(length / Math.sqrt(area)), 1);
  const [across, rows] = [cells(width), cells(depth)];
  return Array.from({ length: across * rows }, (_, n) => ({
    x: west + margin + (((n % across) + random()) * (width - 2 * margin)) / across,
    y: south + margin + ((Math.floor(n / across) + random()) * (depth - 2 * margin)) / rows,
    size: random(),
  }));
}

export function ripplesOf(rect: number[]) {
  return strewn(rect, RIPPLE_AREA, 11);
}

export function flowsNorth(river: number[]): boolean {
  const { width, depth } = toRect(river);
  return depth >= width;
}

/** Whether a bridge is crossed from west to east. */
export function spansEast(bridge: number[], grounds: Battlefield["grounds"]): boolean {
  const { x, y } = toRect(bridge);
  const river = grounds.find(({ kind, rect }) => {
    const { west, south, east, north } = toRect(rect);
    return kind === "river" && west <= x && x <= east && south <= y && y <= north;
  });
  return river ? flowsNorth(river.rect) : true;
}

/** A bridge's planks and its two rails, as rectangles. */
export function timbersOf(bridge: number[], eastward: boolean) {
  const { west, south, east, north } = toRect(bridge);
  const [from, to, left, right] = eastward
    ? [west, east, south, north]
    : [south, north, west, east];
  const laid = (start: number, end: number, near: number, far: number) =>
    eastward ? [start, near, end, far] : [near, start, far, end];
  const [start, length] = [from - 6, to - from + 12];
  const count = Math.max(Math.round(length / 11), 1);
  return {
    planks: Array.from({ length: count }, (_, n) =>
      laid(start + (n * length) / count, start + ((n + 1) * length) / count - 0.8, left, right),
    ),
    rails: [left - 3, right].map((side) => laid(start, start + length, side, side + 3)),
  };
}

/** Fords and bridges lie on their rivers, and so are drawn after them. */
export function inLayers(grounds: Battlefield["grounds"]): Battlefield["grounds"] {
  const layer = (kind: string) => Number(kind === "ford" || kind === "bridge");
  return grounds.toSorted((one, other) => layer(one.kind) - layer(other.kind));
}
