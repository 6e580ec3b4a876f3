import { expect, test } from "vitest";
import { cellWidth } from "./fit";

const box = { width: 800, height: 200 };

test("a few cells are as tall as the box", () => {
  expect(cellWidth(box, 3, 0.8)).toBe(160);
});

test("cells take a second row once that makes them larger", () => {
  expect([8, 16].map((count) => cellWidth(box, count, 0.8))).toEqual([99, 80]);
});

test("a row fits a box that is a little narrower than it was measured", () => {
  expect(4 * cellWidth({ width: 368, height: 189 }, 4, 0.84)).toBeLessThan(367.5);
});

test("cells never get too small to touch", () => {
  expect(cellWidth(box, 500, 0.8)).toBe(44);
});
