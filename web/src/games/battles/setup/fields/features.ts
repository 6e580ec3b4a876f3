import { clamp } from "../../geometry";
import type { Line, Wording } from "../lines";

export type Rect = [west: number, south: number, east: number, north: number];
export type Point = [x: number, y: number];

/** A line of a battlefield's file, as far as it takes to move it. The server checks it. */
export interface Feature {
  line: number;
  kind: string;
  rect: Rect;
  height: number;
  rises: string;
}

export const GRID = 10;
const LEAST = 20;
const WAYS = ["east", "north", "west", "south"];

/** Each kind of piece as it is first placed. */
export const FEATURE_DEFAULTS: Record<string, { size: Point; height?: number; rises?: string }> = {
  wall: { size: [30, 140], height: 60 },
  tower: { size: [110, 110], height: 90 },
  gate: { size: [40, 70], height: 80 },
  stairs: { size: [90, 60], height: 90, rises: "east" },
  floor: { size: [110, 110], height: 90 },
  hill: { size: [260, 260] },
  forest: { size: [210, 210] },
  river: { size: [80, 400] },
  ford: { size: [80, 140] },
  bridge: { size: [80, 100] },
  camp: { size: [300, 500] },
};

export function featuresOf(lines: Line[]): Feature[] {
  return lines.flatMap(({ feature }, index) =>
    feature ? [{ ...feature, line: index + 1, rect: feature.rect as Rect }] : [],
  );
}

export function wordingOf({ kind, rect, height, rises }: Omit<Feature, "line">): Wording {
  const extras = [height && `height ${height}`, rises && `rises ${rises}`].filter(Boolean);
  return { text: [kind, ...rect, ...extras].join(" "), feature: { kind, rect, height, rises } };
}

export function snapped(length: number): number {
  return Math.round(length / GRID) * GRID;
}

export function spanning([x0, y0]: Point, [x1, y1]: Point): Rect {
  return [Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)];
}

export function sizeOf([west, south, east, north]: Rect): Point {
  return [east - west, north - south];
}

/** A rectangle of that size with its lower corner as near as the table allows. */
export function placed([x, y]: Point, size: Point, [width, depth]: Point): Rect {
  const [across, along] = [clamp(size[0], LEAST, width), clamp(size[1], LEAST, depth)];
  const [west, south] = [clamp(x, 0, width - across), clamp(y, 0, depth - along)];
  return [west, south, west + across, south + along];
}

export function centred([x, y]: Point, size: Point, table: Point): Rect {
  return placed([snapped(x - size[0] / 2), snapped(y - size[1] / 2)], size, table);
}

export function moved(rect: Rect, [east, north]: Point, table: Point): Rect {
  return placed([rect[0] + east, rect[1] + north], sizeOf(rect), table);
}

/** A quarter turn to the left. */
export function turned(feature: Feature, table: Point): Feature {
  const { rect, rises } = feature;
  const [across, along] = sizeOf(rect);
  const middle: Point = [rect[0] + across / 2, rect[1] + along / 2];
  const way = rises && WAYS[(WAYS.indexOf(rises) + 1) % WAYS.length];
  return { ...feature, rect: centred(middle, [along, across], table), rises: way ?? "" };
}
