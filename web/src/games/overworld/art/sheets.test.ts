import { expect, test } from "vitest";
import { PALETTE } from "./palette";
import { bitmapOf, readSheet, SHAPES } from "./sheets";
import { GROUNDS } from "./terrain";

test("a sheet's shapes stand side by side, and may differ in height", () => {
  const sheet = "post  pip\nn.    r\nnN\n\nbar\nwww\n";
  const shapes = { post: ["n.", "nN"], pip: ["r"], bar: ["www"] };
  expect(Object.fromEntries(readSheet(sheet))).toEqual(shapes);
  expect(Object.fromEntries(readSheet(sheet.replaceAll("\n", "\r\n")))).toEqual(shapes);
});

test("every shape is a rectangle of known colours", () => {
  const letters = `[.123${Object.keys(PALETTE).join("")}]`;
  expect(SHAPES.size).toBeGreaterThan(100);
  for (const [name, rows] of SHAPES) {
    for (const row of rows) expect(row, name).toMatch(RegExp(`^${letters}{${rows[0]?.length}}$`));
  }
});

test("a tint colours the digits and leaves the rest", () => {
  const [iron, gold] = [bitmapOf(["sword", "iron"]), bitmapOf(["sword", "gold"])];
  expect(gold.pixels[0]).not.toEqual(iron.pixels[0]);
  expect(gold.pixels.at(-1)).toEqual(iron.pixels.at(-1));
});

test("all that grows in a biome has been drawn", () => {
  const scenery = Object.values(GROUNDS).flatMap((ground) => ground.scenery);
  expect(scenery.filter((shape) => !SHAPES.has(shape))).toEqual([]);
});
