import fortification from "icon:castle";
import { LOOKS } from "../../art/symbols";
import { type Line, withLine, withNewLine } from "../lines";
import type { Catalogue, Ware } from "../server";

export function emblemOf({ sheets }: Ware): string {
  return LOOKS[sheets[0]?.look ?? ""] ?? fortification;
}

/** The numbers of the lines that buy something, and how many they come to. */
export function boughtOf(lines: Line[], { key }: Ware) {
  const found = lines.flatMap(({ purchase }, index) =>
    purchase?.key === key && purchase.copies > 0 ? [{ line: index + 1, ...purchase }] : [],
  );
  return { found, copies: found.reduce((sum, { copies }) => sum + copies, 0) };
}

/** A row for each thing in the army, on however many lines it is bought. */
export function purchasesOf({ wares }: Catalogue, lines: Line[]) {
  return [...new Set(lines.map(({ purchase }) => purchase?.key))]
    .flatMap((key) => wares.filter((ware) => ware.key === key))
    .map((ware) => ({ ware, ...boughtOf(lines, ware) }))
    .filter(({ copies }) => copies > 0);
}

/** With one more or one fewer of something. */
export function withChange(lines: Line[], ware: Ware, by: 1 | -1): Line[] {
  const { found, copies } = boughtOf(lines, ware);
  if (by > 0 ? copies >= ware.most : copies === 0) return lines;
  const last = found.at(-1);
  const left = Math.min((last?.copies ?? 0) + by, ware.most);
  const wording = { text: `${left} ${ware.name}`, purchase: { key: ware.key, copies: left } };
  return last ? withLine(lines, last.line, left ? wording : null) : withNewLine(lines, wording);
}
