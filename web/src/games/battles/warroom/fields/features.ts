import { clamp } from "../../space";
import { entriesOf, headingOf } from "../lines";

export type Rect = [west: number, south: number, east: number, north: number];
export type Point = [x: number, y: number];

/** A line of a battlefield's file, as far as it takes to move it. The server judges it. */
export interface Feature {
  line: number;
  kind: string;
  rect: Rect;
  height?: number;
  rises?: string;
}

export const GRID = 10;
const LEAST = 20;
const WAYS = ["east", "north", "west", "south"];
const LINE = /^([a-z]+) (-?\d+) (-?\d+) (-?\d+) (-?\d+)(?: height (\d+))?(?: rises ([a-z]+))?$/;

/** Each piece as it comes out of the box. */
export const STOCK: Record<string, { size: Point; height?: number; rises?: string }> = {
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

export function featuresOf(text: string): Feature[] {
  return entriesOf(text).flatMap(({ line, gist }) => {
    const [, kind = "", ...rest] = LINE.exec(gist.toLowerCase().replace(/[\s,]+/g, " ")) ?? [];
    if (!Object.hasOwn(STOCK, kind)) return [];
    const [x0 = 0, y0 = 0, x1 = 0, y1 = 0, height] = rest.map(Number);
    const rect = spanning([x0, y0], [x1, y1]);
    return [{ line, kind, rect, height: height || STOCK[kind]?.height, rises: rest[5] }];
  });
}

export function gistOf({ kind, rect, height, rises }: Omit<Feature, "line">): string {
  return [kind, ...rect, height && `height ${height}`, rises && `rises ${rises}`]
    .filter((part) => part !== undefined)
    .join(" ");
}

export function tableOf(text: string): Point {
  const [width = 1600, depth = 1000] = headingOf(text, "Table").match(/\d+/g)?.map(Number) ?? [];
  return [width, depth];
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
  return { ...feature, rect: centred(middle, [along, across], table), rises: way };
}
