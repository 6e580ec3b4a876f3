import type { ComponentType, CSSProperties } from "react";
import type { Face } from "../../api/client";
import { localize } from "../../i18n/glossary";

/** A game's whole card, as wide as its parent. `cost` is what it costs now, if that may differ. */
export type CardComponent = ComponentType<{ face: Face; cost?: number }>;

/** What stands for a card's cost: "3", "X" or "X+2". */
export function costOf(face: Face, cost = face.cost ?? 0): string {
  return face.costs_x ? `X${cost > 0 ? `+${cost}` : ""}` : String(cost);
}

/** Shrinks a cost that has an X beside its number. */
export function fitted(cost: number | string): CSSProperties | undefined {
  return String(cost).length > 2 ? { scale: "0.62" } : undefined;
}

export function classesOf(face: Face): string {
  return face.classes.map((name) => localize(name)).join(" ");
}

/** A card in hand is told from its twins by how many of them come before it. */
export function keyOf(names: string[], place: number): string {
  const copy = names.slice(0, place).filter((name) => name === names[place]).length;
  return `${names[place]} ${copy}`;
}

export function tally(names: string[]): Record<string, number> {
  return Object.fromEntries(names.map((name) => [name, names.filter((n) => n === name).length]));
}

/** A box for text, in hundredths of its card's width. `letter` is a letter's width, in ems. */
export interface TextBox {
  width: number;
  height: number;
  letter: number;
}

/** Against English, Russian has wider letters, and long words that waste more of a line. */
export function breadth(text: string): number {
  return /[а-я]/.test(text) ? 1.22 : 1;
}

/** How many letters the longer line has, once a name is broken in two as evenly as it can be. */
export function longerLine(name: string): number {
  const lengths = [...name.matchAll(/[ -]/g)].map(({ index }) =>
    Math.max(name.slice(0, index + 1).trim().length, name.length - index - 1),
  );
  return Math.min(name.length, ...lengths);
}

/** The largest type at which some paragraphs fit a box. */
export function typeSize(paragraphs: string[], box: TextBox): number {
  const letter = box.letter * breadth(paragraphs.join());
  const height = (size: number) =>
    paragraphs.reduce(
      (sum, { length }) => sum + 1 + Math.ceil((length * size * letter) / box.width) * size * 1.04,
      0,
    );
  let size = 9.6;
  while (size > 3 && height(size) > box.height) size -= 0.2;
  return size;
}
