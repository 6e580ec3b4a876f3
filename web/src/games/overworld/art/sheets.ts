import { OUTLINE, PALETTE, TINTS, type Tint } from "./palette";

/** Rows of letters from the palette, with a dot for nothing. */
export type Shape = string[];

/** A shape in a tint, perhaps with a second shape laid over its middle. */
export type Look = [shape: string, tint?: Tint, over?: string];

/** A sheet is bands with a blank line between them: a line of names, and each shape under its own. */
export function readSheet(text: string): [string, Shape][] {
  return text
    .trim()
    .split(/\r?\n\r?\n/)
    .flatMap((band) => {
      const [names = "", ...lines] = band.split(/\r?\n/);
      return [...names.matchAll(/\S+/g)].map(({ 0: name, index }): [string, Shape] => [
        name,
        lines.flatMap((line) => /^\S+/.exec(line.slice(index)) ?? []),
      ]);
    });
}

const SHEETS = import.meta.glob<string>("./*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const SHAPES = new Map(Object.values(SHEETS).flatMap(readSheet));

export interface Bitmap {
  width: number;
  height: number;
  pixels: { x: number; y: number; colour: string }[];
}

function colourIn(name: string, tint: Tint): Bitmap {
  const shape = SHAPES.get(name) ?? [];
  const pixels = shape.flatMap((row, y) =>
    [...row].flatMap((letter, x) => {
      const colour = PALETTE[letter] ?? TINTS[tint][Number(letter) - 1];
      return colour ? [{ x, y, colour }] : [];
    }),
  );
  return { width: shape[0]?.length ?? 0, height: shape.length, pixels };
}

/** Later pixels cover earlier ones. */
export function bitmapOf([shape, tint = "iron", over]: Look): Bitmap {
  const base = colourIn(shape, tint);
  if (!over) return base;
  const top = colourIn(over, tint);
  const left = Math.ceil((base.width - top.width) / 2);
  const down = Math.max(0, Math.floor((base.height - top.height) / 2) - 1);
  const laid = top.pixels.map(({ x, y, colour }) => ({ x: x + left, y: y + down, colour }));
  return { ...base, pixels: [...base.pixels, ...laid] };
}

export const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

export function outlined(bitmap: Bitmap): Bitmap {
  const edge = bitmap.pixels.flatMap(({ x, y }) =>
    SIDES.map(([dx, dy]) => ({ x: x + dx, y: y + dy, colour: OUTLINE })),
  );
  return { ...bitmap, pixels: [...edge, ...bitmap.pixels] };
}

/** Draws a bitmap with its top left corner at a point. */
export function stamp(pen: CanvasRenderingContext2D, bitmap: Bitmap, left: number, top: number) {
  for (const { x, y, colour } of bitmap.pixels) {
    pen.fillStyle = colour;
    pen.fillRect(left + x, top + y, 1, 1);
  }
}

/** A picture's address, from what `paint` draws. */
export function painted(
  width: number,
  height: number,
  paint: (pen: CanvasRenderingContext2D) => void,
): string {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (pen) paint(pen);
  return canvas.toDataURL();
}
